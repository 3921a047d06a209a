//! What each key of a design takes, so that the page can make a control for it.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use crate::design::edit::keys_of;
use crate::design::load::format::{self, Absent, Asset, Key, Kind, Notation, Section};
use crate::design::{Language, Named, Paper, PrintChoices};
use crate::picture::LARGEST_FILE;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Field {
    /// With the tables that it is in: `side.track.label`.
    name: String,
    label: &'static str,
    about: &'static str,
    /// What it means to leave the key out, where it has no default.
    absent: Option<&'static str>,
    is_required: bool,
    quantity: Quantity,
    input: Input,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Quantity {
    One,
    /// The least and the most.
    Range,
    /// What each of the two is called.
    Pair([&'static str; 2]),
    Many,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Input {
    /// Its keys follow it.
    Table,
    Text {
        /// Whether it takes whole sentences.
        is_long: bool,
    },
    Number {
        min: f64,
        max: f64,
        is_whole: bool,
        /// The file has a fraction of 1, and the page a percentage.
        is_share: bool,
    },
    Switch,
    /// `other` is an example of text that will do instead.
    Choice {
        choices: Vec<String>,
        /// What to call each, if not by its name.
        labels: Vec<String>,
        other: Option<&'static str>,
    },
    Color,
    Picture {
        most_bytes: usize,
    },
    Font {
        most_bytes: usize,
    },
}

/// In the format's order. A template has none, since its words are changed one by one.
pub fn all() -> Vec<Field> {
    format::DESIGN.iter().flat_map(|key| fields(key.name.into(), key)).collect()
}

fn fields(name: String, key: &Key) -> Vec<Field> {
    let kind = if let Kind::List(item) = key.kind { item } else { &key.kind };
    let most_bytes = LARGEST_FILE;
    let input = match kind {
        Kind::Table(_) | Kind::Shorthand(_) => Input::Table,
        Kind::File(Asset::Template) => return Vec::new(),
        Kind::File(Asset::Picture) => Input::Picture { most_bytes },
        Kind::File(Asset::Font) => Input::Font { most_bytes },
        _ if key.notation == Some(Notation::ColorCode) => Input::Color,
        _ if key.notation == Some(Notation::Paper) => Input::Choice {
            choices: Paper::NAMED.map(|paper| paper.to_string()).into(),
            labels: Vec::new(),
            other: Some("300x220mm"),
        },
        _ if name == "text.language" => Input::Choice {
            choices: Language::NAMES.iter().map(|&name| name.into()).collect(),
            labels: Language::ALL.iter().map(|language| language.label()).collect(),
            other: Some("it"),
        },
        Kind::Choice(names) => Input::Choice {
            choices: names.iter().map(|&name| name.into()).collect(),
            labels: key.choice_labels.iter().map(|&label| label.into()).collect(),
            other: None,
        },
        Kind::Count(range) | Kind::Integer(range) | Kind::Dice(range) => {
            Input::Number { min: *range.start() as f64, max: *range.end() as f64, is_whole: true, is_share: false }
        }
        Kind::Number(range) => {
            Input::Number { min: *range.start(), max: *range.end(), is_whole: false, is_share: kind.is_share() }
        }
        Kind::Bool => Input::Switch,
        _ => Input::Text { is_long: matches!(kind, Kind::Text(1000..)) },
    };
    let quantity = match (&key.kind, &input) {
        (Kind::List(Kind::Length), _) => Quantity::Pair(["Right", "Down"]),
        (Kind::List(_), Input::Number { .. }) => Quantity::Range,
        (Kind::List(_), _) if name.starts_with("terms.") => Quantity::Pair(["One", "Several"]),
        (Kind::List(_), _) => Quantity::Many,
        _ => Quantity::One,
    };
    let within: Vec<Field> = keys_of(kind).iter().flat_map(|key| fields(format!("{name}.{}", key.name), key)).collect();
    let absent = if let Absent::Means(meaning) = key.when_absent { Some(meaning) } else { None };
    let own = Field { name, label: key.label, about: key.about, absent, is_required: key.required, quantity, input };
    [own].into_iter().chain(within).collect()
}

/// A message for the command line, with the page's controls in place of the flags and keys that it quotes.
pub fn in_the_pages_words(message: &str) -> String {
    let control = |quoted: &str| {
        let (word, value) = quoted.split_once(' ').unwrap_or((quoted, ""));
        let (flag, sections) = (word.strip_prefix("--"), format::sections());
        // A single word may be a value as well as a key.
        let name = flag.or(Some(word).filter(|word| word.contains('_')))?.replace('-', "_");
        let mut tables = sections.iter().filter(|section| flag.is_none() || section.path == "print");
        let label = tables.find_map(|section| section.key(&name))?.label;
        let value = value.trim_matches(['=', ' ', '"']);
        Some(if value.is_empty() { format!("“{label}”") } else { format!("“{label}: {value}”") })
    };
    let piece = |(index, text): (usize, &str)| match index % 2 {
        0 => text.into(),
        _ => control(text).unwrap_or_else(|| format!("`{text}`")),
    };
    if message.matches('`').count() % 2 == 1 {
        message.into()
    } else {
        message.split('`').enumerate().map(piece).collect()
    }
}

/// What holds for the keys that a design may leave out.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct InEffect {
    #[cfg_attr(test, ts(type = "{ [key in string]: Value }"))]
    values: BTreeMap<String, Value>,
    /// The keys that the command line overrides.
    set_by_flags: Vec<&'static str>,
}

impl InEffect {
    pub fn new(flags: &PrintChoices) -> InEffect {
        let flagged: [(_, Option<Value>); 6] = [
            ("print.paper", flags.paper.map(|paper| paper.to_string().into())),
            ("print.ink", flags.ink.map(|ink| ink.name().into())),
            ("print.layout", flags.layout.map(|layout| layout.name().into())),
            ("print.copies", flags.copies.map(Value::from)),
            ("print.tile", flags.tile.map(Value::from)),
            ("print.workers", flags.workers.map(Value::from)),
        ];
        let flagged: Vec<_> = flagged.into_iter().filter_map(|(name, flag)| Some((name, flag?))).collect();
        let set_by_flags = flagged.iter().map(|(name, _)| *name).collect();
        let defaults = format::sections().into_iter().flat_map(|Section { path, keys, .. }| {
            keys.iter().filter_map(move |key| Some((format!("{path}.{}", key.name), key.default()?)))
        });
        let values = defaults.chain(flagged.into_iter().map(|(name, flag)| (name.into(), flag))).collect();
        InEffect { values, set_by_flags }
    }
}
