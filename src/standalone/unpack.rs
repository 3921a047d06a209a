//! Makes a project of what someone picked or dropped: a design, a folder, a zip or a shared copy.

use serde::{Deserialize, Serialize};

use super::folder::{FileSet, plain};
use super::names::{self, has_extension, is_hidden};
use super::{archive, share};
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

/// The paths of the files that are worth reading.
pub fn sift(mut files: Vec<PickedFile>) -> Result<Vec<String>, Notice> {
    // What was itself picked may have any name.
    files.retain(|file| file.path.split_once('/').is_none_or(|(_, within)| !is_hidden(within)));
    if files.iter().fold(0, |total, file| file.bytes.saturating_add(total)) > MOST_BYTES {
        return Err(too_large());
    }
    Ok(files.into_iter().map(|file| file.path).collect())
}

pub fn unpack(mut files: FileSet) -> Result<Unpacked, Notice> {
    match files.first_key_value().filter(|_| files.len() == 1) {
        Some((name, zip)) if has_extension(name, "zip") => {
            let unreadable =
                |error| Notice::new(format!("cannot read {name}: {error}"), "unzip it, and open its folder");
            files = archive::unzip(&zip.0, MOST_BYTES).map_err(unreadable)?.ok_or_else(too_large)?;
        }
        Some((name, page)) if has_extension(name, "html") || has_extension(name, "htm") => {
            let help = "open a copy that Share made, or a saved project";
            let folder = share::within(&page.0).ok_or_else(|| Notice::new(format!("{name} holds no design"), help))?;
            let files = folder.files().iter().filter_map(|(path, file)| Some((plain(path)?, file.clone())));
            return Ok(Unpacked { files: files.collect(), designs: vec![folder.design] });
        }
        _ => {}
    }
    let mut files = without_outer_folder(files);
    let is_source = archive::is_source(&files);
    files.retain(|path, _| is_source(path));
    let designs = names::designs(&files);
    if designs.is_empty() {
        let help = "open a .toml file, a folder or zip that has one, or a shared copy";
        return Err(Notice::new("there is no design in that", help));
    }
    Ok(Unpacked { files, designs })
}

/// The paths in a picked folder begin with its own name, as do those in most zips.
fn without_outer_folder(files: FileSet) -> FileSet {
    let outer = files.keys().next().and_then(|path| path.split_inclusive('/').next()).unwrap_or_default().to_string();
    if !outer.ends_with('/') || DEFAULT_PATH.starts_with(&outer) || !files.keys().all(|path| path.starts_with(&outer)) {
        return files;
    }
    files.into_iter().map(|(path, bytes)| (path[outer.len()..].into(), bytes)).collect()
}

fn too_large() -> Notice {
    let help = "open a folder with only the design, and its pictures, fonts and templates";
    Notice::new(format!("that is more than the {MOST_MEGABYTES} MB that this page can hold"), help)
}
