//! The parts that every page is drawn from. Most are centered on the origin.

pub mod banner;
mod casing;
pub mod emblems;
mod key;
pub mod motifs;
mod painter;
mod pictures;
pub mod pieces;
pub mod scrap;
pub mod shapes;
pub mod slots;
pub mod tokens;
pub mod track;

pub use key::ArtKey;
pub use painter::Painter;
