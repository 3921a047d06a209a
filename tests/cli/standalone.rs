//! The page that needs no install, from a `file:` address. `web/build.sh` must have made it.

mod notebook;
mod open_page;
mod projects;

use std::fs;

use serde_json::json;

use crate::browser::Browser;
use crate::browser::keys::{BACKSPACE, ENTER};
use crate::play::person::{Person, Way};
use crate::project::in_repository;
use crate::simulate::referee;
use crate::watch::harness::DESIGN;
use open_page::{OpenPage, address};

#[test]
#[ignore = "needs a browser and web/build.sh"]
fn main_flow_of_work_that_outlives_a_reload_and_is_saved_for_the_command_line() {
    let page = OpenPage::new();
    let browser = &page.browser;
    browser.says(".banners", "a browser can forget");
    browser.click_on(".banners button", "Got it");
    page.rename_track(0, "Teapot");
    browser.reload();
    browser.says(".standing", "Kept in this browser");
    browser.wait_until("$('#undo').title.includes('Teapot') && !$('.banners .notice') && $('#figures .verdict')");
    browser.look("standalone");

    page.unzip(page.download("Save project", "dice-works-project.zip"));
    assert!(page.disk.read("boards/dice-works.toml").contains("label = \"Teapot\""));
    page.disk.succeed("build");
    assert!(page.download("Print and play", "dice-works.pdf") == page.disk.bytes("output/dice-works.pdf"));

    page.choose("Licenses");
    browser.says("dialog", "SIL OPEN FONT LICENSE");
    assert_eq!(
        browser.ask("performance.getEntriesByType('resource').filter(({name}) => /^http/.test(name))"),
        json!([])
    );
}

#[test]
#[ignore = "needs Chromium and web/build.sh"]
fn a_folder_with_pictures_fonts_and_templates_prints_the_same_bytes() {
    let page = OpenPage::new();
    page.disk.succeed("new game --language de");
    let art = fs::read_dir(in_repository("boards/art")).unwrap();
    let art = art.map(|file| format!("boards/art/{}", file.unwrap().file_name().display()));
    for file in art.chain(["boards/night-shift.toml", "fonts/Lato-Black.ttf"].map(String::from)) {
        page.disk.write(&format!("game/{file}"), fs::read(in_repository(&file)).unwrap());
    }
    page.disk.write("game/boards/art/photo.jpg", fs::read(in_repository("tests/fixtures/turned.jpg")).unwrap());
    page.disk.edit("game/boards/dice-works.toml", "[game]", "[game]\nlogo = \"art/photo.jpg\"");

    for design in ["dice-works", "night-shift"] {
        page.browser.upload("#open-folder", &page.disk.path("game"));
        page.leave_by(|| page.browser.click_on("dialog button", design));
        page.disk.succeed(&format!("build game/boards/{design}.toml -o {design}"));
        let pdf = page.disk.list(design).remove(0);
        assert!(page.download("Print and play", &pdf) == page.disk.bytes(&format!("{design}/{pdf}")), "{design}");
    }
    page.browser.look("standalone-project");
}

#[test]
#[ignore = "needs a browser and web/build.sh"]
fn the_tabletop_save_is_that_of_the_command_line() {
    let page = OpenPage::with(DESIGN);
    page.choose("Tabletop Simulator");
    page.browser.press(&format!("a{ENTER}"));
    page.browser.wait_until("$('dialog .notice.error')");
    page.browser.look("tabletop");
    page.browser.press(&format!("{BACKSPACE}https://example.com/a{ENTER}"));
    page.unzip(page.browser.downloaded("alpha-tabletop.zip"));
    page.disk.succeed("tabletop my.toml --base-url https://example.com/a");
    for name in page.disk.list("output") {
        assert!(page.disk.bytes(&name) == page.disk.bytes(&format!("output/{name}")), "{name}");
    }
}

#[test]
#[ignore = "needs a browser and web/build.sh"]
fn main_flow_of_a_shared_copy_that_opens_into_a_game_and_whose_text_stays_text() {
    let title = "</title></script><b id=x>&amp;";
    let design = DESIGN.replace("Alpha", title).replace("Shed", "<i id=x>").replace("Kettle", "<u id=x>");
    let page = OpenPage::with(&design);
    page.disk.succeed("build my.toml");
    let pdf = page.disk.list("output").remove(0);
    page.disk.write("shared.html", page.download("Share", &pdf.replace(".pdf", ".html")));

    let browser = &page.browser;
    browser.go_to(&address(&page.disk.path("shared.html")));
    browser.click("#rules");
    browser.says("dialog article", "A. Designer");
    browser.look("shared-rules");
    browser.click("#rules-pdf");
    assert!(browser.downloaded(&pdf) == page.disk.bytes(&format!("output/{pdf}")));
    browser.click("#close-rules");

    Person(browser).play_until("over", Way::Click);
    browser.says("h1", title);
    assert_eq!(browser.ask("$('#x')"), json!(null));
    browser.click("#save-log");
    let log = String::from_utf8(browser.downloaded("i-id-x-game.jsonl")).unwrap();
    assert_eq!(referee::replay(&design, &log).games, 1);
    browser.look("shared-game");
}

#[test]
#[ignore = "needs a browser and web/build.sh"]
fn tuning_runs_in_a_worker() {
    let lopsided = DESIGN.replace("rounds = [1, 50]", "evenness = 0.4").replace("\"R R\"", "\"R6 R6\"");
    let page = OpenPage::with(&lopsided.replace("max_players = 3", "max_players = 2"));
    page.browser.wait_until("$('#targets .verdict.error')");
    page.browser.click("#start-tuning");
    page.browser.click("#accept");
    page.browser.wait_until("$('#undo').ariaDisabled !== 'true'");
}

/// Prints the time, and asserts no speed.
#[test]
#[ignore = "needs Chromium and web/build.sh"]
fn time_from_opening_the_page_to_a_board() {
    let stopwatch = "window.painted = new Promise((done) => new MutationObserver(() => {
        const paint = () => requestAnimationFrame(() => requestAnimationFrame(() => done(performance.now())));
        document.querySelector('#board img')?.decode().then(paint);
    }).observe(document, { subtree: true, childList: true }))";
    let time = |_| {
        let browser = Browser::open("about:blank");
        browser.devtools("Page.addScriptToEvaluateOnNewDocument", json!({"source": stopwatch}));
        browser.go_to(&address(&in_repository("target/web/diceworks.html")));
        browser.ask("painted.then(Math.round)").as_u64().unwrap()
    };
    let mut times = [(); 5].map(time);
    times.sort_unstable();
    println!("In a new browser: median {} ms, from {} to {}", times[2], times[0], times[4]);
}
