//! Edits that must mind the lists that go by level, in which the last value stands for every level above it.

use super::draft::Draft;
use super::path::PathStep;
use super::{EditError, KeyPath, Value};

pub const CONTRIBUTE: &str = "contribute";
const BOXES: &str = "boxes";
const SCRAP_RATE: &str = "scrap_rate";

pub fn goes_by_level(key: &str) -> bool {
    key == CONTRIBUTE || key == SCRAP_RATE
}

/// The shortest list that means the same.
pub fn without_repeats(mut levels: Vec<Value>) -> Value {
    while matches!(&levels[..], [.., below, last] if below == last) {
        levels.pop();
    }
    Value::List(levels)
}

/// Whether a worker on a top box ends the game, and so never adds to a roll.
pub fn ends_at_a_top(side: &Value) -> bool {
    side.get("tracks_to_win") == Some(&Value::Integer(1))
}

pub fn is_level(path: &KeyPath) -> bool {
    matches!(&path.0[..], [.., PathStep::Key(key), PathStep::Index(_)] if goes_by_level(key))
}

pub fn is_box(path: &KeyPath) -> bool {
    matches!(&path.0[..], [.., PathStep::Key(key), PathStep::Index(_)] if key == BOXES)
}

fn rates(side: usize) -> KeyPath {
    KeyPath::side(side).key(SCRAP_RATE)
}

impl Draft {
    /// Those of a side's tracks.
    fn heights(&self, side: usize) -> Vec<usize> {
        let tracks = 0..self.length(&KeyPath::side(side).key("track"));
        tracks.map(|track| self.length(&KeyPath::track(side, track).key(BOXES))).collect()
    }

    /// The highest level of the track that `path` leads into, or else of its side.
    fn top(&self, path: &KeyPath) -> usize {
        let heights = path.index_in("side").map(|side| self.heights(side)).unwrap_or_default();
        *path.index_in("track").map_or(heights.iter().max(), |track| heights.get(track)).unwrap_or(&0)
    }

    /// A short list grows just enough to keep the other levels that count as they were.
    pub fn set_level(&mut self, path: &KeyPath, value: Value) -> Result<(), EditError> {
        let (list, level) = path.as_item()?;
        let top = self.top(path);
        let mut values = self.value(&list).map(|old| old.items().to_vec()).unwrap_or_default();
        let last = values.last().unwrap_or(&value).clone();
        if level > top && level >= values.len() {
            return Err(EditError::Missing(path.clone()));
        }
        if *values.get(level).unwrap_or(&last) != value {
            let side =
                path.index_in("track").and(path.index_in("side")).and_then(|side| self.value(&KeyPath::side(side)));
            let highest = top.saturating_sub(usize::from(side.is_some_and(|side| ends_at_a_top(&side))));
            values.resize(values.len().max(highest.clamp(level, level + 1) + 1), last);
            values[level] = value;
        } else if values.is_empty() {
            values.push(value);
        }
        self.set(&list, &Value::List(values))
    }

    pub fn add_box(&mut self, side: usize, track: usize, at: usize) -> Result<(), EditError> {
        let neighbor = KeyPath::stage(side, track, at.saturating_sub(1));
        let dice = self.value(&neighbor.key("dice")).ok_or(EditError::Missing(neighbor))?;
        self.insert(&KeyPath::stage(side, track, at), &Value::table([("dice", dice)]))?;
        self.repeat_level(&KeyPath::track(side, track).key(CONTRIBUTE), at)
    }

    pub fn remove_box(&mut self, side: usize, track: usize, at: usize) -> Result<(), EditError> {
        let stage = KeyPath::stage(side, track, at);
        if self.top(&stage) == 1 {
            return Err(EditError::LastBox);
        }
        self.drop_level(&KeyPath::track(side, track).key(CONTRIBUTE), at.saturating_add(1))?;
        self.remove(&stage)?;
        self.trim_levels(&stage)
    }

    pub fn add_row(&mut self, side: usize, at: usize) -> Result<(), EditError> {
        self.tracks_that_reach(side, at).into_iter().try_for_each(|track| self.add_box(side, track, at))?;
        self.repeat_level(&rates(side), at)
    }

    pub fn remove_row(&mut self, side: usize, at: usize) -> Result<(), EditError> {
        let level = at.saturating_add(1);
        self.drop_level(&rates(side), level)?;
        self.tracks_that_reach(side, level).into_iter().try_for_each(|track| self.remove_box(side, track, at))
    }

    /// Takes away the levels that no longer exist, now that this box has gone.
    pub fn trim_levels(&mut self, stage: &KeyPath) -> Result<(), EditError> {
        for list in [stage.parent().parent().key(CONTRIBUTE), rates(stage.index_in("side").unwrap_or(0))] {
            (self.top(&list) + 1..self.length(&list)).rev().try_for_each(|level| self.remove(&list.index(level)))?;
        }
        Ok(())
    }

    /// If none does, the first is left to say what is missing.
    fn tracks_that_reach(&self, side: usize, level: usize) -> Vec<usize> {
        let heights = self.heights(side);
        let tracks: Vec<usize> = (0..heights.len()).filter(|&track| heights[track] >= level).collect();
        if tracks.is_empty() { vec![0] } else { tracks }
    }

    /// A new level is like the one below it.
    fn repeat_level(&mut self, list: &KeyPath, level: usize) -> Result<(), EditError> {
        let below = self.value(&list.index(level)).filter(|_| level + 1 < self.length(list));
        below.map_or(Ok(()), |below| self.insert(&list.index(level + 1), &below))
    }

    fn drop_level(&mut self, list: &KeyPath, level: usize) -> Result<(), EditError> {
        let length = self.length(list);
        let stands_for_higher_levels = level < length && level + 1 == length && level < self.top(list);
        if level < length && !stands_for_higher_levels { self.remove(&list.index(level)) } else { Ok(()) }
    }
}
