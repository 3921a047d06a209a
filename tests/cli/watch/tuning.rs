//! The tuner in a real browser.

use super::harness::{DESIGN, eventually};
use super::open_editor::OpenEditor;
use crate::browser::keys::{ENTER, ESCAPE};

#[test]
#[ignore = "needs a browser"]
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
        browser.click("#slot-0-0-0");
        browser.says("#tune [aria-pressed=true]:not(.thumbnails *)", "Before");
        browser.press(ESCAPE);
        browser.click("a[href='#play']");
        browser.wait_until("!$('#accept')");
        browser.back();
        browser.click(choice);
    }
    eventually(|| (page.watch.read("my.toml") != locked).then_some(()).ok_or("the proposal is not saved".into()));
    page.settle();
    page.wait_for_figures();
    assert_eq!(browser.ask("$('#targets .verdict').classList.contains('good')"), true);
}

#[test]
#[ignore = "needs a browser"]
fn a_brief_that_is_refused_stays_open_and_uncovered() {
    let page = OpenEditor::with(DESIGN);
    let browser = &page.browser;
    browser.click("#add-side");
    browser.click("#compose-side");
    assert_eq!(browser.ask("$('#side-menu').matches(':popover-open')"), false);
    browser.ask("$('dialog [name=name]').value = 'shed'");
    browser.click("dialog [type=submit]");
    browser.says("dialog [role=alert]", "already has a side called");
    browser.look("compose-refused");
    browser.ask("$('dialog [name=name]').value = 'Loft'");
    browser.press(ENTER);
    browser.wait_until("!$('dialog')");
    browser.says("#tune", "Composing Loft");
}
