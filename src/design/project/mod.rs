//! A design and the files that it uses, as one value.

mod contents;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub use contents::{Contents, fingerprint};
use unicode_normalization::UnicodeNormalization;

use super::load::{Files, Loaded, ReadError};

/// A file's name is its path from the design's folder, as the design writes it. A copy is cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Project {
    path: PathBuf,
    files: BTreeMap<String, Contents>,
}

impl Project {
    /// `path` is the design's, which is among `files` by its file name.
    pub fn new(path: &Path, files: impl IntoIterator<Item = (String, Contents)>) -> Project {
        Project { path: path.into(), files: files.into_iter().collect() }
    }

    /// Loads the design at `path`, and keeps the very bytes that were read for it.
    pub fn read(path: &Path, files: &dyn Files) -> (Project, Loaded) {
        let recorder = Recorder { files, project: RefCell::new(Project::new(path, [])) };
        let loaded = Loaded::from_file(path, &recorder);
        (recorder.project.into_inner(), loaded)
    }

    pub fn load(&self) -> Loaded {
        Loaded::from_file(&self.path, self)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn design_name(&self) -> String {
        self.name_of(&self.path)
    }

    /// Empty if it could not be read.
    pub fn design(&self) -> &[u8] {
        self.get(&self.design_name()).map_or(&[], |contents| contents)
    }

    pub fn get(&self, name: &str) -> Option<&Contents> {
        self.files.get(name)
    }

    /// The file that a design means by `written`, in whichever spelling the loader found it.
    pub fn named(&self, written: &str) -> Option<(&str, &Contents)> {
        let name = self.name_of(&self.path_of(&written.trim().replace('\\', "/")));
        self.files().find(|(known, _)| known.nfc().eq(name.nfc()))
    }

    pub fn files(&self) -> impl Iterator<Item = (&str, &Contents)> {
        self.files.iter().map(|(name, contents)| (&name[..], contents))
    }

    /// All but the design.
    pub fn others(&self) -> impl Iterator<Item = (&str, &Contents)> {
        let design = self.design_name();
        self.files().filter(move |(name, _)| *name != design)
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    pub fn name_of(&self, path: &Path) -> String {
        let name = path.strip_prefix(self.folder()).unwrap_or(path).to_string_lossy().replace('\\', "/");
        name.trim_start_matches("./").into()
    }

    pub fn with(&self, name: &str, contents: impl Into<Contents>) -> Project {
        let mut changed = self.clone();
        changed.files.insert(name.into(), contents.into());
        changed
    }

    pub fn with_design(&self, bytes: impl Into<Contents>) -> Project {
        self.with(&self.design_name(), bytes)
    }

    /// Holds in memory only once what `other` has too.
    pub fn share_with(&mut self, other: &Project) {
        for (name, contents) in &mut self.files {
            if let Some(same) = other.get(name).filter(|&theirs| theirs == contents) {
                *contents = same.clone();
            }
        }
    }

    /// Changes with any file's name or bytes.
    pub fn fingerprint(&self) -> String {
        let lines: String = self.files().flat_map(|(name, file)| [name, "\0", file.fingerprint(), "\0"]).collect();
        fingerprint(lines.as_bytes())
    }

    /// Its own files, and `others` for those that it lacks.
    pub fn over<'a>(&'a self, others: &'a dyn Files) -> impl Files + 'a {
        Overlay(self, others)
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }
}

impl Files for Project {
    fn read(&self, path: &Path, limit: usize) -> Result<Vec<u8>, ReadError> {
        let bytes = self.get(&self.name_of(path)).ok_or(ReadError::NotFound)?;
        Ok(bytes[..bytes.len().min(limit.saturating_add(1))].into())
    }
}

struct Overlay<'a>(&'a Project, &'a dyn Files);

impl Files for Overlay<'_> {
    fn read(&self, path: &Path, limit: usize) -> Result<Vec<u8>, ReadError> {
        Files::read(self.0, path, limit).or_else(|_| self.1.read(path, limit))
    }
}

struct Recorder<'a> {
    files: &'a dyn Files,
    project: RefCell<Project>,
}

impl Files for Recorder<'_> {
    fn read(&self, path: &Path, limit: usize) -> Result<Vec<u8>, ReadError> {
        let bytes = self.files.read(path, limit)?;
        let mut project = self.project.borrow_mut();
        let name = project.name_of(path);
        project.files.insert(name, bytes.as_slice().into());
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::load::{DEFAULT_DESIGN, MemoryFiles};

    #[test]
    fn a_project_has_the_files_that_its_design_uses_and_loads_without_the_rest() {
        let mut files = MemoryFiles::default();
        files.insert("game/boards/my.toml", format!("{DEFAULT_DESIGN}\n[text]\nwords = '..\\words.toml'\n"));
        files.insert("game/words.toml", "[board]\nstart = 'Go'\n");
        files.insert("game/diary.txt", "private");
        let (project, _) = Project::read("game/boards/my.toml".as_ref(), &files);
        assert_eq!(project.files().map(|(name, _)| name).collect::<Vec<_>>(), ["../words.toml", "my.toml"]);
        assert_eq!(project.named("..\\words.toml"), project.others().next());
        assert!(project.load().sound().is_some());
        assert_ne!(project.with("../words.toml", Vec::new()).fingerprint(), project.fingerprint());
    }

    #[test]
    fn a_fingerprint_never_changes() {
        assert_eq!(fingerprint(b"abc"), "ba7816bf8f01cfea414140de");
    }
}
