//! `diceworks simulate`

mod balance;
mod changes;
mod log_file;
mod table;

use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use super::{DesignFile, Failure, console, sound};
use crate::balance::{Comparison, Halt, Report, Settings};
use crate::design::problem::{count, excerpt, suggest};
use crate::game::{Game, Side};
use crate::print::pages::board::scrapyard_capacity;
use log_file::LogFile;

const MOST_GAMES: u64 = 1_000_000_000;
const MOST_THREADS: u64 = 1_024;
/// Shorter runs are over before a progress bar could be read.
const LONG_RUN: u64 = 5_000;

const EXAMPLES: &str = "\
Examples:
  diceworks simulate my.toml
  diceworks simulate my.toml --against old.toml
  diceworks simulate --side Factory --players 4 --games 100 --log games.jsonl";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    #[command(flatten)]
    design: DesignFile,
    /// Games to play for each side and player count
    #[arg(long, value_name = "N", default_value_t = Settings::GAMES, value_parser = up_to::<MOST_GAMES>)]
    games: u64,
    /// Play only with this many players
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// Play only this side
    #[arg(long, value_name = "NAME")]
    side: Option<String>,
    /// The same seed plays the same games
    #[arg(long, value_name = "N", default_value_t = Settings::SEED)]
    seed: u64,
    /// Threads to play on; the report is the same for any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = up_to::<MOST_THREADS>)]
    threads: Option<u64>,
    /// The chance that a die is misplaced, from 0 to 1
    #[arg(long, value_name = "P", default_value_t = Settings::MISTAKES, value_parser = chance)]
    mistakes: f64,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// Write every move to this file, as a line of JSON for each round
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    log: Option<PathBuf>,
    /// Also play an older design, and show what changed
    #[arg(long, value_name = "OLD_FILE", value_hint = clap::ValueHint::FilePath)]
    against: Option<PathBuf>,
}

fn up_to<const MOST: u64>(text: &str) -> Result<u64, String> {
    let number = text.parse().ok().filter(|number| (1..=MOST).contains(number));
    number.ok_or_else(|| format!("use a whole number from 1 to {MOST}"))
}

fn chance(text: &str) -> Result<f64, &'static str> {
    let chance = text.parse().ok().filter(|chance| (0.0..=1.0).contains(chance));
    chance.map(f64::abs).ok_or("use a number from 0 to 1, such as 0.05 for one die in twenty")
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    report: &'a Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    comparison: Option<&'a Comparison>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let loaded = args.design.load();
    let design = sound(&loaded)?;
    let settings = Settings {
        games: args.games,
        players: args.players.map(|players| check_players(&design.game, players)).transpose()?,
        side: args.side.as_deref().map(|name| find_side(&design.game, name)).transpose()?,
        seed: args.seed,
        threads: args.threads.map_or_else(|| Settings::default().threads, |threads| threads as usize),
        mistakes: args.mistakes,
        targets: design.targets.clone(),
        scrapyard_capacities: scrapyard_capacity(design),
    };
    let old_loaded = args.against.as_deref().map(crate::cli::disk::load);
    let old = old_loaded.as_ref().map(sound).transpose()?.map(|old| &old.game);
    let inputs = loaded.files.iter().chain(old_loaded.iter().flat_map(|old| &old.files));
    let mut log = args.log.as_deref().map(|path| LogFile::create(path, inputs)).transpose()?;

    let (report, comparison) =
        play(&design.game, old, &settings, log.as_mut().map(LogFile::writer)).map_err(|halt| match (halt, &log) {
            (Halt::Log(error), Some(log)) => log.failure(&error),
            (halt, _) => Failure::usage(halt.to_string(), "try again with `--threads 1`, or with another `--seed`"),
        })?;
    log.map(LogFile::finish).transpose()?;

    if args.json {
        let json = serde_json::to_string_pretty(&Json { report: &report, comparison: comparison.as_ref() });
        return console::result(&(json.expect("a report has only text keys") + "\n"));
    }
    let mut text = balance::render(&report);
    if let Some((comparison, path)) = comparison.zip(args.against.as_deref()) {
        text += &changes::render(&comparison, &path.display().to_string());
    }
    console::result(&text)
}

fn play(
    game: &Game,
    old: Option<&Game>,
    settings: &Settings,
    log: Option<&mut dyn Write>,
) -> Result<(Report, Option<Comparison>), Halt> {
    let bar = progress_bar(settings.total_games(game) + old.map_or(0, |old| settings.total_games(old)));
    let never = AtomicBool::new(false);
    let report = crate::balance::simulate_with(game, settings, &never, log, &|games| bar.inc(games))?;
    let before = old
        .map(|old| crate::balance::simulate_with(old, settings, &never, None, &|games| bar.inc(games)))
        .transpose()?;
    let comparison = before.map(|before| crate::balance::compare(&before, &report));
    Ok((report, comparison))
}

/// Drawn on standard error, and only if that is a terminal.
fn progress_bar(games: u64) -> ProgressBar {
    match ProgressStyle::with_template("Playing {wide_bar} {human_pos} of {human_len} games, {eta} left") {
        Ok(style) if games >= LONG_RUN => {
            ProgressBar::new(games).with_style(style).with_finish(ProgressFinish::AndClear)
        }
        _ => ProgressBar::hidden(),
    }
}

fn check_players(game: &Game, players: usize) -> Result<usize, Failure> {
    let (min, max) = game.players().into_inner();
    let allowed = if min == max { min.to_string() } else { format!("a number from {min} to {max}") };
    game.players().contains(&players).then_some(players).ok_or_else(|| {
        let help = format!("use {allowed}, or change `min_players` or `max_players` in the design");
        Failure::usage(format!("this design is not for {}", count(players, "player")), help)
    })
}

/// The side's name as the design spells it.
fn find_side(game: &Game, name: &str) -> Result<String, Failure> {
    let names: Vec<&str> = game.sides().iter().map(Side::name).collect();
    let found = names.iter().find(|other| other.to_uppercase() == name.to_uppercase());
    found.map(|&found| found.into()).ok_or_else(|| {
        Failure::usage(format!("this design has no side called \"{}\"", excerpt(name)), suggest(name, &names))
    })
}
