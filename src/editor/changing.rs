//! Changes a project in storage. Nothing is written over bytes that have not been read and kept.

use std::path::{Component, Path};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::actions::{Action, edited};
use super::history::Cause;
use super::state::State;
use super::{Editor, Notice, Storage};
use crate::design::difference::{self, Meaning, Merge};
use crate::design::edit::KeyPath;
use crate::design::project::{Contents, Project, fingerprint};

/// How often an edit is made again when another program saves at the same moment.
const TRIES: usize = 3;
const MOST_BRANCHES: usize = 16;
const RESTORABLE: [&str; 10] = ["png", "jpg", "jpeg", "webp", "svg", "ttf", "otf", "toml", "md", "txt"];

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Revise {
    /// That of the design which the user was looking at.
    revision: String,
    action: Action,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Changed {
    state: Box<State>,
    /// Whether the design had changed since the quoted revision.
    was_merged: bool,
    /// The quoted revision with this action alone, if the indexes of one are as good for the other.
    successor: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Travel {
    /// That of the state which the user was looking at.
    key: String,
    to: Destination,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Destination {
    Undo,
    Redo,
    Version {
        number: u64,
    },
    /// Brings back the lost edits that are not in doubt, and those with these ids.
    Restore {
        ids: Vec<String>,
    },
    /// Lets the lost edits go.
    AsSaved,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Following {
    from: String,
    to: String,
    paths: Vec<KeyPath>,
}

fn overtaken() -> Notice {
    Notice::new("nothing was done, because the design had just been changed elsewhere", "check the board as it is now")
}

impl Editor {
    /// An action for an earlier revision is taken there, and carried over by meaning.
    pub(super) fn change(&mut self, revise: Revise, storage: &mut dyn Storage) -> Result<Changed, Notice> {
        self.reload(storage);
        let seen = self.design_at(&revise.revision, storage).ok_or_else(overtaken)?;
        let (seen, keeps_places) = (self.current.project.with_design(seen), revise.action.keeps_places());
        let ours = revise.action.take(&seen)?;
        let successor = keeps_places.then(|| fingerprint(ours.design()));
        for _ in 0..TRIES {
            let is_up_to_date = seen == self.current.project;
            let wanted = if is_up_to_date { ours.clone() } else { carried_over(&seen, &ours, &self.current.project)? };
            if self.commit(&wanted, Cause::Edit, storage)? {
                self.branches.truncate(MOST_BRANCHES);
                self.branches.push_front(ours.design().into());
                return Ok(Changed { state: self.state(), was_merged: !is_up_to_date, successor });
            }
        }
        Err(overtaken())
    }

    pub(super) fn travel(&mut self, Travel { key, to }: Travel, storage: &mut dyn Storage) -> Result<(), Notice> {
        self.reload(storage);
        if key != self.current.key {
            return Err(overtaken());
        }
        let ends_clashes = matches!(to, Destination::Restore { .. } | Destination::AsSaved);
        let (project, cause) = match to {
            Destination::Undo | Destination::Redo => {
                let cause = if matches!(to, Destination::Undo) { Cause::Undo } else { Cause::Redo };
                let Some(number) = self.history.destination(&cause) else { return Ok(()) };
                (self.history.project(number, storage)?, cause)
            }
            Destination::Version { number } => {
                (self.history.project(number, storage)?, Cause::Named("Go back to an earlier version".into()))
            }
            Destination::Restore { ids } => (
                self.history.with_edits(&self.current.project, &ids, storage)?,
                Cause::Named("Bring my edits back".into()),
            ),
            Destination::AsSaved => (self.current.project.clone(), Cause::Edit),
        };
        self.commit(&project, cause, storage)?.then_some(()).ok_or_else(overtaken)?;
        if ends_clashes {
            self.history.end_clashes(storage)?;
            self.lost.clear();
        }
        Ok(())
    }

    /// Makes the project like another, which may be kept anywhere. `label` is what Undo will call that.
    pub fn go_to(&mut self, other: &Project, label: &str, storage: &mut dyn Storage) -> Result<(), Notice> {
        self.reload(storage);
        let files = other.others().map(|(name, contents)| (name.into(), contents.clone()));
        let project = Project::new(self.current.project.path(), files).with_design(other.design());
        self.commit(&project, Cause::Named(label.into()), storage)?.then_some(()).ok_or_else(overtaken)
    }

    pub(super) fn follow(
        &self,
        Following { from, to, paths }: Following,
        storage: &dyn Storage,
    ) -> Vec<Option<KeyPath>> {
        let meaning = |revision| Meaning::of(&self.design_at(revision, storage)?).ok();
        let both = meaning(&from).zip(meaning(&to));
        paths.iter().map(|path| both.as_ref().and_then(|(from, to)| from.counterpart(path, to))).collect()
    }

    pub(super) fn preview(&self, number: u64, storage: &dyn Storage) -> Result<Vec<String>, Notice> {
        let changes = difference::of_projects(&self.current.project, &self.history.project(number, storage)?);
        let unknown = |_| vec!["The two cannot be compared, since one has an error in its text".into()];
        Ok(changes.map_or_else(unknown, |changes| changes.iter().map(ToString::to_string).collect()))
    }

    fn design_at(&self, revision: &str, storage: &dyn Storage) -> Option<Contents> {
        let is_current = revision == self.current.revision();
        let branch = || self.branches.iter().find(|branch| branch.fingerprint() == revision).cloned();
        if is_current {
            Some(self.current.project.design().into())
        } else {
            branch().or_else(|| self.history.design(revision, storage))
        }
    }

    /// False, with the newer save taken in, if another program has just saved.
    fn commit(&mut self, wanted: &Project, cause: Cause, storage: &mut dyn Storage) -> Result<bool, Notice> {
        let current = Arc::clone(&self.current);
        let is_an_edit = matches!(cause, Cause::Edit);
        if *wanted == current.project && !matches!(cause, Cause::Undo | Cause::Redo) {
            return Ok(true);
        }
        let next = current.read_again(&wanted.over(storage));
        let is_new =
            |path: &Path| wanted.get(&wanted.name_of(path)).is_none() && !current.loaded.files.contains(&path.into());
        // Problems quote the files that a design names, so naming one would be a way to read any file.
        if is_an_edit && next.loaded.files.iter().any(|path| is_new(path)) {
            return Err(Notice::new("the page cannot add a file to a design by its name", "upload it instead"));
        }

        let design = wanted.design_name();
        let mut found = current.project.clone();
        let mut writes: Vec<(&str, Contents, &Contents)> = Vec::new();
        for (name, new) in wanted.others().chain(wanted.get(&design).map(|it| (&design[..], it))) {
            let known = current.project.get(name).filter(|_| !self.is_built_in).cloned();
            let is_unread = known.is_none() && name != design;
            let stored =
                || storage.read(&wanted.path_of(name), crate::picture::LARGEST_FILE).ok().filter(|_| is_unread);
            let old = known.or_else(|| stored().map(Contents::from));
            if old.as_ref() == Some(new) {
                continue;
            } else if is_unread && !may_be_restored(name) {
                return Err(Notice::new(format!("the page does not write {name}"), "put that file in place yourself"));
            }
            found = old.clone().map_or(found.clone(), |old| found.with(name, old));
            writes.push((name, old.unwrap_or_default(), new));
        }

        let unmade = |notice: Notice| Notice { message: format!("your edit was not made: {notice}"), ..notice };
        self.history.record_found(&current.project, storage).map_err(unmade)?;
        self.history.record_displaced(&found, storage).map_err(unmade)?;
        let save = |storage: &mut dyn Storage| {
            let mut each = writes.iter().map(|(name, old, new)| storage.replace(&wanted.path_of(name), old, new));
            each.find(|saved| *saved != Ok(true)).unwrap_or(Ok(true))
        };
        let saved = self.history.record(&next.project, cause, storage, save).map_err(unmade);
        if saved == Ok(true) {
            (self.is_built_in, self.unkept) = (false, None);
            self.lost = self.history.lost_edits(&next.project, storage);
            self.adopt(Arc::new(next));
        } else {
            self.reload(storage);
        }
        saved
    }
}

/// `theirs` with what made `seen` into `ours`.
fn carried_over(seen: &Project, ours: &Project, theirs: &Project) -> Result<Project, Notice> {
    let [base, mine, now] = [seen, ours, theirs].map(|project| Meaning::of(project.design()));
    let (base, mine, now) = (base?, mine?, now?);
    let merge = Merge::new([&base, &mine, &now], &|_| true);
    if let Some(doubt) = merge.offers.iter().find(|offer| offer.is_in_doubt()) {
        let message = format!(
            "your edit was not made, because this had just been changed elsewhere: {}",
            doubt.change.whereabouts()
        );
        return Err(Notice { message, ..overtaken() });
    }
    let mut changed = ours.others().filter(|&(name, contents)| seen.get(name) != Some(contents));
    changed.try_fold(edited(theirs, &merge.edits)?, |project, (name, contents)| {
        (theirs.get(name) == seen.get(name)).then(|| project.with(name, contents.clone())).ok_or_else(overtaken)
    })
}

/// A history may come with somebody else's project, so it brings back only pictures, fonts and templates, and only in
/// the design's folder or the one above it.
fn may_be_restored(name: &str) -> bool {
    let within = Path::new(name.strip_prefix("../").unwrap_or(name));
    let is_plain =
        |part: Component| matches!(part, Component::Normal(part) if !part.to_string_lossy().starts_with('.'));
    let ending = within.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    within.components().all(is_plain) && RESTORABLE.contains(&&ending[..])
}
