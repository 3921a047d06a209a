//! Changes a design's file, and keeps every byte that the change is not about.
//!
//! The text is never written afresh. Each edit finds its place from the loader's own parse, and
//! replaces a few stretches of the file as it was saved.

mod commas;
mod draft;
mod levels;
mod lines;
mod lists;
mod order;
mod outline;
mod path;
mod sections;
#[cfg(test)]
mod tests;
mod value;
mod write;

use serde::{Deserialize, Serialize};

use draft::Draft;
pub use levels::{CONTRIBUTE, ends_at_a_top, goes_by_level, is_level, without_repeats};
pub use order::rearranging;
pub use path::{KeyPath, PathStep, keys_of};
pub use value::Value;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Edit {
    /// Makes any table that is missing on the way. In a list that goes by level, only that level changes.
    Set { path: KeyPath, value: Value },
    /// A key, which may be absent, or an item with its comments. A list goes with its last item.
    Remove { path: KeyPath },
    /// The path ends in the new item's index.
    Insert { path: KeyPath, value: Value },
    /// Puts a copy of an item, with its comments, right after it.
    Duplicate { path: KeyPath },
    /// The item and its comments end up at index `to`.
    Move { path: KeyPath, to: usize },
    /// Gives one track a new box at index `at`, with the dice of its neighbor.
    AddBox { side: usize, track: usize, at: usize },
    /// The other levels keep their contributions.
    RemoveBox { side: usize, track: usize, at: usize },
    /// Adds a box to every track of a side that reaches that high.
    AddRow { side: usize, at: usize },
    /// Takes box `at` from every track of a side that has it. The other levels keep their rates.
    RemoveRow { side: usize, at: usize },
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum EditError {
    #[error("the design cannot be edited until its file is mended: {cause}")]
    Unreadable { cause: String },
    #[error("`{0}` is not a key of a design")]
    UnknownKey(KeyPath),
    #[error("the design has no `{0}`")]
    Missing(KeyPath),
    #[error("`{0}` is not an item of a list")]
    NotAnItem(KeyPath),
    #[error("`{0}` cannot hold a value of that kind")]
    WrongShape(KeyPath),
    #[error("a track needs at least one box")]
    LastBox,
    #[error("`{0}` is written with dotted keys, so it cannot be one of several: give it a `[[{0}]]` heading")]
    DottedItem(KeyPath),
    #[error("this edit would leave a file that cannot be read ({cause}), so make it in a text editor")]
    WouldSpoil { cause: String },
}

/// The file after all of the edits, in order. Whether their values suit the game is for the loader to say.
pub fn apply(bytes: &[u8], edits: &[Edit]) -> Result<Vec<u8>, EditError> {
    let mut draft = Draft::open(bytes)?;
    for edit in edits {
        match edit {
            Edit::Set { path, value } if levels::is_level(path) => draft.set_level(path, value.shaped(path)?),
            Edit::Set { path, value } => draft.set(path, &value.shaped(path)?),
            Edit::Remove { path } if levels::is_box(path) => draft.remove(path).and_then(|()| draft.trim_levels(path)),
            Edit::Remove { path } => path.kind().and_then(|_| draft.remove(path)),
            Edit::Insert { path, value } => draft.insert(path, &value.shaped(path)?),
            Edit::Duplicate { path } => draft.duplicate(path),
            Edit::Move { path, to } => draft.move_item(path, *to),
            Edit::AddBox { side, track, at } => draft.add_box(*side, *track, *at),
            Edit::RemoveBox { side, track, at } => draft.remove_box(*side, *track, *at),
            Edit::AddRow { side, at } => draft.add_row(*side, *at),
            Edit::RemoveRow { side, at } => draft.remove_row(*side, *at),
        }?;
    }
    draft.save()
}

/// The file's keys with one shape for each: a list is always a list, and a box always a table.
pub fn read(bytes: &[u8]) -> Result<Value, EditError> {
    let root = KeyPath::root();
    Draft::open(bytes)?.value(&root).ok_or(EditError::Missing(root))
}

/// The line of a value, from 1. A level past the end of a short list is on the line of its last item.
pub fn line_of(bytes: &[u8], path: &KeyPath) -> Result<usize, EditError> {
    let draft = Draft::open(bytes)?;
    let last_level = || draft.find(&path.parent()).filter(|_| levels::is_level(path))?.node.items().last();
    let node = draft.find(path).map(|found| found.node).or_else(last_level);
    Ok(draft.lines.number(node.ok_or_else(|| EditError::Missing(path.clone()))?.span.start))
}

/// The innermost value at a line and column, both from 1, as a problem gives them.
pub fn path_at(bytes: &[u8], line: usize, column: usize) -> Option<KeyPath> {
    paths_in(bytes)(line, column)
}

/// The same for many places, with one reading of the file.
pub fn paths_in(bytes: &[u8]) -> impl Fn(usize, usize) -> Option<KeyPath> + use<> {
    let draft = Draft::open(bytes).ok();
    move |line, column| {
        draft.as_ref().and_then(|draft| draft.root.path_to(draft.lines.offset(line, column)?, KeyPath::root()))
    }
}

/// The lines that differ, as `-` or `+`, each with its number in its own file.
pub fn diff(before: &[u8], after: &[u8]) -> Result<Vec<(char, usize, String)>, EditError> {
    let (before, after) = (Draft::open(before)?.lines.plain, Draft::open(after)?.lines.plain);
    let mut lines = Vec::new();
    for hunk in diffy::DiffOptions::new().set_context_len(0).create_patch(&before, &after).hunks() {
        let (mut old, mut new) = (hunk.old_range().start().., hunk.new_range().start()..);
        lines.extend(hunk.lines().iter().filter_map(|line| match line {
            diffy::Line::Delete(text) => Some(('-', old.next()?, text.trim_end().into())),
            diffy::Line::Insert(text) => Some(('+', new.next()?, text.trim_end().into())),
            diffy::Line::Context(_) => old.next().and(new.next()).and(None),
        }));
    }
    Ok(lines)
}
