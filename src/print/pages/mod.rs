//! Each page of the product, at the size that it is printed.

mod backdrop;
pub mod board;
mod excerpt;
pub mod extras;
pub mod feedback;
mod filled;
pub mod pitch;
mod region;
pub mod rules;
pub mod wire;
pub mod workers;

use std::sync::Arc;

pub use backdrop::Backdrop;
pub use region::{Part, Region};

use crate::design::{Paper, Text};
use crate::graphics::geom::{Affine, Rect, Size};
use crate::graphics::scene::{Art, Canvas, Sheet};
use filled::{FilledTemplate, blank};

/// Art that fills the rectangle from the origin to `size`, without the paper's margins.
#[derive(Clone)]
pub struct Page {
    pub title: String,
    pub size: Size,
    pub art: Arc<Art>,
    pub regions: Vec<Region>,
    /// What a cut between tiles must not cross.
    pub whole: Vec<Rect>,
    /// Small drawings that such a cut may cross, but that its marks must not hide.
    pub signs: Vec<Rect>,
    /// The best places for such cuts: along x, and along y.
    pub seams: [Vec<f64>; 2],
}

impl Page {
    pub fn blank(size: Size) -> Page {
        Page::new(&blank(), size, 1.0, |_| ())
    }

    /// The page with no paper round it.
    pub fn alone(&self) -> Sheet {
        Sheet { title: self.title.clone(), size: self.size, art: Arc::clone(&self.art), cut: None }
    }

    /// `draw` works at `size`, and the result is enlarged by `zoom`.
    pub fn new(title: &Text, size: Size, zoom: f64, draw: impl FnOnce(&mut Canvas)) -> Page {
        let art = if zoom == 1.0 {
            Canvas::draw(draw)
        } else {
            Canvas::draw(|canvas| canvas.group(Affine::scale(zoom), draw))
        };
        Page {
            title: title.to_string(),
            size: size * zoom,
            art,
            regions: Vec::new(),
            whole: Vec::new(),
            signs: Vec::new(),
            seams: Default::default(),
        }
    }
}

/// The area in which to lay out an upright page of text, and how much to enlarge it for large paper.
fn reading_area(paper: Paper) -> (Size, f64) {
    const MARGIN: f64 = 7.5;
    let sheet = paper.portrait();
    let zoom = (sheet.width / Paper::A4.portrait().width).min(sheet.height / Paper::LETTER.portrait().height);
    let zoom = if zoom < 1.1 { 1.0 } else { zoom };
    let area = sheet / zoom - Size::new(2.0 * MARGIN, 2.0 * MARGIN);
    (Size::new(area.width.min(215.0), area.height.min(305.0)), zoom)
}
