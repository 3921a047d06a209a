//! Requests from the page in the browser, and their replies. It knows no transport, clock, thread or disk.
//!
//! An `Editor` answers the quick requests and owns the design. A `Lab` does the long work on a
//! `Snapshot` of it, so a host may put that on another thread or in a worker.

mod actions;
mod boards;
mod changing;
mod fields;
mod history;
mod import;
mod lab;
mod notebook;
mod outline;
mod phrases;
mod protocol;
mod slots;
mod snapshot;
mod state;
mod storage;
#[cfg(test)]
mod tests;
#[cfg(test)]
pub mod types;
mod upload;

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;

pub use lab::{Lab, Progress};
pub use protocol::{Notice, Reply, Request, Work, WorkReply};
pub use snapshot::Snapshot;
pub use storage::Storage;

use crate::design::PrintChoices;
use crate::design::load::{DEFAULT_DESIGN, ReadError};
use crate::design::project::{Contents, Project};
use crate::play;
use boards::DrawnBoards;
use history::{History, LostEdit};

pub struct Editor {
    /// Whether the built-in design stands in for a file that has yet to appear.
    is_built_in: bool,
    current: Arc<Snapshot>,
    last_sound: Option<Arc<Snapshot>>,
    boards: DrawnBoards,
    history: History,
    /// The design as the last few actions left it before any merge, newest first. Those that follow them build on it.
    branches: VecDeque<Contents>,
    lost: Vec<LostEdit>,
    /// Why the current version is not in the history.
    unkept: Option<Notice>,
    games: play::Games,
}

impl Editor {
    /// Opens the design at `path`. `choices` override its own print options.
    pub fn new(path: &Path, choices: PrintChoices, storage: &mut dyn Storage) -> Editor {
        let mut editor = Editor::of(Snapshot::new(path, choices, storage), false);
        editor.keep_found(storage);
        editor
    }

    /// Opens the built-in design, until `path` appears or the first edit makes it.
    pub fn built_in(path: &Path, choices: PrintChoices) -> Editor {
        let files = Project::new(path, []).with_design(DEFAULT_DESIGN.as_bytes());
        Editor::of(Snapshot::new(path, choices, &files), true)
    }

    fn of(first: Snapshot, is_built_in: bool) -> Editor {
        let current = Arc::new(first);
        let mut editor = Editor {
            is_built_in,
            history: History::of(&current.project),
            branches: VecDeque::new(),
            lost: Vec::new(),
            unkept: None,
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
    pub fn reload(&mut self, storage: &mut dyn Storage) {
        // Once it has appeared, a design that vanishes is an error, not a return to the built-in one.
        let has_appeared =
            self.is_built_in && !matches!(storage.read(self.current.project.path(), 0), Err(ReadError::NotFound));
        if has_appeared || !self.is_built_in && !self.current.is_up_to_date(storage) {
            self.is_built_in = false;
            self.adopt(Arc::new(self.current.read_again(storage)));
            self.keep_found(storage);
        }
    }

    fn keep_found(&mut self, storage: &mut dyn Storage) {
        let unkept =
            |notice: Notice| Notice { message: format!("this version is not in the History: {notice}"), ..notice };
        self.unkept = self.history.record_found(&self.current.project, storage).err().map(unkept);
        self.lost = self.history.lost_edits(&self.current.project, storage);
    }

    pub fn answer(&mut self, request: Request, storage: &mut dyn Storage) -> Reply {
        let reply = match request {
            Request::Open => Ok(Reply::Open(self.state())),
            Request::Fields => Ok(Reply::Fields(fields::all())),
            Request::Change(change) => self.change(change, storage).map(Reply::Change),
            Request::Travel(travel) => self.travel(travel, storage).map(|()| Reply::Travel(self.state())),
            Request::Follow(following) => Ok(Reply::Follow(self.follow(following, storage))),
            Request::History => Ok(Reply::History(self.history.entries())),
            Request::Preview(number) => self.preview(number, storage).map(Reply::Preview),
            Request::Picture(picture) => self.picture(picture).map(Reply::Picture),
            Request::Phrases => Ok(Reply::Phrases(phrases::all(self.newest_design()))),
            Request::Import(sheet) => import::propose(&self.current, sheet).map(Reply::Import),
            Request::Notebook(request) => self.notebook(request, storage).map(Reply::Notebook),
            Request::Play(request) => self.play(request).map(|reply| Reply::Play(Box::new(reply))),
        };
        reply.unwrap_or_else(Reply::Refused)
    }

    /// The newest that has a design at all.
    fn newest_design(&self) -> &Snapshot {
        self.last_sound.as_ref().filter(|_| self.current.loaded.design.is_none()).unwrap_or(&self.current)
    }

    fn adopt(&mut self, snapshot: Arc<Snapshot>) {
        self.boards.redraw(&snapshot);
        if snapshot.sound().is_ok() {
            self.last_sound = Some(Arc::clone(&snapshot));
        }
        self.current = snapshot;
    }

    /// A game that is under way outlives an error in the design.
    fn play(&mut self, request: play::PlayRequest) -> Result<play::PlayReply, Notice> {
        let newest = self.last_sound.as_ref().map(|snapshot| &snapshot.project);
        self.games.reply(request, newest).map_err(|error| Notice::new(&error, error.help()))
    }
}
