//! Plain geometry: gears, stars, pips, and the shape that doubles each color.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use kurbo::RoundedRectRadii;

use crate::game::{ByColor, Color, Face};
use crate::graphics::geom::{BezPath, Circle, Point, Rect, Shape, Vec2, outline, placed, polygon};
use crate::graphics::scene::{Canvas, Paint};
use crate::graphics::theme::Surface;

/// A flame, a leaf, waves and a bolt, from -1 to 1.
static SYMBOLS: LazyLock<ByColor<BezPath>> = LazyLock::new(|| {
    ByColor(
        [
            "M.1,-1 C.2,-.4 .75,-.2 .75,.3 C.75,.75 .4,1 0,1 C-.4,1 -.75,.75 -.75,.3 C-.75,0 -.6,-.25 -.45,-.45 \
         C-.4,-.25 -.3,-.15 -.22,-.1 C-.3,-.5 -.15,-.8 .1,-1Z",
            "M.85,-.85 C1,.3 .4,.95 -.45,.68 L-.78,1 L-.92,.86 L.25,-.28 L-.64,.48 C-1,-.4 -.3,-.95 .85,-.85Z",
            "M-1,-.45 C-.6,-.95 -.35,-.85 0,-.6 C.35,-.35 .6,-.35 1,-.8 L1,-.3 C.6,.15 .35,.15 0,-.1 \
         C-.35,-.35 -.6,-.45 -1,.05Z M-1,.35 C-.6,-.15 -.35,-.05 0,.2 C.35,.45 .6,.45 1,0 L1,.5 \
         C.6,.95 .35,.95 0,.7 C-.35,.45 -.6,.35 -1,.85Z",
            "M.35,-1 L-.7,.2 L-.1,.2 L-.35,1 L.7,-.24 L.1,-.24Z",
        ]
        .map(outline),
    )
});

pub fn symbol(color: Color, center: impl Into<Point>, radius: f64) -> BezPath {
    placed(center, radius) * &SYMBOLS[color]
}

/// With a corner at the top.
pub fn hexagon(center: Point, radius: f64) -> BezPath {
    polygon((0..6).map(|corner| center + Vec2::from_angle((f64::from(corner) + 0.5) * TAU / 6.0) * radius))
}

/// `hole` is a fraction of the radius, and `turn` a fraction of a tooth.
pub fn gear(center: impl Into<Point>, radius: f64, teeth: u32, hole: f64, turn: f64) -> BezPath {
    let center = center.into();
    let root = 1.0 - 2.3 / f64::from(teeth);
    let corners = [(-0.29, root), (-0.16, 1.0), (0.16, 1.0), (0.29, root)];
    let corner = |tooth: u32, (offset, reach): (f64, f64)| {
        center + Vec2::from_angle((f64::from(tooth) + turn + offset) * TAU / f64::from(teeth)) * radius * reach
    };
    let mut path = polygon((0..teeth).flat_map(|tooth| corners.map(|at| corner(tooth, at))));
    if hole > 0.0 {
        path.extend(Circle::new(center, radius * hole).into_path(0.02).reverse_subpaths());
    }
    path
}

pub fn star(center: impl Into<Point>, radius: f64) -> BezPath {
    let center = center.into();
    let reach = |point: u32| if point.is_multiple_of(2) { radius } else { radius * 0.44 };
    polygon((0..10).map(|point| center + Vec2::from_angle((f64::from(point) / 10.0 - 0.25) * TAU) * reach(point)))
}

/// The pips of a face whose side is 1, centered on the origin.
pub fn pips(face: Face, spread: f64, radius: f64) -> BezPath {
    let cells: &[u8] = [&[4][..], &[2, 6], &[2, 4, 6], &[0, 2, 6, 8], &[0, 2, 4, 6, 8], &[0, 2, 3, 5, 6, 8]]
        [usize::from(face.pips()) - 1];
    let center = |cell: &u8| (f64::from(cell % 3) * spread - spread, f64::from(cell / 3) * spread - spread);
    cells.iter().flat_map(|cell| Circle::new(center(cell), radius).path_elements(0.002)).collect()
}

/// A filled or outlined rounded rectangle that stays within `frame`.
pub fn panel(canvas: &mut Canvas, frame: Rect, radii: impl Into<RoundedRectRadii>, surface: &Surface) {
    let inset = surface.edge.map_or(0.0, |edge| edge.width / 2.0);
    canvas.shape(frame.inset(-inset).to_rounded_rect(radii), Some(surface.fill), surface.edge);
}

/// A curve through `via` with a head at `to`, and a white margin so that it shows on anything.
pub fn arrow(canvas: &mut Canvas, from: Point, via: Point, to: Point, paint: Paint, width: f64) {
    let along = (to - via).normalize() * width;
    let (neck, across) = (to - along * 3.6, along.turn_90() * 2.1);
    let mut shaft = BezPath::new();
    shaft.move_to(from);
    shaft.quad_to(via, neck);
    let head = polygon([to, neck + across, neck - across]);
    canvas.stroke(shaft.clone(), Paint::WHITE, width * 2.1);
    canvas.stroke(head.clone(), Paint::WHITE, width * 1.1);
    canvas.stroke(shaft, paint, width);
    canvas.fill(head, paint);
}

/// A straight line of dashes.
pub fn dashes(from: impl Into<Point>, to: impl Into<Point>, dash: f64) -> BezPath {
    let (from, to) = (from.into(), to.into());
    let steps = 2.0 * (from.distance(to) / dash / 2.0).round() + 1.0;
    let mut path = BezPath::new();
    for step in (0..steps as u32).step_by(2).map(f64::from) {
        path.move_to(from.lerp(to, step / steps));
        path.line_to(from.lerp(to, (step + 1.0) / steps));
    }
    path
}
