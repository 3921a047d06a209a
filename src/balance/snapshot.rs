//! A table in the middle of a draft, for pictures.

use super::race::{Lineup, Observer, Race};
use super::random::Streams;
use crate::design::Pace;
use crate::game::{Die, Move, Player, Position, Spot, Table, Target};

const GAMES: u64 = 30;
/// Enough dice to look like a scramble.
const FULL_POOL: usize = 18;

pub struct MidDraft {
    pub position: Position,
    /// By seat, the die of the pool that it takes next, and where it puts it.
    pub reaches: Vec<Option<(Die, Target)>>,
}

/// The best-looking moment that bots reach in a fixed set of games with no mistakes.
pub fn mid_draft(table: &Table) -> MidDraft {
    let lineup = Lineup::mixed(table.clone(), 0.0, Pace::default());
    let streams = Streams::new(0, table.side.name(), table.players);
    let best = MidDraft { position: Position::new(table), reaches: Vec::new() };
    let mut photographer = Photographer { best, appeal: i32::MIN, rolled: 0, candidate: None };
    for game in 0..GAMES {
        if Race::new(&lineup, streams.game(game)).run(&mut photographer).is_err() {
            break;
        }
    }
    photographer.best
}

struct Photographer {
    best: MidDraft,
    appeal: i32,
    /// In this round.
    rolled: usize,
    candidate: Option<MidDraft>,
}

impl Observer for Photographer {
    fn saw(&mut self, step: Move, race: &Race) {
        let position = race.position();
        match (step, &mut self.candidate) {
            (Move::Contribute, _) => self.rolled = 0,
            (Move::Roll(_), _) => self.rolled += 1,
            (Move::Place { player, die, target }, Some(moment)) => {
                _ = moment.reaches[player].get_or_insert((die, target))
            }
            (Move::Place { .. }, None) if 4 * position.pool().dice().count() <= 3 * self.rolled => {
                self.candidate =
                    Some(MidDraft { position: position.clone(), reaches: vec![None; position.players().len()] });
            }
            (Move::Resolve, _) => {
                let Some(moment) = self.candidate.take() else { return };
                let boards: i32 = moment.position.players().iter().map(appeal).sum();
                let for_slots = moment.reaches.iter().flatten().filter(|(_, target)| *target != Target::Scrap).count();
                let appeal =
                    boards + (25 * for_slots + 5 * moment.position.pool().dice().take(FULL_POOL).count()) as i32;
                if appeal > self.appeal {
                    (self.best, self.appeal) = (moment, appeal);
                }
            }
            _ => {}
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::load::Loaded;

    #[test]
    fn the_moment_is_in_mid_draft_and_every_reach_is_a_legal_move() {
        let game = Loaded::built_in().design.unwrap().game;
        let MidDraft { mut position, reaches } = mid_draft(&game.table(&game.sides()[0], 4));
        assert!(
            position.pool().dice().count() >= 8
                && position.players().iter().all(|board| board.levels().sum::<usize>() > 0)
        );
        assert!(reaches.iter().flatten().filter(|(_, target)| *target != Target::Scrap).count() >= 2);
        for (player, (die, target)) in reaches.into_iter().map(Option::unwrap).enumerate() {
            position.apply(Move::Place { player, die, target }).unwrap();
            assert!(!matches!(target, Target::Slot(spot) if position.players()[player].is_misplaced(spot)));
        }
    }
}
