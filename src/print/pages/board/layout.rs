//! Where everything on a board goes. Multiply by `zoom` for millimeters on paper.

use std::ops::{Range, RangeInclusive};

use super::metrics::{ABOVE_SLOTS, GUTTER, LANE_MARGIN, PAWN, RATE_WIDTH};
use super::strip::Strip;
use crate::graphics::geom::{Point, Rect, Size, square};
use crate::print::art::{scrap, tokens};

pub struct BoardLayout {
    pub size: Size,
    pub zoom: f64,
    /// A die's side.
    pub die: f64,
    pub header: Range<f64>,
    pub labels: Range<f64>,
    /// By level, so Start is first and lowest.
    pub rows: Vec<Range<f64>>,
    pub yards: Vec<Rect>,
    /// What a side's variants add below the scrapyards, and its corner.
    pub strip: Option<(Strip, Point)>,
    pub footer: Range<f64>,
    pub columns: Vec<Range<f64>>,
    /// The x on which each track's slots and worker are centered.
    pub axes: Vec<f64>,
    /// By track, then box.
    pub boxes: Vec<Vec<PlacedBox>>,
    /// The parts of the board's width between the cuts for tiles. One, if it is not cut.
    pub bays: Vec<Range<f64>>,
}

pub struct PlacedBox {
    pub caption: Rect,
    /// Where the flags of head starts begin.
    pub flags: Point,
    pub name: Rect,
    pub chips: Rect,
    pub bonus: Option<Rect>,
    /// The row without its caption.
    pub body: Rect,
    pub slots: Vec<Rect>,
}

pub fn cell(across: &Range<f64>, down: &Range<f64>) -> Rect {
    Rect::new(across.start, down.start, across.end, down.end)
}

/// How many dice lie side by side in this length.
pub fn dice_along(length: f64, die: f64) -> u32 {
    (length / die + 1e-9) as u32
}

/// How many dice lie flat on a floor.
pub fn dice_on(floor: Rect, die: f64) -> u32 {
    dice_along(floor.width(), die) * dice_along(floor.height(), die)
}

impl BoardLayout {
    pub fn across(&self, down: &Range<f64>) -> Rect {
        cell(&(0.0..self.size.width), down)
    }

    pub fn rate_column(&self, down: &Range<f64>) -> Rect {
        cell(&(0.0..RATE_WIDTH), down)
    }

    /// The part of the rate column beside a run of levels.
    pub fn rate_band(&self, levels: &RangeInclusive<usize>) -> Rect {
        self.rate_column(&(self.rows[*levels.end()].start..self.rows[*levels.start()].end))
    }

    /// A short track's label comes down to its top box.
    pub fn label(&self, track: usize) -> Rect {
        cell(&self.columns[track], &(self.labels.start..self.rows[self.boxes[track].len()].start))
    }

    pub fn level(&self, track: usize, level: usize) -> Rect {
        cell(&self.columns[track], &self.rows[level])
    }

    /// The room for dice in a scrapyard.
    pub fn yard_floor(&self, track: usize) -> Rect {
        self.yards[track].inset(-scrap::WALL)
    }

    /// How many dice lie flat in the smallest scrapyard.
    pub fn scrapyard_capacity(&self) -> u32 {
        (0..self.yards.len()).map(|track| dice_on(self.yard_floor(track), self.die)).min().unwrap_or(0)
    }

    /// A row without its caption, which is what a worker and its contribution share.
    fn body(&self, track: usize, level: usize) -> Rect {
        level.checked_sub(1).map_or(self.level(track, 0), |stage| self.boxes[track][stage].body)
    }

    /// Where a worker stands: on the slots that it has emptied.
    pub fn worker(&self, track: usize, level: usize) -> Rect {
        let body = self.body(track, level);
        square((self.axes[track], body.center().y), body.height().min(PAWN / self.zoom))
    }

    pub fn contribution(&self, track: usize, level: usize) -> Rect {
        let body = self.body(track, level).inset((-LANE_MARGIN, -ABOVE_SLOTS));
        Rect { x1: body.x0 + tokens::CAPSULE_WIDTH, ..body }
    }

    pub fn seams(&self) -> [Vec<f64>; 2] {
        let between_columns = self.columns[1..].iter().map(|column| column.start - GUTTER / 2.0);
        let between_rows = self.rows.iter().rev().map(|row| row.start).chain([self.yards[0].y0 - GUTTER / 2.0]);
        [between_columns.collect(), between_rows.collect()]
    }
}
