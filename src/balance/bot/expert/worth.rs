//! What a die is worth to the expert, in a slot or as scrap.

use super::Expert;
use super::bids::Bid;
use super::chart::{KINDS, WILD};
use crate::balance::bot::placing::can_finish;
use crate::game::{Color, DiceSet, Player, Pool, Position, Unfinished};

impl Expert {
    /// Tells `visit` of each slot that any of `dice` fit, and what they are worth there.
    #[inline(always)]
    pub(super) fn each_use(
        &mut self,
        position: &Position,
        dice: DiceSet,
        pool: &Pool,
        in_hand: DiceSet,
        mut visit: impl FnMut(&Bid, DiceSet, f32),
    ) {
        let (board, unfinished) = (&position.players()[self.seat], position.table().rules.unfinished);
        for track in (0..4).filter(|&track| !(board.wants(track) & dice).is_empty()) {
            let mut stake = self.outlook.stakes[track];
            if unfinished != Unfinished::Stay && !can_finish(board, track, pool, in_hand) {
                // A drafted die that would end as scrap anyway loses little by waiting in a box.
                if unfinished != Unfinished::Scrap || (pool.is_empty() && in_hand.is_empty()) {
                    continue;
                }
                stake *= self.weights.long_shot;
            }
            for bid in self.bids.on(board, track, &self.chart, &self.prices, &self.weights) {
                let (fitting, worth) = (bid.dice & dice, stake * bid.worth + bid.bonus);
                if !fitting.is_empty() {
                    visit(bid, fitting, worth);
                    let partnered = fitting & bid.partnered(pool);
                    if !partnered.is_empty() {
                        visit(bid, partnered, worth + stake * bid.partner_worth);
                    }
                }
            }
        }
    }

    /// What a die of this color would be worth to buy, after `earlier` others have been.
    pub(super) fn purchase_worth(&self, board: &Player, color: Color, earlier: u32) -> f32 {
        let (needs, kind) = (&self.outlook.needs, color as usize);
        let wild_share = 1.0 / board.side().tracks().len() as f32;
        let likely = |work: &[f32; KINDS]| {
            let wanted = work[kind] + wild_share * work[WILD];
            wanted / (wanted + 1.0 + earlier as f32)
        };
        self.weights.scrap * likely(&needs.slots) * self.prices.slot[kind]
            + self.weights.scrap_for_faces * likely(&needs.rarity) * self.prices.rarity[kind]
    }

    #[inline(always)]
    pub(super) fn scrap_worth(&mut self, position: &Position, color: Color) -> f32 {
        let scrap = position.players()[self.seat].scrap(color);
        match self.scrap_worths[color] {
            Some((known_for, worth)) if known_for == scrap => worth,
            _ => {
                let worth = self.price_scrap(position, color);
                self.scrap_worths[color] = Some((scrap, worth));
                worth
            }
        }
    }

    fn price_scrap(&self, position: &Position, color: Color) -> f32 {
        let board = &position.players()[self.seat];
        let (scrap, rate) = (board.scrap(color), board.scrap_rate());
        let spills = position.table().rules.scrap_limit.is_some_and(|limit| scrap >= limit);
        let nearly = 1.0 + self.weights.scrap_nearly * (scrap % rate + 1) as f32 / rate as f32;
        self.purchase_worth(board, color, scrap / rate) * nearly / rate as f32
            * if spills { self.weights.spill } else { 1.0 }
    }
}
