//! Where each page ended up.

use crate::graphics::geom::{Affine, Rect};
use crate::print::pages::Page;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Rules,
    /// By `Side::index`.
    Board(usize),
    Workers,
    Feedback,
    /// What differs from an earlier version.
    Changes,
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
    /// From the page and its regions to the sheet.
    pub transform: Affine,
    /// The part of the page that the sheet has.
    pub piece: Rect,
}

impl PlacedPage {
    pub fn is_tiled(&self) -> bool {
        self.placements.len() > 1
    }
}
