//! The best dice in the pool, counting what they would do for the rivals.

use wide::{f32x4, u32x4};

use super::weights::Weights;
use crate::game::{DiceSet, Die, Pool};

/// A number for each kind of die: by face, with a lane for each color.
#[derive(Clone, Copy)]
pub struct ByDie([f32x4; 6]);

impl ByDie {
    #[inline(always)]
    pub fn by_color(numbers: f32x4) -> ByDie {
        ByDie([numbers; 6])
    }

    #[inline(always)]
    pub fn add(&mut self, die: Die, more: f32) {
        self.0[usize::from(die.face.pips() - 1)].as_mut_array()[die.color as usize] += more;
    }

    /// Makes that of each of `dice` at least this.
    #[inline(always)]
    pub fn raise(&mut self, dice: DiceSet, least: f32) {
        for (face, numbers) in self.0.iter_mut().enumerate() {
            *numbers = numbers.fast_max(those_in(dice, face) & f32x4::splat(least));
        }
    }
}

/// By color, the bit that this face has in a `DiceSet`.
#[inline(always)]
fn bits_of(face: usize) -> u32x4 {
    u32x4::from_array([2 << face, 2 << (8 + face), 2 << (16 + face), 2 << (24 + face)])
}

/// A mask of the colors in which `dice` has this face.
#[inline(always)]
fn those_in(dice: DiceSet, face: usize) -> f32x4 {
    f32x4::from_bits((u32x4::splat(dice.bits()) & bits_of(face)).simd_eq(bits_of(face)))
}

/// `gains` are what each die would do for us. What it would do for the rivals is its color's `wishes` and its `needs`.
#[inline(always)]
pub fn best_dice(pool: &Pool, gains: &ByDie, wishes: f32x4, needs: &ByDie, weights: &Weights) -> DiceSet {
    let (mut scores, mut best) = ([f32x4::ZERO; 6], f32x4::ZERO);
    for (face, &gain) in gains.0.iter().enumerate() {
        let score = gain + (gain * weights.contest + weights.denial) * (wishes + needs.0[face]);
        let sureness = 1.0 + (those_in(pool.pairs(), face) & f32x4::splat(weights.beaten));
        scores[face] = those_in(pool.kinds(), face) & (score * sureness);
        best = best.fast_max(scores[face]);
    }
    let best = best.fast_reduce_max();
    if best == 0.0 {
        // Nobody needs what is left, so of each color it takes what it is least likely to be beaten to.
        return pool.pairs() | pool.kinds().without(pool.pairs().with_any_face());
    }
    let (best, mut bits) = (f32x4::splat(best), u32x4::ZERO);
    for (face, score) in scores.iter().enumerate() {
        bits |= score.simd_ge(best).to_bits() & bits_of(face);
    }
    let [red, green, blue, yellow] = bits.to_array();
    pool.kinds().among(red | green | blue | yellow)
}
