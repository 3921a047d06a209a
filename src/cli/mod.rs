//! The command line: arguments, messages and exit codes.

mod build;
mod changes;
mod check;
mod compose;
mod console;
mod disk;
mod earlier;
mod export;
mod files;
mod host;
mod import;
mod interrupt;
mod keep;
mod manual;
mod new;
mod pitch;
mod playtests;
mod print_flags;
mod release;
mod rewrite;
mod simulate;
mod tabletop;
mod tune;
mod watch;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::design::Design;
use crate::design::load::{self, Loaded};
use crate::design::problem::{Code, ProblemReport};
use crate::design::project::Project;
use crate::design::versions::Versions;
use crate::print::bundle::{Bundle, Gap};
use crate::print::export::ExportError;
use crate::wording::printable;
use disk::Disk;
use host::{cores, host};

const EXAMPLES: &str = "\
Examples:
  diceworks build                      The print-and-play PDF, in output/
  diceworks new my-game                A design and templates to edit
  diceworks import boards.xlsx -o my.toml
  diceworks watch my.toml              Edit it in a browser, and see its pages and balance
  diceworks build my.toml --paper a4 --ink low
  diceworks keep my.toml               Remember this version
  diceworks simulate my.toml --against 0.2
  diceworks tune my.toml --write       Make the fewest edits that meet the targets
  diceworks play my.toml               Play against bots, in a browser
  diceworks tabletop my.toml           A save for Tabletop Simulator

Exit codes: 0 success; 1 the design has errors; 2 wrong usage, or a file cannot be read or written;
3 `tune` or `compose` still misses a target; 130 interrupted.";

/// Checks, simulates and prints boards for Seth Jaffee's dice game Dice Works.
#[derive(Parser)]
#[command(name = "diceworks", version, after_help = EXAMPLES, arg_required_else_help = true)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Write a starter design and templates to edit
    New(new::Args),
    /// Take the sides in a spreadsheet into a design
    Import(import::Args),
    /// Write a design's sides as a spreadsheet
    Export(export::Args),
    /// Find every problem in a design, and write nothing
    Check(check::Args),
    /// Write the print-and-play file: the rules, then the boards
    Build(build::Args),
    /// Have bots play the game, and report on its balance
    Simulate(simulate::Args),
    /// Find the fewest edits that meet the design's targets
    Tune(tune::Args),
    /// Make a new side that meets the design's targets
    Compose(compose::Args),
    /// Keep a copy of the design, under its version
    Keep(keep::Args),
    /// Say what has changed since a kept version, and write a change sheet
    Changes(changes::Args),
    /// Write a sell sheet, a pitch packet and pictures for publishers
    Pitch(pitch::Args),
    /// Write every file to upload to BoardGameGeek, and a zip of them
    Release(release::Args),
    /// Write a save for Tabletop Simulator, and its pictures
    Tabletop(tabletop::Args),
    /// Edit the design in a browser, and see its pages and balance on every change
    #[command(after_help = watch::EXAMPLES)]
    Watch(watch::Args),
    /// Play the design in a browser, against bots or solo
    #[command(after_help = watch::PLAY_EXAMPLES)]
    Play(watch::Args),
    /// Print the JSON Schema of a design file, for editors
    Schema,
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  diceworks completions bash > ~/.local/share/bash-completion/completions/diceworks"
    )]
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    #[command(after_help = "Example:\n  diceworks man > diceworks.1")]
    Man,
    /// Print the licenses of this program, and of the fonts and libraries in it
    Licenses,
}

// The design that a command works on. clap would take a doc comment for the command's own.
#[derive(clap::Args)]
struct DesignFile {
    /// The design [default: boards/dice-works.toml if it exists, else the built-in copy]
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: Option<PathBuf>,
}

#[derive(clap::Args)]
struct OutputFolder {
    /// The folder to write to
    #[arg(short = 'o', long = "output", value_name = "DIR", default_value = "output", value_hint = clap::ValueHint::DirPath)]
    path: PathBuf,
}

/// Why a command stops.
#[derive(Debug)]
enum Failure {
    /// The problems have been shown, and this is the exit code.
    Reported(u8),
    /// Wrong usage, or a file that cannot be read or written: the cause, and the fix.
    Usage(String, String),
}

impl Failure {
    fn usage(message: impl Into<String>, help: impl Into<String>) -> Failure {
        Failure::Usage(message.into(), help.into())
    }

    /// For a report that stops a command.
    fn of(report: &ProblemReport) -> Failure {
        Failure::Reported(if report.has(Code::Unreadable) || report.has(Code::BadOptions) { 2 } else { 1 })
    }
}

impl From<ExportError> for Failure {
    fn from(error: ExportError) -> Failure {
        Failure::usage(format!("cannot make the file: {error}"), "try without the design's own fonts and pictures")
    }
}

pub fn run() -> ExitCode {
    interrupt::survive_file_size_limit();
    let command = parse().command;
    if matches!(command, Command::Watch(_) | Command::Play(_)) {
        interrupt::install();
    }
    let result = match command {
        Command::New(args) => new::run(&args),
        Command::Import(args) => import::run(&args),
        Command::Export(args) => export::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Build(args) => build::run(&args),
        Command::Simulate(args) => simulate::run(&args),
        Command::Pitch(args) => pitch::run(&args),
        Command::Release(args) => release::run(&args),
        Command::Tune(args) => tune::run(&args),
        Command::Compose(args) => compose::run(&args),
        Command::Keep(args) => keep::run(&args),
        Command::Changes(args) => changes::run(&args),
        Command::Tabletop(args) => tabletop::run(&args),
        Command::Watch(args) => watch::run(&args),
        Command::Play(args) => watch::play(&args),
        Command::Schema => console::result(&load::schema::json()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "diceworks", &mut script);
            console::result(&String::from_utf8_lossy(&script))
        }
        Command::Man => console::result(&manual::page(&Cli::command(), EXAMPLES)),
        Command::Licenses => console::result(include_str!("../../licenses/all.txt")),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Reported(code)) => ExitCode::from(code),
        Err(Failure::Usage(message, help)) => {
            console::error(&message, &help);
            ExitCode::from(2)
        }
    }
}

/// clap quotes a wrong argument as it is, so its message is made from a printable copy.
fn parse() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        let shown = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
        Cli::try_parse_from(shown).err().unwrap_or(error).exit()
    })
}

impl DesignFile {
    /// `None` for the built-in design. Says which it chose, if the user named none.
    fn path(&self) -> Option<&Path> {
        self.file.as_deref().or_else(|| {
            let found = Some(Path::new(load::DEFAULT_PATH)).filter(|path| path.exists());
            console::note(
                &found.map_or("Using the built-in design.".into(), |path| format!("Using {}.", console::path(path))),
            );
            found
        })
    }

    fn load(&self) -> Loaded {
        self.path().map_or_else(Loaded::built_in, |path| beside_its_versions(path, disk::load(path)))
    }

    /// With the bytes that it was loaded from.
    fn read(&self) -> (Project, Loaded) {
        let Some(path) = self.path() else {
            let project = Project::new(load::DEFAULT_PATH.as_ref(), []).with_design(load::DEFAULT_DESIGN.as_bytes());
            return (project, Loaded::built_in());
        };
        let (project, loaded) = Project::read(path, &Disk { design: path });
        (project, beside_its_versions(path, loaded))
    }
}

fn beside_its_versions(path: &Path, mut loaded: Loaded) -> Loaded {
    Versions::new(path, &Disk { design: path }).check(&mut loaded);
    loaded
}

/// Shows the loader's problems, and gives the design if none is an error.
fn sound(loaded: &Loaded) -> Result<&Design, Failure> {
    let report = loaded.report(Vec::new());
    console::problems(&report);
    loaded.sound().ok_or_else(|| Failure::of(&report))
}

/// For a report that stops a command with no print options, whose help may name some.
fn refusal(report: &ProblemReport) -> Failure {
    if report.entries().iter().any(|problem| ["`--paper", "`--tile"].iter().any(|flag| problem.help.contains(flag))) {
        console::note("For this command, set `paper = \"…\"` or `tile = true` under `[print]` in the design.");
    }
    Failure::of(report)
}

/// Shows the problems of a release or a pitch and, if none is an error, writes it.
fn deliver_bundle(
    loaded: &Loaded,
    (bundle, report): (Option<Bundle>, ProblemReport),
    folder: &Path,
) -> Result<(), Failure> {
    console::problems(&report);
    let bundle = bundle.ok_or_else(|| refusal(&report))?;
    files::deliver(folder, &bundle.files(host())?, &loaded.files)?;
    bundle.notes.iter().for_each(|note| console::note(note));
    for Gap { what, example } in &bundle.gaps {
        console::note(&format!("The sheet gives no {what}. Add your own under `[pitch]`, such as `{example}`."));
    }
    Ok(())
}
