//! Whether the games meet the designer's aims.

use serde::Serialize;

use super::report::wording::{Notation, Statement};
use super::stats::{Estimate, FEWEST_TO_JUDGE, Histogram};
use super::tally::{MINUTES_A_TICK, Tally, TrackTally};
use crate::design::prose::Prose;
use crate::design::{Design, Targets};
use crate::game::{ByColor, Color, Side};
use crate::wording::excerpt;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    Rounds,
    Minutes,
    MaxStalls,
    Evenness,
    MaxTieBreaks,
    MaxOverflows,
    Rising,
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

/// One figure that a target limits. Evenness and rising have one for each track.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measure {
    pub target: Aim,
    pub track: Option<usize>,
    pub min: f64,
    pub max: f64,
    /// For a length, the median of the games that did not stall. For rising, the upper half's share of the wait.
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
    /// The games that end would meet it, but too many never do.
    #[serde(skip)]
    pub(super) spoiled_by_stalls: bool,
}

impl Yardstick {
    pub fn of(design: &Design, side: &Side, scrapyard_capacity: Option<u32>) -> Yardstick {
        let prose = Prose::new(design);
        let color_names = ByColor::from_fn(|color| excerpt(&prose.color_name(color)));
        Yardstick { targets: design.targets_for(side), scrapyard_capacity, color_names }
    }

    /// In the order of `Aim`.
    pub fn measures(&self, tally: &Tally) -> Vec<Measure> {
        let (targets, games) = (&self.targets, tally.games());
        let measure = |target, track, (min, max), estimate| {
            let verdict = Verdict::of(estimate, min, max);
            Measure { target, track, min, max, estimate, verdict }
        };
        let length = |target, range: Option<(f64, f64)>, lengths: &Histogram, unit| {
            let finished = measure(target, None, range?, lengths.median(unit, 0));
            // A stalled game never ends, so it counts against the upper limit and does nothing for the lower.
            let in_time = Verdict::of(lengths.median(unit, tally.stalls()), 0.0, finished.max);
            Some(Measure { verdict: finished.verdict.max(in_time), ..finished })
        };
        let at_most = |target, most: Option<f64>, estimate| Some(measure(target, None, (0.0, most?), estimate));
        let tracks = || tally.tracks.iter().enumerate();

        let mut measures = Vec::new();
        measures.extend(length(Aim::Rounds, targets.rounds, &tally.finished.rounds, 1.0));
        measures.extend(length(Aim::Minutes, targets.minutes, &tally.finished.ticks, MINUTES_A_TICK));
        measures.extend(at_most(Aim::MaxStalls, targets.max_stalls, Estimate::share(tally.stalls(), games)));
        if let Some(slack) = targets.evenness {
            let even = 1.0 / tally.tracks.len() as f64;
            let range = ((even * (1.0 - slack)).max(0.0), (even * (1.0 + slack)).min(1.0));
            measures
                .extend(tracks().map(|(index, track)| measure(Aim::Evenness, Some(index), range, track.wins.share())));
        }
        measures.extend(at_most(Aim::MaxTieBreaks, targets.max_tie_breaks, Estimate::share(tally.tie_breaks, games)));
        let overflows = self.scrapyard_capacity.and_then(|room| tally.fullest_scrapyard.share_above(room as usize));
        measures.extend(at_most(Aim::MaxOverflows, targets.max_overflows, overflows));
        // A track of one box has no halves to compare.
        let must_rise = tracks().filter(|(_, track)| targets.rising == Some(true) && track.boxes.len() > 1);
        measures
            .extend(must_rise.map(|(index, track)| measure(Aim::Rising, Some(index), (0.5, 1.0), upper_share(track))));
        if games < FEWEST_TO_JUDGE {
            measures.iter_mut().for_each(|measure| measure.verdict = Verdict::TooCloseToCall);
        }
        measures
    }

    pub(super) fn judge(&self, side: &Side, tally: &Tally) -> Vec<Judgment> {
        let measures = self.measures(tally);
        let by_target = measures.chunk_by(|a, b| a.target == b.target);
        let worst = by_target.filter_map(|measures| {
            measures.iter().max_by(|a, b| a.verdict.cmp(&b.verdict).then(a.excess().total_cmp(&b.excess())))
        });
        worst.map(|measure| self.judgment(side, tally, measure)).collect()
    }

    fn judgment(&self, side: &Side, tally: &Tally, measure: &Measure) -> Judgment {
        let &Measure { target, min, max, estimate: measured, verdict, .. } = measure;
        let track = measure.track.map(|track| side.tracks()[track].color());
        let color = track.map_or("", |color| &self.color_names[color]);
        let spoiled_by_stalls = tally.games() >= FEWEST_TO_JUDGE && verdict > Verdict::of(measured, min, max);
        let statement = match spoiled_by_stalls {
            true => Some(Aim::MaxStalls.statement(tally.stalls() as f64 / tally.games() as f64, color)),
            false => measured.map(|measured| target.statement(measured.value, color)),
        };
        let measured_text = statement.as_ref().map_or_else(|| target.why_unmeasured(color), Statement::text);
        let label = target.label(min, max);
        let track = track.map(Color::name);
        Judgment { target, min, max, verdict, measured, track, label, measured_text, statement, spoiled_by_stalls }
    }
}

impl Measure {
    /// How far the figure is outside its range. Inside, it is negative.
    fn excess(&self) -> f64 {
        self.estimate.map_or(f64::INFINITY, |figure| (self.min - figure.value).max(figure.value - self.max))
    }
}

/// Of the wait at a mean upper box and a mean lower one together. A middle box is in neither half.
fn upper_share(track: &TrackTally) -> Option<Estimate> {
    let half = track.boxes.len() / 2;
    let mean_and_margin = |from: usize| {
        let waits: Vec<Estimate> = track.boxes[from..][..half].iter().filter_map(|stage| stage.waits.mean()).collect();
        let boxes = Some(waits.len() as f64).filter(|&boxes| boxes > 0.0)?;
        let margin = waits.iter().map(Estimate::margin).fold(0.0, f64::hypot);
        Some((waits.iter().map(|wait| wait.value).sum::<f64>() / boxes, margin / boxes))
    };
    let ((lower, lower_margin), (upper, upper_margin)) =
        (mean_and_margin(0)?, mean_and_margin(track.boxes.len() - half)?);
    let both = Some(lower + upper).filter(|&both| both > 0.0)?;
    let share = Estimate::around(upper / both, (lower * upper_margin).hypot(upper * lower_margin) / (both * both));
    Some(Estimate { high: share.high.min(1.0), ..share })
}

impl Aim {
    /// Its key under `[targets]`.
    pub fn name(self) -> &'static str {
        ["rounds", "minutes", "max_stalls", "evenness", "max_tie_breaks", "max_overflows", "rising"][self as usize]
    }

    fn label(self, min: f64, max: f64) -> String {
        let most = Notation::ExactPercent.range(max, max);
        match self {
            Aim::Rounds => Notation::Of("round").range(min, max),
            Aim::Minutes => Notation::Of("minute").range(min, max),
            Aim::MaxStalls => format!("at most {most} stalls"),
            Aim::Evenness => format!("{} a track", Notation::ExactPercent.range(min, max)),
            Aim::MaxTieBreaks => format!("at most {most} tie-breaks"),
            Aim::MaxOverflows => format!("at most {most} overflows"),
            Aim::Rising => "slower toward the top".into(),
        }
    }

    fn statement(self, value: f64, color: &str) -> Statement {
        let share = |after| Statement::new("", value, Notation::ExactPercent, after);
        match self {
            Aim::Rounds => Statement::new("games take ", value, Notation::Of("round"), ""),
            Aim::Minutes => Statement::new("games take ", value, Notation::Of("minute"), ""),
            Aim::MaxStalls => share(" of games stall"),
            Aim::Evenness => {
                Statement::new(format!("the {color} track takes "), value, Notation::ExactPercent, " of the wins")
            }
            Aim::MaxTieBreaks => share(" of games need the tie-break"),
            Aim::MaxOverflows => share(" of players overflow a scrapyard"),
            Aim::Rising if value >= 1.0 => {
                Statement::new(format!("upper {color} boxes take "), value, Notation::Percent, " of the wait")
            }
            Aim::Rising => {
                let (before, times) = (format!("upper {color} boxes take "), value / (1.0 - value));
                Statement::new(before, times, Notation::Decimals(2), " times as long as lower ones")
            }
        }
    }

    fn why_unmeasured(self, color: &str) -> String {
        match self {
            Aim::MaxOverflows => "the board does not fit its paper".into(),
            Aim::Rising => format!("no worker waits at the upper {color} boxes"),
            _ => "no game was won".into(),
        }
    }
}
