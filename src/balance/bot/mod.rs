//! What a bot reaches for, where it puts it, and what it converts.

mod expert;
mod kinds;
mod placing;
mod simple;

pub use kinds::{BotKind, Handicap, Speed, Strategy};
pub use placing::blunder;

use super::random::Random;
use crate::game::{Die, Position, Spot, Target};
use expert::Expert;
use simple::Habits;

/// Putting each of these pairs in order sorts any four numbers.
const SORTING_SWAPS: [(usize, usize); 5] = [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)];

/// It sees only what a player sees: the `Position`.
#[derive(Clone)]
pub struct Bot {
    pub kind: BotKind,
    seat: usize,
    mind: Mind,
}

#[derive(Clone)]
enum Mind {
    Simple(Habits),
    Expert(Box<Expert>),
}

impl Bot {
    /// It takes the seat after those that are `seated`.
    pub fn new(kind: BotKind, position: &Position, seated: &[Option<Bot>], random: &mut Random) -> Bot {
        let seat = seated.len();
        let colleague = || {
            seated
                .iter()
                .flatten()
                .find_map(|bot| if let Mind::Expert(expert) = &bot.mind { Some(&**expert) } else { None })
        };
        let mind = match kind.strategy {
            Strategy::Expert => Mind::Expert(Box::new(Expert::new(kind, position, seat, colleague(), random))),
            strategy => Mind::Simple(Habits::new(strategy, position, random)),
        };
        let mut bot = Bot { kind, seat, mind };
        bot.plan(position);
        bot
    }

    /// For when a round's dice have been rolled.
    pub fn size_up(bots: &mut [Option<Bot>], position: &Position) {
        let minds = bots.iter_mut().flatten().map(|bot| &mut bot.mind);
        Expert::size_up(
            minds.filter_map(|mind| if let Mind::Expert(expert) = mind { Some(&mut **expert) } else { None }),
            position,
        );
    }

    /// Ranks the tracks afresh, after its workers have moved.
    pub fn plan(&mut self, position: &Position) {
        match &mut self.mind {
            Mind::Simple(habits) => habits.plan(&position.players()[self.seat]),
            Mind::Expert(expert) => expert.plan(position),
        }
    }

    /// The tracks that it puts first: as many as it must still finish.
    #[inline(always)]
    pub fn priorities(&self) -> impl Iterator<Item = usize> + '_ {
        let (tracks, goals) = match &self.mind {
            Mind::Simple(habits) => habits.ranking(),
            Mind::Expert(expert) => expert.ranking(),
        };
        tracks.into_iter().take(goals)
    }

    /// The die to reach for, unless the pool is empty.
    #[inline(always)]
    pub fn choose(&mut self, position: &Position, random: &mut Random) -> Option<Die> {
        match &mut self.mind {
            Mind::Simple(habits) => random.one_of(habits.best_dice(&position.players()[self.seat], position.pool())),
            Mind::Expert(expert) => expert.choose(position, random),
        }
    }

    /// Where a die that it has taken goes.
    #[inline(always)]
    pub fn target(&mut self, position: &Position, die: Die, random: &mut Random) -> Target {
        match &mut self.mind {
            Mind::Simple(habits) => habits.target(&position.players()[self.seat], position.pool(), die, random),
            Mind::Expert(expert) => expert.target(position, die),
        }
    }

    /// The next conversion, if it wants one.
    #[inline(always)]
    pub fn conversion(&mut self, position: &Position, random: &mut Random) -> Option<(Die, Spot)> {
        let board = &position.players()[self.seat];
        if board.affordable().is_empty() || self.kind.handicap == Some(Handicap::NeverConverts) {
            return None;
        }
        match &mut self.mind {
            Mind::Simple(habits) => habits.conversion(board, random),
            Mind::Expert(expert) => expert.conversion(position),
        }
    }
}
