//! A picture that a design names.

use super::problem::{Code, Problem, Span};
use crate::graphics::geom::INCH;
use crate::graphics::scene::Picture;

/// Under this, a picture looks blurred.
const SHARP_DPI: f64 = 200.0;
/// No cover, sell sheet or board on Letter or A4 prints the longer side of a logo or a track's picture larger.
const LARGEST_INSET: f64 = 3.0 * INCH;

#[derive(Clone)]
pub struct OwnPicture {
    pub picture: Picture,
    pub span: Span,
}

impl OwnPicture {
    /// A warning, if it has too few pixels to be printed `width` millimeters wide. It asks for enough
    /// to serve every page, so that the next command does not ask for more.
    pub fn blur(&self, width: f64) -> Option<Problem> {
        let sharp = |width: f64| (SHARP_DPI * width / INCH - 1e-6).ceil() as u32;
        let pixels = self.picture.pixels_across.filter(|&pixels| pixels < sharp(width))?;
        let demand = sharp(width.max(LARGEST_INSET * self.picture.size.width / Picture::EXTENT));
        let message = format!(
            "this picture is {pixels} pixels wide, so it prints at under {SHARP_DPI} dpi and will look blurred"
        );
        let help = format!("use an SVG, or a picture at least {demand} pixels wide");
        Some(Problem { demand, ..Problem::new(Code::LowResolution, message, help).at(self.span.clone()) })
    }
}
