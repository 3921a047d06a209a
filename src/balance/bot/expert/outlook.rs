//! How far a player is from winning, and how much each track matters to that.

use super::chart::{Chart, KINDS, RARITY, SlotsLeft, WILD, kind};
use super::pick::larger;
use super::weights::Weights;
use crate::balance::bot::SORTING_SWAPS;
use crate::game::Player;

/// What it costs to fill a slot, by its color and then by its rarity.
#[derive(Clone, Copy)]
pub struct Prices {
    pub slot: [f32; KINDS],
    pub rarity: [f32; KINDS],
    bonus: f32,
    each_box: f32,
}

impl Prices {
    /// With every color as easy to get as any other.
    pub fn even(weights: &Weights, board: &Player) -> Prices {
        let rate = board.scrap_rate() as f32;
        // A face can always be bought, so it is never worth much more than the rate.
        let rarity = weights.rarity * rate / (rate + weights.rarity_cap);
        let mut prices = Prices {
            slot: [1.0; KINDS],
            rarity: [rarity; KINDS],
            bonus: weights.bonus / rate,
            each_box: weights.each_box,
        };
        prices.slot[WILD] = weights.wild;
        prices.rarity[WILD] *= weights.wild;
        prices
    }

    /// Makes each color dearer by its `distaste` times `strength`.
    pub fn sway(&mut self, distaste: [f32; 4], strength: f32) {
        for (kind, distaste) in distaste.into_iter().enumerate() {
            self.slot[kind] *= 1.0 + strength * distaste;
            self.rarity[kind] *= 1.0 + strength * distaste;
        }
    }

    fn of(&self, work: &SlotsLeft) -> f32 {
        let [red, green, blue, yellow, wild]: [f32; KINDS] =
            std::array::from_fn(|kind| work.slots[kind] * self.slot[kind] + work.rarity[kind] * self.rarity[kind]);
        (red + blue) + (green + yellow) + wild + work.boxes * self.each_box - work.bonus * self.bonus
    }
}

#[derive(Clone, Copy, Default)]
pub struct Outlook {
    /// The cost of the cheapest tracks that would win.
    pub distance: f32,
    /// By track, that of finishing it.
    costs: [f32; 4],
    /// How many more tracks must be finished.
    pub goals: usize,
    /// By track, the chance that it is one of those.
    pub chances: [f32; 4],
    /// By track, what a die's worth of progress there does for the chance to win, up to about 1.
    pub stakes: [f32; 4],
    /// The work on all tracks, each counted by its chance to be needed.
    pub needs: SlotsLeft,
}

impl Outlook {
    /// Without regard to the scrap rate, which is enough for a rival's board.
    pub fn at_a_glance(board: &Player, chart: &Chart, prices: &Prices, weights: &Weights) -> Outlook {
        let (tracks, goal) = (board.side().tracks().len().min(4), board.side().tracks_to_win());
        let (mut work, mut costs) = ([SlotsLeft::default(); 4], [f32::MAX; 4]);
        for track in 0..tracks {
            work[track] = work_left(board, chart, track);
            costs[track] = larger(prices.of(&work[track]), 0.0);
        }
        let mut ranked = costs;
        for (low, high) in SORTING_SWAPS {
            if ranked[low] > ranked[high] {
                ranked.swap(low, high);
            }
        }
        let mut outlook = Outlook { distance: ranked[..goal].iter().sum(), costs, ..Outlook::default() };
        let mut unfinished = 0;
        // A track's chance to be needed falls off around the line between the last that wins and the next.
        let line = if goal < tracks { (ranked[goal - 1] + ranked[goal]) / 2.0 } else { 1e6 };
        let doubt = weights.doubt * (ranked[goal - 1] + 0.5).sqrt();
        for track in (0..tracks).filter(|&track| board.open_box(track).is_some()) {
            unfinished += 1;
            let chance = odds((line - costs[track]) / doubt);
            // The next highest worker breaks a tie, which matters more as the end comes near.
            let tie_break = weights.tie_break / (1.0 + weights.tie_break_fade * (outlook.distance + costs[track]));
            outlook.chances[track] = chance;
            outlook.stakes[track] = chance + (1.0 - chance) * tie_break;
            for kind in 0..KINDS {
                outlook.needs.slots[kind] += chance * work[track].slots[kind];
                outlook.needs.rarity[kind] += chance * work[track].rarity[kind];
            }
        }
        outlook.goals = (goal + unfinished).saturating_sub(tracks);
        outlook
    }

    /// Raising the lowest workers makes all the scrap still to come go further.
    pub fn add_better_rate(
        &mut self,
        board: &Player,
        chart: &Chart,
        prices: &Prices,
        weights: &Weights,
        patience: f32,
    ) {
        let side = board.side();
        let open = |track: usize| board.open_box(track).unwrap_or(side.tracks()[track].height());
        let tracks = 0..side.tracks().len();
        let lowest = tracks.clone().map(open).min().unwrap_or(0);
        let scrap = side.tracks().iter().map(|track| board.scrap(track.color())).sum::<u32>() as f32;
        let rare_faces: f32 = (0..KINDS).map(|kind| self.needs.rarity[kind] * prices.rarity[kind]).sum();
        let to_buy = patience
            * (weights.better_rate * self.distance
                + weights.better_rate_faces * rare_faces
                + weights.better_rate_now * scrap);
        let mut gains = [0.0_f32; 4];
        for level in (lowest + 1..side.height()).filter(|&level| side.scrap_rate(level) < side.scrap_rate(level - 1)) {
            let laggards = tracks.clone().filter(|&track| open(track) < level);
            let lift: f32 =
                laggards.clone().map(|track| self.costs[track] - prices.of(&chart.at(track, level).ahead)).sum();
            let saving = 1.0 / side.scrap_rate(level) as f32 - 1.0 / side.scrap_rate(lowest) as f32;
            laggards.for_each(|track| gains[track] = gains[track].max(saving * to_buy / lift.max(0.5)));
        }
        tracks.for_each(|track| self.stakes[track] += gains[track].min(weights.better_rate_cap));
    }
}

#[inline(always)]
fn work_left(board: &Player, chart: &Chart, track: usize) -> SlotsLeft {
    let (Some(open), Some(recipe)) = (board.open_box(track), board.open_recipe(track)) else {
        return SlotsLeft::default();
    };
    let step = chart.at(track, open);
    if u32::from(board.free_slots(track)) + 1 == 1 << recipe.slots().len() {
        return step.ahead;
    }
    let mut work = chart.at(track, open + 1).ahead;
    (work.bonus, work.boxes) = (step.ahead.bonus, step.ahead.boxes);
    for (spot, accepted) in board.openings(track) {
        work.slots[kind(recipe, spot.slot)] += 1.0;
        work.rarity[kind(recipe, spot.slot)] += larger(step.rarity[spot.slot], RARITY[accepted.faces().len() as usize]);
    }
    work
}

/// An S-curve from 0 to 1, through one half at 0.
pub fn odds(lead: f32) -> f32 {
    0.5 + 0.5 * lead / (1.0 + lead * lead).sqrt()
}
