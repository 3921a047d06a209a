//! What a spreadsheet would do to the design. Nothing changes until the page sends the edits back.

use serde::{Deserialize, Serialize};

use super::fields::in_the_pages_words;
use super::{Notice, Snapshot, upload};
use crate::design::edit::Edit;
use crate::design::{difference, spreadsheet};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SheetRequest {
    /// A side that the sheet does not name is called after it.
    name: String,
    base64: String,
    /// Whether the design's other sides go.
    only: bool,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Import {
    /// That of the design which the edits are for.
    revision: String,
    edits: Vec<Edit>,
    changes: Vec<String>,
    /// The sides that differ, by their indexes after the edits.
    sides: Vec<usize>,
    /// What was assumed or ignored.
    remarks: Vec<String>,
    /// If there are any, there is nothing else.
    refusals: Vec<Notice>,
}

pub fn propose(snapshot: &Snapshot, SheetRequest { name, base64, only }: SheetRequest) -> Result<Import, Notice> {
    let project = &snapshot.project;
    let load = |bytes: &[u8]| project.with_design(bytes).load();
    let import = match spreadsheet::import(&name, &upload::decode(&base64)?, project.design(), only, &load) {
        Ok(import) => import,
        Err(refusals) => {
            let refusals = refusals.into_iter().map(|refusal| Notice::new(refusal.message, refusal.help)).collect();
            return Ok(Import { refusals, ..Import::default() });
        }
    };
    let changes = difference::between(project.design(), &import.file)?;
    let mut sides: Vec<usize> = changes.iter().filter_map(|change| change.after.as_ref()?.index_in("side")).collect();
    sides.dedup();
    let changes = changes.iter().map(ToString::to_string).collect();
    Ok(Import {
        revision: snapshot.revision(),
        edits: import.edits,
        changes,
        sides,
        remarks: import.remarks.iter().map(|remark| in_the_pages_words(remark)).collect(),
        refusals: Vec::new(),
    })
}
