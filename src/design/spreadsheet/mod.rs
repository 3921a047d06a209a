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
mod workbook;

pub use cell::Refusal;
pub use export::export;
pub use grid::LARGEST_SHEET;

use super::edit::{self, Edit, KeyPath};
use super::load::Loaded;
use super::problem::Severity;
use merge::Merge;

/// Tables that depend on a side's boxes or name, but have no cell to blame.
const NOT_IN_A_SHEET: [(&str, &str); 2] = [("head_start", "a head start"), ("playtest", "a playtest")];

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
            let keys = path.as_ref().map(KeyPath::keys).unwrap_or_default();
            let other = NOT_IN_A_SHEET.iter().find(|(key, _)| keys.contains(key)).map(|(_, words)| words);
            if let Some(at) = path.as_ref().and_then(|path| merge.origin_of(path)).filter(|_| other.is_none()) {
                return at.refuse(entry.message, entry.help);
            }
            let (line, whose) = (entry.source.trim(), other.unwrap_or(&"the design"));
            let message = format!("with this sheet, `{line}` in {whose} would be wrong: {}", entry.message);
            Refusal::new(message, format!("change the sheet, or else that line: {}", entry.help))
        })
        .collect();
    if refusals.is_empty() { Ok(Import { edits: merge.edits, file, remarks: merge.remarks }) } else { Err(refusals) }
}
