//! The keys of `[game]`, `[dice]`, `[rules]` and the sides.

use super::key::{Key, Kind, NAME, Notation, PICTURE, optional, required};
use super::targets::TARGETS;
use crate::design::{Emblem, Named};
use crate::game::{Color, MAX_BOXES, MOST_SOLO_ROUNDS, Unfinished};

/// In millimeters, unless the design says otherwise.
pub const DIE_SIZE: f64 = 16.0;
pub const DICE_PER_COLOR: i64 = 20;

const LOCKED: Key = optional("locked", "Locked", Kind::Bool, "true", "Keeps `tune` from changing this.");
const LEVEL: Kind = Kind::Count(0..=MAX_BOXES as i64 - 1);

#[rustfmt::skip]
pub const GAME: &[Key] = &[
    required("title", "Title", NAME, "\"Dice Works\"", "The game's name, which also names the files."),
    required("version", "Version", Kind::Label, "\"1.0\"", "Printed on every page."),
    required("designer", "Designer", NAME, "\"Seth Jaffee\"", "Who designed the game."),
    optional("boards_by", "Boards by", NAME, "\"the diceworks project\"", "Who wrote these boards, if not the designer.")
        .or_else("The designer"),
    optional("art_by", "Art by", NAME, "\"Your artist\"", "Who drew the art, credited beside the designer."),
    optional("rulings_by", "Rulings by", NAME, "\"Seth Jaffee\"", "Who stands behind the rulings. If it is the designer, the rules sheet does not set them apart."),
    required("min_players", "Fewest players", Kind::Count(1..=8), "2", "The fewest players. For 1, every side needs solo_rounds."),
    required("max_players", "Most players", Kind::Count(1..=8), "4", "The most players."),
    optional("logo", "Logo", PICTURE, "\"logo.svg\"", "A PNG, JPEG, WebP or SVG file to print beside the title."),
];

#[rustfmt::skip]
pub const DICE: &[Key] = &[
    optional("size", "Size of a die", Kind::Length, "\"16mm\"", "The side of a die, in mm, cm or in.")
        .by_default(|| format!("{DIE_SIZE}mm").into()),
    optional("per_color", "Dice of each color", Kind::Count(1..=200), "20", "How many dice of each color the supply has.")
        .by_default(|| DICE_PER_COLOR.into()),
];

#[rustfmt::skip]
pub const RULES: &[Key] = &[
    optional("unfinished", "Dice in unfinished boxes", Kind::Choice(Unfinished::NAMES), "\"scrap\"", "What becomes of the dice in unfinished boxes when a round ends.")
        .by_default(|| Unfinished::default().name().into()).labeling(&["Stay", "Are scrapped", "Go to the supply"]),
    optional("scrap_limit", "Most dice a scrapyard keeps", Kind::Integer(0..=200), "6", "The most dice that a scrapyard keeps from one round to the next.")
        .or_else("Any"),
];

#[rustfmt::skip]
pub const SIDE: &[Key] = &[
    required("name", "Name", NAME, "\"Workshop\"", "The side's name."),
    required("tracks_to_win", "Tracks to win", Kind::Count(1..=4), "1", "How many tracks a player must finish."),
    required("scrap_rate", "Scrap rate", Kind::List(&Kind::Count(1..=200)), "[4, 3, 3, 2]", "Scrap paid for one die, by the level of the lowest worker, from Start."),
    required("track", "Tracks", Kind::List(&Kind::Table(TRACK)), "", "A column of the side, left to right."),
    optional("solo_rounds", "Solo rounds", Kind::Integer(1..=MOST_SOLO_ROUNDS as i64), "9", "The rounds in which a lone player must win."),
    optional("head_start", "Head starts", Kind::List(&Kind::Table(HEAD_START)), "", "A start that a slower player may take."),
    optional("targets", "Targets", Kind::Table(TARGETS), "", "This side's own aims, which override the design's key by key."),
    LOCKED,
];

#[rustfmt::skip]
const TRACK: &[Key] = &[
    required("color", "Color", Kind::Choice(&Color::NAMES), "\"red\"", "The track's color."),
    required("label", "Name", NAME, "\"Locomotive\"", "The invention's name."),
    optional("emblem", "Emblem", Kind::Choice(Emblem::NAMES), "\"locomotive\"", "A built-in drawing of the invention."),
    optional("picture", "Picture", PICTURE, "\"engine.png\"", "A PNG, JPEG, WebP or SVG file, in place of an emblem."),
    required("contribute", "Adds to the roll", Kind::List(&Kind::Dice(0..=200)), "[1, 2, 2, 1]", "Dice that the worker adds to the roll, by its level, from Start: a number of its own color, or letters such as \"R G\"."),
    required("boxes", "Boxes", Kind::List(&Kind::Shorthand(BOX)), "[\"R R\", \"R=R\"]", "The boxes, bottom to top."),
    LOCKED,
];

#[rustfmt::skip]
const BOX: &[Key] = &[
    required("dice", "Dice", Kind::Verbatim, "\"R1 R=R G\"", "The slots: R, G, B, Y or *, each with optional faces (R4, R4-6, R1/3/5), or linked (R=R, R!=R, R<R, R~R, R+R>=9).").in_notation(Notation::Slots),
    optional("name", "Name", NAME, "\"Piston\"", "Printed above the box."),
    optional("bonus", "Bonus", Kind::Verbatim, "\"G G\"", "Dice that climbing the box adds to the player's scrapyards.").in_notation(Notation::Dice),
    LOCKED,
];

#[rustfmt::skip]
const HEAD_START: &[Key] = &[
    required("name", "Name", NAME, "\"Apprentice\"", "The head start's name."),
    optional("levels", "Workers start on", Kind::Shorthand(LEVELS), "2", "The box that every worker begins on, or a table by color."),
    optional("scrap", "Scrap", Kind::Verbatim, "\"R R G\"", "Dice that begin in the player's scrapyards.").in_notation(Notation::Dice),
];

#[rustfmt::skip]
const LEVELS: &[Key] = &[
    optional("all", "Every worker", LEVEL, "2", "The box of each worker whose color is not named."),
    optional("red", "Red", LEVEL, "2", "The red worker's box."),
    optional("green", "Green", LEVEL, "2", "The green worker's box."),
    optional("blue", "Blue", LEVEL, "2", "The blue worker's box."),
    optional("yellow", "Yellow", LEVEL, "2", "The yellow worker's box."),
];
