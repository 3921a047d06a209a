//! `diceworks tune`

mod progress;
mod proposal;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::console::{self, GOOD};
use super::disk::Disk;
use super::files::{self, StagedFile};
use super::simulate::{MOST_THREADS, find_side, up_to};
use super::{DesignFile, Failure, cores, interrupt};
use crate::balance::Conditions;
use crate::balance::tune::{Inspection, TuneError, TuneOptions, Tuning, tune};
use crate::design::load::{self, Files, Loaded};
use crate::wording::count;
use progress::Progress;

const TARGET_MISSED: u8 = 3;

const EXAMPLES: &str = "\
Examples:
  diceworks tune my.toml                 Show the edits, and write nothing
  diceworks tune my.toml -o tuned.toml
  diceworks tune my.toml --write --side Workshop --max-changes 3

It aims for the design's [targets], and leaves alone any side, track or box that has `locked = true`.
Exit code 3 means that a target is still missed.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    #[command(flatten)]
    design: DesignFile,
    /// Write the tuned design to this file
    #[arg(short, long, value_name = "NEW_FILE", value_hint = clap::ValueHint::FilePath)]
    output: Option<PathBuf>,
    /// Make the edits in the design itself
    #[arg(long, conflicts_with = "output")]
    write: bool,
    /// Tune only this side
    #[arg(long, value_name = "NAME")]
    side: Option<String>,
    /// The most edits to make in all [default: 12 on each side]
    #[arg(long, value_name = "N")]
    max_changes: Option<u16>,
    /// The same seed finds the same edits, and another may find others
    #[arg(long, value_name = "N", default_value_t = Conditions::SEED)]
    seed: u64,
    /// Threads to play on; the edits are the same for any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = up_to::<MOST_THREADS>)]
    threads: Option<u64>,
    /// Print the edits and the figures as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    format: u32,
    seed: u64,
    #[serde(flatten)]
    tuning: &'a Tuning,
}

/// The design's bytes, read once because it may be a pipe.
struct Original<'a> {
    /// `None` for the built-in design.
    path: Option<&'a Path>,
    bytes: Vec<u8>,
}

impl<'a> Original<'a> {
    fn read(design: &'a DesignFile) -> Result<Original<'a>, Failure> {
        let Some(path) = design.path() else { return Ok(Original { path: None, bytes: load::DEFAULT_DESIGN.into() }) };
        let bytes = Disk { design: path }.read(path, load::LARGEST_FILE).map_err(|_| {
            let report = super::disk::load(path).report(Vec::new());
            console::problems(&report);
            Failure::of(&report)
        })?;
        Ok(Original { path: Some(path), bytes })
    }

    /// Loads `bytes` as if they were in this file.
    fn load(&self, bytes: &[u8]) -> Loaded {
        let path = self.path.unwrap_or(Path::new(load::DEFAULT_PATH));
        Loaded::from_bytes(&path.display().to_string(), bytes.into(), folder(path), &Disk { design: path })
    }

    fn inspect(&self, bytes: &[u8]) -> Option<Inspection> {
        let (job, report) = crate::print::check(&self.load(bytes), &Default::default());
        Inspection::new(&report, job?.scrapyard_capacities())
    }
}

fn folder(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let original = Original::read(&args.design)?;
    let loaded = original.load(&original.bytes);
    let (_, report) = crate::print::check(&loaded, &Default::default());
    console::problems(&report);
    let design = loaded.sound().filter(|_| report.errors() == 0).ok_or_else(|| super::refusal(&report))?;
    let side = args.side.as_deref().map(|name| find_side(&design.game, name)).transpose()?;
    let options = TuneOptions {
        side: design.game.sides().iter().position(|other| Some(other.name()) == side.as_deref()),
        max_changes: args.max_changes.map(usize::from),
        seed: args.seed,
        threads: args.threads.map_or_else(cores, |threads| threads as usize),
    };
    if args.write && !original.path.is_some_and(Path::is_file) {
        return Err(Failure::usage("this design has no file for `--write` to change", "name a new one with `-o`"));
    }
    // A file that cannot be written is better found before the search than after it.
    let inputs: Vec<PathBuf> = original.path.map(PathBuf::from).into_iter().chain(loaded.files.clone()).collect();
    let output = args.output.as_deref().map(|path| StagedFile::create(path, &inputs)).transpose()?;

    let mut progress = Progress::new();
    let tuning =
        tune(design, &original.bytes, &options, &|bytes| original.inspect(bytes), &mut |now| progress.show(now));
    drop(progress);
    let tuning = tuning.map_err(failure)?;

    console::result(&if args.json {
        format!("{:#}\n", serde_json::json!(Json { format: 1, seed: args.seed, tuning: &tuning }))
    } else {
        proposal::render(&tuning, design, &original.bytes, args).map_err(|error| failure(error.into()))?
    })?;
    if let Some(path) = save(args, &original, &loaded, output, &tuning)?.filter(|_| !args.json) {
        let edits = count(tuning.changes.len(), "edit");
        console::result(&format!("{GOOD}Wrote{GOOD:#} {}, with {edits}.\n", console::path(path)))?;
    }
    if tuning.met { Ok(()) } else { Err(Failure::Reported(TARGET_MISSED)) }
}

/// The file that it wrote, if any.
fn save<'a>(
    args: &'a Args,
    original: &Original<'a>,
    loaded: &Loaded,
    output: Option<StagedFile>,
    tuning: &Tuning,
) -> Result<Option<&'a Path>, Failure> {
    if let Some((mut file, path)) = output.zip(args.output.as_deref()) {
        file.write_all(&tuning.file).map_err(|error| file.error(error))?;
        file.finish()?;
        let home = |file: &Path| fs::canonicalize(Path::new(".").join(folder(file))).ok();
        if !loaded.files.is_empty() && Some(home(path)) != original.path.map(home) {
            console::note("The design names other files, so the new one works only in the same folder as the old.");
        }
        return Ok(Some(path));
    }
    let Some(path) = original.path.filter(|_| args.write && !tuning.changes.is_empty()) else { return Ok(None) };
    if !fs::read(path).is_ok_and(|now| now == original.bytes) {
        let message = format!("{} changed while it was being tuned, so it was left as it is", console::path(path));
        return Err(Failure::usage(message, "tune it again"));
    }
    files::write(path, &tuning.file, &loaded.files)?;
    Ok(Some(path))
}

fn failure(error: TuneError) -> Failure {
    match error {
        TuneError::Canceled => {
            console::note("Stopped. Nothing was written.");
            Failure::Reported(interrupt::EXIT_CODE)
        }
        TuneError::NoTargets => Failure::usage(
            error.to_string(),
            "add a `[targets]` table to the design, with lines such as `rounds = [6, 12]`, `evenness = 0.25` and `max_stalls = 0.005`",
        ),
        TuneError::Foul(_) => Failure::usage(error.to_string(), "try another `--seed`"),
        TuneError::Unsound | TuneError::Edit(_) => Failure::usage(error.to_string(), "run `diceworks check`"),
    }
}
