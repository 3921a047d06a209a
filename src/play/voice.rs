//! Fills the phrases of `play.toml`, in the design's language and with its own words.

use std::collections::BTreeMap;
use std::fmt::Display;

use minijinja::{Value, context};

use super::YOU;
use crate::design::prose::Prose;
use crate::design::{Design, Ornament};
use crate::game::{Color, Die, Table};
use crate::wording::list;

pub struct Voice<'a> {
    design: &'a Design,
    prose: Prose<'a>,
}

impl<'a> Voice<'a> {
    pub fn new(design: &'a Design) -> Self {
        Voice { design, prose: Prose::new(design) }
    }

    /// A design's own phrase that cannot be filled says what is wrong with it, and the game goes on.
    pub fn fill(&self, key: &str, locals: Value) -> String {
        let filled = self.prose.word(&format!("play_{key}"), locals);
        filled.map_or_else(|problem| format!("play_{key}: {}", problem.message), |text| text.to_string())
    }

    pub fn word(&self, key: &str) -> String {
        self.fill(key, Value::UNDEFINED)
    }

    /// A phrase about one player, and a number.
    pub fn about(&self, key: &str, seat: usize, count: usize) -> String {
        self.fill(key, context! { you => seat == YOU, name => self.name(seat), count })
    }

    pub fn labels(&self) -> BTreeMap<String, String> {
        let keys = self.design.templates.words.keys().filter_map(|key| key.strip_prefix("play_page."));
        keys.map(|key| (key.into(), self.word(&format!("page.{key}")))).collect()
    }

    /// A design with too few names of its own has its other bots numbered.
    pub fn name(&self, seat: usize) -> String {
        if seat == YOU {
            return self.word("name.you");
        }
        let names = self.word(if is_a_workshop(self.design) { "name.bots" } else { "name.plain_bots" });
        let name = names.split(',').map(str::trim).filter(|name| !name.is_empty()).nth(seat - 1);
        name.map_or_else(|| self.fill("name.bot", context! { number => seat }), String::from)
    }

    pub fn color(&self, color: Color) -> String {
        self.prose.color_name(color)
    }

    pub fn die(&self, die: Die) -> String {
        self.fill("name.die", context! { color => self.color(die.color), face => die.face.pips() })
    }

    pub fn heading(&self, table: &Table, round: u32) -> String {
        self.fill("name.round", context! { round, last => table.solo_rounds().unwrap_or(0) })
    }

    /// `joint` is "and" or "or".
    pub fn list(&self, items: impl IntoIterator<Item = impl Display>, joint: &str) -> String {
        list(items, &self.word(&format!("name.{joint}")))
    }
}

/// Whether the design has kept the gears, and so suits mechanical bots.
pub fn is_a_workshop(design: &Design) -> bool {
    matches!(design.art.ornament, Ornament::BuiltIn)
}

pub fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}
