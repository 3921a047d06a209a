//! Checks a value that is not a list or a table.

use toml::de::DeValue;
use unicode_normalization::UnicodeNormalization;

use super::{Check, Key, Kind, Value, meant};
use crate::design::problem::{Code, Span};
use crate::graphics::font::{SOFT_HYPHEN, without_breaks};
use crate::graphics::geom::{LengthError, parse_length};
use crate::wording::{excerpt, suggest};

const LONGEST_LABEL: usize = 200;

/// `"2"` and `2.0` can mean only 2.
pub fn integer(value: &DeValue) -> Option<i64> {
    let Some(integer) = value.as_integer() else {
        return number(value).filter(|number| number.fract() == 0.0).map(|whole| whole as i64);
    };
    let too_large = if integer.as_str().starts_with('-') { i64::MIN } else { i64::MAX };
    Some(i64::from_str_radix(integer.as_str(), integer.radix()).unwrap_or(too_large))
}

fn number(value: &DeValue) -> Option<f64> {
    match value {
        DeValue::Integer(_) => integer(value).map(|integer| integer as f64),
        DeValue::Float(float) => float.as_str().parse().ok(),
        DeValue::String(text) if !text.contains(char::is_alphabetic) => text.trim().parse().ok(),
        _ => None,
    }
}

fn boolean(value: &DeValue) -> Option<bool> {
    value.as_bool().or_else(|| value.as_str()?.trim().to_lowercase().parse().ok())
}

/// Composed accents and single plain spaces, with no empty lines.
pub fn tidy(text: &str) -> String {
    let composed: String =
        if text.is_ascii() { text.into() } else { text.nfc().filter(|&c| c != '\u{feff}').collect() };
    let words = |line: &str| {
        let words = line.split_whitespace().map(|word| word.trim_matches(SOFT_HYPHEN));
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    };
    let lines = composed.split(['\n', '\r', '\u{b}', '\u{2028}', '\u{2029}']).map(words);
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

impl Check<'_> {
    /// `None` if the value is of the wrong type.
    pub(super) fn scalar(&mut self, value: &DeValue, kind: &Kind, key: &Key, span: &Span) -> Option<Value> {
        let name = key.name;
        let mut out_of_range = |low: &dyn std::fmt::Display, high: &dyn std::fmt::Display| {
            let (low, high) = (low.to_string(), high.to_string());
            let mut help =
                if low == high { format!("use {low}") } else { format!("use a number from {low} to {high}") };
            if let Some(share) = number(value).and_then(|percent| meant::share(kind, percent)) {
                help += &format!(": {}% is `{share}`", span.text().trim_matches(['"', '\'']));
            }
            self.refuse(Code::BadValue, format!("`{name}` cannot be {}", excerpt(span.text())), help, span)
        };
        Some(match kind {
            Kind::Text(longest) => self.text(value.as_str()?, *longest, key, span),
            Kind::Label => {
                let bare = matches!(value, DeValue::Integer(_) | DeValue::Float(_) | DeValue::Datetime(_));
                self.text(value.as_str().or(bare.then(|| span.text()))?, LONGEST_LABEL, key, span)
            }
            Kind::Verbatim | Kind::File(_) => Value::Text(value.as_str()?.into()),
            Kind::Count(_) => Value::Integer(integer(value)?),
            Kind::Dice(_) => {
                integer(value).map(Value::Integer).or(value.as_str().map(|text| Value::Text(text.into())))?
            }
            Kind::Integer(range) => match integer(value)? {
                integer if range.contains(&integer) => Value::Integer(integer),
                _ => out_of_range(range.start(), range.end()),
            },
            Kind::Number(range) => match number(value)? {
                number if range.contains(&number) => Value::Number(number),
                _ => out_of_range(range.start(), range.end()),
            },
            Kind::Bool => Value::Bool(boolean(value)?),
            Kind::Length => match parse_length(
                &number(value).map(|number| number.to_string()).or(value.as_str().map(String::from))?,
            ) {
                Ok(length) => Value::Number(length),
                Err(LengthError::UnknownUnit(unit)) => {
                    let message = format!("`{}` is not a unit that diceworks knows", excerpt(&unit));
                    self.refuse(Code::UnknownUnit, message, "use mm, cm or in, as in \"16mm\" or \"5/8in\"", span)
                }
                Err(LengthError::NotANumber) => {
                    let message = format!("{} is not a length", excerpt(span.text()));
                    self.refuse(Code::BadSize, message, "write a number and a unit, as in \"16mm\" or \"5/8in\"", span)
                }
            },
            Kind::Choice(names) => match value.as_str()?.trim().to_lowercase().replace("colour", "color") {
                choice if names.contains(&choice.as_str()) => Value::Text(choice),
                choice => self.refuse(
                    Code::BadValue,
                    format!("`{name}` cannot be \"{}\"", excerpt(&choice)),
                    suggest(&choice.nfkc().collect::<String>(), names),
                    span,
                ),
            },
            Kind::List(_) | Kind::Table(_) | Kind::Shorthand(_) => return None,
        })
    }

    fn text(&mut self, text: &str, longest: usize, key: &Key, span: &Span) -> Value {
        let typed = tidy(text);
        let text = without_breaks(&typed).into_owned();
        match text.chars().count() {
            0 if key.required => self.refuse(
                Code::Empty,
                format!("`{}` is empty", key.name),
                format!("give it some text, such as {}", key.example),
                span,
            ),
            0 => Value::Absent,
            length if length > longest => {
                let message = format!("`{}` has {length} characters, and the limit is {longest}", key.name);
                self.refuse(Code::OverLimit, message, "shorten it", span)
            }
            _ if text == typed => Value::Text(text),
            _ => Value::Breakable(text, typed),
        }
    }
}
