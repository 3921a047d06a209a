//! What each track asks for from each box to the top. The unit of work is one die.

use crate::game::{ByColor, MAX_SLOTS, Recipe, Side};

/// Slots still to fill. The last entry of each array is for wild slots.
#[derive(Clone, Copy, Default)]
pub struct SlotsLeft {
    pub slots: [f32; KINDS],
    /// Their rarity added up: 0 for a slot that takes any face, and 1 for one that takes a single face.
    pub rarity: [f32; KINDS],
    pub bonus: f32,
    pub boxes: f32,
}

pub const KINDS: usize = 5;
pub const WILD: usize = 4;

pub fn kind(recipe: &Recipe, slot: usize) -> usize {
    recipe.slots()[slot].color.map_or(WILD, |color| color as usize)
}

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
    pub ahead: SlotsLeft,
    /// For each of its slots. A group's is shared out evenly.
    pub rarity: [f32; MAX_SLOTS],
    /// The dice that this box gives.
    pub bonus: f32,
}

#[derive(Clone)]
pub struct Chart {
    steps: Vec<Rung>,
    levels: usize,
}

impl Chart {
    pub fn new(side: &Side) -> Chart {
        let levels = side.height() + 1;
        let mut steps = vec![Rung::default(); side.tracks().len() * levels];
        for (steps, track) in steps.chunks_mut(levels).zip(side.tracks()) {
            let mut ahead = SlotsLeft::default();
            for (step, stage) in steps.iter_mut().zip(track.stages()).rev() {
                for group in stage.recipe.groups() {
                    let dice = group.slots.len();
                    let rarity = match group.link {
                        Some(link) => 1.0 - log6(link.completions(&[None; MAX_SLOTS][..dice]) as f32) / dice as f32,
                        None => RARITY[stage.recipe.slots()[group.slots.start].faces.len() as usize],
                    };
                    for slot in group.slots.clone() {
                        step.rarity[slot] = rarity;
                        ahead.slots[kind(&stage.recipe, slot)] += 1.0;
                        ahead.rarity[kind(&stage.recipe, slot)] += rarity;
                    }
                }
                step.bonus = ByColor::total(stage.bonus) as f32;
                ahead.bonus += step.bonus;
                ahead.boxes += 1.0;
                step.ahead = ahead;
            }
        }
        Chart { steps, levels }
    }

    /// At the top level, nothing is ahead.
    pub fn at(&self, track: usize, stage: usize) -> &Rung {
        &self.steps[track * self.levels + stage]
    }
}
