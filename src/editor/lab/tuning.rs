//! Tunes one side, and describes the result for the page.

use std::ops::ControlFlow;

use serde::Serialize;

use super::figures::TargetRow;
use crate::balance::Conditions;
use crate::balance::tune::{self, Inspection, Knob, TuneError, TuneOptions, TuneProgress, TunedValue};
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
    snapshot: &Snapshot,
    side: usize,
    host: Host,
    progress: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<Proposal, Notice> {
    let (design, _) = snapshot.sound()?;
    let options = TuneOptions { side: Some(side), max_changes: None, seed: Conditions::SEED, threads: host.threads };
    let inspect = |bytes: &[u8]| {
        let Snapshot { report, job, .. } = snapshot.with_bytes(bytes);
        Inspection::new(&report, job?.scrapyard_capacities())
    };
    let mut watch =
        |&TuneProgress { nearness, changes, games, .. }: &_| progress(Progress { nearness, changes, games });
    let tuning = tune::tune(design, snapshot.project.design(), &options, &inspect, &mut watch);
    let tuning = tuning.map_err(|error| {
        let help = if matches!(error, TuneError::NoTargets) { "set some under Settings" } else { "" };
        Notice::new(error, help)
    })?;
    Ok(Proposal {
        revision: snapshot.revision(),
        is_met: tuning.met,
        edits: tuning.changes.iter().map(|change| change.edit.clone()).collect(),
        changes: tuning.changes.into_iter().map(ProposedChange::new).collect(),
        obstacles: tuning.sides.iter().flat_map(|side| &side.obstacles).map(|obstacle| obstacle.text.clone()).collect(),
        targets: tuning.sides.iter().flat_map(|side| TargetRow::all(&side.after)).collect(),
    })
}

impl ProposedChange {
    fn new(TunedValue { knob, old, new, effect, .. }: TunedValue) -> ProposedChange {
        // Dice by their colors read as slots too, and a number does not.
        let value = |written: String| match written.parse() {
            Ok(recipe) => ProposedValue::Slots(SlotOutline::all(&recipe)),
            Err(_) => ProposedValue::Text(written),
        };
        let part = match knob {
            Knob::Box { track, stage } => BoardPart::Box { track, stage },
            Knob::Contribution { track, level } => BoardPart::Contribution { track, level },
            Knob::Rate { level } => BoardPart::ScrapRate { level },
        };
        ProposedChange { part, old: value(old), new: value(new), effect }
    }
}
