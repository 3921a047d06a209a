//! Puts pages onto sheets of paper: copies, backs, tiles and a print shop's marks. It never scales.

mod press;
pub mod tile;

use crate::design::{Layout, PrintOptions};
use crate::graphics::geom::{Affine, Size, Vec2};
use crate::graphics::scene::{Canvas, Sheet};
use crate::print::art::Painter;
use crate::print::pages::{Page, extras};

/// The pages of a print-and-play file. One that does not fit is left out, and has been reported.
pub struct Pages {
    pub rules: Option<Page>,
    pub boards: Vec<Page>,
    pub workers: Vec<Page>,
}

pub fn impose(painter: &Painter, pages: &Pages, options: &PrintOptions) -> Vec<Sheet> {
    let (rules, boards, workers) = match options.layout {
        Layout::Single => {
            let sheets = |pages: &[Page]| pages.iter().flat_map(|page| one_sided(painter, page, options)).collect();
            (sheets(pages.rules.as_slice()), sheets(&pages.boards), sheets(&pages.workers))
        }
        Layout::Duplex => {
            let back = extras::back(painter, text_area(options), !options.press);
            let sheets = |pages: &[Page], per_leaf: usize| -> Vec<Sheet> {
                let leaf = |leaf: &[Page]| {
                    two_sided(painter, [&leaf[0], leaf.get(1).unwrap_or(&back)], options.back_offset, options)
                };
                pages.chunks(per_leaf).flat_map(leaf).collect()
            };
            (sheets(pages.rules.as_slice(), 1), sheets(&pages.boards, 2), sheets(&pages.workers, 1))
        }
    };
    let copies = (0..options.copies).flat_map(|_| boards.iter().cloned());
    let mut sheets: Vec<Sheet> = rules.into_iter().chain(copies).chain(workers).collect();
    if options.calibration {
        // It has no offset of its own, so that it always reads the whole offset to use.
        let [front, back] = extras::calibration(painter, text_area(options));
        sheets.extend(two_sided(painter, [&front, &back], Vec2::ZERO, options));
    }
    sheets
}

/// The area for a landscape page that is not a board.
pub fn text_area(options: &PrintOptions) -> Size {
    let (usual, printable) = (crate::design::Paper::SHARED_AREA, options.paper.printable());
    // Paper that is smaller than this is too small for the rules, so it is tiled or refused.
    if printable.width < 220.0 || printable.height < 170.0 { usual } else { usual.min(printable) }
}

/// A page alone on its sheet, whichever way up suits it, or else in tiles.
pub fn one_sided(painter: &Painter, page: &Page, options: &PrintOptions) -> Vec<Sheet> {
    let (paper, printable) = (options.paper, options.paper.printable() + Size::new(1e-6, 1e-6));
    let fits = page.size.max_side() <= printable.width && page.size.min_side() <= printable.height;
    if !fits && options.tile {
        return tile::tiles(painter, page, paper);
    }
    let size = if page.size.height > printable.height || page.size.height > page.size.width {
        paper.portrait()
    } else {
        paper.landscape()
    };
    vec![centered(painter, page, size, Affine::IDENTITY, options.press)]
}

/// Landscape sheets that flip on the short edge have the same top on both faces.
fn two_sided(painter: &Painter, faces: [&Page; 2], back_offset: Vec2, options: &PrintOptions) -> [Sheet; 2] {
    [(faces[0], Vec2::ZERO), (faces[1], back_offset)].map(|(page, offset)| {
        let is_upright = page.size.height > options.paper.printable().height + 1e-6;
        let turn = if is_upright { Affine::new([0.0, -1.0, 1.0, 0.0, 0.0, 0.0]) } else { Affine::IDENTITY };
        centered(painter, page, options.paper.landscape(), turn.then_translate(offset), options.press)
    })
}

/// `adjust` turns or moves the page about its center.
fn centered(painter: &Painter, page: &Page, size: Size, adjust: Affine, for_press: bool) -> Sheet {
    let transform = Affine::translate(size.to_vec2() / 2.0) * adjust * Affine::translate(-page.size.to_vec2() / 2.0);
    let art = Canvas::draw(|canvas| canvas.place(&page.art, transform));
    let sheet = Sheet { title: page.title.clone(), size, art, cut: None };
    if for_press { press::with_bleed_and_marks(&sheet, painter.theme.ground) } else { sheet }
}
