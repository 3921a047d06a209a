//! The paints of one dice color, which must read whether the dice are white, black or anything between.

use super::{Ink, Surface, reads_on, vision};
use crate::graphics::scene::Paint;

/// A die at least this far from its slot's floor (CIE 1976) shows from across a table.
const STANDS_OUT: f64 = 34.0;
/// The least contrast with white paper at which a color can draw its own outlines.
const SHOWS_ON_WHITE: f64 = 1.6;
/// The contrast that small type needs.
const READABLE: f64 = 4.5;
/// The contrast with white from which a color is lost on iron.
const NEARLY_BLACK: f64 = 9.5;
/// How much darker than a pale die its floor may be.
const FLOORS: [f64; 7] = [0.25, 0.3, 0.35, 0.4, 0.45, 0.5, 0.55];

#[derive(Clone, Copy, Debug)]
pub struct Hue {
    pub main: Paint,
    /// For lines on white, where `main` may be too pale.
    pub line: Paint,
    /// For text on white or on `wash`.
    pub shade: Paint,
    /// For pips and symbols on `main`.
    pub on_main: Paint,
    /// The inside of a slot, against which a real die stands out.
    pub floor: Paint,
    /// For text and outlines on `floor`.
    pub on_floor: Paint,
    /// For ornaments on white.
    pub faded: Paint,
    /// Whether `main` is so light that a shape in it needs an outline.
    pub pale: bool,
    /// Whether `main` is so dark that a shape in it needs an outline on iron.
    pub dark: bool,
    /// Labels, chips and the rims of slots.
    pub solid: Surface,
    /// The ground of a track.
    pub wash: Surface,
}

impl Hue {
    /// `main` is what is printed for dice whose real color is `die`.
    pub(super) fn new(main: Paint, die: Option<Paint>, ink: Ink, text: Paint) -> Hue {
        let (on_main, on_white) = (reads_on(main, text), vision::contrast(main, Paint::WHITE));
        let (pale, faint) = (on_main != Paint::WHITE, on_white < SHOWS_ON_WHITE);
        let line = match ink {
            Ink::Mono if pale => text,
            _ if faint => vision::darken_to_read(main, Paint::WHITE, 3.0),
            Ink::Low if pale => main.darken(0.1),
            _ => main,
        };
        let tint = match ink {
            Ink::Mono => main.lighten(0.9),
            _ if faint => main.lighten(0.55).darken(0.06),
            _ => main.lighten(if pale { 0.76 } else { 0.85 }),
        };
        let shade = if ink == Ink::Mono { text } else { vision::darken_to_read(main.darken(0.3), tint, 5.5) };
        let (mut solid, mut wash) = (Surface::filled(main, on_main, on_main), Surface::filled(tint, shade, line));
        match ink {
            Ink::Low => [solid, wash] = [0.26, 0.22].map(|width| Surface::outlined(line.pen(width), shade, line)),
            Ink::Mono => [solid.edge, wash.edge] = [Some(text.pen(0.3)); 2],
            Ink::Color if faint => [solid.edge, wash.edge] = [Some(line.pen(0.3)); 2],
            Ink::Color => {}
        }
        let shows_die = |floor: &Paint| die.is_none_or(|die| vision::distance(die, *floor) >= STANDS_OUT);
        let darker = FLOORS.map(|amount| die.unwrap_or(main).darken(amount));
        let floor = [Paint::WHITE].into_iter().chain(darker).find(shows_die).unwrap_or(darker[FLOORS.len() - 1]);
        let floor = if ink == Ink::Mono { floor.to_gray() } else { floor };
        let reads = |paint: &Paint| vision::contrast(*paint, floor) >= READABLE;
        Hue {
            main,
            line,
            shade,
            on_main,
            floor,
            on_floor: [if floor == Paint::WHITE { shade } else { text }, Paint::BLACK]
                .into_iter()
                .find(reads)
                .unwrap_or(Paint::WHITE),
            faded: if ink == Ink::Mono { Paint::gray(0xb8) } else { line.lighten(0.55) },
            pale,
            dark: ink != Ink::Low && die.is_some() && on_white > NEARLY_BLACK,
            solid,
            wash,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{ByColor, Color};
    use crate::graphics::theme::{Palette, Theme};

    #[test]
    fn dice_of_any_color_get_visible_lines_readable_words_and_a_floor_to_stand_out_on() {
        let steps = [0x00, 0x40, 0x80, 0xb0, 0xd0, 0xe8, 0xff];
        for rgb in (0..steps.len().pow(3)).map(|index| [index % 7, index / 7 % 7, index / 49].map(|step| steps[step])) {
            let die = Paint::from_rgb(rgb);
            for ink in [Ink::Color, Ink::Low, Ink::Mono] {
                let theme = Theme::new(&Palette { dice: ByColor([die; 4]), ..Palette::default() }, ink);
                let (hue, case) = (theme.hue(Color::Blue), format!("{} in {ink:?}", die.hex()));
                assert!(vision::contrast(hue.line, Paint::WHITE) >= SHOWS_ON_WHITE, "{case}");
                assert!(vision::contrast(hue.shade, hue.wash.fill) >= 4.5, "{case}");
                assert!(vision::contrast(hue.solid.text, hue.solid.fill) >= 3.0, "{case}");
                assert!(vision::contrast(hue.on_floor, hue.floor) >= 4.5, "{case}");
                assert!(vision::distance(die, hue.floor) >= 30.0, "{case}");
            }
        }
    }
}
