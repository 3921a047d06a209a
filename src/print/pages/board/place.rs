//! Turns widths and heights into places.

use std::ops::Range;

use super::fit::{Column, Fitter};
use super::layout::{
    BELOW_SLOTS, BoardLayout, CAPTION, CAPTION_GAP, CAPTION_LINE, EDGE, GUTTER, LANE, PlacedBox, RATE_WIDTH, cell,
    dice_along,
};
use super::least::LeastLayout;
use crate::graphics::geom::{Point, Rect, Size, columns, rect};
use crate::print::art::slots::{Arrangement, GAP};
use crate::print::art::{scrap, track};

/// The part of a column's spare width that stays outside its slots, in gaps.
const OUTER_GAPS: f64 = 0.4;

/// Moves `edge` past a gap and a length, and returns the length's span.
fn next(edge: &mut f64, gap: f64, length: f64) -> Range<f64> {
    *edge += gap + length;
    *edge - length..*edge
}

pub fn column_spans(columns: &[Column]) -> Vec<Range<f64>> {
    let mut x = RATE_WIDTH;
    columns.iter().map(|column| next(&mut x, GUTTER, column.width)).collect()
}

/// How many dice lie side by side in the narrowest of these scrapyards.
pub fn dice_across(yards: &[Range<f64>], die: f64) -> u32 {
    yards.iter().map(|yard| dice_along(yard.end - yard.start - 2.0 * scrap::WALL, die)).min().unwrap_or(0)
}

impl Fitter<'_> {
    /// The scrapyards also take the corner below the rates. Each stays under its own track,
    /// unless an even share of the width holds more dice and moves none far.
    pub fn yard_spans(&self, least: &LeastLayout) -> Vec<Range<f64>> {
        let mut under_tracks = column_spans(&least.columns);
        under_tracks[0].start = 0.0;
        let whole = rect(0.0, 0.0, under_tracks[under_tracks.len() - 1].end, 0.0);
        let even: Vec<_> = columns(whole, under_tracks.len(), GUTTER).map(|yard| yard.x0..yard.x1).collect();
        let holds_more = dice_across(&even, self.die()) > dice_across(&under_tracks, self.die());
        let stays_below =
            even.iter().zip(&under_tracks).all(|(yard, track)| yard.contains(&track.start.midpoint(track.end)));
        if holds_more && stays_below && least.bays.len() == 1 { even } else { under_tracks }
    }

    pub fn place(&self, least: LeastLayout, size: Size, slot: f64) -> BoardLayout {
        let (heights, mut y) = (&least.heights, 0.0);
        let (header, labels) = (next(&mut y, 0.0, heights.header), next(&mut y, GUTTER, heights.labels));
        let downward = heights.boxes.iter().rev().chain([&heights.start]);
        let mut rows: Vec<_> = downward.map(|&height| next(&mut y, 0.0, height)).collect();
        rows.reverse();
        let yards = next(&mut y, GUTTER, heights.yards);
        let strip = self.needs.strip.arrange(least.bays[0].end).map(|strip| (strip, Point::new(0.0, y + GUTTER)));
        let footer = next(&mut y, heights.strip, heights.footer);
        let columns = column_spans(&least.columns);
        let tracks = columns.iter().zip(&least.columns).enumerate();
        let (axes, boxes) =
            tracks.map(|(track, (span, column))| self.place_track(track, span, column.per_line, &rows, slot)).unzip();
        BoardLayout {
            size,
            zoom: self.zoom,
            die: self.die(),
            yards: self.yard_spans(&least).iter().map(|span| cell(span, &yards)).collect(),
            bays: least.bays,
            header,
            labels,
            rows,
            strip,
            footer,
            columns,
            axes,
            boxes,
        }
    }

    /// A track's axis and its boxes. The slots are as far apart as the longest line allows.
    fn place_track(
        &self,
        track: usize,
        span: &Range<f64>,
        per_line: usize,
        rows: &[Range<f64>],
        slot: f64,
    ) -> (f64, Vec<PlacedBox>) {
        let stages = self.needs.side.tracks()[track].stages();
        let arrangements: Vec<_> = stages.iter().map(|stage| Arrangement::new(&stage.recipe, per_line, slot)).collect();
        let longest = arrangements.iter().map(Arrangement::longest_line).max().unwrap_or(1);
        let room = span.start + LANE..span.end - EDGE;
        let spare = room.end - room.start - Arrangement::width_of(longest, slot, 0.0);
        let gap =
            (spare / (longest as f64 - 1.0 + OUTER_GAPS)).clamp(GAP.start, GAP.end.min(0.2 * slot).max(GAP.start));
        // The middle of the column, unless that would crowd the contributions.
        let clear_of_lane = room.start + Arrangement::width_of(longest, slot, gap) / 2.0 + gap;
        let axis = span.start.midpoint(span.end).max(clear_of_lane).min(room.start.midpoint(room.end));
        let place = |(stage, arrangement): (usize, Arrangement)| {
            self.place_box(track, stage, cell(span, &rows[stage + 1]), &arrangement.with_gap(gap), axis)
        };
        (axis, arrangements.into_iter().enumerate().map(place).collect())
    }

    fn place_box(&self, track: usize, stage: usize, row: Rect, arrangement: &Arrangement, axis: f64) -> PlacedBox {
        let (needs, caption) = (&self.needs.boxes[track][stage], self.caption(track, stage, row.width()));
        let body = Rect { y0: row.y0 + caption.height(), y1: row.y1 - BELOW_SLOTS, ..row };
        let top = row.y0 + (CAPTION - CAPTION_LINE) / 2.0 + 0.05;
        let name_lines = caption.extra_lines + usize::from(caption.beside_chips);
        let name =
            rect(row.x0 + track::TAB.width + CAPTION_GAP, top, caption.name_width, CAPTION_LINE * name_lines as f64);
        let chips_y =
            if caption.beside_chips { name.center().y } else { name.y1 + (CAPTION_LINE + caption.clearance) / 2.0 };
        let chips = Point::new(row.x1 - CAPTION_GAP, chips_y);
        let bonus = needs
            .bonus
            .as_ref()
            .map(|tag| rect(chips.x - needs.reminders(), chips.y - CAPTION / 2.0, tag.width, CAPTION));
        PlacedBox { name, chips, bonus, body, slots: arrangement.squares(Point::new(axis, body.center().y)) }
    }
}
