//! What changed between two reports, and which changes are more than luck.

use serde::Serialize;

use super::stats::{FEWEST_TO_JUDGE, Z};
use super::{Estimate, Outcomes, Report};

/// A comparison has a hundred figures or so. At 95%, five of them would seem to change by luck.
const STANDARD_ERRORS: f64 = 3.3;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Comparison {
    /// Every figure that both reports have, by side and then by player count.
    pub changes: Vec<Change>,
    pub only_in_old: Vec<Unmatched>,
    pub only_in_new: Vec<Unmatched>,
}

/// A side, or some player counts of it, with nothing to be compared with. Sides match by name.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Unmatched {
    pub side: String,
    pub players: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Change {
    pub side: String,
    pub players: usize,
    /// A name for scripts, such as `tracks.red.boxes.4.rounds_below`.
    pub figure: String,
    /// The same for people: "Rounds below red box 4".
    pub label: String,
    pub unit: Unit,
    pub old: Estimate,
    pub new: Estimate,
    pub within_noise: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    Number,
    Share,
}

impl Unit {
    pub fn show(self, value: f64) -> String {
        match self {
            Unit::Number => format!("{value:.2}"),
            Unit::Share => format!("{:.1}%", 100.0 * value),
        }
    }
}

pub fn compare(old: &Report, new: &Report) -> Comparison {
    let mut changes = Vec::new();
    for side in &new.sides {
        for after in &side.by_players {
            let Some(before) = find(old, &side.name, after.players) else { continue };
            let enough_games = before.games.min(after.games) >= FEWEST_TO_JUDGE;
            let old_figures = figures(before);
            for Figure { name, label, unit, estimate: new } in figures(after) {
                let Some(old) = old_figures.iter().find(|old| old.name == name).map(|old| old.estimate) else {
                    continue;
                };
                let (side, players, within_noise) =
                    (side.name.clone(), after.players, !(enough_games && differ(old, new)));
                changes.push(Change { side, players, figure: name, label, unit, old, new, within_noise });
            }
        }
    }
    Comparison { changes, only_in_old: unmatched(old, new), only_in_new: unmatched(new, old) }
}

fn find<'a>(report: &'a Report, side: &str, players: usize) -> Option<&'a Outcomes> {
    report.sides.iter().find(|other| other.name == side)?.by_players.iter().find(|other| other.players == players)
}

fn unmatched(report: &Report, other: &Report) -> Vec<Unmatched> {
    let sides = report.sides.iter().map(|side| {
        let counts = side.by_players.iter().map(|outcomes| outcomes.players);
        let players = counts.filter(|&players| find(other, &side.name, players).is_none()).collect();
        Unmatched { side: side.name.clone(), players }
    });
    sides.filter(|side| !side.players.is_empty()).collect()
}

/// Uses the ends of the two intervals that face each other, since a share's is lopsided.
fn differ(a: Estimate, b: Estimate) -> bool {
    let (lower, higher) = if a.value < b.value { (a, b) } else { (b, a) };
    let standard_error = (lower.high - lower.value).hypot(higher.value - higher.low) / Z;
    higher.value - lower.value > STANDARD_ERRORS * standard_error
}

struct Figure {
    name: String,
    label: String,
    unit: Unit,
    estimate: Estimate,
}

/// Means stand in for medians, which move only in whole steps.
fn figures(outcomes: &Outcomes) -> Vec<Figure> {
    let mut figures = Vec::new();
    let mut add = |name: &str, label: &str, unit, estimate: Option<Estimate>| {
        figures.extend(estimate.map(|estimate| Figure { name: name.into(), label: label.into(), unit, estimate }));
    };
    add("rounds.mean", "Mean rounds", Unit::Number, Some(outcomes.rounds.mean));
    add("minutes.mean", "Mean minutes", Unit::Number, Some(outcomes.minutes.mean));
    add("stalls", "Stalls", Unit::Share, Some(outcomes.stalls));
    add("tie_breaks", "Tie-break needed", Unit::Share, Some(outcomes.tie_breaks));
    add("shared_wins", "Shared wins", Unit::Share, Some(outcomes.shared_wins));
    add("conversions", "Conversions a game", Unit::Number, Some(outcomes.conversions));
    add("shortages", "Supply runs short", Unit::Share, Some(outcomes.shortages));
    let fullest = outcomes.fullest_scrapyard.dice.mean;
    add("fullest_scrapyard.dice.mean", "Mean fullest scrapyard", Unit::Number, Some(fullest));
    for track in &outcomes.tracks {
        let color = track.color;
        add(&format!("tracks.{color}.win_share"), &format!("Wins on the {color} track"), Unit::Share, track.win_share);
    }
    for track in &outcomes.tracks {
        for (about, number) in track.boxes.iter().zip(1..) {
            // The interval of a box that few workers reach is too rough to go by.
            let reached_often = about.climbed.is_some_and(|climbed| climbed.high - climbed.low < 0.2);
            let name = format!("tracks.{}.boxes.{number}.rounds_below", track.color);
            let label = format!("Rounds below {} box {number}", track.color);
            add(&name, &label, Unit::Number, about.rounds_below.filter(|_| reached_often));
        }
    }
    for bots in &outcomes.strategies {
        let name = bots.strategy.name();
        let key = format!("strategies.{}.win_rate", name.replace(' ', "_"));
        add(&key, &format!("Win rate, {name}"), Unit::Share, bots.win_rate);
    }
    for bots in &outcomes.speeds {
        let name = bots.speed.name();
        add(&format!("speeds.{name}.win_rate"), &format!("Win rate, {name} hand"), Unit::Share, bots.win_rate);
    }
    figures
}
