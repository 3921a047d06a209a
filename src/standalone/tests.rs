use std::any::TypeId;

use serde_json::{Value, json};
use ts_rs::TypeVisitor;

use super::*;
use crate::design::load::{DEFAULT_DESIGN, DEFAULT_PATH, Files};
use crate::editor::types::{Declarations, check};
use crate::print::build::OutputFile;
use crate::print::bundle;

fn ask(core: &mut Core, kind: &str, body: Value) -> Value {
    let mut last = Value::Null;
    core.hear(json!({"kind": kind, "body": body}).to_string().as_bytes(), &mut |message| last = json!(message));
    last
}

fn files(files: &[(&str, &[u8])]) -> FileSet {
    files.iter().map(|&(path, bytes)| (path.into(), Base64(bytes.into()))).collect()
}

fn zipped(entries: &[(&str, &[u8])]) -> FileSet {
    let entries: Vec<_> = entries.iter().map(|&(name, bytes)| OutputFile::new(name, bytes)).collect();
    files(&[("Game.ZIP", &bundle::zip(&entries).unwrap())])
}

#[test]
fn a_zip_opens_as_windows_and_macos_make_it() {
    let wide: Vec<u8> = DEFAULT_DESIGN.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let zip = zipped(&[
        ("my game/", b""),
        ("my game\\boards\\mine.toml", &wide),
        ("my game/templates/words.toml", b"[color]"),
        ("my game/art/Cafe\u{301}.PNG", b"picture"),
        ("my game/.git/config", b""),
        ("__MACOSX/my game/boards/._mine.toml", b"[[side]]"),
        ("../outside.toml", b"[[side]]"),
    ]);
    let Unpacked { files, designs } = unpack::unpack(zip).unwrap();
    assert_eq!(designs, ["boards/mine.toml"]);
    assert_eq!(Vec::from_iter(files.keys()), ["art/Cafe\u{301}.PNG", "boards/mine.toml", "templates/words.toml"]);
    let project = Project { design: designs[0].clone(), files };
    assert_eq!(project.read(Path::new("boards/../art/café.png"), 99).unwrap(), b"picture");
    assert!(project.read(Path::new("boards/../../art/café.png"), 99).is_err());
}

#[test]
fn a_saved_project_opens_as_it_was() {
    let starter = Project::starter();
    let (name, zip) = starter.packed("game").unwrap();
    let opened = unpack::unpack(files(&[(&name, &zip)])).unwrap();
    assert_eq!((opened.files, opened.designs), (starter.files, vec![DEFAULT_PATH.to_string()]));

    let alone = Project { design: "mine.toml".into(), files: files(&[("mine.toml", b"text")]) };
    assert_eq!(alone.packed("game").unwrap(), ("mine.toml".into(), b"text".into()));
}

#[test]
fn what_is_not_a_project_is_refused_with_a_reason() {
    let refusal = |files| unpack::unpack(files).err().unwrap().message;
    assert_eq!(refusal(files(&[("photo.png", b"")])), "there is no design in that");
    assert!(refusal(files(&[("cut.zip", b"PK\x03\x04")])).starts_with("cannot read cut.zip: "));
    let picked = |path: &str, bytes| PickedFile { path: path.into(), bytes };
    assert!(unpack::sift(vec![picked("a/film.mov", 1 << 40)]).unwrap_err().message.contains("100 MB"));
    assert_eq!(unpack::sift(vec![picked("a/.git/pack", 1 << 40), picked("a/b.toml", 9)]).unwrap(), ["a/b.toml"]);
}

#[test]
fn a_shared_copy_has_only_the_files_that_the_design_uses() {
    let design = DEFAULT_DESIGN.replace("[game]", "[game]\nlogo = \"../art/moon.svg\"");
    let moon = include_bytes!("../../boards/art/moon.svg");
    let all = files(&[("boards/a.toml", design.as_bytes()), ("art/moon.svg", moon), ("contract.txt", b"private")]);
    let mut core = Core::default();
    ask(&mut core, "load", json!({"design": "boards/a.toml", "files": all}));
    let shared = ask(&mut core, "share", Value::Null);
    let names = shared["body"]["project"]["files"].as_object().unwrap().keys();
    assert_eq!(Vec::from_iter(names), ["art/moon.svg", "boards/a.toml"]);

    ask(&mut core, "save", json!(Base64(b"format = ".into())));
    assert_eq!(ask(&mut core, "share", Value::Null)["body"]["message"], "the design has errors");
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
