//! Checks a TOML document against the format, and yields a tree with one shape for each key.

pub(super) mod meant;
mod node;
mod scalar;
mod wording;

use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::format::{self, Key, Kind};
use crate::design::problem::{Code, Problem, Source, Span};
use crate::wording::{closest, excerpt, suggest};
pub use node::Node;
use node::Value;
use scalar::integer;
pub use scalar::tidy;
use wording::{found, home_of, how_to_write, wanted};

/// The rules have tighter limits, with better messages. These keep a senseless file from
/// filling memory with problems.
const LONGEST_LIST: usize = 1000;
const MOST_PROBLEMS: usize = 1000;

/// `skipped` are the keys whose lines could not be parsed.
pub fn design(source: &Arc<Source>, table: &DeTable, skipped: &[String], problems: &mut Vec<Problem>) -> Option<Node> {
    let mut check = Check { source, skipped, problems, advises: true };
    let version = table.get("format").and_then(|value| Some((integer(value.get_ref())?, value.span())));
    if let Some((version, at)) = version.filter(|(version, _)| *version > format::VERSION) {
        let message =
            format!("this design is in format {version}, and this diceworks reads format {}", format::VERSION);
        let help = format!(
            "install a newer diceworks, or write `format = {}` if this was changed by mistake",
            format::VERSION
        );
        check.refuse(Code::NewerFormat, message, help, &Span::new(source, at));
        return None;
    }
    let span = Span::new(source, 0..0);
    Some(Node { value: check.table(table, format::DESIGN, "", &span), span: Some(span) })
}

struct Check<'a> {
    source: &'a Arc<Source>,
    skipped: &'a [String],
    problems: &'a mut Vec<Problem>,
    /// False while a fix is itself being tried.
    advises: bool,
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
        let help = match (home_of(name), meant) {
            (_, Some(meant)) => format!("did you mean `{meant}`?"),
            (Some(home), None) => format!("`{name}` belongs {home}"),
            (None, None) => match akin(name, keys).filter(|key| !table.contains_key(key.name)) {
                Some(key) => format!("did you mean {}?", how_to_write(key, path)),
                None => suggest(name, &keys.iter().map(|key| key.name).collect::<Vec<_>>()),
            },
        };
        let place = if path.is_empty() { "a design".into() } else { format!("`{path}`") };
        self.refuse(Code::UnknownKey, format!("`{}` is not a key of {place}", excerpt(name)), help, at);
        meant
    }

    fn node(&mut self, value: &Spanned<DeValue>, kind: &'static Kind, key: &'static Key, path: &str) -> Node {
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
            (Kind::Shorthand(keys), short) if short.is_str() || matches!(keys[0].kind, Kind::Count(_)) => {
                Value::Table(vec![(keys[0].name, self.node(value, &keys[0].kind, key, path))])
            }
            (kind, value) => self.scalar(value, kind, key, &span).unwrap_or_else(|| {
                let message = format!("`{}` takes {}, but this is {}", key.name, wanted(kind), found(value));
                let fix = if self.advises { meant::in_place_of(kind, key, &span) } else { None };
                let help = fix.unwrap_or_else(|| format!("write it like this: {}", how_to_write(key, path)));
                self.refuse(Code::WrongType, message, help, &span)
            }),
        };
        Node { span: Some(span), value }
    }
}

/// The one key that shares a word with `name`, as `unfinished` does with `clear_unfinished`.
fn akin<'k>(name: &str, keys: &'k [Key]) -> Option<&'k Key> {
    let name = name.to_lowercase();
    let shares_a_word = |key: &&Key| {
        key.name.split('_').any(|word| word.len() > 3 && name.split(['_', '-']).any(|typed| typed == word))
    };
    let mut found = keys.iter().filter(shares_a_word);
    found.next().filter(|_| found.next().is_none())
}
