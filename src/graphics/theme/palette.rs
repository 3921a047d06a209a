//! The eight colors that a design may change.

use crate::game::ByColor;
use crate::graphics::scene::Paint;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub iron: Paint,
    pub brass: Paint,
    pub gold: Paint,
    pub cream: Paint,
    pub dice: ByColor<Paint>,
}

impl Default for Palette {
    fn default() -> Palette {
        Palette {
            iron: Paint::new(0x1f2a37, [80, 62, 42, 66]),
            brass: Paint::new(0xb98a2e, [20, 42, 95, 12]),
            gold: Paint::new(0xe9c878, [8, 20, 62, 0]),
            cream: Paint::new(0xfaf4e4, [1, 3, 12, 0]),
            dice: ByColor([
                Paint::new(0xc8372d, [10, 92, 90, 4]),
                Paint::new(0x1f8a62, [84, 20, 74, 6]),
                Paint::new(0x2561b8, [88, 62, 0, 0]),
                Paint::new(0xf2b722, [2, 30, 95, 0]),
            ]),
        }
    }
}

impl Palette {
    /// The dice are four evenly spaced steps from black to white.
    pub(super) fn mono() -> Palette {
        Palette {
            iron: Paint::gray(0x18),
            brass: Paint::gray(0x8c),
            gold: Paint::gray(0xd4),
            cream: Paint::gray(0xf2),
            dice: ByColor([0x24, 0x74, 0xbe, 0xff].map(Paint::gray)),
        }
    }
}
