//! Plays the tuner's games. Their results never depend on the number of threads.

use std::collections::BTreeSet;
use std::ops::{ControlFlow, Range};

use super::gaps::{Bound, Gaps, bounds};
use super::{TuneError, TuneOptions, TuneProgress};
use crate::balance::tally::Tally;
use crate::balance::targets::{Measure, Yardstick};
use crate::balance::{Aim, Conditions, Outcomes, Series, Verdict};
use crate::design::Design;
use crate::game::Side;
use crate::parallel;

/// The most games that a thread plays at a time.
const BATCH: u64 = 128;
/// About how many games each thread plays between two reports of progress.
const GAMES_A_REPORT: u64 = 2_000;

pub struct Arena<'a> {
    pub design: &'a Design,
    pub progress: TuneProgress,
    conditions: Conditions,
    threads: usize,
    watch: &'a mut dyn FnMut(&TuneProgress) -> ControlFlow<()>,
}

/// A side, and the games that it has played at each player count.
pub struct Trial {
    pub side: Side,
    pub yardstick: Yardstick,
    games: Range<u64>,
    series: Vec<Series>,
    tallies: Vec<Tally>,
}

impl<'a> Arena<'a> {
    pub fn new(
        design: &'a Design,
        options: &TuneOptions,
        watch: &'a mut dyn FnMut(&TuneProgress) -> ControlFlow<()>,
    ) -> Arena<'a> {
        let conditions = Conditions { seed: options.seed, ..Conditions::of(design) };
        Arena { design, progress: TuneProgress::default(), conditions, threads: options.threads.max(1), watch }
    }

    /// Trials that begin with the same game have the same luck.
    pub fn trial(&self, side: Side, capacity: Option<u32>, first_game: u64) -> Trial {
        let game = &self.design.game;
        let series: Vec<Series> =
            game.players().map(|players| Series::new(game.table(&side, players), &self.conditions)).collect();
        let (yardstick, tallies) = (Yardstick::of(self.design, &side, capacity), vec![Tally::default(); series.len()]);
        Trial { side, yardstick, games: first_game..first_game, series, tallies }
    }

    /// Plays on until each trial has had `games` at every player count.
    pub fn play<'t>(&mut self, trials: impl IntoIterator<Item = &'t mut Trial>, games: u64) -> Result<(), TuneError> {
        let mut trials: Vec<&mut Trial> = trials.into_iter().collect();
        let mut batches = Vec::new();
        for (index, trial) in trials.iter_mut().enumerate() {
            let end = trial.games.end.max(trial.games.start + games);
            for first in (trial.games.end..end).step_by(BATCH as usize) {
                batches.extend((0..trial.series.len()).map(|series| (index, series, first..end.min(first + BATCH))));
            }
            trial.games.end = end;
        }
        for wave in batches.chunks(self.threads * (GAMES_A_REPORT / games.clamp(1, BATCH)) as usize) {
            let played = parallel::map(self.threads, wave, |(trial, series, games)| {
                trials[*trial].series[*series].play(games.clone())
            });
            for ((trial, series, games), tally) in wave.iter().zip(played) {
                trials[*trial].tallies[*series].merge(&tally.map_err(TuneError::Foul)?);
                self.progress.games += games.end - games.start;
            }
            if (self.watch)(&self.progress).is_break() {
                return Err(TuneError::Canceled);
            }
        }
        Ok(())
    }
}

impl Trial {
    /// By player count.
    pub fn bounds(&self) -> Vec<Vec<Bound>> {
        self.tallies.iter().map(|tally| bounds(&self.yardstick, tally)).collect()
    }

    pub fn gaps(&self) -> Gaps {
        Gaps(self.bounds().iter().map(|row| row.iter().map(|bound| bound.gap).collect()).collect())
    }

    /// The targets that `simulate` would not call met, at one player count or more.
    pub fn unmet(&self) -> BTreeSet<Aim> {
        let measures = self.tallies.iter().flat_map(|tally| self.yardstick.measures(tally));
        measures.filter(|measure| !is_met(measure)).map(|measure| measure.target).collect()
    }

    pub fn outcomes(&self) -> Vec<Outcomes> {
        self.tallies.iter().filter_map(|tally| Outcomes::new(&self.side, tally, &self.yardstick)).collect()
    }
}

/// No number of games can show that something never happens, so not seeing it has to do.
fn is_met(measure: &Measure) -> bool {
    measure.verdict == Verdict::Met || measure.max == 0.0 && measure.estimate.is_some_and(|seen| seen.value == 0.0)
}
