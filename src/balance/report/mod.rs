//! The report as plain data. Its fields are those of `simulate --json`, which scripts rely on.
//! Shares run from 0 to 1, and a figure is `None` where no game gave a sample of it.

mod assumptions;

use serde::Serialize;

use super::findings::{Finding, findings};
use super::outcomes::Outcomes;
use super::playtest::{self, FittedPace, PlaytestOutcome};
use super::questions::Questions;
use super::run::Conditions;
use super::targets::Yardstick;
use crate::game::Side;
use assumptions::Assumptions;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    pub format: u32,
    pub seed: u64,
    /// For each side and player count.
    pub games: u64,
    pub assumptions: Assumptions,
    pub sides: Vec<SideReport>,
    /// The pace at which simulated rounds would take as long as the playtests' did.
    pub fitted_pace: Option<FittedPace>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SideReport {
    pub name: String,
    /// The sentences of `finding_details`.
    pub findings: Vec<String>,
    /// How many dice fit on each printed scrapyard.
    pub scrapyard_capacity: Option<u32>,
    /// From the fewest players to the most.
    pub by_players: Vec<Outcomes>,
    pub finding_details: Vec<Finding>,
    pub playtests: Vec<PlaytestOutcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub questions: Option<Questions>,
}

impl Report {
    pub(super) fn new(conditions: &Conditions, games: u64, sides: Vec<SideReport>) -> Report {
        let fitted_pace = playtest::fit(conditions.pace, sides.iter().flat_map(|side| &side.playtests));
        let assumptions = Assumptions::new(conditions);
        Report { format: 1, seed: conditions.seed, games, assumptions, sides, fitted_pace }
    }
}

impl SideReport {
    pub(super) fn new(
        side: &Side,
        yardstick: &Yardstick,
        by_players: Vec<Outcomes>,
        playtests: Vec<PlaytestOutcome>,
        questions: Option<Questions>,
    ) -> SideReport {
        let finding_details = findings(&by_players);
        SideReport {
            name: side.name().into(),
            findings: finding_details.iter().map(|finding| finding.text.clone()).collect(),
            scrapyard_capacity: yardstick.scrapyard_capacity,
            by_players,
            finding_details,
            playtests,
            questions,
        }
    }
}
