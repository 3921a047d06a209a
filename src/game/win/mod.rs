//! Whether a side can be won, given any rolls and players who all cooperate.
//!
//! `reach` finds the boxes that nobody can ever fill. Past those, `plan` tries likely ways to win
//! and `search` tries every way. Both play through `Position`, with dice that show what they need.

mod bound;
mod loaded;
mod plan;
mod reach;
mod search;

pub use reach::{Blockage, Reach};

use super::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winnability {
    Winnable,
    Unwinnable,
    Undecided,
}

/// The work allowed, in steps that each cost about as much as placing a die. It is counted, not
/// timed, so that every machine gives the same answer.
pub struct Fuel(pub usize);

impl Fuel {
    fn burn(&mut self, steps: usize) -> Option<()> {
        self.0 = self.0.saturating_sub(steps);
        (self.0 > 0).then_some(())
    }
}

pub fn decide(table: &Table, reach: &Reach, fuel: &mut Fuel) -> Winnability {
    let start = loaded::LoadedDice::new(table);
    if !reach.allows_a_win(&table.side) || !bound::has_time(&start, reach) {
        Winnability::Unwinnable
    } else if plan::finds_a_win(&start, reach, fuel) {
        Winnability::Winnable
    } else {
        search::decide(&start, reach, fuel)
    }
}
