//! Puts into words what keeps a side or a track from being finished.

use super::supply;
use crate::design::problem::{Code, Place, Problem};
use crate::game::win::{self, Blockage, Fuel, Reach, Winnability};
use crate::game::{Game, MAX_DICE, MOST_SOLO_ROUNDS, Side};
use crate::wording::{count, list};

/// The work allowed for a whole design.
const EFFORT: usize = 20_000_000;
/// The most for one side and player count, which also bounds the search's memory.
const EFFORT_FOR_ONE: usize = 8_000_000;
/// For each try at a number of solo rounds to advise.
const EFFORT_FOR_A_FIX: usize = 20_000;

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
            match win::decide(&game.table(side, players), &reach, &mut fuel) {
                Winnability::Winnable => {}
                Winnability::Unwinnable => lost.push(players),
                Winnability::Undecided => undecided.push(players),
            }
            effort -= share - fuel.0;
            cases -= 1;
        }
        problems.extend(obstacles(side, &reach, dice));
        if !reach.allows_a_win(side) {
            // The obstacles say why.
        } else if lost == [1] {
            problems.push(no_solo_win(game, side, &reach));
        } else if !lost.is_empty() {
            problems.push(dice_run_out(game, side, &lost));
        } else if !undecided.is_empty() {
            problems.push(no_verdict(game, side, &undecided));
        }
        problems.extend(side.tracks().iter().filter_map(|track| supply::outrun(game, side, &reach, track.color())));
    }
    problems
}

/// One problem for each obstacle, however many tracks it blocks.
fn obstacles(side: &Side, reach: &Reach, dice: u32) -> Vec<Problem> {
    let mut distinct: Vec<Blockage> = Vec::new();
    for obstacle in reach.obstacles.into_iter().flatten() {
        if !distinct.contains(&obstacle) {
            distinct.push(obstacle);
        }
    }
    let describe = |obstacle: Blockage| {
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
fn explain(side: &Side, obstacle: Blockage, dice: u32) -> (String, String, Place) {
    match obstacle {
        Blockage::TooFewDice { track, stage, color } => {
            let needed = side.tracks()[track].stages()[stage].recipe.count(color);
            let cause = format!("box {} needs {needed} {color} dice at once, but the game has only {dice}", stage + 1);
            let fewer = count(dice, &format!("{color} die"));
            let help = format!("ask for at most {fewer} here, or raise `per_color` to {needed} or more");
            (cause, help, Place::Box(side.index(), track, stage))
        }
        Blockage::TooFewInAll { track, stage, dice: 0 } => {
            let help = format!("let the {} worker contribute at least 1 die from Start", side.tracks()[track].color());
            (
                format!("box {} needs dice, but none is ever rolled", stage + 1),
                help,
                Place::Contribution(side.index(), track, 0),
            )
        }
        Blockage::TooFewInAll { track, stage, dice } => {
            let needed = side.tracks()[track].stages()[stage].recipe.slots().len();
            let cause = format!("box {} needs {needed} dice at once, but only {dice} ever come into play", stage + 1);
            let help = format!("ask for at most {} here, or raise `per_color` to {needed}", count(dice, "die"));
            (cause, help, Place::Box(side.index(), track, stage))
        }
        Blockage::NeverRolled(color) => {
            let contributes = |&level: &usize| side.tracks().iter().any(|track| track.contribution(level)[color] > 0);
            let cause = match (0..=side.height()).find(contributes) {
                Some(level) => format!("{color} dice are contributed only from level {level}, where no worker can get"),
                None => format!("nobody ever contributes a {color} die"),
            };
            let help = format!("let the {color} worker contribute at least 1 {color} die from Start");
            (cause, help, Place::Contribution(side.index(), side.track_of(color).unwrap_or(0), 0))
        }
    }
}

/// Names the fewest rounds in which a lone player is known to be able to win, if any would do.
fn no_solo_win(game: &Game, side: &Side, reach: &Reach) -> Problem {
    let rounds = side.solo_rounds().unwrap_or(0);
    let suffices = |&rounds: &u32| {
        let table = game.table(&side.clone().with_solo_rounds(rounds), 1);
        win::decide(&table, reach, &mut Fuel(EFFORT_FOR_A_FIX)) == Winnability::Winnable
    };
    let Some(enough) = Some(MOST_SOLO_ROUNDS).filter(suffices).and_then(|most| (rounds + 1..=most).find(suffices))
    else {
        return dice_run_out(game, side, &[1]);
    };
    let message =
        format!("a lone player cannot win on \"{}\" in {}, whatever is rolled", side.name(), count(rounds, "round"));
    let help = format!("raise `solo_rounds` to {enough}, which takes perfect rolls, or more for a fair game");
    Problem::new(Code::Unwinnable, message, help).at(Place::SoloRounds(side.index()))
}

fn dice_run_out(game: &Game, side: &Side, players: &[usize]) -> Problem {
    let cause = match game.rules().clears_boxes() {
        true => "no round brings enough dice to fill a box that it needs before that box is cleared",
        false => "every game stalls, with the dice that it needs stuck in scrapyards and unfinished boxes",
    };
    let message = format!("nobody can win on \"{}\" with {}: {cause}", side.name(), player_counts(players));
    let place = if game.rules().clears_boxes() { Place::Unfinished } else { Place::DicePerColor };
    Problem::new(Code::Unwinnable, message, more_room(game, side)).at(place)
}

fn no_verdict(game: &Game, side: &Side, players: &[usize]) -> Problem {
    let (name, counts) = (side.name(), player_counts(players));
    let message = format!("no way to win on \"{name}\" with {counts} was found, though there may be one");
    let more_rounds = if players == [1] { "raise `solo_rounds`; or " } else { "" };
    Problem::new(Code::WinUndecided, message, format!("{more_rounds}{}", more_room(game, side)))
        .at(Place::SideName(side.index()))
}

fn player_counts(players: &[usize]) -> String {
    count(list(players, "or"), "player")
}

fn more_room(game: &Game, side: &Side) -> String {
    let (dice, rate) = (game.dice_per_color(), side.scrap_rate(0));
    if game.rules().clears_boxes() {
        "set `unfinished = \"stay\"`, or let the workers contribute as many dice as a box needs".into()
    } else if dice < rate {
        format!("raise `per_color` to {rate} or more, or lower `scrap_rate`, so that scrapped dice can be converted")
    } else {
        let more_dice = if dice < MAX_DICE { "raise `per_color`, or " } else { "" };
        format!("{more_dice}let every worker contribute at least 1 die from Start")
    }
}
