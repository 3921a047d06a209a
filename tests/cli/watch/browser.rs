//! The page in a real browser.

use std::path::PathBuf;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::chromium::Chromium;
use super::harness::{DESIGN, Watch, folder_with};

const SHIPPED: &str = include_str!("../../../boards/dice-works.toml");
const PICTURES_LOADED: &str = "[...document.images].every((image) => image.complete && image.naturalWidth > 0)";

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_page_follows_the_design_without_reloading() {
    let folder = folder_with(DESIGN);
    let watch = Watch::start(&folder, &["my.toml"]);
    let browser = Chromium::open(&watch.address());
    browser.wait_until(&format!("$('.heat') && {PICTURES_LOADED}"));
    browser.ask("document.addEventListener('securitypolicyviolation', () => { window.refused = true; })");

    // The first track is on the left, its boxes go upward, and all of them are on the board.
    let frames = "[$('.board img'), ...document.querySelectorAll('.wash')].map((box) => box.getBoundingClientRect())";
    let placed = "([board, ...boxes]) => boxes[1].bottom <= boxes[0].top + 2 && boxes[0].right < boxes[2].left \
                  && boxes.every((box) => box.left > board.left && box.right < board.right \
                  && box.top > board.top && box.bottom < board.bottom)";
    assert_eq!(browser.ask(&format!("({placed})({frames})")), true);

    browser.ask("$('[aria-label=Players] a').click()");
    browser.wait_until("$('.balance h2').textContent.includes('2 bots')");
    browser.ask("$('[aria-label=\"Heat map\"] a:last-child').click()");
    browser.wait_until("!$('.heat')");

    browser.ask("(window.board = $('.board img'), window.before = board.src, scrollTo(0, 150))");
    let harder = DESIGN.replace("\"R R\"", "\"R6 R6 R6\"");
    watch.save("my.toml", &harder);
    browser.wait_until(&format!("board.src !== before && {PICTURES_LOADED} && $('.changes .real')"));
    assert_eq!(browser.ask("board.isConnected && !$('.heat') && $('.balance h2').innerText.includes('2 bots')"), true);
    assert_eq!(browser.ask("scrollY"), 150);

    watch.save("my.toml", &harder.replace("\"G G\"", "\"G <b>\""));
    browser.wait_until("$('#errors pre')?.textContent.includes('\"G <b>\"')");
    assert_eq!(
        browser.ask("board.isConnected && $('#errors').getBoundingClientRect().bottom <= innerHeight + 1"),
        true
    );
    assert_eq!(browser.ask("scrollY"), 150);

    browser.resize(360, 700);
    assert_eq!(browser.ask("document.documentElement.scrollWidth"), 360);

    // A picture that is out of sight is renewed too, only later.
    browser.ask("window.before = $('.others img').src");
    watch.save("my.toml", &harder.replace("1.0", "2.0"));
    browser.wait_until(&format!("$('.others img').src !== before && {PICTURES_LOADED}"));

    let port = watch.port;
    drop(watch);
    browser.wait_until("$('.stopped').checkVisibility()");
    std::fs::write(folder.path().join("my.toml"), DESIGN.replace("Alpha", "Beta")).unwrap();
    let _restarted = Watch::on_port(&folder, &["my.toml"], port);
    browser.wait_until(&format!("document.title.startsWith('Beta') && {PICTURES_LOADED}"));
    assert_eq!(browser.ask("board.isConnected && !$('.stopped').checkVisibility() && !window.refused"), true);
}

/// Leaves the picture for the docs at `DICEWORKS_SCREENSHOT`, if that is set.
#[test]
#[ignore = "needs Chromium and chromedriver"]
fn screenshot_of_a_change_to_the_shipped_boards() {
    let folder = folder_with(SHIPPED);
    let watch = Watch::start(&folder, &["my.toml"]);
    let browser = Chromium::open(&watch.address());
    browser.wait_until("$('.heat')");
    watch.save("my.toml", &SHIPPED.replacen("\"R R R\"", "\"R=R=R\"", 1));
    browser.wait_until("$('.changes .real') && $('.heat .step')");
    let path = std::env::var_os("DICEWORKS_SCREENSHOT").map_or(watch.path("watch.png"), PathBuf::from);
    browser.screenshot(&path);
}

/// Prints the time from each write to the frame after the new picture is drawn. It asserts no speed.
#[test]
#[ignore = "needs Chromium and chromedriver"]
fn time_from_save_to_picture() {
    const SAVES: usize = 15;
    let folder = folder_with(SHIPPED);
    let watch = Watch::start(&folder, &["my.toml"]);
    let browser = Chromium::open(&watch.address());
    browser.wait_until(&format!("$('.heat') && {PICTURES_LOADED}"));
    let time = |text: &str, picture: &str, save: usize| {
        browser.ask(&format!(
            "void (window.drawn = new Promise((done) => {{ $('{picture}').onload = () => \
             requestAnimationFrame(() => requestAnimationFrame(() => done(Date.now()))); }}))"
        ));
        let saved = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as u64;
        watch.save("my.toml", &SHIPPED.replacen(&format!("\"{text}\""), &format!("\"{text} {save}\""), 1));
        let drawn = browser.ask("drawn").as_u64().unwrap();
        assert!(watch.board(&watch.get("/").body).contains(&format!("{text} {save}")));
        std::thread::sleep(Duration::from_millis(500));
        drawn.saturating_sub(saved)
    };
    // A box's name is part of the game, so each save restarts the simulation. The version is on every page.
    let cases = [
        ("A box's name, on its board", "Coal", ".board img"),
        ("The version, on a board", "1.0", ".board img"),
        ("The version, on the rules", "1.0", ".others img"),
    ];
    for (case, text, picture) in cases {
        browser.ask(&format!("$('{picture}').scrollIntoView({{ block: 'center' }})"));
        let mut times: Vec<u64> = (0..SAVES).map(|save| time(text, picture, save)).collect();
        times.sort_unstable();
        println!("{case}: median {} ms, from {} to {}", times[SAVES / 2], times[0], times[SAVES - 1]);
    }
}
