//! Figures in words.

use super::stats::Estimate;
use crate::game::Color;
use crate::wording::{count, list};

/// How a figure is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notation {
    Percent,
    /// Always to a tenth, for a share that may lie close to a limit.
    ExactPercent,
    Decimals(usize),
    /// To a tenth, with what is counted.
    Of(&'static str),
    /// A share, as how many times the rest it is.
    Odds,
    Unsaid,
}

impl Notation {
    fn number(self, value: f64) -> String {
        match self {
            Notation::Percent => percent(value),
            Notation::ExactPercent => format!("{}%", short(100.0 * value, if value < 0.01 { 2 } else { 1 })),
            Notation::Decimals(decimals) => format!("{value:.decimals$}"),
            Notation::Of(_) => short(value, 1),
            Notation::Odds => format!("{:.2}", value / (1.0 - value).max(0.001)),
            Notation::Unsaid => String::new(),
        }
    }

    /// For a table, or where the words round it say what it is.
    pub fn cell(self, value: f64) -> String {
        match self {
            Notation::ExactPercent => format!("{:.1}%", 100.0 * value),
            Notation::Odds => self.number(value) + "×",
            _ => self.number(value),
        }
    }

    /// "7 rounds", or "6 to 8 rounds".
    pub fn range(self, least: f64, most: f64) -> String {
        let (least, most) = (self.number(least), self.number(most));
        let range = if least == most { most } else { format!("{least} to {most}") };
        match self {
            Notation::Of(noun) => count(range, noun),
            _ => range,
        }
    }
}

/// A clause around one figure, such as "games take 7 rounds". Those of several player counts that differ
/// only in the figure can be said as one.
#[derive(Clone, Debug, PartialEq)]
pub struct Statement {
    before: String,
    pub figure: f64,
    notation: Notation,
    after: String,
}

impl Statement {
    pub fn new(before: impl Into<String>, figure: f64, notation: Notation, after: impl Into<String>) -> Statement {
        Statement { before: before.into(), figure, notation, after: after.into() }
    }

    pub fn followed_by(self, more: &str) -> Statement {
        Statement { after: self.after + more, ..self }
    }

    pub fn is_like(&self, other: &Statement) -> bool {
        (&self.before, &self.after) == (&other.before, &other.after)
    }

    pub fn text(&self) -> String {
        self.text_for(self.figure, self.figure)
    }

    pub fn text_for(&self, least: f64, most: f64) -> String {
        format!("{}{}{}", self.before, self.notation.range(least, most), self.after)
    }
}

/// With no zeros at the end.
pub fn short(value: f64, decimals: i32) -> String {
    let scale = 10_f64.powi(decimals);
    ((value * scale).round() / scale).to_string()
}

/// To a tenth only near none and all, where that matters.
pub fn percent(share: f64) -> String {
    format!("{}%", short(100.0 * share, i32::from(!(0.1..=0.99).contains(&share))))
}

/// "31.4% ±0.9"
pub fn percent_with_interval(share: Estimate) -> String {
    format!("{:.1}% {}", 100.0 * share.value, plus_or_minus(100.0 * share.margin(), 1))
}

/// Rounds up, so that a small doubt never prints as none. The slack is for binary fractions.
pub fn plus_or_minus(margin: f64, decimals: usize) -> String {
    let scale = 10_f64.powi(decimals as i32);
    format!("±{:.decimals$}", (margin * scale - 1e-6).ceil().abs() / scale)
}

/// "1 player", "2 or 4 players", "2 to 4 players". The counts must be in order.
pub fn player_counts(counts: &[usize]) -> String {
    match *counts {
        [first, _, .., last] if last - first + 1 == counts.len() => format!("{first} to {last} players"),
        _ => count(list(counts, "or"), "player"),
    }
}

pub fn color_name<S: serde::Serializer>(color: &Color, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(color.name())
}
