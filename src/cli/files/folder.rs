//! One run at a time writes to a folder, and first clears what a killed run left in it.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use tempfile::TempDir;

use crate::cli::interrupt::{self, Deferred};

const LOCK: &str = ".diceworks-lock";
const STAGING: &str = ".diceworks-staging-";
/// In a staging folder whose files are all complete, and are being moved in. Like our other
/// files there, and unlike any output, it starts with a dot.
pub const READY: &str = ".ready";
/// A file that is staged for longer than the folder is locked. Its writer keeps it locked.
pub const STREAM: &str = ".stream";
const RETRY: Duration = Duration::from_millis(20);

/// While it lives, other runs wait, and so does an interrupt.
pub struct LockedFolder {
    path: PathBuf,
    /// `None` where locks don't work, as on some network drives.
    lock: Option<File>,
    interrupt: Deferred,
}

impl LockedFolder {
    pub fn open(path: &Path) -> LockedFolder {
        loop {
            let interrupt = interrupt::defer();
            let lock = match try_lock(&path.join(LOCK)) {
                Err(TryLockError::WouldBlock) => {
                    drop(interrupt);
                    thread::sleep(RETRY);
                    continue;
                }
                lock => lock.ok(),
            };
            // Without a lock, another run's staging cannot be told from a dead one's.
            if lock.is_some() {
                clear_leftovers(path);
            }
            return LockedFolder { path: path.into(), lock, interrupt };
        }
    }

    /// A hidden folder, which is removed when it is dropped or the program is interrupted.
    pub fn staging(&mut self) -> io::Result<TempDir> {
        let staging = tempfile::Builder::new().prefix(STAGING).tempdir_in(&self.path)?;
        self.interrupt.remove_on_interrupt(staging.path());
        Ok(staging)
    }
}

impl Drop for LockedFolder {
    fn drop(&mut self) {
        if let Some(lock) = &mut self.lock
            && fs::remove_file(self.path.join(LOCK)).is_ok()
        {
            let _ = lock.write_all(b"removed");
        }
    }
}

fn try_lock(path: &Path) -> Result<File, TryLockError> {
    let file = File::options().write(true).create(true).truncate(false).open(path).map_err(TryLockError::Error)?;
    match file.try_lock() {
        Ok(()) => {}
        Err(TryLockError::WouldBlock) => return Err(TryLockError::WouldBlock),
        Err(unsupported) => {
            let _ = fs::remove_file(path);
            return Err(unsupported);
        }
    }
    // The last holder may have removed the file since we opened it. It then wrote in it to say so.
    let is_marked = |metadata: io::Result<fs::Metadata>| metadata.is_ok_and(|metadata| metadata.len() > 0);
    if is_marked(file.metadata()) && !is_marked(fs::metadata(path)) { Err(TryLockError::WouldBlock) } else { Ok(file) }
}

fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

fn is_folder(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|metadata| metadata.is_dir())
}

/// This is tidying, so a failure of it stops nothing.
fn clear_leftovers(folder: &Path) {
    let is_staging = |entry: &fs::DirEntry| entry.file_name().as_encoded_bytes().starts_with(STAGING.as_bytes());
    let is_in_use = |staging: &Path| File::open(staging.join(STREAM)).is_ok_and(|file| file.try_lock().is_err());
    let left: Vec<PathBuf> = entries(folder).filter(is_staging).map(|entry| entry.path()).collect();
    for staging in left.iter().filter(|staging| is_folder(staging) && !is_in_use(staging)) {
        if staging.join(READY).exists() {
            finish_moving(staging, folder);
        }
        let _ = fs::remove_dir_all(staging);
    }
}

/// Moves in the rest of a set, but over nothing that has been changed since.
fn finish_moving(from: &Path, to: &Path) {
    let modified = |path: &Path| path.symlink_metadata().and_then(|metadata| metadata.modified()).ok();
    let staged: Vec<_> =
        entries(from).filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")).collect();
    for (from, to) in staged.iter().map(|entry| (entry.path(), to.join(entry.file_name()))) {
        if is_folder(&from) && is_folder(&to) {
            finish_moving(&from, &to);
        } else if modified(&to) <= modified(&from) {
            let _ = fs::rename(from, to);
        }
    }
}
