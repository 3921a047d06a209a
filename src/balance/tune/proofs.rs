//! Asks whether an edited design still passes `check`.

use super::tweak::{Knob, Tweak};
use super::{Inspect, Inspection};
use crate::design::edit::{self, Edit};
use crate::game::Side;

pub struct Proofs<'a> {
    file: &'a [u8],
    original: &'a Side,
    inspect: &'a Inspect<'a>,
    designed: &'a Inspection,
    /// Knobs that were refused a setting of this size, and so would be refused a larger one.
    too_large: Vec<(Knob, u32)>,
    allows_warnings: bool,
    /// Whether an edit has been refused only for a new warning.
    pub has_been_strict: bool,
}

pub fn edits(original: &Side, side: &Side) -> Vec<Edit> {
    Tweak::between(original, side).iter().map(|tweak| tweak.edit(original)).collect()
}

impl<'a> Proofs<'a> {
    pub fn new(file: &'a [u8], original: &'a Side, inspect: &'a Inspect<'a>, designed: &'a Inspection) -> Proofs<'a> {
        Proofs {
            file,
            original,
            inspect,
            designed,
            too_large: Vec::new(),
            allows_warnings: false,
            has_been_strict: false,
        }
    }

    pub fn allow_warnings(&mut self) {
        self.allows_warnings = true;
        self.too_large.clear();
    }

    pub fn may_fit(&self, tweak: &Tweak) -> bool {
        !self.too_large.iter().any(|&(knob, size)| knob == tweak.knob() && tweak.size() >= size)
    }

    /// What `check` finds of `side`, if it passes. `from` passed, and `plan` led from there to `side`.
    pub fn pass(&mut self, from: &Side, plan: &[Tweak], side: &Side) -> Option<Inspection> {
        if !plan.iter().all(|tweak| self.may_fit(tweak)) {
            return None;
        }
        let file = edit::apply(self.file, &edits(self.original, side)).ok();
        let mut found = file.and_then(|file| (self.inspect)(&file));
        if !self.allows_warnings && found.take_if(|found| found.warns_more_than(self.designed)).is_some() {
            self.has_been_strict = true;
        }
        if let ([tweak], None) = (plan, &found)
            && tweak.size() > tweak.knob().setting(from).size()
        {
            self.too_large.push((tweak.knob(), tweak.size()));
        }
        found
    }
}

impl Inspection {
    pub(super) fn capacity(&self, side: &Side) -> Option<u32> {
        self.scrapyard_capacities.get(side.index()).copied()
    }

    fn warns_more_than(&self, other: &Inspection) -> bool {
        let times = |inspection: &Inspection, code| inspection.warnings.iter().filter(|&other| other == code).count();
        self.warnings.iter().any(|code| times(self, code) > times(other, code))
    }
}
