//! What simulated games say of a design that is about to be shown to other people.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use crate::balance::{self, Finding, FindingKind, Report, Settings, Topic};
use crate::design::Design;
use crate::design::problem::{Code, Place, Problem};
use crate::print::build::{Host, PrintJob};
use crate::print::pages::pitch::hero::PlayingTime;
use crate::print::pages::pitch::sell_sheet::Claims;
use crate::wording::excerpt;

/// Games in all, shared among the sides and player counts, so that a large design is no long wait.
/// The property tests make hundreds of bundles, and so play few games for each.
const GAMES: u64 = if cfg!(test) { 0 } else { 30_000 };
const GAMES_A_TABLE: std::ops::RangeInclusive<u64> = 50..=5_000;
/// Where more games stall than this, the rest say little of how long a game takes.
const MOST_STALLS_TO_TIME: f64 = 0.5;

/// All that the sell sheet takes from simulated games. The default claims nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Forecast {
    time: Option<PlayingTime>,
    pub(super) claims: Claims,
}

impl Forecast {
    /// What fills the most room.
    pub(super) const LONGEST: Forecast = Forecast {
        time: Some(PlayingTime { shortest: 10, longest: 20, simulated: true }),
        claims: Claims { real_choice: true, converts: true },
    };

    pub(super) fn of(design: &Design, report: Option<&Report>) -> Forecast {
        report.map(|report| Forecast { time: playing_time(report), claims: claims(design, report) }).unwrap_or_default()
    }

    /// The designer's own figure comes first.
    pub(super) fn time(&self, design: &Design) -> Option<PlayingTime> {
        design
            .pitch
            .minutes
            .map(|(shortest, longest)| PlayingTime { shortest, longest, simulated: false })
            .or(self.time)
    }
}

/// Plays the games, and adds a warning for stalls and for each missed target. `job` gives the
/// size of the scrapyards.
pub fn simulate(design: &Design, job: &PrintJob, host: Host, problems: &mut Vec<Problem>) -> Option<Report> {
    let (fewest, most) = GAMES_A_TABLE.into_inner();
    let tables = (design.game.sides().len() * design.game.players().count()) as u64;
    let games = (GAMES / tables / fewest * fewest).clamp(fewest, most);
    let settings = Settings { games, threads: host.threads, ..Settings::of(design, &job.scrapyard_capacities()) };
    let report = balance::simulate(&design.game, &settings, &AtomicBool::new(false)).map_err(|halt| {
        let message = format!("no games were simulated, since {halt}");
        problems.push(Problem::new(Code::LeftOut, message, "try `diceworks simulate`"));
    });
    for (index, side) in report.iter().flat_map(|report| &report.sides).enumerate() {
        let warnings = side.finding_details.iter().filter_map(|finding| warning(&side.name, finding));
        problems.extend(warnings.map(|warning| warning.at(Place::SideName(index))));
    }
    report.ok()
}

/// Plays the games that a pitch would.
pub fn forecast(design: &Design, job: &PrintJob, host: Host) -> Forecast {
    Forecast::of(design, simulate(design, job, host, &mut Vec::new()).as_ref())
}

/// A note for each side on which a track dominates among experts. It is no warning, since no target is missed.
pub fn concerns(report: Option<&Report>) -> impl Iterator<Item = String> {
    report.into_iter().flat_map(|report| &report.sides).filter_map(|side| {
        let (name, dominance) = (excerpt(&side.name), balance::dominance(&side.by_players)?);
        Some(format!("On the {name} side, {dominance} in simulated games. `diceworks simulate` has the figures."))
    })
}

fn warning(side: &str, finding: &Finding) -> Option<Problem> {
    let (code, command) = match finding {
        Finding { kind: FindingKind::Note, .. } => return None,
        Finding { topic: Topic::Stalls, .. } => (Code::GamesStall, "`diceworks simulate` has the figures"),
        Finding { kind: FindingKind::Missed, .. } => {
            (Code::TargetMissed, "`diceworks tune` looks for edits that meet it")
        }
        _ => return None,
    };
    let help = finding.advice.as_ref().map_or(command.into(), |advice| format!("{}; {command}", as_clause(advice)));
    Some(Problem::new(code, format!("on the {} side, {}", excerpt(side), as_clause(&finding.text)), help))
}

fn as_clause(sentence: &str) -> String {
    let mut letters = sentence.trim_end_matches('.').chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// From the quickest side and player count's median to the slowest's, of the games that ended.
fn playing_time(report: &Report) -> Option<PlayingTime> {
    let tables = report.sides.iter().flat_map(|side| &side.by_players);
    let timed = tables.filter(|outcomes| outcomes.stalls.value <= MOST_STALLS_TO_TIME);
    let minutes = timed.filter_map(|outcomes| outcomes.finished_minutes.as_ref());
    let medians: Vec<i64> = minutes.map(|minutes| (minutes.median.value.round() as i64).max(1)).collect();
    Some(PlayingTime { shortest: *medians.iter().min()?, longest: *medians.iter().max()?, simulated: true })
}

/// A claim must hold on every side, at every player count.
fn claims(design: &Design, report: &Report) -> Claims {
    /// The least share of their duels that each strategy wins, unless the design asks for more.
    const REAL_CHOICE: f64 = 0.25;
    let sides = || design.game.sides().iter().zip(&report.sides);
    let is_real = sides().flat_map(|(side, figures)| {
        let least = design.targets_for(side).real_choice.unwrap_or(0.0).max(REAL_CHOICE);
        let rivals = figures.by_players.iter().filter(|outcomes| outcomes.players > 1);
        rivals.map(move |outcomes| {
            outcomes.even_climber_against_specialist.is_some_and(|even| (least..=1.0 - least).contains(&even.value))
        })
    });
    Claims {
        real_choice: is_real.reduce(|all, one| all && one).unwrap_or(false),
        converts: sides()
            .flat_map(|(_, figures)| &figures.by_players)
            .all(|outcomes| outcomes.conversions.value >= 0.5),
    }
}
