//! Checks, simulates and prints boards for Seth Jaffee's dice game Dice Works.
//!
//! The product is the `diceworks` command. Programs should run it, and read its exit codes and
//! its JSON.

// Some of the core is reached only from the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod balance;
#[cfg(feature = "cli")]
mod cli;
mod design;
mod editor;
mod game;
#[cfg(test)]
mod generated;
mod graphics;
mod parallel;
mod picture;
mod play;
mod print;
#[cfg(any(test, target_arch = "wasm32"))]
mod standalone;
mod wording;

/// Runs the command line with this process's arguments.
#[cfg(feature = "cli")]
pub fn run() -> std::process::ExitCode {
    cli::run()
}

#[cfg(fuzzing)]
pub use print::fuzz;
