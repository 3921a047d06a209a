//! The little markup that templates have: `**bold**`, and `†` for a ruling.
//!
//! Filled-in values are fenced with two control characters, which no printable text has,
//! so that a design's own stars and daggers are printed as typed.

use std::fmt::{self, Display, Write};

use crate::design::{Emphasis, Text};

const OPEN: char = '\u{2}';
const CLOSE: char = '\u{3}';

pub fn write_literal(output: &mut impl Write, value: &impl Display) -> fmt::Result {
    write!(output, "{OPEN}{value}{CLOSE}")
}

pub fn strip(filled: &str) -> String {
    filled.replace([OPEN, CLOSE], "")
}

/// Runs of text with single spaces. `None` if bold text is left open.
pub fn parse(filled: &str) -> Option<Vec<(String, Emphasis)>> {
    let mut runs: Vec<(String, Emphasis)> = Vec::new();
    let (mut bold, mut fences, mut pending_space) = (false, 0usize, None);
    let mut chars = filled.chars().peekable();
    while let Some(mut c) = chars.next() {
        let mut emphasis = if bold { Emphasis::Bold } else { Emphasis::Plain };
        match c {
            OPEN => fences += 1,
            CLOSE => fences = fences.saturating_sub(1),
            '*' if fences == 0 && chars.next_if_eq(&'*').is_some() => bold = !bold,
            _ if c.is_ascii_whitespace() => {
                pending_space = pending_space.or(Some(emphasis)).filter(|_| !runs.is_empty())
            }
            _ => {
                if fences == 0 && c == '\\' {
                    c = chars.next_if(|next| ['*', '\\', Text::MARK].contains(next)).unwrap_or(c);
                } else if fences == 0 && c == Text::MARK {
                    emphasis = Emphasis::Mark;
                }
                for (c, emphasis) in
                    pending_space.take().map(|emphasis| (' ', emphasis)).into_iter().chain([(c, emphasis)])
                {
                    match runs.last_mut() {
                        Some((run, same)) if *same == emphasis => run.push(c),
                        _ => runs.push((c.into(), emphasis)),
                    }
                }
            }
        }
    }
    (!bold).then_some(runs)
}

#[cfg(test)]
mod tests {
    use super::*;
    use Emphasis::{Bold, Mark, Plain};

    #[test]
    fn the_template_has_markup_and_its_values_have_none() {
        let mut filled = " Use **one\n  hand**.† \\*".to_string();
        write_literal(&mut filled, &"**a** † \\*").unwrap();
        let expected = [("Use ", Plain), ("one hand", Bold), (".", Plain), ("†", Mark), (" ***a** † \\*", Plain)];
        assert_eq!(parse(&filled).unwrap(), expected.map(|(run, emphasis)| (run.to_string(), emphasis)));
        assert_eq!(parse("**open"), None);
    }
}
