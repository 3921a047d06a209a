//! Checks, simulates and prints boards for Seth Jaffee's dice game Dice Works.
//!
//! The product is the `diceworks` command. Programs should run it, and read its exit codes and
//! its JSON.

mod art;
mod build;
mod bundle;
mod cli;
mod design;
mod diag;
mod export;
mod font;
mod game;
mod geom;
mod impose;
mod load;
mod pages;
mod parallel;
mod prose;
mod scene;
mod sim;
mod theme;
mod typeset;
mod watch;

/// Runs the command line with this process's arguments.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
