//! The Notebook: the kept versions of a design, and the games that people played on them. A game is entered by an
//! ordinary edit. Nothing here is read unless the page asks, so many versions do not slow an edit.

mod comparison;
mod figures;

use serde::{Deserialize, Serialize};

pub use comparison::{VersionPair, change_sheet};
pub use figures::{NotebookFigures, NotebookWork, figures};

use super::snapshot::Snapshot;
use super::{Editor, Notice, Storage};
use crate::design::edit::{self, Edit, KeyPath};
use crate::design::load::LARGEST_FILE;
use crate::design::versions::{VersionError, Versions, changes};
use crate::wording::excerpt;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum NotebookRequest {
    Read,
    /// Keeps the design as it is. It gets the number `version` only if it can be kept under that.
    Keep {
        note: String,
        #[cfg_attr(test, ts(optional))]
        version: Option<String>,
    },
    /// Makes a kept version the design again, with today's playtests. It can be undone.
    GoBack {
        version: String,
    },
}

/// The Notebook after any request.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NotebookReply {
    /// Oldest first.
    kept: Vec<KeptVersion>,
    /// The number to give the design once its own has been kept.
    next: String,
    standing: VersionStanding,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeptVersion {
    version: String,
    note: Option<String>,
    /// None if it is damaged.
    sides: Vec<String>,
}

/// How the design stands to the kept version of its number.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum VersionStanding {
    NotKept,
    Kept,
    Changed,
    /// The design has errors, or the kept version is damaged.
    Unknown,
}

impl Editor {
    pub(super) fn notebook(
        &mut self,
        request: NotebookRequest,
        storage: &mut dyn Storage,
    ) -> Result<NotebookReply, Notice> {
        self.reload(storage);
        let now = self.snapshot();
        match request {
            NotebookRequest::Read => {}
            NotebookRequest::Keep { note, version } => self.keep(&note, version, storage)?,
            NotebookRequest::GoBack { version } => {
                let project =
                    Versions::new(now.project.path(), storage).open(&version)?.with_playtests_of(&now.project)?;
                self.go_to(&project, &format!("Go back to version {version}"), storage)?;
            }
        }
        Ok(self.read_notebook(storage))
    }

    fn keep(&mut self, note: &str, version: Option<String>, storage: &mut dyn Storage) -> Result<(), Notice> {
        let now = self.snapshot();
        let own = &now.sound()?.0.credits.version;
        let version = version.as_ref().unwrap_or(own);
        let renumbered = (version != own).then(|| renumbered(&now, version)).transpose()?;
        let Snapshot { project, loaded, .. } = renumbered.as_ref().unwrap_or(&now);
        let versions = Versions::new(project.path(), storage);
        let (folder, files) = (versions.folder(), versions.keep(project, loaded, Some(note))?);
        if renumbered.is_some() {
            self.go_to(project, &format!("Call it version {version}"), storage)?;
        }
        files.iter().try_for_each(|(name, contents)| storage.write(&folder.join(name), contents))
    }

    fn read_notebook(&self, storage: &dyn Storage) -> NotebookReply {
        let now = self.snapshot();
        let versions = Versions::new(now.project.path(), storage);
        let number = now.loaded.design.as_ref().map_or("", |design| &design.credits.version);
        let differences = || changes(&versions.open(number).ok()?.project, &now.project).ok();
        let standing = match differences() {
            _ if now.sound().is_err() => VersionStanding::Unknown,
            _ if !versions.has(number) => VersionStanding::NotKept,
            Some(differences) if differences.is_empty() => VersionStanding::Kept,
            Some(_) => VersionStanding::Changed,
            None => VersionStanding::Unknown,
        };
        let kept = versions.list().into_iter().map(|version| {
            let design =
                storage.read(&versions.path(&version), LARGEST_FILE).ok().and_then(|bytes| edit::read(&bytes).ok());
            let sides = design.iter().flat_map(|design| design.list("side")).map(|side| side.text("name").into());
            KeptVersion { sides: sides.collect(), note: versions.note(&version), version }
        });
        NotebookReply { kept: kept.collect(), next: versions.next_after(number), standing }
    }
}

fn renumbered(now: &Snapshot, version: &str) -> Result<Snapshot, Notice> {
    let numbering = Edit::Set { path: KeyPath::root().key("game").key("version"), value: version.into() };
    let wanted = now.with_bytes(&edit::apply(now.project.design(), &[numbering])?);
    if wanted.sound().is_err() {
        let message = format!("\"{}\" cannot be printed as a version", excerpt(version));
        return Err(Notice::new(message, "write a short number, such as 0.3"));
    }
    Ok(wanted)
}

impl From<VersionError> for Notice {
    fn from(VersionError { message, help }: VersionError) -> Notice {
        Notice { message, help }
    }
}
