//! What each track asks for from each box to the top. The unit of work is one die.

use super::work::{Work, kind};
use crate::game::{MAX_SLOTS, Player, Side};

/// By the number of faces that a slot takes.
pub const RARITY: [f32; 7] = [1.0, 1.0, 0.613, 0.387, 0.226, 0.102, 0.0];

/// Within 0.02, from the bits of the number, so that every machine gets the same.
pub fn log6(number: f32) -> f32 {
    const BITS_OF_ONE: f32 = 1_065_353_216.0;
    const A_FACTOR_OF_SIX: f32 = 21_684_237.0;
    (number.to_bits() as f32 - BITS_OF_ONE) / A_FACTOR_OF_SIX + 0.016
}

#[derive(Clone, Copy, Default)]
pub struct Rung {
    /// This box and those above it.
    pub ahead: Work,
    /// The same, without this box's slots.
    beyond: Work,
    /// The kind and the rarity of each of its slots. A group's rarity is shared out evenly.
    slots: [(u8, f32); MAX_SLOTS],
    /// A bit for each of them.
    all_slots: u8,
    /// The dice that this box gives.
    pub bonus: f32,
}

pub struct Chart {
    /// By level and track. Nothing is ahead at the top of a track, or on one that the side lacks.
    pub rungs: Vec<[Rung; 4]>,
    /// The levels at which the scrap rate gets better.
    pub better_rates: Vec<usize>,
}

impl Chart {
    pub fn new(side: &Side) -> Chart {
        let mut rungs = vec![[Rung::default(); 4]; side.height() + 1];
        for (index, track) in side.tracks().iter().enumerate() {
            let mut ahead = Work::default();
            for (level, stage) in track.stages().iter().enumerate().rev() {
                let (rung, recipe) = (&mut rungs[level][index], &stage.recipe);
                rung.bonus = stage.bonus.total() as f32;
                ahead += Work::box_with_bonus(rung.bonus);
                rung.beyond = ahead;
                for group in recipe.groups() {
                    let dice = group.slots.len();
                    let rarity = match group.link {
                        Some(link) => 1.0 - log6(link.completions(&[None; MAX_SLOTS][..dice]) as f32) / dice as f32,
                        None => RARITY[recipe.slots()[group.slots.start].faces.len() as usize],
                    };
                    for slot in group.slots.clone() {
                        rung.slots[slot] = (kind(recipe, slot) as u8, rarity);
                        rung.all_slots |= 1 << slot;
                        ahead += Work::slot(kind(recipe, slot), rarity);
                    }
                }
                rung.ahead = ahead;
            }
        }
        let is_better = |&level: &usize| side.scrap_rate(level) < side.scrap_rate(level - 1);
        Chart { rungs, better_rates: (1..side.height()).filter(is_better).collect() }
    }

    #[inline(always)]
    pub fn work_left(&self, board: &Player, track: usize) -> Work {
        let Some(open) = board.open_box(track) else { return Work::default() };
        let rung = &self.rungs[open][track];
        if board.free_slots(track) == rung.all_slots {
            return rung.ahead;
        }
        let mut work = rung.beyond;
        for (spot, accepted) in board.openings(track) {
            let (kind, rarity) = rung.slots[spot.slot];
            work += Work::slot(kind.into(), rarity.max(RARITY[accepted.faces().len() as usize]));
        }
        work
    }
}
