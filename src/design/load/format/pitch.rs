//! The keys of `[pitch]`.

use super::key::{COPY, Key, Kind, NAME, PICTURE, optional, required};

#[rustfmt::skip]
pub const PITCH: &[Key] = &[
    optional("hook", "Hook", COPY, "\"No turns. One hand. Eighty dice.\"", "The line that a publisher reads first."),
    optional("overview", "Overview", COPY, "\"Rival tinkerers race to finish inventions.\"", "The game in two or three sentences."),
    optional("points", "Selling points", Kind::List(&Kind::Shorthand(POINT)), "[\"No downtime\", \"One page of rules\"]", "Selling points."),
    optional("age", "Youngest age", Kind::Integer(1..=99), "8", "The youngest age."),
    optional("minutes", "Minutes", Kind::List(&Kind::Integer(1..=1000)), "[10, 20]", "The playing time: one number, or the shortest and longest."),
    optional("contact", "Contact", Kind::List(&NAME), "[\"you@example.com\"]", "How to reach you."),
    optional("playtests", "Playtests", Kind::List(&COPY), "[\"What happened at a real playtest\"]", "Notes from real playtests."),
    optional("category", "Category", NAME, "\"Real-time dice drafting\"", "The kind of game."),
    optional("photo", "Photograph", PICTURE, "\"table.jpg\"", "A photograph, in place of the drawn table."),
    optional("link", "Link", Kind::Text(500), "\"https://example.com/play\"", "Where to try the game: printed, clickable, and as a QR code."),
];

#[rustfmt::skip]
const POINT: &[Key] = &[
    required("text", "Text", COPY, "\"Everyone plays at once.\"", "A selling point."),
    optional("lead", "Lead", NAME, "\"No downtime.\"", "A few words in bold before it."),
];
