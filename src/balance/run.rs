//! Shares the games out among threads, and gathers them in order.

use std::io::{self, Write};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::{fmt, thread};

use super::findings::findings;
use super::log::Log;
use super::race::{Lineup, Race};
use super::random::Streams;
use super::tally::{Notes, Tally};
use super::{Outcomes, Report, SideReport};
use crate::design::Targets;
use crate::game::{Foul, Game, Side};

/// The games that a thread plays before it reports. Logged games are held until then, so fewer.
const BATCH: u64 = 250;
const LOGGED_BATCH: u64 = 8;
/// The batches that a thread may be ahead of the slowest.
const LEAD: usize = 4;

#[derive(Clone, Debug)]
pub struct Settings {
    /// For each side and player count.
    pub games: u64,
    /// Only this player count, if the game allows it.
    pub players: Option<usize>,
    /// Only the side with this name.
    pub side: Option<String>,
    pub seed: u64,
    pub threads: usize,
    /// The chance that a die is misplaced.
    pub mistakes: f64,
    pub targets: Targets,
    /// How many dice fit on a printed scrapyard, by `Side::index`. Empty if that is not known.
    pub scrapyard_capacities: Vec<u32>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            games: Settings::GAMES,
            players: None,
            side: None,
            seed: Settings::SEED,
            threads: thread::available_parallelism().map_or(1, usize::from),
            mistakes: Settings::MISTAKES,
            targets: Targets::default(),
            scrapyard_capacities: Vec::new(),
        }
    }
}

impl Settings {
    pub const GAMES: u64 = 10_000;
    pub const SEED: u64 = 1;
    pub const MISTAKES: f64 = 0.02;

    /// How many games a run plays in all.
    pub fn total_games(&self, game: &Game) -> u64 {
        self.games.saturating_mul((self.sides(game).count() * self.player_counts(game).count()) as u64)
    }

    fn sides<'a>(&self, game: &'a Game) -> impl Iterator<Item = &'a Side> {
        game.sides().iter().filter(|side| self.side.as_ref().is_none_or(|name| name == side.name()))
    }

    fn player_counts(&self, game: &Game) -> impl Iterator<Item = usize> {
        game.players().filter(|&players| self.players.is_none_or(|only| only == players))
    }
}

/// Why a run gave no report.
#[derive(Debug)]
pub enum Halt {
    Canceled,
    Log(io::Error),
    NoThread(io::Error),
    Foul(Foul),
}

impl fmt::Display for Halt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Halt::Canceled => f.write_str("the simulation was canceled"),
            Halt::Log(error) => write!(f, "the log cannot be written: {error}"),
            Halt::NoThread(error) => write!(f, "a thread cannot be started: {error}"),
            Halt::Foul(foul) => write!(f, "a bot broke the rules ({foul:?}), which is a bug in diceworks"),
        }
    }
}

/// Plays the games and reports on them. Setting `cancel` stops it within a game.
pub fn simulate(game: &Game, settings: &Settings, cancel: &AtomicBool) -> Result<Report, Halt> {
    simulate_with(game, settings, cancel, None, &|_| {})
}

/// The same, writing every round to `log` and telling `progress` of each batch of games played.
pub fn simulate_with(
    game: &Game,
    settings: &Settings,
    cancel: &AtomicBool,
    mut log: Option<&mut dyn Write>,
    progress: &dyn Fn(u64),
) -> Result<Report, Halt> {
    let mut sides = Vec::new();
    let mut earlier_games = 0;
    for side in settings.sides(game) {
        let capacity = settings.scrapyard_capacities.get(side.index()).copied();
        let mut by_players = Vec::new();
        for players in settings.player_counts(game) {
            let series = Series {
                lineup: Lineup::mixed(game.table(side, players), settings.mistakes, Default::default()),
                streams: Streams::new(settings.seed, side.name(), players),
                logged_from: log.is_some().then_some(earlier_games + 1),
                cancel,
            };
            let mut total = Tally::new(side);
            series.play(settings, |batch| {
                total.merge(&batch.tally);
                progress(batch.tally.rounds.total());
                log.as_mut().map_or(Ok(()), |log| log.write_all(&batch.log)).map_err(Halt::Log)
            })?;
            earlier_games += settings.games;
            let outcomes = Outcomes::new(side, players, &total, capacity);
            by_players
                .extend(outcomes.map(|outcomes| Outcomes { targets: settings.targets.judge(&outcomes), ..outcomes }));
        }
        let findings = findings(&by_players, capacity);
        sides.push(SideReport { name: side.name().into(), findings, scrapyard_capacity: capacity, by_players });
    }
    Ok(Report::new(settings, sides))
}

/// The games on one side at one player count.
struct Series<'a> {
    lineup: Lineup,
    streams: Streams,
    /// The first game's number in the log, if there is one.
    logged_from: Option<u64>,
    cancel: &'a AtomicBool,
}

struct Batch {
    tally: Tally,
    log: Vec<u8>,
}

impl Series<'_> {
    /// Threads take the batches in rotation, so reading from them in rotation keeps the order.
    fn play(&self, settings: &Settings, mut gather: impl FnMut(Batch) -> Result<(), Halt>) -> Result<(), Halt> {
        let size = if self.logged_from.is_some() { LOGGED_BATCH } else { BATCH };
        let batches = settings.games.div_ceil(size);
        let threads = (settings.threads.max(1) as u64).min(batches);
        thread::scope(|scope| {
            let mut receivers = Vec::new();
            for first in 0..threads {
                let (sender, receiver) = mpsc::sync_channel(LEAD);
                let work = move || {
                    for batch in (first..batches).step_by(threads as usize) {
                        let games = batch * size..settings.games.min((batch + 1).saturating_mul(size));
                        if sender.send(self.play_batch(games)).is_err() {
                            break;
                        }
                    }
                };
                thread::Builder::new().spawn_scoped(scope, work).map_err(Halt::NoThread)?;
                receivers.push(receiver);
            }
            receivers.iter().cycle().map_while(|receiver| receiver.recv().ok()).try_for_each(|batch| gather(batch?))
        })
    }

    fn play_batch(&self, games: Range<u64>) -> Result<Batch, Halt> {
        let mut batch = Batch { tally: Tally::new(&self.lineup.table.side), log: Vec::new() };
        for game in games {
            if self.cancel.load(Ordering::Relaxed) {
                return Err(Halt::Canceled);
            }
            let mut race = Race::new(&self.lineup, self.streams.game(game));
            let mut notes = Notes::new(self.lineup.table.players);
            let ending = match self.logged_from {
                Some(first) => {
                    let mut log = Log::new(&self.lineup.table.side, first + game);
                    let ending = race.run(&mut (&mut notes, &mut log));
                    batch.log.extend(log.bytes);
                    ending
                }
                None => race.run(&mut notes),
            };
            batch.tally.add(&race, &notes, &ending.map_err(Halt::Foul)?);
        }
        Ok(batch)
    }
}
