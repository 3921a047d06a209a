//! What differs between two designs, by meaning: spelling and comments are no change, and a thing that was moved or
//! renamed is called that.

mod change;
mod meaning;
mod merge;
mod pairing;
#[cfg(test)]
mod tests;

pub use change::{Change, ChangeKind};
pub use meaning::Meaning;
pub use merge::{Merge, Offer};
pub use pairing::Pairing;

use super::edit::{CONTRIBUTE, EditError, KeyPath, PathStep, Value, goes_by_level, is_level, keys_of};
use super::load::format::Kind;
use super::project::Project;
use pairing::item_kind;

/// In the order of the format's keys.
pub fn between(old: &[u8], new: &[u8]) -> Result<Vec<Change>, EditError> {
    Ok(Meaning::of(old)?.changes_to(&Meaning::of(new)?))
}

/// Also tells of each picture, font or template that has the same name and other contents.
pub fn of_projects(old: &Project, new: &Project) -> Result<Vec<Change>, EditError> {
    let (before, after) = (Meaning::of(old.design())?, Meaning::of(new.design())?);
    let mut changes = before.changes_to(&after);
    for (path, name) in before.files() {
        let now = before.counterpart(&path, &after).filter(|now| after.0.at(now) == before.0.at(&path));
        if let Some(now) = now.filter(|_| old.named(name).map(|file| file.1) != new.named(name).map(|file| file.1)) {
            let change = Change::new(Some((&before.0, &path)), Some((&after.0, &now)));
            changes.push(Change { new: Some(format!("{name}, changed")), ..change });
        }
    }
    Ok(changes)
}

impl Meaning {
    pub fn changes_to(&self, new: &Meaning) -> Vec<Change> {
        self.first_changes_to(new, usize::MAX)
    }

    /// It stops once it has more than `most`.
    fn first_changes_to(&self, new: &Meaning, most: usize) -> Vec<Change> {
        let mut comparison = Comparison { old: &self.0, new: &new.0, changes: Vec::new(), most };
        comparison.compare(&KeyPath::root(), &KeyPath::root(), meaning::ROOT);
        comparison.changes
    }

    /// How much editing lies between two designs, exactly only up to `most`. What comes or goes counts with all that is
    /// in it.
    pub fn distance_to(&self, new: &Meaning, most: usize) -> usize {
        let effort = |change: Change| match change.kind {
            ChangeKind::Added => new.at(change.path()).map_or(0, pairing::size),
            ChangeKind::Removed => self.at(change.path()).map_or(0, pairing::size),
            _ => 0,
        };
        self.first_changes_to(new, most).into_iter().map(|change| 1 + effort(change)).sum()
    }

    pub fn at(&self, path: &KeyPath) -> Option<&Value> {
        self.0.at(path)
    }

    /// Where the thing at `path` is in `new`. `None` if it has gone, or if that is in doubt.
    pub fn counterpart(&self, path: &KeyPath, new: &Meaning) -> Option<KeyPath> {
        let (mut before, mut after) = (KeyPath::root(), KeyPath::root());
        for step in &path.0 {
            let moved = match *step {
                PathStep::Index(index) => PathStep::Index(self.index_now(&before, index, new, &after)?),
                _ => step.clone(),
            };
            before.0.push(step.clone());
            after.0.push(moved);
        }
        Some(after)
    }

    /// An index just past the end of a list stays just past it.
    fn index_now(&self, list: &KeyPath, index: usize, new: &Meaning, list_now: &KeyPath) -> Option<usize> {
        if list.keys().last() == Some(&CONTRIBUTE) {
            let origins = level_origins(self.at(&list.parent())?, new.at(&list_now.parent())?);
            return origins.iter().position(|&origin| origin == Some(index));
        }
        let Some(item) = item_kind(list.kind().ok()?) else { return Some(index) };
        let (old, new) = (items(&self.0, list), items(&new.0, list_now));
        if index == old.len() {
            return Some(new.len());
        }
        (*Pairing::new(old, new, item).0.get(index)?).filter(|partner| partner.is_sure).map(|partner| partner.index)
    }

    /// Each key that names a file, with the name.
    pub fn files(&self) -> Vec<(KeyPath, &str)> {
        fn gather<'a>(value: &'a Value, path: KeyPath, found: &mut Vec<(KeyPath, &'a str)>) {
            match value {
                Value::Table(entries) => entries.iter().for_each(|(key, value)| gather(value, path.key(key), found)),
                Value::List(items) => items.iter().zip(0..).for_each(|(item, at)| gather(item, path.index(at), found)),
                Value::Text(name) if matches!(path.kind(), Ok(Kind::File(_))) => found.push((path, name)),
                _ => {}
            }
        }
        let mut found = Vec::new();
        gather(&self.0, KeyPath::root(), &mut found);
        found
    }
}

fn items<'a>(design: &'a Value, list: &KeyPath) -> &'a [Value] {
    design.at(list).map(Value::items).unwrap_or_default()
}

/// For each level of the `new` track, the one that it was on the `old`.
fn level_origins(old: &Value, new: &Value) -> Vec<Option<usize>> {
    let pairing = Pairing::of_boxes(old.list("boxes"), new.list("boxes"));
    pairing::levels(pairing.origins(new.list("boxes").len()).into_iter())
}

struct Comparison<'a> {
    old: &'a Value,
    new: &'a Value,
    changes: Vec<Change>,
    most: usize,
}

impl Comparison<'_> {
    fn compare(&mut self, before: &KeyPath, after: &KeyPath, kind: &Kind) {
        let is_by_level = before.keys().last().is_some_and(|key| goes_by_level(key)) && !is_level(before);
        if self.changes.len() > self.most || !is_by_level && self.old.at(before) == self.new.at(after) {
            return;
        }
        if is_by_level {
            self.compare_levels(before, after);
        } else if let Some(item) = item_kind(kind) {
            self.compare_items(before, after, item);
        } else if keys_of(kind).is_empty() {
            self.changes.push(Change::new(Some((self.old, before)), Some((self.new, after))));
        } else {
            keys_of(kind).iter().for_each(|key| self.compare(&before.key(key.name), &after.key(key.name), &key.kind));
        }
    }

    fn compare_levels(&mut self, before: &KeyPath, after: &KeyPath) {
        let tracks = self.old.at(&before.parent()).zip(self.new.at(&after.parent()));
        let listed = items(self.old, before).len().max(items(self.new, after).len());
        let origins = tracks.filter(|_| before.index_in("track").is_some()).map(|(old, new)| level_origins(old, new));
        for (level, origin) in origins.unwrap_or_else(|| (0..listed).map(Some).collect()).into_iter().enumerate() {
            if let Some(origin) = origin {
                self.compare(&before.index(origin), &after.index(level), &Kind::Verbatim);
            }
        }
    }

    fn compare_items(&mut self, before: &KeyPath, after: &KeyPath, item: &Kind) {
        let (old, new) = (items(self.old, before), items(self.new, after));
        let pairing = Pairing::new(old, new, item);
        let moved = pairing.moved();
        for gone in (0..old.len()).filter(|&index| pairing.partner(index).is_none()) {
            self.changes.push(Change::new(Some((self.old, &before.index(gone))), None));
        }
        for index in 0..new.len() {
            let now = after.index(index);
            let Some(origin) = pairing.origin(index) else {
                self.changes.push(Change::new(None, Some((self.new, &now))));
                continue;
            };
            if moved.contains(&origin) {
                self.changes.push(Change::moved((self.old, &before.index(origin)), (self.new, &now)));
            }
            self.compare(&before.index(origin), &now, item);
        }
    }
}
