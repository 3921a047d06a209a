//! A project at one moment, with its pages and its problems.

use std::path::Path;

use super::Notice;
use crate::design::edit::{self, Value};
use crate::design::load::{Files, Loaded};
use crate::design::problem::ProblemReport;
use crate::design::project::{Project, fingerprint};
use crate::design::versions::Versions;
use crate::design::{Design, PrintChoices};
use crate::print;
use crate::print::build::PrintJob;

pub struct Snapshot {
    pub project: Project,
    pub loaded: Loaded,
    pub report: ProblemReport,
    pub(super) choices: PrintChoices,
    /// Whichever pages could be drawn.
    pub(super) job: Option<PrintJob>,
    /// The file's keys, if it parses.
    pub(super) document: Option<Value>,
    /// The same for the same files, in any process.
    pub key: String,
}

impl Snapshot {
    /// `choices` override the design's own print options.
    pub fn new(path: &Path, choices: PrintChoices, files: &dyn Files) -> Snapshot {
        Snapshot::of(Project::read(path, files), choices, files)
    }

    fn of((project, mut loaded): (Project, Loaded), choices: PrintChoices, files: &dyn Files) -> Snapshot {
        Versions::new(project.path(), files).check(&mut loaded);
        let (job, report) = print::check(&loaded, &choices);
        let document = Some(project.design()).filter(|bytes| !bytes.is_empty()).and_then(|it| edit::read(it).ok());
        Snapshot { key: project.fingerprint(), project, loaded, report, choices, job, document }
    }

    pub(super) fn read_again(&self, files: &dyn Files) -> Snapshot {
        let (mut project, loaded) = Project::read(self.project.path(), files);
        project.share_with(&self.project);
        Snapshot::of((project, loaded), self.choices.clone(), files)
    }

    pub(super) fn is_up_to_date(&self, files: &dyn Files) -> bool {
        self.loaded.files.iter().all(|path| {
            let known = self.project.get(&self.project.name_of(path)).map(|contents| &contents[..]);
            files.read(path, known.map_or(0, <[u8]>::len)).ok().as_deref() == known
        })
    }

    /// Changes whenever the design's own file does.
    pub(super) fn revision(&self) -> String {
        fingerprint(self.project.design())
    }

    /// The design and its pages, unless it has an error.
    pub fn sound(&self) -> Result<(&Design, &PrintJob), Notice> {
        let both = self.loaded.sound().zip(self.job.as_ref()).filter(|_| self.report.errors() == 0);
        both.ok_or_else(|| Notice::new("the design has errors", "mend them first"))
    }

    /// The design as it would be with another file. It can read only the files that this one did.
    pub(super) fn with_bytes(&self, bytes: &[u8]) -> Snapshot {
        self.read_again(&self.project.with_design(bytes))
    }
}
