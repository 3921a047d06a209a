//! `tune`: the fewest edits in good taste that make each side meet its targets.

use std::collections::HashMap;

use super::arena::{Arena, Trial};
use super::campaign::{Ways, find_ways};
use super::proofs::Proofs;
use super::proposal::{Hindrance, Proposal, SideTuning, TunedValue};
use super::search::Search;
use super::tweak::{Knob, Tweak};
use super::{Subject, TuneError, TuneOptions, TuneProgress, Watch, choices, explain, taste};
use crate::balance::targets::Yardstick;
use crate::design::edit::{self, Edit};
use crate::game::Side;
use crate::wording::list;

/// More than this would be a new side, and not the designer's.
const MOST_CHANGES_A_SIDE: usize = 12;
/// Besides those, when the side must be tidy.
const CHANGES_FOR_TIDINESS: usize = 3;
/// The share of the time allowed that goes to measuring the sides as they are.
const TO_MEASURE: f64 = 0.2;

/// Best first, and at least one.
pub fn tune<'a>(
    subject: &Subject<'a>,
    options: &TuneOptions,
    watch: &'a mut Watch<'a>,
) -> Result<Vec<Proposal>, TuneError> {
    let &Subject { design, file, inspect } = subject;
    let is_wanted =
        |side: &&Side| options.side.is_none_or(|index| index == side.index()) && !design.targets_for(side).is_empty();
    let sides: Vec<&Side> = design.game.sides().iter().filter(is_wanted).collect();
    if sides.is_empty() {
        return Err(TuneError::NoTargets);
    }
    let designed = inspect(file).map_err(TuneError::Unsound)?;
    let (mut arena, mut untuned) = (Arena::new(design, options, watch), Vec::new());
    for (number, &side) in (1..).zip(&sides) {
        (arena.progress.side, arena.deadline) =
            (side.name().into(), TO_MEASURE * f64::from(number) / sides.len() as f64);
        untuned.push(arena.simulate(side.clone(), Yardstick::of(design, side, designed.capacity(side)))?);
    }
    let (mut by_side, mut tuned_file, mut used) = (Vec::new(), file.to_vec(), 0);
    for (position, before) in untuned.iter().enumerate() {
        let original = &before.side;
        arena.progress =
            TuneProgress { side: original.name().into(), games: arena.progress.games, ..Default::default() };
        let waiting = untuned[position + 1..].iter().filter(|later| !later.unmet().is_empty()).count();
        arena.deadline = arena.time_used + (1.0 - arena.time_used) / (waiting + 1) as f64;
        let usual =
            MOST_CHANGES_A_SIDE + CHANGES_FOR_TIDINESS * usize::from(before.yardstick.targets.tidy == Some(true));
        let most_edits = options.max_changes.map_or(usual, |most| allowance(most - used, waiting));
        let mut ways = Ways { found: vec![before.clone()], tasteless: None, ran_out_of_time: false };
        if !before.unmet().is_empty() {
            let (menu, edits) = (&choices::menu(original, &before.yardstick.targets, &design.locks), &|side: &Side| {
                edits(original, side)
            });
            let proofs = Proofs {
                menu,
                file: &tuned_file,
                edits,
                inspect,
                at_the_start: inspect(&tuned_file).map_err(TuneError::Unsound)?,
                seen: HashMap::new(),
            };
            ways = find_ways(Search::new(&mut arena, proofs, before, most_edits), options.proposals)?;
        }
        let mut effects = HashMap::new();
        let describe = |after: &Trial| {
            let changes = changes(&mut arena, file, before, after, &mut effects)?;
            let hindrance = hindrance(subject, original, &ways, changes.len() >= most_edits);
            Ok((changes, SideTuning::new(Some(before), after, hindrance)))
        };
        let described = ways.found.iter().map(describe).collect::<Result<Vec<_>, TuneError>>()?;
        tuned_file = edit::apply(&tuned_file, &edits(original, &ways.found[0].side))?;
        used += described.iter().map(|(changes, _)| changes.len()).max().unwrap_or(0);
        by_side.push(described);
    }
    let proposal = |number: usize| {
        // A side that has fewer ways keeps its best.
        let ways = by_side.iter().map(|ways| ways.get(number).unwrap_or(&ways[0]).clone());
        let (changes, sides): (Vec<Vec<TunedValue>>, Vec<SideTuning>) = ways.unzip();
        let (changes, met) = (changes.concat(), sides.iter().all(|side| side.met));
        let edits: Vec<Edit> = changes.iter().map(|change| change.edit.clone()).collect();
        Ok(Proposal { met, changes, sides, file: edit::apply(file, &edits)?, edits })
    };
    (0..by_side.iter().map(Vec::len).max().unwrap_or(1)).map(proposal).collect()
}

/// A side may use the changes that are `left`, less one for each side that is `waiting`.
fn allowance(left: usize, waiting: usize) -> usize {
    left.saturating_sub(waiting).max(left.min(1))
}

fn edits(original: &Side, side: &Side) -> Vec<Edit> {
    Tweak::between(original, side).iter().map(|tweak| tweak.edit(original)).collect()
}

/// `effects` has those that other proposals have shown.
fn changes(
    arena: &mut Arena,
    file: &[u8],
    before: &Trial,
    after: &Trial,
    effects: &mut HashMap<Tweak, String>,
) -> Result<Vec<TunedValue>, TuneError> {
    let original = &before.side;
    let change = |tweak: Tweak| {
        if !effects.contains_key(&tweak) {
            effects.insert(tweak.clone(), explain::effect(arena, before, &tweak)?);
        }
        let (knob, old) = (tweak.knob(), tweak.knob().setting(original));
        Ok(TunedValue {
            side: original.name().into(),
            line: edit::line_of(file, &knob.path(original.index()))?,
            old: old.written(original),
            new: tweak.written(original),
            knob: Some(knob),
            place: knob.place(original),
            effect: effects[&tweak].clone(),
            edit: tweak.edit(original),
            settings: Some([old, tweak]),
        })
    };
    Tweak::between(original, &after.side).into_iter().map(change).collect()
}

fn hindrance(Subject { design, .. }: &Subject, side: &Side, ways: &Ways, used_all_edits: bool) -> Hindrance {
    match &ways.tasteless {
        _ if design.locks.side(side.index()) => Hindrance::SideLocked,
        Some(tasteless) => Hindrance::Taste(list(taste::offenses(side, tasteless), "and")),
        _ if ways.ran_out_of_time => Hindrance::Time,
        _ if used_all_edits => Hindrance::EditsUsed,
        _ if Knob::all(side).iter().any(|knob| knob.is_locked(side.index(), &design.locks)) => Hindrance::PartsLocked,
        _ => Hindrance::OutOfReach,
    }
}
