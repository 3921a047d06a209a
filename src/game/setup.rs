//! A game as its designer wrote it, and the checks that turn it into a `Game`.
//!
//! `None` stands for a value that could not be read. That has been reported already, so
//! the checks that need it are skipped and all the others still run.

use super::{Color, Game, Side, Stage, Track};
use crate::design::problem::{Code, Place, Problem, count};

pub const MAX_SIDES: usize = 100;
pub const MAX_BOXES: usize = 20;
pub const MAX_PLAYERS: usize = 8;
const MIN_PLAYERS: usize = 2;
const MAX_DICE: i64 = 200;

#[derive(Clone, Debug, Default)]
pub struct GameSetup {
    pub min_players: Option<i64>,
    pub max_players: Option<i64>,
    pub dice_per_color: Option<i64>,
    pub sides: Vec<SideSetup>,
}

#[derive(Clone, Debug, Default)]
pub struct SideSetup {
    pub name: Option<String>,
    pub tracks_to_win: Option<i64>,
    pub scrap_rate: Option<Vec<i64>>,
    pub tracks: Option<Vec<TrackSetup>>,
}

#[derive(Clone, Debug, Default)]
pub struct TrackSetup {
    pub color: Option<Color>,
    pub label: Option<String>,
    pub contribute: Option<Vec<i64>>,
    pub stages: Option<Vec<Option<Stage>>>,
}

impl GameSetup {
    /// Adds every problem to `problems`. The game has only the sides without errors, so that
    /// later checks can go on with those.
    pub fn check(&self, problems: &mut Vec<Problem>) -> Option<Game> {
        let players = self.check_players(problems);
        let dice = self.dice_per_color.and_then(|dice| check_dice(dice, problems));
        self.check_side_names(problems);
        if self.sides.len() > MAX_SIDES {
            let message = format!("this design has {} sides, and the limit is {MAX_SIDES}", self.sides.len());
            problems
                .push(Problem::new(Code::OverLimit, message, "split it into several files").at(Place::Side(MAX_SIDES)));
            return None;
        }
        let sides: Vec<Side> =
            self.sides.iter().enumerate().filter_map(|(index, side)| side.check(index, problems)).collect();
        let (min, max) = players?;
        (!sides.is_empty()).then_some(Game { players: min..=max, dice_per_color: dice?, sides })
    }

    fn check_players(&self, problems: &mut Vec<Problem>) -> Option<(usize, usize)> {
        let mut in_range = |players: Option<i64>, place: Place| {
            let players = players?;
            let allowed = usize::try_from(players).ok().filter(|n| (MIN_PLAYERS..=MAX_PLAYERS).contains(n));
            if allowed.is_none() {
                let message = format!("the game cannot be played by {}", count(players, "player"));
                let help = format!("use a number from {MIN_PLAYERS} to {MAX_PLAYERS}");
                problems.push(Problem::new(Code::PlayerRange, message, help).at(place));
            }
            allowed
        };
        let (min, max) = (in_range(self.min_players, Place::MinPlayers), in_range(self.max_players, Place::MaxPlayers));
        let (min, max) = (min?, max?);
        if min > max {
            let message = format!("the game needs at least {min} players but takes at most {max}");
            let help = format!("lower `min_players` to {max}, or raise `max_players` to {min}");
            problems.push(Problem::new(Code::PlayerRange, message, help).at(Place::MinPlayers));
            return None;
        }
        Some((min, max))
    }

    fn check_side_names(&self, problems: &mut Vec<Problem>) {
        // Boards print names in capitals, so names that differ only in case would look the same.
        let mut seen = std::collections::HashMap::new();
        for (index, side) in self.sides.iter().enumerate() {
            let Some(name) = &side.name else { continue };
            let first = *seen.entry(name.to_uppercase()).or_insert(index);
            if first != index {
                let message = format!("sides {} and {} are both called \"{name}\"", first + 1, index + 1);
                let help = "rename one, so that players can agree on which to use";
                problems.push(Problem::new(Code::RepeatedSideName, message, help).at(Place::SideName(index)));
            }
        }
    }
}

fn check_dice(dice: i64, problems: &mut Vec<Problem>) -> Option<u32> {
    let (code, message) = match dice {
        1..=MAX_DICE => return u32::try_from(dice).ok(),
        ..=0 => (Code::BadCount, format!("the game cannot be played with {dice} dice of each color")),
        _ => (Code::OverLimit, format!("{dice} dice of each color is more than the limit")),
    };
    problems.push(Problem::new(code, message, format!("use a number from 1 to {MAX_DICE}")).at(Place::DicePerColor));
    None
}

impl SideSetup {
    fn check(&self, index: usize, problems: &mut Vec<Problem>) -> Option<Side> {
        let before = problems.len();
        let tracks = self.tracks.as_deref().unwrap_or_default();
        let in_play = check_colors(tracks, index, problems);
        let height = check_heights(tracks, index, problems);
        let tracks_to_win = self.check_goal(in_play.as_ref().map_or(Color::ALL.len(), Vec::len), index, problems);
        let scrap_rates = self.check_rates(height, index, problems);
        let tracks: Vec<Option<Track>> = (tracks.iter().enumerate())
            .map(|(track, setup)| setup.check(index, track, in_play.as_deref(), height, problems))
            .collect();
        if problems[before..].iter().any(Problem::is_error) || in_play.is_none() {
            return None;
        }
        Some(Side {
            index,
            name: self.name.clone()?,
            tracks_to_win: tracks_to_win?,
            scrap_rates: scrap_rates?,
            tracks: tracks.into_iter().collect::<Option<_>>()?,
        })
    }

    fn check_goal(&self, tracks: usize, side: usize, problems: &mut Vec<Problem>) -> Option<usize> {
        let goal = self.tracks_to_win?;
        let possible = usize::try_from(goal).ok().filter(|goal| (1..=tracks).contains(goal));
        if possible.is_none() {
            let message = format!("a player cannot win by finishing {} on this side", count(goal, "track"));
            let help = format!("use a number from 1 to {tracks}");
            problems.push(Problem::new(Code::TracksToWin, message, help).at(Place::TracksToWin(side)));
        }
        possible
    }

    fn check_rates(&self, height: Option<usize>, side: usize, problems: &mut Vec<Problem>) -> Option<Vec<u32>> {
        let rates = self.scrap_rate.as_deref()?;
        for (level, &rate) in rates.iter().enumerate() {
            let problem = if rate < 1 {
                let message = format!("a scrap rate of {rate} would make dice out of nothing");
                Problem::new(Code::BadScrapRate, message, "a conversion costs at least 1 die")
            } else if rate > MAX_DICE {
                let message = format!("a scrap rate of {rate} is more dice than a game can have");
                Problem::new(Code::OverLimit, message, format!("use a number from 1 to {MAX_DICE}"))
            } else if let Some(top) = height.filter(|&top| level > top) {
                if level > top + 1 {
                    continue;
                }
                let message = format!("the tracks end at level {top}, so nobody reaches the rate for level {level}");
                Problem::new(Code::RateNeverReached, message, format!("keep the first {} rates", top + 1))
            } else if let Some(&below) = rates[..level].last().filter(|&&below| (1..rate).contains(&below)) {
                let message = format!("the scrap rate gets worse at level {level}, from {below}:1 to {rate}:1");
                let help = "the list runs from Start upward, and climbing evenly should earn a lower price";
                Problem::new(Code::RateGetsWorse, message, help)
            } else {
                continue;
            };
            problems.push(problem.at(Place::ScrapRate(side, level)));
        }
        by_level(rates, height?)
    }
}

/// The colors in play, if they are a legal set.
fn check_colors(tracks: &[TrackSetup], side: usize, problems: &mut Vec<Problem>) -> Option<Vec<Color>> {
    let mut colors = Vec::new();
    let unused = Color::ALL
        .into_iter()
        .find(|&color| tracks.iter().all(|track| track.color != Some(color)))
        .filter(|_| tracks.len() <= Color::ALL.len());
    for (index, color) in tracks.iter().enumerate().filter_map(|(index, track)| Some((index, track.color?))) {
        if colors.contains(&color) {
            let help = unused
                .map_or("a side has one track for each color; a new side starts with `[[side]]`".into(), |unused| {
                    format!("a side has one track for each color; did you mean \"{unused}\"?")
                });
            let message = format!("this side already has a {color} track");
            problems.push(Problem::new(Code::RepeatedColor, message, help).at(Place::TrackColor(side, index)));
        } else {
            colors.push(color);
        }
    }
    if colors.len() < tracks.len() || tracks.is_empty() {
        return None;
    }
    let missing: Vec<&str> =
        Color::ALL[..3].iter().filter(|color| !colors.contains(color)).map(|color| color.name()).collect();
    if missing.is_empty() {
        return Some(colors);
    }
    // Of three tracks, the yellow one is the one to change.
    let yellow = colors.iter().position(|&color| color == Color::Yellow).filter(|_| colors.len() == 3);
    let message = format!("this side has no {} track", missing.join(" or "));
    let help = "a side has red, green and blue tracks, or those three and yellow";
    let place = yellow.map_or(Place::Side(side), |track| Place::TrackColor(side, track));
    problems.push(Problem::new(Code::MissingColor, message, help).at(place));
    None
}

/// The height that most tracks have. The others are the ones to change.
fn check_heights(tracks: &[TrackSetup], side: usize, problems: &mut Vec<Problem>) -> Option<usize> {
    // A side with more tracks than colors is refused anyway.
    let heights: Vec<(usize, usize)> = (tracks.iter().take(2 * Color::ALL.len()).enumerate())
        .filter_map(|(index, track)| Some((index, track.stages.as_ref()?.len())))
        .collect();
    let tracks_of = |height: usize| heights.iter().filter(|other| other.1 == height).count();
    let usual = heights.iter().rev().map(|&(_, height)| height).max_by_key(|&height| tracks_of(height))?;
    for &(track, height) in &heights {
        if height > MAX_BOXES {
            let message = format!("this track has {height} boxes, and the limit is {MAX_BOXES}");
            let help = format!("remove {}", count(height - MAX_BOXES, "box"));
            problems.push(Problem::new(Code::OverLimit, message, help).at(Place::Box(side, track, MAX_BOXES)));
        } else if height != usual && usual <= MAX_BOXES {
            let message = format!("this track has {}, but another on its side has {usual}", count(height, "box"));
            let change = if height < usual { "add" } else { "remove" };
            let help =
                format!("{change} {}: a side's tracks are all of one height", count(height.abs_diff(usual), "box"));
            problems.push(Problem::new(Code::UnequalHeights, message, help).at(Place::Boxes(side, track)));
        }
    }
    Some(usual)
}

impl TrackSetup {
    fn check(
        &self,
        side: usize,
        track: usize,
        in_play: Option<&[Color]>,
        height: Option<usize>,
        problems: &mut Vec<Problem>,
    ) -> Option<Track> {
        let stages = self.stages.as_deref().unwrap_or_default();
        let top = height.map(|height| height.max(stages.len()));
        for (level, &dice) in self.contribute.iter().flatten().enumerate() {
            let problem = if dice < 0 {
                let message = format!("a worker cannot add {dice} dice to the roll");
                Problem::new(Code::BadCount, message, "use 0 or more")
            } else if dice > MAX_DICE {
                let message = format!("a contribution of {dice} is more dice than a game can have");
                Problem::new(Code::OverLimit, message, format!("use a number from 0 to {MAX_DICE}"))
            } else if let Some(top) = top.filter(|&top| level == top + 1) {
                let message = format!("`contribute` has a number for level {level}, but the track ends at level {top}");
                let help = format!("keep {} numbers: one for Start and one for each box", top + 1);
                Problem::new(Code::TooManyContributions, message, help)
            } else {
                continue;
            };
            problems.push(problem.at(Place::Contribution(side, track, level)));
        }
        for (index, stage) in stages.iter().enumerate() {
            let mut colors = stage.iter().flat_map(|stage| stage.recipe.slots()).map(|slot| slot.color);
            if let Some(color) = in_play.and_then(|in_play| colors.find(|color| !in_play.contains(color))) {
                let message = format!("this box asks for a {color} die, but {color} is not in play on this side");
                let help = format!("ask for another color, or give the side a {color} track");
                problems.push(Problem::new(Code::ColorNotInPlay, message, help).at(Place::Box(side, track, index)));
            }
        }
        Some(Track {
            color: self.color?,
            label: self.label.clone()?,
            contributions: by_level(self.contribute.as_deref()?, height?)?,
            stages: self.stages.clone().filter(|stages| !stages.is_empty())?.into_iter().collect::<Option<_>>()?,
        })
    }
}

/// One value for each level from 0 to `top`. A short list repeats its last value.
fn by_level(values: &[i64], top: usize) -> Option<Vec<u32>> {
    (0..=top).map(|level| u32::try_from(*values.get(level).or(values.last())?).ok()).collect()
}
