//! `diceworks simulate`

pub(super) mod bots;
mod changes;
mod full;
pub(super) mod sentences;
mod short;
pub(super) mod table;

use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use super::earlier::{Earlier, change_list};
use super::files::StagedFile;
use super::{DesignFile, Failure, console, cores, playtests, sound};
use crate::balance::review::Review;
use crate::balance::{self, Conditions, Halt, Report, ReportComparison, Settings};
use crate::design::Design;
use crate::game::{Game, Side};
use crate::print::impose::tile;
use crate::print::pages::board::scrapyard_capacities;
use crate::wording::{count, excerpt, suggest};

const MOST_GAMES: u64 = 1_000_000_000;
pub(super) const MOST_THREADS: u64 = 1_024;
/// Shorter runs are over before a progress bar could be read.
const LONG_RUN: u64 = 5_000;

const EXAMPLES: &str = "\
Examples:
  diceworks simulate my.toml
  diceworks simulate my.toml --questions
  diceworks simulate my.toml --against old.toml
  diceworks simulate --bots expert,specialist:slow,random:3.5
  diceworks simulate --side Bench --bots expert:2,expert:3+Apprentice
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
    #[arg(long, value_name = "N", default_value_t = Conditions::SEED)]
    seed: u64,
    /// Threads to play on; the report is the same for any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = up_to::<MOST_THREADS>)]
    threads: Option<u64>,
    /// The chance that a die is misplaced, from 0 to 1
    #[arg(long, value_name = "P", default_value_t = Conditions::MISTAKES, value_parser = chance)]
    mistakes: f64,
    /// One bot for each player, as STRATEGY or STRATEGY:SPEED [default: a mix, drawn for each game]
    ///
    /// The strategies are specialist, even_climber, scrapper, random and expert. A speed is slow, average,
    /// quick, or seconds a die. End with +NAME to give the seat that head start.
    #[arg(long, value_name = "BOT,BOT", value_delimiter = ',', value_parser = bots::parse)]
    bots: Option<Vec<bots::SeatedBot>>,
    /// Shake the experts' rules of thumb by the seed, to see whether a result depends on them
    #[arg(long)]
    shake: bool,
    /// Show every table, and not just the short report
    #[arg(long)]
    full: bool,
    /// Also play the extra games that answer questions of design, such as whether the leader runs away
    #[arg(long)]
    questions: bool,
    /// Print everything as JSON
    #[arg(long)]
    json: bool,
    /// Write every move to this file, as a line of JSON for each round
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    log: Option<PathBuf>,
    /// Also play a kept version or an older design, and show what changed
    #[arg(long, value_name = "VERSION|OLD_FILE", value_hint = clap::ValueHint::FilePath)]
    against: Option<PathBuf>,
}

pub(super) fn up_to<const MOST: u64>(text: &str) -> Result<u64, String> {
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
    comparison: Option<&'a ReportComparison>,
    playtests: &'a Review,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let (project, loaded) = args.design.read();
    let design = sound(&loaded)?;
    let mut settings = Settings {
        players: args.players(&design.game)?,
        side: args.side.as_deref().map(|name| find_side(&design.game, name)).transpose()?,
        questions: args.questions,
        ..args.settings(design)
    };
    for side in settings.clone().sides(&design.game) {
        settings.conditions.head_starts = bots::head_starts(args.bots.as_deref().unwrap_or_default(), side)?;
    }
    let earlier = args.against.as_deref().map(|name| Earlier::find(&project, Some(name))).transpose()?;
    let old = earlier.as_ref().map(|earlier| sound(&earlier.loaded)).transpose()?;
    let read = earlier.iter().map(|earlier| &earlier.loaded).chain([&loaded]);
    let inputs: Vec<PathBuf> = read.flat_map(|each| each.files.clone()).collect();
    let mut log = args.log.as_deref().map(|path| StagedFile::create(path, &inputs)).transpose()?;

    let played = play(args, &design.game, &settings, old, log.as_mut().map(|log| log as &mut dyn Write));
    let (report, comparison) = played.map_err(|halt| match (halt, &log) {
        (Halt::Log(error), Some(log)) => log.error(error).into(),
        (halt, _) => Failure::usage(halt.to_string(), "try again with `--threads 1`, or with another `--seed`"),
    })?;
    log.map(StagedFile::finish).transpose()?;

    let playtests = playtests::review(&project, design, &settings)?;
    if args.json {
        let json = serde_json::to_string_pretty(&Json {
            report: &report,
            comparison: comparison.as_ref(),
            playtests: &playtests,
        });
        return console::result(&(json.expect("a report has only text keys") + "\n"));
    }
    let pace = playtests.pace.as_ref().map(|pace| table::paragraph("", &pace.sentence)).unwrap_or_default();
    let mut text = if args.full { full::render(&report) + &pace } else { short::render(&report, &pace) };
    text += &playtests::render(&playtests);
    if let Some((comparison, earlier)) = comparison.zip(earlier) {
        let title = earlier.title();
        text = format!(
            "{}\n{text}{}",
            change_list(&earlier.changes(&project)?, &title),
            changes::render(&comparison, &title)
        );
    }
    console::result(&text)
}

impl Args {
    /// What applies to the design and to an older one alike.
    fn settings(&self, design: &Design) -> Settings {
        Settings {
            games: self.games,
            players: self.players,
            threads: self.threads.map_or_else(cores, |threads| threads as usize),
            conditions: Conditions {
                seed: self.seed,
                mistakes: self.mistakes,
                bots: self.bots.as_ref().map(|bots| bots.iter().map(|bot| bot.kind).collect()),
                head_starts: self.bots.iter().flatten().map(|bot| bot.head_start.clone()).collect(),
                pace: design.pace,
                is_shaken: self.shake,
            },
            ..Settings::of(design, &scrapyard_capacities(design, tile::window))
        }
    }

    /// The only player count to play, if there is one.
    fn players(&self, game: &Game) -> Result<Option<usize>, Failure> {
        let seats = self.bots.as_ref().map(Vec::len);
        if let Some((seats, players)) = seats.zip(self.players).filter(|(seats, players)| seats != players) {
            let message = format!("`--bots` seats {}, but `--players` asks for {players}", count(seats, "player"));
            return Err(Failure::usage(message, "leave out `--players`, since the bots set the count"));
        }
        let Some(players) = seats.or(self.players).filter(|players| !game.players().contains(players)) else {
            return Ok(self.players);
        };
        let (min, max) = game.players().into_inner();
        let allowed = match (seats, min == max) {
            (Some(_), true) => format!("name {}", count(min, "bot")),
            (Some(_), false) => format!("name from {min} to {max} bots"),
            (None, true) => format!("use {min}"),
            (None, false) => format!("use a number from {min} to {max}"),
        };
        let help = format!("{allowed}, or change `min_players` or `max_players` in the design");
        Err(Failure::usage(format!("this design is not for {}", count(players, "player")), help))
    }
}

fn play(
    args: &Args,
    game: &Game,
    settings: &Settings,
    old: Option<&Design>,
    log: Option<&mut dyn Write>,
) -> Result<(Report, Option<ReportComparison>), Halt> {
    let renamed = old.map_or(Vec::new(), |old| balance::renamed_sides(&old.game, game));
    let old_name =
        |name: &String| renamed.iter().find(|names| names.new == *name).map_or(name, |names| &names.old).clone();
    let old = old.map(|old| (&old.game, Settings { side: settings.side.as_ref().map(old_name), ..args.settings(old) }));
    let old_games = old.as_ref().map_or(0, |(game, settings)| settings.total_games(game));
    let (bar, never) = (progress_bar(settings.total_games(game) + old_games), AtomicBool::new(false));
    let progress = |games| bar.inc(games);
    let report = balance::simulate_with(game, settings, &never, log, &progress)?;
    let before = old.map(|(game, settings)| balance::simulate_with(game, &settings, &never, None, &progress));
    let comparison = before.transpose()?.map(|before| balance::compare(before, &report, renamed));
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

/// The side's name as the design spells it.
pub(super) fn find_side(game: &Game, name: &str) -> Result<String, Failure> {
    let names: Vec<&str> = game.sides().iter().map(Side::name).collect();
    let found = names.iter().find(|other| other.to_uppercase() == name.to_uppercase());
    found.map(|&found| found.into()).ok_or_else(|| {
        Failure::usage(format!("this design has no side called \"{}\"", excerpt(name)), suggest(name, &names))
    })
}
