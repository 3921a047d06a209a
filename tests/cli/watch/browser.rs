//! The editor in a real browser.

use std::fs;
use std::path::PathBuf;

use super::chromium::keys::{CONTROL, DOWN, ENTER, ESCAPE, LEFT, RIGHT, SHIFT, TAB, UP};
use super::harness::{DESIGN, Watch, eventually};
use super::open_editor::OpenEditor;
use crate::project::SHIPPED;

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_board_is_edited_by_clicks() {
    let page = OpenEditor::with(DESIGN);
    let browser = &page.browser;
    browser.click("#slot-0-1-1");
    let clicks = [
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
        browser.click(control);
        page.file_gets(text);
    }
    browser.look("box");
    for _ in clicks {
        browser.click("#undo");
    }
    page.file_becomes(DESIGN);
    browser.click("#redo");
    page.file_gets("\"R R5\"");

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
    browser.ask("window.before = $('#board img').src");
    browser.press(&format!("{CONTROL}a"));
    browser.press("<i>&Ark");
    browser.wait_until("$('#board img').src !== before");
    assert!(page.watch.read("my.toml").contains("\"Boat\""));
    browser.press(ENTER);
    page.file_gets("label = \"<i>&Ark\"");
    browser.says("#tracks", "<i>&Ark");
    browser.look("track");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn sides_and_settings() {
    let page = OpenEditor::with(DESIGN);
    let browser = &page.browser;
    browser.click("#add-side");
    page.file_gets("\"Side 2\"");
    page.fill("#field-side-1-name", "Barn");
    page.file_gets("\"Barn\"");
    browser.click("#toggle-track");
    page.file_gets("\"yellow\"");
    browser.click("#side-left");
    browser.wait_until("$('.tab[aria-pressed=true]:first-child')?.textContent === 'Barn' && $('#label-3')");
    browser.look("side");
    browser.click("#remove-side");
    page.file_becomes(DESIGN);

    browser.click("#panels button:last-child");
    browser.click("[aria-label='Most players: more']");
    page.file_gets("max_players = 4");
    browser.click("#field-rules-unfinished [value=scrap]");
    page.file_gets("unfinished = \"scrap\"");
    page.fill("#field-targets-max_stalls", "0.7");
    page.file_gets("max_stalls = 0.007\n");
    browser.click("#field-print-paper [value=a4]");
    page.file_gets("paper = \"a4\"");
    browser.click("[aria-label='Fewest players: fewer']");
    browser.says("#mistakes", "solo_rounds");
    browser.look("settings");
    browser.click("#undo");

    browser.click("#all-sheets");
    browser.says("#stage", "on A4 paper");
    browser.wait_until("document.querySelectorAll('.sheets img').length === 2");
    browser.look("sheets");
    browser.click(".sheets button");
    browser.ask("window.before = $('.sheet').offsetWidth");
    browser.click("#zoom-plus");
    browser.wait_until("$('.sheet img')?.offsetWidth > 1.4 * before");
    browser.look("sheet");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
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
#[ignore = "needs Chromium and chromedriver"]
fn the_page_follows_a_text_editor_and_loses_no_edit() {
    let page = OpenEditor::with(DESIGN);
    let (browser, watch) = (&page.browser, &page.watch);
    watch.save("my.toml", &DESIGN.replace("\"G G\"", "\"G <b>\""));
    browser.wait_until("$('.mistaken[data-on=box-1-1]') && $('#mistakes .source').textContent.includes('\"G <b>\"')");
    browser.look("problem");
    browser.click("#mistakes > button");
    browser.wait_until("!$('#mistakes .source')");
    watch.save("my.toml", &DESIGN.replace("\"G G\"", "\"G Y\""));
    browser.click("#mistakes .notice button");
    browser.says("#inspector footer", "yellow");
    browser.look("problem-box");
    browser.click("#pick-1");
    browser.click("[aria-label=Blue]");
    page.file_gets("\"G B\"");
    browser.wait_until("!$('#mistakes') && !$('.mistaken')");

    watch.save("my.toml", &DESIGN.replace("\"G G\"", "\"G Y\"").replace("Alpha", "Beta"));
    browser.says(".banners", "Blue slot");
    browser.look("clash");
    browser.click(".banners .primary");
    page.file_becomes(&DESIGN.replace("\"G G\"", "\"G B\"").replace("Alpha", "Beta"));

    let OpenEditor { browser, watch, folder } = page;
    let port = watch.port;
    drop(watch);
    browser.wait_until(&format!("$('.banners').textContent.includes('--port {port}')"));
    fs::write(folder.path().join("my.toml"), DESIGN.replace("Alpha", "Gamma")).unwrap();
    let page = OpenEditor { watch: Watch::on_port(&folder, &["my.toml"], port), browser, folder };
    page.browser.wait_until("document.title.startsWith('Gamma') && !$('.banners .notice')");
    page.browser.click("[aria-label='Face 2']");
    page.file_gets("\"G G2\"");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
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

    browser.download_to(&page.watch.path("downloads"));
    for (item, name) in ["alpha.pdf", "alpha-v1.0.zip", "alpha-pitch.zip"].iter().enumerate() {
        browser.click("#files");
        browser.click(&format!("#files-menu button:nth-child({})", item + 1));
        eventually(|| fs::metadata(page.watch.path(&format!("downloads/{name}"))).map_err(|_| format!("no {name}")));
    }
    let [downloaded, written] =
        ["downloads", "output"].map(|folder| fs::read(page.watch.path(folder).join("alpha.pdf")));
    assert!(downloaded.unwrap() == written.unwrap());
    browser.look("download");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn tuning_is_locked_canceled_rejected_and_accepted() {
    let lopsided = [
        ("rounds = [1, 50]", "evenness = 0.4"),
        ("R R", "R"),
        ("G G", "G~G"),
        ("B B", "B=B"),
        ("players = 3", "players = 2"),
    ]
    .iter()
    .fold(DESIGN.to_string(), |design, (from, to)| design.replace(from, to));
    let page = OpenEditor::with(&lopsided);
    let browser = &page.browser;
    browser.wait_until("$('#targets .verdict.error')");
    browser.click("#locks");
    browser.click("#label-1");
    page.file_gets("locked = true");
    browser.wait_until("$('.locked[data-on=label-1]')");
    browser.look("locks");
    let locked = page.watch.read("my.toml");

    // In one script, so that the search cannot end in between.
    let cancel = "$('#start-tuning').click(), Promise.resolve().then(() => $('#cancel-tuning').click())";
    browser.ask(&format!("({cancel})"));
    for choice in ["#reject", "#accept"] {
        browser.click("#start-tuning");
        browser.wait_until("$('#accept') && $('.mark.proposed')");
        page.settle();
        assert_eq!(
            browser.ask("$('.proposed[data-on^=box-1], .proposed[data-on^=contribution-1]')"),
            serde_json::Value::Null
        );
        assert_eq!(page.watch.read("my.toml"), locked);
        browser.look("proposal");
        browser.click(choice);
    }
    browser.wait_until("$('#undo').title === 'Undo: Tune'");
    page.wait_for_figures();
    assert_eq!(browser.ask("$('#targets .verdict').classList.contains('good')"), true);
    assert_ne!(page.watch.read("my.toml"), locked);
}

/// Leaves the picture for the docs at `DICEWORKS_SCREENSHOT`, if that is set.
#[test]
#[ignore = "needs Chromium and chromedriver"]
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
