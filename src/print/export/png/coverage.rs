//! Finds how much of each pixel an outline covers, by adding up the areas under its edges.
//!
//! A page is flat, opaque color, so the work is only along edges, and runs between them are
//! plain fills. That is why this is several times faster than a general painter.

use std::ops::Range;

/// Of a band: few enough for it to stay in the processor's cache.
pub const ROWS: usize = 32;

/// An edge that runs from `top` down to `bottom`.
#[derive(Clone, Copy)]
pub struct Edge {
    top: f32,
    bottom: f32,
    x: f32,
    slope: f32,
    /// 1 if it was drawn downward, -1 if upward.
    winding: f32,
}

impl Edge {
    /// `None` for a level edge, which has no area under it.
    pub fn new(from: (f32, f32), to: (f32, f32)) -> Option<Edge> {
        let (upper, lower, winding) = if from.1 < to.1 { (from, to, 1.0) } else { (to, from, -1.0) };
        let slope = (lower.0 - upper.0) / (lower.1 - upper.1);
        slope.is_finite().then_some(Edge { top: upper.1, bottom: lower.1, x: upper.0, slope, winding })
    }
}

pub struct Coverage {
    width: usize,
    /// A whole number of words in `touched`.
    stride: usize,
    /// For each pixel, how much more of it is covered than of the one on its left.
    steps: Vec<f32>,
    /// A bit for each step that may not be zero.
    touched: Vec<u64>,
}

impl Coverage {
    pub fn new(width: usize) -> Coverage {
        let stride = (width + 2).next_multiple_of(64);
        Coverage { width, stride, steps: vec![0.0; stride * ROWS], touched: vec![0; stride / 64 * ROWS] }
    }

    /// Gives `run` each stretch of a row that is evenly covered, with its coverage from 1 to 256.
    /// `offset` moves the edges into the band.
    pub fn scan(
        &mut self,
        edges: &[Edge],
        offset: (f32, f32),
        even_odd: bool,
        mut run: impl FnMut(usize, Range<usize>, u16),
    ) {
        let (mut rows, mut columns) = ((ROWS, 0), (self.width, 0));
        for edge in edges {
            let (top, bottom) = ((edge.top + offset.1).max(0.0), (edge.bottom + offset.1).min(ROWS as f32));
            if top < bottom {
                let x = edge.x + offset.0 + edge.slope * (top - (edge.top + offset.1));
                let touched = self.add(edge, x, top, bottom);
                rows = (rows.0.min(top as usize), rows.1.max(bottom as usize + 1));
                columns = (columns.0.min(touched.start), columns.1.max(touched.end));
            }
        }
        for row in rows.0..rows.1.min(ROWS) {
            let (mut sum, mut from, mut alpha) = (0.0f32, 0, 0);
            for word in columns.0 / 64..=columns.1 / 64 {
                let mut bits = std::mem::take(&mut self.touched[row * self.stride / 64 + word]);
                while bits != 0 {
                    let x = 64 * word + bits.trailing_zeros() as usize;
                    bits &= bits - 1;
                    if alpha > 0 && from < self.width {
                        run(row, from..x.min(self.width), alpha);
                    }
                    sum += std::mem::take(&mut self.steps[row * self.stride + x]);
                    let covered = if even_odd { 1.0 - (sum.abs() % 2.0 - 1.0).abs() } else { sum.abs().min(1.0) };
                    (from, alpha) = (x, (covered * 256.0 + 0.5) as u16);
                }
            }
        }
    }

    /// Adds the part of an edge that starts at (`x`, `top`). Returns the first and last column touched.
    fn add(&mut self, edge: &Edge, mut x: f32, mut top: f32, bottom: f32) -> Range<usize> {
        let width = self.width as f32;
        let (start, mut row) = (x, top as usize);
        while top < bottom {
            let end = bottom.min((row + 1) as f32);
            let next = x + edge.slope * (end - top);
            let (left, right) = (x.min(next).clamp(0.0, width), x.max(next).clamp(0.0, width));
            let (height, first, last) = (edge.winding * (end - top), left as i32, right as i32);
            if first == last {
                self.deposit(row, first, height, 0.5 * (left + right));
            } else {
                let per_column = height / (right - left);
                for column in first..=last {
                    let (from, to) = (left.max(column as f32), right.min((column + 1) as f32));
                    self.deposit(row, column, per_column * (to - from), 0.5 * (from + to));
                }
            }
            (x, top, row) = (next, end, row + 1);
        }
        start.min(x).clamp(0.0, width) as usize..start.max(x).clamp(0.0, width) as usize + 1
    }

    /// A piece of edge covers what is to its right in its own pixel, and all of every later one.
    fn deposit(&mut self, row: usize, column: i32, height: f32, x: f32) {
        let (at, spill) = (row * self.stride + column as usize, height * (x - column as f32));
        self.steps[at] += height - spill;
        self.steps[at + 1] += spill;
        self.touched[at / 64] |= 1 << (at % 64);
        self.touched[(at + 1) / 64] |= 1 << ((at + 1) % 64);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn area(rings: &[&[(f32, f32)]], even_odd: bool) -> f32 {
        let edges = rings
            .iter()
            .flat_map(|ring| (0..ring.len()).filter_map(|at| Edge::new(ring[at], ring[(at + 1) % ring.len()])));
        let mut area = 0.0;
        Coverage::new(100).scan(&edges.collect::<Vec<_>>(), (0.0, 0.0), even_odd, |_, run, alpha| {
            area += run.len() as f32 * f32::from(alpha) / 256.0
        });
        area
    }

    #[test]
    fn coverage_adds_up_to_the_area_that_is_on_the_band() {
        assert!((area(&[&[(1.3, 2.2), (91.3, 2.2), (40.0, 12.2)]], false) - 450.0).abs() < 0.5);
        assert_eq!(area(&[&[(-50.0, -50.0), (500.0, -50.0), (500.0, 3.5), (-50.0, 3.5)]], false), 350.0);
    }

    #[test]
    fn an_inner_ring_is_a_hole_only_by_the_even_odd_rule() {
        let rings: [&[_]; 2] =
            [&[(0.0, 0.0), (10.0, 0.0), (10.0, 10.0), (0.0, 10.0)], &[(2.0, 2.0), (6.0, 2.0), (6.0, 6.0), (2.0, 6.0)]];
        assert_eq!((area(&rings, false), area(&rings, true)), (100.0, 84.0));
    }
}
