//! Scrapyards, and the bands that show the scrap rate.

use minijinja::context;

use super::motifs::{self, Inking};
use super::shapes::{panel, pips};
use super::{ArtKey, Painter};
use crate::design::Text;
use crate::game::{Color, Face};
use crate::graphics::font::Weight;
use crate::graphics::geom::{Affine, Point, Rect, placed, polyline, rect, square};
use crate::graphics::scene::{Canvas, Paint};
use crate::graphics::theme::Surface;
use crate::print::typeset::{Align, SMALLEST, Style};

pub const TITLE_HEIGHT: f64 = 4.6;
/// The line round a scrapyard on a board.
pub const WALL: f64 = 0.45;
const RADIUS: f64 = 1.8;

/// A scrapyard as it is on a board. All that is printed in it is pale, since dice lie on all of it.
pub fn yard(painter: &Painter, canvas: &mut Canvas, color: Color, frame: Rect) {
    const TITLE: f64 = 6.0;
    const HINT: f64 = 5.8;
    const LOWEST_HEAP: f64 = 3.0;
    let key = ArtKey::Scrapyard { color, width: frame.width().into(), height: frame.height().into() };
    let art = painter.shared(key, |canvas| {
        let (frame, hue) = (frame.size().to_rect(), painter.theme.hue(color));
        let outline = frame.inset(-WALL / 2.0).to_rounded_rect(RADIUS);
        let name = painter.color_name(color).to_string();
        let style = Style::new(Weight::Regular, SMALLEST, hue.shade);
        let hints = [
            painter.word_with("board.scrapyard_hint", context! { color => name.as_str() }),
            painter.word("board.rate_hint"),
        ];
        let room = frame.inset((-2.0, 0.0));
        let most = ((frame.height() - TITLE - 1.0) / 2.0).max(HINT);
        let heights = hints.each_ref().map(|hint| {
            painter.paragraph(hint, style).height(SMALLEST, room.width()).map_or(HINT, |height| height.min(most))
        });
        let words: f64 = heights.iter().sum();
        let title_height = (frame.height() - words - 1.0).clamp(TITLE_HEIGHT, TITLE);
        let heap_height = ((frame.height() - title_height - words) / 3.2).min(12.0);
        let floor = Rect { y0: title_height, y1: frame.y1 - 0.7 * heap_height, ..frame };
        let symbol_height =
            Some((0.7 * (floor.height() - words)).min(15.0)).filter(|&height| height > 5.0).unwrap_or(0.0);

        canvas.fill(outline, Paint::WHITE);
        if heap_height > LOWEST_HEAP {
            motifs::heap(painter, canvas, hue, frame.inset(-WALL / 2.0), RADIUS, heap_height);
        }
        let strip = frame.with_size((frame.width(), title_height));
        let title = painter.capitals(painter.word_with("board.scrapyard", context! { color => name }));
        title_strip(painter, canvas, strip, &title, &Surface { edge: None, ..hue.wash });
        canvas.stroke(outline, hue.line, if painter.theme.saves_ink() { 0.3 } else { WALL });
        let mut y = floor.center().y - (symbol_height + words) / 2.0;
        if symbol_height > 0.0 {
            let (center, inking) = ((frame.center().x, y + 0.42 * symbol_height), Inking::watermark(painter, color));
            motifs::symbol(painter, canvas, color, center, 0.38 * symbol_height, inking);
            y += symbol_height;
        }
        for (hint, height) in hints.iter().zip(heights) {
            painter.write(canvas, hint, style, rect(room.x0, y, room.width(), height), Align::Center);
            y += height;
        }
    });
    canvas.place(&art, Affine::translate(frame.origin().to_vec2()));
}

/// The outline and title of a scrapyard, over whatever `ground` draws.
pub fn empty_yard(
    painter: &Painter,
    canvas: &mut Canvas,
    color: Color,
    frame: Rect,
    title: &Text,
    ground: impl FnOnce(&mut Canvas),
) {
    let hue = painter.theme.hue(color);
    let strip = frame.with_size((frame.width(), TITLE_HEIGHT));
    let outline = frame.inset(-0.2).to_rounded_rect(RADIUS);
    canvas.fill(outline, Paint::WHITE);
    ground(canvas);
    title_strip(painter, canvas, strip, title, &hue.solid);
    canvas.stroke(outline, hue.line, 0.4);
}

fn title_strip(painter: &Painter, canvas: &mut Canvas, strip: Rect, title: &Text, surface: &Surface) {
    panel(canvas, strip, (RADIUS + 0.2, RADIUS + 0.2, 0.0, 0.0), surface);
    let style = Style::spaced(if strip.width() > 30.0 { 1.5 * strip.height() + 0.5 } else { SMALLEST }, surface.text);
    let title_width = painter.write(canvas, title, style, strip.inset((-1.0, 0.0)), Align::Center);
    motifs::trim(painter, canvas, strip, title_width, surface);
}

pub fn rate_text(painter: &Painter, rate: u32) -> Text {
    painter.word_with("board.rate", context! { rate })
}

/// The rate as a figure and, where there is room, as a picture of the trade.
pub fn rate_figure(painter: &Painter, canvas: &mut Canvas, rate: u32, frame: Rect, surface: &Surface) {
    let center = frame.center();
    let style = Style::new(Weight::Title, (1.5 * frame.width()).min(15.0), surface.text);
    painter.write(
        canvas,
        &rate_text(painter, rate),
        style,
        Rect::from_center_size(center, (frame.width() - 0.6, 0.0)),
        Align::Center,
    );
    if frame.height() < 22.0 || frame.width() < 9.0 || rate > 6 {
        return;
    }
    let per_row = if rate == 4 { 2 } else { 3 };
    for die in 0..rate {
        let (row, in_row) = (die / per_row, per_row.min(rate - die / per_row * per_row));
        let x = (f64::from(die % per_row) - f64::from(in_row - 1) / 2.0) * 2.6;
        canvas.stroke(square(center + (x, -5.4 - 2.6 * f64::from(row)), 2.0).to_rounded_rect(0.4), surface.text, 0.28);
    }
    canvas.stroke(polyline([center + (-1.0, 3.5), center + (0.0, 4.4), center + (1.0, 3.5)]), surface.text, 0.35);
    canvas.fill(square(center + (0.0, 7.3), 3.6).to_rounded_rect(0.6), surface.text);
    canvas.fill(placed(center + (0.0, 7.3), 3.6) * pips(Face::ALL[4], 0.26, 0.095), surface.fill);
}

/// Where dice lie in a yard, for pictures: a loose grid, each with a turn in degrees.
pub fn resting_places(floor: Rect, die: f64, count: usize) -> Vec<(Point, f64)> {
    let across = ((floor.width() / (1.22 * die)) as usize).max(1);
    let rows = count.div_ceil(across).min((floor.height() / (1.22 * die)) as usize).max(1);
    let place = |index: usize| {
        let (row, column) = (index / across, index % across);
        let in_row = across.min(count - row * across);
        let x = floor.center().x + (column as f64 - (in_row as f64 - 1.0) / 2.0) * floor.width() / across as f64 * 0.94;
        let y = floor.y0 + (row as f64 + 0.5) * floor.height() / rows as f64;
        let turn = [-9.0, 7.0, 12.0, -5.0, 3.0, -13.0][index % 6];
        (Point::new(x, y + turn * die / 260.0), turn)
    };
    (0..count.min(across * rows)).map(place).collect()
}
