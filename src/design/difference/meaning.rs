//! A design with one spelling for each thing, so that equal values mean the same.

use crate::design::edit::{self, CONTRIBUTE, EditError, Value, ends_at_a_top, goes_by_level, keys_of, without_repeats};
use crate::design::load::format::{self, Key, Kind, Notation};
use crate::design::rules::parse_dice;
use crate::game::{Color, Recipe};
use crate::graphics::geom::parse_length;

pub const ROOT: &Kind = &Kind::Table(format::DESIGN);

/// It has no stated default, no empty table, and no level that only repeats the last or is never used.
#[derive(Clone, Debug, PartialEq)]
pub struct Meaning(pub(super) Value);

impl Meaning {
    pub fn of(bytes: &[u8]) -> Result<Meaning, EditError> {
        Ok(Meaning(table(&edit::read(bytes)?, ROOT)))
    }
}

pub fn default_of(key: &Key) -> Option<Value> {
    Some(plain(&serde_json::from_value(key.default()?).ok()?, &key.kind, key))
}

fn table(written: &Value, kind: &Kind) -> Value {
    let entry = |key: &Key| {
        let mut value = plain(written.get(key.name)?, &key.kind, key);
        if key.name == CONTRIBUTE {
            let levels = value.items().iter().take(written.list("boxes").len() + 1);
            value = Value::List(levels.map(|dice| as_count(dice, written.text("color"))).collect());
        }
        if key.name == "track" && ends_at_a_top(written) {
            value = Value::List(value.items().iter().map(without_top_level).collect());
        }
        if goes_by_level(key.name) {
            value = without_repeats(value.items().into());
        }
        let says_nothing = [Value::table([]), "".into()].contains(&value) || default_of(key).as_ref() == Some(&value);
        (!says_nothing).then_some((key.name, value))
    };
    Value::table(keys_of(kind).iter().filter_map(entry))
}

fn without_top_level(track: &Value) -> Value {
    let rolling = track.list(CONTRIBUTE).iter().take(track.list("boxes").len().max(1));
    let mut track = track.clone();
    if let (Value::Table(entries), levels @ [_, ..]) = (&mut track, &rolling.cloned().collect::<Vec<_>>()[..]) {
        entries.insert(CONTRIBUTE.into(), without_repeats(levels.into()));
    }
    track
}

fn plain(value: &Value, kind: &Kind, key: &Key) -> Value {
    let length = |millimeters: f64| Value::Text(format!("{}mm", (millimeters * 1e4).round() / 1e4));
    let respelled = match (kind, value) {
        (Kind::List(item), _) => Some(Value::List(value.items().iter().map(|it| plain(it, item, key)).collect())),
        (Kind::Table(_) | Kind::Shorthand(_), _) => Some(table(value, kind)),
        (Kind::Length, Value::Text(text)) => parse_length(text).ok().map(length),
        (Kind::Length, &Value::Integer(number)) => Some(length(number as f64)),
        (Kind::Length, &Value::Float(number)) => Some(length(number)),
        (_, &Value::Float(number)) if number.fract() == 0.0 => Some(Value::Integer(number as i64)),
        (_, Value::Text(text)) => match key.notation {
            Some(Notation::Slots) => text.parse::<Recipe>().ok().map(|recipe| recipe.to_string().into()),
            Some(Notation::Dice) => parse_dice(text).ok().map(|dice| dice.to_string().into()),
            Some(Notation::ColorCode | Notation::Paper) => Some(text.to_lowercase().into()),
            None => None,
        },
        _ => None,
    };
    respelled.unwrap_or_else(|| value.clone())
}

/// Dice that are all of the track's own color are a number.
fn as_count(contribution: &Value, color: &str) -> Value {
    let Value::Text(text) = contribution else { return contribution.clone() };
    match (parse_dice(text), Color::from_name(color)) {
        (Ok(dice), Some(own)) if dice[own] == dice.total() => i64::from(dice[own]).into(),
        (Ok(dice), _) => dice.to_string().into(),
        _ => contribution.clone(),
    }
}
