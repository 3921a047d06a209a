//! Everything that `check` finds.

use super::build::{self, PrintJob};
use super::bundle;
use crate::design::PrintChoices;
use crate::design::load::Loaded;
use crate::design::problem::ProblemReport;

/// The problems of the print-and-play file, and of the design's own words for a pitch and a
/// release. The job has whichever pages could be drawn, even if it is not `sound`.
pub fn check(loaded: &Loaded, choices: &PrintChoices) -> (Option<PrintJob>, ProblemReport) {
    let (job, mut problems) = build::draft(loaded, choices);
    if let Some(design) = loaded.sound() {
        problems.extend(bundle::problems_in_own_words(design));
    }
    (job, loaded.report(problems))
}
