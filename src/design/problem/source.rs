//! Text files, and stretches of them.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

pub struct Source {
    /// The path as messages show it.
    pub name: String,
    pub text: Cow<'static, str>,
    /// Whether this is one of the program's own files, which the user cannot edit.
    pub built_in: bool,
}

impl Source {
    pub fn file(name: impl Into<String>, text: String) -> Arc<Source> {
        Arc::new(Source { name: name.into(), text: text.into(), built_in: false })
    }

    pub fn built_in(name: &str, text: &'static str) -> Arc<Source> {
        Arc::new(Source { name: format!("(built-in) {name}"), text: text.into(), built_in: true })
    }
}

#[derive(Clone)]
pub struct Span {
    pub source: Arc<Source>,
    pub range: Range<usize>,
}

impl Span {
    /// `range` is in bytes. It is moved to whole characters within the text.
    pub fn new(source: &Arc<Source>, range: Range<usize>) -> Span {
        let start = source.text.floor_char_boundary(range.start);
        let end = source.text.ceil_char_boundary(range.end).max(start);
        Span { source: Arc::clone(source), range: start..end }
    }

    pub fn text(&self) -> &str {
        &self.source.text[self.range.clone()]
    }

    /// The first `needle` within the span.
    pub fn find(&self, needle: &str) -> Option<Span> {
        self.text().find(needle).map(|start| self.part(start..start + needle.len()))
    }

    /// `range` counts from the span's start.
    pub fn part(&self, range: Range<usize>) -> Span {
        Span::new(&self.source, self.range.start + range.start..self.range.start + range.end)
    }

    /// Where the span starts, both from 1. The column counts characters.
    pub fn line_and_column(&self) -> (usize, usize) {
        let before = &self.source.text[..self.range.start];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1)
    }
}

impl PartialEq for Span {
    fn eq(&self, other: &Span) -> bool {
        Arc::ptr_eq(&self.source, &other.source) && self.range == other.range
    }
}

impl fmt::Debug for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, column) = self.line_and_column();
        write!(f, "{}:{line}:{column}", self.source.name)
    }
}
