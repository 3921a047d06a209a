//! Puts a design's terms into filled English text, and keeps "a" and "an" right.
//!
//! This works on the text and not by tags, so that templates stay readable, and old ones are renamed too.

use unicode_normalization::UnicodeNormalization;

use super::markup::{CLOSE, OPEN};
use crate::design::Terms;

/// Filled-in values are left alone. In `our_own` text, the article before one is mended too.
pub fn rename(filled: &str, terms: &Terms, our_own: bool) -> String {
    let (mut text, mut rest) = (String::with_capacity(filled.len()), filled);
    while let Some(first) = rest.chars().next() {
        let length = match first {
            OPEN => rest.find(CLOSE),
            _ if first.is_alphabetic() => rest.find(|c: char| !c.is_alphabetic()),
            _ => Some(first.len_utf8()),
        };
        let piece;
        (piece, rest) = rest.split_at(length.unwrap_or(rest.len()));
        if let Some((word, term)) = terms.in_place_of(piece) {
            set_article(&mut text, || term.takes_an.unwrap_or_else(|| takes_an(&term.singular)));
            text.extend([OPEN].into_iter().chain(word.chars()).chain([CLOSE]));
        } else {
            if let Some(value) = piece.strip_prefix(OPEN).filter(|value| our_own && !value.is_empty()) {
                set_article(&mut text, || takes_an(value));
            }
            text += piece;
        }
    }
    text
}

/// If the text so far ends in an article, whatever marks of emphasis follow it.
fn set_article(text: &mut String, takes_an: impl FnOnce() -> bool) {
    let end = text.trim_end_matches(|c: char| c.is_whitespace() || "*_“\"".contains(c)).len();
    let start = text[..end].trim_end_matches(char::is_alphanumeric).len();
    if ["a", "an", "A", "An"].contains(&&text[start..end]) && text[end..].contains(char::is_whitespace) {
        text.replace_range(start + 1..end, if takes_an() { "n" } else { "" });
    }
}

/// Whether it starts with the sound of a vowel, as far as spelling tells.
fn takes_an(words: &str) -> bool {
    const SILENT_H: [&str; 4] = ["heir", "hono", "honest", "hour"];
    const SOUNDS_LIKE_YOU: [&str; 14] =
        ["eu", "ewe", "ubi", "ufo", "uku", "uni", "ura", "uri", "uro", "use", "usu", "ute", "uti", "uto"];
    const UN_AND_I: [&str; 3] = ["unid", "unim", "unin"];
    let word: String = words.nfd().take_while(|c| !c.is_ascii() || c.is_ascii_alphanumeric()).collect();
    let lower = word.to_lowercase();
    let starts = |starts: &[&str]| starts.iter().any(|start| lower.starts_with(start));
    match word.chars().next() {
        Some(digit) if digit.is_ascii_digit() => digit == '8' || ["11", "18"].contains(&word.as_str()),
        // Initials are read by the names of their letters.
        Some(initial) if word.len() <= 3 && (word.len() == 1 || word == word.to_uppercase()) => {
            "AEFHILMNORSX".contains(initial.to_ascii_uppercase())
        }
        _ if starts(&SILENT_H) || starts(&UN_AND_I) || lower == "herb" => true,
        _ => lower.starts_with(['a', 'e', 'i', 'o', 'u']) && !starts(&SOUNDS_LIKE_YOU) && lower != "one",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::Term;

    fn renamed(text: &str, singular: &str, plural: Option<&str>) -> String {
        let terms = Terms(vec![("worker", Term::new(singular, plural)), ("invention", Term::new("potion", None))]);
        super::super::markup::strip(&rename(text, &terms, true))
    }

    #[test]
    fn nouns_keep_their_number_case_and_article() {
        let text =
            "A **worker**, an invention. Workers, WORKERS, a worker’s coworker, \u{2}worker\u{3}, a \u{2}amber\u{3}";
        let expected = "An **elf**, a potion. Elves, ELVES, an elf’s coworker, worker, an amber";
        assert_eq!(renamed(text, "elf", Some("elves")), expected);
        assert_eq!(renamed("Formula worker, workers", "an invention", None), "Formula invention, invention");
    }

    #[test]
    fn the_article_goes_by_sound() {
        let with_an = ["owl", "heir", "hourglass", "urn", "uninvited guest", "NPC", "X-wing", "élan", "8-ball", "herb"];
        let with_a = ["witch", "unicorn", "ewer", "one-eyed cat", "UFO", "U-boat", "hex", "yeti", "utensil", "Euro"];
        for (words, article) in [(with_an, "an"), (with_a, "a")] {
            words.iter().for_each(|word| assert_eq!(renamed("a worker", word, None), format!("{article} {word}")));
        }
        assert_eq!(renamed("an worker", "a ouija board", None), "a ouija board");
    }
}
