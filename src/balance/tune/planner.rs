//! Finds the picks that would be best if the model were right and edits simply added up. It plays no game.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::dials::{Dial, shortfall};
use super::menu::{Liberty, Menu, Picks, edits};
use super::proofs::Refusal;

const STEPS_A_KNOB: usize = 300;
/// The annealing cools from the first to the second.
const HEAT: (f64, f64) = (0.02, 0.001);
/// For each step from keeping a rule or from being tidy, on the way to a plan.
const FAULT: f64 = 0.07;
/// For each step from being tidy, in the plan itself. A search that trades tidiness for balance seldom wins it back.
const UNTIDY: f64 = 0.4;
/// What a plan may be swayed by for each of its edits, so that several plans differ.
const WHIM: f64 = 0.006;

/// All that picks must keep to.
pub struct Bounds<'a> {
    pub menu: &'a Menu,
    pub liberty: Liberty,
    pub most_edits: usize,
    /// The proposals so far.
    pub earlier: Vec<Picks>,
    /// Where the search has been stuck.
    pub dead_ends: Vec<Picks>,
    pub refusals: Vec<Refusal>,
    /// How much the choices' costs count, up to 1.
    pub thrift: f64,
}

impl Bounds<'_> {
    /// As `Menu::faults`.
    pub fn faults(&self, picks: &[u8]) -> (u32, u32) {
        let (broken, untidy) = self.menu.faults(picks, self.liberty);
        let alike = self.earlier.iter().chain(&self.dead_ends).filter(|it| !self.menu.really_differ(picks, it)).count();
        let refused = self.refusals.iter().filter(|refusal| refusal.covers(self.menu, picks, self.liberty)).count();
        (broken + (alike + refused + edits(picks).saturating_sub(self.most_edits)) as u32, untidy)
    }

    /// The lower the better. Picks that break a rule are worse than any that do not.
    pub fn score(&self, picks: &[u8], shortfall: f64) -> f64 {
        let (broken, untidy) = self.faults(picks);
        let cost: f64 = self.menu.chosen(picks).map(|choice| choice.cost).sum();
        shortfall + self.thrift * cost + UNTIDY * f64::from(untidy) + 100.0 * f64::from(broken)
    }
}

/// What the model expects near some picks.
pub struct Forecast<'a> {
    pub dials: &'a [Dial],
    pub center: &'a [u8],
    pub readings: Vec<f64>,
    /// By knob and pick, what it adds to the readings.
    pub effects: Vec<Vec<Vec<f64>>>,
}

/// `caution` is the cost of each step away from the center, where the forecast is less sure.
pub fn anneal(bounds: &Bounds, forecast: &Forecast, caution: f64, seed: u64) -> Option<Picks> {
    let (menu, open, mut random) =
        (bounds.menu, bounds.menu.open_picks(bounds.liberty), SplitMix64::seed_from_u64(seed));
    let free: Vec<usize> = (0..open.len()).filter(|&knob| open[knob].len() > 1).collect();
    let mut price = |knob: usize, pick: u8, cost: f64| match pick == forecast.center[knob] {
        true => cost,
        false => cost + caution + WHIM * (random.random::<f64>() - 0.3) * f64::from(u8::from(pick > 0 || menu.is_new)),
    };
    let mut prices: Vec<Vec<f64>> = Vec::new();
    for (knob, choices) in menu.knobs.iter().enumerate() {
        prices.push((0..).zip(choices).map(|(pick, choice)| price(knob, pick, bounds.thrift * choice.cost)).collect());
    }

    let (mut picks, mut readings, mut paid) = (forecast.center.to_vec(), forecast.readings.clone(), 0.0);
    let (mut tried, mut tried_readings) = (picks.clone(), readings.clone());
    let (broken, untidy) = bounds.faults(&picks);
    let mut score = shortfall(forecast.dials, &readings) + FAULT * f64::from(broken + untidy);
    let (mut best, steps) = (None::<(f64, Picks)>, STEPS_A_KNOB * free.len());
    let (mut heat, cooling) = (HEAT.0, (HEAT.1 / HEAT.0).powf(1.0 / steps as f64));
    for _ in 0..steps {
        heat *= cooling;
        tried.copy_from_slice(&picks);
        tried_readings.copy_from_slice(&readings);
        let (mut at, mut tried_paid) = (random.random_range(0..free.len()), paid);
        // Tidiness often lets a knob move only with its neighbor.
        for _ in 0..[1, 1, 1, 2, 2, 3][random.random_range(0..6)] {
            let knob = free[at];
            let pick = match random.random_range(0..8) {
                0 => 0,
                1 => forecast.center[knob],
                _ => open[knob][random.random_range(0..open[knob].len())],
            };
            let (old, new) = (usize::from(std::mem::replace(&mut tried[knob], pick)), usize::from(pick));
            let effects = forecast.effects[knob][new].iter().zip(&forecast.effects[knob][old]);
            tried_readings.iter_mut().zip(effects).for_each(|(reading, (new, old))| *reading += new - old);
            tried_paid += prices[knob][new] - prices[knob][old];
            at = if random.random() { (at + 1) % free.len() } else { random.random_range(0..free.len()) };
        }
        let bar = score - heat * (1.0 - random.random::<f64>()).ln();
        let faultless = shortfall(forecast.dials, &tried_readings) + tried_paid;
        if faultless > bar {
            continue;
        }
        let (broken, untidy) = bounds.faults(&tried);
        let tried_score = faultless + FAULT * f64::from(broken + untidy);
        let as_a_plan = faultless + UNTIDY * f64::from(untidy);
        if broken == 0 && tried != forecast.center && best.as_ref().is_none_or(|best| as_a_plan < best.0) {
            best = Some((as_a_plan, tried.clone()));
        }
        if tried_score <= bar {
            (score, paid) = (tried_score, tried_paid);
            std::mem::swap(&mut picks, &mut tried);
            std::mem::swap(&mut readings, &mut tried_readings);
        }
    }
    best.map(|(_, picks)| picks)
}
