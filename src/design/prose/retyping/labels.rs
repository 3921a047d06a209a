//! Plain names for phrases and for tags.

use crate::design::{Phrase, Role};

/// Longer spellings come before those that they contain.
const IN_WORDS: &[(&str, &str)] = &[
    ("has_rivals", "there are several players"),
    ("max_players > 1", "there are several players"),
    ("sides | length > 1", "there are several sides"),
    ("colors[:-1]", "the colors but the last"),
    ("colors[-1]", "the last color"),
    ("sides[0].", "first side’s "),
    ("sides[1].", "second side’s "),
    ("sides[1:]", "later sides"),
    ("example.", "example’s "),
    ("variants.", "variant: "),
    (" | length", " count"),
    (" is not none", ""),
    (" == ", " is "),
    (" != ", " is not "),
    (" > ", " is over "),
    ("_", " "),
];

pub fn of_phrase(phrase: &Phrase, role: Option<Role>) -> String {
    let (template, key) = phrase.template_and_key();
    let part = match role {
        None => return key.replace('_', " ").replace('.', ": "),
        Some(Role::Heading | Role::Step | Role::Subheading) => "heading",
        Some(Role::SmallPrint) => "small print",
        Some(role) if role.name().is_empty() => "paragraph",
        Some(role) => role.name(),
    };
    format!("{template}: {part}").replace(['_', '-'], " ")
}

/// From what is between its braces.
pub fn of_tag(inside: &str) -> String {
    let plain = IN_WORDS.iter().fold(inside.to_string(), |text, (code, words)| text.replace(code, words));
    // Filters only tidy a value.
    let plain = plain.split('|').next().unwrap_or_default().replace(['"', '(', ')'], "");
    let (first, rest) = plain.trim().split_once(' ').unwrap_or((plain.trim(), ""));
    match first {
        "else" => "otherwise".into(),
        "elif" => format!("or if {rest}"),
        "endif" | "endfor" => "end".into(),
        "for" => format!("for each {rest}"),
        "set" => format!("works out {}", rest.split('=').next().unwrap_or_default().trim()),
        _ => plain.trim().into(),
    }
}
