//! The figures of one side at one player count.

use serde::Serialize;

use super::bot::{Speed, Strategy};
use super::stats::{Estimate, PlayerHistogram, Ratio, Spread};
use super::tally::{MINUTES_A_TICK, Tallies, Tally, WHOLE_WIN};
use super::targets::{Judgment, Yardstick};
use super::wording::color_name;
use crate::design::Aim;
use crate::game::{Color, FaceSet, MAX_SLOTS, Recipe, Side};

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
    /// Of the games that did not stall.
    pub finished_rounds: Option<Spread>,
    pub finished_minutes: Option<Spread>,
    /// How often a player who leads alone at halfway is among the winners.
    pub leader_wins: Option<Estimate>,
    pub seat_win_rates: Vec<Estimate>,
    pub solo: Option<SoloOutcomes>,
    /// Those played besides, with an expert in every seat.
    pub expert_games: u64,
    #[serde(skip)]
    pub scrapyard_capacity: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SoloOutcomes {
    /// How many the player has.
    pub rounds: u32,
    pub win_rate: Estimate,
    pub losses: Estimate,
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
    /// The design's own word for the color.
    pub color_name: String,
    pub expert_win_share: Option<Estimate>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BoxOutcomes {
    pub name: Option<String>,
    pub dice: String,
    /// The mean rounds that a worker spends right below the box while its player puts that track first.
    pub rounds_below: Option<Estimate>,
    /// The share of those workers that climb it.
    pub climbed: Option<Estimate>,
    #[serde(skip)]
    pub(super) can_be_easier: bool,
    #[serde(skip)]
    pub(super) can_be_harder: bool,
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

impl Outcomes {
    /// `None` if no game was played. Names come from `side`, which must play like the one that was tallied.
    pub fn new(side: &Side, tallies: &Tallies, yardstick: &Yardstick) -> Option<Outcomes> {
        let tally = Some(&tallies.mix).filter(|tally| tally.games() > 0)?;
        let (players, games, lengths) = (tally.players(), tally.games(), tally.lengths());
        let of_games = |hits: u64| Estimate::share(hits, games);
        let tracks = (0..side.tracks().len()).map(|track| TrackOutcomes::new(side, track, tallies, yardstick));
        let strategies = Strategy::ALL.into_iter().map(|strategy| StrategyOutcomes::new(strategy, tally));
        let speeds = Speed::ALL.into_iter().zip(&tally.wins_by_speed);
        let solo = side.solo_rounds().filter(|_| players == 1).and_then(|rounds| {
            let win_rate = of_games(tally.wins())?;
            Some(SoloOutcomes { rounds, win_rate, losses: of_games(tally.losses)? })
        });
        Some(Outcomes {
            players,
            games,
            rounds: lengths.rounds.spread(1.0)?,
            games_by_rounds: lengths.rounds.counts().get(1..)?.into(),
            minutes: lengths.ticks.spread(MINUTES_A_TICK)?,
            stalls: of_games(tally.stalls())?,
            tie_breaks: of_games(tally.tie_breaks)?,
            shared_wins: of_games(tally.shared_wins)?,
            conversions: tally.conversions.mean()?,
            lost_grabs: tally.beaten.mean()?,
            shortages: of_games(tally.shortages)?,
            fullest_scrapyard: Scrapyard::new(&tally.fullest_scrapyard, yardstick)?,
            tracks: tracks.collect::<Option<_>>()?,
            strategies: strategies.filter(|bots| bots.seats > 0 || bots.strategy.share() > 0.0).collect(),
            speeds: speeds
                .map(|(speed, wins)| SpeedOutcomes { speed, seats: seats(wins), win_rate: wins.share() })
                .collect(),
            even_climber_against_specialist: tally.duels.share(),
            targets: yardstick.judge(side, tallies),
            finished_rounds: tally.finished.rounds.spread(1.0),
            finished_minutes: tally.finished.ticks.spread(MINUTES_A_TICK),
            leader_wins: tally.leader_wins.share(),
            seat_win_rates: tally.wins_by_seat.iter().filter_map(Ratio::share).collect(),
            solo,
            expert_games: tallies.experts.games(),
            scrapyard_capacity: yardstick.scrapyard_capacity,
        })
    }

    /// Some targets do not apply at some player counts.
    pub fn judgment(&self, aim: Aim) -> Option<&Judgment> {
        self.targets.iter().find(|judgment| judgment.target == aim)
    }

    /// Each target that applies anywhere in `all`, with its judgment at the player counts where it does.
    pub fn by_target(all: &[Outcomes]) -> impl Iterator<Item = Vec<(usize, &Judgment)>> {
        let judged = |&aim: &Aim| all.iter().filter_map(|at| Some((at.players, at.judgment(aim)?))).collect::<Vec<_>>();
        Aim::ALL.iter().map(judged).filter(|judged| !judged.is_empty())
    }
}

impl Scrapyard {
    fn new(fullest: &PlayerHistogram, yardstick: &Yardstick) -> Option<Scrapyard> {
        let overflows = yardstick.scrapyard_capacity.and_then(|capacity| fullest.share_above(capacity as usize));
        Some(Scrapyard { dice: fullest.spread()?, overflows })
    }
}

impl TrackOutcomes {
    fn new(
        side: &Side,
        index: usize,
        Tallies { mix: all, experts }: &Tallies,
        yardstick: &Yardstick,
    ) -> Option<TrackOutcomes> {
        let (track, tally) = (&side.tracks()[index], all.tracks.get(index)?);
        let boxes = track.stages().iter().zip(&tally.boxes).map(|(stage, tally)| BoxOutcomes {
            name: stage.name.clone(),
            dice: stage.recipe.to_string(),
            rounds_below: tally.waits.mean(),
            climbed: tally.climbs.share(),
            can_be_easier: stage.recipe.slots().len() > 1 || !has_a_plain_slot(&stage.recipe),
            can_be_harder: stage.recipe.slots().len() < MAX_SLOTS || has_a_plain_slot(&stage.recipe),
        });
        Some(TrackOutcomes {
            color: track.color(),
            label: track.label().into(),
            win_share: tally.wins.share(),
            shortages: Estimate::share(tally.shortages, all.games())?,
            fullest_scrapyard: Scrapyard::new(&tally.fullest_scrapyard, yardstick)?,
            boxes: boxes.collect(),
            color_name: yardstick.color_names[track.color()].clone(),
            expert_win_share: experts.tracks.get(index).and_then(|track| track.wins.share()),
        })
    }
}

impl StrategyOutcomes {
    fn new(strategy: Strategy, tally: &Tally) -> StrategyOutcomes {
        let wins = &tally.wins_by_strategy[strategy as usize];
        let by_track = tally.tracks.iter().map(|track| track.wins_by_strategy[strategy as usize].share());
        StrategyOutcomes { strategy, seats: seats(wins), win_rate: wins.share(), track_win_shares: by_track.collect() }
    }
}

fn has_a_plain_slot(recipe: &Recipe) -> bool {
    recipe.slots().iter().enumerate().any(|(index, slot)| slot.faces == FaceSet::ALL && !recipe.is_linked(index))
}

fn seats(wins: &Ratio) -> u64 {
    wins.chances() / WHOLE_WIN
}
