//! Where the slots of a box lie.

use std::ops::Range;

use crate::game::Recipe;
use crate::graphics::geom::{Point, Rect, Size, square};

/// Between the slots of a line: at least, and at most.
pub const GAP: Range<f64> = 0.9..3.0;
/// How far a linked group's frame reaches past its slots.
pub const FRAME: f64 = 0.45;
/// Between lines, with room for a linked group's connector.
const LINE_GAP: f64 = 2.9;

#[derive(Clone, Debug)]
pub struct Arrangement {
    lines: Vec<Range<usize>>,
    slot: f64,
    gap: f64,
}

impl Arrangement {
    /// With the slots as close as they go.
    pub fn new(recipe: &Recipe, per_line: usize, slot: f64) -> Arrangement {
        let count = recipe.slots().len();
        let lines = count.div_ceil(per_line);
        // Lines as even as they can be, with linked groups kept whole if that takes no more of them.
        let whole_groups = |longest: usize| {
            let mut packed: Vec<Range<usize>> = Vec::new();
            for group in recipe.groups() {
                match packed.last_mut() {
                    Some(line) if group.slots.end - line.start <= longest => line.end = group.slots.end,
                    _ => packed.push(group.slots.clone()),
                }
            }
            (packed.len() == lines && packed.iter().all(|line| line.len() <= longest)).then_some(packed)
        };
        let even =
            || (0..lines).map(|line| (line * count).div_ceil(lines)..((line + 1) * count).div_ceil(lines)).collect();
        let lines = (count.div_ceil(lines)..=per_line).find_map(whole_groups).unwrap_or_else(even);
        Arrangement { lines, slot, gap: GAP.start }
    }

    pub fn with_gap(self, gap: f64) -> Arrangement {
        Arrangement { gap, ..self }
    }

    pub fn width_of(slots: usize, slot: f64, gap: f64) -> f64 {
        slots as f64 * (slot + gap) - gap + 2.0 * FRAME
    }

    pub fn height_of(lines: usize, slot: f64) -> f64 {
        lines as f64 * (slot + LINE_GAP) - LINE_GAP + 2.0 * FRAME
    }

    pub fn longest_line(&self) -> usize {
        self.lines.iter().map(Range::len).max().unwrap_or(1)
    }

    pub fn size(&self) -> Size {
        Size::new(
            Self::width_of(self.longest_line(), self.slot, self.gap),
            Self::height_of(self.lines.len(), self.slot),
        )
    }

    /// Every slot's square, when the box is centered on `center`.
    pub fn squares(&self, center: Point) -> Vec<Rect> {
        let from_middle = |index: usize, count: usize| index as f64 - (count as f64 - 1.0) / 2.0;
        let mut squares = Vec::new();
        for (row, line) in self.lines.iter().enumerate() {
            let y = from_middle(row, self.lines.len()) * (self.slot + LINE_GAP);
            let x = |column| from_middle(column, line.len()) * (self.slot + self.gap);
            squares.extend((0..line.len()).map(|column| square(center + (x(column), y), self.slot)));
        }
        squares
    }
}
