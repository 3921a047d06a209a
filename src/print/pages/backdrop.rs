//! How far a picture reaches that lies behind a whole page.

use crate::design::{Paper, PrintOptions};
use crate::graphics::geom::{Rect, Size};

/// Still within what printers reach.
const BORDER: f64 = 1.3;

#[derive(Clone, Copy)]
pub enum Backdrop {
    /// A little past the page.
    Border,
    /// Off every edge of this paper.
    Bleed(Paper),
}

impl Backdrop {
    pub fn of(options: &PrintOptions) -> Backdrop {
        if options.press { Backdrop::Bleed(options.paper) } else { Backdrop::Border }
    }

    /// From the corner of a landscape page, which is in the middle of its sheet.
    pub fn behind(self, page: Size) -> Rect {
        match self {
            Backdrop::Border => page.to_rect().inset(BORDER),
            Backdrop::Bleed(paper) => {
                Rect::from_center_size(page.to_rect().center(), paper.landscape()).inset(Paper::BLEED)
            }
        }
    }

    /// Of its corners.
    pub fn radius(self) -> f64 {
        match self {
            Backdrop::Border => 2.0 + BORDER,
            Backdrop::Bleed(_) => 0.0,
        }
    }
}
