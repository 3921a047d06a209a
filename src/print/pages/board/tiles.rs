//! A board that is larger than its paper, laid out so that it can be cut between its parts.

use super::fit::Fitter;
use super::layout::BoardLayout;
use super::least::{Heights, LeastLayout};
use super::metrics::{GUTTER, RATE_WIDTH};
use crate::design::Paper;
use crate::game::MAX_SLOTS;
use crate::graphics::geom::Size;

/// What a board that may be any size gets beyond its needs: across, down, and down for each box.
const EASE: Size = Size::new(8.0, 18.0);
const EASE_PER_BOX: f64 = 1.0;
/// Scrapyards get up to this many times their least height, to hold one payment.
const MOST_YARD_GROWTH: f64 = 4.0;

impl Fitter<'_> {
    /// A comfortable size with up to `per_line` slots on a line.
    pub fn at_ease(&self, per_line: usize) -> Option<(LeastLayout, Size)> {
        // Any wider, and the first column would not go on one tile with the rates.
        let widest = self
            .tile
            .map_or(f64::MAX, |tile| RATE_WIDTH + (tile - RATE_WIDTH - GUTTER) * self.needs.boxes.len() as f64);
        let needed = self.width(per_line);
        let width = (needed + EASE.width).max(Paper::SHARED_AREA.width).min(widest).max(needed);
        let mut least = self.least_layout(width, per_line)?;
        least.heights.yards =
            self.yards_for(&least, self.needs.payment().1).min(MOST_YARD_GROWTH * least.heights.yards);
        let height = least.heights.total() + EASE.height + EASE_PER_BOX * least.heights.boxes.len() as f64;
        Some((least, Size::new(width, height)))
    }

    /// A comfortable size with no box wrapped.
    pub fn natural_size(&self) -> Size {
        self.at_ease(MAX_SLOTS).map_or(Size::ZERO, |(_, size)| size).max(Paper::SHARED_AREA)
    }

    /// The layout that takes the fewest tiles, with no column wider than one.
    pub fn plan_for_tiles(self, window: Size) -> Option<BoardLayout> {
        let fitter = Fitter { tile: Some(window.width), ..self };
        let cost = |(least, size): &(LeastLayout, Size)| {
            let too_wide = least.bays.len() == 1 && size.width > window.width;
            let across = least.bays.len().max((size.width / window.width).ceil() as usize);
            (too_wide, across * tiles_down(&least.heights, window.height))
        };
        let (least, size) = (1..=MAX_SLOTS).rev().filter_map(|per_line| fitter.at_ease(per_line)).min_by_key(cost)?;
        Some(fitter.share_out(least, size))
    }
}

/// About how many windows it takes to hold the rows whole.
fn tiles_down(heights: &Heights, window: f64) -> usize {
    let ease = EASE.height / 2.0;
    let parts = heights.boxes.iter().rev().map(|row| row + EASE_PER_BOX).chain([heights.below_boxes() + ease]);
    let add = |(count, used), part| if used + part > window { (count + 1, part) } else { (count, used + part) };
    parts.fold((1, heights.above_boxes() + ease), add).0
}
