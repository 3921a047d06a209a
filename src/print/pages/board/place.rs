//! Turns widths and heights into places.

use std::ops::Range;

use super::columns::{column_spans, next};
use super::fit::Fitter;
use super::layout::{BoardLayout, PlacedBox, cell, dice_along};
use super::least::LeastLayout;
use super::metrics::{ABOVE_SLOTS, CAPTION, CAPTION_GAP, CAPTION_LINE, EDGE, GUTTER, LANE};
use crate::graphics::geom::{Point, Rect, Size, columns, rect};
use crate::print::art::slots::Arrangement;
use crate::print::art::{scrap, track};

/// Slots keep this far from the contributions, if they can.
const CLEAR_OF_LANE: f64 = 3.0;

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

    /// A track's axis and its boxes. Each box's slots are as far apart as its own row allows.
    fn place_track(
        &self,
        track: usize,
        span: &Range<f64>,
        per_line: usize,
        rows: &[Range<f64>],
        slot: f64,
    ) -> (f64, Vec<PlacedBox>) {
        let stages = self.needs.side.tracks()[track].stages();
        let room = span.start + LANE..span.end - EDGE;
        let arranged = |width: f64| {
            stages.iter().zip(&rows[1..]).enumerate().map(move |(index, (stage, row))| {
                let caption = self.caption(track, index, span.end - span.start).height();
                let room = Size::new(width, row.end - row.start - caption - ABOVE_SLOTS);
                Arrangement::in_room(&stage.recipe, per_line, slot, room)
            })
        };
        let widest = arranged(room.end - room.start).map(|slots| slots.size().width).fold(0.0, f64::max);
        // The middle of the column, unless that would crowd the contributions.
        let clear_of_lane = room.start + widest / 2.0 + CLEAR_OF_LANE;
        let axis = span.start.midpoint(span.end).max(clear_of_lane).min(room.start.midpoint(room.end));
        let place = |(stage, slots)| self.place_box(track, stage, cell(span, &rows[stage + 1]), &slots, axis);
        (axis, arranged(2.0 * (axis - room.start)).enumerate().map(place).collect())
    }

    fn place_box(&self, track: usize, stage: usize, row: Rect, arrangement: &Arrangement, axis: f64) -> PlacedBox {
        let (needs, fit) = (&self.needs.boxes[track][stage], self.caption(track, stage, row.width()));
        let caption = Rect { y0: row.y1 - fit.height(), ..row };
        let body = Rect { y0: row.y0 + ABOVE_SLOTS, y1: caption.y0, ..row };
        let top = caption.y0 + (CAPTION - CAPTION_LINE) / 2.0 - 0.05;
        let name_lines = fit.extra_lines + usize::from(fit.beside_chips);
        let name = rect(row.x0 + needs.indent(), top, fit.name_width, CAPTION_LINE * name_lines as f64);
        let (chips_y, spare) = match fit.beside_chips {
            true => (name.center().y, fit.name_width - needs.name.as_ref().map_or(0.0, |name| name.paragraph.width())),
            false => (name.y1 + (CAPTION_LINE + fit.clearance) / 2.0, fit.name_width - needs.reminders()),
        };
        let (end, width) = (row.x1 - CAPTION_GAP, needs.chips.eased_width(spare));
        let chips = rect(end - width, chips_y - CAPTION / 2.0, width, CAPTION);
        let name = if fit.beside_chips { Rect { x1: name.x1 - (width - needs.chips.width()), ..name } } else { name };
        let bonus =
            needs.bonus.as_ref().map(|tag| rect(chips.x0 - CAPTION_GAP - tag.width, chips.y0, tag.width, CAPTION));
        let flags = Point::new(row.x0 + track::TAB.width + CAPTION_GAP / 2.0, row.y1 - CAPTION / 2.0 - 0.05);
        let slots = arrangement.squares(Point::new(axis, body.center().y));
        PlacedBox { caption, flags, name, chips, bonus, body, slots }
    }
}
