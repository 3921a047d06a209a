//! From a filled template to runs of text: `**bold**`, `†` for a ruling, and what `markdown` reads.
//!
//! Filled-in values are fenced with two control characters, which no printable text has,
//! so that a design's own stars and daggers are printed as typed.

use std::fmt::{self, Display, Write};

use super::markdown;
use crate::design::{Emphasis, Text};

pub const OPEN: char = '\u{2}';
pub const CLOSE: char = '\u{3}';
/// Each of these two turns its emphasis on, or off again.
pub const ITALIC: char = '\u{4}';
pub const BOLD: char = '\u{5}';
pub const BREAK: char = '\u{6}';

pub fn write_literal(output: &mut impl Write, value: &impl Display) -> fmt::Result {
    write!(output, "{OPEN}{value}{CLOSE}")
}

/// For a text file, where a soft hyphen would only be in the way.
pub fn strip(filled: &str) -> String {
    filled.replace([OPEN, CLOSE, '\u{ad}'], "")
}

/// Whether it has a letter besides its filled-in values.
pub fn has_own_words(filled: &str) -> bool {
    filled.split([OPEN, CLOSE]).step_by(2).any(|words| words.contains(char::is_alphabetic))
}

/// Whether a backslash before it makes it a plain character.
pub fn is_escapable(c: char) -> bool {
    c.is_ascii_punctuation() || c == Text::MARK
}

/// Runs of text with single spaces. `None` if a `**` is left open.
pub fn parse(filled: &str) -> Option<Vec<(String, Emphasis)>> {
    let filled = markdown::rewrite(filled);
    let mut runs: Vec<(String, Emphasis)> = Vec::new();
    let (mut stars, mut bold, mut italic, mut fences) = (false, false, false, 0usize);
    // Space is written only once a word follows it.
    let mut pending: Option<(char, Emphasis)> = None;
    let mut chars = filled.chars().peekable();
    while let Some(mut c) = chars.next() {
        let mut emphasis = match (stars || bold, italic) {
            (false, false) => Emphasis::Plain,
            (true, false) => Emphasis::Bold,
            (false, true) => Emphasis::Italic,
            (true, true) => Emphasis::BoldItalic,
        };
        match c {
            OPEN => fences += 1,
            CLOSE => fences = fences.saturating_sub(1),
            ITALIC => italic = !italic,
            BOLD => bold = !bold,
            '*' if fences == 0 && chars.next_if_eq(&'*').is_some() => stars = !stars,
            BREAK => pending = Some(('\n', emphasis)),
            _ if c.is_ascii_whitespace() => pending = pending.or(Some((' ', emphasis))),
            _ => {
                if fences == 0 && c == '\\' {
                    c = chars.next_if(|&next| is_escapable(next)).unwrap_or(c);
                } else if fences == 0 && c == Text::MARK {
                    emphasis = Emphasis::Mark;
                }
                for (c, emphasis) in pending.take().filter(|_| !runs.is_empty()).into_iter().chain([(c, emphasis)]) {
                    match runs.last_mut() {
                        Some((run, same)) if *same == emphasis => run.push(c),
                        _ => runs.push((c.into(), emphasis)),
                    }
                }
            }
        }
    }
    (!stars).then_some(runs)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Emphasis is shown as `B(…)`, `I(…)`, `BI(…)` and `M(…)`.
    fn shown(filled: &str) -> String {
        let run = |(run, emphasis): (String, Emphasis)| match emphasis {
            Emphasis::Plain => run,
            Emphasis::Bold => format!("B({run})"),
            Emphasis::Italic => format!("I({run})"),
            Emphasis::BoldItalic => format!("BI({run})"),
            Emphasis::Mark => format!("M({run})"),
        };
        parse(filled).unwrap().into_iter().map(run).collect()
    }

    #[test]
    fn the_template_has_markup_and_its_values_have_none() {
        let mut filled = " Use **one\n  hand**.† \\* *".to_string();
        write_literal(&mut filled, &"**a** _b_ [c](d) <br> † \\*").unwrap();
        assert_eq!(shown(&(filled + "*")), "Use B(one hand).M(†) * I(**a** _b_ [c](d) <br> † \\*)");
        assert_eq!(parse("**open"), None);
    }

    #[test]
    fn markdown_is_read_as_people_type_it() {
        let cases = [
            ("*one* _two_ __three__ ***four*** **_fünf_**", "I(one) I(two) B(three) BI(four) BI(fünf)"),
            ("`*4` and ``a`b``", "*4 and a`b"),
            ("See [the FAQ](https://example.org/a_b_c).", "See the FAQ (https://example.org/a_b_c)."),
            ("[example.org](https://example.org/) <me@example.org>", "example.org me@example.org"),
            ("one <br> two<BR/>three<!-- not this -->", "one\ntwo\nthree"),
            ("<b>one</b> <em>two</em> <b>open", "B(one) I(two) B(open)"),
            ("&amp; 16&nbsp;mm \\# 1\\.", "& 16\u{a0}mm # 1."),
        ];
        for (typed, expected) in cases {
            assert_eq!(shown(typed), expected);
        }
    }

    #[test]
    fn what_only_looks_like_markdown_prints_as_typed() {
        for typed in ["2*3*4 and 5 * 6 * 7", "*4 or *5", "per_color_max ____", "R<R<R, R~R~R & [1]", "1. a", "C:\\dice"]
        {
            assert_eq!(shown(typed), typed);
            assert_eq!(markdown::unsupported(typed), []);
        }
        assert_eq!(shown("**Draft. **Go"), "B(Draft. )Go");
    }
}
