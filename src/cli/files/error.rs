//! Why a file was not written, and what to do about it.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::cli::{Failure, console};

/// Windows' codes for a file that another program has open.
const IN_USE_ON_WINDOWS: [i32; 2] = [32, 33];

#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    #[error("this would overwrite {}, which is part of the design", console::path(.0))]
    Input(PathBuf),
    #[error("{} already exists, and this command never overwrites", console::path(.0))]
    Exists(PathBuf),
    #[error("cannot write {}: {}", console::path(.0), cause(.1))]
    System(PathBuf, io::Error),
}

impl WriteError {
    pub(super) fn at(path: &Path) -> impl Fn(io::Error) -> WriteError {
        move |error| WriteError::System(path.into(), error)
    }

    pub fn help(&self) -> &'static str {
        match self {
            WriteError::Input(_) => "write to another folder or under another name, or rename that file",
            WriteError::Exists(_) => "choose another folder",
            WriteError::System(_, error) => advice(error),
        }
    }
}

impl From<WriteError> for Failure {
    fn from(error: WriteError) -> Failure {
        Failure::usage(error.to_string(), error.help())
    }
}

/// The system's own words, unless they would mislead or name the hidden folder.
fn cause(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::IsADirectory => "a folder has that name".into(),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => "a file is where a folder is needed".into(),
        ErrorKind::NotFound => "there is no such folder".into(),
        kind if error.raw_os_error().is_none() => kind.to_string(),
        _ => error.to_string(),
    }
}

fn advice(error: &io::Error) -> &'static str {
    const CLOSE: &str = "close the program that has it open, such as a PDF viewer";
    match error.kind() {
        _ if cfg!(windows) && error.raw_os_error().is_some_and(|code| IN_USE_ON_WINDOWS.contains(&code)) => CLOSE,
        ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy => CLOSE,
        // Windows also refuses to replace an open file in these words.
        ErrorKind::PermissionDenied if cfg!(windows) => {
            "close any program that has it open, or choose a place that you may write to"
        }
        ErrorKind::PermissionDenied => "choose a place that you may write to, or change its permissions",
        ErrorKind::ReadOnlyFilesystem => "choose a place on a disk that can be written to",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "make room on the disk, or write to another one",
        ErrorKind::FileTooLarge => "raise the limit on the size of a file (`ulimit -f`), or write to another disk",
        ErrorKind::IsADirectory => "rename that folder, or write somewhere else",
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => "name a folder, or rename the file that is in the way",
        ErrorKind::NotFound => "check the path, or make the folder first",
        ErrorKind::InvalidFilename => "use a shorter or plainer name",
        _ => "check the disk, or write somewhere else",
    }
}
