//! The core's one way to read: a disk on the command line, a project in memory in the browser.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("there is no such file")]
    NotFound,
    #[error("it is a folder")]
    Folder,
    #[error("it is not a file")]
    NotAFile,
    #[error(transparent)]
    System(std::io::Error),
}

pub trait Files {
    /// Reads up to one byte past `limit`, which is enough to tell that a file is too large.
    fn read(&self, path: &Path, limit: usize) -> Result<Vec<u8>, ReadError>;
}

#[derive(Clone, Debug, Default)]
pub struct MemoryFiles(BTreeMap<PathBuf, Vec<u8>>);

#[cfg(test)]
impl MemoryFiles {
    pub fn insert(&mut self, path: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) {
        self.0.insert(without_dots(path.as_ref()), bytes.into());
    }

    pub fn remove(&mut self, path: &Path) {
        self.0.remove(&without_dots(path));
    }

    /// The names of the files and folders right in a folder.
    pub fn list(&self, folder: &Path) -> Vec<String> {
        let first =
            |path: &PathBuf| Some(path.strip_prefix(without_dots(folder)).ok()?.iter().next()?.to_str()?.into());
        let mut names: Vec<String> = self.0.keys().filter_map(first).collect();
        names.dedup();
        names
    }
}

impl Files for MemoryFiles {
    fn read(&self, path: &Path, limit: usize) -> Result<Vec<u8>, ReadError> {
        let bytes = self.0.get(&without_dots(path)).ok_or(ReadError::NotFound)?;
        Ok(bytes[..bytes.len().min(limit.saturating_add(1))].into())
    }
}

/// `boards/../templates/./rules.md` is `templates/rules.md`.
fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components().filter(|&part| part != Component::CurDir) {
        if part == Component::ParentDir && plain.file_name().is_some() {
            plain.pop();
        } else {
            plain.push(part);
        }
    }
    plain
}
