//! Whether the games meet the designer's aims.

mod gauges;

use serde::Serialize;

use super::stats::{Estimate, FEWEST_TO_JUDGE};
use super::tally::Tallies;
use super::tidy::{Flaw, flaws};
use super::wording::{Notation, Statement};
use crate::design::prose::Prose;
use crate::design::{Aim, Design, Limit, Targets};
use crate::game::{ByColor, Color, Side};
use crate::wording::excerpt;
pub use gauges::{Among, Figure, Gauge, Remedy, Topic, gauge};

/// With no target for them, experts play only enough to show a track that dominates.
const GAMES_TO_SEE_DOMINANCE: u64 = 1_000;

/// What a side's games are held against, and the words for saying so. None of it changes the games.
#[derive(Clone, Debug, PartialEq)]
pub struct Yardstick {
    pub targets: Targets,
    /// How many dice fit on a printed scrapyard, if the board can be printed.
    pub scrapyard_capacity: Option<u32>,
    pub color_names: ByColor<String>,
}

impl Default for Yardstick {
    fn default() -> Yardstick {
        let color_names = ByColor::from_fn(|color| color.name().into());
        Yardstick { targets: Targets::default(), scrapyard_capacity: None, color_names }
    }
}

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Met,
    TooCloseToCall,
    Missed,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        ["met", "too close to call", "missed"][self as usize]
    }

    /// A verdict needs the whole interval on one side of each limit.
    fn of(figure: Option<Estimate>, min: f64, max: f64) -> Verdict {
        match figure {
            Some(figure) if figure.high < min || figure.low > max => Verdict::Missed,
            Some(figure) if figure.low >= min && figure.high <= max => Verdict::Met,
            _ => Verdict::TooCloseToCall,
        }
    }
}

/// One figure that a target limits. Some targets have one for each track.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measure {
    pub target: Aim,
    pub track: Option<usize>,
    pub min: f64,
    pub max: f64,
    /// For a length, the median of the games that were won. For rising, the upper half's share of the wait.
    pub estimate: Option<Estimate>,
    pub verdict: Verdict,
}

/// A target, by the measure that is farthest from meeting it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Judgment {
    pub target: Aim,
    pub min: f64,
    pub max: f64,
    pub verdict: Verdict,
    pub measured: Option<Estimate>,
    /// The id of that measure's color, if it is about one track.
    pub track: Option<&'static str>,
    /// "6 to 12 rounds"
    pub label: String,
    /// "games take 14 rounds"
    pub measured_text: String,
    #[serde(skip)]
    pub(super) statement: Option<Statement>,
    /// For a length that the won games would meet, the aim that speaks of the too many others.
    #[serde(skip)]
    pub(super) spoiled_by: Option<Aim>,
    #[serde(skip)]
    pub(super) flaw: Option<Flaw>,
}

impl Yardstick {
    pub fn of(design: &Design, side: &Side, scrapyard_capacity: Option<u32>) -> Yardstick {
        let prose = Prose::new(design);
        let color_names = ByColor::from_fn(|color| excerpt(&prose.color_name(color)));
        Yardstick { targets: design.targets_for(side), scrapyard_capacity, color_names }
    }

    /// How many games experts play beside this many of the mix.
    pub fn expert_games(&self, games: u64) -> u64 {
        if self.needs(Among::Experts) { games } else { games.div_ceil(2).min(GAMES_TO_SEE_DOMINANCE) }
    }

    pub fn needs(&self, among: Among) -> bool {
        Aim::ALL.iter().any(|&aim| self.targets.limit(aim).is_some() && gauge(aim).among == among)
    }

    /// In the order of `Aim`. Which there are does not depend on the games.
    pub fn measures(&self, side: &Side, tallies: &Tallies) -> Vec<Measure> {
        let limits = Aim::ALL.iter().filter_map(|&aim| Some((aim, self.targets.limit(aim)?)));
        limits.flat_map(|(aim, limit)| self.measure(aim, limit, side, tallies)).collect()
    }

    pub fn measure(&self, target: Aim, limit: Limit, side: &Side, tallies: &Tallies) -> Vec<Measure> {
        let (gauge, players, tracks) = (gauge(target), tallies.mix.players(), 0..side.tracks().len());
        let tally = match gauge.among {
            Among::Rivals | Among::Duels if players == 1 => return Vec::new(),
            Among::Solo if players > 1 => return Vec::new(),
            Among::Experts => &tallies.experts,
            _ => &tallies.mix,
        };
        let (min, max) = match limit {
            Limit::Amounts(range) | Limit::Shares(range) => range,
            Limit::Share(share) => (gauge.range)(share, players as f64, tracks.len() as f64),
            Limit::Switch(_) => (gauge.range)(0.0, 0.0, 0.0),
        };
        let is_sure = tally.games() >= FEWEST_TO_JUDGE || matches!(gauge.figure, Figure::Flaws);
        let measure = |track, estimate| {
            let verdict = Verdict::of(if is_sure { estimate } else { None }, min, max);
            Measure { target, track, min, max, estimate, verdict }
        };
        match gauge.figure {
            Figure::Length(of, unit) => {
                let won = measure(None, of(&tally.won).median(unit, 0));
                // A game that stalls or is lost never reaches its end, so it counts against the upper limit and does
                // nothing for the lower.
                let in_time = Verdict::of(of(&tally.won).median(unit, tally.unwon()).filter(|_| is_sure), 0.0, max);
                vec![Measure { verdict: won.verdict.max(in_time), ..won }]
            }
            Figure::Share(of) => vec![measure(None, of(tally, self.scrapyard_capacity))],
            Figure::ByTrack(fewest_boxes, of) => (tracks
                .filter(|&track| side.tracks()[track].height() >= fewest_boxes))
            .map(|track| measure(Some(track), tally.tracks.get(track).and_then(of)))
            .collect(),
            Figure::Flaws => {
                let lacking = |track| Estimate::around(flaws(side, track).iter().flatten().count() as f64, 0.0);
                tracks.map(|track| measure(Some(track), Some(lacking(track)))).collect()
            }
        }
    }

    pub(super) fn judge(&self, side: &Side, tallies: &Tallies) -> Vec<Judgment> {
        let measures = self.measures(side, tallies);
        let by_target = measures.chunk_by(|a, b| a.target == b.target);
        let worst = by_target.filter_map(|measures| {
            measures.iter().max_by(|a, b| a.verdict.cmp(&b.verdict).then(a.excess().total_cmp(&b.excess())))
        });
        worst.map(|measure| self.judgment(side, tallies, measure)).collect()
    }

    fn judgment(&self, side: &Side, Tallies { mix, .. }: &Tallies, measure: &Measure) -> Judgment {
        let &Measure { target, min, max, estimate: measured, verdict, .. } = measure;
        let (gauge, is_tidiness) = (gauge(target), matches!(gauge(target).figure, Figure::Flaws));
        let flaw =
            measure.track.filter(|_| is_tidiness).and_then(|track| flaws(side, track).into_iter().flatten().next());
        let track = measure.track.filter(|_| flaw.is_some() || !is_tidiness).map(|track| side.tracks()[track].color());
        let color = track.map_or("", |color| &self.color_names[color]);
        let is_spoiled = mix.games() >= FEWEST_TO_JUDGE
            && matches!(gauge.figure, Figure::Length(..))
            && verdict > Verdict::of(measured, min, max);
        let spoiled_by = is_spoiled.then_some(if mix.losses > mix.stalls() { Aim::SoloWins } else { Aim::MaxStalls });
        let of_games = |games: u64| games as f64 / mix.games() as f64;
        let statement = match (flaw, spoiled_by) {
            (Some(flaw), _) => {
                Some(Statement::new(format!("the {color} track {}", flaw.text()), 0.0, gauge.notation, ""))
            }
            (_, Some(Aim::SoloWins)) => {
                Some(Statement::new("", of_games(mix.losses), Notation::ExactPercent, " of games are lost"))
            }
            (_, Some(aim)) => Some(gauges::gauge(aim).statement(of_games(mix.stalls()), color)),
            _ => measured.map(|measured| gauge.statement(measured.value, color)),
        };
        let measured_text =
            statement.as_ref().map_or_else(|| gauge.unmeasured.replace("{color}", color), Statement::text);
        let own = if let Some(Limit::Share(share)) = self.targets.limit(target) { share } else { 0.0 };
        let label = gauge.label.replace('#', &gauge.notation.range(min, max));
        let (label, track) = (label.replace('@', &gauge.notation.range(own, own)), track.map(Color::name));
        Judgment { target, min, max, verdict, measured, track, label, measured_text, statement, spoiled_by, flaw }
    }
}

impl Measure {
    /// How far the figure is outside its range. Inside, it is negative.
    pub fn excess(&self) -> f64 {
        self.estimate.map_or(f64::INFINITY, |figure| (self.min - figure.value).max(figure.value - self.max))
    }
}

impl Gauge {
    fn statement(&self, value: f64, color: &str) -> Statement {
        let (before, after) = self.statement.split_once('#').unwrap_or((self.statement, ""));
        Statement::new(before.replace("{color}", color), value, self.notation, after)
    }
}
