//! What a game says, in each language and with a design's own words and art.

use std::collections::BTreeSet;

use serde_json::json;

use super::*;
use crate::design::{Language, Named};
use crate::game::{Color, Die, Face, Position, Spot};
use crate::play::remark::{Objection, Remark};
use crate::play::words::Narrator;

/// Every string that a person could be shown in one game.
fn all_said(project: &Project) -> String {
    let design = project.load().design.unwrap();
    let mut sitting = sit(&design, 2, 1);
    let opening = opening::opening(&design, &mut sitting).unwrap();
    let mut said: Vec<String> = opening.labels.into_values().collect();
    let mut unread = vec![json!([opening.choices, opening.seats]), json!(play(&design, &mut sitting))];
    while let Some(value) = unread.pop() {
        let shown = value.as_object().into_iter().flatten();
        let shown = shown.filter(|(key, _)| !["kind", "cue", "view", "value", "log", "dice"].contains(&key.as_str()));
        unread.extend(shown.map(|(_, value)| value).chain(value.as_array().into_iter().flatten()).cloned());
        said.extend(value.as_str().map(String::from));
    }
    said.join("\n")
}

#[test]
fn every_language_has_every_phrase_and_each_can_be_filled() {
    let keys = |language: &str| {
        let text = std::fs::read_to_string(format!("templates/{language}/play.toml")).unwrap();
        let tables: toml::Table = text.parse().unwrap();
        let keys = tables.iter().flat_map(|(name, table)| {
            table.as_table().unwrap().keys().map(move |key| format!("{}.{key}", &name["play_".len()..]))
        });
        keys.collect::<BTreeSet<String>>()
    };
    for language in Language::NAMES {
        assert_eq!(keys(language), keys("en"), "{language}");
        let design = design(&format!("{VARIANTS}\n[text]\nlanguage = '{language}'\n"));
        let voice = Voice::new(&design);
        for (key, number) in keys("en").iter().flat_map(|key| [(key, 0), (key, 1), (key, 2)]) {
            let names = crate::design::prose::names_in(&design.templates.words[&format!("play_{key}")]);
            let locals = minijinja::Value::from_pairs(names.into_iter().map(|name| (name, number)));
            let filled = voice.fill(key, locals);
            assert!(!filled.is_empty() && !filled.contains("play_"), "{language}: {filled}");
        }
        let said = all_said(&project(&format!("{VARIANTS}\n[text]\nlanguage = '{language}'\n")));
        assert!(!said.contains("play_") && said.contains(" the ") == (*language == "en"), "{said}");
    }
}

#[test]
fn the_page_has_a_phrase_for_every_key_that_it_uses() {
    let labels = Voice::new(&design(VARIANTS)).labels();
    let scripts = std::fs::read_dir("web/play").unwrap().map(|file| std::fs::read_to_string(file.unwrap().path()));
    let scripts: String = scripts.map(Result::unwrap).collect();
    let used: Vec<&str> = scripts.split("say(\"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    assert!(used.len() > 20);
    assert_eq!(used.into_iter().find(|&key| !labels.contains_key(key)), None);
}

#[test]
fn a_designs_terms_words_and_art_leave_none_of_ours() {
    let own = "[terms]\ninvention = ['elixir', 'elixirs']\nworker = ['owl', 'owls']\nscrap = 'dregs'\n\
               scrapyard = ['urn', 'urns']\n[text]\nwords = 'words.toml'\n\
               [art]\nornament = 'none'\nworker = 'dot.svg'\nmedal = 'dot.svg'\nsymbols = { red = 'dot.svg' }\n";
    let dot = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>"#;
    let words = b"[play_page]\nroll = 'Stir!'\n[play_name]\nplain_bots = 'Morgana'\n";
    let themed = project(&format!("{VARIANTS}\n{own}")).with("dot.svg", &dot[..]).with("words.toml", &words[..]);
    let said = all_said(&themed);
    for theirs in ["1 elixir", "An owl climbs", "red urn", "Keep my dregs", "Stir!", "Morgana", "Bot 2"] {
        assert!(said.contains(theirs), "no {theirs} in {said}");
    }
    for ours in ["invention", "worker", "scrap", "cog", "rivet"] {
        assert!(!said.to_lowercase().contains(ours), "{ours} in {said}");
    }

    let [ours, theirs] = [project(VARIANTS), themed].map(|project| {
        let design = project.load().design.unwrap();
        opening::opening(&design, &mut sit(&design, 1, 1)).unwrap().art
    });
    assert!(ours.has_claws && !theirs.has_claws);
    assert!(ours.worker != theirs.worker && ours.medal != theirs.medal);
    assert!(ours.looks[0].symbol != theirs.looks[0].symbol && ours.looks[1].symbol == theirs.looks[1].symbol);
}

#[test]
fn with_the_lights_off_no_lesson_of_the_draft_speaks_of_them() {
    let design = design(DEFAULT_DESIGN);
    let updates = play(&design, &mut sit(&design, 1, 1));
    let drafting = updates.iter().filter(|update| !matches!(update.prompt, Prompt::Convert { .. }));
    let lessons: Vec<_> = drafting.filter_map(|update| update.words.lesson.as_ref()).collect();
    let speaks_of_them = |lesson: &str| lesson.contains(" lit ") || lesson.contains("bright");
    assert!(lessons.iter().any(|lesson| speaks_of_them(&lesson.lit)));
    assert!(!lessons.iter().any(|lesson| speaks_of_them(&lesson.unlit)));
}

#[test]
fn an_objection_names_what_is_wrong() {
    let design = design(VARIANTS);
    let position = Position::new(&design.game.table(&design.game.sides()[0], 2));
    let narrator = Narrator { voice: &Voice::new(&design), position: &position, round: 1 };
    let objection = |color, stage| {
        let (die, spot) = (Die { color, face: Face::ALL[0] }, Spot { track: 0, stage, slot: 0 });
        narrator.remark(Remark::Objection(Objection::to(&position.players()[0], die, spot))).caption
    };
    assert_eq!(objection(Color::Red, 0), "That slot takes a 4, 5 or 6.");
    assert_eq!(objection(Color::Blue, 0), "That slot takes only red dice.");
    assert_eq!(objection(Color::Red, 2), "Boxes fill from the bottom: fill box 1 first.");
}
