//! Each target is judged by its own figure, at the player counts where that exists.

use serde_json::{Value, json};

use super::{all_outcomes, items, number};
use crate::project::Project;

/// Three tracks that are alike, unless `red` differs.
fn design(players: &str, targets: &str, side: &str, red: &str) -> Project {
    let track = |color: &str, keys: &str| format!("[[side.track]]\ncolor = '{color}'\nlabel = '{color}'\n{keys}\n");
    let plain = |c: char| format!("contribute = 2\nboxes = ['{c}', '{c} {c}', '{c}6 {c}6']");
    let tracks = [
        track("red", &if red.is_empty() { plain('R') } else { red.into() }),
        track("green", &plain('G')),
        track("blue", &plain('B')),
    ];
    let head =
        format!("format = 1\n[game]\ntitle = 'T'\nversion = '1'\ndesigner = 'D'\n{players}\n[targets]\n{targets}");
    Project::with(&format!(
        "{head}\n[[side]]\nname = 'S'\ntracks_to_win = 1\nscrap_rate = [4, 3]\n{side}\n{}",
        tracks.concat()
    ))
}

const PAIR: &str = "min_players = 2\nmax_players = 2";

fn judged<'a>(outcomes: &'a Value, name: &str) -> &'a Value {
    items(&outcomes["targets"]).find(|aim| aim["target"] == name).unwrap_or(&Value::Null)
}

#[test]
fn each_new_target_has_its_figure_and_its_player_counts() {
    let targets = "expert_evenness = 0.3\nreal_choice = 0.3\nmax_runaway = 0.6\nmax_shortages = 0.2\nsolo_wins = [0.3, 0.7]\ntidy = true";
    let project = design("min_players = 1\nmax_players = 2", targets, "solo_rounds = 4", "");
    let report = project.json("--games 400");
    let [alone, pair] = all_outcomes(&report).collect::<Vec<_>>()[..] else { panic!("{report}") };
    assert_eq!(judged(alone, "solo_wins")["measured"], alone["solo"]["win_rate"]);
    assert_eq!(
        [judged(pair, "solo_wins"), judged(alone, "real_choice"), judged(alone, "max_runaway")],
        [&Value::Null; 3]
    );
    for (name, figure, most) in [
        ("real_choice", "even_climber_against_specialist", 0.7),
        ("max_runaway", "leader_wins", 0.8),
        ("max_shortages", "shortages", 0.2),
    ] {
        assert!(
            judged(pair, name)["measured"] == pair[figure] && (number(&judged(pair, name)["max"]) - most).abs() < 1e-9,
            "{name}"
        );
    }
    assert_eq!(judged(pair, "tidy")["verdict"], "met");
    let experts = project.json("--games 400 --bots expert,expert");
    assert_eq!(pair["tracks"][1]["expert_win_share"], experts["sides"][0]["by_players"][0]["tracks"][1]["win_share"]);
    assert_ne!(project.json("--games 400 --shake")["sides"][0]["by_players"][1]["tracks"][1], pair["tracks"][1]);
    assert!(project.text("--games 400").starts_with("S ") && project.text("--games 400 --full").contains("solo wins"));
}

#[test]
fn a_track_that_dominates_among_experts_is_named_with_no_target_for_it() {
    let text = design(PAIR, "rounds = [1, 99]", "", "contribute = 2\nboxes = ['R', 'R R', 'R6']").text("--games 400");
    assert!(text.starts_with("S meets its 1 target, but red dominates among experts."), "{text}");
    assert!(design(PAIR, "rounds = [1, 99]", "", "").text("--games 400").starts_with("S meets its 1 target."));
}

#[test]
fn an_untidy_track_is_missed_whatever_the_number_of_games() {
    let report = design(PAIR, "tidy = true", "", "contribute = 2\nboxes = ['R', 'R R6', 'R6 R']").json("--games 1");
    let tidy = judged(&report["sides"][0]["by_players"][0], "tidy");
    assert_eq!(
        [&tidy["verdict"], &tidy["measured_text"]],
        [&json!("missed"), &json!("the red track asks for the same in boxes 2 and 3")]
    );
}

#[test]
fn a_lost_solo_game_never_helps_to_meet_a_length() {
    let report =
        design("min_players = 1\nmax_players = 1", "rounds = [2, 3]", "solo_rounds = 3", "").json("--games 400");
    let alone = &report["sides"][0]["by_players"][0];
    assert!(number(&alone["solo"]["losses"]["low"]) > 0.5 && alone["rounds"]["median"]["value"] == 3.0);
    let rounds = judged(alone, "rounds");
    assert!(
        rounds["verdict"] == "missed" && rounds["measured_text"].as_str().unwrap().ends_with("of games are lost"),
        "{rounds}"
    );
}

#[test]
fn nobody_is_told_to_simplify_a_box_of_one_plain_die() {
    let project =
        design(PAIR, "evenness = 0.1\nrounds = [0, 0]", "", "contribute = 1\nboxes = ['R', 'R', 'R', 'R', 'R', 'R']");
    project.write(
        "design.toml",
        project.read("design.toml").replace("'G G', 'G6 G6'", "'G'").replace("'B B', 'B6 B6'", "'B'"),
    );
    let findings = project.json("--games 400")["sides"][0]["finding_details"].to_string();
    assert!(!findings.contains("fewer dice") && findings.contains("add more red dice"), "{findings}");
}
