//! The design file's keys, each declared once. The loader's checks, the JSON Schema, the page's controls and the table in
//! `docs/design-file.md` all come from here.

mod game;
mod key;
mod look;
mod pitch;
mod playtest;
mod print;
mod targets;
mod text;

pub use game::{DICE_PER_COLOR, DIE_SIZE};
pub use key::{Absent, Asset, Key, Kind, Notation};
pub use key::{optional, required};

pub const VERSION: i64 = 1;

#[rustfmt::skip]
pub const DESIGN: &[Key] = &[
    required("format", "Format", Kind::Integer(VERSION..=VERSION), "1", "The version of this file format."),
    required("game", "Game", Kind::Table(game::GAME), "", "The game's name, credit and players."),
    optional("dice", "Dice", Kind::Table(game::DICE), "", "The dice that the boards are made for."),
    required("side", "Sides", Kind::List(&Kind::Table(game::SIDE)), "", "A face of the player board."),
    optional("rules", "Rules", Kind::Table(game::RULES), "", "Variants of the rules."),
    optional("palette", "Colors", Kind::Table(look::PALETTE), "", "Your own colors."),
    optional("fonts", "Fonts", Kind::Table(look::FONTS), "", "Your own fonts."),
    optional("art", "Art", Kind::Table(look::ART), "", "Your own pictures, in place of ours."),
    optional("terms", "Terms", Kind::Table(text::TERMS), "", "Your own English names for the game's things."),
    optional("text", "Language", Kind::Table(text::TEXT), "", "Your own language and templates."),
    optional("print", "Printing", Kind::Table(print::PRINT), "", "Defaults for the options of `build`."),
    optional("targets", "Targets", Kind::Table(targets::TARGETS), "", "Your aims, which `simulate` reports on and `tune` meets."),
    optional("pace", "Pace", Kind::Table(playtest::PACE), "", "What the simulation assumes of a table."),
    optional("playtest", "Playtests", Kind::List(&Kind::Table(playtest::PLAYTEST)), "", "A real game, to compare with the simulated ones."),
    optional("pitch", "Pitch", Kind::Table(pitch::PITCH), "", "Copy for the sell sheet."),
];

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
