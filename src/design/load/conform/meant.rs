//! Guesses what a mistyped value was meant to be. A guess is offered only if its key takes it.

use toml::de::DeValue;

use super::format::{self, Notation};
use super::{Check, Key, Kind, Node, headers};
use crate::design::Paper;
use crate::design::load::look::{code_for, color_code};
use crate::design::problem::{Source, Span, closest};

/// A longer value is not worth quoting back.
const LONGEST: usize = 200;
const RANGE_KEYS: [&str; 2] = ["rounds", "minutes"];

/// The key of this name on a line that comes after `above`, if that is a design.
pub fn key_under(above: &str, name: &str) -> Option<&'static Key> {
    let path = above.lines().rev().find_map(headers::header_path).unwrap_or_default();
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
    let is_share = matches!(kind, Kind::Number(range) if *range.end() == 1.0);
    // Dividing would turn 1.1 into 0.011000000000000001.
    format!("{percent}e-2").parse().ok().filter(|share| is_share && (0.0..=1.0).contains(share))
}

fn guess(kind: &'static Kind, key: &'static Key, written: &str) -> Option<String> {
    if written.len() > LONGEST || written.contains('\n') {
        return None;
    }
    let bare = |text: &str| text.trim().trim_matches(['"', '\'']).to_string();
    let mut guesses = vec![written.to_string()];
    match kind {
        // A missing bracket or comma is explained where it is.
        _ if written.starts_with(['"', '\'', '[', '{'])
            && written.contains(['"', '\'', '{'])
            && DeValue::parse(written).is_err() =>
        {
            guesses.push(format!("[{written}]"));
        }
        Kind::List(item) => {
            let inner = written.trim_matches(['[', ']']);
            let mut numbers = numbers(&inner.replace(":1", "").replace(',', " "));
            if RANGE_KEYS.contains(&key.name) {
                numbers.sort_by(f64::total_cmp);
            }
            let items: Option<Vec<String>> =
                inner.split([',', ';']).map(|part| guess(item, key, part.trim())).collect();
            let is_numbers = match item {
                Kind::Dice(_) => !inner.contains(char::is_alphabetic),
                Kind::Count(_) | Kind::Integer(_) | Kind::Number(_) => {
                    !RANGE_KEYS.contains(&key.name) || numbers.len() <= 2
                }
                _ => false,
            };
            let numbers = numbers.iter().map(f64::to_string).collect();
            let items = if is_numbers { Some(numbers) } else { items.filter(|_| !RANGE_KEYS.contains(&key.name)) };
            guesses.extend(items.map(|items: Vec<String>| format!("[{}]", items.join(", "))));
        }
        Kind::Count(_) | Kind::Integer(_) | Kind::Number(_) => {
            let numbers = numbers(written).into_iter();
            let number = if key.name.starts_with("max_") { numbers.reduce(f64::max) } else { numbers.reduce(f64::min) };
            let number = if written.contains('%') { number.and_then(|percent| share(kind, percent)) } else { number };
            guesses.extend(number.map(|number| number.to_string()));
        }
        Kind::Bool => guesses.extend(match bare(written).to_lowercase().as_str() {
            "true" | "yes" | "y" | "on" | "1" => Some("true".into()),
            "false" | "no" | "n" | "off" | "0" => Some("false".into()),
            _ => None,
        }),
        Kind::Choice(names) => guesses.extend(closest(&bare(written), names.iter().copied()).map(quoted)),
        _ if written.starts_with(['[', '{']) => {}
        _ => {
            guesses.push(quoted(&bare(written)));
            guesses.extend(code_for(&bare(written)).as_deref().map(quoted));
        }
    }
    guesses.into_iter().find(|guess| takes(kind, key, guess))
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
    let is_in_notation = |text: &str| match key.notation {
        Some(Notation::ColorCode) => color_code(text).is_some(),
        Some(Notation::Paper) => text.parse::<Paper>().is_ok(),
        _ => true,
    };
    problems.is_empty() && node.text().is_none_or(is_in_notation) && counts_are_in_range(kind, &node)
}

/// The rules check these later, so `Check` lets them by.
fn counts_are_in_range(kind: &Kind, node: &Node) -> bool {
    match kind {
        Kind::Count(range) | Kind::Dice(range) => node.integer().is_none_or(|count| range.contains(&count)),
        Kind::List(item) => node.items().iter().all(|node| counts_are_in_range(item, node)),
        _ => true,
    }
}
