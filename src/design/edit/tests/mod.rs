mod examples;
mod properties;
mod typist;

use super::{Edit, EditError, apply};

/// Edits are written as the editor's page sends them.
fn edited(text: &str, edit: serde_json::Value) -> Result<String, EditError> {
    let edit: Edit = serde_json::from_value(edit).unwrap();
    apply(text.as_bytes(), &[edit]).map(|bytes| String::from_utf8(bytes).unwrap())
}
