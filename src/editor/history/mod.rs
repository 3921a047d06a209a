//! Every version of a project that has been seen, in a hidden folder beside the design.

mod clash;
mod log;
mod text;

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

pub use clash::LostEdit;
use serde::Serialize;

use super::{Notice, Storage};
use crate::design::difference::Meaning;
use crate::design::load::{Files, ReadError};
use crate::design::project::{Contents, Project};
use crate::wording::count;
use log::{Listing, Log, Step, Stored, Version};

const FOLDER: &str = ".diceworks";
const LOG: &str = "history.json";
const LARGEST_LOG: usize = 16 << 20;
const LONGEST_LABEL: usize = 160;

pub struct History {
    /// The design's path, with no files.
    place: Project,
    log: Log,
    /// By stored file. `None` if it does not parse.
    meanings: RefCell<HashMap<String, Option<Arc<Meaning>>>>,
}

/// How a version came about.
pub enum Cause {
    /// Another program saved it.
    Elsewhere,
    Edit,
    /// An edit with a name of its own.
    Named(String),
    Undo,
    Redo,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HistoryEntry {
    number: u64,
    unix_time: i64,
    label: String,
    is_from_page: bool,
}

impl History {
    /// Empty until something is recorded.
    pub fn of(project: &Project) -> History {
        History { place: Project::new(project.path(), []), log: Log::default(), meanings: RefCell::default() }
    }

    pub fn undo_label(&self) -> Option<String> {
        self.log.past.last().map(|step| step.label.clone())
    }

    pub fn redo_label(&self) -> Option<String> {
        self.log.future.last().map(|step| step.label.clone())
    }

    /// The version that an undo or a redo leads to.
    pub fn destination(&self, cause: &Cause) -> Option<u64> {
        if matches!(cause, Cause::Undo) { self.log.past.last() } else { self.log.future.last() }
            .map(|step| step.version)
    }

    /// Newest first.
    pub fn entries(&self) -> Vec<HistoryEntry> {
        let entry = |&Version { number, unix_time, ref label, is_from_page, .. }: &Version| HistoryEntry {
            number,
            unix_time,
            label: label.clone(),
            is_from_page,
        };
        self.log.versions.iter().rev().map(entry).collect()
    }

    pub fn project(&self, number: u64, files: &dyn Files) -> Result<Project, Notice> {
        let version = self.log.version(number).ok_or_else(|| Notice::new("that version is no longer kept", ""))?;
        let read = |(name, stored): (&String, &Stored)| Ok((name.clone(), self.contents(stored, files)?));
        Ok(Project::new(self.place.path(), version.files.iter().map(read).collect::<Result<Vec<_>, Notice>>()?))
    }

    /// The design's own file at a revision, if that is kept.
    pub fn design(&self, revision: &str, files: &dyn Files) -> Option<Contents> {
        self.contents(self.log.stored().into_iter().find(|stored| stored.fingerprint() == revision)?, files).ok()
    }

    /// Keeps what was found in storage, unless it is the last version. A missing or empty file is no version: it is
    /// in the middle of being saved.
    pub fn record_found(&mut self, project: &Project, storage: &mut dyn Storage) -> Result<(), Notice> {
        self.read_log(storage)?;
        let is_known = self.log.versions.last().is_some_and(|last| last.files == log::listing(project));
        if is_known || project.design().is_empty() {
            return Ok(());
        }
        let mut log = self.log_with(project, Cause::Elsewhere, storage)?;
        log.clashes.extend(self.clashes_with(project, storage));
        self.write_log(&log, storage)?;
        self.adopt(log, storage);
        Ok(())
    }

    /// Keeps the files that the design does not use and that are about to be written over. `found` has them too.
    pub fn record_displaced(&mut self, found: &Project, storage: &mut dyn Storage) -> Result<(), Notice> {
        let Some(last) = self.log.versions.last() else { return Ok(()) };
        if found.others().all(|(name, _)| last.files.contains_key(name)) {
            return Ok(());
        }
        let log = self.log_with(found, Cause::Elsewhere, storage)?;
        // It is no step of its own, or an undo would never get past it.
        let log = Log { past: self.log.past.clone(), future: self.log.future.clone(), ..log };
        self.write_log(&log, storage)?;
        self.adopt(log, storage);
        Ok(())
    }

    /// Keeps a version, and then has `save` write it. If a kill comes in between, the next start finds an older copy,
    /// and offers the edit back. It tells whether `save` did.
    pub fn record(
        &mut self,
        project: &Project,
        cause: Cause,
        storage: &mut dyn Storage,
        save: impl FnOnce(&mut dyn Storage) -> Result<bool, Notice>,
    ) -> Result<bool, Notice> {
        let log = self.log_with(project, cause, storage)?;
        self.write_log(&log, storage)?;
        let saved = save(storage);
        if saved == Ok(true) {
            self.adopt(log, storage);
        } else {
            self.write_log(&self.log, storage)?;
        }
        saved
    }

    /// Stores the project's files, and gives the log that ends with it.
    fn log_with(&self, project: &Project, cause: Cause, storage: &mut dyn Storage) -> Result<Log, Notice> {
        let (mut log, last, files) = (self.log.clone(), self.log.versions.last(), log::listing(project));
        if last.is_none() {
            storage.write(&self.place.path_of(FOLDER).join(".gitignore"), b"*\n")?;
        }
        let present = storage.list(&self.path_of(""));
        for ((name, contents), stored) in project.files().zip(files.values()) {
            if !present.contains(&stored.file) || last.and_then(|last| last.files.get(name)) != Some(stored) {
                storage.write(&self.path_of(&stored.file), contents)?;
            }
        }
        let described = || last.map_or("As it was first opened".into(), |it| self.describe(&it.files, &files, storage));
        let back = |label: &str| last.map(|last| Step { label: label.into(), version: last.number });
        let is_from_page = !matches!(cause, Cause::Elsewhere);
        let label = match cause {
            Cause::Undo => {
                let label = log.past.pop().map(|step| step.label).unwrap_or_default();
                log.future.extend(back(&label));
                format!("Undo: {label}")
            }
            Cause::Redo => {
                let label = log.future.pop().map(|step| step.label).unwrap_or_default();
                log.past.extend(back(&label));
                format!("Redo: {label}")
            }
            cause => {
                let label = if let Cause::Named(label) = cause { label } else { described() };
                let step = if is_from_page { label.clone() } else { format!("A save from another program: {label}") };
                log.past.extend(back(&step));
                log.future.clear();
                label
            }
        };
        let number = last.map_or(1, |last| last.number.saturating_add(1));
        log.versions.push(Version { number, unix_time: storage.unix_time(), label, is_from_page, files });
        log.format = log::FORMAT;
        log.drop_oldest();
        Ok(log)
    }

    fn describe(&self, old: &Listing, new: &Listing, files: &dyn Files) -> String {
        let design = self.place.design_name();
        let meaning = |listing: &Listing| self.meaning(listing.get(&design)?, files);
        let mut changes: Vec<String> = match (meaning(old), meaning(new)) {
            (Some(old), Some(new)) => old.changes_to(&new).iter().map(ToString::to_string).collect(),
            (_, None) => vec!["The file cannot be read".into()],
            (None, _) => vec!["The file can be read again".into()],
        };
        let is_changed = |&(name, stored): &(&String, &Stored)| *name != design && old.get(name) != Some(stored);
        let others = new.iter().filter(is_changed).filter(|(name, _)| changes.is_empty() || old.contains_key(*name));
        changes.extend(others.map(|(name, _)| format!("{name} changed")).collect::<Vec<_>>());
        let Some(first) = changes.first() else { return "Nothing that prints or plays".into() };
        let cut = first.char_indices().nth(LONGEST_LABEL).map(|(end, _)| format!("{}…", &first[..end]));
        let more =
            if changes.len() > 1 { format!(", and {}", count(changes.len() - 1, "more change")) } else { "".into() };
        format!("{}{more}", cut.as_ref().unwrap_or(first))
    }

    /// Another run may have added to it. One that is damaged is set aside, and its files stay.
    fn read_log(&mut self, storage: &mut dyn Storage) -> Result<(), Notice> {
        let json = match storage.read(&self.path_of(LOG), LARGEST_LOG) {
            Err(ReadError::NotFound) => Vec::new(),
            read => read.map_err(|error| self.unreadable(LOG, error))?,
        };
        let log = Log::parse(&json);
        if log.is_none() && !json.is_empty() {
            storage.write(&self.path_of("history-damaged.json"), &json)?;
        }
        self.log = log.unwrap_or_default();
        Ok(())
    }

    fn write_log(&self, log: &Log, storage: &mut dyn Storage) -> Result<(), Notice> {
        storage.write(&self.path_of(LOG), &serde_json::to_vec(log).expect("a log is plain data"))
    }

    fn adopt(&mut self, log: Log, storage: &mut dyn Storage) {
        let wanted: Vec<&str> = log.stored().into_iter().map(|stored| &stored.file[..]).collect();
        for dropped in self.log.stored().into_iter().filter(|stored| !wanted.contains(&&stored.file[..])) {
            storage.remove(&self.path_of(&dropped.file));
            self.meanings.borrow_mut().remove(&dropped.file);
        }
        self.log = log;
    }

    fn contents(&self, stored: &Stored, files: &dyn Files) -> Result<Contents, Notice> {
        let read = files.read(&self.path_of(&stored.file), stored.bytes.min(2 * crate::picture::LARGEST_FILE));
        let contents = Contents::from(read.map_err(|error| self.unreadable(&stored.file, error))?);
        let is_whole = contents.fingerprint() == stored.fingerprint();
        if is_whole { Ok(contents) } else { Err(self.unreadable(&stored.file, "it is damaged")) }
    }

    fn meaning(&self, stored: &Stored, files: &dyn Files) -> Option<Arc<Meaning>> {
        let read = || Some(Arc::new(Meaning::of(&self.contents(stored, files).ok()?).ok()?));
        self.meanings.borrow_mut().entry(stored.file.clone()).or_insert_with(read).clone()
    }

    fn unreadable(&self, file: &str, cause: impl std::fmt::Display) -> Notice {
        Notice::new(format!("cannot read {} in the history: {cause}", self.path_of(file).display()), "")
    }

    fn path_of(&self, file: &str) -> PathBuf {
        self.place.path_of(FOLDER).join(self.place.design_name()).join(file)
    }
}
