//! The marks on a track: the lines between its rows, their numbers, and where a worker starts and ends.

use super::shapes::panel;
use super::{ArtKey, Painter, motifs};
use crate::design::Text;
use crate::game::Color;
use crate::graphics::font::Weight;
use crate::graphics::geom::{Affine, Point, Rect, Size, placed, polygon, polyline, rect, square};
use crate::graphics::scene::{Canvas, Paint};
use crate::graphics::theme::{Ink, Surface};
use crate::print::typeset::{Align, SMALLEST, Style};

/// What a box's number is on.
pub const TAB: Size = Size::new(4.6, 3.7);
pub const PENNANT: Size = Size::new(5.2, 2.9);
/// Marks are drawn at this radius, so that the exporters' rounding does not show.
const RADIUS: f64 = 10.0;

/// The line along the foot of a row.
pub fn divider(painter: &Painter, canvas: &mut Canvas, color: Color, row: Rect) {
    let width = if painter.theme.ink == Ink::Color { 0.3 } else { 0.22 };
    let line = polyline([(row.x0 + width / 2.0, row.y1), (row.x1 - width / 2.0, row.y1)]);
    canvas.stroke(line, painter.theme.hue(color).line, width);
}

/// A box's number, on a tab in the lower left corner of its row. The last is in brass.
pub fn tab(painter: &Painter, canvas: &mut Canvas, color: Color, number: usize, is_top: bool, row: Rect) {
    let art = painter.shared(ArtKey::BoxNumber { color, number, is_top }, |canvas| {
        let (solid, banner) = (painter.theme.hue(color).solid, painter.theme.banner);
        let surface = if is_top { Surface { text: banner.accent, edge: solid.edge, ..banner } } else { solid };
        panel(canvas, TAB.to_rect(), (0.0, 1.4, 0.0, 0.0), &surface);
        let style = Style::new(Weight::Title, 8.5, surface.text);
        painter.write(canvas, &Text::figure(number), style, TAB.to_rect().inset((-0.3, 0.0)), Align::Center);
    });
    canvas.place(&art, Affine::translate((row.x0, row.y1 - TAB.height)));
}

/// The flag of a side's head start number `index`, which has a letter. `left` is the middle of its left edge.
pub fn pennant(painter: &Painter, canvas: &mut Canvas, index: usize, left: Point) {
    let art = painter.shared(ArtKey::Pennant(index), |canvas| {
        let (surface, flag) = (painter.theme.banner, rect(0.0, -PENNANT.height / 2.0, PENNANT.width, PENNANT.height));
        let notch = Point::new(flag.x1 - 1.3, 0.0);
        let corners =
            [flag.origin(), (flag.x1, flag.y0).into(), notch, (flag.x1, flag.y1).into(), (0.0, flag.y1).into()];
        canvas.shape(polygon(corners), Some(surface.fill), surface.edge.map(|pen| pen.paint.pen(0.25)));
        let (letter, style) = (char::from(b'A' + index as u8), Style::new(Weight::Black, SMALLEST, surface.accent));
        painter.write(canvas, &Text::figure(letter), style, Rect { x1: notch.x, ..flag }, Align::Center);
    });
    canvas.place(&art, Affine::translate(left.to_vec2()));
}

/// Where the worker begins.
pub fn start_spot(painter: &Painter, canvas: &mut Canvas, color: Color, frame: Rect) {
    let art = painter.shared(ArtKey::StartSpot(color), |canvas| {
        let hue = painter.theme.hue(color);
        let spot = square(Point::ZERO, 2.0 * RADIUS - 0.4).to_rounded_rect(RADIUS);
        canvas.outlined(spot, Paint::WHITE, hue.line, 0.4);
        motifs::ghost_of_worker(painter, canvas, hue);
    });
    canvas.place(&art, placed(frame.center(), frame.size().min_side() / 2.0 / RADIUS));
}
