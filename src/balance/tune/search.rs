//! Walks from a side toward its targets, one edit at a time, and then looks for a shorter way.

use std::collections::{BTreeSet, HashMap};

use super::TuneError;
use super::arena::Arena;
use super::choices::{choices, swaps, sweeps};
use super::gaps::Gaps;
use super::heats::{Effect, Effort, Plan};
use super::proofs::Proofs;
use super::tweak::{Knob, Tweak};
use crate::balance::{Aim, Settings};
use crate::game::Side;

/// The search numbers its games in blocks of this size, and leaves the first block to `simulate`.
const BLOCK: u64 = 1 << 32;
/// A side plays this many games if its widest gap so far is under this.
const GAMES_TO_MEASURE: [(u64, f64); 3] = [(1_000, f64::INFINITY), (4_000, 0.08), (Settings::GAMES, 0.015)];
/// A step must close this part of the distance. Without that, a target out of reach would draw endless edits.
const LEAST_GAIN: f64 = 0.06;
const FRESH_STARTS: usize = 2;
/// The distance that about two edits close.
const WITHIN_REACH: f64 = 0.12;
const PAIRS_RACED: usize = 54;
/// Pairs are made of this many edits, those that look best alone.
const EDITS_PAIRED: usize = 250;
const STEPS_TO_SAVE_AN_EDIT: usize = 2;

/// A side that passes `check`, and how it plays.
#[derive(Clone)]
pub struct Standing {
    pub side: Side,
    pub capacity: Option<u32>,
    pub gaps: Gaps,
    unmet: BTreeSet<Aim>,
    pub edits: usize,
}

pub struct Search<'s, 'a> {
    pub arena: &'s mut Arena<'a>,
    pub proofs: Proofs<'s>,
    pub original: &'s Side,
    pub effects: HashMap<Tweak, Effect>,
    avoided: Vec<Tweak>,
    edits_rates: bool,
    blocks_used: u64,
    first_distance: Option<f64>,
}

impl<'s, 'a> Search<'s, 'a> {
    pub fn new(arena: &'s mut Arena<'a>, proofs: Proofs<'s>, original: &'s Side) -> Self {
        Search {
            arena,
            proofs,
            original,
            effects: HashMap::new(),
            avoided: Vec::new(),
            edits_rates: false,
            blocks_used: 0,
            first_distance: None,
        }
    }

    /// The best side that it finds within `most_edits` of the original.
    pub fn run(mut self, capacity: Option<u32>, most_edits: usize) -> Result<Standing, TuneError> {
        let start = self.measure(self.original.clone(), capacity)?;
        let mut best = self.walk(start.clone(), most_edits, Effort::Thorough)?;
        // An early edit can lead to a dead end that is close to the targets, so start again without those tried.
        let mut last = best.clone();
        for _ in 0..FRESH_STARTS {
            if best.unmet.is_empty() || last.edits == 0 || best.gaps.distance() > WITHIN_REACH {
                break;
            }
            self.avoided.extend(Tweak::between(self.original, &last.side));
            self.effects.clear();
            last = self.walk(start.clone(), most_edits, Effort::Thorough)?;
            if last.unmet.len() < best.unmet.len() {
                best = last.clone();
            }
        }
        self.avoided.clear();
        // Scrap rates, and then new warnings, are worth it only if they meet a target.
        for with_warnings in [false, true] {
            if best.unmet.is_empty() || with_warnings && !self.proofs.has_been_strict {
                break;
            }
            self.edits_rates = true;
            if with_warnings {
                self.proofs.allow_warnings();
            }
            let other = self.walk(best.clone(), most_edits, Effort::Thorough)?;
            if other.unmet.len() < best.unmet.len() {
                best = other;
            }
        }
        while let Some(shorter) = self.shortened(&best)? {
            best = shorter;
        }
        Ok(best)
    }

    /// The number of a game from which on none has been played.
    pub fn new_games(&mut self) -> u64 {
        self.blocks_used += 1;
        self.blocks_used * BLOCK
    }

    pub fn measure(&mut self, side: Side, capacity: Option<u32>) -> Result<Standing, TuneError> {
        let first_game = self.new_games();
        let mut trial = self.arena.trial(side, capacity, first_game);
        let mut widest = 0.0;
        for (games, near) in GAMES_TO_MEASURE {
            if widest < near {
                self.arena.play([&mut trial], games)?;
                widest = trial.gaps().widest();
            }
        }
        let edits = Tweak::between(self.original, &trial.side).len();
        Ok(Standing { capacity, gaps: trial.gaps(), unmet: trial.unmet(), edits, side: trial.side })
    }

    /// Of the sides on the way, the last of those that miss the fewest targets.
    fn walk(&mut self, mut at: Standing, most_edits: usize, effort: Effort) -> Result<Standing, TuneError> {
        // A step may also change an edit that is made already.
        let steps = if effort == Effort::Thorough { 2 * most_edits } else { STEPS_TO_SAVE_AN_EDIT };
        let mut best = at.clone();
        for _ in 0..steps {
            self.report(&at);
            let Some(next) = self.step(&at, most_edits, effort)? else { break };
            let changed = Tweak::between(&at.side, &next.side);
            self.effects.retain(|tweak, _| changed.iter().all(|changed| changed.knob() != tweak.knob()));
            at = next;
            if at.unmet.len() <= best.unmet.len() {
                best = at.clone();
            }
        }
        self.report(&best);
        Ok(best)
    }

    fn report(&mut self, at: &Standing) {
        let left = at.gaps.distance() / *self.first_distance.get_or_insert(at.gaps.distance());
        let progress = &mut self.arena.progress;
        progress.changes = at.edits;
        progress.nearness = progress.nearness.max(if at.gaps.are_closed() { 1.0 } else { 1.0 - left });
    }

    fn step(&mut self, from: &Standing, most_edits: usize, effort: Effort) -> Result<Option<Standing>, TuneError> {
        if from.gaps.are_closed() {
            return Ok(None);
        }
        let is_nearer = |next: &Standing| {
            let added = next.edits.saturating_sub(from.edits).max(1) as f64;
            next.gaps.are_closed() || next.gaps.distance() < from.gaps.distance() * (1.0 - LEAST_GAIN * added)
        };
        let tweaks = self.tweaks(&from.side);
        let mut plans: Vec<Plan> = tweaks.iter().map(|tweak| vec![tweak.clone()]).collect();
        // Any part of these alone would upset the tracks' shares, so single edits seldom lead to them.
        plans.extend(sweeps(&tweaks, &from.side, self.original));
        if from.unmet.contains(&Aim::Rising) {
            let swaps = (0..from.side.tracks().len()).flat_map(|track| swaps(track, &from.side));
            plans.extend(swaps.filter(|swap| swap.iter().all(|tweak| self.is_free(tweak.knob()))).map(Plan::from));
        }
        if let Some(next) = self.race(from, plans.clone(), most_edits, Effort::Quick)?.filter(is_nearer) {
            return Ok(Some(next));
        }
        let pairs = self.likely_pairs(from, &tweaks, most_edits);
        match self.race(from, pairs, most_edits, Effort::Quick)?.filter(is_nearer) {
            // A small gain is easily lost in the first heats, so look again before giving up.
            None if effort == Effort::Thorough => Ok(self.race(from, plans, most_edits, effort)?.filter(is_nearer)),
            next => Ok(next),
        }
    }

    fn is_free(&self, knob: Knob) -> bool {
        !knob.is_locked(self.original.index(), &self.arena.design.locks)
            && (self.edits_rates || !matches!(knob, Knob::Rate { .. }))
    }

    fn tweaks(&self, side: &Side) -> Vec<Tweak> {
        let knobs = Knob::all(side).into_iter().filter(|&knob| self.is_free(knob));
        let tweaks = knobs.flat_map(|knob| choices(knob, side, self.original));
        tweaks.filter(|tweak| self.proofs.may_fit(tweak) && !self.avoided.contains(tweak)).collect()
    }

    /// The pairs that would do best if the effects of edits simply added up. One of a pair may undo an earlier edit.
    fn likely_pairs(&self, from: &Standing, tweaks: &[Tweak], most_edits: usize) -> Vec<Plan> {
        let is_edit = |tweak: &Tweak| isize::from(*tweak != tweak.knob().setting(self.original));
        let mut singles: Vec<(&Tweak, isize, Gaps)> = (tweaks.iter())
            .filter_map(|tweak| {
                let added = is_edit(tweak) - is_edit(&tweak.knob().setting(&from.side));
                Some((tweak, added, self.effects.get(tweak)?.cautiously_added_to(&from.gaps)))
            })
            .collect();
        singles.sort_by(|a, b| a.1.cmp(&b.1).then(a.2.distance().total_cmp(&b.2.distance())));
        singles.truncate(EDITS_PAIRED);
        let mut pairs = Vec::new();
        for (index, (first, added, alone)) in singles.iter().enumerate() {
            let shift = alone.combined(&from.gaps, |edited, unedited| edited - unedited);
            for (second, also_added, gaps) in &singles[..index] {
                if first.knob() != second.knob() && from.edits.saturating_add_signed(added + also_added) <= most_edits {
                    pairs.push((gaps.combined(&shift, |gap, shift| gap + shift).distance(), [*first, *second]));
                }
            }
        }
        pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
        pairs.into_iter().take(PAIRS_RACED).map(|(_, pair)| pair.map(Tweak::clone).into()).collect()
    }

    /// Undoes the edit that is needed least, and tries to make up for it with the others.
    fn shortened(&mut self, best: &Standing) -> Result<Option<Standing>, TuneError> {
        if best.edits < 2 {
            return Ok(None);
        }
        let undo = |tweak: &Tweak| vec![tweak.knob().setting(self.original)];
        let undoings = Tweak::between(self.original, &best.side).iter().map(undo).collect();
        let Some(shorter) = self.race(best, undoings, best.edits, Effort::Quick)? else { return Ok(None) };
        if best.gaps.are_closed() {
            let shorter = self.walk(shorter, best.edits - 1, Effort::Quick)?;
            return Ok(shorter.gaps.are_closed().then_some(shorter));
        }
        let is_as_near = shorter.gaps.distance() * (1.0 - LEAST_GAIN) < best.gaps.distance();
        Ok((is_as_near && shorter.unmet.len() <= best.unmet.len()).then_some(shorter))
    }
}
