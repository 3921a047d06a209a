//! When and where the expert converts.

use wide::f32x4;

use super::Expert;
use crate::game::{ByColor, Color, DiceSet, Die, Move, Player, Pool, Position, Spot};

impl Expert {
    /// It saves its scrap for a slot that is worth it, unless the game may end now.
    pub fn conversion(&mut self, position: &Position) -> Option<(Die, Spot)> {
        let (board, rules) = (&position.players()[self.seat], position.table().rules);
        if let Some(first_step) = self.winning_conversion(position) {
            return Some(first_step);
        }
        self.plan(position);
        let is_last = position.players().iter().any(Player::has_reached_goal)
            || position.table().solo_rounds() == Some(position.round());
        let near = self.outlook.distance.min(self.rivals.nearest);
        let thrift = if is_last { 0.0 } else { self.weights.thrift * near / (near + self.weights.thrift_fade) };
        let worths = self.purchase_worths(board, f32x4::ZERO).to_array();
        let costs = ByColor::from_fn(|color| {
            // Scrap that the limit would take, or that the supply has run out of, is best spent.
            let is_spare =
                rules.scrap_limit.is_some_and(|limit| board.scrap(color) > limit) || position.supply(color) == 0;
            if is_spare || board.scrap(color) < board.scrap_rate() { 0.0 } else { thrift * worths[color as usize] }
        });
        let (mut best, mut most) = (None, f32::MIN);
        self.each_use(position, board.affordable(), &Pool::default(), DiceSet::EMPTY, |bid, dice, worth| {
            for die in dice.iter() {
                let cost = costs[die.color];
                if worth >= cost && worth - cost > most {
                    (best, most) = (Some((die, bid.spot)), worth - cost);
                }
            }
        });
        best.inspect(|&(_, spot)| self.note_filling(board, spot))
    }

    /// The first of a series of conversions that reaches the goal, if it can see one.
    fn winning_conversion(&self, position: &Position) -> Option<(Die, Spot)> {
        let (board, side) = (&position.players()[self.seat], position.side());
        let scrap: u32 = Color::ALL.into_iter().map(|color| board.scrap(color)).sum();
        let within_reach = |&track: &usize| {
            let above = |open: usize| self.chart.rungs[open + 1][track].ahead.all_slots() as u32;
            let slots = board.open_box(track).map_or(0, |open| above(open) + board.openings(track).count() as u32);
            slots * board.scrap_rate() <= scrap
        };
        let tracks = (0..side.tracks().len()).filter(within_reach);
        if board.has_reached_goal() || tracks.clone().count() < side.tracks_to_win() {
            return None;
        }
        let (mut game, mut first_step) = (position.clone(), None);
        for track in tracks {
            let (mut trial, mut first) = (game.clone(), first_step);
            while let Some((die, spot)) = purchase(&trial.players()[self.seat], track) {
                trial.apply(Move::Convert { player: self.seat, die, spot }).ok()?;
                first = first.or(Some((die, spot)));
            }
            if trial.players()[self.seat].has_finished(track) {
                (game, first_step) = (trial, first);
            }
        }
        first_step.filter(|_| game.players()[self.seat].has_reached_goal())
    }
}

/// A conversion for the open box of a track, with wild slots left for last.
fn purchase(board: &Player, track: usize) -> Option<(Die, Spot)> {
    let (spot, accepted) = board.openings(track).min_by_key(|(_, accepted)| accepted.with_any_face().len())?;
    Some(((accepted & board.affordable()).iter().max_by_key(|die| board.scrap(die.color))?, spot))
}
