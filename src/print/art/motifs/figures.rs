//! The worker, and the medal that it climbs toward.

use crate::design::Ornament;
use crate::graphics::geom::{Circle, Point, Rect, Shape, outline, placed, square};
use crate::graphics::scene::{Canvas, Paint};
use crate::graphics::theme::{Hue, Surface};
use crate::print::art::shapes::{gear, hexagon, star};
use crate::print::art::{ArtKey, Painter};

/// These are drawn large, so that the exporters' rounding does not show.
const HEIGHT: f64 = 20.0;
const RADIUS: f64 = 10.0;
/// As printed.
const LARGEST_WORKER: f64 = 22.0;
const LARGEST_MEDAL: f64 = 20.0;

/// A worker that stands on `foot`, on something pale.
pub fn worker(painter: &Painter, canvas: &mut Canvas, foot: Point, height: f64) {
    worker_on(painter, canvas, foot, height, Paint::WHITE);
}

/// A worker on a piece of its own color.
pub fn worker_of(painter: &Painter, canvas: &mut Canvas, foot: Point, height: f64, hue: &Hue) {
    if painter.theme.saves_ink() && painter.design.art.worker.is_none() {
        let transform = placed(foot - (0.0, 0.37 * height), height / 13.0);
        return canvas.group(transform, |canvas| ghost_of_worker(painter, canvas, hue));
    }
    worker_on(painter, canvas, foot, height, hue.solid.fill);
}

fn worker_on(painter: &Painter, canvas: &mut Canvas, foot: Point, height: f64, ground: Paint) {
    let art = match &painter.design.art.worker {
        Some(own) => painter.shared(ArtKey::Worker(Some(ground)), |canvas| {
            painter.picture(own, ground).icon(canvas, Rect::new(-9.5, -18.5, 9.5, 3.5), LARGEST_WORKER);
        }),
        None => painter.shared(ArtKey::Worker(None), |canvas| pawn(canvas, painter.theme.iron)),
    };
    canvas.place(&art, placed(foot, height / HEIGHT));
}

fn pawn(canvas: &mut Canvas, dark: Paint) {
    let body = outline("M-2.2,-10 C-2.2,-5.5 -3.6,-3.2 -6,-1 V1 C-6,4 6,4 6,1 V-1 C3.6,-3.2 2.2,-5.5 2.2,-10Z");
    let collar = outline("M-3.7,-10.4 C-3.7,-11.8 3.7,-11.8 3.7,-10.4 C3.7,-8.4 -3.7,-8.4 -3.7,-10.4Z");
    let parts = [body, collar, Circle::new((0.0, -14.2), 3.9).into_path(0.02)];
    parts.iter().for_each(|part| canvas.stroke(part.clone(), Paint::WHITE, 0.9));
    parts.into_iter().for_each(|part| canvas.fill(part, dark));
    let shine = outline("M-2.4,-14.4 Q-2.2,-16.3 -.5,-16.7 M-1.3,-7.4 Q-1.9,-3.8 -3.6,-1.8");
    canvas.stroke(shine, dark.lighten(0.55), 0.9);
    canvas.stroke(outline("M-5.5,-.7 C-3.5,1.7 3.5,1.7 5.5,-.7"), dark.lighten(0.3), 0.45);
}

/// Shows where a worker is to stand: on white, within 10 of the origin.
pub fn ghost_of_worker(painter: &Painter, canvas: &mut Canvas, hue: &Hue) {
    if let Some(own) = &painter.design.art.worker {
        // Even a square picture stays inside the ring.
        let frame = square(Point::ZERO, 1.32 * RADIUS);
        return painter.picture(own, Paint::WHITE).faint(canvas, frame, LARGEST_WORKER, hue.faded);
    }
    let pawn = outline(
        "M-1.4,-1.9 A2.7,2.7 0 1 1 1.4,-1.9 H2.6 V-.7 H1.5 C1.5,2 2.5,3.2 4,4.5 V6 H-4 V4.5 \
         C-2.5,3.2 -1.5,2 -1.5,-.7 H-2.6 V-1.9Z",
    );
    canvas.outlined(pawn, hue.wash.fill, hue.line, 0.45);
}

/// For reaching the end: of a track, or of a solo game's rounds.
pub fn medal(painter: &Painter, canvas: &mut Canvas, center: Point, radius: f64, ground: Paint) {
    let (theme, art) = (&painter.theme, &painter.design.art);
    if let Some(own) = &art.medal {
        return painter.picture(own, ground).icon(canvas, square(center, 2.0 * radius), LARGEST_MEDAL);
    }
    let art = painter.shared(ArtKey::Medal, |canvas| {
        let (Surface { fill, accent, .. }, disc) =
            (theme.banner, |radius| Circle::new(Point::ZERO, radius).into_path(0.02));
        let (rim, face) = match art.ornament {
            Ornament::BuiltIn => (gear(Point::ZERO, RADIUS, 10, 0.0, 0.0), hexagon(Point::ZERO, 0.68 * RADIUS)),
            _ => (disc(0.92 * RADIUS), disc(0.68 * RADIUS)),
        };
        canvas.outlined(rim, theme.plate.fill, theme.bronze, 0.07 * RADIUS);
        canvas.fill(face, fill);
        canvas.fill(star(Point::ZERO, 0.5 * RADIUS), accent);
    });
    canvas.place(&art, placed(center, radius / RADIUS));
}
