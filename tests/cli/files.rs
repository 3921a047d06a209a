//! No command loses a file, leaves a hidden one, or leaves a set half written.

use std::fs;
use std::process::Stdio;

use crate::project::{Project, SMALL};

const PICTURES: &str = "build design.toml --format pdf,svg";

fn hidden(project: &Project, folder: &str) -> Vec<String> {
    project.list(folder).into_iter().filter(|name| name.starts_with('.')).collect()
}

fn contents(project: &Project, folder: &str) -> Vec<(String, Vec<u8>)> {
    project.list(folder).into_iter().map(|name| (name.clone(), project.bytes(&format!("{folder}/{name}")))).collect()
}

#[test]
fn no_command_writes_over_what_it_read() {
    let logo = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4" fill="gold"/></svg>"#;
    let cases = [
        ("pitch design.toml -o .", "cafe-works-cover.png"),
        ("release design.toml -o ./", "cafe-works-v1.10-cover.png"),
        ("build design.toml --format svg -o sub/..", "cafe-works-1-rules.svg"),
        ("simulate design.toml --games 1 --log ./logo.svg", "logo.svg"),
    ];
    for (line, name) in cases {
        let project = Project::with(&SMALL.replace("[game]", &format!("[game]\nlogo = \"{name}\"")));
        project.write(name, logo);
        fs::create_dir(project.path("sub")).unwrap();
        let run = project.run(line);
        assert!(run.code == Some(2) && run.err.contains("part of the design"), "{line}: {run:?}");
        assert_eq!((project.read(name).as_str(), project.list("").len()), (logo, 3));
    }
}

#[test]
fn the_pictures_of_a_renamed_side_are_mentioned_and_kept() {
    let project = Project::with(SMALL);
    project.write("output/cafe-works-notes.svg", "mine");
    assert!(!project.succeed(PICTURES).err.contains("earlier"));
    project.edit("design.toml", "\"Shed\"", "\"Barn\"");
    assert!(project.succeed(PICTURES).err.contains("not part of this one: cafe-works-2-shed.svg."));
    assert_eq!(project.list("output").len(), 5);
}

#[test]
fn two_builds_at_once_leave_the_whole_of_one() {
    let project = Project::with(SMALL);
    let build = |ink: &str, folder: &str| format!("{PICTURES} --copies 40 --ink {ink} -o {folder}");
    let alone = ["color", "mono"].map(|ink| {
        project.succeed(&build(ink, ink));
        contents(&project, ink)
    });
    for _ in 0..3 {
        let start =
            |ink| project.command(&build(ink, "both")).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        for mut child in ["color", "mono", "color", "mono"].map(start) {
            assert!(child.wait().unwrap().success());
        }
        assert!(alone.contains(&contents(&project, "both")));
    }
}

#[test]
fn the_next_run_finishes_a_set_that_a_kill_left_half_moved_and_drops_one_half_written() {
    let project = Project::with(SMALL);
    for (name, text) in
        [("first", "new"), ("second", "old"), ("third", "old"), (".mine", "mine"), (".diceworks-lock", "")]
    {
        project.write(&format!("output/{name}"), text);
    }
    for (name, text) in [("a/second", "new"), ("a/.earlier-0", "old"), ("a/.ready", ""), ("b/third", "ne")] {
        project.write(&format!("output/.diceworks-staging-{name}"), text);
    }
    project.succeed("build design.toml");
    assert_eq!(["first", "second", "third"].map(|name| project.read(&format!("output/{name}"))), ["new", "new", "old"]);
    assert_eq!(hidden(&project, "output"), [".mine"]);
}

#[test]
fn a_failed_write_gets_the_advice_for_its_cause() {
    let project = Project::with(SMALL);
    fs::create_dir_all(project.path("taken/cafe-works.pdf")).unwrap();
    let long = "n".repeat(300);
    for (folder, advice) in [("design.toml", "name a folder"), ("taken", "rename that folder"), (&long, "shorter")] {
        let run = project.run(&format!("build design.toml -o {folder}"));
        assert!(run.code == Some(2) && run.err.contains(advice) && !run.err.contains("close"), "{run:?}");
    }
}

#[cfg(unix)]
mod unix {
    use std::process::{Child, Command};
    use std::time::Duration;

    use super::*;
    use crate::project::Run;

    const PROGRAM: &str = env!("CARGO_BIN_EXE_diceworks");

    /// A simulation that would take hours, and is killed if the test ends first.
    struct Logging(Child);

    impl Logging {
        /// Returns once it has begun its log.
        fn start(project: &Project) -> Logging {
            project.write("games.jsonl", "earlier");
            let mut command = project.command("simulate design.toml --games 1000000000 --threads 1 --log games.jsonl");
            let logging = Logging(command.stdout(Stdio::null()).spawn().unwrap());
            let has_log = |name: &String| project.path(name).join(".stream").metadata().is_ok_and(|log| log.len() > 0);
            eventually(|| hidden(project, "").into_iter().find(has_log));
            logging
        }
    }

    impl Drop for Logging {
        fn drop(&mut self) {
            let _ = self.0.kill().and_then(|()| self.0.wait());
        }
    }

    fn eventually<T>(mut outcome: impl FnMut() -> Option<T>) -> T {
        let attempt = |_| {
            std::thread::sleep(Duration::from_millis(10));
            outcome()
        };
        (0..3000).find_map(attempt).expect("it never happened")
    }

    #[test]
    fn an_interrupt_cleans_up() {
        for signal in ["INT", "TERM"] {
            let project = Project::with(SMALL);
            let Logging(child) = &mut Logging::start(&project);
            Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap();
            assert_eq!(eventually(|| child.try_wait().unwrap()).code(), Some(130));
            assert_eq!(project.list(""), ["design.toml", "games.jsonl"]);
            assert_eq!(project.read("games.jsonl"), "earlier");
        }
    }

    #[test]
    fn the_next_run_clears_what_a_kill_left_but_not_what_is_still_being_written() {
        let project = Project::with(SMALL);
        let logging = Logging::start(&project);
        project.succeed("build design.toml -o .");
        drop(logging);
        assert_eq!(hidden(&project, "").len(), 1);
        project.succeed("build design.toml -o .");
        assert_eq!(project.list(""), ["cafe-works.pdf", "design.toml", "games.jsonl"]);
    }

    #[test]
    fn a_limit_on_file_size_is_an_error_that_changes_nothing() {
        let project = Project::with(SMALL);
        project.succeed(PICTURES);
        let earlier = contents(&project, "output");
        for line in [&format!("{PICTURES} --ink mono"), "new output"] {
            let script = format!("ulimit -f 8; exec \"$0\" {line}");
            let run = Run::of(Command::new("sh").args(["-c", &script, PROGRAM]).current_dir(project.path("")));
            assert!(run.code == Some(2) && run.err.contains("ulimit -f"), "{run:?}");
            assert!(contents(&project, "output") == earlier);
        }
    }

    #[test]
    fn control_characters_in_names_never_reach_the_terminal() {
        let project = Project::empty();
        let name = |ending: &str| format!("a\x1b]0;x\x07\x1b[8m\u{9b}\r{ending}");
        let [good, bad, absent, folder] = [".toml", "-bad.toml", "-absent.toml", "-folder"].map(name);
        project.write(&good, SMALL);
        project.write(&bad, SMALL.replace("R6", "R7").replace("[game]", "[game]\nlogo = \"absent.png\""));
        let lines: [&[&str]; 9] = [
            &["check", &bad],
            &["check", &bad, "--json"],
            &["check", &absent],
            &["check", &good, &good],
            &["build", &good, "-o", &folder],
            &["build", &good, "-o", &good],
            &["new", &folder],
            &["new", &folder],
            &["simulate", &good, "--games", "1", "--against", &good],
        ];
        for line in lines {
            let run = Run::of(project.command("").args(line).env("CLICOLOR_FORCE", "1"));
            let shown = run.out + &run.err;
            assert!(shown.contains("\\u001b]0;x"), "{line:?}: {shown:?}");
            assert!(["\x1b]", "\x07", "\x1b[8m", "\u{9b}", "\r"].iter().all(|raw| !shown.contains(raw)), "{shown:?}");
        }
    }
}
