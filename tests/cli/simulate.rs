//! `diceworks simulate`

pub mod referee;
mod reports;
mod targets;

use std::process::{Command, Stdio};

use serde_json::Value;

use crate::project::{Project, SHIPPED};

const TWO_SIDES: &str = include_str!("../fixtures/two-sides.toml");

/// Mixed colors, links across colors, tracks out of order, and a supply that runs dry.
const TIGHT: &str = r#"
format = 1
[game]
title = "Tight"
version = "1"
designer = "A. Tester"
min_players = 2
max_players = 8
[dice]
per_color = 7
[[side]]
name = "Scarce"
tracks_to_win = 1
scrap_rate = [4, 2]
[[side.track]]
color = "blue"
label = "Pump"
contribute = [1, 0]
boxes = ["B", "B=R G", "B6 B6"]
[[side.track]]
color = "red"
label = "Crane"
contribute = [2]
boxes = ["R1 G", "R", "R=R=R"]
[[side.track]]
color = "green"
label = "Loom"
contribute = [1, 2]
boxes = ["G=G B=B", "G", "G2 R"]
"#;

impl Project {
    fn simulation(&self, flags: &str) -> Command {
        self.command(&format!("simulate design.toml {flags}"))
    }

    fn text(&self, flags: &str) -> String {
        self.succeed(&format!("simulate design.toml {flags}")).out
    }

    fn json(&self, flags: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{flags} --json"))).unwrap()
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

fn all_outcomes(report: &Value) -> impl Iterator<Item = &Value> {
    items(&report["sides"]).flat_map(|side| items(&side["by_players"]))
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// Replays the log, and checks that the report counts what the referee counts.
fn refereed(design: &str, flags: &str) -> referee::Record {
    let project = Project::with(design);
    let report = project.json(&format!("{flags} --log games.jsonl"));
    let record = referee::replay(design, &project.read("games.jsonl"));
    let total = |figure: &str| {
        let each = all_outcomes(&report).map(|at| number(at.pointer(figure).unwrap()) * number(&at["games"]));
        each.sum::<f64>().round() as u64
    };
    assert_eq!(record.games, all_outcomes(&report).count() as u64 * report["games"].as_u64().unwrap());
    assert_eq!(record.rounds, total("/rounds/mean/value"));
    assert_eq!(record.conversions, total("/conversions/value"));
    assert_eq!(record.stalls, total("/stalls/value"));
    assert_eq!(record.tie_breaks, total("/tie_breaks/value"));
    assert_eq!(record.shared_wins, total("/shared_wins/value"));
    assert_eq!(record.games_with_shortage, total("/shortages/value"));
    record
}

#[test]
fn a_referee_finds_no_foul_on_the_shipped_boards() {
    let record = refereed(SHIPPED, "--games 60 --mistakes 0");
    assert_eq!(record.misplaced, 0);
    assert!(record.conversions > 0 && record.shared_wins > 0 && record.scrapped_though_it_fit > 0, "{record:?}");
}

#[test]
fn a_referee_finds_no_foul_with_mistakes_shortages_and_stalls() {
    let record = refereed(TIGHT, "--games 60 --mistakes 0.2");
    assert!((record.misplaced as f64 / record.dice as f64 - 0.2).abs() < 0.015, "{record:?}");
    assert!(record.stalls > 0 && record.stalls < record.games && record.games_with_shortage > 0, "{record:?}");
}

#[test]
fn a_referee_finds_no_foul_on_uneven_tracks_with_head_starts() {
    let starts = "[[side.head_start]]\nname = 'Apprentice'\nlevels = { red = 1, green = 2 }\nscrap = 'R R R R R B'\n\
                  [[side.head_start]]\nname = 'Nudge'\nlevels = 1\n";
    let design = TIGHT.replace(r#""B=R G", "B6 B6""#, r#""B=B""#).replace(r#""G2 R""#, r#""G2 R", "G""#) + starts;
    assert!(refereed(&design.replace("per_color = 7", "per_color = 20"), "--games 60 --players 4").tie_breaks > 0);
    let bots = "--bots expert+Apprentice,scrapper:1,even_climber+apprentice,random+Nudge";
    assert!(refereed(&design, &format!("--games 100 --mistakes 0.2 {bots}")).conversions > 0);
    let run = Project::with(&design).run("simulate design.toml --bots expert,expert+Aprentice");
    assert!(run.code == Some(2) && run.err.contains("did you mean `Apprentice`?"), "{run:?}");
}

#[test]
#[should_panic(expected = "too little scrap")]
fn the_referee_notices_a_log_of_other_rules() {
    let project = Project::with(&TWO_SIDES.replace("[4, 3, 3, 2]", "[1]"));
    project.text("--games 1 --log games.jsonl");
    referee::replay(TWO_SIDES, &project.read("games.jsonl"));
}

#[test]
fn the_report_and_the_log_are_the_same_on_any_number_of_threads() {
    let project = Project::with(TWO_SIDES);
    let run =
        |threads| (project.text(&format!("--games 70 --threads {threads} --json --log log")), project.read("log"));
    assert!(run(1) == run(3));
}

#[test]
fn the_shipped_boards_meet_their_targets() {
    let report = Project::with(SHIPPED).json("");
    assert_eq!(all_outcomes(&report).count(), 6);
    for outcomes in all_outcomes(&report) {
        let targets = &outcomes["targets"];
        assert!(items(targets).count() == 10 && items(targets).all(|aim| aim["verdict"] == "met"), "{targets:#}");
        assert!(number(&outcomes["fullest_scrapyard"]["dice"]["p90"]) <= 12.0);
        assert!(number(&outcomes["even_climber_against_specialist"]["value"]) >= 0.25);
    }
}

#[test]
fn the_table_leads_with_findings_and_has_no_color_in_a_pipe() {
    let text = Project::with(TWO_SIDES).text("--games 300 --side factory --full");
    assert!(text.starts_with("Factory meets "), "{text}");
    for expected in ["4 players", "6 to 12 rounds", "yellow 5 First light", "█", "there is room for", "30% specialist"]
    {
        assert!(text.contains(expected), "{expected} is not in {text}");
    }
    assert!(!text.contains(['\u{1b}', '\r']) && !text.contains("Workshop"));
}

#[test]
fn a_comparison_shows_what_changed_and_logs_only_the_new_design() {
    let project = Project::with(&TWO_SIDES.replace("G6 G6 G6", "G"));
    project.write("old.toml", TWO_SIDES);
    let flags = "--games 500 --players 2 --against old.toml";
    let report = project.json(&format!("{flags} --log log"));
    let real: Vec<_> =
        items(&report["comparison"]["changes"]).filter(|change| change["within_noise"] == false).collect();
    assert!(real.iter().any(|change| change["figure"] == "tracks.green.win_share"));
    assert!(real.iter().all(|change| change["side"] == "Workshop"));
    assert_eq!(project.read("log").matches("\"round\":1,").count(), 1_000);
    let text = project.text(flags);
    assert!(text.contains("Wins on the green track") && text.contains("Factory: every change is within the noise"));
}

#[test]
fn a_run_that_cannot_start_says_why_and_damages_nothing() {
    let project = Project::with(TWO_SIDES);
    project.write("old.toml", TWO_SIDES);
    project.write("broken.toml", TWO_SIDES.replace("G6 G6 G6", "G7"));
    project.write("log", "earlier");
    for (flags, code, says) in [
        ("--games 0 --log log", 2, "from 1 to"),
        ("--threads 0 --log log", 2, "from 1 to"),
        ("--players 5 --log log", 2, "from 2 to 4"),
        ("--bots expert --log log", 2, "name from 2 to 4 bots"),
        ("--bots exprt,random", 2, "did you mean `expert`?"),
        ("--bots expert:0,random", 2, "is not a speed"),
        ("--bots expert,random --players 3", 2, "leave out `--players`"),
        ("--side Factry --log log", 2, "did you mean `Factory`?"),
        ("--mistakes 1.5 --log log", 2, "from 0 to 1"),
        ("--mistakes -0.1 --log log", 2, "from 0 to 1"),
        ("--mistakes NaN --log log", 2, "from 0 to 1"),
        ("--against missing.toml --log log", 2, "cannot read missing.toml"),
        ("--against broken.toml --log log", 1, "G7"),
        ("--log nowhere/log", 2, "cannot write"),
        ("--log .", 2, "cannot write"),
        ("--log ./design.toml", 2, "would overwrite"),
        ("--against old.toml --log old.toml", 2, "would overwrite"),
    ] {
        let output = project.simulation(flags).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(code) && output.stdout.is_empty() && message.contains(says),
            "{flags}: {message}"
        );
    }
    assert_eq!(
        [project.read("log"), project.read("design.toml"), project.read("old.toml")],
        ["earlier", TWO_SIDES, TWO_SIDES]
    );
    assert_eq!(project.list("").len(), 4);
}

#[cfg(unix)]
#[test]
fn a_log_that_outgrows_its_room_leaves_the_earlier_one() {
    let project = Project::with(TWO_SIDES);
    project.write("log", "earlier");
    let script = r#"trap '' XFSZ; ulimit -f 64; exec "$0" simulate design.toml --log log"#;
    let output = Command::new("sh")
        .current_dir(project.path(""))
        .args(["-c", script, env!("CARGO_BIN_EXE_diceworks")])
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
    assert_eq!((output.status.code(), project.read("log").as_str()), (Some(2), "earlier"));
    assert_eq!(project.list("").len(), 2);
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let project = Project::with(TWO_SIDES);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = project.simulation("--games 10").stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
