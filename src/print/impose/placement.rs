//! Where each page ended up.

use crate::graphics::geom::{Affine, Rect};
use crate::print::pages::{Page, Region};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Rules,
    /// By `Side::index`.
    Board(usize),
    Workers,
    Back,
    Calibration,
    /// The sell sheet, or the page of simulated balance.
    Pitch,
}

impl Role {
    pub fn is_board(self) -> bool {
        matches!(self, Role::Board(_))
    }
}

#[derive(Clone)]
pub struct PlacedPage {
    pub role: Role,
    pub page: Page,
    /// One for each tile, or one for the whole page. Further copies are not listed.
    pub placements: Vec<Placement>,
}

#[derive(Clone, Copy, Debug)]
pub struct Placement {
    /// Among the document's sheets, from 0.
    pub sheet: usize,
    /// From the page to the sheet.
    pub transform: Affine,
    /// The part of the page that the sheet has.
    pub piece: Rect,
}

impl PlacedPage {
    pub fn is_tiled(&self) -> bool {
        self.placements.len() > 1
    }

    /// What one sheet shows of the page's regions, in that sheet's millimeters.
    pub fn regions_on(&self, placement: &Placement) -> impl Iterator<Item = Region> {
        let visible = |region: &Region| Region { rect: region.rect.intersect(placement.piece), ..*region };
        let regions = self.page.regions.iter().map(visible).filter(|region| !region.rect.is_zero_area());
        regions.map(|region| region.moved(placement.transform))
    }
}
