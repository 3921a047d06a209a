//! The Markdown that starts a line: what we read, and warnings for what would print as typed.

use std::ops::Range;

use crate::design::problem::{Code, Problem, Span};
use crate::design::prose::{self, Unsupported};
use crate::design::{Phrase, Role};

pub struct Mark {
    pub role: Role,
    /// The bytes of the line that are its words.
    pub text: Range<usize>,
    /// The heading that it makes of a paragraph right above it.
    pub underlines: Option<Role>,
    /// The marks of format 1 start a block anywhere. The others must not break a template that was sound without them.
    pub always_splits: bool,
}

/// `line` is trimmed.
pub fn read(line: &str) -> Option<Mark> {
    let is_row_of = |mark: char| line.matches(mark).count() >= 3 && line.chars().all(|c| c == mark || c == ' ');
    if let Some(mark) = ['-', '=', '*', '_'].into_iter().find(|&mark| is_row_of(mark)) {
        let underlines = [('=', Role::Heading), ('-', Role::Subheading)].into_iter().find(|(under, _)| *under == mark);
        let underlines = underlines.map(|(_, heading)| heading);
        return Some(Mark { role: Role::Divider, text: 0..0, underlines, always_splits: false });
    }
    let first_word = line.split([' ', '\t']).next()?;
    let mark = if line.starts_with('>') && !line.starts_with(">=") { ">" } else { first_word };
    let role = match mark {
        "#" => Role::Heading,
        "##" => Role::Step,
        "###" | "####" | "#####" | "######" => Role::Subheading,
        "-" | "*" | "+" | "•" => Role::Bullet,
        ">" => Role::Note,
        _ => Role::Numbered(number(mark)?),
    };
    let mut words = line[mark.len()..].trim_start();
    let start = line.len() - words.len();
    if mark.starts_with('#') {
        words = words.trim_end_matches('#').strip_suffix(' ').unwrap_or(words);
    }
    let always_splits = ["# ", "## ", "- ", "* ", "> "].iter().any(|mark| line.starts_with(mark));
    let is_mark = !words.is_empty() || matches!(role, Role::Note | Role::Bullet);
    is_mark.then_some(Mark { role, text: start..start + words.len(), underlines: None, always_splits })
}

/// "1." or "12)". More digits than that are a year or a count.
fn number(mark: &str) -> Option<u32> {
    let digits = mark.strip_suffix(['.', ')'])?;
    digits.parse().ok().filter(|_| digits.len() <= 2 && !digits.starts_with('+'))
}

/// For a line that starts no block.
pub fn unsupported(span: &Span) -> Option<Problem> {
    let line = span.text();
    let (what, help) = if line.starts_with("```") || line.starts_with("~~~") {
        ("a code block", "remove this line")
    } else if line.contains('|') && line.contains("--") && line.chars().all(|c| "|-: ".contains(c)) {
        ("a table", "write each row as a bullet, and remove this line")
    } else if line.starts_with('[') && line.split_once(']').is_some_and(|(_, rest)| rest.starts_with(": ")) {
        ("a footnote, or a link's address on a line of its own", "put it in the sentence, and remove this line")
    } else if line.starts_with('#') && line.trim_start_matches('#').starts_with(char::is_alphabetic) {
        ("a heading without a space after its `#`", "add the space, or write `\\#` for the character")
    } else {
        return None;
    };
    Some(prints_as_typed(what, help).at(span.clone()))
}

/// For the Markdown within a phrase.
pub fn unsupported_within(phrase: &Phrase) -> impl Iterator<Item = Problem> + '_ {
    prose::unsupported(phrase.span.text()).into_iter().map(|(range, kind)| {
        let problem = match kind {
            Unsupported::Picture => {
                prints_as_typed("a picture", "remove it: only the logo and the tracks take pictures")
            }
            Unsupported::Strikethrough => prints_as_typed("struck-out text", "remove the words, or their `~~`"),
            Unsupported::Html => prints_as_typed("HTML", "remove it, or put a `\\` before it to keep it as text"),
        };
        problem.at(phrase.span.part(range))
    })
}

fn prints_as_typed(what: &str, help: &str) -> Problem {
    Problem::new(Code::Markdown, format!("a page cannot show {what}, so this prints as typed"), help)
}
