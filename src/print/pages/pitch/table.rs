//! A board in the middle of a game, with dice and workers on it.

use crate::balance;
use crate::game::{Color, Die, Face, Spot};
use crate::graphics::geom::{Affine, Point, Rect, Size, fitted};
use crate::graphics::scene::{Canvas, Paint};
use crate::print::art::{Painter, banner, pieces, scrap};
use crate::print::pages::{Page, board};

/// The white edge of the sheet that the board is printed on.
const BORDER: f64 = 4.0;

/// A position that bots reached on the side with the most tracks.
pub fn mid_game(painter: &Painter) -> Option<Page> {
    let (game, side) = (&painter.design.game, banner::showcase_side(painter));
    let board::BoardPage { page, plan } = board::portrait(painter, side)?;
    let player = balance::mid_game(&game.table(side, *game.players().end()));
    let die_size = 0.72 * painter.design.die_size;
    Some(on_paper(&page, |canvas| {
        for (track, spec) in side.tracks().iter().enumerate() {
            for (stage, placed) in plan.boxes[track].iter().enumerate().rev() {
                for (slot, square) in placed.slots.iter().enumerate() {
                    let Some(die) = player.die_at(Spot { track, stage, slot }) else { continue };
                    let turn = [-7.0, 5.0, 9.0, -4.0][(track + stage + slot) % 4];
                    pieces::die_on_slot(painter, canvas, die, *square, die_size, turn);
                }
            }
            let (color, yard) = (spec.color(), plan.yard(track));
            let floor = Rect { y0: yard.y0 + scrap::TITLE_HEIGHT, ..yard };
            let count = player.scrap(color) as usize;
            let places = scrap::resting_places(floor, die_size, count);
            // A scrapped die's face means nothing, and what does not lie flat is stacked.
            for (index, &(center, turn)) in places.iter().cycle().take(count).enumerate() {
                let lift = (index / places.len()).min(3) as f64 * 0.22 * die_size;
                let die = Die { color, face: Face::ALL[(2 * track + 5 * index + 2) % 6] };
                pieces::die(painter, canvas, die, center - (0.7 * lift, lift), die_size, turn + lift);
            }
            pieces::worker(painter, canvas, plan.spot(track, player.level(track)) + (0.0, 0.6), 19.0);
        }
    }))
}

/// A board with a white edge, and whatever `on_top` draws on it.
pub fn on_paper(board: &Page, on_top: impl FnOnce(&mut Canvas)) -> Page {
    let size = board.size + Size::new(2.0 * BORDER, 2.0 * BORDER);
    Page::new(&crate::design::Text::figure(&board.title), size, 1.0, |canvas| {
        canvas.fill(size.to_rounded_rect(3.0), Paint::WHITE);
        canvas.group(Affine::translate((BORDER, BORDER)), |canvas| {
            canvas.place(&board.art, Affine::IDENTITY);
            on_top(canvas);
        });
    })
}

/// Lays a page askew in `frame`, with a shadow on `ground`.
pub fn lay(canvas: &mut Canvas, page: &Page, frame: Rect, ground: Paint) {
    let turn = Affine::rotate(-3.5f64.to_radians());
    let transform = fitted(turn.transform_rect_bbox(page.size.to_rect()), frame) * turn;
    canvas.group(transform, |canvas| {
        canvas.fill(page.size.to_rounded_rect(4.0) + crate::graphics::geom::Vec2::new(2.2, 3.0), ground.darken(0.5));
        canvas.place(&page.art, Affine::IDENTITY);
    });
}

/// A handful of dice as they fall, in the colors that the game uses.
pub fn scatter(painter: &Painter, canvas: &mut Canvas, frame: Rect, size: f64, places: &[(f64, f64)]) {
    let colors: Vec<Color> = painter.design.game.colors();
    let inner = frame.inset(-0.75 * size);
    for (index, (across, down)) in places.iter().enumerate() {
        let die =
            Die { color: colors[(index + index / colors.len()) % colors.len()], face: Face::ALL[(5 * index + 4) % 6] };
        let center = Point::new(inner.x0 + across * inner.width(), inner.y0 + down * inner.height());
        pieces::die(painter, canvas, die, center, size, [-14.0, 11.0, -4.0, 19.0, -21.0, 6.0, 15.0][index % 7]);
    }
}
