//! Turns files into a `Design`, and remembers where each of its values was written.

mod aims;
mod color_code;
pub mod conform;
mod credits;
pub mod decode;
mod explain;
mod files;
pub mod format;
mod game;
mod headers;
mod line;
mod look;
mod picture;
mod pitch;
mod playtest;
mod reader;
pub mod schema;
mod settings;
pub(super) mod syntax;
mod templates;
#[cfg(test)]
mod tests;
mod tree;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::design::Design;
use crate::design::problem::{Code, Place, Problem, ProblemReport, Site, Source, Span};
use crate::graphics::font::Fonts;
use conform::Node;
pub use decode::LARGEST_FILE;
pub use files::{Files, MemoryFiles, ReadError};
use reader::Reader;

pub const DEFAULT_PATH: &str = "boards/dice-works.toml";
pub const DEFAULT_DESIGN: &str = include_str!("../../../boards/dice-works.toml");

pub struct Loaded {
    /// After errors this has only the sound sides, so that their pages can be checked too.
    pub design: Option<Design>,
    pub problems: Vec<Problem>,
    /// Every file that was asked for, found or not.
    pub files: Vec<PathBuf>,
    source: Arc<Source>,
    places: HashMap<Place, Span>,
}

impl Loaded {
    pub fn from_file(path: &Path, files: &dyn Files) -> Loaded {
        let name = path.display().to_string();
        let mut loaded = match files.read(path, decode::LARGEST_FILE) {
            Ok(bytes) => Loaded::from_bytes(&name, bytes, path.parent().unwrap_or(Path::new("")), files),
            Err(error) => {
                let help = if matches!(error, ReadError::Folder) {
                    "name the .toml file inside it"
                } else {
                    "check the path, or start a design with `diceworks new my-game`"
                };
                let problem = Problem::new(Code::Unreadable, format!("cannot read {name}: {error}"), help);
                Loaded::refused(Source::file(name, String::new()), problem)
            }
        };
        loaded.files.insert(0, path.into());
        loaded
    }

    /// `folder` is what the paths in the file are relative to.
    pub fn from_bytes(name: &str, bytes: Vec<u8>, folder: &Path, files: &dyn Files) -> Loaded {
        let refused = |problem| Loaded::refused(Source::file(name, String::new()), problem);
        let as_a_spreadsheet = decode::spreadsheet(name, &bytes);
        let loaded =
            decode::decode(name, bytes).map_or_else(refused, |source| Loaded::from_source(source, folder, files));
        as_a_spreadsheet.filter(|_| loaded.design.is_none()).map_or(loaded, refused)
    }

    pub fn built_in() -> Loaded {
        Loaded::from_source(Source::built_in(DEFAULT_PATH, DEFAULT_DESIGN), Path::new(""), &MemoryFiles::default())
    }

    fn refused(source: Arc<Source>, problem: Problem) -> Loaded {
        Loaded { design: None, problems: vec![problem], files: Vec::new(), source, places: HashMap::new() }
    }

    fn from_source(source: Arc<Source>, folder: &Path, files: &dyn Files) -> Loaded {
        let mut reader = Reader::new(folder, files);
        let design = tree::design(&source, &mut reader.problems).and_then(|root| read(&root, &mut reader));
        Loaded { design, problems: reader.problems, files: reader.files, source, places: reader.places }
    }

    /// The design's file, with Unix line ends.
    pub fn text(&self) -> &str {
        &self.source.text
    }

    /// The design, if it has no errors so far.
    pub fn sound(&self) -> Option<&Design> {
        self.design.as_ref().filter(|_| !self.problems.iter().any(Problem::is_error))
    }

    pub fn span_of<'a>(&'a self, site: &'a Site) -> Option<&'a Span> {
        match site {
            Site::Span(span) => Some(span),
            Site::Place(place) => self.places.get(place),
            Site::Design => None,
        }
    }

    /// The loader's problems and `more`, each at its line.
    pub fn report(&self, more: Vec<Problem>) -> ProblemReport {
        self.report_only(self.problems.iter().cloned().chain(more).collect())
    }

    /// For when the loader's own have been shown.
    pub fn report_only(&self, problems: Vec<Problem>) -> ProblemReport {
        let locate = |problem: Problem| {
            (self.span_of(&problem.site).cloned().unwrap_or_else(|| Span::new(&self.source, 0..0)), problem)
        };
        ProblemReport::new(problems.into_iter().map(locate).collect())
    }
}

fn read(root: &Node, reader: &mut Reader) -> Option<Design> {
    // A misread value would otherwise be taken for an absent one, and checked as its default.
    let guessed = reader.problems.iter().any(|problem| problem.code == Code::Syntax);
    reader.fonts = Fonts::new(&look::faces(root.get("fonts"), reader));
    let credits = credits::credits(root.get("game"), reader);
    let die_size = game::die_size(root.get("dice").get("size"), reader);
    let game = game::game(root, !guessed, reader);
    let palette = look::palette(root.get("palette"), reader);
    let logo = picture::load(root.get("game").get("logo"), reader);
    let art = look::art(root.get("art"), reader);
    let illustrations = look::illustrations(root.get("side"), reader);
    let templates = templates::templates(root, reader);
    let print = settings::print(root.get("print"), reader);
    let pitch = pitch::pitch(root.get("pitch"), reader);
    let targets = aims::targets(root.get("targets"), reader);
    let side_targets = root.get("side").items().iter().map(|side| aims::targets(side.get("targets"), reader)).collect();
    let playtests = playtest::playtests(root, reader);
    Some(Design {
        game: game.filter(|_| !guessed)?,
        credits,
        die_size: die_size?,
        palette,
        fonts: std::mem::replace(&mut reader.fonts, Fonts::new(&Default::default())),
        logo,
        art,
        illustrations,
        templates,
        print,
        pitch,
        targets,
        side_targets,
        pace: playtest::pace(root.get("pace")),
        playtests,
        locks: aims::locks(root.get("side")),
        typed: std::mem::take(&mut reader.typed),
    })
}
