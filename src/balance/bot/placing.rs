//! Which slot of a box a die goes in, and whether the box is worth beginning.

use crate::balance::random::Random;
use crate::game::{Color, Comparison, DiceSet, Die, FaceSet, Group, Link, Player, Pool, Spot, Target};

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

/// The slot, and those of `dice`, that leave the box easiest to finish. So a wild slot is kept for
/// last, and a low face goes at the left of a rising group.
pub fn roomiest(board: &Player, track: usize, dice: DiceSet) -> Option<(Spot, DiceSet)> {
    const FOR_A_WILD_SLOT: u32 = 3;
    let (recipe, mut best, mut least) = (board.open_recipe(track)?, None, u32::MAX);
    for (spot, accepted) in board.openings(track).filter(|&(_, accepted)| !(accepted & dice).is_empty()) {
        let (group, faces) = (recipe.group_of(spot.slot), (accepted & dice).faces());
        let (waste, suited) = match ideal_pips(group, spot.slot) {
            Some(ideal) => {
                let within = |off: i32| DiceSet::of_faces(FaceSet::between(ideal - off, ideal + off));
                let off = (0..5).find(|&off| !(within(off) & DiceSet::of_faces(faces)).is_empty()).unwrap_or(5);
                (off as u32, within(off))
            }
            // A group is harder to finish than loose slots are.
            None => ((accepted.faces().len() + u32::from(group.link.is_none())) / 2, DiceSet::ALL),
        };
        let waste = waste + FOR_A_WILD_SLOT * u32::from(recipe.slots()[spot.slot].color.is_none());
        if waste < least {
            (best, least) = (Some((spot, accepted & dice & suited)), waste);
        }
    }
    best
}

/// The face that leaves the rest of a group the most choice, if its link prefers any.
fn ideal_pips(group: &Group, slot: usize) -> Option<i32> {
    let (dice, at) = (group.slots.len() as i32, (slot - group.slots.start) as i32);
    match group.link? {
        Link::Rising => Some(1 + 5 * at / (dice - 1)),
        Link::Sum(Comparison::AtLeast, _) => Some(6),
        Link::Sum(Comparison::AtMost, _) => Some(1),
        Link::Sum(Comparison::Exactly, total) => Some(i32::from(total) / dice),
        Link::Equal | Link::Different | Link::Run => None,
    }
}

/// Whether the pool and the player's scrap seem to hold enough to fill the open box in this round.
#[inline]
pub fn can_finish(board: &Player, track: usize, pool: &Pool, in_hand: DiceSet) -> bool {
    let (wants, at_hand) = (board.wants(track), pool.kinds() | in_hand);
    let (mut gaps, mut to_buy) = (0, DiceSet::EMPTY);
    for (_, accepted) in board.openings(track) {
        gaps += 1;
        to_buy |= if (accepted & at_hand).is_empty() { accepted } else { DiceSet::EMPTY };
    }
    if gaps == 1 && to_buy.is_empty() {
        return true;
    }
    let (affordable, mut found) = (board.affordable() & wants, (wants & at_hand).len());
    if !to_buy.is_empty() && board.openings(track).any(|(_, accepted)| (accepted & (at_hand | affordable)).is_empty()) {
        return false;
    }
    if found < gaps {
        found += (wants & (pool.pairs() | (pool.kinds() & in_hand))).len();
        let colors = Color::ALL.into_iter().filter(|&color| !(affordable & DiceSet::of_color(color)).is_empty());
        found += colors.map(|color| board.scrap(color) / board.scrap_rate()).sum::<u32>();
    }
    found >= gaps
}

/// A free slot where `die` does not belong, as near to an open box as there is one.
pub fn blunder(board: &Player, die: Die, random: &mut Random) -> Target {
    let side = board.side();
    let tracks = side.tracks().len();
    let first = random.below(tracks as u32) as usize;
    for above in 0..side.height() {
        for track in (first..tracks).chain(0..first) {
            let stage = (board.open_box(track).unwrap_or(0) + above) % side.tracks()[track].height();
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
