//! Where real games fall among simulated ones, and the pace that would fit them.

use serde::Serialize;

use super::report::wording::{Notation, percent};
use super::stats::{Histogram, rounded};
use super::tally::{MINUTES_A_TICK, Tally};
use crate::design::{Pace, Playtest};
use crate::game::Side;
use crate::wording::{count, list};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PlaytestOutcome {
    pub players: usize,
    pub rounds: RealLength,
    pub minutes: Option<RealLength>,
    /// How long as many rounds take in the simulation.
    pub simulated_minutes: f64,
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
    let place = |playtest: &Playtest| {
        let minutes_a_round = lengths.ticks.mean()?.value * MINUTES_A_TICK / lengths.rounds.mean()?.value;
        Some(PlaytestOutcome {
            players: playtest.players,
            rounds: RealLength::among(&lengths.rounds, playtest.rounds.into(), 1.0),
            minutes: playtest.minutes.map(|minutes| RealLength::among(&lengths.ticks, minutes, MINUTES_A_TICK)),
            simulated_minutes: rounded(f64::from(playtest.rounds) * minutes_a_round),
        })
    };
    let here = |playtest: &&Playtest| (playtest.side, playtest.players) == (side.index(), tally.players());
    playtests.iter().filter(here).filter_map(place).collect()
}

/// A game's length cannot say which part of a round was slow, so all are stretched alike.
pub fn fit<'a>(pace: Pace, playtests: impl Iterator<Item = &'a PlaytestOutcome>) -> Option<FittedPace> {
    let timed = playtests.filter_map(|playtest| Some((playtest.minutes?.value, playtest.simulated_minutes)));
    let (real, simulated) = timed.reduce(|sums, more| (sums.0 + more.0, sums.1 + more.1))?;
    let stretch = Some(real / simulated).filter(|stretch| stretch.is_finite())?;
    let (quickest, slowest) = Pace::SECONDS_PER_DIE.into_inner();
    let whole = |seconds: f64| (seconds * stretch).round() as u32;
    Some(FittedPace {
        seconds_per_die: ((pace.seconds_per_die * stretch * 10.0).round() / 10.0).clamp(quickest, slowest),
        seconds_per_round: whole(pace.seconds_per_round),
        seconds_per_conversion: whole(pace.seconds_per_conversion),
    })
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
    pub fn sentence(&self) -> String {
        let lengths = [
            Some(self.rounds.text("round", " of the simulated games")),
            self.minutes.map(|real| real.text("minute", "")),
        ];
        format!(
            "With {}, your playtest took {}.",
            count(self.players, "player"),
            list(lengths.into_iter().flatten(), "and")
        )
    }
}
