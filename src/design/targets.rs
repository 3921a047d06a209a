//! The designer's own aims for how the game plays.

/// The `[targets]` table. Each aim applies to every side and player count.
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
}
