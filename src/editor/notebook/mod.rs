//! The kept versions, and the games that were played with them.

use serde::{Deserialize, Serialize};

use super::{Editor, Notice, Snapshot, Storage};
use crate::design::load::Files;
use crate::print::Host;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NotebookRequest {}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NotebookReply {}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NotebookWork {}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NotebookFigures {}

impl Editor {
    pub(super) fn notebook(&mut self, _: NotebookRequest, _: &mut dyn Storage) -> Result<NotebookReply, Notice> {
        Ok(NotebookReply {})
    }
}

pub fn figures(_: &Snapshot, _: NotebookWork, _: &dyn Files, _: Host) -> Result<NotebookFigures, Notice> {
    Ok(NotebookFigures {})
}
