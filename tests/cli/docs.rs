//! Follows the docs: runs their commands, makes their edits, and opens their examples.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use serde_json::json;

use crate::project::{Project, Run, SHIPPED, SMALL, in_repository};
use crate::watch::harness::Watch;

fn copy(project: &Project, from: &Path, to: &str) {
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let name = format!("{to}/{}", entry.file_name().to_str().unwrap());
        if entry.path().is_dir() {
            copy(project, &entry.path(), &name)
        } else {
            project.write(&name, fs::read(entry.path()).unwrap())
        }
    }
}

fn pages() -> Vec<(String, String)> {
    let docs = fs::read_dir(in_repository("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages =
        docs.chain([in_repository("README.md")]).filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    pages.map(|path| (path.display().to_string(), fs::read_to_string(path).unwrap())).collect()
}

/// Each fenced block with its language.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

struct Reader {
    project: Project,
    folder: String,
    /// The last commands' output, and whether they failed.
    said: String,
    failed: bool,
    steps: usize,
}

impl Reader {
    fn in_a_checkout() -> Reader {
        let project = Project::empty();
        for (from, to) in [("boards", "boards"), ("fonts", "fonts"), ("templates/en", "templates")] {
            copy(&project, &in_repository(from), to);
        }
        project.write("my.toml", SHIPPED);
        project.write("old.toml", SHIPPED.replace("[4, 3, 3, 2]", "[3, 2]"));
        Reader { project, folder: ".".into(), said: String::new(), failed: false, steps: 0 }
    }

    fn type_in(&mut self, line: &str) {
        let line = line.split(['#', '>']).next().unwrap().trim().replace("cargo run --release --", "diceworks");
        if let Some(folder) = line.strip_prefix("cd ") {
            self.folder = folder.into();
        } else if let Some((from, to)) = line.strip_prefix("cp ").and_then(|names| names.split_once(' ')) {
            self.project
                .write(&format!("{}/{to}", self.folder), self.project.bytes(&format!("{}/{from}", self.folder)));
        } else if let Some(arguments) = line.strip_prefix("diceworks ") {
            let mut command = self.project.command("");
            command.args(shlex::split(arguments).unwrap()).current_dir(self.project.path(&self.folder));
            self.steps += 1;
            if arguments.starts_with("watch") || arguments.starts_with("play") {
                let free_port: &[&str] = if arguments.contains("--port") { &[] } else { &["--port", "0"] };
                let quiet: &[&str] = if arguments.contains("--no-open") { &[] } else { &["--no-open"] };
                let mut watch =
                    command.args(free_port).args(quiet).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
                let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines();
                self.failed |= !lines.any(|line| line.unwrap().contains("http://127.0.0.1"));
                watch.kill().and_then(|()| watch.wait()).unwrap();
            } else {
                let run = Run::of(&mut command);
                // A search against the clock may miss a target on a slow machine.
                self.failed |= run.code != Some(0) && !(arguments.contains("--seconds") && run.code == Some(3));
                self.said += &(run.err + &run.out);
            }
        }
    }

    fn follow(&mut self, language: &str, block: &str) {
        let lines =
            |sign: char| block.lines().filter_map(|line| line.strip_prefix(sign)).collect::<Vec<_>>().join("\n");
        if language == "text" && block.starts_with("error") {
            assert!(std::mem::take(&mut self.failed) && self.said.contains(block), "{}", self.said);
        }
        assert!(!self.failed, "{}", self.said);
        match language {
            "sh" => {
                self.said.clear();
                block.lines().for_each(|line| self.type_in(line));
            }
            "diff" => self.project.edit(&format!("{}/boards/dice-works.toml", self.folder), &lines('-'), &lines('+')),
            "csv" => self.project.write(&format!("{}/boards.csv", self.folder), block),
            "toml" => {
                self.project.write(
                    "boards/example.toml",
                    if block.starts_with("format") { block.into() } else { format!("{SMALL}{block}") },
                );
                self.project.succeed("check boards/example.toml --deny-warnings");
                self.steps += 1;
            }
            _ => {}
        }
    }
}

#[test]
fn every_command_and_example_in_the_docs_works() {
    let follow = |(name, page): (String, String)| {
        println!("{name}");
        let mut reader = Reader::in_a_checkout();
        blocks(&page).chain([("", "")]).for_each(|(language, block)| reader.follow(language, block));
        reader.steps
    };
    assert!(pages().into_iter().map(follow).sum::<usize>() > 30);
}

#[test]
fn every_link_and_picture_in_the_docs_exists() {
    for (name, page) in pages() {
        let prose: String = page.split('`').step_by(2).collect();
        let targets = prose.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for target in targets.filter(|target| !target.is_empty() && !target.starts_with("http")) {
            assert!(Path::new(&name).with_file_name(target).exists(), "{name}: {target}");
        }
    }
}

/// These files are what a release accepted. They are never edited.
#[test]
fn the_designs_and_templates_of_format_1_still_open() {
    let project = Project::empty();
    copy(&project, &in_repository("tests/fixtures/format-1"), ".");
    copy(&project, &in_repository("fonts"), "fonts");
    let designs: Vec<String> = project.list("boards").into_iter().filter(|name| name.ends_with(".toml")).collect();
    assert_eq!(designs.len(), 4);
    for design in &designs {
        project.succeed(&format!("build boards/{design}"));
    }
    for command in ["release", "pitch --balance", "build --layout duplex --calibration --workers"] {
        project.succeed(&format!("{command} boards/dice-works.toml"));
    }
}

/// The project has printed `every-new-key.toml`, also with the release's templates, and its report has all of `figures`.
fn opened(release: &str, figures: &[&str]) -> Project {
    let project = Project::empty();
    copy(&project, &in_repository(&format!("tests/fixtures/release-{release}")), ".");
    let templates = ["words.toml", "rules.md", "sell-sheet.md", "printing.txt", "upload.txt"];
    let key = |name: &str| name.split('.').next().unwrap().replace('-', "_");
    let own: String = templates.map(|name| format!("{} = \"templates/{name}\"\n", key(name))).concat();
    project.write("own.toml", format!("{}\n[text]\n{own}", project.read("every-new-key.toml")));
    for command in ["build every-new-key.toml --press", "release own.toml", "pitch own.toml"] {
        project.succeed(command);
    }
    let report = project.succeed("simulate every-new-key.toml --games 30 --json").out;
    for figure in figures {
        assert!(report.contains(figure), "{figure}");
    }
    project
}

#[test]
fn the_keys_and_templates_of_release_1_1_still_open() {
    let dice = ["\"R4-6 *5-6\"", "\"G!=G!=R\"", "\"B+B>=9\""];
    opened("1.1", &[dice, ["\"seconds_per_die\": 2.5", "\"max_tie_breaks\"", "\"longer_than\""]].concat());
}

#[test]
fn the_keys_versions_and_history_of_release_1_2_still_open() {
    let project = opened(
        "1.2",
        &["\"expert_evenness\"", "\"max_runaway\"", "\"max_shortages\"", "\"solo_wins\"", "\"longer_than\""],
    );
    project.succeed("simulate every-new-key.toml --games 30 --side Only --bots expert+Novice,expert+Apprentice");
    let changes = project.succeed("changes every-new-key.toml --since 1");
    assert!(changes.out.contains("R6 R6 R6") && changes.err.is_empty(), "{changes:?}");

    let watch = Watch::spawn(&mut project.command("watch every-new-key.toml --no-open --port 0"));
    watch.ask(json!({ "kind": "travel", "body": { "key": watch.state()["key"], "to": { "kind": "undo" } } }));
    assert_eq!(project.read("every-new-key.toml"), project.read("versions/every-new-key/1/every-new-key.toml"));
}
