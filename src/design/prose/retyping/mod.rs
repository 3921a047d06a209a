//! Lets someone who has never seen a template tag change any printed phrase.

mod files;
mod labels;
mod pieces;
mod stretches;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use pieces::Piece;

use crate::design::problem::{Code, Problem};
use crate::design::prose::Prose;
use crate::design::{Design, Phrase, Role, prose};

/// A phrase or a block, ready to be retyped.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Wording {
    pub id: String,
    /// Its template's key in `[text]`.
    pub template: String,
    pub label: String,
    /// Whether it comes from the design's own file.
    pub edited: bool,
    pub pieces: Vec<Piece>,
}

/// The design's own template, with one phrase changed.
pub struct Retyped {
    /// In `[text]`.
    pub key: &'static str,
    /// For a design that has no such file yet.
    pub file_name: &'static str,
    pub bytes: Vec<u8>,
}

/// The blocks in the order of their pages, and then the short phrases by their keys.
fn phrases(design: &Design) -> impl Iterator<Item = (&Phrase, Option<Role>)> {
    let templates = &design.templates;
    let blocks = templates.rules.iter().chain(&templates.sell_sheet).filter(|block| block.role.takes_text());
    let mut words: Vec<&Phrase> = templates.words.values().collect();
    words.sort_by_key(|phrase| &phrase.id);
    blocks.map(|block| (&block.phrase, Some(block.role))).chain(words.into_iter().map(|phrase| (phrase, None)))
}

pub fn wordings(design: &Design) -> Vec<Wording> {
    let prose = Prose::new(design);
    let wording = |(phrase, role): (&Phrase, Option<Role>)| Wording {
        id: phrase.id.to_string(),
        template: phrase.template_and_key().0.into(),
        label: labels::of_phrase(phrase, role),
        edited: !phrase.span.source.built_in,
        pieces: pieces::Split::new(phrase, &prose).pieces,
    };
    phrases(design).map(wording).collect()
}

pub fn retype(design: &Design, id: &str, typed: &[Piece]) -> Result<Retyped, Problem> {
    let (phrase, role) = phrases(design).find(|(phrase, _)| *phrase.id == *id).ok_or_else(pieces::out_of_date)?;
    let split = pieces::Split::new(phrase, &Prose::new(design));
    let mut text = split.join(typed)?;
    if let Some((_, problem)) = prose::unprintable(&design.fonts, &text) {
        return Err(problem);
    }
    let names = prose::names_in(phrase);
    let new = Phrase { text: text.clone(), ..phrase.clone() };
    prose::check(&new, &names.iter().map(String::as_str).collect::<Vec<_>>()).map_err(|problem| {
        match problem.code {
            Code::OverLimit => Problem::new(problem.code, "this is far more text than a page holds", "shorten it"),
            _ => Problem::new(problem.code, "a value has left the part in which it is known", "move it back"),
        }
    })?;
    // Entering English as it stands says that it is right in this language too.
    if typed == split.pieces && phrase.is_english && design.templates.wants_translation() {
        text += "{# checked #}";
    }
    Ok(match role {
        Some(role) => files::with_block(phrase, role, &text),
        None => files::with_phrase(design.templates.own_words.as_deref(), phrase, &text)?,
    })
}
