//! Whether each side can be won, given any rolls and players who all cooperate.
//!
//! `reach` finds the boxes that nobody can ever fill. Past those, `plan` tries likely ways to win
//! and `search` tries every way. A win counts only once `proof` has replayed it through `Play`.

mod plan;
mod proof;
mod reach;
mod search;
mod sketch;

use super::{Game, Side};
use crate::design::problem::{Code, Place, Problem, count};
use reach::{Obstacle, Reach};

/// The work allowed for a whole design, in steps that each cost about as much as placing a die.
const EFFORT: usize = 20_000_000;
/// The most for one side and player count, which also bounds the search's memory.
const EFFORT_FOR_ONE: usize = 8_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Winnable,
    Unwinnable,
    Undecided,
}

/// Work is counted, not timed, so that every machine gives the same verdict.
struct Fuel(usize);

impl Fuel {
    fn burn(&mut self, steps: usize) -> Option<()> {
        self.0 = self.0.saturating_sub(steps);
        (self.0 > 0).then_some(())
    }
}

/// What keeps the game's sides or tracks from being finished, and where its supply is too small.
pub fn winnability(game: &Game) -> Vec<Problem> {
    let dice = game.dice_per_color();
    let mut problems = Vec::new();
    let (mut effort, mut cases) = (EFFORT, game.sides().len() * game.players().count());
    for side in game.sides() {
        let reach = Reach::of(side, dice);
        let (mut lost, mut undecided) = (Vec::new(), Vec::new());
        for players in game.players() {
            let share = (effort / cases).min(EFFORT_FOR_ONE);
            let mut fuel = Fuel(share);
            match decide(side, &reach, players, dice, &mut fuel) {
                Verdict::Winnable => {}
                Verdict::Unwinnable => lost.push(players),
                Verdict::Undecided => undecided.push(players),
            }
            effort -= share - fuel.0;
            cases -= 1;
        }
        problems.extend(obstacles(side, &reach, dice));
        if reach.allows_a_win(side) && !lost.is_empty() {
            problems.push(dice_run_out(side, &lost, dice));
        } else if !undecided.is_empty() {
            problems.push(no_verdict(side, &undecided, dice));
        }
        problems.extend(outrun_supplies(game, side, &reach));
    }
    problems
}

fn decide(side: &Side, reach: &Reach, players: usize, dice: u32, fuel: &mut Fuel) -> Verdict {
    if !reach.allows_a_win(side) {
        return Verdict::Unwinnable;
    }
    let start = sketch::Sketch::new(side, players, dice);
    if plan::finds_a_win(&start, reach, fuel) { Verdict::Winnable } else { search::decide(&start, reach, fuel) }
}

#[cfg(test)]
pub(super) fn verdict(side: &Side, players: usize, dice: u32) -> Verdict {
    decide(side, &Reach::of(side, dice), players, dice, &mut Fuel(EFFORT_FOR_ONE / 8))
}

/// One problem for each obstacle, however many tracks it blocks.
fn obstacles(side: &Side, reach: &Reach, dice: u32) -> Vec<Problem> {
    let mut distinct: Vec<Obstacle> = Vec::new();
    for obstacle in reach.obstacles.into_iter().flatten() {
        if !distinct.contains(&obstacle) {
            distinct.push(obstacle);
        }
    }
    let describe = |obstacle: Obstacle| {
        let blocked = side.tracks().iter().zip(reach.obstacles).filter(|(_, other)| *other == Some(obstacle));
        let blocked: Vec<&str> = blocked.map(|(track, _)| track.color().name()).collect();
        let tracks = format!("the {} {}", list(&blocked, "and"), if blocked.len() == 1 { "track" } else { "tracks" });
        let (cause, help, place) = explain(side, obstacle, dice);
        if reach.allows_a_win(side) {
            Problem::new(Code::TrackUnfinishable, format!("{tracks} can never be finished: {cause}"), help).at(place)
        } else {
            let message = format!("nobody can win on \"{}\": {cause}, which blocks {tracks}", side.name());
            Problem::new(Code::Unwinnable, message, help).at(place)
        }
    };
    distinct.into_iter().map(describe).collect()
}

/// An obstacle's cause, its fix, and the value to change.
fn explain(side: &Side, obstacle: Obstacle, dice: u32) -> (String, String, Place) {
    match obstacle {
        Obstacle::TooFewDice { track, stage, color } => {
            let needed = side.tracks()[track].stages()[stage].recipe.count(color);
            let cause = format!("box {} needs {needed} {color} dice at once, but the game has only {dice}", stage + 1);
            let fewer = count(dice, &format!("{color} die"));
            let help = format!("ask for at most {fewer} here, or raise `per_color` to {needed} or more");
            (cause, help, Place::Box(side.index(), track, stage))
        }
        Obstacle::NeverRolled { source } => {
            let track = &side.tracks()[source];
            let color = track.color();
            let cause = match reach::first_contributing_level(side, source) {
                Some(level) => format!("{color} dice are contributed only from level {level}, where no worker can get"),
                None => format!("nobody ever contributes a {color} die"),
            };
            let help = format!("let the {color} worker contribute at least 1 die from Start");
            (cause, help, Place::Contribution(side.index(), source, 0))
        }
    }
}

fn dice_run_out(side: &Side, players: &[usize], dice: u32) -> Problem {
    let message = format!(
        "nobody can win on \"{}\" with {} players: every game stalls, with the dice that it needs stuck in \
         scrapyards and unfinished boxes",
        side.name(),
        list(players, "or"),
    );
    Problem::new(Code::Unwinnable, message, more_room(side, dice)).at(Place::DicePerColor)
}

fn no_verdict(side: &Side, players: &[usize], dice: u32) -> Problem {
    let message = format!(
        "no way to win on \"{}\" with {} players was found, though there may be one",
        side.name(),
        list(players, "or"),
    );
    Problem::new(Code::WinUndecided, message, more_room(side, dice)).at(Place::SideName(side.index()))
}

fn more_room(side: &Side, dice: u32) -> String {
    let rate = side.scrap_rate(0);
    if dice < rate {
        format!("raise `per_color` to {rate} or more, or lower `scrap_rate`, so that scrapped dice can be converted")
    } else {
        "raise `per_color`, or let every worker contribute at least 1 die from Start".into()
    }
}

fn outrun_supplies<'a>(game: &'a Game, side: &'a Side, reach: &'a Reach) -> impl Iterator<Item = Problem> + 'a {
    let (players, dice) = (*game.players().end() as u32, game.dice_per_color());
    // Where one track wins, nothing is rolled once a worker is at the top.
    let last_to_roll = side.height() - usize::from(side.tracks_to_win() == 1);
    side.tracks().iter().enumerate().filter_map(move |(index, track)| {
        let level = (0..=reach.levels[index].min(last_to_roll)).rev().max_by_key(|&level| track.contribution(level))?;
        let (each, color) = (track.contribution(level), track.color());
        (each * players > dice).then(|| {
            let all = each * players;
            let message = format!(
                "{players} players who each contribute {} call for {all}, but the game has only {dice}",
                count(each, &format!("{color} die")),
            );
            let help = match dice / players {
                0 => format!("raise `per_color` to {all}, or lower `max_players`"),
                most => format!("contribute at most {most}, or raise `per_color` to {all}"),
            };
            Problem::new(Code::SupplyOutrun, message, help).at(Place::Contribution(side.index(), index, level))
        })
    })
}

/// "red, green and blue".
fn list(items: &[impl ToString], conjunction: &str) -> String {
    let words: Vec<String> = items.iter().map(ToString::to_string).collect();
    match words.as_slice() {
        [most @ .., last] if !most.is_empty() => format!("{} {conjunction} {last}", most.join(", ")),
        _ => words.concat(),
    }
}
