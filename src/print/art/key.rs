//! What makes one piece of shared art differ from another.

use crate::design::Emblem;
use crate::game::{ByColor, Color, Die, Link, Slot};
use crate::graphics::scene::Paint;

/// A length as a key. Lengths that differ only by rounding are one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Microns(i64);

impl From<f64> for Microns {
    fn from(millimeters: f64) -> Microns {
        Microns((millimeters * 1000.0).round() as i64)
    }
}

/// Everything that a drawing depends on, besides the painter's own design and ink.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ArtKey {
    Logo,
    Emblem {
        emblem: Emblem,
        line: Paint,
        ground: Paint,
        pen: Microns,
    },
    Ruler {
        length: Microns,
    },
    Steps,
    Medal,
    StartSpot(Color),
    BoxNumber {
        color: Color,
        number: usize,
        is_top: bool,
    },
    Pennant(usize),
    Cube {
        color: Color,
        marked: bool,
    },
    Contribution {
        track: Color,
        dice: ByColor<u32>,
        height: Microns,
    },
    Bonus(ByColor<u32>),
    Cubes(ByColor<u32>),
    Slot {
        slot: Slot,
        size: Microns,
    },
    Stud(Link),
    Chip {
        slot: Slot,
        names_color: bool,
    },
    Scrapyard {
        color: Color,
        width: Microns,
        height: Microns,
    },
    Die(Die),
    /// With what it stands on, if that matters.
    Worker(Option<Paint>),
    Strip(Color),
    Counter(Color),
}
