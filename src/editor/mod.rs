//! Requests from the page in the browser, and their replies. It knows no transport, clock, thread or disk.
//!
//! An `Editor` answers the quick requests and owns the design. A `Lab` does the long work on a
//! `Snapshot` of it, so a host may put that on another thread or in a worker.

mod actions;
mod boards;
mod clash;
mod fields;
mod history;
mod lab;
mod outline;
mod protocol;
mod slots;
mod snapshot;
mod state;
#[cfg(test)]
mod tests;
#[cfg(test)]
pub mod types;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use lab::{Lab, Progress};
pub use protocol::{Notice, Reply, Request, Work, WorkReply};
pub use snapshot::Snapshot;

use crate::design::PrintChoices;
use crate::design::load::{DEFAULT_DESIGN, Files, MemoryFiles, ReadError};
use crate::play;
use actions::Revise;
use boards::DrawnBoards;
use history::History;
use snapshot::WithDesign;

/// Where a design is kept.
pub trait Storage: Files {
    fn save(&mut self, design: &Path, bytes: &[u8]) -> Result<(), Notice>;
}

pub struct Editor {
    path: PathBuf,
    /// Whether the built-in design stands in for a file that has yet to appear.
    is_built_in: bool,
    current: Arc<Snapshot>,
    last_sound: Option<Arc<Snapshot>>,
    boards: DrawnBoards,
    history: History,
    games: play::Games,
}

impl Editor {
    /// Opens the design at `path`. `choices` override its own print options.
    pub fn new(path: &Path, choices: PrintChoices, files: &dyn Files) -> Editor {
        Editor::of(Snapshot::new(path, choices, files), false)
    }

    /// Opens the built-in design, until `path` appears or the first edit makes it.
    pub fn built_in(path: &Path, choices: PrintChoices) -> Editor {
        let files = WithDesign { path, bytes: DEFAULT_DESIGN.as_bytes(), others: &MemoryFiles::default() };
        Editor::of(Snapshot::new(path, choices, &files), true)
    }

    fn of(first: Snapshot, is_built_in: bool) -> Editor {
        let current = Arc::new(first);
        let mut editor = Editor {
            path: current.path().into(),
            is_built_in,
            history: History::new(current.bytes()),
            current: Arc::clone(&current),
            last_sound: None,
            boards: DrawnBoards::default(),
            games: play::Games::default(),
        };
        editor.adopt(current);
        editor
    }

    /// The design as it is, errors and all.
    pub fn snapshot(&self) -> Arc<Snapshot> {
        Arc::clone(&self.current)
    }

    /// Takes in whatever other programs have saved.
    pub fn reload(&mut self, files: &dyn Files) {
        // Once it has appeared, a design that vanishes is an error, not a return to the built-in one.
        self.is_built_in = self.is_built_in && matches!(files.read(&self.path, 0), Err(ReadError::NotFound));
        if !self.is_built_in && !self.current.is_up_to_date(files) {
            let saved = self.current.read_again(files);
            self.history.saved_elsewhere(saved.bytes());
            self.adopt(Arc::new(saved));
        }
    }

    pub fn answer(&mut self, request: Request, storage: &mut dyn Storage) -> Reply {
        let reply = match request {
            Request::Open => Ok(Reply::Open(self.state())),
            Request::Fields => Ok(Reply::Fields(fields::all())),
            Request::Change(change) => self.change(change, storage).map(|()| Reply::Change(self.state())),
            Request::Picture(picture) => self.picture(picture).map(Reply::Picture),
            Request::Play(request) => self.play(request).map(|reply| Reply::Play(Box::new(reply))),
        };
        reply.unwrap_or_else(Reply::Refused)
    }

    fn adopt(&mut self, snapshot: Arc<Snapshot>) {
        self.boards.redraw(&snapshot);
        if snapshot.sound().is_ok() {
            self.last_sound = Some(Arc::clone(&snapshot));
        }
        self.current = snapshot;
    }

    /// Nothing changes, here or in storage, unless all of it succeeds.
    fn change(&mut self, Revise { revision, action }: Revise, storage: &mut dyn Storage) -> Result<(), Notice> {
        self.reload(storage);
        if revision != self.current.revision() {
            let message = "your edit was not made, because the design had just been changed elsewhere";
            return Err(Notice::new(message, "check the board as it is now"));
        }
        let (mut history, is_a_return) = (self.history.clone(), action.is_a_return());
        action.take(&self.current, &mut history)?;
        let bytes = history.present();
        if Some(bytes) != self.current.bytes() {
            let next = self.current.read_again(&WithDesign { path: &self.path, bytes, others: storage });
            // Problems quote the files that a design names, so naming one would be a way to read any file.
            if !is_a_return && next.loaded.files.iter().any(|file| !self.current.loaded.files.contains(file)) {
                return Err(Notice::new("the page cannot add a file to a design", "name the file in a text editor"));
            }
            storage.save(&self.path, bytes)?;
            self.is_built_in = false;
            self.adopt(Arc::new(next));
        }
        self.history = history;
        Ok(())
    }

    /// A game that is under way outlives an error in the design.
    fn play(&mut self, request: play::PlayRequest) -> Result<play::PlayReply, Notice> {
        let (design, _) = self.last_sound.as_ref().unwrap_or(&self.current).sound()?;
        self.games.answer(design, request).map_err(|error| Notice::new(error, ""))
    }
}
