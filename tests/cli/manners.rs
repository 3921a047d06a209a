//! Exit codes, streams, and what a failure leaves behind.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::project::{Project, Run, SMALL};

#[test]
fn an_error_is_quoted_and_underlined_and_leaves_earlier_output_alone() {
    let project = Project::with(SMALL);
    project.succeed("build design.toml");
    let earlier = project.bytes("output/cafe-works.pdf");
    project.edit("design.toml", "R6", "R7");
    let expected = r#"error[face-out-of-range]: `R7` asks for a face that no die has
  --> design.toml:26:16
   |
26 |   { dice = "R1 R7 G", name = "Whistle" },
   |                ^^
   |
   = help: use a face from 1 to 6, or `R` alone for any face

Found 1 error.
"#;
    for command in ["check", "build", "pitch", "release", "simulate"] {
        let run = project.run(&format!("{command} design.toml"));
        assert_eq!((run.code, run.out.as_str(), run.err.as_str()), (Some(1), "", expected));
    }
    assert!(project.bytes("output/cafe-works.pdf") == earlier && project.list("output").len() == 1);
    let problem = project.problem("");
    for (key, value) in [
        ("severity", json!("error")),
        ("code", json!("face-out-of-range")),
        ("file", json!("design.toml")),
        ("line", json!(26)),
        ("column", json!(16)),
    ] {
        assert_eq!(problem[key], value);
    }
}

#[test]
fn warnings_fail_only_when_denied_and_check_writes_nothing() {
    let project = Project::with(SMALL);
    assert_eq!(
        serde_json::from_str::<Value>(&project.succeed("check design.toml --json").out).unwrap()["problems"],
        json!([])
    );
    project.edit("design.toml", "[4, 3, 2]", "[2, 3]");
    assert!(project.succeed("check design.toml").err.contains("warning[rate-gets-worse]"));
    assert_eq!(project.run("check design.toml --deny-warnings").code, Some(1));
    assert_eq!(project.list(""), ["design.toml"]);
}

#[test]
fn what_cannot_be_read_or_written_exits_with_two() {
    let project = Project::with(SMALL);
    for (line, words) in [
        ("check absent.toml", "no such file"),
        ("check .", "folder"),
        ("build design.toml -o design.toml/out", "cannot write"),
        ("frobnicate", "Usage"),
    ] {
        let run = project.run(line);
        assert!(run.code == Some(2) && run.err.contains(words), "{run:?}");
    }
    assert!(project.run("check absent.toml --json").out.contains("\"unreadable\""));
}

#[test]
fn a_huge_file_is_refused_in_a_few_lines() {
    let project = Project::empty();
    std::fs::File::create(project.path("huge.toml")).unwrap().set_len(50_000_000).unwrap();
    let run = project.run("check huge.toml");
    assert!(run.code == Some(1) && run.err.contains("1 MiB") && run.err.len() < 400, "{run:?}");
}

#[test]
fn paths_may_have_spaces_and_accents() {
    let project = Project::empty();
    project.write("mes jeux/dés à jouer.toml", SMALL);
    assert!(
        project
            .command("build")
            .args(["mes jeux/dés à jouer.toml", "-o", "à imprimer"])
            .output()
            .unwrap()
            .status
            .success()
    );
    assert_eq!(project.list("à imprimer"), ["cafe-works.pdf"]);
}

#[test]
fn color_is_only_for_those_who_want_it() {
    let project = Project::with("oops");
    let colored = |variables: &[(&str, &str)]| {
        Run::of(project.command("check design.toml").envs(variables.iter().copied())).err.contains('\x1b')
    };
    assert!(colored(&[("CLICOLOR_FORCE", "1")]));
    assert!(!colored(&[]) && !colored(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let project = Project::empty();
    for line in ["build", "check --json", "schema", "man", "completions zsh", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let status = project
            .command(line)
            .stdin(Stdio::null())
            .stderr(writer.try_clone().unwrap())
            .stdout(writer)
            .status()
            .unwrap();
        assert_eq!(status.code(), Some(0), "{line}");
    }
}

#[test]
fn help_completions_and_the_manual_cover_every_command() {
    let project = Project::empty();
    let (manual, completions) = (project.succeed("man").out, project.succeed("completions bash").out);
    for command in ["new", "check", "build", "simulate", "tune", "watch", "play", "pitch", "release", "tabletop"] {
        assert!(
            project.succeed(&format!("{command} --help")).out.contains(&format!("\n  diceworks {command}")),
            "{command} has no example"
        );
        assert!(
            manual.contains(&format!(".SH \"diceworks {command}\""))
                && completions.contains(&format!("diceworks,{command}"))
        );
    }
    assert!(manual.contains("back\\-offset"));
}

#[test]
fn the_program_carries_the_licenses_of_what_is_inside_it() {
    assert_eq!(Project::empty().succeed("licenses").out, include_str!("../../licenses/all.txt"));
}
