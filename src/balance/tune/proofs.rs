//! Asks whether an edited design still passes `check`, and learns what to blame when it does not.

use std::collections::HashMap;

use super::menu::{Liberty, Menu, Picks};
use crate::design::edit::{self, Edit};
use crate::design::problem::ProblemReport;
use crate::game::Side;

/// The dice that a scrapyard should hold.
const ROOMY_SCRAPYARD: u32 = 8;

/// Does to a file's bytes what `check` does.
pub type Inspect<'a> = dyn Fn(&[u8]) -> Result<Inspection, String> + 'a;

#[derive(Clone)]
pub struct Inspection {
    /// Their codes.
    pub(super) warnings: Vec<&'static str>,
    /// By `Side::index`.
    pub(super) scrapyard_capacities: Vec<u32>,
}

impl Inspection {
    /// The first error, if the report has one.
    pub fn new(report: &ProblemReport, scrapyard_capacities: Option<Vec<u32>>) -> Result<Inspection, String> {
        let entries = report.entries();
        if let Some(error) = entries.iter().find(|entry| entry.severity == "error") {
            return Err(error.message.into());
        }
        let warnings = entries.iter().map(|entry| entry.code).collect();
        Ok(Inspection { warnings, scrapyard_capacities: scrapyard_capacities.unwrap_or_default() })
    }

    pub(super) fn capacity(&self, side: &Side) -> Option<u32> {
        self.scrapyard_capacities.get(side.index()).copied()
    }

    fn warns_more_than(&self, other: &Inspection) -> bool {
        let times = |inspection: &Inspection, code| inspection.warnings.iter().filter(|&other| other == code).count();
        self.warnings.iter().any(|code| times(self, code) > times(other, code))
    }
}

/// Settings that `check` does not pass together. Where one is larger than at the start, any as large is taken to do the same.
pub struct Refusal {
    picks: Vec<(usize, u8)>,
    pub only_warns: bool,
}

impl Refusal {
    pub fn covers(&self, menu: &Menu, picks: &[u8], liberty: Liberty) -> bool {
        let has = |&(knob, pick): &(usize, u8)| {
            let size = menu.size(knob, pick);
            picks[knob] == pick || size > menu.size(knob, 0) && menu.size(knob, picks[knob]) >= size
        };
        !(self.only_warns && liberty >= Liberty::NewWarnings) && self.picks.iter().all(has)
    }
}

pub struct Proofs<'a> {
    pub menu: &'a Menu,
    pub file: &'a [u8],
    /// Those that put a side into the file.
    pub edits: &'a dyn Fn(&Side) -> Vec<Edit>,
    pub inspect: &'a Inspect<'a>,
    /// Of the file with the side that the search starts from.
    pub at_the_start: Inspection,
    pub seen: HashMap<Picks, Option<Inspection>>,
}

impl Proofs<'_> {
    fn inspected(&mut self, picks: &[u8]) -> Option<Inspection> {
        let inspect = || (self.inspect)(&edit::apply(self.file, &(self.edits)(&self.menu.side(picks))).ok()?).ok();
        self.seen.entry(picks.into()).or_insert_with(inspect).clone()
    }

    /// Scrapyards that shrink a lot count as a warning. They do so in jumps, which the model cannot foresee.
    pub fn passes(&mut self, picks: &[u8], liberty: Liberty) -> bool {
        let Some(found) = self.inspected(picks) else { return false };
        let (start, side) = (&self.at_the_start, &self.menu.start);
        let is_cramped = found.capacity(side) < start.capacity(side).map(|dice| dice.min(ROOMY_SCRAPYARD));
        liberty >= Liberty::NewWarnings || !(found.warns_more_than(start) || is_cramped)
    }

    pub fn capacity(&self, picks: &[u8]) -> Option<u32> {
        self.seen.get(picks).and_then(Option::as_ref).unwrap_or(&self.at_the_start).capacity(&self.menu.start)
    }

    /// The few of the picks that are enough to fail. It puts the others back, many at a time and then fewer.
    pub fn blame(&mut self, mut picks: Picks, liberty: Liberty) -> Refusal {
        let edited = |picks: &[u8]| (0..picks.len()).filter(|&knob| picks[knob] > 0).collect::<Vec<_>>();
        let mut at_once = edited(&picks).len();
        while at_once > 1 {
            at_once = at_once.div_ceil(2);
            for knobs in edited(&picks).chunks(at_once) {
                let mut fewer = picks.clone();
                knobs.iter().for_each(|&knob| fewer[knob] = 0);
                if !edited(&fewer).is_empty() && !self.passes(&fewer, liberty) {
                    picks = fewer;
                }
            }
        }
        let only_warns = self.inspected(&picks).is_some();
        Refusal { picks: edited(&picks).into_iter().map(|knob| (knob, picks[knob])).collect(), only_warns }
    }
}
