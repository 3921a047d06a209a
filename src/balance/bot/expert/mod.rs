//! The expert. It prices the work left on every board, and takes the die that shortens its own way
//! to a win the most or, when that pays, the one that a dangerous rival needs.

mod chart;
mod converting;
#[cfg(test)]
mod fit;
mod outlook;
mod rivals;
mod weights;
mod worth;

use super::{BotKind, Handicap};
use crate::balance::random::Random;
use crate::game::{Color, DiceSet, Die, Position, Target};
use chart::Chart;
use outlook::{Outlook, Prices};
use rivals::Rivals;
use weights::Weights;

const OPENING_ROUNDS: u32 = 2;

#[derive(Clone)]
pub struct Expert {
    seat: usize,
    handicap: Option<Handicap>,
    weights: Weights,
    /// By color, from -1 to 1. Without a taste of its own, every expert at a table would go for the same track.
    distaste: [f32; 4],
    chart: Chart,
    rivals: Rivals,
    prices: Prices,
    outlook: Outlook,
    /// Whether it has filled a box since the outlook was worked out.
    is_stale: bool,
    /// The round for which the rivals were sized up.
    round: u32,
}

impl Expert {
    pub fn new(kind: BotKind, position: &Position, seat: usize, random: &mut Random) -> Expert {
        let mut weights = Weights::fitted(position.table().rules);
        #[cfg(test)]
        if let Some((first_seat, others)) = fit::ON_TRIAL.get() {
            weights = if seat == 0 { first_seat } else { others };
        }
        if kind.handicap == Some(Handicap::NeverDenies) {
            weights.denial = 0.0;
        }
        let (chart, prices) = (Chart::new(position.side()), Prices::even(&weights, &position.players()[seat]));
        let (rivals, outlook) = Default::default();
        let distaste = [(); 4].map(|()| random.below(201) as f32 / 100.0 - 1.0);
        Expert {
            seat,
            handicap: kind.handicap,
            weights,
            distaste,
            chart,
            rivals,
            prices,
            outlook,
            is_stale: true,
            round: 0,
        }
    }

    pub fn plan(&mut self, position: &Position) {
        if !std::mem::take(&mut self.is_stale) {
            return;
        }
        let board = &position.players()[self.seat];
        self.outlook = Outlook::at_a_glance(board, &self.chart, &self.prices, &self.weights);
        // Rivals that climb evenly take longer, which leaves time for a better rate to pay.
        let patience = 1.0 + self.weights.patience * self.rivals.lowest as f32;
        self.outlook.add_better_rate(board, &self.chart, &self.prices, &self.weights, patience);
        if let Some(Handicap::OpensWith(track)) = self.handicap.filter(|_| position.round() <= OPENING_ROUNDS) {
            self.outlook.stakes =
                std::array::from_fn(|other| if other == track { 1.0 } else { 0.3 * self.outlook.stakes[other] });
        }
    }

    /// The tracks, most needed first, and how many more it must finish.
    pub fn ranking(&self) -> ([usize; 4], usize) {
        let mut tracks = [0, 1, 2, 3];
        tracks.sort_by(|&a: &usize, &b| self.outlook.chances[b].total_cmp(&self.outlook.chances[a]));
        (tracks, self.outlook.goals)
    }

    pub fn choose(&mut self, position: &Position, random: &mut Random) -> Option<Die> {
        let (board, pool) = (&position.players()[self.seat], position.pool());
        if !pool.kinds().has_several() {
            return pool.kinds().first();
        }
        if self.round != position.round() {
            self.round = position.round();
            self.rivals = Rivals::of(position, self.seat, &self.chart, &self.weights);
            self.prices = self.rivals.prices(position, self.seat, &self.weights);
            self.prices.sway(self.distaste, self.weights.whim / (self.weights.whim + self.round as f32));
            self.is_stale = true;
        }
        self.plan(position);
        let (weights, hands) = (&self.weights, position.players().len() as f32);
        let mut gains = [0.0; DiceSet::BITS];
        for color in Color::ALL {
            gains[8 * color as usize..][..8].fill(weights.scrap_hurry * self.scrap_worth(position, color));
        }
        let mut counted = (DiceSet::EMPTY, 0);
        self.each_use(position, pool.kinds(), pool, DiceSet::EMPTY, |spot, dice, worth| {
            // Neighboring slots often take the same dice.
            let accepted = board.accepts(spot) & pool.kinds();
            if counted.0 != accepted {
                counted = (accepted, accepted.iter().map(|die| pool.count(die)).sum());
            }
            let fitting: u32 = counted.1;
            let gain = worth / (1.0 + weights.plenty * (fitting - 1) as f32 / hands);
            dice.iter().for_each(|die| gains[die.index()] = gain.max(gains[die.index()]));
        });
        let wishes = self.rivals.wishes(position, weights);
        let (mut best, mut most) = (DiceSet::EMPTY, f32::MIN);
        for die in pool.kinds().iter() {
            let (gain, wish) = (gains[die.index()], wishes[die.index()]);
            let risk = if pool.pairs().contains(die) { 0.0 } else { weights.beaten };
            let score = (gain * (1.0 + weights.contest * wish) + weights.denial * wish) / (1.0 + risk);
            if score >= most {
                (best, most) = (if score > most { DiceSet::of(die) } else { best | DiceSet::of(die) }, score);
            }
        }
        random.one_of(best)
    }

    pub fn target(&mut self, position: &Position, die: Die) -> Target {
        let scrap = self.scrap_worth(position, die.color) / self.weights.placing;
        let (mut best, mut most) = (Target::Scrap, scrap);
        self.each_use(position, DiceSet::of(die), position.pool(), DiceSet::of(die), |spot, _, worth| {
            if worth >= most {
                (best, most) = (Target::Slot(spot), worth);
            }
        });
        self.is_stale |=
            matches!(best, Target::Slot(spot) if position.players()[self.seat].openings(spot.track).count() == 1);
        best
    }
}
