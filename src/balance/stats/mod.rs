//! Counts, and the estimates made from them. Counts are whole numbers, so they add up to the
//! same in any order and on any number of threads.

mod histogram;
mod ratio;

use serde::Serialize;

pub use histogram::{Histogram, PlayerHistogram, Spread};
pub use ratio::Ratio;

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

    pub fn around(value: f64, margin: f64) -> Estimate {
        Estimate::new(value, value - margin, value + margin)
    }

    /// For what happens at most once a game. `None` without any games.
    pub fn share(hits: u64, games: u64) -> Option<Estimate> {
        (games > 0).then(|| Estimate::wilson(hits as f64 / games as f64, games as f64))
    }

    /// Wilson's interval, which also holds for shares near 0 and 1.
    fn wilson(share: f64, trials: f64) -> Estimate {
        let pull = Z * Z / trials;
        let middle = (share + pull / 2.0) / (1.0 + pull);
        let margin = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt() / (1.0 + pull);
        Estimate::new(share, middle - margin, middle + margin)
    }

    /// The farther of the interval's ends from the value.
    pub fn margin(&self) -> f64 {
        (self.high - self.value).max(self.value - self.low)
    }
}

pub fn rounded(value: f64) -> f64 {
    (value * 1e6).round() / 1e6
}

/// A count over some games, to which the count over others can be added.
pub trait Total {
    fn absorb(&mut self, other: &Self);
}

impl Total for u64 {
    fn absorb(&mut self, other: &u64) {
        *self += other;
    }
}

impl<T: Total + Default> Total for Vec<T> {
    fn absorb(&mut self, other: &Self) {
        self.resize_with(self.len().max(other.len()), T::default);
        self.iter_mut().zip(other).for_each(|(total, more)| total.absorb(more));
    }
}

/// Declares a struct of totals, which is itself a total, so that no field can be left out of a sum.
macro_rules! totals {
    ($(#[$about:meta])* pub struct $name:ident { $($(#[$doc:meta])* $seen:vis $field:ident: $type:ty,)* }) => {
        $(#[$about])*
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct $name { $($(#[$doc])* $seen $field: $type,)* }

        impl $crate::balance::stats::Total for $name {
            fn absorb(&mut self, other: &Self) {
                $($crate::balance::stats::Total::absorb(&mut self.$field, &other.$field);)*
            }
        }
    };
}
pub(super) use totals;
