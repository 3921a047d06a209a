//! Reads templates: the built-in ones for a language, and a design's own over them.

use std::collections::HashMap;
use std::sync::Arc;

use toml::de::DeValue;

use super::conform::Node;
use super::reader::Reader;
use super::{decode, syntax};
use crate::design::problem::{Code, Problem, Source, Span, closest, excerpt, suggest};
use crate::design::{Language, Named, Phrase, TemplateBlock, Templates, prose};

const RULES_ROLES: &[&str] = &[
    "subtitle",
    "intro",
    "column",
    "track",
    "slot-any",
    "slot-face",
    "slot-linked",
    "rates",
    "example",
    "draft",
    "climb",
    "convert",
    "footnote",
];
const SELL_SHEET_ROLES: &[&str] =
    &["subtitle", "hook", "overview", "caption", "roll", "draft", "resolve", "point", "component"];
/// The marks that start a block of the rules' running text.
const MARKS: [(&str, &str); 5] =
    [("## ", "step"), ("# ", "heading"), ("- ", "bullet"), ("* ", "bullet"), ("> ", "note")];

pub fn templates(table: &Node, reader: &mut Reader) -> Templates {
    let language = table.get("language").text().and_then(|name| Language::from_name(name).ok()).unwrap_or_default();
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
    let mut rules = blocks(&rules, RULES_ROLES, true, problems);
    rules.retain(|block| is_sound(&block.phrase, &["example"], problems));
    let mut sell_sheet = blocks(&sell_sheet, SELL_SHEET_ROLES, false, problems);
    sell_sheet.retain(|block| is_sound(&block.phrase, &[], problems));
    let language = table.get("rules").is_absent().then_some(language);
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
                let phrase = Phrase { text: text.into(), span: Span::new(source, value.span()) };
                words.insert(format!("{}.{}", group.get_ref(), key.get_ref()), phrase);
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

/// Splits a page's template into blocks before any filling, so that each keeps its line and no
/// text from a design can start one.
fn blocks(
    source: &Arc<Source>,
    roles: &[&'static str],
    running_text: bool,
    problems: &mut Vec<Problem>,
) -> Vec<TemplateBlock> {
    let mut found: Vec<(&'static str, Span)> = Vec::new();
    let (mut continues, mut comment, mut offset) = (false, None, 0);
    for raw in source.text.split_inclusive('\n') {
        let line = raw.trim();
        let span = Span::new(source, offset..offset + raw.len())
            .find(line)
            .unwrap_or_else(|| Span::new(source, offset..offset));
        offset += raw.len();
        if comment.is_some() || line.starts_with("{#") && !line.trim_end_matches("#}").contains("#}") {
            comment = comment.or(Some(span)).filter(|_| !line.contains("#}"));
            continue;
        }
        let rest = |skip: usize| span.part(skip + (line[skip..].len() - line[skip..].trim_start().len())..line.len());
        let mark = MARKS.iter().find(|(mark, _)| running_text && line.starts_with(mark));
        let mut refuse =
            |message: String, help| problems.push(Problem::new(Code::Template, message, help).at(span.clone()));
        if let Some(named) = line.strip_prefix('@') {
            let name = named.split_whitespace().next().filter(|name| named.starts_with(name)).unwrap_or_default();
            match roles.iter().find(|role| **role == name) {
                Some(role) => found.push((role, rest(1 + name.len()))),
                None => refuse(format!("this page has no part called `@{}`", excerpt(name)), suggest(name, roles)),
            }
        } else if let Some((mark, role)) = mark {
            found.push((role, rest(mark.len())));
        } else if let Some((_, block)) = found.last_mut().filter(|_| continues && !line.is_empty()) {
            block.range.end = span.range.end;
        } else if !line.is_empty() && running_text {
            found.push(("paragraph", span));
        } else if !line.is_empty() {
            refuse(
                "this text belongs to no part of the page".into(),
                format!("start it with one of: @{}", roles.join(", @")),
            );
        }
        continues = !line.is_empty() && !line.starts_with('#') && !matches!(line, "@column" | "@track");
    }
    if let Some(span) = comment {
        problems.push(Problem::new(Code::Template, "this comment is never closed", "end it with `#}`").at(span));
    }
    if found.is_empty() {
        let help = "write the page, or remove the template from `[text]` to use the built-in one";
        problems.push(Problem::new(Code::Template, "this template is empty", help).at(Span::new(source, 0..0)));
    }
    found
        .into_iter()
        .map(|(role, span)| TemplateBlock { role, phrase: Phrase { text: span.text().into(), span } })
        .collect()
}
