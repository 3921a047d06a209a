//! What a design is compared with: a kept version, or an older file.

use std::fs;
use std::path::Path;

use super::disk::Disk;
use super::{Failure, console};
use crate::design::difference::Change;
use crate::design::load::Loaded;
use crate::design::project::Project;
use crate::design::versions::{self, VersionError, Versions};
use crate::wording::printable;

pub struct Earlier {
    /// The version, or the file as it was named.
    pub name: String,
    is_kept: bool,
    project: Project,
    pub loaded: Loaded,
}

impl From<VersionError> for Failure {
    fn from(error: VersionError) -> Failure {
        Failure::usage(error.message, error.help)
    }
}

impl Earlier {
    /// A file of that name comes before a version. With no name, it is the last kept version that can be opened.
    pub fn find(design: &Project, name: Option<&Path>) -> Result<Earlier, Failure> {
        let disk = Disk { design: design.path() };
        let versions = &Versions::new(design.path(), &disk);
        let Some(path) = name else { return Earlier::latest(versions) };
        let name = path.to_string_lossy();
        let is_a_file = path.exists() && !path.is_dir() || name.contains(['/', '\\']) || name.ends_with(".toml");
        if !is_a_file || !path.exists() && versions.has(&name) {
            return Ok(Earlier::kept(versions, &name)?);
        }
        // A kept copy names its files in its own way, which is no change.
        let real = fs::canonicalize(path).ok();
        let is_here = |version: &String| real.is_some() && fs::canonicalize(versions.path(version)).ok() == real;
        if let Some(version) = versions.list().into_iter().find(is_here) {
            return Ok(Earlier::kept(versions, &version)?);
        }
        let (project, loaded) = Project::read(path, &Disk { design: path });
        Ok(Earlier { name: name.into(), is_kept: false, project, loaded })
    }

    fn kept(versions: &Versions, version: &str) -> Result<Earlier, VersionError> {
        let kept = versions.open(version)?;
        Ok(Earlier { name: version.into(), is_kept: true, project: kept.project, loaded: kept.loaded })
    }

    fn latest(versions: &Versions) -> Result<Earlier, Failure> {
        let name = |error: VersionError| console::note(&format!("Passing over one, since {error}."));
        let latest =
            versions.list().iter().rev().find_map(|version| Earlier::kept(versions, version).map_err(name).ok());
        latest.ok_or_else(|| {
            let help = "run `diceworks keep` before you change it, or name an older file with `--since`";
            Failure::usage("this design has no kept version to compare with", help)
        })
    }

    /// "version 0.3", or "old.toml".
    pub fn title(&self) -> String {
        printable(&if self.is_kept { format!("version {}", self.name) } else { self.name.clone() })
    }

    pub fn changes(&self, now: &Project) -> Result<Vec<Change>, Failure> {
        versions::changes(&self.project, now)
            .map_err(|error| Failure::usage(error.to_string(), "run `diceworks check`"))
    }
}

pub fn change_list(changes: &[Change], since: &str) -> String {
    if changes.is_empty() {
        return format!("Nothing has changed since {since}.\n");
    }
    let lines: String = changes.iter().map(|change| format!("  {}\n", printable(&change.to_string()))).collect();
    format!("Changed since {since}:\n{lines}")
}
