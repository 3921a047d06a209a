//! A board in the middle of a game, with dice and workers on it.

use crate::game::{Color, Die, Face, Player, Side};
use crate::graphics::geom::{Affine, Point, Rect, Size, fitted};
use crate::graphics::scene::{Canvas, Paint};
use crate::print::art::{Painter, pieces, scrap};
use crate::print::pages::board::BoardPage;
use crate::print::pages::{Page, Part, Region};

/// The white edge of the sheet that the board is printed on.
const BORDER: f64 = 4.0;
/// A die's top face as a share of its real size, which leaves room for its sides.
const DIE_TOP: f64 = 0.72;
/// The height of a pawn.
const WORKER: f64 = 22.0;

/// The board with a player's dice and workers on it.
pub fn with_pieces(painter: &Painter, side: &Side, board: &BoardPage, player: &Player) -> Page {
    let die_size = DIE_TOP * painter.design.die_size;
    on_paper(&board.page, |canvas| {
        for &Region { part, rect, .. } in &board.page.regions {
            match part {
                Part::Slot(spot) => {
                    let Some(die) = player.die_at(spot) else { continue };
                    let turn = [-7.0, 5.0, 9.0, -4.0][(spot.track + spot.stage + spot.slot) % 4];
                    pieces::die_on_slot(painter, canvas, die, rect, die_size, turn);
                }
                Part::Scrapyard { track } => {
                    let color = side.tracks()[track].color();
                    heap(painter, canvas, color, player.scrap(color) as usize, rect, die_size);
                }
                _ => {}
            }
        }
        // The workers stand in front of all else.
        for region in &board.page.regions {
            if matches!(region.part, Part::Worker { track, level } if player.level(track) == level) {
                pieces::worker(painter, canvas, region.rect.center() + (0.0, 0.3 * WORKER), WORKER);
            }
        }
    })
}

/// A scrapped die's face means nothing, and what does not lie flat is stacked.
fn heap(painter: &Painter, canvas: &mut Canvas, color: Color, count: usize, floor: Rect, die_size: f64) {
    let places = scrap::resting_places(floor, die_size, count);
    for (index, &(center, turn)) in places.iter().cycle().take(count).enumerate() {
        let lift = (index / places.len()).min(3) as f64 * 0.22 * die_size;
        let die = Die { color, face: Face::ALL[(2 * color as usize + 5 * index + 2) % 6] };
        pieces::die(painter, canvas, die, center - (0.7 * lift, lift), die_size, turn + lift);
    }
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
