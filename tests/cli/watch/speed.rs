//! Prints how soon the page follows an edit. It asserts no speed.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::open_editor::OpenEditor;
use crate::project::SHIPPED;

const EDITS: usize = 15;

/// Notes the next click or keystroke, when the new picture reaches the screen, and the frames after
/// the first new figures and the last. All are milliseconds since 1970.
const STOPWATCH: &str = "void (window.lap = (() => {
  const painted = (condition) => new Promise((done) => {
    const observer = new MutationObserver(() => {
      if (!condition()) return;
      observer.disconnect();
      requestAnimationFrame(() => requestAnimationFrame(() => done(Date.now())));
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  const key = $('#stage').dataset.key;
  const isNew = () => $('#stage').dataset.key !== key;
  const lap = {
    picture: new Promise((done) => new PerformanceObserver((list, observer) => {
      observer.disconnect();
      done(performance.timeOrigin + list.getEntries()[0].renderTime);
    }).observe({ type: 'element' })),
    first: painted(() => isNew() && $('#figures:not(.stale)')),
    last: painted(() => isNew() && $('#figures[aria-busy=false]')),
  };
  for (const type of ['click', 'keydown']) {
    addEventListener(type, (event) => { lap.began ??= performance.timeOrigin + event.timeStamp; }, { capture: true, once: true });
  }
  return lap;
})())";

#[test]
#[ignore = "needs a browser"]
fn time_from_save_or_edit_to_picture_and_figures() {
    let page = OpenEditor::with(SHIPPED);
    let browser = &page.browser;
    let time = |case: &str, marks: &[&str], edit: &dyn Fn(usize)| {
        let mut times = vec![Vec::new(); marks.len()];
        for number in 0..EDITS {
            page.wait_for_figures();
            std::thread::sleep(Duration::from_secs(1));
            browser.ask(STOPWATCH);
            let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis();
            edit(number);
            for (mark, times) in marks.iter().zip(&mut times) {
                times.push(
                    browser
                        .ask(&format!("lap.{mark}.then((at) => Math.round(at - (lap.began ?? {now})))"))
                        .as_u64()
                        .unwrap(),
                );
            }
        }
        for (mark, mut times) in marks.iter().zip(times) {
            times.sort_unstable();
            println!("{case}, {mark}: median {} ms, from {} to {}", times[EDITS / 2], times[0], times[EDITS - 1]);
        }
    };
    browser.click("#slot-0-0-0");
    time("A click on a face", &["picture", "first", "last"], &|number| {
        browser.click(&format!("[aria-label='Face {}']", number % 5 + 1));
    });
    let edited = page.watch.read("my.toml");
    time("A save in a text editor", &["picture", "first"], &|number| {
        page.watch.save("my.toml", &format!("{edited}\n[rules]\nscrap_limit = {}\n", 20 + number));
    });
    browser.click("#field-side-0-track-0-boxes-0-name");
    time("A keystroke in a name", &["picture"], &|_| browser.press("i"));
}
