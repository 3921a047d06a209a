//! The core as the page that needs no install runs it: one project, in memory. The page has a copy
//! in each of its workers.

#[cfg(target_arch = "wasm32")]
mod abi;
mod archive;
mod folder;
mod names;
mod share;
#[cfg(test)]
mod tests;
mod unpack;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::design::PrintChoices;
use crate::editor::{Editor, Lab, Notice, Progress, Reply, Request, Snapshot, Work, WorkReply};
use crate::graphics::font::Typeface;
use crate::print::Host;
use crate::print::build::stem;
use crate::wording::list;
use folder::{Base64, FileChanges, FileSet, Folder};
use share::SharedCopy;
use unpack::{PickedFile, Unpacked};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "body", rename_all = "snake_case")]
enum CoreRequest {
    /// The built-in design, as a project.
    Starter,
    Fonts,
    /// Which of these files are worth reading.
    Sift(Vec<PickedFile>),
    Unpack(FileSet),
    /// Makes this copy of the core the project's editor.
    Open(Folder),
    /// Takes those of the files that the design lacks.
    Supply(FileSet),
    Send(Request),
    /// The whole project, as one file.
    Pack,
    Share,
    /// For a copy that does not edit. `changes` are those since its last work.
    Work {
        design: String,
        changes: FileChanges,
        work: Work,
    },
}

/// Each request ends with one message of its own name, or with a refusal or a crash.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "body", rename_all = "snake_case")]
enum CoreMessage {
    Starter(Folder),
    Fonts(Vec<PageFont>),
    Sift(Vec<String>),
    Unpack(Unpacked),
    Open(Written),
    Supply(Written),
    Send {
        reply: Reply,
        written: Option<Written>,
    },
    Pack {
        name: String,
        base64: Base64,
    },
    Share(SharedCopy),
    Work(WorkReply),
    Progress(Progress),
    Refused(Notice),
    #[cfg_attr(test, expect(dead_code))]
    Crashed(String),
}

/// What a request has left for the page to store.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Written {
    changes: FileChanges,
    design: String,
    /// With the version. `None` while the design cannot be read.
    title: Option<String>,
    /// The files that the design names, and the project lacks.
    missing: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PageFont {
    family: &'static str,
    weight: &'static str,
    base64: Base64,
}

#[derive(Default)]
struct Core {
    folder: Folder,
    editor: Option<Editor>,
    /// What the last work was done on.
    snapshot: Option<Snapshot>,
    lab: Lab,
}

impl Core {
    fn hear(&mut self, json: &[u8], unix_time: i64, post: &mut dyn FnMut(CoreMessage)) {
        self.folder.unix_time = unix_time;
        let request = serde_json::from_slice(json).map_err(|error| Notice::new(error, "reload the page"));
        let answer = request.and_then(|request| self.answer(request, post));
        post(answer.unwrap_or_else(CoreMessage::Refused));
    }

    fn answer(&mut self, request: CoreRequest, post: &mut dyn FnMut(CoreMessage)) -> Result<CoreMessage, Notice> {
        let (unix_time, folder) = (self.folder.unix_time, &mut self.folder);
        let editor = self.editor.as_mut().ok_or_else(|| Notice::new("no project is open", "reload the page"));
        Ok(match request {
            CoreRequest::Starter => CoreMessage::Starter(Folder::starter()),
            CoreRequest::Fonts => CoreMessage::Fonts(fonts()),
            CoreRequest::Sift(files) => CoreMessage::Sift(unpack::sift(files)?),
            CoreRequest::Unpack(files) => CoreMessage::Unpack(unpack::unpack(files)?),
            CoreRequest::Open(opened) => {
                *folder = opened;
                folder.unix_time = unix_time;
                folder.fit_names();
                let editor = Editor::new(&PathBuf::from(&folder.design), PrintChoices::default(), folder);
                CoreMessage::Open(Written::new(folder.take_changes(), folder, self.editor.insert(editor)))
            }
            CoreRequest::Supply(offered) => {
                let editor = editor?;
                supply(folder, &editor.snapshot(), &offered)?;
                editor.reload(folder);
                CoreMessage::Supply(Written::new(folder.take_changes(), folder, editor))
            }
            CoreRequest::Send(request) => {
                let editor = editor?;
                let (reply, changes) = (editor.answer(request, folder), folder.take_changes());
                CoreMessage::Send {
                    reply,
                    written: (!changes.is_empty()).then(|| Written::new(changes, folder, editor)),
                }
            }
            CoreRequest::Pack => {
                let stem = editor?.snapshot().loaded.design.as_ref().map_or("game".into(), stem);
                let (name, bytes) = folder.packed(&stem)?;
                CoreMessage::Pack { name, base64: Base64(bytes) }
            }
            CoreRequest::Share => CoreMessage::Share(share::copy(&editor?.snapshot())?),
            CoreRequest::Work { design, changes, work } => {
                self.snapshot.take_if(|_| !changes.is_empty());
                changes.into_iter().for_each(|(path, contents)| _ = folder.set(&path, contents));
                let read = || Snapshot::new(Path::new(&design), PrintChoices::default(), folder);
                let snapshot = self.snapshot.get_or_insert_with(read);
                // The page cancels work by ending its worker.
                let mut report = |progress| {
                    post(CoreMessage::Progress(progress));
                    ControlFlow::Continue(())
                };
                CoreMessage::Work(self.lab.answer(snapshot, folder, work, Host { threads: 1, unix_time }, &mut report))
            }
        })
    }
}

impl Written {
    fn new(changes: FileChanges, folder: &Folder, editor: &Editor) -> Written {
        let loaded = &editor.snapshot().loaded;
        let title = loaded.design.as_ref().map(|design| format!("{} {}", design.credits.title, design.credits.version));
        Written { changes, design: folder.design.clone(), title, missing: folder.missing(&loaded.files) }
    }
}

fn supply(folder: &mut Folder, snapshot: &Snapshot, offered: &FileSet) -> Result<(), Notice> {
    let missing = folder.missing(&snapshot.loaded.files);
    let found = Vec::from_iter(missing.iter().filter_map(|path| Some((path, names::closest(path, offered)?))));
    if found.is_empty() {
        return Err(Notice::new(
            "none of that is what the design lacks",
            format!("look for {}", list(&missing, "and")),
        ));
    }
    found.into_iter().for_each(|(path, contents)| _ = folder.set(path, Some(contents.clone())));
    Ok(())
}

/// The page uses the fonts that are in the core already.
fn fonts() -> Vec<PageFont> {
    let [regular, bold, _, title] = Typeface::built_in();
    let faces = [("Lato", "400", regular), ("Lato", "700", bold), ("Roboto Slab", "700", title)];
    faces.map(|(family, weight, face)| PageFont { family, weight, base64: Base64(face.bytes().into()) }).into()
}
