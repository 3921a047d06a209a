//! A rolled die, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign};

use super::Color;

/// A number from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face(u8);

impl Face {
    pub const ALL: [Face; 6] = [Face(1), Face(2), Face(3), Face(4), Face(5), Face(6)];

    pub fn new(pips: u8) -> Option<Face> {
        (1..=6).contains(&pips).then_some(Face(pips))
    }

    pub fn pips(self) -> u8 {
        self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Die {
    pub color: Color,
    pub face: Face,
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.color.letter(), self.face.0)
    }
}

/// A set of the 24 kinds of die, with a byte for each color and a bit for each face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DiceSet(u32);

impl DiceSet {
    pub const EMPTY: DiceSet = DiceSet(0);

    pub fn of(die: Die) -> DiceSet {
        DiceSet(1 << (8 * die.color as u32 + u32::from(die.face.0)))
    }

    pub fn of_color(color: Color) -> DiceSet {
        DiceSet(0b111_1110 << (8 * color as u32))
    }

    pub fn of_face(face: Face) -> DiceSet {
        DiceSet(0x0101_0101 << face.0)
    }

    /// Every face of each color that is in the set.
    pub fn with_any_face(self) -> DiceSet {
        // A color's byte carries into its top bit unless it is zero.
        let colors = (self.0 + 0x7e7e_7e7e) & 0x8080_8080;
        DiceSet(colors - (colors >> 6))
    }

    pub fn without(self, other: DiceSet) -> DiceSet {
        DiceSet(self.0 & !other.0)
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Counts from 0, by color and then by face.
    pub fn nth(self, index: u32) -> Option<Die> {
        DiceSet((0..index).fold(self.0, |bits, _| bits & bits.wrapping_sub(1))).first()
    }

    pub fn contains(self, die: Die) -> bool {
        !(self & DiceSet::of(die)).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The lowest face of the first color in the set.
    pub fn first(self) -> Option<Die> {
        let bit = self.0.trailing_zeros();
        let color = *Color::ALL.get(bit as usize / 8)?;
        Some(Die { color, face: Face(bit as u8 % 8) })
    }
}

impl BitAnd for DiceSet {
    type Output = DiceSet;

    fn bitand(self, other: DiceSet) -> DiceSet {
        DiceSet(self.0 & other.0)
    }
}

impl BitOr for DiceSet {
    type Output = DiceSet;

    fn bitor(self, other: DiceSet) -> DiceSet {
        DiceSet(self.0 | other.0)
    }
}

impl BitOrAssign for DiceSet {
    fn bitor_assign(&mut self, other: DiceSet) {
        self.0 |= other.0;
    }
}
