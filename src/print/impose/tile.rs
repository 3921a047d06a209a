//! Splits a page over several sheets. Each tile overlaps its neighbors by a blank flap, so that
//! no slot is ever printed in part.

use std::ops::Range;

use minijinja::context;

use super::Placement;
use crate::design::Paper;
use crate::design::problem::{Code, Place, Problem};
use crate::graphics::font::Weight;
use crate::graphics::geom::{Affine, Point, Rect, Size, Vec2, placed, polygon, rect};
use crate::graphics::scene::{Canvas, Node, Paint, Sheet};
use crate::print::art::shapes::dashes;
use crate::print::art::{Painter, banner};
use crate::print::pages::Page;
use crate::print::typeset::{Align, SMALLEST, Style};

/// From a sheet's edge to its piece, with room for the line to cut along.
const INSET: f64 = Paper::MARGIN + 0.2;
const FLAP: f64 = 8.0;
/// The instructions and the ruler, at the foot of each sheet.
const FOOT: f64 = 14.0;
/// Half the diamond that two tiles make when they are joined.
const MARK: f64 = 1.5;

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
    across: Vec<f64>,
    down: Vec<f64>,
}

impl Grid {
    /// The grid of fewest tiles. If there is none, that is reported.
    pub fn new(painter: &Painter, page: &Page, paper: Paper) -> Option<Grid> {
        let grid = |sheet: Size| {
            let along = |axis: usize, length, longest, extent: fn(&Rect) -> Range<f64>| {
                cuts(length, longest, &page.seams[axis], page.whole.iter().map(extent).collect())
            };
            let across = along(0, page.size.width, window_on(sheet).width, |slot| slot.x0..slot.x1)?;
            let down = along(1, page.size.height, window_on(sheet).height, |slot| slot.y0..slot.y1)?;
            Some(Grid { sheet, across, down })
        };
        let fewest = [paper.landscape(), paper.portrait()].into_iter().filter_map(grid).min_by_key(Grid::count);
        if fewest.is_none() {
            let message =
                format!("\"{}\" cannot be tiled on {} paper without cutting through a slot", page.title, paper.title());
            painter.report(
                Problem::new(Code::BoardDoesNotFit, message, "use larger paper or smaller dice").at(Place::DieSize),
            );
        }
        fewest
    }

    pub fn count(&self) -> usize {
        (self.across.len() - 1) * (self.down.len() - 1)
    }

    pub fn tiles(&self, painter: &Painter, page: &Page) -> Vec<(Sheet, Placement)> {
        (0..self.count()).map(|index| self.tile(painter, page, index)).collect()
    }

    fn tile(&self, painter: &Painter, page: &Page, index: usize) -> (Sheet, Placement) {
        let Grid { sheet, across, down } = self;
        let (columns, rows) = (across.len() - 1, down.len() - 1);
        let (row, column) = (index / columns, index % columns);
        let piece = Rect::new(across[column], down[row], across[column + 1], down[row + 1]);
        let neighbors = [(column + 1 < columns).then_some(index + 2), (row + 1 < rows).then_some(index + columns + 1)];
        let facts = context! { page => page.title.as_str(), number => index + 1, count => self.count(), row => row + 1, column => column + 1 };
        let transform = Affine::translate(Vec2::new(INSET, INSET) - piece.origin().to_vec2());
        let art = Canvas::draw(|canvas| {
            canvas.group(transform, |canvas| draw(painter, canvas, page, piece, neighbors));
            let foot =
                rect(Paper::MARGIN, sheet.height - Paper::MARGIN - FOOT, sheet.width - 2.0 * Paper::MARGIN, FOOT);
            let how = painter.blame_credits(painter.word_with("tile.how", facts.clone()));
            painter.write(canvas, &how, banner::small_print(painter), Rect { y1: foot.y1 - 3.0, ..foot }, Align::Left);
            let ruler = banner::ruler_width(painter, 1.0);
            if ruler <= foot.width() {
                banner::ruler(painter, canvas, Point::new(foot.x0 + ruler, foot.y1 - 1.6), 1.0);
            }
        });
        let title = painter.word_with("tile.title", facts).to_string();
        (Sheet { title, size: *sheet, art, cut: None }, Placement { sheet: index, transform, piece })
    }
}

/// `neighbors` are the numbers of the tiles to the right and below.
fn draw(painter: &Painter, canvas: &mut Canvas, page: &Page, piece: Rect, neighbors: [Option<usize>; 2]) {
    // What lies outside the piece is left out, not merely hidden, so that no text is there twice.
    let visible = page.art.nodes.iter().filter(|node| node.bounds().overlaps(piece)).cloned();
    canvas.clip(piece, |canvas| visible.for_each(|node: Node| canvas.push(node)));
    let corners =
        [(piece.x0, piece.y0), (piece.x1, piece.y0), (piece.x1, piece.y1), (piece.x0, piece.y1)].map(Point::from);
    // Each edge runs rightward or downward, so that two tiles find the same places for their marks.
    let edges = [
        (corners[0], corners[3], Vec2::new(1.0, 0.0), piece.x0 > 0.0, None),
        (corners[0], corners[1], Vec2::new(0.0, 1.0), piece.y0 > 0.0, None),
        (corners[1], corners[2], Vec2::new(-1.0, 0.0), neighbors[0].is_some(), neighbors[0]),
        (corners[3], corners[2], Vec2::new(0.0, -1.0), neighbors[1].is_some(), neighbors[1]),
    ];
    let quiet = painter.theme.quiet_text;
    for (from, to, inward, _, neighbor) in edges.into_iter().filter(|edge| edge.3) {
        if let Some(number) = neighbor {
            let flap = Rect::from_points(from, to - inward * FLAP);
            canvas.outlined(
                flap,
                if painter.theme.saves_ink() { Paint::WHITE } else { Paint::gray(0xf0) },
                quiet.lighten(0.5),
                0.15,
            );
            let (text, length) = (painter.word_with("tile.glue", context! { number }), from.distance(to));
            let label = painter
                .paragraph(&text, Style::new(Weight::Bold, SMALLEST, quiet))
                .fit(Size::new(length, FLAP), SMALLEST);
            canvas.group(placed(flap.center(), 1.0).pre_rotate((to - from).atan2()), |canvas| {
                label.inspect(|label| label.draw(canvas, Rect::ZERO, Align::Center));
            });
        } else {
            canvas.stroke(dashes(from, to, 1.6), quiet, 0.15);
        }
        let along = (to - from).normalize() * MARK;
        let is_free = |at: &Point| page.whole.iter().all(|slot| !slot.inset(MARK).contains(*at));
        let places = (1..40).map(|step| from.lerp(to, f64::from(step) / 40.0)).filter(is_free);
        for at in places.clone().next().into_iter().chain(places.clone().next_back()) {
            canvas.outlined(
                polygon([at - along, at + inward * MARK, at + along]),
                painter.theme.text,
                Paint::WHITE,
                0.2,
            );
        }
    }
}

/// The edges of the fewest pieces, as even as they can be, from 0 to `length`.
fn cuts(length: f64, longest: f64, seams: &[f64], whole: Vec<Range<f64>>) -> Option<Vec<f64>> {
    let is_free = |at: &f64| whole.iter().all(|slot| *at <= slot.start + 1e-6 || *at >= slot.end - 1e-6);
    let cut = |longest: f64, only_seams: bool| {
        let mut edges = vec![0.0];
        while let Some(&last) = edges.last().filter(|&&last| length - last > longest + 1e-6) {
            let furthest = |places: &mut dyn Iterator<Item = f64>| {
                places.filter(|&at| at > last + 1.0 && at <= last + longest).filter(is_free).reduce(f64::max)
            };
            let anywhere =
                || furthest(&mut whole.iter().map(|slot| slot.start).chain([last + longest])).filter(|_| !only_seams);
            edges.push(furthest(&mut seams.iter().copied()).or_else(anywhere)?);
        }
        edges.push(length);
        Some(edges)
    };
    let only_seams = cut(longest, true).is_some();
    let fewest = cut(longest, only_seams)?;
    let shorter = (1..=20).rev().filter_map(|step| cut(longest * (1.0 - 0.025 * f64::from(step)), only_seams));
    Some(shorter.into_iter().find(|edges| edges.len() == fewest.len()).unwrap_or(fewest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cuts_follow_seams_and_even_out() {
        let seams = [100.0, 200.0, 300.0];
        assert_eq!(cuts(400.0, 320.0, &seams, Vec::new()), Some(vec![0.0, 200.0, 400.0]));
    }

    #[test]
    fn cuts_step_back_from_slots_or_give_up() {
        let edges = cuts(150.0, 100.0, &[], vec![60.0..110.0, 110.0..140.0]).unwrap();
        assert_eq!(edges, [0.0, 60.0, 150.0]);
        assert_eq!(cuts(150.0, 100.0, &[], vec![10.0..120.0, 130.0..140.0]), None);
    }
}
