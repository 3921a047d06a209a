//! The parts of a page that mean something in the game, for clicks, figures and snap points.

use crate::game::Spot;
use crate::graphics::geom::{Affine, Rect};

/// Tracks, boxes and levels count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Title,
    SideName,
    Goal,
    /// The invention's name and picture, at the top of a track.
    Label {
        track: usize,
    },
    Box {
        track: usize,
        stage: usize,
    },
    BoxName {
        track: usize,
        stage: usize,
    },
    Slot(Spot),
    /// Where the worker stands at this level.
    Worker {
        track: usize,
        level: usize,
    },
    Contribution {
        track: usize,
        level: usize,
    },
    /// The room for dice, without its frame.
    Scrapyard {
        track: usize,
    },
    /// The rate for a run of levels, by the lowest of them.
    ScrapRate {
        level: usize,
    },
    Bonus {
        track: usize,
        stage: usize,
    },
    /// A space of a solo side's round track, from 1.
    Round(u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    /// By `Side::index`.
    pub side: usize,
    pub part: Part,
    /// In millimeters as printed, from the corner of the page or sheet that has the region.
    pub rect: Rect,
}

impl Region {
    pub fn moved(self, transform: Affine) -> Region {
        Region { rect: transform.transform_rect_bbox(self.rect), ..self }
    }
}
