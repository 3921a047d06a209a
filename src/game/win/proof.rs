//! Replays a sketched game through the real rules.

use super::sketch::{Move, Sketch};
use crate::game::{ByColor, Die, Ending, Face, Foul, Play, Target};

pub fn wins(start: &Sketch, moves: &[Move]) -> bool {
    matches!(replay(start, moves), Ok(Some(Ending::Won { .. })))
}

fn replay(start: &Sketch, moves: &[Move]) -> Result<Option<Ending>, Foul> {
    let mut play = Play::new(start.side, start.boards.len(), start.dice_per_color);
    for round in moves.split(|step| matches!(step, Move::Roll)).skip(1) {
        let mut undealt = ByColor::from_fn(|_| round.iter().filter_map(|&step| placement(start, step)));
        play.roll(|color| {
            undealt[color].find(|(_, die, _)| die.color == color).map_or(Face::ALL[0], |(_, die, _)| die.face)
        })?;
        for (player, die, target) in round.iter().filter_map(|&step| placement(start, step)) {
            play.place(player, die, target)?;
        }
        play.resolve()?;
        for &step in round {
            if let Move::Convert(player, spot) = step {
                play.convert(player, start.slot(spot).example(), spot)?;
            }
        }
        if let Some(ending) = play.end_round()? {
            return Ok(Some(ending));
        }
    }
    Ok(None)
}

/// Gives a drafted die its face.
fn placement(start: &Sketch, step: Move) -> Option<(usize, Die, Target)> {
    match step {
        Move::Put(player, spot) => Some((player, start.slot(spot).example(), Target::Slot(spot))),
        Move::Plug(player, spot, color) => {
            let face = Face::ALL.into_iter().find(|&face| face != start.slot(spot).example().face)?;
            Some((player, Die { color, face }, Target::Slot(spot)))
        }
        Move::Scrap(player, color) => Some((player, Die { color, face: Face::ALL[0] }, Target::Scrap)),
        Move::Roll | Move::Resolve | Move::Convert(..) => None,
    }
}
