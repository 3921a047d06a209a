//! The games played so far on each side. They outlive any edit that would not change them.

use crate::balance::{Conditions, Outcomes, Series, Settings, Tallies, Yardstick};
use crate::design::Design;
use crate::editor::{Notice, Snapshot};
use crate::game::{Foul, Side};

/// A design with many sides and player counts plays fewer games on each, down to `FEWEST_GAMES`.
const GAMES_IN_ALL: u64 = 120_000;
const FEWEST_GAMES: u64 = 1_000;
/// The size of a step, in games times players times slots, which is roughly its cost.
const STEP: u64 = 160_000;
/// A run's first step is this many times shorter, so that some figures come at once.
const FIRST_STEP_SHARE: u64 = 4;
const EXPERTS_ARE_SLOWER: u64 = 4;
/// The player count in view keeps this many times as many games as the side's others.
const LEAD: u64 = 4;

#[derive(Default)]
pub struct Study {
    /// That of the snapshot which the sides are from.
    key: String,
    pub sides: Vec<SideStudy>,
    /// For each run.
    pub planned_games: u64,
}

pub struct SideStudy {
    side: Side,
    yardstick: Yardstick,
    /// By rising player count.
    pub runs: Vec<Run>,
}

pub struct Run {
    pub players: usize,
    series: Series,
    among_experts: Series,
    tallies: Tallies,
    /// Of the last different game that was played to the end, or failing that, at all.
    pub before: Option<Outcomes>,
}

impl Study {
    pub fn follow(&mut self, snapshot: &Snapshot) -> Result<(), Notice> {
        let (design, job) = snapshot.sound()?;
        if self.key == snapshot.key {
            return Ok(());
        }
        let (mut earlier, game) = (std::mem::take(self), &design.game);
        let tables = (game.sides().len() * game.players().count()) as u64;
        let study = |side: &Side| {
            let board = job.boards.iter().find(|board| board.side() == side.index());
            let yardstick = Yardstick::of(design, side, board.map(|board| board.scrapyard_capacity()));
            let old = earlier.take_predecessor(side, game.sides());
            let run = |players| Run::new(design, side, players).inheriting(old.as_ref(), side, earlier.planned_games);
            SideStudy { side: side.clone(), yardstick, runs: game.players().map(run).collect() }
        };
        let planned_games = (GAMES_IN_ALL / tables).clamp(FEWEST_GAMES, Settings::GAMES);
        *self = Study { key: snapshot.key.clone(), sides: game.sides().iter().map(study).collect(), planned_games };
        Ok(())
    }

    /// The side of that name, or else the one in its place whose name is gone.
    fn take_predecessor(&mut self, side: &Side, all: &[Side]) -> Option<SideStudy> {
        let is_gone = |old: &Side| all.iter().all(|new| new.name() != old.name());
        let by_name = self.sides.iter().position(|old| old.side.name() == side.name());
        let by_place = || self.sides.iter().position(|old| old.side.index() == side.index() && is_gone(&old.side));
        Some(self.sides.remove(by_name.or_else(by_place)?))
    }

    /// Plays a few games where they are most wanted. The other sides come last, so that a later
    /// change to one of them has something to be compared with.
    pub fn step(&mut self, side: usize, players: usize) -> Result<(), Foul> {
        let planned = self.planned_games;
        let runs = self
            .sides
            .iter_mut()
            .flat_map(|SideStudy { side, yardstick, runs }| runs.iter_mut().map(|run| (&*side, &*yardstick, run)));
        let next =
            runs.filter(|(_, yardstick, run)| !run.has_played(planned, yardstick)).min_by_key(|(other, _, run)| {
                let is_aside = run.players != players;
                (other.index() != side, run.games() * if is_aside { LEAD } else { 1 }, is_aside)
            });
        let Some((side, yardstick, run)) = next else { return Ok(()) };
        let (played, longest) = (run.games(), STEP / (side.spots().count() * run.players) as u64);
        let games = played.clamp(longest / FIRST_STEP_SHARE, longest).max(1);
        // The first figures do not wait for the experts, who then catch up.
        let by_experts = run.tallies.experts.games();
        match yardstick.expert_games(played).saturating_sub(by_experts) {
            0 => run.tallies.mix.merge(&run.series.play(played..planned.min(played + games))?),
            owed => {
                let games = owed.min(longest / EXPERTS_ARE_SLOWER).max(1);
                run.tallies.experts.merge(&run.among_experts.play(by_experts..by_experts + games)?);
            }
        }
        Ok(())
    }

    pub fn has_more(&self) -> bool {
        self.sides.iter().any(|side| !side.has_played(self.planned_games))
    }
}

impl SideStudy {
    /// `None` until the run has a game.
    pub fn outcomes(&self, run: &Run) -> Option<Outcomes> {
        Outcomes::new(&self.side, &run.tallies, &self.yardstick)
    }

    pub fn has_played(&self, games: u64) -> bool {
        self.runs.iter().all(|run| run.has_played(games, &self.yardstick))
    }
}

impl Run {
    fn new(design: &Design, side: &Side, players: usize) -> Run {
        let (conditions, table) = (Conditions::of(design), design.game.table(side, players));
        let among_experts = Series::new(table.clone(), &conditions.among_experts(players));
        Run {
            players,
            series: Series::new(table, &conditions),
            among_experts,
            tallies: Tallies::default(),
            before: None,
        }
    }

    pub fn games(&self) -> u64 {
        self.tallies.mix.games()
    }

    fn has_played(&self, games: u64, yardstick: &Yardstick) -> bool {
        self.games() >= games && self.tallies.experts.games() >= yardstick.expert_games(games)
    }

    fn inheriting(self, old: Option<&SideStudy>, side: &Side, planned_games: u64) -> Run {
        let same_players = |old: &SideStudy| old.runs.iter().position(|run| run.players == self.players);
        let Some((old, run)) = old.and_then(|old| Some((old, &old.runs[same_players(old)?]))) else { return self };
        if run.series.plays_like(&self.series) {
            return Run { tallies: run.tallies.clone(), before: run.before.clone(), ..self };
        }
        // A side's name seeds its dice, so a new name is played again. It is no change to report.
        let is_only_renamed = old.side.name() != side.name() && boards_agree(&old.side, side);
        let is_better = |outcomes: &Outcomes| outcomes.games >= planned_games || run.before.is_none();
        let last = old.outcomes(run).filter(|outcomes| is_better(outcomes) && !is_only_renamed);
        Run { before: last.or_else(|| run.before.clone()), ..self }
    }
}

fn boards_agree(a: &Side, b: &Side) -> bool {
    (a.tracks(), a.rate_bands(), a.tracks_to_win()) == (b.tracks(), b.rate_bands(), b.tracks_to_win())
}
