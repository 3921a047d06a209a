//! Every printed word, before the game's facts are filled in.

mod role;

use std::collections::HashMap;

pub use role::Role;

use crate::design::problem::Span;

/// A piece of a template, in Jinja syntax.
#[derive(Clone, Debug)]
pub struct Phrase {
    pub text: String,
    pub span: Span,
}

/// A paragraph of a page's template, and the part that it plays there.
#[derive(Clone, Debug)]
pub struct TemplateBlock {
    pub role: Role,
    pub phrase: Phrase,
}

pub struct Templates {
    /// `None` if the design's own rules may be in some other language.
    pub language: Option<Language>,
    /// By table and key, as in `board.start`.
    pub words: HashMap<String, Phrase>,
    pub rules: Vec<TemplateBlock>,
    pub sell_sheet: Vec<TemplateBlock>,
    pub printing_note: Phrase,
    pub upload_text: Phrase,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    German,
}

impl super::Named for Language {
    const NAMES: &[&str] = &["en", "de"];
    const ALL: &[Language] = &[Language::English, Language::German];
}

macro_rules! embedded {
    ($language:literal: $($file:literal),*) => {
        [$(($file, include_str!(concat!("../../../templates/", $language, "/", $file)))),*]
    };
    ($language:literal) => {
        embedded!($language: "words.toml", "rules.md", "sell-sheet.md", "printing.txt", "upload.txt")
    };
}

impl Language {
    /// The name and text of its words, rules, sell sheet, printing note and upload text.
    pub fn files(self) -> [(&'static str, &'static str); 5] {
        match self {
            Language::English => embedded!("en"),
            Language::German => embedded!("de"),
        }
    }
}
