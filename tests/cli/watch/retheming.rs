//! A designer's own boards, pictures and words, brought in through the page.

use super::harness::DESIGN;
use super::open_editor::OpenEditor;
use crate::browser::keys::{CONTROL, ENTER};
use crate::project::in_repository;

#[test]
#[ignore = "needs a browser"]
fn a_spreadsheet_is_pasted_or_chosen_and_shown_first() {
    let page = OpenEditor::with(DESIGN);
    let (browser, watch) = (&page.browser, &page.watch);
    watch.save("cells.txt", "Color\tDice\nred\tR6\ngreen\tG\n\tG G\nblue\tB\n\tB B\n");
    let editor = browser.tab();
    browser.open_tab(&format!("file://{}", watch.path("cells.txt").display()));
    browser.press(&format!("{CONTROL}ac"));
    browser.close_tab(&editor);
    browser.press(&format!("{CONTROL}v"));
    browser.says("#import", "Shed, Kettle, box 1: R → R6");
    browser.look("import");
    assert_eq!(watch.read("my.toml"), DESIGN);
    browser.click_on("dialog button", "Make these changes");
    page.file_becomes(&DESIGN.replace(r#""R", "R R""#, r#""R6""#));

    watch.save("barn.csv", "Color;Dice\nred;R\ngreen;G9\nblue;B\n");
    browser.click("#add-side");
    browser.click("#import-sides");
    browser.upload("#sheet-file", &watch.path("barn.csv"));
    browser.says("#import .notice", "3");
    browser.look("import-refused");
    browser.click_on("dialog button", "Close");
    browser.click("#undo");
    page.file_becomes(DESIGN);
}

#[test]
#[ignore = "needs a browser"]
fn a_dropped_file_is_taken_for_what_it_is_and_a_hurried_import_is_made() {
    let page = OpenEditor::with(DESIGN);
    let browser = &page.browser;
    let is_left_to_the_browser = |target: &str, names: &[&str]| {
        browser.wait_until(&format!("$('{target}')"));
        browser.ask(&format!(
            "((dataTransfer) => {{
                for (const name of {names:?}) dataTransfer.items.add(new File(['Color,Dice\\nR,R\\nG,G\\nB,B'], name));
                return $('{target}').dispatchEvent(new DragEvent('drop', {{ dataTransfer, bubbles: true, cancelable: true }}));
            }})(new DataTransfer())"
        ))
    };
    assert_eq!(is_left_to_the_browser("h1", &["barn.csv"]), false);
    is_left_to_the_browser("#label-0", &["scan"]);
    browser.says(".toasts", "Cannot use that file");
    is_left_to_the_browser("#label-0", &["own.ttf"]);
    browser.says(".toasts", "Drop it on its row under Look");
    is_left_to_the_browser("#label-0", &["barn.csv", "loft.csv"]);
    browser.says(".toasts", "one at a time");
    is_left_to_the_browser("#label-0", &["barn.csv"]);
    browser.wait_until("$('#only') && !$('.toasts .notice')");
    browser.ask("($('#only').click(), $('dialog > .row button').click())");
    page.file_gets("Barn");
    assert!(!page.watch.read("my.toml").contains("Shed"));
}

#[test]
#[ignore = "needs a browser"]
fn main_flow_pictures_fonts_and_colors_are_replaced() {
    let page = OpenEditor::with(DESIGN);
    let (browser, watch) = (&page.browser, &page.watch);
    watch.save(
        "star.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 9L4 0L9 9Z"/></svg>"#,
    );
    browser.click_on("#panels button", "Look");
    browser.upload("#field-art-worker", &watch.path("star.svg"));
    page.file_gets("worker = \"uploads/worker-");
    browser.upload("#field-fonts-title", &watch.path("star.svg"));
    browser.says(".toasts", "Cannot use that file");
    browser.upload("#field-fonts-title", &in_repository("fonts/Lato-Bold.ttf"));
    page.file_gets("title = \"uploads/title-");
    page.fill("#field-palette-iron", "#412");
    page.file_gets("iron = \"#412\"");
    assert!(watch.board().contains("#441122"));
    browser.look("look");
    for _ in 0..3 {
        browser.click("#undo");
    }
    page.file_becomes(DESIGN);
}

#[test]
#[ignore = "needs a browser"]
fn main_flow_printed_words_are_retyped() {
    let page = OpenEditor::with(&format!("{DESIGN}\n[pitch]\nhook = \"Grab\"\n"));
    let (browser, watch) = (&page.browser, &page.watch);
    browser.click("[data-text='words:board.start']");
    browser.wait_until("document.activeElement.id === 'retyped'");
    browser.press(&format!("{CONTROL}a"));
    browser.press(&format!("Go {{{{{ENTER}"));
    page.file_gets("words = \"uploads/words-");
    assert!(watch.board().to_lowercase().contains("go {{"));

    browser.click("#search");
    browser.press("supply");
    browser.click("#phrases li button");
    browser.wait_until("document.activeElement.id === 'retyped'");
    browser.press(&format!("Psst! {ENTER}"));
    browser.says("#phrases li", "Psst!");
    browser.click("#field-text-language [value=fr]");
    page.file_gets("language = \"fr\"");
    browser.says("#own-templates", "Phrases");
    browser.look("words");

    browser.click("#pitch-pages");
    browser.click("[data-text='pitch.hook']");
    browser.press(&format!("{CONTROL}a"));
    browser.press(&format!("Hurry{ENTER}"));
    page.file_gets("hook = \"Hurry\"");
    browser.look("sell-sheet");
}
