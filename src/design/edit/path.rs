//! The way from the top of a design to one of its values.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::EditError;
use crate::design::load::format::{self, Key, Kind};

pub const ROOT: &Kind = &Kind::Table(format::DESIGN);

/// In JSON, `["side", 0, "name"]`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeyPath(pub Vec<PathStep>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum PathStep {
    Key(String),
    Index(usize),
}

impl KeyPath {
    pub fn root() -> KeyPath {
        KeyPath(Vec::new())
    }

    pub fn side(side: usize) -> KeyPath {
        KeyPath::root().key("side").index(side)
    }

    pub fn track(side: usize, track: usize) -> KeyPath {
        KeyPath::side(side).key("track").index(track)
    }

    pub fn stage(side: usize, track: usize, stage: usize) -> KeyPath {
        KeyPath::track(side, track).key("boxes").index(stage)
    }

    pub fn key(&self, name: &str) -> KeyPath {
        KeyPath([&self.0[..], &[PathStep::Key(name.into())]].concat())
    }

    pub fn index(&self, index: usize) -> KeyPath {
        KeyPath([&self.0[..], &[PathStep::Index(index)]].concat())
    }

    /// The root is its own parent.
    pub fn parent(&self) -> KeyPath {
        KeyPath(self.0[..self.0.len().saturating_sub(1)].into())
    }

    /// The list that holds this item, and the item's index.
    pub(super) fn as_item(&self) -> Result<(KeyPath, usize), EditError> {
        self.kind()?;
        match self.0.last() {
            Some(&PathStep::Index(index)) => Ok((self.parent(), index)),
            _ => Err(EditError::NotAnItem(self.clone())),
        }
    }

    /// The keys without the indexes, as a heading has them.
    pub fn keys(&self) -> Vec<&str> {
        self.0.iter().filter_map(|step| if let PathStep::Key(key) = step { Some(&key[..]) } else { None }).collect()
    }

    /// Which item of the list called `key` it leads through.
    pub fn index_in(&self, key: &str) -> Option<usize> {
        self.0.windows(2).find_map(|steps| match steps {
            [PathStep::Key(list), PathStep::Index(index)] if list == key => Some(*index),
            _ => None,
        })
    }

    /// The last key on the way, as the format declares it.
    pub fn declaration(&self) -> Option<&'static Key> {
        match self.0.last()? {
            PathStep::Index(_) => self.parent().declaration(),
            PathStep::Key(name) => keys_of(self.parent().kind().ok()?).iter().find(|key| key.name == name),
        }
    }

    /// What the format allows here.
    pub fn kind(&self) -> Result<&'static Kind, EditError> {
        self.0.iter().try_fold(ROOT, |kind, step| step.within(kind)).ok_or_else(|| EditError::UnknownKey(self.clone()))
    }
}

impl PathStep {
    pub(super) fn within(&self, kind: &'static Kind) -> Option<&'static Kind> {
        match (self, kind) {
            (PathStep::Index(_), Kind::List(item)) => Some(item),
            (PathStep::Index(_), _) => None,
            (PathStep::Key(name), _) => keys_of(kind).iter().find(|key| key.name == name).map(|key| &key.kind),
        }
    }
}

/// Empty unless it is a table.
pub fn keys_of(kind: &Kind) -> &'static [Key] {
    if let Kind::Table(keys) | Kind::Shorthand(keys) = kind { keys } else { &[] }
}

/// Items count from 1, as a designer counts them: `side[2].name`.
impl fmt::Display for KeyPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(depth, step)| match step {
            PathStep::Key(key) => write!(f, "{}{key}", if depth == 0 { "" } else { "." }),
            PathStep::Index(index) => write!(f, "[{}]", index.saturating_add(1)),
        })
    }
}
