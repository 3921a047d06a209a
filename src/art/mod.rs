//! The parts that every page is drawn from. Most are centered on the origin.

pub mod banner;
pub mod emblems;
pub mod ladder;
pub mod needs;
pub mod pieces;
pub mod scrap;
pub mod shapes;
pub mod slots;
mod studio;

pub use studio::Studio;
