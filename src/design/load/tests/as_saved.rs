//! A file as people save and type it gives the very same PDF as a clean one.

use super::{SMALL, edited, pdf};

#[test]
fn encodings_and_line_ends_change_nothing() {
    let clean = pdf(SMALL);
    let windows = SMALL.replace('\n', "\r\n");
    let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let saved = [
        ("Markdown fences", format!("```toml\n{SMALL}```\n").into_bytes()),
        ("byte-order mark", format!("\u{feff}{SMALL}").into_bytes()),
        ("CRLF", windows.clone().into_bytes()),
        ("CR", SMALL.replace('\n', "\r").into_bytes()),
        ("UTF-16 LE", wide(&format!("\u{feff}{windows}"), u16::to_le_bytes)),
        ("UTF-16 BE", wide(&format!("\u{feff}{SMALL}"), u16::to_be_bytes)),
        ("UTF-16 with no mark", wide(SMALL, u16::to_le_bytes)),
    ];
    for (how, bytes) in saved {
        assert!(pdf(bytes) == clean, "{how}");
    }
}

#[test]
fn other_ways_to_type_a_value_change_nothing() {
    let clean = pdf(SMALL);
    let typed = [
        ("Café", "Cafe\u{301}"),
        ("Café Works", "Café\u{a0}Works"),
        ("\"Café Works\"", "\"\"\"\n Café\n  Works \"\"\""),
        ("\"red\"", "\" RED \""),
        ("color = \"green\"", "colour = \"Green\""),
        ("per_color", "per_colour"),
        ("R1 R6 G", "r1, r6,g"),
        ("R R", "R\u{a0}R"),
        ("R=R", "r = R"),
        ("label = \"Loom\"", "\u{a0}\u{a0}label\u{a0}=\u{a0}\"Loom\""),
        ("\"16mm\"", "\"1,6 cm\""),
        ("\"16mm\"", "16"),
        ("\"16mm\"", "16,0"),
        ("\"1.10\"", "1.10"),
        ("format = 1", "format = \"1\""),
        ("[4, 3, 2]", "[\"4\", 3.0, ' 2 ']"),
        ("[dice]", "[print]\ntile = \"False\"\n[targets]\nevenness = \"0.25\"\n[dice]"),
        ("[1]", "1"),
        ("[1, 2]", "[1, 2, 2, 2]"),
        ("\"R=R\"", "{ dice = \"R=R\", name = \"\" }"),
        ("[dice]\nsize = \"16mm\"\nper_color = 20", ""),
    ];
    for (from, to) in typed {
        assert!(pdf(edited(from, to)) == clean, "{to}");
    }
    assert!(pdf(edited("R6", "R5")) != clean);
}
