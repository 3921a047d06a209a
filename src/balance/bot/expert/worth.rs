//! What a die is worth to the expert, in a slot or as scrap.

use wide::f32x4;

use super::Expert;
use super::bids::Bid;
use super::work::{WILD, lanes};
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
        // A mask costs the processor fewer wrong guesses than a test of each track.
        let mut tracks =
            (0..4).fold(0, |mask, track| mask | u32::from(!(board.wants(track) & dice).is_empty()) << track);
        while tracks != 0 {
            let track = tracks.trailing_zeros() as usize % 4;
            tracks &= tracks - 1;
            let mut stake = self.outlook.stakes.as_array()[track];
            if unfinished != Unfinished::Stay && !can_finish(board, track, pool, in_hand) {
                // A drafted die that would end as scrap anyway loses little by waiting in a box.
                if unfinished != Unfinished::Scrap || (pool.is_empty() && in_hand.is_empty()) {
                    continue;
                }
                stake *= self.weights.long_shot;
            }
            for bid in self.bids.on(board, track, &self.chart, &self.weights) {
                let fitting = bid.dice & dice;
                if !fitting.is_empty() {
                    let (alone, more) = bid.worths(&self.prices);
                    let worth = stake * alone + bid.bonus;
                    visit(bid, fitting, worth);
                    let partnered = fitting & bid.partnered(pool);
                    if !partnered.is_empty() {
                        visit(bid, partnered, worth + stake * more);
                    }
                }
            }
        }
    }

    /// What a die of each color would be worth to buy, after `earlier` others have been.
    #[inline(always)]
    pub(super) fn purchase_worths(&self, board: &Player, earlier: f32x4) -> f32x4 {
        let (needs, wild_share) = (&self.outlook.needs, 1.0 / board.side().tracks().len() as u8 as f32);
        let likely = |colored: f32x4, wild: f32| {
            let wanted = colored + wild_share * wild;
            wanted / (wanted + 1.0 + earlier)
        };
        let (wild_slots, wild_rarity) = needs.of_kind(WILD);
        self.weights.scrap * likely(needs.slots, wild_slots) * self.prices.slots
            + self.weights.scrap_for_faces * likely(needs.rarity, wild_rarity) * self.prices.rarity
    }

    /// That of one more die in each scrapyard.
    #[inline(always)]
    pub(super) fn scrap_worths(&self, position: &Position) -> f32x4 {
        let board = &position.players()[self.seat];
        let (scrap, rate) = (lanes(Color::ALL.map(|color| board.scrap(color))), board.scrap_rate() as f32);
        let purchases = f32x4::from_i32x4((scrap / rate).fast_trunc_int());
        let nearly = 1.0 + self.weights.scrap_nearly * (scrap - purchases * rate + 1.0) / rate;
        let worths = self.purchase_worths(board, purchases) * nearly / rate;
        match position.table().rules.scrap_limit {
            Some(limit) => scrap.simd_ge(lanes([limit; 4])).select(worths * self.weights.spill, worths),
            None => worths,
        }
    }
}
