//! The search for the fewest edits that meet a design's targets.
//!
//! The figures that it reports come from the very games that `simulate` plays with the same seed.
//! The search chooses its edits on others.

mod arena;
mod character;
mod choices;
mod explain;
mod gaps;
mod heats;
mod proofs;
mod search;
#[cfg(test)]
mod tests;
mod tweak;

use std::ops::ControlFlow;

use serde::Serialize;

use super::{Aim, Outcomes, Settings};
use crate::design::edit::{self, Edit, EditError};
use crate::design::problem::ProblemReport;
use crate::design::{Design, Targets};
use crate::game::{Foul, Side};
use arena::{Arena, Trial};
pub use explain::figure;
use proofs::Proofs;
use search::Search;
pub use tweak::Knob;
use tweak::Tweak;

/// More than this would be a new side, and not the designer's.
pub const MOST_CHANGES_A_SIDE: usize = 12;

pub struct TuneOptions {
    /// By `Side::index`. `None` is all of them.
    pub side: Option<usize>,
    /// On all sides together.
    pub max_changes: Option<usize>,
    pub seed: u64,
    /// With 1, everything runs on the caller's.
    pub threads: usize,
}

/// Does to a file's bytes what `check` does. `None` if it finds an error.
pub type Inspect<'a> = dyn Fn(&[u8]) -> Option<Inspection> + 'a;

pub struct Inspection {
    /// Their codes.
    warnings: Vec<&'static str>,
    /// By `Side::index`.
    scrapyard_capacities: Vec<u32>,
}

impl Inspection {
    /// `None` if the report has an error.
    pub fn new(report: &ProblemReport, scrapyard_capacities: Vec<u32>) -> Option<Inspection> {
        let warnings = report.entries().iter().map(|entry| entry.code).collect();
        (report.errors() == 0).then_some(Inspection { warnings, scrapyard_capacities })
    }
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TuneProgress {
    /// The name of the side at hand.
    pub side: String,
    /// On that side, so far.
    pub changes: usize,
    /// How much of the way to that side's targets is done, from 0 to 1. At 1 it looks for fewer edits.
    pub nearness: f64,
    /// On all sides.
    #[cfg_attr(test, ts(type = "number"))]
    pub games: u64,
}

#[derive(Debug, thiserror::Error)]
pub enum TuneError {
    #[error("there are no targets to tune for")]
    NoTargets,
    #[error("the design has errors")]
    Unsound,
    #[error("the tuning was stopped")]
    Canceled,
    #[error(transparent)]
    Edit(#[from] EditError),
    #[error("a bot broke the rules ({0:?}), which is a bug in diceworks")]
    Foul(Foul),
}

#[derive(Serialize)]
pub struct Tuning {
    pub met: bool,
    pub changes: Vec<TunedValue>,
    /// Those that have targets.
    pub sides: Vec<SideTuning>,
    /// The design with the changes.
    #[serde(skip)]
    pub file: Vec<u8>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TunedValue {
    pub side: String,
    /// In the file as it was.
    pub line: usize,
    pub old: String,
    pub new: String,
    pub knob: Knob,
    /// The knob in words.
    pub place: String,
    /// Compares the tuned side with the same side less this edit.
    pub effect: String,
    pub edit: Edit,
}

#[derive(Serialize)]
pub struct SideTuning {
    pub name: String,
    #[serde(skip)]
    pub index: usize,
    pub met: bool,
    /// By player count.
    pub before: Vec<Outcomes>,
    pub after: Vec<Outcomes>,
    pub obstacles: Vec<Obstacle>,
}

/// A target that is still not met.
#[derive(Clone, Debug, Serialize)]
pub struct Obstacle {
    pub target: Aim,
    /// Where it is furthest off.
    pub players: usize,
    pub text: String,
}

/// `file` is the design's bytes. `watch` hears of progress every few thousand games, and can cancel.
pub fn tune(
    design: &Design,
    file: &[u8],
    options: &TuneOptions,
    inspect: &Inspect,
    watch: &mut dyn FnMut(&TuneProgress) -> ControlFlow<()>,
) -> Result<Tuning, TuneError> {
    let is_wanted = |side: &&Side| options.side.is_none_or(|index| index == side.index());
    let has_targets = |side: &&Side| {
        let targets = design.targets_for(side);
        Targets { rising: targets.rising.filter(|&rising| rising), ..targets } != Targets::default()
    };
    let designed = inspect(file).ok_or(TuneError::Unsound)?;
    let mut arena = Arena::new(design, options, watch);
    let mut untuned = Vec::new();
    for side in design.game.sides().iter().filter(is_wanted).filter(has_targets) {
        arena.progress.side = side.name().into();
        untuned.push(simulated(&mut arena, side.clone(), designed.capacity(side))?);
    }
    if untuned.is_empty() {
        return Err(TuneError::NoTargets);
    }
    let mut tuning = Tuning { met: true, changes: Vec::new(), sides: Vec::new(), file: file.into() };
    for (position, before) in untuned.iter().enumerate() {
        let (original, capacity) = (&before.side, before.yardstick.scrapyard_capacity);
        arena.progress =
            TuneProgress { side: original.name().into(), games: arena.progress.games, ..Default::default() };
        let waiting = untuned[position + 1..].iter().filter(|later| !later.unmet().is_empty()).count();
        let most_edits =
            options.max_changes.map_or(MOST_CHANGES_A_SIDE, |most| allowance(most - tuning.changes.len(), waiting));
        let mut after = None;
        if !before.unmet().is_empty() {
            let proofs = Proofs::new(&tuning.file, original, inspect, &designed);
            let best = Search::new(&mut arena, proofs, original).run(capacity, most_edits)?;
            after = (best.side != *original).then(|| simulated(&mut arena, best.side, best.capacity)).transpose()?;
        }
        let after = after.as_ref().unwrap_or(before);
        let changes = changes(&mut arena, file, before, after)?;
        tuning.file = edit::apply(&tuning.file, &proofs::edits(original, &after.side))?;
        tuning.changes.extend(changes);
        tuning.met &= after.unmet().is_empty();
        tuning.sides.push(SideTuning::new(before, after));
    }
    Ok(tuning)
}

/// A side may use the changes that are `left`, less one for each side that is `waiting`.
fn allowance(left: usize, waiting: usize) -> usize {
    left.saturating_sub(waiting).max(left.min(1))
}

fn simulated(arena: &mut Arena, side: Side, capacity: Option<u32>) -> Result<Trial, TuneError> {
    let mut trial = arena.trial(side, capacity, 0);
    arena.play([&mut trial], Settings::GAMES)?;
    Ok(trial)
}

fn changes(arena: &mut Arena, file: &[u8], before: &Trial, tuned: &Trial) -> Result<Vec<TunedValue>, TuneError> {
    let original = &before.side;
    let tweaks = Tweak::between(original, &tuned.side);
    let change = |(tweak, effect): (&Tweak, String)| {
        let knob = tweak.knob();
        Ok(TunedValue {
            side: original.name().into(),
            line: edit::line_of(file, &knob.path(original.index()))?,
            old: knob.setting(original).written(original),
            new: tweak.written(original),
            knob,
            place: explain::place(knob, original),
            effect,
            edit: tweak.edit(original),
        })
    };
    tweaks.iter().zip(explain::effects(arena, before, tuned, &tweaks)?).map(change).collect()
}

impl SideTuning {
    fn new(before: &Trial, after: &Trial) -> SideTuning {
        let outcomes = after.outcomes();
        SideTuning {
            name: before.side.name().into(),
            index: before.side.index(),
            met: after.unmet().is_empty(),
            before: before.outcomes(),
            obstacles: explain::obstacles(after, &outcomes),
            after: outcomes,
        }
    }
}
