//! Workers to cut out: for each player and color, one that stands and one that lies flat.

use minijinja::context;

use super::{Page, extras};
use crate::game::Color;
use crate::graphics::font::Weight;
use crate::graphics::geom::{Affine, Circle, Point, Rect, Size, columns, placed, rect, square};
use crate::graphics::scene::Canvas;
use crate::print::art::motifs::{self, Inking};
use crate::print::art::shapes::dashes;
use crate::print::art::{ArtKey, Painter};
use crate::print::typeset::{Align, Style};

/// The width of a strip and of a counter, which is less than a board leaves for a pawn.
const WIDTH: f64 = 15.0;
const WALL: f64 = 21.0;
const FLAP: f64 = 10.0;
/// The least room for one player's.
const SET: Size = Size::new(84.0, 71.5);
const NAME: f64 = 7.5;
const GAP: f64 = 3.0;
/// The line that gives a worker its color in low ink.
const RING: f64 = 0.7;

/// As few sheets as hold a set for each of `players`.
pub fn pages(painter: &Painter, area: Size, players: usize) -> Vec<Page> {
    let (title, free) = (painter.word("workers.title"), extras::below_instructions(area));
    let fitting = |room: f64, length: f64| ((room + GAP) / (length + GAP)).max(1.0) as usize;
    let (most_across, down) = (fitting(free.width(), SET.width), fitting(free.height(), SET.height));
    let per_sheet = players.div_ceil(players.div_ceil(most_across * down));
    let across = per_sheet.div_ceil(down).max(2).min(most_across);
    let sheet = |first: usize| {
        let row = |row: usize| rect(0.0, free.y0 + row as f64 * (SET.height + GAP), free.width(), SET.height);
        let frames = (0..down).flat_map(|index| columns(row(index), across, GAP));
        let (sets, mut whole) = (frames.take(per_sheet.min(players - first)), Vec::new());
        let page = Page::new(&title, area, 1.0, |canvas| {
            extras::instructions(painter, canvas, area, &title, &painter.word("workers.how"));
            whole.extend((first + 1..).zip(sets).flat_map(|(player, frame)| set(painter, canvas, player, frame)));
        });
        Page { whole, ..page }
    };
    (0..players).step_by(per_sheet).map(sheet).collect()
}

/// The strips side by side, and then the counters: in two columns if there is room. Returns where each lies.
fn set(painter: &Painter, canvas: &mut Canvas, number: usize, frame: Rect) -> Vec<Rect> {
    let (theme, colors) = (&painter.theme, painter.design.game.colors());
    canvas.stroke(frame.inset(-0.15).to_rounded_rect(2.0), theme.brass, 0.3);
    let (name, style) =
        (painter.word_with("workers.player", context! { number }), Style::new(Weight::Title, 10.0, theme.text));
    painter.write(
        canvas,
        &name,
        style,
        rect(frame.x0 + 2.0, frame.y0 + 0.6 * NAME, frame.width() - 4.0, 0.0),
        Align::Center,
    );
    let room = Rect { y0: frame.y0 + NAME, ..frame }.inset((-1.5, 0.0, -1.5, -1.5));
    let lanes = if room.width() > (colors.len() + 2) as f64 * (WIDTH + 1.0) { 2 } else { 1 };
    let cells: Vec<Point> = columns(room, colors.len() + lanes, 0.0).map(|cell| cell.center()).collect();
    let rows = colors.len().div_ceil(lanes);
    let pitch = (room.height() / rows as f64).min(1.4 * WIDTH);
    let mut pieces = Vec::new();
    for (index, &color) in colors.iter().enumerate() {
        let strip = painter.shared(ArtKey::Strip(color), |canvas| strip(painter, canvas, color));
        canvas.place(&strip, placed(cells[index], 1.0));
        let down = ((index / lanes) as f64 - (rows - 1) as f64 / 2.0) * pitch;
        let counter = painter.shared(ArtKey::Counter(color), |canvas| counter(painter, canvas, color));
        let center = cells[colors.len() + index % lanes] + (0.0, down);
        canvas.place(&counter, placed(center, 1.0));
        pieces.extend([Rect::from_center_size(cells[index], (WIDTH, 2.0 * (WALL + FLAP))), square(center, WIDTH)]);
    }
    pieces
}

/// A tent to fold, with its ridge on the origin.
fn strip(painter: &Painter, canvas: &mut Canvas, color: Color) {
    const HALF: f64 = WIDTH / 2.0;
    let (hue, quiet) = (painter.theme.hue(color), painter.theme.quiet_text);
    for turn in [0.0, std::f64::consts::PI] {
        canvas.group(Affine::rotate(turn), |canvas| {
            let wall = rect(-HALF, 0.0, WIDTH, WALL);
            canvas.fill(wall, hue.solid.fill);
            if painter.theme.saves_ink() {
                canvas.stroke(wall.inset(-1.1).to_rounded_rect(1.0), hue.main, RING);
            }
            canvas.fill(rect(-HALF, WALL, WIDTH, FLAP), hue.wash.fill);
            motifs::symbol(painter, canvas, color, (0.0, 4.3), 2.0, Inking::new(hue.solid.accent, hue.solid.fill));
            motifs::worker_of(painter, canvas, Point::new(0.0, 17.1), 10.8, hue);
            canvas.stroke(dashes((-HALF, WALL), (HALF, WALL), 0.9), quiet, 0.15);
        });
    }
    canvas.stroke(dashes((-HALF, 0.0), (HALF, 0.0), 0.9), hue.solid.text, 0.15);
    canvas.stroke(Rect::new(-HALF, -WALL - FLAP, HALF, WALL + FLAP), quiet, 0.2);
}

/// It lies on a slot, so it shows a worker: with a symbol alone, it would look like the slot.
fn counter(painter: &Painter, canvas: &mut Canvas, color: Color) {
    let hue = painter.theme.hue(color);
    canvas.outlined(Circle::new(Point::ZERO, WIDTH / 2.0), hue.solid.fill, painter.theme.quiet_text, 0.2);
    if painter.theme.saves_ink() {
        canvas.stroke(Circle::new(Point::ZERO, WIDTH / 2.0 - 0.9), hue.main, RING);
    }
    motifs::worker_of(painter, canvas, Point::new(-1.7, 2.7), 7.4, hue);
    motifs::symbol(painter, canvas, color, (3.7, -0.8), 1.5, Inking::new(hue.solid.accent, hue.solid.fill));
}
