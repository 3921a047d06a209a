//! What the editor needs of the place where a project is kept: a disk, or a browser.

use std::path::Path;

use super::Notice;
use crate::design::load::Files;

pub trait Storage: Files {
    /// Writes a file whole or not at all, and makes its folders.
    fn write(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Notice>;

    /// The same, if the file still holds `old`. It tells whether it did. A missing file holds nothing.
    fn replace(&mut self, path: &Path, old: &[u8], new: &[u8]) -> Result<bool, Notice> {
        if self.read(path, old.len()).unwrap_or_default() == old {
            self.write(path, new).map(|()| true)
        } else {
            Ok(false)
        }
    }

    fn remove(&mut self, path: &Path);

    /// The names of the files and folders right in a folder.
    fn list(&self, folder: &Path) -> Vec<String>;

    fn unix_time(&self) -> i64;
}
