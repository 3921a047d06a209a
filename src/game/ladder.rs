//! One track of one player's board: its worker, and the dice in its boxes.

use super::recipe::{Openings, Placed};
use super::{ByColor, Die, MAX_BOXES, MAX_SLOTS, Spot, Track};

/// The dice that lie in one box. The masks have a bit for each slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tray {
    pub dice: [Option<Die>; MAX_SLOTS],
    pub taken: u8,
    pub misplaced: u8,
}

impl Tray {
    pub fn well_placed(&self) -> Placed {
        let mut placed = self.dice.map(|die| die.map(|die| die.face));
        slots_in(self.misplaced).for_each(|slot| placed[slot] = None);
        placed
    }

    /// Moves the dice in the slots of `mask` to `heap`.
    #[inline(always)]
    fn remove(&mut self, mask: u8, heap: &mut ByColor<u32>) {
        for die in slots_in(mask).filter_map(|slot| self.dice[slot].take()) {
            heap[die.color] += 1;
        }
        self.taken &= !mask;
        self.misplaced &= !mask;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Ladder {
    pub level: usize,
    /// The lowest box above the worker that is not full, or the height if there is none.
    pub open: usize,
    /// Those of the open box.
    pub openings: Openings,
    has_misplaced: bool,
    pub trays: [Tray; MAX_BOXES],
}

impl Ladder {
    #[inline(always)]
    pub fn put(&mut self, die: Die, spot: Spot, legal: bool, track: &Track) {
        let tray = &mut self.trays[spot.stage];
        tray.dice[spot.slot] = Some(die);
        tray.taken |= 1 << spot.slot;
        if !legal {
            tray.misplaced |= 1 << spot.slot;
            self.has_misplaced = true;
        }
        if spot.stage != self.open {
            return;
        }
        if self.openings.free == 1 << spot.slot {
            self.open_from(spot.stage + 1, track);
        } else {
            track.stages()[spot.stage]
                .recipe
                .close(&mut self.openings, spot.slot, legal.then_some(die.face), || tray.well_placed());
        }
    }

    #[inline(always)]
    pub fn scrap_misplaced(&mut self, track: &Track, scrap: &mut ByColor<u32>) {
        if std::mem::take(&mut self.has_misplaced) {
            self.trays[..track.stages().len()].iter_mut().for_each(|tray| tray.remove(tray.misplaced, scrap));
            self.open_from(self.level, track);
        }
    }

    /// Climbs one full box, and returns its dice.
    #[inline(always)]
    pub fn climb(&mut self, supply: &mut ByColor<u32>) {
        let tray = &mut self.trays[self.level];
        tray.dice.iter().map_while(|&die| die).for_each(|die| supply[die.color] += 1);
        *tray = Tray::default();
        self.level += 1;
    }

    /// Moves every die on the track to `heap`.
    pub fn clear(&mut self, track: &Track, heap: &mut ByColor<u32>) {
        let trays = &mut self.trays[self.level..track.stages().len()];
        if trays.iter().any(|tray| tray.taken != 0) {
            trays.iter_mut().for_each(|tray| tray.remove(tray.taken, heap));
            self.open_from(self.level, track);
        }
    }

    /// Opens the first box that is not full, from `stage` up.
    #[inline]
    pub fn open_from(&mut self, stage: usize, track: &Track) {
        self.open = stage;
        while let Some(recipe) = track.stages().get(self.open).map(|stage| &stage.recipe) {
            let tray = &self.trays[self.open];
            self.openings = recipe.when_empty();
            if tray.taken == 0 {
                return;
            }
            if tray.taken != self.openings.free {
                let placed = tray.well_placed();
                return slots_in(tray.taken)
                    .for_each(|slot| recipe.close(&mut self.openings, slot, placed[slot], || placed));
            }
            self.open += 1;
        }
        self.openings = Openings::default();
    }
}

#[inline(always)]
pub(super) fn slots_in(mut mask: u8) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let slot = (mask != 0).then(|| mask.trailing_zeros() as usize % MAX_SLOTS);
        mask &= mask.wrapping_sub(1);
        slot
    })
}
