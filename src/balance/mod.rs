//! Bots play whole games through the rules engine, and the games become a report on balance.

pub mod bot;
mod compare;
mod findings;
pub mod log;
mod outcomes;
pub mod playtest;
mod questions;
pub mod race;
pub mod random;
mod report;
pub mod review;
mod run;
mod simulation;
mod snapshot;
mod stats;
mod tally;
mod targets;
#[cfg(test)]
mod tests;
mod tidy;
mod tip;
pub mod tune;
pub mod wording;

pub use compare::{Change, ReportComparison, changes, compare, renamed_sides};
pub use findings::{Finding, FindingKind, dominance, findings};
pub use outcomes::{Outcomes, Scrapyard};
pub use report::{Report, SideReport};
pub use run::{Conditions, Halt, Series};
pub use simulation::{Settings, simulate, simulate_with};
pub use snapshot::{MidDraft, mid_draft};
pub use stats::{Estimate, Spread};
pub use tally::Tallies;
pub use targets::{Judgment, Topic, Verdict, Yardstick};
