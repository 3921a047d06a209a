//! What the parts of the loader share: the problems, places and files so far.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::conform::Node;
use crate::diag::{Code, Place, Problem, Site, Span, excerpt};
use crate::font::{Fonts, OwnFaces};
use crate::prose::unprintable;

pub struct Reader<'a> {
    folder: &'a Path,
    pub fonts: Fonts,
    pub problems: Vec<Problem>,
    pub places: HashMap<Place, Span>,
    pub files: Vec<PathBuf>,
}

impl<'a> Reader<'a> {
    pub fn new(folder: &'a Path) -> Self {
        let fonts = Fonts::new(&OwnFaces::default());
        Reader { folder, fonts, problems: Vec::new(), places: HashMap::new(), files: Vec::new() }
    }

    pub fn report(&mut self, code: Code, node: &Node, message: impl Into<String>, help: impl Into<String>) {
        self.problems.push(Problem::new(code, message, help).at(site(node)));
    }

    /// Notes where `place` was written.
    pub fn mark<'n>(&mut self, place: Place, node: &'n Node) -> &'n Node {
        self.places.extend(node.span.clone().map(|span| (place, span)));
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

    /// The path and bytes of a file that the design names. It reads one byte past `limit`.
    pub fn asset(&mut self, node: &Node, limit: usize) -> Option<(PathBuf, Vec<u8>)> {
        // A design written on Windows or macOS should open anywhere.
        let written = node.text()?.trim().replace('\\', "/");
        let spellings =
            [written.clone(), written.nfc().collect(), written.nfd().collect()].map(|name| self.folder.join(name));
        let path = spellings.iter().find(|path| path.exists()).unwrap_or(&spellings[0]).clone();
        self.files.push(path.clone());
        // Opening a pipe would wait forever.
        let special = path.exists() && !path.is_file() && !path.is_dir();
        match if special { Err(io::Error::other("it is not a file")) } else { read_at_most(&path, limit) } {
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

    /// A font or picture, made by `decode` from the file that `node` names.
    pub fn decoded<T>(
        &mut self,
        node: &Node,
        help: &str,
        decode: impl FnOnce(Vec<u8>) -> Result<T, String>,
    ) -> Option<T> {
        const LARGEST_ASSET: usize = 32 << 20;
        let (_, bytes) = self.asset(node, LARGEST_ASSET)?;
        let decoded = if bytes.len() > LARGEST_ASSET { Err("it is larger than 32 MiB".into()) } else { decode(bytes) };
        let name = excerpt(node.text()?);
        decoded
            .map_err(|reason| self.report(Code::BadAsset, node, format!("cannot use \"{name}\": {reason}"), help))
            .ok()
    }
}

pub fn site(node: &Node) -> Site {
    node.span.clone().map_or(Site::Design, Site::Span)
}

/// Reads up to one byte past `limit`, which is enough to tell that a file is too large.
pub fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    if path.is_dir() {
        return Err(io::Error::other("it is a folder"));
    }
    let file = File::open(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => io::Error::other("there is no such file"),
        _ => error,
    })?;
    let mut bytes = Vec::new();
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
