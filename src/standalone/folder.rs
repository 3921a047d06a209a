//! A project's folder, in memory. The page stores whatever is written to it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::design::load::{DEFAULT_DESIGN, DEFAULT_PATH, Files, ReadError, schema};
use crate::editor::{Notice, Storage};

/// Bytes, which travel as base64.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Base64(pub Vec<u8>);

impl Serialize for Base64 {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&STANDARD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Base64 {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Base64, D::Error> {
        STANDARD.decode(String::deserialize(deserializer)?).map(Base64).map_err(serde::de::Error::custom)
    }
}

/// By path, with `/` between its parts.
pub type FileSet = BTreeMap<String, Base64>;

/// New contents by path, or `None` for a file that has gone.
pub type FileChanges = BTreeMap<String, Option<Base64>>;

/// Shared copies hold this as JSON, so those of every release must still fit it.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Folder {
    /// Which of the files is the design.
    pub design: String,
    files: FileSet,
    #[serde(skip)]
    changed: BTreeSet<String>,
    #[serde(skip)]
    pub unix_time: i64,
}

impl Folder {
    pub fn new(design: impl Into<String>, files: FileSet) -> Folder {
        Folder { design: design.into(), files, ..Folder::default() }
    }

    pub fn starter() -> Folder {
        let files =
            [(DEFAULT_PATH.into(), DEFAULT_DESIGN.into()), (format!("boards/{}", schema::FILE_NAME), schema::json())];
        Folder::new(DEFAULT_PATH, files.map(|(path, text)| (path, Base64(text.into_bytes()))).into())
    }

    pub fn files(&self) -> &FileSet {
        &self.files
    }

    /// Returns what was there.
    pub fn set(&mut self, path: &str, contents: Option<Base64>) -> Option<Base64> {
        if self.files.get(path) != contents.as_ref() {
            self.changed.insert(path.into());
        }
        match contents {
            Some(contents) => self.files.insert(path.into(), contents),
            None => self.files.remove(path),
        }
    }

    /// What has been set since the last call.
    pub fn take_changes(&mut self) -> FileChanges {
        let changed = std::mem::take(&mut self.changed).into_iter();
        changed.map(|path| (path.clone(), self.files.get(&path).cloned())).collect()
    }
}

/// `boards\..\templates/./rules.md` is `templates/rules.md`. A path that leaves the folder has no such form.
pub fn plain(path: impl AsRef<Path>) -> Option<String> {
    let (path, mut parts) = (path.as_ref().to_string_lossy(), Vec::new());
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            part => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

impl Files for Folder {
    fn read(&self, path: &Path, limit: usize) -> Result<Vec<u8>, ReadError> {
        let Base64(bytes) = plain(path).and_then(|path| self.files.get(&path)).ok_or(ReadError::NotFound)?;
        Ok(bytes[..bytes.len().min(limit.saturating_add(1))].into())
    }
}

impl Storage for Folder {
    fn write(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Notice> {
        let outside = || Notice::new(format!("{} is outside the project", path.display()), "");
        self.set(&plain(path).ok_or_else(outside)?, Some(Base64(bytes.into())));
        Ok(())
    }

    fn remove(&mut self, path: &Path) {
        plain(path).and_then(|path| self.set(&path, None));
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let Some(start) = plain(folder).map(|path| if path.is_empty() { path } else { path + "/" }) else {
            return Vec::new();
        };
        let within = self.files.range(start.clone()..).map_while(|(path, _)| path.strip_prefix(&start));
        let names: BTreeSet<&str> = within.filter_map(|path| path.split('/').next()).collect();
        names.into_iter().map(String::from).collect()
    }

    fn unix_time(&self) -> i64 {
        self.unix_time
    }
}
