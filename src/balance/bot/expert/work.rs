//! Slots still to fill, and what they cost. A `f32x4` has a lane for each color, or for each track.

use std::ops::{AddAssign, Mul};

use wide::f32x4;

use super::weights::Weights;
use crate::game::{Player, Recipe};

/// A slot's color, or this.
pub const WILD: usize = 4;

pub fn kind(recipe: &Recipe, slot: usize) -> usize {
    recipe.slots()[slot].color.map_or(WILD, |color| color as usize)
}

/// An amount of work, or the price of each part of it.
#[derive(Clone, Copy, Default)]
pub struct Work {
    pub slots: f32x4,
    /// Added up: 0 for a slot that takes any face, and 1 for one that takes a single face.
    pub rarity: f32x4,
    /// The same two for wild slots, then boxes, then bonus dice.
    pub others: f32x4,
}

impl Work {
    #[inline(always)]
    pub fn slot(kind: usize, rarity: f32) -> Work {
        static LANES: [[f32; 4]; 5] =
            [[1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0], [0.0, 0.0, 0.0, 1.0], [0.0; 4]];
        let slots = f32x4::from_array(LANES[kind]);
        let others = if kind == WILD { f32x4::from_array([1.0, rarity, 0.0, 0.0]) } else { f32x4::ZERO };
        Work { slots, rarity: slots * rarity, others }
    }

    pub fn box_with_bonus(dice: f32) -> Work {
        Work { others: f32x4::from_array([0.0, 0.0, 1.0, dice]), ..Work::default() }
    }

    /// The slots and their rarity.
    #[inline(always)]
    pub fn of_kind(&self, kind: usize) -> (f32, f32) {
        match kind {
            WILD.. => (self.others.as_array()[0], self.others.as_array()[1]),
            color => (self.slots.as_array()[color], self.rarity.as_array()[color]),
        }
    }

    pub fn all_slots(&self) -> f32 {
        sum(self.slots) + self.of_kind(WILD).0
    }

    /// With every color as easy to get as any other.
    pub fn even_prices(weights: &Weights, board: &Player) -> Work {
        let rate = board.scrap_rate() as f32;
        // A face can always be bought, so it is never worth much more than the rate.
        let rarity = weights.rarity * rate / (rate + weights.rarity_cap);
        let others = f32x4::from_array([weights.wild, rarity * weights.wild, weights.each_box, -weights.bonus / rate]);
        Work { slots: f32x4::ONE, rarity: f32x4::splat(rarity), others }
    }

    /// What the work on each track costs at these prices.
    #[inline(always)]
    pub fn cost_of(&self, [a, b, c, d]: [&Work; 4]) -> f32x4 {
        let colored = |work: &Work| work.slots * self.slots + work.rarity * self.rarity;
        let others = |work: &Work| work.others * self.others;
        let [red, green, blue, yellow] = f32x4::transpose([colored(a), colored(b), colored(c), colored(d)]);
        let [wild, wild_rarity, boxes, bonus] = f32x4::transpose([others(a), others(b), others(c), others(d)]);
        (red + blue) + (green + yellow) + (wild + wild_rarity) + boxes + bonus
    }
}

impl AddAssign for Work {
    #[inline(always)]
    fn add_assign(&mut self, more: Work) {
        self.slots += more.slots;
        self.rarity += more.rarity;
        self.others += more.others;
    }
}

impl Mul<f32> for Work {
    type Output = Work;

    #[inline(always)]
    fn mul(self, factor: f32) -> Work {
        Work { slots: self.slots * factor, rarity: self.rarity * factor, others: self.others * factor }
    }
}

/// From left to right. `reduce_add` may round differently on each kind of machine.
#[inline(always)]
pub fn sum(lanes: f32x4) -> f32 {
    let [a, b, c, d] = lanes.to_array();
    a + b + c + d
}

#[inline(always)]
pub fn lanes(counts: [u32; 4]) -> f32x4 {
    f32x4::from_i32x4(wide::u32x4::from_array(counts).cast_signed())
}
