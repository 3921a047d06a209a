//! The editor as the page uses it: through JSON, on files in memory.

mod editing;
mod interleaving;
mod lab;
mod phrases;
mod saving;

use std::ops::ControlFlow;
use std::path::Path;

use serde_json::{Value, json};

use super::{Editor, Lab, Notice, Storage};
use crate::design::load::{Files, MemoryFiles, ReadError};

const PATH: &str = "my.toml";
const DESIGN: &str = r#"format = 1

[game]
title = "Alpha" # for now
version = "1.0"
designer = "A. Designer"
min_players = 2
max_players = 3

[targets]
rounds = [1, 50]

[[side]]
name = "Shed"
tracks_to_win = 1
scrap_rate = [3]

[[side.track]]
color = "red"
label = "Kettle"
contribute = [1]
boxes = [
  "R",
  "R R", # the lid
]

[[side.track]]
color = "green"
label = "Clock"
contribute = [1]
boxes = ["G", "G G"]

[[side.track]]
color = "blue"
label = "Boat"
contribute = [1]
boxes = ["B", "B B"]
"#;

struct Folder {
    files: MemoryFiles,
    is_full: bool,
    /// What another program saves just before the editor next writes the design.
    racing: Option<String>,
}

impl Files for Folder {
    fn read(&self, path: &Path, limit: usize) -> Result<Vec<u8>, ReadError> {
        self.files.read(path, limit)
    }
}

impl Storage for Folder {
    fn write(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Notice> {
        if self.is_full {
            return Err(Notice::new("the disk is full", ""));
        }
        self.racing.take().into_iter().for_each(|design| self.files.insert(PATH, design));
        self.files.insert(path, bytes);
        Ok(())
    }

    fn remove(&mut self, path: &Path) {
        self.files.remove(path);
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        self.files.list(folder)
    }

    fn unix_time(&self) -> i64 {
        1_800_000_000
    }
}

struct Tab {
    editor: Editor,
    lab: Lab,
    folder: Folder,
}

impl Tab {
    fn on(design: &str) -> Tab {
        let mut folder = Folder { files: MemoryFiles::default(), is_full: false, racing: None };
        folder.files.insert(PATH, design);
        Tab { editor: Editor::new(PATH.as_ref(), Default::default(), &mut folder), lab: Lab::default(), folder }
    }

    fn file(&self) -> String {
        self.read(PATH)
    }

    fn read(&self, path: &str) -> String {
        String::from_utf8(self.folder.read(path.as_ref(), 1 << 20).unwrap()).unwrap()
    }

    fn restart(&mut self) -> Value {
        self.editor = Editor::new(PATH.as_ref(), Default::default(), &mut self.folder);
        self.state()
    }

    fn save_elsewhere(&mut self, design: &str) -> Value {
        self.folder.files.insert(PATH, design);
        self.editor.reload(&mut self.folder);
        self.state()
    }

    /// The reply's body, or the message of a refusal.
    fn ask(&mut self, kind: &str, body: Value) -> Result<Value, String> {
        let request = serde_json::from_value(json!({ "kind": kind, "body": body })).unwrap();
        opened(json!(self.editor.answer(request, &mut self.folder)))
    }

    fn work(&self, kind: &str, body: Value) -> Result<Value, String> {
        let work = serde_json::from_value(json!({ "kind": kind, "body": body })).unwrap();
        let mut go_on = |_| ControlFlow::Continue(());
        opened(json!(self.lab.answer(&self.editor.snapshot(), &self.folder, work, Default::default(), &mut go_on)))
    }

    fn state(&mut self) -> Value {
        self.ask("open", Value::Null).unwrap()
    }

    fn act(&mut self, action: Value) -> Result<Value, String> {
        let revision = self.state()["revision"].take();
        self.act_on(&revision, action)
    }

    fn act_on(&mut self, revision: &Value, action: Value) -> Result<Value, String> {
        Ok(self.ask("change", json!({ "revision": revision, "action": action }))?["state"].take())
    }

    fn travel(&mut self, to: Value) -> Result<Value, String> {
        let key = self.state()["key"].take();
        self.ask("travel", json!({ "key": key, "to": to }))
    }

    /// An undo, a redo, or the end of a clash with no doubt settled for the page.
    fn step(&mut self, kind: &str) -> Value {
        self.travel(json!({ "kind": kind, "ids": [] })).unwrap()
    }

    fn set(&mut self, path: Value, value: Value) -> Value {
        self.act(setting(path, value)).unwrap()
    }
}

fn opened(mut reply: Value) -> Result<Value, String> {
    if reply["kind"] == "refused" { Err(reply["body"]["message"].to_string()) } else { Ok(reply["body"].take()) }
}

fn setting(path: Value, value: Value) -> Value {
    json!({ "kind": "edit", "edits": [{ "kind": "set", "path": path, "value": value }] })
}

fn red_box(stage: usize, key: &str) -> Value {
    json!(["side", 0, "track", 0, "boxes", stage, key])
}
