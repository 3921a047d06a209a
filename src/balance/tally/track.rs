//! The totals for one track.

use super::{Finisher, STRATEGIES};
use crate::balance::stats::{Estimate, PlayerHistogram, Ratio, totals};

totals! {
    pub struct TrackTally {
        /// Its part of each win.
        pub wins: Ratio,
        pub wins_by_strategy: Vec<Ratio>,
        pub shortages: u64,
        pub fullest_scrapyard: PlayerHistogram,
        pub boxes: Vec<BoxTally>,
    }
}

totals! {
    /// For each worker that tried to climb the box.
    pub struct BoxTally {
        /// The rounds spent right below it.
        pub waits: Ratio,
        pub climbs: Ratio,
    }
}

impl TrackTally {
    /// Each win is split among the tracks that the winner finished.
    pub(super) fn add_wins(&mut self, track: usize, seats: &[Finisher]) {
        let mut by_strategy = [(0, 0); STRATEGIES];
        for seat in seats.iter().filter(|seat| seat.won > 0) {
            let (on_this_track, won) = &mut by_strategy[seat.bot.strategy as usize];
            *won += seat.won;
            if seat.board.has_finished(track) {
                *on_this_track += seat.won / seat.board.finished_tracks() as u64;
            }
        }
        self.wins_by_strategy.iter_mut().zip(by_strategy).for_each(|(wins, (part, won))| wins.add(part, won));
        self.wins.add(by_strategy.iter().map(|wins| wins.0).sum(), by_strategy.iter().map(|wins| wins.1).sum());
    }

    pub(super) fn add_waits(&mut self, track: usize, seats: &[Finisher]) {
        for (stage, tally) in self.boxes.iter_mut().enumerate() {
            let (mut workers, mut waited, mut climbs) = (0, 0, 0);
            for seat in seats {
                let (rounds, climbed) = (seat.notes.rounds_below[track][stage], stage < seat.board.level(track));
                // A head start's boxes lie below the first stop.
                let stops = seat.notes.stops[track];
                let passed_straight_through =
                    climbed && stops & (1 << stage) == 0 && stage as u32 > stops.trailing_zeros();
                let tried = rounds > 0 || passed_straight_through;
                workers += u64::from(tried);
                waited += u64::from(rounds);
                climbs += u64::from(tried && climbed);
            }
            tally.waits.add(waited, workers);
            tally.climbs.add(climbs, workers);
        }
    }

    /// Of the wait at a mean upper box and a mean lower one together. A middle box is in neither half.
    pub fn upper_share(&self) -> Option<Estimate> {
        let half = self.boxes.len() / 2;
        let mean_and_margin = |from: usize| {
            let waits: Vec<Estimate> =
                self.boxes[from..][..half].iter().filter_map(|stage| stage.waits.mean()).collect();
            let boxes = Some(waits.len() as f64).filter(|&boxes| boxes > 0.0)?;
            let margin = waits.iter().map(Estimate::margin).fold(0.0, f64::hypot);
            Some((waits.iter().map(|wait| wait.value).sum::<f64>() / boxes, margin / boxes))
        };
        let ((lower, lower_margin), (upper, upper_margin)) =
            (mean_and_margin(0)?, mean_and_margin(self.boxes.len() - half)?);
        let both = Some(lower + upper).filter(|&both| both > 0.0)?;
        let share = Estimate::around(upper / both, (lower * upper_margin).hypot(upper * lower_margin) / (both * both));
        Some(Estimate { high: share.high.min(1.0), ..share })
    }
}
