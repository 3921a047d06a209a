//! Knows a template that `diceworks new` wrote and nobody has edited, whichever release wrote it.

use crate::design::Language;

/// The `checksum` of each of `Language::files` in every release, oldest first.
#[rustfmt::skip]
const RELEASED: &[(Language, [u64; 5])] = &[
    (Language::English, [0x0a5c29c66002fd09, 0x1332a2e38d58ba6f, 0x72c8eac40d236924, 0x17cdbd596cf728b5, 0x328c37716d3d9381]),
    (Language::German, [0xdf17a69bf3e6862c, 0x8ba1ee4e1a0c7ff6, 0xe2942ca241c8bb05, 0xe7d4bb7ac877c361, 0x22afe068c480e434]),
    (Language::English, [0xdafc5dd0f6cfa00d, 0x9a88a05d3c809ce1, 0xb85d7281fddec844, 0xf7a6da890e5d367d, 0x9851fe27147f1a15]),
    (Language::German, [0x955a3880faddfe5c, 0x7bf49b1bd1632ad8, 0xbaed37205c01aed6, 0x00b25f4144bcb5b7, 0xc626d90c8ff5bbf4]),
    (Language::English, [0xe2d0e9a7eae362e0, 0xcf825a322b432fe1, 0xfe3645eb1bb7b59a, 0x573960ee4f41d4f0, 0x6031be514d19f8bb]),
    (Language::German, [0x9ab36e1dea6a9e90, 0x230c0224b6913105, 0x2f8c13af906c90a1, 0x93318bbe34dc3d3e, 0x78eb59ff6418b596]),
    (Language::French, [0x35f4184dd61cef81, 0x714fefc98e4dfbc1, 0x43111ce7c3a09c70, 0xecbf21d4aaf10e29, 0xbbcf5822891fc4d3]),
    (Language::Spanish, [0xfe1f1e6725abd56e, 0x0f796a0132f159b1, 0xa13bf9b9253cefdb, 0x4593bb6f0b8b1ae2, 0xbc8bc04359a0b35d]),
];

/// The language in which `text` is, or once was, the file at `index` of `Language::files`.
pub fn unedited(text: &str, index: usize) -> Option<Language> {
    let own = checksum(text);
    RELEASED.iter().find(|(_, sums)| sums[index] == own).map(|&(language, _)| language)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::Named;

    #[test]
    fn todays_templates_are_among_those_released() {
        let rows = Language::ALL.iter().map(|&language| (language, language.files().map(|(_, text)| checksum(text))));
        let missing: Vec<_> = rows.filter(|row| !RELEASED.contains(row)).collect();
        assert!(missing.is_empty(), "add these, in hexadecimal: {missing:x?}");
    }
}
