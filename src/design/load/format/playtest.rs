//! The keys of `[pace]` and `[[playtest]]`.

use super::key::{Key, Kind, NAME, optional, required};
use crate::design::Pace;
use crate::game::Color;

#[rustfmt::skip]
pub const PACE: &[Key] = &[
    optional("seconds_per_die", "Seconds a die", Kind::Number(Pace::SECONDS_PER_DIE), "2.0", "How long an average hand takes to spot, take and place a die.")
        .by_default(|| Pace::default().seconds_per_die.into()),
    optional("seconds_per_round", "More seconds a round", Kind::Number(0.0..=3600.0), "40", "How long a round takes besides the draft.")
        .by_default(|| Pace::default().seconds_per_round.into()),
    optional("seconds_per_conversion", "Seconds a conversion", Kind::Number(0.0..=600.0), "5", "How long a conversion takes.")
        .by_default(|| Pace::default().seconds_per_conversion.into()),
];

#[rustfmt::skip]
pub const PLAYTEST: &[Key] = &[
    required("side", "Side", NAME, "\"Workshop\"", "The side that was played."),
    required("players", "Players", Kind::Integer(1..=8), "3", "How many played."),
    required("rounds", "Rounds", Kind::Integer(1..=1000), "8", "How many rounds the game took."),
    optional("minutes", "Minutes", Kind::Number(0.1..=10_000.0), "11", "How long it took."),
    optional("date", "Date", Kind::Label, "2026-03-14", "When it was played."),
    optional("version", "Version", Kind::Label, "\"0.3\"", "The version that was played.").or_else("This one"),
    optional("winning_tracks", "Winning tracks", Kind::List(&Kind::Choice(&Color::NAMES)), "[\"red\"]", "The tracks that the winner finished."),
    optional("notes", "Notes", Kind::Verbatim, "\"Green felt slow.\"", "Private: never printed, released or shared."),
];
