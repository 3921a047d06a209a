//! What each free slot on the expert's board is worth. It is asked at every grab, and changes seldom.

use super::chart::{Chart, RARITY, log6};
use super::weights::Weights;
use super::work::{Work, kind};
use crate::game::{DiceSet, Link, MAX_SLOTS, Player, Pool, Rules, Spot};

/// Some dice that fit one slot.
#[derive(Clone, Copy)]
pub struct Bid {
    pub spot: Spot,
    pub dice: DiceSet,
    /// All that the slot takes.
    pub accepted: DiceSet,
    kind: usize,
    rarity: f32,
    /// For bringing the box nearer to full.
    finish: f32,
    /// For the box's bonus, which counts whatever the stake.
    pub bonus: f32,
    /// The dice that could follow it into its group, and the rarity that it saves to have one at hand.
    partners: DiceSet,
    partner_rarity: f32,
    needs_a_twin: bool,
}

impl Bid {
    /// Its worth before its track's stake, and what a partner adds to that.
    #[inline(always)]
    pub fn worths(&self, prices: &Work) -> (f32, f32) {
        let (slot, rarity) = prices.of_kind(self.kind);
        (slot + self.rarity * rarity + self.finish, self.partner_rarity * rarity)
    }

    /// Those of its dice that have a partner in the pool.
    #[inline(always)]
    pub fn partnered(&self, pool: &Pool) -> DiceSet {
        let at_hand = self.partners & (pool.kinds().without(self.dice) | pool.pairs());
        if self.needs_a_twin || at_hand.is_empty() { DiceSet::of_faces(at_hand.faces()) } else { DiceSet::ALL }
    }
}

#[derive(Clone, Default)]
pub struct Bids {
    by_track: [Vec<Bid>; 4],
    /// By track, the open box and the free slots that its bids are for.
    made_for: [Option<(usize, u8)>; 4],
    /// As the round began.
    scrap_rate: u32,
}

impl Bids {
    /// Bids last from round to round, unless the rate has changed or their boxes may have been cleared and filled anew.
    pub fn begin_round(&mut self, board: &Player, rules: Rules) {
        if std::mem::replace(&mut self.scrap_rate, board.scrap_rate()) != board.scrap_rate() || rules.clears_boxes() {
            self.made_for = [None; 4];
        }
    }

    #[inline(always)]
    pub fn on(&mut self, board: &Player, track: usize, chart: &Chart, weights: &Weights) -> &[Bid] {
        let now = board.open_box(track).map(|open| (open, board.free_slots(track)));
        if std::mem::replace(&mut self.made_for[track], now) != now {
            self.make(board, track, chart, weights);
        }
        &self.by_track[track]
    }

    fn make(&mut self, board: &Player, track: usize, chart: &Chart, weights: &Weights) {
        let bids = &mut self.by_track[track];
        bids.clear();
        bids.reserve(MAX_SLOTS);
        let (Some(open), Some(recipe)) = (board.open_box(track), board.open_recipe(track)) else { return };
        let gaps = board.openings(track).count();
        let finish = if gaps == 1 { weights.finish } else { 0.0 }
            + weights.sunk * (recipe.slots().len() - gaps) as f32 / gaps as f32;
        let bonus = weights.bonus_now * chart.rungs[open][track].bonus / (board.scrap_rate() as f32 * gaps as f32);
        for (spot, accepted) in board.openings(track) {
            let (kind, group) = (kind(recipe, spot.slot), recipe.group_of(spot.slot));
            let is_alike = |last: &Bid| {
                let is_loose = group.link.is_none() && !recipe.is_linked(last.spot.slot);
                last.dice == accepted && (is_loose || last.needs_a_twin && group.slots.contains(&last.spot.slot))
            };
            if bids.last().is_some_and(is_alike) {
                continue;
            }
            let bid = |dice, rarity: f32, partners, partner_rarity: f32| Bid {
                spot,
                dice,
                accepted,
                kind,
                rarity,
                finish,
                bonus,
                partners,
                partner_rarity: weights.partner * partner_rarity,
                needs_a_twin: group.link == Some(Link::Equal),
            };
            let partners =
                board.openings(track).filter(|(other, _)| other.slot != spot.slot && group.slots.contains(&other.slot));
            let new = match group.link.filter(|_| accepted.has_several() && partners.clone().next().is_some()) {
                None => bid(accepted, RARITY[accepted.faces().len() as usize], DiceSet::EMPTY, 0.0),
                Some(Link::Equal) => {
                    bid(accepted, 0.0, partners.fold(DiceSet::EMPTY, |all, (_, dice)| all | dice), 1.0)
                }
                Some(_) => {
                    let colors = (accepted.len() / accepted.faces().len()) as f32;
                    bids.extend(accepted.faces().iter().map(|face| {
                        let (mut following, mut rarity) = (DiceSet::EMPTY, 0.0_f32);
                        for (other, dice) in partners.clone() {
                            let faces = board.faces_after(spot, face, other.slot);
                            following |= dice & DiceSet::of_faces(faces);
                            rarity = rarity.max(RARITY[faces.len() as usize]);
                        }
                        let eased = log6(6.0 * colors * board.ways_left(spot, face));
                        bid(accepted & DiceSet::of_face(face), eased, following, rarity)
                    }));
                    continue;
                }
            };
            bids.push(new);
        }
    }
}
