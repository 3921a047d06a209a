//! Each page of the product, at the size that it is printed.

pub mod board;
mod excerpt;
pub mod extras;
pub mod pitch;
mod region;
pub mod rules;

use std::sync::Arc;

pub use region::{Part, Region};

use crate::design::problem::{Code, Problem};
use crate::design::{Paper, TemplateBlock, Text};
use crate::graphics::geom::{Affine, Rect, Size};
use crate::graphics::scene::{Art, Canvas};
use crate::print::art::Painter;

/// Art that fills the rectangle from the origin to `size`, without the paper's margins.
#[derive(Clone)]
pub struct Page {
    pub title: String,
    pub size: Size,
    pub art: Arc<Art>,
    pub regions: Vec<Region>,
    /// What a cut between tiles must not cross.
    pub whole: Vec<Rect>,
    /// The best places for such cuts: along x, and along y.
    pub seams: [Vec<f64>; 2],
}

impl Page {
    /// `draw` works at `size`, and the result is enlarged by `zoom`.
    fn new(title: &Text, size: Size, zoom: f64, draw: impl FnOnce(&mut Canvas)) -> Page {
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

/// A page's template with the facts filled in. Blocks that come to nothing are left out.
struct FilledTemplate {
    blocks: Vec<(&'static str, Text)>,
}

impl FilledTemplate {
    fn new<'b>(
        painter: &Painter,
        template: impl Iterator<Item = &'b TemplateBlock>,
        locals: &minijinja::Value,
    ) -> FilledTemplate {
        let filled = template.map(|block| (block.role, painter.fill(&block.phrase, locals.clone())));
        FilledTemplate {
            blocks: filled.filter(|(role, text)| !text.is_empty() || matches!(*role, "column" | "track")).collect(),
        }
    }

    /// Removes every block with this role.
    fn take_all(&mut self, role: &str) -> Vec<Text> {
        self.blocks.extract_if(.., |block| block.0 == role).map(|block| block.1).collect()
    }

    /// Removes the block with a role that a page has only once.
    fn take(&mut self, painter: &Painter, role: &str) -> Option<Text> {
        let mut found = self.take_all(role).into_iter();
        let first = found.next();
        for extra in found {
            painter.report(
                Problem::new(Code::Template, format!("this page already has its `@{role}`"), "remove one")
                    .at(extra.site),
            );
        }
        first
    }
}

fn blank() -> Text {
    Text::figure("")
}
