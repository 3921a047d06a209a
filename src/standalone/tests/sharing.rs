use serde_json::{Value, json};

use super::{MOON, Page, design, files};
use crate::design::load::{DEFAULT_DESIGN, DEFAULT_PATH};

/// The project of whoever opens the shared copy.
fn shared(page: &mut Page) -> Page {
    let copy = page.ask("share", Value::Null);
    assert!(copy["pages"][1].as_str().is_some_and(|png| png.starts_with("iVBOR")), "{copy}");
    let json = json!({ "id": "1-2-3", "project": copy["folder"] });
    let html = format!("<p>Wait</p><script type=\"application/json\" id=\"shared\">{json}</script>");
    Page::picking(files(&[("alpha.html", html.as_bytes())]))
}

#[test]
fn a_shared_copy_prints_the_same_and_holds_nothing_private() {
    let more = "logo = '../art/moon.svg' # SECRET\nboards_by = 'Our #1'\n[text]\nwords = 'words.toml'\nrules = 'rules.md'\nupload = 'up.txt'";
    let playtest = "\n# SECRET\n[[playtest]]\nside = 'Shed'\nplayers = 2\nrounds = 5\nnotes = 'SECRET'\n";
    let built_in = include_str!("../../../templates/en/rules.md");
    let rules = format!("{{#- SECRET -#}}\n{built_in}\nBe kind. <!-- SECRET -->\n");
    let rules: Vec<u8> = "\u{feff}".encode_utf16().chain(rules.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let mut page = Page::picking(files(&[
        ("boards/a.toml", (design(more) + playtest).as_bytes()),
        ("boards/words.toml", b"# SECRET\n[board]\nstart = \"\\\"#1\\\"\" # it's SECRET\n"),
        ("boards/rules.md", &rules),
        ("boards/up.txt", b"SECRET"),
        ("art/moon.svg", MOON),
        ("contract.txt", b"SECRET"),
    ]));
    page.send("notebook", json!({ "kind": "keep", "note": "SECRET" }));
    page.set(json!(["game", "version"]), json!("0.2"));

    let copy = shared(&mut page);
    let names = Vec::from_iter(copy.stored.keys().filter(|name| !name.contains(".diceworks")));
    assert_eq!(names, ["art/moon.svg", "boards/a.toml", "boards/rules.md", "boards/words.toml"]);
    for (name, contents) in &copy.stored {
        assert!(!String::from_utf8_lossy(&contents.0).replace('\0', "").contains("SECRET"), "{name}");
    }
    let [ours, theirs] = [&page, &copy].map(|page| page.work("export", json!({ "kind": "pdf" }))["files"].take());
    assert!(ours.is_array() && ours == theirs);
}

#[test]
fn the_shipped_design_means_the_same_once_shared() {
    let copy = shared(&mut Page::open(DEFAULT_PATH, files(&[(DEFAULT_PATH, DEFAULT_DESIGN.as_bytes())])));
    assert_eq!(crate::design::difference::between(DEFAULT_DESIGN.as_bytes(), copy.text().as_bytes()), Ok(Vec::new()));
    assert!(!copy.text().lines().any(|line| line.starts_with('#')));
}
