//! What only decorates: gears and hazard stripes, a design's own ornament in their place, or nothing.

use crate::design::Ornament;
use crate::graphics::geom::{BezPath, Circle, Point, Rect, Shape, polygon, square};
use crate::graphics::scene::{Canvas, Paint};
use crate::graphics::theme::{Hue, Surface};
use crate::print::art::Painter;
use crate::print::art::shapes::{gear, hexagon};

/// On a board. A cover prints it larger, but so faintly that blur does not show.
const LARGEST: f64 = 25.0;

/// Ours is a gear: so many teeth, and turned by this fraction of one.
#[derive(Clone, Copy)]
struct Teeth(u32, f64);

/// One faint ornament, in `paint` on `ground`. It may run off its panel, so clip it.
pub fn ornament(
    painter: &Painter,
    canvas: &mut Canvas,
    center: impl Into<Point>,
    radius: f64,
    paint: Paint,
    ground: Paint,
) {
    let teeth = Teeth((4.5 + radius / 3.8).clamp(9.0, 18.0) as u32, 0.2);
    faint(painter, canvas, Circle::new(center, radius), teeth, paint, ground);
}

fn faint(
    painter: &Painter,
    canvas: &mut Canvas,
    place: Circle,
    Teeth(teeth, turn): Teeth,
    paint: Paint,
    ground: Paint,
) {
    let ours = || gear(place.center, place.radius, teeth, 0.44, turn);
    match &painter.design.art.ornament {
        Ornament::BuiltIn if painter.theme.saves_ink() => canvas.stroke(ours(), paint, 0.2),
        Ornament::BuiltIn => canvas.fill(ours(), paint),
        Ornament::None => {}
        Ornament::Own(own) => {
            // It is filled where ours is only outlined.
            let paint = if painter.theme.saves_ink() { paint.mix(ground, 0.6) } else { paint };
            painter.picture(own, ground).faint(canvas, square(place.center, 2.0 * place.radius), LARGEST, paint)
        }
    }
}

/// A gear is known from any part of it, and so may be cut off. A design's own ornament is kept whole.
fn may_be_cut(painter: &Painter) -> bool {
    matches!(painter.design.art.ornament, Ornament::BuiltIn)
}

/// A pair round `x`, in a banner's spare room.
pub fn banner_ornaments(painter: &Painter, canvas: &mut Canvas, x: f64, banner: Rect, radius: f64) {
    let (surface, height) = (&painter.theme.banner, banner.height());
    // From `x` and from the top, and the radius, in heights of the banner.
    let pair = match may_be_cut(painter) {
        true => [(-0.36, 0.96, 0.66, Teeth(12, 0.0)), (0.44, 0.17, 0.56, Teeth(10, 0.47))],
        false => [(-0.36, 0.52, 0.4, Teeth(0, 0.0)), (0.44, 0.4, 0.28, Teeth(0, 0.0))],
    };
    let inside = banner.inset(-surface.edge.map_or(0.0, |edge| edge.width));
    canvas.clip(inside.to_rounded_rect(radius), |canvas| {
        for (across, down, radius, teeth) in pair {
            let place = Circle::new((x + across * height, banner.y0 + down * height), radius * height);
            faint(painter, canvas, place, teeth, surface.faint, surface.fill);
        }
    });
}

/// In the lower corners of a white floor, and about `height` high.
pub fn heap(painter: &Painter, canvas: &mut Canvas, hue: &Hue, floor: Rect, radius: f64, height: f64) {
    // Distance from an end, radius and depth below the foot, all in heights of the heap; and teeth.
    let heap = match may_be_cut(painter) {
        true => [(0.62, 1.1, 0.05, 12), (2.22, 0.66, 0.1, 8), (-0.5, 0.9, -0.1, 10), (-1.8, 0.56, 0.05, 7)],
        false => [(0.7, 0.52, -0.62, 0), (1.6, 0.3, -0.4, 0), (-0.7, 0.52, -0.62, 0), (-1.6, 0.3, -0.4, 0)],
    };
    let paint = if painter.theme.saves_ink() { hue.line.lighten(0.65) } else { hue.faded.lighten(0.6) };
    canvas.clip(floor.to_rounded_rect(radius), |canvas| {
        for (along, radius, depth, teeth) in heap {
            let x = if along > 0.0 { floor.x0 } else { floor.x1 } + along * height;
            let place = Circle::new((x, floor.y1 + depth * height), radius * height);
            faint(painter, canvas, place, Teeth(teeth, 0.3), paint, Paint::WHITE);
        }
    });
}

/// At both ends of a strip, as far as its title leaves room.
pub fn trim(painter: &Painter, canvas: &mut Canvas, strip: Rect, title_width: f64, surface: &Surface) {
    const MOST: f64 = 4.0;
    let paint = surface.fill.mix(surface.accent, if painter.theme.saves_ink() { 0.2 } else { 0.45 });
    let (top, bottom) = (strip.y0 + 0.2 * strip.height(), strip.y1 - 0.15 * strip.height());
    let pitch = if may_be_cut(painter) { 3.0 } else { bottom - top + 0.8 };
    let count = (((strip.width() - title_width) / 2.0 - 4.5) / pitch).clamp(0.0, MOST) as u32;
    for (edge, inward) in [(strip.x0, 1.0), (strip.x1, -1.0)] {
        for index in 0..count {
            let x = |offset: f64| edge + inward * (2.0 + pitch * f64::from(index) + offset);
            if may_be_cut(painter) {
                canvas.fill(polygon([(x(0.0), bottom), (x(2.0), top), (x(3.4), top), (x(1.4), bottom)]), paint);
            } else {
                let radius = (bottom - top) / 2.0;
                ornament(painter, canvas, (x(radius), top + radius), radius, paint, surface.fill);
            }
        }
    }
}

/// What our logo's die lies on, round the origin.
pub fn behind_logo(painter: &Painter, canvas: &mut Canvas, radius: f64) {
    let theme = &painter.theme;
    let shape = match &painter.design.art.ornament {
        Ornament::BuiltIn => gear(Point::ZERO, radius, 10, 0.0, 0.0),
        _ => Circle::new(Point::ZERO, 0.9 * radius).into_path(0.02),
    };
    if theme.saves_ink() { canvas.stroke(shape, theme.brass, 0.6) } else { canvas.fill(shape, theme.brass) }
}

/// What the sign between two linked slots is on, round the origin: a nut, in a workshop.
pub fn stud(painter: &Painter, radius: f64) -> BezPath {
    match painter.design.art.ornament {
        Ornament::BuiltIn => hexagon(Point::ZERO, radius),
        _ => Circle::new(Point::ZERO, 0.92 * radius).into_path(0.02),
    }
}
