//! The parts that every page is drawn from. Most are centered on the origin.

pub mod banner;
pub mod emblems;
mod key;
pub mod ladder;
pub mod needs;
mod painter;
pub mod pieces;
pub mod scrap;
pub mod shapes;
pub mod slots;

pub use key::ArtKey;
pub use painter::Painter;
