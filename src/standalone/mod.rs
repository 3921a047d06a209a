//! The core as the page that needs no install runs it: one project, in memory. The page has a copy
//! in each of its workers.

#[cfg(target_arch = "wasm32")]
mod abi;
mod project;
#[cfg(test)]
mod tests;
mod unpack;

use std::ops::ControlFlow;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::design::PrintChoices;
use crate::editor::{Editor, Lab, Notice, Progress, Reply, Request, Work, WorkReply};
use crate::graphics::font::Typeface;
use crate::print::Host;
use crate::print::build::slug;
use project::{Base64, FileSet, Project};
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
    Load(Project),
    /// The design, as another copy of the core has edited it.
    Save(Base64),
    Send(Request),
    Work {
        work: Work,
        unix_time: u32,
    },
    /// The whole project, as one file.
    Pack,
    /// Only the files that the design uses.
    Share,
}

/// Each request ends with one message of its own name, or with a refusal or a crash.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "body", rename_all = "snake_case")]
enum CoreMessage {
    Starter(Project),
    Fonts(Vec<PageFont>),
    Sift(Vec<String>),
    Unpack(Unpacked),
    Load,
    Save,
    /// `saved` is the design, if the request changed it.
    Send {
        reply: Reply,
        saved: Option<Base64>,
    },
    Work(WorkReply),
    Pack {
        name: String,
        base64: Base64,
    },
    Share {
        name: String,
        title: String,
        project: Project,
    },
    Progress(Progress),
    Refused(Notice),
    #[cfg_attr(test, expect(dead_code))]
    Crashed(String),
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
    open: Option<(Project, Editor)>,
    lab: Lab,
}

impl Core {
    fn hear(&mut self, json: &[u8], post: &mut dyn FnMut(CoreMessage)) {
        let request = serde_json::from_slice(json).map_err(|error| Notice::new(error, "reload the page"));
        let answer = request.and_then(|request| self.answer(request, post));
        post(answer.unwrap_or_else(CoreMessage::Refused));
    }

    fn answer(&mut self, request: CoreRequest, post: &mut dyn FnMut(CoreMessage)) -> Result<CoreMessage, Notice> {
        let open = self.open.as_mut().ok_or_else(|| Notice::new("no project is open", "reload the page"));
        Ok(match request {
            CoreRequest::Starter => CoreMessage::Starter(Project::starter()),
            CoreRequest::Fonts => CoreMessage::Fonts(fonts()),
            CoreRequest::Sift(files) => CoreMessage::Sift(unpack::sift(files)?),
            CoreRequest::Unpack(files) => CoreMessage::Unpack(unpack::unpack(files)?),
            CoreRequest::Load(mut project) => {
                let editor = Editor::new(Path::new(&project.design.clone()), PrintChoices::default(), &mut project);
                self.open = Some((project, editor));
                CoreMessage::Load
            }
            CoreRequest::Save(design) => {
                let (project, editor) = open?;
                project.files.insert(project.design.clone(), design);
                editor.reload(project);
                CoreMessage::Save
            }
            CoreRequest::Send(request) => {
                let (project, editor) = open?;
                let before = project.design_file().cloned();
                let reply = editor.answer(request, project);
                CoreMessage::Send {
                    reply,
                    saved: project.design_file().filter(|&now| Some(now) != before.as_ref()).cloned(),
                }
            }
            CoreRequest::Work { work, unix_time } => {
                let host = Host { threads: 1, unix_time: unix_time.into() };
                // The page cancels work by ending its worker.
                let mut report = |progress| {
                    post(CoreMessage::Progress(progress));
                    ControlFlow::Continue(())
                };
                let (project, editor) = open?;
                CoreMessage::Work(self.lab.answer(&editor.snapshot(), project, work, host, &mut report))
            }
            CoreRequest::Pack => {
                let (project, editor) = open?;
                let title = editor.snapshot().loaded.design.as_ref().map(|design| design.credits.title.clone());
                let (name, bytes) = project.packed(&slug(&title.unwrap_or_default(), "game"))?;
                CoreMessage::Pack { name, base64: Base64(bytes) }
            }
            CoreRequest::Share => {
                let (project, editor) = open?;
                let snapshot = editor.snapshot();
                let title = snapshot.sound()?.0.credits.title.clone();
                let name = format!("{}.html", slug(&title, "game"));
                CoreMessage::Share { name, title, project: project.only(&snapshot.loaded.files) }
            }
        })
    }
}

/// The page uses the fonts that are in the core already.
fn fonts() -> Vec<PageFont> {
    let [regular, bold, _, title] = Typeface::built_in();
    let faces = [("Lato", "400", regular), ("Lato", "700", bold), ("Roboto Slab", "700", title)];
    faces.map(|(family, weight, face)| PageFont { family, weight, base64: Base64(face.bytes().into()) }).into()
}
