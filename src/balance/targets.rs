//! Whether the games meet the designer's aims.

use serde::Serialize;

use super::stats::FEWEST_TO_JUDGE;
use super::{Estimate, Outcomes};
use crate::design::Targets;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    Rounds,
    Minutes,
    MaxStalls,
    Evenness,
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
    fn of(figure: Estimate, min: f64, max: f64) -> Verdict {
        if figure.high < min || figure.low > max {
            Verdict::Missed
        } else if figure.low >= min && figure.high <= max {
            Verdict::Met
        } else {
            Verdict::TooCloseToCall
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Judgment {
    pub target: Aim,
    /// The range allowed. For evenness, that of each track's share of wins.
    pub min: f64,
    pub max: f64,
    pub verdict: Verdict,
}

impl Targets {
    pub(super) fn judge(&self, outcomes: &Outcomes) -> Vec<Judgment> {
        let even = 1.0 / outcomes.tracks.len() as f64;
        let shares = self.evenness.map(|slack| ((even * (1.0 - slack)).max(0.0), (even * (1.0 + slack)).min(1.0)));
        let aims = [
            (Aim::Rounds, self.rounds, vec![outcomes.rounds.median]),
            (Aim::Minutes, self.minutes, vec![outcomes.minutes.median]),
            (Aim::MaxStalls, self.max_stalls.map(|most| (0.0, most)), vec![outcomes.stalls]),
            (Aim::Evenness, shares, outcomes.tracks.iter().filter_map(|track| track.win_share).collect()),
        ];
        let judge = |(target, range, figures): (Aim, Option<(f64, f64)>, Vec<Estimate>)| {
            let (min, max) = range?;
            let worst = figures.into_iter().map(|figure| Verdict::of(figure, min, max)).max();
            let verdict = worst.filter(|_| outcomes.games >= FEWEST_TO_JUDGE).unwrap_or(Verdict::TooCloseToCall);
            Some(Judgment { target, min, max, verdict })
        };
        aims.into_iter().filter_map(judge).collect()
    }
}
