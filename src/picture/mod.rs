//! Reads a PNG, JPEG, WebP or SVG file, to print as a browser shows it.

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

/// The contents decide, because files are often saved under the wrong extension.
pub fn read(bytes: Vec<u8>, fonts: &Fonts, differences: &Differences) -> Result<Picture, PictureError> {
    match raster::Codec::of(&bytes) {
        Some(codec) => raster::picture(codec, bytes, differences),
        None => svg::picture(&bytes, fonts, differences),
    }
}

/// A picture's shape, scaled to `Picture::EXTENT`.
fn extent(width: f64, height: f64) -> Size {
    Size::new(width, height) * (Picture::EXTENT / width.max(height))
}
