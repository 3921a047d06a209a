//! Parses TOML, and gets past the syntax errors that spoil only one line.
//!
//! Every repair keeps the text's length in bytes, so spans still point into the original.

use std::ops::Range;
use std::sync::Arc;

use toml::de::DeTable;

use super::explain::explain;
use super::line::whole_assignment;
use crate::design::problem::{Code, Problem, Source, Span};

const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '‘', '’', '‚', '‟'];
/// Each repair parses the file again, so a large file gets fewer.
const MOST_BYTES_PARSED: usize = 4 << 20;

/// Gives `read` the document, and the keys whose lines had to be skipped.
pub fn parse<T>(
    source: &Arc<Source>,
    problems: &mut Vec<Problem>,
    read: impl FnOnce(&DeTable, &[String], &mut Vec<Problem>) -> T,
) -> Option<T> {
    let mut text = source.text.to_string();
    let mut skipped = Vec::new();
    let mut seen_curly = false;
    let mut attempts = (MOST_BYTES_PARSED / text.len().max(1)).min(500);
    loop {
        let (table, errors) = DeTable::parse_recoverable(&text);
        // The parser finds errors in more than one pass, and the earliest explains the rest.
        let Some(error) = errors.into_iter().min_by_key(|error| error.span().map_or(0, |span| span.start)) else {
            return Some(read(table.get_ref(), &skipped, problems));
        };
        drop(table);
        let span = Span::new(source, error.span().unwrap_or(0..0));
        let line = line_around(&text, span.range.start);
        let written = text[line.clone()].to_string();
        attempts = attempts.saturating_sub(1);
        let parses = |repaired: &String| attempts > 0 && *repaired != written && line_parses(repaired);

        let repaired = if let Some(repaired) = Some(as_meant(&written)).filter(parses) {
            repaired
        } else if let Some(repaired) = Some(straighten(&as_meant(&written))).filter(parses) {
            if !std::mem::replace(&mut seen_curly, true) {
                let at = line.start + written.find(CURLY_QUOTES).unwrap_or(0);
                let help = "retype them all as straight \"quotes\", and turn off smart quotes in the editor";
                let problem = Problem::new(Code::CurlyQuotes, "these are a word processor's curly quotes", help);
                problems.push(problem.at(Span::new(source, at..at + 1)));
            }
            repaired
        } else {
            let (problem, spoils_one_line) = explain(error.message(), &text, line.clone(), span);
            problems.push(problem);
            let may_go_on = spoils_one_line && attempts > 0 && skipped.len() < 20;
            skipped.push(whole_assignment(&written).filter(|_| may_go_on)?.0.to_string());
            " ".repeat(written.len())
        };
        text.replace_range(line, &repaired);
    }
}

fn line_around(text: &str, offset: usize) -> Range<usize> {
    let offset = text.floor_char_boundary(offset);
    let start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    start..text[offset..].find('\n').map_or(text.len(), |length| offset + length)
}

/// Whether a line is sound alone, as the start of a list, or as an item of one.
fn line_parses(line: &str) -> bool {
    [line.to_string(), format!("{line}\n]"), format!("list = [\n{line}\n]")]
        .iter()
        .any(|text| DeTable::parse(text).is_ok())
}

/// Undoes what can mean only one thing: no-break spaces outside quotes, `size = 15,5`, and the
/// Markdown fences that come with text copied from a chat or a forum.
fn as_meant(line: &str) -> String {
    if matches!(line.trim(), "```" | "```toml") {
        return " ".repeat(line.len());
    }
    let mut quoted = false;
    let mut plain = String::new();
    for c in line.chars() {
        quoted ^= c == '"';
        if !quoted && !c.is_ascii() && (c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')) {
            plain.extend(std::iter::repeat_n(' ', c.len_utf8()));
        } else {
            plain.push(c);
        }
    }
    match whole_assignment(&plain) {
        Some(("size", value)) if value.bytes().all(|byte| byte.is_ascii_digit() || byte == b',') => {
            plain.replacen(',', ".", 1)
        }
        _ => plain,
    }
}

/// Straightens the quotes at the ends of values, and leaves apostrophes within words.
fn straighten(line: &str) -> String {
    let straight = |(at, c): (usize, char)| {
        let (before, after) = (line[..at].trim_end(), line[at + c.len_utf8()..].trim_start());
        if !CURLY_QUOTES.contains(&c) {
            c.to_string()
        } else if before.is_empty() || before.ends_with(['=', '[', ',']) {
            "  \"".into()
        } else if after.is_empty() || after.starts_with([',', ']', '}', '#']) {
            "\"  ".into()
        } else {
            c.to_string()
        }
    };
    // No design has a line this long, and the search would be slow.
    if line.len() > 2000 { line.into() } else { line.char_indices().map(straight).collect() }
}
