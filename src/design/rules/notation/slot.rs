//! Reads one slot, or a handful of dice, and guesses what a near miss meant.

use std::ops::Range;

use super::NotationError;
use super::token::{Token, tokens};
use crate::design::problem::Code;
use crate::game::{ByColor, Color, Face, FaceSet, MAX_DICE, MAX_SLOTS, Slot};
use crate::wording::excerpt;

const DASHES: [char; 3] = ['-', '–', '−'];

/// `text` is the whole box.
pub fn parse(text: &str, word: &Token) -> Result<Slot, NotationError> {
    let shown = excerpt(word.text);
    let mut chars = word.text.chars();
    if let Some(color) = chars.next().and_then(color) {
        let written = chars.as_str();
        if let Some(faces) = faces(written) {
            return Ok(Slot { color, faces });
        }
        let numbers = || written.split(|c| c == '/' || DASHES.contains(&c));
        if numbers().all(is_digits) && numbers().any(|number| face(number).is_none()) {
            let (any, meant) = (Slot { color, faces: FaceSet::ALL }, guess_faces(written));
            let help = match meant.map(|faces| Slot { color, faces }) {
                Some(meant) => format!("for any one of these faces, write `{meant}`"),
                None => format!("use a face from 1 to 6, or `{any}` alone for any face"),
            };
            let message = format!("`{shown}` asks for a face that no die has");
            return Err(NotationError::new(Code::FaceOutOfRange, word.at.clone(), message, help));
        }
    }
    let mut error = not_a_slot(word.at.clone(), &shown, guess(word.text));
    if let Some(spaced) = spaced_out(word.text).filter(|spaced| spaced.contains(' ')) {
        error.help = format!("put spaces between slots: `{spaced}`");
    } else if guess_faces(&word.text.to_lowercase()).is_some() && !text[..word.at.start].trim().is_empty() {
        error.help = "a slot's faces follow its color with no space or comma, as in `R4`, `R4-6` or `R1/3/5`".into();
    }
    Err(error)
}

pub fn not_a_slot(at: Range<usize>, shown: &str, meant: Option<Slot>) -> NotationError {
    let usual = "a slot is R, G, B, Y or * for any color, then its faces if it needs any: `R`, `G4`, `*5-6`, `B1/3/5`";
    let help = meant.map_or(usual.into(), |meant| format!("did you mean `{meant}`?"));
    NotationError::new(Code::BadSlot, at, format!("`{shown}` is not a slot"), help)
}

/// Dice by their colors, for a contribution or a bonus: `R R B`.
pub fn parse_dice(text: &str) -> Result<ByColor<u32>, NotationError> {
    let mut dice = ByColor::default();
    for word in tokens(text) {
        let Some(color) = word.text.parse().ok().and_then(Color::from_letter) else {
            let help = match spell_dice(word.text) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => "write R, G, B or Y for each die, with spaces between them, as in \"R R B\"".into(),
            };
            let message = format!("`{}` is not the color of a die", excerpt(word.text));
            return Err(NotationError::new(Code::BadValue, word.at, message, help));
        };
        dice[color] += 1;
        if dice[color] > MAX_DICE {
            let message = format!("these are more {color} dice than a game can have");
            return Err(NotationError::new(Code::OverLimit, word.at, message, format!("name at most {MAX_DICE}")));
        }
    }
    Ok(dice)
}

/// What `red`, `RG`, `2G` or `G2` would be as a handful.
fn spell_dice(word: &str) -> Option<ByColor<u32>> {
    let letters = word.trim_matches(|c: char| c.is_ascii_digit());
    let times = word.replacen(letters, "", 1).parse().ok().filter(|times| (1..=9).contains(times)).unwrap_or(1);
    let named = Color::from_name(letters).map(|color| vec![color]);
    let colors = named.or_else(|| letters.chars().take(2 * MAX_SLOTS).map(Color::from_letter).collect())?;
    let dice = ByColor::from_fn(|color| times * colors.iter().filter(|&&other| other == color).count() as u32);
    (dice.total() > 0).then_some(dice)
}

/// `Some(None)` is wild.
fn color(letter: char) -> Option<Option<Color>> {
    if letter == '*' { Some(None) } else { Color::from_letter(letter).map(Some) }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn face(digit: &str) -> Option<Face> {
    digit.parse().ok().filter(|_| digit.len() == 1).and_then(Face::new)
}

fn range(lowest: &str, highest: &str) -> Option<FaceSet> {
    let (lowest, highest) = (face(lowest)?, face(highest)?);
    (lowest <= highest).then(|| FaceSet::between(lowest.pips().into(), highest.pips().into()))
}

/// Nothing, `4`, `4-6` or `1/3/5`.
fn faces(written: &str) -> Option<FaceSet> {
    let part = |part: &str| part.split_once(DASHES).map_or_else(|| range(part, part), |(low, high)| range(low, high));
    let parts: Option<Vec<FaceSet>> = written.split('/').map(part).collect();
    if written.is_empty() { Some(FaceSet::ALL) } else { Some(parts?.into_iter().flat_map(FaceSet::iter).collect()) }
}

fn guess(word: &str) -> Option<Slot> {
    let word = excerpt(word).to_lowercase();
    let wild = ["wild", "any", "*", "w", "x", "?", "_"].map(|name| (name.to_string(), None));
    let colors = Color::ALL.into_iter().flat_map(|color| {
        [color.name().to_string(), color.letter().to_lowercase().to_string()].map(|name| (name, Some(color)))
    });
    colors.chain(wild).find_map(|(name, color)| Some(Slot { color, faces: guess_faces(word.strip_prefix(&name)?)? }))
}

fn guess_faces(written: &str) -> Option<FaceSet> {
    let written = written.trim_start_matches([':', '(', '[', '-']).trim_end_matches([')', ']']);
    let listed = || {
        let digits = written.replace(['|', ';', '.'], "").replace("or", "");
        let faces: FaceSet = digits.chars().map(|digit| face(&digit.to_string())).collect::<Option<_>>()?;
        Some(faces).filter(|faces| faces.len() as usize == digits.len() && !digits.is_empty())
    };
    match written {
        "odd" => Some(FaceSet::ODD),
        "even" => Some(FaceSet::EVEN),
        "*" | "?" | "any" => Some(FaceSet::ALL),
        _ => faces(written)
            .or_else(|| range(written.strip_suffix('+')?, "6"))
            .or_else(|| range("1", written.strip_suffix(DASHES)?))
            .or_else(|| written.split_once("..").and_then(|(lowest, highest)| range(lowest, highest)))
            .or_else(|| written.split_once(DASHES).and_then(|(highest, lowest)| range(lowest, highest)))
            .or_else(listed),
    }
}

/// `R1R2G` as `R1 R2 G`.
fn spaced_out(word: &str) -> Option<String> {
    let starts_slot = |c: char| color(c).is_some();
    let spaced: String = word.chars().flat_map(|c| starts_slot(c).then_some(' ').into_iter().chain([c])).collect();
    let is_slot = |slot: &str| slot.strip_prefix(starts_slot).and_then(faces).is_some();
    (word.len() <= 2 * MAX_SLOTS && spaced.split_whitespace().all(is_slot)).then(|| spaced.trim().to_uppercase())
}
