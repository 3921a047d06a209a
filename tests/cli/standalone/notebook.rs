//! The Notebook, with and without an install.

use super::open_page::OpenPage;
use crate::browser::Browser;
use crate::browser::keys::{ENTER, TAB};
use crate::watch::harness::{DESIGN, Watch, folder_with};

/// Keeps version 1.0 with a game, and then changes a box, and keeps that as 1.1.
fn play_a_night_and_revise(browser: &Browser) {
    browser.click("[href='#notebook']");
    browser.click("#keep");
    browser.press("The first draft");
    browser.double_click("dialog [type=submit]");
    browser.says("[data-version='1.0']", "The first draft");
    browser.click("[data-version='1.0'] .enter");
    browser.press(&format!("2{TAB}4{TAB}6{TAB} "));
    assert_eq!(browser.ask("document.querySelectorAll('[name=winning_tracks]').length"), 3);
    browser.click("[name=notes]");
    browser.press("Red <b>ran</b>");
    let is_held = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))";
    assert_eq!(browser.ask(is_held), true);
    browser.look("notebook-game");
    browser.click("[name=rounds]");
    browser.press(ENTER);
    browser.says(".games", "2 players, 4 rounds, 6 minutes, won on red");
    browser.says(".games .note", "Red <b>ran</b>");
    browser.says(".simulated", "simulated");
    assert_eq!(browser.ask(is_held), false);

    browser.click("[href='#edit']");
    browser.click("#slot-1-1-1");
    browser.click("[aria-label='Face 6']");
    browser.says("#next-version", "Call it 1.1");
    browser.look("notebook-offer");
    browser.click("#next-version");
    browser.says("h1", "1.1");
    browser.click("[href='#notebook']");
    browser.click("#keep");
    browser.click("dialog [type=submit]");
    browser.says("#present", "just as you kept it");
    browser.says(".side .changes", "Clock, box 2: G G → G G6");
    browser.wait_until("$('.old .difference') && $('.new .difference')");
    browser.says(".compared-figures", "Wins on the green track");
    browser.look("notebook");
}

#[test]
#[ignore = "needs a browser and web/build.sh"]
fn main_flow_of_a_notebook_that_travels_in_a_saved_project() {
    let page = OpenPage::with(DESIGN);
    play_a_night_and_revise(&page.browser);
    let zip = page.download("Save project", "alpha-project.zip");
    page.disk.write("saved.zip", &zip);
    page.unzip(zip);
    page.disk.succeed("changes my.toml --since 1.0 -o sheet");
    page.browser.click("#change-sheet");
    let name = page.disk.list("sheet").remove(0);
    assert!(page.browser.downloaded(&name) == page.disk.bytes(&format!("sheet/{name}")));

    page.open("saved.zip");
    page.browser.click("[href='#notebook']");
    page.browser.says("[data-version='1.0']", "Red <b>ran</b>");
}

#[test]
#[ignore = "needs a browser"]
fn a_corrected_game_keeps_a_color_that_its_side_has_since_lost() {
    let game = "[[playtest]]\nversion = '1.0'\nside = 'Shed'\nplayers = 2\nrounds = 4\nwinning_tracks = ['yellow']";
    let folder = folder_with(&format!("{DESIGN}\n{game}\n"));
    let watch = Watch::start(&folder, &["my.toml"]);
    let browser = Browser::open(&format!("{}#notebook", watch.address()));
    browser.click(".games [aria-label^=Correct]");
    browser.ask("$('[name=rounds]').value = 5");
    browser.click("dialog [type=submit]");
    browser.says(".games", "5 rounds, won on yellow");
}

#[test]
#[ignore = "needs a browser"]
fn the_notebook_of_a_watched_design_goes_back_to_a_version() {
    let folder = folder_with(DESIGN);
    let watch = Watch::start(&folder, &["my.toml"]);
    let browser = Browser::open(&watch.address());
    browser.click("[href='#notebook']");
    browser.click("#keep");
    browser.ask("[$('[name=version]').value = '4.0', $('[name=note]').value = 'x'.repeat(700)]");
    browser.click("dialog [type=submit]");
    browser.says("dialog [role=alert]", "600 characters");
    browser.click_on("dialog button", "Cancel");
    assert_eq!(watch.read("my.toml"), DESIGN);

    play_a_night_and_revise(&browser);
    assert_eq!(watch.read("versions/my/1.0/my.toml"), DESIGN);

    browser.resize(390, 664);
    browser.click("[data-version='1.0'] .go-back");
    browser.click_on("dialog button", "Go back");
    browser.says("h1", "1.0");
    let design = watch.read("my.toml");
    assert!(design.starts_with(DESIGN) && design.contains("Red <b>ran</b>"), "{design}");
    assert_eq!(browser.ask("document.documentElement.scrollWidth <= innerWidth"), true);
    browser.look("notebook-phone");
}
