//! The game in a real browser.

use serde_json::{Value, json};

use super::person::Way;
use super::visit::Visit;
use super::{VARIANTS, uneven_with_a_head_start};
use crate::browser::keys::{ENTER, ESCAPE, TAB};
use crate::project::SHIPPED;
use crate::watch::harness::DESIGN;

#[test]
#[ignore = "needs a browser"]
fn main_flow_a_first_game_teaches_itself_and_the_referee_accepts_it() {
    // So that it cannot be won in the first round.
    let design = VARIANTS.replace("tracks_to_win = 1", "tracks_to_win = 3");
    let visit = Visit::with(&design);
    let (browser, person) = (&visit.browser, visit.person());
    browser.says(".play-words", "Be the first to finish 3 inventions. Fill boxes");
    browser.look("play-table");
    person.play_until("place", Way::Click);
    browser.says(".play-words", "scrapyard");
    browser.look("play-lesson");
    person.play_until("next", Way::Drag);
    browser.says(".play-words", "the boards are checked");
    person.play_until("roll", Way::Click);

    browser.click("#unhurried");
    browser.click("#lights");
    person.play_until("place", Way::Click);
    assert_eq!(browser.ask("$('.lit')"), Value::Null);
    browser.click(".play-places [aria-label='Bell, box 3, slot 1']");
    browser.wait_until("$('.play-pool').dataset.prompt !== 'place'");
    browser.click("#lights");
    person.play_until("over", Way::Drag);
    browser.look("play-ending");

    let (record, last) = visit.judge(&design, "attic-game.jsonl");
    assert!(record.games == 1 && record.misplaced > 0, "{record:?}");
    assert_eq!(browser.ask("getSelection().toString()"), "", "a drag selects nothing");
    let is_won = last["winners"].as_array().unwrap().contains(&1.into());
    assert_eq!(browser.ask("$('.play-ending h2').textContent.startsWith('You')"), is_won);
    browser.says(".play-ending p", &format!("in round {}", last["round"]));
    browser.click("#again");
    browser.wait_until("$('.play-setup')");
    assert_eq!(browser.ask("$('.play-coach').dataset.tone"), "plain");
}

#[test]
#[ignore = "needs a browser"]
fn the_bots_wait_only_for_a_pause_the_rules_or_an_unhurried_player() {
    let visit = Visit::with(&format!("{SHIPPED}\n[pace]\nseconds_per_die = 0.5\n"));
    let (browser, person) = (&visit.browser, visit.person());
    // A bot needs at most 1,125 ms for a die here.
    let assert_nothing_is_taken = || {
        let dice = visit.dice("pool");
        visit.let_time_pass(1_500);
        assert!(dice > 0 && visit.dice("pool") == dice);
    };
    person.play_until("take", Way::Click);
    assert_nothing_is_taken();
    person.play_until("roll", Way::Click);

    browser.click("#unhurried");
    browser.press(ENTER);
    assert_eq!(browser.ask("$('#unhurried').ariaPressed"), "true", "Enter rolls, and leaves the switch alone");
    assert_eq!(person.prompt(), "take");
    assert_nothing_is_taken();
    browser.look("play-draft");
    browser.press("p");
    browser.double_click("#resume");
    assert_nothing_is_taken();
    assert_eq!(visit.dice("hand"), 0);
    browser.click("#unhurried");
    browser.wait_until("!$('.play-die[data-at=pool]')");

    person.play_until("roll", Way::Click);
    browser.click("#roll");
    browser.double_click("#rules");
    browser.wait_until("$('.play-rules img') && $('.play-die[data-at=pool]')");
    assert_eq!(browser.ask("document.querySelectorAll('.play-rules').length"), 1);
    visit.let_time_pass(1_500);
    assert_nothing_is_taken();
    browser.look("play-rules");
    browser.press(ESCAPE);
    browser.click("#resume");
    browser.click(".play-rival");
    assert_eq!(browser.ask("$('.play > .play-stage img').alt"), "Cog’s board");
    browser.look("play-rival");
}

#[test]
#[ignore = "needs a browser"]
fn the_reason_that_a_slot_is_wrong_stays_while_the_bots_go_on() {
    let visit = Visit::with(SHIPPED);
    let (browser, person) = (&visit.browser, visit.person());
    browser.click("#lights");
    person.play_until("place", Way::Click);
    assert_eq!(browser.ask("$('.play-words').textContent.includes('lit slot')"), false);
    browser.click("#lights");
    person.play_until("roll", Way::Click);
    browser.click("#unhurried");
    person.play_until("place", Way::Click);
    browser.click(".play-places [aria-label*='box 5']");
    browser.says(".play-words", "Boxes fill from the bottom");
    browser.click("#unhurried");
    browser.wait_until("!$('.play-die[data-at=pool]')");
    browser.says(".play-words", "Boxes fill from the bottom");
}

#[test]
#[ignore = "needs a browser"]
fn main_flow_a_game_is_played_by_keys_alone_and_its_result_stays() {
    let visit = Visit::with(DESIGN);
    let browser = &visit.browser;
    visit.person().play_until("over", Way::Keys);
    let result = browser.ask("$('.play-ending').textContent");
    browser.press(&ENTER.repeat(3));
    assert_eq!(browser.ask("$('.play-ending')?.textContent"), result);
    browser.reload();
    browser.says(".play-ending", result.as_str().unwrap());
    assert_eq!(visit.judge(DESIGN, "shed-game.jsonl").0.games, 1);

    browser.reload();
    browser.wait_until("$('.play-ending')");
    browser.press(&format!("{TAB}{ENTER}"));
    browser.wait_until("$('.play-setup')");
}

#[test]
#[ignore = "needs a browser"]
fn a_move_that_waits_behind_the_last_of_a_draft_is_dropped_and_the_result_stays() {
    // With no bots and no conversions, the game ends on the player's own last die.
    let alone = DESIGN.replace("min_players = 2", "min_players = 1");
    let visit = Visit::with(&alone.replace("scrap_rate = [3]", "scrap_rate = [9]\nsolo_rounds = 4"));
    let browser = &visit.browser;
    visit.play_alone();
    // Each place is chosen again before the answer comes, as happens on a slow machine.
    browser.ask(
        "void addEventListener('click', ({ isTrusted, target }) => isTrusted && target.closest('.play-places button')
            ?.dispatchEvent(new MouseEvent('click')))",
    );
    browser.ask(
        "void new MutationObserver(() => $('.play-ending') ? window.hasEnded = true : window.hasVanished ||= window.hasEnded)
            .observe(document.body, { childList: true, subtree: true })",
    );
    visit.person().play_until("take", Way::Click);
    visit.person().play_until("over", Way::Keys);
    visit.let_time_pass(1_000);
    assert_eq!(browser.ask("[window.hasEnded, Boolean(window.hasVanished)]"), json!([true, false]));
}

#[test]
#[ignore = "needs a browser"]
fn a_head_start_is_chosen_in_the_setup_and_each_track_ends_at_its_own_top() {
    let visit = Visit::with(&uneven_with_a_head_start());
    let browser = &visit.browser;
    assert_eq!(visit.dice("scrap"), 0);
    browser.click("[name=head_start] [value=Apprentice]");
    browser.wait_until("document.querySelectorAll('.play-die[data-at=scrap]').length === 2");
    let climbed =
        "[...document.querySelectorAll('.play-board')].map((board) => board.querySelectorAll('.play-climbed').length)";
    assert_eq!(browser.ask(climbed), json!([1, 0, 0]));
    browser.look("play-head-start");
    visit.person().play_until("over", Way::Click);
    let finished = "[...$('.play-ending .winner .play-levels').children].some((level, track) => level.textContent == [3, 2, 3][track])";
    assert_eq!((browser.ask(finished), browser.ask("Boolean($('.play-finished'))")), (json!(true), json!(true)));
}

#[test]
#[ignore = "needs a browser"]
fn the_whole_page_speaks_the_designs_language() {
    let visit = Visit::with(&format!("{VARIANTS}\n[text]\nlanguage = 'de'\n"));
    let browser = &visit.browser;
    browser.says("#roll", "Würfeln");
    assert_eq!(browser.ask("[$('.play').lang, $('body > .bar').checkVisibility()]"), json!(["de", false]));
    let english = "/\\b(the|your|you|edit|play|round|rules|lights|side|speed|board|red|green|blue|slot)\\b/i";
    let said = "document.body.innerText + [...document.querySelectorAll('.play *')].map((part) => ` ${part.title} ${part.ariaLabel} ${part.alt}`)";
    for prompt in ["roll", "take", "place", "next", "over"] {
        visit.person().play_until(prompt, Way::Click);
        assert_eq!(browser.ask(&format!("({said}).match({english})")), Value::Null, "at {prompt}");
    }
    browser.look("play-german");
}
