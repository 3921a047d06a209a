//! Splits a page over several sheets, each of which is glued over a blank flap on the ones before.
//!
//! No slot and no word is ever printed in part. Where no straight cut misses every word, the cut
//! steps round them. They become tabs on the upper tile or, if that has no room, show through
//! notches in it.

mod cuts;
mod joins;
mod words;

use std::ops::Range;

use minijinja::context;

use super::Placement;
use crate::design::Paper;
use crate::design::problem::{Code, Place, Problem};
use crate::graphics::geom::{Affine, Point, Rect, Size, Vec2, rect};
use crate::graphics::scene::{Canvas, InkMeter, Sheet};
use crate::print::art::{Painter, banner};
use crate::print::pages::Page;
use crate::print::typeset::Align;
use cuts::{CutCosts, Cutline};
use joins::{FLAP, Joins};
use words::{Lettering, Sifter};

/// From a sheet's edge to its piece, with room for the line to cut along.
const INSET: f64 = Paper::MARGIN + 0.2;
/// The instructions and the ruler, at the foot of each sheet.
const FOOT: f64 = 14.0;
const RULER: f64 = 3.0;
const RULER_BASE: f64 = 1.6;

/// The largest piece of a page that one landscape sheet holds.
pub fn window(paper: Paper) -> Size {
    window_on(paper.landscape())
}

fn window_on(sheet: Size) -> Size {
    sheet - Size::new(FLAP, FLAP + FOOT) - Size::new(2.0, 2.0) * INSET
}

/// Where a page is cut, for sheets of one size.
pub(super) struct Grid {
    sheet: Size,
    /// The edges of the columns, and of the rows.
    across: Vec<Cutline>,
    down: Vec<Cutline>,
    /// `None` if they cannot all be kept whole.
    words: Option<Vec<Rect>>,
}

impl Grid {
    /// The grid that is the least work to put together. If there is none, that is reported.
    pub fn new(painter: &Painter, page: &Page, paper: Paper) -> Option<Grid> {
        let lettering = Lettering::of(page);
        if let Some(grid) = Grid::cheapest(page, paper, &lettering) {
            return Some(Grid { words: Some(lettering.words), ..grid });
        }
        let grid = Grid::cheapest(page, paper, &Lettering::default());
        let cannot = format!("\"{}\" cannot be tiled on {} paper without cutting through", page.title, paper.title());
        painter.report(match grid {
            Some(_) => Problem::new(Code::TightFit, cannot + " a word", "use larger paper"),
            None => Problem::new(Code::BoardDoesNotFit, cannot + " a slot", "use larger paper or smaller dice")
                .at(Place::DieSize),
        });
        grid
    }

    fn cheapest(page: &Page, paper: Paper, lettering: &Lettering) -> Option<Grid> {
        let openings = |length, seams, may_notch, extent: fn(&Rect) -> Range<f64>| {
            let [whole, lines, words] =
                [&page.whole, &lettering.lines, &lettering.words].map(|areas| areas.iter().map(extent).collect());
            CutCosts { length, seams, whole, lines, words, may_notch }.openings()
        };
        let across = openings(page.size.width, &page.seams[0], true, |area| area.x0..area.x1);
        let down = openings(page.size.height, &page.seams[1], false, |area| area.y0..area.y1);
        let on = |sheet: Size| {
            let window = window_on(sheet);
            let (across, down) = (cuts::cheapest(&across, window.width)?, cuts::cheapest(&down, window.height)?);
            let grid = Grid { sheet, across: across.edges, down: down.edges, words: None };
            Some((across.cost + down.cost + cuts::PIECE * grid.count() as f64, grid))
        };
        let grids = [paper.landscape(), paper.portrait()].into_iter().filter_map(on);
        grids.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, grid)| grid)
    }

    pub fn count(&self) -> usize {
        (self.across.len() - 1) * (self.down.len() - 1)
    }

    pub fn tiles(&self, painter: &Painter, page: &Page) -> Vec<(Sheet, Placement)> {
        let mut meter = InkMeter::default();
        (0..self.count()).map(|index| self.tile(painter, page, index, &mut meter)).collect()
    }

    fn tile(&self, painter: &Painter, page: &Page, index: usize, meter: &mut InkMeter) -> (Sheet, Placement) {
        let Grid { sheet, across, down, .. } = self;
        let (columns, rows) = (across.len() - 1, down.len() - 1);
        let (row, column) = (index / columns, index % columns);
        let (left, right) = (across[column], across[column + 1]);
        let piece = Rect::new(left.at, down[row].at, right.at, down[row + 1].at);
        let all_words = self.words.as_deref().unwrap_or_default();
        let is_after = |cut: Cutline, word: &Rect| if cut.is_notched { word.x0 >= cut.at } else { word.x1 > cut.at };
        let is_own =
            |word: &Rect| is_after(left, word) && !is_after(right, word) && piece.y0 < word.y1 && word.y1 <= piece.y1;
        let own_words: Vec<Rect> = all_words.iter().copied().filter(is_own).collect();
        let tabs: Vec<Rect> = own_words.iter().copied().filter(|word| !piece.contains_rect(*word)).collect();
        let is_notch = |word: &Rect| {
            left.is_notched && word.x0 < left.at && left.at < word.x1 && piece.y0 < word.y1 && word.y1 <= piece.y1
        };
        let notches: Vec<Rect> = all_words.iter().copied().filter(is_notch).collect();
        let area = tabs.iter().fold(piece, |all, tab| all.union(*tab));

        let facts = context! { page => page.title.as_str(), number => index + 1, count => self.count(), row => row + 1, column => column + 1 };
        let transform = Affine::translate(Vec2::new(INSET, INSET) - area.origin().to_vec2());
        let placement = Placement { sheet: index, transform, piece };
        let joins = Joins {
            piece: placement.piece,
            tabs: &tabs,
            notches: &notches,
            right: (column + 1 < columns).then_some(index + 2),
            below: (row + 1 < rows).then_some(index + columns + 1),
        };
        let art = Canvas::draw(|canvas| {
            canvas.group(placement.transform, |canvas| {
                joins.flaps(painter, canvas);
                let mut sifter = Sifter { area, words: self.words.is_some().then_some(&own_words), meter };
                canvas.clip(joins.shape(), |canvas| sifter.copy(canvas, &page.art, Affine::IDENTITY));
                joins.lines(painter, canvas, &[&page.whole, &page.signs, all_words].concat());
            });
            let foot =
                rect(Paper::MARGIN, sheet.height - Paper::MARGIN - FOOT, sheet.width - 2.0 * Paper::MARGIN, FOOT);
            let how = painter.blame_credits(painter.word_with("tile.how", facts.clone()));
            painter.write(
                canvas,
                &how,
                banner::small_print(painter),
                Rect { y1: foot.y1 - RULER, ..foot },
                Align::Left,
            );
            let ruler = banner::ruler_width(painter, 1.0);
            if ruler <= foot.width() {
                banner::ruler(painter, canvas, Point::new(foot.x0 + ruler, foot.y1 - RULER_BASE), 1.0);
            }
        });
        let title = painter.word_with("tile.title", facts).to_string();
        (Sheet { title, size: *sheet, art, cut: None }, placement)
    }
}
