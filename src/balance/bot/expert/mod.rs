//! The expert. It prices the work left on every board, and takes the die that shortens its own way
//! to a win the most or, when that pays, the one that a dangerous rival needs.

mod chart;
#[cfg(test)]
mod fit;
mod outlook;
mod rivals;
mod weights;

use super::placing::can_finish;
use super::{BotKind, Handicap};
use crate::balance::random::Random;
use crate::game::{Color, DiceSet, Die, Link, Move, Player, Pool, Position, Spot, Target};
use chart::{Chart, RARITY, WILD, kind, log6};
use outlook::{Outlook, Prices};
use rivals::Rivals;
use weights::Weights;

const OPENING_ROUNDS: u32 = 2;

#[derive(Clone)]
pub struct Expert {
    seat: usize,
    handicap: Option<Handicap>,
    weights: Weights,
    chart: Chart,
    rivals: Rivals,
    prices: Prices,
    outlook: Outlook,
    /// Whether a die has gone on its tracks since the outlook was worked out.
    is_stale: bool,
    /// The round for which the rivals were sized up.
    round: u32,
}

impl Expert {
    pub fn new(kind: BotKind, position: &Position, seat: usize) -> Expert {
        #[cfg(not(test))]
        let mut weights = weights::FITTED;
        #[cfg(test)]
        let mut weights = fit::ON_TRIAL.get();
        if kind.handicap == Some(Handicap::NeverDenies) {
            weights.denial = 0.0;
        }
        let (chart, prices) = (Chart::new(position.side()), Prices::even(&weights, &position.players()[seat]));
        let (rivals, outlook) = Default::default();
        Expert { seat, handicap: kind.handicap, weights, chart, rivals, prices, outlook, is_stale: true, round: 0 }
    }

    pub fn plan(&mut self, position: &Position) {
        self.outlook = Outlook::of(&position.players()[self.seat], &self.chart, &self.prices, &self.weights);
        if let Some(Handicap::OpensWith(track)) = self.handicap.filter(|_| position.round() <= OPENING_ROUNDS) {
            self.outlook.stakes =
                std::array::from_fn(|other| if other == track { 1.0 } else { 0.3 * self.outlook.stakes[other] });
        }
        self.is_stale = false;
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
            self.is_stale = true;
        }
        if self.is_stale {
            self.plan(position);
        }
        let (weights, hands) = (&self.weights, position.players().len() as f32);
        let mut gains = [0.0; DiceSet::BITS];
        for color in Color::ALL {
            gains[8 * color as usize..][..8].fill(weights.scrap_hurry * self.scrap_worth(board, color));
        }
        self.each_use(position, pool.kinds(), pool, DiceSet::EMPTY, |spot, dice, worth| {
            let fitting: u32 = (board.accepts(spot) & pool.kinds()).iter().map(|die| pool.count(die)).sum();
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
        let scrap = self.scrap_worth(&position.players()[self.seat], die.color) / self.weights.placing;
        let (mut best, mut most) = (Target::Scrap, scrap);
        self.each_use(position, DiceSet::of(die), position.pool(), DiceSet::of(die), |spot, _, worth| {
            if worth >= most {
                (best, most) = (Target::Slot(spot), worth);
            }
        });
        self.is_stale |= best != Target::Scrap;
        best
    }

    /// It saves its scrap for a slot that is worth it, unless the game may end now.
    pub fn conversion(&mut self, position: &Position) -> Option<(Die, Spot)> {
        let (board, rules) = (&position.players()[self.seat], position.table().rules);
        if let Some(first_step) = self.winning_conversion(position) {
            return Some(first_step);
        }
        if self.is_stale {
            self.plan(position);
        }
        let is_last = position.players().iter().any(Player::has_reached_goal)
            || position.table().solo_rounds() == Some(position.round());
        let near = self.outlook.distance.min(self.rivals.nearest);
        let thrift = if is_last { 0.0 } else { self.weights.thrift * near / (near + self.weights.thrift_fade) };
        let (mut best, mut most) = (None, f32::MIN);
        self.each_use(position, board.affordable(), &Pool::default(), DiceSet::EMPTY, |spot, dice, worth| {
            for die in dice.iter() {
                // Scrap that the limit would take, or that the supply has run out of, is best spent.
                let is_spare = rules.scrap_limit.is_some_and(|limit| board.scrap(die.color) > limit)
                    || position.supply(die.color) == 0;
                let cost = if is_spare { 0.0 } else { thrift * self.purchase_worth(board, die.color, 0) };
                if worth >= cost && worth - cost > most {
                    (best, most) = (Some((die, spot)), worth - cost);
                }
            }
        });
        self.is_stale |= best.is_some();
        best
    }

    /// The first of a series of conversions that reaches the goal, if it can see one.
    fn winning_conversion(&self, position: &Position) -> Option<(Die, Spot)> {
        let (board, side) = (&position.players()[self.seat], position.side());
        let scrap: u32 = Color::ALL.into_iter().map(|color| board.scrap(color)).sum();
        let within_reach = |&track: &usize| {
            let above = |open: usize| self.chart.at(track, open + 1).ahead.slots.iter().sum::<f32>() as u32;
            let slots = board.open_box(track).map_or(0, |open| above(open) + board.openings(track).count() as u32);
            slots * board.scrap_rate() <= scrap
        };
        let tracks = (0..side.tracks().len()).filter(within_reach);
        if board.has_reached_goal() || tracks.clone().count() < side.tracks_to_win() {
            return None;
        }
        let (mut game, mut first_step) = (position.clone(), None);
        for track in tracks {
            let (mut trial, mut first) = (game.clone(), first_step);
            while let Some((die, spot)) = purchase(&trial.players()[self.seat], track) {
                trial.apply(Move::Convert { player: self.seat, die, spot }).ok()?;
                first = first.or(Some((die, spot)));
            }
            if trial.players()[self.seat].level(track) == side.height() {
                (game, first_step) = (trial, first);
            }
        }
        first_step.filter(|_| game.players()[self.seat].has_reached_goal())
    }

    /// Tells `visit` of each slot that any of `dice` fit, and what they are worth there.
    fn each_use(
        &self,
        position: &Position,
        dice: DiceSet,
        pool: &Pool,
        in_hand: DiceSet,
        mut visit: impl FnMut(Spot, DiceSet, f32),
    ) {
        let (board, clears) = (&position.players()[self.seat], position.table().rules.clears_boxes());
        for track in (0..position.side().tracks().len()).filter(|&track| !(board.wants(track) & dice).is_empty()) {
            let Some(recipe) = board.open_recipe(track).filter(|_| !clears || can_finish(board, track, pool, in_hand))
            else {
                continue;
            };
            let (stake, gaps) = (self.outlook.stakes[track], board.openings(track).count());
            let finish = if gaps == 1 { self.weights.finish } else { 0.0 };
            for (spot, accepted) in board.openings(track).filter(|&(_, accepted)| !(accepted & dice).is_empty()) {
                let kind = kind(recipe, spot.slot);
                let worth = |rarity: f32| stake * (self.prices.slot[kind] + rarity * self.prices.rarity[kind] + finish);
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
    fn purchase_worth(&self, board: &Player, color: Color, earlier: u32) -> f32 {
        let (needs, kind) = (&self.outlook.needs, color as usize);
        let wild_share = 1.0 / board.side().tracks().len() as f32;
        let likely = |work: &[f32]| {
            let wanted = work[kind] + wild_share * work[WILD];
            wanted / (wanted + 1.0 + earlier as f32)
        };
        self.weights.scrap * likely(&needs.slots) * self.prices.slot[kind]
            + self.weights.scrap_for_faces * likely(&needs.rarity) * self.prices.rarity[kind]
    }

    fn scrap_worth(&self, board: &Player, color: Color) -> f32 {
        let (scrap, rate) = (board.scrap(color), board.scrap_rate());
        let nearly = 1.0 + self.weights.scrap_nearly * (scrap % rate + 1) as f32 / rate as f32;
        self.purchase_worth(board, color, scrap / rate) * nearly / rate as f32
    }
}

/// A conversion for the open box of a track, with wild slots left for last.
fn purchase(board: &Player, track: usize) -> Option<(Die, Spot)> {
    let (spot, accepted) = board.openings(track).min_by_key(|(_, accepted)| accepted.with_any_face().len())?;
    Some(((accepted & board.affordable()).iter().max_by_key(|die| board.scrap(die.color))?, spot))
}
