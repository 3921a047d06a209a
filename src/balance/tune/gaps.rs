//! How far games are from their targets, on one scale for all of them.
//!
//! A share is taken as the angle whose squared sine it is, so that its noise is the same near 0 as
//! near a half. A length is taken as its logarithm. One edit moves either by about 0.05.

use crate::balance::Aim;
use crate::balance::stats::Histogram;
use crate::balance::tally::{MINUTES_A_TICK, Tally};
use crate::balance::targets::{Measure, Yardstick};

/// Five standard errors of `simulate`'s 10,000 games: two for its interval, and three for the luck
/// of its seed and of ours.
const MARGIN: f64 = 0.025;
/// In a narrow range, the margins leave this much of it free.
const FREE_PART: f64 = 0.25;
/// A figure this near to its margin still counts a little, so that the middle of a range is better than its edge.
const SOFTNESS: f64 = 0.008;

/// One end of a target's range, for one figure.
#[derive(Clone, Copy)]
pub struct Bound {
    pub aim: Aim,
    pub track: Option<usize>,
    /// A share, or a median length that is read between whole numbers.
    pub value: f64,
    /// Above zero if the figure is not safely within the bound.
    pub gap: f64,
}

/// The same bounds in the same order, whatever the games were.
pub fn bounds(yardstick: &Yardstick, tally: &Tally) -> Vec<Bound> {
    let ends = |measure: Measure| {
        let (value, gaps) = match measure.target {
            Aim::Rounds => length_gaps(&measure, &tally.finished.rounds, 1.0, tally.stalls()),
            Aim::Minutes => length_gaps(&measure, &tally.finished.ticks, MINUTES_A_TICK, tally.stalls()),
            _ => share_gaps(&measure),
        };
        gaps.into_iter().flatten().map(move |gap| Bound { aim: measure.target, track: measure.track, value, gap })
    };
    yardstick.measures(tally).into_iter().flat_map(ends).collect()
}

fn share_gaps(measure: &Measure) -> (f64, [Option<f64>; 2]) {
    let angle = |share: f64| share.clamp(0.0, 1.0).sqrt().asin();
    let value = measure.estimate.map_or(0.0, |estimate| estimate.value);
    let ends = [measure.min > 0.0, measure.max < 1.0];
    let room = (angle(measure.max) - angle(measure.min)) / if ends == [true; 2] { 2.0 } else { 1.0 };
    let margin = MARGIN.min(room * (1.0 - FREE_PART));
    let (under, over) = (angle(measure.min) - angle(value), angle(value) - angle(measure.max));
    (value, [ends[0].then_some(under + margin), ends[1].then_some(over + margin)])
}

/// A median is a whole number of `unit`s, and seldom moves. So this asks how long the games just
/// below and just above the middle one are, as if lengths were spread evenly within each unit.
fn length_gaps(measure: &Measure, finished: &Histogram, unit: f64, stalls: u64) -> (f64, [Option<f64>; 2]) {
    const ROUNDING: f64 = 1e-6;
    let (shortest, longest) =
        ((measure.min / unit - ROUNDING).ceil() - 0.5, (measure.max / unit + ROUNDING).floor() + 0.5);
    let games = finished.total() as f64;
    let length = |rank: f64| length_at(finished, rank).unwrap_or(longest);
    // Stalled games count as endless: the more of them, the longer.
    let high_rank = (0.5 + MARGIN) * (games + stalls as f64);
    let endless = (high_rank - games).max(0.0) / high_rank.max(1.0);
    let high = if endless > 0.0 { length(games).max(longest) } else { length(high_rank) };
    let under = (shortest > 0.0).then(|| (shortest / length((0.5 - MARGIN) * games)).ln());
    (length(games / 2.0) * unit, [under, Some((high / longest).ln() + endless)])
}

fn length_at(lengths: &Histogram, mut rank: f64) -> Option<f64> {
    for (length, &times) in lengths.counts().iter().enumerate().filter(|(_, times)| **times > 0) {
        if rank <= times as f64 {
            return Some((length as f64 - 0.5 + rank / times as f64).max(0.5));
        }
        rank -= times as f64;
    }
    None
}

/// A number for each bound, by player count: the gaps of a side, or what an edit adds to them.
#[derive(Clone, Debug)]
pub struct Gaps(pub Vec<Vec<f64>>);

impl Gaps {
    pub fn widest(&self) -> f64 {
        self.0.iter().flatten().copied().fold(f64::MIN, f64::max)
    }

    pub fn are_closed(&self) -> bool {
        self.widest() <= 0.0
    }

    /// The distance to the nearest side that meets its targets, at a typical player count.
    pub fn distance(&self) -> f64 {
        let soft = |gap: f64| gap.max(0.0) + SOFTNESS * (-gap.abs() / SOFTNESS).exp().ln_1p();
        (self.0.iter().flatten().map(|&gap| soft(gap).powi(2)).sum::<f64>() / self.0.len() as f64)
            .sqrt()
            .max(SOFTNESS / 2.0)
    }

    pub fn combined(&self, other: &Gaps, combine: impl Fn(f64, f64) -> f64) -> Gaps {
        let row = |(own, other): (&Vec<f64>, &Vec<f64>)| own.iter().zip(other).map(|(&a, &b)| combine(a, b)).collect();
        Gaps(self.0.iter().zip(&other.0).map(row).collect())
    }

    /// Draws each number toward its mean over the player counts, keeping `own_part` of the difference.
    pub fn pooled(&self, own_part: f64) -> Gaps {
        let pool = |row: &Vec<f64>| {
            let peers = || self.0.iter().filter(|peer| peer.len() == row.len());
            let mean = |index: usize| peers().map(|peer| peer[index]).sum::<f64>() / peers().count() as f64;
            row.iter().enumerate().map(|(index, own)| own_part * own + (1.0 - own_part) * mean(index)).collect()
        };
        Gaps(self.0.iter().map(pool).collect())
    }
}
