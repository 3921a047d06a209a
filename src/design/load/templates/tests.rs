//! The translations are whole, and all of them are registered.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::blocks::{self, PageKind};
use super::{copies, words};
use crate::design::{Language, Named, Phrase, prose};

fn in_repository(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[test]
fn every_file_of_every_translation_is_registered() {
    let entries = |folder| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let on_disk = entries(in_repository("templates")).filter(|path| path.is_dir()).flat_map(entries);
    let registered = Language::ALL.iter().flat_map(|language| {
        let files = language.files().into_iter().chain([language.play_words()]);
        files.map(|(name, text)| (in_repository("templates").join(language.name()).join(name), text.to_string()))
    });
    let with_text = |path| (std::path::PathBuf::clone(&path), fs::read_to_string(path).unwrap());
    assert!(on_disk.map(with_text).collect::<BTreeSet<_>>() == registered.collect());
}

#[test]
fn every_language_has_every_phrase_with_the_same_names() {
    let locals = |phrase: &Phrase| {
        let names = prose::names_in(phrase).into_iter();
        names.filter(|name| !prose::FACT_NAMES.contains(&name.as_str())).collect::<BTreeSet<_>>()
    };
    let phrases = |language| -> BTreeSet<_> {
        words::built_in(language).iter().map(|(key, phrase)| (key.clone(), locals(phrase))).collect()
    };
    let english = phrases(Language::English);
    assert!(english.len() > 100);
    for &language in Language::ALL {
        assert_eq!(phrases(language).symmetric_difference(&english).next(), None, "{language:?}");
    }
}

#[test]
fn every_language_has_the_same_sound_blocks_and_says_that_it_is_a_machine_translation() {
    for (index, kind, local) in [(1, PageKind::Rules, "example"), (2, PageKind::SellSheet, "simulated")] {
        let roles = |language: Language| {
            let mut problems = Vec::new();
            let blocks = blocks::split(&words::source(language, language.files()[index]), kind, &mut problems);
            problems.extend(blocks.iter().filter_map(|block| prose::check(&block.phrase, &[local]).err()));
            assert_eq!(problems, []);
            blocks.iter().map(|block| block.role).collect::<Vec<_>>()
        };
        Language::ALL
            .iter()
            .for_each(|&language| assert_eq!(roles(language), roles(Language::English), "{language:?}"));
    }
    for language in &Language::ALL[1..] {
        assert!(language.files().iter().all(|(_, text)| text.contains("machine translation")), "{language:?}");
    }
}

#[test]
fn a_released_template_is_known_until_it_is_edited() {
    for release in ["format-1", "release-1.1", "release-1.2"] {
        for (index, (name, _)) in Language::English.files().into_iter().enumerate() {
            let text =
                fs::read_to_string(in_repository(&format!("tests/fixtures/{release}/templates/{name}"))).unwrap();
            assert_eq!(copies::unedited(&text, index), Some(Language::English), "{release} {name}");
            assert_eq!(copies::unedited(&text.replace('\n', " \n"), index), Some(Language::English));
            assert_eq!(copies::unedited(&text.replacen("dice", "cubes", 1), index), None);
        }
    }
}

#[test]
fn scrap_is_never_a_verb() {
    for (name, text) in Language::English.files().into_iter().chain([Language::English.play_words()]) {
        let own: String = prose::tags::split(text).map(|(words, _)| words.to_lowercase() + " ").collect();
        let printed = own.lines().filter(|line| !line.starts_with("# "));
        let printed =
            printed.map(|line| line.split_once(" = ").map_or(line, |(_, value)| value)).collect::<Vec<_>>().join(" ");
        for verb in ["scrapped", "scrapping", "scraps", "scrap it", "scrap the", "scrap a ", "scrap any", "you scrap"] {
            assert!(!printed.contains(verb), "{name}: {verb}");
        }
    }
}
