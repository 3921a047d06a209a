//! One player's board during a game.

use super::{ByColor, Color, DiceSet, Die, MAX_BOXES, MAX_SLOTS, Recipe, Side, Spot, Track};

/// The dice that lie in one box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Tray {
    dice: [Option<Die>; MAX_SLOTS],
    /// A bit for each slot whose die is misplaced.
    misplaced: u8,
}

impl Tray {
    fn is_full(&self, recipe: &Recipe) -> bool {
        self.dice[..recipe.slots().len()].iter().all(Option::is_some)
    }

    /// The dice that match this slot, given the dice beside it.
    fn accepts(&self, recipe: &Recipe, slot: usize) -> DiceSet {
        if self.dice[slot].is_some() {
            return DiceSet::EMPTY;
        }
        let mut well_placed = recipe.group_of(slot).filter(|slot| self.misplaced & (1 << slot) == 0);
        let matching = recipe.slots()[slot].accepts();
        match well_placed.find_map(|slot| self.dice[slot]) {
            Some(first) => matching & DiceSet::of_face(first.face),
            None => matching,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Ladder {
    level: usize,
    /// The lowest box above the worker that is not full, or the height if there is none.
    open: usize,
    trays: [Tray; MAX_BOXES],
}

impl Ladder {
    fn find_open_box(&mut self, track: &Track) {
        let stages = track.stages();
        let is_open = |&stage: &usize| !self.trays[stage].is_full(&stages[stage].recipe);
        self.open = (self.level..stages.len()).find(is_open).unwrap_or(stages.len());
    }
}

/// Tracks are numbered as in `Side::tracks`, and everything counts from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player<'a> {
    side: &'a Side,
    ladders: [Ladder; 4],
    scrap: ByColor<u32>,
}

impl<'a> Player<'a> {
    pub(super) fn new(side: &'a Side) -> Self {
        Player { side, ladders: Default::default(), scrap: ByColor::default() }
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
        self.ladders[spot.track].trays[spot.stage].dice[spot.slot]
    }

    /// The dice that may legally go on `spot` now.
    pub fn accepts(&self, spot: Spot) -> DiceSet {
        let ladder = &self.ladders[spot.track];
        if spot.stage != ladder.open {
            return DiceSet::EMPTY;
        }
        ladder.trays[spot.stage].accepts(&self.side.tracks()[spot.track].stages()[spot.stage].recipe, spot.slot)
    }

    /// The free slots of a track's open box, each with the dice that may go there.
    pub fn openings(&self, track: usize) -> impl Iterator<Item = (Spot, DiceSet)> + '_ {
        let stage = self.ladders[track].open;
        let slots = self.side.tracks()[track].stages().get(stage).map_or(0, |stage| stage.recipe.slots().len());
        (0..slots)
            .map(move |slot| Spot { track, stage, slot })
            .map(|spot| (spot, self.accepts(spot)))
            .filter(|(_, dice)| !dice.is_empty())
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
    pub(super) fn put(&mut self, die: Die, spot: Spot) -> bool {
        let legal = self.accepts(spot).contains(die);
        let ladder = &mut self.ladders[spot.track];
        let tray = &mut ladder.trays[spot.stage];
        tray.dice[spot.slot] = Some(die);
        tray.misplaced |= u8::from(!legal) << spot.slot;
        ladder.find_open_box(&self.side.tracks()[spot.track]);
        legal
    }

    pub(super) fn scrap_misplaced(&mut self) {
        for (ladder, track) in self.ladders.iter_mut().zip(self.side.tracks()) {
            for tray in ladder.trays[..track.stages().len()].iter_mut().filter(|tray| tray.misplaced != 0) {
                let misplaced = std::mem::take(&mut tray.misplaced);
                for slot in (0..MAX_SLOTS).filter(|slot| misplaced & (1 << slot) != 0) {
                    if let Some(die) = tray.dice[slot].take() {
                        self.scrap[die.color] += 1;
                    }
                }
            }
            ladder.find_open_box(track);
        }
    }

    /// Climbs every full box above the worker, and returns the boxes' dice.
    pub(super) fn climb(&mut self, track: usize, supply: &mut ByColor<u32>) {
        let ladder = &mut self.ladders[track];
        for tray in &mut ladder.trays[ladder.level..ladder.open] {
            for die in std::mem::take(tray).dice.into_iter().flatten() {
                supply[die.color] += 1;
            }
        }
        ladder.level = ladder.open;
    }
}
