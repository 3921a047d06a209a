//! Makes a project of what someone picked: a design, a folder or a zip.

use std::io::{Cursor, Read};

use serde::{Deserialize, Serialize};
use zip::ZipArchive;
use zip::result::ZipError;

use super::project::{Base64, FileSet, plain};
use crate::design::load::DEFAULT_PATH;
use crate::editor::Notice;

/// Every worker has a copy of the project.
const MOST_MEGABYTES: u64 = 100;
const MOST_BYTES: u64 = MOST_MEGABYTES * 1_000_000;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PickedFile {
    pub path: String,
    pub bytes: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Unpacked {
    pub files: FileSet,
    /// The files that could be the design. There is at least one.
    pub designs: Vec<String>,
}

pub fn sift(mut files: Vec<PickedFile>) -> Result<Vec<String>, Notice> {
    if files.len() > 1 {
        files.retain(|file| !is_hidden(&file.path));
    }
    if files.iter().fold(0, |total, file| file.bytes.saturating_add(total)) > MOST_BYTES {
        return Err(too_large());
    }
    Ok(files.into_iter().map(|file| file.path).collect())
}

pub fn unpack(mut files: FileSet) -> Result<Unpacked, Notice> {
    if let Some((name, zip)) =
        files.first_key_value().filter(|(name, _)| files.len() == 1 && has_extension(name, "zip"))
    {
        let unreadable = |error| Notice::new(format!("cannot read {name}: {error}"), "unzip it, and open its folder");
        files = unzip(&zip.0).map_err(unreadable)?.ok_or_else(too_large)?;
    }
    let files = without_outer_folder(files);
    let tomls = || files.iter().filter(|(name, _)| has_extension(name, "toml"));
    let mut designs: Vec<String> =
        tomls().filter(|(_, file)| has_sides(&file.0)).map(|(name, _)| name.clone()).collect();
    if designs.is_empty() {
        // The editor then says what is wrong with it.
        designs.extend(tomls().map(|(name, _)| name.clone()));
    }
    designs.sort_by_key(|name| name != DEFAULT_PATH);
    if designs.is_empty() {
        return Err(Notice::new("there is no design in that", "open a .toml file, or a folder or zip that has one"));
    }
    Ok(Unpacked { files, designs })
}

/// `None` if it holds too much.
fn unzip(zip: &[u8]) -> Result<Option<FileSet>, ZipError> {
    let mut archive = ZipArchive::new(Cursor::new(zip))?;
    let (mut files, mut room) = (FileSet::new(), MOST_BYTES);
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        let name = entry.name()?;
        let Some(path) = plain(&name).filter(|path| !name.ends_with(['/', '\\']) && !is_hidden(path)) else { continue };
        let mut bytes = Vec::new();
        entry.take(room + 1).read_to_end(&mut bytes)?;
        let Some(left) = room.checked_sub(bytes.len() as u64) else { return Ok(None) };
        room = left;
        files.insert(path, Base64(bytes));
    }
    Ok(Some(files))
}

/// The paths in a picked folder begin with its own name, as do those in most zips.
fn without_outer_folder(files: FileSet) -> FileSet {
    let outer = files.keys().next().and_then(|path| path.split_inclusive('/').next()).unwrap_or_default().to_string();
    if !outer.ends_with('/') || DEFAULT_PATH.starts_with(&outer) || !files.keys().all(|path| path.starts_with(&outer)) {
        return files;
    }
    files.into_iter().map(|(path, bytes)| (path[outer.len()..].into(), bytes)).collect()
}

/// Such as `.git`, and what macOS adds to a zip. The folder that was picked may have any name.
fn is_hidden(path: &str) -> bool {
    path.starts_with("__MACOSX/") || path.contains("/.")
}

fn has_extension(name: &str, extension: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, found)| found.eq_ignore_ascii_case(extension))
}

/// In any encoding, and even if it has errors.
fn has_sides(toml: &[u8]) -> bool {
    let letters: Vec<u8> = toml.iter().copied().filter(u8::is_ascii_graphic).collect();
    String::from_utf8_lossy(&letters).contains("[[side")
}

fn too_large() -> Notice {
    let help = "open a folder with only the design, and its pictures, fonts and templates";
    Notice::new(format!("that is more than the {MOST_MEGABYTES} MB that this page can hold"), help)
}
