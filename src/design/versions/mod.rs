//! The versions of a design that its designer has kept.
