//! Tunes one side, and describes the result for the page.

use std::ops::ControlFlow;

use serde::Serialize;

use super::figures::TargetRow;
use crate::design::edit::Edit;
use crate::editor::boards::BoardPart;
use crate::editor::slots::SlotOutline;
use crate::editor::{Notice, Snapshot};
use crate::print::Host;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Progress {
    /// How much of the way to the targets is done, from 0 to 1. At 1 it looks for fewer edits.
    nearness: f64,
    changes: usize,
    games: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Proposal {
    /// That of the design which it is for.
    revision: String,
    is_met: bool,
    changes: Vec<ProposedChange>,
    edits: Vec<Edit>,
    /// What stands in the way of each target that is still missed.
    obstacles: Vec<String>,
    /// With the changes.
    targets: Vec<TargetRow>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProposedChange {
    part: BoardPart,
    old: ProposedValue,
    new: ProposedValue,
    effect: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum ProposedValue {
    Slots(Vec<SlotOutline>),
    Text(String),
}

pub fn propose(
    _: &Snapshot,
    _: usize,
    _: Host,
    _: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<Proposal, Notice> {
    Err(Notice::new("the page cannot tune yet", ""))
}
