//! Writes files whole or not at all.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::Failure;
use super::console::{self, GOOD};
use crate::print::build::OutputFile;

/// Writes every file beside its place, and only then moves them all in, so that a full disk or
/// a crash leaves the earlier output as it was.
pub fn write_all(folder: &Path, files: &[OutputFile]) -> Result<(), Failure> {
    let failed = |path: &Path, error: io::Error| {
        let help = "close any program that has it open, or choose a folder that you can write to with `-o`";
        Failure::usage(format!("cannot write {}: {error}", path.display()), help)
    };
    let beside =
        |file: &OutputFile, ending: &str| folder.join(format!(".{}.{}.{ending}", file.name, std::process::id()));
    if let Some(blocked) = files.iter().map(|file| folder.join(&file.name)).find(|path| path.is_dir()) {
        return Err(failed(&blocked, io::Error::other("a folder has that name")));
    }
    fs::create_dir_all(folder).map_err(|error| failed(folder, error))?;
    // Each file that has been moved in, and where the one that it replaced is kept meanwhile.
    let mut moved: Vec<(PathBuf, Option<PathBuf>)> = Vec::new();
    let stage = |file: &OutputFile| {
        fs::write(beside(file, "new"), &*file.bytes).map_err(|error| failed(&folder.join(&file.name), error))
    };
    let mut move_in = |file: &OutputFile| {
        let (path, old) = (folder.join(&file.name), beside(file, "old"));
        let kept = files.len() > 1 && (fs::hard_link(&path, &old).is_ok() || fs::copy(&path, &old).is_ok());
        fs::rename(beside(file, "new"), &path).map_err(|error| failed(&path, error))?;
        moved.push((path, kept.then_some(old)));
        Ok(())
    };
    let result = files.iter().try_for_each(stage).and_then(|()| files.iter().try_for_each(&mut move_in));
    // What is left to do is tidying, and a failure of it would only hide the first one.
    if result.is_err() {
        for (path, old) in moved {
            let _ = old.map_or_else(|| fs::remove_file(&path), |old| fs::rename(old, &path));
        }
    }
    for leftover in files.iter().flat_map(|file| [beside(file, "new"), beside(file, "old")]) {
        let _ = fs::remove_file(leftover);
    }
    result
}

/// Writes the files and lists them.
pub fn deliver(folder: &Path, files: &[OutputFile]) -> Result<(), Failure> {
    write_all(folder, files)?;
    let line = |file: &OutputFile| {
        format!("{GOOD}Wrote{GOOD:#} {} ({} KB)\n", folder.join(&file.name).display(), file.bytes.len().div_ceil(1000))
    };
    console::result(&files.iter().map(line).collect::<String>())
}
