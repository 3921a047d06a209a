//! Which slot of a box a die goes in, and whether the box is worth beginning.

use crate::balance::random::Random;
use crate::game::{ByColor, Color, DiceSet, Die, Link, Player, Pool, Spot, Target};

/// Of the slots that take any of `dice`, the hardest to fill, with those of them that suit it best.
#[inline(always)]
pub fn hardest_opening(board: &Player, track: usize, dice: DiceSet) -> Option<(Spot, DiceSet)> {
    let mut fitting = board.openings(track).filter(|&(_, accepted)| !(accepted & dice).is_empty());
    if !(board.wants_exactly(track) & dice).is_empty() {
        return fitting.find(|(_, accepted)| !accepted.has_several());
    }
    let first = fitting.next()?;
    let recipe = board.side().recipe(first.0);
    if recipe.has_variants() {
        return roomiest(board, track, dice);
    }
    let (spot, accepted) = match recipe.is_linked(first.0.slot) {
        true => first,
        false => fitting.find(|&(spot, _)| recipe.is_linked(spot.slot)).unwrap_or(first),
    };
    Some((spot, accepted & dice))
}

/// The slot, and those of `dice`, that leave the most ways to finish the box. So a wild slot is
/// kept for last, and a low face goes at the left of a rising group.
pub fn roomiest(board: &Player, track: usize, dice: DiceSet) -> Option<(Spot, DiceSet)> {
    let (mut best, mut most) = (None, 0.0);
    for (spot, accepted) in board.openings(track).filter(|&(_, accepted)| !(accepted & dice).is_empty()) {
        let link = board.side().recipe(spot).group_of(spot.slot).link;
        let faces_differ = matches!(link, Some(Link::Rising | Link::Sum(..)));
        // A group is harder to finish than loose slots are, so it wins a tie.
        let edge = if link.is_some() { 1.01 } else { 1.0 };
        for face in (accepted & dice).faces().iter().take(if faces_differ { 6 } else { 1 }) {
            let ways = edge * board.ways_left(spot, face);
            if ways > most {
                let suited = if faces_differ { DiceSet::of_face(face) } else { DiceSet::ALL };
                (best, most) = (Some((spot, accepted & dice & suited)), ways);
            }
        }
    }
    best
}

/// Whether the pool and the player's scrap hold enough to fill the open box in this round.
pub fn can_finish(board: &Player, track: usize, pool: &Pool, in_hand: DiceSet) -> bool {
    let mut purse = ByColor::from_fn(|color| board.scrap(color) / board.scrap_rate());
    let (mut claimed, mut in_hand) = (ByColor::<u32>::default(), in_hand);
    board.openings(track).all(|(_, accepted)| {
        if !(accepted & in_hand).is_empty() {
            in_hand = DiceSet::EMPTY;
            return true;
        }
        let mut colors = Color::ALL.into_iter().filter(|&color| !(accepted & DiceSet::of_color(color)).is_empty());
        let in_pool = |color: Color| {
            !(accepted & DiceSet::of_color(color) & pool.kinds()).is_empty() && pool.of_color(color) > claimed[color]
        };
        match colors.clone().find(|&color| in_pool(color)) {
            Some(color) => claimed[color] += 1,
            None => return colors.find(|&color| purse[color] > 0).map(|color| purse[color] -= 1).is_some(),
        }
        true
    })
}

/// A free slot where `die` does not belong, as near to an open box as there is one.
pub fn blunder(board: &Player, die: Die, random: &mut Random) -> Target {
    let side = board.side();
    let (tracks, height) = (side.tracks().len(), side.height());
    let first = random.below(tracks as u32) as usize;
    for above in 0..height {
        for track in (first..tracks).chain(0..first) {
            let stage = (board.open_box(track).unwrap_or(0) + above) % height;
            let slots = 0..side.tracks()[track].stages()[stage].recipe.slots().len();
            let is_wrong = |&spot: &Spot| board.die_at(spot).is_none() && !board.accepts(spot).contains(die);
            if let Some(spot) = slots.map(|slot| Spot { track, stage, slot }).find(is_wrong) {
                return Target::Slot(spot);
            }
        }
    }
    // The only wrong place left is another color's scrapyard.
    Target::Scrap
}
