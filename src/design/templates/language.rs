//! The languages that are built in, and the tags by which a design names any language.

use crate::design::Named;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    German,
    French,
    Spanish,
}

impl Named for Language {
    const NAMES: &[&str] = &["en", "de", "fr", "es"];
    const ALL: &[Language] = &[Language::English, Language::German, Language::French, Language::Spanish];
}

macro_rules! embedded {
    ($language:literal: $($file:literal),*) => {
        [$(($file, include_str!(concat!("../../../templates/", $language, "/", $file)))),*]
    };
    ($language:literal) => {
        embedded!($language: "words.toml", "rules.md", "sell-sheet.md", "printing.txt", "upload.txt", "play.toml")
    };
}

impl Language {
    /// Its name in English.
    pub fn label(self) -> String {
        format!("{self:?}")
    }

    /// The one that a tag such as `fr-CA` is a form of.
    pub fn of_tag(tag: &str) -> Option<Language> {
        Language::from_name(tag.split('-').next()?).ok()
    }

    /// The name and text of its words, rules, sell sheet, printing note and upload text.
    pub fn files(self) -> [(&'static str, &'static str); 5] {
        let [files @ .., _] = self.embedded();
        files
    }

    /// The name and text of its phrases for the game in the browser.
    pub fn play_words(self) -> (&'static str, &'static str) {
        let [.., play] = self.embedded();
        play
    }

    fn embedded(self) -> [(&'static str, &'static str); 6] {
        match self {
            Language::English => embedded!("en"),
            Language::German => embedded!("de"),
            Language::French => embedded!("fr"),
            Language::Spanish => embedded!("es"),
        }
    }
}

/// A BCP 47 tag in its usual spelling, if it is well formed. No language has a code of over three letters.
pub fn language_tag(typed: &str) -> Option<String> {
    let spell = |(index, part): (usize, &str)| {
        let is_word = part.chars().all(|c| c.is_ascii_alphabetic());
        match part.len() {
            2 | 3 if index == 0 && is_word => Some(part.to_lowercase()),
            _ if index == 0 || !part.chars().all(|c| c.is_ascii_alphanumeric()) => None,
            2 => Some(part.to_uppercase()),
            4 if is_word => Some(part[..1].to_uppercase() + &part[1..].to_lowercase()),
            1..=8 => Some(part.to_lowercase()),
            _ => None,
        }
    };
    Some(typed.split(['-', '_']).enumerate().map(spell).collect::<Option<Vec<String>>>()?.join("-"))
}
