mod notebook;
mod opening;
mod sharing;

use std::any::TypeId;

use serde_json::{Value, json};
use ts_rs::TypeVisitor;

use super::*;
use crate::editor::types::{Declarations, check};

const MOON: &[u8] = include_bytes!("../../../boards/art/moon.svg");

/// Small, so that its games are soon played. `more` goes under `[game]`.
fn design(more: &str) -> String {
    let track = |(color, label, die): (&str, &str, char)| {
        format!(
            "\n[[side.track]]\ncolor = '{color}'\nlabel = '{label}'\ncontribute = [1]\nboxes = ['{die}', '{die} {die}']\n"
        )
    };
    let tracks = [("red", "Kettle", 'R'), ("green", "Clock", 'G'), ("blue", "Boat", 'B')].map(track).concat();
    format!(
        "format = 1\n\n[game]\ntitle = 'Alpha'\nversion = '0.1'\ndesigner = 'A. Designer'\nmin_players = 2\nmax_players = 2\n\
         {more}\n\n[[side]]\nname = 'Shed'\ntracks_to_win = 1\nscrap_rate = [3]\n{tracks}"
    )
}

fn files(files: &[(&str, &[u8])]) -> FileSet {
    files.iter().map(|&(path, bytes)| (path.into(), Base64(bytes.into()))).collect()
}

/// The page's side: a core that edits, and the files as the page would have stored them.
struct Page {
    core: Core,
    design: String,
    stored: FileSet,
    missing: Value,
}

impl Page {
    fn open(design: &str, stored: FileSet) -> Page {
        let mut page = Page { core: Core::default(), design: design.into(), stored, missing: Value::Null };
        let written = page.ask("open", json!({ "design": design, "files": page.stored }));
        page.store(written);
        page
    }

    /// As if these had been picked.
    fn picking(picked: FileSet) -> Page {
        let Unpacked { files, designs } = unpack::unpack(picked).unwrap();
        Page::open(&designs[0], files)
    }

    fn reloaded(&self) -> Page {
        Page::open(&self.design, self.stored.clone())
    }

    fn ask(&mut self, kind: &str, body: Value) -> Value {
        ask(&mut self.core, kind, body)
    }

    fn store(&mut self, mut written: Value) {
        self.design = written["design"].as_str().unwrap_or_else(|| panic!("{written}")).into();
        self.missing = written["missing"].take();
        for (path, contents) in serde_json::from_value::<FileChanges>(written["changes"].take()).unwrap() {
            match contents {
                Some(contents) => self.stored.insert(path, contents),
                None => self.stored.remove(&path),
            };
        }
    }

    fn send(&mut self, kind: &str, body: Value) -> Value {
        let mut answer = self.ask("send", json!({ "kind": kind, "body": body }));
        if !answer["written"].is_null() {
            self.store(answer["written"].take());
        }
        answer["reply"]["body"].take()
    }

    fn state(&mut self) -> Value {
        self.send("open", Value::Null)
    }

    fn undo(&mut self) {
        let key = self.state()["key"].take();
        self.send("travel", json!({ "key": key, "to": { "kind": "undo" } }));
    }

    fn set(&mut self, path: Value, value: Value) -> Value {
        let action = json!({ "kind": "edit", "edits": [{ "kind": "set", "path": path, "value": value }] });
        let revision = self.state()["revision"].take();
        self.send("change", json!({ "revision": revision, "action": action }))
    }

    /// In a core of its own, as the page has it done.
    fn work(&self, kind: &str, body: Value) -> Value {
        let request = json!({ "design": self.design, "changes": self.stored, "work": { "kind": kind, "body": body } });
        ask(&mut Core::default(), "work", request)["body"].take()
    }

    fn text(&self) -> String {
        String::from_utf8(self.stored[&self.design].0.clone()).unwrap()
    }

    /// What Save project gives, by its name.
    fn saved(&mut self) -> FileSet {
        let mut packed = self.ask("pack", Value::Null);
        [(packed["name"].as_str().unwrap().into(), serde_json::from_value(packed["base64"].take()).unwrap())].into()
    }
}

fn ask(core: &mut Core, kind: &str, body: Value) -> Value {
    let mut last = Value::Null;
    core.hear(json!({"kind": kind, "body": body}).to_string().as_bytes(), 0, &mut |message| last = json!(message));
    last["body"].take()
}

fn names_in(zip: &FileSet) -> Vec<String> {
    let zip = zip::ZipArchive::new(std::io::Cursor::new(&zip.values().next().unwrap().0)).unwrap();
    zip.file_names().map(|name| name.unwrap().into()).collect()
}

#[test]
fn an_edit_can_be_undone_after_a_reload() {
    let mut page = Page::picking(files(&[("my.toml", design("").as_bytes())]));
    page.set(json!(["game", "title"]), json!("Beta"));
    let mut page = page.reloaded();
    assert_eq!(page.state()["title"], "Beta");
    page.undo();
    assert_eq!(page.text(), design(""));
}

#[test]
fn every_file_that_the_command_line_writes_can_be_downloaded() {
    let page = Page::picking(files(&[("my.toml", design("").as_bytes())]));
    let kinds = [
        (json!({ "kind": "pdf" }), "alpha.pdf", "%PDF"),
        (json!({ "kind": "playtest" }), "alpha.pdf", "%PDF"),
        (json!({ "kind": "side", "name": "Shed" }), "alpha-side-1-shed.pdf", "%PDF"),
        (json!({ "kind": "pitch", "balance": false }), "alpha-pitch.zip", ".pdf"),
        (json!({ "kind": "spreadsheet" }), "alpha.csv", "Kettle"),
        (json!({ "kind": "log" }), "alpha-games.jsonl", "winners"),
        (json!({ "kind": "tabletop", "folder": "https://example.com/alpha" }), "alpha-tabletop.zip", ".json"),
    ];
    for (kind, name, sign) in kinds {
        let mut download = page.work("export", kind);
        assert_eq!(download["files"][0]["name"], name, "{download}");
        let Base64(bytes) = serde_json::from_value(download["files"][0]["base64"].take()).unwrap();
        assert!(String::from_utf8_lossy(&bytes).contains(sign), "{name}");
    }
    assert!(page.work("export", json!({ "kind": "tabletop", "folder": "pictures" }))["message"].is_string());
}

#[test]
fn the_pages_types_are_those_of_the_core() {
    let mut types = Declarations::default();
    let imported = [
        ("Notice", TypeId::of::<Notice>()),
        ("Progress", TypeId::of::<Progress>()),
        ("Reply", TypeId::of::<Reply>()),
        ("Request", TypeId::of::<Request>()),
        ("Work", TypeId::of::<Work>()),
        ("WorkReply", TypeId::of::<WorkReply>()),
    ];
    types.0.extend(imported.map(|(name, id)| (name.into(), (id, String::new()))));
    types.visit::<CoreRequest>();
    types.visit::<CoreMessage>();
    types.0.retain(|_, (_, declaration)| !declaration.is_empty());
    let names = imported.map(|(name, _)| name).join(", ");
    check("web/standalone/types.d.ts", &format!("import type {{ {names} }} from \"../types.js\";\n\n"), types);
}
