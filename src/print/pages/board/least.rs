//! The lowest that a whole side can be laid out at some width. More width never makes it taller.

use std::ops::Range;

use super::columns::{Column, bays, level_up};
use super::fit::{Fitter, ROUNDING};
use super::header;
use super::label::{self, Label};
use super::metrics::{CAPTION_LINE, GUTTER, RATE_WIDTH};
use crate::game::MAX_SLOTS;
use crate::graphics::geom::Size;

const LOWEST_START: f64 = 12.0;
const ABOVE_FOOTER: f64 = 0.9;

/// The height of each part of a board.
#[derive(Clone)]
pub struct Heights {
    pub header: f64,
    pub labels: f64,
    /// Bottom to top.
    pub boxes: Vec<f64>,
    pub start: f64,
    pub yards: f64,
    /// With the gutter above it, or nothing.
    pub strip: f64,
    pub footer: f64,
}

impl Heights {
    pub fn above_boxes(&self) -> f64 {
        self.header + GUTTER + self.labels
    }

    pub fn below_boxes(&self) -> f64 {
        self.start + GUTTER + self.yards + self.strip + self.footer
    }

    pub fn total(&self) -> f64 {
        self.above_boxes() + self.boxes.iter().sum::<f64>() + self.below_boxes()
    }
}

/// A side laid out as low as it goes, at some width.
pub struct LeastLayout {
    pub columns: Vec<Column>,
    pub heights: Heights,
    pub bays: Vec<Range<f64>>,
}

impl Fitter<'_> {
    /// `None` if the width is too small even for one slot to a line.
    pub fn least_layout(&self, width: f64, most_per_line: usize) -> Option<LeastLayout> {
        if width < self.width_for_furniture() - ROUNDING {
            return None;
        }
        let room = width - RATE_WIDTH - GUTTER * self.needs.boxes.len() as f64;
        // Every way to wrap the boxes that is narrow enough, with longer lines first.
        let mut ways: Vec<Vec<Column>> = vec![Vec::new()];
        for track in 0..self.needs.boxes.len() {
            let choices = self.choices(track, most_per_line);
            let longer = ways.iter().flat_map(|way| choices.iter().rev().map(move |&next| [way, &[next][..]].concat()));
            ways = longer.filter(|way| way.iter().map(|column| column.width).sum::<f64>() <= room + ROUNDING).collect();
        }
        // Text is slow to wrap, so ways are tried by what their slots alone need, until none can be lower.
        let for_slots = |way: &[Column]| {
            (0..self.needs.side.height()).map(|stage| self.plain_row(self.lines(stage, way))).sum::<f64>()
        };
        let mut ways: Vec<_> = ways.into_iter().map(|way| (for_slots(&way), way)).collect();
        ways.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut best: Option<(f64, LeastLayout)> = None;
        for (bound, way) in ways {
            if best.as_ref().is_some_and(|(lowest, _)| bound + label::LOWEST > lowest - ROUNDING) {
                break;
            }
            let layout = self.with_columns(level_up(way, room), width);
            let height = layout.heights.labels + layout.heights.boxes.iter().sum::<f64>();
            if best.as_ref().is_none_or(|(lowest, _)| height < lowest - ROUNDING) {
                best = Some((height, layout));
            }
        }
        best.map(|(_, layout)| layout)
    }

    fn with_columns(&self, columns: Vec<Column>, width: f64) -> LeastLayout {
        let tallest = |height: &dyn Fn(usize, Column) -> f64| {
            columns.iter().enumerate().map(|(track, &column)| height(track, column)).fold(0.0, f64::max)
        };
        let bays = bays(&columns, width, self.tile);
        let credit = self.needs.credit.height(self.credit_width(&bays)).unwrap_or(CAPTION_LINE);
        let heights = Heights {
            header: header::LOWEST,
            labels: tallest(&|track, column| {
                Label::height(self.as_set(&self.needs.labels[track].name, usize::MAX), column.width)
            }),
            boxes: (0..self.needs.side.height())
                .map(|stage| tallest(&|track, column| self.box_height(track, stage, column)))
                .collect(),
            start: tallest(&|track, _| self.contribution_height(track, 0)).max(LOWEST_START),
            yards: self.yard_height(1),
            strip: self.needs.strip.arrange(bays[0].end).map_or(0.0, |strip| GUTTER + strip.size.height),
            footer: ABOVE_FOOTER + credit,
        };
        LeastLayout { columns, heights, bays }
    }

    /// `area` is on paper.
    pub fn fit(&self, area: Size) -> Option<LeastLayout> {
        let least = self.least_layout(area.width / self.zoom, MAX_SLOTS)?;
        (least.heights.total() <= area.height / self.zoom + ROUNDING).then_some(least)
    }
}
