//! Text before it is set, and the style to set it in.

use std::fmt;

use crate::diag::Site;
use crate::font::Weight;
use crate::scene::Paint;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    Bold,
    /// The dagger that marks a ruling.
    Mark,
}

#[derive(Clone, Debug)]
pub struct Text {
    pub runs: Vec<(String, Emphasis)>,
    /// Where to point if it does not fit.
    pub site: Site,
}

impl Text {
    pub const MARK: char = '†';

    pub fn plain(text: impl Into<String>, site: impl Into<Site>) -> Text {
        Text { runs: vec![(text.into(), Emphasis::Plain)], site: site.into() }
    }

    /// A number or sign that the program itself prints.
    pub fn figure(figure: impl ToString) -> Text {
        Text::plain(figure.to_string(), Site::Design)
    }

    /// Adds another sentence.
    pub fn append(&mut self, more: Text) {
        self.runs.push((" ".into(), Emphasis::Plain));
        self.runs.extend(more.runs);
    }

    pub fn is_empty(&self) -> bool {
        self.runs.iter().all(|(run, _)| run.trim().is_empty())
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.runs.iter().try_for_each(|(run, _)| f.write_str(run))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub weight: Weight,
    /// In points.
    pub size: f64,
    pub paint: Paint,
    /// The paint of a ruling's mark, if not `paint`.
    pub mark: Option<Paint>,
    /// Extra space between letters, in ems.
    pub tracking: f64,
    /// The distance between lines, in ems.
    pub leading: f64,
}

impl Style {
    pub fn new(weight: Weight, size: f64, paint: Paint) -> Style {
        Style { weight, size, paint, mark: None, tracking: 0.0, leading: 1.15 }
    }

    /// For small headings in capitals.
    pub fn spaced(size: f64, paint: Paint) -> Style {
        Style { tracking: 0.07, ..Style::new(Weight::Black, size, paint) }
    }

    /// For running text.
    pub fn body(size: f64, paint: Paint, mark: Paint) -> Style {
        Style { mark: Some(mark), leading: 1.27, ..Style::new(Weight::Regular, size, paint) }
    }
}
