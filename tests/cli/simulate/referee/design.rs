//! The referee's own reading of a design file.

use std::collections::BTreeMap;

use serde_json::{Value, json};

pub struct Slot {
    /// `*` is wild.
    pub color: char,
    pub faces: Vec<u32>,
    pub group: usize,
}

pub struct Stage {
    pub slots: Vec<Slot>,
    /// Each group as it is written.
    groups: Vec<String>,
    pub bonus: Vec<char>,
}

pub struct Track {
    pub name: String,
    pub color: char,
    /// A letter for each die, by level.
    pub contribute: Vec<Vec<char>>,
    pub boxes: Vec<Stage>,
}

pub struct Side {
    /// Left to right.
    pub tracks: Vec<Track>,
    pub scrap_rate: Vec<u64>,
    pub tracks_to_win: usize,
    pub dice: u64,
    pub solo_rounds: Option<u64>,
    pub unfinished: String,
    pub scrap_limit: Option<u64>,
    head_starts: Vec<toml::Value>,
}

pub fn letter(color: &str) -> char {
    color.chars().next().unwrap().to_ascii_uppercase()
}

pub fn at_level<T>(list: &[T], level: usize) -> &T {
    &list[level.min(list.len() - 1)]
}

fn number(value: &toml::Value) -> u64 {
    value.as_integer().unwrap() as u64
}

fn list(value: &toml::Value) -> &[toml::Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

fn letters(dice: &toml::Value) -> Vec<char> {
    dice.as_str().unwrap().split_whitespace().map(letter).collect()
}

impl Side {
    pub fn read(design: &toml::Table, name: &str) -> Side {
        let side = list(&design["side"]).iter().find(|side| side["name"].as_str() == Some(name)).unwrap();
        let setting = |table: &str, key: &str| design.get(table)?.get(key);
        let track = |track: &toml::Value| {
            let name = track["color"].as_str().unwrap();
            let dice = |dice: &toml::Value| match dice.as_integer() {
                Some(own) => vec![letter(name); own as usize],
                None => letters(dice),
            };
            let contribute = list(&track["contribute"]).iter().map(dice).collect();
            Track {
                name: name.into(),
                color: letter(name),
                contribute,
                boxes: list(&track["boxes"]).iter().map(Stage::read).collect(),
            }
        };
        Side {
            tracks: list(&side["track"]).iter().map(track).collect(),
            scrap_rate: list(&side["scrap_rate"]).iter().map(number).collect(),
            tracks_to_win: number(&side["tracks_to_win"]) as usize,
            dice: setting("dice", "per_color").map_or(20, number),
            solo_rounds: side.get("solo_rounds").map(number),
            unfinished: setting("rules", "unfinished").and_then(toml::Value::as_str).unwrap_or("stay").into(),
            scrap_limit: setting("rules", "scrap_limit").map(number),
            head_starts: side.get("head_start").map(list).unwrap_or_default().into(),
        }
    }

    /// Each worker's level, and a letter for each die of scrap.
    pub fn head_start(&self, name: &str) -> (BTreeMap<char, usize>, Vec<char>) {
        let start = self.head_starts.iter().find(|start| start["name"].as_str() == Some(name)).unwrap();
        let level = |track: &Track| {
            let levels = start.get("levels")?;
            Some(number(if levels.is_table() { levels.get(&track.name)? } else { levels }) as usize)
        };
        let workers = self.tracks.iter().map(|track| (track.color, level(track).unwrap_or(0)));
        (workers.collect(), start.get("scrap").map(letters).unwrap_or_default())
    }

    pub fn track(&self, color: char) -> &Track {
        self.tracks.iter().find(|track| track.color == color).unwrap()
    }

    pub fn each_color<T: Copy>(&self, value: T) -> BTreeMap<char, T> {
        self.tracks.iter().map(|track| (track.color, value)).collect()
    }

    pub fn by_name<T: serde::Serialize>(&self, numbers: &BTreeMap<char, T>) -> Value {
        numbers.iter().map(|(&color, number)| (self.track(color).name.clone(), json!(number))).collect()
    }
}

impl Stage {
    fn read(entry: &toml::Value) -> Stage {
        let groups: Vec<String> =
            entry.get("dice").unwrap_or(entry).as_str().unwrap().split(' ').map(String::from).collect();
        let mut slots = Vec::new();
        for (group, text) in groups.iter().enumerate() {
            let colors: Vec<char> = text.chars().filter(|c| "RGBY*".contains(*c)).collect();
            let digits: Vec<u32> = text.chars().filter_map(|c| c.to_digit(10)).collect();
            let faces: Vec<u32> = match digits[..] {
                _ if digits.is_empty() || colors.len() > 1 => (1..=6).collect(),
                [lowest, highest] if text.contains('-') => (lowest..=highest).collect(),
                _ => digits,
            };
            slots.extend(colors.into_iter().map(|color| Slot { color, faces: faces.clone(), group }));
        }
        Stage { slots, groups, bonus: entry.get("bonus").map(letters).unwrap_or_default() }
    }

    /// Tries every way to fill the group's gaps.
    pub fn can_complete(&self, group: usize, faces: &[Option<u32>]) -> bool {
        let Some(gap) = faces.iter().position(Option::is_none) else {
            return is_met(&self.groups[group], &faces.iter().copied().flatten().collect::<Vec<_>>());
        };
        (1..=6).any(|face| self.can_complete(group, &[&faces[..gap], &[Some(face)], &faces[gap + 1..]].concat()))
    }
}

fn is_met(group: &str, faces: &[u32]) -> bool {
    let each_pair = |test: fn(u32, u32) -> bool| faces.windows(2).all(|pair| test(pair[0], pair[1]));
    if group.contains('+') {
        let (sum, total): (u32, u32) = (faces.iter().sum(), group.rsplit('=').next().unwrap().parse().unwrap());
        sum == total || (group.contains('>') && sum > total) || (group.contains('<') && sum < total)
    } else if group.contains('!') {
        (1..faces.len()).all(|slot| !faces[..slot].contains(&faces[slot]))
    } else if group.contains('<') {
        each_pair(|left, right| left < right)
    } else if group.contains('~') {
        each_pair(|left, right| left + 1 == right)
    } else {
        each_pair(|left, right| left == right)
    }
}
