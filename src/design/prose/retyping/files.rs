//! Puts a retyped phrase into the text of a template, and leaves the rest of it alone.

use std::ops::Range;

use toml::de::DeTable;

use super::Retyped;
use super::pieces::NOTHING;
use crate::design::problem::{Code, Problem, Source};
use crate::design::{Phrase, Role};

const NEW_WORDS: &str = "# This design's own phrases. All others come from its language.\n";

fn spliced(text: &str, range: Range<usize>, new: &str) -> String {
    [&text[..range.start], new, &text[range.end..]].concat()
}

pub fn with_block(phrase: &Phrase, role: Role, text: &str) -> Retyped {
    let starts_like_mark = text.starts_with(|c: char| "#-+>@=•|".contains(c) || c.is_ascii_digit());
    let before = if text.is_empty() || role == Role::Paragraph && starts_like_mark { NOTHING } else { "" };
    // A name such as `@point` may have had nothing after it, and a heading loses a `#` at its end.
    let space =
        if phrase.span.source.text[..phrase.span.range.start].ends_with(char::is_alphabetic) { " " } else { "" };
    let after = if text.ends_with('#') { NOTHING } else { "" };
    let whole = spliced(&phrase.span.source.text, phrase.span.range.clone(), &[space, before, text, after].concat());
    let (key, file_name) =
        if phrase.template_and_key().0 == "rules" { ("rules", "rules.md") } else { ("sell_sheet", "sell-sheet.md") };
    Retyped { key, file_name, bytes: whole.into() }
}

pub fn with_phrase(own: Option<&Source>, phrase: &Phrase, text: &str) -> Result<Retyped, Problem> {
    // JSON's way to quote one line is also TOML's.
    let (file, quoted) = (own.map_or(NEW_WORDS, |own| &own.text), serde_json::Value::from(text).to_string());
    let (table, key) = phrase.template_and_key().1.split_once('.').unwrap_or_default();
    let whole = if phrase.span.source.built_in {
        let header = DeTable::parse(file).ok().and_then(|file| Some(file.get_ref().get(table)?.span().end));
        let under_header = header.map(|end| {
            let line_end = file[end..].find('\n').map_or(file.len(), |length| end + length);
            spliced(file, line_end..line_end, &format!("\n{key} = {quoted}"))
        });
        let as_new_table = format!("{}\n\n[{table}]\n{key} = {quoted}\n", file.trim_end());
        let dotted = format!("{table}.{key} = {quoted}\n{file}");
        let has_it = |whole: &String| {
            DeTable::parse(whole)
                .is_ok_and(|whole| whole.get_ref().get(table).is_some_and(|t| t.get_ref().get(key).is_some()))
        };
        under_header.into_iter().chain([as_new_table, dotted]).find(has_it).ok_or_else(|| {
            let message = format!("the design's `words` file has no place for another phrase of `{table}`");
            Problem::new(Code::Template, message, format!("list its phrases under a `[{table}]` heading there"))
        })?
    } else {
        spliced(file, phrase.span.range.clone(), &quoted)
    };
    Ok(Retyped { key: "words", file_name: "words.toml", bytes: whole.into() })
}
