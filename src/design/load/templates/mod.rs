//! Reads templates: the built-in ones for a language, and a design's own over them.

mod blocks;
mod marks;
mod own_rules;

use std::collections::HashMap;
use std::sync::Arc;

use toml::de::DeValue;

use super::conform::Node;
use super::reader::Reader;
use super::{decode, syntax};
use crate::design::problem::{Code, Problem, Source, Span};
use crate::design::{Language, Named, Phrase, Templates, prose};
use crate::wording::{closest, excerpt};
use blocks::PageKind;

pub fn templates(root: &Node, reader: &mut Reader) -> Templates {
    let table = root.get("text");
    let stated = table.get("language").text().and_then(|name| Language::from_name(name).ok());
    let language = stated.unwrap_or_default();
    let built_in =
        language.files().map(|(name, text)| Source::built_in(&format!("templates/{}/{name}", language.name()), text));
    let [words, rules, sell_sheet, printing, upload] = built_in;
    let mut own = |key| {
        let (path, bytes) = reader.asset(table.get(key), decode::LARGEST_FILE)?;
        decode::decode(&path.display().to_string(), bytes).map_err(|problem| reader.problems.push(problem)).ok()
    };
    let own_words = own("words");
    let (rules, sell_sheet) = (own("rules").unwrap_or(rules), own("sell_sheet").unwrap_or(sell_sheet));
    let (printing, upload) = (own("printing").unwrap_or(printing), own("upload").unwrap_or(upload));

    let problems = &mut reader.problems;
    let mut words = string_table(&words, problems);
    if let Some(own) = own_words {
        replace_words(&mut words, string_table(&own, problems), problems);
    }
    let mut whole = |source: Arc<Source>| {
        let phrase = Phrase { text: source.text.to_string(), span: Span::new(&source, 0..source.text.len()) };
        is_sound(&phrase, prose::RELEASE_NAMES, problems);
        phrase
    };
    let (printing_note, upload_text) = (whole(printing), whole(upload));
    let mut rules = blocks::split(&rules, PageKind::Rules, problems);
    rules.retain(|block| is_sound(&block.phrase, &["example"], problems));
    let mut sell_sheet = blocks::split(&sell_sheet, PageKind::SellSheet, problems);
    sell_sheet.retain(|block| is_sound(&block.phrase, &[], problems));
    let printed = rules.iter().chain(&sell_sheet).map(|block| &block.phrase).chain(words.values());
    problems.extend(printed.filter(|phrase| !phrase.span.source.built_in).flat_map(marks::unsupported_within));
    let language = if table.get("rules").is_absent() {
        Some(language)
    } else {
        problems.extend(own_rules::old_template(&rules));
        stated.filter(|&stated| !own_rules::is_foreign(&rules, stated))
    };
    Templates { language, words, rules, sell_sheet, printing_note, upload_text }
}

/// Checks all of a user's phrase, even the branches that this design does not take.
fn is_sound(phrase: &Phrase, local_names: &[&str], problems: &mut Vec<Problem>) -> bool {
    phrase.span.source.built_in || prose::check(phrase, local_names).map_err(|problem| problems.push(problem)).is_ok()
}

pub(super) fn string_table(source: &Arc<Source>, problems: &mut Vec<Problem>) -> HashMap<String, Phrase> {
    let mut words = HashMap::new();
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
                let span = Span::new(source, value.span());
                // A `\n` is typed on purpose, but a string of several lines only wraps where it is convenient.
                let text =
                    if span.text().contains('\n') { text.into() } else { prose::tags::replace(text, "\n", "<br>") };
                words.insert(format!("{}.{}", group.get_ref(), key.get_ref()), Phrase { text, span });
            }
        }
    });
    words
}

fn replace_words(words: &mut HashMap<String, Phrase>, own: HashMap<String, Phrase>, problems: &mut Vec<Problem>) {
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
        if is_sound(&phrase, &names.iter().map(String::as_str).collect::<Vec<_>>(), problems) {
            *built_in = phrase;
        }
    }
}
