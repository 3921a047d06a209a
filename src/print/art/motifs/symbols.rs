//! The shape that doubles each color.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use crate::game::{ByColor, Color};
use crate::graphics::geom::{BezPath, Point, Vec2, outline, placed, polygon, square};
use crate::graphics::scene::{Canvas, Paint, Pen};
use crate::print::art::Painter;

/// On a board with ordinary dice.
const LARGEST: f64 = 12.0;

/// A flame, a leaf, waves and a bolt, from -1 to 1.
static SYMBOLS: LazyLock<ByColor<BezPath>> = LazyLock::new(|| {
    ByColor(
        [
            "M.1,-1 C.2,-.4 .75,-.2 .75,.3 C.75,.75 .4,1 0,1 C-.4,1 -.75,.75 -.75,.3 C-.75,0 -.6,-.25 -.45,-.45 \
         C-.4,-.25 -.3,-.15 -.22,-.1 C-.3,-.5 -.15,-.8 .1,-1Z",
            "M.85,-.85 C1,.3 .4,.95 -.45,.68 L-.78,1 L-.92,.86 L.25,-.28 L-.64,.48 C-1,-.4 -.3,-.95 .85,-.85Z",
            "M-1,-.45 C-.6,-.95 -.35,-.85 0,-.6 C.35,-.35 .6,-.35 1,-.8 L1,-.3 C.6,.15 .35,.15 0,-.1 \
         C-.35,-.35 -.6,-.45 -1,.05Z M-1,.35 C-.6,-.15 -.35,-.05 0,.2 C.35,.45 .6,.45 1,0 L1,.5 \
         C.6,.95 .35,.95 0,.7 C-.35,.45 -.6,.35 -1,.85Z",
            "M.35,-1 L-.7,.2 L-.1,.2 L-.35,1 L.7,-.24 L.1,-.24Z",
        ]
        .map(outline),
    )
});

/// How a symbol is printed, and on what.
#[derive(Clone, Copy)]
pub struct Inking {
    fill: Option<Paint>,
    pen: Option<Pen>,
    ground: Paint,
    is_faint: bool,
}

impl Inking {
    pub fn new(paint: Paint, ground: Paint) -> Inking {
        Inking { fill: Some(paint), pen: None, ground, is_faint: false }
    }

    pub fn outlined(self, pen: Option<Pen>) -> Inking {
        Inking { pen, ..self }
    }

    /// For a symbol that dice will lie on.
    pub fn watermark(painter: &Painter, color: Color) -> Inking {
        let (hue, saves_ink) = (painter.theme.hue(color), painter.theme.saves_ink());
        let (fill, pen) = if saves_ink { (None, Some(hue.line.pen(0.25))) } else { (Some(hue.faded), None) };
        Inking { fill, pen, ground: Paint::WHITE, is_faint: true }
    }
}

/// A color's symbol, or an asterisk for `None`, which is any color.
pub fn symbol(
    painter: &Painter,
    canvas: &mut Canvas,
    color: impl Into<Option<Color>>,
    center: impl Into<Point>,
    radius: f64,
    Inking { fill, pen, ground, is_faint }: Inking,
) {
    let (color, center) = (color.into(), center.into());
    let Some(color) = color else { return canvas.shape(asterisk(center, radius), fill, pen) };
    let Some(own) = &painter.design.art.symbols[color] else {
        return canvas.shape(placed(center, radius) * &SYMBOLS[color], fill, pen);
    };
    // A picture cannot be outlined, so its paint goes some way toward the outline's.
    let paint = pen.map_or(fill.unwrap_or(ground), |pen| fill.unwrap_or(ground).mix(pen.paint, 0.3));
    // Most drawings leave a margin, which ours do not.
    let (picture, frame) = (painter.picture(own, ground), square(center, 2.2 * radius));
    if is_faint { picture.faint(canvas, frame, LARGEST, paint) } else { picture.mark(canvas, frame, LARGEST, paint) }
}

fn asterisk(center: Point, radius: f64) -> BezPath {
    let corners = [(-0.5, 0.24), (-0.25, 1.03), (0.25, 1.03)];
    let corner = |arm: f64, (offset, reach): (f64, f64)| {
        center + Vec2::from_angle((arm + offset + 0.5) * TAU / 6.0) * radius * reach
    };
    polygon((0..6).flat_map(|arm| corners.map(|at| corner(f64::from(arm), at))))
}
