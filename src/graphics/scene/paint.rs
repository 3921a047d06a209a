//! A flat color, for the screen and for the press.

use super::Pen;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Paint {
    pub rgb: [u8; 3],
    /// Percentages.
    pub cmyk: [u8; 4],
}

impl Paint {
    /// The most ink that a press takes in one place, as the sum of the four percentages.
    pub const MOST_INK: u32 = 240;
    pub const WHITE: Paint = Paint::new(0xffffff, [0; 4]);
    pub const BLACK: Paint = Paint::new(0, [0, 0, 0, 100]);

    pub const fn new(hex: u32, cmyk: [u8; 4]) -> Paint {
        Paint { rgb: [(hex >> 16) as u8, (hex >> 8) as u8, hex as u8], cmyk }
    }

    /// Separates a color without a profile. Grays come out in black ink alone.
    pub fn from_rgb(rgb: [u8; 3]) -> Paint {
        let [red, green, blue] = rgb.map(|channel| f64::from(channel) / 255.0);
        let brightest = red.max(green).max(blue);
        let ink = |channel: f64| if brightest > 0.0 { 1.0 - channel / brightest } else { 0.0 };
        let cmyk = [ink(red), ink(green), ink(blue), 1.0 - brightest];
        Paint { rgb, cmyk: cmyk.map(|ink| (ink * 100.0).round() as u8) }
    }

    pub fn gray(level: u8) -> Paint {
        Paint::from_rgb([level; 3])
    }

    /// The gray that looks as light as this color.
    pub fn to_gray(self) -> Paint {
        let [red, green, blue] = self.rgb.map(u32::from);
        Paint::gray(((299 * red + 587 * green + 114 * blue + 500) / 1000) as u8)
    }

    /// The same on screen, but printed with black ink alone so that small type stays sharp.
    pub fn in_black_ink(self, percent: u8) -> Paint {
        Paint { cmyk: [0, 0, 0, percent], ..self }
    }

    /// With less cyan, magenta and yellow, if there would be more than `MOST_INK` in all.
    pub fn within_ink_limit(self) -> Paint {
        let [cyan, magenta, yellow, black] = self.cmyk.map(u32::from);
        let (color, room) = (cyan + magenta + yellow, Paint::MOST_INK - black);
        let less = |ink: u32| if color > room { ink * room / color } else { ink };
        Paint { cmyk: [less(cyan), less(magenta), less(yellow), black].map(|ink| ink as u8), ..self }
    }

    /// `amount` of the way from this color to `other`.
    pub fn mix(self, other: Paint, amount: f64) -> Paint {
        let between = |from: u8, to: u8| (f64::from(from) + (f64::from(to) - f64::from(from)) * amount).round() as u8;
        Paint {
            rgb: std::array::from_fn(|channel| between(self.rgb[channel], other.rgb[channel])),
            cmyk: std::array::from_fn(|ink| between(self.cmyk[ink], other.cmyk[ink])),
        }
    }

    pub fn lighten(self, amount: f64) -> Paint {
        self.mix(Paint::WHITE, amount)
    }

    pub fn darken(self, amount: f64) -> Paint {
        let [cyan, magenta, yellow, _] = self.cmyk;
        self.mix(Paint::new(0, [cyan, magenta, yellow, 100]), amount)
    }

    pub fn pen(self, width: f64) -> Pen {
        Pen { paint: self, width }
    }

    pub fn hex(self) -> String {
        let [red, green, blue] = self.rgb;
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}
