//! What a design says of real tables: their pace, and the games played at them.

use crate::game::Color;

/// What the simulation assumes of a table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    /// For an average hand to spot a die, take it and place it.
    pub seconds_per_die: f64,
    /// Besides the draft: gathering dice, rolling, moving workers.
    pub seconds_per_round: f64,
    pub seconds_per_conversion: f64,
}

impl Pace {
    pub const SECONDS_PER_DIE: std::ops::RangeInclusive<f64> = 0.1..=60.0;
}

impl Default for Pace {
    fn default() -> Pace {
        Pace { seconds_per_die: 2.0, seconds_per_round: 40.0, seconds_per_conversion: 5.0 }
    }
}

/// A real game, as the designer entered it. Its notes are private, so they are never loaded.
#[derive(Clone, Debug, PartialEq)]
pub struct Playtest {
    /// By the name that it had in its version.
    pub side: String,
    pub players: usize,
    pub rounds: u32,
    pub minutes: Option<f64>,
    pub date: Option<String>,
    pub version: Option<String>,
    pub winning_tracks: Vec<Color>,
    /// Whether it was played on the design as it is, rather than on a kept version.
    pub is_of_this_design: bool,
}

impl Playtest {
    pub fn is_on(&self, side: &str) -> bool {
        self.side.to_uppercase() == side.to_uppercase()
    }
}
