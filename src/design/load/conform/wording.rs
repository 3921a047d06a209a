//! The format's parts, in words for a message.

use toml::de::DeValue;

use super::{Key, Kind, format};

pub fn how_to_write(key: &Key, path: &str) -> String {
    let dot = if path.is_empty() { "" } else { "." };
    match key.kind {
        Kind::Table(_) => format!("a `[{path}{dot}{}]` table", key.name),
        Kind::List(Kind::Table(_)) => format!("a `[[{path}{dot}{}]]` table", key.name),
        _ => format!("`{} = {}`", key.name, key.example),
    }
}

/// Where a key that has strayed into the wrong table belongs.
pub fn home_of(name: &str) -> Option<String> {
    let (table, key) = format::sections().into_iter().find_map(|table| table.key(name).map(|key| (table, key)))?;
    Some(match key.kind {
        Kind::Table(_) | Kind::List(Kind::Table(_)) => format!("in {}", how_to_write(key, &table.path)),
        _ if table.path.is_empty() => "on the first line, above every table".into(),
        _ => format!("in a `{}` table", table.header()),
    })
}

pub fn wanted(kind: &Kind) -> &'static str {
    match kind {
        Kind::Text(_) | Kind::Label | Kind::Verbatim | Kind::File(_) | Kind::Choice(_) => "text in quotes",
        Kind::Count(_) | Kind::Integer(_) => "a whole number",
        Kind::Dice(_) => "a whole number, or colors in quotes",
        Kind::Number(_) => "a number",
        Kind::Bool => "true or false",
        Kind::Length => "a length",
        Kind::List(_) => "a list",
        Kind::Table(_) => "a table",
        Kind::Shorthand(keys) => wanted(&keys[0].kind),
    }
}

pub fn found(value: &DeValue) -> &'static str {
    match value {
        DeValue::String(_) => "text in quotes",
        DeValue::Integer(_) => "a number",
        DeValue::Float(_) => "a decimal number",
        DeValue::Boolean(_) => "true or false",
        DeValue::Datetime(_) => "a date",
        DeValue::Array(_) => "a list",
        DeValue::Table(_) => "a table",
    }
}
