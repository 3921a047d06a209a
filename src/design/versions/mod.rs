//! The versions of a design that its designer has kept, as plain files beside it:
//!
//! ```text
//! versions/my-game/kept.txt           the versions, one to a line, oldest first
//! versions/my-game/0.3/my-game.toml   with the files that it uses
//! versions/my-game/0.3.txt            its note
//! ```

mod names;

use std::path::{Path, PathBuf};

use super::Design;
use super::difference::{self, Change, Meaning};
use super::edit::{self, Edit, EditError, KeyPath};
use super::load::{Files, LARGEST_FILE, Loaded, decode::decode};
use super::problem::{Code, Place, Problem};
use super::project::{Contents, Project};
use super::prose::unprintable;
use crate::wording::{excerpt, list};

const LIST: &str = "kept.txt";
const LONGEST_NOTE: usize = 600;

/// Nothing is read until it is asked for, so many versions cost nothing.
pub struct Versions<'a> {
    design: &'a Path,
    files: &'a dyn Files,
}

pub struct Kept {
    /// Just as it was, in the design's own place.
    pub project: Project,
    /// Sound, and loaded from where it is kept.
    pub loaded: Loaded,
}

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct VersionError {
    pub message: String,
    pub help: String,
}

fn error(message: String, help: impl Into<String>) -> VersionError {
    VersionError { message, help: help.into() }
}

impl<'a> Versions<'a> {
    /// `design` is the path of the design's file.
    pub fn new(design: &'a Path, files: &'a dyn Files) -> Versions<'a> {
        Versions { design, files }
    }

    pub fn folder(&self) -> PathBuf {
        self.design.with_file_name("versions").join(self.design.file_stem().unwrap_or_default())
    }

    pub fn path(&self, version: &str) -> PathBuf {
        self.folder().join(names::folder(version)).join(self.design.file_name().unwrap_or_default())
    }

    fn text(&self, name: &str) -> Option<String> {
        Some(decode("", self.files.read(&self.folder().join(name), LARGEST_FILE).ok()?).ok()?.text.to_string())
    }

    /// Oldest first, damaged or not.
    pub fn list(&self) -> Vec<String> {
        let text = self.text(LIST).unwrap_or_default();
        text.lines().map(str::trim).filter(|line| !line.is_empty()).map(String::from).collect()
    }

    /// The last that was kept before this one, whether or not this one has been.
    pub fn before(&self, version: &str) -> Option<String> {
        self.list().into_iter().take_while(|kept| kept != version).last()
    }

    pub fn note(&self, version: &str) -> Option<String> {
        Some(self.text(&names::note(version))?.trim().to_string()).filter(|note| !note.is_empty())
    }

    pub fn has(&self, version: &str) -> bool {
        self.files.read(&self.path(version), 0).is_ok() || self.list().iter().any(|kept| kept == version)
    }

    pub fn open(&self, version: &str) -> Result<Kept, VersionError> {
        let (path, shown) = (self.path(version), excerpt(version));
        if !self.has(version) {
            let help = match self.list() {
                kept if kept.is_empty() => "none has been; keep one before you change it".into(),
                kept => format!("the latest that have been are {}", list(&kept[kept.len().saturating_sub(8)..], "and")),
            };
            return Err(error(format!("version {shown} has not been kept"), help));
        }
        let (copy, loaded) = Project::read(&path, self.files);
        let damaged = |cause: &str| {
            let help = format!("put {} back from a backup, or take {shown} off the list in {LIST}", path.display());
            error(format!("the kept version {shown} is damaged: {cause}"), help)
        };
        if let Some(problem) = loaded.problems.iter().find(|problem| problem.is_error()) {
            return Err(damaged(&problem.message));
        } else if loaded.sound().is_none_or(|design| design.credits.version != version) {
            return Err(damaged("it says that it is another version"));
        }
        let project =
            names::moved(&copy, self.design, names::as_it_was).map_err(|cause| damaged(&cause.to_string()))?;
        Ok(Kept { project, loaded })
    }

    /// The files to write, in order, by their names within `folder()`. None if it is kept already.
    ///
    /// `loaded` is the project's, and must be sound.
    pub fn keep(
        &self,
        project: &Project,
        loaded: &Loaded,
        note: Option<&str>,
    ) -> Result<Vec<(String, Contents)>, VersionError> {
        let design =
            loaded.sound().ok_or_else(|| error("a design with errors cannot be kept".into(), "mend them first"))?;
        let (version, mut files) = (&design.credits.version, Vec::new());
        let taken = |how: &str| {
            let help = format!("make this one version {}, and keep that", self.next_after(version));
            error(format!("version {} has been kept already, {how}", excerpt(version)), help)
        };
        if self.files.read(&self.path(version), 0).is_err() {
            let copy = names::moved(project, &self.path(version), names::within_folder);
            let copy = copy.map_err(|cause| error(cause.to_string(), "nothing was kept"))?;
            // The design is last, so that a version is never there in part.
            let own = copy.files().filter(|(name, _)| *name == copy.design_name());
            files.extend(
                copy.others()
                    .chain(own)
                    .map(|(name, file)| (format!("{}/{name}", names::folder(version)), file.clone())),
            );
        } else if !names::has_same_contents(&self.open(version)?.project, project) {
            return Err(taken("with other contents"));
        }
        match (note.map(str::trim).filter(|note| !note.is_empty()), self.note(version)) {
            (Some(note), None) => {
                let plain = note.split_whitespace().collect::<Vec<_>>().join(" ");
                if let Some((_, problem)) = unprintable(&design.fonts, &plain) {
                    return Err(error(
                        format!("the note cannot be printed: {}", problem.message),
                        "write it without that",
                    ));
                } else if plain.chars().count() > LONGEST_NOTE {
                    return Err(error(
                        format!("a note may have {LONGEST_NOTE} characters, and this has more"),
                        "shorten it",
                    ));
                }
                files.push((names::note(version), format!("{note}\n").into_bytes().into()));
            }
            (Some(note), Some(kept)) if note != kept => return Err(taken("with another note")),
            _ => {}
        }
        let mut kept = self.list();
        if !kept.contains(version) {
            kept.push(version.clone());
            files.push((LIST.into(), (kept.join("\n") + "\n").into_bytes().into()));
        }
        Ok(files)
    }

    /// The next number that has not been kept.
    pub fn next_after(&self, version: &str) -> String {
        let kept = self.list();
        let mut later = std::iter::successors(Some(names::next(version)), |version| Some(names::next(version)));
        later.find(|next| !kept.contains(next)).unwrap_or_default()
    }

    /// Warns if the boards or rules are not those that were kept under the design's number.
    pub fn check(&self, loaded: &mut Loaded) {
        let Some(version) = loaded.sound().map(|design| design.credits.version.clone()) else { return };
        let Ok(kept) = self.files.read(&self.path(&version), LARGEST_FILE) else { return };
        let (Ok(kept), Ok(now)) = (Meaning::of(&kept), Meaning::of(loaded.text().as_bytes())) else { return };
        let in_game = kept.changes_to(&now).iter().find(|change| change.is_in_game()).map(Change::to_string);
        let Some(first) = in_game.or_else(|| self.reworded_rules(loaded.sound()?, &kept)) else { return };
        // Nothing can be told from a damaged one, and those commands that need it name it.
        if self.open(&version).is_err() {
            return;
        }
        let message = format!("this is no longer the version {} that was kept ({first})", excerpt(&version));
        let help = format!("call it \"{}\", so that the printed pages can be told apart", self.next_after(&version));
        loaded.problems.push(Problem::new(Code::VersionChanged, message, help).at(Place::Version));
        for playtest in loaded.design.iter_mut().flat_map(|design| &mut design.playtests) {
            playtest.is_of_this_design &= playtest.version.is_none();
        }
    }

    /// Names the design's own rules template, if its words are not those of the `kept` design's. Comparing whole projects
    /// would read every kept picture on each edit.
    fn reworded_rules(&self, design: &Design, kept: &Meaning) -> Option<String> {
        let own = Some(&design.templates.rules.first()?.phrase.span.source).filter(|source| !source.built_in)?;
        let name =
            kept.at(&KeyPath::root().key("text")).map_or("", |text| text.text("rules")).trim().replace('\\', "/");
        let then = self.files.read(&self.path(&design.credits.version).with_file_name(name), LARGEST_FILE).ok();
        let then = then.and_then(|bytes| decode("", bytes).ok());
        let is_same = then.is_some_and(|then| then.text.split_whitespace().eq(own.text.split_whitespace()));
        (!is_same).then(|| format!("{} has other words", own.name))
    }
}

impl Kept {
    pub fn design(&self) -> &Design {
        self.loaded.sound().expect("only a sound version is opened")
    }

    /// To go back to: with today's playtests, which belong to every version.
    pub fn with_playtests_of(&self, today: &Project) -> Result<Project, EditError> {
        let path = KeyPath::root().key("playtest");
        let edit = match edit::read(today.design())?.at(&path).cloned() {
            Some(value) => Edit::Set { path, value },
            None => Edit::Remove { path },
        };
        Ok(self.project.with_design(edit::apply(self.project.design(), &[edit])?))
    }
}

/// What may be told of two versions. Their numbers are no news, and playtests are private.
pub fn changes(old: &Project, new: &Project) -> Result<Vec<Change>, EditError> {
    let mut changes = difference::of_projects(old, new)?;
    changes.retain(|change| !change.is_private() && change.path().keys() != ["game", "version"]);
    Ok(changes)
}
