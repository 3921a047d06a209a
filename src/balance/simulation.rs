//! Plays a whole design, and makes the report.

use std::io::Write;
use std::sync::atomic::AtomicBool;

use super::outcomes::Outcomes;
use super::report::{Report, SideReport};
use super::run::{Conditions, Halt, Logbook, Runner, Series};
use super::tally::Tallies;
use super::targets::Yardstick;
use super::{playtest, questions};
use crate::design::{Design, Playtest};
use crate::game::{Game, Side};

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
        let each = 1 + if self.questions { questions::SERIES_A_PLAYER_COUNT } else { 0 };
        let a_table =
            |side| self.games.saturating_mul(each).saturating_add(self.yardstick(side).expert_games(self.games));
        self.sides(game)
            .map(a_table)
            .fold(0, u64::saturating_add)
            .saturating_mul(self.player_counts(game).count() as u64)
    }

    fn yardstick(&self, side: &Side) -> Yardstick {
        self.yardsticks.get(side.index()).cloned().unwrap_or_default()
    }

    pub fn sides<'a>(&self, game: &'a Game) -> impl Iterator<Item = &'a Side> {
        game.sides().iter().filter(|side| self.side.as_ref().is_none_or(|name| name == side.name()))
    }

    fn player_counts(&self, game: &Game) -> impl Iterator<Item = usize> {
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
    let runner = Runner { games: settings.games, threads: settings.threads, cancel, progress };
    let mut log = log.map(|writer| Logbook { writer, games: 0 });
    let mut sides = Vec::new();
    for side in settings.sides(game) {
        let yardstick = settings.yardstick(side);
        let (mut by_players, mut playtests) = (Vec::new(), Vec::new());
        for players in settings.player_counts(game) {
            let series = |conditions| Series::new(game.table(side, players), conditions);
            let among_experts = settings.conditions.among_experts(players);
            let mix = runner.play(&series(&settings.conditions), log.as_mut())?;
            let experts = Runner { games: yardstick.expert_games(settings.games), ..runner }
                .play(&series(&among_experts), None)?;
            playtests.extend(playtest::among_games(&settings.playtests, side, &mix));
            by_players.extend(Outcomes::new(side, &Tallies { mix, experts }, &yardstick));
        }
        let ask =
            || questions::ask(game, side, settings.player_counts(game), &settings.conditions, &yardstick, &runner);
        let questions = settings.questions.then(ask);
        sides.push(SideReport::new(side, &yardstick, by_players, playtests, questions.transpose()?));
    }
    Ok(Report::new(&settings.conditions, settings.games, sides))
}
