use std::path::Path;

use minijinja::Value;

use super::*;
use crate::design::load::{DEFAULT_DESIGN, Loaded, MemoryFiles};
use crate::design::{Language, Named};

/// The shipped design with more lines, which end inside `[text]`, and perhaps a template of its own.
fn load(more: &str, own: Option<(&str, &[u8])>) -> Design {
    let (mut files, mut text) = (MemoryFiles::default(), format!("{DEFAULT_DESIGN}\n{more}\n"));
    if let Some((key, bytes)) = own {
        files.insert("own", bytes);
        text += &format!("{key} = \"own\"\n");
    }
    let loaded = Loaded::from_bytes("design.toml", text.into(), Path::new(""), &files);
    assert_eq!(loaded.problems, []);
    loaded.design.unwrap()
}

fn retyped(design: &Design, more: &str, id: &str, pieces: &[Piece]) -> Design {
    let Retyped { key, bytes, .. } = retype(design, id, pieces).unwrap();
    load(more, Some((key, &bytes)))
}

fn pieces_of(design: &Design, id: &str) -> Vec<Piece> {
    wordings(design).into_iter().find(|wording| wording.id == id).unwrap().pieces
}

fn printed(design: &Design, id: &str, locals: Value) -> String {
    let (phrase, _) = phrases(design).find(|(phrase, _)| *phrase.id == *id).unwrap();
    Prose::new(design).fill(phrase, locals).unwrap().runs.into_iter().map(|(run, _)| run).collect()
}

fn text(text: &str) -> Piece {
    Piece::Text { text: text.into(), bold: false }
}

#[test]
fn every_built_in_phrase_prints_the_same_after_it_is_entered_unchanged() {
    for language in Language::NAMES {
        let design = load(&format!("[text]\nlanguage = \"{language}\""), None);
        let (prose, mut compared) = (Prose::new(&design), 0);
        for (phrase, _) in phrases(&design) {
            let split = pieces::Split::new(phrase, &prose);
            let again = Phrase { text: split.join(&split.pieces).unwrap(), ..phrase.clone() };
            assert!(
                !split
                    .pieces
                    .iter()
                    .any(|piece| matches!(piece, Piece::Token { label, .. } if label.contains(['{', '|'])))
            );
            let locals = prose::names_in(phrase).into_iter().filter(|name| !prose::FACT_NAMES.contains(&name.as_str()));
            let locals = Value::from_pairs(locals.map(|name| (name, 2)));
            let [before, after] =
                [phrase, &again].map(|phrase| prose.fill(phrase, locals.clone()).ok().map(|text| text.runs));
            assert_eq!(before, after, "{}", phrase.id);
            compared += usize::from(before.is_some());
        }
        assert!(compared > 150);
    }
}

#[test]
fn whatever_is_typed_prints_as_typed_and_no_other_block_moves() {
    let design = load("[text]", None);
    let typed = [
        "{{ 7 * 7 }} {% if {# **a** _b_ `c` [d](e) <br> &amp; ~~f~~ \\ \"g\" † {",
        "@column",
        "# A #",
        "- b",
        "1. c",
        "a\nb",
        "",
    ];
    for id in ["rules:2", "rules:3", "sell_sheet:2", "words:board.start"] {
        for typed in typed {
            let new = retyped(&design, "[text]", id, &[text(typed)]);
            assert_eq!(printed(&new, id, Value::UNDEFINED), typed, "{id}");
            assert_eq!(pieces_of(&new, id), Vec::from_iter((!typed.is_empty()).then(|| text(typed))));
            assert!(phrases(&new).map(|(_, role)| role).eq(phrases(&design).map(|(_, role)| role)));
        }
    }
}

#[test]
fn numbers_still_follow_the_design_and_a_choice_cannot_be_broken() {
    let (more, id) = ("[terms]\ninvention = [\"elixir\", \"elixirs\"]\n[text]", "words:board.goal");
    let design = load(more, None);
    let mut pieces = pieces_of(&design, id);
    let label = |piece: &Piece| match piece {
        Piece::Text { text, .. } => text.clone(),
        Piece::Token { label, .. } => format!("[{label}]"),
    };
    assert_eq!(pieces.iter().map(label).collect::<String>(), "Finish [count] [elixir][if count is over 1]s[end]");
    pieces[0] = Piece::Text { text: "Brew ".into(), bold: true };
    assert_eq!(printed(&retyped(&design, more, id, &pieces), id, minijinja::context! { count => 3 }), "Brew 3 elixirs");

    let last = pieces.len() - 1;
    assert!(retype(&design, id, &pieces[..last]).err().unwrap().message.contains("\"end\""));
    pieces.swap(last - 2, last);
    assert!(retype(&design, id, &pieces).is_err());
    assert!(retype(&design, "rules:999", &[]).is_err());
    assert_eq!(retype(&design, "rules:2", &[text("⚀")]).err().unwrap().code, Code::MissingGlyph);
}

#[test]
fn a_wording_that_this_design_does_not_print_is_folded_away_and_kept() {
    let (design, id) = (load("[text]", None), "sell_sheet:2");
    let mut pieces = pieces_of(&design, id);
    assert!(
        matches!(&pieces[..], [_, Piece::Text { .. }, Piece::Token { label, .. }] if label.starts_with("in other designs: One"))
    );
    pieces[1] = text("Grab!");
    let file = String::from_utf8(retype(&design, id, &pieces).unwrap().bytes).unwrap();
    assert!(file.contains("@hook {% if has_rivals %}Grab!{% else %}One tinkerer."), "{file}");
}

#[test]
fn a_designs_own_words_keep_their_other_lines() {
    for own in [
        "# Mine\n[board] # here\nsolo = 'Alone'\n",
        "board.solo = 'Alone' # Mine",
        "# Mine\n[board]\nstart = 'A'\nsolo = 'Alone'",
    ] {
        let mut design = load("[text]", Some(("words", own.as_bytes())));
        for id in ["words:board.start", "words:figure.box"] {
            design = retyped(&design, "[text]", id, &[text("Go")]);
        }
        let words = ["board.start", "figure.box", "board.solo"]
            .map(|key| printed(&design, &format!("words:{key}"), Value::UNDEFINED));
        assert_eq!(words, ["Go", "Go", "Alone"]);
        assert!(design.templates.own_words.unwrap().text.contains("# Mine"));
    }
}

#[test]
fn entering_a_phrase_unchanged_says_that_it_needs_no_translation() {
    let (more, id) = ("[text]\nlanguage = \"it\"", "words:board.bonus");
    let is_english = |design: &Design| design.templates.words["board.bonus"].is_english;
    let design = load(more, None);
    assert!(is_english(&design) && !is_english(&retyped(&design, more, id, &pieces_of(&design, id))));
}
