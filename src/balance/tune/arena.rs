//! Plays the tuner's games. Their results never depend on the number of threads.

use std::collections::BTreeSet;
use std::ops::{ControlFlow, Range};

use super::{TuneError, TuneOptions, TuneProgress, Watch};
use crate::balance::outcomes::Outcomes;
use crate::balance::run::{Conditions, Series};
use crate::balance::simulation::Settings;
use crate::balance::stats::Total;
use crate::balance::tally::{Tallies, Tally};
use crate::balance::targets::{Among, Measure, Verdict, Yardstick};
use crate::design::{Aim, Design};
use crate::game::{Foul, Side};
use crate::parallel;

/// Games are numbered in blocks of this size. The first block is `simulate`'s.
const BLOCK: u64 = 1 << 32;
/// What a thread plays at a time, in games times players times slots, which is roughly their cost.
const BATCH: u64 = 12_000;
/// For each thread, between two reports of progress.
const BATCHES_A_WAVE: usize = 24;

pub struct Arena<'a> {
    pub design: &'a Design,
    pub conditions: Conditions,
    pub threads: usize,
    pub progress: TuneProgress,
    /// The share of the time allowed that has been used, and the share at which the work at hand must stop.
    pub time_used: f64,
    pub deadline: f64,
    blocks_used: u64,
    watch: &'a mut Watch<'a>,
}

/// A side, and the games that it has played at each player count.
#[derive(Clone)]
pub struct Trial {
    pub side: Side,
    pub yardstick: Yardstick,
    pub tallies: Vec<Tallies>,
    games: Range<u64>,
    /// Those of the mix, and of experts.
    series: Vec<[Series; 2]>,
}

impl<'a> Arena<'a> {
    pub fn new(design: &'a Design, options: &TuneOptions, watch: &'a mut Watch<'a>) -> Arena<'a> {
        Arena {
            design,
            conditions: Conditions { seed: options.seed, ..Conditions::of(design) },
            threads: options.threads.max(1),
            progress: TuneProgress::default(),
            time_used: 0.0,
            deadline: 1.0,
            blocks_used: 0,
            watch,
        }
    }

    /// On the very games that `simulate` plays.
    pub fn reported(&self, side: Side, yardstick: Yardstick) -> Trial {
        let (game, seats) = (&self.design.game, self.conditions.bots.as_ref().map(Vec::len));
        let tables = game
            .players()
            .filter(|&players| seats.is_none_or(|seats| seats == players))
            .map(|players| game.table(&side, players));
        let (series, tallies) = tables
            .map(|table| {
                let tallies = Tallies { mix: Tally::new(&table), experts: Tally::new(&table) };
                let among_experts = Series::new(table.clone(), &self.conditions.among_experts(table.players));
                ([Series::new(table, &self.conditions), among_experts], tallies)
            })
            .unzip();
        Trial { side, yardstick, tallies, games: 0..0, series }
    }

    /// On games that nothing has played yet, and only of the kinds that the targets need.
    pub fn fresh(&mut self, side: Side, yardstick: Yardstick) -> Trial {
        self.blocks_used += 1;
        Trial { games: self.blocks_used * BLOCK..self.blocks_used * BLOCK, ..self.reported(side, yardstick) }
    }

    /// Tells of progress, and fails if the work should stop.
    pub fn check_in(&mut self) -> Result<(), TuneError> {
        match (self.watch)(&self.progress) {
            ControlFlow::Break(()) => return Err(TuneError::Canceled),
            ControlFlow::Continue(time_used) => self.time_used = time_used,
        }
        if self.time_used < self.deadline { Ok(()) } else { Err(TuneError::OutOfTime) }
    }

    /// Plays on until each trial has had its number of games at every player count. After an error they are of no use.
    pub fn play<'t>(&mut self, trials: impl IntoIterator<Item = (&'t mut Trial, u64)>) -> Result<(), TuneError> {
        let (mut trials, games): (Vec<&mut Trial>, Vec<u64>) = trials.into_iter().unzip();
        let batches =
            trials.iter_mut().zip(games).enumerate().flat_map(|(index, (trial, games))| trial.plan(index, games));
        for wave in batches.collect::<Vec<_>>().chunks(self.threads * BATCHES_A_WAVE) {
            self.play_wave(&mut trials, wave)?;
            self.check_in()?;
        }
        Ok(())
    }

    /// Plays up to `games`, or as many as there is time for, and at least a few.
    pub fn play_in_time(&mut self, trial: &mut Trial, games: u64) -> Result<(), TuneError> {
        let step = trial.batch() * (self.threads * BATCHES_A_WAVE).div_ceil(trial.series.len()) as u64;
        while trial.games() < games {
            let wave = trial.plan(0, games.min(trial.games() + step));
            self.play_wave(&mut [&mut *trial], &wave)?;
            match self.check_in() {
                Err(TuneError::OutOfTime) => break,
                other => other?,
            }
        }
        Ok(())
    }

    pub fn simulate(&mut self, side: Side, yardstick: Yardstick) -> Result<Trial, TuneError> {
        let mut trial = self.reported(side, yardstick);
        self.play_in_time(&mut trial, Settings::GAMES)?;
        Ok(trial)
    }

    fn play_wave(&mut self, trials: &mut [&mut Trial], wave: &[Batch]) -> Result<(), TuneError> {
        let played = parallel::map(self.threads, wave, |batch| trials[batch.trial].play(batch));
        for (batch, played) in wave.iter().zip(played) {
            let (tallies, games) = played.map_err(TuneError::Foul)?;
            trials[batch.trial].tallies[batch.table].merge(&tallies);
            self.progress.games += games;
        }
        Ok(())
    }
}

struct Batch {
    trial: usize,
    table: usize,
    games: Range<u64>,
}

impl Trial {
    pub fn games(&self) -> u64 {
        self.games.end - self.games.start
    }

    fn batch(&self) -> u64 {
        let players = self.tallies.last().map_or(1, |tallies| tallies.mix.players());
        (BATCH / (players * self.side.spots().count()) as u64).clamp(1, 128)
    }

    /// The batches that bring it up to `games`, which it counts as played.
    fn plan(&mut self, trial: usize, games: u64) -> Vec<Batch> {
        let (size, end, tables) = (self.batch(), self.games.end.max(self.games.start + games), self.series.len());
        let firsts = (std::mem::replace(&mut self.games.end, end)..end).step_by(size as usize);
        firsts
            .flat_map(|first| (0..tables).map(move |table| Batch { trial, table, games: first..end.min(first + size) }))
            .collect()
    }

    /// With the number of games in all.
    fn play(&self, Batch { table, games, .. }: &Batch) -> Result<(Tallies, u64), Foul> {
        let ([mix, experts], yardstick) = (&self.series[*table], &self.yardstick);
        let is_reported = self.games.start == 0;
        let of_experts = match (yardstick.needs(Among::Experts), is_reported) {
            (true, _) => games.clone(),
            (false, true) => yardstick.expert_games(games.start)..yardstick.expert_games(games.end),
            (false, false) => 0..0,
        };
        let mut tallies = Tallies { mix: mix.play(games.clone())?, experts: experts.play(of_experts)? };
        let mut played = tallies.mix.games() + tallies.experts.games();
        if !is_reported && yardstick.needs(Among::Duels) && tallies.mix.players() > 1 {
            let duels = mix.play_duels(games.start + BLOCK / 2..games.end + BLOCK / 2)?;
            tallies.mix.duels.absorb(&duels.duels);
            played += duels.games();
        }
        Ok((tallies, played))
    }

    /// The targets that `simulate` would not call met, at one player count or more.
    pub fn unmet(&self) -> BTreeSet<Aim> {
        let measures = self.tallies.iter().flat_map(|tallies| self.yardstick.measures(&self.side, tallies));
        measures.filter(|measure| !is_met(measure)).map(|measure| measure.target).collect()
    }

    pub fn outcomes(&self) -> Vec<Outcomes> {
        self.tallies.iter().filter_map(|tallies| Outcomes::new(&self.side, tallies, &self.yardstick)).collect()
    }
}

/// No number of games can show that something never happens, so not seeing it has to do.
fn is_met(measure: &Measure) -> bool {
    measure.verdict == Verdict::Met || measure.max == 0.0 && measure.estimate.is_some_and(|seen| seen.value == 0.0)
}
