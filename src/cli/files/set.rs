//! A set of files that appears all together, or not at all.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::folder::{LockedFolder, READY};
use super::{WriteError, is_input};
use crate::print::build::OutputFile;

/// What to do about a file that is already there.
#[derive(Clone, Copy)]
pub enum Existing<'a> {
    Replace { except: &'a [PathBuf] },
    Refuse,
}

/// After a failure the folder is as it was. After a kill, the next write to it finishes the set.
pub fn write_all(folder: &Path, files: &[OutputFile], existing: Existing) -> Result<(), WriteError> {
    fs::create_dir_all(folder).map_err(WriteError::at(folder))?;
    let mut locked = LockedFolder::open(folder);
    files.iter().try_for_each(|file| check_free(folder.join(&file.name), existing))?;
    let staging = locked.staging().map_err(WriteError::at(folder))?;
    let staging = staging.path();
    for file in files {
        let staged = make_room(staging, file).and_then(|path| fs::write(path, &*file.bytes));
        staged.map_err(WriteError::at(&folder.join(&file.name)))?;
    }
    if let [only] = files {
        return move_in(staging, folder, only).map_err(WriteError::at(&folder.join(&only.name)));
    }

    fs::write(staging.join(READY), "").map_err(WriteError::at(folder))?;
    let mut replaced = Vec::new();
    let result = files.iter().enumerate().try_for_each(|(index, file)| {
        let path = folder.join(&file.name);
        let earlier = keep(&path, staging.join(format!(".earlier-{index}"))).map_err(WriteError::at(&path))?;
        replaced.push((path.clone(), earlier));
        move_in(staging, folder, file).map_err(WriteError::at(&path))
    });
    if result.is_err() {
        // A failure here would only hide the first one.
        let _ = fs::remove_file(staging.join(READY));
        for (path, earlier) in replaced {
            let _ = earlier.map_or_else(|| fs::remove_file(&path), |earlier| fs::rename(earlier, &path));
        }
    }
    result
}

fn check_free(path: PathBuf, existing: Existing) -> Result<(), WriteError> {
    match existing {
        _ if path.symlink_metadata().is_err() => Ok(()),
        Existing::Refuse => Err(WriteError::Exists(path)),
        Existing::Replace { .. } if path.is_dir() => Err(WriteError::System(path, ErrorKind::IsADirectory.into())),
        Existing::Replace { except } if is_input(&path, except) => Err(WriteError::Input(path)),
        Existing::Replace { .. } => Ok(()),
    }
}

/// The file's path under `folder`, with the folders that its name needs.
fn make_room(folder: &Path, file: &OutputFile) -> io::Result<PathBuf> {
    if let Some((inner, _)) = file.name.rsplit_once('/') {
        fs::create_dir_all(folder.join(inner))?;
    }
    Ok(folder.join(&file.name))
}

fn move_in(staging: &Path, folder: &Path, file: &OutputFile) -> io::Result<()> {
    fs::rename(staging.join(&file.name), make_room(folder, file)?)
}

/// Keeps the file at `path`, if there is one, so that it can be put back.
fn keep(path: &Path, backup: PathBuf) -> io::Result<Option<PathBuf>> {
    if path.symlink_metadata().is_err() {
        return Ok(None);
    }
    // A second link leaves it in place for a viewer meanwhile, but not every disk has links.
    fs::hard_link(path, &backup).or_else(|_| fs::rename(path, &backup))?;
    Ok(Some(backup))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn replaced_files_are_restored_when_a_later_one_cannot_be_moved_in() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        fs::write(path("replaced"), "earlier").unwrap();
        fs::write(path("blocked"), "in the way").unwrap();
        let files = ["replaced", "added", "blocked/last"].map(|name| OutputFile::new(name, "later"));
        let write = || write_all(folder.path(), &files, Existing::Replace { except: &[] });

        assert!(matches!(write(), Err(WriteError::System(failed, _)) if failed == path("blocked/last")));
        assert_eq!(fs::read_to_string(path("replaced")).unwrap(), "earlier");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);

        fs::remove_file(path("blocked")).unwrap();
        write().unwrap();
        assert!(files.iter().all(|file| fs::read_to_string(path(&file.name)).unwrap() == "later"));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
    }
}
