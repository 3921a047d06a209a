//! What a design says about its own balance: the designer's aims, and what `tune` must leave alone.

use std::collections::HashSet;

use super::problem::Place;

/// A `[targets]` table. Each aim applies at every player count.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Targets {
    /// The least and the most for the median number of rounds.
    pub rounds: Option<(f64, f64)>,
    /// The same for the median of the estimated minutes.
    pub minutes: Option<(f64, f64)>,
    /// The largest share of games that may stall.
    pub max_stalls: Option<f64>,
    /// How far a track's share of wins may be from even, as a fraction of even.
    pub evenness: Option<f64>,
    /// The largest share of games that may need the tie-break.
    pub max_tie_breaks: Option<f64>,
    /// The largest share of players whose scrap may outgrow the printed scrapyard.
    pub max_overflows: Option<f64>,
    /// Whether the upper half of each track must hold a worker longer, per box, than its lower half.
    pub rising: Option<bool>,
}

impl Targets {
    /// These, and `others` for the keys that these leave out.
    pub fn over(&self, others: &Targets) -> Targets {
        Targets {
            rounds: self.rounds.or(others.rounds),
            minutes: self.minutes.or(others.minutes),
            max_stalls: self.max_stalls.or(others.max_stalls),
            evenness: self.evenness.or(others.evenness),
            max_tie_breaks: self.max_tie_breaks.or(others.max_tie_breaks),
            max_overflows: self.max_overflows.or(others.max_overflows),
            rising: self.rising.or(others.rising),
        }
    }
}

/// The sides, tracks and boxes marked `locked`. A lock holds for everything within it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Locks(pub HashSet<Place>);

impl Locks {
    pub fn side(&self, side: usize) -> bool {
        self.0.contains(&Place::Side(side))
    }

    pub fn track(&self, side: usize, track: usize) -> bool {
        self.side(side) || self.0.contains(&Place::Boxes(side, track))
    }

    pub fn stage(&self, side: usize, track: usize, stage: usize) -> bool {
        self.track(side, track) || self.0.contains(&Place::Box(side, track, stage))
    }
}
