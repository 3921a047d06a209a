//! What the report tells a designer.

use serde_json::{Value, json};

use super::{TWO_SIDES, all_outcomes, items, number};
use crate::project::{Project, SMALL};

fn small_with(more: &str) -> Project {
    Project::with(&format!("{SMALL}\n{more}"))
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn target<'a>(outcomes: &'a Value, name: &str) -> &'a Value {
    items(&outcomes["targets"]).find(|aim| aim["target"] == name).unwrap()
}

fn games_in(log: &str) -> Vec<Vec<Value>> {
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    lines.chunk_by(|a, b| a["game"] == b["game"]).map(<[Value]>::to_vec).collect()
}

#[test]
fn the_short_report_fits_25_lines_and_names_every_missed_target() {
    let targets = "[targets]\nrounds = [20, 30]\nminutes = [0, 1]\nevenness = 0.01\nmax_tie_breaks = 0.01\n\
                   max_overflows = 0\nrising = true\nmax_stalls = 0.001\n";
    let playtests = "[[playtest]]\nside = \"Shed\"\nplayers = 3\nrounds = 8\nminutes = 11\n".repeat(9);
    let project = small_with(&(targets.to_owned() + &playtests));
    project.edit("design.toml", "max_players = 4", "max_players = 8");
    project.edit("design.toml", "per_color = 20", "per_color = 6");
    let (text, report) = (project.text("--games 200"), project.json("--games 200"));
    assert!(text.lines().count() <= 25 && text.lines().all(|line| line.chars().count() <= 80), "{text}");
    let missed = all_outcomes(&report).flat_map(|at| items(&at["targets"])).filter(|aim| aim["verdict"] == "missed");
    let labels: std::collections::HashSet<&str> = missed.map(|aim| aim["label"].as_str().unwrap()).collect();
    assert!(labels.len() >= 5 && labels.iter().all(|label| one_line(&text).contains(label)), "{labels:?} {text}");
    assert!(text.contains("more in --full") && text.contains("diceworks tune"), "{text}");
}

#[test]
fn each_finding_holds_at_the_player_counts_that_it_names() {
    let report = Project::with(TWO_SIDES).json("--games 1500 --side Workshop");
    let finding = items(&report["sides"][0]["finding_details"]).find(|it| it["topic"] == "tie_breaks").unwrap();
    let many = all_outcomes(&report).filter(|at| number(&at["tie_breaks"]["low"]) > 0.2).map(|at| &at["players"]);
    assert_eq!([&finding["players"], &json!(many.collect::<Vec<_>>())], [&json!([3, 4]); 2]);
    assert!(finding["text"].as_str().unwrap().starts_with("With 3 or 4 players, "));
}

#[test]
fn stalled_games_meet_no_target_for_length() {
    let project = Project::with(&TWO_SIDES.replace("per_color = 20", "per_color = 4").replace("[6, 12]", "[1, 99]"));
    let report = project.json("--games 100 --players 4");
    for outcomes in all_outcomes(&report) {
        assert!(number(&outcomes["stalls"]["value"]) > 0.9);
        assert_eq!(["rounds", "minutes"].map(|name| &target(outcomes, name)["verdict"]), ["missed"; 2]);
    }
    assert!(one_line(&project.text("--games 100")).contains("of games stall; the target is 1 to 99 rounds"));
}

#[test]
fn a_side_overrides_targets_key_by_key_and_each_has_its_measured_value() {
    let project = small_with(
        "[side.targets]\nmax_tie_breaks = 0.01\nrising = true\n[targets]\nmax_tie_breaks = 0.9\nmax_overflows = 0.9",
    );
    project.edit("design.toml", r#"["G", "G2 G3", "G G"]"#, r#"["G2 G3 G4", "G G", "G"]"#);
    let report = project.json("--games 500 --players 3");
    let at = &report["sides"][0]["by_players"][0];
    let [tie_breaks, overflows, rising] = ["max_tie_breaks", "max_overflows", "rising"].map(|name| target(at, name));
    assert_eq!([tie_breaks, overflows, rising].map(|aim| &aim["verdict"]), ["missed", "met", "missed"]);
    assert_eq!(
        [&tie_breaks["measured"], &overflows["measured"]],
        [&at["tie_breaks"], &at["fullest_scrapyard"]["overflows"]]
    );
    let [lower, upper] = [0, 2].map(|stage| number(&at["tracks"][1]["boxes"][stage]["rounds_below"]["value"]));
    assert!(
        rising["track"] == "green" && (number(&rising["measured"]["value"]) - upper / (lower + upper)).abs() < 1e-5
    );
}

#[test]
fn the_halfway_leader_is_the_one_in_the_log() {
    let project = Project::with(SMALL);
    let report = project.json("--games 200 --players 3 --log log");
    let leader_won = |rounds: &Vec<Value>| {
        let halfway = &rounds[(rounds.len() / 2).checked_sub(1)?];
        let boxes = |player: &Value| player["workers"].as_object().unwrap().values().map(number).sum::<f64>() as u32;
        let climbed: Vec<u32> = items(&halfway["after"]).map(boxes).collect();
        let leaders: Vec<usize> = (1..=3).filter(|player| climbed.get(player - 1) == climbed.iter().max()).collect();
        let winners = rounds.last()?["winners"].as_array()?;
        (leaders.len() == 1 && !winners.is_empty()).then(|| f64::from(winners.contains(&json!(leaders[0]))))
    };
    let games: Vec<f64> = games_in(&project.read("log")).iter().filter_map(leader_won).collect();
    let reported = number(&report["sides"][0]["by_players"][0]["leader_wins"]["value"]);
    assert!(games.len() > 50 && (reported - games.iter().sum::<f64>() / games.len() as f64).abs() < 1e-5);
}

#[test]
fn a_solo_side_reports_the_wins_and_losses_in_the_log() {
    let project = Project::with(
        &SMALL.replace("min_players = 2", "min_players = 1").replace("tracks_to_win", "solo_rounds = 5\ntracks_to_win"),
    );
    let report = project.json("--games 200 --players 1 --log log");
    let at = &report["sides"][0]["by_players"][0];
    let lost = project.read("log").matches("\"lost\":true").count() as f64 / 200.0;
    assert!(lost > 0.0 && lost < 1.0 && number(&at["stalls"]["value"]) == 0.0, "{lost}");
    assert!(
        (number(&at["solo"]["losses"]["value"]) - lost).abs()
            + (number(&at["solo"]["win_rate"]["value"]) + lost - 1.0).abs()
            < 1e-5
    );
    assert!(one_line(&project.text("--games 200")).contains("of games within 5 rounds"));
}

#[test]
fn the_fitted_pace_makes_simulated_rounds_as_long_as_real_ones() {
    let project = small_with("[[playtest]]\nside = \"Shed\"\nplayers = 3\nrounds = 5\nminutes = 11");
    let report = project.json("--games 300");
    let (at, playtest) = (&report["sides"][0]["by_players"][1], &report["sides"][0]["playtests"][0]);
    let shorter: f64 = items(&at["games_by_rounds"]).take(4).map(number).sum();
    assert!((number(&playtest["rounds"]["longer_than"]) - shorter / 300.0).abs() < 1e-5);
    assert!(one_line(&project.text("--games 300")).contains("11 minutes (more than all)"));

    let keys = report["fitted_pace"].as_object().unwrap().iter().map(|(key, seconds)| format!("\n{key} = {seconds}"));
    project.write("design.toml", project.read("design.toml") + "\n[pace]" + &keys.collect::<String>());
    let refitted = project.json("--games 300");
    assert!((number(&refitted["sides"][0]["playtests"][0]["simulated_minutes"]) - 11.0).abs() < 0.2, "{refitted:#}");
    assert!(refitted["assumptions"]["seconds_per_round"].is_u64());
}

#[test]
fn bots_take_the_seats_that_they_are_given() {
    let project = Project::with(SMALL);
    let flags = "--games 200 --bots Expert,even-climber:slow,random:3.5";
    let report = project.json(&format!("{flags} --log log"));
    let [at] = all_outcomes(&report).collect::<Vec<_>>()[..] else { panic!("{report}") };
    assert_eq!(items(&at["strategies"]).map(|bots| &bots["seats"]).collect::<Vec<_>>(), [0, 200, 0, 200, 200]);
    assert_eq!(items(&at["speeds"]).map(|bots| &bots["seats"]).collect::<Vec<_>>(), [200, 200, 0]);
    assert_eq!(at["seat_win_rates"][0], at["strategies"][4]["win_rate"]);
    assert_eq!(games_in(&project.read("log"))[0][0]["seats"][1], json!({"strategy": "even_climber", "speed": "slow"}));
    assert!(project.text(flags).contains("Seat 3 wins (random, 3.5 s)"));
}

#[test]
fn every_question_is_answered_and_the_fewest_dice_are_the_fewest() {
    let project = Project::with(&SMALL.replace("max_players = 4", "max_players = 3"));
    assert!(project.json("--games 10")["sides"][0].get("questions").is_none());
    let report = project.json("--games 200 --questions");
    let questions = &report["sides"][0]["questions"];
    assert_eq!(items(&questions["answers"]).filter(|it| it["answer"].as_str().unwrap().contains('±')).count(), 9);
    let fewest = questions["fewest_dice"].as_u64().unwrap();
    let worst_stalls = |dice: u64| {
        let other =
            Project::with(&project.read("design.toml").replace("per_color = 20", &format!("per_color = {dice}")));
        all_outcomes(&other.json("--games 200")).map(|at| number(&at["stalls"]["value"])).fold(0.0, f64::max)
    };
    assert!(worst_stalls(fewest) <= 0.005 && worst_stalls(fewest - 1) > 0.005);
}

#[test]
fn colors_go_by_the_words_of_the_design() {
    let project = small_with("[text]\nlanguage = \"de\"");
    for flags in ["--games 100", "--games 100 --full"] {
        let text = project.text(flags);
        assert!(text.contains("Grün") && !text.contains("green"), "{text}");
    }
    let report = project.json("--games 10");
    let track = &report["sides"][0]["by_players"][0]["tracks"][1];
    assert_eq!([&track["color"], &track["color_name"]], ["green", "Grün"]);
}

#[test]
fn a_renamed_side_keeps_its_comparison() {
    let project = Project::with(&TWO_SIDES.replace("\"Workshop\"", "\"Shed\"").replace("G6 G6 G6", "G"));
    project.write("old.toml", TWO_SIDES);
    for flags in ["", "--side shed"] {
        let comparison = &project.json(&format!("--games 40 --players 2 --against old.toml {flags}"))["comparison"];
        assert_eq!(
            [&comparison["renamed"], &comparison["only_in_old"]],
            [&json!([{"old": "Workshop", "new": "Shed"}]), &json!([])]
        );
        assert_eq!(comparison["changes"][0]["side"], "Shed");
    }
    project.write("design.toml", SMALL);
    assert_eq!(project.json("--games 40 --players 2 --against old.toml")["comparison"]["renamed"], json!([]));
}

#[cfg(unix)]
#[test]
fn a_log_sent_to_redirected_output_keeps_the_report() {
    let project = Project::with(SMALL);
    let out = std::fs::File::create(project.path("out.txt")).unwrap();
    assert!(project.simulation("--games 5 --log /dev/stdout").stdout(out).status().unwrap().success());
    let report = project.text("--games 5 --log log");
    assert_eq!(project.read("out.txt"), project.read("log") + &report);
}
