use serde_json::{Value, json};

use super::{MOON, Page, design, files};
use crate::standalone::folder::Base64;

/// Version 0.1 is kept, and the design has since had a box changed and its side renamed.
fn changed_since_kept() -> Page {
    let mut page = Page::picking(files(&[("my.toml", design("logo = 'moon.svg'").as_bytes()), ("moon.svg", MOON)]));
    assert_eq!(page.send("notebook", json!({ "kind": "read" }))["standing"], "not_kept");
    assert_eq!(page.send("notebook", json!({ "kind": "keep", "note": "First" }))["standing"], "kept");
    page.set(json!(["side", 0, "track", 1, "boxes", 1, "dice"]), json!("G6 G6"));
    page.set(json!(["side", 0, "name"]), json!("Barn"));
    page
}

fn work(page: &Page, kind: &str, body: Value) -> Value {
    let mut reply = page.work("notebook", json!({ "kind": kind, "body": body }));
    assert_eq!(reply["kind"], kind, "{reply}");
    reply["body"].take()
}

#[test]
fn the_notebook_travels_in_a_saved_project_and_goes_back_with_todays_games() {
    let mut page = changed_since_kept();
    let game =
        json!({ "side": "Shed", "players": 2, "rounds": 4, "version": "0.1", "date": "2026-03-14", "notes": "Fun" });
    page.set(json!(["playtest"]), json!([game]));
    let mut page = Page::picking(page.saved());
    let kept = json!([{ "version": "0.1", "note": "First", "sides": ["Shed"] }]);
    assert_eq!(
        page.send("notebook", json!({ "kind": "read" })),
        json!({ "kept": kept, "next": "0.2", "standing": "changed" })
    );
    assert!(work(&page, "review", Value::Null)["games"][0].as_str().unwrap().contains("4 rounds"));
    assert!(page.work("export", json!({ "kind": "pdf" }))["notes"][0].as_str().unwrap().contains("\"0.2\""));
    let refusal = page.send("notebook", json!({ "kind": "keep", "note": "" }));
    assert!(refusal["message"].as_str().unwrap().contains("kept already"));

    assert_eq!(page.send("notebook", json!({ "kind": "go_back", "version": "0.1" }))["standing"], "kept");
    assert!(page.text().contains("Fun") && !page.text().contains("G6"));
    page.undo();
    assert!(page.text().contains("G6 G6"));
}

#[test]
fn a_design_gets_a_new_number_only_if_it_is_kept_under_it() {
    let mut page = changed_since_kept();
    let (text, steps) = (page.text(), page.send("history", Value::Null));
    for (version, note) in [("0.2", &"long ".repeat(200)[..]), ("0.1", ""), ("", "")] {
        let refusal = page.send("notebook", json!({ "kind": "keep", "note": note, "version": version }));
        assert!(refusal["help"].is_string(), "{refusal}");
        assert_eq!((&page.text(), &page.send("history", Value::Null)), (&text, &steps));
    }
    let notebook = page.send("notebook", json!({ "kind": "keep", "note": "", "version": "2" }));
    assert_eq!((&notebook["standing"], &notebook["kept"][1]["version"]), (&json!("kept"), &json!("2")));
}

#[test]
fn two_versions_are_marked_and_their_figures_compared() {
    let (page, pair) = (changed_since_kept(), json!({ "old": "0.1", "new": null }));
    let sides = work(&page, "compare", pair.clone())["sides"].take();
    let [side] = &sides.as_array().unwrap()[..] else { panic!("a renamed side is one side") };
    assert_eq!(side["changes"], json!(["Side: renamed from Shed to Barn", "Clock, box 2: G G → G6 G6"]));
    for board in [&side["old"], &side["new"]] {
        let mark = &board["marks"][1];
        let middle =
            (mark["x"].as_f64().unwrap() + mark["width"].as_f64().unwrap() / 2.0) / board["width"].as_f64().unwrap();
        assert!(mark["change"] == 1 && (0.34..0.66).contains(&middle), "the middle track's box is marked: {mark}");
    }
    let figures = work(&page, "simulate", pair.clone())["figures"].take();
    let green = figures.as_array().unwrap().iter().find(|figure| figure["label"] == "Wins on the green track").unwrap();
    assert_eq!((&green["side"], &green["has_risen"]), (&json!("Barn"), &json!(false)));
    let sheet = page.work("export", json!({ "kind": "change_sheet", "versions": pair }));
    assert_eq!(sheet["files"][0]["name"], "alpha-changes-since-0.1.pdf");
}

#[test]
fn a_release_comes_with_its_change_sheet() {
    let mut page = changed_since_kept();
    page.set(json!(["game", "version"]), json!("0.2"));
    let release = page.work("export", json!({ "kind": "release" }));
    let names = Vec::from_iter(release["files"].as_array().unwrap().iter().map(|file| file["name"].as_str().unwrap()));
    assert_eq!([names[0], names[names.len() - 1]], ["alpha-v0.2.zip", "alpha-changes-since-0.1.pdf"]);
}

#[test]
fn a_damaged_version_is_named_and_stops_nothing_else() {
    let mut page = changed_since_kept();
    page.stored.insert("versions/my/0.1/my.toml".into(), Base64(b"format = ".into()));
    let mut page = page.reloaded();
    assert_eq!(work(&page, "review", Value::Null)["damaged"][0][0], "0.1");
    let refusal = page.send("notebook", json!({ "kind": "go_back", "version": "0.1" }));
    assert!(refusal["message"].as_str().unwrap().contains("0.1 is damaged"));
    page.set(json!(["game", "version"]), json!("0.2"));
    assert_eq!(page.send("notebook", json!({ "kind": "keep", "note": "" }))["standing"], "kept");
}
