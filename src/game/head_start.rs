//! A start that a slower player may take.

use super::{ByColor, Side, Table};

/// On one side. The board marks every one of them.
pub const MAX_HEAD_STARTS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeadStart {
    pub name: String,
    /// Where each color's worker begins: 0 is Start, and none is on a top box.
    pub levels: ByColor<usize>,
    /// Taken from the supply, as far as it lasts.
    pub scrap: ByColor<u32>,
}

impl Side {
    /// Its place in `head_starts`, whatever the letter case.
    pub fn head_start_named(&self, name: &str) -> Option<usize> {
        self.head_starts().iter().position(|start| start.name.to_uppercase() == name.to_uppercase())
    }
}

impl Table {
    /// Gives a seat one of the side's head starts.
    pub fn with_head_start(mut self, seat: usize, head_start: usize) -> Table {
        self.head_starts[seat] = Some(head_start);
        self
    }

    pub fn head_start(&self, seat: usize) -> Option<&HeadStart> {
        self.side.head_starts().get(self.head_starts[seat]?)
    }
}
