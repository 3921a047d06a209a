//! Whether a text can be put in capitals, large or small, and still be spelled right.

use crate::graphics::font::{Fonts, Weight};

/// Letters that mark a text as Turkish or Azerbaijani, where the capital of `i` is `İ`.
const TURKIC: &str = "ıİşŞğĞəƏ";

/// Greek drops its accents in capitals, and Turkish keeps the dot on its `i`.
pub fn survives_capitals(text: &str) -> bool {
    let is_greek = |c: char| matches!(c, '\u{370}'..='\u{3ff}' | '\u{1f00}'..='\u{1fff}' | 'µ');
    let is_turkic = text.contains(|c| TURKIC.contains(c));
    !(text.contains(is_greek) || is_turkic && text.contains('i'))
}

/// Also asks that the title face has a small capital for every small letter, or cases would mix.
pub fn survives_small_capitals(fonts: &Fonts, text: &str) -> bool {
    let glyphs = |letter: char, weight| -> Vec<u16> {
        fonts.shape(letter.encode_utf8(&mut [0; 4]), weight).glyphs.iter().map(|glyph| glyph.id).collect()
    };
    // The built-in face has them for all of ASCII.
    let is_known = |letter: char| letter.is_ascii() && !fonts.has_own;
    let has_capital = |letter| is_known(letter) || glyphs(letter, Weight::Masthead) != glyphs(letter, Weight::Title);
    survives_capitals(text) && text.chars().filter(|c| c.is_lowercase()).all(has_capital)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphics::font::OwnFaces;

    #[test]
    fn small_capitals_are_kept_only_where_they_spell_the_title() {
        let fonts = Fonts::new(&OwnFaces::default());
        for title in ["Dice Works", "Café Works", "Würfelfabrik", "Kostki Świata"] {
            assert!(survives_small_capitals(&fonts, title), "{title}");
        }
        // The last has a letter that only the body face has, and that in lowercase alone.
        for title in ["Zar işliği", "İcat evi", "Ζάρια", "Dɐce"] {
            assert!(!survives_small_capitals(&fonts, title), "{title}");
        }
    }
}
