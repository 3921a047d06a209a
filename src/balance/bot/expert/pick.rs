//! The best dice in the pool so far, counting what they would do for the rivals.

use super::weights::Weights;
use crate::game::{ByColor, Color, DiceSet, Die, Pool};

pub struct Pick {
    pub dice: DiceSet,
    score: f32,
    pairs: DiceSet,
    /// What any die of a color would do for the rivals if it were left to them.
    wishes: ByColor<f32>,
    /// The dice that a rival needs exactly, and by `Die::index` how much more those would do.
    needed: DiceSet,
    needs: [f32; DiceSet::BITS],
    keenest_wish: f32,
    contest: f32,
    denial: f32,
    with_a_twin: f32,
}

impl Pick {
    #[inline(always)]
    pub fn new(pool: &Pool, weights: &Weights) -> Pick {
        Pick {
            dice: DiceSet::EMPTY,
            score: f32::MIN,
            pairs: pool.pairs(),
            wishes: ByColor::default(),
            needed: DiceSet::EMPTY,
            needs: [0.0; DiceSet::BITS],
            keenest_wish: 0.0,
            contest: weights.contest,
            denial: weights.denial,
            with_a_twin: 1.0 + weights.beaten,
        }
    }

    /// This comes before any `need`.
    #[inline(always)]
    pub fn wish(&mut self, wishes: [f32; 4]) {
        self.wishes = ByColor(wishes);
        self.keenest_wish = wishes.into_iter().fold(0.0, larger);
    }

    #[inline(always)]
    pub fn need(&mut self, die: Die, more: f32) {
        self.needed |= DiceSet::of(die);
        self.needs[die.index()] += more;
        self.keenest_wish = larger(self.keenest_wish, self.wishes[die.color] + self.needs[die.index()]);
    }

    fn score_of(&self, gain: f32, wish: f32) -> f32 {
        gain + (gain * self.contest + self.denial) * wish
    }

    /// Whether any die that gains this much could be among the best.
    #[inline(always)]
    pub fn could_take(&self, gain: f32) -> bool {
        self.score_of(gain, self.keenest_wish) * self.with_a_twin >= self.score
    }

    #[inline(always)]
    pub fn weigh(&mut self, dice: DiceSet, gain: f32) {
        dice.by_color().for_each(|(color, dice)| self.weigh_one_color(color, dice, gain));
    }

    #[inline(always)]
    pub fn weigh_one_color(&mut self, color: Color, dice: DiceSet, gain: f32) {
        if !dice.without(self.needed).is_empty() {
            self.offer(dice.without(self.needed), self.score_of(gain, self.wishes[color]));
        }
        for die in (dice & self.needed).iter() {
            self.offer(DiceSet::of(die), self.score_of(gain, self.wishes[color] + self.needs[die.index()]));
        }
    }

    #[inline(always)]
    fn offer(&mut self, dice: DiceSet, score: f32) {
        let twins = dice & self.pairs;
        let (dice, score) = if twins.is_empty() { (dice, score) } else { (twins, score * self.with_a_twin) };
        if score >= self.score {
            (self.dice, self.score) = (if score > self.score { dice } else { self.dice | dice }, score);
        }
    }
}

/// Quicker than `f32::max`, which must mind what is not a number.
#[inline(always)]
pub fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
