//! Reads what a box asks for: `R1 R=R G+G>=9`.

mod slot;
#[cfg(test)]
mod tests;
mod token;

use std::ops::Range;
use std::str::FromStr;

pub use slot::parse_dice;
use token::{Sign, Token};

use crate::design::problem::Code;
use crate::game::{Comparison, Face, FaceSet, Link, MAX_SLOTS, Recipe, Slot};
use crate::wording::excerpt;

/// A mistake in the notation. `at` is a byte range of the text.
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
        let mut tokens: Vec<Token> = token::tokens(text).collect();
        let (mut groups, mut errors) = (Vec::new(), Vec::new());
        let extra = tokens
            .iter()
            .enumerate()
            .filter(|(_, token)| token.sign.is_none() && token.number().is_none())
            .nth(MAX_SLOTS);
        let too_many = extra.map(|(index, token)| (index, token.at.start..text.trim_end().len()));
        if let Some((index, _)) = too_many {
            // A group that the limit cuts short would seem to have other faults.
            let starts_group = |index: &usize| tokens[index - 1].sign.is_none() && tokens[*index].sign.is_none();
            tokens.truncate((1..=index).rfind(starts_group).unwrap_or(0));
        }
        for tokens in tokens.chunk_by(|left, right| left.sign.is_some() || right.sign.is_some()).take(2 * MAX_SLOTS) {
            match parse_group(text, tokens) {
                Ok(group) => groups.push(group),
                Err(mistakes) => errors.extend(mistakes.into_iter().take(MAX_SLOTS)),
            }
        }
        if let Some((_, at)) = too_many {
            let message = format!("a box holds at most {MAX_SLOTS} slots");
            errors.push(NotationError::new(Code::OverLimit, at, message, "remove some slots, or split the box in two"));
        }
        if !errors.is_empty() {
            return Err(errors);
        }
        let help = "give it at least one, such as \"R\" for any red die";
        Recipe::new(groups)
            .ok_or_else(|| vec![NotationError::new(Code::Empty, 0..text.len(), "this box has no slots", help)])
    }
}

/// `tokens` is a lone word, or words and the signs that join them.
fn parse_group(text: &str, tokens: &[Token]) -> Result<(Vec<Slot>, Option<Link>), Vec<NotationError>> {
    let is_loose = |&(index, token): &(usize, &Token)| {
        token.sign.is_some() && (index == 0 || index + 1 == tokens.len() || tokens[index - 1].sign.is_some())
    };
    if let Some((_, sign)) = tokens.iter().enumerate().find(is_loose) {
        let message = format!("this `{}` does not join two slots", sign.text);
        let help =
            format!("write one `{}` between two slots, as in `{}`", sign.text, sign.sign.map_or("", Sign::example));
        return Err(vec![NotationError::new(Code::BadLink, sign.at.clone(), message, help)]);
    }
    let at = tokens[0].at.start..tokens[tokens.len() - 1].at.end;
    let (tokens, total) = match tokens {
        [slots @ .., sign, last] if last.number().is_some() => (slots, sign.sign.zip(last.number())),
        _ => (tokens, None),
    };
    let (mut slots, mut errors) = (Vec::new(), Vec::new());
    for word in tokens.iter().step_by(2) {
        match slot::parse(text, word) {
            Ok(slot) if tokens.len() > 1 && slot.faces != FaceSet::ALL => {
                let message = format!("`{}` asks for a face, so it cannot be linked", excerpt(word.text));
                let (plain, sign) = (Slot { faces: FaceSet::ALL, ..slot }, tokens[1].text);
                let help =
                    format!("write `{plain}` here and let the link decide, or put a space in place of the `{sign}`");
                errors.push(NotationError::new(Code::BadLink, word.at.clone(), message, help));
            }
            Ok(slot) => slots.push(slot),
            Err(error) => errors.push(error),
        }
    }
    if !errors.is_empty() {
        return Err(errors);
    }
    let group = WrittenGroup { shown: excerpt(&text[at.clone()]), at, slots, total };
    let signs: Vec<Sign> = tokens.iter().filter_map(|token| token.sign).collect();
    let link = group.link(&signs).and_then(|link| group.check_possible(link)).map_err(|error| vec![error])?;
    Ok((group.slots, link))
}

struct WrittenGroup {
    at: Range<usize>,
    shown: String,
    slots: Vec<Slot>,
    /// A sign and a number after the last slot.
    total: Option<(Sign, u32)>,
}

impl WrittenGroup {
    fn link(&self, signs: &[Sign]) -> Result<Option<Link>, NotationError> {
        let bad = |cause: &str, fix: String| {
            Err(NotationError::new(Code::BadLink, self.at.clone(), format!("`{}` {cause}", self.shown), fix))
        };
        let sum = |comparison: Comparison, total: u32| self.joined("+") + comparison.sign() + &total.to_string();
        let even_odds = sum(Comparison::AtLeast, 7 * self.slots.len() as u32 / 2);
        let Some(&sign) = signs.first() else { return self.total.map_or(Ok(None), |total| Err(self.compared(total))) };
        if signs.iter().any(|&other| other != sign) {
            return bad("has two kinds of link", "use one kind in a group, and put a space between groups".into());
        }
        let total = |comparison, total: u32| Link::Sum(comparison, total.min(u8::MAX.into()) as u8);
        Ok(Some(match (sign, self.total) {
            (Sign::Equal, None) => Link::Equal,
            (Sign::NotEqual, None) => Link::Different,
            (Sign::Less, None) => Link::Rising,
            (Sign::Tilde, None) => Link::Run,
            (Sign::Plus, Some((Sign::Equal, number))) => total(Comparison::Exactly, number),
            (Sign::Plus, Some((Sign::AtLeast, number))) => total(Comparison::AtLeast, number),
            (Sign::Plus, Some((Sign::AtMost, number))) => total(Comparison::AtMost, number),
            (Sign::Plus, Some((Sign::More, number))) => {
                return bad(
                    "has a sign that a total cannot have",
                    format!("write `{}`", sum(Comparison::AtLeast, number + 1)),
                );
            }
            (Sign::Plus, Some((Sign::Less, number))) => {
                let fix = sum(Comparison::AtMost, number.saturating_sub(1));
                return bad("has a sign that a total cannot have", format!("write `{fix}`"));
            }
            (Sign::Plus, _) => {
                return bad("has no total", format!("end it with `=`, `>=` or `<=` and a number: `{even_odds}`"));
            }
            (_, Some(_)) => {
                return bad("ends in a total, but its slots are not added", format!("write `{even_odds}`, say"));
            }
            (Sign::More | Sign::AtLeast | Sign::AtMost, None) => {
                return bad("is not a kind of link", format!("write `{}` for faces that rise", self.joined("<")));
            }
        }))
    }

    /// A lone slot with a sign and a number, such as `R>=4`, was meant to name its faces.
    fn compared(&self, (sign, number): (Sign, u32)) -> NotationError {
        let fits = |face: &Face| match (sign, u32::from(face.pips()).cmp(&number)) {
            (Sign::AtLeast, order) => order.is_ge(),
            (Sign::More, order) => order.is_gt(),
            (Sign::AtMost, order) => order.is_le(),
            (Sign::Less, order) => order.is_lt(),
            (Sign::NotEqual, order) => order.is_ne(),
            (_, order) => order.is_eq(),
        };
        let faces = Some(Face::ALL.into_iter().filter(fits).collect()).filter(|&faces| faces != FaceSet::EMPTY);
        slot::not_a_slot(self.at.clone(), &self.shown, faces.map(|faces| Slot { faces, ..self.slots[0] }))
    }

    fn check_possible(&self, link: Option<Link>) -> Result<Option<Link>, NotationError> {
        if Recipe::new([(self.slots.clone(), link)]).is_some() {
            return Ok(link);
        }
        let dice = self.slots.len();
        let (cause, help) = match link {
            Some(Link::Sum(comparison, total)) => {
                let nearest = usize::from(total).clamp(dice, 6 * dice);
                let help =
                    format!("use a total in that range, as in `{}{}{nearest}`", self.joined("+"), comparison.sign());
                (format!("{dice} dice add up to between {dice} and {}", 6 * dice), help)
            }
            _ => ("a die has only six faces".into(), "link at most six slots in this way".into()),
        };
        let message = format!("no roll can fill `{}`: {cause}", self.shown);
        Err(NotationError::new(Code::ImpossibleGroup, self.at.clone(), message, help))
    }

    fn joined(&self, sign: &str) -> String {
        self.slots.iter().map(Slot::to_string).collect::<Vec<_>>().join(sign)
    }
}
