//! Tells a game step by step. One move of the engine, such as Resolve, may be several steps.

use std::collections::HashMap;

use super::YOU;
use super::remark::Remark;
use super::view::{BoardView, Piece, TableView, Whereabouts};
use super::wire::{Cue, Deeds};
use crate::balance::race::{Observer, Race};
use crate::game::{Die, Move, Position, Spot, Target};

pub struct Step {
    pub cue: Cue,
    pub seat: Option<usize>,
    pub remark: Option<Remark>,
    pub view: TableView,
}

pub struct Story {
    pub view: TableView,
    /// Those that the page has not been sent.
    pub steps: Vec<Step>,
    /// By seat.
    pub deeds: Vec<Deeds>,
    /// The piece that last left the pool, of each kind. A hand may still be on its way there.
    pub last_taken: HashMap<Die, u32>,
    /// As it was before the move that is being told.
    before: Position,
}

impl Observer for Story {
    fn saw(&mut self, step: Move, race: &Race) {
        let position = race.position();
        match step {
            Move::Place { player, die, target } => self.place(position, player, die, target),
            Move::Resolve => self.resolve(position),
            Move::Convert { player, die, spot } => self.convert(position, player, die, spot),
            Move::EndRound => self.tidy(position),
            // The game tells of these itself: a roll is one step, and only it knows which piece was taken.
            Move::Contribute | Move::Roll(_) | Move::Reroll { .. } | Move::Take { .. } => {}
        }
        self.before.clone_from(position);
    }
}

impl Story {
    pub fn new(position: &Position) -> Story {
        let mut view = TableView::default();
        view.follow(position);
        let deeds = vec![Deeds::default(); position.players().len()];
        Story { view, steps: Vec::new(), deeds, last_taken: HashMap::new(), before: position.clone() }
    }

    pub fn tell(&mut self, cue: Cue, seat: Option<usize>, remark: impl Into<Option<Remark>>) {
        self.steps.push(Step { cue, seat, remark: remark.into(), view: self.view.clone() });
    }

    pub fn rolled(&mut self, position: &Position) {
        self.view.follow_roll(position);
        let dice = position.pool().dice().count();
        self.tell(Cue::Roll, None, Remark::Rolled { dice, is_short: dice < position.demand().total() as usize });
    }

    /// `rival` is a bot that wanted the piece.
    pub fn taken(&mut self, piece: Piece, rival: Option<usize>) {
        self.view.remove(piece.id);
        self.view.pieces.push(Piece { at: Whereabouts::Hand { seat: YOU }, ..piece });
        self.last_taken.insert(piece.die, piece.id);
        self.tell(rival.map_or(Cue::Take, |_| Cue::Snatch), Some(YOU), rival.map(Remark::SnatchedFrom));
    }

    fn place(&mut self, position: &Position, seat: usize, die: Die, target: Target) {
        if seat != YOU {
            self.last_taken.extend(self.view.in_pool(die).map(|piece| (die, piece)));
        }
        let is_misplaced = matches!(target, Target::Slot(spot) if position.players()[seat].is_misplaced(spot));
        self.deeds[seat].taken += 1;
        self.deeds[seat].misplaced += u32::from(is_misplaced);
        self.view.follow(position);
        self.tell(Cue::Place, Some(seat), None);
    }

    fn resolve(&mut self, position: &Position) {
        self.check(position);
        let climbers = self.climb(position);
        if climbers == 0 && position.round() == 1 {
            self.tell(Cue::Climb, None, Remark::NobodyClimbs);
        }
    }

    fn check(&mut self, position: &Position) {
        let mut culprits = Vec::new();
        for piece in &mut self.view.pieces {
            if let Whereabouts::Slot { seat, spot } = piece.at {
                piece.misplaced = self.before.players()[seat].is_misplaced(spot.into());
                culprits.extend(piece.misplaced.then_some((seat, *piece)));
            }
        }
        let faults = self.by_seat(|seat| culprits.iter().filter(|(other, _)| *other == seat).count());
        if let Some(&(seat, _)) = faults.first() {
            self.tell(Cue::Mistake, Some(seat), Remark::Misplaced(faults));
        }
        let checked = Remark::Checked { any_misplaced: !culprits.is_empty() };
        for (seat, piece) in culprits {
            self.view.remove(piece.id);
            let at = Whereabouts::scrapyard(position.side(), seat, piece.die.color);
            self.view.pieces.push(Piece { at, misplaced: false, ..piece });
        }
        self.tell(Cue::Check, None, checked);
    }

    /// The seats for which `count` is not 0, each with its count.
    fn by_seat(&self, count: impl Fn(usize) -> usize) -> Vec<(usize, usize)> {
        (0..self.deeds.len()).map(|seat| (seat, count(seat))).filter(|&(_, count)| count > 0).collect()
    }

    /// Brings every worker to its level in `position`: the person's a box at a time, and the bots' at
    /// once. Returns how many players climbed.
    fn climb(&mut self, position: &Position) -> usize {
        let mut climbs = Vec::new();
        for (seat, player) in position.players().iter().enumerate() {
            let from = self.view.boards[seat].levels.clone();
            let boxes =
                (0..from.len()).flat_map(|track| (from[track]..player.level(track)).map(move |stage| (track, stage)));
            let boxes: Vec<(usize, usize)> = boxes.collect();
            for &(track, stage) in &boxes {
                self.climb_box(position, seat, track, stage);
                if seat == YOU {
                    self.tell(
                        Cue::Climb,
                        Some(YOU),
                        Remark::YouClimb { track, stage, is_first: boxes[0] == (track, stage) },
                    );
                }
            }
            climbs.extend((!boxes.is_empty()).then_some((seat, boxes.len())));
        }
        let bots: Vec<(usize, usize)> = climbs.iter().copied().filter(|&(seat, _)| seat != YOU).collect();
        if let Some(&(seat, _)) = bots.first() {
            self.tell(Cue::Climb, Some(seat), Remark::BotsClimb { is_first: bots.len() == climbs.len(), bots });
        }
        self.take_bonuses(position);
        climbs.len()
    }

    fn climb_box(&mut self, position: &Position, player: usize, track: usize, stage: usize) {
        let is_in_box = |at| matches!(at, Whereabouts::Slot { seat, spot } if (seat, spot.track, spot.stage) == (player, track, stage));
        self.view.pieces.retain(|piece| !is_in_box(piece.at));
        let mut levels = self.view.boards[player].levels.clone();
        levels[track] = stage + 1;
        self.view.boards[player] = BoardView::new(position.side(), levels);
    }

    fn take_bonuses(&mut self, position: &Position) {
        let earlier = self.view.clone();
        self.view.follow(position);
        let gain = |seat| self.view.scrap_and_placed(seat).0.saturating_sub(earlier.scrap_and_placed(seat).0);
        let gains = self.by_seat(gain);
        if let Some(&(seat, _)) = gains.first() {
            self.tell(Cue::Climb, Some(seat), Remark::Bonuses(gains));
        }
    }

    fn convert(&mut self, position: &Position, seat: usize, die: Die, spot: Spot) {
        let rate = self.before.players()[seat].scrap_rate();
        let yard = Whereabouts::scrapyard(position.side(), seat, die.color);
        let paid: Vec<u32> = self.view.at(yard).take(rate as usize).map(|piece| piece.id).collect();
        let last = paid.into_iter().fold(None, |_, id| self.view.remove(id));
        let at = Whereabouts::Slot { seat, spot: spot.into() };
        self.view.pieces.extend(last.map(|piece| Piece { die, at, ..piece }));
        self.deeds[seat].converted += 1;
        self.tell(Cue::Convert, Some(seat), Remark::Converts { seat, rate, die });
        self.climb(position);
    }

    fn tidy(&mut self, position: &Position) {
        let counts =
            |view: &TableView| (0..view.boards.len()).map(|seat| view.scrap_and_placed(seat)).collect::<Vec<_>>();
        let earlier = counts(&self.view);
        self.view.follow(position);
        if counts(&self.view) != earlier {
            self.tell(Cue::Tidy, None, Remark::Tidied);
        }
    }
}
