//! The JSON Schema with which editors complete and check a design's keys.
//!
//! It accepts all that the loader does. Where a value has two forms it uses `if`, never a choice
//! between subschemas, since a validator answers a failed choice by printing the whole value.

use serde_json::{Map, Value, json};

use super::format::{DESIGN, Key, Kind, Notation};
use crate::design::Paper;
use crate::game::Color;

pub const FILE_NAME: &str = "design.schema.json";

// The patterns keep to what the regular expressions of JavaScript, Python and Rust share.
const SPACE: &str = r"[\s\u0085\u00a0\ufeff]";
const GAP: &str = r"[\s,\u0085\u00a0\u200b\ufeff]";
const WHOLE_NUMBER: &str = r"[-+]?[0-9]+(\.0*)?";
const NUMBER: &str = r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)";
const UNITS: [&str; 7] = ["mm", "cm", "in", "inch(es)?", "millimet(er|re)s?", "centimet(er|re)s?", "[\"″”]"];

pub fn json() -> String {
    let mut definitions = Map::new();
    let mut schema = table(DESIGN, &mut definitions);
    schema["definitions"] = definitions.into();
    schema["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    schema["title"] = json!("A diceworks design");
    format!("{schema:#}\n")
}

fn table(keys: &[Key], definitions: &mut Map<String, Value>) -> Value {
    let mut table = json!({ "type": "object", "properties": {}, "additionalProperties": false });
    let mut required = Vec::new();
    for key in keys {
        let mut property = of_kind(&key.kind, key, definitions);
        property["description"] = json!(key.about);
        if let Some(default) = key.default() {
            property["default"] = default;
        }
        let british = key.name.replace("color", "colour");
        if key.required && british == key.name {
            required.push(key.name);
        } else if key.required {
            table["if"] = json!({ "required": [british] });
            table["else"] = json!({ "required": [key.name] });
        }
        table["properties"][british] = property.clone();
        table["properties"][key.name] = property;
    }
    table["required"] = required.into();
    table
}

/// A keyword applies only to values of its own type, so one schema can serve several types.
fn of_kind(kind: &Kind, key: &Key, definitions: &mut Map<String, Value>) -> Value {
    let number = |name: &str, lowest: Value, highest: Value, pattern: &str| {
        let mut number = text(json!([name, "string"]), pattern, json!({ "type": name }));
        (number["minimum"], number["maximum"]) = (lowest, highest);
        number
    };
    let like_the_example = || json!({ "const": format!("something like {}", key.example.replace('"', "'")) });
    match kind {
        Kind::Text(_) | Kind::Verbatim | Kind::File(_) => match key.notation {
            Some(notation) => text(json!("string"), &pattern(notation), like_the_example()),
            None => json!({ "type": "string" }),
        },
        Kind::Label => json!({ "type": ["string", "number"] }),
        Kind::Length => text(json!(["string", "number"]), &length(), like_the_example()),
        Kind::Count(range) | Kind::Integer(range) => {
            number("integer", json!(range.start()), json!(range.end()), WHOLE_NUMBER)
        }
        Kind::Dice(range) => {
            let pattern = format!("{WHOLE_NUMBER}|{}", pattern(Notation::Dice));
            let mut dice = number("integer", json!(range.start()), json!(range.end()), &pattern);
            dice["else"] = json!({ "const": "a number, or colors such as 'R G'" });
            dice
        }
        Kind::Number(range) => number("number", json!(range.start()), json!(range.end()), NUMBER),
        Kind::Bool => text(json!(["boolean", "string"]), &any_case("true|false"), json!({ "type": "boolean" })),
        Kind::Choice(names) => {
            let pattern = any_case(&names.join("|").replace("color", "colou?r"));
            let mut choice = text(json!("string"), &pattern, json!({ "enum": names }));
            // This cannot fail. It is where editors look for names to offer.
            choice["anyOf"] = json!([{ "enum": names }, {}]);
            choice
        }
        Kind::List(item) => {
            let name = definition_name(key, item);
            let item = of_kind(item, key, definitions);
            definitions.insert(name.clone(), item);
            let item = json!({ "$ref": format!("#/definitions/{name}") });
            json!({ "items": item, "minItems": 1, "if": { "type": "array" }, "else": item })
        }
        Kind::Table(keys) => table(keys, definitions),
        Kind::Shorthand(keys) => {
            let mut both = table(keys, definitions);
            let first = of_kind(&keys[0].kind, &keys[0], definitions);
            let types = first["type"].as_array().cloned().unwrap_or_else(|| vec![first["type"].clone()]);
            both["type"] = types.into_iter().chain([json!("object")]).collect();
            for keyword in
                ["if", "else", "minimum", "maximum"].into_iter().filter(|&keyword| first.get(keyword).is_some())
            {
                both[keyword] = first[keyword].clone();
            }
            both
        }
    }
}

/// Two keys called `minutes` take different numbers.
fn definition_name(key: &Key, item: &Kind) -> String {
    format!("{}-{}", key.name, if matches!(item, Kind::Integer(_)) { "integer" } else { "item" })
}

/// Text that does not match fails by `otherwise`, whose message a person can read.
fn text(types: Value, pattern: &str, otherwise: Value) -> Value {
    json!({ "type": types, "if": { "pattern": format!("^{SPACE}*({pattern}){SPACE}*$") }, "else": otherwise })
}

fn any_case(pattern: &str) -> String {
    let both = |c: char| if c.is_ascii_lowercase() { format!("[{c}{}]", c.to_ascii_uppercase()) } else { c.into() };
    pattern.chars().map(both).collect()
}

fn length() -> String {
    let filler = format!("([.,]|{SPACE})*");
    format!("([-+0-9.,/eE]|{SPACE})*[0-9]{filler}({})?{filler}", any_case(&UNITS.join("|")))
}

fn pattern(notation: Notation) -> String {
    let letters: String =
        Color::ALL.iter().flat_map(|color| [color.letter(), color.letter().to_ascii_lowercase()]).collect();
    let separated = |item: &str| format!("{GAP}*({item})({GAP}+({item}))*{GAP}*");
    match notation {
        Notation::Dice => format!("{GAP}*|{}", separated(&format!("[{letters}]"))),
        Notation::Slots => {
            let faces = "[1-6]([-–−][1-6])?";
            // A linked slot may name its faces only if that is all six.
            let linked = format!("[{letters}*](1[-–−]6|{faces}(/{faces})+)?");
            let more = |sign: &str| format!("({GAP}*({sign}){GAP}*{linked})+");
            let links = ["=", "!=|≠", "<", "~"].map(more).join("|");
            let sum = format!("{}{GAP}*(=|[<>]=|≤|≥){GAP}*[0-9]+", more(r"\+"));
            separated(&format!("[{letters}*]({faces}(/{faces})*)?|{linked}({links}|{sum})"))
        }
        Notation::ColorCode => "|#*([0-9a-fA-F]{3}){1,2}".into(),
        Notation::Paper => {
            let names = any_case(&Paper::NAMED.map(|paper| paper.to_string()).join("|"));
            format!("|{names}|{0}[xX×]{0}", length())
        }
    }
}
