//! Plays a whole design, and makes the report.

mod crew;
mod series;

use std::io::Write;
use std::sync::atomic::AtomicBool;

use super::{Outcomes, Report, SideReport, Yardstick, playtest, questions};
use crate::design::{Design, Playtest};
use crate::game::{Game, Side};
use crew::Logbook;
pub use crew::{Crew, Halt};
pub use series::{Conditions, Series};

#[derive(Clone, Debug)]
pub struct Settings {
    /// For each side and player count.
    pub games: u64,
    /// Only this player count, if the game allows it.
    pub players: Option<usize>,
    /// Only the side with this name.
    pub side: Option<String>,
    pub threads: usize,
    pub conditions: Conditions,
    /// Whether to play the extra games that answer the design questions.
    pub questions: bool,
    /// By `Side::index`.
    pub yardsticks: Vec<Yardstick>,
    pub playtests: Vec<Playtest>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            games: Settings::GAMES,
            players: None,
            side: None,
            threads: 1,
            conditions: Conditions::default(),
            questions: false,
            yardsticks: Vec::new(),
            playtests: Vec::new(),
        }
    }
}

impl Settings {
    pub const GAMES: u64 = 10_000;

    /// The capacities go by `Side::index`, and are empty if the boards cannot be printed.
    pub fn of(design: &Design, scrapyard_capacities: &[u32]) -> Settings {
        let yardstick = |side: &Side| Yardstick::of(design, side, scrapyard_capacities.get(side.index()).copied());
        Settings {
            conditions: Conditions::of(design),
            yardsticks: design.game.sides().iter().map(yardstick).collect(),
            playtests: design.playtests.clone(),
            ..Settings::default()
        }
    }

    /// About how many games a run plays in all.
    pub fn total_games(&self, game: &Game) -> u64 {
        let series = self.sides(game).count() * self.player_counts(game).count();
        let each = 1 + if self.questions { questions::SERIES_A_PLAYER_COUNT } else { 0 };
        self.games.saturating_mul(series as u64 * each)
    }

    pub fn sides<'a>(&self, game: &'a Game) -> impl Iterator<Item = &'a Side> {
        game.sides().iter().filter(|side| self.side.as_ref().is_none_or(|name| name == side.name()))
    }

    pub(super) fn player_counts(&self, game: &Game) -> impl Iterator<Item = usize> {
        let only = self.conditions.bots.as_ref().map(Vec::len).or(self.players);
        game.players().filter(move |&players| only.is_none_or(|only| only == players))
    }
}

/// Plays the games and reports on them. Setting `cancel` stops it within a few hundred games.
pub fn simulate(game: &Game, settings: &Settings, cancel: &AtomicBool) -> Result<Report, Halt> {
    simulate_with(game, settings, cancel, None, &|_| {})
}

/// The same, writing every round to `log` and telling `progress` of each batch of games played.
pub fn simulate_with(
    game: &Game,
    settings: &Settings,
    cancel: &AtomicBool,
    log: Option<&mut dyn Write>,
    progress: &dyn Fn(u64),
) -> Result<Report, Halt> {
    let crew = Crew { games: settings.games, threads: settings.threads, cancel, progress };
    let mut log = log.map(|writer| Logbook { writer, games: 0 });
    let mut sides = Vec::new();
    for side in settings.sides(game) {
        let yardstick = settings.yardsticks.get(side.index()).cloned().unwrap_or_default();
        let (mut by_players, mut playtests) = (Vec::new(), Vec::new());
        for players in settings.player_counts(game) {
            let tally = crew.play(&Series::new(game.table(side, players), &settings.conditions), log.as_mut())?;
            by_players.extend(Outcomes::new(side, &tally, &yardstick));
            playtests.extend(playtest::among_games(&settings.playtests, side, &tally));
        }
        let questions = settings.questions.then(|| questions::ask(game, side, settings, &yardstick, &crew));
        sides.push(SideReport::new(side, &yardstick, by_players, playtests, questions.transpose()?));
    }
    Ok(Report::new(settings, sides))
}
