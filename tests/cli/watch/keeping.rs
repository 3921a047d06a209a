//! No edit is lost in a real browser, whatever other tabs and programs do.

use std::fs;

use serde_json::json;

use super::harness::{DESIGN, Watch};
use super::open_editor::OpenEditor;
use crate::browser::keys::{BACKSPACE, CONTROL, ENTER, TAB};
use crate::project::SHIPPED;

#[test]
#[ignore = "needs a browser"]
fn main_flow_an_older_copy_is_merged_and_any_version_comes_back() {
    let page = OpenEditor::with(DESIGN);
    let (browser, watch) = (&page.browser, &page.watch);
    browser.click("#slot-0-0-0");
    browser.press(&format!("R6{ENTER}R=R{ENTER}"));
    page.file_gets("R=R");
    watch.save("my.toml", &DESIGN.replace("\"R\"", "\"R5\"").replace("Alpha", "Beta"));
    browser.says("#lost", "Shed, Kettle, box 2");
    browser.look("clash");
    browser.click_on("#lost label", "R6");
    browser.click("#restore");
    page.file_becomes(&DESIGN.replace(r#""R", "R R""#, r#""R6", "R=R""#).replace("Alpha", "Beta"));

    browser.reload();
    browser.click("#history");
    browser.click_on(".history button", "As it was first opened");
    browser.says(".history .changes", "renamed from Beta to Alpha");
    browser.look("history");
    browser.click("#go-back");
    page.file_becomes(DESIGN);
}

#[test]
#[ignore = "needs a browser"]
fn main_flow_typed_text_outlives_a_reload_and_reaches_the_pdf() {
    let page = OpenEditor::with(DESIGN);
    let browser = &page.browser;
    browser.click("#label-2");
    browser.press("Ark");
    browser.reload();
    page.file_becomes(&DESIGN.replace("Boat", "Ark"));

    browser.click("#title");
    browser.press("Beta");
    browser.click("#files");
    browser.click_on("#files-menu button", "Print and play");
    assert!(browser.downloaded("beta.pdf").starts_with(b"%PDF"));
    browser.look("typed");
}

#[test]
#[ignore = "needs a browser"]
fn what_is_being_typed_stays_with_its_box() {
    let barn = DESIGN[DESIGN.find("[[side]]").unwrap()..].replace("Shed", "Barn");
    let page = OpenEditor::with(&format!("{DESIGN}\n{barn}"));
    let browser = &page.browser;
    let names = |side: usize| page.watch.state()["document"]["side"][side]["track"][0]["boxes"][0]["name"].take();
    browser.click_on(".tab", "Barn");
    page.settle();
    browser.click("#slot-0-0-0");
    browser.click("#field-side-1-track-0-boxes-0-name");
    browser.press("Li");
    page.watch.save("my.toml", &format!("{DESIGN}\n{}\n{barn}", barn.replace("Barn", "Mill")));
    browser.wait_until("document.activeElement.id === 'field-side-2-track-0-boxes-0-name'");
    browser.press("d");

    let first = browser.tab();
    browser.open_tab(&page.watch.address());
    browser.click("#add-side");
    browser.click("#copy-side");
    page.file_gets("Side 4");
    browser.close_tab(&first);
    browser.wait_until("$('#field-side-3-track-0-boxes-0-name')");
    browser.press(ENTER);
    page.file_gets("Lid");
    assert_eq!(json!([0, 1, 2, 3].map(names)), json!([null, null, null, "Lid"]));
}

#[test]
#[ignore = "needs a browser"]
fn every_edit_made_while_the_program_is_stopped_is_made_when_it_is_back() {
    let OpenEditor { browser, watch, folder } = OpenEditor::with(DESIGN);
    let port = watch.port;
    browser.click("#slot-0-0-0");
    drop(watch);
    browser.says(".banners", &format!("--port {port}"));
    browser.click("[aria-label='Face 2']");
    browser.click("[aria-label=Green]");
    browser.says(".banners", "2 edits");
    fs::write(folder.path().join("my.toml"), DESIGN.replace("Alpha", "Gamma")).unwrap();
    let page = OpenEditor { watch: Watch::on_port(&folder, &["my.toml"], port), browser, folder };
    page.file_becomes(&DESIGN.replace("Alpha", "Gamma").replace("\"R\"", "\"G2\""));
    page.browser.wait_until("document.title.startsWith('Gamma') && !$('.banners .notice') && !$('.toasts .notice')");
}

#[test]
#[ignore = "needs a browser"]
fn a_range_is_saved_as_typed_and_undo_keeps_to_where_it_is_pressed() {
    let design = DESIGN.replace("[1, 50]", "[6, 12] # by the median");
    let page = OpenEditor::with(&design);
    let browser = &page.browser;
    browser.click_on("#panels button", "Settings");
    browser.click("#field-targets-rounds");
    browser.press(&format!("{CONTROL}a"));
    browser.press(&format!("15{TAB}20{TAB}"));
    page.file_gets("rounds = [15, 20] # by the median");
    page.fill("#field-targets-rounds", BACKSPACE);
    browser.wait_until("$('#field-targets-rounds').value === '15'");

    browser.click("#field-dice-per_color");
    browser.press("3");
    for _ in 0..2 {
        browser.press(&format!("{CONTROL}z"));
    }
    browser.click("#panels [aria-pressed=true]");
    page.file_becomes(&design.replace("6, 12", "15, 20"));
    let russian_z = json!({ "type": "keyDown", "modifiers": 2, "key": "я", "code": "KeyZ" });
    browser.devtools("Input.dispatchKeyEvent", russian_z);
    page.file_becomes(&design);
}

#[test]
#[ignore = "needs a browser"]
fn a_card_stays_under_the_hand_and_off_the_figures() {
    let page = OpenEditor::with(SHIPPED);
    let browser = &page.browser;
    browser.resize(1366, 768);
    browser.click("#slot-1-1-0");
    let edge =
        |of: &str, side: &str| browser.ask(&format!("$('{of}').getBoundingClientRect().{side}")).as_f64().unwrap();
    let top = edge("#inspector", "top");
    assert!(edge("#inspector", "right") <= edge("#stage", "right"));
    browser.click("#add-box");
    browser.wait_until("$('#slot-1-5-0')");
    browser.click("#add-box");
    browser.wait_until("$('#slot-1-6-0') && $('#problems')");
    browser.look("card");
    assert_eq!(edge("#inspector", "top"), top);
    browser.click("h1");
    browser.wait_until("$('#inspector').getBoundingClientRect().bottom < $('#problems').getBoundingClientRect().top");
}

#[test]
#[ignore = "needs a browser"]
fn a_rate_can_be_dropped_and_a_png_is_written_beside_the_pdf() {
    let page = OpenEditor::with(&DESIGN.replace("scrap_rate = [3]", "scrap_rate = [4, 3, 3, 2]"));
    let browser = &page.browser;
    browser.click("#problems > button");
    browser.click_on("#problems button", "Show me");
    browser.look("rates");
    browser.click("#drop-rate");
    page.file_gets("scrap_rate = [4, 3, 3]");
    browser.click_on("#panels button", "Settings");
    browser.click_on("[aria-label='Kinds of file'] button", "png");
    page.file_gets(r#"format = ["pdf", "png"]"#);
}
