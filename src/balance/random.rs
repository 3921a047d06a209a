//! Each game's own stream of random numbers.

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

use crate::game::{DiceSet, Die, Face};

#[derive(Clone)]
pub struct Random(Xoshiro256PlusPlus);

/// The streams of one side's games at one player count.
#[derive(Clone, Copy)]
pub struct Streams(u64);

impl Streams {
    /// Goes by the side's name, so that a side plays the same whatever else is in the file.
    pub fn new(seed: u64, side: &str, players: usize) -> Streams {
        Streams(side.bytes().map(u64::from).chain([players as u64]).fold(mix(0, seed), mix))
    }

    pub fn game(self, number: u64) -> Random {
        Random(Xoshiro256PlusPlus::seed_from_u64(mix(self.0, number)))
    }
}

fn mix(state: u64, value: u64) -> u64 {
    SplitMix64::seed_from_u64(state ^ value).next_u64()
}

impl Random {
    pub fn below(&mut self, limit: u32) -> u32 {
        (((self.0.next_u64() >> 32) * u64::from(limit)) >> 32) as u32
    }

    pub fn face(&mut self) -> Face {
        Face::ALL[self.below(6) as usize]
    }

    #[inline(always)]
    pub fn one_of(&mut self, dice: DiceSet) -> Option<Die> {
        if dice.has_several() { dice.pick(|dice| self.below(dice)) } else { dice.first() }
    }

    pub fn grab(&mut self) -> Grab {
        Grab(self.0.next_u64())
    }
}

/// The luck of one reach into the pool. Half of its bits set the time, and half the mistake.
#[derive(Clone, Copy)]
pub struct Grab(u64);

impl Grab {
    pub fn slips(self, chance: Chance) -> bool {
        self.0 >> 32 < chance.0
    }

    /// From half of `mean` to one and a half times it, and most often near the middle.
    pub fn time(self, mean: u32) -> u32 {
        let bits = self.0 as u32;
        ((u64::from(mean) * u64::from((1 << 15) + (bits >> 17) + (bits & 0x7fff))) >> 16) as u32
    }
}

/// A probability, in units of 2^-32.
#[derive(Clone, Copy, Debug)]
pub struct Chance(u64);

impl Chance {
    pub fn new(probability: f64) -> Chance {
        Chance((probability * (1_u64 << 32) as f64) as u64)
    }
}
