//! The variants, from the design file to the games.

use serde_json::Value;

use crate::project::{Project, SMALL};
use crate::simulate::referee::{self, Record};

const LABORATORY: &str = include_str!("../../boards/laboratory.toml");

fn refereed(design: &str, flags: &str) -> Record {
    let project = Project::with(design);
    project.succeed(&format!("simulate design.toml {flags} --log games.jsonl"));
    referee::replay(design, &project.read("games.jsonl"))
}

/// Each problem's code, line as written, and help.
fn problems(design: &str) -> Vec<[String; 3]> {
    let report: Value = serde_json::from_str(&Project::with(design).run("check design.toml --json").out).unwrap();
    let texts = |problem: &Value| ["code", "source", "help"].map(|key| problem[key].as_str().unwrap().to_string());
    report["problems"].as_array().unwrap().iter().map(texts).collect()
}

fn edited(design: &str, from: &str, to: &str) -> String {
    assert!(design.contains(from), "{from}");
    design.replacen(from, to, 1)
}

#[test]
fn the_referee_accepts_games_with_every_variant() {
    for unfinished in ["stay", "scrap", "return"] {
        let design = edited(LABORATORY, "unfinished = \"scrap\"", &format!("unfinished = \"{unfinished}\""));
        let record = refereed(&design, "--games 12 --mistakes 0.1");
        assert!(record.games == 96 && record.misplaced > 100 && record.conversions > 100, "{record:?}");
        assert!((1..24).contains(&record.losses), "{record:?}");
    }
}

#[test]
fn the_referee_accepts_games_in_which_bonuses_outrun_the_supply() {
    let design = edited(LABORATORY, "[rules]", "[dice]\nper_color = 5\n\n[rules]");
    let record = refereed(&edited(&design, "scrap_limit = 6", "scrap_limit = 1"), "--games 6 --players 3");
    assert!(record.games_with_shortage == 12 && record.short_bonuses > 0, "{record:?}");
}

#[test]
fn bots_that_make_no_mistakes_misplace_nothing() {
    assert_eq!(refereed(LABORATORY, "--games 12 --mistakes 0").misplaced, 0);
}

#[test]
fn the_example_has_no_problems() {
    assert_eq!(problems(LABORATORY), Vec::<[String; 3]>::new());
}

#[test]
fn what_cannot_be_played_is_refused_at_its_line_and_the_fix_works() {
    let cases = [
        ("dice = \"R\"", "dice = \"R+R=13\"", "impossible-group", "R+R=13", "R+R=12"),
        ("dice = \"R\"", "dice = \"R4+\"", "bad-slot", "R4+", "R4-6"),
        ("bonus = \"R\"", "bonus = \"2R\"", "bad-value", "2R", "R R"),
    ];
    for (from, to, code, wrong, fix) in cases {
        let design = edited(LABORATORY, from, to);
        let [[found, source, help]] = &problems(&design)[..] else { panic!("{to}") };
        assert!(found == code && source.contains(to) && help.contains(&format!("`{fix}`")), "{found}: {help}");
        assert!(problems(&edited(&design, &format!("\"{wrong}\""), &format!("\"{fix}\""))).is_empty());
    }
}

#[test]
fn too_few_solo_rounds_are_refused_with_a_number_that_would_do() {
    let with_rounds = |rounds: &str| LABORATORY.replace("\nsolo_rounds = ", &format!("\nsolo_rounds = {rounds} # "));
    let found = problems(&with_rounds("1"));
    assert!(
        found.len() == 2 && found.iter().all(|[code, line, _]| code == "unwinnable" && line.contains("solo_rounds"))
    );
    let advised =
        found.iter().filter_map(|[.., help]| help.split([' ', ',']).find_map(|word| word.parse::<u32>().ok()));
    assert!(problems(&with_rounds(&advised.max().unwrap().to_string())).is_empty());
}

#[test]
fn solo_play_needs_both_its_keys() {
    let codes = |design: &str| problems(design).into_iter().map(|[code, ..]| code).collect::<Vec<_>>();
    assert_eq!(codes(&edited(SMALL, "min_players = 2", "min_players = 1")), ["player-range"]);
    assert_eq!(codes(&edited(LABORATORY, "min_players = 1", "min_players = 2")), ["solo-unused"]);
}

#[test]
fn a_color_that_is_not_in_play_can_be_neither_contributed_nor_earned() {
    for (from, to) in [("bonus = \"R\"", "bonus = \"Y\""), ("\"R G\"", "\"R Y\"")] {
        let [[code, source, _]] = &problems(&edited(LABORATORY, from, to))[..] else { panic!("{to}") };
        assert!(code == "color-not-in-play" && source.contains(to));
    }
}

#[test]
fn a_guess_at_the_name_of_a_rule_is_given_its_spelling() {
    let cases = [("unfinished = \"scrap\"", "clear_unfinished = true"), ("scrap_limit = 6", "max_scrap = 6")];
    for (right, guess) in cases {
        let [[code, _, help]] = &problems(&edited(LABORATORY, right, guess))[..] else { panic!("{guess}") };
        assert!(code == "unknown-key" && help.contains(&format!("`{right}`")), "{help}");
    }
}
