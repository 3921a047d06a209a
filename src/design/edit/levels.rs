//! Edits that must mind the lists that go by level, in which the last value stands for every level above it.

use super::draft::Draft;
use super::path::PathStep;
use super::{EditError, KeyPath, Value};

pub const CONTRIBUTE: &str = "contribute";
const SCRAP_RATE: &str = "scrap_rate";

pub fn goes_by_level(key: &str) -> bool {
    key == CONTRIBUTE || key == SCRAP_RATE
}

pub fn is_level(path: &KeyPath) -> bool {
    matches!(&path.0[..], [.., PathStep::Key(key), PathStep::Index(_)] if goes_by_level(key))
}

impl Draft {
    fn tracks(&self, side: usize) -> Vec<KeyPath> {
        (0..self.length(&KeyPath::side(side).key("track"))).map(|track| KeyPath::track(side, track)).collect()
    }

    fn height(&self, side: usize) -> usize {
        self.tracks(side).iter().map(|track| self.length(&track.key("boxes"))).max().unwrap_or(0)
    }

    fn lists_by_level(&self, side: usize) -> Vec<KeyPath> {
        let contributions = self.tracks(side).into_iter().map(|track| track.key(CONTRIBUTE));
        contributions.chain([KeyPath::side(side).key(SCRAP_RATE)]).collect()
    }

    /// A short list grows just enough to keep the other levels as they were.
    pub fn set_level(&mut self, path: &KeyPath, value: Value) -> Result<(), EditError> {
        let (list, level) = path.as_item()?;
        let top = if let [_, PathStep::Index(side), ..] = path.0[..] { self.height(side) } else { 0 };
        let mut values = self.value(&list).map(|old| old.items().to_vec()).unwrap_or_default();
        let last = values.last().unwrap_or(&value).clone();
        if level > top && level >= values.len() {
            return Err(EditError::Missing(path.clone()));
        }
        if *values.get(level).unwrap_or(&last) != value {
            values.resize(values.len().max(top.min(level + 1) + 1), last);
            values[level] = value;
        } else if values.is_empty() {
            values.push(value);
        }
        self.set(&list, &Value::List(values))
    }

    pub fn add_row(&mut self, side: usize, at: usize) -> Result<(), EditError> {
        for track in 0..self.tracks(side).len().max(1) {
            let neighbor = KeyPath::stage(side, track, at.saturating_sub(1));
            let dice = self.value(&neighbor.key("dice")).ok_or(EditError::Missing(neighbor))?;
            self.insert(&KeyPath::stage(side, track, at), &Value::table([("dice", dice)]))?;
        }
        // The new level is like the one below it.
        for list in self.lists_by_level(side) {
            if let Some(below) = self.value(&list.index(at)).filter(|_| at + 1 < self.length(&list)) {
                self.insert(&list.index(at + 1), &below)?;
            }
        }
        Ok(())
    }

    pub fn remove_row(&mut self, side: usize, at: usize) -> Result<(), EditError> {
        let top = self.height(side);
        if top == 1 {
            return Err(EditError::LastRow);
        }
        for track in 0..self.tracks(side).len().max(1) {
            self.remove(&KeyPath::stage(side, track, at))?;
        }
        let level = at + 1;
        for list in self.lists_by_level(side) {
            let length = self.length(&list);
            let stands_for_higher_levels = level + 1 == length && level < top;
            if level < length && !stands_for_higher_levels {
                self.remove(&list.index(level))?;
            }
        }
        Ok(())
    }
}
