//! What can happen in a game, and how it can end.

use super::{Die, Face};

/// A slot on a board. All three count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub track: usize,
    pub stage: usize,
    pub slot: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Slot(Spot),
    /// A die in the wrong scrapyard ends up in the right one, so all are one target.
    Scrap,
}

/// In the order of a round. Players count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Begins a round: the workers' dice leave the supply.
    Contribute,
    /// One of those dice comes to rest in the pool.
    Roll(Die),
    /// A die of the pool is rolled again, as when two hands touch it at once.
    Reroll { die: Die, face: Face },
    /// Touches a die, which nobody else can then have. `Place` alone takes and places in one.
    Take { player: usize, die: Die },
    /// Misplacing is a move too: it has a cost, but nothing prevents it.
    Place { player: usize, die: Die, target: Target },
    /// Ends the draft: misplaced dice go to the scrapyards, then workers climb.
    Resolve,
    /// Pays the scrap rate for `die`, places it, and climbs if that fills the box.
    Convert { player: usize, die: Die, spot: Spot },
    /// Tidies the boards as the rules ask, and checks for an ending.
    EndRound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Contribute,
    Roll,
    Draft,
    Convert,
    Over,
}

/// A move that cannot be made at all. It changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Foul {
    #[error("that cannot be done at this point in the round")]
    OutOfOrder,
    #[error("nobody sits there")]
    NoSuchPlayer,
    #[error("no more dice of that color are being rolled")]
    NotContributed,
    #[error("that die is not in the pool")]
    NotInPool,
    #[error("the die in your hand must be placed first")]
    HandFull,
    #[error("the board has no such slot")]
    NoSuchSlot,
    #[error("that slot already holds a die")]
    SlotTaken,
    #[error("that scrapyard holds too few dice")]
    TooLittleScrap,
    #[error("that die cannot go there")]
    IllegalConversion,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// `qualified` players reached the goal; `winners` are those left by the tie-break.
    Won {
        winners: Vec<usize>,
        qualified: usize,
    },
    Stalled,
    /// A lone player ran out of rounds.
    Lost,
}
