//! A design at one moment: the files that it read, its pages and its problems.

use std::cell::RefCell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Notice;
use crate::design::edit::{self, Edit, Value};
use crate::design::load::{Files, Loaded, ReadError};
use crate::design::problem::ProblemReport;
use crate::design::{Design, PrintChoices};
use crate::print;
use crate::print::build::PrintJob;

pub struct Snapshot {
    pub loaded: Loaded,
    pub report: ProblemReport,
    pub(super) choices: PrintChoices,
    /// Whichever pages could be drawn.
    pub(super) job: Option<PrintJob>,
    /// The file's keys, if it parses.
    pub(super) document: Option<Value>,
    /// The same for the same files, in any process.
    pub key: String,
    /// The design comes first.
    readings: Vec<Reading>,
}

#[derive(Hash, PartialEq)]
struct Reading {
    path: PathBuf,
    limit: usize,
    /// The bytes, or the words of the error.
    found: Result<Arc<[u8]>, Box<str>>,
}

impl Snapshot {
    pub(super) fn new(path: &Path, choices: PrintChoices, files: &dyn Files) -> Snapshot {
        let recorder = Recorder { files, readings: RefCell::default() };
        let loaded = Loaded::from_file(path, &recorder);
        let readings = recorder.readings.into_inner();
        let (job, report) = print::check(&loaded, &choices);
        let document = readings[0].found.as_ref().ok().and_then(|bytes| edit::read(bytes).ok());
        Snapshot { loaded, report, choices, job, document, key: fingerprint(&readings), readings }
    }

    pub(super) fn read_again(&self, files: &dyn Files) -> Snapshot {
        Snapshot::new(self.path(), self.choices.clone(), files)
    }

    pub(super) fn is_up_to_date(&self, files: &dyn Files) -> bool {
        let again = |Reading { path, limit, .. }: &Reading| Reading::new(path, *limit, &files.read(path, *limit));
        self.readings.iter().all(|reading| *reading == again(reading))
    }

    pub(super) fn path(&self) -> &Path {
        &self.readings[0].path
    }

    /// The design's own file, if it could be read.
    pub(super) fn bytes(&self) -> Option<&[u8]> {
        self.readings[0].found.as_deref().ok()
    }

    /// Changes whenever the design's own file does.
    pub(super) fn revision(&self) -> String {
        fingerprint(&self.bytes())
    }

    /// The design and its pages, unless it has an error.
    pub fn sound(&self) -> Result<(&Design, &PrintJob), Notice> {
        let both = self.loaded.sound().zip(self.job.as_ref()).filter(|_| self.report.errors() == 0);
        both.ok_or_else(|| Notice::new("the design has errors", "mend them first"))
    }

    /// The design's file with these edits.
    pub(super) fn bytes_with(&self, edits: &[Edit]) -> Result<Vec<u8>, Notice> {
        let unreadable = || Notice::new("the design's file cannot be read", "put it back, and try again");
        Ok(edit::apply(self.bytes().ok_or_else(unreadable)?, edits)?)
    }

    /// The design as it would be with another file. It can read only the files that this one did.
    pub(super) fn with_bytes(&self, bytes: &[u8]) -> Snapshot {
        self.read_again(&WithDesign { path: self.path(), bytes, others: self })
    }
}

impl Files for Snapshot {
    fn read(&self, path: &Path, _: usize) -> Result<Vec<u8>, ReadError> {
        let found = self.readings.iter().find(|reading| reading.path == path).map(|reading| &reading.found);
        found.and_then(|found| found.as_deref().ok()).map(Vec::from).ok_or(ReadError::NotFound)
    }
}

impl Reading {
    fn new(path: &Path, limit: usize, found: &Result<Vec<u8>, ReadError>) -> Reading {
        let found = found.as_deref().map(Arc::from).map_err(|error| error.to_string().into());
        Reading { path: path.into(), limit, found }
    }
}

struct Recorder<'a> {
    files: &'a dyn Files,
    readings: RefCell<Vec<Reading>>,
}

impl Files for Recorder<'_> {
    fn read(&self, path: &Path, limit: usize) -> Result<Vec<u8>, ReadError> {
        let found = self.files.read(path, limit);
        self.readings.borrow_mut().push(Reading::new(path, limit, &found));
        found
    }
}

/// Files as they would be with other bytes for the design.
pub(super) struct WithDesign<'a> {
    pub path: &'a Path,
    pub bytes: &'a [u8],
    pub others: &'a dyn Files,
}

impl Files for WithDesign<'_> {
    fn read(&self, path: &Path, limit: usize) -> Result<Vec<u8>, ReadError> {
        if path == self.path { Ok(self.bytes.into()) } else { self.others.read(path, limit) }
    }
}

fn fingerprint(value: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
