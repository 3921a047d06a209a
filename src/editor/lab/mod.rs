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
pub use tuning::{Progress, Proposal};

use super::{Snapshot, Work, WorkReply};
use crate::print::Host;
use study::Study;

/// It remembers only the games that it has played. Tuning and files depend on the snapshot alone.
#[derive(Default)]
pub struct Lab(Mutex<Study>);

impl Lab {
    /// `progress` hears how tuning goes, and can stop it.
    pub fn answer(
        &self,
        snapshot: &Snapshot,
        work: Work,
        host: Host,
        progress: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> WorkReply {
        let reply = match work {
            Work::Figures { side, players } => {
                let mut study = self.0.lock().unwrap_or_else(PoisonError::into_inner);
                Figures::after_a_step(&mut study, snapshot, side, players).map(WorkReply::Figures)
            }
            Work::Tune { side } => tuning::propose(snapshot, side, host, progress).map(WorkReply::Tune),
            Work::Export(kind) => export::download(snapshot, kind, host).map(WorkReply::Export),
        };
        reply.unwrap_or_else(WorkReply::Refused)
    }
}
