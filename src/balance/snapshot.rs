//! A board in the middle of a game, for pictures.

use super::race::{Observer, Race, Table};
use super::random::{Chance, Streams};
use crate::game::{Ending, MAX_PLAYERS, Play, Player, Side, Spot};

const GAMES: u64 = 60;

/// The best-looking board that bots reach between rounds in a fixed set of games with no mistakes.
pub fn mid_game(side: &Side, players: usize, dice_per_color: u32) -> Player<'_> {
    let players = players.clamp(1, MAX_PLAYERS);
    let table = Table { side, players, dice_per_color, mistakes: Chance::new(0.0) };
    let streams = Streams::new(0, side.name(), players);
    let mut photographer =
        Photographer { best: Play::new(side, 1, dice_per_color).players()[0].clone(), appeal: i32::MIN };
    for game in 0..GAMES {
        if Race::new(table, streams.game(game)).run(&mut photographer).is_err() {
            break;
        }
    }
    photographer.best
}

struct Photographer<'a> {
    best: Player<'a>,
    appeal: i32,
}

impl<'a> Observer<'a> for Photographer<'a> {
    fn round_ended(&mut self, play: &Play<'a>, _: Option<&Ending>) {
        for board in play.players().iter().filter(|board| !board.has_reached_goal()) {
            let appeal = appeal(play.side(), board);
            if appeal > self.appeal {
                (self.best, self.appeal) = (board.clone(), appeal);
            }
        }
    }
}

/// Favors workers near half way but not in a row, dice on every track, and a little scrap.
fn appeal(side: &Side, board: &Player) -> i32 {
    let mut appeal = 0;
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
        let off_center = (2 * level).abs_diff(side.height()) as i32;
        let stands_out = board.levels().take(track).all(|other| other != level);
        appeal += 4 * lying.min(1) + 3 * lying.min(3) + scrap + 3 * i32::from(stands_out) - 2 * off_center;
    }
    appeal
}
