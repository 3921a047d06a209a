//! The printed words as the page lists, finds and retypes them.

use serde::{Deserialize, Serialize};

use super::actions::edited;
use super::{Notice, Snapshot, upload};
use crate::design::Origin;
use crate::design::edit::{self, Edit, KeyPath};
use crate::design::project::{Contents, Project};
use crate::design::prose::retyping::{self, Piece, Retyped, Wording};
use crate::graphics::scene::Art;
use crate::print::typeset::{PrintedText, printed_texts};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Retyping {
    id: String,
    /// As the user saw it. A block's id is its number, which a save from elsewhere can give to another.
    old: Vec<Piece>,
    new: Vec<Piece>,
}

/// Where a text is on a page, in millimeters.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TextRegion {
    source: TextSource,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum TextSource {
    Phrase { id: String },
    Key { path: KeyPath },
}

pub fn all(snapshot: &Snapshot) -> Vec<Wording> {
    snapshot.loaded.design.as_ref().map(retyping::wordings).unwrap_or_default()
}

/// `art` is a page of `snapshot`.
pub fn regions(art: &Art, snapshot: &Snapshot) -> Vec<TextRegion> {
    let path_at = edit::paths_in(snapshot.project.design());
    let region = |PrintedText { origin, rect }| {
        let source = match origin {
            Origin::Phrase(id) => TextSource::Phrase { id: id.to_string() },
            Origin::Design(site) => {
                let (line, column) = snapshot.loaded.span_of(&site)?.line_and_column();
                TextSource::Key { path: path_at(line, column)? }
            }
        };
        let [x, y, width, height] = [rect.x0, rect.y0, rect.width(), rect.height()].map(|length| length as f32);
        Some(TextRegion { source, x, y, width, height })
    };
    printed_texts(art).into_iter().filter_map(region).collect()
}

/// Saving a phrase numbers its tokens afresh.
fn as_read(pieces: &[Piece]) -> Vec<(&str, bool)> {
    let read =
        pieces.iter().map(|(Piece::Text { text, bold } | Piece::Token { label: text, bold, .. })| (&text[..], *bold));
    read.collect()
}

impl Retyping {
    /// The project with the phrase in its own template, which it is given if it has none.
    pub fn take(&self, project: &Project) -> Result<Project, Notice> {
        let design = project.load().design.ok_or_else(|| Notice::new("the design has errors", "mend them first"))?;
        let now = retyping::wordings(&design).into_iter().find(|wording| wording.id == self.id);
        let is_made = now.as_ref().is_some_and(|now| {
            as_read(&now.pieces) == as_read(&self.new) && (now.edited || !design.templates.wants_translation())
        });
        if is_made {
            return Ok(project.clone());
        } else if now.is_none_or(|now| now.pieces != self.old) {
            return Err(Notice::new(
                "your words were not saved, because that text had just been changed",
                "read it again",
            ));
        }
        let retyped = retyping::retype(&design, &self.id, &self.new);
        let Retyped { key, file_name, bytes } =
            retyped.map_err(|problem| Notice::new(problem.message, problem.help))?;
        let (document, contents) = (edit::read(project.design())?, Contents::from(bytes));
        if let Some((name, _)) = document.get("text").and_then(|table| project.named(table.text(key))) {
            return Ok(project.with(name, contents));
        }
        let (stem, ending) = file_name.split_once('.').unwrap_or_default();
        let name = upload::name_for(&contents, stem, ending);
        let naming = Edit::Set { path: KeyPath::root().key("text").key(key), value: name[..].into() };
        Ok(edited(project, &[naming])?.with(&name, contents))
    }
}
