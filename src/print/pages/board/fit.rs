//! The least room that a side needs.

use std::ops::Range;

use super::layout::{EDGE, GUTTER, LANE, RATE_WIDTH};
use crate::design::problem::Place;
use crate::design::{Paper, Text};
use crate::game::{MAX_SLOTS, Side};
use crate::graphics::font::Weight;
use crate::graphics::geom::Size;
use crate::print::art::slots::Arrangement;
use crate::print::art::{Painter, banner, needs, scrap};
use crate::print::typeset::{Paragraph, SMALLEST, Style};

/// How much larger than a die its slot is: at least, and at most.
pub const CLEARANCE: Range<f64> = 0.5..2.2;
/// The header's parts need this much.
const NARROWEST_BOARD: f64 = 200.0;
/// The Start row and the scrapyard's title need this much.
const NARROWEST_COLUMN: f64 = 46.0;
/// A spot and its contribution need this much.
const LOWEST_ROW: f64 = 14.0;
pub const CAPTION: f64 = 4.0;
pub const CAPTION_LINE: f64 = 2.9;
pub const BELOW_SLOTS: f64 = 0.7;
pub const HEADER: f64 = 11.0;
pub const LABEL: f64 = 10.0;
pub const START: f64 = 8.0;

/// A side, measured once.
pub struct Needs<'a> {
    pub painter: &'a Painter<'a>,
    pub side: &'a Side,
    pub credit: Text,
    /// By track, then box.
    pub names: Vec<Vec<Option<(Text, Paragraph)>>>,
}

/// A side laid out as tightly as it goes, at some width.
pub struct LeastLayout {
    /// The slots on a line and the width, by track.
    pub columns: Vec<(usize, f64)>,
    /// By box, bottom to top.
    pub rows: Vec<f64>,
    /// The height of all but the boxes.
    pub furniture: f64,
    pub footer: f64,
}

impl LeastLayout {
    pub fn height(&self) -> f64 {
        self.furniture + self.rows.iter().sum::<f64>()
    }
}

/// How a box's name shares the line above its slots with the chips.
#[derive(Clone, Copy)]
pub struct Caption {
    pub extra_lines: usize,
    pub beside_chips: bool,
}

impl<'a> Needs<'a> {
    pub fn new(painter: &'a Painter<'a>, side: &'a Side, flip_note: bool) -> Self {
        let mut credit = painter.credit();
        if flip_note {
            credit.append(painter.word("page.flip"));
        }
        let names = side.tracks().iter().enumerate().map(|(track, spec)| {
            let style = Style::new(Weight::Black, 8.0, painter.theme.hue(spec.color()).shade);
            let name = |(stage, name): (usize, Option<&String>)| {
                let text = Text::plain(name?, Place::BoxName(side.index(), track, stage));
                let paragraph = painter.paragraph(&text, style);
                Some((text, paragraph))
            };
            spec.stages().iter().map(|stage| stage.name.as_ref()).enumerate().map(name).collect()
        });
        Needs { painter, side, credit, names: names.collect() }
    }

    pub fn smallest_slot(&self, zoom: f64) -> f64 {
        (self.painter.design.die_size + CLEARANCE.start) / zoom
    }

    pub fn longest_box(&self, track: usize) -> usize {
        self.side.tracks()[track].stages().iter().map(|stage| stage.recipe.slots().len()).max().unwrap_or(1)
    }

    fn column_width(&self, track: usize, per_line: usize, slot: f64) -> f64 {
        let spec = &self.side.tracks()[track];
        let chips =
            spec.stages().iter().map(|stage| needs::width(&stage.recipe, spec.color()) + 1.6).fold(0.0, f64::max);
        (LANE + Arrangement::width_of(per_line.min(self.longest_box(track)), slot).max(chips) + EDGE)
            .max(NARROWEST_COLUMN)
    }

    /// The narrowest that the board can be with up to `per_line` slots on a line.
    pub fn width(&self, per_line: usize, slot: f64) -> f64 {
        let columns = (0..self.names.len()).map(|track| GUTTER + self.column_width(track, per_line, slot));
        (RATE_WIDTH + columns.sum::<f64>()).max(NARROWEST_BOARD)
    }

    /// The width for a box's name and chips.
    fn caption_width(column: f64) -> f64 {
        column - LANE - EDGE - 1.6
    }

    pub fn caption(&self, track: usize, stage: usize, column: f64) -> Caption {
        let inline = Caption { extra_lines: 0, beside_chips: true };
        let Some((_, name)) = &self.names[track][stage] else { return inline };
        let lines = |width: f64| name.height(SMALLEST, width).map(|height| (height / CAPTION_LINE).round() as usize);
        match (lines(self.name_width(track, stage, column)), lines(Self::caption_width(column))) {
            (Some(beside @ ..=2), _) => Caption { extra_lines: beside.saturating_sub(1), beside_chips: true },
            (_, Some(above @ ..=2)) => Caption { extra_lines: above, beside_chips: false },
            // Drawing it will report that it is too long.
            _ => inline,
        }
    }

    pub fn name_width(&self, track: usize, stage: usize, column: f64) -> f64 {
        let spec = &self.side.tracks()[track];
        Self::caption_width(column) - needs::width(&spec.stages()[stage].recipe, spec.color()) - 1.5
    }

    pub fn box_height(&self, track: usize, stage: usize, (per_line, column): (usize, f64), slot: f64) -> f64 {
        let lines = self.side.tracks()[track].stages()[stage].recipe.slots().len().div_ceil(per_line);
        let caption = CAPTION + CAPTION_LINE * self.caption(track, stage, column).extra_lines as f64;
        (caption + Arrangement::height_of(lines, slot) + BELOW_SLOTS).max(LOWEST_ROW)
    }

    /// `None` if the width is too small even for one slot to a line.
    pub fn least_layout(&self, width: f64, zoom: f64, most_per_line: usize) -> Option<LeastLayout> {
        let slot = self.smallest_slot(zoom);
        let common = (1..=most_per_line).rev().find(|&per_line| self.width(per_line, slot) <= width + 1e-6)?;
        let mut per_line = vec![common; self.names.len()];
        let mut best = self.with_lines(&per_line, width, zoom)?;
        // One long box may take room from the other columns, if that saves a line.
        for track in 0..per_line.len() {
            let mut trial = per_line.clone();
            for longer in common + 1..=self.longest_box(track).min(most_per_line) {
                trial[track] = longer;
                if let Some(better) =
                    self.with_lines(&trial, width, zoom).filter(|tight| tight.height() < best.height() - 1e-6)
                {
                    (best, per_line[track]) = (better, longer);
                }
            }
        }
        Some(best)
    }

    fn with_lines(&self, per_line: &[usize], width: f64, zoom: f64) -> Option<LeastLayout> {
        let slot = self.smallest_slot(zoom);
        let least: Vec<f64> =
            per_line.iter().enumerate().map(|(track, &count)| self.column_width(track, count, slot)).collect();
        let widths = level_up(&least, width - RATE_WIDTH - GUTTER * least.len() as f64)?;
        let columns: Vec<(usize, f64)> = per_line.iter().copied().zip(widths).collect();
        let row = |stage| {
            columns
                .iter()
                .enumerate()
                .map(|(track, &column)| self.box_height(track, stage, column, slot))
                .fold(0.0, f64::max)
        };
        let credit = self.painter.paragraph(&self.credit, banner::small_print(self.painter));
        let footer = credit
            .height(SMALLEST, self.credit_width(width, zoom))
            .unwrap_or(0.0)
            .clamp(CAPTION_LINE, 3.0 * CAPTION_LINE)
            + 0.8;
        let furniture = HEADER + LABEL + START + (slot + scrap::TITLE_HEIGHT).max(21.0) + footer + 3.0 * GUTTER;
        Some(LeastLayout { rows: (0..self.side.height()).map(row).collect(), columns, furniture, footer })
    }

    pub fn credit_width(&self, width: f64, zoom: f64) -> f64 {
        width - banner::ruler_width(self.painter, zoom) - 4.0
    }

    pub fn fits(&self, area: Size, zoom: f64) -> bool {
        self.least_layout(area.width / zoom, zoom, MAX_SLOTS)
            .is_some_and(|tight| tight.height() <= area.height / zoom + 1e-6)
    }

    /// A comfortable size with no box wrapped.
    pub fn natural_size(&self) -> Size {
        let width = (self.width(MAX_SLOTS, self.smallest_slot(1.0)) + 6.0).max(Paper::SHARED_AREA.width);
        let height = self.least_layout(width, 1.0, MAX_SLOTS).map_or(0.0, |tight| tight.height() + 24.0);
        Size::new(width, height.max(Paper::SHARED_AREA.height))
    }
}

/// Widths that add up to `total` and are as equal as their minimums allow.
fn level_up(least: &[f64], total: f64) -> Option<Vec<f64>> {
    let mut widest_first = least.to_vec();
    widest_first.sort_by(|a, b| b.total_cmp(a));
    let mut left = total;
    for (index, &widest) in widest_first.iter().enumerate() {
        let share = left / (least.len() - index) as f64;
        if share >= widest - 1e-6 {
            return Some(least.iter().map(|width| width.max(share)).collect());
        }
        left -= widest;
    }
    None
}
