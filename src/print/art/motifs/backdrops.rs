//! The pictures that fill a page. Low ink has neither.

use crate::graphics::geom::Rect;
use crate::graphics::scene::{Canvas, Paint, Wash};
use crate::graphics::theme::Ink;
use crate::print::art::Painter;

/// A cover that would keep less of itself than this, if it were cropped, is shown whole.
const LEAST_KEPT: f64 = 0.8;

/// If so, whatever must be read on a board needs a plate.
pub fn has_background(painter: &Painter) -> bool {
    painter.design.art.background.is_some() && !painter.theme.saves_ink()
}

/// What lies behind a board, if anything. Without color it is pale, or the tracks' grays would be lost on it.
pub fn background(painter: &Painter, canvas: &mut Canvas, frame: Rect, radius: f64, zoom: f64) {
    let Some(own) = painter.design.art.background.as_ref().filter(|_| has_background(painter)) else { return };
    let wash = (painter.theme.ink == Ink::Mono).then_some(Wash { paint: Paint::WHITE, percent: 75 });
    painter.picture(own, Paint::WHITE).washed_filling(canvas, frame, radius, zoom, wash);
}

/// Fills `frame` with the design's own cover, and says whether there is one.
pub fn cover(painter: &Painter, canvas: &mut Canvas, frame: Rect, radius: f64) -> bool {
    let Some(own) = painter.design.art.cover.as_ref().filter(|_| !painter.theme.saves_ink()) else { return false };
    let (ground, size) = (painter.theme.iron, own.picture.size);
    canvas.fill(frame.to_rounded_rect(radius), ground);
    let stretch = size.aspect_ratio_width() / frame.aspect_ratio_width();
    if stretch.min(1.0 / stretch) >= LEAST_KEPT {
        painter.picture(own, ground).filling(canvas, frame, radius, 1.0);
    } else {
        let scale = (frame.width() / size.width).min(frame.height() / size.height);
        painter.picture(own, ground).filling(canvas, Rect::from_center_size(frame.center(), size * scale), 0.0, 1.0);
    }
    true
}
