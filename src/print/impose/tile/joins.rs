//! A tile's edges: the lines to cut along, the flaps to glue, and the marks to line up.

use minijinja::context;

use crate::graphics::font::Weight;
use crate::graphics::geom::{Affine, BezPath, Point, Rect, Shape, Size, Vec2, placed, polygon};
use crate::graphics::scene::{Canvas, Paint};
use crate::print::art::Painter;
use crate::print::art::shapes::dashes;
use crate::print::typeset::{Align, SMALLEST, Style};

pub const FLAP: f64 = 8.0;
/// Half the diamond that two tiles make when they are joined.
const MARK: f64 = 1.5;
/// Where along a flap its label may go, in order of choice.
const LABEL_PLACES: [f64; 3] = [0.5, 0.25, 0.75];
/// How many places along an edge are tried for the marks.
const MARK_PLACES: u32 = 40;
const LINE: f64 = 0.15;
const DASH: f64 = 1.6;
/// A narrower gap between two tabs is not worth cutting out.
const NARROWEST_GAP: f64 = 2.5;

pub struct Joins<'a> {
    pub piece: Rect,
    /// Its words that stick out of it.
    pub tabs: &'a [Rect],
    /// The words of the tile to its left that must show through it.
    pub notches: &'a [Rect],
    /// The numbers of the tiles that are glued onto it.
    pub right: Option<usize>,
    pub below: Option<usize>,
}

impl Joins<'_> {
    /// The part of the page that is printed on the tile.
    pub fn shape(&self) -> BezPath {
        let Rect { x0, y0, x1, y1 } = self.piece;
        // A letter at either end of a full line can lean out past the page's own edge.
        const OVERHANG: f64 = 0.2;
        let [left, right] = [x0 == 0.0, self.right.is_none()].map(|is_outer| if is_outer { OVERHANG } else { 0.0 });
        let mut shape = Rect::new(x0 - left, y0, x1 + right, y1).to_path(0.0);
        // Each of these runs clockwise, so that they add up.
        if self.tabs.iter().any(|tab| tab.x0 < x0) {
            shape.extend(polygon(self.left_edge().into_iter().rev().chain([(x1, y0), (x1, y1)].map(Point::from))));
        }
        if self.tabs.iter().any(|tab| tab.y0 < y0) {
            shape.extend(polygon(self.top_edge().into_iter().chain([(x1, y1), (x0, y1)].map(Point::from))));
        }
        shape.extend(self.on_flap().flat_map(|word| word.path_elements(0.0)));
        shape
    }

    fn on_flap(&self) -> impl Iterator<Item = &Rect> {
        self.tabs.iter().filter(|tab| tab.x1 > self.piece.x1)
    }

    fn left_edge(&self) -> Vec<Point> {
        let notches = self.notches.iter().map(|word| Rect { x0: word.x1, ..*word });
        stepped(self.piece, self.tabs.iter().copied().filter(|tab| tab.x0 < self.piece.x0).chain(notches).collect())
    }

    fn top_edge(&self) -> Vec<Point> {
        let mirrored = |area: &Rect| Rect::new(area.y0, area.x0, area.y1, area.x1);
        let tabs = self.tabs.iter().filter(|tab| tab.y0 < self.piece.y0).map(mirrored);
        stepped(mirrored(&self.piece), tabs.collect()).into_iter().map(|point| Point::new(point.y, point.x)).collect()
    }

    /// Left, top, right and bottom. Each runs rightward or downward, so that two tiles find the
    /// same places for their marks.
    fn edges(&self) -> [Edge; 4] {
        let Rect { x0, y0, x1, y1 } = self.piece;
        let edges = [
            ((x0, y0), (x0, y1), (1.0, 0.0)),
            ((x0, y0), (x1, y0), (0.0, 1.0)),
            ((x1, y0), (x1, y1), (-1.0, 0.0)),
            ((x0, y1), (x1, y1), (0.0, -1.0)),
        ];
        edges.map(|(from, to, inward)| Edge { from: from.into(), to: to.into(), inward: inward.into() })
    }

    /// These go under the page, since words may lie on them.
    pub fn flaps(&self, painter: &Painter, canvas: &mut Canvas) {
        let [_, _, right, bottom] = self.edges();
        for (neighbor, edge) in [(self.right, right), (self.below, bottom)] {
            neighbor.inspect(|&number| edge.flap(painter, canvas, number, self.tabs));
        }
        self.on_flap().for_each(|word| canvas.fill(*word, Paint::WHITE));
    }

    /// The lines to cut along, and the marks, which keep off the `busy` areas of the page.
    pub fn lines(&self, painter: &Painter, canvas: &mut Canvas, busy: &[Rect]) {
        let is_joined = [self.piece.x0 > 0.0, self.piece.y0 > 0.0, self.right.is_some(), self.below.is_some()];
        for (steps, _) in [self.left_edge(), self.top_edge()].iter().zip(is_joined).filter(|(_, is_cut)| *is_cut) {
            let line: BezPath = steps.windows(2).flat_map(|step| dashes(step[0], step[1], DASH)).collect();
            canvas.stroke(line, painter.theme.quiet_text, LINE);
        }
        for (edge, _) in self.edges().iter().zip(is_joined).filter(|(_, is_joined)| *is_joined) {
            edge.marks(painter, canvas, busy);
        }
    }
}

/// The piece's left edge from top to bottom, by way of the left edge of each of the `steps`.
fn stepped(piece: Rect, mut steps: Vec<Rect>) -> Vec<Point> {
    steps.sort_by(|a, b| a.y0.total_cmp(&b.y0));
    let mut points = vec![(piece.x0, steps.first().map_or(piece.y0, |first| first.y0.min(piece.y0)))];
    for run in steps.chunk_by(|a, b| b.y0 - a.y1 < NARROWEST_GAP) {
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
    fn flap(&self, painter: &Painter, canvas: &mut Canvas, number: usize, words: &[Rect]) {
        let (Edge { from, to, inward }, quiet) = (*self, painter.theme.quiet_text);
        let flap = Rect::from_points(from, to - inward * FLAP);
        let fill = if painter.theme.saves_ink() { Paint::WHITE } else { Paint::gray(0xf0) };
        canvas.outlined(flap, fill, quiet.lighten(0.5), LINE);
        let label = painter
            .paragraph(&painter.word_with("tile.glue", context! { number }), Style::new(Weight::Bold, SMALLEST, quiet))
            .fit(Size::new(from.distance(to), FLAP), SMALLEST);
        let Some(label) = label else { return };
        let placing =
            |along: f64| placed(from.lerp(to, along) - inward * FLAP / 2.0, 1.0).pre_rotate((to - from).atan2());
        let area = Rect::from_center_size(Point::ZERO, (label.width, label.height()));
        let is_free = |placing: &Affine| {
            let area = placing.transform_rect_bbox(area);
            flap.contains_rect(area) && words.iter().all(|word| !word.overlaps(area))
        };
        if let Some(placing) = LABEL_PLACES.map(placing).into_iter().find(is_free) {
            canvas.group(placing, |canvas| label.draw(canvas, Rect::ZERO, Align::Center));
        }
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
