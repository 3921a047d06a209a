//! Chooses where to cut a page along one axis.

use std::ops::Range;

use super::joins::FLAP;
use crate::print::impose::ROUNDING;

/// What a choice of cuts costs. A straight cut along a seam is worth one more piece.
pub const PIECE: f64 = 8.0;
const OFF_SEAM: f64 = 9.0;
const THROUGH_TEXT: f64 = 10.0;
const EACH_LINE: f64 = 0.5;
const EACH_TAB: f64 = 1.0;
const NOTCHES: f64 = 3.0;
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
pub struct CutCosts<'a> {
    pub length: f64,
    pub seams: &'a [f64],
    /// What must never be cut.
    pub whole: Vec<Range<f64>>,
    pub lines: Vec<Range<f64>>,
    pub words: Vec<Range<f64>>,
    /// Whether a cut may have notches.
    pub may_notch: bool,
}

#[derive(Clone, Copy)]
pub struct Cutline {
    pub at: f64,
    /// Whether the words across it stay on the piece before, and show through notches in the
    /// next. If not, they are tabs on the next.
    pub is_notched: bool,
}

/// A way to cut the page.
#[derive(Clone, Copy)]
pub struct Opening {
    edge: Cutline,
    /// Where the piece before ends and the next one starts, with the words that they keep whole.
    last_ends: f64,
    next_starts: f64,
    cost: f64,
}

impl Opening {
    fn straight(at: f64, cost: f64) -> Opening {
        Opening { edge: Cutline { at, is_notched: false }, last_ends: at, next_starts: at, cost }
    }
}

pub struct Cuts {
    /// From 0 to the page's length.
    pub edges: Vec<Cutline>,
    pub cost: f64,
}

impl CutCosts<'_> {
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
        let inner = places.into_iter().filter(|at| (0.0..self.length).contains(at)).flat_map(|at| self.ways_to_cut(at));
        [Opening::straight(0.0, 0.0)].into_iter().chain(inner).chain([Opening::straight(self.length, 0.0)]).collect()
    }

    fn ways_to_cut(&self, at: f64) -> Vec<Opening> {
        let within = |margin: f64| move |span: &&Range<f64>| span.start - margin < at && at < span.end + margin;
        if self.whole.iter().any(|span| within(-ROUNDING)(&span)) {
            return Vec::new();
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
        let words = self.words.iter().filter(within(0.0));
        let span = words.fold(at..at, |span, word| span.start.min(word.start)..span.end.max(word.end));
        let tabs = Opening { next_starts: span.start, ..Opening::straight(at, cost) };
        let edge = Cutline { at, is_notched: true };
        let notches = Opening { edge, last_ends: span.end, next_starts: at, cost: cost + NOTCHES };
        if self.may_notch && !span.is_empty() { vec![tabs, notches] } else { vec![tabs] }
    }
}

/// The cheapest cuts that leave no piece longer than `longest`.
pub fn cheapest(openings: &[Opening], longest: f64) -> Option<Cuts> {
    // For each opening, the least that it costs to get there, and the cut before it.
    let mut best: Vec<Option<(f64, usize)>> = vec![Some((0.0, 0))];
    for (index, to) in openings.iter().enumerate().skip(1) {
        let in_reach = (0..index).rev().take_while(|&from| to.edge.at - openings[from].edge.at <= longest + ROUNDING);
        let ways = in_reach.filter_map(|before| {
            let from = openings[before];
            // Words may lie on the flap.
            let length = to.edge.at.max(to.last_ends - FLAP) - from.next_starts;
            // No word may reach over a whole piece.
            let fits = length <= longest + ROUNDING && to.next_starts - from.last_ends >= SHORTEST_PIECE;
            let sliver = if to.edge.at - from.edge.at < HANDY_PIECE { SLIVER } else { 0.0 };
            let cost = PIECE + to.cost + sliver + UNEVENNESS * (length / longest).powi(2);
            Some((best[before].filter(|_| fits)?.0 + cost, before))
        });
        best.push(ways.min_by(|a, b| a.0.total_cmp(&b.0)));
    }
    let last = openings.len() - 1;
    let path = std::iter::successors(Some(last), |&index| best[index].filter(|_| index > 0).map(|(_, from)| from));
    let mut edges: Vec<Cutline> = path.map(|index| openings[index].edge).collect();
    edges.reverse();
    Some(Cuts { edges, cost: best[last]?.0 })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edges(profile: CutCosts, longest: f64) -> Option<Vec<f64>> {
        cheapest(&profile.openings(), longest).map(|cuts| cuts.edges.iter().map(|edge| edge.at).collect())
    }

    #[test]
    fn cuts_follow_seams_and_even_out_but_pass_over_a_seam_with_text_on_it() {
        let plain = || CutCosts { length: 400.0, seams: &[100.0, 200.0, 290.0], ..CutCosts::default() };
        assert_eq!(edges(plain(), 295.0).unwrap(), [0.0, 200.0, 400.0]);
        let label = Vec::from([195.0..205.0; 1]);
        assert_eq!(
            edges(CutCosts { lines: label.clone(), words: label, ..plain() }, 295.0).unwrap(),
            [0.0, 290.0, 400.0]
        );
    }

    #[test]
    fn a_word_stays_on_the_piece_that_has_room_for_it() {
        let profile = |word: Range<f64>, may_notch| CutCosts {
            length: 160.0,
            whole: vec![0.0..60.0, 60.0..160.0],
            words: vec![word],
            may_notch,
            ..CutCosts::default()
        };
        let is_notched = |profile: CutCosts, longest| Some(cheapest(&profile.openings(), longest)?.edges[1].is_notched);
        assert_eq!(is_notched(profile(50.0..70.0, true), 110.0), Some(false));
        assert_eq!(is_notched(profile(50.0..70.0, true), 100.0), Some(true));
        assert_eq!(is_notched(profile(50.0..70.0, false), 100.0), None);
    }

    #[test]
    fn cuts_step_back_from_slots_or_give_up() {
        let with_slots =
            |whole: [Range<f64>; 2]| CutCosts { length: 150.0, whole: whole.into(), ..CutCosts::default() };
        assert_eq!(edges(with_slots([60.0..110.0, 110.0..140.0]), 100.0).unwrap(), [0.0, 60.0, 150.0]);
        assert_eq!(edges(with_slots([10.0..120.0, 130.0..140.0]), 100.0), None);
    }
}
