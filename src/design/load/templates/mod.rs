//! Reads templates: the built-in ones for a language, and a design's own over them.

mod blocks;
mod copies;
mod marks;
mod own_text;
#[cfg(test)]
mod tests;
mod words;

use std::sync::Arc;

use super::conform::Node;
use super::decode;
use super::reader::Reader;
use crate::design::problem::{Code, Problem, Source, Span};
use crate::design::{Language, Named, Phrase, TemplateBlock, Templates, Term, Terms, language_tag, prose};
use crate::wording::{closest, excerpt};
use blocks::PageKind;
use own_text::Vocabulary;

/// In the order of `Language::files`.
const KEYS: [&str; 5] = ["words", "rules", "sell_sheet", "printing", "upload"];

/// What one of `KEYS` comes to.
enum Template {
    BuiltIn(Language),
    Edited(Arc<Source>),
}

pub fn templates(root: &Node, reader: &mut Reader) -> Templates {
    let table = root.get("text");
    let stated = stated_language(table.get("language"), reader);
    let tag = stated.clone().unwrap_or_else(|| Language::English.name().into());
    let (built_in, language) = (Language::of_tag(&tag), Language::of_tag(&tag).unwrap_or_default());
    let terms = terms(root.get("terms"), language, reader);
    let chosen: [Template; 5] = std::array::from_fn(|index| match own_file(table.get(KEYS[index]), reader) {
        Some(own) => match copies::unedited(&own.text, index) {
            Some(written_in) => Template::BuiltIn(if stated.is_some() { language } else { written_in }),
            None => Template::Edited(own),
        },
        None => Template::BuiltIn(language),
    });
    let source = |index: usize| match &chosen[index] {
        Template::BuiltIn(language) => words::source(*language, language.files()[index]),
        Template::Edited(own) => Arc::clone(own),
    };

    let problems = &mut reader.problems;
    let (base, own_words) = match &chosen[0] {
        Template::BuiltIn(language) => (*language, None),
        Template::Edited(own) => (language, Some(Arc::clone(own))),
    };
    let mut words = foldhash::HashMap::from_iter(words::built_in(Language::English));
    words.extend((base != Language::English).then(|| words::built_in(base)).into_iter().flatten());
    if let Some(own) = &own_words {
        words::replace(&mut words, words::string_table(own, problems), problems);
    }
    let mut rules = page(&source(1), PageKind::Rules, "example", problems);
    let mut sell_sheet = page(&source(2), PageKind::SellSheet, "simulated", problems);
    let [mut printing_note, mut upload_text] = [3, 4].map(|index| text_file(KEYS[index], &source(index), problems));
    let printed = rules.iter().chain(&sell_sheet).map(|block| &block.phrase).chain(words.values());
    problems.extend(printed.filter(|phrase| !phrase.span.source.built_in).flat_map(marks::unsupported_within));

    let phrases: [Vec<&mut Phrase>; 5] = [
        words.values_mut().filter(|phrase| !phrase.span.source.built_in).collect(),
        rules.iter_mut().map(|block| &mut block.phrase).collect(),
        sell_sheet.iter_mut().map(|block| &mut block.phrase).collect(),
        vec![&mut printing_note],
        vec![&mut upload_text],
    ];
    let vocabulary = Vocabulary::new(built_in);
    for (template, phrases) in chosen.iter().zip(phrases) {
        phrases.into_iter().for_each(|phrase| {
            phrase.is_english = match template {
                Template::BuiltIn(language) => *language == Language::English,
                Template::Edited(_) => vocabulary.is_english(&phrase.text),
            }
        });
    }
    let is_tag_sure = match &chosen[1] {
        Template::BuiltIn(written_in) => built_in == Some(*written_in),
        Template::Edited(_) => {
            problems.extend(own_text::old_template(&rules));
            stated.is_some() && vocabulary.may_be_translation(&rules)
        }
    };
    let edited = KEYS.into_iter().zip(&chosen).filter_map(|(key, template)| match template {
        Template::Edited(own) => Some((key, own.name.clone())),
        Template::BuiltIn(_) => None,
    });
    let edited = edited.collect();
    Templates { tag, is_tag_sure, terms, words, own_words, rules, sell_sheet, printing_note, upload_text, edited }
}

fn stated_language(node: &Node, reader: &mut Reader) -> Option<String> {
    let typed = node.text()?;
    let tag = language_tag(typed);
    if tag.is_none() {
        let meant = Language::ALL.iter().find(|language| closest(typed, [language.label().as_str()]).is_some());
        let help = meant.map_or_else(
            || format!("use {}, or another BCP 47 tag such as `it` or `pt-BR`", Language::NAMES.join(", ")),
            |language| format!("did you mean `{}`?", language.name()),
        );
        reader.report(Code::BadValue, node, format!("`language` cannot be \"{}\"", excerpt(typed)), help);
    }
    tag
}

fn terms(table: &Node, language: Language, reader: &mut Reader) -> Terms {
    let mut terms = Terms::default();
    for noun in Terms::NOUNS {
        let node = table.get(noun);
        let forms: Vec<String> =
            node.items().iter().filter_map(|form| Some(reader.prose(form)?.runs.remove(0).0)).collect();
        let Some(singular) = forms.first() else { continue };
        if forms.len() > 2 {
            let help = format!("give the singular and the plural, as in `{noun} = [\"elf\", \"elves\"]`");
            reader.report(Code::BadValue, node, format!("`{noun}` has {} forms", forms.len()), help);
        } else if language != Language::English {
            let message = format!("`[terms]` renames English words, and this design is in {}", language.label());
            reader.report(Code::Untranslated, node, message, "remove it, and change the word in the templates");
        }
        terms.0.push((noun, Term::new(singular, forms.get(1).map(String::as_str))));
    }
    terms
}

fn own_file(node: &Node, reader: &mut Reader) -> Option<Arc<Source>> {
    let (path, bytes) = reader.asset(node, decode::LARGEST_FILE)?;
    decode::decode(&path.display().to_string(), bytes).map_err(|problem| reader.problems.push(problem)).ok()
}

fn page(source: &Arc<Source>, kind: PageKind, local_name: &str, problems: &mut Vec<Problem>) -> Vec<TemplateBlock> {
    let mut blocks = blocks::split(source, kind, problems);
    blocks.retain(|block| is_sound(&block.phrase, &[local_name], problems));
    blocks
}

fn text_file(key: &str, source: &Arc<Source>, problems: &mut Vec<Problem>) -> Phrase {
    let phrase = Phrase::new(key, source.text.to_string(), Span::new(source, 0..source.text.len()));
    is_sound(&phrase, prose::RELEASE_NAMES, problems);
    phrase
}

/// Checks all of a user's phrase, even the branches that this design does not take.
fn is_sound(phrase: &Phrase, local_names: &[&str], problems: &mut Vec<Problem>) -> bool {
    phrase.span.source.built_in || prose::check(phrase, local_names).map_err(|problem| problems.push(problem)).is_ok()
}
