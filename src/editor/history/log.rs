//! The list of versions, as it is stored.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::design::project::{Contents, Project};

pub const FORMAT: u32 = 1;
pub const MOST_VERSIONS: usize = 200;
/// Of all the files together, each counted once.
const MOST_BYTES: usize = 100 << 20;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Log {
    pub format: u32,
    /// Oldest first. The last is the project as it was last seen.
    pub versions: Vec<Version>,
    pub past: Vec<Step>,
    pub future: Vec<Step>,
    pub clashes: Vec<Clash>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Version {
    pub number: u64,
    pub unix_time: i64,
    /// What made it from the version before.
    pub label: String,
    pub is_from_page: bool,
    pub files: Listing,
}

/// By each file's name in the project.
pub type Listing = BTreeMap<String, Stored>;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stored {
    /// Its name in the history's folder: its fingerprint, and its own ending so that it can be opened there.
    pub file: String,
    pub bytes: usize,
}

/// One undo or redo.
#[derive(Clone, Serialize, Deserialize)]
pub struct Step {
    pub label: String,
    /// The version on its far side.
    pub version: u64,
}

/// Another program saved a file that began as `base`, when the page had made it `ours`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Clash {
    pub name: String,
    pub base: Stored,
    pub ours: Stored,
}

impl Stored {
    pub fn new(name: &str, contents: &Contents) -> Stored {
        let ending = Path::new(name).extension().and_then(|ending| ending.to_str()).filter(|ending| is_plain(ending));
        Stored { file: format!("{}.{}", contents.fingerprint(), ending.unwrap_or("file")), bytes: contents.len() }
    }

    pub fn fingerprint(&self) -> &str {
        self.file.split('.').next().unwrap_or_default()
    }
}

fn is_plain(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

pub fn listing(project: &Project) -> Listing {
    project.files().map(|(name, contents)| (name.into(), Stored::new(name, contents))).collect()
}

impl Log {
    /// A log may come with somebody else's project, so it must not lead out of its folder.
    pub fn parse(json: &[u8]) -> Option<Log> {
        let log: Log = serde_json::from_slice(json).ok()?;
        (log.format == FORMAT && log.stored().iter().all(|stored| stored.file.split('.').all(is_plain))).then_some(log)
    }

    pub fn version(&self, number: u64) -> Option<&Version> {
        self.versions.iter().find(|version| version.number == number)
    }

    pub fn stored(&self) -> BTreeSet<&Stored> {
        let clashing = self.clashes.iter().flat_map(|clash| [&clash.base, &clash.ours]);
        self.versions.iter().flat_map(|version| version.files.values()).chain(clashing).collect()
    }

    /// The last two stay whatever their size, so that a change can always be undone.
    pub fn drop_oldest(&mut self) {
        let size = |log: &Log| log.stored().iter().fold(0usize, |sum, stored| sum.saturating_add(stored.bytes));
        while self.versions.len() > MOST_VERSIONS || self.versions.len() > 2 && size(self) > MOST_BYTES {
            self.versions.remove(0);
        }
        let oldest = self.versions.first().map_or(0, |version| version.number);
        self.past.retain(|step| step.version >= oldest);
        self.future.retain(|step| step.version >= oldest);
    }
}
