//! Searches for what would meet a design's targets: the fewest edits to a side, a new side, or a head start.
//!
//! The figures that it reports come from the very games that `simulate` plays with the same seed.

mod arena;
mod campaign;
mod character;
mod choices;
mod compose;
mod dials;
mod explain;
mod head_start;
mod mend;
mod menu;
mod model;
mod planner;
mod proofs;
mod proposal;
mod search;
mod styles;
mod taste;
#[cfg(test)]
mod tests;
mod tweak;

use std::ops::ControlFlow;

use serde::Serialize;

use crate::design::Design;
use crate::design::edit::EditError;
use crate::game::Foul;
pub use compose::{Brief, compose};
pub use explain::figure;
pub use head_start::{Handicapping, find_head_start};
pub use mend::tune;
pub use proofs::{Inspect, Inspection};
pub use proposal::{Hindrance, Proposal, SideTuning, TunedValue};
pub use styles::Style;
pub use tweak::{Knob, Tweak};

/// What every search works on.
pub struct Subject<'a> {
    pub design: &'a Design,
    /// The design's bytes.
    pub file: &'a [u8],
    pub inspect: &'a Inspect<'a>,
}

pub struct TuneOptions {
    /// By `Side::index`. `None` is all of them.
    pub side: Option<usize>,
    /// On all sides together.
    pub max_changes: Option<usize>,
    /// The most to give.
    pub proposals: usize,
    pub seed: u64,
    /// With 1, everything runs on the caller's.
    pub threads: usize,
}

/// Hears of progress several times a second. It cancels, or says what share of the time allowed has been used.
pub type Watch<'a> = dyn FnMut(&TuneProgress) -> ControlFlow<(), f64> + 'a;

#[derive(Clone, Debug, Default, Serialize)]
pub struct TuneProgress {
    /// The name of the side at hand.
    pub side: String,
    /// On that side, so far.
    pub changes: usize,
    /// How much of the way to that side's targets is done, from 0 to 1.
    pub nearness: f64,
    /// The proposals that have been found for it.
    pub ways: usize,
    /// On all sides.
    pub games: u64,
}

#[derive(Debug, thiserror::Error)]
pub enum TuneError {
    #[error("there are no targets to tune for")]
    NoTargets,
    /// With what `check` says.
    #[error("{0}")]
    Unsound(String),
    /// What was asked for makes no sense, and the fix.
    #[error("{0}")]
    BadRequest(String, String),
    #[error("the search was stopped")]
    Canceled,
    /// It never reaches a caller, who gets the best so far.
    #[error("the time is up")]
    OutOfTime,
    #[error(transparent)]
    Edit(#[from] EditError),
    #[error("a bot broke the rules ({0:?}), which is a bug in diceworks")]
    Foul(Foul),
}
