//! What a design's own rules give away: their age and their language.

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

/// Whether the rules are plainly not in `language`, as after a translation that left the key alone.
pub fn is_foreign(rules: &[TemplateBlock], language: Language) -> bool {
    const FEWEST_TO_JUDGE: usize = 30;
    /// Rules reworded freely still share half of their words with ours, and a translation about a tenth.
    const LEAST_SHARED: f64 = 0.25;
    let known: HashSet<String> = language.files().iter().flat_map(|(_, text)| words(text)).collect();
    let own: Vec<String> = rules.iter().flat_map(|block| words(&block.phrase.text)).collect();
    let shared = own.iter().filter(|word| known.contains(*word)).count();
    own.len() >= FEWEST_TO_JUDGE && (shared as f64) < LEAST_SHARED * own.len() as f64
}

fn words(template: &str) -> Vec<String> {
    let text: String = tags::split(template).flat_map(|(words, _)| words.nfc().chain([' '])).collect();
    let text = text.to_lowercase();
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(String::from).collect()
}
