//! A person's game against bots. The page gives the time and the person's actions, and is told
//! what to show.
//!
//! The page keeps each game as a `GameRecord`: its design, its seed and its timed moves. What is
//! held here only saves replaying that, and may be forgotten at any time.

mod opening;
mod prompt;
mod remark;
mod result;
mod rules_sheet;
mod seating;
mod sitting;
mod story;
#[cfg(test)]
mod tests;
mod view;
mod voice;
mod wire;
mod words;

use std::collections::VecDeque;

pub use wire::{PlayReply, PlayRequest};

use crate::design::Design;
use crate::design::problem::Problem;
use crate::design::project::Project;
use crate::game::Foul;
use sitting::Sitting;
use voice::Voice;
use wire::{GameRecord, Opening, PackedDesign, Seating, TimedAction};

/// The person's seat.
const YOU: usize = 0;
/// Every tab has its own game, and says nothing when it is closed.
const MOST_GAMES: usize = 8;

#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error("the design has errors")]
    Unsound,
    #[error("the game that was kept cannot be replayed")]
    Damaged,
    #[error(transparent)]
    Foul(#[from] Foul),
}

impl PlayError {
    pub fn help(&self) -> &'static str {
        match self {
            PlayError::Unsound => "mend them under Edit, and then it can be played",
            PlayError::Damaged | PlayError::Foul(_) => "start a new game",
        }
    }
}

struct OpenGame {
    table: u32,
    design: Design,
    sitting: Sitting,
}

/// The games that were last played, newest first.
#[derive(Default)]
pub struct Games(VecDeque<OpenGame>);

impl Games {
    /// `newest` is the newest project that had no errors. Only a new game uses it.
    pub fn reply(&mut self, request: PlayRequest, newest: Option<&Project>) -> Result<PlayReply, PlayError> {
        Ok(match request {
            PlayRequest::Start { table, wish } => {
                let project = newest.ok_or(PlayError::Unsound)?;
                let (seating, opening) = self.open(table, project, &wish, &[]).ok_or(PlayError::Unsound)?;
                let record = GameRecord { design: PackedDesign::new(project), seating, moves: Vec::new() };
                PlayReply::Start { record, opening }
            }
            PlayRequest::Resume { table, record: GameRecord { design, seating, moves } } => {
                PlayReply::Resume(self.open(table, &design.unpack(), &seating, &moves).ok_or(PlayError::Damaged)?.1)
            }
            PlayRequest::Act { table, number, timed } => {
                // A game that a foul has left half way through a move is not put back.
                let Some(mut game) = self.take(table).filter(|game| game.sitting.moves == number) else {
                    return Ok(PlayReply::Forgotten);
                };
                game.sitting.act(timed)?;
                let update = prompt::update(&mut game.sitting, &Voice::new(&game.design));
                self.0.push_front(game);
                PlayReply::Act(update)
            }
            PlayRequest::Rules { table } => match self.0.iter().find(|game| game.table == table) {
                Some(game) => PlayReply::Rules(rules_sheet::sheet(&game.design)),
                None => PlayReply::Forgotten,
            },
        })
    }

    fn open(
        &mut self,
        table: u32,
        project: &Project,
        wish: &Seating,
        moves: &[TimedAction],
    ) -> Option<(Seating, Opening)> {
        let loaded = project.load();
        let design = loaded.design.filter(|_| !loaded.problems.iter().any(Problem::is_error))?;
        let (seating, race) = seating::seat(&design, wish);
        let mut sitting = Sitting::new(race);
        for &timed in moves {
            sitting.act(timed).ok()?;
            sitting.story.steps.clear();
        }
        let opening = opening::opening(&design, &mut sitting)?;
        self.take(table);
        self.0.push_front(OpenGame { table, design, sitting });
        self.0.truncate(MOST_GAMES);
        Some((seating, opening))
    }

    fn take(&mut self, table: u32) -> Option<OpenGame> {
        self.0.remove(self.0.iter().position(|game| game.table == table)?)
    }
}
