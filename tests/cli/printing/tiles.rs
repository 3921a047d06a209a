//! `build --tile`

use hayro::kurbo::Rect;

use super::assert_clear_margins;
use crate::project::{FOUR, Project, SHIPPED, SMALL, THREE, uniform};
use crate::readers::{Page, Pdf};

#[test]
fn tiles_hold_every_slot_once_and_whole() {
    let project = Project::with(&uniform("30mm", FOUR, &["X X X", "X=X=X=X=X", "X1", "X X", "X2 X3", "X"]));
    let problem = project.problem("");
    assert_eq!(problem["code"], "board-does-not-fit");
    let advice =
        problem["help"].as_str().unwrap().split('`').find(|part| part.starts_with("--paper")).unwrap().to_string();
    assert_eq!(project.pdf(&advice).pages[1].slots(30.0).len(), 56);
    for paper in ["letter", "a4", "210x148mm"] {
        let pdf = project.pdf(&format!("--tile --paper {paper}"));
        let tiles: Vec<&Page> = pdf.pages.iter().filter(|page| page.text().contains("Shed, sheet")).collect();
        assert!(tiles.len() > 2 && tiles[0].text().contains("Glue sheet 2 here"));
        assert_eq!(tiles.iter().map(|tile| tile.slots(30.0).len()).sum::<usize>(), 56, "{paper}");
        assert!(tiles.iter().all(|tile| tile.cut_slots(30.0) == 0 && tile.has_bar(50.0)), "{paper}");
        assert_clear_margins(&pdf, paper);
    }
    assert_eq!(Project::with(SMALL).pdf("--tile").pages.len(), 2, "a board that fits is not split");
}

/// The words of each page that has these in its foot, in order of the alphabet.
fn words(pdf: &Pdf, foot: &str) -> Vec<String> {
    let pages = pdf.pages.iter().filter(|page| page.text().contains(foot));
    let runs = pages.flat_map(|page| page.runs.iter().take_while(|run| !run.0.contains(", sheet")));
    let runs = runs.filter(|run| !["Glue", "sheet"].iter().any(|label| run.0.starts_with(label)));
    let mut words: Vec<String> = runs.flat_map(|run| run.0.split_whitespace()).map(String::from).collect();
    words.sort();
    words
}

#[test]
fn tiles_hold_every_word_once_and_no_cut_crosses_a_letter() {
    let (shipped, giant) = (Project::with(SHIPPED), Project::with(include_str!("../../../boards/giant.toml")));
    let whole_rules = words(&shipped.pdf(""), "Each round");
    assert!(whole_rules.len() > 300);
    for paper in ["100x100mm", "100x150mm", "254x127mm"] {
        let pdf = shipped.pdf(&format!("--tile --paper {paper}"));
        assert_eq!(words(&pdf, "Rules, sheet"), whole_rules, "{paper}");
        assert_clear_margins(&pdf, paper);
    }
    let cases = [(&shipped, "100x100mm"), (&shipped, "100x150mm --workers"), (&giant, "letter"), (&giant, "a4")];
    for (project, paper) in cases {
        let pdf = project.pdf(&format!("--tile --paper {paper}"));
        let cut: Vec<&String> = pdf.pages.iter().flat_map(|page| &page.cut_runs).collect();
        assert!(pdf.pages.len() > 3 && cut.is_empty(), "{paper}: {cut:?}");
    }
}

#[test]
fn a_mark_for_lining_up_hides_no_chip() {
    let project = Project::with(&uniform("25mm", THREE, &["X X X X", "X=X X=X", "X~X X=X", "X=X=X=X"]));
    let (mut marks, mut chips) = (0, 0);
    for page in &project.pdf("--tile --paper a4").pages {
        let sized = |width: f64, height: f64| {
            let is_it = move |fill: &Rect| (fill.width() - width).hypot(fill.height() - height) < 0.06;
            Vec::from_iter(page.fills.iter().map(|fill| fill.0).filter(is_it))
        };
        let (halves, squares) = (sized(3.0, 1.5), sized(3.0, 3.0));
        assert!(halves.iter().all(|half| squares.iter().all(|chip| half.intersect(*chip).area() < 0.01)));
        (marks, chips) = (marks + halves.len(), chips + squares.len());
    }
    assert!(marks >= 4 && chips >= 36, "{marks} marks and {chips} chips");
}
