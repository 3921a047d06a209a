//! The small pieces of English that every message shares, and ways to quote text from outside.

use std::fmt::Display;

/// "1 box", "2 boxes", "3 dice".
pub fn count(number: impl Display, noun: &str) -> String {
    match (number.to_string().as_str(), noun) {
        ("1", _) => format!("1 {noun}"),
        (number, "box") => format!("{number} boxes"),
        (number, _) if noun.ends_with("die") => format!("{number} {}ce", &noun[..noun.len() - 1]),
        (number, _) => format!("{number} {noun}s"),
    }
}

/// "red, green and blue".
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match words.as_slice() {
        [most @ .., last] if !most.is_empty() => format!("{} {conjunction} {last}", most.join(", ")),
        _ => words.concat(),
    }
}

/// The user's text, short and plain enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown: String = text.chars().take(LONGEST).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown
}

/// The choice that `typed` was most likely meant to be.
pub fn closest<'a>(typed: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = excerpt(typed).to_lowercase().replace(['-', ' '], "_");
    let likeness = |choice: &str| strsim::jaro_winkler(&typed, &choice.to_lowercase().replace(['-', ' '], "_"));
    let scored = choices.into_iter().map(|choice| (likeness(choice), choice));
    scored.filter(|&(score, _)| score > 0.8).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, choice)| choice)
}

/// A fix for a name that is not among `choices`: the nearest one, or else the list.
pub fn suggest(typed: &str, choices: &[&str]) -> String {
    match closest(typed, choices.iter().copied()) {
        Some(choice) => format!("did you mean `{choice}`?"),
        None => format!("use one of these: {}", choices.join(", ")),
    }
}

/// Spells out each control character, in a way that is also right inside a JSON string.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() {
            shown += &format!("\\u{:04x}", u32::from(c));
        } else {
            shown.push(c);
        }
    }
    shown
}
