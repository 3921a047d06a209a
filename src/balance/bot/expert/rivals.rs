//! What the other boards show: which colors will be fought over, and who is dangerous.

use super::chart::Chart;
use super::outlook::{Outlook, Prices, odds};
use super::pick::Pick;
use super::weights::Weights;
use crate::game::{ByColor, Color, Player, Position};

const THREATS_WATCHED: usize = 4;

/// A board as a round begins. Every expert at the table sees the same in it.
pub struct Glance {
    outlook: Outlook,
    lowest: usize,
    /// By color, its part of the slots that the player needs.
    appetite: [f32; 4],
    /// By color, the stakes of the tracks that take several of its faces.
    loose: [f32; 4],
}

impl Glance {
    pub fn at(board: &Player, chart: &Chart, weights: &Weights) -> Glance {
        let outlook = Outlook::at_a_glance(board, chart, &Prices::even(weights, board), weights);
        let (all, mut loose) = (outlook.needs.slots.iter().sum::<f32>().max(0.1), [0.0; 4]);
        for (track, stake) in outlook.stakes.into_iter().enumerate() {
            let dice = board.wants(track).without(board.wants_exactly(track));
            dice.by_color().for_each(|(color, _)| loose[color as usize] += stake);
        }
        let appetite = std::array::from_fn(|color| outlook.needs.slots[color] / all);
        Glance { outlook, lowest: board.levels().min().unwrap_or(0), appetite, loose }
    }
}

/// Sized up once a round.
#[derive(Clone, Default)]
pub struct Rivals {
    /// How much it would hurt us if a seat got the very die that it needs on a track, worst first.
    threats: [(f32, u8, u8); THREATS_WATCHED],
    /// By color, how much it would hurt if the slots that take several of its faces were filled.
    loose: [f32; 4],
    /// By color, how many rivals' worth of demand there is for it.
    appetite: [f32; 4],
    /// How far the nearest is from winning.
    pub nearest: f32,
    /// The level that every one of their workers has reached.
    pub lowest: usize,
}

impl Rivals {
    pub fn of(glances: &[Glance], seat: usize, weights: &Weights) -> Rivals {
        let (ours, crowd) = (glances[seat].outlook.distance, 1.0 + weights.crowd * (glances.len() as f32 - 2.0));
        let others = glances.iter().enumerate().filter(|&(other, _)| other != seat);
        let lowest = others.clone().map(|(_, glance)| glance.lowest).min().unwrap_or(0);
        let mut rivals = Rivals { nearest: f32::MAX, lowest, ..Rivals::default() };
        for (other, glance) in others {
            let Outlook { distance, stakes, .. } = glance.outlook;
            let danger = odds((ours - distance) * weights.lead / (ours + distance + 1.0).sqrt() + weights.lead_bias);
            let threat = danger * (1.0 + weights.endgame / (1.0 + distance)) / crowd;
            for (track, stake) in stakes.into_iter().enumerate() {
                let mut new = (stake * threat * weights.their_face, other as u8, track as u8);
                for watched in &mut rivals.threats {
                    if new.0 > watched.0 {
                        std::mem::swap(watched, &mut new);
                    }
                }
            }
            rivals.nearest = rivals.nearest.min(distance);
            for color in 0..4 {
                rivals.loose[color] += threat * glance.loose[color];
                rivals.appetite[color] += glance.appetite[color];
            }
        }
        rivals
    }

    /// A color is dearer when few of it are rolled, or many players want it.
    pub fn prices(&self, position: &Position, demand: ByColor<u32>, seat: usize, weights: &Weights) -> Prices {
        let mut prices = Prices::even(weights, &position.players()[seat]);
        let each_hand = demand.total() as f32 / position.players().len() as f32;
        for color in Color::ALL {
            let rolled = demand[color] as f32 + 0.5;
            let scarcity = each_hand * (weights.scarce + weights.fought_over * self.appetite[color as usize]) / rolled;
            prices.slot[color as usize] = (1.0 + scarcity) / (1.0 + weights.scarce);
            prices.rarity[color as usize] *= 1.0 + weights.scarce_face / rolled;
        }
        prices
    }

    /// Tells `pick` what each die of the pool would do for the rivals.
    #[inline(always)]
    pub fn tell_wishes(&self, pick: &mut Pick, position: &Position, weights: &Weights) {
        let pool = position.pool();
        let dice = Color::ALL.map(|color| pool.of_color(color) as i32);
        pick.wish(std::array::from_fn(|color| {
            self.loose[color] / (1.0 + weights.their_plenty * (dice[color] - 1) as f32)
        }));
        for &(threat, seat, track) in self.threats.iter().take_while(|(threat, ..)| *threat > 0.0) {
            let needed = position.players()[usize::from(seat)].wants_exactly(usize::from(track) % 4) & pool.kinds();
            needed.iter().for_each(|die| pick.need(die, threat / pool.count(die) as f32));
        }
    }
}
