//! The problems of one run, in the order and number that a person can read.

use std::cmp::Reverse;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde::Serialize;

use super::{Code, Problem, Severity, Span};
use crate::wording::count;
use crate::wording::printable;

const MOST_SHOWN: usize = 25;

#[derive(Default)]
pub struct ProblemReport {
    shown: Vec<(Span, Problem)>,
    errors: usize,
    warnings: usize,
}

/// One problem as `check --json` and the preview give it.
#[derive(Serialize)]
pub struct LocatedProblem<'a> {
    pub severity: &'static str,
    pub code: &'static str,
    pub message: &'a str,
    pub help: &'a str,
    pub file: &'a str,
    pub line: usize,
    pub column: usize,
    /// The line as written, or the part of a long one round the column.
    pub source: String,
}

impl ProblemReport {
    pub fn new(mut problems: Vec<(Span, Problem)>) -> ProblemReport {
        let order = |(span, problem): &(Span, Problem)| {
            (problem.code.severity(), span.range.start, problem.code.name(), Reverse(problem.demand))
        };
        problems.sort_by(|a, b| (&a.0.source.name, order(a)).cmp(&(&b.0.source.name, order(b))));
        // A phrase that is printed on every board fails on every board.
        let same_cause = |code| matches!(code, Code::LabelTooLong | Code::LowResolution);
        problems.dedup_by(|a, b| {
            a.0 == b.0 && a.1.code == b.1.code && (a.1.message == b.1.message || same_cause(a.1.code))
        });
        problems.sort_by_key(|(_, problem)| problem.code.severity());
        let errors = problems.iter().filter(|(_, problem)| problem.is_error()).count();
        let warnings = problems.len() - errors;
        problems.truncate(MOST_SHOWN);
        ProblemReport { shown: problems, errors, warnings }
    }

    pub fn errors(&self) -> usize {
        self.errors
    }

    pub fn warnings(&self) -> usize {
        self.warnings
    }

    pub fn omitted(&self) -> usize {
        self.errors + self.warnings - self.shown.len()
    }

    pub fn has(&self, code: Code) -> bool {
        self.shown.iter().any(|(_, problem)| problem.code == code)
    }

    pub fn entries(&self) -> Vec<LocatedProblem<'_>> {
        self.shown.iter().map(|(span, problem)| LocatedProblem::new(span, problem)).collect()
    }

    /// For a terminal, with color codes that the stream may strip.
    pub fn render(&self) -> String {
        let mut text: String = self.shown.iter().map(|(span, problem)| render(span, problem) + "\n\n").collect();
        if self.omitted() > 0 {
            text += &format!("{} more not shown: fix these first.\n", self.omitted());
        }
        text
    }
}

impl<'a> LocatedProblem<'a> {
    /// A long line is quoted from this far before the column.
    pub const LEAD: usize = 120;

    fn new(span: &'a Span, problem: &'a Problem) -> LocatedProblem<'a> {
        let (line, column) = span.line_and_column();
        let written = span.source.text.split('\n').nth(line - 1).unwrap_or_default();
        LocatedProblem {
            severity: problem.code.severity().name(),
            code: problem.code.name(),
            message: &problem.message,
            help: &problem.help,
            file: &span.source.name,
            line,
            column,
            source: written.chars().skip(column.saturating_sub(LocatedProblem::LEAD)).take(200).collect(),
        }
    }
}

/// "2 errors and 1 warning", or nothing if there are none of either.
pub fn tally(errors: usize, warnings: usize) -> String {
    let counts = [(errors, "error"), (warnings, "warning")];
    let counts: Vec<String> = counts.iter().filter(|(n, _)| *n > 0).map(|(n, noun)| count(n, noun)).collect();
    counts.join(" and ")
}

fn render(span: &Span, problem: &Problem) -> String {
    let level = match problem.code.severity() {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
    };
    let [name, message, help] = [&span.source.name, &problem.message, &problem.help].map(|text| printable(text));
    let mut group = Group::with_title(level.primary_title(&message).id(problem.code.name()));
    let text = &*span.source.text;
    if !text.is_empty() && span.range != (0..0) {
        // Only the first line is quoted, and only as much of it as a screen holds.
        let start = text[..span.range.start].rfind('\n').map_or(0, |newline| newline + 1);
        let end = text[span.range.start..].find('\n').map_or(text.len(), |length| span.range.start + length);
        let end = end.min(text.ceil_char_boundary(span.range.start + 90));
        let marked = span.range.start - start..span.range.end.min(end) - start;
        let snippet = Snippet::source(&text[start..end]).line_start(span.line_and_column().0).path(&name);
        group = group.element(snippet.annotation(AnnotationKind::Primary.span(marked)));
    } else if !matches!(problem.code, Code::Unreadable | Code::BadOptions) {
        group = group.element(annotate_snippets::Origin::path(&name));
    }
    Renderer::styled().render(&[group.element(Level::HELP.message(&help))])
}
