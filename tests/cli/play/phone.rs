//! The game on a phone, upright and on its side.

use serde_json::json;

use super::VARIANTS;
use super::person::Way;
use super::visit::Visit;
use crate::browser::Engine;
use crate::project::SHIPPED;

const PHONES: [(u32, u32); 2] = [(390, 664), (844, 340)];

impl Visit {
    /// At both sizes, each of these is whole on the screen, with nothing to scroll.
    fn assert_in_view(&self, selectors: &str, name: &str) {
        for (width, height) in PHONES {
            self.browser.resize(width, height);
            let is_whole = "(part) => [part.getBoundingClientRect()].every(({ top, left, right, bottom }) =>
                top >= 0 && left >= 0 && right <= innerWidth && bottom <= innerHeight && right - left >= 20)";
            self.browser.wait_until(&format!(
                "{}.split(',').every((selector) => $(selector) && [...document.querySelectorAll(selector)].every({is_whole}))",
                json!(selectors)
            ));
            let overflow = "['html', '.play-panel'].map($).flatMap((part) =>
                [part.scrollWidth - part.clientWidth, part.scrollHeight - part.clientHeight])";
            self.browser.look(&format!("play-{name}-{width}"));
            assert_eq!(self.browser.ask(overflow), json!([0, 0, 0, 0]), "{name} at {width}");
        }
    }
}

#[test]
#[ignore = "needs a browser"]
fn main_flow_all_that_a_move_needs_is_in_view_on_a_phone() {
    let visit = Visit::with(SHIPPED);
    let browser = &visit.browser;
    browser.click("[name=side] [value='1']");
    browser.wait_until("$('.play-rival .play-levels').children.length === 4");
    browser.click("[name=against] [value='3']");
    browser.wait_until("$('.play-rival:nth-child(3)')");
    visit.assert_in_view("#roll, .play-setup select", "setup");
    visit.person().play_until("place", Way::Tap);
    visit.assert_in_view(".play-die[data-at=pool], .play-places button, .play-words, #pause, #rules", "draft");

    browser.click("#rules");
    browser.says(".play-rules article", "scrapyard");
    for (width, height) in PHONES {
        browser.resize(width, height);
        let rules = "[$('.play-rules > div')].flatMap((rules) => [rules.scrollWidth - rules.clientWidth,
            $('.play-rules article').offsetWidth > 300, rules.innerText.includes('arrow keys')])";
        assert_eq!(browser.ask(rules), json!([0, true, false]));
        browser.look(&format!("play-rules-{width}"));
    }
    browser.click("#close-rules");
    browser.click("#menu");
    visit.assert_in_view("#play-menu a, #lights, #new-game, #resume", "menu");
}

#[test]
#[ignore = "needs a browser"]
fn a_solo_game_is_played_by_touch_with_reduced_motion_and_its_ring_follows_its_heading() {
    let visit = Visit::with(&VARIANTS.replace("tracks_to_win = 1", "tracks_to_win = 3"));
    let (browser, person) = (&visit.browser, visit.person());
    browser.resize(390, 664);
    browser.reduce_motion();
    visit.play_alone();
    let ring = |heading: &str| {
        browser.says(".play-progress", heading);
        browser.ask("$('.play-board > .play-current:not([hidden])').style.cssText")
    };
    let before_the_first_roll = ring("Round 1 of 6");
    person.play_until("place", Way::Tap);
    assert_eq!(ring("Round 1 of 6"), before_the_first_roll);
    assert!(Engine::chosen() == Engine::WebKit || browser.ask("document.getAnimations().length") == 0);
    person.play_until("roll", Way::Swipe);
    let before_the_second = ring("Round 2 of 6");
    person.play_until("take", Way::Tap);
    assert!(before_the_second != before_the_first_roll && ring("Round 2 of 6") == before_the_second);
    person.play_until("over", Way::Swipe);
    visit.assert_in_view(".play-ending p, #again, #save-log", "ending");
}
