//! A design's own templates, old and new.

use std::fs;

use super::{assert_says, problems, size_of, with_template};
use crate::project::{Project, SHIPPED, SMALL, in_repository};

const OLD_RULES: &str = include_str!("../../fixtures/format-1/templates/rules.md");

#[test]
fn a_mistake_in_a_template_is_reported_at_its_own_line() {
    let long = format!("Fine.\n\n{}", "- More words.\n".repeat(90));
    let deep = format!("One\n\n{{{{ {}1 }}}}", "-".repeat(9000));
    let cases = [
        ("rules", deep.as_str(), "over-limit", 3, "too involved"),
        ("rules", "# Title\n\nOne\ntwo {{ titel }}\n", "template", 4, "did you mean `title`?"),
        ("rules", "One\n\n{% if has_links %}\ntwo\n", "template", 3, "endif"),
        ("rules", "One\n\n- {{ sides[0].nmae }}\n", "template", 3, "after a dot"),
        ("rules", "One\n\nTwo **bold\n", "template", 3, "`**`"),
        (
            "rules",
            "One\n\nA\n{% for n in range(9000) %}{% for m in range(9000) %}{% endfor %}{% endfor %}",
            "template",
            4,
            "loop",
        ),
        ("rules", "One\n\n{% for n in range(99999999) %}{{ n }}{% endfor %}", "template", 3, "loop"),
        ("rules", "One\n\n{% for n in range(999) %}{{ title * 9 }}{% endfor %}", "over-limit", 3, "loop"),
        ("rules", "One\n\n{{ title | uper }}", "template", 3, "after `|`"),
        ("rules", "One\n@figure\n", "template", 2, "@figure"),
        ("rules", "{# a\nb #}\nOne\n\nTwo ⚀\n", "missing-glyph", 5, "U+2680"),
        ("rules", long.as_str(), "text-does-not-fit", 56, "too long for one Letter page"),
        ("words", "[board]\n\nstrat = \"Go\"\n", "unknown-key", 3, "board.start"),
        ("words", "[board]\nstart = \"{{ count }}\"\n", "template", 2, "`count`"),
        ("upload", "One\n{{ files.zipp }}\n", "template", 2, "after a dot"),
        ("words", "[board]\nstart = \"Startingpositionhereandeverywhereelse\"\n", "label-too-long", 2, "7 pt"),
        ("upload", "One\n{{ nothing }}\n", "template", 2, "`nothing`"),
    ];
    for (key, template, code, line, words) in cases {
        let problem = with_template(SMALL, key, template).problem("");
        let said = format!("{} {}", problem["message"], problem["help"]);
        assert!(
            problem["code"] == code && problem["file"] == "own" && problem["line"] == line && said.contains(words),
            "{problem}"
        );
    }
}

#[test]
fn a_template_saved_on_windows_gives_the_same_page() {
    let project = Project::with(&format!("{SMALL}[text]\nrules = \"rules.md\"\nwords = \"words.toml\"\n"));
    project.write("words.toml", "\u{feff}[board]\r\nstart = \"De\u{301}part\"\r\n");
    let rules = fs::read_to_string(in_repository("templates/en/rules.md")).unwrap().replace("Setup", "Set up");
    project.write("rules.md", &rules);
    assert!(project.pdf("").pages[1].text().contains("DÉPART"));
    let clean = project.bytes("output/cafe-works.pdf");
    project.write(
        "rules.md",
        format!("\u{feff}{}", rules.replace('\n', " \r\n"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<u8>>(),
    );
    project.succeed("build design.toml");
    assert!(project.bytes("output/cafe-works.pdf") == clean);
}

#[test]
fn the_first_releases_rules_once_edited_still_print_with_their_daggers_and_a_warning() {
    let edited = format!("{OLD_RULES}{{# Mine #}}\n");
    let resaved = [
        edited.clone(),
        format!("\u{feff}{}\r\n", edited.replace('\n', "  \r\n")),
        OLD_RULES[OLD_RULES.find("@subtitle").unwrap()..].replace('’', "'").replace("row shows", "row\nshows"),
    ];
    for (rules, paper) in resaved.iter().zip(["letter", "a4", "legal"]) {
        let project = with_template(SHIPPED, "rules", rules);
        assert_eq!(project.problem(&format!("--paper {paper}"))["code"], "old-template");
        let page = project.pdf(&format!("--paper {paper}")).pages.remove(0);
        assert_says(
            &page.text(),
            &["1 track (Workshop†) or 2 tracks (Factory†)", "You pay", "† follows a ruling", "4:1"],
        );
        assert!(size_of(&page, "There are no turns") >= 9.49);
    }
    let german = "Die Reihe jedes Arbeiters zeigt eine **+Zahl**. Nimm so viele Würfel";
    assert_eq!(with_template(SMALL, "rules", german).problem("")["code"], "old-template");
    let mended = OLD_RULES.replace("a **+number**", "dice").replace("up beside it", "onto it");
    assert!(problems(&with_template(SMALL, "rules", mended), "old-template").is_empty());
}

#[test]
fn rules_that_are_a_little_too_long_print_smaller_with_a_warning() {
    let project = with_template(SMALL, "rules", "- More words.\n".repeat(56));
    assert_eq!(project.problem("")["code"], "tight-fit");
    assert!((7.99..9.0).contains(&size_of(&project.pdf("").pages[0], "More words")));
}

#[test]
fn the_pictures_make_room_for_long_labels() {
    let words = "[figure]\nworker = \"Handwerksmeister\"\nslot = \"Emplacement\"\nscrap = \"Ferraillerie\"\n\
        track = \"Fortschrittsleiste\"\npool = \"Tischmittelpunkt\"\nsupply = \"Würfelvorratsberg\"\n";
    assert_says(&with_template(SMALL, "words", words).pdf("").pages[0].text(), &["Handwerksmeister", "Emplacement"]);
}

#[test]
fn a_phrase_keeps_a_typed_line_break_and_breaks_at_a_soft_hyphen() {
    let words = "[figure]\nbox = \"A\\nB\"\nworker = \"Hand\u{ad}werks\u{ad}meister\"\nslot = \"\"\"C\nD\"\"\"\n";
    let page = with_template(SMALL, "words", words).pdf("").pages.remove(0);
    let runs: Vec<&str> = page.runs.iter().map(|run| run.0.as_str()).collect();
    assert!(runs.windows(2).any(|pair| pair == ["A", "B"]) && runs.contains(&"C D"), "{runs:?}");
    assert!(page.text().contains("-meister") || page.text().contains("Hand-werks"), "{runs:?}");
}
