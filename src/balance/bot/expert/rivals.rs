//! What the other boards show: which colors will be fought over, and who is dangerous.

use std::hint::select_unpredictable;

use wide::{f32x4, u32x4};

use super::chart::Chart;
use super::outlook::{Outlook, odds};
use super::pick::ByDie;
use super::weights::Weights;
use super::work::{Work, lanes};
use crate::game::{ByColor, Color, DiceSet, Player, Position};

const THREATS_WATCHED: usize = 4;

/// A board as a round begins. Every expert at the table sees the same in it.
#[derive(Clone, Copy, Default)]
pub struct Glance {
    distance: f32,
    stakes: f32x4,
    lowest: usize,
    /// By color, its part of the slots that the player needs.
    appetite: f32x4,
}

impl Glance {
    pub fn at(board: &Player, chart: &Chart, weights: &Weights) -> Glance {
        let Outlook { distance, stakes, needs, .. } =
            Outlook::at_a_glance(board, chart, &Work::even_prices(weights, board), weights);
        let appetite = needs.slots / needs.all_slots().max(0.1);
        Glance { distance, stakes, lowest: board.levels().min().unwrap_or(0), appetite }
    }
}

/// A rival's track, and how much it would hurt if a die went there.
#[derive(Clone, Copy, Default)]
struct Threat {
    /// The bits of a positive number, which sort as it does and are quicker to move.
    harm: u32,
    seat_and_track: u32,
}

/// Sized up once a round.
#[derive(Clone, Default)]
pub struct Rivals {
    /// Worst first.
    threats: [Threat; THREATS_WATCHED],
    /// By color, how many rivals' worth of demand there is for it.
    appetite: f32x4,
    /// How far the nearest is from winning.
    pub nearest: f32,
    /// The level that every one of their workers has reached.
    pub lowest: usize,
}

impl Rivals {
    pub fn of(glances: &[Glance], seat: usize, weights: &Weights) -> Rivals {
        let (ours, crowd) = (glances[seat].distance, 1.0 + weights.crowd * (glances.len() as f32 - 2.0));
        let others = glances.iter().enumerate().filter(|&(other, _)| other != seat);
        let lowest = others.clone().map(|(_, glance)| glance.lowest).min().unwrap_or(0);
        let mut rivals = Rivals { nearest: f32::MAX, lowest, ..Rivals::default() };
        for (other, glance) in others {
            let distance = glance.distance;
            let lead = (ours - distance) * weights.lead / (ours + distance + 1.0).sqrt() + weights.lead_bias;
            let threat = odds(f32x4::splat(lead)) * (1.0 + weights.endgame / (1.0 + distance)) / crowd;
            for (track, harm) in (glance.stakes * threat).to_array().into_iter().enumerate() {
                rivals.watch(Threat { harm: harm.to_bits(), seat_and_track: (4 * other + track) as u32 });
            }
            rivals.nearest = rivals.nearest.min(distance);
            rivals.appetite += glance.appetite;
        }
        rivals
    }

    #[inline(always)]
    fn watch(&mut self, mut new: Threat) {
        for watched in &mut self.threats {
            let (old, is_worse) = (*watched, new.harm > watched.harm);
            (*watched, new) = (select_unpredictable(is_worse, new, old), select_unpredictable(is_worse, old, new));
        }
    }

    /// A color is dearer when few of it are rolled, or many players want it.
    pub fn prices(&self, position: &Position, demand: ByColor<u32>, seat: usize, weights: &Weights) -> Work {
        let mut prices = Work::even_prices(weights, &position.players()[seat]);
        let (each_hand, rolled) = (demand.total() as f32 / position.players().len() as f32, lanes(demand.0) + 0.5);
        let scarcity = each_hand * (weights.scarce + weights.fought_over * self.appetite) / rolled;
        prices.slots = (1.0 + scarcity) / (1.0 + weights.scarce);
        prices.rarity *= 1.0 + weights.scarce_face / rolled;
        prices
    }

    /// What any die of a color would do for the rivals, and how much more one that a rival needs exactly.
    #[inline(always)]
    pub fn wishes(&self, position: &Position, weights: &Weights) -> (f32x4, ByDie) {
        let (pool, mut loose, mut needs) = (position.pool(), f32x4::ZERO, ByDie::by_color(f32x4::ZERO));
        let each_color = u32x4::from_array(Color::ALL.map(|color| DiceSet::of_color(color).bits()));
        for &Threat { harm, seat_and_track: at } in self.threats.iter().take_while(|threat| threat.harm > 0) {
            let (board, track, harm) = (&position.players()[at as usize / 4], at as usize % 4, f32::from_bits(harm));
            let needed = board.wants_exactly(track) & pool.kinds();
            needed.iter().for_each(|die| needs.add(die, harm * weights.their_face / pool.count(die) as f32));
            let others = u32x4::splat((board.wants(track) & pool.kinds()).without(needed).bits());
            loose += f32x4::from_bits(!(others & each_color).simd_eq(u32x4::ZERO)) & f32x4::splat(harm);
        }
        let dice = lanes(Color::ALL.map(|color| pool.of_color(color)));
        (loose / (1.0 + weights.their_plenty * (dice - 1.0)), needs)
    }
}
