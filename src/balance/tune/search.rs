//! Goes round: play some sides near the best so far, learn from them, plan better ones, and play those.

use std::collections::{BTreeSet, HashMap};

use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::TuneError;
use super::arena::{Arena, Trial};
use super::dials::{self, Dial, shortfall, widest_gap};
use super::menu::{Liberty, Picks, edits};
use super::model::{Fit, Model};
use super::planner::{Bounds, Forecast, anneal};
use super::proofs::Proofs;
use crate::balance::simulation::Settings;
use crate::balance::targets::{Among, Yardstick};
use crate::parallel;

/// Sides with a few edits at random: for each free knob at first, and in each later round.
const FIRST_PROBES: f64 = 1.5;
const PROBES: usize = 14;
/// For a probe. A plan plays 4 times as many, and the best of them 12 times.
const GAMES: u64 = 40;
/// A plan for each, from bold to careful.
const CAUTIONS: [f64; 5] = [0.0, 0.002, 0.004, 0.008, 0.02];
/// A gain in score that is worth another round.
const GAIN: f64 = 0.004;
/// The gap that counts as closed, that which more games may yet close, and that at which a target is likely missed.
const CLOSED: f64 = 0.003;
const NEARLY_CLOSED: f64 = 0.008;
const OPEN: f64 = 0.015;
const WITHIN_REACH: f64 = 0.08;
const ROUNDS_TO_SAVE_EDITS: usize = 2;

/// The most rounds in all, and in a row without a gain.
#[derive(Clone, Copy)]
pub struct Patience(pub usize, pub usize);

pub struct Search<'s, 'a> {
    pub arena: &'s mut Arena<'a>,
    pub bounds: Bounds<'s>,
    /// The best so far. It passes `check`.
    pub center: Picks,
    proofs: Proofs<'s>,
    yardstick: Yardstick,
    dials: Vec<Dial>,
    model: Model,
    /// Sides on the games of `simulate`.
    reported: HashMap<Picks, Trial>,
    random: SplitMix64,
    /// The liberty at which every knob was last probed.
    probed: Option<Liberty>,
    first_shortfall: Option<f64>,
}

impl<'s, 'a> Search<'s, 'a> {
    /// `start` is the menu's own side on the games of `simulate`, of which it may have played none.
    pub fn new(arena: &'s mut Arena<'a>, proofs: Proofs<'s>, start: &Trial, most_edits: usize) -> Self {
        let (menu, (dials, readings)) = (proofs.menu, dials::read(start));
        let (mut model, center) = (Model::new(menu, &dials), vec![0; menu.knobs.len()]);
        if start.games() > 0 {
            model.observe(&center, true, start.games(), readings);
        }
        Search {
            random: SplitMix64::seed_from_u64(arena.conditions.seed),
            arena,
            bounds: Bounds {
                menu,
                liberty: Liberty::Usual,
                most_edits,
                earlier: Vec::new(),
                dead_ends: Vec::new(),
                refusals: Vec::new(),
                thrift: 1.0,
            },
            reported: HashMap::from([(center.clone(), start.clone())]),
            center,
            proofs,
            yardstick: start.yardstick.clone(),
            dials,
            model,
            probed: None,
            first_shortfall: None,
        }
    }

    /// Before any game, moves to the picks that are most welcome and keep the rules.
    pub fn tidy_up(&mut self) -> Result<(), TuneError> {
        let (start, effects) =
            (self.center.clone(), self.bounds.menu.knobs.iter().map(|all| vec![Vec::new(); all.len()]));
        let forecast = Forecast { dials: &[], center: &start, readings: Vec::new(), effects: effects.collect() };
        for _ in 0..8 {
            let Some(plan) = anneal(&self.bounds, &forecast, 0.0, self.random.random()) else { break };
            if self.bounds.score(&plan, 0.0) >= self.bounds.score(&self.center, 0.0) {
                break;
            } else if self.passes(&plan)? {
                self.center = plan;
                break;
            }
        }
        Ok(())
    }

    /// Moves the center toward the targets, and says whether `simulate` calls them met there.
    pub fn seek(&mut self, Patience(most_rounds, most_idle): Patience) -> Result<bool, TuneError> {
        let free = self.bounds.menu.open_picks(self.bounds.liberty).iter().filter(|open| open.len() > 1).count();
        if free == 0 || self.bounds.most_edits == 0 {
            return Ok(false);
        }
        if self.probed.replace(self.bounds.liberty) != Some(self.bounds.liberty) {
            let probes =
                if self.bounds.liberty == Liberty::Usual { (FIRST_PROBES * free as f64) as usize } else { PROBES };
            let probes = self.probes(probes.clamp(PROBES, 6 * PROBES));
            self.play(probes.into_iter().map(|probe| (probe, 1)).chain([(self.center.clone(), 6)]), 0)?;
        }
        let mut fit = self.model.fit(&self.center);
        let (mut record, mut idle, mut savings_tried) = (f64::INFINITY, 0, 0);
        for round in 0..most_rounds {
            let (plans, is_closed) = (self.plans(&fit)?, self.is_within(&fit, CLOSED));
            let promises_more = plans.iter().any(|plan| self.score(&fit, plan) < self.score(&fit, &self.center) - GAIN);
            if is_closed && (!promises_more || savings_tried >= ROUNDS_TO_SAVE_EDITS) {
                if self.confirm()? {
                    return Ok(true);
                }
                fit = self.model.fit(&self.center);
                continue;
            }
            savings_tried += usize::from(is_closed);
            let probes = self.probes(if is_closed { 0 } else { PROBES });
            self.play(
                probes.into_iter().map(|probe| (probe, 1)).chain(plans.iter().map(|plan| (plan.clone(), 4))),
                round,
            )?;
            fit = self.model.fit(&self.center);
            let leader = self.best(&fit, plans);
            self.play([(leader.clone(), 12)], round)?;
            fit = self.model.fit(&leader);
            self.center = self.best(&fit, vec![leader]);
            self.report(&fit);
            let score = self.score(&fit, &self.center);
            (record, idle) = if score < record - GAIN { (score, 0) } else { (record.min(score), idle + 1) };
            if idle >= most_idle {
                break;
            }
        }
        Ok(self.is_within(&fit, OPEN) && self.is_met(&self.center.clone())?)
    }

    /// A side that barely meets every target is better than one that safely meets all but one.
    pub fn narrow_margins(&mut self) {
        self.dials.iter_mut().for_each(Dial::narrow_margin);
    }

    /// The center's score.
    pub fn standing(&self) -> f64 {
        self.score(&self.model.fit(&self.center), &self.center)
    }

    /// Whether an edit or two might close the center's gaps.
    pub fn is_near(&self) -> bool {
        self.widest_gap(&self.model.fit(&self.center)) <= WITHIN_REACH
    }

    /// How many targets the center seems to miss.
    pub fn misses(&self) -> usize {
        let readings = self.model.guess(&self.model.fit(&self.center), &self.center);
        let open = self.dials.iter().zip(readings).filter(|(dial, reading)| dial.gap(*reading) > OPEN);
        open.map(|(dial, _)| dial.aim).collect::<BTreeSet<_>>().len()
            + usize::from(self.bounds.faults(&self.center).1 > 0)
    }

    /// The picks on the games of `simulate`, or on as many as there is time for.
    pub fn simulate(&mut self, picks: &[u8], games: u64) -> Result<&Trial, TuneError> {
        let (side, yardstick) = (self.bounds.menu.side(picks), self.yardstick_for(picks));
        let trial = self.reported.entry(picks.into()).or_insert_with(|| self.arena.reported(side, yardstick));
        self.arena.play_in_time(trial, games)?;
        self.model.observe(picks, true, trial.games(), dials::read(trial).1);
        Ok(trial)
    }

    fn is_met(&mut self, picks: &[u8]) -> Result<bool, TuneError> {
        let is_met = self.simulate(picks, Settings::GAMES)?.unmet().is_empty();
        if !is_met {
            self.arena.check_in()?;
        }
        Ok(is_met)
    }

    /// It gives up as soon as the center looks worse than it did.
    fn confirm(&mut self) -> Result<bool, TuneError> {
        let center = self.center.clone();
        for games in [Settings::GAMES / 6, Settings::GAMES / 2] {
            self.simulate(&center, games)?;
            if !self.is_within(&self.model.fit(&center), NEARLY_CLOSED) {
                return Ok(false);
            }
        }
        Ok(self.is_met(&center)? && self.is_within(&self.model.fit(&center), NEARLY_CLOSED))
    }

    fn is_within(&self, fit: &Fit, gap: f64) -> bool {
        self.bounds.faults(&self.center) == (0, 0) && self.widest_gap(fit) <= gap
    }

    fn widest_gap(&self, fit: &Fit) -> f64 {
        widest_gap(&self.dials, &self.model.guess(fit, &self.center))
    }

    fn score(&self, fit: &Fit, picks: &[u8]) -> f64 {
        self.bounds.score(picks, shortfall(&self.dials, &self.model.guess(fit, picks)))
    }

    /// Of the center and the others.
    fn best(&self, fit: &Fit, others: Vec<Picks>) -> Picks {
        let scored = others.into_iter().map(|picks| (self.score(fit, &picks), picks));
        scored
            .fold(
                (self.score(fit, &self.center), self.center.clone()),
                |best, other| if other.0 < best.0 { other } else { best },
            )
            .1
    }

    fn report(&mut self, fit: &Fit) {
        let left = shortfall(&self.dials, &self.model.guess(fit, &self.center));
        let done = 1.0 - left / self.first_shortfall.get_or_insert(2.0 * left).max(GAIN);
        let progress = &mut self.arena.progress;
        progress.changes = if self.bounds.menu.is_new { 0 } else { edits(&self.center) };
        progress.nearness = progress.nearness.max(done);
    }

    /// Those that pass `check`.
    fn plans(&mut self, fit: &Fit) -> Result<Vec<Picks>, TuneError> {
        let (model, center, threads) = (&self.model, self.center.clone(), self.arena.threads);
        let (readings, open) = (model.guess(fit, &center), self.bounds.menu.open_picks(self.bounds.liberty));
        let knobs: Vec<(usize, usize)> = self.bounds.menu.knobs.iter().map(Vec::len).enumerate().collect();
        let effects = parallel::map(threads, &knobs, |&(knob, choices)| {
            let effect = |pick: u8| {
                let mut picks = center.clone();
                picks[knob] = pick;
                let guess = if open[knob].contains(&pick) { model.guess(fit, &picks) } else { Vec::new() };
                guess.iter().zip(&readings).map(|(with, without)| with - without).collect()
            };
            (0..choices as u8).map(effect).collect()
        });
        let (dials, mut plans) = (self.dials.clone(), Vec::new());
        let forecast = Forecast { dials: &dials, center: &center, readings, effects };
        // What `check` refuses teaches the planner, so it is worth asking again.
        for _ in 0..3 {
            let (bounds, tries) = (&self.bounds, CAUTIONS.map(|caution| (caution, self.random.random())));
            let planned = parallel::map(threads, &tries, |&(caution, seed)| anneal(bounds, &forecast, caution, seed));
            for plan in planned.into_iter().flatten() {
                if !plans.contains(&plan) && self.passes(&plan)? {
                    plans.push(plan);
                }
            }
            if plans.len() > 1 {
                break;
            }
        }
        Ok(plans)
    }

    fn passes(&mut self, picks: &Picks) -> Result<bool, TuneError> {
        self.arena.check_in()?;
        if self.bounds.faults(picks).0 > 0 {
            return Ok(false);
        }
        let passes = self.proofs.passes(picks, self.bounds.liberty);
        if !passes {
            self.bounds.refusals.push(self.proofs.blame(picks.clone(), self.bounds.liberty));
        }
        Ok(passes)
    }

    /// They need keep no rule, since they are only learned from.
    fn probes(&mut self, number: usize) -> Vec<Picks> {
        let open = self.bounds.menu.open_picks(self.bounds.liberty);
        let free: Vec<usize> = (0..open.len()).filter(|&knob| open[knob].len() > 1).collect();
        let probe = |_| {
            let mut picks = self.center.clone();
            for _ in 0..(free.len() / 8).clamp(1, 6) {
                let knob = free[self.random.random_range(0..free.len())];
                let others: Vec<u8> = open[knob].iter().copied().filter(|&pick| pick != self.center[knob]).collect();
                let [a, b] = [(); 2].map(|()| others[self.random.random_range(0..others.len())]);
                let step = |pick| self.model.step(knob, self.center[knob], pick);
                picks[knob] = if step(a) <= step(b) { a } else { b };
            }
            picks
        };
        (0..number).map(probe).collect()
    }

    /// Each plays its number of times `GAMES`, and more in later rounds, which have smaller gains to tell apart.
    fn play(&mut self, entrants: impl IntoIterator<Item = (Picks, u64)>, round: usize) -> Result<(), TuneError> {
        let unit = GAMES * (8 + round.min(12) as u64) / if self.yardstick.needs(Among::Experts) { 8 } else { 4 };
        let mut trials = Vec::new();
        for (picks, times) in entrants {
            let trial = self.arena.fresh(self.bounds.menu.side(&picks), self.yardstick_for(&picks));
            trials.extend((self.model.games(&picks) < Settings::GAMES / 2).then_some((picks, trial, times * unit)));
        }
        self.arena.play(trials.iter_mut().map(|(_, trial, games)| (trial, *games)))?;
        for (picks, trial, games) in trials {
            self.model.observe(&picks, false, games, dials::read(&trial).1);
        }
        Ok(())
    }

    fn yardstick_for(&self, picks: &[u8]) -> Yardstick {
        let known = if self.proofs.seen.contains_key(picks) { picks } else { &self.center };
        Yardstick { scrapyard_capacity: self.proofs.capacity(known), ..self.yardstick.clone() }
    }
}
