//! What is noted during a game, because its end no longer shows it.

use crate::balance::race::{Observer, Race};
use crate::game::{ByColor, MAX_BOXES, Move, Position};

pub struct Notes {
    pub(super) seats: Vec<SeatNotes>,
    pub(super) ran_short: ByColor<bool>,
    /// After no round, one round and so on, the player who alone had climbed the most boxes.
    pub(super) leaders: Vec<Option<usize>>,
}

#[derive(Clone, Default)]
pub(super) struct SeatNotes {
    /// By track and box, the rounds that began right below it with that track a priority. Counting
    /// the others too would make every first box look slow, since neglected workers stay at Start.
    pub rounds_below: [[u32; MAX_BOXES]; 4],
    /// By track, a bit for each level at which a round began.
    pub stops: [u32; 4],
    pub fullest: ByColor<u32>,
}

impl Notes {
    pub fn new(players: usize) -> Notes {
        Notes { seats: vec![SeatNotes::default(); players], ran_short: ByColor::default(), leaders: Vec::new() }
    }

    /// For the next game.
    pub fn clear(&mut self) {
        self.seats.fill(SeatNotes::default());
        self.ran_short = ByColor::default();
        self.leaders.clear();
    }
}

impl Observer for Notes {
    #[inline(always)]
    fn saw(&mut self, step: Move, race: &Race) {
        match step {
            Move::Contribute => self.round_begins(race),
            Move::Resolve => self.resolved(race.position()),
            _ => {}
        }
    }
}

impl Notes {
    fn round_begins(&mut self, race: &Race) {
        let position = race.position();
        let (demand, given) = (position.demand(), position.unrolled());
        self.ran_short = ByColor::from_fn(|color| self.ran_short[color] | (demand[color] > given[color]));
        for ((seat, board), bot) in self.seats.iter_mut().zip(position.players()).zip(race.bots().iter().flatten()) {
            bot.priorities().for_each(|track| seat.rounds_below[track][board.level(track)] += 1);
            seat.stops.iter_mut().zip(board.levels()).for_each(|(stops, level)| *stops |= 1 << level);
        }
        self.leaders.push(alone_on_top(position.players().iter().map(|board| board.levels().sum())));
    }

    /// Scrapyards are at their fullest just before the conversions.
    fn resolved(&mut self, position: &Position) {
        for (seat, board) in self.seats.iter_mut().zip(position.players()) {
            seat.fullest = ByColor::from_fn(|color| seat.fullest[color].max(board.scrap(color)));
        }
    }
}

/// Which of the heights is above all the others.
fn alone_on_top(heights: impl Iterator<Item = usize>) -> Option<usize> {
    let (mut top, mut alone) = (None, None);
    for (index, height) in heights.enumerate() {
        if Some(height) >= top {
            (top, alone) = (Some(height), (Some(height) > top).then_some(index));
        }
    }
    alone
}
