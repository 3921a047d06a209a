//! Where real games fall among simulated ones, and the pace that would fit them.

use serde::Serialize;

use super::stats::{Histogram, rounded};
use super::tally::{MINUTES_A_TICK, Tally};
use super::wording::{Notation, percent};
use crate::design::{Pace, Playtest};
use crate::game::{Color, Side};
use crate::wording::{count, list};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PlaytestOutcome {
    pub players: usize,
    pub rounds: RealLength,
    pub minutes: Option<RealLength>,
    /// How long as many rounds take in the simulation.
    pub simulated_minutes: f64,
    pub date: Option<String>,
    pub winning_tracks: Vec<WinningTrack>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WinningTrack {
    pub color: &'static str,
    /// Its share of the simulated wins. `None` if the side has no such track, or nobody won.
    pub win_share: Option<f64>,
}

/// A real game's length, with the shares of finished simulated games that it was longer and shorter than.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct RealLength {
    pub value: f64,
    pub longer_than: f64,
    pub shorter_than: f64,
}

/// The keys of `[pace]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct FittedPace {
    pub seconds_per_die: f64,
    pub seconds_per_round: u32,
    pub seconds_per_conversion: u32,
}

/// Those of the playtests that were played on this side by as many players.
pub fn among_games(playtests: &[Playtest], side: &Side, tally: &Tally) -> Vec<PlaytestOutcome> {
    let lengths = &tally.finished;
    let winning_track = |&color: &Color| {
        let share = side.track_of(color).and_then(|track| tally.tracks[track].wins.share());
        WinningTrack { color: color.name(), win_share: share.map(|share| share.value) }
    };
    let place = |playtest: &Playtest| {
        let minutes_a_round = lengths.ticks.mean()?.value * MINUTES_A_TICK / lengths.rounds.mean()?.value;
        Some(PlaytestOutcome {
            players: playtest.players,
            rounds: RealLength::among(&lengths.rounds, playtest.rounds.into(), 1.0),
            minutes: playtest.minutes.map(|minutes| RealLength::among(&lengths.ticks, minutes, MINUTES_A_TICK)),
            simulated_minutes: rounded(f64::from(playtest.rounds) * minutes_a_round),
            date: playtest.date.clone(),
            winning_tracks: playtest.winning_tracks.iter().map(winning_track).collect(),
        })
    };
    let here = |playtest: &&Playtest| {
        playtest.is_of_this_design && playtest.is_on(side.name()) && playtest.players == tally.players()
    };
    playtests.iter().filter(here).filter_map(place).collect()
}

/// A game's length cannot say which part of a round was slow, so all are stretched alike.
pub fn fit<'a>(pace: Pace, playtests: impl Iterator<Item = &'a PlaytestOutcome>) -> Option<FittedPace> {
    let stretch = stretch(playtests.filter_map(PlaytestOutcome::timed))?;
    let (quickest, slowest) = Pace::SECONDS_PER_DIE.into_inner();
    let whole = |seconds: f64| (seconds * stretch).round() as u32;
    Some(FittedPace {
        seconds_per_die: ((pace.seconds_per_die * stretch * 10.0).round() / 10.0).clamp(quickest, slowest),
        seconds_per_round: whole(pace.seconds_per_round),
        seconds_per_conversion: whole(pace.seconds_per_conversion),
    })
}

/// What the timed games show of the pace.
#[derive(Clone, Debug, Serialize)]
pub struct PaceEvidence {
    pub games: usize,
    /// Real minutes over simulated ones, and its 95% interval, which one game does not have.
    pub stretch: f64,
    pub low: Option<f64>,
    pub high: Option<f64>,
    /// Only if the games are enough to show that the pace is wrong.
    pub advised: Option<FittedPace>,
    pub sentence: String,
}

impl PaceEvidence {
    const FEWEST_GAMES: usize = 5;
    /// Student's t for a 95% interval, from 2 games up. The last serves for more, and errs wide.
    const T: [f64; 12] = [12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23, 2.2, 2.18];

    /// `None` if no game was timed.
    pub fn new<'a>(pace: Pace, playtests: impl Iterator<Item = &'a PlaytestOutcome> + Clone) -> Option<PaceEvidence> {
        let timed: Vec<(f64, f64)> = playtests.clone().filter_map(PlaytestOutcome::timed).collect();
        let (games, stretch) = (timed.len(), stretch(timed.iter().copied())?);
        let simulated: f64 = timed.iter().map(|game| game.1).sum();
        let scatter: f64 = timed.iter().map(|(real, simulated)| (real - stretch * simulated).powi(2)).sum();
        let margin = games.checked_sub(2).map(|index| {
            Self::T[index.min(Self::T.len() - 1)] * (scatter * games as f64 / (games - 1) as f64).sqrt() / simulated
        });
        let (low, high) =
            (margin.map(|margin| rounded((stretch - margin).max(0.0))), margin.map(|margin| rounded(stretch + margin)));
        let is_clear = margin.is_some_and(|margin| (stretch - 1.0).abs() > margin.max(0.05));
        let advised = fit(pace, playtests).filter(|_| games >= Self::FEWEST_GAMES && is_clear);

        let took = format!(
            "In your {}, a round took {stretch:.1} times as long as a simulated one",
            count(games, "timed game")
        );
        let between = format!("(from {:.1} to {:.1})", low.unwrap_or_default(), high.unwrap_or_default());
        let sentence = match advised {
            _ if games < Self::FEWEST_GAMES => {
                format!("{took}. That is too few games to set the pace by: time at least {}.", Self::FEWEST_GAMES)
            }
            None => format!("{took} {between}, which is no reason to change the pace."),
            Some(FittedPace { seconds_per_die, seconds_per_round, seconds_per_conversion }) => format!(
                "{took} {between}. To match them, set the pace to seconds_per_die = {seconds_per_die}, \
                 seconds_per_round = {seconds_per_round} and seconds_per_conversion = {seconds_per_conversion}."
            ),
        };
        Some(PaceEvidence { games, stretch: rounded(stretch), low, high, advised, sentence })
    }
}

fn stretch(timed: impl Iterator<Item = (f64, f64)>) -> Option<f64> {
    let (real, simulated) = timed.reduce(|sums, more| (sums.0 + more.0, sums.1 + more.1))?;
    Some(real / simulated).filter(|stretch| stretch.is_finite())
}

impl RealLength {
    fn among(simulated: &Histogram, value: f64, unit: f64) -> RealLength {
        let (steps, games) = ((value / unit).round() as usize, simulated.total() as f64);
        let share = |others: u64| rounded(others as f64 / games);
        RealLength { value, longer_than: share(simulated.below(steps)), shorter_than: share(simulated.above(steps)) }
    }

    fn text(self, noun: &'static str, of_what: &str) -> String {
        let (than, share) = match self.longer_than >= self.shorter_than {
            true => ("more", self.longer_than),
            false => ("fewer", self.shorter_than),
        };
        let others = if share < 1.0 { percent(share) } else { "all".into() };
        format!("{} ({than} than {others}{of_what})", Notation::Of(noun).range(self.value, self.value))
    }
}

impl PlaytestOutcome {
    /// Its real minutes, and the simulated ones.
    fn timed(&self) -> Option<(f64, f64)> {
        Some((self.minutes?.value, self.simulated_minutes))
    }

    pub fn sentence(&self) -> String {
        let lengths = [
            Some(self.rounds.text("round", " of the simulated games")),
            self.minutes.map(|real| real.text("minute", "")),
        ];
        let date = self.date.as_ref().map(|date| format!(" of {date}")).unwrap_or_default();
        let winners = self.winning_tracks.iter().map(|track| match track.win_share {
            Some(share) => format!("{} ({} of the simulated wins)", track.color, percent(share)),
            None => track.color.into(),
        });
        let won = if self.winning_tracks.is_empty() {
            "".into()
        } else {
            format!(" It was won on {}.", list(winners, "and"))
        };
        let (players, lengths) = (count(self.players, "player"), list(lengths.into_iter().flatten(), "and"));
        format!("With {players}, your playtest{date} took {lengths}.{won}")
    }
}
