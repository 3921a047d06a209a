//! The rules sheet, and the templates that every printed word comes from.

mod claims;
mod markdown;
mod templates;
mod variants;

use serde_json::Value;

use crate::project::{Project, SHIPPED, SMALL};
use crate::readers::Page;

fn assert_says(text: &str, phrases: &[&str]) {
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
fn the_whole_page_has_at_most_450_words_in_type_of_ten_and_a_half_points() {
    for (language, running_text) in [("en", ["Anywhere else", "You add"]), ("de", ["Überall sonst", "Du gibst"])] {
        for paper in ["letter", "a4"] {
            let pdf = Project::with(&in_language(SHIPPED, language)).pdf(&format!("--paper {paper}"));
            let rules = &pdf.pages[0];
            // As `pdftotext | wc -w` counts: labels and numbers too, and a stop stays with the bold word before it.
            let words = rules.runs.iter().flat_map(|run| run.0.split_whitespace());
            let count = words.filter(|word| !word.chars().all(|c| ".,:;)".contains(c))).count();
            assert!((400..=450).contains(&count), "{count} words in {language}");
            assert!(running_text.iter().all(|words| size_of(rules, words) >= 10.49), "{language} on {paper}");
            assert!(rules.runs.iter().all(|run| run.1 >= 6.99) && !rules.text().contains('†'));
            assert_eq!(pdf.pages.len(), 3);
        }
    }
}

#[test]
fn the_goal_comes_first_and_each_term_is_introduced_before_it_is_used() {
    let rules = Project::with(SHIPPED).pdf("").pages.remove(0);
    let text = rules.text();
    assert!(text.find("finish 1 invention (Workshop board) or 2 (Factory)").unwrap() < text.find("Setup").unwrap());
    // A term is introduced in bold, which makes it a run of its own.
    let running_text = || rules.runs.iter().filter(|run| run.1 >= 10.49).map(|run| run.0.trim());
    for term in
        ["Supply:", "worker", "track", "boxes", "scrapyard", "slot", "pool", "open box", "misplaced", "scrap rate"]
    {
        assert_eq!(running_text().find(|run| run.contains(term)), Some(term));
    }
}

#[test]
fn the_rules_settle_what_readers_got_wrong_and_say_whose_they_are() {
    let phrases = [
        "private scrapyard",
        "even if it fits",
        "Each time, pay the scrap rate",
        "never mixing colors",
        "calling “Go”",
        "reroll it into the pool",
        "Play Workshop first, without yellow",
        "5–15 minutes",
        "Color-blind",
        "Rulings by diceworks, not the designer",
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
    let phrases = [
        "51 dice",
        "17 each of red, green and blue",
        "3 inventions",
        "5:1",
        "Convert 5 dice",
        "2–4 players, 7–9 minutes",
    ];
    assert_says(&text, &phrases);
    assert!(!text.contains("yellow") && !text.contains("4:1"));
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
