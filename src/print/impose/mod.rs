//! Puts pages onto sheets of paper: copies, backs, tiles and a print shop's marks. It never
//! scales, and never prints a part of a page as if it were the whole.

mod placement;
mod press;
#[cfg(test)]
mod tests;
pub mod tile;

pub use placement::{PlacedPage, Placement, Role};

use crate::design::problem::{Code, Problem};
use crate::design::{Layout, Paper, PrintOptions};
use crate::graphics::geom::{Affine, Size, Vec2};
use crate::graphics::scene::{Canvas, Sheet};
use crate::print::art::Painter;
use crate::print::pages::{Page, extras};
use tile::Grid;

/// In one file. Each takes memory until the file is written.
const MOST_SHEETS: usize = 50_000;
/// Lengths that differ by less than this are the same but for rounding.
const ROUNDING: f64 = 1e-6;
/// A printable area with less than this has no room for the rules, and gets its pages in tiles.
const SMALLEST_TEXT_AREA: Size = Size::new(220.0, 170.0);
const TOP_TO_LEFT: Affine = Affine::new([0.0, -1.0, 1.0, 0.0, 0.0, 0.0]);
const TOP_TO_RIGHT: Affine = Affine::new([0.0, 1.0, -1.0, 0.0, 0.0, 0.0]);

#[derive(Default)]
pub struct Imposed {
    pub sheets: Vec<Sheet>,
    pub pages: Vec<PlacedPage>,
}

/// A page that the paper can hold: whole, or in the tiles of a grid.
struct Fitted {
    role: Role,
    page: Page,
    grid: Option<Grid>,
}

/// The pages in order, with the boards repeated for each copy. A page that overflows the paper
/// is reported and left out.
pub fn impose(painter: &Painter, pages: Vec<(Role, Page)>, options: &PrintOptions) -> Imposed {
    let mut imposer = Imposer { painter, options, imposed: Imposed::default() };
    let Some(fitted) = imposer.fit_all(pages) else { return imposer.imposed };
    let back = (options.layout == Layout::Duplex).then(|| imposer.back());
    for run in fitted.chunk_by(|a, b| a.role.is_board() && b.role.is_board()) {
        let first = imposer.imposed.sheets.len();
        match &back {
            None => run.iter().for_each(|fitted| imposer.one_sided(fitted)),
            Some(back) => {
                for leaf in run.chunks(2) {
                    imposer.two_sided([&leaf[0], leaf.get(1).unwrap_or(back)], options.back_offset);
                }
            }
        }
        if run[0].role.is_board() {
            let one_copy = first..imposer.imposed.sheets.len();
            (1..options.copies).for_each(|_| imposer.imposed.sheets.extend_from_within(one_copy.clone()));
        }
    }
    if options.calibration {
        let faces = extras::calibration(painter, text_area(options)).map(|page| imposer.fit(Role::Calibration, page));
        if let [Some(front), Some(back)] = &faces {
            // It has no offset of its own, so that it always reads the whole offset to use.
            imposer.two_sided([front, back], Vec2::ZERO);
        }
    }
    imposer.imposed
}

/// The area for a landscape page that is not a board.
pub fn text_area(options: &PrintOptions) -> Size {
    let printable = options.paper.printable();
    let is_cramped = printable.width < SMALLEST_TEXT_AREA.width || printable.height < SMALLEST_TEXT_AREA.height;
    if is_cramped && options.tile { Paper::SHARED_AREA } else { Paper::SHARED_AREA.min(printable) }
}

struct Imposer<'a> {
    painter: &'a Painter<'a>,
    options: &'a PrintOptions,
    imposed: Imposed,
}

impl Imposer<'_> {
    /// `None` as soon as there are too many sheets, and before any is drawn.
    fn fit_all(&self, pages: Vec<(Role, Page)>) -> Option<Vec<Fitted>> {
        let (mut fitted, mut sheets) = (Vec::new(), 0);
        for page in pages.into_iter().filter_map(|(role, page)| self.fit(role, page)) {
            let copies = if page.role.is_board() { self.options.copies as usize } else { 1 };
            sheets += copies * page.grid.as_ref().map_or(1, Grid::count);
            if sheets > MOST_SHEETS {
                let message = format!("this would take more than the limit of {MOST_SHEETS} pages");
                let help = "use fewer `--copies` or larger paper, or print one board with `--side`";
                self.painter.report(Problem::new(Code::BadOptions, message, help));
                return None;
            }
            fitted.push(page);
        }
        Some(fitted)
    }

    fn fit(&self, role: Role, page: Page) -> Option<Fitted> {
        let (paper, printable) = (self.options.paper, self.options.paper.printable());
        if page.size.max_side() <= printable.width + ROUNDING && page.size.min_side() <= printable.height + ROUNDING {
            return Some(Fitted { role, page, grid: None });
        }
        // The game can be played without the other pages.
        let is_needed = role == Role::Rules || role.is_board();
        if self.options.tile || !is_needed && self.options.could_tile() {
            let grid = Grid::new(self.painter, &page, paper)?;
            return Some(Fitted { role, page, grid: Some(grid) });
        }
        let message = format!("\"{}\" is too large for {} paper", page.title, paper.title());
        self.painter.report(match is_needed {
            true => Problem::new(Code::BoardDoesNotFit, message, "use larger paper"),
            false => Problem::new(Code::TightFit, message + ", so it is left out", "use larger paper"),
        });
        None
    }

    /// For the back of a sheet that has nothing else there.
    fn back(&self) -> Fitted {
        let page = extras::back(self.painter, text_area(self.options), self.options);
        let blank = Page { title: page.title.clone(), ..Page::blank(Size::ZERO) };
        self.fit(Role::Back, page).unwrap_or(Fitted { role: Role::Back, page: blank, grid: None })
    }

    /// A page alone on its sheet, whichever way up suits it, or else in tiles.
    fn one_sided(&mut self, fitted: &Fitted) {
        let (page, paper) = (&fitted.page, self.options.paper);
        if let Some(grid) = &fitted.grid {
            return self.add(fitted, grid.tiles(self.painter, page));
        }
        if self.is_too_tall(page) || page.size.height > page.size.width {
            self.center(fitted, paper.portrait(), Affine::IDENTITY);
        } else if self.options.upright {
            self.center(fitted, paper.portrait(), TOP_TO_RIGHT);
        } else {
            self.center(fitted, paper.landscape(), Affine::IDENTITY);
        }
    }

    /// Landscape sheets that flip on the short edge have the same top on both faces. So have
    /// upright ones that flip on the long edge, if their faces are turned opposite ways.
    fn two_sided(&mut self, [front, back]: [&Fitted; 2], back_offset: Vec2) {
        let paper = self.options.paper;
        for (face, offset, upright) in [(front, Vec2::ZERO, TOP_TO_RIGHT), (back, back_offset, TOP_TO_LEFT)] {
            let (size, turn) = match (self.options.upright, self.is_too_tall(&face.page)) {
                (false, false) => (paper.landscape(), Affine::IDENTITY),
                (false, true) => (paper.landscape(), TOP_TO_LEFT),
                (true, false) => (paper.portrait(), upright),
                (true, true) => (paper.portrait(), Affine::IDENTITY),
            };
            self.center(face, size, turn.then_translate(offset));
        }
    }

    fn is_too_tall(&self, page: &Page) -> bool {
        page.size.height > self.options.paper.printable().height + ROUNDING
    }

    /// `adjust` turns or moves the page about its center.
    fn center(&mut self, fitted: &Fitted, size: Size, adjust: Affine) {
        let page = &fitted.page;
        let mut transform =
            Affine::translate(size.to_vec2() / 2.0) * adjust * Affine::translate(-page.size.to_vec2() / 2.0);
        let art = Canvas::draw(|canvas| canvas.place(&page.art, transform));
        let mut sheet = Sheet { title: page.title.clone(), size, art, cut: None };
        if self.options.press {
            sheet = press::with_bleed(&sheet, self.painter.theme.ground, self.options.marks);
        }
        if let Some(cut) = sheet.cut {
            transform = transform.then_translate(cut.trim.origin().to_vec2());
        }
        self.add(fitted, vec![(sheet, Placement { sheet: 0, transform, piece: page.size.to_rect() })]);
    }

    /// The placements count from the first of these sheets.
    fn add(&mut self, fitted: &Fitted, sheets: Vec<(Sheet, Placement)>) {
        let (sheets, mut placements): (Vec<Sheet>, Vec<Placement>) = sheets.into_iter().unzip();
        placements.iter_mut().for_each(|placement| placement.sheet += self.imposed.sheets.len());
        self.imposed.sheets.extend(sheets);
        self.imposed.pages.push(PlacedPage { role: fitted.role, page: fitted.page.clone(), placements });
    }
}
