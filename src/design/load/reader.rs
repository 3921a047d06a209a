//! What the parts of the loader share: the problems, places and files so far.

use std::collections::HashMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::conform::Node;
use super::{Files, ReadError};
use crate::design::Text;
use crate::design::problem::{Code, Place, Problem, Site, Span};
use crate::design::prose::unprintable;
use crate::graphics::font::{Fonts, OwnFaces};
use crate::wording::excerpt;

/// Of a font or a picture.
const LARGEST_ASSET: usize = crate::picture::LARGEST_FILE;

pub struct Reader<'a> {
    folder: &'a Path,
    store: &'a dyn Files,
    pub fonts: Fonts,
    pub problems: Vec<Problem>,
    pub places: HashMap<Place, Span>,
    /// Labels as typed, where that has a soft hyphen or a line break.
    pub typed: HashMap<Place, String>,
    pub files: Vec<PathBuf>,
}

impl<'a> Reader<'a> {
    pub fn new(folder: &'a Path, store: &'a dyn Files) -> Self {
        let fonts = Fonts::new(&OwnFaces::default());
        Reader {
            folder,
            store,
            fonts,
            problems: Vec::new(),
            places: HashMap::new(),
            typed: HashMap::new(),
            files: Vec::new(),
        }
    }

    pub fn report(&mut self, code: Code, node: &Node, message: impl Into<String>, help: impl Into<String>) {
        self.problems.push(Problem::new(code, message, help).at(site(node)));
    }

    /// Notes where `place` was written.
    pub fn mark<'n>(&mut self, place: Place, node: &'n Node) -> &'n Node {
        self.places.extend(node.span.clone().map(|span| (place, span)));
        // Text that cannot be printed is replaced, and this must not bring it back.
        let typed = node.typed().filter(|typed| unprintable(&self.fonts, typed).is_none());
        // A title is set at many sizes, so it wraps as each page needs.
        let kept = |typed: &str| if place == Place::Title { typed.replace('\n', " ") } else { typed.into() };
        self.typed.extend(typed.map(|typed| (place, kept(typed))));
        node
    }

    /// Text that will be printed. What cannot be is reported here once, and becomes `?`.
    pub fn printed(&mut self, node: &Node) -> Option<String> {
        let text = node.text()?;
        let Some((bad, problem)) = unprintable(&self.fonts, text) else { return Some(text.into()) };
        let character = node.span.as_ref().and_then(|span| span.find(bad.encode_utf8(&mut [0; 4])));
        self.problems.push(problem.at(character.map_or_else(|| site(node), Site::Span)));
        let printable = |c: char| unprintable(&self.fonts, c.encode_utf8(&mut [0; 4])).is_none();
        Some(text.chars().map(|c| if printable(c) { c } else { '?' }).collect())
    }

    /// The same for running text, which keeps its soft hyphens.
    pub fn prose(&mut self, node: &Node) -> Option<Text> {
        let printed = self.printed(node)?;
        let typed = node.typed().filter(|_| node.text() == Some(&printed)).map(|typed| typed.replace('\n', " "));
        Some(Text::plain(typed.unwrap_or(printed), site(node)))
    }

    /// The path and bytes of a file that the design names. It reads one byte past `limit`.
    pub fn asset(&mut self, node: &Node, limit: usize) -> Option<(PathBuf, Vec<u8>)> {
        // A design written on Windows or macOS should open anywhere.
        let written = node.text()?.trim().replace('\\', "/");
        let spellings =
            [written.clone(), written.nfc().collect(), written.nfd().collect()].map(|name| self.folder.join(name));
        let mut tries = spellings.iter().map(|path| (path.clone(), self.store.read(path, limit)));
        let found = tries.find(|(_, read)| !matches!(read, Err(ReadError::NotFound)));
        let (path, read) = found.unwrap_or((spellings[0].clone(), Err(ReadError::NotFound)));
        self.files.push(path.clone());
        match read {
            Ok(bytes) => Some((path, bytes)),
            Err(error) => {
                let help = match written.contains(char::is_control) {
                    true => "write `/` in paths: a backslash has a special meaning between quotes",
                    false => "check the name; a path starts from the folder that the design is in",
                };
                self.report(Code::MissingAsset, node, format!("cannot read \"{}\": {error}", excerpt(&written)), help);
                None
            }
        }
    }

    /// The bytes of the font or picture that `node` names.
    pub fn whole_asset(&mut self, node: &Node) -> Option<Vec<u8>> {
        let (_, bytes) = self.asset(node, LARGEST_ASSET)?;
        if bytes.len() > LARGEST_ASSET {
            let reason = format!("it is larger than the limit of {} MiB", LARGEST_ASSET >> 20);
            self.refuse_asset(node, &reason, "use a smaller file");
            return None;
        }
        Some(bytes)
    }

    pub fn refuse_asset(&mut self, node: &Node, reason: &dyn Display, help: &str) {
        let name = excerpt(node.text().unwrap_or_default());
        self.report(Code::BadAsset, node, format!("cannot use \"{name}\": {reason}"), help);
    }
}

pub fn site(node: &Node) -> Site {
    node.span.clone().map_or(Site::Design, Site::Span)
}
