//! Rebuilds a design on every save, and shows it in a browser.
//!
//! The pages must never wait, so each slower job has a thread of its own: writing the files,
//! playing the games, and answering the browser. They meet only in `state`.

mod page;
mod preview;
mod saves;
mod server;
mod state;
mod study;

use std::net::TcpListener;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;

pub use state::Notice;

use crate::design::PrintChoices;
use crate::design::load::{self, Loaded};
use crate::design::problem::ProblemReport;
use crate::print::build::{self, PrintJob};
use preview::Preview;
use saves::Saves;
use state::{Latest, Output, Shared};
use study::Simulator;

/// What a watch does outside the browser.
pub trait Outlet: Sync {
    fn problems(&self, report: &ProblemReport);
    /// Writes the job's files, and gives their paths.
    fn deliver(&self, job: &PrintJob, inputs: &[PathBuf]) -> Result<Vec<PathBuf>, Notice>;
}

/// Runs until the process is stopped. With no `file`, the built-in design stands in until the
/// default one appears.
pub fn run(file: Option<&Path>, choices: &PrintChoices, listener: TcpListener, outlet: &impl Outlet) -> ! {
    let watch = Watch { choices, shared: Shared::new(), deliveries: Latest::new(), simulator: Simulator::new() };
    let path = file.unwrap_or(Path::new(load::DEFAULT_PATH));
    thread::scope(|scope| {
        scope.spawn(|| server::serve(&listener, &watch.shared));
        scope.spawn(|| watch.simulator.work(&watch.shared));
        scope.spawn(|| watch.write_files(outlet));
        let (mut saves, mut is_own, mut save) = (Saves::new(path), file.is_some(), 0);
        loop {
            save += 1;
            // Once it has appeared, a design that vanishes is an error, not a return to the built-in one.
            is_own |= path.exists();
            let file = is_own.then_some(path);
            if survive(|| watch.rebuild(save, file, &mut saves, outlet)).is_none() {
                watch.shared.update(|state| state.problems = vec![Notice::bug()]);
            }
            saves.wait();
        }
    })
}

/// A bug that one save runs into must not take the watch down.
fn survive<T>(work: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).ok()
}

struct Watch<'a> {
    choices: &'a PrintChoices,
    shared: Shared,
    deliveries: Latest<Delivery>,
    simulator: Simulator,
}

/// A job that owns its design, so that another thread can write it.
struct Delivery {
    save: u64,
    loaded: Loaded,
    job: PrintJob,
}

impl Watch<'_> {
    fn rebuild(&self, save: u64, file: Option<&Path>, saves: &mut Saves, outlet: &impl Outlet) {
        let loaded = file.map_or_else(Loaded::built_in, |file| saves.load(file));
        let (job, report) = build::prepare(&loaded, self.choices);
        let preview = job.as_ref().zip(loaded.sound()).map(|(job, design)| Arc::new(Preview::new(save, design, job)));
        self.shared.update(|state| {
            state.save = save;
            state.file = file.map(|file| file.display().to_string());
            state.problems = Notice::all_in(&report);
            state.omitted_problems = report.omitted();
            if preview.is_some() {
                state.earlier_preview = std::mem::replace(&mut state.preview, preview);
            }
        });
        outlet.problems(&report);
        if let Some((job, design)) = job.zip(loaded.sound()) {
            self.simulator.ask(save, design);
            self.deliveries.put(Delivery { save, loaded, job });
        }
    }

    fn write_files(&self, outlet: &impl Outlet) {
        loop {
            let Delivery { save, loaded, job } = self.deliveries.take();
            let written = survive(|| outlet.deliver(&job, &loaded.files)).unwrap_or_else(|| Err(Notice::bug()));
            self.shared.update(|state| state.output = Some(Output { save, written }));
        }
    }
}
