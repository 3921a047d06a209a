//! The long work: games, tuning, and files to hand over.

mod charts;
mod export;
mod figures;
mod study;
mod tuning;

use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

pub use export::{Download, ExportKind};
pub use figures::Figures;
pub use tuning::{Progress, Proposal, TuneRequest};

use super::{Snapshot, Work, WorkReply, notebook};
use crate::design::load::Files;
use crate::print::{Host, bundle};
use study::Study;

/// It remembers only the games that it has played. The rest depends on the snapshot and the kept versions alone.
#[derive(Default)]
pub struct Lab(Mutex<Study>);

impl Lab {
    /// `progress` hears how tuning goes, and can stop it.
    pub fn answer(
        &self,
        snapshot: &Snapshot,
        files: &dyn Files,
        work: Work,
        host: Host,
        progress: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> WorkReply {
        let reply = match work {
            Work::Figures { side, players } => {
                let mut study = self.0.lock().unwrap_or_else(PoisonError::into_inner);
                Figures::after_a_step(&mut study, snapshot, side, players).map(Box::new).map(WorkReply::Figures)
            }
            Work::Tune(request) => tuning::propose(snapshot, request, host, progress).map(WorkReply::Tune),
            Work::Export(kind) => export::download(snapshot, kind, files, host).map(WorkReply::Export),
            Work::Forecast => {
                snapshot.sound().map(|(design, job)| WorkReply::Forecast(bundle::forecast(design, job, host)))
            }
            Work::Notebook(work) => notebook::figures(snapshot, work, files, host).map(WorkReply::Notebook),
        };
        reply.unwrap_or_else(WorkReply::Refused)
    }
}
