//! The history, and two programs on one file.

use serde_json::{Value, json};

use super::{DESIGN, PATH, Tab, red_box, setting};
use crate::editor::Storage;

const HISTORY: &str = ".diceworks/my.toml";
const LID: &str = "  { dice = \"R\", name = \"Lid\" },\n";
const SPOUT: &str = "  { dice = \"R R\", name = \"Spout\" },\n";

fn named() -> String {
    DESIGN.replace("  \"R\",\n", LID).replace("  \"R R\", # the lid\n", SPOUT)
}

fn swapped(design: &str) -> String {
    design.replace(&[LID, SPOUT].concat(), &[SPOUT, LID].concat())
}

fn with_six(design: &str) -> String {
    design.replace("\"R\"", "\"R6\"")
}

fn lost(state: &Value) -> Vec<String> {
    let words = |edit: &Value| ["place", "saved", "mine"].map(|key| edit[key].as_str().unwrap()).join(" | ");
    state["lost"].as_array().unwrap().iter().map(words).collect()
}

#[test]
fn undo_and_redo_give_back_every_byte_also_after_a_restart() {
    let mut tab = Tab::on(DESIGN);
    tab.set(red_box(1, "name"), json!("Lid"));
    let named = tab.file();
    let label = "A save from another program: Shed, The blue track: renamed from Boat to Ship";
    assert_eq!(tab.save_elsewhere(&named.replace("Boat", "Ship"))["undo"], label);
    tab.restart();
    assert_eq!(tab.step("undo")["undo"], "Shed, Kettle, box 2: none → Lid");
    assert_eq!(tab.file(), named);
    assert_eq!(tab.step("undo")["undo"], Value::Null);
    assert_eq!(tab.file(), DESIGN);
    tab.restart();
    tab.step("redo");
    assert_eq!(tab.file(), named);
    assert_eq!(tab.set(json!(["game", "title"]), json!("Beta"))["redo"], Value::Null);
}

#[test]
fn an_edit_lands_on_what_was_clicked_or_is_refused() {
    let barn = DESIGN[DESIGN.find("[[side]]").unwrap()..].replace("Shed", "Barn");
    let after = |theirs: &str| {
        let mut tab = Tab::on(&named());
        let seen = tab.state()["revision"].take();
        // Nothing has told the editor of this save yet.
        tab.folder.files.insert(PATH, theirs);
        (tab.act_on(&seen, setting(red_box(0, "dice"), json!("R6"))).is_ok(), tab.file())
    };
    let with_barn = |design: &str| design.replace("[[side]]", &format!("{barn}\n[[side]]"));
    assert_eq!(after(&with_barn(&named())), (true, with_barn(&with_six(&named()))));
    assert_eq!(after(&swapped(&named())), (true, with_six(&swapped(&named()))));
    for theirs in [named().replace(LID, ""), named().replace("\"R\"", "\"R5\""), "format = ".into()] {
        assert_eq!(after(&theirs), (false, theirs));
    }
}

#[test]
fn edits_that_waited_build_on_each_other_and_on_a_save() {
    let mut tab = Tab::on(DESIGN);
    let mut revision = tab.state()["revision"].take();
    tab.save_elsewhere(&DESIGN.replace("Boat", "Ship"));
    for dice in ["R5", "R6"] {
        let change = json!({ "revision": revision, "action": setting(red_box(0, "dice"), json!(dice)) });
        revision = tab.ask("change", change).unwrap()["successor"].take();
    }
    assert_eq!(tab.file(), with_six(DESIGN).replace("Boat", "Ship"));
}

#[test]
fn the_same_removal_twice_removes_one_box() {
    let mut tab = Tab::on(&named().replace(SPOUT, &format!("{SPOUT}  \"R=R\",\n")));
    let seen = tab.state()["revision"].take();
    let removal = json!({ "kind": "edit", "edits": [{ "kind": "remove_box", "side": 0, "track": 0, "at": 0 }] });
    for _ in 0..2 {
        let state = tab.act_on(&seen, removal.clone()).unwrap();
        assert_eq!(state["sides"][0]["tracks"][0]["boxes"].as_array().unwrap().len(), 2);
    }
}

#[test]
fn a_save_in_the_middle_of_an_edit_is_merged() {
    let mut tab = Tab::on(DESIGN);
    tab.folder.racing = Some(DESIGN.replace("Boat", "Ship"));
    assert_eq!(lost(&tab.set(red_box(0, "dice"), json!("R6"))), [""; 0]);
    assert_eq!(tab.file(), with_six(DESIGN).replace("Boat", "Ship"));
}

#[test]
fn an_edit_that_cannot_be_saved_is_not_made() {
    let mut tab = Tab::on(DESIGN);
    let before = tab.state();
    tab.folder.is_full = true;
    assert!(tab.act(setting(red_box(0, "dice"), json!("R6"))).unwrap_err().contains("the disk is full"));
    assert!(tab.state() == before);
    assert!(tab.save_elsewhere(&with_six(DESIGN))["unkept"]["message"].as_str().unwrap().contains("the disk is full"));
}

#[test]
fn edits_that_were_saved_over_are_named_and_come_back_by_meaning() {
    let renamed = named().replace("Spout", "Nose").replace("Boat", "Ship");
    for (theirs, is_restarted) in [(renamed.clone(), false), (renamed, true), (swapped(&named()), false)] {
        let mut tab = Tab::on(&named());
        tab.set(red_box(0, "dice"), json!("R5"));
        tab.step("undo");
        tab.set(red_box(0, "dice"), json!("R6"));
        if is_restarted {
            tab.restart();
        }
        tab.save_elsewhere(&theirs);
        assert_eq!(lost(&tab.restart()), ["Shed, Kettle, box 1 (Lid) | R | R6"]);
        assert_eq!(lost(&tab.step("restore")), [""; 0]);
        assert_eq!(tab.file(), with_six(&theirs));
    }
}

#[test]
fn a_second_clash_joins_the_first() {
    let mut tab = Tab::on(DESIGN);
    tab.set(red_box(0, "dice"), json!("R6"));
    let first = DESIGN.replace("Boat", "Ship");
    tab.save_elsewhere(&first);
    tab.set(json!(["game", "title"]), json!("Beta"));
    let second = first.replace("Clock", "Watch");
    assert_eq!(lost(&tab.save_elsewhere(&second)), ["Shed, Kettle, box 1 | R | R6", "Title | Alpha | Beta"]);
    tab.step("restore");
    assert_eq!(tab.file(), with_six(&second).replace("Alpha", "Beta"));
}

#[test]
fn where_both_changed_one_value_the_designer_chooses() {
    for keeps_mine in [false, true] {
        let mut tab = Tab::on(DESIGN);
        tab.set(json!(["game", "title"]), json!("Beta"));
        tab.set(red_box(0, "dice"), json!("R6"));
        let doubt = tab.save_elsewhere(&DESIGN.replace("\"R\"", "\"R5\""))["lost"][1].take();
        assert_eq!(json!([doubt["saved"], doubt["mine"], doubt["is_in_doubt"]]), json!(["R5", "R6", true]));
        tab.travel(json!({ "kind": "restore", "ids": Vec::from_iter(keeps_mine.then_some(&doubt["id"])) })).unwrap();
        let dice = if keeps_mine { "\"R6\"" } else { "\"R5\"" };
        assert_eq!(tab.file(), DESIGN.replace("Alpha", "Beta").replace("\"R\"", dice));
    }
}

#[test]
fn only_the_edits_that_the_other_program_missed_are_lost() {
    let mut tab = Tab::on(DESIGN);
    tab.set(json!(["game", "title"]), json!("Beta"));
    let theirs = tab.file().replace("Boat", "Ship");
    tab.set(red_box(0, "dice"), json!("R6"));
    // An older copy is known for one once it can be read.
    tab.save_elsewhere(&theirs.replace("\"Ship\"", "\"Ship"));
    assert_eq!(lost(&tab.save_elsewhere(&theirs)), ["Shed, Kettle, box 1 | R | R6"]);
    tab.step("as_saved");
    assert_eq!(lost(&tab.restart()), [""; 0]);
    assert_eq!(tab.file(), theirs);
}

#[test]
fn an_editor_that_is_up_to_date_makes_no_clash() {
    let mut tab = Tab::on(DESIGN);
    tab.set(red_box(0, "dice"), json!("R6"));
    let edited = tab.file();
    for theirs in [String::new(), edited.replace("\"R R\"", "\"R=R\""), edited.clone(), edited.replace("R6", "R5")] {
        assert_eq!(lost(&tab.save_elsewhere(&theirs)), [""; 0], "{theirs}");
    }
}

#[test]
fn the_last_two_hundred_versions_are_kept_and_no_more() {
    let mut tab = Tab::on("format = 0");
    for number in 1..=210 {
        tab.folder.files.insert(PATH, format!("format = {number}"));
        tab.editor.reload(&mut tab.folder);
    }
    let entries = tab.ask("history", Value::Null).unwrap();
    assert_eq!((entries.as_array().unwrap().len(), tab.folder.list(HISTORY.as_ref()).len()), (200, 201));
    assert_eq!(tab.ask("preview", entries[199]["number"].clone()).unwrap(), json!(["Format: 210 → 11"]));
    tab.travel(json!({ "kind": "version", "number": entries[199]["number"] })).unwrap();
    assert_eq!(tab.file(), "format = 11");
}

#[test]
fn a_damaged_history_stops_nothing_and_restores_nothing_wrong() {
    let mut tab = Tab::on(DESIGN);
    let first = format!("{HISTORY}/{}.toml", tab.state()["revision"].as_str().unwrap());
    tab.set(red_box(0, "dice"), json!("R6"));
    tab.folder.files.insert(first, "half");
    assert!(tab.travel(json!({ "kind": "undo" })).unwrap_err().contains("it is damaged"));
    tab.folder.files.insert(format!("{HISTORY}/history.json"), "{ half");
    tab.restart();
    tab.set(red_box(0, "dice"), json!("R5"));
    tab.step("undo");
    assert_eq!(tab.file(), with_six(DESIGN));
    assert_eq!(tab.read(&format!("{HISTORY}/history-damaged.json")), "{ half");
}

#[test]
fn going_back_keeps_a_file_that_it_writes_over() {
    let words = |start: &str| format!("[board]\nstart = '{start}'\n");
    let mut tab = Tab::on(DESIGN);
    tab.folder.files.insert("words.toml", words("Go"));
    tab.save_elsewhere(&format!("{DESIGN}\n[text]\nwords = 'words.toml'\n"));
    tab.step("undo");
    tab.folder.files.insert("words.toml", words("Ready"));
    tab.step("redo");
    assert_eq!(tab.read("words.toml"), words("Go"));
    let displaced = tab.ask("history", Value::Null).unwrap()[1]["number"].take();
    tab.travel(json!({ "kind": "version", "number": displaced })).unwrap();
    assert_eq!(tab.read("words.toml"), words("Ready"));
}

#[test]
fn a_version_brings_back_no_file_outside_the_project() {
    let mut tab = Tab::on(DESIGN);
    for name in ["../../notes.txt", "/notes.txt", ".git/notes.txt", "run.sh"] {
        let other = tab.editor.snapshot().project.with(name, &b"words"[..]);
        assert!(tab.editor.go_to(&other, "Back", &mut tab.folder).unwrap_err().message.contains("does not write"));
    }
}
