//! Paper sizes, and the part of them that printers can reach.

use std::fmt;
use std::str::FromStr;

use crate::graphics::geom::{INCH, Size, millimeters, parse_length};
use crate::wording::{closest, excerpt};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    name: Option<&'static str>,
    short: f64,
    long: f64,
}

impl Paper {
    pub const LETTER: Paper = Paper::named("letter", 215.9, 279.4);
    pub const A4: Paper = Paper::named("a4", 210.0, 297.0);
    /// Smallest first.
    pub const NAMED: [Paper; 5] = [
        Paper::LETTER,
        Paper::A4,
        Paper::named("legal", 215.9, 355.6),
        Paper::named("tabloid", 279.4, 431.8),
        Paper::named("a3", 297.0, 420.0),
    ];
    /// Printers cannot reach the outer 5 mm, and print shops want ⅛″ more than the trim.
    pub const MARGIN: f64 = 6.35;
    /// How far a print shop wants color to run past the trim.
    pub const BLEED: f64 = INCH / 8.0;
    /// The landscape area that prints at true size on both Letter and A4.
    pub const SHARED_AREA: Size = Size::new(266.7, 197.3);
    const SIDES: std::ops::RangeInclusive<f64> = 100.0..=2000.0;

    const fn named(name: &'static str, short: f64, long: f64) -> Paper {
        Paper { name: Some(name), short, long }
    }

    /// A sheet of this size, if it is within the limits.
    pub fn custom(one_side: f64, other: f64) -> Option<Paper> {
        let within_limits = Self::SIDES.contains(&one_side) && Self::SIDES.contains(&other);
        within_limits.then_some(Paper { name: None, short: one_side.min(other), long: one_side.max(other) })
    }

    pub fn landscape(self) -> Size {
        Size::new(self.long, self.short)
    }

    pub fn portrait(self) -> Size {
        Size::new(self.short, self.long)
    }

    /// The landscape sheet less its margins.
    pub fn printable(self) -> Size {
        Size::new(self.long - 2.0 * Self::MARGIN, self.short - 2.0 * Self::MARGIN)
    }

    /// Narrower than A4 or shorter than Letter, which pages of text are made for.
    pub fn is_small(self) -> bool {
        self.short < Paper::A4.short || self.long < Paper::LETTER.long
    }

    /// The name as prose has it: "Letter", "A4", "300 × 200 mm".
    pub fn title(self) -> String {
        match self.name {
            Some(name) => name[..1].to_uppercase() + &name[1..],
            None => format!("{} × {} mm", millimeters(self.long), millimeters(self.short)),
        }
    }
}

/// The name as `--paper` takes it.
impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name {
            Some(name) => f.write_str(name),
            None => write!(f, "{}x{}mm", millimeters(self.long), millimeters(self.short)),
        }
    }
}

/// Each reads as the fix.
#[derive(Debug, thiserror::Error)]
pub enum PaperError {
    #[error("each side of the paper must be from {} to {} mm", Paper::SIDES.start(), Paper::SIDES.end())]
    OutOfRange,
    #[error("did you mean `{0}`?")]
    Misspelled(&'static str),
    #[error("in place of `{}`, use letter, a4, legal, tabloid, a3, or a size such as 300x220mm", excerpt(.0))]
    Unknown(String),
}

impl FromStr for Paper {
    type Err = PaperError;

    fn from_str(text: &str) -> Result<Paper, PaperError> {
        let text = text.trim().to_lowercase();
        if let Some(paper) = Self::NAMED.into_iter().find(|paper| paper.name == Some(&text)) {
            return Ok(paper);
        }
        let sides = text.split_once(['x', '×']).and_then(|(width, height)| {
            // In "8.5x11in" the one unit serves both numbers.
            let has_unit = width.contains(char::is_alphabetic);
            let unit = if has_unit { "" } else { height.trim_start_matches(|c: char| !c.is_alphabetic()) };
            Some((parse_length(&format!("{width}{unit}")).ok()?, parse_length(height).ok()?))
        });
        match (sides, closest(&text, Self::NAMED.iter().filter_map(|paper| paper.name))) {
            (Some((width, height)), _) => Paper::custom(width, height).ok_or(PaperError::OutOfRange),
            (None, Some(name)) => Err(PaperError::Misspelled(name)),
            (None, None) => Err(PaperError::Unknown(text)),
        }
    }
}
