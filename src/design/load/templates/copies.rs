//! Knows a template that `diceworks new` wrote and nobody has edited, whichever release wrote it.

use crate::design::{Language, Named};

/// The `checksum` of each of `Language::files` in releases 1.0.0 and 1.1.0. Add a release's before changing its files.
#[rustfmt::skip]
const RELEASED: [(Language, [u64; 5]); 4] = [
    (Language::English, [0x0a5c29c66002fd09, 0x1332a2e38d58ba6f, 0x72c8eac40d236924, 0x17cdbd596cf728b5, 0x328c37716d3d9381]),
    (Language::German, [0xdf17a69bf3e6862c, 0x8ba1ee4e1a0c7ff6, 0xe2942ca241c8bb05, 0xe7d4bb7ac877c361, 0x22afe068c480e434]),
    (Language::English, [0xdafc5dd0f6cfa00d, 0x9a88a05d3c809ce1, 0xb85d7281fddec844, 0xf7a6da890e5d367d, 0x9851fe27147f1a15]),
    (Language::German, [0x955a3880faddfe5c, 0x7bf49b1bd1632ad8, 0xbaed37205c01aed6, 0x00b25f4144bcb5b7, 0xc626d90c8ff5bbf4]),
];

/// The language in which `text` is, or once was, the file at `index` of `Language::files`.
pub fn unedited(text: &str, index: usize) -> Option<Language> {
    let own = checksum(text);
    let current = Language::ALL.iter().map(|&language| (language, checksum(language.files()[index].1)));
    let mut known = RELEASED.iter().map(|(language, sums)| (*language, sums[index])).chain(current);
    known.find(|&(_, sum)| sum == own).map(|(language, _)| language)
}

/// Spaces after every line are an editor's doing, and not the writer's line breaks.
pub fn is_padded(text: &str) -> bool {
    text.lines().all(|line| line.is_empty() || line.ends_with(' '))
}

/// FNV-1a, since these are kept and the standard library's hash may change.
fn checksum(text: &str) -> u64 {
    let is_padded = is_padded(text);
    let lines: Vec<&str> = text.trim().lines().map(|line| if is_padded { line.trim_end() } else { line }).collect();
    lines.join("\n").bytes().fold(0xcbf29ce484222325, |sum, byte| (sum ^ u64::from(byte)).wrapping_mul(0x100000001b3))
}
