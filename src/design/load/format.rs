//! The design file's keys, declared once. The loader checks files against this, and the JSON
//! Schema is generated from it.

use std::ops::RangeInclusive;

use crate::design::{Emblem, Format, Language, Layout, Named, Pace, PrintChoices};
use crate::game::{Color, MOST_SOLO_ROUNDS, Unfinished};
use crate::graphics::theme::Ink;

pub const VERSION: i64 = 1;

pub enum Kind {
    /// With the most characters that it may have.
    Text(usize),
    /// Text, or a bare number or date, which is kept as typed.
    Label,
    /// Text that is read further, so that its spaces and accents must stay as they are.
    Verbatim,
    /// The rules check these, and can say why a value is wrong.
    Count(RangeInclusive<i64>),
    /// A count, or dice by their colors as text.
    Dice(RangeInclusive<i64>),
    Integer(RangeInclusive<i64>),
    Number(RangeInclusive<f64>),
    Bool,
    /// Text with a unit, or a number of millimeters.
    Length,
    Choice(&'static [&'static str]),
    /// At least one item. A lone item needs no brackets.
    List(&'static Kind),
    Table(&'static [Key]),
    /// A table, or the value of its first key alone.
    Shorthand(&'static [Key]),
}

pub struct Key {
    pub name: &'static str,
    pub kind: Kind,
    pub required: bool,
    /// A value, as TOML. Empty for a table.
    pub example: &'static str,
    pub about: &'static str,
    pub notation: Option<Notation>,
}

/// A language of its own that a key's text is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Slots,
    Dice,
    ColorCode,
    Paper,
}

impl Key {
    const fn in_notation(self, notation: Notation) -> Key {
        Key { notation: Some(notation), ..self }
    }
}

/// A table that has a header of its own in a file, or the design's top.
pub struct Section {
    /// As in `side.track`.
    pub path: String,
    pub keys: &'static [Key],
    pub is_repeated: bool,
}

impl Section {
    pub fn header(&self) -> String {
        if self.is_repeated { format!("[[{}]]", self.path) } else { format!("[{}]", self.path) }
    }

    pub fn key(&self, name: &str) -> Option<&'static Key> {
        let name = name.replace("colour", "color");
        self.keys.iter().find(|key| key.name == name)
    }
}

/// The outermost first.
pub fn sections() -> Vec<Section> {
    let mut sections = vec![Section { path: String::new(), keys: DESIGN, is_repeated: false }];
    let mut next = 0;
    while let Some(Section { path, keys, .. }) = sections.get(next) {
        let inner = |key: &Key| {
            let (Kind::Table(keys) | Kind::List(&Kind::Table(keys))) = key.kind else { return None };
            let path = if path.is_empty() { key.name.into() } else { format!("{path}.{}", key.name) };
            Some(Section { path, keys, is_repeated: matches!(key.kind, Kind::List(_)) })
        };
        sections.extend(keys.iter().filter_map(inner).collect::<Vec<_>>());
        next += 1;
    }
    sections
}

const fn required(name: &'static str, kind: Kind, example: &'static str, about: &'static str) -> Key {
    Key { name, kind, required: true, example, about, notation: None }
}

const fn optional(name: &'static str, kind: Kind, example: &'static str, about: &'static str) -> Key {
    Key { name, kind, required: false, example, about, notation: None }
}

const fn color(name: &'static str, example: &'static str, about: &'static str) -> Key {
    optional(name, NAME, example, about).in_notation(Notation::ColorCode)
}

const NAME: Kind = Kind::Text(200);
const COPY: Kind = Kind::Text(1000);
const LOCKED: Key = optional("locked", Kind::Bool, "true", "Keeps `tune` from changing this.");

#[rustfmt::skip]
pub const DESIGN: &[Key] = &[
    required("format", Kind::Integer(VERSION..=VERSION), "1", "The version of this file format."),
    required("game", Kind::Table(GAME), "", "The game's name, credit and players."),
    optional("dice", Kind::Table(DICE), "", "The dice that the boards are made for."),
    required("side", Kind::List(&Kind::Table(SIDE)), "", "A face of the player board."),
    optional("rules", Kind::Table(RULES), "", "Variants of the rules."),
    optional("palette", Kind::Table(PALETTE), "", "Your own colors."),
    optional("fonts", Kind::Table(FONTS), "", "Your own fonts."),
    optional("text", Kind::Table(TEXT), "", "Your own language and templates."),
    optional("print", Kind::Table(PRINT), "", "Defaults for the options of `build`."),
    optional("targets", Kind::Table(TARGETS), "", "Your aims, which `simulate` reports on and `tune` meets."),
    optional("pace", Kind::Table(PACE), "", "What the simulation assumes of a table."),
    optional("playtest", Kind::List(&Kind::Table(PLAYTEST)), "", "A real game, to compare with the simulated ones."),
    optional("pitch", Kind::Table(PITCH), "", "Copy for the sell sheet."),
];

#[rustfmt::skip]
const GAME: &[Key] = &[
    required("title", NAME, "\"Dice Works\"", "The game's name, which also names the files."),
    required("version", Kind::Label, "\"1.0\"", "Printed on every page."),
    required("designer", NAME, "\"Seth Jaffee\"", "Who designed the game."),
    optional("boards_by", NAME, "\"the diceworks project\"", "Who wrote these boards, if not the designer."),
    required("min_players", Kind::Count(1..=8), "2", "The fewest players. For 1, every side needs solo_rounds."),
    required("max_players", Kind::Count(1..=8), "4", "The most players."),
    optional("logo", Kind::Verbatim, "\"logo.svg\"", "A PNG, JPEG, WebP or SVG file to print beside the title."),
];

#[rustfmt::skip]
const DICE: &[Key] = &[
    optional("size", Kind::Length, "\"16mm\"", "The side of a die, in mm, cm or in."),
    optional("per_color", Kind::Count(1..=200), "20", "How many dice of each color the supply has."),
];

#[rustfmt::skip]
const RULES: &[Key] = &[
    optional("unfinished", Kind::Choice(Unfinished::NAMES), "\"scrap\"", "What becomes of the dice in unfinished boxes when a round ends."),
    optional("scrap_limit", Kind::Integer(0..=200), "6", "The most dice that a scrapyard keeps from one round to the next."),
];

#[rustfmt::skip]
const SIDE: &[Key] = &[
    required("name", NAME, "\"Workshop\"", "The side's name."),
    required("tracks_to_win", Kind::Count(1..=4), "1", "How many tracks a player must finish."),
    required("scrap_rate", Kind::List(&Kind::Count(1..=200)), "[4, 3, 3, 2]", "Scrap paid for one die, by the level of the lowest worker, from Start."),
    required("track", Kind::List(&Kind::Table(TRACK)), "", "A column of the side, left to right."),
    optional("solo_rounds", Kind::Integer(1..=MOST_SOLO_ROUNDS as i64), "9", "The rounds in which a lone player must win."),
    optional("targets", Kind::Table(TARGETS), "", "This side's own aims, which override the design's key by key."),
    LOCKED,
];

#[rustfmt::skip]
const TRACK: &[Key] = &[
    required("color", Kind::Choice(&Color::NAMES), "\"red\"", "The track's color."),
    required("label", NAME, "\"Locomotive\"", "The invention's name."),
    required("contribute", Kind::List(&Kind::Dice(0..=200)), "[1, 2, 2, 1]", "Dice that the worker adds to the roll, by its level, from Start: a number of its own color, or letters such as \"R G\"."),
    required("boxes", Kind::List(&Kind::Shorthand(BOX)), "[\"R R\", \"R=R\"]", "The boxes, bottom to top."),
    optional("emblem", Kind::Choice(Emblem::NAMES), "\"locomotive\"", "A built-in drawing of the invention."),
    optional("picture", Kind::Verbatim, "\"engine.png\"", "A PNG, JPEG, WebP or SVG file, in place of an emblem."),
    LOCKED,
];

#[rustfmt::skip]
const BOX: &[Key] = &[
    required("dice", Kind::Verbatim, "\"R1 R=R G\"", "The slots: R, G, B, Y or *, each with optional faces (R4, R4-6, R1/3/5), or linked (R=R, R!=R, R<R, R~R, R+R>=9).").in_notation(Notation::Slots),
    optional("name", NAME, "\"Piston\"", "Printed above the box."),
    optional("bonus", Kind::Verbatim, "\"G G\"", "Dice that climbing the box adds to the player's scrapyards.").in_notation(Notation::Dice),
    LOCKED,
];

#[rustfmt::skip]
const PALETTE: &[Key] = &[
    color("iron", "\"#1f2a37\"", "Banners, frames and text."),
    color("brass", "\"#b98a2e\"", "Gears and rules."),
    color("gold", "\"#e9c878\"", "Accents on banners."),
    color("cream", "\"#faf4e4\"", "The ground of notes."),
    color("red", "\"#c8372d\"", "The red dice."),
    color("green", "\"#1f8a62\"", "The green dice."),
    color("blue", "\"#2561b8\"", "The blue dice."),
    color("yellow", "\"#f2b722\"", "The yellow dice."),
];

#[rustfmt::skip]
const FONTS: &[Key] = &[
    optional("title", Kind::Verbatim, "\"Title.otf\"", "A TTF or OTF file for titles and labels."),
    optional("body", Kind::Verbatim, "\"Body.ttf\"", "A TTF or OTF file for running text."),
    optional("bold", Kind::Verbatim, "\"Body-Bold.ttf\"", "A TTF or OTF file for bold text."),
];

#[rustfmt::skip]
const TEXT: &[Key] = &[
    optional("language", Kind::Choice(Language::NAMES), "\"en\"", "The built-in templates to start from."),
    optional("words", Kind::Verbatim, "\"templates/words.toml\"", "Short phrases, to replace some or all of the built-in ones."),
    optional("rules", Kind::Verbatim, "\"templates/rules.md\"", "The rules sheet."),
    optional("sell_sheet", Kind::Verbatim, "\"templates/sell-sheet.md\"", "The sell sheet."),
    optional("printing", Kind::Verbatim, "\"templates/printing.txt\"", "A release's note on printing."),
    optional("upload", Kind::Verbatim, "\"templates/upload.txt\"", "A release's text for the upload form."),
];

#[rustfmt::skip]
const PRINT: &[Key] = &[
    optional("paper", NAME, "\"a4\"", "letter, a4, legal, tabloid, a3, or a size such as 300x220mm.").in_notation(Notation::Paper),
    optional("ink", Kind::Choice(Ink::NAMES), "\"low\"", "Full color, outlines only, or no color."),
    optional("layout", Kind::Choice(Layout::NAMES), "\"duplex\"", "One side of the board to a sheet, or one on each face."),
    optional("copies", Kind::Integer(PrintChoices::COPIES), "4", "How many players' boards."),
    optional("tile", Kind::Bool, "true", "Split a board that is too large over several sheets."),
    optional("format", Kind::List(&Kind::Choice(Format::NAMES)), "[\"pdf\", \"png\"]", "The kinds of file to write."),
    optional("dpi", Kind::Integer(PrintChoices::DPI), "300", "The resolution of PNG files."),
    optional("press", Kind::Bool, "true", "CMYK, bleed and crop marks, for a print shop."),
    optional("marks", Kind::Bool, "false", "Crop marks, for the press."),
    optional("back_offset", Kind::List(&Kind::Length), "[1.5, -2]", "How far to move the backs of duplex pages: right, then down."),
    optional("calibration", Kind::Bool, "true", "Add a sheet that measures the back offset."),
    optional("workers", Kind::Bool, "true", "Add a sheet of cut-out workers."),
];

#[rustfmt::skip]
const TARGETS: &[Key] = &[
    optional("rounds", Kind::List(&Kind::Number(0.0..=10_000.0)), "[6, 12]", "The lowest and highest median number of rounds."),
    optional("minutes", Kind::List(&Kind::Number(0.0..=10_000.0)), "[10, 20]", "The shortest and longest estimated game."),
    optional("max_stalls", Kind::Number(0.0..=1.0), "0.005", "The largest share of games that may stall."),
    optional("evenness", Kind::Number(0.0..=1.0), "0.25", "How far a track's share of wins may be from even, as a fraction of even."),
    optional("max_tie_breaks", Kind::Number(0.0..=1.0), "0.25", "The largest share of games that may need the tie-break."),
    optional("max_overflows", Kind::Number(0.0..=1.0), "0.02", "The largest share of players whose scrap may outgrow the printed scrapyard."),
    optional("rising", Kind::Bool, "true", "The upper half of each track must hold a worker longer, per box, than its lower half."),
];

#[rustfmt::skip]
const PACE: &[Key] = &[
    optional("seconds_per_die", Kind::Number(Pace::SECONDS_PER_DIE), "2.0", "How long an average hand takes to spot, take and place a die."),
    optional("seconds_per_round", Kind::Number(0.0..=3600.0), "40", "How long a round takes besides the draft."),
    optional("seconds_per_conversion", Kind::Number(0.0..=600.0), "5", "How long a conversion takes."),
];

#[rustfmt::skip]
const PLAYTEST: &[Key] = &[
    required("side", NAME, "\"Workshop\"", "The side that was played."),
    required("players", Kind::Integer(1..=8), "3", "How many played."),
    required("rounds", Kind::Integer(1..=1000), "8", "How many rounds the game took."),
    optional("minutes", Kind::Number(0.1..=10_000.0), "11", "How long it took."),
];

#[rustfmt::skip]
const PITCH: &[Key] = &[
    optional("hook", COPY, "\"No turns. One hand. Eighty dice.\"", "The line that a publisher reads first."),
    optional("overview", COPY, "\"Rival tinkerers race to finish inventions.\"", "The game in two or three sentences."),
    optional("points", Kind::List(&Kind::Shorthand(POINT)), "[\"No downtime\", \"One page of rules\"]", "Selling points."),
    optional("age", Kind::Integer(1..=99), "8", "The youngest age."),
    optional("minutes", Kind::List(&Kind::Integer(1..=1000)), "[10, 20]", "The playing time: one number, or the shortest and longest."),
    optional("contact", Kind::List(&NAME), "[\"you@example.com\"]", "How to reach you."),
    optional("playtests", Kind::List(&COPY), "[\"What happened at a real playtest\"]", "Notes from real playtests."),
];

#[rustfmt::skip]
const POINT: &[Key] = &[
    required("text", COPY, "\"Everyone plays at once.\"", "A selling point."),
    optional("lead", NAME, "\"No downtime.\"", "A few words in bold before it."),
];
