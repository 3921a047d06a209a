//! Which files are designs, and which files those name. A project is made to open on any computer by giving each
//! file the very name that its design asks for.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::folder::{Base64, FileSet, Folder, plain};
use crate::design::difference::Meaning;
use crate::design::load::DEFAULT_PATH;

/// The files that could be the design to edit, likeliest first.
pub fn designs(files: &FileSet) -> Vec<String> {
    let is_put_by = |path: &str| is_hidden(path) || path.split('/').rev().skip(2).any(|part| part == "versions");
    let tomls = || files.iter().filter(|(path, _)| has_extension(path, "toml") && !is_put_by(path));
    let mut designs = Vec::from_iter(tomls().filter(|(_, file)| has_sides(&file.0)).map(|(path, _)| path.clone()));
    if designs.is_empty() {
        // The editor then says what is wrong with it.
        designs.extend(tomls().map(|(path, _)| path.clone()));
    }
    designs.sort_by_key(|path| path != DEFAULT_PATH);
    designs
}

/// As they are written in a design, with `/` between their parts.
pub fn written_in(design: &[u8]) -> Vec<String> {
    let Ok(meaning) = Meaning::of(design) else { return Vec::new() };
    meaning.files().into_iter().map(|(_, name)| name.trim().replace('\\', "/")).collect()
}

fn named_by(design: &str, files: &FileSet) -> Vec<PathBuf> {
    let written = files.get(design).map(|file| written_in(&file.0)).unwrap_or_default();
    written.iter().map(|name| Path::new(design).with_file_name("").join(name)).collect()
}

/// The files that any of the designs names.
pub fn wanted(files: &FileSet) -> BTreeSet<String> {
    designs(files).iter().flat_map(|design| named_by(design, files)).filter_map(plain).collect()
}

impl Folder {
    /// Windows and macOS overlook letter case and the spelling of accents, and Linux does not. And files that were
    /// picked together have lost their folders.
    pub fn fit_names(&mut self) {
        let is_loose = !self.files().keys().any(|path| path.contains('/'));
        self.make_room_above();
        let (wanted, mut replaced) = (wanted(self.files()), Vec::new());
        for name in &wanted {
            let fits = |path: &str| folded(path) == folded(name) || is_loose && has_same_file_name(path, name);
            let found = self.files().iter().find(|(path, _)| !self.files().contains_key(name) && fits(path));
            if let Some((path, contents)) = found.map(|(path, contents)| (path.clone(), contents.clone())) {
                self.set(name, Some(contents));
                replaced.push(path);
            }
        }
        for path in replaced.iter().filter(|path| !wanted.contains(*path)) {
            self.set(path, None);
        }
    }

    /// A design that was opened alone may name `../art/logo.svg`.
    fn make_room_above(&mut self) {
        const DEEPEST: usize = 8;
        let named = named_by(&self.design, self.files());
        let fits = |outer: &String| named.iter().all(|path| plain(Path::new(outer).join(path)).is_some());
        let outer = (0..DEEPEST).map(|depth| "boards/".repeat(depth)).find(fits).unwrap_or_default();
        if outer.is_empty() {
            return;
        }
        let paths = Vec::from_iter(self.files().keys().cloned());
        let moved = Vec::from_iter(paths.iter().map(|path| (format!("{outer}{path}"), self.set(path, None))));
        moved.into_iter().for_each(|(path, contents)| _ = self.set(&path, contents));
        self.design.insert_str(0, &outer);
    }

    /// Those of `asked` that the design names, and that are not here.
    pub fn missing(&self, asked: &[PathBuf]) -> Vec<String> {
        let absent = Vec::from_iter(asked.iter().filter_map(plain).filter(|path| !self.files().contains_key(path)));
        let named = if absent.is_empty() { Vec::new() } else { named_by(&self.design, self.files()) };
        let named: BTreeSet<String> = named.iter().filter_map(plain).collect();
        named.into_iter().filter(|path| absent.contains(path)).collect()
    }
}

/// Of the files with the same name as `wanted`, the one whose folders are most like its own.
pub fn closest<'a>(wanted: &str, offered: &'a FileSet) -> Option<&'a Base64> {
    let shared = |path: &str| {
        folded(path).rsplit('/').zip(folded(wanted).rsplit('/')).take_while(|(theirs, ours)| theirs == ours).count()
    };
    let namesakes = offered.iter().filter(|(path, _)| has_same_file_name(path, wanted));
    // A kept version has files of the same names, deeper down.
    namesakes.max_by_key(|(path, _)| (shared(path), std::cmp::Reverse(path.len()))).map(|(_, contents)| contents)
}

fn has_same_file_name(one: &str, other: &str) -> bool {
    folded(one).rsplit('/').next() == folded(other).rsplit('/').next()
}

pub fn folded(path: &str) -> String {
    path.nfc().flat_map(char::to_lowercase).collect()
}

/// Such as `.git` and `.env`, the history, and what macOS and Windows leave about.
pub fn is_hidden(path: &str) -> bool {
    path.split('/').any(|part| part.starts_with('.') || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&part))
}

pub fn has_extension(name: &str, extension: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, found)| found.eq_ignore_ascii_case(extension))
}

/// In any encoding, and even if it has errors.
fn has_sides(toml: &[u8]) -> bool {
    let letters: Vec<u8> = toml.iter().copied().filter(u8::is_ascii_graphic).collect();
    String::from_utf8_lossy(&letters).contains("[[side")
}
