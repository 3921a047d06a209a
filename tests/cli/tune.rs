//! `tune`, judged by `check` and by `simulate` on seeds of its own.

mod taste;

use serde_json::Value;

use crate::project::Project;

/// Red is far easier than the others.
const LOPSIDED: &str = r#"format = 1
[game]
title = "Lopsided"
version = "1"
designer = "The designer"
min_players = 2
max_players = 2

[targets]
evenness = 0.4 # near enough

[[side]]
name = "Shed"
tracks_to_win = 1
scrap_rate = 3

[[side.track]]
color = "red"
label = "Kettle"
contribute = 1
boxes = [
  'R', # first
  'R',
]

[[side.track]]
color = "green"
label = "Loom"
contribute = 1
boxes = ["G", "G~G"]

[[side.track]]
color = "blue"
label = "Pump"
contribute = 1
boxes = ["B", "B=B"]
"#;

fn tune(project: &Project, flags: &str, code: i32) -> Value {
    let run = project.run(&format!("tune design.toml --json {flags}"));
    assert_eq!(run.code, Some(code), "{run:?}");
    serde_json::from_str(&run.out).unwrap()
}

fn simulated(project: &Project, file_and_flags: &str) -> Value {
    let report: Value =
        serde_json::from_str(&project.succeed(&format!("simulate --json {file_and_flags}")).out).unwrap();
    report["sides"][0]["by_players"].clone()
}

fn changes(tuning: &Value) -> &[Value] {
    tuning["changes"].as_array().unwrap()
}

#[test]
fn one_edit_mends_a_lopsided_side_and_keeps_the_other_bytes() {
    let saved = format!("\u{feff}{}", LOPSIDED.replace('\n', "\r\n"));
    let project = Project::with(&saved);
    let tuning = tune(&project, "-o tuned.toml --threads 1", 0);
    assert_eq!((&tuning["format"], &tuning["met"]), (&1.into(), &true.into()));
    let [change] = changes(&tuning) else { panic!("{}", tuning["changes"]) };
    let (old, new) = (change["old"].as_str().unwrap(), change["new"].as_str().unwrap());
    let mut lines: Vec<String> = saved.split_inclusive('\n').map(String::from).collect();
    let line = &mut lines[change["line"].as_u64().unwrap() as usize - 1];
    *line = line.replace(old, new);
    assert_eq!((project.read("design.toml"), project.read("tuned.toml")), (saved, lines.concat()));

    project.succeed("check tuned.toml --deny-warnings");
    assert_eq!(tuning["sides"][0]["before"], simulated(&project, "design.toml"));
    assert_eq!(tuning["sides"][0]["before"][0]["targets"][0]["verdict"], "missed");
    assert_eq!(simulated(&project, "tuned.toml --seed 77")[0]["targets"][0]["verdict"], "met");

    assert_eq!(tune(&project, "--write --threads 3", 0), tuning);
    assert_eq!(project.read("design.toml"), project.read("tuned.toml"));
    assert!(project.succeed("tune design.toml --write").out.starts_with("Shed meets its targets as it is.\n"));
}

#[test]
fn the_answer_has_a_diff_an_effect_and_the_figures() {
    let project = Project::with(LOPSIDED);
    let run = project.succeed("tune design.toml");
    let parts = ["after 1 edit.", " -   'R',", " +   'R R", "On its own, it", "before", "Nothing was written"];
    assert!(parts.iter().all(|part| run.out.contains(part)), "{}", run.out);
    assert!(run.err.contains("Tuning Shed"));
    assert_eq!((project.list("."), project.read("design.toml")), (vec!["design.toml".into()], LOPSIDED.into()));
}

#[test]
fn locks_hold() {
    let project = Project::with(&LOPSIDED.replace("\"Kettle\"", "\"Kettle\"\nlocked = true"));
    project.edit("design.toml", "\"G\",", "{ dice = \"G\", locked = true },");
    let tuning: Value = serde_json::from_str(&project.run("tune design.toml --json --max-changes 2").out).unwrap();
    assert!((1..=2).contains(&changes(&tuning).len()));
    for knob in changes(&tuning).iter().map(|change| &change["knob"]) {
        assert!(knob["track"] != 0 && (knob["track"] != 1 || knob["stage"] != 0), "{knob}");
    }
    project.edit("design.toml", "\"Shed\"", "\"Shed\"\nlocked = true");
    let run = project.run("tune design.toml");
    assert!(run.code == Some(3) && run.out.contains("This side is locked"), "{run:?}");
}

#[test]
fn a_target_out_of_reach_is_named_and_the_best_design_is_written() {
    let project = Project::with(&LOPSIDED.replace("evenness = 0.4", "rounds = [40, 50]"));
    let tuning = tune(&project, "--max-changes 1 -o best.toml", 3);
    let side = &tuning["sides"][0];
    assert_eq!((&tuning["met"], changes(&tuning).len()), (&false.into(), 1));
    assert_eq!(side["obstacles"][0]["target"], "rounds");
    assert_eq!(side["after"], simulated(&project, "best.toml"));
    let rounds = |when: &str| side[when][0]["rounds"]["mean"]["value"].as_f64().unwrap();
    assert!(rounds("after") > rounds("before"));
}

#[test]
fn wrong_usage_is_explained_before_any_search() {
    let project = Project::with(LOPSIDED);
    project.write("aimless.toml", LOPSIDED.replace("evenness = 0.4", "rising = false"));
    let refusals = [
        ("aimless.toml -o new.toml", "add a `[targets]` table"),
        ("design.toml --side Shad", "Shed"),
        ("design.toml -o design.toml", "design.toml"),
        ("--write", "-o"),
        ("design.toml --pick 2 -o new.toml", "--proposals 2"),
        ("design.toml --seconds 0", "above 0"),
        ("design.toml --head-start Kid --bots expert", "only against rivals"),
        ("design.toml --head-start Kid --bots expert,expert,expert", "not for 3 players"),
        ("missing.toml", "cannot read missing.toml"),
    ];
    for (flags, help) in refusals {
        let run = project.run(&format!("tune {flags}"));
        assert!(run.code == Some(2) && run.err.contains(help) && !run.err.contains("Tuning"), "{run:?}");
    }
    assert_eq!(project.list("."), ["aimless.toml", "design.toml"]);
}

/// Starts a search, does `meanwhile` with its process id, and gives its exit code and its last words.
#[cfg(unix)]
fn during_a_search(project: &Project, flags: &str, meanwhile: impl FnOnce(u32)) -> (Option<i32>, String) {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;
    let mut command = project.command(&format!("tune design.toml {flags}"));
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.starts_with("Tuning")));
    meanwhile(child.id());
    let said = lines.collect();
    (child.wait().unwrap().code(), said)
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_no_file() {
    let project = Project::with(LOPSIDED);
    let (code, said) = during_a_search(&project, "-o tuned.toml", |id| {
        std::process::Command::new("kill").args(["-INT", &id.to_string()]).status().unwrap();
    });
    assert!(code == Some(130) && said.contains("Nothing was written"), "{said}");
    assert_eq!(project.list("."), ["design.toml"]);
}

#[cfg(unix)]
#[test]
fn a_save_during_the_search_is_not_overwritten() {
    let project = Project::with(LOPSIDED);
    let (code, said) = during_a_search(&project, "--write", |_| project.edit("design.toml", "Kettle", "Boiler"));
    assert!(code == Some(2) && said.contains("changed while this command ran"), "{said}");
    assert_eq!(project.read("design.toml"), LOPSIDED.replace("Kettle", "Boiler"));
}
