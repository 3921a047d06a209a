//! Writes files whole or not at all, and never over one that was read.
//!
//! Everything is first written into a hidden folder beside its place, and then renamed.

mod error;
mod folder;
mod set;
mod staged;

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

pub use error::WriteError;
pub use set::{Existing, write_all};
pub use staged::StagedFile;

use super::Failure;
use super::console::{self, GOOD};
use crate::design::{Format, Named};
use crate::print::build::OutputFile;

/// How many earlier pictures a note names.
const MOST_NAMED: usize = 6;

/// Writes a set of files and lists them. `inputs` are the files that the command read.
pub fn deliver(folder: &Path, files: &[OutputFile], inputs: &[PathBuf]) -> Result<(), Failure> {
    write_all(folder, files, Existing::Replace { except: inputs })?;
    let line = |file: &OutputFile| {
        let (path, size) = (console::path(&folder.join(&file.name)), file.bytes.len().div_ceil(1000));
        format!("{GOOD}Wrote{GOOD:#} {path} ({size} KB)\n")
    };
    console::result(&files.iter().map(line).collect::<String>())?;
    let earlier = earlier_pictures(folder, files, inputs);
    if !earlier.is_empty() {
        let more =
            if earlier.len() > MOST_NAMED { format!(" and {} more", earlier.len() - MOST_NAMED) } else { "".into() };
        console::note(&format!(
            "Pictures from an earlier run are still there, and are not part of this one: {}{more}.",
            earlier[..earlier.len().min(MOST_NAMED)].join(", ")
        ));
    }
    Ok(())
}

/// Writes or replaces one file, which keeps its owner, its permissions and any links to it.
pub fn write(path: &Path, bytes: &[u8], inputs: &[PathBuf]) -> Result<(), WriteError> {
    staged(path, bytes, inputs)?.finish()
}

/// The same, unless `is_unchanged`, which is asked at the last moment, says that another program has written the file.
pub fn replace(path: &Path, bytes: &[u8], is_unchanged: &dyn Fn() -> bool) -> Result<bool, WriteError> {
    staged(path, bytes, &[])?.finish_if(is_unchanged)
}

fn staged(path: &Path, bytes: &[u8], inputs: &[PathBuf]) -> Result<StagedFile, WriteError> {
    let mut file = StagedFile::create(path, inputs)?;
    file.write_all(bytes).map_err(|error| file.error(error))?;
    Ok(file)
}

/// Whether `path` is one of `inputs`, by any spelling and through any link.
fn is_input(path: &Path, inputs: &[PathBuf]) -> bool {
    let Ok(path) = fs::canonicalize(path) else { return false };
    inputs.iter().any(|input| fs::canonicalize(input).is_ok_and(|input| input == path))
}

/// The pictures in the folder that are named like a series in `files`, but are of no page in it.
fn earlier_pictures(folder: &Path, files: &[OutputFile], inputs: &[PathBuf]) -> Vec<String> {
    fn page_of(name: &str) -> Option<&str> {
        let (page, ending) = name.rsplit_once('.')?;
        Format::from_name(ending).is_ok_and(|format| format != Format::Pdf).then_some(page)
    }
    let all_series: HashSet<&str> = files.iter().filter_map(|file| file.series.as_deref()).collect();
    if all_series.is_empty() {
        return Vec::new();
    }
    let written: HashSet<&str> = files.iter().filter_map(|file| page_of(&file.name)).collect();
    let is_numbered = |rest: &str| rest.split_once('-').is_some_and(|(number, _)| number.parse::<u32>().is_ok());
    let is_earlier = |page: &str| {
        !written.contains(page) && all_series.iter().any(|series| page.strip_prefix(series).is_some_and(is_numbered))
    };
    let names = fs::read_dir(folder).into_iter().flatten().flatten().flat_map(|entry| entry.file_name().into_string());
    let mut earlier: Vec<String> =
        names.filter(|name| page_of(name).is_some_and(is_earlier) && !is_input(&folder.join(name), inputs)).collect();
    earlier.sort();
    earlier
}
