//! Turns what a side needs into a plan, by sharing out the room that is left.

use super::fit::{BELOW_SLOTS, CAPTION, CAPTION_LINE, CLEARANCE, HEADER, LABEL, LeastLayout, Needs, START};
use super::layout::{BoardLayout, EDGE, GUTTER, LANE, PlacedBox, RATE_WIDTH};
use crate::design::Paper;
use crate::game::MAX_SLOTS;
use crate::graphics::geom::{Point, Rect, Size};
use crate::print::art::slots::Arrangement;

impl Needs<'_> {
    pub fn plan(&self, area: Size, zoom: f64) -> Option<BoardLayout> {
        self.share_out(self.least_layout(area.width / zoom, zoom, MAX_SLOTS)?, area / zoom, zoom)
    }

    /// The plan that takes the fewest tiles, with no column wider than one.
    pub fn plan_for_tiles(&self, window: Size) -> Option<BoardLayout> {
        let slot = self.smallest_slot(1.0);
        let option = |per_line: usize| {
            let width = (self.width(per_line, slot) + 3.0).max(Paper::SHARED_AREA.width);
            let tight = self.least_layout(width, 1.0, per_line)?;
            let across = tiles(tight.columns.iter().map(|column| column.1 + GUTTER), RATE_WIDTH, window.width);
            let parts = tight.rows.iter().rev().map(|row| row + 1.0).chain([tight.furniture - HEADER - LABEL + 10.0]);
            let down = tiles(parts, HEADER + LABEL + 10.0, window.height);
            let too_wide = tight.columns.iter().any(|column| column.1 + GUTTER > window.width);
            let size = Size::new(width, tight.height() + 20.0 + tight.rows.len() as f64);
            Some(((too_wide, across * down), tight, size))
        };
        let (_, tight, size) = (1..=MAX_SLOTS).rev().filter_map(option).min_by_key(|option| option.0)?;
        self.share_out(tight, size, 1.0)
    }

    fn share_out(&self, tight: LeastLayout, size: Size, zoom: f64) -> Option<BoardLayout> {
        let spare = Some(size.height - tight.height()).filter(|&spare| spare > -1e-6)?.max(0.0);
        let smallest = self.smallest_slot(zoom);
        let yard = tight.furniture - HEADER - LABEL - START - tight.footer - 3.0 * GUTTER;
        let mut heights: Vec<f64> =
            [HEADER, LABEL, START, yard].into_iter().chain(tight.rows.iter().copied()).collect();
        let is_wide = tight.columns.iter().all(|column| column.1 > 75.0);
        // First everything grows to a comfortable size, then the slots, then what is left is spread.
        let comfort = [2.0, if is_wide { 10.5 } else { 3.0 }, 1.2, (2.0 * smallest + 2.0 - yard).clamp(0.0, 16.0)];
        let spare = grow(&mut heights, spare, |part| comfort.get(part).map_or((1.4, 1.4), |&more| (more, more)));

        let lines = |stage: usize| {
            let columns = self.side.tracks().iter().zip(&tight.columns);
            columns
                .map(|(track, column)| track.stages()[stage].recipe.slots().len().div_ceil(column.0))
                .max()
                .unwrap_or(1) as f64
        };
        let room = |(track, &(per_line, column)): (usize, &(usize, f64))| {
            let slots = per_line.min(self.longest_box(track));
            (column - LANE - EDGE - 2.4 - Arrangement::width_of(slots, smallest)) / slots as f64
        };
        let all_lines: f64 = (0..tight.rows.len()).map(lines).sum();
        let limits = [(CLEARANCE.end - CLEARANCE.start) / zoom, 0.06 * smallest, 0.4 * spare / all_lines];
        let larger =
            (tight.columns.iter().enumerate().map(room).chain(limits).fold(f64::MAX, f64::min).max(0.0) * 10.0).floor()
                / 10.0;
        heights[4..].iter_mut().enumerate().for_each(|(stage, row)| *row += larger * lines(stage));

        let shares = [(0.2, 2.0), (3.0, 30.0), (0.3, 3.0), (2.5, 30.0)];
        let spare =
            grow(&mut heights, spare - larger * all_lines, |part| shares.get(part).copied().unwrap_or((1.0, 12.0)));
        grow(&mut heights, spare, |part| if part < 3 { (0.0, 0.0) } else { (1.0, f64::MAX) });
        Some(self.place(&tight, &heights, size, zoom, smallest + larger))
    }

    /// `heights` are the header, the labels, Start, the scrapyards, then the boxes.
    fn place(&self, tight: &LeastLayout, heights: &[f64], size: Size, zoom: f64, slot: f64) -> BoardLayout {
        let next = |edge: &mut f64, gap: f64, length: f64| {
            *edge += gap + length;
            *edge - length..*edge
        };
        let (mut x, mut y) = (RATE_WIDTH, 0.0);
        let columns: Vec<_> = tight.columns.iter().map(|column| next(&mut x, GUTTER, column.1)).collect();
        let (header, labels) = (next(&mut y, 0.0, heights[0]), next(&mut y, GUTTER, heights[1]));
        let mut rows: Vec<_> =
            heights[4..].iter().rev().chain([&heights[2]]).map(|&height| next(&mut y, 0.0, height)).collect();
        rows.reverse();
        let (yards, footer) = (next(&mut y, GUTTER, heights[3]), next(&mut y, GUTTER, tight.footer));
        let mut plan = BoardLayout {
            size,
            zoom,
            die_size: self.painter.design.die_size,
            header,
            labels,
            rows,
            yards,
            footer,
            columns,
            boxes: Vec::new(),
        };
        let track = |track: usize| {
            (0..tight.rows.len())
                .map(|stage| self.place_box(track, stage, &plan, tight.columns[track].0, slot))
                .collect()
        };
        plan.boxes = (0..tight.columns.len()).map(track).collect();
        plan
    }

    fn place_box(&self, track: usize, stage: usize, plan: &BoardLayout, per_line: usize, slot: f64) -> PlacedBox {
        let cell = plan.level(track, stage + 1);
        let caption = self.caption(track, stage, cell.width());
        let arrangement = Arrangement::new(&self.side.tracks()[track].stages()[stage].recipe, per_line, slot);
        let extra = CAPTION_LINE * caption.extra_lines as f64;
        let spare = cell.height() - CAPTION - extra - arrangement.size().height - BELOW_SLOTS;
        let top = cell.y0 + 0.65 + (0.25 * spare).min(0.7);
        let (left, right) = (cell.x0 + LANE + 0.8, cell.x1 - EDGE - 0.8);
        let name = if caption.beside_chips {
            Rect::new(left, top, left + self.name_width(track, stage, cell.width()), top + CAPTION_LINE + extra)
        } else {
            Rect::new(left, top, right, top + extra)
        };
        let chips_y = if caption.beside_chips { name.center().y } else { name.y1 + CAPTION_LINE / 2.0 };
        let center = Point::new((left + right) / 2.0, (cell.y0 + CAPTION + extra + cell.y1 - BELOW_SLOTS) / 2.0);
        PlacedBox { name, needs: Point::new(right, chips_y), slots: arrangement.squares(center) }
    }
}

/// Shares `spare` among parts, each with a weight and a limit, and returns what is left.
fn grow(heights: &mut [f64], spare: f64, share: impl Fn(usize) -> (f64, f64)) -> f64 {
    let weights: f64 = (0..heights.len()).map(|part| share(part).0).sum();
    let mut left = spare;
    for (part, height) in heights.iter_mut().enumerate() {
        let more = (spare * share(part).0 / weights).min(share(part).1);
        (*height, left) = (*height + more, left - more);
    }
    left.max(0.0)
}

/// How many windows it takes to hold these lengths whole, after `first`.
fn tiles(lengths: impl Iterator<Item = f64>, first: f64, window: f64) -> usize {
    lengths
        .fold(
            (1, first),
            |(count, used), length| if used + length > window { (count + 1, length) } else { (count, used + length) },
        )
        .0
}
