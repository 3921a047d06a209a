//! The file that `--log` streams into. It replaces an earlier log only once it is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::cli::Failure;

pub struct LogFile {
    /// As the user typed it.
    name: PathBuf,
    writer: BufWriter<File>,
    /// `None` for a pipe or a device, which must be written to and not replaced.
    staging: Option<Staging>,
}

struct Staging {
    partial: PathBuf,
    destination: PathBuf,
}

impl Drop for Staging {
    fn drop(&mut self) {
        // After a finished run there is nothing left to remove.
        let _ = fs::remove_file(&self.partial);
    }
}

impl LogFile {
    /// `inputs` are the files that the designs were read from.
    pub fn create<'a>(path: &Path, mut inputs: impl Iterator<Item = &'a PathBuf>) -> Result<LogFile, Failure> {
        let destination = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        if inputs.any(|input| fs::canonicalize(input).is_ok_and(|input| input == destination)) {
            let message = format!("the log would overwrite {}, which is part of the design", path.display());
            return Err(Failure::usage(message, "give the log a name of its own, such as games.jsonl"));
        }
        let (file, staging) = open(path, destination).map_err(|error| failure(path, &error))?;
        Ok(LogFile { name: path.into(), writer: BufWriter::new(file), staging })
    }

    pub fn writer(&mut self) -> &mut dyn Write {
        &mut self.writer
    }

    pub fn failure(&self, error: &io::Error) -> Failure {
        failure(&self.name, error)
    }

    pub fn finish(self) -> Result<(), Failure> {
        let closed = self.writer.into_inner().map(drop).map_err(io::Error::from);
        let move_in = |()| self.staging.map_or(Ok(()), |staging| fs::rename(&staging.partial, &staging.destination));
        closed.and_then(move_in).map_err(|error| failure(&self.name, &error))
    }
}

fn open(path: &Path, destination: PathBuf) -> io::Result<(File, Option<Staging>)> {
    if path.exists() {
        // This also refuses a folder or a read-only file, before any game is played.
        let file = File::options().append(true).open(path)?;
        if !file.metadata()?.is_file() {
            return Ok((file, None));
        }
    }
    let mut partial = destination.clone().into_os_string();
    partial.push(format!(".{}.partial", std::process::id()));
    Ok((File::create(&partial)?, Some(Staging { partial: partial.into(), destination })))
}

fn failure(path: &Path, error: &io::Error) -> Failure {
    let help = "name a file in a folder that exists, that you can write to and that has room";
    Failure::usage(format!("cannot write the log to {}: {error}", path.display()), help)
}
