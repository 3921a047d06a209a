//! What gives way, in turn, when the rules are too long for the page.

use crate::print::art::Painter;
use crate::print::typeset::Style;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pictures {
    Large,
    Small,
    /// The boards have the rates too.
    WithoutRates,
    WithoutTable,
    /// Only for the built-in rules, which a designer cannot be asked to shorten.
    WithoutExample,
}

#[derive(Clone, Copy)]
pub struct Density {
    /// Of running text, in points, smallest first.
    pub sizes: &'static [f64],
    pub leading: f64,
    /// The size of the rare cases, as a share of the running text's.
    pub small_print: f64,
    pub pictures: Pictures,
}

#[rustfmt::skip]
pub const DENSITIES: [Density; 8] = [
    Density { sizes: &[10.0, 10.25, 10.5, 10.75, 11.0], leading: 1.24, small_print: 1.0, pictures: Pictures::Large },
    Density { sizes: &[10.0], leading: 1.17, small_print: 1.0, pictures: Pictures::Small },
    Density { sizes: &[10.0], leading: 1.17, small_print: 0.85, pictures: Pictures::Small },
    Density { sizes: &[9.25, 9.5, 9.75], leading: 1.17, small_print: 0.81, pictures: Pictures::Small },
    Density { sizes: &[9.0, 9.25, 9.5], leading: 1.16, small_print: 0.81, pictures: Pictures::WithoutRates },
    Density { sizes: &[9.0, 9.25, 9.5], leading: 1.16, small_print: 0.81, pictures: Pictures::WithoutTable },
    Density { sizes: &[9.0, 9.25, 9.5, 9.75, 10.0], leading: 1.16, small_print: 0.81, pictures: Pictures::WithoutExample },
    Density { sizes: &[8.0, 8.25, 8.5, 8.75], leading: 1.16, small_print: 0.81, pictures: Pictures::WithoutTable },
];
/// This many densities need no warning.
pub const LEGIBLE: usize = DENSITIES.len() - 1;

impl Density {
    pub fn body(self, painter: &Painter) -> Style {
        const USUAL: f64 = 10.5;
        Style { leading: self.leading, ..Style::body(USUAL, painter.theme.text, painter.theme.bronze) }
    }

    /// The first of two lengths while pictures are large, and then the second.
    pub fn picture(self, [large, small]: [f64; 2]) -> f64 {
        if self.pictures == Pictures::Large { large } else { small }
    }
}
