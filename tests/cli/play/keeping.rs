//! A game is the design that it began with, and only the player ends it.

use serde_json::Value;

use super::VARIANTS;
use super::person::Way;
use super::visit::Visit;
use crate::watch::harness::{DESIGN, Watch, eventually};

impl Visit {
    /// Where every die is, and what the board looks like.
    fn table(&self) -> Value {
        self.browser.ask(
            "[...document.querySelectorAll('.play-die:not([data-at=supply])')]
                .map((die) => [die.dataset.piece, die.dataset.at, die.ariaLabel].join()).sort()
                .concat($('.play-progress b').textContent, $('.play-bar h1').textContent)",
        )
    }

    fn assert_is_paused_at(&self, table: &Value, after: &str) {
        self.browser.wait_until("$('#resume')");
        assert_eq!(&self.table(), table, "after {after}");
    }
}

#[test]
#[ignore = "needs a browser"]
fn main_flow_a_game_survives_all_but_the_players_own_choice() {
    let mut visit = Visit::with(VARIANTS);
    visit.play_alone();
    visit.person().play_until("place", Way::Click);
    let (browser, table) = (&visit.browser, visit.table());

    browser.click(".play a[href='#edit']");
    browser.wait_until("$('#board img')");
    browser.back();
    visit.assert_is_paused_at(&table, "Edit and Back");
    browser.double_click("#new-game");
    browser.says(".play-curtain", "End this game?");
    browser.click("#keep-playing");
    browser.reload();
    visit.assert_is_paused_at(&table, "a reload");
    browser.look("play-paused");

    let port = visit.watch.take().unwrap().port;
    browser.click("#resume");
    eventually(|| {
        browser.press("s");
        (browser.ask("Boolean($('#resume'))") == true).then_some(()).ok_or("the game has not paused".into())
    });
    browser.says(".play-curtain", "nothing is lost");
    visit.assert_is_paused_at(&table, "a failed request");

    let changed = VARIANTS.replace("tracks_to_win = 1", "tracks_to_win = 2").replace("Odds", "Evens");
    std::fs::write(visit.folder.path().join("my.toml"), changed).unwrap();
    let watch = Watch::on_port(&visit.folder, &["my.toml"], port);
    browser.wait_until("document.title.includes('Evens')");
    browser.click("#resume");
    browser.wait_until("!$('#resume')");
    browser.click("#rules");
    browser.says(".play-rules article", "1 invention");
    browser.click("#close-rules");
    browser.says(".play-curtain", "This game goes on as it began");
    visit.assert_is_paused_at(&table, "a restart with another design");

    // Nothing is asked of the program during this restart, and the next move finds that it has forgotten the game.
    drop(watch);
    browser.wait_until("$('.banners .notice')");
    visit.watch = Some(Watch::on_port(&visit.folder, &["my.toml"], port));
    browser.wait_until("!$('.banners .notice')");
    browser.click("#resume");
    visit.person().play_until("over", Way::Click);
    assert_eq!(visit.judge(VARIANTS, "attic-game.jsonl").0.games, 1);
    browser.click("#again");
    browser.says(".play-bar h1", "Evens");
}

#[test]
#[ignore = "needs a browser"]
fn each_tab_keeps_its_own_game_until_it_is_ended() {
    let visit = Visit::with(DESIGN);
    let (browser, first_tab) = (&visit.browser, visit.browser.tab());
    let address = format!("{}#play", visit.watch.as_ref().unwrap().address());
    let second_tab = browser.open_tab(&address);
    visit.person().play_until("take", Way::Click);
    let second = visit.table();
    browser.switch_to(&first_tab);
    visit.person().play_until("place", Way::Click);
    let first = visit.table();

    browser.switch_to(&second_tab);
    browser.reload();
    visit.assert_is_paused_at(&second, "another tab's game");
    browser.click("#new-game");
    browser.click("#end-game");
    browser.wait_until("$('.play-setup')");
    browser.close_tab(&first_tab);
    browser.open_tab(&address);
    visit.assert_is_paused_at(&first, "opening a new tab");
}

#[test]
#[ignore = "needs a browser"]
fn a_design_that_does_not_fit_is_neither_drawn_nor_played() {
    let visit = Visit::with(DESIGN);
    let browser = &visit.browser;
    let too_wide = DESIGN.replace(r#"["R", "#, r#"["B6 B6 B6 B6 B6 B6 B6 B6", "#) + "[dice]\nsize = '40mm'\n";
    visit.watch.as_ref().unwrap().save("my.toml", &too_wide.replace("Alpha", "Beta"));
    browser.says(".play-panel", "The design has errors");
    browser.says(".play-bar h1", "Alpha");
    visit.person().play_until("place", Way::Click);
    assert_eq!(browser.ask("document.querySelectorAll('.play-places [data-kind=slot]:not([hidden])').length"), 9);
}
