//! A picture that a design names.

use super::problem::{Code, Problem, Span};
use crate::graphics::geom::INCH;
use crate::graphics::scene::Picture;

/// Under this, a picture looks blurred.
const SHARP_DPI: f64 = 200.0;

#[derive(Clone)]
pub struct OwnPicture {
    pub picture: Picture,
    pub span: Span,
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
