//! Text that is measured once, for every width at which it is tried.

use crate::design::Text;
use crate::graphics::geom::PT;
use crate::print::art::Painter;
use crate::print::typeset::{Paragraph, SMALLEST, Style};

/// A text, and how it wraps in the smallest type.
pub struct Measured {
    pub text: Text,
    pub paragraph: Paragraph,
    line_height: f64,
    /// With spaces for its typed line breaks, if it has any.
    unbroken: Option<Box<Measured>>,
}

impl Measured {
    pub fn new(painter: &Painter, text: Text, style: Style) -> Measured {
        let line_height = SMALLEST * PT * style.leading;
        let paragraph = painter.paragraph(&text, style);
        let unbroken = || Box::new(Measured::new(painter, Text::plain(text.to_string(), text.site.clone()), style));
        Measured { unbroken: paragraph.has_line_break().then(unbroken), paragraph, text, line_height }
    }

    pub fn unbroken(&self) -> &Measured {
        self.unbroken.as_deref().unwrap_or(self)
    }

    /// `None` if a word is too wide.
    pub fn height(&self, width: f64) -> Option<f64> {
        self.paragraph.height(SMALLEST, width)
    }

    pub fn lines(&self, width: f64) -> Option<usize> {
        self.height(width).map(|height| (height / self.line_height).round() as usize)
    }

    /// The least width, from `floor` up, at which it takes no more than `lines` lines.
    pub fn narrowest(&self, lines: usize, floor: f64) -> f64 {
        const PRECISION: f64 = 0.001;
        let fits = |width: f64| self.lines(width).is_some_and(|taken| taken <= lines);
        if fits(floor) {
            return floor;
        }
        let (mut too_narrow, mut enough) = (floor, self.paragraph.width_at(SMALLEST));
        while enough - too_narrow > PRECISION {
            let middle = (too_narrow + enough) / 2.0;
            if fits(middle) { enough = middle } else { too_narrow = middle }
        }
        enough
    }
}
