//! The other browser tests prove little unless the page really gets what they send.

use std::fs;

use serde_json::json;

use super::keys::{BACKSPACE, CONTROL};
use super::{Browser, Engine, Pointer, Stroke};
use crate::watch::harness::eventually;

const PAGE: &str = r#"<!doctype html>
<input id="text"> <input id="file" type="file"> <button id="pad" style="touch-action: none; padding: 40px">Pad</button>
<button id="fail" onclick="missing()">Fail</button> <a id="save" download="a.txt">Save</a>
<output></output>
<script>
const note = (text) => document.querySelector("output").append(`${text} `);
save.href = URL.createObjectURL(new Blob(["Saved"]));
pad.ondblclick = () => note("twice");
pad.onpointerdown = pad.onpointerup = (event) => note(`${event.type}-${event.pointerType}`);
</script>"#;

#[test]
#[ignore = "needs a browser"]
fn main_flow_of_keys_pointers_tabs_and_files() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("page.html");
    fs::write(&file, PAGE).unwrap();
    let address = format!("file://{}", file.display());
    let browser = Browser::open(&address);

    browser.click("#text");
    browser.press("old");
    browser.press(&format!("{CONTROL}a"));
    browser.press(&format!("New <b>!{BACKSPACE}"));
    assert_eq!(browser.ask("$('#text').value"), "New <b>");
    browser.double_click("#pad");
    browser.says("output", "twice");

    browser.reload();
    browser.tap("#pad");
    let kind = if Engine::chosen() == Engine::WebKit { "mouse" } else { "touch" };
    browser.says("output", &format!("pointerdown-{kind} pointerup-{kind}"));
    let (x, y) = browser.middle("#pad");
    for (pointer, kind) in [(Pointer::Mouse, "mouse"), (Pointer::Finger(0), kind)] {
        browser.reload();
        browser.point(pointer, Stroke::Down, (x, y));
        browser.point(pointer, Stroke::Move, (x + 20.0, y));
        browser.says("output", "pointerdown");
        assert_eq!(browser.ask("$('output').textContent"), format!("pointerdown-{kind} "));
        browser.point(pointer, Stroke::Up, (x + 20.0, y));
        browser.says("output", "pointerup");
    }

    browser.upload("#file", &file);
    assert_eq!(browser.ask("$('#file').files[0].name"), "page.html");
    browser.click("#save");
    assert_eq!(browser.downloaded("a.txt"), b"Saved");
    browser.look("client");
    browser.click("#fail");
    eventually(|| browser.errors().pop().ok_or("no error".into()));

    let first = browser.tab();
    browser.open_tab(&address);
    assert_eq!(browser.ask("[$('output').textContent, innerWidth]"), json!(["", 1440]));
    browser.go_to("about:blank");
    browser.back();
    browser.click("#pad");
    browser.close_tab(&first);
    browser.says("output", kind);
    for (width, height) in [(844, 340), (390, 664)] {
        browser.resize(width, height);
        assert_eq!(browser.ask("[innerWidth, innerHeight]"), json!([width, height]));
    }
}
