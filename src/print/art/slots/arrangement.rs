//! Where the slots of a box lie.

use std::ops::Range;

use crate::game::Recipe;
use crate::graphics::geom::{Point, Rect, Size, square};

/// Between the slots of a line that is as short as it can be, on average.
const LEAST_GAP: f64 = 0.9;
/// How far a linked group's frame reaches past its slots.
pub const FRAME: f64 = 0.45;
/// Between lines, with room for a linked group's connector.
const LINE_GAP: f64 = 2.9;
/// Closer than this, slots of two groups are put on two lines if there is room.
const CLEARLY_APART: f64 = 3.0;

/// What is between two neighbors on a line.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Joint {
    Linked,
    Plain,
    /// Between a linked group's frame and a lone slot.
    Edge,
    /// Between two frames.
    Border,
}

/// A length, or a claim on spare room, for each kind of `Joint`.
type ByJoint = [f64; 4];

/// Linked slots give up some of `LEAST_GAP` to the borders.
const PACKED: ByJoint = [0.3, LEAST_GAP, LEAST_GAP, LEAST_GAP];
/// What spare room goes to first, and how much of it: parting the groups, room for fingers, and parting them further.
const FIRST_CLAIMS: [(ByJoint, f64); 3] =
    [([0.0, 0.0, 1.0, 1.0], 1.7), ([1.0, 0.67, 0.0, 1.0], 1.8), ([0.0, 0.0, 1.0, 0.0], 1.8)];
/// Then every gap grows, by up to this share of a slot's side. The ends of the line have a claim too.
const SPREAD: (ByJoint, f64) = ([0.4, 1.0, 1.0, 1.0], 0.38);
const ENDS: f64 = 0.7;

#[derive(Clone, Debug)]
pub struct Arrangement {
    /// The joints of each line, which has one slot more.
    lines: Vec<Vec<Joint>>,
    slot: f64,
    gaps: ByJoint,
}

impl Arrangement {
    /// With the lines as short as they go.
    pub fn new(recipe: &Recipe, per_line: usize, slot: f64) -> Arrangement {
        let link_of =
            |slot: usize| recipe.groups().iter().position(|group| group.link.is_some() && group.slots.contains(&slot));
        let joint = |second: usize| match (link_of(second - 1), link_of(second)) {
            (None, None) => Joint::Plain,
            (one, other) if one == other => Joint::Linked,
            (Some(_), Some(_)) => Joint::Border,
            _ => Joint::Edge,
        };
        let lines = lines(recipe, per_line).into_iter().map(|line| line.skip(1).map(joint).collect()).collect();
        let packed = Arrangement { lines, slot, gaps: PACKED };
        let width = Self::least_width(packed.longest_line(), slot);
        packed.grown(width, 0.0)
    }

    /// With the slots as far apart as a hand wants, or as `width` allows.
    pub fn spread_over(self, width: f64) -> Arrangement {
        self.grown(width, ENDS)
    }

    /// With more lines, if its groups are crowded and `room` has the height to part them.
    pub fn in_room(recipe: &Recipe, per_line: usize, slot: f64, room: Size) -> Arrangement {
        let wrapped = |per_line| Arrangement::new(recipe, per_line, slot).spread_over(room.width);
        let count = |slots: &Arrangement, kind| slots.lines.iter().flatten().filter(|&&joint| joint == kind).count();
        let usual = wrapped(per_line);
        if count(&usual, Joint::Border) == 0 || usual.gap(Joint::Border) >= CLEARLY_APART {
            return usual;
        }
        let keeps_groups = |other: &Arrangement| count(other, Joint::Linked) == count(&usual, Joint::Linked);
        let other = wrapped(usual.longest_line() - 1);
        if keeps_groups(&other) && other.size().height <= room.height { other } else { usual }
    }

    fn grown(mut self, width: f64, ends: f64) -> Arrangement {
        self.gaps = PACKED;
        let first = FIRST_CLAIMS.map(|(claims, most)| (claims, most, 0.0));
        for (claims, most, ends) in first.into_iter().chain([(SPREAD.0, SPREAD.1 * self.slot, ends)]) {
            let share = |line: &Vec<Joint>| {
                let total: f64 = line.iter().map(|&joint| claims[joint as usize]).sum();
                if total > 0.0 { (width - self.width_of(line)).max(0.0) / (total + ends) } else { most }
            };
            let share = self.lines.iter().map(share).fold(most, f64::min);
            self.gaps = std::array::from_fn(|joint| self.gaps[joint] + share * claims[joint]);
        }
        self
    }

    /// Of a line with so many slots, whichever of them are linked.
    pub fn least_width(slots: usize, slot: f64) -> f64 {
        slots as f64 * (slot + LEAST_GAP) - LEAST_GAP + 2.0 * FRAME
    }

    pub fn height_of(lines: usize, slot: f64) -> f64 {
        lines as f64 * (slot + LINE_GAP) - LINE_GAP + 2.0 * FRAME
    }

    fn longest_line(&self) -> usize {
        self.lines.iter().map(Vec::len).max().unwrap_or(0) + 1
    }

    fn gap(&self, joint: Joint) -> f64 {
        self.gaps[joint as usize]
    }

    fn width_of(&self, line: &[Joint]) -> f64 {
        self.slot + 2.0 * FRAME + line.iter().map(|&joint| self.gap(joint) + self.slot).sum::<f64>()
    }

    pub fn size(&self) -> Size {
        let width = self.lines.iter().map(|line| self.width_of(line)).fold(0.0, f64::max);
        Size::new(width, Self::height_of(self.lines.len(), self.slot))
    }

    /// Every slot's square, when the box is centered on `center`.
    pub fn squares(&self, center: Point) -> Vec<Rect> {
        let mut squares = Vec::new();
        for (row, line) in self.lines.iter().enumerate() {
            let y = (row as f64 - (self.lines.len() as f64 - 1.0) / 2.0) * (self.slot + LINE_GAP);
            let mut x = (self.slot - self.width_of(line)) / 2.0 + FRAME;
            for step in [0.0].into_iter().chain(line.iter().map(|&joint| self.slot + self.gap(joint))) {
                x += step;
                squares.push(square(center + (x, y), self.slot));
            }
        }
        squares
    }
}

/// Lines as even as they can be, with linked groups kept whole if that takes no more of them.
fn lines(recipe: &Recipe, per_line: usize) -> Vec<Range<usize>> {
    let count = recipe.slots().len();
    let lines = count.div_ceil(per_line);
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
    let even = || (0..lines).map(|line| (line * count).div_ceil(lines)..((line + 1) * count).div_ceil(lines)).collect();
    (count.div_ceil(lines)..=per_line).find_map(whole_groups).unwrap_or_else(even)
}
