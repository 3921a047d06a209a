//! A person's game against bots. The page gives the time and the person's actions, and is told
//! what to show.

mod result;
mod rules_sheet;
mod seating;
mod sitting;
mod story;
#[cfg(test)]
mod tests;
mod view;
mod wire;
mod words;

use std::collections::VecDeque;

pub use wire::{PlayReply, PlayRequest};

use crate::balance::bot::Speed;
use crate::design::Design;
use crate::design::project::Project;
use crate::game::Foul;
use crate::print::build::slug;
use sitting::Sitting;
use wire::{Seating, Started};

/// The person's seat.
const YOU: usize = 0;
/// Every tab has its own game, and says nothing when it is closed.
const MOST_GAMES: usize = 64;

#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error("the design has errors")]
    Unsound,
    #[error("the design has changed, and no longer allows that table")]
    NoSuchTable,
    #[error("this game is no longer running")]
    NoSuchGame,
    #[error(transparent)]
    Foul(#[from] Foul),
}

impl PlayError {
    pub fn help(&self) -> &'static str {
        match self {
            PlayError::Unsound => "mend them under Edit, and then it can be played",
            _ => "start a new game",
        }
    }
}

/// The games in progress, newest first. Each keeps the side that it began with, and is known by its
/// seed, so that a page cannot stray into another's game when the program is restarted.
#[derive(Default)]
pub struct Games(VecDeque<(u32, Sitting)>);

impl Games {
    /// `newest` is the newest project that had no errors.
    pub fn reply(&mut self, request: PlayRequest, newest: Option<&Project>) -> Result<PlayReply, PlayError> {
        self.answer(&newest.and_then(|project| project.load().design).ok_or(PlayError::Unsound)?, request)
    }

    pub fn answer(&mut self, design: &Design, request: PlayRequest) -> Result<PlayReply, PlayError> {
        Ok(match request {
            PlayRequest::Choices => PlayReply::Choices(seating::choices(design)),
            PlayRequest::Start(seating) => PlayReply::Start(self.start(design, &seating)?),
            PlayRequest::Act { game, millisecond, action } => {
                PlayReply::Act(self.find(game)?.act(millisecond, action)?)
            }
            PlayRequest::Log(game) => {
                let sitting = self.find(game)?;
                let name = format!("{}-game.jsonl", slug(sitting.position().side().name(), "side"));
                PlayReply::Log { name, text: sitting.log() }
            }
            PlayRequest::Rules => PlayReply::Rules(rules_sheet::pictures(design)),
        })
    }

    fn start(&mut self, design: &Design, seating: &Seating) -> Result<Started, PlayError> {
        let race = seating::race(design, seating)?;
        let (seats, looks) = (seating::seats(&race), seating::looks(design, race.position().side()));
        let mut sitting = Sitting::new(race);
        let started = Started {
            game: seating.seed,
            seats,
            looks,
            turn: Speed::Average.milliseconds_a_die(design.pace),
            view: sitting.view().clone(),
            update: sitting.update(),
        };
        self.0.push_front((seating.seed, sitting));
        self.0.truncate(MOST_GAMES);
        Ok(started)
    }

    fn find(&mut self, wanted: u32) -> Result<&mut Sitting, PlayError> {
        self.0.iter_mut().find(|(game, _)| *game == wanted).map(|(_, sitting)| sitting).ok_or(PlayError::NoSuchGame)
    }
}
