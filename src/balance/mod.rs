//! Bots play whole games through the rules engine, and the games become a report on balance.

pub mod bot;
mod compare;
mod findings;
pub mod log;
mod playtest;
mod questions;
pub mod race;
pub mod random;
mod report;
pub mod review;
mod run;
mod snapshot;
mod stats;
mod tally;
mod targets;
#[cfg(test)]
mod tests;
pub mod tune;

pub use compare::{Change, ReportComparison, changes, compare, renamed_sides};
pub use findings::{Finding, FindingKind, Topic, findings};
pub use report::{Outcomes, Report, Scrapyard, SideReport, wording};
pub use run::{Conditions, Halt, Series, Settings, simulate, simulate_with};
#[cfg(test)]
pub use snapshot::mid_game;
pub use snapshot::{MidDraft, mid_draft};
pub use stats::{Estimate, Spread};
pub use tally::Tally;
pub use targets::{Aim, Judgment, Verdict, Yardstick};
