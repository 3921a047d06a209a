//! Markdown within a paragraph, read by pulldown-cmark and rewritten as our own markup.
//!
//! `**` is left to `markup`, which has always been laxer about it than Markdown is.

use std::borrow::Cow;
use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag};

use super::markup::{BOLD, BREAK, CLOSE, ITALIC, OPEN, is_escapable};
use super::tags;

/// Keeps the parser from taking the start of a paragraph for a list or a heading.
const LEAD_IN: &str = "x ";

/// Markdown that a page has no way to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsupported {
    Picture,
    Strikethrough,
    Html,
}

#[derive(Default)]
struct Reading {
    /// Bytes of the text, and what takes their place.
    edits: Vec<(Range<usize>, String)>,
    unsupported: Vec<(Range<usize>, Unsupported)>,
}

/// What cannot be shown stays as typed.
pub fn rewrite(filled: &str) -> Cow<'_, str> {
    let mut edits = read(filled).edits;
    edits.sort_by_key(|(range, _)| range.start);
    let mut text = Cow::Borrowed(filled);
    for (range, new) in edits.into_iter().rev() {
        text.to_mut().replace_range(range, &new);
    }
    text
}

/// Looks at a template before it is filled, so that every branch is seen.
pub fn unsupported(template: &str) -> Vec<(Range<usize>, Unsupported)> {
    let fence = |tag: &str| tag.len().checked_sub(2).map(|inside| format!("{OPEN}{}{CLOSE}", "x".repeat(inside)));
    let fenced = tags::split(template).map(|(words, tag)| format!("{words}{}", fence(tag).unwrap_or_default()));
    read(&fenced.collect::<String>()).unsupported
}

/// One line of the same length, with harmless characters in place of all that is not Markdown's to read.
fn mask(text: &str) -> String {
    let mut masked = String::from(LEAD_IN);
    let (mut fences, mut chars) = (0usize, text.chars().peekable());
    while let Some(c) = chars.next() {
        let is_product = c == '*'
            && masked.ends_with(|before: char| before.is_ascii_digit())
            && chars.peek().is_some_and(char::is_ascii_digit);
        fences += usize::from(c == OPEN);
        if fences > 0 || is_product {
            masked += &"x".repeat(c.len_utf8());
            fences -= usize::from(c == CLOSE);
        } else if let Some(escaped) = chars.next_if(|&next| c == '\\' && is_escapable(next)) {
            masked += &"x".repeat(1 + escaped.len_utf8());
        } else if chars.next_if(|&next| c == '*' && next == '*').is_some() {
            masked += "..";
        } else {
            masked.push(if c.is_ascii_whitespace() { ' ' } else { c });
        }
    }
    masked
}

fn read(text: &str) -> Reading {
    let mut reading = Reading::default();
    if !text.contains(['*', '_', '`', '[', '<', '&', '~']) {
        return reading;
    }
    let masked = mask(text);
    for (event, in_mask) in Parser::new_ext(&masked, Options::ENABLE_STRIKETHROUGH).into_offset_iter() {
        let Some(start) = in_mask.start.checked_sub(LEAD_IN.len()) else { continue };
        let (range, typed) = (start..start + in_mask.len(), &masked[in_mask]);
        match event {
            Event::Start(Tag::Emphasis) => reading.replace_ends(range, 1, ITALIC, ITALIC),
            Event::Start(Tag::Strong) => reading.replace_ends(range, 2, BOLD, BOLD),
            Event::Code(_) => {
                reading.replace_ends(range, typed.len() - typed.trim_start_matches('`').len(), OPEN, CLOSE)
            }
            Event::Start(Tag::Link { link_type: LinkType::Inline, dest_url, .. }) => {
                reading.link(range, typed, &dest_url)
            }
            Event::Start(Tag::Link { .. }) => reading.replace_ends(range, 1, OPEN, CLOSE),
            Event::Start(Tag::Image { .. }) => reading.unsupported.push((range, Unsupported::Picture)),
            Event::Start(Tag::Strikethrough) if typed.starts_with("~~") => {
                reading.unsupported.push((range, Unsupported::Strikethrough))
            }
            Event::InlineHtml(tag) => reading.html(range, html_tag(&tag)),
            Event::Text(meant) if typed.starts_with('&') && *meant != *typed => reading.html(range, entity(&meant)),
            _ => {}
        }
    }
    reading
}

impl Reading {
    fn replace_ends(&mut self, range: Range<usize>, length: usize, start: char, end: char) {
        self.edits.push((range.start..range.start + length, start.into()));
        self.edits.push((range.end - length..range.end, end.into()));
    }

    /// Paper cannot be clicked, so the address follows in parentheses, unless the words are the address.
    fn link(&mut self, range: Range<usize>, typed: &str, address: &str) {
        let Some(middle) = typed.rfind("](") else { return };
        let (words, at) = (&typed[1..middle], range.start + middle);
        let says_it_all = address.is_empty() || words.contains('.') && address.trim_end_matches('/').ends_with(words);
        self.edits.push((range.start..range.start + 1, String::new()));
        self.edits.push(if says_it_all { (at..range.end, String::new()) } else { (at..at + 1, " ".into()) });
    }

    fn html(&mut self, range: Range<usize>, meaning: Option<String>) {
        match meaning {
            Some(meaning) => self.edits.push((range, meaning)),
            None => self.unsupported.push((range, Unsupported::Html)),
        }
    }
}

fn html_tag(tag: &str) -> Option<String> {
    match tag.trim_matches(['<', '/', ' ', '>']).to_ascii_lowercase().as_str() {
        "br" => Some(BREAK.into()),
        "b" | "strong" => Some(BOLD.into()),
        "i" | "em" => Some(ITALIC.into()),
        comment => comment.starts_with("!--").then(String::new),
    }
}

/// Only what the built-in fonts are sure to have.
fn entity(meant: &str) -> Option<String> {
    let is_common = |c: char| c <= 'ÿ' && !c.is_control() || "–—‘’‚“”„…•€™".contains(c);
    meant.chars().all(is_common).then(|| format!("{OPEN}{meant}{CLOSE}"))
}
