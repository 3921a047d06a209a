//! What each key of a design takes, so that the page can make a control for it.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::design::edit::Value;
use crate::design::load::format::{self, Key, Kind};
use crate::design::{Design, Named, Paper, PrintChoices, PrintOptions};
use crate::graphics::geom::millimeters;

const PAPER: &str = "print.paper";

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Field {
    /// With the tables that it is in: `side.track.label`.
    name: String,
    about: &'static str,
    is_required: bool,
    is_list: bool,
    input: Input,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Input {
    Text,
    Number {
        min: f64,
        max: f64,
        is_whole: bool,
    },
    Switch,
    /// `other` is an example of text that will do instead.
    Choice {
        choices: Vec<String>,
        other: Option<&'static str>,
    },
}

pub fn all() -> Vec<Field> {
    format::DESIGN.iter().flat_map(|key| fields(key.name.into(), key, &key.kind)).collect()
}

fn fields(name: String, key: &Key, kind: &Kind) -> Vec<Field> {
    let input = match kind {
        Kind::List(item) => return fields(name, key, item),
        Kind::Table(keys) | Kind::Shorthand(keys) => {
            return keys.iter().flat_map(|key| fields(format!("{name}.{}", key.name), key, &key.kind)).collect();
        }
        _ if name == PAPER => {
            Input::Choice { choices: Paper::NAMED.map(|paper| paper.to_string()).into(), other: Some("300x220mm") }
        }
        Kind::Choice(names) => Input::Choice { choices: names.iter().map(|&name| name.into()).collect(), other: None },
        Kind::Count(range) | Kind::Integer(range) | Kind::Dice(range) => {
            Input::Number { min: *range.start() as f64, max: *range.end() as f64, is_whole: true }
        }
        Kind::Number(range) => Input::Number { min: *range.start(), max: *range.end(), is_whole: false },
        Kind::Bool => Input::Switch,
        _ => Input::Text,
    };
    vec![Field { name, about: key.about, is_required: key.required, is_list: matches!(key.kind, Kind::List(_)), input }]
}

/// What holds for the keys that a design may leave out.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct InEffect {
    values: BTreeMap<&'static str, Value>,
    /// The keys that the command line overrides.
    set_by_flags: Vec<&'static str>,
}

impl InEffect {
    pub fn new(design: &Design, flags: &PrintChoices) -> InEffect {
        let usual = PrintOptions::default();
        let flagged: [(_, Option<Value>, Value); 6] = [
            (PAPER, flags.paper.map(|paper| paper.to_string().into()), usual.paper.to_string().into()),
            ("print.ink", flags.ink.map(|ink| ink.name().into()), usual.ink.name().into()),
            ("print.layout", flags.layout.map(|layout| layout.name().into()), usual.layout.name().into()),
            ("print.copies", flags.copies.map(|copies| i64::from(copies).into()), i64::from(usual.copies).into()),
            ("print.tile", flags.tile.map(Value::from), usual.tile.into()),
            ("print.workers", flags.workers.map(Value::from), usual.workers.into()),
        ];
        let set_by_flags = flagged.iter().filter(|(_, flag, _)| flag.is_some()).map(|(name, ..)| *name).collect();
        let others = [
            ("dice.per_color", i64::from(design.game.dice_per_color()).into()),
            ("dice.size", format!("{}mm", millimeters(design.die_size)).into()),
            ("rules.unfinished", design.game.rules().unfinished.name().into()),
            ("pace.seconds_per_die", design.pace.seconds_per_die.into()),
            ("pace.seconds_per_round", design.pace.seconds_per_round.into()),
            ("pace.seconds_per_conversion", design.pace.seconds_per_conversion.into()),
        ];
        let printing = flagged.into_iter().map(|(name, flag, usual)| (name, flag.unwrap_or(usual)));
        InEffect { values: printing.chain(others).collect(), set_by_flags }
    }
}
