//! The paint for each part of a page, from a palette and an ink mode.

mod hue;
mod palette;
pub mod vision;

pub use hue::Hue;
pub use palette::Palette;

use crate::game::{ByColor, Color};
use crate::graphics::scene::{Paint, Pen};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    #[default]
    Color,
    Low,
    Mono,
}

/// A panel, and what reads well on it.
#[derive(Clone, Copy, Debug)]
pub struct Surface {
    pub fill: Paint,
    pub edge: Option<Pen>,
    pub text: Paint,
    /// Headings and drawings.
    pub accent: Paint,
    /// Ornaments that must not compete with anything.
    pub faint: Paint,
}

impl Surface {
    fn filled(fill: Paint, text: Paint, accent: Paint) -> Surface {
        Surface { fill, edge: None, text, accent, faint: fill.mix(text, 0.14) }
    }

    fn outlined(edge: Pen, text: Paint, accent: Paint) -> Surface {
        Surface { fill: Paint::WHITE, edge: Some(edge), text, accent, faint: edge.paint.lighten(0.7) }
    }
}

/// White if that reads on `fill`, and else `text`.
fn reads_on(fill: Paint, text: Paint) -> Paint {
    if vision::contrast(fill, Paint::WHITE) >= 3.2 { Paint::WHITE } else { text }
}

#[derive(Clone, Debug)]
pub struct Theme {
    pub ink: Ink,
    pub text: Paint,
    pub quiet_text: Paint,
    pub iron: Paint,
    pub brass: Paint,
    /// Brass that is dark enough for text on white.
    pub bronze: Paint,
    /// What a print shop's sheet is flooded with, out to the bleed.
    pub ground: Paint,
    pub banner: Surface,
    pub plate: Surface,
    pub note: Surface,
    hues: ByColor<Hue>,
    wild: Hue,
}

impl Theme {
    pub fn new(palette: &Palette, ink: Ink) -> Theme {
        let Palette { iron, brass, gold, cream, dice } = if ink == Ink::Mono { Palette::mono() } else { *palette };
        let dark = vision::darken_to_read(iron, Paint::WHITE, 10.0);
        let text = dark.in_black_ink(100);
        let bronze = vision::darken_to_read(brass, cream, 4.5);
        let on = |fill: Paint| reads_on(fill, text);
        let surface = |fill: Paint, accent: Option<Paint>, edge: Pen| match ink {
            Ink::Low => Surface::outlined(edge, text, bronze),
            _ => Surface::filled(fill, on(fill), accent.unwrap_or(on(fill))),
        };
        Theme {
            ink,
            text,
            quiet_text: dark.lighten(0.25).in_black_ink(78),
            iron,
            brass,
            bronze,
            ground: cream.lighten(0.35),
            banner: surface(iron, Some(gold), iron.pen(0.4)),
            plate: surface(gold, None, brass.pen(0.4)),
            note: surface(cream.mix(gold, 0.12), Some(bronze), brass.pen(0.25)),
            hues: ByColor::from_fn(|color| Hue::new(dice[color], Some(palette.dice[color]), ink, text)),
            wild: Hue::new(dark.lighten(0.16), None, ink, text),
        }
    }

    pub fn hue(&self, color: Color) -> &Hue {
        &self.hues[color]
    }

    /// For a slot, which may take any color.
    pub fn hue_or_wild(&self, color: Option<Color>) -> &Hue {
        color.map_or(&self.wild, |color| self.hue(color))
    }

    pub fn saves_ink(&self) -> bool {
        self.ink == Ink::Low
    }

    /// The surface for band `index` of `count` scrap rates, which darken as they go up.
    pub fn rate_band(&self, index: usize, count: usize) -> Surface {
        match index {
            _ if index + 1 == count => self.banner,
            0 => Surface { fill: self.note.fill.mix(self.plate.fill, 0.2), ..self.note },
            _ => Surface {
                fill: self.note.fill.mix(self.plate.fill, 0.2 + 0.8 * index as f64 / (count - 2) as f64),
                ..self.plate
            },
        }
    }
}
