//! What makes the pages one family: the logo, the masthead, headings and the ruler.

use super::shapes::{panel, pips};
use super::{ArtKey, Painter};
use super::{casing, emblems, motifs};
use crate::design::Text;
use crate::design::problem::Place;
use crate::game::{Face, Side};
use crate::graphics::font::Weight;
use crate::graphics::geom::{Circle, Point, Rect, columns, placed, polyline, rect, square};
use crate::graphics::scene::{Canvas, Paint};
use crate::graphics::theme::Surface;
use crate::print::typeset::{Align, SMALLEST, Style};

pub const RADIUS: f64 = 2.0;
const RULER: f64 = 50.0;

pub fn logo_width(painter: &Painter, height: f64) -> f64 {
    height * painter.design.logo.as_ref().map_or(1.0, |logo| logo.picture.size.aspect_ratio_width().clamp(0.5, 2.2))
}

/// Draws the logo at the left of `frame`, and returns its right edge.
pub fn logo(painter: &Painter, canvas: &mut Canvas, frame: Rect, zoom: f64) -> f64 {
    let (theme, height) = (&painter.theme, frame.height());
    if let Some(own) = &painter.design.logo {
        let frame = frame.with_size((logo_width(painter, height), height));
        painter.picture(own, theme.banner.fill).whole(canvas, frame, zoom);
        return frame.x1;
    }
    let art = painter.shared(ArtKey::Logo, |canvas| {
        motifs::behind_logo(painter, canvas, 10.0);
        canvas.group(placed(Point::ZERO, 1.0).pre_rotate(-0.21), |canvas| {
            canvas.outlined(square(Point::ZERO, 9.6).to_rounded_rect(1.6), Paint::WHITE, theme.iron, 0.7);
            canvas.fill(placed(Point::ZERO, 9.6) * pips(Face::ALL[4], 0.26, 0.092), theme.iron);
        });
    });
    canvas.place(&art, placed((frame.x0 + height / 2.0, frame.center().y), height / 20.0));
    frame.x0 + height
}

pub fn title(painter: &Painter, size: f64) -> (Text, Style) {
    let title = &painter.design.credits.title;
    let small_capitals = casing::survives_small_capitals(&painter.design.fonts, title);
    let weight = if small_capitals { Weight::Masthead } else { Weight::Title };
    let style = Style { tracking: 0.03, leading: 1.05, ..Style::new(weight, size, painter.theme.banner.text) };
    (painter.design.label(title, Place::Title), style)
}

/// The banner at the head of a sheet: logo, title, a line under it, and the inventions.
pub fn masthead(painter: &Painter, canvas: &mut Canvas, frame: Rect, subtitle: &Text, zoom: f64) {
    let (theme, height) = (&painter.theme, frame.height());
    panel(canvas, frame, RADIUS, &theme.banner);
    let left = logo(painter, canvas, frame.inset((-4.0, -0.17 * height)), zoom) + 3.6;
    let (title, title_style) = title(painter, 1.42 * height);
    let subtitle_style = Style::new(Weight::Regular, 10.5, theme.banner.accent);
    // The inventions give way to a long title.
    let side = showcase_side(painter);
    let tiles =
        Rect::from_center_size(frame.center(), (side.tracks().len() as f64 * 0.66 * height - 1.2, 0.52 * height));
    let tiles = tiles.with_origin((frame.x1 - 4.5 - tiles.width(), tiles.y0));
    let needed = (0.7 * painter.width(&title, title_style)).max(0.86 * painter.width(subtitle, subtitle_style));
    let has_tiles = left + needed < tiles.x0 - 3.0;
    let right = if has_tiles { tiles.x0 - 3.0 } else { frame.x1 - 4.0 };
    painter.write(
        canvas,
        &title,
        title_style,
        Rect::new(left, frame.y0 + 0.09 * height, right, frame.y0 + 0.65 * height),
        Align::Left,
    );
    let below = Rect::new(left, frame.y0 + 0.66 * height, right, frame.y1 - 0.06 * height);
    painter.write(canvas, &painter.blame_credits(subtitle.clone()), subtitle_style, below, Align::Left);
    if has_tiles {
        inventions(painter, canvas, side, tiles, zoom);
    }
}

/// The first of the sides with the most tracks.
pub fn showcase_side<'a>(painter: &Painter<'a>) -> &'a Side {
    let sides = painter.design.game.sides();
    sides.iter().rev().max_by_key(|side| side.tracks().len()).unwrap_or(&sides[0])
}

/// A tile for each of a side's tracks.
pub fn inventions(painter: &Painter, canvas: &mut Canvas, side: &Side, frame: Rect, zoom: f64) {
    for (index, tile) in columns(frame, side.tracks().len(), 0.1 * frame.height()).enumerate() {
        let hue = painter.theme.hue(side.tracks()[index].color());
        let surface = &hue.solid;
        // A dark tile would be lost on the banner.
        let outlined = !painter.theme.saves_ink() && (hue.dark || surface.edge.is_some());
        let edge = if outlined { Some(Paint::WHITE.pen(0.3)) } else { surface.edge };
        panel(canvas, tile, 0.12 * tile.height(), &Surface { edge, ..*surface });
        emblems::illustration(
            painter,
            canvas,
            &painter.design.illustration(side, index),
            tile.inset(-0.11 * tile.height()),
            surface,
            zoom,
        );
    }
}

/// A section's heading, with a brass rule that runs on to the right.
pub fn heading(painter: &Painter, canvas: &mut Canvas, text: &Text, size: f64, frame: Rect) {
    let width = painter.write(canvas, text, Style::new(Weight::Title, size, painter.theme.text), frame, Align::Left);
    if width + 6.0 < frame.width() {
        let y = frame.center().y + 0.2;
        canvas.stroke(polyline([(frame.x0 + width + 2.2, y), (frame.x1 - 0.15, y)]), painter.theme.brass, 0.3);
    }
}

/// The number of a step of the round, in a disc.
pub fn step_number(
    painter: &Painter,
    canvas: &mut Canvas,
    number: usize,
    center: Point,
    radius: f64,
    surface: &Surface,
) {
    canvas.shape(Circle::new(center, radius), Some(surface.fill), surface.edge);
    let style = Style::new(Weight::Black, (3.7 * radius).max(SMALLEST), surface.accent);
    painter.write(canvas, &Text::figure(number), style, square(center, 2.0 * radius), Align::Center);
}

/// How wide `ruler` is on a page that is enlarged by `zoom`.
pub fn ruler_width(painter: &Painter, zoom: f64) -> f64 {
    let (text, style) = ruler_caption(painter);
    RULER / zoom + 2.5 + painter.width(&text, style).min(70.0)
}

fn ruler_caption(painter: &Painter) -> (Text, Style) {
    (painter.word_with("page.ruler", minijinja::context! { length => RULER as u32 }), small_print(painter))
}

pub fn small_print(painter: &Painter) -> Style {
    Style { mark: Some(painter.theme.bronze), ..Style::new(Weight::Regular, SMALLEST, painter.theme.quiet_text) }
}

/// A bar of known length, which ends at `end`, with its caption before it.
pub fn ruler(painter: &Painter, canvas: &mut Canvas, end: Point, zoom: f64) {
    let art = painter.shared(ArtKey::Ruler { length: (RULER / zoom).into() }, |canvas| {
        let bar = rect(-RULER / zoom, -0.9, RULER / zoom, 1.8);
        canvas.fill(bar, painter.theme.text);
        for part in columns(bar, 5, 0.0).skip(1).step_by(2) {
            canvas.fill(part.inset((0.0, -0.18)), Paint::WHITE);
        }
        let (text, style) = ruler_caption(painter);
        painter.write(
            canvas,
            &text,
            style,
            Rect::new(-ruler_width(painter, zoom), 0.0, bar.x0 - 2.5, 0.0),
            Align::Right,
        );
    });
    canvas.place(&art, placed(end, 1.0));
}
