//! The project's text files that `build.rs` packs into the program.

use std::io;

use flate2::bufread::DeflateDecoder;

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/packed_files.rs"));

/// `name` is a path from the project's root, such as `web/index.html`.
pub fn read(name: &str) -> Option<String> {
    let &(_, packed) = FILES.iter().find(|(known, _)| *known == name)?;
    io::read_to_string(DeflateDecoder::new(packed)).ok()
}
