//! An empty folder to work in, as a user would.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::readers::Pdf;

pub const SHIPPED: &str = include_str!("../../boards/dice-works.toml");
pub const SMALL: &str = include_str!("../fixtures/small.toml");

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub struct Project(TempDir);

#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Project {
    pub fn empty() -> Project {
        Project(TempDir::new().unwrap())
    }

    /// With the design in `design.toml`.
    pub fn with(design: &str) -> Project {
        let project = Project::empty();
        project.write("design.toml", design);
        project
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn edit(&self, name: &str, from: &str, to: &str) {
        let text = self.read(name);
        assert!(text.contains(from), "{name} has no {from}");
        self.write(name, text.replacen(from, to, 1));
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `line` is split at spaces.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_diceworks"));
        command.current_dir(&self.0).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR").args(line.split_whitespace());
        command
    }

    pub fn run(&self, line: &str) -> Run {
        Run::of(&mut self.command(line))
    }

    pub fn succeed(&self, line: &str) -> Run {
        let run = self.run(line);
        assert_eq!(run.code, Some(0), "{line}: {}", run.err);
        run
    }

    /// Builds `design.toml`, and reads the first file that it wrote.
    pub fn pdf(&self, flags: &str) -> Pdf {
        let run = self.succeed(&format!("build design.toml {flags}"));
        Pdf::new(self.bytes(run.out.split_whitespace().nth(1).unwrap()))
    }

    /// The only problem of `design.toml`.
    pub fn problem(&self, flags: &str) -> Value {
        let report: Value = serde_json::from_str(&self.run(&format!("check design.toml --json {flags}")).out).unwrap();
        assert_eq!(report["problems"].as_array().unwrap().len(), 1, "{report:#}");
        report["problems"][0].clone()
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Run {
        let output = command.output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { code: output.status.code(), out, err }
    }
}

/// A design of one side, whose tracks all have these boxes. `X` stands for the track's own color.
pub fn uniform(die: &str, colors: &[&str], boxes: &[&str]) -> String {
    let track = |color: &&str| {
        let letter = color[..1].to_uppercase();
        let boxes: Vec<String> = boxes
            .iter()
            .map(|dice| format!("{{ dice = \"{}\", name = \"Escapement\" }}", dice.replace('X', &letter)))
            .collect();
        format!(
            "[[side.track]]\ncolor = \"{color}\"\nlabel = \"Engine\"\ncontribute = 1\nboxes = [{}]\n",
            boxes.join(", ")
        )
    };
    let head = SMALL[..SMALL.find("[[side.track]]").unwrap()].replace("16mm", die).replace("[4, 3, 2]", "[4, 3]");
    head + &colors.iter().map(track).collect::<String>()
}

pub const THREE: &[&str] = &["red", "green", "blue"];
pub const FOUR: &[&str] = &["yellow", "red", "green", "blue"];
