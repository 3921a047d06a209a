//! What docs/architecture.md says that each part must never know.

use std::fs;
use std::path::Path;

use crate::project::in_repository;

/// Each may use only those before it.
const PARTS: [&str; 7] = ["game", "graphics", "design", "balance", "print", "editor", "cli"];
const THE_MACHINE: [&str; 8] =
    ["std::fs", "std::net", "std::env", "std::process", "Instant", "SystemTime", "available_parallelism", "println!"];

/// The name and code of each file under `folder`, leaving out tests.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if ["tests", "fixture", "fit", "types"].contains(&path.file_stem().unwrap().to_str().unwrap()) {
            continue;
        } else if path.is_dir() {
            found.extend(sources(&path));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            found.push((path.display().to_string(), text.split("#[cfg(test)]\nmod tests {").next().unwrap().into()));
        }
    }
    found
}

#[test]
fn imports_run_one_way_and_only_the_command_line_touches_the_machine() {
    for (index, part) in PARTS.iter().enumerate() {
        let above = PARTS[index + 1..].iter().map(|above| format!("crate::{above}"));
        let forbidden: Vec<String> =
            above.chain(THE_MACHINE.map(String::from).into_iter().filter(|_| *part != "cli")).collect();
        let sources = sources(&in_repository(&format!("src/{part}")));
        assert!(!sources.is_empty());
        for (name, code) in sources {
            assert_eq!(forbidden.iter().find(|words| code.contains(*words)), None, "{name}");
        }
    }
}

#[test]
fn pages_never_play_games() {
    for (name, code) in sources(&in_repository("src/print/pages")) {
        assert!(
            !["simulate(", "Series", "Race", "balance::mid_game"].iter().any(|words| code.contains(words)),
            "{name}"
        );
    }
}
