//! The game in a real browser.

use serde_json::Value;
use tempfile::TempDir;

use super::VARIANTS;
use super::person::{Person, Way, downloaded};
use crate::project::SHIPPED;
use crate::simulate::referee::{self, Record};
use crate::watch::chromium::Chromium;
use crate::watch::harness::{DESIGN, Watch, folder_with};

/// Dropped in this order, so that the browser goes before its server.
struct Visit {
    browser: Chromium,
    _watch: Watch,
    folder: TempDir,
}

impl Visit {
    fn with(design: &str) -> Visit {
        let folder = folder_with(design);
        let watch = Watch::start(&folder, &["my.toml"]);
        let browser = Chromium::open(&format!("{}#play", watch.address()));
        browser.download_to(folder.path());
        browser.wait_until("$('#roll')");
        Visit { browser, _watch: watch, folder }
    }

    /// The referee's record of the game that has just ended, and its log's last line.
    fn judge(&self, design: &str, name: &str) -> (Record, Value) {
        self.browser.click("#save-log");
        let log = String::from_utf8(downloaded(self.folder.path(), name)).unwrap();
        (referee::replay(design, &log), serde_json::from_str(log.lines().last().unwrap()).unwrap())
    }

    fn dice_in_pool(&self) -> u64 {
        self.browser.ask("document.querySelectorAll('.play-die[data-at=pool]').length").as_u64().unwrap()
    }

    fn let_time_pass(&self, milliseconds: u32) {
        self.browser.ask(&format!("new Promise((resolve) => setTimeout(resolve, {milliseconds}))"));
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_first_game_teaches_itself_and_the_referee_accepts_it() {
    // So that it cannot be won in the first round.
    let design = VARIANTS.replace("tracks_to_win = 1", "tracks_to_win = 3");
    let visit = Visit::with(&design);
    let (browser, person) = (&visit.browser, Person(&visit.browser));
    browser.says(".play-words", "Be the first to finish 3 inventions, by filling boxes");
    browser.look("play-table");
    person.play_until("place", Way::Click);
    browser.says(".play-words", "scrap");
    browser.look("play-lesson");
    person.play_until("next", Way::Drag);
    browser.says(".play-words", "the boards are checked");
    person.play_until("roll", Way::Click);

    browser.click("#unhurried");
    browser.click("#lights");
    person.play_until("place", Way::Click);
    assert_eq!(browser.ask("$('.lit')"), Value::Null);
    browser.click(".play-places [aria-label='Bell, box 3, slot 1']");
    browser.click("#lights");
    person.play_until("over", Way::Drag);
    browser.look("play-ending");

    let (record, last) = visit.judge(&design, "attic-game.jsonl");
    assert!(record.games == 1 && record.misplaced > 0, "{record:?}");
    let is_won = last["winners"].as_array().unwrap().contains(&1.into());
    assert_eq!(browser.ask("$('.play-ending h2').textContent.startsWith('You')"), is_won);
    browser.says(".play-ending p", &format!("in round {}", last["round"]));
    browser.click("#again");
    browser.says(".play-progress", "Round 1");
    assert_eq!(browser.ask("$('.play-coach').dataset.tone"), "plain");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_bots_wait_only_for_a_pause_or_an_unhurried_player() {
    let design = format!("{SHIPPED}\n[pace]\nseconds_per_die = 0.5\n");
    let visit = Visit::with(&design);
    let (browser, person) = (&visit.browser, Person(&visit.browser));
    // A bot needs at most 1,125 ms for a die here.
    let assert_nothing_is_taken = || {
        let dice = visit.dice_in_pool();
        visit.let_time_pass(1_500);
        assert!(dice > 0 && visit.dice_in_pool() == dice);
    };
    person.play_until("take", Way::Click);
    assert_nothing_is_taken();
    person.play_until("roll", Way::Click);

    browser.click("#unhurried");
    person.play_until("take", Way::Click);
    assert_nothing_is_taken();
    browser.look("play-draft");
    browser.press("p");
    browser.click("#unhurried");
    assert_nothing_is_taken();
    browser.click("#resume");
    browser.wait_until("!$('.play-die[data-at=pool]')");

    browser.click(".play-rival");
    assert_eq!(browser.ask("$('.play > .play-stage img').alt"), "Cog’s board");
    browser.look("play-rival");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_game_is_played_by_keys_alone() {
    let visit = Visit::with(DESIGN);
    // An Enter that was meant for the last move may arrive after the end, and would start another game.
    visit.browser.ask(
        "addEventListener('keydown', (event) => $('.play-pool').dataset.prompt === 'over' && event.preventDefault(), true)",
    );
    Person(&visit.browser).play_until("over", Way::Keys);
    assert_eq!(visit.browser.ask("document.activeElement.id"), "again");
    visit.browser.click("#back-to-edit");
    visit.browser.wait_until("$('#board img')");
    visit.browser.look("play-left");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_solo_game_is_played_by_touch_on_a_phone_with_reduced_motion() {
    let visit = Visit::with(VARIANTS);
    let (browser, person) = (&visit.browser, Person(&visit.browser));
    browser.resize(400, 760);
    browser.reduce_motion();
    browser.click("[name=against] [value='0']");
    browser.says(".play-progress", "Round 1 of 6");
    person.play_until("place", Way::Tap);
    let page = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight, document.getAnimations().length]";
    assert_eq!(browser.ask(page), serde_json::json!([400, 760, 0]));
    browser.look("play-phone");
    person.play_until("over", Way::Swipe);
    browser.look("play-phone-ending");
    assert_eq!(visit.judge(VARIANTS, "attic-game.jsonl").0.games, 1);
}
