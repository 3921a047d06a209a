//! The rules sheet, and the templates that every printed word comes from.

mod claims;
mod languages;
mod markdown;
mod templates;
mod variants;

use serde_json::Value;

use crate::project::{Project, SHIPPED, SMALL};
use crate::readers::Page;

fn assert_says(text: &str, phrases: &[&str]) {
    let text = text.replace('\u{a0}', " ");
    for phrase in phrases {
        assert!(text.contains(phrase), "\"{phrase}\" is not in: {text}");
    }
}

/// The size of the first run of text that has these words.
fn size_of(page: &Page, words: &str) -> f64 {
    page.runs.iter().find(|run| run.0.contains(words)).unwrap_or_else(|| panic!("no run has \"{words}\"")).1
}

fn in_language(design: &str, language: &str) -> String {
    format!("{design}\n[text]\nlanguage = \"{language}\"\n")
}

/// With the template for `key` in the file `own`.
fn with_template(design: &str, key: &str, template: impl AsRef<[u8]>) -> Project {
    let project = Project::with(&format!("{design}\n[text]\n{key} = \"own\"\n"));
    project.write("own", template);
    project
}

/// Those of `design.toml` that have this code.
fn problems(project: &Project, code: &str) -> Vec<Value> {
    let report: Value = serde_json::from_str(&project.succeed("check design.toml --json").out).unwrap();
    report["problems"].as_array().unwrap().iter().filter(|problem| problem["code"] == code).cloned().collect()
}

#[test]
fn the_whole_page_has_at_most_540_words_and_its_sentences_are_in_ten_point_type() {
    let languages = [
        ("en", ["anywhere else", "Each of", "runs short"]),
        ("de", ["Überall sonst", "Personen", "Reicht eine"]),
        ("fr", ["Tout autre", "Le palier", "s’épuise"]),
        ("es", ["otro sitio", "El nivel", "no alcanza"]),
    ];
    for (language, sentences) in languages {
        for paper in ["letter", "a4"] {
            let pdf = Project::with(&in_language(SHIPPED, language)).pdf(&format!("--paper {paper}"));
            let rules = &pdf.pages[0];
            // As `pdftotext | wc -w` counts: labels and numbers too, and a stop stays with the bold word before it.
            let words = rules.runs.iter().flat_map(|run| run.0.split_whitespace());
            let count = words.filter(|word| !word.chars().all(|c| ".,:;)".contains(c))).count();
            assert!((450..=540).contains(&count), "{count} words in {language}");
            assert!(sentences.iter().all(|words| size_of(rules, words) >= 9.99), "{language} on {paper}");
            assert!(rules.runs.iter().all(|run| run.1 >= 6.99) && !rules.text().contains('†'));
            assert_eq!(pdf.pages.len(), 3);
        }
    }
}

#[test]
fn the_goal_comes_first_and_each_term_is_introduced_before_it_is_used() {
    let rules = Project::with(SHIPPED).pdf("").pages.remove(0);
    let text = rules.text();
    assert!(
        text.find("1 invention on the Workshop board. On its other side, Factory, you need 2").unwrap()
            < text.find("Setup").unwrap()
    );
    // A term is introduced in bold, which makes it a run of its own.
    let running_text = || rules.runs.iter().filter(|run| run.1 >= 9.99).map(|run| run.0.trim());
    for term in
        ["supply", "worker", "track", "boxes", "scrapyard", "slot", "pool", "open boxes", "misplaced", "scrap rate"]
    {
        assert_eq!(running_text().find(|run| run.contains(term)), Some(term));
    }
}

#[test]
fn the_rules_settle_what_readers_got_wrong_and_say_whose_they_are() {
    let phrases = [
        "private scrapyard",
        "even if it fits",
        "Each time, pay dice from one scrapyard. Your scrap rate (below) says how many",
        "calling “Go”",
        "reroll it into the pool",
        "Play Workshop first, without yellow",
        "5–15 minutes",
        "rulings by diceworks, not the designer",
        "are by the diceworks project",
    ];
    assert_says(&Project::with(SHIPPED).pdf("").pages[0].text(), &phrases);
}

#[test]
fn the_rules_take_their_numbers_from_the_design() {
    let design = SMALL
        .replace("per_color = 20", "per_color = 17")
        .replace("[4, 3, 2]", "[5, 2]")
        .replace("tracks_to_win = 1", "tracks_to_win = 3");
    let text = Project::with(&format!("{design}[pitch]\nminutes = [7, 9]\n")).pdf("").pages[0].text();
    let phrases = ["51 dice", "17 per color", "3 inventions", "5:1", "pay 5 dice", "2–4 players, 7–9 minutes"];
    assert_says(&text, &phrases);
    assert!(!text.contains("yellow") && !text.contains("4:1"));
}

#[test]
fn the_rulings_and_the_art_are_credited_to_whoever_stands_behind_them() {
    let rules = |credits: &str| {
        Project::with(&SMALL.replace("min_players", &format!("{credits}\nmin_players"))).pdf("").pages[0].text()
    };
    assert_says(&rules("rulings_by = 'Ann'\nart_by = 'Bo'"), &["rulings by Ann, not the designer", "Art by Bo."]);
    let adopted = rules("rulings_by = 'the  Designer'");
    assert!(!adopted.contains("rulings") && !adopted.contains("Art by") && adopted.contains("reroll it"));
}

#[test]
fn the_example_says_when_it_needs_dice_from_earlier_rounds() {
    let rules = |players: &str| Project::with(&SMALL.replace("max_players = 4", players)).pdf("").pages[0].text();
    assert!(!rules("max_players = 8").contains("earlier rounds"));
    assert_says(&rules("max_players = 2"), &["left from earlier rounds", "pay 4 dice"]);
}

#[test]
fn tracks_of_different_heights_change_the_tie_break() {
    let rules = |design: &str| Project::with(design).pdf("").pages[0].text();
    let (level, uneven) = (rules(SMALL), rules(&SMALL.replace(", \"G G\"]", "]")));
    assert_says(&uneven, &["left to climb", "even if it has finished"]);
    assert!(!uneven.contains("higher worker") && !level.contains("left to climb"));
}

#[test]
fn past_two_sides_the_rules_point_to_the_boards() {
    let side = &SMALL[SMALL.find("[[side]]").unwrap()..];
    let harder = side.replace("Shed", "Loft").replace("tracks_to_win = 1", "tracks_to_win = 2");
    let pdf = Project::with(&format!("{SMALL}{}{harder}", side.replace("Shed", "Barn"))).pdf("");
    assert_eq!(pdf.pages.len(), 4);
    assert!(
        pdf.pages[0].text().contains("as many inventions as your board says") && !pdf.pages[0].text().contains("Barn")
    );
}
