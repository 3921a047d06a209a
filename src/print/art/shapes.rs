//! Plain geometry: gears, stars, pips, panels and arrows.

use std::f64::consts::TAU;

use kurbo::RoundedRectRadii;

use crate::game::Face;
use crate::graphics::geom::{BezPath, Circle, Point, Rect, Shape, Vec2, polygon};
use crate::graphics::scene::{Canvas, Paint};
use crate::graphics::theme::Surface;

/// With a corner at the top.
pub fn hexagon(center: Point, radius: f64) -> BezPath {
    polygon((0..6).map(|corner| center + Vec2::from_angle((f64::from(corner) + 0.5) * TAU / 6.0) * radius))
}

/// `hole` is a fraction of the radius, and `turn` a fraction of a tooth.
pub(super) fn gear(center: impl Into<Point>, radius: f64, teeth: u32, hole: f64, turn: f64) -> BezPath {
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
