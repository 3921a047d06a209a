//! Reads the short phrases: English, a built-in language over that, and the design's own over both.

use std::sync::Arc;

use foldhash::HashMap;
use toml::de::DeValue;

use crate::design::load::syntax;
use crate::design::problem::{Code, Problem, Source, Span};
use crate::design::{Language, Named, Phrase, prose};
use crate::wording::{closest, excerpt};

pub fn source(language: Language, (name, text): (&str, &'static str)) -> Arc<Source> {
    Source::built_in(&format!("templates/{}/{name}", language.name()), text)
}

/// Those of the pages and of the game in the browser.
pub fn built_in(language: Language) -> Vec<(String, Phrase)> {
    let files = [language.files()[0], language.play_words()];
    let phrases = files.into_iter().flat_map(|file| string_table(&source(language, file), &mut Vec::new()));
    phrases.map(|(key, phrase)| (key, Phrase { is_english: language == Language::English, ..phrase })).collect()
}

pub fn string_table(source: &Arc<Source>, problems: &mut Vec<Problem>) -> Vec<(String, Phrase)> {
    let mut words = Vec::new();
    syntax::parse(source, problems, |document, _, problems| {
        let mut misshapen = |range| {
            let help = "write `key = \"text\"` under a table such as `[board]`";
            problems.push(Problem::new(Code::WrongType, "this is not a phrase", help).at(Span::new(source, range)));
        };
        for (group, table) in document {
            let DeValue::Table(table) = table.get_ref() else {
                misshapen(group.span());
                continue;
            };
            for (key, value) in table {
                let Some(text) = value.get_ref().as_str() else {
                    misshapen(value.span());
                    continue;
                };
                let (key, span) = (format!("{}.{}", group.get_ref(), key.get_ref()), Span::new(source, value.span()));
                // A `\n` is typed on purpose, but a string of several lines only wraps where it is convenient.
                let wraps = !text.contains('\n') || span.text().contains('\n');
                let text = if wraps { text.into() } else { prose::tags::replace(text, "\n", "<br>") };
                let phrase = Phrase::new(&format!("words:{key}"), text, span);
                words.push((key, phrase));
            }
        }
    });
    words
}

pub fn replace(words: &mut HashMap<String, Phrase>, own: Vec<(String, Phrase)>, problems: &mut Vec<Problem>) {
    let mut known: Vec<String> = words.keys().cloned().collect();
    known.sort();
    for (key, phrase) in own {
        let Some(built_in) = words.get_mut(&key) else {
            // Comparing every key of a huge, wrong file with every real one would be slow.
            let meant = closest(&key, known.iter().map(String::as_str).filter(|_| problems.len() < 100));
            let help = meant.map_or("`diceworks new` writes a file with every phrase".into(), |key| {
                format!("did you mean `{key}`?")
            });
            problems.push(
                Problem::new(Code::UnknownKey, format!("no phrase is called `{}`", excerpt(&key)), help)
                    .at(phrase.span),
            );
            continue;
        };
        let names = prose::names_in(built_in);
        match prose::check(&phrase, &names.iter().map(String::as_str).collect::<Vec<_>>()) {
            Ok(()) => *built_in = phrase,
            Err(problem) => problems.push(problem),
        }
    }
}
