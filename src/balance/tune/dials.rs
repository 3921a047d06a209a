//! How far games are from their targets, on one scale for all of them. One edit moves a figure by about 0.05.
//!
//! A length is read as its logarithm. A share is read as it is, since the mean of many rough shares is then right,
//! and its gap is stretched toward 0 and 1, where its noise is less.

use super::arena::Trial;
use crate::balance::stats::Histogram;
use crate::balance::tally::Tally;
use crate::balance::targets::{Among, Figure, Measure, gauge};
use crate::design::Aim;

/// Five standard errors of `simulate`'s 10,000 games: two for its interval, and three for the luck of its seed and ours.
const MARGIN: f64 = 0.025;
const MARGIN_OF_A_LENGTH: f64 = 0.012;
/// What a search that has failed gives up of each margin.
const SPARE: f64 = 0.36;
/// In a narrow range, the margins leave this much of it free.
const FREE_PART: f64 = 0.25;

/// One figure at one player count, and the readings that are safely within its target.
#[derive(Clone, Copy)]
pub struct Dial {
    pub aim: Aim,
    pub track: Option<usize>,
    pub players: usize,
    /// A length has a dial for each limit, and games that nobody wins count only against the upper.
    pub is_upper_length: bool,
    is_length: bool,
    safe: (f64, f64),
    /// The gap for each unit below the safe readings, and above.
    stretch: (f64, f64),
    /// As a gap.
    margin: f64,
}

impl Dial {
    /// Above zero if the figure is not safely within its target.
    #[inline]
    pub fn gap(&self, reading: f64) -> f64 {
        let (under, over) = ((self.safe.0 - reading) * self.stretch.0, (reading - self.safe.1) * self.stretch.1);
        if under > over { under } else { over }
    }

    pub fn narrow_margin(&mut self) {
        let spare = SPARE * self.margin;
        self.safe = (self.safe.0 - spare / self.stretch.0, self.safe.1 + spare / self.stretch.1);
    }

    pub fn figure(&self, reading: f64) -> f64 {
        if self.is_length { reading.exp() } else { reading }
    }
}

/// Each with its reading. The dials and their order do not depend on the games.
pub fn read(trial: &Trial) -> (Vec<Dial>, Vec<f64>) {
    let tables = trial.tallies.iter();
    let measures = tables
        .flat_map(|tallies| trial.yardstick.measures(&trial.side, tallies).into_iter().map(|it| (it, &tallies.mix)));
    measures.flat_map(|(measure, mix)| dials(&measure, mix)).unzip()
}

fn dials(measure: &Measure, mix: &Tally) -> Vec<(Dial, f64)> {
    let (aim, track, players, gauge) = (measure.target, measure.track, mix.players(), gauge(measure.target));
    let dial = |is_length, is_upper_length, safe, stretch, margin| Dial {
        aim,
        track,
        players,
        is_upper_length,
        is_length,
        safe,
        stretch,
        margin,
    };
    match gauge.figure {
        Figure::Flaws => Vec::new(),
        Figure::Length(of, unit) => {
            // A median is a whole number of units, and seldom moves. So lengths are read as if spread within each unit.
            const ROUNDING: f64 = 1e-6;
            let shortest = ((measure.min / unit - ROUNDING).ceil() - 0.5).max(0.01);
            let longest = (measure.max / unit + ROUNDING).floor() + 0.5;
            let (won, middle) = (mix.wins() as f64, mix.games() as f64 / 2.0);
            let length = |rank: f64| length_at(of(&mix.won), rank).unwrap_or(longest);
            let endless = (middle - won).max(0.0) / middle.max(1.0);
            let upper = if endless > 0.0 { length(won * 0.9).max(longest) } else { length(middle) };
            let log = |length: f64| (length * unit).ln();
            let limit = |is_upper, safe| dial(true, is_upper, safe, (1.0, 1.0), MARGIN_OF_A_LENGTH);
            vec![
                (limit(false, (log(shortest) + MARGIN_OF_A_LENGTH, f64::INFINITY)), log(length(won / 2.0))),
                (limit(true, (f64::NEG_INFINITY, log(longest) - MARGIN_OF_A_LENGTH)), log(upper) + endless),
            ]
        }
        Figure::Share(_) | Figure::ByTrack(..) => {
            // In the angle whose squared sine a share is, its noise is the same everywhere.
            let (least, most) = (measure.min.sqrt().asin(), measure.max.min(1.0).sqrt().asin());
            let (has_least, has_most) = (measure.min > 0.0, measure.max < 1.0);
            let room = (most - least) / if has_least && has_most { 2.0 } else { 1.0 };
            // Few of `simulate`'s games are duels, and the experts' weights are only rules of thumb.
            let caution = match gauge.among {
                Among::Duels => 2.8,
                Among::Experts | Among::Rivals => 1.15,
                Among::Mix | Among::Solo => 1.0,
            };
            let margin = (MARGIN * caution).min(room * (1.0 - FREE_PART));
            let (low, high) = ((least + margin).sin().powi(2), (most - margin).sin().powi(2));
            let stretch = |share: f64| 0.5 / (share * (1.0 - share)).max(0.04).sqrt();
            let safe = (if has_least { low } else { f64::NEG_INFINITY }, if has_most { high } else { f64::INFINITY });
            let reading = measure.estimate.map_or(measure.min.midpoint(measure.max), |estimate| estimate.value);
            vec![(dial(false, false, safe, (stretch(low), stretch(high)), margin), reading)]
        }
    }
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

pub fn widest_gap(dials: &[Dial], readings: &[f64]) -> f64 {
    dials.iter().zip(readings).map(|(dial, &reading)| dial.gap(reading)).fold(f64::MIN, f64::max)
}

/// How badly the targets are missed, in the units of an edit's cost. The last of a target's gap counts most, so that
/// meeting one is worth more than coming nearer to two.
#[inline]
pub fn shortfall(dials: &[Dial], readings: &[f64]) -> f64 {
    const CUSHION: f64 = 0.003;
    let mut squares = [0.0; Aim::ALL.len()];
    for (dial, &reading) in dials.iter().zip(readings) {
        let gap = dial.gap(reading) + CUSHION;
        if gap > 0.0 {
            squares[dial.aim as usize] += gap * gap;
        }
    }
    let misses = squares.into_iter().filter(|&square| square > 0.0).map(f64::sqrt);
    misses.map(|miss| 0.5 * miss + 0.25 * miss / (miss + 0.02).sqrt()).sum()
}
