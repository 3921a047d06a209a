//! The rules sheet explains exactly the variants that a design uses.

use super::{assert_says, in_language, problems, size_of, with_template};
use crate::project::{Project, THREE, uniform};

/// A variant's block, an edit of `plain` that turns it on, and words of its explanation in English and German.
const VARIANTS: [(&str, (&str, &str), [&str; 2]); 12] = [
    ("wild", ("\"R R\"", "\"R *\""), ["takes any color", "Joker nimmt"]),
    ("faces", ("\"R1\"", "\"R1/3/5\""), ["any of the faces", "jede genannte"]),
    ("different", ("\"G G\"", "\"G!=G\""), ["must differ", "sind verschieden"]),
    ("rising", ("\"G1\"", "\"G<G\""), ["must rise", "nach rechts."]),
    ("run", ("\"B B\"", "\"B~B\""), ["exactly one", "je um eins"]),
    ("sum", ("\"B1\"", "\"B+B>=9\""), ["this total", "diese Summe"]),
    ("contributions", ("contribute = 1", "contribute = [\"R G\", 2]"), ["other colors", "andere Farben"]),
    ("bonus", ("\"R=R\",", "\"R=R\", bonus = \"G G\","), ["After climbing this", "Steigt reihum"]),
    ("unfinished", ("[rules]\n", "[rules]\nunfinished = \"scrap\"\n"), ["unfinished boxes", "unfertiger Stufen"]),
    ("limit", ("[rules]\n", "[rules]\nscrap_limit = 3\n"), ["at most 3", "höchstens 3"]),
    ("solo", ("min_players = 2", "min_players = 1"), ["end of round 9", "nach Runde 9"]),
    (
        "head-start",
        ("[rules]\n", "[[side.head_start]]\nname = \"Kid\"\nscrap = \"R\"\n[rules]\n"),
        ["its flag", "seiner Fahne"],
    ),
];

fn plain() -> String {
    uniform("16mm", THREE, &["X X", "X1", "X=X"]).replace("tracks_to_win", "solo_rounds = 9\ntracks_to_win")
        + "\n[rules]\n"
}

fn with(design: String, (from, to): (&str, &str)) -> String {
    assert!(design.contains(from), "{from}");
    design.replacen(from, to, 1)
}

fn with_all() -> String {
    VARIANTS.iter().fold(plain(), |design, (_, edit, _)| with(design, *edit))
}

fn rules(design: &str) -> String {
    Project::with(design).pdf("").pages[0].text()
}

#[test]
fn each_variant_is_explained_alone_with_a_whole_example() {
    assert!(!rules(&plain()).contains("Variants"));
    for (block, edit, _) in VARIANTS {
        let text = rules(&with(plain(), edit));
        let explained = VARIANTS.iter().filter(|(_, _, words)| text.contains(words[0])).map(|(block, ..)| *block);
        assert_eq!(explained.collect::<Vec<_>>(), [block]);
        assert_says(&text, &["Variants (not the designer’s)", "players adds", "Draft. ", "is full, so", "pay 4 dice"]);
        let may_never_end = ["unfinished", "limit"].contains(&block);
        assert_eq!([text.contains("round 200"), text.contains("clean up")], [may_never_end; 2], "{block}");
    }
}

#[test]
fn all_of_them_fit_one_page_in_both_languages_with_every_picture() {
    let languages = [
        ("en", ["(not the designer’s)", "Scrapyard", "Convert as"]),
        ("de", ["(nicht vom Autor)", "Schrottplatz", "Tauschen darfst"]),
    ];
    for (index, (language, others)) in languages.into_iter().enumerate() {
        let project = Project::with(&in_language(&with_all(), language));
        assert!(problems(&project, "tight-fit").is_empty());
        for paper in ["letter", "a4"] {
            let pdf = project.pdf(&format!("--paper {paper}"));
            assert_eq!(pdf.pages.len(), 2);
            assert_says(&pdf.pages[0].text(), &VARIANTS.map(|(_, _, words)| words[index]));
            assert_says(&pdf.pages[0].text(), &others);
            assert!(size_of(&pdf.pages[0], others[2].split(' ').next().unwrap()) >= 8.99);
            assert!(pdf.pages[0].runs.iter().all(|run| run.1 >= 6.99));
        }
    }
}

#[test]
fn all_of_them_fit_in_every_language_with_tracks_of_different_heights() {
    for language in ["en", "de", "fr", "es"] {
        let design = with(with_all(), (", { dice = \"B=B\", name = \"Escapement\" }", ""));
        assert!(problems(&Project::with(&in_language(&design, language)), "tight-fit").is_empty(), "{language}");
    }
}

#[test]
fn a_game_for_one_has_an_example_and_no_rivals() {
    let text = rules(&with(with_all(), ("max_players = 4", "max_players = 1")));
    assert_says(&text, &["For 1 player", "Solo:", "You add"]);
    assert!(
        ["Everyone grabs", "two players", "several qualify", " ties", "shared"]
            .iter()
            .all(|words| !text.contains(words)),
        "{text}"
    );
}

#[test]
fn own_rules_that_say_nothing_of_a_variant_get_a_warning_whose_fix_works() {
    let unexplained =
        |design: &str, rules: &str| problems(&with_template(design, "rules", rules), "variant-unexplained");
    let old = &include_str!("../../fixtures/format-1/templates/rules.md").replace("square-cornered", "square");
    let found = unexplained(&with_all(), old);
    assert_eq!(found.len(), VARIANTS.len());
    let blocks: String = found
        .iter()
        .map(|problem| format!("{} Voilà.\n", problem["help"].as_str().unwrap().split('`').nth(1).unwrap()))
        .collect();
    assert!(unexplained(&with_all(), &blocks).is_empty());
    assert!(unexplained(&plain(), old).is_empty());

    let wild = with(plain(), VARIANTS[0].1);
    for rules in ["A star is a WILD slot.", "Règles{% if variants.wild %} de l’étoile{% endif %}"] {
        assert!(unexplained(&wild, rules).is_empty(), "{rules}");
    }
    assert_eq!(unexplained(&wild, "{# wild #}\nRules").len(), 1);
}
