//! A project as a zip, and back.

use std::collections::BTreeSet;
use std::io::{Cursor, Read};
use std::path::Path;

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, IBM866, SHIFT_JIS, WINDOWS_874, WINDOWS_1251, WINDOWS_1252};
use zip::ZipArchive;
use zip::result::ZipError;

use super::folder::{Base64, FileSet, Folder, plain};
use super::names::{self, folded, has_extension, is_hidden};
use crate::editor::Notice;
use crate::print::build::OutputFile;
use crate::print::bundle;

/// Windows writes the names in a zip in the code page of its own language, and does not say which.
const CODE_PAGES: [&Encoding; 8] = [IBM866, SHIFT_JIS, GBK, BIG5, EUC_KR, WINDOWS_874, WINDOWS_1251, WINDOWS_1252];

impl Folder {
    /// A name and its bytes: a zip called after `stem`, or the design itself if it is alone.
    pub fn packed(&self, stem: &str) -> Result<(String, Vec<u8>), Notice> {
        let is_source = is_source(self.files());
        let sources = self.files().iter().filter(|(path, _)| is_source(path) || **path == self.design);
        let files = Vec::from_iter(sources.map(|(path, file)| OutputFile::new(path, file.0.as_slice())));
        if let [design] = &files[..] {
            return Ok((design.name.rsplit('/').next().unwrap_or(stem).into(), design.bytes.to_vec()));
        }
        let zip = bundle::zip(&files).map_err(|error| Notice::new(format!("cannot make the zip: {error}"), ""))?;
        Ok((format!("{stem}-project.zip"), zip))
    }
}

/// Hidden files may be secrets, and what the command line wrote is stale after the first edit.
pub fn is_source(files: &FileSet) -> impl Fn(&str) -> bool + use<> {
    let wanted = names::wanted(files);
    let beside_designs =
        names::designs(files).into_iter().filter_map(|path| plain(Path::new(&path).with_file_name("output")));
    let outputs = Vec::from_iter(beside_designs.chain(["output".into()]));
    let is_output = move |path: &str| outputs.iter().any(|folder| Path::new(path).starts_with(folder));
    move |path| wanted.contains(path) || !(is_hidden(path) || is_output(path))
}

struct Entry {
    raw_name: Vec<u8>,
    /// In UTF-8 if it can be, and otherwise in the code page of American Windows.
    name: String,
    bytes: Vec<u8>,
}

/// `None` if it holds more than `room` bytes.
pub fn unzip(zip: &[u8], mut room: u64) -> Result<Option<FileSet>, ZipError> {
    let (mut archive, mut entries) = (ZipArchive::new(Cursor::new(zip))?, Vec::new());
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        let (raw_name, name, mut bytes) = (entry.name_raw().to_vec(), entry.name()?.to_string(), Vec::new());
        // In Japanese, half of a letter may look like a backslash.
        if name.ends_with(['/', '\\']) || name.is_ascii() && plain(&name).is_none_or(|path| is_hidden(&path)) {
            continue;
        }
        entry.take(room + 1).read_to_end(&mut bytes)?;
        let Some(left) = room.checked_sub(bytes.len() as u64) else { return Ok(None) };
        room = left;
        entries.push(Entry { raw_name, name, bytes });
    }
    let names = meant_names(&entries).into_iter().zip(entries);
    let files = names.filter_map(|(name, entry)| Some((plain(name)?, Base64(entry.bytes))));
    Ok(Some(files.filter(|(path, _)| !is_hidden(path)).collect()))
}

/// In the code page that gives the most names that the designs use.
fn meant_names(entries: &[Entry]) -> Vec<String> {
    let is_unicode = |entry: &Entry| entry.raw_name == entry.name.as_bytes();
    let as_read = Vec::from_iter(entries.iter().map(|entry| entry.name.clone()));
    if entries.iter().all(is_unicode) {
        return as_read;
    }
    let designs = entries.iter().filter(|entry| has_extension(&entry.name, "toml"));
    let written = Vec::from_iter(designs.flat_map(|entry| names::written_in(&entry.bytes)));
    let used: BTreeSet<&str> =
        written.iter().flat_map(|path| path.split('/')).filter(|part| !part.is_ascii()).collect();
    let fit = |names: &Vec<String>| {
        let parts: BTreeSet<String> = names.iter().flat_map(|name| name.split(['/', '\\'])).map(folded).collect();
        used.iter().filter(|part| parts.contains(&folded(part))).count()
    };
    let decoded = CODE_PAGES.map(|page| {
        let name = |entry: &Entry| match is_unicode(entry) {
            true => entry.name.clone(),
            false => page.decode_without_bom_handling(&entry.raw_name).0.into(),
        };
        Vec::from_iter(entries.iter().map(name))
    });
    // The other code pages have one byte to a letter, so the plain letters round it tell which name is meant.
    let shape = |part: &str| String::from_iter(folded(part).chars().map(|c| if c.is_ascii() { c } else { '\0' }));
    let by_shape = |part: &str| match Vec::from_iter(used.iter().filter(|used| shape(used) == shape(part)))[..] {
        [&only] => only.to_string(),
        _ => part.into(),
    };
    let best = decoded.into_iter().chain([as_read.clone()]).max_by_key(fit).unwrap_or_default();
    let guessed = as_read.iter().map(|name| Vec::from_iter(name.split(['/', '\\']).map(by_shape)).join("/"));
    let guessed = Vec::from_iter(guessed);
    let is_one_to_one = BTreeSet::from_iter(&guessed).len() == guessed.len();
    if best == as_read && is_one_to_one { guessed } else { best }
}
