//! The rules of Dice Works, once. It knows no file, message, randomness or drawing.

mod color;
mod die;
#[cfg(test)]
pub mod fixture;
mod head_start;
mod ladder;
mod link;
mod moves;
mod player;
mod pool;
mod position;
mod recipe;
mod side;
#[cfg(test)]
mod tests;
mod variant;
pub mod win;

pub use color::{ByColor, Color};
pub use die::{DiceSet, Die, Face, FaceSet};
pub use head_start::{HeadStart, MAX_HEAD_STARTS};
pub use link::{Comparison, Link};
pub use moves::{Ending, Foul, Move, Phase, Spot, Target};
pub use player::Player;
pub use pool::Pool;
pub use position::{Position, Table};
pub use recipe::{Group, MAX_SLOTS, Recipe, Slot};
pub use side::{Game, MAX_BOXES, MAX_DICE, MAX_PLAYERS, MOST_SOLO_ROUNDS, Side, Stage, Track};
pub use variant::{Rules, Unfinished, Variant};
