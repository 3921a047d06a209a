//! All that is declared of one key.

use std::ops::RangeInclusive;

pub enum Kind {
    /// With the most characters that it may have.
    Text(usize),
    /// Text, or a bare number or date, which is kept as typed.
    Label,
    /// The path of a picture, a font or a template.
    File(Asset),
    /// Text that is read further, so that its spaces and accents must stay as they are.
    Verbatim,
    /// The rules check these, and can say why a value is wrong.
    Count(RangeInclusive<i64>),
    /// A count, or dice by their colors as text.
    Dice(RangeInclusive<i64>),
    Integer(RangeInclusive<i64>),
    Number(RangeInclusive<f64>),
    Bool,
    /// Text with a unit, or a number of millimeters.
    Length,
    Choice(&'static [&'static str]),
    /// At least one item. A lone item needs no brackets.
    List(&'static Kind),
    Table(&'static [Key]),
    /// A table, or the value of its first key alone.
    Shorthand(&'static [Key]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asset {
    Picture,
    Font,
    Template,
}

pub struct Key {
    pub name: &'static str,
    /// Beside its control in the page.
    pub label: &'static str,
    pub kind: Kind,
    pub required: bool,
    /// A value, as TOML. Empty for a table.
    pub example: &'static str,
    pub about: &'static str,
    pub notation: Option<Notation>,
    pub when_absent: Absent,
    /// What the page calls each of a `Choice`'s names, if not by the name.
    pub choice_labels: &'static [&'static str],
}

/// What it means to leave a key out.
#[derive(Clone, Copy)]
pub enum Absent {
    Nothing,
    Default(fn() -> serde_json::Value),
    /// In words, where no value says it.
    Means(&'static str),
}

/// A language of its own that a key's text is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Slots,
    Dice,
    ColorCode,
    Paper,
}

impl Key {
    pub(super) const fn in_notation(self, notation: Notation) -> Key {
        Key { notation: Some(notation), ..self }
    }

    pub(super) const fn by_default(self, value: fn() -> serde_json::Value) -> Key {
        Key { when_absent: Absent::Default(value), ..self }
    }

    pub(super) const fn or_else(self, meaning: &'static str) -> Key {
        Key { when_absent: Absent::Means(meaning), ..self }
    }

    pub(super) const fn labeling(self, choice_labels: &'static [&'static str]) -> Key {
        Key { choice_labels, ..self }
    }

    pub fn default(&self) -> Option<serde_json::Value> {
        if let Absent::Default(value) = self.when_absent { Some(value()) } else { None }
    }
}

impl Kind {
    /// Whether it is a fraction of 1, which people think of as a percentage.
    pub fn is_share(&self) -> bool {
        matches!(self, Kind::Number(range) if *range.end() == 1.0)
    }
}

type Words = &'static str;

pub const fn optional(name: Words, label: Words, kind: Kind, example: Words, about: Words) -> Key {
    Key {
        name,
        label,
        kind,
        required: false,
        example,
        about,
        notation: None,
        when_absent: Absent::Nothing,
        choice_labels: &[],
    }
}

pub const fn required(name: Words, label: Words, kind: Kind, example: Words, about: Words) -> Key {
    Key { required: true, ..optional(name, label, kind, example, about) }
}

pub const NAME: Kind = Kind::Text(200);
pub const COPY: Kind = Kind::Text(1000);
pub const PICTURE: Kind = Kind::File(Asset::Picture);
