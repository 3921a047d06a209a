//! Checks, simulates and prints boards for Seth Jaffee's dice game Dice Works.

mod diag;
mod game;
mod sim;
