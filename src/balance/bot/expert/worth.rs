//! What a die is worth to the expert, in a slot or as scrap.

use super::Expert;
use super::chart::{RARITY, WILD, kind, log6};
use crate::balance::bot::placing::can_finish;
use crate::game::{Color, DiceSet, Link, Player, Pool, Position, Spot, Unfinished};

impl Expert {
    /// Tells `visit` of each slot that any of `dice` fit, and what they are worth there.
    pub(super) fn each_use(
        &self,
        position: &Position,
        dice: DiceSet,
        pool: &Pool,
        in_hand: DiceSet,
        mut visit: impl FnMut(Spot, DiceSet, f32),
    ) {
        let board = &position.players()[self.seat];
        for track in (0..position.side().tracks().len()).filter(|&track| !(board.wants(track) & dice).is_empty()) {
            let (Some(open), Some(recipe)) = (board.open_box(track), board.open_recipe(track)) else { continue };
            let gaps = board.openings(track).count();
            let (mut stake, mut finish) =
                (self.outlook.stakes[track], if gaps == 1 { self.weights.finish } else { 0.0 });
            if position.table().rules.clears_boxes() {
                finish += self.weights.sunk * (recipe.slots().len() - gaps) as f32 / gaps as f32;
                if !can_finish(board, track, pool, in_hand) {
                    // A drafted die that would end as scrap anyway loses little by waiting in a box.
                    if position.table().rules.unfinished != Unfinished::Scrap || (pool.is_empty() && in_hand.is_empty())
                    {
                        continue;
                    }
                    stake *= self.weights.long_shot;
                }
            }
            let bonus =
                self.weights.bonus_now * self.chart.at(track, open).bonus / (board.scrap_rate() as f32 * gaps as f32);
            for (spot, accepted) in board.openings(track).filter(|&(_, accepted)| !(accepted & dice).is_empty()) {
                let kind = kind(recipe, spot.slot);
                let worth =
                    |rarity: f32| stake * (self.prices.slot[kind] + rarity * self.prices.rarity[kind] + finish) + bonus;
                let group = recipe.group_of(spot.slot);
                let partners =
                    || board.openings(track).filter(|(other, _)| *other != spot && group.slots.contains(&other.slot));
                let Some(link) = group.link.filter(|_| accepted.has_several() && partners().next().is_some()) else {
                    visit(spot, accepted & dice, worth(RARITY[accepted.faces().len() as usize]));
                    continue;
                };
                let colors = (accepted.len() / accepted.faces().len()) as f32;
                for die in (accepted & dice).iter() {
                    let eased =
                        if link == Link::Equal { 0.0 } else { log6(6.0 * colors * board.ways_left(spot, die.face)) };
                    let others =
                        if pool.pairs().contains(die) { pool.kinds() } else { pool.kinds().without(DiceSet::of(die)) };
                    let at_hand = partners().filter_map(|(other, accepted)| {
                        let faces = board.faces_after(spot, die.face, other.slot);
                        (!(accepted & DiceSet::of_faces(faces) & others).is_empty())
                            .then(|| RARITY[faces.len() as usize])
                    });
                    visit(spot, DiceSet::of(die), worth(eased + self.weights.partner * at_hand.fold(0.0, f32::max)));
                }
            }
        }
    }

    /// What a die of this color would be worth to buy, after `earlier` others have been.
    pub(super) fn purchase_worth(&self, board: &Player, color: Color, earlier: u32) -> f32 {
        let (needs, kind) = (&self.outlook.needs, color as usize);
        let wild_share = 1.0 / board.side().tracks().len() as f32;
        let likely = |work: &[f32]| {
            let wanted = work[kind] + wild_share * work[WILD];
            wanted / (wanted + 1.0 + earlier as f32)
        };
        self.weights.scrap * likely(&needs.slots) * self.prices.slot[kind]
            + self.weights.scrap_for_faces * likely(&needs.rarity) * self.prices.rarity[kind]
    }

    pub(super) fn scrap_worth(&self, position: &Position, color: Color) -> f32 {
        let board = &position.players()[self.seat];
        let (scrap, rate) = (board.scrap(color), board.scrap_rate());
        let spills = position.table().rules.scrap_limit.is_some_and(|limit| scrap >= limit);
        let nearly = 1.0 + self.weights.scrap_nearly * (scrap % rate + 1) as f32 / rate as f32;
        self.purchase_worth(board, color, scrap / rate) * nearly / rate as f32
            * if spills { self.weights.spill } else { 1.0 }
    }
}
