//! Pixels.

use std::ops::Deref;
use std::sync::Arc;

use super::Paint;

#[derive(Debug)]
pub struct Raster {
    pub width: u32,
    pub height: u32,
    /// sRGB and alpha, row by row, not premultiplied.
    pub pixels: Vec<[u8; 4]>,
    /// A CMYK file's own inks, from 0 to 255.
    pub inks: Option<Vec<[u8; 4]>>,
    /// The same pixels as a JPEG with no metadata, which is the smaller thing to embed.
    pub jpeg: Option<Vec<u8>>,
}

/// Pixels in their place on a page.
#[derive(Debug)]
pub struct Image {
    pub raster: Arc<Raster>,
    /// What is under them. A press takes no transparency, so soft edges are mixed with this.
    pub ground: Paint,
}

impl Raster {
    pub fn new(width: u32, height: u32, pixels: Vec<[u8; 4]>) -> Raster {
        Raster { width, height, pixels, inks: None, jpeg: None }
    }

    pub fn is_opaque(&self) -> bool {
        self.pixels.iter().all(|pixel| pixel[3] == u8::MAX)
    }

    /// A PNG file of the pixels alone.
    pub fn to_png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(self.pixels.as_flattened()));
        written.expect("a raster has as many pixels as its size says");
        bytes
    }

    pub(super) fn repainted(&self, repaint: impl Fn(Paint) -> Paint) -> Raster {
        let pixels = self.pixels.iter().map(|&[red, green, blue, alpha]| {
            let [red, green, blue] = repaint(Paint { rgb: [red, green, blue], ..Paint::BLACK }).rgb;
            [red, green, blue, alpha]
        });
        Raster::new(self.width, self.height, pixels.collect())
    }
}

impl Deref for Image {
    type Target = Raster;

    fn deref(&self) -> &Raster {
        &self.raster
    }
}
