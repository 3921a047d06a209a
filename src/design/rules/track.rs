//! A track as its designer wrote it, and its checks.

use crate::design::problem::{Code, Place, Problem};
use crate::game::{ByColor, Color, MAX_BOXES, MAX_DICE, Stage, Track};
use crate::wording::count;

pub const MOST_DICE: i64 = MAX_DICE as i64;

#[derive(Clone, Debug, Default)]
pub struct TrackSetup {
    pub color: Option<Color>,
    pub label: Option<String>,
    pub contribute: Option<Vec<Contribution>>,
    pub stages: Option<Vec<Option<Stage>>>,
}

#[derive(Clone, Copy, Debug)]
pub enum Contribution {
    /// This many of the track's own color.
    Own(i64),
    Named(ByColor<u32>),
}

impl TrackSetup {
    pub(super) fn height(&self) -> Option<usize> {
        self.stages.as_ref().map(Vec::len).filter(|&height| height > 0)
    }

    pub(super) fn check(
        &self,
        side: usize,
        track: usize,
        in_play: Option<&[Color]>,
        problems: &mut Vec<Problem>,
    ) -> Option<Track> {
        let stages = self.stages.as_deref().unwrap_or_default();
        let top = self.height();
        if stages.len() > MAX_BOXES {
            let message = format!("this track has {} boxes, and the limit is {MAX_BOXES}", stages.len());
            let help = format!("remove {}", count(stages.len() - MAX_BOXES, "box"));
            problems.push(Problem::new(Code::OverLimit, message, help).at(Place::Box(side, track, MAX_BOXES)));
        }
        let absent = |dice: ByColor<u32>, what: &str, fix: &str| {
            let (color, _) = dice.present().find(|(color, _)| in_play.is_some_and(|colors| !colors.contains(color)))?;
            let message = format!("{what} a {color} die, but {color} is not in play on this side");
            Some(Problem::new(
                Code::ColorNotInPlay,
                message,
                format!("{fix} another color, or give the side a {color} track"),
            ))
        };
        for (level, &dice) in self.contribute.iter().flatten().enumerate() {
            let problem = match dice {
                Contribution::Own(dice @ ..0) => Some(Problem::new(
                    Code::BadCount,
                    format!("a worker cannot add {dice} dice to the roll"),
                    "use 0 or more",
                )),
                Contribution::Own(dice) if dice > MOST_DICE => {
                    let message = format!("a contribution of {dice} is more dice than a game can have");
                    Some(Problem::new(Code::OverLimit, message, format!("use a number from 0 to {MOST_DICE}")))
                }
                _ if top.is_some_and(|top| level == top + 1) => {
                    let top = level - 1;
                    let message =
                        format!("`contribute` has a number for level {level}, but the track ends at level {top}");
                    let help = format!("keep {level} numbers: one for Start and one for each box");
                    Some(Problem::new(Code::TooManyContributions, message, help))
                }
                Contribution::Named(dice) => absent(dice, "this worker contributes", "contribute"),
                Contribution::Own(_) => None,
            };
            problems.extend(problem.map(|problem| problem.at(Place::Contribution(side, track, level))));
        }
        for (index, stage) in stages.iter().enumerate().filter_map(|(index, stage)| Some((index, stage.as_ref()?))) {
            let asked =
                absent(ByColor::from_fn(|color| stage.recipe.count(color) as u32), "this box asks for", "ask for");
            problems.extend(asked.map(|problem| problem.at(Place::Box(side, track, index))));
            let given = absent(stage.bonus, "this bonus gives", "give");
            problems.extend(given.map(|problem| problem.at(Place::Bonus(side, track, index))));
        }
        let color = self.color?;
        let contributions = by_level(self.contribute.as_deref()?, top?, |&dice| match dice {
            Contribution::Own(dice) => Some(ByColor::only(color, dice.try_into().ok()?)),
            Contribution::Named(dice) => Some(dice),
        });
        let stages = self.stages.clone().filter(|stages| !stages.is_empty())?.into_iter().collect::<Option<_>>()?;
        Some(Track::new(color, self.label.clone()?, contributions?, stages))
    }
}

/// One value for each level from 0 to `top`. A short list repeats its last value.
pub fn by_level<T, U>(values: &[T], top: usize, read: impl Fn(&T) -> Option<U>) -> Option<Vec<U>> {
    (0..=top).map(|level| read(values.get(level).or(values.last())?)).collect()
}
