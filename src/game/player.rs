//! One player's board during a game.

use super::ladder::Ladder;
use super::{ByColor, Color, DiceSet, Die, Side, Spot};

/// Tracks are numbered as in `Side::tracks`, and everything counts from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player<'a> {
    side: &'a Side,
    ladders: [Ladder; 4],
    scrap: ByColor<u32>,
}

impl<'a> Player<'a> {
    pub(super) fn new(side: &'a Side) -> Self {
        let mut player = Player { side, ladders: [Ladder::EMPTY; 4], scrap: ByColor::default() };
        for (ladder, track) in player.ladders.iter_mut().zip(side.tracks()) {
            ladder.open_from(0, track);
        }
        player
    }

    pub fn level(&self, track: usize) -> usize {
        self.ladders[track].level
    }

    pub fn levels(&self) -> impl Iterator<Item = usize> + '_ {
        self.ladders[..self.side.tracks().len()].iter().map(|ladder| ladder.level)
    }

    pub fn scrap(&self, color: Color) -> u32 {
        self.scrap[color]
    }

    pub fn scrap_rate(&self) -> u32 {
        self.side.scrap_rate(self.levels().min().unwrap_or(0))
    }

    pub fn open_box(&self, track: usize) -> Option<usize> {
        Some(self.ladders[track].open).filter(|&open| open < self.side.height())
    }

    pub fn die_at(&self, spot: Spot) -> Option<Die> {
        self.ladders[spot.track].die_at(spot.stage, spot.slot)
    }

    /// The dice that may legally go on `spot` now.
    pub fn accepts(&self, spot: Spot) -> DiceSet {
        let ladder = &self.ladders[spot.track];
        if spot.stage == ladder.open { ladder.accepts[spot.slot] } else { DiceSet::EMPTY }
    }

    /// The dice that may legally go somewhere on a track now.
    pub fn wants(&self, track: usize) -> DiceSet {
        self.ladders[track].wants
    }

    /// The dice among `wants` for which a slot takes no other.
    pub fn wants_exactly(&self, track: usize) -> DiceSet {
        self.ladders[track].wants_exactly
    }

    /// The free slots of a track's open box, each with the dice that may go there.
    pub fn openings(&self, track: usize) -> impl Iterator<Item = (Spot, DiceSet)> + '_ {
        let ladder = &self.ladders[track];
        ladder.free_slots().map(move |slot| (Spot { track, stage: ladder.open, slot }, ladder.accepts[slot]))
    }

    pub fn has_reached_goal(&self) -> bool {
        self.levels().filter(|&level| level == self.side.height()).count() >= self.side.tracks_to_win()
    }

    /// The levels from highest to lowest, which is how ties are broken.
    pub fn standing(&self) -> [usize; 4] {
        let mut levels = self.ladders.each_ref().map(|ladder| ladder.level);
        levels.sort_unstable_by(|a, b| b.cmp(a));
        levels
    }

    pub(super) fn scrapyard(&mut self, color: Color) -> &mut u32 {
        &mut self.scrap[color]
    }

    /// Puts a die on a free spot, and says whether that was legal.
    #[inline(always)]
    pub(super) fn put(&mut self, die: Die, spot: Spot) -> bool {
        let legal = self.accepts(spot).contains(die);
        self.ladders[spot.track].put(die, spot, legal, &self.side.tracks()[spot.track]);
        legal
    }

    /// Scraps the misplaced dice, then climbs on every track.
    pub(super) fn resolve(&mut self, supply: &mut ByColor<u32>) {
        for (ladder, track) in self.ladders.iter_mut().zip(self.side.tracks()) {
            ladder.scrap_misplaced(track, &mut self.scrap);
            ladder.climb(supply);
        }
    }

    pub(super) fn climb(&mut self, track: usize, supply: &mut ByColor<u32>) {
        self.ladders[track].climb(supply);
    }
}
