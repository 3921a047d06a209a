//! One thing that differs between two designs, in the designer's words.

use std::fmt;

use super::meaning::default_of;
use super::pairing::item_kind;
use crate::design::edit::{CONTRIBUTE, KeyPath, PathStep, Value, is_level};
use crate::design::load::format::{Absent, Key, Kind};
use crate::game::Color;
use crate::wording::count;

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub kind: ChangeKind,
    /// By its newer name.
    pub side: Option<String>,
    /// Within the side, if there is one: "Steam Engine, box 1 (Coal)".
    pub place: String,
    pub old: Option<String>,
    pub new: Option<String>,
    /// Where it is in the older design. `None` for a side, box or other item that was added.
    pub before: Option<KeyPath>,
    /// Where it is in the newer design. `None` for an item that was removed.
    pub after: Option<KeyPath>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChangeKind {
    Changed,
    Renamed,
    Added,
    Removed,
    Moved,
}

/// A whole design, and a place in it.
pub type Spot<'a> = (&'a Value, &'a KeyPath);

impl Change {
    pub(super) fn new(before: Option<Spot>, after: Option<Spot>) -> Change {
        let root = KeyPath::root();
        let (design, path) = after.or(before).unwrap_or((&Value::Bool(false), &root));
        let (old, new) = (before.and_then(value_in_words), after.and_then(value_in_words));
        let kind = match (before, after) {
            (None, _) => ChangeKind::Added,
            (_, None) => ChangeKind::Removed,
            _ if is_a_name(path) && old.is_some() && new.is_some() => ChangeKind::Renamed,
            _ => ChangeKind::Changed,
        };
        let side = path.index_in("side").and_then(|side| design.list("side").get(side));
        let mut change = Change {
            kind,
            side: side.map(|side| side.text("name").into()),
            place: place_in_words(design, path),
            old,
            new,
            before: before.map(|(_, path)| path.clone()),
            after: after.map(|(_, path)| path.clone()),
        };
        change.place.extend(change.earlier_level().map(|level| format!(" (was box {level})")));
        change
    }

    pub(super) fn moved(before: Spot, after: Spot) -> Change {
        let position = |(_, path): Spot| match &path.0[..] {
            [.., PathStep::Key(key), PathStep::Index(index)] => {
                Some(format!("{} {}", if key == "boxes" { "box" } else { "place" }, index + 1))
            }
            _ => None,
        };
        let change = Change::new(Some(before), Some(after));
        Change { kind: ChangeKind::Moved, old: position(before), new: position(after), ..change }
    }

    /// Where it is in the newer design, or else where it was.
    pub fn path(&self) -> &KeyPath {
        static ROOT: KeyPath = KeyPath(Vec::new());
        self.after.as_ref().or(self.before.as_ref()).unwrap_or(&ROOT)
    }

    /// Whether it is in the boards or the rules, rather than in their look, their aims or their printing.
    pub fn is_in_game(&self) -> bool {
        match self.path().keys()[..] {
            ["side", "targets", ..] | [.., "locked" | "emblem" | "picture"] => false,
            ["side" | "rules" | "dice", ..] | ["game", "min_players" | "max_players"] => true,
            _ => false,
        }
    }

    /// Whether the game's things have other names or its dice other colors, so that old pages disagree with new ones.
    pub fn is_in_theme(&self) -> bool {
        match self.path().keys()[..] {
            ["palette", color] => Color::from_name(color).is_some(),
            ["terms", ..] | ["text", "language"] => true,
            _ => false,
        }
    }

    pub fn rewords_rules(&self) -> bool {
        self.path().keys() == ["text", "rules"]
    }

    /// The level that it was on, if a box has come or gone below it.
    pub fn earlier_level(&self) -> Option<usize> {
        let [before, after] = [&self.before, &self.after].map(|path| path.as_ref()?.index_in(CONTRIBUTE));
        before.filter(|_| after.is_some() && before != after)
    }

    /// Whether it must stay out of all that is printed or shared.
    pub fn is_private(&self) -> bool {
        self.path().keys().first() == Some(&"playtest")
    }

    /// The side and the place.
    pub fn whereabouts(&self) -> String {
        let is_the_side = matches!(self.path().keys()[..], ["side"] | ["side", "name"]);
        match &self.side {
            Some(side) if is_the_side && self.kind != ChangeKind::Renamed => format!("Side {side}"),
            Some(side) if !is_the_side => format!("{side}, {}", self.place),
            _ => self.place.clone(),
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [old, new] = [&self.old, &self.new].map(|value| value.as_deref().unwrap_or("none"));
        write!(f, "{}: ", self.whereabouts())?;
        match self.kind {
            ChangeKind::Changed => write!(f, "{old} → {new}"),
            ChangeKind::Renamed => write!(f, "renamed from {old} to {new}"),
            ChangeKind::Added => write!(f, "added ({new})"),
            ChangeKind::Removed => write!(f, "removed ({old})"),
            ChangeKind::Moved => write!(f, "moved from {old} to {new}"),
        }
    }
}

fn is_a_name(path: &KeyPath) -> bool {
    matches!(path.keys()[..], [.., "name" | "label"] | ["game", "title"])
}

fn place_in_words(design: &Value, path: &KeyPath) -> String {
    let mut parts: Vec<String> = Vec::new();
    for depth in 1..=path.0.len() {
        let here = KeyPath(path.0[..depth].into());
        let Some(key) = here.declaration() else { continue };
        let is_renamed = depth + 1 == path.0.len() && is_a_name(path);
        let name = |key| design.at(&here).map_or("", |item| item.text(key));
        let label = if parts.is_empty() { key.label.into() } else { uncapitalized(key.label) };
        parts.extend(match (&here.0[depth - 1], key.name) {
            (PathStep::Key(_), _) if matches!(path.0.get(depth), Some(PathStep::Index(_))) => None,
            (PathStep::Key(_), "name" | "label") => None,
            (PathStep::Key(_), "game" | "dice") if depth == 1 || path.index_in("boxes").is_some() => None,
            (PathStep::Key(_), _) => Some(label),
            (PathStep::Index(_), "side") => (depth == path.0.len() || is_renamed).then(|| "Side".into()),
            (PathStep::Index(_), "track") if is_renamed => Some(format!("The {} track", name("color"))),
            (PathStep::Index(_), "track") => Some(name("label").into()),
            (&PathStep::Index(level), _) if is_level(&here) => {
                let row = if level == 0 { "Start".into() } else { format!("box {level}") };
                Some(format!("{} on {row}", if key.name == CONTRIBUTE { "adds" } else { &label }))
            }
            (PathStep::Index(index), _) => {
                let noun = if key.name == "boxes" { "box" } else { label.trim_end_matches('s') };
                let known_as = Some(name("name")).filter(|name| !name.is_empty() && !is_renamed);
                Some(format!("{noun} {}{}", index + 1, known_as.map(|name| format!(" ({name})")).unwrap_or_default()))
            }
        });
    }
    parts.dedup_by(|inner, outer| *inner == uncapitalized(outer) && path.index_in("side").is_none());
    parts.join(", ")
}

fn uncapitalized(label: &str) -> String {
    let mut letters = label.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

fn value_in_words((design, path): Spot) -> Option<String> {
    let (key, kind) = (path.declaration()?, path.kind().ok()?);
    match (design.at(path), key.when_absent) {
        (Some(value), _) => Some(in_words(value, kind, key)),
        (None, Absent::Means(meaning)) => Some(uncapitalized(meaning)),
        (None, _) => Some(in_words(&default_of(key)?, kind, key)),
    }
}

fn in_words(value: &Value, kind: &Kind, key: &Key) -> String {
    let joined = |words: Vec<String>| words.join(", ");
    match (value, kind) {
        (Value::Bool(is_on), _) => if *is_on { "yes" } else { "no" }.into(),
        (Value::Integer(number), _) => number.to_string(),
        (Value::Float(number), _) => number.to_string(),
        (Value::Text(text), _) => text.trim_end().replace('\n', " / "),
        (Value::List(items), Kind::List(item)) if item_kind(kind).is_none() => {
            joined(items.iter().map(|it| in_words(it, item, key)).collect())
        }
        (Value::List(items), _) => joined(items.iter().map(short_name).collect()),
        (_, _) if key.name == "side" => joined(value.list("track").iter().map(short_name).collect()),
        (_, _) if key.name == "track" => count(value.list("boxes").len(), "box"),
        (_, Kind::Table(keys) | Kind::Shorthand(keys)) => {
            let entry = |key: &Key| {
                let words = in_words(value.get(key.name).filter(|_| key.name != "name")?, &key.kind, key);
                let is_the_point = matches!(kind, Kind::Shorthand(_)) && key.name == keys[0].name;
                Some(if is_the_point { words } else { format!("{} {words}", uncapitalized(key.label)) })
            };
            joined(keys.iter().filter_map(entry).collect())
        }
        _ => String::new(),
    }
}

fn short_name(item: &Value) -> String {
    ["name", "label", "dice", "text", "side"]
        .iter()
        .map(|key| item.text(key))
        .find(|it| !it.is_empty())
        .unwrap_or("?")
        .into()
}
