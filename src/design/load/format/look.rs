//! The keys of `[palette]`, `[fonts]` and `[art]`.

use super::key::{Asset, Key, Kind, NAME, Notation, PICTURE, optional};
use crate::game::Color;
use crate::graphics::theme::Palette;

const fn color(name: &'static str, label: &'static str, about: &'static str) -> Key {
    optional(name, label, NAME, "\"#c8372d\"", about).in_notation(Notation::ColorCode)
}

#[rustfmt::skip]
pub const PALETTE: &[Key] = &[
    color("iron", "Iron", "Banners, frames and text.").by_default(|| Palette::default().iron.hex().into()),
    color("brass", "Brass", "Gears and rules.").by_default(|| Palette::default().brass.hex().into()),
    color("gold", "Gold", "Accents on banners.").by_default(|| Palette::default().gold.hex().into()),
    color("cream", "Cream", "The ground of notes.").by_default(|| Palette::default().cream.hex().into()),
    color("red", "Red", "The red dice.").by_default(|| Palette::default().dice[Color::Red].hex().into()),
    color("green", "Green", "The green dice.").by_default(|| Palette::default().dice[Color::Green].hex().into()),
    color("blue", "Blue", "The blue dice.").by_default(|| Palette::default().dice[Color::Blue].hex().into()),
    color("yellow", "Yellow", "The yellow dice.").by_default(|| Palette::default().dice[Color::Yellow].hex().into()),
];

#[rustfmt::skip]
pub const FONTS: &[Key] = &[
    optional("title", "Titles", Kind::File(Asset::Font), "\"Title.otf\"", "A TTF or OTF file for titles and labels."),
    optional("body", "Running text", Kind::File(Asset::Font), "\"Body.ttf\"", "A TTF or OTF file for running text."),
    optional("bold", "Bold text", Kind::File(Asset::Font), "\"Body-Bold.ttf\"", "A TTF or OTF file for bold text."),
];

#[rustfmt::skip]
pub const ART: &[Key] = &[
    optional("ornament", "Ornament", PICTURE, "\"stars.svg\"", "In place of every gear and hazard stripe; or \"none\"."),
    optional("worker", "Worker", PICTURE, "\"witch.svg\"", "In place of the pawn."),
    optional("medal", "Medal", PICTURE, "\"seal.png\"", "Marks the finish of each track."),
    optional("background", "Background", PICTURE, "\"paper.jpg\"", "Behind the boards."),
    optional("cover", "Cover", PICTURE, "\"cover.jpg\"", "The release's cover, and the back of the rules."),
    optional("symbols", "Symbols", Kind::Table(SYMBOLS), "", "The symbols that tell the colors apart."),
];

#[rustfmt::skip]
const SYMBOLS: &[Key] = &[
    optional("red", "Red symbol", PICTURE, "\"chili.svg\"", "The symbol for red."),
    optional("green", "Green symbol", PICTURE, "\"leaf.svg\"", "The symbol for green."),
    optional("blue", "Blue symbol", PICTURE, "\"drop.svg\"", "The symbol for blue."),
    optional("yellow", "Yellow symbol", PICTURE, "\"star.svg\"", "The symbol for yellow."),
];
