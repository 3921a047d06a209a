//! What a bot reaches for, where it puts it, and what it converts.

mod kinds;
mod placing;
mod simple;

pub use kinds::{BotKind, Handicap, Speed, Strategy};
pub use placing::blunder;

use super::random::Random;
use crate::game::{Die, Position, Spot, Target};
use simple::Habits;

/// It sees only what a player sees: the `Position`.
#[derive(Clone)]
pub struct Bot {
    pub kind: BotKind,
    seat: usize,
    habits: Habits,
}

impl Bot {
    pub fn new(kind: BotKind, position: &Position, seat: usize, random: &mut Random) -> Bot {
        let mut bot = Bot { kind, seat, habits: Habits::new(kind.strategy, position, random) };
        bot.plan(position);
        bot
    }

    /// Ranks the tracks afresh, after its workers have moved.
    pub fn plan(&mut self, position: &Position) {
        self.habits.plan(&position.players()[self.seat]);
    }

    /// The tracks that it puts first.
    pub fn priorities(&self) -> impl Iterator<Item = usize> + '_ {
        self.habits.priorities()
    }

    /// The die to reach for, unless the pool is empty.
    #[inline(always)]
    pub fn choose(&mut self, position: &Position, random: &mut Random) -> Option<Die> {
        random.one_of(self.habits.best_dice(&position.players()[self.seat], position.pool()))
    }

    /// Where a die that it has taken goes.
    #[inline(always)]
    pub fn target(&mut self, position: &Position, die: Die, random: &mut Random) -> Target {
        self.habits.target(&position.players()[self.seat], position.pool(), die, random)
    }

    /// The next conversion, if it wants one.
    #[inline(always)]
    pub fn conversion(&mut self, position: &Position, random: &mut Random) -> Option<(Die, Spot)> {
        let board = &position.players()[self.seat];
        if board.affordable().is_empty() || self.kind.handicap == Some(Handicap::NeverConverts) {
            return None;
        }
        self.habits.conversion(board, random)
    }
}
