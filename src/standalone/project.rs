//! A design and the files around it, in memory.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;

use crate::design::load::{DEFAULT_DESIGN, DEFAULT_PATH, Files, ReadError, schema};
use crate::editor::{Notice, Storage};
use crate::print::build::OutputFile;
use crate::print::bundle;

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

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Project {
    /// Which of the files is the design.
    pub design: String,
    pub files: FileSet,
}

impl Project {
    pub fn starter() -> Project {
        let files =
            [(DEFAULT_PATH.into(), DEFAULT_DESIGN.into()), (format!("boards/{}", schema::FILE_NAME), schema::json())];
        Project {
            design: DEFAULT_PATH.into(),
            files: files.map(|(path, text)| (path, Base64(text.into_bytes()))).into(),
        }
    }

    pub fn design_file(&self) -> Option<&Base64> {
        self.files.get(&self.design)
    }

    pub fn only(&self, paths: &[PathBuf]) -> Project {
        let files = paths.iter().filter_map(|path| self.find(path)).map(|(path, bytes)| (path.clone(), bytes.clone()));
        Project { design: self.design.clone(), files: files.collect() }
    }

    /// A name and its bytes: a zip called `stem`, or the design itself if it is alone.
    pub fn packed(&self, stem: &str) -> Result<(String, Vec<u8>), Notice> {
        if let (1, Some(design)) = (self.files.len(), self.design_file()) {
            return Ok((self.design.rsplit('/').next().unwrap_or(stem).into(), design.0.clone()));
        }
        let files: Vec<_> = self.files.iter().map(|(path, bytes)| OutputFile::new(path, bytes.0.as_slice())).collect();
        let zip = bundle::zip(&files).map_err(|error| Notice::new(format!("cannot make the zip: {error}"), ""))?;
        Ok((format!("{stem}-project.zip"), zip))
    }

    /// The disks of Windows and macOS overlook case and the spelling of accents, and designs made there
    /// rely on it.
    fn find(&self, path: &Path) -> Option<(&String, &Base64)> {
        let path = plain(&path.to_string_lossy())?;
        let folded = |path: &str| path.nfc().flat_map(char::to_lowercase).collect::<String>();
        self.files.get_key_value(&path).or_else(|| self.files.iter().find(|(name, _)| folded(name) == folded(&path)))
    }
}

/// `boards\..\templates/./rules.md` is `templates/rules.md`. A path that leaves the project has no such form.
pub fn plain(path: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            part => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

impl Files for Project {
    fn read(&self, path: &Path, limit: usize) -> Result<Vec<u8>, ReadError> {
        let (_, Base64(bytes)) = self.find(path).ok_or(ReadError::NotFound)?;
        Ok(bytes[..bytes.len().min(limit + 1)].into())
    }
}

impl Storage for Project {
    fn write(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Notice> {
        self.files.insert(plain(&path.to_string_lossy()).unwrap_or_default(), Base64(bytes.into()));
        Ok(())
    }

    fn remove(&mut self, path: &Path) {
        self.files.remove(&plain(&path.to_string_lossy()).unwrap_or_default());
    }

    fn list(&self, _: &Path) -> Vec<String> {
        Vec::new()
    }

    fn unix_time(&self) -> i64 {
        0
    }
}
