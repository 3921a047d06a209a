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

/// A bit for each face, by its pips.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FaceSet(u8);

impl FaceSet {
    pub const EMPTY: FaceSet = FaceSet(0);
    pub const ALL: FaceSet = FaceSet(0b111_1110);
    pub const ODD: FaceSet = FaceSet(0b010_1010);
    pub const EVEN: FaceSet = FaceSet(0b101_0100);

    pub fn of(face: Face) -> FaceSet {
        FaceSet(1 << face.0)
    }

    /// The faces from `lowest` to `highest`, either of which may be off the die.
    pub fn between(lowest: i32, highest: i32) -> FaceSet {
        FaceSet(Self::ALL.0 & (u8::MAX << lowest.clamp(0, 7)) & (u8::MAX >> (7 - highest.clamp(0, 7))))
    }

    pub fn others(self) -> FaceSet {
        FaceSet(Self::ALL.0 & !self.0)
    }

    pub fn contains(self, face: Face) -> bool {
        self.0 & (1 << face.0) != 0
    }

    pub fn len(self) -> u32 {
        FACES[usize::from(self.0 >> 1) % 64][7].into()
    }

    /// Lowest first.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Face> + Clone {
        Face::ALL.into_iter().filter(move |&face| self.contains(face))
    }

    /// The lowest and the highest, if it has every face between them.
    pub fn as_range(self) -> Option<(Face, Face)> {
        let (lowest, highest) = (self.iter().next()?, self.iter().next_back()?);
        (self == FaceSet::between(lowest.0.into(), highest.0.into())).then_some((lowest, highest))
    }
}

impl FromIterator<Face> for FaceSet {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> FaceSet {
        FaceSet(faces.into_iter().fold(0, |bits, face| bits | 1 << face.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Die {
    pub color: Color,
    pub face: Face,
}

impl Die {
    /// Its bit in a `DiceSet`.
    pub fn index(self) -> usize {
        (8 * self.color as usize + usize::from(self.face.0)) % DiceSet::BITS
    }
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
    pub const ALL: DiceSet = DiceSet(0x7e7e_7e7e);
    pub const BITS: usize = 32;

    pub fn of(die: Die) -> DiceSet {
        DiceSet(1 << die.index())
    }

    pub fn of_color(color: Color) -> DiceSet {
        DiceSet(0b111_1110 << (8 * color as u32))
    }

    pub fn of_faces(faces: FaceSet) -> DiceSet {
        DiceSet(0x0101_0101 * u32::from(faces.0))
    }

    pub fn of_face(face: Face) -> DiceSet {
        DiceSet::of_faces(FaceSet::of(face))
    }

    pub fn bits(self) -> u32 {
        self.0
    }

    /// Those of its dice whose bits are among these.
    pub fn among(self, bits: u32) -> DiceSet {
        DiceSet(self.0 & bits)
    }

    /// The faces that it has in any color.
    pub fn faces(self) -> FaceSet {
        let halves = self.0 | self.0 >> 16;
        FaceSet((halves | halves >> 8) as u8)
    }

    /// By color and then by face.
    pub fn iter(mut self) -> impl Iterator<Item = Die> + Clone {
        std::iter::from_fn(move || {
            let die = self.first();
            self.0 &= self.0.wrapping_sub(1);
            die
        })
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

    /// The die that `index` picks, given how many there are. They count from 0, by color and then by face.
    #[inline(always)]
    pub fn pick(self, index: impl FnOnce(u32) -> u32) -> Option<Die> {
        let shift = self.0.trailing_zeros() & 24;
        // Most sets are of one color, and a table then saves counting bits.
        if let Some(faces) = FACES.get((self.0 >> shift >> 1) as usize) {
            let color = Color::ALL[shift as usize / 8];
            return Some(Die { color, face: Face(faces[index(faces[7].into()) as usize % 8]) })
                .filter(|_| !self.is_empty());
        }
        DiceSet((0..index(self.len())).fold(self.0, |bits, _| bits & bits.wrapping_sub(1))).first()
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

/// For each set of faces, its faces in order, and last their number.
static FACES: [[u8; 8]; 64] = {
    let (mut table, mut bit) = ([[0; 8]; 64], 0);
    while bit < 64 * 6 {
        let (set, face) = (bit / 6, bit % 6);
        if set & (1 << face) != 0 {
            table[set][table[set][7] as usize] = face as u8 + 1;
            table[set][7] += 1;
        }
        bit += 1;
    }
    table
};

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
