//! What pages are made of: lengths, glyphs, paints and shapes. It knows no design.

pub mod font;
pub mod geom;
pub mod scene;
pub mod theme;
