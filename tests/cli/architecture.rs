//! What docs/architecture.md says that each part must never know.

mod modules;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use crate::project::in_repository;
use modules::{Crate, Name};

/// Each may use only those before it.
const PARTS: [&str; 12] = [
    "wording",
    "parallel",
    "game",
    "graphics",
    "picture",
    "design",
    "balance",
    "print",
    "play",
    "editor",
    "standalone",
    "cli",
];
/// The modules of `std` that reach the machine, or would under another name.
const THE_MACHINE: [&str; 6] = ["fs", "net", "env", "process", "os", "*"];
const WORDS_OF_THE_MACHINE: &str = "Instant SystemTime UNIX_EPOCH available_parallelism sleep stdin stdout stderr \
    print! println! eprint! eprintln! dbg! .exists .try_exists .is_file .read_dir .read_link .canonicalize .symlink_metadata";
/// These start threads, and only when `cli` asks for them.
const WITH_THREADS: [&[&str]; 2] = [&["parallel"], &["balance", "run", "runner"]];
/// Pages show the figures that they are given.
const WORDS_OF_PLAYING: &str = "simulate simulate_with Series Race mid_game";
/// Within these, no module comes back to itself through its siblings.
const WITHOUT_CIRCLES: [&[&str]; 3] = [&["balance"], &["design", "load"], &["play"]];

fn breaches(code: &Crate) -> Vec<String> {
    let mut found = Vec::new();
    let mut siblings: BTreeMap<Name, BTreeSet<Name>> = BTreeMap::new();
    let rank = |name: &Name| PARTS.iter().position(|part| name.first().is_some_and(|first| first == part));
    let is_in = |name: &Name, outer: &[&str]| name.len() >= outer.len() && name[..outer.len()] == *outer;
    for (name, module) in code.0.iter().filter(|(name, _)| !name.is_empty()) {
        let mut breach = |what: String| found.push(format!("{} {what}", name.join("::")));
        if rank(name).is_none() {
            breach("is in no part".into());
        }
        let mut forbid = |words: &str| {
            words.split(' ').filter(|word| module.words.contains(*word)).for_each(|word| breach(format!("uses {word}")))
        };
        if name[0] != "cli" {
            forbid(WORDS_OF_THE_MACHINE);
        }
        if is_in(name, &["print", "pages"]) {
            forbid(WORDS_OF_PLAYING);
        }
        for path in &module.paths {
            let (home, of_std) =
                (code.home(name, path), (path[0] == "std").then(|| path.get(1).map_or("*", String::as_str)));
            let starts_threads =
                of_std == Some("thread") || path[0] == "rayon_core" || path.ends_with(&["partner".into()]);
            let is_forbidden = of_std.is_some_and(|of_std| THE_MACHINE.contains(&of_std))
                || starts_threads && !WITH_THREADS.iter().any(|outer| is_in(name, outer));
            if rank(&home) > rank(name) || home.is_empty() || name[0] != "cli" && is_forbidden {
                breach(format!("uses {}", path.join("::")));
            }
            let shared = name.iter().zip(&home).take_while(|(one, other)| one == other).count();
            if shared < name.len().min(home.len())
                && WITHOUT_CIRCLES.iter().any(|outer| is_in(&name[..shared].into(), outer))
            {
                siblings.entry(name[..=shared].into()).or_default().insert(home[..=shared].into());
            }
        }
    }
    found.extend(siblings.keys().filter_map(|start| circle(&siblings, start)));
    found
}

fn circle(imports: &BTreeMap<Name, BTreeSet<Name>>, start: &Name) -> Option<String> {
    let (mut ways, mut seen) = (std::collections::VecDeque::from([(start, start.join("::"))]), BTreeSet::new());
    while let Some((end, way)) = ways.pop_front() {
        for next in imports.get(end).into_iter().flatten().filter(|next| seen.insert(*next)) {
            let way = format!("{way} -> {}", next.last()?);
            if next == start {
                return Some(format!("a circle: {way}"));
            }
            ways.push_back((next, way));
        }
    }
    None
}

#[test]
fn imports_run_one_way_and_only_the_command_line_touches_the_machine() {
    let code = Crate::read(&|file| fs::read_to_string(in_repository(&format!("src/{file}"))).ok());
    assert!(code.0.contains_key(&["print", "pages", "board", "fit"].map(String::from)[..]));
    let breaches = breaches(&code);
    assert!(breaches.is_empty(), "{breaches:#?}");
}

#[test]
fn each_kind_of_breach_is_found() {
    let sound = [
        ("lib.rs", "mod balance; mod cli; mod game; mod parallel; mod print;"),
        ("game.rs", "// std::fs\nconst A: &str = \"crate::cli\"; #[cfg(test)] mod tests { use std::fs; }"),
        ("parallel.rs", "use std::thread;"),
        ("balance/mod.rs", "mod report; mod run; pub use run::Settings; pub use report::*; pub struct Seed;"),
        ("balance/run.rs", "use super::{Report, Seed};"),
        ("balance/report.rs", "use super::Seed; pub struct Report;"),
        ("print/mod.rs", "mod pages;"),
        ("print/pages/mod.rs", "mod fit;"),
        ("print/pages/fit.rs", "use crate::balance::Report;"),
        ("cli.rs", "use std::{fs, thread}; use crate::print;"),
        ("stray.rs", ""),
    ];
    let with = |changed: &str, more: &str| {
        let text = |(file, text): &(&str, &str)| format!("{text}\n{}", if *file == changed { more } else { "" });
        breaches(&Crate::read(&|wanted| sound.iter().find(|(file, _)| *file == wanted).map(text))).join("\n")
    };
    assert_eq!(with("", ""), "");
    let cases = [
        ("game.rs", "use crate::cli::Args;", "game uses crate::cli::Args"),
        ("game.rs", "use crate::{parallel, print::{self as p}};", "game uses crate::print"),
        ("game.rs", "fn f() { format!(\"{}\", super::balance::Seed) }", "game uses super::balance::Seed"),
        ("game.rs", "use crate::*;", "game uses crate::*"),
        ("print/pages/fit.rs", "use std::fs;", "print::pages::fit uses std::fs"),
        ("game.rs", "use std::{fmt, net::TcpStream};", "game uses std::net::TcpStream"),
        ("game.rs", "use std::{fmt, thread};", "game uses std::thread"),
        ("game.rs", "fn f() { rayon_core::spawn(f) }", "game uses rayon_core::spawn"),
        ("print/mod.rs", "use crate::parallel::partner;", "print uses crate::parallel::partner"),
        ("game.rs", "use std as other;", "game uses std"),
        ("game.rs", "use std::time; fn f() { time::Instant::now() }", "game uses Instant"),
        ("game.rs", "fn f() { eprintln!() }", "game uses eprintln!"),
        ("game.rs", "fn f(path: &Path) { path.exists() }", "game uses .exists"),
        ("parallel.rs", "fn f() { thread::available_parallelism() }", "parallel uses available_parallelism"),
        ("print/pages/fit.rs", "use crate::balance::{Seed, mid_game};", "print::pages::fit uses mid_game"),
        ("balance/report.rs", "use super::Settings;", "a circle: balance::report -> run -> report"),
        ("lib.rs", "mod stray;", "stray is in no part"),
    ];
    for (file, breach, found) in cases {
        assert_eq!(with(file, breach).lines().next(), Some(found), "{breach}");
    }
}
