//! Each mistake gets one problem, with the right code, place and fix.

use super::{SMALL, edited, problems};

/// What to replace, with what; then the code, the text at the problem's column, and part of its words.
#[rustfmt::skip]
const MISTAKES: &[(&str, &str, &str, &str, &str)] = &[
    ("format = 1", "format = 2", "newer-format", "2", "newer diceworks"),
    ("format = 1", "format = \"2\"", "newer-format", "\"2", "newer diceworks"),
    ("[dice]", "[targets]\nevenness = 25\n[dice]", "bad-value", "25", "25% is `0.25`"),
    ("format = 1", "format = 0", "bad-value", "0", "use 1"),
    ("format = 1", "", "missing-key", "", "`format = 1`"),
    ("tracks_to_win", "track_to_win", "unknown-key", "track_to_win", "did you mean `tracks_to_win`?"),
    ("label = \"Loom\"", "label = \"Loom\"\nper_color = 3", "unknown-key", "per_color", "belongs in a `[dice]` table"),
    ("label = \"Loom\"\n", "", "missing-key", "[[side.track]]\ncolor = \"green\"", "no `label`"),
    ("\"Loom\"", "Loom", "syntax", "Loom", "label = \"Loom\""),
    ("\"Loom\"", "\"Loom", "syntax", "\ncontribute", "not closed"),
    ("\"R R\",", "\"R R\"", "syntax", "\"R=R\"", "comma"),
    ("[4, 3, 2]", "4, 3, 2", "syntax", "", "scrap_rate = [4, 3, 2]"),
    ("label = \"Loom\"", "label = \"Loom\"\nlabel = \"Mill\"", "syntax", "label = \"Mill\"", "twice"),
    ("\"Loom\"", "\"The \"big\" one\"", "syntax", "big", "within the text"),
    ("\"Loom\"", "\"Two\nlines\"", "syntax", "\nlines", "several lines"),
    ("\"Loom\"", "\"C:\\Users\"", "syntax", "", "backslash"),
    ("\"G G\"]", "\"G G\"", "syntax", "[\"G\"", "`[` is not closed"),
    ("\"B=B=B\"]", "\"B=B=B\"", "syntax", "[\"B B\"", "`[` is not closed"),
    ("\"Whistle\" }", "\"Whistle\"", "syntax", "{ dice", "`{` is not closed"),
    ("[[side.track]]\ncolor = \"green\"", "color = \"green\"", "syntax", "color = \"green\"", "[[side.track]]"),
    ("tracks_to_win", "tracks to win", "syntax", "", "`tracks_to_win`"),
    ("[4, 3, 2]", "[4:1, 3:1]", "syntax", "", "scrap_rate = [4, 3]"),
    ("[dice]", "[pitch]\nminutes = 10-20\n[dice]", "syntax", "", "minutes = [10, 20]"),
    ("[dice]", "[palette]\niron = #1f2a37\n[dice]", "syntax", "", "iron = \"#1f2a37\""),
    ("[dice]", "[[track]]\n[dice]", "unknown-key", "track", "[[side.track]]"),
    ("[dice]", "logo = \"art\\train.png\"\n[dice]", "missing-asset", "\"art", "backslash"),
    ("\"Loom\"", "“Weaver’s Loom”", "curly-quotes", "“", "straight"),
    ("min_players = 2", "min_players = \"two\"", "wrong-type", "\"two\"", "a whole number"),
    ("[1, 2]", "[1, 2.5]", "wrong-type", "2.5", "a whole number"),
    ("\"16mm\"", "\"16 px\"", "unknown-unit", "\"16 px\"", "mm, cm or in"),
    ("\"16mm\"", "-3", "bad-size", "-3", "more than nothing"),
    ("\"16mm\"", "nan", "bad-size", "nan", "not a length"),
    ("\"16mm\"", "1.6", "bad-size", "1.6", "a bare number is millimeters"),
    ("R1 R6 G", "R1 R7 G", "face-out-of-range", "R7", "1 to 6"),
    ("R1 R6 G", "R1 P G", "bad-slot", "P G", "R, G, B, Y or *"),
    ("\"R R\"", "\"RR\"", "bad-slot", "RR", "`R R`"),
    ("\"R=R\"", "\"R=R3\"", "bad-link", "R3", "cannot be linked"),
    ("\"R=R\"", "\"R=\"", "bad-link", "=\"", "between two slots"),
    ("\"R=R\"", "\" \"", "empty", "\" \"", "no slots"),
    ("[1, 2]", "[]", "empty", "[]", "at least one"),
    ("\"Loom\"", "\"\"", "empty", "\"\"", "some text"),
    ("[4, 3, 2]", "[4, 0, 2]", "bad-scrap-rate", "0, 2]", "at least 1"),
    ("[1, 2]", "[1, -2]", "bad-count", "-2", "0 or more"),
    ("per_color = 20", "per_color = 0", "bad-count", "0", "1 to 200"),
    ("per_color = 20", "per_color = 201", "over-limit", "201", "1 to 200"),
    ("per_color = 20", "per_color = 99999999999999999999", "over-limit", "9999", "1 to 200"),
    ("\"G G\"", "\"G G G G G G G G G\"", "over-limit", "G\"]", "8 slots"),
    ("\"green\"", "\"ｇｒｅｅｎ\"", "bad-value", "\"ｇ", "did you mean `green`?"),
    ("\"green\"", "\"gren\"", "bad-value", "\"gren\"", "did you mean `green`?"),
    ("\"blue\"", "\"red\"", "repeated-color", "\"red\"\nlabel = \"Pump\"", "\"blue\"?"),
    ("\"blue\"", "\"yellow\"", "missing-color", "\"yellow\"", "no blue track"),
    ("\"B5\"", "\"Y5\"", "color-not-in-play", "\"Y5\"", "yellow is not in play"),
    ("[1, 2]", "[1, 2, 1, 1, 3]", "too-many-contributions", "3]", "keep 4 numbers"),
    ("tracks_to_win = 1", "tracks_to_win = 4", "tracks-to-win", "4", "1 to 3"),
    ("min_players = 2", "min_players = 5", "player-range", "5", "raise `max_players`"),
    ("max_players = 4", "max_players = 9", "player-range", "9", "2 to 8"),
    ("\"Loom\"", "\"Loom ⚀\"", "missing-glyph", "⚀", "U+2680"),
    ("\"Loom\"", "\"Lo\\u0007om\"", "missing-glyph", "\"Lo", "U+0007"),
    ("\"Loom\"", "\"WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW\"", "label-too-long", "\"WWW", "7 pt"),
    ("\"16mm\"", "\"32mm\"", "board-does-not-fit", "\"R1 R6 G\"", "mm too tall"),
    ("[dice]", "[print]\npaper = \"a5\"\n[dice]", "bad-value", "\"a5\"", "a4"),
    ("[dice]", "[print]\ntile = true\nlayout = \"duplex\"\n[dice]", "bad-value", "true", "two-sided"),
    ("[dice]", "[palette]\nred = \"crimson\"\n[dice]", "bad-value", "\"crimson\"", "#dc143c"),
    ("[dice]", "[pitch]\nminutes = [20, 10]\n[dice]", "bad-value", "[20", "lowest"),
    ("[dice]", "[fonts]\nbody = \"x.ttf\"\n[dice]", "missing-asset", "\"x.ttf\"", "no such file"),
    ("[4, 3, 2]", "[4, 2, 3]", "rate-gets-worse", "3]", "from 2:1 to 3:1"),
    ("[4, 3, 2]", "[4, 3, 2, 2, 1, 1]", "rate-never-reached", "1, 1]", "first 4"),
    ("[1, 2]", "[1, 6]", "supply-outrun", "6]", "24"),
    ("[dice]", "[palette]\ngold = \"#444\"\n[dice]", "poor-contrast", "\"#444\"", "gold against iron"),
    ("[dice]", "[palette]\ngreen = \"#5f8622\"\n[dice]", "confusable-colors", "\"#5f8622\"", "red and green"),
];

fn from_column(text: &str, line: usize, column: usize) -> String {
    let rest: String = text.split_inclusive('\n').skip(line - 1).collect();
    rest.chars().skip(column - 1).collect()
}

#[test]
fn each_mistake_is_named_and_placed() {
    assert!(problems(SMALL).is_empty());
    let mut wrong = Vec::new();
    for &(from, to, code, at, words) in MISTAKES {
        let text = edited(from, to);
        let found = problems(text.as_str());
        let is_right = matches!(&found[..], [only] if only.code == code
            && from_column(&text, only.line, only.column).starts_with(at)
            && format!("{} {}", only.message, only.help).contains(words));
        if !is_right {
            wrong.push(format!("{to}: {found:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn codes(text: impl Into<Vec<u8>>) -> Vec<String> {
    problems(text).into_iter().map(|found| found.code).collect()
}

#[test]
fn independent_mistakes_come_in_one_run_in_the_order_of_their_lines() {
    let second_side = &SMALL[SMALL.find("[[side]]").unwrap()..];
    let text = edited("R6", "R9")
        .replace("[4, 3, 2]", "[0]")
        .replace("label = \"Pump\"", "lable = \"Pump\"")
        .replace("max_players = 4", "max_players = 1")
        + &second_side.replace("Loom", &"M".repeat(90));
    assert_eq!(
        codes(text),
        ["player-range", "bad-scrap-rate", "face-out-of-range", "unknown-key", "repeated-side-name", "label-too-long"]
    );
}

#[test]
fn a_line_with_bad_syntax_does_not_hide_the_others() {
    let text = edited("\"Kettle\"", "Kettle").replace("\"Loom\"", "“Loom”").replace("B5", "B0");
    assert_eq!(codes(text), ["syntax", "curly-quotes", "face-out-of-range"]);
}

#[test]
fn the_largest_numbers_fit_their_places() {
    let text =
        edited("[4, 3, 2]", "[200, 199]").replace("per_color = 20", "per_color = 200").replace("[2, 1]", "[1, 200]");
    assert_eq!(codes(text), ["scrapyard-too-small", "supply-outrun"]);
}

#[test]
fn paper_that_is_too_small_for_any_board_is_not_blamed_on_the_dice() {
    let found = problems(format!("{SMALL}[print]\npaper = \"180x150mm\"\npress = true\n"));
    assert_eq!(found.len(), 2);
    assert!(
        found.iter().all(|found| found.help.contains("--paper letter")
            && !found.help.contains("dice")
            && !found.help.contains("tile")),
        "{found:?}"
    );
}

#[test]
fn a_flood_of_problems_is_capped() {
    let keys: String = (0..500).map(|number| format!("key{number} = 1\n")).collect();
    let loaded = super::load(keys + SMALL);
    let report = loaded.report(Vec::new());
    assert_eq!((report.entries().len(), report.omitted(), report.errors()), (25, 475, 500));
}

#[test]
fn a_game_that_cannot_be_won_is_refused_and_a_dead_track_is_a_warning() {
    let no_blue = edited("[2, 1]", "0");
    assert_eq!(codes(no_blue.as_str()), ["track-unfinishable"]);
    assert_eq!(codes(no_blue.replace("tracks_to_win = 1", "tracks_to_win = 3")), ["unwinnable"]);
}

#[test]
fn a_board_that_is_too_tall_points_at_the_box_that_tips_it_over() {
    let tall = |boxes: usize| {
        let list = |color: &str| format!("[\n{}]", format!("\"{color}\",\n").repeat(boxes));
        let text = SMALL
            .replace("[\"G\", \"G2 G3\", \"G G\"]", &list("G"))
            .replace("[\"B B\", \"B5\", \"B=B=B\"]", &list("B"));
        let (start, end) = (text.find("[\n  \"R R\"").unwrap(), text.find("},\n]").unwrap() + 4);
        format!("{}{}{}", &text[..start], list("R"), &text[end..])
    };
    assert!(problems(tall(6)).is_empty());
    let [found] = &problems(tall(9))[..] else { panic!() };
    assert_eq!(found.line, 23 + 7, "the seventh red box");
    assert!(found.help.contains("6 boxes") && found.help.contains("--paper tabloid"), "{found:?}");
    assert_eq!(codes(tall(21)), ["over-limit"; 3]);
}

#[test]
fn files_that_are_no_design_are_refused_for_what_they_are() {
    let latin1: Vec<u8> = SMALL.chars().map(|c| c as u8).collect();
    let [found] = &problems(latin1)[..] else { panic!() };
    assert_eq!((found.code.as_str(), found.line, found.column), ("encoding", 4, 13));
    assert_eq!(codes("{\\rtf1\\ansi format = 1}"), ["rich-text"]);
    assert_eq!(codes(&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..]), ["not-text"]);
    assert_eq!(codes(format!("{SMALL}{}", "#".repeat(1 << 20))), ["over-limit"]);
    assert_eq!(codes(format!("a = {}{}", "[".repeat(5000), "]".repeat(5000))), ["over-limit"]);
    assert_eq!(codes(""), ["missing-key"; 3]);
    assert_eq!(codes(edited("[1, 2]", &format!("[{}]", "-1,".repeat(5000)))), ["over-limit"]);
    assert_eq!(codes(edited("R=R", &"=".repeat(5000))), ["bad-link"]);
    let side = &SMALL[SMALL.find("[[side]]").unwrap()..];
    let sides: String = (0..100).map(|number| side.replace("Shed", &format!("Shed {number}"))).collect();
    assert_eq!(codes(format!("{SMALL}{sides}")), ["over-limit"]);
}
