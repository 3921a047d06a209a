//! Reads designs, and the files that they name, from the disk.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::design::load::{Files, Loaded, ReadError};

pub fn load(design: &Path) -> Loaded {
    Loaded::from_file(design, &Disk { design })
}

pub struct Disk<'a> {
    /// The one file that may be a pipe. Opening any other would wait forever.
    pub design: &'a Path,
}

impl Files for Disk<'_> {
    fn read(&self, path: &Path, limit: usize) -> Result<Vec<u8>, ReadError> {
        if path.is_dir() {
            return Err(ReadError::Folder);
        }
        if path != self.design && path.exists() && !path.is_file() {
            return Err(ReadError::NotAFile);
        }
        let mut bytes = Vec::new();
        match File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes)) {
            Ok(_) => Ok(bytes),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Err(ReadError::NotFound),
            Err(error) => Err(ReadError::System(error)),
        }
    }
}
