//! What the page may ask. Each reply is named after its request.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::actions::Revise;
use super::boards::{Drawing, PictureRequest};
use super::fields::Field;
use super::lab::{Download, ExportKind, Figures, Proposal};
use super::state::State;
use crate::design::edit::EditError;
use crate::play::{PlayReply, PlayRequest};

/// What an `Editor` answers, at once.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "body", rename_all = "snake_case")]
pub enum Request {
    Open,
    Fields,
    Change(Revise),
    Picture(PictureRequest),
    Play(PlayRequest),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "body", rename_all = "snake_case")]
pub enum Reply {
    Open(Box<State>),
    Fields(Vec<Field>),
    Change(Box<State>),
    Picture(Drawing),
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
    Tune {
        side: usize,
    },
    Export(ExportKind),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "body", rename_all = "snake_case")]
pub enum WorkReply {
    Figures(Figures),
    Tune(Proposal),
    Export(Download),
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
