//! Printed words, found on their pages and retyped.

use serde_json::{Value, json};

use super::{DESIGN, Tab};

const START: &str = "words:board.start";

fn retyping(tab: &mut Tab, id: &str, text: &str) -> Value {
    let phrases = tab.ask("phrases", Value::Null).unwrap();
    let old = &phrases.as_array().unwrap().iter().find(|phrase| phrase["id"] == id).unwrap()["pieces"];
    json!({ "kind": "retype", "id": id, "old": old, "new": [{ "kind": "text", "text": text, "bold": false }] })
}

fn retype(tab: &mut Tab, id: &str, text: &str) -> Value {
    let action = retyping(tab, id, text);
    tab.act(action).unwrap()
}

fn drawn(tab: &mut Tab, page: Value, retyping: Value) -> Value {
    tab.ask("picture", json!({ "page": page, "trying": [], "retyping": retyping })).unwrap()
}

fn board_says(tab: &mut Tab, retyping: Value, text: &str) -> bool {
    drawn(tab, json!({ "board": 0 }), retyping)["image"]["svg"].as_str().unwrap().to_lowercase().contains(text)
}

#[test]
fn every_text_on_a_page_leads_to_its_phrase_or_its_key() {
    let mut tab = Tab::on(&format!("{DESIGN}\n[pitch]\nhook = 'Grab!'\n"));
    let phrases = tab.ask("phrases", Value::Null).unwrap();
    let pages = [json!({ "board": 0 }), json!({ "sheet": 1 }), json!({ "sell_sheet": null }), json!("cover")];
    let sources = pages.map(|page| {
        let texts = drawn(&mut tab, page, Value::Null)["texts"].take();
        texts.as_array().unwrap().iter().map(|text| text["source"].clone()).collect::<Vec<_>>()
    });
    for source in sources.iter().flatten().filter(|source| source["kind"] == "phrase") {
        assert!(phrases.as_array().unwrap().iter().any(|phrase| phrase["id"] == source["id"]), "{source}");
    }
    assert!(sources[0].contains(&json!({ "kind": "phrase", "id": START })) && sources[1].len() > 20);
    assert!(sources[2].contains(&json!({ "kind": "key", "path": ["pitch", "hook"] })));
    assert!(sources[3].contains(&json!({ "kind": "key", "path": ["game", "title"] })));
}

#[test]
fn a_phrase_is_drawn_as_typed_and_saved_in_a_template_of_its_own() {
    let mut tab = Tab::on(DESIGN);
    let typed = retyping(&mut tab, START, "Ready");
    assert!(board_says(&mut tab, typed.clone(), "ready") && !board_says(&mut tab, Value::Null, "ready"));
    assert_eq!(tab.file(), DESIGN);
    let state = tab.act(typed.clone()).unwrap();
    let file = state["edited_templates"][0]["file"].as_str().unwrap();
    assert!(tab.read(file).contains("start = \"Ready\"") && board_says(&mut tab, Value::Null, "ready"));

    let design = tab.file();
    retype(&mut tab, START, "Go");
    assert!(tab.file() == design && tab.read(file).contains("\"Go\""));
    assert!(tab.act(typed).unwrap_err().contains("had just been changed"));
    tab.step("undo");
    assert!(board_says(&mut tab, Value::Null, "ready"));
    tab.step("undo");
    assert_eq!(tab.file(), DESIGN);
}

#[test]
fn an_older_copy_of_a_template_is_noticed_too() {
    let older = "[board]\nstart = 'One'\n\n# Two\n# lines\n";
    let mut tab = Tab::on(DESIGN);
    tab.folder.files.insert("words.toml", older);
    let design = format!("{DESIGN}\n[text]\nwords = 'words.toml'\n");
    tab.save_elsewhere(&design);
    retype(&mut tab, START, "Go");
    tab.folder.files.insert("words.toml", older.replace("lines", "words"));
    assert_eq!(tab.save_elsewhere(&design)["lost"][0]["mine"], "start = \"Go\"");
    tab.step("restore");
    assert_eq!(tab.read("words.toml"), older.replace("lines", "words").replace("'One'", "\"Go\""));
}
