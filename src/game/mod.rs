//! The rules of Dice Works as a pure model: no files, no randomness, no drawing.

mod color;
mod die;
#[cfg(test)]
pub mod fixture;
mod ladder;
mod play;
mod player;
mod recipe;
mod setup;
mod side;
#[cfg(test)]
mod tests;
mod win;

pub use color::{ByColor, Color};
pub use die::{DiceSet, Die, Face};
pub use play::{Ending, Foul, Play, Spot, Target};
pub use player::Player;
pub use recipe::{MAX_SLOTS, Recipe, Slot};
pub use setup::{GameSetup, MAX_BOXES, MAX_PLAYERS, MAX_SIDES, SideSetup, TrackSetup};
pub use side::{Game, Side, Stage, Track};
pub use win::winnability;
