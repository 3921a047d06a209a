//! The expert. It prices the work left on every board, and takes the die that shortens its own way
//! to a win the most or, when that pays, the one that a dangerous rival needs.

mod bids;
mod chart;
mod converting;
#[cfg(test)]
mod fit;
mod outlook;
mod pick;
mod rivals;
mod weights;
mod work;
mod worth;

use std::sync::Arc;

use wide::f32x4;

use super::{BotKind, Handicap, SORTING_SWAPS};
use crate::balance::random::Random;
use crate::game::{DiceSet, Die, Player, Position, Spot, Target};
use bids::Bids;
use chart::Chart;
use outlook::Outlook;
use pick::{ByDie, best_dice};
use rivals::{Glance, Rivals};
use weights::Weights;
use work::Work;

const OPENING_ROUNDS: u32 = 2;

#[derive(Clone)]
pub struct Expert {
    seat: usize,
    handicap: Option<Handicap>,
    weights: Weights,
    /// By color, from -1 to 1. Without a taste of its own, every expert at a table would go for the same track.
    distaste: f32x4,
    chart: Arc<Chart>,
    rivals: Rivals,
    prices: Work,
    outlook: Outlook,
    /// Whether it has filled a box since the outlook was worked out.
    is_stale: bool,
    bids: Bids,
}

impl Expert {
    /// It reads the chart of any `colleague` at the table.
    pub fn new(
        kind: BotKind,
        position: &Position,
        seat: usize,
        colleague: Option<&Expert>,
        random: &mut Random,
    ) -> Expert {
        let mut weights = Weights::fitted(position.table().rules);
        #[cfg(test)]
        if let Some((first_seat, others)) = fit::ON_TRIAL.get() {
            weights = if seat == 0 { first_seat } else { others };
        }
        match kind.handicap {
            Some(Handicap::NeverDenies) => weights.denial = 0.0,
            Some(Handicap::Shaken(seed)) => weights.shake(seed),
            _ => {}
        }
        let chart = colleague.map_or_else(|| Arc::new(Chart::new(position.side())), |other| Arc::clone(&other.chart));
        let prices = Work::even_prices(&weights, &position.players()[seat]);
        let (rivals, outlook, bids) = Default::default();
        let distaste = f32x4::from_array([(); 4].map(|()| random.below(201) as f32 / 100.0 - 1.0));
        Expert {
            seat,
            handicap: kind.handicap,
            weights,
            distaste,
            chart,
            rivals,
            prices,
            outlook,
            is_stale: false,
            bids,
        }
    }

    /// As a round begins, the experts at a table look over every board, and set their prices.
    pub fn size_up<'a>(experts: impl Iterator<Item = &'a mut Expert>, position: &Position) {
        let mut survey = None;
        for expert in experts {
            let (seat, weights) = (expert.seat, &expert.weights);
            let (glances, demand) = survey.get_or_insert_with(|| {
                let glances = position.players().iter().map(|board| Glance::at(board, &expert.chart, weights));
                (glances.collect::<Vec<_>>(), position.demand())
            });
            expert.rivals = Rivals::of(glances, seat, weights);
            expert.prices = expert.rivals.prices(position, *demand, seat, weights);
            let sway = 1.0 + weights.whim / (weights.whim + position.round() as f32) * expert.distaste;
            expert.prices.slots *= sway;
            expert.prices.rarity *= sway;
            expert.bids.begin_round(&position.players()[seat], position.table().rules);
            expert.look_ahead(position);
        }
    }

    #[inline(always)]
    pub fn plan(&mut self, position: &Position) {
        if self.is_stale {
            self.look_ahead(position);
        }
    }

    fn look_ahead(&mut self, position: &Position) {
        self.is_stale = false;
        let board = &position.players()[self.seat];
        self.outlook = Outlook::at_a_glance(board, &self.chart, &self.prices, &self.weights);
        // Rivals that climb evenly take longer, which leaves time for a better rate to pay.
        let patience = 1.0 + self.weights.patience * self.rivals.lowest as f32;
        self.outlook.add_better_rate(board, &self.chart, &self.prices, &self.weights, patience);
        if let Some(Handicap::OpensWith(track)) = self.handicap.filter(|_| position.round() <= OPENING_ROUNDS) {
            self.outlook.favor(track);
        }
    }

    /// The tracks, most needed first, and how many more it must finish.
    pub fn ranking(&self) -> ([usize; 4], usize) {
        let (mut tracks, chances) = ([0, 1, 2, 3], self.outlook.chances.as_array());
        for (first, second) in SORTING_SWAPS {
            if chances[tracks[first]] < chances[tracks[second]] {
                tracks.swap(first, second);
            }
        }
        (tracks, self.outlook.goals)
    }

    pub fn choose(&mut self, position: &Position, random: &mut Random) -> Option<Die> {
        let pool = position.pool();
        if !pool.kinds().has_several() {
            return pool.kinds().first();
        }
        self.plan(position);
        let (wishes, needs) = self.rivals.wishes(position, &self.weights);
        let mut gains = ByDie::by_color(self.weights.scrap_hurry * self.scrap_worths(position));
        let plenty = self.weights.plenty / position.players().len() as u8 as f32;
        self.each_use(
            position,
            pool.kinds(),
            pool,
            DiceSet::EMPTY,
            #[inline(always)]
            |bid, dice, worth| {
                let fitting = (bid.accepted & pool.kinds()).faces().len() + (bid.accepted & pool.pairs()).faces().len();
                gains.raise(dice, worth / (1.0 + plenty * (fitting - 1) as f32));
            },
        );
        random.one_of(best_dice(pool, &gains, wishes, &needs, &self.weights))
    }

    pub fn target(&mut self, position: &Position, die: Die) -> Target {
        let (board, die_alone) = (&position.players()[self.seat], DiceSet::of(die));
        let (mut best, mut most) = (None, f32::MIN);
        self.each_use(position, die_alone, position.pool(), die_alone, |bid, _, worth| {
            if worth >= most {
                (best, most) = (Some(bid.spot), worth);
            }
        });
        let as_scrap = || self.scrap_worths(position).as_array()[die.color as usize] / self.weights.placing;
        let Some(spot) = best.filter(|_| most >= as_scrap()) else { return Target::Scrap };
        self.note_filling(board, spot);
        Target::Slot(spot)
    }

    /// Finishing a box changes its plans.
    fn note_filling(&mut self, board: &Player, spot: Spot) {
        self.is_stale |= board.free_slots(spot.track).is_power_of_two();
    }
}
