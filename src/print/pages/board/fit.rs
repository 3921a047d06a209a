//! The least room that each part of a side needs.

use std::ops::Range;

use super::columns::Column;
use super::measured::Measured;
use super::metrics::{ABOVE_SLOTS, CAPTION, CAPTION_GAP, CAPTION_LINE, EDGE, GUTTER, LANE, RATE_WIDTH};
use super::needs::{BoxNeeds, NAME_LINES, Needs};
use crate::print::art::slots::Arrangement;
use crate::print::art::{banner, scrap, tokens};

/// How much larger than a die its slot is: at least, and at most.
pub const CLEARANCE: Range<f64> = 0.5..2.2;
/// The header's parts need this much.
const NARROWEST_BOARD: f64 = 200.0;
/// The Start row and the scrapyard's title need this much.
const NARROWEST_COLUMN: f64 = 46.0;
/// However small the dice, a row holds a contribution and a small pawn.
const LOWEST_ROW: f64 = 14.0;
/// A scrapyard's title and hints need this much.
const LOWEST_YARD: f64 = 17.0;
const BEFORE_RULER: f64 = 4.0;
/// Lengths that differ by less are equal.
pub const ROUNDING: f64 = 1e-6;

/// What a caption's name, bonus and chips cannot use of a column.
fn margins(needs: &BoxNeeds) -> f64 {
    needs.indent() + CAPTION_GAP
}

/// Fits one side at one scale.
#[derive(Clone, Copy)]
pub struct Fitter<'a> {
    pub needs: &'a Needs<'a>,
    pub zoom: f64,
    /// Whether long words widen their columns. If not, nor do typed line breaks add lines, and
    /// drawing reports what does not fit.
    pub room_for_words: bool,
    /// The width of a tile, if the board is to be cut.
    pub tile: Option<f64>,
}

/// How a box's name shares the line below its slots with the chips.
#[derive(Clone, Copy)]
pub struct Caption {
    pub extra_lines: usize,
    pub beside_chips: bool,
    pub name_width: f64,
    /// Between a name and a bonus below it, which is taller than a line.
    pub clearance: f64,
}

impl Caption {
    pub fn height(self) -> f64 {
        CAPTION + CAPTION_LINE * self.extra_lines as f64 + self.clearance
    }
}

impl<'a> Fitter<'a> {
    pub fn new(needs: &'a Needs<'a>, zoom: f64) -> Self {
        Fitter { needs, zoom, room_for_words: true, tile: None }
    }

    pub fn ignoring_words(self) -> Self {
        Fitter { room_for_words: false, ..self }
    }

    pub fn die(&self) -> f64 {
        self.needs.painter.design.die_size / self.zoom
    }

    pub fn smallest_slot(&self) -> f64 {
        self.die() + CLEARANCE.start / self.zoom
    }

    pub fn yard_height(&self, rows: u32) -> f64 {
        (f64::from(rows) * self.die() + 2.0 * scrap::WALL + 0.1).max(LOWEST_YARD)
    }

    /// A name as it is to be set, in up to `lines` lines.
    pub fn as_set<'m>(&self, name: &'m Measured, lines: usize) -> &'m Measured {
        let keeps_breaks = self.room_for_words && name.lines(f64::INFINITY).is_some_and(|typed| typed <= lines);
        if keeps_breaks { name } else { name.unbroken() }
    }

    /// What a column needs for all but its slots.
    fn width_for_text(&self, track: usize) -> f64 {
        let boxes = &self.needs.boxes[track];
        let width = boxes.iter().map(|needs| margins(needs) + needs.reminders()).fold(NARROWEST_COLUMN, f64::max);
        if !self.room_for_words {
            return width;
        }
        let names =
            boxes.iter().filter_map(|needs| Some((self.as_set(needs.name.as_ref()?, NAME_LINES), margins(needs))));
        names.fold(self.needs.labels[track].narrowest(width), |width, (name, margins)| {
            name.narrowest(NAME_LINES, width - margins) + margins
        })
    }

    /// A track's least width with one slot on a line, two, and so on up to `most_per_line`.
    pub fn choices(&self, track: usize, most_per_line: usize) -> Vec<Column> {
        let for_text = self.width_for_text(track);
        let width = |per_line| (LANE + Arrangement::least_width(per_line, self.smallest_slot()) + EDGE).max(for_text);
        (1..=most_per_line.min(self.needs.longest_box(track)))
            .map(|per_line| Column { per_line, width: width(per_line) })
            .collect()
    }

    /// What the board needs for all but its columns.
    pub fn width_for_furniture(&self) -> f64 {
        if !self.room_for_words {
            return NARROWEST_BOARD;
        }
        let (width, ruler) =
            (self.needs.header_width.max(self.needs.strip.narrowest()).max(NARROWEST_BOARD), self.ruler_width());
        self.needs.credit.narrowest(usize::MAX, width - ruler) + ruler
    }

    /// The narrowest that the board can be with up to `per_line` slots on a line.
    pub fn width(&self, per_line: usize) -> f64 {
        let columns = (0..self.needs.boxes.len()).filter_map(|track| self.choices(track, per_line).pop());
        (RATE_WIDTH + columns.map(|column| GUTTER + column.width).sum::<f64>()).max(self.width_for_furniture())
    }

    pub fn caption(&self, track: usize, stage: usize, column: f64) -> Caption {
        let needs = &self.needs.boxes[track][stage];
        let (above, beside) = (column - margins(needs), column - margins(needs) - needs.reminders() - CAPTION_GAP);
        let inline = Caption { extra_lines: 0, beside_chips: true, name_width: beside.max(0.0), clearance: 0.0 };
        let Some(name) = &needs.name else { return inline };
        let lines = |width| self.as_set(name, NAME_LINES).lines(width).filter(|&lines| lines <= NAME_LINES);
        let clearance = if needs.bonus.is_some() { CAPTION - CAPTION_LINE } else { 0.0 };
        let over_chips =
            || Some(Caption { extra_lines: lines(above)?, beside_chips: false, name_width: above, clearance });
        // If neither will do, drawing the name reports that it is too long.
        lines(beside)
            .map(|lines| Caption { extra_lines: lines.saturating_sub(1), ..inline })
            .or_else(over_chips)
            .unwrap_or(inline)
    }

    pub fn contribution_height(&self, track: usize, level: usize) -> f64 {
        self.needs.contribution(track, level).map_or(0.0, tokens::contribution_height) + 2.0 * ABOVE_SLOTS
    }

    /// The height of a row with so many lines of slots, and nothing that takes more room.
    pub fn plain_row(&self, lines: usize) -> f64 {
        (CAPTION + Arrangement::height_of(lines, self.smallest_slot()) + ABOVE_SLOTS).max(LOWEST_ROW)
    }

    /// Nothing, above the top of a short track.
    pub fn box_height(&self, track: usize, stage: usize, column: Column) -> f64 {
        let Some(needs) = self.needs.boxes[track].get(stage) else { return 0.0 };
        let slots = Arrangement::height_of(needs.slots.div_ceil(column.per_line), self.smallest_slot());
        let body = slots.max(self.contribution_height(track, stage + 1));
        (self.caption(track, stage, column.width).height() + body + ABOVE_SLOTS).max(LOWEST_ROW)
    }

    /// The lines of slots in a row.
    pub fn lines(&self, stage: usize, columns: &[Column]) -> usize {
        let lines =
            |(boxes, column): (&Vec<BoxNeeds>, &Column)| Some(boxes.get(stage)?.slots.div_ceil(column.per_line));
        self.needs.boxes.iter().zip(columns).filter_map(lines).max().unwrap_or(1)
    }

    fn ruler_width(&self) -> f64 {
        BEFORE_RULER + banner::ruler_width(self.needs.painter, self.zoom)
    }

    /// The credit is in the first bay, and the ruler in the last.
    pub fn credit_width(&self, bays: &[Range<f64>]) -> f64 {
        match bays {
            [first, _, ..] => self.needs.credit.narrowest(usize::MAX, first.end - GUTTER),
            _ => bays[0].end - self.ruler_width(),
        }
    }
}
