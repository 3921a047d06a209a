//! A table in the middle of a draft: boards round one pool, seen from a little above.

use crate::balance::MidDraft;
use crate::design::Text;
use crate::game::{Color, Die, Face, Player, Target};
use crate::graphics::geom::{Affine, Point, Rect, Size, Vec2, fitted};
use crate::graphics::scene::{Canvas, Paint};
use crate::print::art::shapes::arrow;
use crate::print::art::{Painter, motifs, pieces, scrap};
use crate::print::pages::{Page, Part, Region, blank};

/// The white edge of the sheet that the board is printed on.
const BORDER: f64 = 4.0;
/// A die's top face as a share of its real size, which leaves room for its sides.
const DIE_TOP: f64 = 0.8;
/// The height of a worker, in dice.
const WORKER: f64 = 1.7;
/// What lies flat looks this much shorter from front to back, and the far boards this much smaller.
const SLANT: f64 = 0.8;
const FAR: f64 = 0.84;
/// More dice in the pool would push the boards apart.
const MOST_IN_POOL: usize = 40;
/// The pool is the subject, so its dice are drawn this much larger.
const IN_POOL: f64 = 1.3;

/// For one to four players: how far each board is to the right, in boards; whether it is across the table; and its turn.
const SEATS: [&[(f64, bool, f64)]; 4] = [
    &[(0.0, false, -3.0)],
    &[(-0.36, false, 6.0), (0.42, true, 7.0)],
    &[(-0.54, false, 6.0), (0.54, false, -7.0), (0.04, true, 3.0)],
    &[(-0.54, false, 6.0), (0.54, false, -7.0), (0.56, true, 8.0), (-0.56, true, -7.0)],
];

/// The whole scene at about its real size, for a `ground` of the banner's color. `board` is the side being played.
pub fn scene(painter: &Painter, board: &Page, moment: &MidDraft) -> Page {
    let (players, die_size) = (moment.position.players(), DIE_TOP * painter.design.die_size);
    let mut places = pool_places(moment.position.pool().dice().take(MOST_IN_POOL).count(), IN_POOL * die_size);
    let clear = places.iter().map(|at| at.y.abs()).fold(0.0, f64::max) + 1.3 * IN_POOL * die_size;
    let (sheet, ground) = (on_paper(board), painter.theme.banner.fill);
    let seat = |&(across, is_far, turn): &(f64, bool, f64)| {
        let (scale, toward) = if is_far { (FAR, -1.0) } else { (1.0, 1.0) };
        let lying = Affine::scale_non_uniform(scale, SLANT * scale)
            * Affine::rotate(f64::to_radians(turn))
            * Affine::scale(toward);
        let center =
            Vec2::new(across * scale * sheet.size.width, toward * (clear + 0.52 * SLANT * scale * sheet.size.height));
        (Affine::translate(center) * lying * Affine::translate(-board.size.to_vec2() / 2.0), scale)
    };
    let seats: Vec<(Affine, f64)> = SEATS[players.len().min(SEATS.len()) - 1].iter().map(seat).collect();
    let edge = board.size.to_rect().inset(BORDER);
    let art = Canvas::draw(|canvas| {
        for (&(lying, scale), player) in seats.iter().zip(players) {
            canvas.group(Affine::translate((0.006 * edge.width(), 0.014 * edge.width())) * lying, |canvas| {
                canvas.fill(edge.to_rounded_rect(4.0), ground.darken(0.5))
            });
            canvas.place(&sheet.art, lying * Affine::translate(edge.origin().to_vec2()));
            stand_pieces(painter, canvas, board, player, lying, scale * die_size);
        }
        // A die that is being reached for lies on that player's side, so that no arrow crosses the pool.
        let (mut left, mut pool) = (Vec::from_iter(moment.position.pool().dice()), Vec::new());
        for (&(lying, _), reach) in seats.iter().zip(&moment.reaches) {
            let Some((die, Target::Slot(spot))) = *reach else { continue };
            let Some(slot) = board.regions.iter().find(|region| region.part == Part::Slot(spot)) else { continue };
            let to = lying * slot.rect.center();
            places.sort_by(|a, b| b.distance(to).total_cmp(&a.distance(to)));
            let Some((index, from)) = left.iter().position(|&lies| lies == die).zip(places.pop()) else { continue };
            pool.push((left.remove(index), from));
            let via = from.midpoint(to) + Vec2::new(0.3 * (to.x - from.x), -0.3 * (to.y - from.y));
            arrow(canvas, from, via, to, painter.theme.bronze, 0.22 * die_size);
        }
        // Sorted dice would not look rolled.
        let mut left: Vec<(usize, Die)> = left.into_iter().enumerate().collect();
        left.sort_by_key(|(index, _)| index * 23 % 37);
        pool.extend(left.into_iter().map(|(_, die)| die).zip(places));
        for (index, &(die, center)) in pool.iter().enumerate() {
            pieces::die(painter, canvas, die, center, IN_POOL * die_size, tumble(index));
        }
    });
    let corners = seats.iter().map(|(lying, _)| lying.transform_rect_bbox(edge));
    let all = corners.fold(Rect::ZERO.inflate(clear, clear), |all, one| all.union(one)).inset(BORDER);
    Page::new(&blank(), all.size(), 1.0, |canvas| canvas.place(&art, Affine::translate(-all.origin().to_vec2())))
}

/// A wide, loose patch round the origin, in which no two dice touch.
fn pool_places(count: usize, die_size: f64) -> Vec<Point> {
    const GOLDEN_ANGLE: f64 = 2.399_963;
    const WIDER: f64 = 1.9;
    let (mut places, mut step) = (Vec::<Point>::new(), 0.0_f64);
    while places.len() < count {
        let along = Vec2::from_angle(GOLDEN_ANGLE * step) * 0.45 * die_size * step.sqrt();
        let place = Point::new(along.x * WIDER, along.y / WIDER);
        places.extend(places.iter().all(|other| other.distance(place) > 1.55 * die_size).then_some(place));
        step += 1.0;
    }
    places
}

fn tumble(index: usize) -> f64 {
    [-14.0, 11.0, -4.0, 19.0, -21.0, 6.0, 15.0][index % 7]
}

/// A player's dice and workers stand upright, however their board lies.
fn stand_pieces(painter: &Painter, canvas: &mut Canvas, board: &Page, player: &Player, lying: Affine, die_size: f64) {
    let mut dice: Vec<(Die, Point, f64)> = Vec::new();
    for &Region { part, rect, .. } in &board.regions {
        match part {
            Part::Slot(spot) => {
                let turn = 0.4 * tumble(spot.track + spot.stage + spot.slot);
                dice.extend(player.die_at(spot).map(|die| (die, lying * rect.center(), turn)));
            }
            Part::Scrapyard { track } => {
                // A scrapped die's face means nothing, and those that do not lie flat are left out.
                let color = player.side().tracks()[track].color();
                let places = scrap::resting_places(rect, painter.design.die_size, player.scrap(color) as usize);
                let die = |index: usize| Die { color, face: Face::ALL[(2 * color as usize + 5 * index + 2) % 6] };
                dice.extend(places.into_iter().enumerate().map(|(index, (at, turn))| (die(index), lying * at, turn)));
            }
            _ => {}
        }
    }
    dice.sort_by(|a, b| a.1.y.total_cmp(&b.1.y));
    for (die, center, turn) in dice {
        pieces::die(painter, canvas, die, center - (0.0, 0.12 * die_size), die_size, turn);
    }
    for region in &board.regions {
        if matches!(region.part, Part::Worker { track, level } if player.level(track) == level) {
            motifs::worker(painter, canvas, lying * region.rect.center() + (0.0, 0.3 * die_size), WORKER * die_size);
        }
    }
}

/// A board with a white edge.
pub fn on_paper(board: &Page) -> Page {
    let size = board.size + Size::new(2.0 * BORDER, 2.0 * BORDER);
    Page::new(&Text::figure(&board.title), size, 1.0, |canvas| {
        canvas.fill(size.to_rounded_rect(3.0), Paint::WHITE);
        canvas.place(&board.art, Affine::translate((BORDER, BORDER)));
    })
}

pub fn lay(canvas: &mut Canvas, scene: &Page, frame: Rect) {
    canvas.place(&scene.art, fitted(scene.size.to_rect(), frame));
}

/// The scene on its ground, as a picture for a slide.
pub fn picture(painter: &Painter, scene: &Page) -> Page {
    const SIZE: Size = Size::new(280.0, 210.0);
    Page::new(&blank(), SIZE, 1.0, |canvas| {
        canvas.fill(SIZE.to_rect(), painter.theme.banner.fill);
        lay(canvas, scene, SIZE.to_rect().inset(-6.0));
    })
}

/// A handful of dice as they fall, in the colors that the game uses.
pub fn scatter(painter: &Painter, canvas: &mut Canvas, frame: Rect, size: f64, places: &[(f64, f64)]) {
    let colors: Vec<Color> = painter.design.game.colors();
    let inner = frame.inset(-0.75 * size);
    for (index, (across, down)) in places.iter().enumerate() {
        let die =
            Die { color: colors[(index + index / colors.len()) % colors.len()], face: Face::ALL[(5 * index + 4) % 6] };
        let center = Point::new(inner.x0 + across * inner.width(), inner.y0 + down * inner.height());
        pieces::die(painter, canvas, die, center, size, tumble(index));
    }
}
