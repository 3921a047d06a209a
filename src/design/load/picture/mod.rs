//! Reads a logo or a track's picture, to print as a browser shows it.

mod difference;
mod error;
mod raster;
mod svg;
#[cfg(test)]
mod tests;

use super::conform::Node;
use super::reader::Reader;
use crate::design::OwnPicture;
use crate::design::problem::{Code, Problem, excerpt};
use crate::graphics::font::Fonts;
use crate::graphics::geom::{INCH, Size};
use crate::graphics::scene::Picture;
use difference::{Difference, Differences};
use error::PictureError;

/// Under this, a picture looks blurred.
const SHARP_DPI: f64 = 200.0;

pub fn load(node: &Node, reader: &mut Reader) -> Option<OwnPicture> {
    let (bytes, differences) = (reader.whole_asset(node)?, Differences::default());
    let picture = read(bytes, &reader.fonts, &differences)
        .map_err(|error| reader.refuse_asset(node, &error, error.help()))
        .ok()?;
    for difference in differences.list() {
        let message = format!("\"{}\" may not print as it was drawn: {difference}", excerpt(node.text()?));
        reader.report(Code::PictureDiffers, node, message, difference.help());
    }
    Some(OwnPicture { picture, span: node.span.clone()? })
}

/// The contents decide, because files are often saved under the wrong extension.
fn read(bytes: Vec<u8>, fonts: &Fonts, differences: &Differences) -> Result<Picture, PictureError> {
    match raster::Codec::of(&bytes) {
        Some(codec) => raster::picture(codec, bytes, differences),
        None => svg::picture(&bytes, fonts, differences),
    }
}

/// A picture's shape, scaled to `Picture::EXTENT`.
fn extent(width: f64, height: f64) -> Size {
    Size::new(width, height) * (Picture::EXTENT / width.max(height))
}

impl OwnPicture {
    /// A warning, if it has too few pixels to be printed `width` millimeters wide.
    pub fn blur(&self, width: f64) -> Option<Problem> {
        let needed = (SHARP_DPI * width / INCH).ceil() as u32;
        let pixels = self.picture.pixels_across.filter(|&pixels| pixels < needed)?;
        let message = format!(
            "this picture is {pixels} pixels wide, so it prints at under {SHARP_DPI} dpi and will look blurred"
        );
        let help = format!("use an SVG, or a picture at least {needed} pixels wide");
        Some(Problem { demand: needed, ..Problem::new(Code::LowResolution, message, help).at(self.span.clone()) })
    }
}
