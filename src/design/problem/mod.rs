//! Problems with a design: what is wrong, where, and how to fix it.

mod code;
mod report;
mod source;

use std::fmt::Display;

pub use code::{Code, Severity};
pub use report::{Entry, ProblemReport, tally};
pub use source::{Source, Span};

/// A value in a design, for code that knows the game but not the file.
/// The numbers are side, track, then box or level, each from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Title,
    Version,
    Designer,
    BoardsBy,
    MinPlayers,
    MaxPlayers,
    DieSize,
    DicePerColor,
    Unfinished,
    /// The one of a design's own fonts that sets the most text.
    Font,
    Side(usize),
    SideName(usize),
    TracksToWin(usize),
    SoloRounds(usize),
    ScrapRate(usize, usize),
    TrackColor(usize, usize),
    TrackLabel(usize, usize),
    Contribution(usize, usize, usize),
    Boxes(usize, usize),
    Box(usize, usize, usize),
    BoxName(usize, usize, usize),
    Bonus(usize, usize, usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Site {
    /// The design file as a whole.
    Design,
    Place(Place),
    Span(Span),
}

impl Site {
    /// Whether it is in a template that the user cannot edit.
    pub fn is_built_in(&self) -> bool {
        matches!(self, Site::Span(span) if span.source.built_in)
    }
}

impl From<Place> for Site {
    fn from(place: Place) -> Site {
        Site::Place(place)
    }
}

impl From<Span> for Site {
    fn from(span: Span) -> Site {
        Site::Span(span)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub code: Code,
    /// The cause, in the game's words.
    pub message: String,
    /// The fix.
    pub help: String,
    pub site: Site,
    /// How much the fix asks for. Of the problems with one cause, the most demanding is shown,
    /// since its fix removes them all.
    pub demand: u32,
}

impl Problem {
    pub fn new(code: Code, message: impl Into<String>, help: impl Into<String>) -> Problem {
        Problem { code, message: message.into(), help: help.into(), site: Site::Design, demand: 0 }
    }

    pub fn at(self, site: impl Into<Site>) -> Problem {
        Problem { site: site.into(), ..self }
    }

    pub fn is_error(&self) -> bool {
        self.code.severity() == Severity::Error
    }
}

/// "1 box", "2 boxes", "3 dice".
pub fn count(number: impl Display, noun: &str) -> String {
    match (number.to_string().as_str(), noun) {
        ("1", _) => format!("1 {noun}"),
        (number, "box") => format!("{number} boxes"),
        (number, _) if noun.ends_with("die") => format!("{number} {}ce", &noun[..noun.len() - 1]),
        (number, _) => format!("{number} {noun}s"),
    }
}

/// "red, green and blue".
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match words.as_slice() {
        [most @ .., last] if !most.is_empty() => format!("{} {conjunction} {last}", most.join(", ")),
        _ => words.concat(),
    }
}

/// The user's text, short and plain enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown: String = text.chars().take(LONGEST).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown
}

/// The choice that `typed` was most likely meant to be.
pub fn closest<'a>(typed: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = excerpt(typed).to_lowercase().replace(['-', ' '], "_");
    let likeness = |choice: &str| strsim::jaro_winkler(&typed, &choice.to_lowercase().replace(['-', ' '], "_"));
    let scored = choices.into_iter().map(|choice| (likeness(choice), choice));
    scored.filter(|&(score, _)| score > 0.8).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, choice)| choice)
}

/// A fix for a name that is not among `choices`: the nearest one, or else the list.
pub fn suggest(typed: &str, choices: &[&str]) -> String {
    match closest(typed, choices.iter().copied()) {
        Some(choice) => format!("did you mean `{choice}`?"),
        None => format!("use one of these: {}", choices.join(", ")),
    }
}
