//! Plays numbered games, on any number of threads.

mod runner;
mod series;

pub use runner::{Halt, Logbook, Runner};
pub use series::{Conditions, Series};
