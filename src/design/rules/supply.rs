//! Warns where the workers can call for more dice than there are.

use crate::design::problem::{Code, Place, Problem};
use crate::game::win::Reach;
use crate::game::{Color, Game, MAX_DICE, Side};
use crate::wording::count;

pub fn outrun(game: &Game, side: &Side, reach: &Reach, color: Color) -> Option<Problem> {
    let (players, dice) = (*game.players().end() as u32, game.dice_per_color());
    // Where one track wins, nothing is rolled once a worker is at the top.
    let peaks = side.tracks().iter().enumerate().filter_map(|(index, track)| {
        let last_to_roll = track.height() - usize::from(side.tracks_to_win() == 1);
        let levels = (0..=reach.levels[index].min(last_to_roll)).rev();
        levels.map(|level| (track.contribution(level)[color], index, level)).max_by_key(|&(dice, ..)| dice)
    });
    let each: u32 = peaks.clone().map(|(dice, ..)| dice).sum();
    let all = Some(each * players).filter(|&all| all > dice)?;
    let (most, track, level) = peaks.max_by_key(|&(dice, ..)| dice)?;
    let each_brings = count(each, &format!("{color} die"));
    let message = match players {
        1 => format!("a player can contribute {each_brings}, but the game has only {dice}"),
        _ => {
            format!("{players} players who each contribute {each_brings} call for {all}, but the game has only {dice}")
        }
    };
    let fewer = match dice / players {
        0 => format!("lower `max_players` to {dice} and contribute at most 1"),
        limit if most == each => format!("contribute at most {limit}"),
        limit => {
            format!("let a player's workers contribute at most {} between them", count(limit, &format!("{color} die")))
        }
    };
    let help = if all <= MAX_DICE { format!("{fewer}, or raise `per_color` to {all}") } else { fewer };
    Some(Problem::new(Code::SupplyOutrun, message, help).at(Place::Contribution(side.index(), track, level)))
}
