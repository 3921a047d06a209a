//! The marks on a track: the lines between its rows, their numbers, and where a worker starts and ends.

use super::shapes::{gear, hexagon, panel, star};
use super::{ArtKey, Painter};
use crate::design::Text;
use crate::game::Color;
use crate::graphics::font::Weight;
use crate::graphics::geom::{Affine, Point, Rect, Size, outline, placed, polyline, square};
use crate::graphics::scene::{Canvas, Paint};
use crate::graphics::theme::{Ink, Surface};
use crate::print::typeset::{Align, Style};

/// What a box's number is on.
pub const TAB: Size = Size::new(4.6, 3.7);
/// Marks are drawn at this radius, so that the exporters' rounding does not show.
const RADIUS: f64 = 10.0;

/// The line along the foot of a row.
pub fn divider(painter: &Painter, canvas: &mut Canvas, color: Color, row: Rect) {
    let width = if painter.theme.ink == Ink::Color { 0.3 } else { 0.22 };
    let line = polyline([(row.x0 + width / 2.0, row.y1), (row.x1 - width / 2.0, row.y1)]);
    canvas.stroke(line, painter.theme.hue(color).line, width);
}

/// A box's number, on a tab that hangs from the top left corner of its row. The last is in brass.
pub fn number(painter: &Painter, canvas: &mut Canvas, color: Color, number: usize, is_top: bool, corner: Point) {
    let art = painter.shared(ArtKey::BoxNumber { color, number, is_top }, |canvas| {
        let (solid, banner) = (painter.theme.hue(color).solid, painter.theme.banner);
        let surface = if is_top { Surface { text: banner.accent, edge: solid.edge, ..banner } } else { solid };
        panel(canvas, TAB.to_rect(), (0.0, 0.0, 1.4, 0.0), &surface);
        let style = Style::new(Weight::Title, 8.5, surface.text);
        painter.write(canvas, &Text::figure(number), style, TAB.to_rect().inset((-0.3, 0.0)), Align::Center);
    });
    canvas.place(&art, Affine::translate(corner.to_vec2()));
}

/// The outline of a pawn, where the worker begins.
pub fn start_spot(painter: &Painter, canvas: &mut Canvas, color: Color, frame: Rect) {
    let art = painter.shared(ArtKey::StartSpot(color), |canvas| {
        let hue = painter.theme.hue(color);
        let pawn = outline(
            "M-1.4,-1.9 A2.7,2.7 0 1 1 1.4,-1.9 H2.6 V-.7 H1.5 C1.5,2 2.5,3.2 4,4.5 V6 H-4 V4.5 \
             C-2.5,3.2 -1.5,2 -1.5,-.7 H-2.6 V-1.9Z",
        );
        let spot = square(Point::ZERO, 2.0 * RADIUS - 0.4).to_rounded_rect(RADIUS);
        canvas.outlined(spot, Paint::WHITE, hue.line, 0.4);
        let fill = if painter.theme.saves_ink() { Paint::WHITE } else { hue.wash.fill };
        canvas.outlined(pawn, fill, hue.line, 0.45);
    });
    canvas.place(&art, placed(frame.center(), frame.size().min_side() / 2.0 / RADIUS));
}

/// The medal for reaching the end: of a track, or of a solo game's rounds.
pub fn goal(painter: &Painter, canvas: &mut Canvas, center: Point, radius: f64) {
    let art = painter.shared(ArtKey::Goal, |canvas| {
        let theme = &painter.theme;
        let Surface { fill, accent, .. } = theme.banner;
        canvas.outlined(gear(Point::ZERO, RADIUS, 10, 0.0, 0.0), theme.plate.fill, theme.bronze, 0.07 * RADIUS);
        canvas.fill(hexagon(Point::ZERO, 0.68 * RADIUS), fill);
        canvas.fill(star(Point::ZERO, 0.5 * RADIUS), accent);
    });
    canvas.place(&art, placed(center, radius / RADIUS));
}
