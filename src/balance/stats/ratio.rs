//! Figures to which one game adds several samples, or part of one.

use super::{Estimate, Z, totals};

totals! {
    /// An amount per chance, such as wins per seat. The chances of one game hang together, since only
    /// one seat can win, so the interval comes from how whole games differ.
    pub struct Ratio {
        pub(super) games: u64,
        pub(super) amount: u64,
        pub(super) chances: u64,
        pub(super) amount_squares: u64,
        pub(super) products: u64,
        pub(super) chance_squares: u64,
    }
}

impl Ratio {
    /// Counts one game, unless it had no chances.
    #[inline]
    pub fn add(&mut self, amount: u64, chances: u64) {
        if chances > 0 {
            self.games += 1;
            self.amount += amount;
            self.chances += chances;
            self.amount_squares += amount * amount;
            self.products += amount * chances;
            self.chance_squares += chances * chances;
        }
    }

    pub fn chances(&self) -> u64 {
        self.chances
    }

    pub fn mean(&self) -> Option<Estimate> {
        let (mean, variance) = self.value_and_variance()?;
        let games = self.games as f64;
        Some(Estimate::around(mean, Z * (variance * games / (games - 1.0).max(1.0)).sqrt()))
    }

    /// Wilson's interval, for as many independent trials as would vary as much as these games did.
    pub fn share(&self) -> Option<Estimate> {
        let (share, variance) = self.value_and_variance()?;
        let (games, one_trial) = (self.games as f64, share * (1.0 - share));
        // One imagined game, as doubtful as can be, keeps a few games that happen to agree from giving certainty.
        let trials = if one_trial > 0.0 { one_trial / (variance + one_trial / (games * games)) } else { games };
        Some(Estimate::wilson(share, trials))
    }

    fn value_and_variance(&self) -> Option<(f64, f64)> {
        let chances = Some(self.chances as f64).filter(|&chances| chances > 0.0)?;
        let value = self.amount as f64 / chances;
        let misses = self.amount_squares as f64 - 2.0 * value * self.products as f64
            + value * value * self.chance_squares as f64;
        Some((value, misses.max(0.0) / (chances * chances)))
    }
}
