//! The disk as the editor writes to it, while other programs may be writing too.

use std::fs::{self, File};
use std::io::{Read, Seek};
use std::path::Path;
use std::thread;
use std::time::Duration;

use crate::cli::disk::Disk;
use crate::cli::files::{self, WriteError};
use crate::cli::host;
use crate::design::load::Files;
use crate::editor::{Notice, Storage};

const REST_OF_A_SAVE: Duration = Duration::from_millis(300);

fn contents(mut file: &File) -> Vec<u8> {
    let mut bytes = Vec::new();
    let _ = file.rewind().and_then(|()| file.read_to_end(&mut bytes));
    bytes
}

fn notice(error: WriteError) -> Notice {
    Notice::new(&error, error.help())
}

/// If it cannot be made, the write says why.
fn make_folder_for(path: &Path) {
    let _ = path.parent().map(fs::create_dir_all);
}

impl Storage for Disk<'_> {
    fn write(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Notice> {
        make_folder_for(path);
        files::write(path, bytes, &[]).map_err(notice)
    }

    fn replace(&mut self, path: &Path, old: &[u8], new: &[u8]) -> Result<bool, Notice> {
        make_folder_for(path);
        let earlier = File::open(path).ok();
        let is_unchanged = || self.read(path, old.len()).unwrap_or_default() == old;
        if !files::replace(path, new, &is_unchanged).map_err(notice)? {
            return Ok(false);
        }
        // A program that opened the file in the very last moment has written to the one that was replaced.
        let Some(earlier) = earlier.filter(|earlier| ![old, new].contains(&&contents(earlier)[..])) else {
            return Ok(true);
        };
        thread::sleep(REST_OF_A_SAVE);
        let last = contents(&earlier);
        if !last.is_empty() {
            return self.write(path, &last).map(|()| false);
        }
        Ok(true)
    }

    fn remove(&mut self, path: &Path) {
        // What cannot be removed only takes up room.
        let _ = fs::remove_file(path);
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn unix_time(&self) -> i64 {
        host::unix_time()
    }
}
