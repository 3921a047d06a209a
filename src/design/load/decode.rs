//! Bytes to text, however the editor saved them, and back.

use std::ops::Range;
use std::sync::Arc;

use crate::design::problem::{Code, Problem, Source, Span};

pub const LARGEST_FILE: usize = 1 << 20;

/// Text with Unix line ends and no byte-order mark.
pub fn decode(name: &str, bytes: Vec<u8>) -> Result<Arc<Source>, Problem> {
    let (text, _) = decode_exactly(name, bytes)?;
    Ok(Source::file(name, tidy(&text)))
}

/// Every character of the file, and the encoding that turns them into the same bytes again.
pub fn decode_exactly(name: &str, bytes: Vec<u8>) -> Result<(String, Encoding), Problem> {
    let whole_file = |code, message: &str, help: &str| {
        Problem::new(code, message, help).at(Span::new(&Source::file(name, String::new()), 0..0))
    };
    if bytes.len() > LARGEST_FILE {
        let help = "a design or template is a few pages of text: check that this is the right file";
        return Err(whole_file(Code::OverLimit, "this file is larger than the limit of 1 MiB", help));
    }
    if [&b"{\\rtf"[..], b"PK\x03\x04", b"\xd0\xcf\x11\xe0"].iter().any(|magic| bytes.starts_with(magic)) {
        let help = "save it as plain text (in TextEdit: Format, Make Plain Text), or edit it in Notepad";
        return Err(whole_file(Code::RichText, "this is a word processor's rich text, not plain text", help));
    }
    let not_text = || whole_file(Code::NotText, "this is not a text file", "check that this is the right file");
    let encoding = Encoding::of(&bytes);
    let text = match encoding {
        Encoding::Wide { width, little_endian } => wide_text(&bytes, width, little_endian).ok_or_else(not_text)?,
        Encoding::Utf8 if looks_binary(&bytes) => return Err(not_text()),
        Encoding::Utf8 => String::from_utf8(bytes).map_err(|error| legacy_encoding(name, error.as_bytes()))?,
    };
    Ok((text, encoding))
}

/// What to say of a file that is no design, if it has a spreadsheet's name or header.
pub fn spreadsheet(name: &str, bytes: &[u8]) -> Option<Problem> {
    let ending = name.rsplit('.').next()?.to_lowercase();
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(500)]).to_lowercase();
    let is_header = |line: &str| {
        let has = |names: [&str; 2]| {
            line.split([',', ';', '\t']).any(|cell| names.contains(&cell.trim_matches(['"', ' ', '\u{feff}'])))
        };
        has(["color", "colour"]) && has(["dice", "slots"])
    };
    let is_one = ["csv", "tsv", "xlsx", "xlsm", "xls", "ods", "numbers"].contains(&ending.as_str())
        || start.lines().any(is_header);
    let help = format!("make a design of it with `diceworks import {name} -o my-game.toml`");
    is_one.then(|| Problem::new(Code::Spreadsheet, "this is a spreadsheet, not a design", help))
}

/// What lies between the byte-order mark and the Ctrl-Z with which DOS tools end a file.
pub fn content(text: &str) -> Range<usize> {
    let start = text.len() - text.trim_start_matches('\u{feff}').len();
    start..text.trim_end_matches('\u{1a}').len()
}

fn tidy(text: &str) -> String {
    text[content(text)].replace("\r\n", "\n").replace('\r', "\n")
}

#[derive(Clone, Copy)]
pub enum Encoding {
    Utf8,
    /// UTF-16 or UTF-32, by the bytes in a unit.
    Wide {
        width: usize,
        little_endian: bool,
    },
}

impl Encoding {
    fn of(bytes: &[u8]) -> Encoding {
        let (width, little_endian) = match bytes {
            [0xff, 0xfe, 0, 0, ..] => (4, true),
            [0, 0, 0xfe, 0xff, ..] => (4, false),
            [0xff, 0xfe, ..] | [1..=127, 0, _, 0, ..] => (2, true),
            [0xfe, 0xff, ..] | [0, 1..=127, 0, _, ..] => (2, false),
            _ => return Encoding::Utf8,
        };
        Encoding::Wide { width, little_endian }
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let Encoding::Wide { width, little_endian } = self else { return text.into() };
        let units: Vec<u32> = match width {
            2 => text.encode_utf16().map(u32::from).collect(),
            _ => text.chars().map(u32::from).collect(),
        };
        let byte = |unit: u32, index| unit.to_le_bytes()[if little_endian { index } else { width - 1 - index }];
        units.into_iter().flat_map(|unit| (0..width).map(move |index| byte(unit, index))).collect()
    }
}

/// The text, if it is whole.
fn wide_text(bytes: &[u8], width: usize, little_endian: bool) -> Option<String> {
    let join = |value: u32, byte: &u8| value << 8 | u32::from(*byte);
    let units = bytes
        .chunks(width)
        .map(|unit| if little_endian { unit.iter().rev().fold(0, join) } else { unit.iter().fold(0, join) });
    let text: Option<String> = match width {
        2 => char::decode_utf16(units.map(|unit| unit as u16)).map(Result::ok).collect(),
        _ => units.map(char::from_u32).collect(),
    };
    text.filter(|text| bytes.len().is_multiple_of(width) && !text.contains('\0'))
}

fn looks_binary(bytes: &[u8]) -> bool {
    let controls = bytes.iter().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()).count();
    bytes.contains(&0) || controls > 4 + bytes.len() / 50
}

/// The same byte is a different letter in each old code page, so there is no safe guess.
fn legacy_encoding(name: &str, bytes: &[u8]) -> Problem {
    let valid = bytes.utf8_chunks().next().map_or(0, |chunk| tidy(chunk.valid()).len());
    let source = Source::file(name, tidy(&String::from_utf8_lossy(bytes)));
    let message = "this file is in a legacy encoding such as Windows-1252, so this letter is ambiguous";
    let help = "save it again as UTF-8 (in Notepad: Save As, then Encoding)";
    Problem::new(Code::Encoding, message, help).at(Span::new(&source, valid..valid + 1))
}
