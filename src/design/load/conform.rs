//! Checks a TOML document against the format, and yields a tree with one shape for each key.

use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;

use super::format::{self, Key, Kind};
use super::syntax;
use crate::design::problem::{Code, Problem, Source, Span, closest, excerpt, suggest};
use crate::graphics::font::{SOFT_HYPHEN, without_breaks};
use crate::graphics::geom::{LengthError, parse_length};

/// The rules have tighter limits, with better messages. These keep a senseless file from
/// filling memory with problems.
const LONGEST_LIST: usize = 1000;
const MOST_PROBLEMS: usize = 1000;

pub struct Node {
    pub span: Option<Span>,
    value: Value,
}

enum Value {
    Absent,
    /// Wrong, and reported already.
    Invalid,
    Text(String),
    /// Text on one line, and as it was typed, with soft hyphens or line breaks.
    Breakable(String, String),
    Integer(i64),
    Number(f64),
    Bool(bool),
    List(Vec<Node>),
    Table(Vec<(&'static str, Node)>),
}

static ABSENT: Node = Node { span: None, value: Value::Absent };

impl Node {
    pub fn get(&self, key: &str) -> &Node {
        let Value::Table(entries) = &self.value else { return &ABSENT };
        entries.iter().find(|(name, _)| *name == key).map_or(&ABSENT, |(_, node)| node)
    }

    pub fn is_absent(&self) -> bool {
        matches!(self.value, Value::Absent)
    }

    pub fn text(&self) -> Option<&str> {
        if let Value::Text(text) | Value::Breakable(text, _) = &self.value { Some(text) } else { None }
    }

    /// The text with its soft hyphens and line breaks, if it has any.
    pub fn typed(&self) -> Option<&str> {
        if let Value::Breakable(_, typed) = &self.value { Some(typed) } else { None }
    }

    pub fn integer(&self) -> Option<i64> {
        if let Value::Integer(integer) = self.value { Some(integer) } else { None }
    }

    pub fn number(&self) -> Option<f64> {
        if let Value::Number(number) = self.value { Some(number) } else { None }
    }

    pub fn boolean(&self) -> Option<bool> {
        if let Value::Bool(boolean) = self.value { Some(boolean) } else { None }
    }

    pub fn list(&self) -> Option<&[Node]> {
        if let Value::List(items) = &self.value { Some(items) } else { None }
    }

    pub fn items(&self) -> &[Node] {
        self.list().unwrap_or_default()
    }
}

pub fn design(source: &Arc<Source>, problems: &mut Vec<Problem>) -> Option<Node> {
    syntax::parse(source, problems, |table, skipped, problems| {
        let mut check = Check { source, skipped, problems };
        let version = table.get("format").and_then(|value| Some((integer(value.get_ref())?, value.span())));
        if let Some((version, at)) = version.filter(|(version, _)| *version > format::VERSION) {
            let message =
                format!("this design is in format {version}, and this diceworks reads format {}", format::VERSION);
            check.refuse(Code::NewerFormat, message, "install a newer diceworks", &Span::new(source, at));
            return None;
        }
        let span = Span::new(source, 0..0);
        Some(Node { value: check.table(table, format::DESIGN, "", &span), span: Some(span) })
    })?
}

fn integer(value: &DeValue) -> Option<i64> {
    let integer = value.as_integer()?;
    let too_large = if integer.as_str().starts_with('-') { i64::MIN } else { i64::MAX };
    Some(i64::from_str_radix(integer.as_str(), integer.radix()).unwrap_or(too_large))
}

fn number(value: &DeValue) -> Option<f64> {
    value.as_float().and_then(|float| float.as_str().parse().ok()).or(integer(value).map(|integer| integer as f64))
}

/// Composed accents and single plain spaces, with no empty lines.
pub fn tidy(text: &str) -> String {
    let composed: String =
        if text.is_ascii() { text.into() } else { text.nfc().filter(|&c| c != '\u{feff}').collect() };
    let words = |line: &str| {
        let words = line.split_whitespace().map(|word| word.trim_matches(SOFT_HYPHEN));
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    };
    let lines = composed.split(['\n', '\r', '\u{b}', '\u{2028}', '\u{2029}']).map(words);
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

struct Check<'a> {
    source: &'a Arc<Source>,
    skipped: &'a [String],
    problems: &'a mut Vec<Problem>,
}

impl Check<'_> {
    fn refuse(&mut self, code: Code, message: String, help: impl Into<String>, span: &Span) -> Value {
        self.problems.push(Problem::new(code, message, help).at(span.clone()));
        Value::Invalid
    }

    /// `path` is the table's name, as in `side.track`.
    fn table(&mut self, table: &DeTable, keys: &'static [Key], path: &str, span: &Span) -> Value {
        let mut entries: Vec<(&str, Node)> = Vec::new();
        let mut misspelled = Vec::new();
        for (name, value) in table {
            let at = Span::new(self.source, name.span());
            let name = name.get_ref().replace("colour", "color");
            match keys.iter().find(|key| key.name == name) {
                Some(key) if entries.iter().any(|entry| entry.0 == key.name) => {
                    self.refuse(Code::Syntax, format!("`{name}` is given twice, in two spellings"), "remove one", &at);
                }
                Some(key) => entries.push((key.name, self.node(value, &key.kind, key, path))),
                None => misspelled.extend(self.unknown_key(&name, keys, table, path, &at)),
            }
        }
        let excused = |key: &Key| {
            misspelled.contains(&key.name)
                || self.skipped.iter().any(|name| name.replace("colour", "color") == key.name)
        };
        let missing: Vec<&Key> = keys
            .iter()
            .filter(|key| key.required && !excused(key) && entries.iter().all(|entry| entry.0 != key.name))
            .collect();
        for key in missing {
            let owner = path.rsplit('.').next().map_or("", |owner| match owner {
                "boxes" => "box",
                "points" => "point",
                _ => owner,
            });
            let message = format!("this {} has no `{}`", if owner.is_empty() { "design" } else { owner }, key.name);
            let where_to = if path.is_empty() && !key.example.is_empty() { " as the first line" } else { "" };
            self.refuse(Code::MissingKey, message, format!("add {}{where_to}", how_to_write(key, path)), span);
        }
        Value::Table(entries)
    }

    /// Reports it, and returns the key that was probably meant.
    fn unknown_key(
        &mut self,
        name: &str,
        keys: &[Key],
        table: &DeTable,
        path: &str,
        at: &Span,
    ) -> Option<&'static str> {
        let meant = closest(name, keys.iter().map(|key| key.name).filter(|name| !table.contains_key(*name)));
        let help = match (home_of(name, format::DESIGN, ""), meant) {
            (_, Some(meant)) => format!("did you mean `{meant}`?"),
            (Some(home), None) => format!("`{name}` belongs {home}"),
            (None, None) => suggest(name, &keys.iter().map(|key| key.name).collect::<Vec<_>>()),
        };
        let place = if path.is_empty() { "a design".into() } else { format!("`{path}`") };
        self.refuse(Code::UnknownKey, format!("`{}` is not a key of {place}", excerpt(name)), help, at);
        meant
    }

    fn node(&mut self, value: &Spanned<DeValue>, kind: &'static Kind, key: &Key, path: &str) -> Node {
        let span = Span::new(self.source, value.span());
        if self.problems.len() > MOST_PROBLEMS {
            return Node { span: Some(span), value: Value::Invalid };
        }
        let inner_path = || if path.is_empty() { key.name.into() } else { format!("{path}.{}", key.name) };
        let value = match (kind, value.get_ref()) {
            (Kind::List(_), DeValue::Array(items)) if items.is_empty() => {
                let help = format!("give it at least one item, as in {}", how_to_write(key, path));
                self.refuse(Code::Empty, format!("`{}` is an empty list", key.name), help, &span)
            }
            (Kind::List(_), DeValue::Array(items)) if items.len() > LONGEST_LIST => {
                let message =
                    format!("`{}` has {} items, which is far more than a design can use", key.name, items.len());
                self.refuse(Code::OverLimit, message, "check that this is the right file", &span)
            }
            (Kind::List(item), DeValue::Array(items)) => {
                Value::List(items.iter().map(|value| self.node(value, item, key, path)).collect())
            }
            (Kind::List(item), _) => match self.node(value, item, key, path) {
                Node { value: Value::Invalid, .. } => Value::Invalid,
                only => Value::List(vec![only]),
            },
            (Kind::Table(keys) | Kind::Shorthand(keys), DeValue::Table(table)) => {
                self.table(table, keys, &inner_path(), &span)
            }
            (Kind::Shorthand(keys), DeValue::String(_)) => {
                Value::Table(vec![(keys[0].name, self.node(value, &keys[0].kind, key, path))])
            }
            (kind, value) => self.scalar(value, kind, key, &span).unwrap_or_else(|| {
                let message = format!("`{}` takes {}, but this is {}", key.name, wanted(kind), found(value));
                self.refuse(Code::WrongType, message, format!("write it like this: {}", how_to_write(key, path)), &span)
            }),
        };
        Node { span: Some(span), value }
    }

    /// `None` if the value is of the wrong type.
    fn scalar(&mut self, value: &DeValue, kind: &Kind, key: &Key, span: &Span) -> Option<Value> {
        let name = key.name;
        let mut out_of_range = |low: &dyn std::fmt::Display, high: &dyn std::fmt::Display| {
            let (low, high) = (low.to_string(), high.to_string());
            let help = if low == high { format!("use {low}") } else { format!("use a number from {low} to {high}") };
            self.refuse(Code::BadValue, format!("`{name}` cannot be {}", excerpt(span.text())), help, span)
        };
        Some(match kind {
            Kind::Text(longest) => self.text(value.as_str()?, *longest, key, span),
            Kind::Label => {
                let bare = matches!(value, DeValue::Integer(_) | DeValue::Float(_) | DeValue::Datetime(_));
                self.text(value.as_str().or(bare.then(|| span.text()))?, 200, key, span)
            }
            Kind::Verbatim => Value::Text(value.as_str()?.into()),
            Kind::Count(_) => Value::Integer(integer(value)?),
            Kind::Dice(_) => {
                integer(value).map(Value::Integer).or(value.as_str().map(|text| Value::Text(text.into())))?
            }
            Kind::Integer(range) => match integer(value)? {
                integer if range.contains(&integer) => Value::Integer(integer),
                _ => out_of_range(range.start(), range.end()),
            },
            Kind::Number(range) => match number(value)? {
                number if range.contains(&number) => Value::Number(number),
                _ => out_of_range(range.start(), range.end()),
            },
            Kind::Bool => Value::Bool(value.as_bool()?),
            Kind::Length => match parse_length(
                &number(value).map(|number| number.to_string()).or(value.as_str().map(String::from))?,
            ) {
                Ok(length) => Value::Number(length),
                Err(LengthError::UnknownUnit(unit)) => {
                    let message = format!("`{}` is not a unit that diceworks knows", excerpt(&unit));
                    self.refuse(Code::UnknownUnit, message, "use mm, cm or in, as in \"16mm\" or \"5/8in\"", span)
                }
                Err(LengthError::NotANumber) => {
                    let message = format!("{} is not a length", excerpt(span.text()));
                    self.refuse(Code::BadSize, message, "write a number and a unit, as in \"16mm\" or \"5/8in\"", span)
                }
            },
            Kind::Choice(names) => match value.as_str()?.trim().to_lowercase().replace("colour", "color") {
                choice if names.contains(&choice.as_str()) => Value::Text(choice),
                choice => self.refuse(
                    Code::BadValue,
                    format!("`{name}` cannot be \"{}\"", excerpt(&choice)),
                    suggest(&choice, names),
                    span,
                ),
            },
            Kind::List(_) | Kind::Table(_) | Kind::Shorthand(_) => return None,
        })
    }

    fn text(&mut self, text: &str, longest: usize, key: &Key, span: &Span) -> Value {
        let typed = tidy(text);
        let text = without_breaks(&typed).into_owned();
        match text.chars().count() {
            0 if key.required => self.refuse(
                Code::Empty,
                format!("`{}` is empty", key.name),
                format!("give it some text, such as {}", key.example),
                span,
            ),
            0 => Value::Absent,
            length if length > longest => {
                let message = format!("`{}` has {length} characters, and the limit is {longest}", key.name);
                self.refuse(Code::OverLimit, message, "shorten it", span)
            }
            _ if text == typed => Value::Text(text),
            _ => Value::Breakable(text, typed),
        }
    }
}

fn how_to_write(key: &Key, path: &str) -> String {
    let dot = if path.is_empty() { "" } else { "." };
    match key.kind {
        Kind::Table(_) => format!("a `[{path}{dot}{}]` table", key.name),
        Kind::List(Kind::Table(_)) => format!("a `[[{path}{dot}{}]]` table", key.name),
        _ => format!("`{} = {}`", key.name, key.example),
    }
}

/// Where a key that has strayed into the wrong table belongs.
fn home_of(name: &str, keys: &[Key], path: &str) -> Option<String> {
    keys.iter().find_map(|key| {
        let (Kind::Table(inner) | Kind::List(&Kind::Table(inner))) = key.kind else {
            return (path.is_empty() && key.name == name).then(|| "on the first line, above every table".into());
        };
        let here = inner.iter().find(|inner| inner.name == name).map(|inner| match inner.kind {
            Kind::List(Kind::Table(_)) => format!("in {}", how_to_write(inner, key.name)),
            _ => format!("in {}", how_to_write(key, path)),
        });
        here.or_else(|| home_of(name, inner, key.name))
    })
}

fn wanted(kind: &Kind) -> &'static str {
    match kind {
        Kind::Text(_) | Kind::Label | Kind::Verbatim | Kind::Choice(_) => "text in quotes",
        Kind::Count(_) | Kind::Integer(_) => "a whole number",
        Kind::Dice(_) => "a whole number, or colors in quotes",
        Kind::Number(_) => "a number",
        Kind::Bool => "true or false",
        Kind::Length => "a length",
        Kind::List(_) => "a list",
        Kind::Table(_) => "a table",
        Kind::Shorthand(keys) => wanted(&keys[0].kind),
    }
}

fn found(value: &DeValue) -> &'static str {
    match value {
        DeValue::String(_) => "text in quotes",
        DeValue::Integer(_) => "a number",
        DeValue::Float(_) => "a decimal number",
        DeValue::Boolean(_) => "true or false",
        DeValue::Datetime(_) => "a date",
        DeValue::Array(_) => "a list",
        DeValue::Table(_) => "a table",
    }
}
