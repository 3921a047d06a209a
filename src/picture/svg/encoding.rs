//! An SVG's bytes to its text. Unlike a design, XML says what encoding it is in.

use std::io::Read;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::PictureError;
use crate::picture::LARGEST_FILE;

const GZIP: &[u8] = b"\x1f\x8b";

pub fn text(bytes: &[u8]) -> Result<String, PictureError> {
    let unpacked = if bytes.starts_with(GZIP) { Some(unpack(bytes)?) } else { None };
    let bytes = unpacked.as_deref().unwrap_or(bytes);
    let encoding = match bytes {
        [1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, ..] => UTF_16BE,
        _ => declared(bytes).unwrap_or(UTF_8),
    };
    // A byte-order mark overrules `encoding`.
    let text = encoding.decode(bytes).0;
    let text = text.trim_matches(|c: char| c.is_whitespace() || c.is_control());
    if text.starts_with('<') && text.contains("svg") {
        Ok(text.into())
    } else {
        Err(PictureError::for_other_format(bytes))
    }
}

/// An SVGZ file.
fn unpack(packed: &[u8]) -> Result<Vec<u8>, PictureError> {
    let mut bytes = Vec::new();
    let read = flate2::read::GzDecoder::new(packed).take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes);
    match read {
        Ok(0..=LARGEST_FILE) => Ok(bytes),
        Ok(_) => Err(PictureError::UnpacksTooLarge),
        Err(error) => Err(PictureError::BadSvg(error.into())),
    }
}

fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let declaration = bytes.trim_ascii_start().strip_prefix(b"<?xml")?.split(|&byte| byte == b'>').next()?;
    let label = str::from_utf8(declaration).ok()?.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
    Some(Encoding::for_label_no_replacement(label.as_bytes())?.output_encoding())
}
