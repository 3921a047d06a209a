//! What the preview shows, and how the threads pass things to each other.

use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::preview::Preview;
use super::study::Study;
use crate::design::problem::{Entry, ProblemReport, Severity};

#[derive(Clone, Default)]
pub struct State {
    /// Changes whenever anything else does.
    pub version: u128,
    /// How many times the design has been read, good or bad.
    pub save: u64,
    /// `None` for the built-in design.
    pub file: Option<String>,
    pub problems: Vec<Notice>,
    pub omitted_problems: usize,
    /// The last good pages.
    pub preview: Option<Arc<Preview>>,
    /// A browser may still be fetching these.
    pub earlier_preview: Option<Arc<Preview>>,
    pub output: Option<Output>,
    /// The last simulation to finish, which may be of an older game than the preview's.
    pub study: Option<Arc<Study>>,
}

#[derive(Clone)]
pub struct Output {
    pub save: u64,
    pub written: Result<Vec<PathBuf>, Notice>,
}

impl State {
    /// The study, if it is of the game on the pages.
    pub fn current_study(&self) -> Option<&Study> {
        self.study.as_deref().filter(|study| self.preview.as_ref().is_some_and(|preview| preview.game == study.game))
    }

    /// The design's problems, after any in writing or simulating it.
    pub fn notices(&self) -> impl Iterator<Item = &Notice> {
        let unwritten = self.output.as_ref().and_then(|output| output.written.as_ref().err());
        let unplayed = self.current_study().and_then(|study| study.report.as_ref().err());
        unwritten.into_iter().chain(unplayed).chain(&self.problems)
    }
}

/// A problem, with the fields of `check --json`.
#[derive(Clone)]
pub struct Notice {
    severity: &'static str,
    pub message: String,
    pub help: String,
    /// `None` for a problem that is not in the design.
    pub origin: Option<Box<Origin>>,
}

#[derive(Clone)]
pub struct Origin {
    pub code: &'static str,
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub source: String,
}

impl Notice {
    pub fn error(message: impl Into<String>, help: impl Into<String>) -> Notice {
        let severity = Severity::Error.name();
        Notice { severity, message: message.into(), help: help.into(), origin: None }
    }

    pub(super) fn bug() -> Notice {
        Notice::error("this save ran into a bug in diceworks", "undo your last change; the terminal has the details")
    }

    pub(super) fn all_in(report: &ProblemReport) -> Vec<Notice> {
        let notice = |Entry { severity, code, message, help, file, line, column, source }| {
            let origin = Some(Box::new(Origin { code, file: file.into(), line, column, source }));
            Notice { severity, message: message.into(), help: help.into(), origin }
        };
        report.entries().into_iter().map(notice).collect()
    }

    pub(super) fn is_error(&self) -> bool {
        self.severity == Severity::Error.name()
    }
}

pub struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

impl Shared {
    pub fn new() -> Shared {
        // Starting from the time keeps a restarted watch from repeating a version that a page has seen.
        let version = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros();
        Shared { state: Mutex::new(State { version, ..State::default() }), changed: Condvar::new() }
    }

    pub fn update(&self, change: impl FnOnce(&mut State)) {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        change(&mut state);
        state.version += 1;
        self.changed.notify_all();
    }

    /// The state, once the design has been read and the version is not `seen`, or when patience runs out.
    pub fn after(&self, seen: Option<u128>) -> State {
        const PATIENCE: Duration = Duration::from_secs(25);
        let state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let is_old = |state: &mut State| Some(state.version) == seen || (state.save == 0 && state.problems.is_empty());
        self.changed.wait_timeout_while(state, PATIENCE, is_old).unwrap_or_else(PoisonError::into_inner).0.clone()
    }
}

/// A queue of one: a newer piece of work replaces one that has not been started.
pub struct Latest<T> {
    slot: Mutex<Option<T>>,
    filled: Condvar,
}

impl<T> Latest<T> {
    pub fn new() -> Latest<T> {
        Latest { slot: Mutex::new(None), filled: Condvar::new() }
    }

    pub fn put(&self, work: T) {
        *self.slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(work);
        self.filled.notify_one();
    }

    pub fn take(&self) -> T {
        let mut slot = self.slot.lock().unwrap_or_else(PoisonError::into_inner);
        loop {
            match slot.take() {
                Some(work) => return work,
                None => slot = self.filled.wait(slot).unwrap_or_else(PoisonError::into_inner),
            }
        }
    }
}
