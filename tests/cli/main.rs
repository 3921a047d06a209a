//! Runs the real program, as its users do.

mod simulate;
mod watch;
