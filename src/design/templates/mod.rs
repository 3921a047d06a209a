//! Every printed word, before the game's facts are filled in.

mod language;
mod role;
mod terms;

use std::sync::Arc;

use foldhash::HashMap;

pub use language::{Language, language_tag};
pub use role::Role;
pub use terms::{Term, Terms};

use crate::design::problem::{Site, Source, Span};

/// A piece of a template, in Jinja syntax.
#[derive(Clone, Debug)]
pub struct Phrase {
    /// Its template's key in `[text]`, and its own key or number there: `words:board.start`, `rules:12`.
    pub id: Arc<str>,
    pub text: String,
    pub span: Span,
    pub is_english: bool,
}

impl Phrase {
    pub fn new(id: &str, text: String, span: Span) -> Phrase {
        Phrase { id: id.into(), text, span, is_english: true }
    }

    /// The two parts of its `id`.
    pub fn template_and_key(&self) -> (&str, &str) {
        self.id.split_once(':').unwrap_or((&self.id, ""))
    }
}

/// Where printed words can be changed.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// By its `id`.
    Phrase(Arc<str>),
    Design(Site),
}

/// A paragraph of a page's template, and the part that it plays there.
#[derive(Clone, Debug)]
pub struct TemplateBlock {
    pub role: Role,
    pub phrase: Phrase,
}

pub struct Templates {
    /// The design's language, as a BCP 47 tag.
    pub tag: String,
    /// False if the design's own rules may be in some other language.
    pub is_tag_sure: bool,
    pub terms: Terms,
    /// By table and key, as in `board.start`.
    pub words: HashMap<String, Phrase>,
    /// The file that some of them come from, if it has been edited.
    pub own_words: Option<Arc<Source>>,
    pub rules: Vec<TemplateBlock>,
    pub sell_sheet: Vec<TemplateBlock>,
    pub printing_note: Phrase,
    pub upload_text: Phrase,
    /// The key and path of each template that has been edited, and so does not follow the language.
    pub edited: Vec<(&'static str, String)>,
}

impl Templates {
    /// Whether English on a page is worth a warning. Release 1.1.0 gave none for a German design, and so none may now.
    pub fn wants_translation(&self) -> bool {
        !matches!(Language::of_tag(&self.tag), Some(Language::English | Language::German))
    }
}
