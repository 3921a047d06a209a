//! Problems with a design: what is wrong, where, and how to fix it.

mod code;
mod report;
mod source;

pub use code::{Code, Severity};
pub use report::{LocatedProblem, ProblemReport, tally};
pub use source::{Source, Span};

/// A value in a design, for code that knows the game but not the file.
/// The numbers are side, track, then box or level, each from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Title,
    Version,
    Designer,
    BoardsBy,
    ArtBy,
    RulingsBy,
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
    /// Side, then head start.
    HeadStartName(usize, usize),
    HeadStartLevels(usize, usize),
    HeadStartScrap(usize, usize),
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
