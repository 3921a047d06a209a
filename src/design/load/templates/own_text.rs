//! What a design's own templates give away: their age and their language.

use std::cell::OnceCell;
use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use crate::design::problem::{Code, Problem};
use crate::design::prose::tags;
use crate::design::{Language, TemplateBlock};

/// What release 1.0.0's rules say of its board, where workers climbed a ladder beside the boxes.
const OLD_BOARD: [&str; 3] =
    ["Each worker’s row shows a +number", "move the worker up beside it", "Die Reihe jedes Arbeiters zeigt eine +Zahl"];

/// Only letters are compared, so that no way of saving or wrapping the text hides it.
pub fn old_template(rules: &[TemplateBlock]) -> Option<Problem> {
    let letters = |text: &str| words(&text.replace("<br>", "")).concat();
    let old = OLD_BOARD.map(letters);
    let block = rules.iter().find(|block| {
        let text = letters(&block.phrase.text);
        old.iter().any(|old| text.contains(old))
    })?;
    let message = "these rules are from diceworks 1.0.0 and describe its board: a worker now stands on the box that it \
                   last climbed, and its contribution is shown as dice";
    let help =
        "remove `rules` from `[text]` to use the built-in rules, or copy them from a folder made by `diceworks new`";
    Some(Problem::new(Code::OldTemplate, message, help).at(block.phrase.span.clone()))
}

/// Tells languages apart by the words that our own templates use.
pub struct Vocabulary {
    /// The design's, if it is built in.
    language: Option<Language>,
    /// Of English, and of `language`.
    known: OnceCell<[HashSet<String>; 2]>,
}

impl Vocabulary {
    pub fn new(language: Option<Language>) -> Vocabulary {
        Vocabulary { language, known: OnceCell::new() }
    }

    /// How much of `own` is English, and how much is in the design's language.
    fn shares(&self, own: &[String]) -> [f64; 2] {
        let of = |language: Option<Language>| {
            let files = language.into_iter().flat_map(Language::files);
            // Only the values of the string table are in its language.
            let lines = files.flat_map(|(name, text)| match name.ends_with(".toml") {
                true => text.lines().filter_map(|line| Some(line.split_once(" = ")?.1)).collect(),
                false => vec![text],
            });
            lines.flat_map(words).collect()
        };
        let known = self.known.get_or_init(|| [Some(Language::English), self.language].map(of));
        known.each_ref().map(|known| own.iter().filter(|word| known.contains(*word)).count() as f64 / own.len() as f64)
    }

    /// A comment in a phrase vouches for it, since a word such as "Bonus" may need no translation.
    pub fn is_english(&self, phrase: &str) -> bool {
        /// Other languages have some of our short words, but not this many.
        const LEAST_SHARED: f64 = 0.6;
        self.language == Some(Language::English) || {
            let [english, own] = self.shares(&words(phrase));
            english >= LEAST_SHARED && english > own && !phrase.trim_end().ends_with("#}")
        }
    }

    /// False if the rules are plainly not in the design's language, as after a translation that left the key alone.
    pub fn may_be_translation(&self, rules: &[TemplateBlock]) -> bool {
        const FEWEST_TO_JUDGE: usize = 30;
        /// Rules reworded freely still share half of their words with ours, and a translation about a tenth.
        const LEAST_SHARED: f64 = 0.25;
        let words: Vec<String> = rules.iter().flat_map(|block| words(&block.phrase.text)).collect();
        let [english, own] = self.shares(&words);
        words.len() < FEWEST_TO_JUDGE || if self.language.is_some() { own >= LEAST_SHARED } else { english < 0.5 }
    }
}

fn words(template: &str) -> Vec<String> {
    let text: String = tags::split(template).flat_map(|(words, _)| words.nfc().chain([' '])).collect();
    let text = text.to_lowercase().replace("&nbsp;", " ").replace("<br>", " ");
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(String::from).collect()
}
