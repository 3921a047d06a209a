//! The rolled dice that nobody has taken yet.

use super::{Color, DiceSet, Die};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pool {
    kinds: DiceSet,
    pairs: DiceSet,
    counts: [u8; DiceSet::BITS],
}

impl Pool {
    /// The dice of which there is at least one.
    pub fn kinds(&self) -> DiceSet {
        self.kinds
    }

    /// The dice of which there are two or more.
    pub fn pairs(&self) -> DiceSet {
        self.pairs
    }

    pub fn is_empty(&self) -> bool {
        self.kinds.is_empty()
    }

    pub fn count(&self, die: Die) -> u32 {
        self.counts[die.index()].into()
    }

    pub fn of_color(&self, color: Color) -> u32 {
        // No color has over 255 dice, so the top byte of this product is the sum of all eight.
        let counts = u64::from_le_bytes(self.counts.as_chunks().0[color as usize]);
        (counts.wrapping_mul(0x0101_0101_0101_0101) >> 56) as u32
    }

    /// Every die, by color and then by face.
    pub fn dice(&self) -> impl Iterator<Item = Die> + '_ {
        self.kinds.iter().flat_map(|die| (0..self.count(die)).map(move |_| die))
    }

    #[inline(always)]
    pub(super) fn add(&mut self, die: Die) {
        self.pairs |= self.kinds & DiceSet::of(die);
        self.kinds |= DiceSet::of(die);
        self.counts[die.index()] += 1;
    }

    /// The die must be there.
    #[inline(always)]
    pub(super) fn remove(&mut self, die: Die) {
        let count = &mut self.counts[die.index()];
        *count -= 1;
        match *count {
            0 => self.kinds = self.kinds.without(DiceSet::of(die)),
            1 => self.pairs = self.pairs.without(DiceSet::of(die)),
            _ => {}
        }
    }
}
