//! One file that is written bit by bit, and replaces an earlier one only once it is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::folder::{LockedFolder, STREAM};
use super::{WriteError, is_input};
use crate::cli::interrupt;

pub struct StagedFile {
    /// As the user typed it.
    name: PathBuf,
    writer: BufWriter<File>,
    /// `None` for a pipe, a device or our own output, which must be written to and not replaced.
    staging: Option<Staging>,
}

struct Staging {
    folder: TempDir,
    destination: PathBuf,
}

impl StagedFile {
    /// `inputs` are the files that the command read, which it must not replace.
    pub fn create(path: &Path, inputs: &[PathBuf]) -> Result<StagedFile, WriteError> {
        if is_input(path, inputs) {
            return Err(WriteError::Input(path.into()));
        }
        let (file, staging) = open(path).map_err(WriteError::at(path))?;
        Ok(StagedFile { name: path.into(), writer: BufWriter::new(file), staging })
    }

    /// For a write to it that failed.
    pub fn error(&self, error: io::Error) -> WriteError {
        WriteError::at(&self.name)(error)
    }

    pub fn finish(self) -> Result<(), WriteError> {
        self.finish_if(&|| true).map(drop)
    }

    /// Whether it did.
    pub(super) fn finish_if(mut self, may: &dyn Fn() -> bool) -> Result<bool, WriteError> {
        self.move_in(may).map_err(|error| self.error(error))
    }

    fn move_in(&mut self, may: &dyn Fn() -> bool) -> io::Result<bool> {
        self.writer.flush()?;
        let Some(Staging { folder, destination }) = &self.staging else { return Ok(true) };
        // It may be replacing the only copy of a design, so it must be on the disk first.
        if destination.exists() {
            self.writer.get_ref().sync_all()?;
        }
        let (_deferred, staged) = (interrupt::defer(), folder.path().join(STREAM));
        let is_renamed = can_take_its_place(self.writer.get_ref(), destination);
        if !may() {
            return Ok(false);
        } else if is_renamed {
            return fs::rename(staged, destination).map(|()| true);
        }
        // It is cut to length only afterwards, so that it is never empty.
        let mut file = File::options().write(true).open(destination)?;
        let length = io::copy(&mut File::open(staged)?, &mut file)?;
        file.set_len(length)?;
        file.sync_all().map(|()| true)
    }
}

/// Gives `staged` the earlier file's owner. False if it may not have that, or if the earlier file has other names.
#[cfg(unix)]
fn can_take_its_place(staged: &File, earlier: &Path) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};

    let owner = |file: &fs::Metadata| (file.uid(), file.gid());
    let (Ok(earlier), Ok(own)) = (fs::metadata(earlier), staged.metadata()) else { return true };
    earlier.nlink() == 1
        && (owner(&own) == owner(&earlier) || fchown(staged, Some(earlier.uid()), Some(earlier.gid())).is_ok())
}

#[cfg(not(unix))]
fn can_take_its_place(_: &File, _: &Path) -> bool {
    true
}

impl Write for StagedFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

fn open(path: &Path) -> io::Result<(File, Option<Staging>)> {
    let earlier = fs::metadata(path).ok();
    if let Some(earlier) = &earlier {
        if let Some(stream) = own_output(earlier) {
            return Ok((stream, None));
        }
        // This also refuses a folder or a read-only file, before any work is done.
        let file = File::options().append(true).open(path)?;
        if !earlier.is_file() {
            return Ok((file, None));
        }
    }
    let destination = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let mut locked = LockedFolder::open(destination.parent().ok_or(ErrorKind::IsADirectory)?);
    let folder = locked.staging()?;
    let file = File::create(folder.path().join(STREAM))?;
    // Not every disk has locks or permissions.
    let _ = file.try_lock();
    let _ = earlier.map(|earlier| file.set_permissions(earlier.permissions()));
    Ok((file, Some(Staging { folder, destination })))
}

/// Standard output or error, if it is this file. Replacing it would lose what we print there,
/// and so would opening it again, with a position of its own.
#[cfg(unix)]
fn own_output(file: &fs::Metadata) -> Option<File> {
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;

    let streams = [io::stdout().as_fd().try_clone_to_owned(), io::stderr().as_fd().try_clone_to_owned()];
    let is_same = |stream: &File| stream.metadata().is_ok_and(|own| (own.dev(), own.ino()) == (file.dev(), file.ino()));
    streams.into_iter().flatten().map(File::from).find(is_same)
}

#[cfg(not(unix))]
fn own_output(_: &fs::Metadata) -> Option<File> {
    None
}
