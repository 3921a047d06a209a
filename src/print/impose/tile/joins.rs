//! A tile's edges: the lines to cut along, the flaps to glue, and the marks to line up.

use minijinja::context;

use crate::graphics::font::Weight;
use crate::graphics::geom::{BezPath, Point, Rect, Size, Vec2, placed, polygon};
use crate::graphics::scene::{Canvas, Paint};
use crate::print::art::Painter;
use crate::print::art::shapes::dashes;
use crate::print::typeset::{Align, SMALLEST, Style};

pub const FLAP: f64 = 8.0;
/// Half the diamond that two tiles make when they are joined.
const MARK: f64 = 1.5;
/// How many places along an edge are tried for the marks.
const MARK_PLACES: u32 = 40;
const LINE: f64 = 0.15;
const DASH: f64 = 1.6;
/// A narrower gap between two tabs is not worth cutting out.
const NARROWEST_NOTCH: f64 = 2.5;

pub struct Joins<'a> {
    pub piece: Rect,
    /// The words that stick out past its left or top edge.
    pub tabs: &'a [Rect],
    /// The numbers of the tiles that are glued onto it.
    pub right: Option<usize>,
    pub below: Option<usize>,
}

impl Joins<'_> {
    /// What is left of the page when the tile has been cut out.
    pub fn shape(&self) -> BezPath {
        let far = Point::new(self.piece.x1, self.piece.y1);
        let (left, top) = (self.left_edge(), self.top_edge());
        if self.tabs.is_empty() {
            return polygon([top[0], top[1], far, left[1]]);
        }
        // Two shapes, since a tab at the corner is part of both edges.
        let mut shape = polygon(top.into_iter().chain([far]));
        shape.extend(polygon(left.into_iter().rev().chain([Point::new(self.piece.x1, self.piece.y0), far])));
        shape
    }

    fn left_edge(&self) -> Vec<Point> {
        stepped_left_edge(self.piece, self.tabs.iter().copied())
    }

    fn top_edge(&self) -> Vec<Point> {
        let mirrored = |area: Rect| Rect::new(area.y0, area.x0, area.y1, area.x1);
        let edge = stepped_left_edge(mirrored(self.piece), self.tabs.iter().copied().map(mirrored));
        edge.into_iter().map(|point| Point::new(point.y, point.x)).collect()
    }

    /// The marks keep off the `busy` areas of the page.
    pub fn draw(&self, painter: &Painter, canvas: &mut Canvas, busy: &[Rect]) {
        let Rect { x0, y0, x1, y1 } = self.piece;
        // Each edge runs rightward or downward, so that two tiles find the same places for their marks.
        let edge = |from: (f64, f64), to: (f64, f64), inward: (f64, f64)| Edge {
            from: from.into(),
            to: to.into(),
            inward: inward.into(),
        };
        let to_cut = [
            (x0 > 0.0, self.left_edge(), edge((x0, y0), (x0, y1), (1.0, 0.0))),
            (y0 > 0.0, self.top_edge(), edge((x0, y0), (x1, y0), (0.0, 1.0))),
        ];
        for (_, steps, edge) in to_cut.iter().filter(|(is_cut, ..)| *is_cut) {
            let line: BezPath = steps.windows(2).flat_map(|step| dashes(step[0], step[1], DASH)).collect();
            canvas.stroke(line, painter.theme.quiet_text, LINE);
            edge.marks(painter, canvas, busy);
        }
        let to_glue =
            [(self.right, edge((x1, y0), (x1, y1), (-1.0, 0.0))), (self.below, edge((x0, y1), (x1, y1), (0.0, -1.0)))];
        for (number, edge) in to_glue.iter().filter_map(|(neighbor, edge)| Some(((*neighbor)?, edge))) {
            edge.flap(painter, canvas, number);
            edge.marks(painter, canvas, busy);
        }
    }
}

/// From top to bottom, round the tabs on that side.
fn stepped_left_edge(piece: Rect, tabs: impl Iterator<Item = Rect>) -> Vec<Point> {
    let mut tabs: Vec<Rect> = tabs.filter(|tab| tab.x0 < piece.x0).collect();
    tabs.sort_by(|a, b| a.y0.total_cmp(&b.y0));
    let mut points = vec![(piece.x0, tabs.first().map_or(piece.y0, |first| first.y0.min(piece.y0)))];
    for run in tabs.chunk_by(|a, b| b.y0 - a.y1 < NARROWEST_NOTCH) {
        let (first, last) = (run[0], run[run.len() - 1]);
        points.extend([(piece.x0, first.y0), (first.x0, first.y0)]);
        for pair in run.windows(2).filter(|pair| pair[0].x0 != pair[1].x0) {
            let between = pair[0].y1.midpoint(pair[1].y0);
            points.extend([(pair[0].x0, between), (pair[1].x0, between)]);
        }
        points.extend([(last.x0, last.y1), (piece.x0, last.y1)]);
    }
    points.push((piece.x0, piece.y1));
    points.dedup();
    points.into_iter().map(Point::from).collect()
}

#[derive(Clone, Copy)]
struct Edge {
    from: Point,
    to: Point,
    inward: Vec2,
}

impl Edge {
    fn flap(&self, painter: &Painter, canvas: &mut Canvas, number: usize) {
        let (Edge { from, to, inward }, quiet) = (*self, painter.theme.quiet_text);
        let flap = Rect::from_points(from, to - inward * FLAP);
        let fill = if painter.theme.saves_ink() { Paint::WHITE } else { Paint::gray(0xf0) };
        canvas.outlined(flap, fill, quiet.lighten(0.5), LINE);
        let label = painter
            .paragraph(&painter.word_with("tile.glue", context! { number }), Style::new(Weight::Bold, SMALLEST, quiet))
            .fit(Size::new(from.distance(to), FLAP), SMALLEST);
        canvas.group(placed(flap.center(), 1.0).pre_rotate((to - from).atan2()), |canvas| {
            label.inspect(|label| label.draw(canvas, Rect::ZERO, Align::Center));
        });
    }

    /// Half a diamond near each end.
    fn marks(&self, painter: &Painter, canvas: &mut Canvas, busy: &[Rect]) {
        let along = (self.to - self.from).normalize() * MARK;
        let is_off_corners = |at: &Point| at.distance(self.from).min(at.distance(self.to)) > 2.0 * MARK;
        let is_free = |at: &Point| is_off_corners(at) && busy.iter().all(|area| !area.inset(MARK).contains(*at));
        let places = (1..MARK_PLACES).map(|step| self.from.lerp(self.to, f64::from(step) / f64::from(MARK_PLACES)));
        let mut free = places.filter(is_free);
        for at in free.next().into_iter().chain(free.next_back()) {
            let half = polygon([at - along, at + self.inward * MARK, at + along]);
            canvas.outlined(half, painter.theme.text, Paint::WHITE, 0.2);
        }
    }
}
