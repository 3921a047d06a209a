//! Reads a PNG, JPEG, WebP or SVG file, to print as a browser shows it.

mod codec;
mod difference;
mod error;
mod raster;
mod svg;
#[cfg(test)]
pub mod tests;

use crate::graphics::font::Fonts;
use crate::graphics::geom::Size;
use crate::graphics::scene::Picture;
use difference::Difference;
pub use difference::Differences;
use error::PictureError;

/// Well above a photograph from any phone or camera.
pub const LARGEST_FILE: usize = 256 << 20;
/// Above a phone's 200 million, and the largest WebP that there can be.
const MOST_PIXELS: u64 = 300_000_000;
/// Of an SVG. It is usvg's own limit.
const MOST_NODES: u32 = 1_000_000;
/// Far deeper than drawing programs nest an SVG. Each level takes stack, of which a browser's
/// WebAssembly and a Windows program have only a megabyte.
const DEEPEST: u32 = 100;

/// The contents decide, because files are often saved under the wrong extension.
pub fn read(bytes: Vec<u8>, fonts: &Fonts, differences: &Differences) -> Result<Picture, PictureError> {
    match codec::Codec::of(&bytes) {
        Some(codec) => raster::picture(codec, bytes, differences),
        None => svg::picture(&bytes, fonts, differences),
    }
}

/// A picture's shape, scaled to `Picture::EXTENT`.
fn extent(width: f64, height: f64) -> Size {
    Size::new(width, height) * (Picture::EXTENT / width.max(height))
}
