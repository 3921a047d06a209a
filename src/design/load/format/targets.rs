//! The keys of `[targets]`.

use super::key::{Key, Kind, optional};

#[rustfmt::skip]
pub const TARGETS: &[Key] = &[
    optional("rounds", "Rounds", Kind::List(&Kind::Number(0.0..=10_000.0)), "[6, 12]", "The lowest and highest median number of rounds."),
    optional("minutes", "Minutes", Kind::List(&Kind::Number(0.0..=10_000.0)), "[10, 20]", "The shortest and longest estimated game."),
    optional("max_stalls", "Most games that stall", Kind::Number(0.0..=1.0), "0.005", "The largest share of games that may stall."),
    optional("evenness", "Tracks win evenly, within", Kind::Number(0.0..=1.0), "0.25", "How far a track's share of wins may be from even, as a fraction of even."),
    optional("max_tie_breaks", "Most tie-breaks", Kind::Number(0.0..=1.0), "0.25", "The largest share of games that may need the tie-break."),
    optional("max_overflows", "Most scrap overflows", Kind::Number(0.0..=1.0), "0.02", "The largest share of players whose scrap may outgrow the printed scrapyard."),
    optional("rising", "Upper boxes take longer", Kind::Bool, "true", "The upper half of each track must hold a worker longer, per box, than its lower half."),
];
