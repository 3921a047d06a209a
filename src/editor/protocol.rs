//! What the page may ask. Each reply is named after its request.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::boards::{Drawing, PictureRequest};
use super::changing::{Changed, Following, Revise, Travel};
use super::fields::Field;
use super::history::HistoryEntry;
use super::import::{Import, SheetRequest};
use super::lab::{Download, ExportKind, Figures, Proposal, TuneRequest};
use super::notebook::{NotebookFigures, NotebookReply, NotebookRequest, NotebookWork};
use super::state::State;
use crate::design::edit::{EditError, KeyPath};
use crate::design::prose::retyping::Wording;
use crate::play::{PlayReply, PlayRequest};
use crate::print::bundle::Forecast;

/// What an `Editor` answers, at once.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "body", rename_all = "snake_case")]
pub enum Request {
    Open,
    Fields,
    Change(Revise),
    Travel(Travel),
    /// Where the things at some paths are in a later revision.
    Follow(Following),
    History,
    /// What going back to this version would change.
    Preview(u64),
    Picture(PictureRequest),
    Phrases,
    Import(SheetRequest),
    Notebook(NotebookRequest),
    Play(PlayRequest),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "body", rename_all = "snake_case")]
pub enum Reply {
    Open(Box<State>),
    Fields(Vec<Field>),
    Change(Changed),
    Travel(Box<State>),
    Follow(Vec<Option<KeyPath>>),
    History(Vec<HistoryEntry>),
    Preview(Vec<String>),
    Picture(Drawing),
    Phrases(Vec<Wording>),
    Import(Import),
    Notebook(NotebookReply),
    Play(Box<PlayReply>),
    Refused(Notice),
}

/// What a `Lab` answers. None of it changes the design.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "body", rename_all = "snake_case")]
pub enum Work {
    /// Plays a few more games, and gives the figures so far.
    Figures {
        side: usize,
        players: usize,
    },
    Tune(TuneRequest),
    Export(ExportKind),
    Notebook(NotebookWork),
    /// Plays the games on which the sell sheet's claims rest.
    Forecast,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "body", rename_all = "snake_case")]
pub enum WorkReply {
    Figures(Box<Figures>),
    Tune(Proposal),
    Export(Download),
    Notebook(NotebookFigures),
    Forecast(Forecast),
    Refused(Notice),
}

/// Something that went wrong, and the fix.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[error("{message}")]
pub struct Notice {
    pub message: String,
    pub help: String,
}

impl Notice {
    pub fn new(message: impl Display, help: impl Display) -> Notice {
        Notice { message: message.to_string(), help: help.to_string() }
    }

    /// For a request about a part that has gone.
    pub(super) fn missing(what: &str) -> Notice {
        Notice::new(format!("the design has no such {what}"), "choose one that is on the board")
    }
}

impl From<EditError> for Notice {
    fn from(error: EditError) -> Notice {
        Notice::new(error, "the file is as it was")
    }
}
