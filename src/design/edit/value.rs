//! A part of a design, apart from how it is written.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::path::{PathStep, keys_of};
use super::{EditError, KeyPath};
use crate::design::load::format::Kind;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Value {
    Bool(bool),
    Integer(#[cfg_attr(test, ts(type = "number"))] i64),
    Float(f64),
    Text(String),
    List(Vec<Value>),
    Table(#[cfg_attr(test, ts(type = "{ [key: string]: Value | undefined }"))] BTreeMap<String, Value>),
}

impl Value {
    pub fn table<'a>(entries: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
        Value::Table(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        if let Value::Table(entries) = self { entries.get(key) } else { None }
    }

    /// A value that is not a list is a list of one.
    pub fn items(&self) -> &[Value] {
        if let Value::List(items) = self { items } else { std::slice::from_ref(self) }
    }

    /// The items under `key`, which may be absent.
    pub fn list(&self, key: &str) -> &[Value] {
        self.get(key).map(Value::items).unwrap_or_default()
    }

    /// The item for `level` under `key`. A short list repeats its last.
    pub fn at_level(&self, key: &str, level: usize) -> Option<&Value> {
        self.list(key).get(level).or(self.list(key).last())
    }

    /// The text under `key`, or none.
    pub fn text(&self, key: &str) -> &str {
        if let Some(Value::Text(text)) = self.get(key) { text } else { "" }
    }

    /// What lies at `path`, if this is a whole design.
    pub fn at(&self, path: &KeyPath) -> Option<&Value> {
        if let ([.., PathStep::Key(key), PathStep::Index(level)], true) = (&path.0[..], super::is_level(path)) {
            return self.at(&path.parent().parent())?.at_level(key, *level);
        }
        path.0.iter().try_fold(self, |value, step| match step {
            PathStep::Key(key) => value.get(key),
            PathStep::Index(index) => value.items().get(*index),
        })
    }

    /// The value in the one shape that the format gives to `path`.
    pub(super) fn shaped(&self, path: &KeyPath) -> Result<Value, EditError> {
        let kind = path.kind()?;
        match (kind, self) {
            (Kind::List(_), _) if !self.items().is_empty() => {
                let items = self.items().iter().enumerate().map(|(index, item)| item.shaped(&path.index(index)));
                items.collect::<Result<_, _>>().map(Value::List)
            }
            (_, Value::Table(entries)) if !keys_of(kind).is_empty() => {
                let entries = entries.iter().map(|(key, value)| Ok((key.clone(), value.shaped(&path.key(key))?)));
                entries.collect::<Result<_, _>>().map(Value::Table)
            }
            (Kind::Shorthand(keys), _) => Value::table([(keys[0].name, self.clone())]).shaped(path),
            (Kind::Table(_), _) | (_, Value::List(_) | Value::Table(_)) => Err(EditError::WrongShape(path.clone())),
            _ => Ok(self.clone()),
        }
    }
}

impl From<bool> for Value {
    fn from(value: bool) -> Value {
        Value::Bool(value)
    }
}

impl From<i64> for Value {
    fn from(value: i64) -> Value {
        Value::Integer(value)
    }
}

impl From<f64> for Value {
    fn from(value: f64) -> Value {
        Value::Float(value)
    }
}

impl From<&str> for Value {
    fn from(value: &str) -> Value {
        Value::Text(value.into())
    }
}

impl From<String> for Value {
    fn from(value: String) -> Value {
        Value::Text(value)
    }
}
