//! Line drawings of inventions, and a design's own pictures in their place.

use super::key::Microns;
use super::shapes::gear;
use super::{ArtKey, Painter};
use crate::design::{Emblem, Illustration, Ornament};
use crate::graphics::geom::{BezPath, Circle, Rect, Shape, fitted, outline};
use crate::graphics::scene::Canvas;
use crate::graphics::theme::Surface;

/// Every emblem is drawn within this.
pub const FRAME: Rect = Rect::new(0.0, 0.0, 33.0, 24.0);

enum Stroke {
    Line(&'static str),
    /// Half as thick.
    Detail(&'static str),
    /// Closed, and hides what is behind it.
    Body(&'static str),
    Wheel(f64, f64, f64),
    Dot(f64, f64, f64),
    Gear(f64, f64, f64, u32),
}

#[rustfmt::skip]
fn strokes(emblem: Emblem) -> &'static [Stroke] {
    use Stroke::{Body, Detail, Dot, Gear, Line, Wheel};
    match emblem {
        Emblem::Locomotive => &[
            Line("M3,17 V5 H12 V17 M1.5,5 H13.5 M5.5,8 H9.5 V11.5 H5.5Z M12,9.5 H27 Q30,13.2 27,17 H3 M22,9.5 L21,4 H26 L25,9.5 \
                  M15,9.5 Q15,6.8 16.8,6.8 Q18.6,6.8 18.6,9.5 M28,17 L32,22 H27 M19.5,1.8 H15 M12.5,1.8 H11"),
            Detail("M17,9.5 V17 M22,9.5 V17"), Wheel(9.0, 18.3, 4.4), Wheel(18.2, 20.0, 2.7), Wheel(24.0, 20.0, 2.7),
            Line("M9,18.3 L18.2,20 H24"), Dot(9.0, 18.3, 1.0),
        ],
        Emblem::Automaton => &[
            Line("M8.5,7 H24.5 Q26.5,7 26.5,9 V19.5 Q26.5,22.5 23.5,22.5 H9.5 Q6.5,22.5 6.5,19.5 V9 Q6.5,7 8.5,7Z M16.5,7 V4 \
                  M6.5,11.5 H4 V17 H6.5 M26.5,11.5 H29 V17 H26.5"),
            Detail("M11.5,17 H21.5 V19.8 H11.5Z M14,17 V19.8 M16.5,17 V19.8 M19,17 V19.8 M13,1.2 L11.6,.6 M13,3.4 L11.6,4 M20,1.2 L21.4,.6 M20,3.4 L21.4,4"),
            Wheel(16.5, 2.5, 1.4), Wheel(12.3, 12.2, 2.4), Wheel(20.7, 12.2, 2.4), Dot(12.3, 12.2, 0.9), Dot(20.7, 12.2, 0.9),
        ],
        Emblem::Airship => &[
            Line("M7.5,5.3 L4,2 H1 L3,9.5 L1,17 H4 L7.5,13.7 M13,19 H25 L23,22.5 H15Z M13,20.5 H10.5 M10.5,18.8 V22.4"),
            Body("M3,9.5 C8,.5 31,.5 32,9.5 C31,18.5 8,18.5 3,9.5Z"),
            Detail("M3,9.5 C10,4.5 28,4.5 32,9.5 M3,9.5 C10,14.5 28,14.5 32,9.5 M3,9.5 H32 M14,16 L15,19 M24,16 L23,19 M19,16.3 V19"),
        ],
        Emblem::Lamp => &[
            Line("M13.3,18 C13.3,15 10,14 10,9.5 A6.5,6.5 0 0 1 23,9.5 C23,14 19.7,15 19.7,18Z M13.5,20.3 H19.5 M14.8,22.6 H18.2 \
                  M7,9.5 H3.5 M26,9.5 H29.5 M8.3,4.2 L5.5,2.3 M24.7,4.2 L27.5,2.3 M8.3,15 L5.5,16.9 M24.7,15 L27.5,16.9"),
            Detail("M15.5,18 L14.1,11 L15.3,9.4 L16.5,11 L17.7,9.4 L18.9,11 L17.5,18"),
        ],
        Emblem::Engine => &[
            Line("M.8,23.2 H32.2 M4.9,6.4 V2.2 H7.9 V6.4 M4,2.2 H8.8 M11,10.5 H14 Q15.4,10.5 15.4,12 V14 M14,18.6 V23.2 M17,18.6 V23.2"),
            Body("M1.8,23.2 V10 Q1.8,6.2 6.4,6.2 Q11,6.2 11,10 V23.2Z"), Body("M12.8,14 H18.2 V18.6 H12.8Z"),
            Wheel(25.4, 13.6, 7.0), Wheel(6.4, 11.6, 1.9),
            Detail("M25.4,8.2 A5.4,5.4 0 0 1 25.4,19 A5.4,5.4 0 0 1 25.4,8.2 V19 M20.7,10.9 L30.1,16.3 M20.7,16.3 L30.1,10.9 \
                    M6.4,11.6 L7.3,10.7 M1.8,15.6 H11 M4.2,23.2 V19.8 Q6.4,16.6 8.6,19.8 V23.2 M14.4,14 V18.6 \
                    M10.6,3.2 Q11,.6 13.4,1.6 Q15.4,-.2 17,1.8 Q19.6,1.4 19.2,3.6 Q18.8,5 16.6,4.6 H13"),
            Line("M18.2,16.3 H20.4 L25.4,13.6 M22.2,23.2 L23.2,20.4 M28.6,23.2 L27.6,20.4"), Dot(25.4, 13.6, 1.3),
        ],
        Emblem::Clock => &[
            Gear(5.0, 9.2, 4.4, 8), Gear(28.4, 11.0, 3.6, 7),
            Body("M1,21.4 V19.6 C10,19.6 5,1 16.5,1 C28,1 23,19.6 32,19.6 V21.4Z"), Wheel(16.5, 10.8, 6.4),
            Line("M16.5,6.9 V10.8 L19,12.4 M4,21.4 V23.2 H7.4 V21.4 M25.6,21.4 V23.2 H29 V21.4"), Dot(16.5, 10.8, 0.85),
            Detail("M16.5,4.4 V5.6 M16.5,17.2 V16 M10.1,10.8 H11.3 M22.9,10.8 H21.7 M19.7,5.3 L19.2,6.1 M22,7.6 L21.2,8.1 M22,14 L21.2,13.5 \
                    M19.7,16.3 L19.2,15.5 M13.3,16.3 L13.8,15.5 M11,14 L11.8,13.5 M11,7.6 L11.8,8.1 M13.3,5.3 L13.8,6.1 M10,19.3 H23"),
        ],
        Emblem::Submarine => &[
            Line("M19.4,6 V2.6 Q19.4,1.3 20.7,1.3 H22.6 M22.8,.5 V2.2 M9,12 L7,8.4 H4.8 L5.4,14.6 M9,19.8 L7,23.2 H4.8 L5.4,17 M4.4,15.8 H1.6"),
            Body("M14,10.6 L15,6 H22.6 L24,10.6Z"), Body("M4.2,15.8 C7,11.6 13,9.8 20,9.8 C28,9.8 32.2,12.6 32.2,15.8 C32.2,19 28,21.8 20,21.8 C13,21.8 7,20 4.2,15.8Z"),
            Wheel(13.6, 15.8, 1.7), Wheel(19.0, 15.8, 1.7), Wheel(24.4, 15.8, 1.7), Dot(17.4, 8.0, 0.5), Dot(20.4, 8.0, 0.5),
            Detail("M28.2,11.6 Q29.6,15.8 28.2,20 M9.6,11.8 Q8.6,15.8 9.6,19.8 M1.6,15.8 C-.2,11.6 3.4,11.6 1.6,15.8 C-.2,20 3.4,20 1.6,15.8 \
                    M27,5.4 a1.1,1.1 0 1 0 .01,0 M30,1.4 a1.5,1.5 0 1 0 .01,0 M1,4.6 Q2.6,3 4.2,4.6 T7.4,4.6 T10.6,4.6"),
        ],
        Emblem::Telescope => &[
            Line("M16,14 L11,23.2 M16,14 L21,23.2 M16,14 V23.2"), Body("M3,14.2 L8,12.3 L9,15 L4,16.9Z"),
            Body("M7.6,11.4 L19,7 L20.8,11.6 L9.4,16Z"), Body("M18.6,6 L26.6,2.9 L29.2,9.5 L21.2,12.6Z"), Wheel(16.0, 13.6, 1.4),
            Detail("M24.8,3.6 L27.4,10.2 M5,2 V7 M2.5,4.5 H7.5 M12,1 V4 M10.5,2.5 H13.5 M29,15 V19 M27,17 H31"),
        ],
        Emblem::Rocket => &[
            Line("M14.5,9.6 L9.6,9.8 L6.4,13.4 L11.4,14 M19.8,15.4 L19,20.2 L15.2,23 L15,18"),
            Body("M11,14.6 C14,7 20,1.6 28,1.2 C27.4,9 22,15.4 14.6,18.4Z"), Wheel(20.4, 8.8, 2.2),
            Detail("M23.4,2 Q26.4,3 27.2,6 M10.6,16.6 Q7.4,17.4 6.6,22.4 Q11.6,21.8 12.6,18.6 M4,3 V7 M2,5 H6 M28,17 V21 M26,19 H30"),
        ],
        Emblem::Gramophone => &[
            Body("M6,18 H22 V23.2 H6Z"), Line("M9,16 H20 M22,20.6 H25 V18.8 H27"),
            Body("M7,18 C3,12 6,8 12,7.4 C16,7 18,4 19.6,1 L25.4,12.6 C21,10.4 16,9.6 12.4,10.2 C8.6,10.8 7.6,13.6 9,18Z"),
            Body("M19.6,1 C22.4,-.4 28.2,11.2 25.4,12.6 C22.6,14 16.8,2.4 19.6,1Z"),
            Detail("M9,20.6 H19 M27,2.4 Q29,4.4 29,7.2 M29.4,.8 Q32,3.6 32,7.4"),
        ],
        Emblem::Gears => &[Gear(12.0, 13.4, 10.0, 10), Wheel(12.0, 13.4, 4.2), Dot(12.0, 13.4, 1.3), Gear(26.2, 7.2, 6.2, 7), Wheel(26.2, 7.2, 1.6)],
        Emblem::Flask => &[
            Line("M12.6,3.6 H20.4 M14,3.6 V10 L7.6,20.6 Q6.4,23.2 9,23.2 H24 Q26.6,23.2 25.4,20.6 L19,10 V3.6"),
            Detail("M10.6,15.6 Q13.6,14 16.5,15.6 T22.4,15.6 M24.6,4.6 a1.5,1.5 0 1 0 .01,0 M22.6,.6 a.9,.9 0 1 0 .01,0 M6,6 V10 M4,8 H8"),
            Dot(13.6, 19.8, 1.0), Dot(18.6, 18.6, 0.75), Dot(20.6, 20.8, 0.55),
        ],
        Emblem::Magnet => &[
            Line("M20,2.4 H12.6 A9.6,9.6 0 0 0 12.6,21.6 H20 V16 H12.6 A4,4 0 0 1 12.6,8 H20Z M16,2.4 V8 M16,16 V21.6"),
            Detail("M22.6,5.4 L26,3.4 L26.4,6.4 L30.6,4 M22.6,18.6 L26,20.6 L26.4,17.6 L30.6,20 M23,12 H25 M27,12 H31"),
        ],
        Emblem::Anvil => &[
            Line("M2,11.4 H29 V14.4 Q22,15 21.6,18 Q21.6,20.4 25.6,21 V23.2 H10 V21 Q14,20.4 14,18 Q13.6,16 10.6,16 Q4.4,15.6 2,11.4Z M19,4.4 L29.6,1.2"),
            Body("M13.8,1.8 L17.6,.6 L19.8,7.6 L16,8.8Z"), Detail("M10.6,11.4 V16 M12.6,8.6 L9.4,7.2 M12,5.2 L9.8,3 M22,8.8 L25,7.6"),
        ],
    }
}

/// Draws a track's emblem or picture in `frame`, on `surface`. `zoom` is how much the page will enlarge it.
pub fn illustration(
    painter: &Painter,
    canvas: &mut Canvas,
    illustration: &Illustration,
    frame: Rect,
    surface: &Surface,
    zoom: f64,
) {
    match illustration {
        Illustration::Emblem(which) => emblem(painter, canvas, *which, frame, surface),
        Illustration::Picture(own) => painter.picture(own, surface.fill).whole(canvas, frame, zoom),
    }
}

fn emblem(painter: &Painter, canvas: &mut Canvas, emblem: Emblem, frame: Rect, surface: &Surface) {
    let transform = fitted(FRAME, frame);
    // Lines do not thicken in step with the drawing.
    let width = match transform.as_coeffs()[0] {
        ..=0.55 => 1.1,
        ..=1.4 => 0.85,
        _ => 0.6,
    };
    let key = ArtKey::Emblem { emblem, line: surface.accent, ground: surface.fill, pen: Microns::from(width) };
    let art = painter.shared(key, |canvas| {
        let (ink, ground) = (surface.accent, surface.fill);
        let circle = |x, y, radius| -> BezPath { Circle::new((x, y), radius).into_path(0.02) };
        let has_gears = emblem == Emblem::Gears || matches!(painter.design.art.ornament, Ornament::BuiltIn);
        for stroke in strokes(emblem) {
            match *stroke {
                Stroke::Line(path) => canvas.stroke(outline(path), ink, width),
                Stroke::Detail(path) => canvas.stroke(outline(path), ink, 0.6 * width),
                Stroke::Body(path) => canvas.outlined(outline(path), ground, ink, width),
                Stroke::Wheel(x, y, radius) => canvas.outlined(circle(x, y, radius), ground, ink, width),
                Stroke::Dot(x, y, radius) => canvas.fill(circle(x, y, radius), ink),
                Stroke::Gear(..) if !has_gears => {}
                Stroke::Gear(x, y, radius, teeth) => {
                    canvas.outlined(gear((x, y), radius, teeth, 0.0, 0.1), ground, ink, 0.8 * width)
                }
            }
        }
    });
    canvas.place(&art, transform);
}
