//! What `tune` and `compose` propose, read from the files that they write.

use serde_json::{Value, json};

use super::{LOPSIDED, changes, simulated, tune};
use crate::project::Project;

/// Runs against sets and mixed colors, for two players.
fn draft(targets: &str) -> String {
    let design =
        LOPSIDED.replace("evenness = 0.4 # near enough", targets).replace("contribute = 1", "contribute = [1, 2]");
    let red = design.replace("'R', # first\n  'R',", "'R1', 'R2 R3', 'R3 R4 R5',");
    red.replace(r#"["G", "G~G"]"#, r#"["G", "G G", "G6 G6"]"#).replace(r#"["B", "B=B"]"#, r#"["B", "B=B", "B=B R"]"#)
}

/// For each track of the last side, its boxes and its contributions.
fn tracks(design: &str) -> Vec<(Vec<String>, Vec<i64>)> {
    let design = json!(design.parse::<toml::Table>().unwrap());
    let tracks = design["side"].as_array().unwrap().last().unwrap()["track"].as_array().unwrap();
    let boxes = |track: &Value| serde_json::from_value(track["boxes"].clone()).unwrap();
    let dice =
        |dice: &Value| dice.as_i64().map_or_else(|| serde_json::from_value(dice.clone()).unwrap(), |dice| vec![dice]);
    tracks.iter().map(|track| (boxes(track), dice(&track["contribute"]))).collect()
}

fn assert_tidy(design: &str) {
    for (boxes, mut dice) in tracks(design) {
        // With one track to win, nobody rolls from the top.
        dice.truncate(boxes.len());
        assert!(boxes.is_sorted_by_key(|dice| dice.matches(['R', 'G', 'B', 'Y']).count()), "{design}");
        assert!((1..boxes.len()).all(|stage| !boxes[..stage].contains(&boxes[stage])), "{design}");
        assert!(dice.is_sorted() || dice.iter().rev().is_sorted(), "{design}");
    }
}

#[test]
fn every_proposal_keeps_runs_sets_and_tidiness_and_they_really_differ() {
    let project = Project::with(&draft("evenness = 0.35"));
    let tuning = tune(&project, "--proposals 3 --pick 2 -o second.toml", 0);
    let proposals = tuning["proposals"].as_array().unwrap();
    assert_eq!(tuning["changes"], proposals[1]["changes"]);
    let places = |proposal: &Value| changes(proposal).iter().map(|change| change["knob"].clone()).collect::<Vec<_>>();
    for (index, proposal) in proposals.iter().enumerate() {
        assert_eq!((&proposal["met"], &changes(proposal)[0]["edit"]["op"]), (&json!(true), &json!("set")));
        assert!(
            proposals[..index].iter().all(|other| places(proposal).iter().any(|place| !places(other).contains(place)))
        );
    }
    let written = project.read("second.toml");
    assert_tidy(&written);
    let [(runs, _), (sets, _), (mixed, _)] = &tracks(&written)[..] else { panic!("{written}") };
    assert!(runs[1..].iter().all(|run| run.len() > 2 && "R1 R2 R3 R4 R5 R6".contains(run)), "{written}");
    assert!(sets[2].contains("G6 G6") && mixed.iter().all(|dice| dice.matches('R').count() < 2), "{written}");
    assert_eq!(tuning["sides"][0]["after"], simulated(&project, "second.toml"));
}

#[test]
fn an_untidy_track_is_tidied_and_an_effect_starts_from_the_designers_board() {
    let project = Project::with(&LOPSIDED.replace("# near enough", "\ntidy = true"));
    let tuning = tune(&project, "--write", 0);
    assert_tidy(&project.read("design.toml"));
    let effect = changes(&tuning)[0]["effect"].as_str().unwrap();
    let shares = tuning["sides"][0]["before"][0]["tracks"].as_array().unwrap().iter();
    let mut before = shares.map(|track| format!("from {:.1}%", 100.0 * track["win_share"]["value"].as_f64().unwrap()));
    assert!(effect.contains("tidy Kettle") && before.any(|from| effect.contains(&from)), "{effect}");
}

#[test]
fn what_a_proposal_makes_worse_is_told_though_no_target_asks() {
    let solo = LOPSIDED.replace("_players = 2", "_players = 1").replace("scrap_rate", "solo_rounds = 7\nscrap_rate");
    let project = Project::with(&solo.replace("'R',\n]", "'R6',\n]").replace("evenness = 0.4", "rounds = [6, 9]"));
    let tuning: Value = serde_json::from_str(&project.run("tune design.toml --json").out).unwrap();
    let side = &tuning["sides"][0];
    let wins = |when: &str| side[when][0]["solo"]["win_rate"]["value"].as_f64().unwrap();
    assert!(wins("after") < wins("before") - 0.03, "{} {}", wins("before"), wins("after"));
    assert!(side["worse"].to_string().contains("lowers a lone player's wins"), "{}", side["worse"]);
}

#[test]
fn when_the_time_is_up_it_answers_with_what_it_has() {
    let project = Project::with(&LOPSIDED.replace("evenness = 0.4", "rounds = [40, 50]"));
    let side = &tune(&project, "--seconds 0.001 --threads 1 -o best.toml", 3)["sides"][0];
    assert!(
        side["hindrance"]["kind"] == "time" && side["after"][0]["games"].as_u64() < Some(10_000),
        "{}",
        side["hindrance"]
    );
    project.succeed("check best.toml");
}

#[test]
fn a_head_start_is_found_that_simulate_calls_fair() {
    let project = Project::with(&draft(""));
    let bots = "--bots specialist:2,specialist:3";
    let tuning = tune(&project, &format!("--head-start Apprentice {bots} --write"), 0);
    let share = |flags: &str| {
        simulated(&project, &format!("design.toml --seed 9 {flags}"))[0]["seat_win_rates"][1]["value"].as_f64().unwrap()
    };
    assert!(share(bots) < 0.3 && (share(&format!("{bots}+apprentice")) - 0.5).abs() < 0.07, "{}", tuning["changes"]);
    // A second search replaces it, and a player who needs none gets none.
    project.edit("design.toml", "\nlevels", " # for Sam\nlevels");
    tune(&project, "--head-start Apprentice --bots specialist:2,specialist:2.5 --write", 0);
    assert!(project.read("design.toml").contains("# for Sam"));
    assert_eq!(project.read("design.toml").matches("Apprentice").count(), 1);
    assert!(changes(&tune(&project, "--head-start Other --bots random,specialist --write", 0)).is_empty());
}

#[test]
fn compose_adds_a_tidy_side_in_the_styles_asked_for() {
    let project = Project::with(LOPSIDED);
    let run = project.succeed("compose design.toml --name Loft --styles runs,equal,mixed --boxes 3,4,4 -o more.toml");
    assert!(run.out.contains("Loft is a new side that meets its targets"), "{}", run.out);
    let written = project.read("more.toml");
    assert!(written.starts_with(LOPSIDED));
    assert_tidy(&written);
    let [(runs, _), (equal, _), (mixed, _)] = &tracks(&written)[..] else { panic!("{written}") };
    assert_eq!([runs.len(), equal.len(), mixed.len()], [3, 4, 4]);
    assert!(runs[2].contains(char::is_numeric) && equal[3].contains("G=G") && mixed[3].contains('R'), "{written}");
    project.succeed("check more.toml");
    assert_eq!(simulated(&project, "more.toml --side Loft --seed 77")[0]["targets"][0]["verdict"], "met");
    for (flags, says) in [
        ("--name shed", "already has a side"),
        ("--name Loft --styles runs,equal", "cannot have 2 tracks"),
        ("--name Loft --tracks 4 --styles runs,equal,faces", "a style for each track"),
        ("--name Loft --styles rnus", "runs"),
        ("--name Loft --boxes 11", "1 to 10"),
    ] {
        let run = project.run(&format!("compose design.toml --write {flags}"));
        assert!(run.code == Some(2) && run.err.contains(says), "{run:?}");
    }
    assert_eq!(project.read("design.toml"), LOPSIDED);
}
