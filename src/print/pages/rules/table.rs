//! The picture of the table, set up for a game on the first side.

use std::f64::consts::PI;

use super::track::{label, label_style, pointer};
use crate::game::{Die, Face, MAX_SLOTS, Side};
use crate::graphics::geom::{Affine, Point, Rect, Size, Vec2, columns, fitted, rect};
use crate::graphics::scene::{Canvas, Paint};
use crate::print::art::motifs::{self, Inking};
use crate::print::art::shapes::panel;
use crate::print::art::slots::Arrangement;
use crate::print::art::{Painter, pieces};
use crate::print::typeset::Align;

/// While pictures are large, and after that.
pub const HEIGHT: [f64; 2] = [36.0, 27.0];
pub const NARROWEST: f64 = 58.0;
const WIDEST: f64 = 100.0;
/// A board is drawn at about its real size, and then reduced. It has no words or emblems, which would be too fine to print.
const BOARD: Size = Size::new(260.0, 196.0);
const BANNER: Rect = Rect::new(7.0, 7.0, 253.0, 19.0);
const RATES: Rect = Rect::new(7.0, 41.0, 17.0, 155.0);
const TRACKS: Rect = Rect::new(20.0, 22.0, 253.0, 155.0);
const SCRAPYARDS: Rect = Rect::new(7.0, 159.0, 253.0, 189.0);
const TRACK_HEAD: f64 = 19.0;
const START: f64 = 20.0;
const LINE: f64 = 1.4;
const NAMES: f64 = 4.6;
const DIE: f64 = 2.3;
/// The area that a die takes in the pool, and in the supply.
const LOOSE: f64 = 17.0;
const HEAPED: f64 = 6.0;

/// The reader's board is near and a rival's far, with the pool between them. Each name has half an edge to itself.
pub fn draw(painter: &Painter, canvas: &mut Canvas, frame: Rect) {
    let (game, size) = (&painter.design.game, (frame.width().min(WIDEST), frame.height().min(0.62 * frame.width())));
    let (side, frame) = (&game.sides()[0], Rect::from_center_size(frame.center(), size));
    panel(canvas, frame, 1.8, &painter.theme.note);
    let room = frame.inset((-1.6, -NAMES));
    let own = fitted(BOARD.to_rect(), room.with_size((0.53 * room.width(), room.height())));
    let (board, near) = (Canvas::draw(|canvas| board(painter, canvas, side)), own.transform_rect_bbox(BOARD.to_rect()));
    canvas.place(&board, own);

    let rest = Rect { x0: near.x1 + 1.5, ..room };
    let mut pool = Rect { x1: rest.x0 + 0.58 * rest.width(), ..rest };
    let heap = Rect { x0: pool.x1 + 0.6, y1: rest.center().y + 3.0, ..rest };
    if *game.players().end() > 1 {
        let (far, turn) = (Rect { y0: frame.y0 + NAMES, y1: rest.center().y, ..pool }, Affine::scale(-1.0));
        canvas.place(&board, fitted(turn.transform_rect_bbox(BOARD.to_rect()), far) * turn);
        pool.y0 = far.y1 + 0.8;
    }
    dice(painter, canvas, side, Rect { y0: pool.y0.max(pool.y1 - 12.0), ..pool }, LOOSE);
    dice(painter, canvas, side, heap, HEAPED);

    let [above, below] = [frame.y0 + NAMES / 2.0, frame.y1 - NAMES / 2.0];
    let mut name = |key: &str, x: f64, y: f64, within: Rect| {
        let width = painter.width(&painter.word(key), label_style(painter)).min(within.width());
        let left = (x - width / 2.0).min(within.x1 - width).max(within.x0);
        label(painter, canvas, key, rect(left, y, width, 0.0), Align::Center);
    };
    let tallest = (0..side.tracks().len()).rev().max_by_key(|&track| side.tracks()[track].height()).unwrap_or(0);
    let column = columns(TRACKS, side.tracks().len(), 3.0).nth(tallest).unwrap_or(TRACKS);
    let in_track = own * Point::new(column.x0 + 6.0, column.y0 + TRACK_HEAD + 8.0);
    let (in_yard, left) =
        (own * Point::new(SCRAPYARDS.center().x - 20.0, SCRAPYARDS.center().y), Rect { x1: near.x1, ..room });
    name("figure.track", in_track.x, above, left);
    name("figure.scrapyard", in_yard.x, below, left);
    name("figure.supply", heap.center().x, above, rest);
    name("figure.pool", pool.center().x, below, rest);
    pointer(painter, canvas, [in_track, Point::new(in_track.x, above + 1.7)]);
    pointer(painter, canvas, [in_yard, Point::new(in_yard.x, below - 1.6)]);
}

/// Dice in the side's colors, which spiral out from the middle of `frame` and have this much area each.
fn dice(painter: &Painter, canvas: &mut Canvas, side: &Side, frame: Rect, area_each: f64) {
    const GOLDEN_ANGLE: f64 = 2.399_963;
    let inside = frame.inset(-0.7 * DIE);
    let reach = Vec2::new(inside.width().clamp(0.0, 20.0), inside.height().max(0.0)) / 2.0;
    let count = (PI * (reach.x + 1.5) * (reach.y + 1.5) / area_each) as usize;
    for index in (0..count).rev() {
        let along = Vec2::from_angle(GOLDEN_ANGLE * index as f64) * (index as f64 / (count as f64 - 0.5)).sqrt();
        let color = side.tracks()[(index + index / 5) % side.tracks().len()].color();
        let (die, turn) = (Die { color, face: Face::ALL[5 * index % 6] }, (37 * index % 50) as f64 - 25.0);
        pieces::die(painter, canvas, die, frame.center() + (along.x * reach.x, along.y * reach.y), DIE, turn);
    }
}

fn board(painter: &Painter, canvas: &mut Canvas, side: &Side) {
    let (theme, count) = (&painter.theme, side.tracks().len());
    canvas.outlined(BOARD.to_rounded_rect(5.0), Paint::WHITE, theme.iron.lighten(0.45), LINE);
    for (frame, surface) in [(BANNER, &theme.banner), (RATES, &theme.plate)] {
        canvas.shape(frame.to_rounded_rect(3.0), Some(surface.fill), surface.edge.map(|pen| pen.paint.pen(LINE)));
    }
    for (index, (column, yard)) in columns(TRACKS, count, 3.0).zip(columns(SCRAPYARDS, count, 3.0)).enumerate() {
        let (spec, color) = (&side.tracks()[index], side.tracks()[index].color());
        let (floor, pitch) = (column.y1 - START, (column.height() - TRACK_HEAD - START) / side.height() as f64);
        let column = Rect { y0: floor - pitch * spec.height() as f64 - TRACK_HEAD, ..column };
        let (hue, head) = (theme.hue(color), column.with_size((column.width(), TRACK_HEAD)));
        canvas.outlined(column.to_rounded_rect(3.0), hue.wash.fill, hue.line, LINE);
        canvas.outlined(head.to_rounded_rect((3.0, 3.0, 0.0, 0.0)), hue.solid.fill, hue.line, LINE);
        for (below, stage) in spec.stages().iter().enumerate() {
            let row = rect(column.x0, floor - (below + 1) as f64 * pitch, column.width(), pitch);
            canvas.fill(Rect { y0: row.y1 - LINE / 2.0, ..row }, hue.line);
            let slots = stage.recipe.slots();
            let size = (0.7 * pitch).min(0.8 * row.width() / slots.len() as f64).min(20.0);
            let squares =
                Arrangement::new(&stage.recipe, MAX_SLOTS, size).spread_over(0.9 * row.width()).squares(row.center());
            for (slot, square) in slots.iter().zip(squares) {
                canvas.outlined(
                    square.to_rounded_rect(0.15 * size),
                    Paint::WHITE,
                    theme.hue_or_wild(slot.color).line,
                    LINE,
                );
            }
        }
        canvas.outlined(yard.to_rounded_rect(3.0), Paint::WHITE, hue.line, LINE);
        motifs::symbol(
            painter,
            canvas,
            color,
            yard.center(),
            0.28 * yard.height(),
            Inking::new(hue.faded, Paint::WHITE),
        );
        let start = Rect { y0: floor, ..column };
        motifs::worker(painter, canvas, start.center() + (0.0, 5.0), 1.2 * START);
    }
}
