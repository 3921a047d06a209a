//! Counting arguments that rule a win out without playing on. They may only ever err toward hope.

use super::Reach;
use crate::game::{ByColor, Color, Phase, Player, Position, Side};

/// The lowest scrap rate that anyone can get to.
pub fn best_rate(side: &Side, reach: &Reach) -> u32 {
    let highest = reach.levels[..side.tracks().len()].iter().copied().min().unwrap_or(0);
    (0..=highest).map(|level| side.scrap_rate(level)).fold(u32::MAX, u32::min)
}

/// Whether anyone could still win with the dice outside the scrapyards.
pub fn has_dice_besides_scrap(position: &Position, reach: &Reach) -> bool {
    let side = position.side();
    let scrapped = |color| position.players().iter().map(|board| board.scrap(color)).sum::<u32>();
    let left = ByColor::from_fn(|color| (position.table().dice_per_color - scrapped(color)) as usize);
    let can_finish = |board: &Player, track: usize| {
        let ahead = &side.tracks()[track].stages()[board.level(track)..];
        ahead.iter().all(|stage| Color::ALL.into_iter().all(|color| stage.recipe.count(color) <= left[color]))
    };
    position.players().iter().any(|board| {
        reach.finishable_tracks(side).filter(|&track| can_finish(board, track)).count() >= side.tracks_to_win()
    })
}

/// Whether a lone player's remaining rounds can bring enough dice. It judges only between rounds.
pub fn has_time(position: &Position, reach: &Reach) -> bool {
    let (side, table) = (position.side(), position.table());
    let Some(last_round) = table.solo_rounds().filter(|_| position.phase() == Phase::Contribute) else { return true };
    let board = &position.players()[0];
    let (mut each_round, mut scrap, mut dice) = (ByColor::default(), board.scrap, board.contribution());
    for (index, track) in side.tracks().iter().enumerate() {
        let levels = board.level(index)..=reach.levels[index].max(board.level(index));
        each_round +=
            ByColor::from_fn(|color| levels.clone().map(|level| track.contribution(level)[color]).fold(0, u32::max));
        track.stages()[board.level(index)..].iter().for_each(|stage| scrap += stage.bonus);
    }
    side.spots().filter_map(|spot| board.die_at(spot)).for_each(|die| dice[die.color] += 1);
    let (later_rounds, rate) = (last_round - position.round() - 1, best_rate(side, reach));
    dice += ByColor::from_fn(|color| later_rounds * each_round[color].min(table.dice_per_color) + scrap[color] / rate);
    let suffices = |goals: u32| {
        let tracks = side.tracks().iter().enumerate().filter(|(index, _)| goals & (1 << index) != 0);
        let ahead = tracks.flat_map(|(index, track)| &track.stages()[board.level(index)..]).map(|stage| &stage.recipe);
        let needed = |color| ahead.clone().map(|recipe| recipe.count(color)).sum::<usize>();
        Color::ALL.into_iter().all(|color| needed(color) <= dice[color] as usize)
            && ahead.clone().map(|recipe| recipe.slots().len()).sum::<usize>() <= dice.total() as usize
    };
    (0..1_u32 << side.tracks().len()).filter(|goals| goals.count_ones() as usize == side.tracks_to_win()).any(suffices)
}
