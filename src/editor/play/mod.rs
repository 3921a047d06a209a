//! A game between a person and bots.
