//! Writes a design in a random mix of all the ways that the loader accepts.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::{Map, Value as Json};

pub struct Typist<'a> {
    pub random: &'a mut Xoshiro256PlusPlus,
    pub comments: usize,
}

impl Typist<'_> {
    fn pick<'t>(&mut self, choices: &[&'t str]) -> &'t str {
        choices.choose(self.random).unwrap()
    }

    fn sometimes(&mut self) -> bool {
        self.random.random_ratio(1, 4)
    }

    /// A line's end. No two comments are alike, so that a lost one is noticed.
    fn end(&mut self) -> String {
        self.comments += 1;
        self.pick(&["\n", "\n", " # ü, ]N;\n", "\n\n", "\n  # [[side]] \"N;\n"])
            .replace('N', &self.comments.to_string())
    }

    pub fn file(&mut self, design: &Json) -> Vec<u8> {
        let text = self.section(design.as_object().unwrap(), "");
        let text = if self.sometimes() { text.trim_end() } else { &text };
        let ends = *[&["\n"][..], &["\r\n"], &["\r"], &["\n", "\r\n", "\r"]].choose(self.random).unwrap();
        let text: String = text.split_inclusive('\n').map(|line| line.replace('\n', self.pick(ends))).collect();
        let text = [self.pick(&["", "\u{feff}"]), &text, self.pick(&["", "", "\u{1a}"])].concat();
        match self.random.random_range(0..6) {
            0 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            1 => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            2 if text.starts_with('\u{feff}') => text.chars().flat_map(|c| u32::from(c).to_be_bytes()).collect(),
            _ => text.into(),
        }
    }

    fn section(&mut self, table: &Map<String, Json>, name: &str) -> String {
        let (mut own, mut inner) = (String::new(), Vec::new());
        for (key, value) in table {
            let path = format!("{name}{key}");
            let headed = self.random.random_ratio(if key == "boxes" { 1 } else { 4 }, 5);
            match value {
                Json::Object(table) if headed => {
                    inner.push(format!("[{path}]{}{}", self.end(), self.section(table, &format!("{path}."))));
                }
                Json::Object(table) if self.sometimes() && !table.is_empty() => {
                    own.extend(table.iter().map(|(inner, value)| self.statement(&format!("{key} . {inner}"), value)));
                }
                Json::Array(items) if headed && items[0].is_object() => {
                    let lone = items.len() == 1 && self.sometimes();
                    let heading = if lone { format!("[{path}]") } else { format!("[[ {path} ]]") };
                    for item in items {
                        let body = self.section(item.as_object().unwrap(), &format!("{path}."));
                        inner.push(format!("{heading}{}{body}", self.end()));
                    }
                }
                _ => own += &self.statement(key, value),
            }
        }
        // A table of the top level may stand between a side and its tracks.
        let mut inner = inner.concat();
        if let Some(at) = inner.rfind("[[ side.track ]]").filter(|_| name.is_empty() && !table.contains_key("fonts")) {
            inner.insert_str(at, "[fonts]\n");
        }
        own + &inner
    }

    fn statement(&mut self, key: &str, value: &Json) -> String {
        let key = if self.sometimes() { key.replace("color", "colour") } else { key.into() };
        let equals = self.pick(&[" = ", "=", "\t=  ", "\u{a0}=\u{a0}"]);
        let value = self.inline(value);
        let equals = if value.contains('\n') { " = " } else { equals };
        let indent = if key == "format" { "" } else { self.pick(&["", "", "  "]) };
        format!("{indent}{key}{equals}{value}{}", self.end())
    }

    fn inline(&mut self, value: &Json) -> String {
        match value {
            Json::String(text) if !text.contains(['\'', '"', '\\']) => {
                let quotes = self.pick(&["\"", "\"", "'", "\"\"\""]);
                format!("{quotes}{text}{quotes}")
            }
            Json::Array(items) if items.len() == 1 && self.sometimes() => self.inline(&items[0]),
            Json::Array(items) => {
                let items = items.iter().map(|item| self.inline(item)).collect();
                format!("[{}]", self.commas(items))
            }
            Json::Object(table) if table.keys().eq(["dice"]) && !self.sometimes() => self.inline(&table["dice"]),
            Json::Object(table) => {
                let entries = table.iter().map(|(key, value)| format!("\"{key}\" = {}", self.inline(value))).collect();
                format!("{{{}}}", self.commas(entries))
            }
            Json::Number(_) | Json::Bool(_) if self.random.random_ratio(1, 10) => format!("'{value}'"),
            _ => value.to_string(),
        }
    }

    fn commas(&mut self, items: Vec<String>) -> String {
        let style = self.random.random_range(0..4);
        let mut text = String::new();
        for (index, item) in items.iter().enumerate() {
            let comma = if index + 1 < items.len() || self.sometimes() { "," } else { "" };
            text += &match if style == 3 { self.random.random_range(0..4) } else { style } {
                0 => format!("{item}{comma}"),
                1 => format!(" {item} {comma}"),
                2 => format!("{}  {item}{comma}{}", if index == 0 { "\n" } else { "" }, self.end()),
                _ => format!("{item}{}{comma}", self.end()),
            };
        }
        text
    }
}
