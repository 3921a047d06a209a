//! What the other boards show: which colors will be fought over, and who is dangerous.

use super::chart::Chart;
use super::outlook::{Outlook, Prices, odds};
use super::weights::Weights;
use crate::game::{ByColor, Color, DiceSet, MAX_PLAYERS, Position};

/// Sized up once a round.
#[derive(Clone, Default)]
pub struct Rivals {
    /// By seat and track, how much it would hurt us if a die went there.
    threats: [[f32; 4]; MAX_PLAYERS],
    /// By color, how many rivals' worth of demand there is for it.
    appetite: ByColor<f32>,
    /// How far the nearest is from winning.
    pub nearest: f32,
    /// The level that every one of their workers has reached.
    pub lowest: usize,
}

impl Rivals {
    pub fn of(position: &Position, seat: usize, chart: &Chart, weights: &Weights) -> Rivals {
        let outlook = |board| Outlook::at_a_glance(board, chart, &Prices::even(weights, board), weights);
        let (ours, others) = (outlook(&position.players()[seat]).distance, position.players().len() as f32 - 1.0);
        let boards = position.players().iter().enumerate().filter(|&(other, _)| other != seat);
        let lowest = boards.clone().flat_map(|(_, board)| board.levels()).min().unwrap_or(0);
        let mut rivals = Rivals { nearest: f32::MAX, lowest, ..Rivals::default() };
        for (other, board) in boards {
            let Outlook { distance, stakes, needs, .. } = outlook(board);
            let danger = odds((ours - distance) * weights.lead / (ours + distance + 1.0).sqrt() + weights.lead_bias);
            let endgame = 1.0 + weights.endgame / (1.0 + distance);
            rivals.threats[other] =
                stakes.map(|stake| stake * danger * endgame / (1.0 + weights.crowd * (others - 1.0)));
            rivals.nearest = rivals.nearest.min(distance);
            let all = needs.slots.iter().sum::<f32>().max(0.1);
            Color::ALL.into_iter().for_each(|color| rivals.appetite[color] += needs.slots[color as usize] / all);
        }
        rivals
    }

    /// A color is dearer when few of it are rolled, or many players want it.
    pub fn prices(&self, position: &Position, seat: usize, weights: &Weights) -> Prices {
        let (demand, mut prices) = (position.demand(), Prices::even(weights, &position.players()[seat]));
        let each_hand = demand.total() as f32 / position.players().len() as f32;
        for color in Color::ALL {
            let rolled = demand[color] as f32 + 0.5;
            let scarcity = each_hand * (weights.scarce + weights.fought_over * self.appetite[color]) / rolled;
            prices.slot[color as usize] = (1.0 + scarcity) / (1.0 + weights.scarce);
            prices.rarity[color as usize] *= 1.0 + weights.scarce_face / rolled;
        }
        prices
    }

    /// By `Die::index`, what each die of the pool would do for the rivals if it were left to them.
    pub fn wishes(&self, position: &Position, weights: &Weights) -> [f32; DiceSet::BITS] {
        let (pool, mut wishes) = (position.pool(), [0.0; DiceSet::BITS]);
        let (mut loose, tracks) = (ByColor::<f32>::default(), position.side().tracks().len());
        for (board, threats) in
            position.players().iter().zip(&self.threats).filter(|(_, threats)| **threats != [0.0; 4])
        {
            for (track, &threat) in threats[..tracks].iter().enumerate() {
                let exact = board.wants_exactly(track) & pool.kinds();
                exact
                    .iter()
                    .for_each(|die| wishes[die.index()] += threat * weights.their_face / pool.count(die) as f32);
                let others = (board.wants(track) & pool.kinds()).without(exact);
                for color in Color::ALL {
                    loose[color] += if (others & DiceSet::of_color(color)).is_empty() { 0.0 } else { threat };
                }
            }
        }
        for color in Color::ALL.into_iter().filter(|&color| loose[color] > 0.0) {
            let each = loose[color] / (1.0 + weights.their_plenty * (pool.of_color(color) - 1) as f32);
            wishes[8 * color as usize..][..8].iter_mut().for_each(|wish| *wish += each);
        }
        wishes
    }
}
