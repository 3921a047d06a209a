//! Keeps the files that are written from the code in step with it. `DICEWORKS_UPDATE=1 cargo test --lib` renews them.

use std::path::Path;
use std::{env, fs};

/// `file` is a path from the project's root.
pub fn read(file: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(file)).unwrap_or_default().replace("\r\n", "\n")
}

pub fn check(file: &str, text: &str) {
    if env::var_os("DICEWORKS_UPDATE").is_some() && read(file) != text {
        fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join(file), text).unwrap();
    }
    assert!(read(file) == text, "{file} is out of date: run this test with DICEWORKS_UPDATE=1");
}
