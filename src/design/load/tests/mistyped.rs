//! A mistyped line gets one problem, whose fix is the line that was meant.

use super::{SMALL, edited, load, problems};
use crate::design::load::format::{self, Kind};
use crate::design::load::tree;
use crate::design::problem::{Code, Problem, Source};

/// The last code in a help.
fn advised(help: &str) -> &str {
    help.rsplit('`').nth(1).unwrap_or_default()
}

/// The loader's problems with one line under a header.
fn of_line(header: &str, line: &str) -> Vec<Problem> {
    let mut found = Vec::new();
    tree::design(&Source::file("", format!("format = 1\n{header}\n{line}\n")), &mut found);
    found.retain(|problem| problem.code != Code::MissingKey);
    found
}

#[test]
fn the_fix_is_the_line_that_was_meant() {
    #[rustfmt::skip]
    let cases = [
        ("[game]", "max_players = 2-6", "max_players = 6", "not a range"),
        ("[game]", "min_players = 2–6", "min_players = 2", "not a range"),
        ("[game]", "max_players = \"2 to 6\"", "max_players = 6", "whole number"),
        ("[game]", "max_players = four", "max_players = 4", "not a value"),
        ("[game]", "max_players: 5", "max_players = 5", "`=`"),
        ("[game]", "title: Dice Works", "title = \"Dice Works\"", "`=`"),
        ("[game]", "title = 1984", "title = \"1984\"", "text in quotes"),
        ("[game]", "title = 2-6", "title = \"2-6\"", "needs quotes"),
        ("[game]", "title = Seth's game", "title = \"Seth's game\"", "needs quotes"),
        ("[game]", "version = 1.0.2", "version = \"1.0.2\"", "needs quotes"),
        ("[game]", "logo = art\\logo.png", "logo = \"art/logo.png\"", "needs quotes"),
        ("[dice]", "per_color = 20 dice", "per_color = 20", "plain number"),
        ("[dice]", "per_color = 1,000", "per_color = 20", "not a value"),
        ("[[side.track]]", "boxes = [1]", "boxes = [\"R R\", \"R=R\"]", "text in quotes"),
        ("[dice]", "size = 5/8in", "size = \"5/8in\"", "needs quotes"),
        ("[targets]", "evenness = 25%", "evenness = 0.25", "percentage"),
        ("[targets]", "max_stalls = \"1,1 %\"", "max_stalls = 0.011", "a number"),
        ("[targets]", "max_stalls = 0,005", "max_stalls = 0.005", "point"),
        ("[targets]", "max_stalls = .005", "max_stalls = 0.005", "plain number"),
        ("[targets]", "rounds = 12-6", "rounds = [6, 12]", "range"),
        ("[targets]", "minutes = \"10-20 min\"", "minutes = [10, 20]", "a number"),
        ("[targets]", "rising = Yes", "rising = true", "small letters"),
        ("[side.targets]", "max_overflows = 2 %", "max_overflows = 0.02", "percentage"),
        ("[pace]", "seconds_per_die = 2,5", "seconds_per_die = 2.5", "point"),
        ("[pitch]", "age = 8+", "age = 8", "plain number"),
        ("[[side]]", "scrap_rate = 4-3-2", "scrap_rate = [4, 3, 2]", "square brackets"),
        ("[[side]]", "scrap_rate = 4:1, 3:1", "scrap_rate = [4, 3]", "dice to pay"),
        ("[[side.track]]", "color = gren", "color = \"green\"", "needs quotes"),
        ("[[side.track]]", "boxes = R R, R=R", "boxes = [\"R R\", \"R=R\"]", "square brackets"),
        ("[[side.track]]", "boxes = \"R R\", \"R=R\"", "boxes = [\"R R\", \"R=R\"]", "square brackets"),
        ("[[side.track]]", "contribute = [1, R G]", "contribute = [1, \"R G\"]", "needs quotes"),
        ("[palette]", "red = crimson", "red = \"#dc143c\"", "needs quotes"),
        ("[print]", "format = pdf, png", "format = [\"pdf\", \"png\"]", "square brackets"),
    ];
    let wrong = cases.map(|(header, line, meant, cause)| match &of_line(header, line)[..] {
        [only] if advised(&only.help) == meant && only.message.contains(cause) => String::new(),
        found => format!("{line}: {found:?}\n"),
    });
    assert!(wrong.concat().is_empty(), "{}", wrong.concat());
}

#[test]
fn whatever_is_typed_for_any_key_a_line_that_is_advised_is_sound() {
    let typed = [
        "2-6",
        "25%",
        "250%",
        "0,005",
        "1, 2, 3",
        "yes",
        "two words",
        "900-1000",
        "08",
        "#abc",
        "#abcd",
        "4:1",
        "\"x\"",
        "1.5",
    ];
    let mut advised_lines = 0;
    for section in format::sections().iter().skip(1) {
        for key in section.keys.iter().filter(|key| !matches!(key.kind, Kind::Table(_) | Kind::List(Kind::Table(_)))) {
            for line in typed.map(|value| format!("{} = {value}", key.name)) {
                let found = of_line(&section.header(), &line);
                assert!(found.len() <= 1 || found.iter().all(|it| it.code != Code::Syntax), "{line}: {found:?}");
                for fix in found.iter().map(|problem| advised(&problem.help)).filter(|fix| fix.contains(" = ")) {
                    assert_eq!(of_line(&section.header(), fix), [], "{line} became {fix}");
                    advised_lines += 1;
                }
            }
        }
    }
    assert!(advised_lines > 500, "{advised_lines}");
}

#[test]
fn a_forgotten_header_is_one_problem_and_hides_no_other() {
    let second_side = SMALL[SMALL.find("[[side]]").unwrap()..].replace("Shed", "Barn");
    let whole = format!("{SMALL}\n{second_side}\n[targets]\nrounds = [6, 12]\nevenness = 0.3\n");
    let headers: Vec<usize> =
        (0..).zip(whole.lines()).filter(|(_, line)| line.starts_with('[')).map(|(index, _)| index).collect();
    assert_eq!(headers.len(), 11);
    for forgotten in headers {
        let mut lines: Vec<&str> = whole.lines().collect();
        let header = lines.remove(forgotten);
        let found = problems(lines.join("\n").replacen("B5", "B7", 1));
        let [missing, other] =
            ["syntax", "face-out-of-range"].map(|code| found.iter().find(|it| it.code == code).unwrap());
        assert_eq!((found.len(), missing.line, advised(&missing.help)), (2, forgotten + 1, header), "{found:?}");
        assert_eq!((lines[other.line - 1].find("B5"), other.line < 45), (Some(other.column - 1), true));
    }
}

#[test]
fn keys_that_strayed_are_not_taken_for_a_forgotten_header() {
    let strayed = load(edited("label = \"Loom\"", "label = \"Loom\"\nrounds = [6, 12]\nevenness = 0.3"));
    let helps: Vec<&str> = strayed.problems.iter().map(|problem| advised(&problem.help)).collect();
    assert_eq!(helps, ["[targets]"; 2]);
}

#[test]
fn single_brackets_round_a_repeated_table_are_named() {
    let [found] = &problems(SMALL.replace("[[side.track]]", "[side.track]"))[..] else { panic!() };
    assert_eq!(advised(&found.help), "[[side.track]]");
}

#[test]
fn a_misspelled_header_is_reported_where_it_is() {
    let two_sides = include_str!("../../../../tests/fixtures/two-sides.toml");
    for (header, typed) in [
        ("[[side]]", "[[sid]]"),
        ("[[side]]", "[[Side]]"),
        ("[[side]]", "[[sides]]"),
        ("[[side.track]]", "[[side.trak]]"),
    ] {
        let design = two_sides.replacen(header, typed, 1);
        let line = 1 + design.lines().position(|line| line == typed).unwrap();
        let found = problems(design);
        assert!(
            found.iter().any(|problem| (problem.line, problem.code.as_str()) == (line, "unknown-key")),
            "{found:?}"
        );
        assert!(found.iter().all(|problem| !problem.message.contains("twice")), "{found:?}");
    }
}
