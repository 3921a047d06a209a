//! Text before it is set.

use std::fmt;
use std::sync::Arc;

use crate::design::problem::{Place, Site};
use crate::design::{Design, Origin, Phrase};
use crate::graphics::font::without_breaks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    Bold,
    Italic,
    BoldItalic,
    /// The dagger that marks a ruling.
    Mark,
}

#[derive(Clone, Debug)]
pub struct Text {
    /// A run may have soft hyphens, and `\n` for a line break.
    pub runs: Vec<(String, Emphasis)>,
    /// Where to point if it does not fit.
    pub site: Site,
    /// Each with the first run that comes from it.
    origins: Vec<(usize, Arc<Origin>)>,
}

impl Text {
    pub const MARK: char = '†';

    pub fn plain(text: impl Into<String>, site: impl Into<Site>) -> Text {
        let site = site.into();
        let origins = Vec::from_iter((site != Site::Design).then(|| (0, Origin::Design(site.clone()).into())));
        Text { runs: vec![(text.into(), Emphasis::Plain)], site, origins }
    }

    pub fn of_phrase(runs: Vec<(String, Emphasis)>, phrase: &Phrase) -> Text {
        let origins = vec![(0, Origin::Phrase(Arc::clone(&phrase.id)).into())];
        Text { runs, site: phrase.span.clone().into(), origins }
    }

    pub fn origin_of(&self, run: usize) -> Option<&Arc<Origin>> {
        self.origins.iter().rfind(|(first, _)| *first <= run).map(|(_, origin)| origin)
    }

    /// A number or sign that the program itself prints.
    pub fn figure(figure: impl ToString) -> Text {
        Text::plain(figure.to_string(), Site::Design)
    }

    /// Adds another sentence.
    pub fn append(&mut self, more: Text) {
        self.runs.push((" ".into(), Emphasis::Plain));
        self.origins.extend(more.origins.into_iter().map(|(first, origin)| (self.runs.len() + first, origin)));
        self.runs.extend(more.runs);
    }

    pub fn is_empty(&self) -> bool {
        self.runs.iter().all(|(run, _)| run.trim().is_empty())
    }
}

impl Design {
    /// A name to print, with any soft hyphens and line breaks that were typed in it at `place`.
    pub fn label(&self, name: &str, place: Place) -> Text {
        Text::plain(self.typed.get(&place).map_or(name, String::as_str), place)
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.runs.iter().try_for_each(|(run, _)| f.write_str(&without_breaks(run)))
    }
}
