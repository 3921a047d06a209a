//! The editor in a real browser.

use std::fs;
use std::path::PathBuf;

use super::harness::DESIGN;
use super::open_editor::OpenEditor;
use crate::browser::keys::{CONTROL, DOWN, ENTER, ESCAPE, LEFT, RIGHT, SHIFT, TAB, UP};
use crate::project::SHIPPED;

#[test]
#[ignore = "needs a browser"]
fn main_flow_the_board_is_edited_by_clicks() {
    let page = OpenEditor::with(DESIGN);
    let browser = &page.browser;
    browser.click("#slot-0-1-1");
    let clicks = [
        ("[aria-label='Face 4']", "\"R R4\""),
        ("[aria-label='Face 5']", "\"R R5\""),
        ("[aria-label='Face 6']", "\"R R5-6\""),
        ("[aria-label='Any color']", "\"R *5-6\""),
        ("[aria-label='Move slot left']", "\"*5-6 R\""),
        ("#joint-1", "\"*=R\""),
        ("#link [value=at_least]", "\"*+R>=7\""),
        ("[aria-label='Total: more']", "\"*+R>=8\""),
        ("#add-slot", "\"*+R+R>=8\""),
        ("#box-down", "[\"*+R+R>=8\", \"R\"]"),
        ("#add-row", "[\"B\", \"B\", \"B B\"]"),
    ];
    for (control, text) in clicks {
        if control.contains("Face 6") {
            browser.click("#several-faces");
            assert_eq!(browser.ask("$('.pick .pips').getBoundingClientRect().width > 15"), true);
        }
        let top = || browser.ask("$('#inspector').offsetTop");
        let before = top();
        browser.click(control);
        page.file_gets(text);
        if control.contains("Any color") {
            // The card has gained a button by now, and has not moved from under the hand.
            browser.wait_until("$('#inspector .retype')");
            assert_eq!(top(), before);
        }
    }
    browser.look("box");
    for _ in clicks {
        browser.click("#undo");
    }
    page.file_becomes(DESIGN);
    browser.click("#redo");
    page.file_gets("\"R R4\"");

    browser.press(ESCAPE);
    browser.click("#contribution-1-0");
    browser.click("[aria-label='Blue dice: more']");
    page.file_gets("contribute = [\"G B\", 1");
    browser.look("contribution");
    browser.click("#scrap_rate-0");
    browser.click("[aria-label='Rate at Start: fewer']");
    page.file_gets("scrap_rate = [2, 3");
    browser.look("rates");

    // The board follows the typing, and the file waits for the end of it.
    browser.press(ESCAPE);
    browser.click("#label-2");
    let before = browser.ask("$('#board img').src");
    browser.press(&format!("{CONTROL}a"));
    browser.press("<i>&Ark");
    browser.wait_until(&format!("$('#board img').src !== {before}"));
    assert!(page.watch.read("my.toml").contains("\"Boat\""));
    browser.press(ENTER);
    page.file_gets("label = \"<i>&Ark\"");
    browser.says("#tracks", "<i>&Ark");
    browser.look("track");
}

#[test]
#[ignore = "needs a browser"]
fn sides_and_settings() {
    let page = OpenEditor::with(DESIGN);
    let browser = &page.browser;
    browser.click("#add-side");
    browser.double_click("#copy-side");
    page.file_gets("\"Side 2\"");
    page.fill("#field-side-1-name", "Barn");
    page.file_gets("\"Barn\"");
    browser.click("#toggle-track");
    page.file_gets("\"yellow\"");
    browser.click("#side-left");
    browser.wait_until("$('.tab[aria-pressed=true]:first-child')?.textContent === 'Barn' && $('#label-3')");
    browser.look("side");
    browser.double_click("#remove-side");
    page.file_becomes(DESIGN);

    browser.click("#panels button:nth-child(2)");
    browser.click("[aria-label='Most players: more']");
    page.file_gets("max_players = 4");
    browser.click("#field-rules-unfinished [value=scrap]");
    page.file_gets("unfinished = \"scrap\"");
    page.fill("#field-targets-max_stalls", "0.7");
    page.file_gets("max_stalls = 0.007\n");
    browser.click("#field-print-paper [value=a4]");
    page.file_gets("paper = \"a4\"");
    browser.click("[aria-label='Fewest players: fewer']");
    browser.says("#problems", "“Solo rounds");
    browser.look("settings");
    browser.click("#undo");

    browser.click("#all-sheets");
    browser.says("#stage", "on A4 paper");
    browser.wait_until("document.querySelectorAll('.sheets img').length === 2");
    browser.look("sheets");
    browser.click(".sheets button");
    browser.wait_until("$('.sheet')");
    let before = browser.ask("$('.sheet').offsetWidth");
    browser.click("#zoom-plus");
    browser.wait_until(&format!("$('.sheet img')?.offsetWidth > 1.4 * {before}"));
    browser.look("sheet");
}

#[test]
#[ignore = "needs a browser"]
fn by_keyboard_alone_on_a_phone_without_motion() {
    let page = OpenEditor::with(DESIGN);
    let browser = &page.browser;
    browser.resize(400, 760);
    browser.reduce_motion();
    let focus_is = |selector: &str| browser.ask(&format!("document.activeElement.matches({selector:?})")) == true;
    let tab_to = |selector: &str| {
        let mut presses = (0..40).inspect(|_| browser.press(TAB));
        assert!(presses.any(|_| focus_is(selector)), "Tab never reaches {selector}");
    };
    tab_to(".hotspot");
    browser.press(&[DOWN, DOWN].concat());
    browser.press(&[LEFT; 9].concat());
    let mut presses = (0..9).inspect(|_| browser.press(RIGHT));
    assert!(presses.any(|_| focus_is(".slot")));
    browser.press(&[UP, DOWN].concat());
    let slot = browser.ask("document.activeElement.id");
    browser.press(ENTER);
    tab_to("[aria-label='Face 4']");
    browser.press(" ");
    page.file_gets("4");
    assert!(focus_is("[aria-label='Face 4'][aria-pressed=true]"));
    let edited = page.watch.read("my.toml");
    let is_in_sight =
        format!("document.getElementById({slot}).getBoundingClientRect().bottom < $('#inspector').offsetTop");
    assert_eq!(browser.ask(&is_in_sight), true);
    browser.look("phone-box");
    browser.press(ESCAPE);
    assert_eq!(browser.ask("document.activeElement.id"), slot);
    browser.press(&format!("{CONTROL}z"));
    page.file_becomes(DESIGN);
    browser.press(&format!("{CONTROL}{SHIFT}z"));
    page.file_becomes(&edited);

    page.wait_for_figures();
    assert_eq!(
        browser.ask("[document.documentElement.scrollWidth, document.getAnimations().length]"),
        serde_json::json!([400, 0])
    );
    browser.look("phone");
}

#[test]
#[ignore = "needs a browser"]
fn main_flow_a_side_is_typed_and_its_tracks_differ_in_height() {
    let page = OpenEditor::with(DESIGN);
    let browser = &page.browser;
    browser.click("#slot-0-0-0");
    browser.press(&format!("R1{ENTER}R2 R3{ENTER}G=G{ENTER}"));
    let typed = DESIGN.replace(r#"["R", "R R"]"#, r#"["R1", "R2 R3"]"#).replace(r#"["G","#, r#"["G=G","#);
    page.file_becomes(&typed);
    browser.double_click("#add-box");
    page.file_gets(r#"["G=G", "G G", "G G"]"#);
    browser.wait_until("$('#box-1-2') && !$('#box-0-2')");
    browser.look("uneven");
    browser.double_click("#remove-box");
    page.file_becomes(&typed);

    browser.click("#this-side");
    browser.click("#head-starts summary");
    browser.click("#add-head-start");
    page.file_gets("name = \"Apprentice\"\nlevels = 1");
    page.fill("#field-side-0-head_start-0-levels-green", "0");
    page.file_gets("levels = { all = 1, green = 0 }");
    browser.click("#head-starts [aria-label='Blue dice: more']");
    page.file_gets("scrap = \"B\"");
    assert_eq!(page.watch.state()["problems"], serde_json::json!([]));
    browser.look("head-start");
}

#[test]
#[ignore = "needs a browser"]
fn a_problem_is_shown_on_its_box_and_mended_there() {
    let page = OpenEditor::with(DESIGN);
    let (browser, watch) = (&page.browser, &page.watch);
    watch.save("my.toml", &DESIGN.replace("\"G G\"", "\"G <b>\""));
    browser.wait_until("$('.mistaken[data-on=box-1-1]') && $('#problems .source').textContent.includes('\"G <b>\"')");
    browser.look("problem");
    browser.click("#problems > button");
    browser.wait_until("!$('#problems .source')");
    watch.save("my.toml", &DESIGN.replace("\"G G\"", "\"G Y\""));
    browser.click("#problems .notice button");
    browser.says("#inspector footer", "yellow");
    browser.look("problem-box");
    browser.click("#pick-1");
    browser.click("[aria-label=Blue]");
    page.file_gets("\"G B\"");
    browser.wait_until("!$('#problems') && !$('.mistaken')");
}

#[test]
#[ignore = "needs a browser"]
fn the_inspector_never_covers_its_box() {
    let page = OpenEditor::with(SHIPPED);
    let browser = &page.browser;
    for (width, height) in [(1366, 768), (800, 700), (700, 700)] {
        browser.resize(width, height);
        for stage in ["0-4", "1-2", "2-0"] {
            browser.click(&format!("#slot-{stage}-0"));
            browser.wait_until(&format!(
                "(([a, b]) => b.bottom <= innerHeight && (a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top))
                ([$('#box-{stage}'), $('#inspector')].map((it) => it.getBoundingClientRect()))"
            ));
            browser.press(ESCAPE);
        }
    }
    browser.click("#locks");
    browser.wait_until("(({ top }) => top > 0 && top < innerHeight)($('#label-0').getBoundingClientRect())");
}

#[test]
#[ignore = "needs a browser"]
fn figures_follow_the_switches_and_the_files_are_one_click_away() {
    let page = OpenEditor::with(&format!("{DESIGN}\n[pitch]\nminutes = 10\n"));
    let browser = &page.browser;
    browser.says("#findings", "With 3 players");
    browser.click("#players button");
    browser.says("#findings", "With 2 players");
    page.wait_for_figures();
    assert_eq!(browser.ask("document.querySelectorAll('.heat b').length"), 6);
    browser.click("#heat");
    assert_eq!(browser.ask("location.search"), "?players=2&heat=off");
    browser.go_to(&format!("{}?players=2&heat=off", page.watch.address()));
    browser.says("#findings", "With 2 players");
    assert_eq!(browser.ask("!$('.heat') && $('#pdf').getAttribute('href')"), "/print.pdf");

    browser.click("#files");
    browser.click_on("#files-menu button", "Print and play");
    assert!(browser.downloaded("alpha.pdf") == fs::read(page.watch.path("output/alpha.pdf")).unwrap());
    browser.look("download");
}

/// Leaves the picture for the docs at `DICEWORKS_SCREENSHOT`, if that is set.
#[test]
#[ignore = "needs a browser"]
fn screenshot_of_a_change_to_the_shipped_boards() {
    let page = OpenEditor::with(SHIPPED);
    page.wait_for_figures();
    page.browser.click("#slot-0-3-1");
    page.browser.click("#joint-1");
    page.browser.wait_until("$('#changes')");
    page.wait_for_figures();
    page.settle();
    let path = std::env::var_os("DICEWORKS_SCREENSHOT").map_or(page.watch.path("editor.png"), PathBuf::from);
    page.browser.screenshot(&path);
}
