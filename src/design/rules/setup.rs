//! A game as its designer wrote it, and the checks that turn it into a `Game`.
//!
//! `None` stands for a value that could not be read. That has been reported already, so
//! the checks that need it are skipped and all the others still run.

use super::head_start::{self, HeadStartSetup};
use super::track::{MOST_DICE, TrackSetup, by_level};
use crate::design::problem::{Code, Place, Problem};
use crate::game::{Color, Game, MAX_PLAYERS, Rules, Side, Track};
use crate::wording::{count, excerpt};

pub const MAX_SIDES: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct GameSetup {
    pub min_players: Option<i64>,
    pub max_players: Option<i64>,
    pub dice_per_color: Option<i64>,
    pub rules: Rules,
    pub sides: Vec<SideSetup>,
}

#[derive(Clone, Debug, Default)]
pub struct SideSetup {
    pub name: Option<String>,
    pub tracks_to_win: Option<i64>,
    pub scrap_rate: Option<Vec<i64>>,
    /// `Some(None)` where the side has none.
    pub solo_rounds: Option<Option<u32>>,
    pub tracks: Option<Vec<TrackSetup>>,
    pub head_starts: Vec<HeadStartSetup>,
}

impl GameSetup {
    /// Adds every problem to `problems`. The game has only the sides without errors, so that
    /// later checks can go on with those.
    pub fn check(&self, problems: &mut Vec<Problem>) -> Option<Game> {
        let players = self.check_players(problems);
        let dice = self.dice_per_color.and_then(|dice| check_dice(dice, problems));
        let is_solo = self.min_players == Some(1);
        self.check_side_names(problems);
        if self.sides.len() > MAX_SIDES {
            let message = format!("this design has {} sides, and the limit is {MAX_SIDES}", self.sides.len());
            problems
                .push(Problem::new(Code::OverLimit, message, "split it into several files").at(Place::Side(MAX_SIDES)));
            return None;
        }
        self.check_solo(is_solo, problems);
        let sides: Vec<Side> =
            self.sides.iter().enumerate().filter_map(|(index, side)| side.check(index, is_solo, problems)).collect();
        let (min, max) = players?;
        (!sides.is_empty()).then_some(Game::new(min..=max, dice?, self.rules, sides))
    }

    fn check_players(&self, problems: &mut Vec<Problem>) -> Option<(usize, usize)> {
        let mut in_range = |players: Option<i64>, place: Place| {
            let players = players?;
            let allowed = usize::try_from(players).ok().filter(|n| (1..=MAX_PLAYERS).contains(n));
            if allowed.is_none() {
                let message = format!("the game cannot be played by {}", count(players, "player"));
                let help = format!("use a number from 2 to {MAX_PLAYERS}, or 1 for solo play");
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

    fn check_solo(&self, is_solo: bool, problems: &mut Vec<Problem>) {
        let without = self.sides.iter().filter(|side| side.solo_rounds == Some(None));
        let names: Vec<String> =
            without.map(|side| format!("\"{}\"", excerpt(side.name.as_deref().unwrap_or("?")))).collect();
        let first_with = self.sides.iter().position(|side| side.solo_rounds.flatten().is_some());
        if is_solo && !names.is_empty() {
            let message = format!("the game cannot be played by 1 player, since {} has no `solo_rounds`", names[0]);
            let help =
                "give every `[[side]]` the rounds that a lone player has, as in `solo_rounds = 9`, or use 2 here";
            problems.push(Problem::new(Code::PlayerRange, message, help).at(Place::MinPlayers));
        } else if let Some(side) = first_with.filter(|_| self.min_players.is_some_and(|fewest| fewest > 1)) {
            let every_side = if names.is_empty() { "" } else { " and give every side `solo_rounds`" };
            let help = format!("set `min_players = 1`{every_side}, or remove `solo_rounds`");
            let message = "`solo_rounds` has no effect, since the game is not for 1 player";
            problems.push(Problem::new(Code::SoloUnused, message, help).at(Place::SoloRounds(side)));
        }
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
        1..=MOST_DICE => return u32::try_from(dice).ok(),
        ..=0 => (Code::BadCount, format!("the game cannot be played with {dice} dice of each color")),
        _ => (Code::OverLimit, format!("{dice} dice of each color is more than the limit")),
    };
    problems.push(Problem::new(code, message, format!("use a number from 1 to {MOST_DICE}")).at(Place::DicePerColor));
    None
}

impl SideSetup {
    fn check(&self, index: usize, is_solo: bool, problems: &mut Vec<Problem>) -> Option<Side> {
        let before = problems.len();
        let tracks = self.tracks.as_deref().unwrap_or_default();
        let in_play = check_colors(tracks, index, problems);
        let tracks_to_win = self.check_goal(in_play.as_ref().map_or(Color::ALL.len(), Vec::len), index, problems);
        let scrap_rates = self.check_rates(index, problems);
        let head_starts = head_start::check(&self.head_starts, index, tracks, problems);
        let tracks: Vec<Option<Track>> = (tracks.iter().enumerate())
            .map(|(track, setup)| setup.check(index, track, in_play.as_deref(), problems))
            .collect();
        if problems[before..].iter().any(Problem::is_error) || in_play.is_none() {
            return None;
        }
        let (tracks, solo_rounds) = (tracks.into_iter().collect::<Option<_>>()?, self.solo_rounds?.filter(|_| is_solo));
        Some(
            Side::new(index, self.name.clone()?, tracks_to_win?, scrap_rates?, solo_rounds, tracks)
                .with_head_starts(head_starts?),
        )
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

    fn check_rates(&self, side: usize, problems: &mut Vec<Problem>) -> Option<Vec<u32>> {
        let rates = self.scrap_rate.as_deref()?;
        let heights = self.tracks.iter().flatten().filter_map(TrackSetup::height);
        let (shortest, tallest) = (heights.clone().min(), heights.max());
        for (level, &rate) in rates.iter().enumerate() {
            let problem = if rate < 1 {
                let message = format!("a scrap rate of {rate} would make dice out of nothing");
                Problem::new(Code::BadScrapRate, message, "a conversion costs at least 1 die")
            } else if rate > MOST_DICE {
                let message = format!("a scrap rate of {rate} is more dice than a game can have");
                Problem::new(Code::OverLimit, message, format!("use a number from 1 to {MOST_DICE}"))
            } else if let Some(top) = shortest.filter(|&top| level > top) {
                if level > top + 1 {
                    continue;
                }
                let ends = if shortest == tallest { "the tracks end" } else { "the shortest track ends" };
                let message = format!("{ends} at level {top}, so nobody reaches the rate for level {level}");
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
        by_level(&rates[..rates.len().min(shortest? + 1)], tallest?, |&rate| u32::try_from(rate).ok())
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
