//! A board in the middle of a game, for pictures.

use super::race::{Lineup, Observer, Race};
use super::random::Streams;
use crate::design::Pace;
use crate::game::{Move, Player, Position, Spot, Table};

const GAMES: u64 = 60;

/// The best-looking board that bots reach in a fixed set of games with no mistakes. It is taken
/// between rounds or, where the boxes are cleared by then, just before that.
pub fn mid_game(table: &Table) -> Player {
    let lineup = Lineup::mixed(table.clone(), 0.0, Pace::default());
    let streams = Streams::new(0, table.side.name(), table.players);
    let mut photographer = Photographer { best: Position::new(table).players()[0].clone(), appeal: i32::MIN };
    for game in 0..GAMES {
        if Race::new(&lineup, streams.game(game)).run(&mut photographer).is_err() {
            break;
        }
    }
    photographer.best
}

struct Photographer {
    best: Player,
    appeal: i32,
}

impl Observer for Photographer {
    fn saw(&mut self, step: Move, race: &Race) {
        let position = race.position();
        if step != if position.table().rules.clears_boxes() { Move::Resolve } else { Move::EndRound } {
            return;
        }
        for board in position.players().iter().filter(|board| !board.has_reached_goal()) {
            let appeal = appeal(board);
            if appeal > self.appeal {
                (self.best, self.appeal) = (board.clone(), appeal);
            }
        }
    }
}

/// Favors workers near half way but not in a row, dice on every track, and a little scrap.
fn appeal(board: &Player) -> i32 {
    let (side, mut appeal) = (board.side(), 0);
    for (track, level) in board.levels().enumerate() {
        let lying = board.open_box(track).map_or(0, |stage| {
            let slots = 0..side.tracks()[track].stages()[stage].recipe.slots().len();
            slots.filter(|&slot| board.die_at(Spot { track, stage, slot }).is_some()).count() as i32
        });
        let scrap = match board.scrap(side.tracks()[track].color()) {
            0 => 0,
            1 => 2,
            2 | 3 => 3,
            heap => 3 - heap as i32,
        };
        let off_center = (2 * level).abs_diff(side.tracks()[track].height()) as i32;
        let stands_out = board.levels().take(track).all(|other| other != level);
        appeal += 4 * lying.min(1) + 3 * lying.min(3) + scrap + 3 * i32::from(stands_out) - 2 * off_center;
    }
    appeal
}
