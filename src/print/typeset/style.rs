//! The style to set text in.

use crate::graphics::font::Weight;
use crate::graphics::scene::Paint;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub weight: Weight,
    /// In points.
    pub size: f64,
    pub paint: Paint,
    /// The paint of a ruling's mark, if not `paint`.
    pub mark: Option<Paint>,
    /// Extra space between letters, in ems.
    pub tracking: f64,
    /// The distance between lines, in ems.
    pub leading: f64,
}

impl Style {
    pub fn new(weight: Weight, size: f64, paint: Paint) -> Style {
        Style { weight, size, paint, mark: None, tracking: 0.0, leading: 1.15 }
    }

    /// For small headings in capitals.
    pub fn spaced(size: f64, paint: Paint) -> Style {
        Style { tracking: 0.07, ..Style::new(Weight::Black, size, paint) }
    }

    /// For running text.
    pub fn body(size: f64, paint: Paint, mark: Paint) -> Style {
        Style { mark: Some(mark), leading: 1.27, ..Style::new(Weight::Regular, size, paint) }
    }
}
