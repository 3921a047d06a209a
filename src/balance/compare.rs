//! What changed between two reports, and which changes are more than luck.

use serde::Serialize;

use super::outcomes::Outcomes;
use super::report::Report;
use super::stats::{Estimate, FEWEST_TO_JUDGE, Z};
use crate::game::{Game, Side, Track};

/// A comparison has a hundred figures or so. At 95%, five of them would seem to change by luck.
const STANDARD_ERRORS: f64 = 3.3;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ReportComparison {
    /// Every figure that both reports have, by side and then by player count.
    pub changes: Vec<Change>,
    pub only_in_old: Vec<Unmatched>,
    pub only_in_new: Vec<Unmatched>,
    pub renamed: Vec<Renamed>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Renamed {
    pub old: String,
    pub new: String,
}

/// A side, or some player counts of it, with nothing to be compared with.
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

/// Of the sides whose names only one game has, pairs those that share over half of their labels and boxes.
pub fn renamed_sides(old: &Game, new: &Game) -> Vec<Renamed> {
    let lacks = |game: &Game, side: &Side| game.sides().iter().all(|other| other.name() != side.name());
    let mut gone: Vec<&Side> = old.sides().iter().filter(|side| lacks(new, side)).collect();
    let pair = |side: &Side| {
        let likenesses = gone.iter().map(|other| likeness(other, side)).enumerate().rev();
        let (index, _) = likenesses.filter(|&(_, likeness)| likeness > 0.5).max_by(|a, b| a.1.total_cmp(&b.1))?;
        Some(Renamed { old: gone.remove(index).name().into(), new: side.name().into() })
    };
    new.sides().iter().filter(|side| lacks(old, side)).filter_map(pair).collect()
}

fn likeness(old: &Side, new: &Side) -> f64 {
    let shared = |track: &Track| {
        let before = &old.tracks()[old.track_of(track.color())?];
        let same_boxes = before.stages().iter().zip(track.stages()).filter(|(a, b)| a.recipe == b.recipe).count();
        Some(same_boxes + usize::from(before.label() == track.label()))
    };
    let parts = |side: &Side| side.tracks().iter().map(|track| track.height() + 1).sum::<usize>();
    new.tracks().iter().filter_map(shared).sum::<usize>() as f64 / parts(old).max(parts(new)) as f64
}

/// Sides match by name, once the old ones have been `renamed`.
pub fn compare(mut old: Report, new: &Report, mut renamed: Vec<Renamed>) -> ReportComparison {
    renamed.retain(|names| new.sides.iter().any(|side| side.name == names.new));
    for side in &mut old.sides {
        if let Some(names) = renamed.iter().find(|names| names.old == side.name) {
            side.name.clone_from(&names.new);
        }
    }
    let all = new.sides.iter().flat_map(|side| side.by_players.iter().map(|after| (&side.name, after)));
    let changed = all.filter_map(|(side, after)| Some(changes(side, find(&old, side, after.players)?, after)));
    let changes = changed.flatten().collect();
    ReportComparison { changes, only_in_old: unmatched(&old, new), only_in_new: unmatched(new, &old), renamed }
}

/// Every figure that both have. Tracks match by color.
pub fn changes(side: &str, before: &Outcomes, after: &Outcomes) -> Vec<Change> {
    let enough_games = before.games.min(after.games) >= FEWEST_TO_JUDGE;
    let old_figures = figures(before);
    let change = |Figure { name, label, unit, estimate: new }| {
        let old = old_figures.iter().find(|old| old.name == name)?.estimate;
        let within_noise = !(enough_games && differ(old, new));
        Some(Change { side: side.into(), players: after.players, figure: name, label, unit, old, new, within_noise })
    };
    figures(after).into_iter().filter_map(change).collect()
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
        let label = format!("Wins on the {} track", track.color_name);
        add(&format!("tracks.{}.win_share", track.color), &label, Unit::Share, track.win_share);
        let label = format!("Experts' wins on the {} track", track.color_name);
        add(&format!("tracks.{}.expert_win_share", track.color), &label, Unit::Share, track.expert_win_share);
    }
    for track in &outcomes.tracks {
        for (about, number) in track.boxes.iter().zip(1..) {
            // The interval of a box that few workers reach is too rough to go by.
            let reached_often = about.climbed.is_some_and(|climbed| climbed.high - climbed.low < 0.2);
            let name = format!("tracks.{}.boxes.{number}.rounds_below", track.color);
            let label = format!("Rounds below {} box {number}", track.color_name);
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
    let duels = outcomes.even_climber_against_specialist;
    add("even_climber_against_specialist", "Even climber beats specialist", Unit::Share, duels);
    add("leader_wins", "Halfway leader wins", Unit::Share, outcomes.leader_wins);
    add("solo.win_rate", "Solo games won", Unit::Share, outcomes.solo.as_ref().map(|solo| solo.win_rate));
    figures
}
