//! A design's terms and its language reach every page.

use std::fs;

use hayro::hayro_syntax::object::String as PdfString;

use super::{assert_says, in_language, problems};
use crate::project::{Project, SMALL, in_repository};
use crate::readers::Pdf;

/// Few simulated games, with one side and one number of players.
fn for_two() -> String {
    SMALL.replace("max_players = 4", "max_players = 2")
}

/// The text of every kind of page, and of a release's notes.
fn all_text(project: &Project) -> String {
    for command in ["build --layout duplex --workers --calibration --feedback", "pitch --balance", "release"] {
        let run = project.succeed(&format!("{command} design.toml"));
        assert!(!run.err.contains("untranslated"), "{}", run.err);
    }
    let text = |name: &String| match name.rsplit('-').next().unwrap() {
        "works.pdf" | "packet.pdf" => {
            Pdf::new(project.bytes(&format!("output/{name}"))).pages.iter().map(|page| page.text() + " ").collect()
        }
        "printing.txt" | "text.txt" => project
            .read(&format!("output/{name}"))
            .split_whitespace()
            .filter(|word| !word.contains(".pdf"))
            .collect::<Vec<_>>()
            .join(" "),
        _ => String::new(),
    };
    project.list("output").iter().map(text).collect::<Vec<_>>().join(" ")
}

fn first_of<'a>(text: &str, words: &[&'a str]) -> Option<&'a str> {
    let text = text.to_lowercase();
    words.iter().copied().find(|word| text.split(|c: char| !c.is_alphabetic()).any(|printed| printed == *word))
}

fn tag(pdf: &Pdf) -> Option<String> {
    pdf.catalog().get::<PdfString>("Lang").map(|name| String::from_utf8_lossy(name.as_bytes()).into_owned())
}

/// With all five templates from a folder of the repository.
fn with_copies(design: &str, language: &str, folder: &str) -> Project {
    let starter = fs::read_to_string(in_repository("templates/starter.toml")).unwrap();
    let keys: Vec<&str> = starter.lines().filter(|line| line.contains("\"../templates/")).collect();
    let project = Project::with(&(in_language(design, language) + &keys.join("\n").replace("../", "")));
    for name in keys.iter().map(|key| key.rsplit('/').next().unwrap().trim_end_matches('"')) {
        project.write(&format!("templates/{name}"), fs::read(in_repository(&format!("{folder}/{name}"))).unwrap());
    }
    project
}

#[test]
fn terms_rename_the_nouns_on_every_page() {
    let terms = "[terms]\ntinkerer = [\"witch\", \"witches\"]\ninvention = [\"potion\", \"potions\"]\n\
        worker = [\"owl\", \"owls\"]\nscrapyard = [\"**urn**\", \"urns\"]\nscrap = \"dregs\"\n";
    let text = all_text(&Project::with(&(for_two() + terms)));
    assert_says(
        &text,
        &["Rival witches", "puts an owl", "Owls to cut out", "RED **URN**", "dregs rate", "Finish 1 potion"],
    );
    let ours = ["tinkerer", "invention", "worker", "scrapyard", "scrap", "machine", "workshop", "pawn", "junk"];
    let plurals = ours.map(|noun| format!("{noun}s"));
    assert_eq!(first_of(&text, &ours).or(first_of(&text, &plurals.each_ref().map(String::as_str))), None);
}

#[test]
fn a_built_in_language_leaves_no_english_even_in_a_project_with_english_templates() {
    let cases = [
        ("de", "Maschinell übersetzt", "tests/fixtures/format-1/templates"),
        ("fr-CA", "Traduction automatique", "tests/fixtures/release-1.1/templates"),
        ("es", "Traducción automática", "tests/fixtures/release-1.2/templates"),
    ];
    for (language, notice, folder) in cases {
        let project = with_copies(&for_two(), language, folder);
        let text = all_text(&project).replace("The designer", "");
        assert_says(&text, &[notice]);
        let english = ["the", "and", "of", "to", "players", "scrap", "red", "slot", "round", "worker", "box"];
        assert_eq!(first_of(&text, &english), None, "{language}");
        assert_eq!(tag(&project.pdf("")).as_deref(), Some(language));
    }
}

#[test]
fn an_edited_template_stays_and_its_english_is_named() {
    let project = with_copies(SMALL, "fr", "templates/en");
    project.edit("templates/words.toml", "start = \"Start\"", "start = \"Base\"");
    let pdf = project.pdf("");
    assert_says(&pdf.pages[0].text(), &["Chaque manche", "BASE"]);
    assert!(problems(&project, "untranslated").iter().all(|problem| problem["file"] == "templates/words.toml"));
    assert!(project.succeed("check design.toml").err.contains("the phrase `board.scrap_rate` is still in English"));
    // Release 1.1.0 passed this.
    project.edit("design.toml", "\"fr\"", "\"de\"");
    project.succeed("check design.toml --deny-warnings");
}

#[test]
fn any_other_language_is_warned_of_each_printed_phrase_that_is_still_english() {
    let project = with_copies(SMALL, "PT_br", "templates/es");
    // Unedited, these give way to English.
    assert!(project.pdf("").pages[0].text().contains("Each round") && tag(&project.pdf("")).is_none());
    project.edit("templates/rules.md", "Cada ronda", "Cada rodada");
    project.edit("templates/words.toml", "scrap = \"Chatarra\"\n", "");
    project.edit("templates/words.toml", "\"Casilla\"", "\"Slot\"");
    project.edit("templates/words.toml", "glue = ", "# glue = ");
    let named: Vec<_> =
        problems(&project, "untranslated").iter().map(|problem| problem["message"].to_string()).collect();
    assert!(named.len() == 2 && named[0].contains("`figure.scrap`") && named[1].contains("`figure.slot`"), "{named:?}");
    project.edit("templates/words.toml", "\"Slot\"", "\"Slot{# checked #}\"\nscrap = \"Sucata\"");
    project.succeed("check design.toml --deny-warnings");
    assert_eq!(tag(&project.pdf("")).as_deref(), Some("pt-BR"));
}

#[test]
fn a_wrong_language_or_term_is_explained() {
    let cases = [
        ("[text]\nlanguage = \"French\"", "bad-value", "did you mean `fr`?"),
        ("[text]\nlanguage = \"en) /Evil\"", "bad-value", "BCP 47"),
        ("[terms]\nworker = [\"a\", \"b\", \"c\"]", "bad-value", "the singular and the plural"),
        ("[terms]\nworker = \"Hexe\"\n[text]\nlanguage = \"de\"", "untranslated", "change the word in the templates"),
    ];
    for (lines, code, help) in cases {
        let problem = Project::with(&format!("{SMALL}{lines}")).problem("");
        assert!(problem["code"] == code && problem["help"].as_str().unwrap().contains(help), "{problem}");
    }
}

#[test]
fn the_pdf_names_its_language_unless_the_rules_are_plainly_in_another() {
    for name in ["en", "de"] {
        let project = Project::empty();
        project.succeed(&format!("new . --language {name}"));
        let language = || {
            project.succeed("build");
            tag(&Pdf::new(project.bytes("output/dice-works.pdf")))
        };
        assert_eq!(language().as_deref(), Some(name));
        project.write("templates/rules.md", "Chacun prend un dé à la fois et le pose sur une case libre. ".repeat(4));
        assert_eq!(language(), None);
    }
}
