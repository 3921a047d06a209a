//! The JSON Schema with which editors complete and check a design's keys.

use serde_json::{Map, Value, json};

use super::format::{DESIGN, Key, Kind};

pub const FILE_NAME: &str = "design.schema.json";

pub fn json() -> String {
    let mut schema = table(DESIGN);
    schema["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    schema["title"] = json!("A diceworks design");
    format!("{schema:#}\n")
}

fn table(keys: &[Key]) -> Value {
    let mut properties = Map::new();
    let (mut required, mut either_spelling) = (Vec::new(), Vec::new());
    for key in keys {
        let mut property = of_kind(&key.kind);
        property["description"] = json!(key.about);
        let british = key.name.replace("color", "colour");
        if key.required && british == key.name {
            required.push(key.name);
        } else if key.required {
            either_spelling = vec![json!({ "required": [key.name] }), json!({ "required": [british] })];
        }
        properties.insert(british, property.clone());
        properties.insert(key.name.into(), property);
    }
    let mut table =
        json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false });
    if !either_spelling.is_empty() {
        table["oneOf"] = either_spelling.into();
    }
    table
}

fn of_kind(kind: &Kind) -> Value {
    match kind {
        Kind::Text(_) | Kind::Verbatim => json!({ "type": "string" }),
        Kind::Label | Kind::Length => json!({ "type": ["string", "number"] }),
        Kind::Count(range) | Kind::Integer(range) => {
            json!({ "type": "integer", "minimum": range.start(), "maximum": range.end() })
        }
        Kind::Dice(range) => json!({ "type": ["integer", "string"], "minimum": range.start(), "maximum": range.end() }),
        Kind::Number(range) => json!({ "type": "number", "minimum": range.start(), "maximum": range.end() }),
        Kind::Bool => json!({ "type": "boolean" }),
        Kind::Choice(names) => {
            // The list is what editors offer; the pattern lets any letter case through.
            let any_case = |name: &&str| -> String {
                let letters = name.replace("color", "colou?r");
                letters
                    .chars()
                    .map(|c| if c == '?' { c.into() } else { format!("[{c}{}]", c.to_ascii_uppercase()) })
                    .collect()
            };
            let pattern = format!("^\\s*({})\\s*$", names.iter().map(any_case).collect::<Vec<_>>().join("|"));
            json!({ "type": "string", "anyOf": [{ "enum": names }, { "pattern": pattern }] })
        }
        Kind::List(item) => {
            json!({ "anyOf": [{ "type": "array", "minItems": 1, "items": of_kind(item) }, of_kind(item)] })
        }
        Kind::Table(keys) => table(keys),
        Kind::Shorthand(keys) => json!({ "anyOf": [of_kind(&keys[0].kind), table(keys)] }),
    }
}
