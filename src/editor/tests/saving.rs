//! Undo, and two programs on one file.

use serde_json::{Value, json};

use super::{DESIGN, PATH, Tab, red_box, setting};

fn step(tab: &mut Tab, name: &str) -> Value {
    tab.act(json!({ "type": name })).unwrap()
}

#[test]
fn undo_and_redo_give_back_every_byte() {
    let mut tab = Tab::on(DESIGN);
    tab.set(red_box(1, "name"), json!("Lid"));
    let named = tab.file();
    assert_eq!(tab.save_elsewhere(&named.replace("Boat", "Ship"))["undo"], "A save from another program");
    assert_eq!(step(&mut tab, "undo")["undo"], "name");
    assert_eq!(tab.file(), named);
    assert_eq!(step(&mut tab, "undo")["undo"], Value::Null);
    assert_eq!(tab.file(), DESIGN);
    step(&mut tab, "redo");
    assert_eq!(tab.file(), named);
    assert_eq!(tab.set(json!(["game", "title"]), json!("Beta"))["redo"], Value::Null);
}

#[test]
fn an_edit_to_a_design_that_has_since_changed_is_refused() {
    let mut tab = Tab::on(DESIGN);
    let (seen, theirs) = (tab.state()["revision"].take(), DESIGN.replace("Boat", "Ship"));
    // Nothing has told the editor of this save yet.
    tab.folder.files.insert(PATH, theirs.clone());
    let refusal = tab.ask("change", json!({ "revision": seen, "action": setting(red_box(0, "dice"), json!("R6")) }));
    assert!(refusal.unwrap_err().contains("your edit was not made"));
    assert_eq!(tab.file(), theirs);
    assert_eq!(tab.state()["sides"][0]["tracks"][2]["label"], "Ship");
}

#[test]
fn an_edit_that_cannot_be_saved_is_not_made() {
    let mut tab = Tab::on(DESIGN);
    let before = tab.state();
    tab.folder.is_full = true;
    assert!(tab.act(setting(red_box(0, "dice"), json!("R6"))).unwrap_err().contains("the disk is full"));
    assert!(tab.state() == before);
}

#[test]
fn a_save_over_the_pages_edits_is_told_and_can_be_merged() {
    // Far from the page's edit, on the next line, and on the very same value.
    for (from, to, after) in
        [("Boat", "Ship", "Ship"), ("\"R R\"", "\"R=R\"", "\"R=R\""), ("\"R\"", "\"R5\"", "\"R6\"")]
    {
        let mut tab = Tab::on(DESIGN);
        tab.set(red_box(0, "dice"), json!("R6"));
        let clash = tab.save_elsewhere(&DESIGN.replace(from, to))["clash"].take();
        assert!(clash["message"].as_str().is_some_and(|message| message.ends_with("dice")), "{to}: {clash}");
        assert_eq!(step(&mut tab, "restore")["clash"], Value::Null);
        assert_eq!(tab.file(), DESIGN.replace(from, after).replace("\"R\"", "\"R6\""));
    }
}

#[test]
fn only_the_edits_that_the_other_program_missed_are_lost() {
    let mut tab = Tab::on(DESIGN);
    tab.set(json!(["game", "title"]), json!("Beta"));
    let theirs = tab.file().replace("Boat", "Ship");
    tab.set(red_box(0, "dice"), json!("R6"));
    assert!(tab.save_elsewhere(&theirs)["clash"]["message"].as_str().unwrap().ends_with(": dice"));
    assert_eq!(step(&mut tab, "keep")["clash"], Value::Null);
    assert_eq!(tab.file(), theirs);
}

#[test]
fn a_save_that_keeps_the_pages_edits_is_no_clash() {
    let mut tab = Tab::on(DESIGN);
    tab.set(red_box(0, "dice"), json!("R6"));
    let theirs = tab.file().replace("\"R R\"", "\"R=R\"");
    tab.save_elsewhere("");
    let state = tab.save_elsewhere(&theirs);
    assert_eq!((&state["clash"], &state["errors"]), (&Value::Null, &json!(0)));
}
