//! Bots play whole games through the rules engine, and the games become a report on balance.

pub mod bot;
mod compare;
mod findings;
pub mod log;
pub mod race;
pub mod random;
mod report;
mod run;
mod snapshot;
mod stats;
mod tally;
mod targets;
#[cfg(test)]
mod tests;
pub mod tune;

pub use compare::{Change, Comparison, compare};
pub use report::{Outcomes, Report, Scrapyard, SideReport};
pub use run::{Halt, Settings, simulate, simulate_with};
pub use snapshot::mid_game;
pub use stats::Estimate;
pub use targets::{Aim, Verdict};
