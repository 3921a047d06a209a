//! Bots play whole games through the rules engine, and the games become a report on balance.

mod targets;

pub use targets::Targets;
