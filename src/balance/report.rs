//! The report as plain data. Its fields are those of `simulate --json`, which scripts rely on.
//! Shares run from 0 to 1, and a figure is `None` where no game gave a sample of it.

use serde::Serialize;

use super::Settings;
use super::bot::{Speed, Strategy};
use super::stats::{Estimate, Histogram, Spread};
use super::tally::{SECONDS_A_TICK, Tally, WHOLE_WIN};
use super::targets::Judgment;
use crate::game::{Color, Side};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    pub format: u32,
    pub seed: u64,
    /// For each side and player count.
    pub games: u64,
    pub assumptions: Assumptions,
    pub sides: Vec<SideReport>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Assumptions {
    pub mistakes: f64,
    pub seconds_per_round: u32,
    pub seconds_per_conversion: u32,
    pub strategy_mix: Vec<StrategyShare>,
    pub speed_mix: Vec<SpeedShare>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StrategyShare {
    pub strategy: Strategy,
    pub share: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SpeedShare {
    pub speed: Speed,
    pub share: f64,
    pub seconds_per_die: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SideReport {
    pub name: String,
    /// What a designer should know first, in sentences.
    pub findings: Vec<String>,
    /// How many dice fit on each printed scrapyard.
    pub scrapyard_capacity: Option<u32>,
    /// From the fewest players to the most.
    pub by_players: Vec<Outcomes>,
}

/// The games on one side at one player count.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Outcomes {
    pub players: usize,
    pub games: u64,
    pub rounds: Spread,
    /// How many games took 1 round, 2 rounds and so on.
    pub games_by_rounds: Vec<u64>,
    pub minutes: Spread,
    pub stalls: Estimate,
    /// The games in which several players reached the goal at once.
    pub tie_breaks: Estimate,
    pub shared_wins: Estimate,
    /// In a game, by all players together.
    pub conversions: Estimate,
    /// How often in a game a player was beaten to a die.
    pub lost_grabs: Estimate,
    /// The games in which the supply fell short of a roll.
    pub shortages: Estimate,
    /// The most that a player had in any one scrapyard.
    pub fullest_scrapyard: Scrapyard,
    /// Left to right.
    pub tracks: Vec<TrackOutcomes>,
    pub strategies: Vec<StrategyOutcomes>,
    pub speeds: Vec<SpeedOutcomes>,
    /// The even climbers' share of the games that they or specialists won, at equal speed.
    pub even_climber_against_specialist: Option<Estimate>,
    pub targets: Vec<Judgment>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Scrapyard {
    pub dice: Spread,
    /// The share of players who had more than fit.
    pub overflows: Option<Estimate>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TrackOutcomes {
    #[serde(serialize_with = "color_name")]
    pub color: Color,
    pub label: String,
    /// Each win is split among the tracks that the winner finished.
    pub win_share: Option<Estimate>,
    pub shortages: Estimate,
    pub fullest_scrapyard: Scrapyard,
    /// Bottom to top.
    pub boxes: Vec<BoxOutcomes>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BoxOutcomes {
    pub name: Option<String>,
    pub dice: String,
    /// The mean rounds that a worker spends right below the box while its player puts that track first.
    pub rounds_below: Option<Estimate>,
    /// The share of those workers that climb it.
    pub climbed: Option<Estimate>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StrategyOutcomes {
    pub strategy: Strategy,
    pub seats: u64,
    pub win_rate: Option<Estimate>,
    /// The tracks' shares of this strategy's wins, in the order of `Outcomes::tracks`.
    pub track_win_shares: Vec<Option<Estimate>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SpeedOutcomes {
    pub speed: Speed,
    pub seats: u64,
    pub win_rate: Option<Estimate>,
}

pub(super) fn color_name<S: serde::Serializer>(color: &Color, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(color.name())
}

impl Report {
    pub(super) fn new(settings: &Settings, sides: Vec<SideReport>) -> Report {
        let speed_share = |speed: Speed| SpeedShare {
            speed,
            share: 1.0 / Speed::ALL.len() as f64,
            seconds_per_die: speed.seconds_a_die(Default::default()),
        };
        let assumptions = Assumptions {
            mistakes: settings.mistakes,
            seconds_per_round: 40,
            seconds_per_conversion: 5,
            strategy_mix: Strategy::MIXED.map(|strategy| StrategyShare { strategy, share: strategy.share() }).into(),
            speed_mix: Speed::ALL.map(speed_share).into(),
        };
        Report { format: 1, seed: settings.seed, games: settings.games, assumptions, sides }
    }
}

impl Outcomes {
    /// `None` if no game was played.
    pub(super) fn new(side: &Side, players: usize, tally: &Tally, capacity: Option<u32>) -> Option<Outcomes> {
        let games = tally.rounds.total();
        let of_games = |hits: u64| Estimate::share(hits as f64, games as f64);
        let tracks = (0..side.tracks().len()).map(|track| TrackOutcomes::new(side, track, tally, capacity));
        let speed = |speed: Speed| {
            let seats = tally.seats_by_speed[speed.index().unwrap_or(1)];
            let win_rate = Estimate::share(wins(tally.wins_by_speed[speed.index().unwrap_or(1)]), seats as f64);
            SpeedOutcomes { speed, seats, win_rate }
        };
        Some(Outcomes {
            players,
            games,
            rounds: tally.rounds.spread(1.0)?,
            games_by_rounds: tally.rounds.counts().get(1..)?.into(),
            minutes: tally.ticks.spread(SECONDS_A_TICK as f64 / 60.0)?,
            stalls: of_games(tally.stalls)?,
            tie_breaks: of_games(tally.tie_breaks)?,
            shared_wins: of_games(tally.shared_wins)?,
            conversions: tally.conversions.mean()?,
            lost_grabs: tally.beaten.mean()?,
            shortages: of_games(tally.shortages)?,
            fullest_scrapyard: Scrapyard::new(&tally.fullest_scrapyard, capacity)?,
            tracks: tracks.collect::<Option<_>>()?,
            strategies: Strategy::MIXED.map(|strategy| StrategyOutcomes::new(side, strategy, tally)).into(),
            speeds: Speed::ALL.map(speed).into(),
            even_climber_against_specialist: Estimate::share(tally.duels_to_even_climber as f64, tally.duels as f64),
            targets: Vec::new(),
        })
    }
}

impl Scrapyard {
    fn new(fullest: &Histogram, capacity: Option<u32>) -> Option<Scrapyard> {
        let overflows = capacity.and_then(|capacity| fullest.share_above(capacity as usize));
        Some(Scrapyard { dice: fullest.spread(1.0)?, overflows })
    }
}

impl TrackOutcomes {
    fn new(side: &Side, index: usize, tally: &Tally, capacity: Option<u32>) -> Option<TrackOutcomes> {
        let (track, games) = (&side.tracks()[index], tally.rounds.total());
        let won = wins(tally.wins_by_strategy_and_track.iter().map(|by_track| by_track[index]).sum());
        let boxes = track.stages().iter().zip(&tally.boxes[index]).map(|(stage, tally)| BoxOutcomes {
            name: stage.name.clone(),
            dice: stage.recipe.to_string(),
            rounds_below: tally.waits.mean(),
            climbed: Estimate::share(tally.climbs as f64, tally.waits.total() as f64),
        });
        Some(TrackOutcomes {
            color: track.color(),
            label: track.label().into(),
            win_share: Estimate::share(won, (games - tally.stalls) as f64),
            shortages: Estimate::share(tally.shortages_by_track[index] as f64, games as f64)?,
            fullest_scrapyard: Scrapyard::new(&tally.fullest_by_track[index], capacity)?,
            boxes: boxes.collect(),
        })
    }
}

impl StrategyOutcomes {
    fn new(side: &Side, strategy: Strategy, tally: &Tally) -> StrategyOutcomes {
        let by_track = &tally.wins_by_strategy_and_track[strategy as usize][..side.tracks().len()];
        let (seats, won) = (tally.seats_by_strategy[strategy as usize], wins(by_track.iter().sum()));
        StrategyOutcomes {
            strategy,
            seats,
            win_rate: Estimate::share(won, seats as f64),
            track_win_shares: by_track.iter().map(|&parts| Estimate::share(wins(parts), won)).collect(),
        }
    }
}

fn wins(parts: u64) -> f64 {
    parts as f64 / WHOLE_WIN as f64
}
