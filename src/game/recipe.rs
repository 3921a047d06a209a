//! What a box asks for, and its notation: `R1 R=R G`.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use super::{Color, DiceSet, Die, Face};
use crate::design::problem::Code;

pub const MAX_SLOTS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    pub color: Color,
    pub face: Option<Face>,
    /// Whether an `=` joins this slot to the one on its left.
    pub linked: bool,
}

impl Slot {
    /// The dice that fit, before any link has set a face.
    pub fn accepts(self) -> DiceSet {
        match self.face {
            Some(face) => DiceSet::of(Die { color: self.color, face }),
            None => DiceSet::of_color(self.color),
        }
    }

    /// A die that fits. The examples for a linked group all show one face.
    pub fn example(self) -> Die {
        Die { color: self.color, face: self.face.unwrap_or(Face::ALL[0]) }
    }
}

/// The one to eight slots of a box, left to right.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    slots: Vec<Slot>,
}

impl Recipe {
    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// How many dice of `color` the box needs.
    pub fn count(&self, color: Color) -> usize {
        self.slots.iter().filter(|slot| slot.color == color).count()
    }

    /// Whether an `=` joins `slot` to either neighbor.
    pub fn is_linked(&self, slot: usize) -> bool {
        self.slots[slot].linked || self.slots.get(slot + 1).is_some_and(|next| next.linked)
    }

    /// The slots that must show the same face as `slot`, itself included.
    pub fn group_of(&self, slot: usize) -> Range<usize> {
        let start = self.slots[..=slot].iter().rposition(|slot| !slot.linked).unwrap_or(0);
        let linked_after = self.slots[slot + 1..].iter().take_while(|slot| slot.linked).count();
        start..slot + 1 + linked_after
    }

    /// Every group from left to right. A slot with no link is a group of one.
    pub fn groups(&self) -> impl Iterator<Item = Range<usize>> + '_ {
        (0..self.slots.len()).filter(|&slot| !self.slots[slot].linked).map(|slot| self.group_of(slot))
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, slot) in self.slots.iter().enumerate() {
            if index > 0 {
                f.write_str(if slot.linked { "=" } else { " " })?;
            }
            write!(f, "{}", slot.color.letter())?;
            if let Some(face) = slot.face {
                write!(f, "{}", face.pips())?;
            }
        }
        Ok(())
    }
}

/// A mistake in a box's notation. `at` is a byte range of the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError {
    pub code: Code,
    pub at: Range<usize>,
    pub message: String,
    pub help: String,
}

impl NotationError {
    fn new(code: Code, at: Range<usize>, message: impl Into<String>, help: impl Into<String>) -> Self {
        NotationError { code, at, message: message.into(), help: help.into() }
    }
}

impl FromStr for Recipe {
    type Err = Vec<NotationError>;

    fn from_str(text: &str) -> Result<Recipe, Self::Err> {
        let words: Vec<Range<usize>> = words(text).collect();
        let is_link = |index: usize| words.get(index).is_some_and(|word| &text[word.clone()] == "=");
        let (mut slots, mut errors, mut count) = (Vec::new(), Vec::new(), 0);
        for (index, at) in words.iter().cloned().enumerate() {
            let after_link = index > 0 && is_link(index - 1);
            if errors.len() > MAX_SLOTS {
                break;
            }
            if is_link(index) {
                if index == 0 || after_link || index + 1 == words.len() {
                    let help = "write one `=` between two slots, as in `R=R`";
                    errors.push(NotationError::new(Code::BadLink, at, "this `=` does not join two slots", help));
                }
                continue;
            }
            count += 1;
            if count > MAX_SLOTS {
                let message = format!("a box holds at most {MAX_SLOTS} slots");
                let help = "remove some slots, or split the box in two";
                errors.push(NotationError::new(Code::OverLimit, at.start..text.trim_end().len(), message, help));
                break;
            }
            match parse_slot(text, at.clone()) {
                Ok((color, Some(_))) if after_link || is_link(index + 1) => {
                    let message = format!("`{}` asks for a face, so it cannot be linked", &text[at.clone()]);
                    let help = format!(
                        "write `{0}={0}` for any equal faces, or put a space in place of the `=`",
                        color.letter()
                    );
                    errors.push(NotationError::new(Code::BadLink, at, message, help));
                }
                Ok((color, face)) => slots.push(Slot { color, face, linked: after_link }),
                Err(error) => errors.push(error),
            }
        }
        if words.is_empty() {
            let help = "give it at least one, such as \"R\" for any red die";
            errors.push(NotationError::new(Code::Empty, 0..text.len(), "this box has no slots", help));
        }
        if errors.is_empty() { Ok(Recipe { slots }) } else { Err(errors) }
    }
}

/// Splits at spaces and commas. Each `=` is a word of its own.
fn words(text: &str) -> impl Iterator<Item = Range<usize>> + '_ {
    let separates = |c: char| c.is_whitespace() || matches!(c, ',' | '\u{200b}' | '\u{feff}');
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + text[from..].find(|c| !separates(c))?;
        let rest = &text[start..];
        from = start + rest.find(|c| separates(c) || c == '=').unwrap_or(rest.len()).max(1);
        Some(start..from)
    })
}

fn parse_slot(text: &str, at: Range<usize>) -> Result<(Color, Option<Face>), NotationError> {
    let word = &text[at.clone()];
    let mut chars = word.chars();
    let color = chars.next().and_then(Color::from_letter);
    let digits = chars.as_str();
    let shown = crate::design::problem::excerpt(word);
    match color {
        Some(color) if digits.is_empty() => Ok((color, None)),
        Some(color) if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            match digits.parse().ok().filter(|_| digits.len() == 1).and_then(Face::new) {
                Some(face) => Ok((color, Some(face))),
                None => Err(NotationError::new(
                    Code::FaceOutOfRange,
                    at,
                    format!("`{shown}` asks for a face that no die has"),
                    format!("use a face from 1 to 6, or `{}` alone for any face", color.letter()),
                )),
            }
        }
        _ => Err(NotationError::new(Code::BadSlot, at, format!("`{shown}` is not a slot"), slot_help(word))),
    }
}

fn slot_help(word: &str) -> String {
    let is_color = |c: char| Color::from_letter(c).is_some();
    let run_together = word.len() <= 2 * MAX_SLOTS
        && word.starts_with(is_color)
        && word.chars().all(|c| is_color(c) || ('1'..='6').contains(&c));
    if let Some(color) = Color::from_name(word) {
        format!("did you mean `{}`?", color.letter())
    } else if run_together {
        let spaced: String = word.chars().flat_map(|c| is_color(c).then_some(' ').into_iter().chain([c])).collect();
        format!("put spaces between slots: `{}`", spaced.trim().to_uppercase())
    } else {
        "a slot is R, G, B or Y, then a face from 1 to 6 if it needs one: `R`, `G4`".into()
    }
}
