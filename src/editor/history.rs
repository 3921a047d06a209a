//! The versions of a design's file, for undo and redo.

use std::sync::Arc;

use super::Notice;
use super::clash::{Clash, Version};
use crate::design::edit::Edit;

const MOST_STEPS: usize = 200;

#[derive(Clone)]
pub struct History {
    past: Vec<Step>,
    future: Vec<Step>,
    /// The last version that another program saved, and then the page's. Never empty.
    trail: Vec<Version>,
    clash: Option<Clash>,
}

#[derive(Clone)]
struct Step {
    label: String,
    /// The file on the far side of the step.
    bytes: Arc<[u8]>,
}

impl History {
    pub fn new(bytes: Option<&[u8]>) -> History {
        let first = Version { bytes: bytes.unwrap_or_default().into(), label: String::new(), edits: None };
        History { past: Vec::new(), future: Vec::new(), trail: vec![first], clash: None }
    }

    pub fn present(&self) -> &[u8] {
        &self.latest().bytes
    }

    pub fn undo_label(&self) -> Option<String> {
        self.past.last().map(|step| step.label.clone())
    }

    pub fn redo_label(&self) -> Option<String> {
        self.future.last().map(|step| step.label.clone())
    }

    pub fn clash(&self) -> Option<Notice> {
        self.clash.as_ref().map(Clash::notice)
    }

    pub fn edit(&mut self, label: &str, edits: Option<Vec<Edit>>, bytes: &[u8]) {
        if bytes != self.present() {
            self.future.clear();
            self.past.push(self.step_back(label));
            self.go_to(Version { bytes: bytes.into(), label: label.into(), edits });
        }
    }

    /// A file that is missing or empty is no version: it is in the middle of being saved.
    pub fn saved_elsewhere(&mut self, bytes: Option<&[u8]>) {
        let Some(bytes) = bytes.filter(|bytes| !bytes.is_empty() && *bytes != self.present()) else { return };
        self.clash = Clash::find(&self.trail, bytes).or(self.clash.take());
        self.edit("A save from another program", None, bytes);
        self.trail.drain(..self.trail.len() - 1);
        self.past.retain(|step| !step.bytes.is_empty());
    }

    pub fn undo(&mut self) {
        if let Some(Step { label, bytes }) = self.past.pop() {
            self.future.push(self.step_back(&label));
            self.go_to(Version { bytes, label: format!("Undo: {label}"), edits: None });
        }
    }

    pub fn redo(&mut self) {
        if let Some(Step { label, bytes }) = self.future.pop() {
            self.past.push(self.step_back(&label));
            self.go_to(Version { bytes, label, edits: None });
        }
    }

    /// Ends a clash, with or without the edits that it lost.
    pub fn settle(&mut self, restore: bool) {
        if let Some(clash) = self.clash.take().filter(|_| restore) {
            self.edit("Bring my edits back", None, &clash.restored(self.present()));
        }
    }

    fn latest(&self) -> &Version {
        &self.trail[self.trail.len() - 1]
    }

    fn step_back(&self, label: &str) -> Step {
        Step { label: label.into(), bytes: Arc::clone(&self.latest().bytes) }
    }

    fn go_to(&mut self, version: Version) {
        self.trail.push(version);
        self.trail.drain(..self.trail.len().saturating_sub(MOST_STEPS));
        self.past.drain(..self.past.len().saturating_sub(MOST_STEPS));
    }
}
