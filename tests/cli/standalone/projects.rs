//! No project is lost, and the page says "kept" only when that is true.

use std::fs;

use base64::Engine;
use serde_json::json;

use super::open_page::{OpenPage, address, built_page};
use crate::browser::Browser;
use crate::project::{Project, in_repository};
use crate::watch::harness::DESIGN;

#[test]
#[ignore = "needs a browser and web/build.sh"]
fn main_flow_of_two_tabs_and_two_projects() {
    let page = OpenPage::with(DESIGN);
    let (browser, first) = (&page.browser, page.browser.tab());
    page.rename_track(0, "Pot");
    let second = browser.open_tab(&address(&page.disk.path("diceworks.html")));
    page.has_track(0, "Pot");
    page.rename_track(1, "Bell");
    browser.switch_to(&first);
    page.has_track(1, "Bell");
    page.rename_track(2, "Ark");

    browser.switch_to(&second);
    page.has_track(2, "Ark");
    page.disk.write("other.toml", DESIGN.replace("\"G G\"", "\"G ?\""));
    page.open("other.toml");
    browser.says(".standing.error", "other.toml");
    assert_eq!(browser.ask("$('#undo').ariaDisabled"), "true");
    page.choose("Projects");
    browser.wait_until("$('.projects').children.length === 3");
    browser.look("projects");
    page.leave_by(|| browser.click(".projects li:nth-child(2) .open"));
    [(0, "Pot"), (1, "Bell"), (2, "Ark")].iter().for_each(|(track, label)| page.has_track(*track, label));
    assert_eq!(browser.ask("$('.standing.error, .notice.error')"), json!(null));
    browser.click("#undo");
    page.has_track(2, "Boat");

    page.choose("Projects");
    page.leave_by(|| browser.click_on("dialog button", "New project"));
    page.choose("Projects");
    browser.click("[aria-label='Delete Alpha 1.0']");
    browser.click_on("dialog button", "Delete it");
    browser.wait_until("$('.projects').children.length === 3");
    browser.switch_to(&first);
    browser.says(".standing", "Not kept");
    browser.look("deleted");
    page.rename_track(0, "Urn");
    browser.says(".standing", "Kept in this browser");
    browser.reload();
    page.has_track(1, "Bell");
}

#[test]
#[ignore = "needs a browser and web/build.sh"]
fn main_flow_of_what_release_1_1_kept() {
    let encoded = |bytes: &[u8]| base64::engine::general_purpose::STANDARD.encode(bytes);
    // That release overlooked letter case.
    let opened = DESIGN.replace("[targets]", "logo = \"../art/moon.svg\"\n[targets]");
    let moon = fs::read(in_repository("boards/art/moon.svg")).unwrap();
    let files = json!({ "boards/my.toml": encoded(opened.as_bytes()), "art/Moon.SVG": encoded(&moon), "diary.txt": encoded(b"Dear") });
    let edits =
        |from, to| json!({ "stamp": 0.5, "design": encoded(opened.replace(from, to).as_bytes()), "isSaved": false });
    let records = json!([
        [["own", "files"], { "design": "boards/my.toml", "files": files }],
        [["own", "edits"], edits("Kettle", "Teapot")],
        [["1-2-3", "files"], { "design": "boards/my.toml", "files": files }],
        [["1-2-3", "edits"], edits("Alpha", "Shared")],
    ]);
    let disk = Project::empty();
    disk.write(
        "diceworks.html",
        format!(
            "<script>const opening = indexedDB.open('diceworks');
            opening.onupgradeneeded = () => {{
                const store = opening.result.createObjectStore('projects');
                for (const [key, value] of {records}) store.put(value, key);
            }};
            opening.onsuccess = () => document.title = 'Stored';</script>"
        ),
    );
    let page = OpenPage { browser: Browser::open(&address(&disk.path("diceworks.html"))), disk };
    page.browser.says("title", "Stored");

    page.disk.write("diceworks.html", built_page());
    page.browser.reload();
    page.has_track(0, "Teapot");
    page.rename_track(1, "Bell");
    page.browser.reload();
    page.has_track(1, "Bell");
    page.unzip(page.download("Save project", "alpha-project.zip"));
    assert_eq!((page.disk.read("diary.txt"), page.disk.bytes("art/moon.svg")), ("Dear".into(), moon));
    page.disk.succeed("check boards/my.toml");

    page.choose("Projects");
    page.browser.wait_until("$('.projects').children.length === 2");
    page.leave_by(|| page.browser.click(".projects .open"));
    page.browser.says("h1", "Shared");
}

#[test]
#[ignore = "needs a browser and web/build.sh"]
fn edits_to_a_shared_copy_outlive_its_replacement() {
    let page = OpenPage::with(DESIGN);
    let first = page.download("Share", "alpha.html");
    page.rename_track(0, "Pan");
    let second = page.download("Share", "alpha.html");

    let hosted = address(&page.disk.path("hosted.html"));
    page.disk.write("hosted.html", first);
    page.browser.go_to(&format!("{hosted}#edit"));
    page.wait_for_board();
    page.rename_track(1, "Bell");
    page.disk.write("hosted.html", second);
    page.browser.reload();
    page.has_track(0, "Pan");
    page.browser.look("replaced");
    page.leave_by(|| page.browser.click_on(".banners button", "Open my edits"));
    page.has_track(1, "Bell");
}

#[test]
#[ignore = "needs Chromium and web/build.sh"]
fn what_is_dropped_opens_and_a_missing_picture_is_asked_for() {
    let page = OpenPage::new();
    page.disk.write("game/boards/my.toml", DESIGN.replace("[targets]", "logo = \"../art/moon.svg\"\n[targets]"));
    page.disk.write("game/art/moon.svg", fs::read(in_repository("boards/art/moon.svg")).unwrap());
    page.leave_by(|| page.drop_file("game/boards/my.toml"));
    page.browser.says(".banners", "1 file that did not come with it: art/moon.svg");
    assert_eq!(page.browser.ask("/check the name/i.test(document.body.textContent)"), false);
    page.browser.look("missing");
    page.drop_file("game/art/moon.svg");
    page.browser.wait_until("$('.standing.good') && !$('.banners').textContent.includes('moon')");

    page.disk.write("alpha.html", page.download("Share", "alpha.html"));
    for dropped in ["game", "alpha.html"] {
        page.leave_by(|| page.drop_file(dropped));
        page.browser.says(".standing.good", "boards/my.toml");
    }
}

#[test]
#[ignore = "needs Chromium and web/build.sh"]
fn where_storage_is_blocked_a_download_is_not_taken_for_a_saved_file() {
    let page = OpenPage::new();
    let browser = &page.browser;
    // What a browser does where it is set to block sites' data.
    let source = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }";
    browser.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
    browser.reload();
    browser.says(".banners", "This browser will not keep your work");
    page.rename_track(0, "Pot");
    browser.says(".standing", "Not kept");

    page.disk.write("my.toml", DESIGN);
    browser.upload("#open-file", &page.disk.path("my.toml"));
    browser.devtools("Browser.setDownloadBehavior", json!({ "behavior": "deny" }));
    browser.click_on("dialog button", "Save project");
    browser.says("dialog", "Check that the file is among your downloads");
    browser.look("not-kept");
    page.leave_by(|| browser.click_on("dialog button", "Leave it"));
    browser.says("h1", "Alpha");
}
