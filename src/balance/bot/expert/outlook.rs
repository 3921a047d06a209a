//! How far a player is from winning, and how much each track matters to that. The lanes are tracks.

use wide::f32x4;

use super::chart::Chart;
use super::weights::Weights;
use super::work::{WILD, Work, lanes, sum};
use crate::balance::bot::SORTING_SWAPS;
use crate::game::Player;

#[derive(Clone, Copy, Default)]
pub struct Outlook {
    /// The cost of the cheapest tracks that would win.
    pub distance: f32,
    /// That of finishing each track.
    costs: f32x4,
    /// How many more tracks must be finished.
    pub goals: usize,
    /// The chance that a track is one of those.
    pub chances: f32x4,
    /// What a die's worth of progress on a track does for the chance to win, up to about 1.
    pub stakes: f32x4,
    /// The work on all tracks, each counted by its chance to be needed.
    pub needs: Work,
}

const TRACKS: f32x4 = f32x4::from_array([0.0, 1.0, 2.0, 3.0]);

impl Outlook {
    /// Without regard to the scrap rate, which is enough for a rival's board.
    pub fn at_a_glance(board: &Player, chart: &Chart, prices: &Work, weights: &Weights) -> Outlook {
        let (tracks, goal) = (board.side().tracks().len(), board.side().tracks_to_win());
        let work = [
            chart.work_left(board, 0),
            chart.work_left(board, 1),
            chart.work_left(board, 2),
            chart.work_left(board, 3),
        ];
        let least = TRACKS.simd_ge(f32x4::splat(tracks as u8 as f32)) & f32x4::splat(f32::MAX);
        let costs = prices.cost_of(work.each_ref()).fast_max(least);
        let mut ranked = costs.to_array();
        for (low, high) in SORTING_SWAPS {
            let (a, b) = (ranked[low], ranked[high]);
            (ranked[low], ranked[high]) = (if a < b { a } else { b }, if a > b { a } else { b });
        }
        let distance = ranked[..goal].iter().sum();
        // A track's chance to be needed falls off around the line between the last that wins and the next.
        let line = if goal < tracks { (ranked[goal - 1] + ranked[goal]) / 2.0 } else { 1e6 };
        let doubt = weights.doubt * (ranked[goal - 1] + 0.5).sqrt();
        let is_open = lanes([0, 1, 2, 3].map(|track| board.free_slots(track).into())).simd_gt(f32x4::ZERO);
        let chances = is_open & odds((line - costs) / doubt);
        // The next highest worker breaks a tie, which matters more as the end comes near.
        let tie_break = weights.tie_break / (1.0 + weights.tie_break_fade * (distance + costs));
        let mut needs = Work::default();
        work.iter().zip(chances.as_array()).for_each(|(&work, &chance)| needs += work * chance);
        Outlook {
            distance,
            costs,
            goals: (goal + is_open.to_bitmask().count_ones() as usize).saturating_sub(tracks),
            chances,
            stakes: is_open & (chances + (1.0 - chances) * tie_break),
            needs,
        }
    }

    /// Raising the lowest workers makes all the scrap still to come go further.
    pub fn add_better_rate(&mut self, board: &Player, chart: &Chart, prices: &Work, weights: &Weights, patience: f32) {
        let side = board.side();
        let (mut open, mut scrap) = ([side.height() as u32; 4], 0);
        for (index, track) in side.tracks().iter().enumerate().take(4) {
            open[index] = board.open_box(index).unwrap_or(track.height()) as u32;
            scrap += board.scrap(track.color());
        }
        let lowest = open.into_iter().fold(u32::MAX, u32::min) as usize;
        let rare_faces = sum(self.needs.rarity * prices.rarity) + self.needs.of_kind(WILD).1 * prices.of_kind(WILD).1;
        let to_buy = patience
            * (weights.better_rate * self.distance
                + weights.better_rate_faces * rare_faces
                + weights.better_rate_now * scrap as f32);
        let mut gains = f32x4::ZERO;
        for &level in chart.better_rates.iter().filter(|&&level| level > lowest) {
            let (lags, [a, b, c, d]) = (lanes(open).simd_lt(lanes([level as u32; 4])), &chart.rungs[level]);
            let lift = sum(lags & (self.costs - prices.cost_of([&a.ahead, &b.ahead, &c.ahead, &d.ahead])));
            let saving = 1.0 / side.scrap_rate(level) as f32 - 1.0 / side.scrap_rate(lowest) as f32;
            gains = gains.fast_max(lags & f32x4::splat(saving * to_buy / lift.max(0.5)));
        }
        self.stakes += gains.fast_min(f32x4::splat(weights.better_rate_cap));
    }

    /// As if it cared far more for this track than for any other.
    pub fn favor(&mut self, track: usize) {
        self.stakes = TRACKS.simd_eq(f32x4::splat(track as f32)).select(f32x4::ONE, 0.3 * self.stakes);
    }
}

/// An S-curve from 0 to 1, through one half at 0.
#[inline(always)]
pub fn odds(lead: f32x4) -> f32x4 {
    0.5 + 0.5 * lead / (1.0 + lead * lead).sqrt()
}
