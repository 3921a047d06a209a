//! Sets the table: a row of boards along each long edge, and the rules and the dice between them.

use serde_json::Value;

use super::TileFace;
use super::format::{self, DIE_WIDTH, Pose, TABLE_TOP, TILE_DEPTH, TILE_THICKNESS, on_tile};
use crate::design::Design;
use crate::design::prose::Prose;
use crate::game::{ByColor, Color, MAX_PLAYERS};
use crate::graphics::geom::{Point, Size};
use crate::graphics::scene::Paint;
use crate::graphics::theme::Palette;
use crate::print::pages::{Part, Region};

/// The room for a row of boards, and how far from the middle of the table its center is.
const ROW: Size = Size::new(54.0, 10.0);
const ROW_DISTANCE: f64 = 12.0;
const SEAT_DISTANCE: f64 = 20.0;
const SEAT_SIZE: f64 = 4.0;
/// Beside each board, for the workers that its first side does not use.
const GAP: f64 = 2.0;
const RULES_AT: Point = Point::new(-20.0, 0.0);
const RULES_DEPTH: f64 = 13.0;
const FIRST_BAG_AT: Point = Point::new(11.0, 0.0);
const BAG_SPACING: f64 = 4.0;
/// Of a die's scale.
const PAWN_SCALE: f64 = 0.7;
const SEAT_COLORS: [&str; MAX_PLAYERS] = ["White", "Green", "Red", "Blue", "Orange", "Purple", "Yellow", "Pink"];
/// The game's own pawns, and the one that takes any tint.
const PAWN_MATERIALS: ByColor<u8> = ByColor([1, 4, 5, 3]);
const WHITE_PAWN: u8 = 0;

struct TableSetting<'a> {
    design: &'a Design,
    prose: Prose<'a>,
    sides: &'a [TileFace],
    /// Of a board's picture, in millimeters.
    size: Size,
    units_a_millimeter: f64,
}

pub fn save(design: &Design, rules: &[TileFace], sides: &[TileFace]) -> Value {
    let players = *design.game.players().end();
    let size = sides.first().map_or(Size::ZERO, |side| side.size);
    let widest = ROW.width / players.div_ceil(2) as f64 - GAP;
    // Dice keep the game's own size, unless the boards would then not fit the table.
    let units_a_millimeter = (DIE_WIDTH / design.die_size).min(widest / size.width).min(ROW.height / size.height);
    let setting = TableSetting { design, prose: Prose::new(design), sides, size, units_a_millimeter };

    let (mut seats, mut objects) = (Vec::new(), Vec::new());
    for (player, color) in SEAT_COLORS.into_iter().enumerate().take(players) {
        let board = setting.board_pose(player, players);
        let at = Point::new(board.at.x, SEAT_DISTANCE.copysign(board.at.y));
        seats.push(format::seat(
            color,
            Pose { at, height: TABLE_TOP + SEAT_SIZE / 2.0, turn: 180.0 - board.turn, scale: SEAT_SIZE },
        ));
        objects.extend(format::with_states(sides.iter().map(|side| tile(side, board))));
        objects.extend(setting.pawns(board, player == 0));
    }
    let reading = Pose { at: RULES_AT, height: TABLE_TOP, turn: 180.0, scale: RULES_DEPTH / TILE_DEPTH };
    objects.extend(format::with_states(rules.iter().map(|page| tile(page, reading))));
    objects.extend(design.game.colors().into_iter().enumerate().map(|(place, color)| setting.bag(color, place)));
    let credit = setting.prose.word("page.credit", minijinja::Value::UNDEFINED).map(|credit| credit.to_string());
    format::save(&design.credits.title, &credit.unwrap_or_default(), seats, objects)
}

fn tile(face: &TileFace, pose: Pose) -> Value {
    // Above Start a worker stands among the slots, where a point for it would catch dice.
    let holds_a_piece =
        |region: &&Region| matches!(region.part, Part::Slot(_) | Part::Worker { level: 0, .. } | Part::Round(_));
    let snap_points = face.regions.iter().filter(holds_a_piece).map(|region| on_tile(region.rect.center(), face.size));
    format::tile(&face.title, pose, &face.url, snap_points)
}

impl TableSetting<'_> {
    fn die_scale(&self) -> f64 {
        self.design.die_size * self.units_a_millimeter / DIE_WIDTH
    }

    /// Players take the near row and the far one in turn.
    fn board_pose(&self, player: usize, players: usize) -> Pose {
        let is_near = player.is_multiple_of(2);
        let in_row = if is_near { players.div_ceil(2) } else { players / 2 };
        let x = ((player / 2) as f64 - (in_row - 1) as f64 / 2.0) * (self.size.width * self.units_a_millimeter + GAP);
        let (z, turn) = if is_near { (-ROW_DISTANCE, 180.0) } else { (ROW_DISTANCE, 0.0) };
        Pose {
            at: Point::new(x, z),
            height: TABLE_TOP,
            turn,
            scale: self.size.height * self.units_a_millimeter / TILE_DEPTH,
        }
    }

    /// A worker for each color of any side, and for a lone player, a marker for the rounds.
    fn pawns(&self, board: Pose, may_play_alone: bool) -> Vec<Value> {
        let (game, mut beside) = (&self.design.game, 0.0);
        let mut pose = |part: Option<Part>| {
            let region =
                self.sides.first().and_then(|side| side.regions.iter().find(|region| Some(region.part) == part));
            let (point, height) =
                region.map(|region| (region.rect.center(), TABLE_TOP + TILE_THICKNESS)).unwrap_or_else(|| {
                    beside += GAP / self.units_a_millimeter;
                    (
                        Point::new(self.size.width + GAP / 4.0 / self.units_a_millimeter, self.size.height - beside),
                        TABLE_TOP,
                    )
                });
            let offset = on_tile(point, self.size).to_vec2() * board.scale * board.turn.to_radians().cos();
            Pose { at: board.at + offset, height, turn: board.turn, scale: PAWN_SCALE * self.die_scale() }
        };
        let worker = |color: Color| {
            let start = game.sides()[0].track_of(color).map(|track| Part::Worker { track, level: 0 });
            let tint = self.design.palette.dice[color];
            let material = if tint == Palette::default().dice[color] { PAWN_MATERIALS[color] } else { WHITE_PAWN };
            format::pawn(&self.prose.color_name(color), pose(start), tint, material)
        };
        let mut pawns: Vec<Value> = game.colors().into_iter().map(worker).collect();
        if may_play_alone && game.players().contains(&1) {
            pawns.push(format::pawn("", pose(Some(Part::Round(1))), Paint::gray(0x80), WHITE_PAWN));
        }
        pawns
    }

    fn bag(&self, color: Color, place: usize) -> Value {
        let (at, tint) = (FIRST_BAG_AT + (place as f64 * BAG_SPACING, 0.0), self.design.palette.dice[color]);
        let pose = Pose { at, height: TABLE_TOP, turn: 0.0, scale: 1.0 };
        let die = format::die(Pose { scale: self.die_scale(), ..pose }, tint);
        format::bag(&self.prose.color_name(color), pose, tint, vec![die; self.design.game.dice_per_color() as usize])
    }
}
