//! Pictures of the things that lie on a board: dice. They are drawn in the round,
//! so that nobody takes them for print.

use super::shapes::pips;
use super::{ArtKey, Painter};
use crate::game::{Die, Face};
use crate::graphics::geom::{Affine, Point, Rect, Shape, Vec2, placed, polygon, square};
use crate::graphics::scene::{Canvas, Paint};

/// A cube seen from above and a little to the front right. `center` is the middle of the whole.
pub fn die(painter: &Painter, canvas: &mut Canvas, die: Die, center: Point, size: f64, degrees: f64) {
    // The part is drawn large, so that the exporters' rounding does not show.
    const SIDE: f64 = 20.0;
    let art = painter.shared(ArtKey::Die(die), |canvas| {
        let (hue, theme) = (painter.theme.hue(die.color), &painter.theme);
        let depth = Vec2::new(0.19, 0.27) * SIDE;
        let top = square(Point::ZERO - depth / 2.0, SIDE);
        let [a, b, c, d] = [(top.x0, top.y0), (top.x1, top.y0), (top.x1, top.y1), (top.x0, top.y1)].map(Point::from);
        let silhouette = polygon([a, b, b + depth, c + depth, d + depth, d]);
        let shade = |amount: f64| {
            if theme.saves_ink() { hue.main.lighten(0.75 - amount) } else { hue.main.lighten(0.06).darken(amount) }
        };
        let (edge, pip) = (hue.main.darken(0.68), if theme.saves_ink() { theme.text } else { hue.on_main });
        canvas.outlined(silhouette.clone(), Paint::WHITE, Paint::WHITE, 0.15 * SIDE);
        canvas.outlined(silhouette.clone(), edge, edge, 0.09 * SIDE);
        canvas.outlined(polygon([b, b + depth, c + depth, c]), shade(0.4), shade(0.4), 0.02 * SIDE);
        canvas.outlined(polygon([d, c, c + depth, d + depth]), shade(0.22), shade(0.22), 0.02 * SIDE);
        canvas.outlined(top.to_rounded_rect(0.04 * SIDE), shade(0.0), hue.main.lighten(0.45), 0.025 * SIDE);
        canvas.fill(placed(top.center(), SIDE) * pips(die.face, 0.26, 0.098), pip);
        // Opposite faces add up to seven, so the sides show neither this face nor its opposite.
        let (front, right) = [(1, 2), (2, 0), (0, 1), (1, 0), (0, 2), (2, 1)][usize::from(die.face.pips()) - 1];
        let sides =
            [(front, Vec2::new(SIDE, 0.0), d.midpoint(c), 0.22), (right, Vec2::new(0.0, SIDE), b.midpoint(c), 0.4)];
        for (face, along, middle, dark) in sides {
            let center = middle + depth / 2.0;
            let onto_side = Affine::new([along.x, along.y, depth.x, depth.y, center.x, center.y]);
            canvas.fill(onto_side * pips(Face::ALL[face], 0.24, 0.1), pip.mix(shade(dark), 0.3));
        }
    });
    canvas.place(&art, placed(center, size / SIDE).pre_rotate(degrees.to_radians()));
}

/// A die with its shadow, which hides what is printed in the slot.
pub fn die_on_slot(painter: &Painter, canvas: &mut Canvas, shown: Die, slot: Rect, size: f64, degrees: f64) {
    canvas.fill(slot.inset(-0.035 * slot.width()).to_rounded_rect(0.11 * slot.width()), Paint::WHITE);
    let shadow = square(Vec2::new(0.2, 0.25).to_point(), 1.0).to_rounded_rect(0.16).into_path(0.002);
    let lifted = slot.center() - Vec2::new(0.04, 0.06) * size;
    canvas.fill(placed(lifted, size).pre_rotate(degrees.to_radians()) * shadow, painter.theme.iron.lighten(0.55));
    die(painter, canvas, shown, lifted, size, degrees);
}
