//! A design's sides as a spreadsheet with a row for each box, and back.

mod cell;
mod column;
mod export;
mod grid;
mod guard;
mod matching;
mod merge;
mod rows;
mod sides;

pub use cell::Refusal;
pub use export::export;
pub use grid::LARGEST_SHEET;

use super::edit::{self, Edit};
use super::load::Loaded;
use super::problem::Severity;
use merge::Merge;

pub struct Import {
    /// Empty if the design already has the sheet's sides.
    pub edits: Vec<Edit>,
    /// The design's file with them made.
    pub file: Vec<u8>,
    /// What was assumed or ignored, as sentences.
    pub remarks: Vec<String>,
}

/// Takes the sides in a sheet into the design in `file`; with `only`, in place of all its own.
///
/// `name` is the sheet's file name, and `load` loads bytes as if they were the design's.
pub fn import(
    name: &str,
    sheet: &[u8],
    file: &[u8],
    only: bool,
    load: &dyn Fn(&[u8]) -> Loaded,
) -> Result<Import, Vec<Refusal>> {
    let mut remarks = Vec::new();
    let tables = grid::tables(name, sheet, &mut remarks).map_err(|refusal| vec![refusal])?;
    let sides = sides::read(&tables, &mut remarks)?;

    let before = load(file);
    let unsound = || vec![Refusal::new("the design has errors of its own", "mend those first")];
    let mut merge = Merge::new(before.sound().ok_or_else(unsound)?, remarks);
    merge.take(&sides, only);
    let file = edit::apply(file, &merge.edits).map_err(|error| vec![Refusal::new(error, "the design is as it was")])?;

    // The loader knows the rules, so it judges the result, and each error is traced back to its cell.
    let report = load(&file).report(Vec::new());
    let errors = report.entries().into_iter().filter(|entry| entry.severity == Severity::Error.name());
    let refusals: Vec<Refusal> = errors
        .map(|entry| {
            let path = edit::path_at(&file, entry.line, entry.column);
            match path.as_ref().and_then(|path| merge.origin_of(path)) {
                Some(at) => at.refuse(entry.message, entry.help),
                None => Refusal::new(
                    format!("with this sheet, `{}` would be wrong: {}", entry.source.trim(), entry.message),
                    entry.help,
                ),
            }
        })
        .collect();
    if refusals.is_empty() { Ok(Import { edits: merge.edits, file, remarks: merge.remarks }) } else { Err(refusals) }
}
