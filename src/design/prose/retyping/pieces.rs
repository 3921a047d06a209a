//! A phrase as plain text and opaque tokens, and back.

use serde::{Deserialize, Serialize};

use super::labels;
use super::stretches::{self, Stretch};
use crate::design::problem::{Code, Problem};
use crate::design::prose::Prose;
use crate::design::prose::markup::is_escapable;
use crate::design::{Phrase, Terms};

/// Prints nothing, and keeps a block from being empty or from starting with a mark.
pub const NOTHING: &str = "{{ \"\" }}";
const BRACE: &str = "{{ \"{\" }}";
/// Markup that stands for one character.
const CHARACTERS: [(&str, char); 4] = [("<br>", '\n'), ("&nbsp;", '\u{a0}'), ("&shy;", '\u{ad}'), (BRACE, '{')];
/// Unless a backslash comes first, these may be markup.
const MARKS: &str = "\\*_`[<&~†";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Piece {
    /// Printed just as it is.
    Text { text: String, bold: bool },
    /// Stands for a tag. Those that are `fixed` choose between wordings, and must all stay in their order, or all go.
    Token { index: usize, label: String, bold: bool, fixed: bool },
}

#[derive(Default)]
pub struct Split {
    pub pieces: Vec<Piece>,
    /// What each token stands for.
    sources: Vec<String>,
    bold: bool,
}

impl Split {
    pub fn new(phrase: &Phrase, prose: &Prose) -> Split {
        let (mut split, terms) = (Split::default(), Some(&prose.design.templates.terms).filter(|_| phrase.is_english));
        for stretch in stretches::of(&phrase.text, prose) {
            match stretch {
                Stretch::Words(words) => split.words(&words, terms),
                Stretch::Value { source, .. } if source == BRACE => split.text('{'),
                Stretch::Value { source, .. } if source == NOTHING => {}
                Stretch::Value { source, inside } => split.token(source, labels::of_tag(&inside), false),
                Stretch::Choice { source, label } => split.token(source, label, true),
            }
        }
        split
    }

    fn words(&mut self, mut rest: &str, terms: Option<&Terms>) {
        while let Some(first) = rest.chars().next() {
            let through = |end: char| rest.find(end).map(|at| &rest[..=at]).filter(|mark| !mark.contains(' '));
            let length = if let Some((markup, meant)) = CHARACTERS.iter().find(|(markup, _)| rest.starts_with(markup)) {
                self.text(*meant);
                markup.len()
            } else if rest.starts_with("**") {
                self.bold = !self.bold;
                2
            } else if let Some(escaped) = rest.chars().nth(1).filter(|&next| first == '\\' && is_escapable(next)) {
                self.text(escaped);
                1 + escaped.len_utf8()
            } else if first != '\\' && MARKS.contains(first) {
                let whole = if first == '<' { through('>') } else { through(';').filter(|_| first == '&') };
                let mark = whole.unwrap_or(&rest[..first.len_utf8()]);
                self.token(mark.into(), mark.into(), false);
                mark.len()
            } else if first.is_alphabetic() {
                let word = rest.split(|c: char| !c.is_alphabetic()).next().unwrap_or(rest);
                match terms.and_then(|terms| terms.in_place_of(word)) {
                    Some((renamed, _)) => self.token(word.into(), renamed, false),
                    None => word.chars().for_each(|c| self.text(c)),
                }
                word.len()
            } else {
                self.text(if first.is_ascii_whitespace() { ' ' } else { first });
                first.len_utf8()
            };
            rest = &rest[length..];
        }
    }

    fn text(&mut self, c: char) {
        match self.pieces.last_mut() {
            Some(Piece::Text { text, .. }) if c == ' ' && text.ends_with(' ') => {}
            Some(Piece::Text { text, bold }) if *bold == self.bold => text.push(c),
            _ => self.pieces.push(Piece::Text { text: c.into(), bold: self.bold }),
        }
    }

    fn token(&mut self, source: String, label: String, fixed: bool) {
        self.pieces.push(Piece::Token { index: self.sources.len(), label, bold: self.bold, fixed });
        self.sources.push(source);
    }

    /// The template text for a retyping, on one line.
    pub fn join(&self, typed: &[Piece]) -> Result<String, Problem> {
        let is_choice = |piece: &Piece| matches!(piece, Piece::Token { index, .. } if self.sources.get(*index).is_some_and(|source| source.starts_with("{%")));
        let keeps_choices = typed.iter().any(is_choice);
        let mut unmet = self.pieces.iter().filter_map(as_fixed).filter(|_| keeps_choices).peekable();
        let (mut joined, mut in_bold) = (String::new(), false);
        for piece in typed {
            let (text, bold) = match piece {
                Piece::Text { text, bold } => (escaped(text), *bold),
                Piece::Token { index, bold, .. } => {
                    let source = self.sources.get(*index).ok_or_else(out_of_date)?.clone();
                    match unmet.next_if(|(next, ..)| next == index) {
                        // Bold that began outside a branch has to end outside it.
                        Some((.., bold)) => (source, bold),
                        None if is_choice(piece) => return Err(misplaced(unmet.next())),
                        None => (source, *bold),
                    }
                }
            };
            if !text.is_empty() && bold != std::mem::replace(&mut in_bold, bold) {
                joined += "**";
            }
            joined += &text;
        }
        match unmet.next() {
            None => Ok((joined + if in_bold { "**" } else { "" }).trim_matches(' ').into()),
            missing => Err(misplaced(missing)),
        }
    }
}

fn as_fixed(piece: &Piece) -> Option<(usize, &str, bool)> {
    if let Piece::Token { index, label, bold, fixed: true } = piece { Some((*index, label, *bold)) } else { None }
}

fn escaped(text: &str) -> String {
    let escape = |c: char| match CHARACTERS.iter().find(|(_, meant)| *meant == c) {
        Some((markup, _)) => (*markup).into(),
        None if MARKS.contains(c) => format!("\\{c}"),
        None if c.is_control() => " ".into(),
        None => c.to_string(),
    };
    text.chars().map(escape).collect()
}

fn misplaced(token: Option<(usize, &str, bool)>) -> Problem {
    let message = match token {
        Some((_, label, _)) => format!("\"{label}\" has been moved or removed"),
        None => "a part that chooses between wordings is there twice".into(),
    };
    Problem::new(Code::Template, message, "change the words between such parts, or remove all of them")
}

pub fn out_of_date() -> Problem {
    Problem::new(Code::Template, "this text has changed since you opened it", "open it again")
}
