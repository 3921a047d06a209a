//! The editor on a design that is on disk: it follows saves, and writes what `build` writes.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use serde::Serialize;
use tokio::sync::watch;

use super::saves::Saves;
use super::{bug, survive};
use crate::cli::disk::Disk;
use crate::cli::{Failure, console, files, host};
use crate::design::PrintChoices;
use crate::design::load::DEFAULT_PATH;
use crate::design::project::fingerprint;
use crate::editor::{Editor, Lab, Notice, Progress, Reply, Request, Snapshot, Work, WorkReply};
use crate::print::build::OutputFile;

/// The page has the processor to itself for this long before the files are written.
const HEAD_START: Duration = Duration::from_millis(100);

pub struct WatchedProject {
    design: PathBuf,
    output: PathBuf,
    editor: Mutex<Editor>,
    lab: Lab,
    status: watch::Sender<Status>,
}

/// What became of the last save.
#[derive(Default, Serialize)]
pub struct Status {
    /// Grows whenever the page should look again.
    pub version: u64,
    /// That of the design's state.
    key: String,
    text: String,
    problem: Option<Notice>,
}

impl WatchedProject {
    /// With no `file`, the built-in design stands in until the default one appears.
    pub fn new(file: Option<&Path>, choices: PrintChoices, output: &Path) -> WatchedProject {
        let design = file.unwrap_or(Path::new(DEFAULT_PATH));
        let editor = match file {
            Some(_) => Editor::new(design, choices, &mut Disk { design }),
            None => Editor::built_in(design, choices),
        };
        let (editor, status) = (Mutex::new(editor), watch::Sender::default());
        WatchedProject { design: design.into(), output: output.into(), editor, lab: Lab::default(), status }
    }

    /// The same for the same design, in any run.
    pub fn id(&self) -> String {
        fingerprint(std::path::absolute(&self.design).unwrap_or_default().as_os_str().as_encoded_bytes())
    }

    pub fn status(&self) -> watch::Receiver<Status> {
        self.status.subscribe()
    }

    pub fn answer(&self, request: Request) -> Reply {
        survive(|| self.editor().answer(request, &mut self.disk())).unwrap_or_else(|| Reply::Refused(bug()))
    }

    pub fn work(&self, work: Work, progress: &mut dyn FnMut(Progress) -> ControlFlow<()>) -> WorkReply {
        let snapshot = self.editor().snapshot();
        survive(|| self.lab.answer(&snapshot, &self.disk(), work, host(), progress))
            .unwrap_or_else(|| WorkReply::Refused(bug()))
    }

    pub fn pdf(&self) -> Option<OutputFile> {
        let snapshot = self.editor().snapshot();
        snapshot.sound().ok()?.1.pdf(host()).ok()
    }

    /// The page's own edits are saves too. The files are written apart, so that no page waits for them.
    pub fn follow_saves(&self) {
        let (sender, receiver) = mpsc::channel::<(u64, Arc<Snapshot>)>();
        thread::scope(|scope| {
            scope.spawn(move || {
                while let Ok(next) = receiver.recv() {
                    thread::sleep(HEAD_START);
                    let (save, snapshot) = receiver.try_iter().last().unwrap_or(next);
                    self.write_output(save, &snapshot);
                }
            });
            let mut saves = Saves::new(&self.design);
            for save in 1.. {
                if let Some(snapshot) = survive(|| self.reload(&mut saves)) {
                    self.tell_page(|status| status.key.clone_from(&snapshot.key));
                    console::problems(&snapshot.report);
                    let _ = sender.send((save, snapshot));
                } else {
                    self.announce(format!("Save {save} was not read"), Some(bug()));
                }
                saves.wait();
            }
        });
    }

    fn reload(&self, saves: &mut Saves) -> Arc<Snapshot> {
        loop {
            let mut editor = self.editor();
            editor.reload(&mut self.disk());
            let snapshot = editor.snapshot();
            // A file that was read before it was watched may have been saved in between.
            if !saves.follow(&snapshot.loaded.files) {
                return snapshot;
            }
        }
    }

    fn write_output(&self, save: u64, snapshot: &Snapshot) {
        let Ok((_, job)) = snapshot.sound() else { return self.announce(format!("Save {save} has errors"), None) };
        let written = survive(|| {
            let made = job.files(host())?;
            files::deliver(&self.output, &made, &snapshot.loaded.files).map(|()| made)
        });
        let (what, problem) = match written {
            Some(Ok(made)) if made.len() == 1 => (console::path(&self.output.join(&made[0].name)).to_string(), None),
            Some(Ok(made)) => (format!("{} files in {}", made.len(), console::path(&self.output)), None),
            Some(Err(Failure::Usage(message, help))) => {
                console::error(&message, &help);
                ("nothing".into(), Some(Notice::new(message, format!("{help}; then save again"))))
            }
            _ => ("nothing".into(), Some(bug())),
        };
        self.announce(format!("Save {save} wrote {what}"), problem);
    }

    fn announce(&self, text: String, problem: Option<Notice>) {
        self.tell_page(|status| (status.text, status.problem) = (text, problem));
    }

    fn tell_page(&self, change: impl FnOnce(&mut Status)) {
        self.status.send_modify(|status| {
            change(status);
            status.version += 1;
        });
    }

    fn editor(&self) -> MutexGuard<'_, Editor> {
        self.editor.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn disk(&self) -> Disk<'_> {
        Disk { design: &self.design }
    }
}
