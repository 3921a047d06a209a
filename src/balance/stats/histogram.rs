//! Figures whose whole spread is kept.

use serde::Serialize;

use super::{Estimate, Ratio, Z, rounded, totals};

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

totals! {
    /// How often each whole number has come up.
    pub struct Histogram {
        counts: Vec<u64>,
    }
}

impl Histogram {
    #[inline]
    pub fn add(&mut self, value: usize) {
        self.add_times(value, 1);
    }

    #[inline]
    fn add_times(&mut self, value: usize, times: u64) {
        if value >= self.counts.len() {
            self.counts.resize(value + 1, 0);
        }
        self.counts[value] += times;
    }

    pub fn counts(&self) -> &[u64] {
        &self.counts
    }

    pub fn total(&self) -> u64 {
        self.counts.iter().sum()
    }

    pub fn above(&self, limit: usize) -> u64 {
        self.counts.iter().skip(limit.saturating_add(1)).sum()
    }

    pub fn below(&self, limit: usize) -> u64 {
        self.counts.iter().take(limit).sum()
    }

    pub fn mean(&self) -> Option<Estimate> {
        self.mean_in(1.0)
    }

    fn mean_in(&self, unit: f64) -> Option<Estimate> {
        let total = Some(self.total() as f64).filter(|&total| total > 0.0)?;
        let weighted = || self.counts.iter().enumerate().map(|(value, &times)| (value as f64 * unit, times as f64));
        let mean = weighted().map(|(value, times)| value * times).sum::<f64>() / total;
        let squares: f64 = weighted().map(|(value, times)| (value - mean) * (value - mean) * times).sum();
        Some(Estimate::around(mean, Z * (squares / (total - 1.0).max(1.0) / total).sqrt()))
    }

    /// `unit` is what a count of 1 stands for.
    pub fn spread(&self, unit: f64) -> Option<Spread> {
        let total = self.total() as f64;
        let at = |rank: f64| rounded(self.at_rank(rank.min(total)) * unit);
        Some(Spread {
            mean: self.mean_in(unit)?,
            median: self.median(unit, 0)?,
            min: at(1.0),
            p10: at(total / 10.0),
            p90: at(total * 9.0 / 10.0),
            max: at(total),
        })
    }

    /// The median, had there also been `endless` values larger than any. It is infinite if they are the most.
    pub fn median(&self, unit: f64, endless: u64) -> Option<Estimate> {
        let total = Some((self.total() + endless) as f64).filter(|&total| total > 0.0)?;
        let at = |rank: f64| self.at_rank(rank.min(total)) * unit;
        let (middle, doubt) = (total / 2.0, Z * total.sqrt() / 2.0 + 1.0);
        Some(Estimate::new(at(middle), at(middle - doubt), at(middle + doubt)))
    }

    /// Ranks count from 1, smallest first.
    fn at_rank(&self, rank: f64) -> f64 {
        let mut seen = 0;
        let reached = self.counts.iter().position(|&times| {
            seen += times;
            seen as f64 >= rank.max(1.0)
        });
        reached.map_or(f64::INFINITY, |value| value as f64)
    }
}

totals! {
    /// A number for each player of each game, with what it takes to allow for players of one game being alike.
    pub struct PlayerHistogram {
        players: Histogram,
        /// The lesser number of each ordered pair in a game. Above any limit, these add up to the
        /// square of how many of the game's players passed it.
        pairs: Histogram,
        sums: Ratio,
    }
}

impl PlayerHistogram {
    pub fn add(&mut self, game: &mut [u32]) {
        game.sort_unstable();
        for (larger, &value) in (0..).zip(game.iter().rev()) {
            self.players.add(value as usize);
            self.pairs.add_times(value as usize, 2 * larger + 1);
        }
        self.sums.add(game.iter().sum::<u32>().into(), game.len() as u64);
    }

    pub fn spread(&self) -> Option<Spread> {
        Some(Spread { mean: self.sums.mean()?, ..self.players.spread(1.0)? })
    }

    pub fn share_above(&self, limit: usize) -> Option<Estimate> {
        let (amount, players) = (self.players.above(limit), self.sums.chances.checked_div(self.sums.games)?);
        Ratio { amount, amount_squares: self.pairs.above(limit), products: amount * players, ..self.sums }.share()
    }
}
