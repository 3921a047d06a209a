//! The page that needs no install, from a `file:` address. `web/build.sh` must have made it.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use serde_json::json;

use crate::play::person::{Person, Way, downloaded};
use crate::project::{Project, in_repository};
use crate::simulate::referee;
use crate::watch::chromium::Chromium;
use crate::watch::chromium::keys::{CONTROL, ENTER};
use crate::watch::harness::DESIGN;

const DOWNLOADS: &str = "downloads";

struct OpenPage {
    browser: Chromium,
    disk: Project,
}

fn address(file: &Path) -> String {
    format!("file://{}", file.display())
}

fn built_page() -> String {
    let file = in_repository("target/web/diceworks.html");
    assert!(file.is_file(), "run web/build.sh first");
    address(&file)
}

impl OpenPage {
    fn new() -> OpenPage {
        let page = OpenPage { browser: Chromium::open(&built_page()), disk: Project::empty() };
        page.browser.download_to(&page.disk.path(DOWNLOADS));
        page.browser.wait_until("$('#board img')");
        page
    }

    fn with(design: &str) -> OpenPage {
        let page = OpenPage::new();
        page.disk.write("my.toml", design);
        page.open("Open a file", &page.disk.path("my.toml"));
        page.browser.says(".standing", "my.toml");
        page
    }

    fn choose(&self, label: &str) {
        self.browser.click("#files");
        let labels =
            self.browser.ask("[...document.querySelectorAll('#files-menu strong')].map((item) => item.textContent)");
        let index = labels.as_array().unwrap().iter().position(|found| found == label).unwrap();
        self.browser.click(&format!("#files-menu > :nth-child({})", index + 1));
    }

    fn open(&self, label: &str, path: &Path) {
        self.browser.devtools("Page.setInterceptFileChooserDialog", json!({"enabled": true}));
        self.choose(label);
        self.browser.upload("input[type=file]", path);
    }

    fn download(&self, label: &str, name: &str) -> Vec<u8> {
        self.choose(label);
        downloaded(&self.disk.path(DOWNLOADS), name)
    }

    fn rename_first_track(&self, label: &str) {
        self.browser.click("#label-0");
        self.browser.press(&format!("{CONTROL}a"));
        self.browser.press(&format!("{label}{ENTER}"));
        self.browser.wait_until("$('#undo').ariaDisabled !== 'true'");
    }

    fn reload(&self) {
        self.browser.ask("(window.isOld = true, location.reload())");
        self.browser.wait_until("!window.isOld && $('#board img')");
    }
}

#[test]
#[ignore = "needs Chromium, chromedriver and web/build.sh"]
fn work_outlives_a_reload_and_is_saved_for_the_command_line() {
    let page = OpenPage::new();
    page.rename_first_track("Teapot");
    page.browser.wait_until("$('#figures[aria-busy=false]')");
    page.reload();
    page.browser.says(".standing", "Kept in this browser");
    page.browser.look("standalone");

    let zip = page.download("Save project", "dice-works-project.zip");
    zip::ZipArchive::new(Cursor::new(zip)).unwrap().extract(page.disk.path("")).unwrap();
    assert!(page.disk.read("boards/dice-works.toml").contains("label = \"Teapot\""));
    page.disk.succeed("build");
    assert!(page.download("Print and play", "dice-works.pdf") == page.disk.bytes("output/dice-works.pdf"));

    page.choose("Licenses");
    page.browser.says("dialog", "SIL OPEN FONT LICENSE");
    assert_eq!(page.browser.ask("performance.getEntriesByType('resource').map(({name}) => name)"), json!([]));
}

#[test]
#[ignore = "needs Chromium, chromedriver and web/build.sh"]
fn a_folder_with_pictures_fonts_and_templates_prints_the_same_bytes() {
    let page = OpenPage::new();
    page.disk.succeed("new game --language de");
    for file in ["boards/night-shift.toml", "boards/art/moon.svg", "boards/art/lighthouse.svg", "fonts/Lato-Black.ttf"]
    {
        page.disk.write(&format!("game/{file}"), fs::read(in_repository(file)).unwrap());
    }
    page.disk.write("game/boards/art/photo.jpg", fs::read(in_repository("tests/fixtures/turned.jpg")).unwrap());
    page.disk.edit("game/boards/dice-works.toml", "[game]", "[game]\nlogo = \"art/photo.jpg\"");

    for (choice, design, pdf) in [(1, "dice-works", "dice-works.pdf"), (2, "night-shift", "dice-works-night-shift.pdf")]
    {
        page.open("Open a folder", &page.disk.path("game"));
        page.browser.click(&format!("dialog .row > :nth-child({choice})"));
        page.browser.wait_until("!$('#files[aria-busy=true]')");
        page.disk.succeed(&format!("build game/boards/{design}.toml"));
        assert!(page.download("Print and play", pdf) == page.disk.bytes(&format!("output/{pdf}")), "{design}");
    }
    page.browser.look("standalone-project");
}

#[test]
#[ignore = "needs Chromium, chromedriver and web/build.sh"]
fn a_shared_copy_opens_into_a_game_and_its_text_stays_text() {
    let title = "</title></script><b id=x>&amp;";
    let design = DESIGN.replace("Alpha", title).replace("Shed", "<i id=x>").replace("Kettle", "<u id=x>");
    let page = OpenPage::with(&design);
    page.disk.succeed("build my.toml");
    let pdf = page.disk.list("output").remove(0);
    page.disk.write("shared.html", page.download("Share", &pdf.replace(".pdf", ".html")));

    let browser = &page.browser;
    browser.go_to(&address(&page.disk.path("shared.html")));
    browser.click("#rules");
    browser.wait_until("$('dialog img')?.alt.includes('A. Designer')");
    browser.look("shared-rules");
    browser.click("#rules-pdf");
    assert!(downloaded(&page.disk.path(DOWNLOADS), &pdf) == page.disk.bytes(&format!("output/{pdf}")));
    browser.click("dialog [aria-label=Close]");

    Person(browser).play_until("over", Way::Click);
    browser.says("h1", title);
    assert_eq!(browser.ask("$('#x')"), json!(null));
    browser.click("#save-log");
    let log = String::from_utf8(downloaded(&page.disk.path(DOWNLOADS), "i-id-x-game.jsonl")).unwrap();
    assert_eq!(referee::replay(&design, &log).games, 1);
    browser.look("shared-game");
}

#[test]
#[ignore = "needs Chromium, chromedriver and web/build.sh"]
fn tuning_runs_in_a_worker_and_unsaved_work_is_not_replaced_unasked() {
    let lopsided = DESIGN.replace("rounds = [1, 50]", "evenness = 0.4").replace("\"R R\"", "\"R6 R6\"");
    let page = OpenPage::with(&lopsided.replace("max_players = 3", "max_players = 2"));
    page.browser.wait_until("$('#targets .verdict.error')");
    page.browser.click("#start-tuning");
    page.browser.click("#accept");
    page.browser.wait_until("$('#undo').ariaDisabled !== 'true'");

    page.choose("Start over");
    page.browser.says("dialog", "Save your work first?");
    page.browser.click("dialog .row > :first-child");
    let saved = String::from_utf8(downloaded(&page.disk.path(DOWNLOADS), "my.toml")).unwrap();
    assert!(saved.contains("Alpha") && !saved.contains("\"R\", \"R6 R6\""), "{saved}");
    page.browser.says("h1", "Dice Works");
    page.browser.look("standalone-start-over");
}

#[test]
#[ignore = "needs Chromium, chromedriver and web/build.sh"]
fn it_says_when_it_cannot_keep_work() {
    let page = OpenPage::new();
    let source = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }";
    page.browser.devtools("Page.addScriptToEvaluateOnNewDocument", json!({"source": source}));
    page.reload();
    page.browser.says(".banners", "This browser will not keep your work");
    page.browser.look("standalone-not-kept");
}

#[test]
#[ignore = "needs Chromium, chromedriver and web/build.sh"]
fn a_tab_does_not_write_over_the_work_of_another() {
    let page = OpenPage::new();
    let other_tabs_edit = "new Promise((oncomplete) => indexedDB.open('diceworks').onsuccess = ({target}) => {
        const writing = Object.assign(target.result.transaction('projects', 'readwrite'), { oncomplete });
        writing.objectStore('projects').put({ stamp: 2, design: '', isSaved: false }, ['own', 'edits']);
    }).then(() => null)";
    page.browser.ask(other_tabs_edit);
    page.rename_first_track("Kettle");
    page.browser.says(".banners", "Another tab is keeping its own work here");
}

/// Prints the time, and asserts no speed.
#[test]
#[ignore = "needs Chromium, chromedriver and web/build.sh"]
fn time_from_opening_the_page_to_a_board() {
    let stopwatch = "window.painted = new Promise((done) => new MutationObserver(() => {
        const paint = () => requestAnimationFrame(() => requestAnimationFrame(() => done(performance.now())));
        document.querySelector('#board img')?.decode().then(paint);
    }).observe(document, { subtree: true, childList: true }))";
    let time = |_| {
        let browser = Chromium::open("about:blank");
        browser.devtools("Page.addScriptToEvaluateOnNewDocument", json!({"source": stopwatch}));
        browser.go_to(&built_page());
        browser.ask("painted.then(Math.round)").as_u64().unwrap()
    };
    let mut times = [(); 5].map(time);
    times.sort_unstable();
    println!("In a new browser: median {} ms, from {} to {}", times[2], times[0], times[4]);
}
