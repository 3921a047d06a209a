//! The picture of the table, set up for a game on the first side.

use super::track::{bracket, label, line, pointer};
use crate::game::{Die, Face, MAX_SLOTS, Side};
use crate::graphics::geom::{Affine, Point, Rect, Size, Vec2, columns, fitted, rect};
use crate::graphics::scene::{Canvas, Paint};
use crate::print::art::shapes::{panel, symbol};
use crate::print::art::slots::Arrangement;
use crate::print::art::{Painter, emblems, pieces, track};
use crate::print::typeset::Align;

/// While pictures are large, and after that.
pub const HEIGHT: [f64; 2] = [36.0, 27.0];
pub const NARROWEST: f64 = 58.0;
const WIDEST: f64 = 100.0;
/// A board is drawn at about its real size, and then reduced. It has no words, which would be too small.
const BOARD: Size = Size::new(260.0, 196.0);
const BANNER: Rect = Rect::new(7.0, 7.0, 253.0, 19.0);
const RATES: Rect = Rect::new(7.0, 41.0, 17.0, 155.0);
const TRACKS: Rect = Rect::new(20.0, 22.0, 253.0, 155.0);
const SCRAPYARDS: Rect = Rect::new(7.0, 159.0, 253.0, 189.0);
const TRACK_HEAD: f64 = 19.0;
const START: f64 = 20.0;
const LINE: f64 = 1.4;
const SUPPLY_DIE: f64 = 2.9;

pub fn draw(painter: &Painter, canvas: &mut Canvas, frame: Rect) {
    let (game, frame) =
        (&painter.design.game, Rect::from_center_size(frame.center(), (frame.width().min(WIDEST), frame.height())));
    let side = &game.sides()[0];
    panel(canvas, frame, 1.8, &painter.theme.note);
    let room = frame.inset(-1.8);
    let width = (room.height() * BOARD.width / BOARD.height).min(0.62 * room.width());
    let own = fitted(BOARD.to_rect(), room.with_size((width, room.height())));
    let board = Canvas::draw(|canvas| board(painter, canvas, side));
    canvas.place(&board, own);
    let rest = Rect { x0: room.x0 + width + 3.0, ..room };

    // A rival's board faces the other way, and runs off the picture.
    let mut top = rest.y0;
    if *game.players().end() > 1 {
        top += 0.2 * rest.height();
        let scale = width / BOARD.width;
        let rival = Affine::translate((rest.x0 + 2.0 + width, top)) * Affine::scale(-scale);
        canvas.clip(frame.inset(-0.3).to_rounded_rect(1.5), |canvas| canvas.place(&board, rival));
    }
    let names = Rect { y0: rest.y1 - 8.4, ..rest };
    let heap = Rect { y0: top + 1.0, y1: names.y0 - 4.0, ..rest };
    supply(painter, canvas, side, heap);
    label(painter, canvas, "figure.supply", Rect { y0: heap.y1, y1: names.y0 - 0.6, ..heap }, Align::Center);

    let name = |y: f64| rect(names.x0 + 0.6, y, names.width(), 0.0);
    let (upper, lower) = (names.y0 + 2.5, names.y1 - 1.8);
    let (tracks, in_yard) =
        (own.transform_rect_bbox(TRACKS), own * Point::new(SCRAPYARDS.x1 - 12.0, SCRAPYARDS.center().y));
    let spine = bracket(painter, canvas, tracks + Vec2::new(0.6, 0.0));
    line(painter, canvas, [(spine, upper.min(tracks.y1 - 1.0)), (names.x0 + 0.2, upper)]);
    label(painter, canvas, "figure.track", name(upper), Align::Left);
    pointer(painter, canvas, [in_yard, Point::new(names.x0 - 1.5, lower), Point::new(names.x0, lower)]);
    label(painter, canvas, "figure.scrapyard", name(lower), Align::Left);
}

/// A heap of dice in the side's colors, which spirals out from the middle of `frame`.
fn supply(painter: &Painter, canvas: &mut Canvas, side: &Side, frame: Rect) {
    const GOLDEN_ANGLE: f64 = 2.399_963;
    let inside = frame.inset(-0.75 * SUPPLY_DIE);
    let reach = Vec2::new(inside.width().min(26.0), inside.height().max(0.0)) / 2.0;
    let count = ((reach.x + 1.5) * (reach.y + 1.5) / 3.6) as usize;
    for index in (0..count).rev() {
        let along = Vec2::from_angle(GOLDEN_ANGLE * index as f64) * ((index as f64 + 0.5) / count as f64).sqrt();
        let color = side.tracks()[(index + index / 5) % side.tracks().len()].color();
        let (die, turn) = (Die { color, face: Face::ALL[5 * index % 6] }, (37 * index % 50) as f64 - 25.0);
        pieces::die(painter, canvas, die, frame.center() + (along.x * reach.x, along.y * reach.y), SUPPLY_DIE, turn);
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
        let (hue, head) = (theme.hue(color), column.with_size((column.width(), TRACK_HEAD)));
        canvas.outlined(column.to_rounded_rect(3.0), hue.wash.fill, hue.line, LINE / 2.0);
        panel(canvas, head, (3.0, 3.0, 0.0, 0.0), &hue.solid);
        let emblem = Rect::from_center_size(head.center(), (1.5 * TRACK_HEAD, TRACK_HEAD - 3.0));
        emblems::illustration(painter, canvas, &painter.design.illustration(side, index), emblem, &hue.solid, 0.2);
        let (floor, pitch) = (column.y1 - START, (column.height() - TRACK_HEAD - START) / side.height() as f64);
        for (below, stage) in spec.stages().iter().enumerate() {
            let row = rect(column.x0, floor - (below + 1) as f64 * pitch, column.width(), pitch);
            canvas.fill(Rect { y0: row.y1 - LINE / 2.0, ..row }, hue.line);
            let slots = stage.recipe.slots();
            let size = (0.7 * pitch).min(0.8 * row.width() / slots.len() as f64).min(20.0);
            let squares = Arrangement::new(&stage.recipe, MAX_SLOTS, size).with_gap(0.18 * size).squares(row.center());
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
        canvas.fill(symbol(color, yard.center(), 0.28 * yard.height()), hue.faded);
        let start = Rect { y0: floor, ..column };
        track::start_spot(painter, canvas, color, start.inset(-LINE));
        pieces::worker(painter, canvas, start.center() + (0.0, 5.0), 1.2 * START);
    }
}
