//! New values as TOML, in the style of the shipped boards.

use super::Value;
use super::path::keys_of;
use crate::design::load::format::{Key, Kind};

/// On one line.
pub fn inline(value: &Value, kind: &Kind) -> String {
    match value {
        Value::Bool(boolean) => boolean.to_string(),
        Value::Integer(integer) => integer.to_string(),
        Value::Float(float) => format!("{float:?}").to_lowercase(),
        // TOML's escapes are JSON's, but it also forbids a bare delete character.
        Value::Text(text) => serde_json::Value::from(&text[..]).to_string().replace('\u{7f}', "\\u007f"),
        Value::List(items) => {
            let items: Vec<String> = items.iter().map(|item| inline(item, item_of(kind))).collect();
            format!("[{}]", items.join(", "))
        }
        Value::Table(_) => match (kind, &entries(value, kind).collect::<Vec<_>>()[..]) {
            (_, []) => "{}".into(),
            (Kind::Shorthand(keys), [(key, only)]) if key.name == keys[0].name => inline(only, &key.kind),
            (_, entries) => {
                let assign = |(key, value): &(&Key, &Value)| format!("{} = {}", key.name, inline(value, &key.kind));
                format!("{{ {} }}", entries.iter().map(assign).collect::<Vec<_>>().join(", "))
            }
        },
    }
}

/// In the same kind of quotes as `old`, if they can hold it.
pub fn in_place_of(old: &str, value: &Value, kind: &Kind) -> String {
    match value {
        Value::Text(text) if old.starts_with('\'') && !text.contains(|c: char| c == '\'' || c.is_control()) => {
            format!("'{text}'")
        }
        _ => inline(value, kind),
    }
}

/// Whole lines. Boxes get one each.
pub fn statement(key: &str, value: &Value, kind: &Kind) -> String {
    let Kind::List(item @ Kind::Shorthand(_)) = kind else { return format!("{key} = {}\n", inline(value, kind)) };
    let lines: String = value.items().iter().map(|value| format!("  {},\n", inline(value, item))).collect();
    format!("{key} = [\n{lines}]\n")
}

pub fn has_heading(kind: &Kind) -> bool {
    matches!(item_of(kind), Kind::Table(_))
}

/// A table, or each of a list of them, under its heading and followed by the tables within it.
pub fn sections(name: &str, value: &Value, kind: &Kind) -> String {
    let heading = if matches!(kind, Kind::List(_)) { format!("[[{name}]]\n") } else { format!("[{name}]\n") };
    let section = |table| {
        let (inner, own): (Vec<_>, Vec<_>) = entries(table, item_of(kind)).partition(|(key, _)| has_heading(&key.kind));
        let own = own.iter().map(|(key, value)| statement(key.name, value, &key.kind));
        let inner = (inner.iter())
            .map(|(key, value)| format!("\n{}", sections(&format!("{name}.{}", key.name), value, &key.kind)));
        heading.clone() + &own.chain(inner).collect::<String>()
    };
    value.items().iter().map(section).collect::<Vec<_>>().join("\n")
}

fn item_of(kind: &Kind) -> &Kind {
    if let Kind::List(item) = kind { item } else { kind }
}

/// In the format's order.
fn entries<'a>(table: &'a Value, kind: &Kind) -> impl Iterator<Item = (&'static Key, &'a Value)> + use<'a> {
    keys_of(kind).iter().filter_map(|key| Some((key, table.get(key.name)?)))
}
