//! File names that are safe on every system, from any text.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const LONGEST: usize = 48;

/// Lowercase letters and digits joined by hyphens, or `fallback` if the text has none.
pub fn slug(text: &str, fallback: &str) -> String {
    let mut slug = String::new();
    for c in text.chars().flat_map(char::to_lowercase).filter(|c| !matches!(c, '\'' | '’')) {
        // Accents come off Latin letters, since some upload forms mangle them.
        let c = c.nfd().next().filter(char::is_ascii).unwrap_or(c);
        // A capital İ leaves its dot behind, and an accent may have been typed by itself.
        if is_combining_mark(c) && !slug.ends_with(|letter: char| !letter.is_ascii()) {
            continue;
        }
        // The dots of a version number are safe: none can come first, last or twice.
        let is_decimal_point = c == '.' && slug.ends_with(|c: char| c.is_ascii_digit());
        if slug.len() + c.len_utf8() > LONGEST {
            break;
        } else if c.is_alphanumeric() || is_decimal_point {
            slug.push(c);
        } else if !slug.is_empty() && !slug.ends_with(['-', '.']) {
            slug.push('-');
        }
    }
    let slug = slug.trim_end_matches(['-', '.']);
    let stem = slug.split('.').next().unwrap_or(slug);
    let is_port = ["com", "lpt"].iter().any(|port| {
        stem.strip_prefix(port)
            .is_some_and(|number| number.chars().count() == 1 && number.chars().all(char::is_numeric))
    });
    match slug {
        "" => fallback.into(),
        // Windows keeps these names for devices.
        _ if is_port || ["con", "prn", "aux", "nul"].contains(&stem) => format!("{fallback}-{slug}"),
        _ => slug.into(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn any_title_gives_a_plain_name() {
        let cases = [
            ("Dice Works", "dice-works"),
            ("../../x", "x"),
            ("A: B", "a-b"),
            ("C:\\Temp\\*?", "c-temp"),
            ("…", "game"),
            ("Würfel’s Café", "wurfels-cafe"),
            ("İyi Zar", "iyi-zar"),
            ("Spin\u{308}al Tap", "spinal-tap"),
            ("Кости", "кости"),
            ("CON", "game-con"),
            ("com1.0", "game-com1.0"),
            ("1.0 beta", "1.0-beta"),
            ("1..", "1"),
        ];
        for (title, name) in cases {
            assert_eq!(super::slug(title, "game"), name);
        }
        assert_eq!(super::slug(&"ы".repeat(200), "game").len(), super::LONGEST);
    }
}
