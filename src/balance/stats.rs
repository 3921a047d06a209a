//! Counts, and the estimates made from them. Counts are whole numbers, so they add up to the
//! same in any order and on any number of threads.

use serde::Serialize;

/// The standard errors on each side of a 95% interval.
pub const Z: f64 = 1.96;
/// With fewer games than this, the intervals are too rough to judge anything by.
pub const FEWEST_TO_JUDGE: u64 = 30;

/// A figure with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    fn new(value: f64, low: f64, high: f64) -> Estimate {
        Estimate { value: rounded(value), low: rounded(low.max(0.0)), high: rounded(high) }
    }

    /// Wilson's interval, which also holds for shares near 0 and 1. `None` without any trials.
    pub fn share(hits: f64, trials: f64) -> Option<Estimate> {
        (trials > 0.0).then(|| {
            let (share, pull) = (hits / trials, Z * Z / trials);
            let middle = (share + pull / 2.0) / (1.0 + pull);
            let margin = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt() / (1.0 + pull);
            Estimate::new(share, middle - margin, middle + margin)
        })
    }

    /// The farther of the interval's ends from the value.
    pub fn margin(&self) -> f64 {
        (self.high - self.value).max(self.value - self.low)
    }
}

fn rounded(value: f64) -> f64 {
    (value * 1e6).round() / 1e6
}

/// Where most of a figure's values lie.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Spread {
    pub median: Estimate,
    pub mean: Estimate,
    pub min: f64,
    pub p10: f64,
    pub p90: f64,
    pub max: f64,
}

/// How often each whole number has come up.
#[derive(Clone, Debug, Default)]
pub struct Histogram(Vec<u64>);

impl Histogram {
    pub fn add(&mut self, value: usize) {
        if value >= self.0.len() {
            self.0.resize(value + 1, 0);
        }
        self.0[value] += 1;
    }

    pub fn merge(&mut self, other: &Histogram) {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        add_each(&mut self.0, &other.0);
    }

    pub fn counts(&self) -> &[u64] {
        &self.0
    }

    pub fn total(&self) -> u64 {
        self.0.iter().sum()
    }

    pub fn share_above(&self, limit: usize) -> Option<Estimate> {
        Estimate::share(self.0.iter().skip(limit + 1).sum::<u64>() as f64, self.total() as f64)
    }

    pub fn mean(&self) -> Option<Estimate> {
        self.mean_in(1.0)
    }

    fn mean_in(&self, unit: f64) -> Option<Estimate> {
        let total = Some(self.total() as f64).filter(|&total| total > 0.0)?;
        let weighted = || self.0.iter().enumerate().map(|(value, &times)| (value as f64 * unit, times as f64));
        let mean = weighted().map(|(value, times)| value * times).sum::<f64>() / total;
        let squares: f64 = weighted().map(|(value, times)| (value - mean) * (value - mean) * times).sum();
        let margin = Z * (squares / (total - 1.0).max(1.0) / total).sqrt();
        Some(Estimate::new(mean, mean - margin, mean + margin))
    }

    /// `unit` is what a count of 1 stands for.
    pub fn spread(&self, unit: f64) -> Option<Spread> {
        let total = self.total() as f64;
        let at = |rank: f64| rounded(self.at_rank(rank.ceil().max(1.0) as u64) as f64 * unit);
        let ranks_of_doubt = Z * total.sqrt() / 2.0;
        Some(Spread {
            mean: self.mean_in(unit)?,
            median: Estimate::new(
                at(total / 2.0),
                at(total / 2.0 - ranks_of_doubt - 1.0),
                at(total / 2.0 + ranks_of_doubt + 1.0),
            ),
            min: at(1.0),
            p10: at(total / 10.0),
            p90: at(total * 9.0 / 10.0),
            max: at(total),
        })
    }

    /// Ranks count from 1, smallest first. Past the last, the largest value.
    fn at_rank(&self, rank: u64) -> usize {
        let mut seen = 0;
        let reached = self.0.iter().position(|&times| {
            seen += times;
            seen >= rank
        });
        reached.unwrap_or(self.0.len().saturating_sub(1))
    }
}

pub fn add_each(totals: &mut [u64], more: &[u64]) {
    totals.iter_mut().zip(more).for_each(|(total, more)| *total += more);
}
