//! Tries every game. Where a sketch differs from the rules it allows more, so a side on which no
//! sketch wins cannot be won.

use std::collections::HashSet;

use super::reach::Reach;
use super::sketch::{Board, Move, Sketch};
use super::{Fuel, Verdict, proof};
use crate::game::{ByColor, Color, Spot};

/// The fuel that it takes to copy, hash and keep one board.
const BOARD_COST: usize = 8;

/// Moves on different tracks or boards do not affect each other, so one order of them is enough.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Turn {
    Roll,
    Draft { player: usize, track: usize },
    Scrap,
    Convert { player: usize },
}

pub fn decide(start: &Sketch, reach: &Reach, fuel: &mut Fuel) -> Verdict {
    let best_rate = (0..=reach.levels[..start.side.tracks().len()].iter().copied().min().unwrap_or(0))
        .map(|level| start.side.scrap_rate(level))
        .fold(u32::MAX, u32::min);
    let scrap_is_lost = start.dice_per_color < best_rate;
    let mut seen = HashSet::new();
    let mut moves = Vec::new();
    let mut pending = vec![(start.clone(), Turn::Roll, 0, None)];
    let mut verdict = Verdict::Unwinnable;
    while let Some((sketch, turn, earlier_moves, step)) = pending.pop() {
        moves.truncate(earlier_moves);
        moves.extend(step);
        if turn == Turn::Roll && sketch.is_won() {
            if proof::wins(start, &moves) {
                return Verdict::Winnable;
            }
            verdict = Verdict::Undecided;
            if fuel.burn(moves.len()).is_none() {
                break;
            }
            continue;
        }
        if scrap_is_lost && !enough_dice_left(&sketch, reach) {
            continue;
        }
        let mut boards = sketch.boards.clone();
        if turn == Turn::Roll {
            // Between rounds, it does not matter which player has which board.
            boards.sort_unstable();
        }
        if !seen.insert((boards, sketch.pool, turn)) {
            continue;
        }
        for (step, next_turn) in choices(&sketch, turn).into_iter().rev() {
            if fuel.burn(BOARD_COST * (sketch.boards.len() + 1)).is_none() {
                return Verdict::Undecided;
            }
            let mut next = sketch.clone();
            step.into_iter().for_each(|step| next.apply(step));
            pending.push((next, next_turn, moves.len(), step));
        }
    }
    verdict
}

/// The most promising first.
fn choices(sketch: &Sketch, turn: Turn) -> Vec<(Option<Move>, Turn)> {
    let (players, tracks) = (sketch.boards.len(), sketch.side.tracks().len());
    let mut in_pool = Color::ALL.into_iter().filter(|&color| sketch.pool[color] > 0).peekable();
    let mut choices = Vec::new();
    match turn {
        Turn::Roll => choices.push((Some(Move::Roll), Turn::Draft { player: 0, track: 0 })),
        Turn::Draft { player, track } if in_pool.peek().is_some() => {
            let fitting = one_of_each_color(sketch, player, track).filter(|&(_, color)| sketch.pool[color] > 0);
            choices.extend(fitting.map(|(spot, _)| (Some(Move::Put(player, spot)), turn)));
            let next = match (player + 1 < players, track + 1 < tracks) {
                (_, true) => Turn::Draft { player, track: track + 1 },
                (true, false) => Turn::Draft { player: player + 1, track: 0 },
                (false, false) => Turn::Scrap,
            };
            choices.push((None, next));
            // Plugging is worth more than scrapping only if a die is left over for a box above.
            let spare = sketch.pool.0.iter().sum::<u32>() as usize > sketch.openings(player, track).count();
            let below_top = |stage: usize| stage + 1 < sketch.side.height();
            if let Some((spot, _)) = sketch.openings(player, track).next().filter(|o| spare && below_top(o.0.stage)) {
                choices.extend(in_pool.map(|color| (Some(Move::Plug(player, spot, color)), turn)));
            }
        }
        Turn::Draft { .. } | Turn::Scrap => match in_pool.next() {
            Some(color) => choices.extend((0..players).map(|player| (Some(Move::Scrap(player, color)), Turn::Scrap))),
            None => choices.push((Some(Move::Resolve), Turn::Convert { player: 0 })),
        },
        Turn::Convert { player } => {
            let openings = (0..tracks).flat_map(|track| one_of_each_color(sketch, player, track));
            let affordable = openings.filter(|o| sketch.boards[player].scrap(o.1) >= sketch.scrap_rate(player));
            choices.extend(affordable.map(|(spot, _)| (Some(Move::Convert(player, spot)), turn)));
            choices.push((None, if player + 1 < players { Turn::Convert { player: player + 1 } } else { Turn::Roll }));
        }
    }
    choices
}

/// Without faces, a box's slots of one color are all alike.
fn one_of_each_color(sketch: &Sketch, player: usize, track: usize) -> impl Iterator<Item = (Spot, Color)> {
    let mut met = ByColor::<bool>::default();
    sketch.openings(player, track).filter(move |&(_, color)| !std::mem::replace(&mut met[color], true))
}

/// Whether anyone could still win with the dice outside the scrapyards.
fn enough_dice_left(sketch: &Sketch, reach: &Reach) -> bool {
    let scrapped = |color| sketch.boards.iter().map(|board| board.scrap(color)).sum::<u32>();
    let left = ByColor::from_fn(|color| (sketch.dice_per_color - scrapped(color)) as usize);
    let can_finish = |board: &Board, track: usize| {
        let ahead = &sketch.side.tracks()[track].stages()[board.level(track)..];
        ahead.iter().all(|stage| Color::ALL.into_iter().all(|color| stage.recipe.count(color) <= left[color]))
    };
    sketch.boards.iter().any(|board| {
        let finishable = reach.finishable_tracks(sketch.side).filter(|&track| can_finish(board, track));
        finishable.count() >= sketch.side.tracks_to_win()
    })
}
