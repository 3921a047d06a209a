//! One track of one player's board: its worker, and the dice in its boxes.

use super::{ByColor, DiceSet, Die, MAX_BOXES, MAX_SLOTS, Recipe, Spot, Track};

/// The dice that lie in one box. The masks have a bit for each slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Tray {
    dice: [Option<Die>; MAX_SLOTS],
    taken: u8,
    misplaced: u8,
}

impl Tray {
    const EMPTY: Tray = Tray { dice: [None; MAX_SLOTS], taken: 0, misplaced: 0 };

    fn free(&self, recipe: &Recipe) -> u8 {
        ((1_u32 << recipe.slots().len()) - 1) as u8 & !self.taken
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ladder {
    pub level: usize,
    /// The lowest box above the worker that is not full, or the height if there is none.
    pub open: usize,
    /// The dice that may go in each slot of the open box. Bots ask far more often than it changes.
    pub accepts: [DiceSet; MAX_SLOTS],
    /// All of `accepts` together.
    pub wants: DiceSet,
    /// Those of `accepts` that are the only die to fit their slot.
    pub wants_exactly: DiceSet,
    free: u8,
    has_misplaced: bool,
    trays: [Tray; MAX_BOXES],
}

impl Ladder {
    pub const EMPTY: Ladder = Ladder {
        level: 0,
        open: 0,
        accepts: [DiceSet::EMPTY; MAX_SLOTS],
        wants: DiceSet::EMPTY,
        wants_exactly: DiceSet::EMPTY,
        free: 0,
        has_misplaced: false,
        trays: [Tray::EMPTY; MAX_BOXES],
    };

    pub fn die_at(&self, stage: usize, slot: usize) -> Option<Die> {
        self.trays[stage].dice[slot]
    }

    pub fn free_slots(&self) -> impl Iterator<Item = usize> + use<> {
        slots_in(self.free)
    }

    #[inline]
    pub fn put(&mut self, die: Die, spot: Spot, legal: bool, track: &Track) {
        let tray = &mut self.trays[spot.stage];
        tray.dice[spot.slot] = Some(die);
        tray.taken |= 1 << spot.slot;
        tray.misplaced |= u8::from(!legal) << spot.slot;
        self.has_misplaced |= !legal;
        if spot.stage == self.open {
            self.free &= !(1 << spot.slot);
            if self.free == 0 {
                self.open_from(spot.stage + 1, track);
            } else {
                self.close_slot(spot.slot, &track.stages()[spot.stage].recipe);
                self.gather_wants();
            }
        }
    }

    pub fn scrap_misplaced(&mut self, track: &Track, scrap: &mut ByColor<u32>) {
        if !std::mem::take(&mut self.has_misplaced) {
            return;
        }
        for tray in &mut self.trays[..track.stages().len()] {
            tray.taken &= !tray.misplaced;
            for die in slots_in(std::mem::take(&mut tray.misplaced)).filter_map(|slot| tray.dice[slot].take()) {
                scrap[die.color] += 1;
            }
        }
        self.open_from(self.level, track);
    }

    /// Climbs every full box above the worker, and returns the boxes' dice.
    pub fn climb(&mut self, supply: &mut ByColor<u32>) {
        while self.level < self.open {
            let tray = &mut self.trays[self.level];
            for die in tray.dice.iter().map_while(|&die| die) {
                supply[die.color] += 1;
            }
            *tray = Tray::EMPTY;
            self.level += 1;
        }
    }

    /// Opens the first box that is not full, from `stage` up.
    pub fn open_from(&mut self, stage: usize, track: &Track) {
        (self.open, self.free, self.accepts) = (stage, 0, [DiceSet::EMPTY; MAX_SLOTS]);
        while let Some(recipe) = track.stages().get(self.open).map(|stage| &stage.recipe) {
            self.free = self.trays[self.open].free(recipe);
            if self.free != 0 {
                for (accepts, slot) in self.accepts.iter_mut().zip(recipe.slots()) {
                    *accepts = slot.accepts();
                }
                slots_in(self.trays[self.open].taken).for_each(|slot| self.close_slot(slot, recipe));
                break;
            }
            self.open += 1;
        }
        self.gather_wants();
    }

    /// Accounts for a die in the open box. If it is well placed, it sets its group's face.
    #[inline]
    fn close_slot(&mut self, slot: usize, recipe: &Recipe) {
        self.accepts[slot] = DiceSet::EMPTY;
        let tray = &self.trays[self.open];
        if let Some(die) = tray.dice[slot].filter(|_| recipe.is_linked(slot) && tray.misplaced & (1 << slot) == 0) {
            for accepts in &mut self.accepts[recipe.group_of(slot)] {
                *accepts = *accepts & DiceSet::of_face(die.face);
            }
        }
    }

    fn gather_wants(&mut self) {
        (self.wants, self.wants_exactly) = (DiceSet::EMPTY, DiceSet::EMPTY);
        for slot in self.free_slots() {
            self.wants |= self.accepts[slot];
            if !self.accepts[slot].has_several() {
                self.wants_exactly |= self.accepts[slot];
            }
        }
    }
}

fn slots_in(mut mask: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let slot = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        slot
    })
}
