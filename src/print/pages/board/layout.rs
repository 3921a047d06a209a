//! Where everything on a board goes. Multiply by `zoom` for millimeters on paper.

use std::ops::Range;

use crate::graphics::geom::{Point, Rect, Size};

/// Between columns, and between the board's main parts.
pub const GUTTER: f64 = 1.2;
pub const RATE_WIDTH: f64 = 9.4;
/// The ladder's part of a column.
pub const LANE: f64 = 8.3;
/// From a box to its column's right edge.
pub const EDGE: f64 = 1.0;

pub struct BoardLayout {
    pub size: Size,
    pub zoom: f64,
    pub die_size: f64,
    pub header: Range<f64>,
    pub labels: Range<f64>,
    /// By level, so Start is first and lowest.
    pub rows: Vec<Range<f64>>,
    pub yards: Range<f64>,
    pub footer: Range<f64>,
    pub columns: Vec<Range<f64>>,
    /// By track, then box.
    pub boxes: Vec<Vec<PlacedBox>>,
}

pub struct PlacedBox {
    pub name: Rect,
    /// The right end of the row of chips.
    pub needs: Point,
    pub slots: Vec<Rect>,
}

fn cell(across: &Range<f64>, down: &Range<f64>) -> Rect {
    Rect::new(across.start, down.start, across.end, down.end)
}

impl BoardLayout {
    pub fn across(&self, down: &Range<f64>) -> Rect {
        cell(&(0.0..self.size.width), down)
    }

    pub fn rate_column(&self, down: &Range<f64>) -> Rect {
        cell(&(0.0..RATE_WIDTH), down)
    }

    pub fn label(&self, track: usize) -> Rect {
        cell(&self.columns[track], &self.labels)
    }

    pub fn level(&self, track: usize, level: usize) -> Rect {
        cell(&self.columns[track], &self.rows[level])
    }

    pub fn yard(&self, track: usize) -> Rect {
        cell(&self.columns[track], &self.yards)
    }

    /// Where a worker stands. Above Start it sits high, with its contribution below it.
    pub fn spot(&self, track: usize, level: usize) -> Point {
        let frame = self.level(track, level);
        Point::new(frame.x0 + LANE / 2.0 + 0.2, frame.center().y - if level == 0 { 0.0 } else { 2.0 })
    }

    pub fn seams(&self) -> [Vec<f64>; 2] {
        let between_columns = self.columns[1..].iter().map(|column| column.start - GUTTER / 2.0);
        let between_rows = self.rows.iter().rev().map(|row| row.start).chain([self.yards.start - GUTTER / 2.0]);
        [between_columns.collect(), between_rows.collect()]
    }
}
