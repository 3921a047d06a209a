//! A worker's ladder: its rails, the spots on it, and the contribution beside each.

use super::shapes::{gear, panel, star};
use super::{ArtKey, Painter};
use crate::design::Text;
use crate::game::Color;
use crate::graphics::font::Weight;
use crate::graphics::geom::{Affine, BezPath, Circle, Point, Rect, Size, polyline};
use crate::graphics::scene::{Canvas, Paint};
use crate::print::typeset::{Align, Style};

pub const SPOT_RADIUS: f64 = 3.05;
pub const BADGE: Size = Size::new(6.3, 3.9);

pub fn rails(painter: &Painter, canvas: &mut Canvas, color: Color, top: Point, length: f64) {
    let art = painter.shared(ArtKey::Rails { color, length: length.into() }, |canvas| {
        let hue = painter.theme.hue(color);
        let mut path = BezPath::new();
        for x in [-1.1, 1.1] {
            path.extend(polyline([(x, 0.0), (x, length)]));
        }
        for y in (0..(length / 2.0) as u32).map(|rung| 2.0 * f64::from(rung)) {
            path.extend(polyline([(-1.1, y), (1.1, y)]));
        }
        canvas.stroke(path, hue.shade.mix(hue.wash.fill, 0.45), if painter.theme.saves_ink() { 0.16 } else { 0.27 });
    });
    canvas.place(&art, Affine::translate(top.to_vec2()));
}

pub fn spot(painter: &Painter, canvas: &mut Canvas, color: Color, center: Point, radius: f64) {
    let art = painter.shared(ArtKey::Spot { color, radius: radius.into() }, |canvas| {
        let shade = painter.theme.hue(color).shade;
        let width = if painter.theme.saves_ink() { 0.3 } else { 0.15 * radius };
        canvas.outlined(Circle::new(Point::ZERO, radius - width / 2.0), Paint::WHITE, shade, width);
        canvas.stroke(Circle::new(Point::ZERO, 0.55 * radius), shade.lighten(0.65), 0.18);
    });
    canvas.place(&art, Affine::translate(center.to_vec2()));
}

/// The top spot of a track.
pub fn goal(painter: &Painter, canvas: &mut Canvas, center: Point, radius: f64) {
    let art = painter.shared(ArtKey::OldGoal { radius: radius.into() }, |canvas| {
        let theme = &painter.theme;
        let fill = if theme.saves_ink() { Paint::WHITE } else { theme.plate.fill };
        canvas.outlined(gear(Point::ZERO, 1.17 * radius, 10, 0.0, 0.0), fill, theme.bronze, 0.25);
        canvas.outlined(Circle::new(Point::ZERO, 0.7 * radius), theme.banner.fill, theme.bronze, 0.2);
        canvas.fill(star(Point::ZERO, 0.56 * radius), theme.banner.accent);
    });
    canvas.place(&art, Affine::translate(center.to_vec2()));
}

/// How many dice a worker adds to the roll.
pub fn contribution(painter: &Painter, canvas: &mut Canvas, color: Color, dice: u32, center: Point) {
    let art = painter.shared(ArtKey::Badge { color, dice }, |canvas| {
        let surface = &painter.theme.hue(color).solid;
        let frame = Rect::from_center_size(Point::ZERO, BADGE);
        panel(canvas, frame, 1.0, surface);
        // Three digits leave no room for the sign.
        let label = Text::figure(if dice < 100 { format!("+{dice}") } else { dice.to_string() });
        painter.write(
            canvas,
            &label,
            Style::new(Weight::Black, 8.5, surface.text),
            frame.inset((-0.3, 0.0)),
            Align::Center,
        );
    });
    canvas.place(&art, Affine::translate(center.to_vec2()));
}
