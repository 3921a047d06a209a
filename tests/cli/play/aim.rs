//! No die is placed or scrapped unless that was plainly meant.

use super::person::Way;
use super::visit::Visit;
use crate::browser::Pointer::Finger;
use crate::browser::Stroke::{Down, Move, Up};
use crate::watch::harness::DESIGN;

#[test]
#[ignore = "needs a browser"]
fn a_near_miss_a_slip_a_second_finger_and_a_look_at_a_rival_scrap_nothing() {
    let visit = Visit::with(DESIGN);
    let (browser, person) = (&visit.browser, visit.person());
    let assert_still_held = |after: &str| {
        visit.let_time_pass(400);
        assert_eq!((visit.dice("hand"), visit.dice("scrap")), (1, 0), "after {after}");
    };
    // On its side, a phone has the pool right beside a scrapyard.
    browser.resize(844, 340);
    browser.reduce_motion();
    person.play_until("take", Way::Tap);
    let (x, y) = browser.middle(".play-die.lit");
    browser.point(Finger(0), Down, (x, y));
    browser.wait_until("$('.play-places .lit')");
    let yard = browser.middle(".play-places .lit[data-kind=scrapyard]");
    browser.point(Finger(1), Down, yard);
    browser.point(Finger(1), Up, yard);
    assert_still_held("a second finger");
    browser.point(Finger(0), Move, (x - 12.0, y + 4.0));
    browser.point(Finger(0), Up, (x - 12.0, y + 4.0));
    assert_still_held("a slip");

    browser.tap(".play-rival");
    browser.wait_until("$('.play-rival .play-places .lit')");
    person.tap_at(Way::Tap, browser.middle(".play-rival .lit[data-kind=scrapyard]"));
    browser.wait_until("$('.play > .play-stage .play-places .lit')");
    assert_still_held("coming back from a rival's board");

    let edge = |side: &str, kind: &str| {
        browser.ask(&format!("$('.lit[data-kind={kind}]').getBoundingClientRect().{side}")).as_f64().unwrap()
    };
    person.tap_at(Way::Tap, (yard.0, edge("top", "scrapyard") - 6.0));
    assert_still_held("a miss above the scrapyard");

    person.tap_at(Way::Tap, (edge("right", "slot") + 20.0, edge("bottom", "slot") - 3.0));
    browser.wait_until("$('.play-pool').dataset.prompt !== 'place'");
    assert_eq!(browser.ask("$('.play-coach').dataset.tone === 'error'"), false);
    let on_your_board = "[...document.querySelectorAll('.play-die')].some((die) => die.dataset.at === 'slot'
        && die.getBoundingClientRect().right < $('.play-pool').getBoundingClientRect().left)";
    browser.wait_until(on_your_board);
}
