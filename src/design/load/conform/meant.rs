//! Guesses what a mistyped value was meant to be. A guess is offered only if its key takes it.

use toml::de::DeValue;

use super::format::{self, Notation};
use super::{Check, Key, Kind, Node};
use crate::design::Paper;
use crate::design::load::color_code::{code_for, color_code};
use crate::design::load::line::header_path;
use crate::design::problem::{Source, Span};
use crate::design::rules::parse_dice;
use crate::game::Recipe;
use crate::wording::closest;

/// A longer value is not worth quoting back.
const LONGEST: usize = 200;
const RANGE_KEYS: [&str; 2] = ["rounds", "minutes"];

/// The key of this name on a line that comes after `above`, if that is a design.
pub fn key_under(above: &str, name: &str) -> Option<&'static Key> {
    let path = above.lines().rev().find_map(header_path).unwrap_or_default();
    // A file of phrases has tables of the same names, but no format.
    let is_design = path.is_empty() || above.lines().any(|line| line.trim_start().starts_with("format"));
    format::sections().iter().find(|section| is_design && section.path == path)?.key(name)
}

/// What to write, as TOML, for a key's whole value. A key that is not known takes text.
pub fn value(key: Option<&'static Key>, written: &str) -> Option<String> {
    match key {
        Some(key) => guess(&key.kind, key, written),
        None if written.len() > LONGEST => None,
        None if DeValue::parse(written).is_ok() => Some(written.into()),
        None => (!written.starts_with(['"', '\'', '[', '{'])).then(|| quoted(written)),
    }
}

/// A fix for a value of the wrong type, which may be one item of a list.
pub(super) fn in_place_of(kind: &'static Kind, key: &'static Key, span: &Span) -> Option<String> {
    let before = span.source.text[..span.range.start].trim_end();
    let is_whole = before.strip_suffix('=').is_some_and(|before| before.trim_end().ends_with(key.name));
    Some(match is_whole {
        true => format!("write `{} = {}`", key.name, guess(&key.kind, key, span.text())?),
        false => format!("write `{}`", guess(kind, key, span.text())?),
    })
}

/// A percentage as a fraction, if that is what this kind is.
pub(super) fn share(kind: &Kind, percent: f64) -> Option<f64> {
    // Dividing would turn 1.1 into 0.011000000000000001.
    format!("{percent}e-2").parse().ok().filter(|share| kind.is_share() && (0.0..=1.0).contains(share))
}

fn guess(kind: &'static Kind, key: &'static Key, written: &str) -> Option<String> {
    if written.len() > LONGEST || written.contains('\n') {
        return None;
    }
    let bare = written.trim().trim_matches(['"', '\'']);
    let has_broken_quotes = written.starts_with(['"', '\'', '[', '{'])
        && written.contains(['"', '\'', '{'])
        && DeValue::parse(written).is_err();
    let guesses = match kind {
        // A missing quote or comma is explained where it is, so only missing brackets are tried.
        _ if has_broken_quotes => vec![Some(format!("[{written}]"))],
        Kind::List(item) => vec![list(item, key, written).map(|items| format!("[{}]", items.join(", ")))],
        Kind::Count(_) | Kind::Integer(_) | Kind::Number(_) => vec![number(kind, key, written)],
        Kind::Bool => vec![match bare.to_lowercase().as_str() {
            "true" | "yes" | "y" | "on" | "1" => Some("true".into()),
            "false" | "no" | "n" | "off" | "0" => Some("false".into()),
            _ => None,
        }],
        Kind::Choice(names) => vec![closest(bare, names.iter().copied()).map(quoted)],
        _ if written.starts_with(['[', '{']) => Vec::new(),
        _ => vec![Some(quoted(bare)), code_for(bare).as_deref().map(quoted)],
    };
    [written.to_string()].into_iter().chain(guesses.into_iter().flatten()).find(|guess| takes(kind, key, guess))
}

fn list(item: &'static Kind, key: &'static Key, written: &str) -> Option<Vec<String>> {
    let inner = written.trim_matches(['[', ']']);
    let is_numbers = match item {
        Kind::Dice(_) => !inner.contains(char::is_alphabetic),
        _ => matches!(item, Kind::Count(_) | Kind::Integer(_) | Kind::Number(_)),
    };
    if !is_numbers {
        return inner.split([',', ';']).map(|part| guess(item, key, part.trim())).collect();
    }
    let (mut numbers, is_range) = (numbers(&inner.replace(":1", "").replace(',', " ")), RANGE_KEYS.contains(&key.name));
    if is_range {
        numbers.sort_by(f64::total_cmp);
    }
    (!is_range || numbers.len() <= 2).then(|| numbers.iter().map(f64::to_string).collect())
}

/// Of a range, the end that the key is about.
fn number(kind: &Kind, key: &Key, written: &str) -> Option<String> {
    // In a whole number, a comma is not a decimal one.
    let numbers =
        if matches!(kind, Kind::Number(_)) { numbers(written) } else { numbers(&written.replace(",000", "000")) };
    let number = numbers.into_iter().reduce(if key.name.starts_with("max_") { f64::max } else { f64::min })?;
    Some(if written.contains('%') { share(kind, number)? } else { number }.to_string())
}

/// The numbers among words and signs. A comma between digits is a decimal comma.
fn numbers(text: &str) -> Vec<f64> {
    let pieces = text.split(|c: char| !c.is_ascii_digit() && !matches!(c, '.' | ','));
    pieces.filter_map(|piece| piece.trim_end_matches([',', '.']).replace(',', ".").parse().ok()).collect()
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "/").replace('"', "\\\""))
}

fn takes(kind: &'static Kind, key: &'static Key, guess: &str) -> bool {
    let Ok(value) = DeValue::parse(guess) else { return false };
    let (source, mut problems) = (Source::file("", guess.into()), Vec::new());
    let node =
        Check { source: &source, skipped: &[], problems: &mut problems, advises: false }.node(&value, kind, key, "");
    problems.is_empty() && passes_later_checks(kind, key, &node)
}

/// `Check` leaves counts and notations to the parts that can say more about them.
fn passes_later_checks(kind: &Kind, key: &Key, node: &Node) -> bool {
    match (kind, key.notation, node.text()) {
        (Kind::List(item), ..) => node.items().iter().all(|node| passes_later_checks(item, key, node)),
        (Kind::Shorthand(keys), ..) => keys.iter().all(|key| passes_later_checks(&key.kind, key, node.get(key.name))),
        (Kind::Dice(_), _, Some(text)) | (_, Some(Notation::Dice), Some(text)) => parse_dice(text).is_ok(),
        (Kind::Count(range) | Kind::Dice(range), ..) => node.integer().is_none_or(|count| range.contains(&count)),
        (_, Some(Notation::Slots), Some(text)) => text.parse::<Recipe>().is_ok(),
        (_, Some(Notation::ColorCode), Some(text)) => color_code(text).is_some(),
        (_, Some(Notation::Paper), Some(text)) => text.parse::<Paper>().is_ok(),
        _ => true,
    }
}
