//! The editor as the page uses it: through JSON, on files in memory.

mod editing;
mod lab;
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
}

impl Files for Folder {
    fn read(&self, path: &Path, limit: usize) -> Result<Vec<u8>, ReadError> {
        self.files.read(path, limit)
    }
}

impl Storage for Folder {
    fn save(&mut self, design: &Path, bytes: &[u8]) -> Result<(), Notice> {
        if self.is_full {
            return Err(Notice::new("the disk is full", ""));
        }
        self.files.insert(design, bytes);
        Ok(())
    }
}

struct Tab {
    editor: Editor,
    lab: Lab,
    folder: Folder,
}

impl Tab {
    fn on(design: &str) -> Tab {
        let mut folder = Folder { files: MemoryFiles::default(), is_full: false };
        folder.files.insert(PATH, design);
        Tab { editor: Editor::new(PATH.as_ref(), Default::default(), &folder), lab: Lab::default(), folder }
    }

    fn file(&self) -> String {
        String::from_utf8(self.folder.read(PATH.as_ref(), 1 << 20).unwrap()).unwrap()
    }

    fn save_elsewhere(&mut self, design: &str) -> Value {
        self.folder.files.insert(PATH, design);
        self.editor.reload(&self.folder);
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
        opened(json!(self.lab.answer(&self.editor.snapshot(), work, Default::default(), &mut go_on)))
    }

    fn state(&mut self) -> Value {
        self.ask("open", Value::Null).unwrap()
    }

    fn act(&mut self, action: Value) -> Result<Value, String> {
        let revision = self.state()["revision"].take();
        self.ask("change", json!({ "revision": revision, "action": action }))
    }

    fn set(&mut self, path: Value, value: Value) -> Value {
        self.act(setting(path, value)).unwrap()
    }
}

fn opened(mut reply: Value) -> Result<Value, String> {
    if reply["kind"] == "refused" { Err(reply["body"]["message"].to_string()) } else { Ok(reply["body"].take()) }
}

/// Its label is its key.
fn setting(path: Value, value: Value) -> Value {
    let label = path.as_array().unwrap().last().unwrap().to_string();
    json!({ "type": "edit", "label": label.trim_matches('"'), "edits": [{ "op": "set", "path": path, "value": value }] })
}

fn red_box(stage: usize, key: &str) -> Value {
    json!(["side", 0, "track", 0, "boxes", stage, key])
}
