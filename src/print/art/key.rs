//! What makes one piece of shared art differ from another.

use crate::design::Emblem;
use crate::game::{Color, Die, Face, Slot};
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
    /// A design's own picture in gray, by its file's name.
    GrayPicture(String),
    Ruler {
        length: Microns,
    },
    ToWin {
        tracks: usize,
    },
    Steps,
    Start {
        color: Color,
        dice: u32,
        width: Microns,
    },
    Rails {
        color: Color,
        length: Microns,
    },
    Spot {
        color: Color,
        radius: Microns,
    },
    Goal {
        radius: Microns,
    },
    Contribution {
        color: Color,
        dice: u32,
    },
    Slot {
        color: Color,
        face: Option<Face>,
        size: Microns,
    },
    GroupFrame {
        width: Microns,
        slot: Microns,
    },
    Rivet {
        radius: Microns,
    },
    Chip {
        slot: Slot,
        linked: bool,
        width: Microns,
    },
    Scrapyard {
        color: Color,
        width: Microns,
        height: Microns,
    },
    Die(Die),
    Worker,
    CutOut(Color),
}
