//! Chooses where to cut a page along one axis.

use std::ops::Range;

use crate::print::impose::ROUNDING;

/// What a choice of cuts costs. A straight cut along a seam is worth one more piece.
pub const PIECE: f64 = 8.0;
const OFF_SEAM: f64 = 9.0;
const THROUGH_TEXT: f64 = 10.0;
const EACH_LINE: f64 = 0.5;
const EACH_TAB: f64 = 1.0;
const EACH_NEAR_LINE: f64 = 0.2;
const SLIVER: f64 = 12.0;
/// Times the square of a piece's share of the sheet, which favors even pieces.
const UNEVENNESS: f64 = 2.0;

/// Text this close to a cut is in danger from the scissors.
const NEAR: f64 = 0.8;
/// Between the places to try where nothing is in the way.
const STEP: f64 = 4.0;
const SHORTEST_PIECE: f64 = 1.0;
/// A piece that is narrower than this is a sliver.
const HANDY_PIECE: f64 = 20.0;

/// A page as seen along one axis.
#[derive(Default)]
pub struct Profile<'a> {
    pub length: f64,
    pub seams: &'a [f64],
    /// What must never be cut.
    pub whole: Vec<Range<f64>>,
    pub lines: Vec<Range<f64>>,
    pub words: Vec<Range<f64>>,
}

/// A place where the page can be cut.
#[derive(Clone, Copy)]
pub struct Opening {
    at: f64,
    /// Where the next piece starts, with the tabs that keep its words whole.
    next_starts: f64,
    cost: f64,
}

pub struct Cuts {
    /// From 0 to the page's length.
    pub edges: Vec<f64>,
    pub cost: f64,
}

impl Profile<'_> {
    /// In order, with the page's two ends.
    pub fn openings(&self) -> Vec<Opening> {
        let ends = |spans: &[Range<f64>]| spans.iter().flat_map(|span| [span.start, span.end]).collect::<Vec<f64>>();
        let mut edges = [ends(&self.whole), ends(&self.words)].concat();
        edges.sort_by(f64::total_cmp);
        let between = edges.windows(2).map(|pair| pair[0].midpoint(pair[1]));
        let steps = (1..(self.length / STEP) as u32).map(|step| f64::from(step) * STEP);
        let mut places: Vec<f64> = between.chain(steps).chain(ends(&self.whole)).chain(self.seams.to_vec()).collect();
        places.sort_by(f64::total_cmp);
        places.dedup();
        let end = |at: f64| Opening { at, next_starts: at, cost: 0.0 };
        let inner = places.into_iter().filter(|at| (0.0..self.length).contains(at)).filter_map(|at| self.opening(at));
        [end(0.0)].into_iter().chain(inner).chain([end(self.length)]).collect()
    }

    fn opening(&self, at: f64) -> Option<Opening> {
        let within = |margin: f64| move |span: &&Range<f64>| span.start - margin < at && at < span.end + margin;
        if self.whole.iter().any(|span| within(-ROUNDING)(&span)) {
            return None;
        }
        let count = |spans: &[Range<f64>], margin: f64| spans.iter().filter(within(margin)).count() as f64;
        let mut cost = EACH_NEAR_LINE * count(&self.lines, NEAR);
        let lines = count(&self.lines, 0.0);
        if lines > 0.0 {
            cost += THROUGH_TEXT + EACH_LINE * lines + EACH_TAB * count(&self.words, 0.0);
        }
        if !self.seams.is_empty() && !self.seams.contains(&at) {
            cost += OFF_SEAM;
        }
        let next_starts = self.words.iter().filter(within(0.0)).map(|word| word.start).fold(at, f64::min);
        Some(Opening { at, next_starts, cost })
    }
}

/// The cheapest cuts that leave no piece longer than `longest`.
pub fn cheapest(openings: &[Opening], longest: f64) -> Option<Cuts> {
    // For each opening, the least that it costs to get there, and the cut before it.
    let mut best: Vec<Option<(f64, usize)>> = vec![Some((0.0, 0))];
    for (index, to) in openings.iter().enumerate().skip(1) {
        let in_reach = (0..index).rev().take_while(|&from| to.at - openings[from].at <= longest + ROUNDING);
        let ways = in_reach.filter_map(|from| {
            let length = to.at - openings[from].next_starts;
            // A word must not reach back over a whole piece.
            let fits = length <= longest + ROUNDING && to.next_starts - openings[from].at >= SHORTEST_PIECE;
            let sliver = if to.at - openings[from].at < HANDY_PIECE { SLIVER } else { 0.0 };
            let cost = PIECE + to.cost + sliver + UNEVENNESS * (length / longest).powi(2);
            Some((best[from].filter(|_| fits)?.0 + cost, from))
        });
        best.push(ways.min_by(|a, b| a.0.total_cmp(&b.0)));
    }
    let last = openings.len() - 1;
    let path = std::iter::successors(Some(last), |&index| best[index].filter(|_| index > 0).map(|(_, from)| from));
    let mut edges: Vec<f64> = path.map(|index| openings[index].at).collect();
    edges.reverse();
    Some(Cuts { edges, cost: best[last]?.0 })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edges(profile: Profile, longest: f64) -> Option<Vec<f64>> {
        cheapest(&profile.openings(), longest).map(|cuts| cuts.edges)
    }

    #[test]
    fn cuts_follow_seams_and_even_out_but_pass_over_a_seam_with_text_on_it() {
        let plain = || Profile { length: 400.0, seams: &[100.0, 200.0, 290.0], ..Profile::default() };
        assert_eq!(edges(plain(), 295.0).unwrap(), [0.0, 200.0, 400.0]);
        let label = Vec::from([195.0..205.0; 1]);
        assert_eq!(
            edges(Profile { lines: label.clone(), words: label, ..plain() }, 295.0).unwrap(),
            [0.0, 290.0, 400.0]
        );
    }

    #[test]
    fn cuts_step_back_from_slots_or_give_up() {
        let with_slots = |whole: [Range<f64>; 2]| Profile { length: 150.0, whole: whole.into(), ..Profile::default() };
        assert_eq!(edges(with_slots([60.0..110.0, 110.0..140.0]), 100.0).unwrap(), [0.0, 60.0, 150.0]);
        assert_eq!(edges(with_slots([10.0..120.0, 130.0..140.0]), 100.0), None);
    }
}
