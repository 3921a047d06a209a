//! Lines of text that are ready to draw.

use std::sync::Arc;

use crate::design::Origin;
use crate::graphics::geom::{Affine, Rect, placed};
use crate::graphics::scene::{Canvas, GlyphRun, Node};

/// Italic is the upright face, leaning by about 11 degrees.
const SLANT: f64 = 0.2;
const ACCENT_EM: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

/// A paragraph set at one size and width.
#[derive(Clone)]
pub struct TextBlock {
    /// Each with its width.
    pub(super) lines: Vec<(Vec<SetRun>, f64)>,
    pub(super) line_height: f64,
    pub(super) cap_height: f64,
    /// The longest line. It is wider than was asked for if a word is.
    pub width: f64,
    /// Whether typed line breaks became spaces, for lack of height.
    pub lost_line_breaks: bool,
}

#[derive(Clone)]
pub(super) struct SetRun {
    pub run: GlyphRun,
    pub slanted: bool,
    pub origin: Option<Arc<Origin>>,
}

impl TextBlock {
    pub fn height(&self) -> f64 {
        self.lines.len() as f64 * self.line_height
    }

    pub fn line_height(&self) -> f64 {
        self.line_height
    }

    /// Draws it with its capitals centered on the frame's height.
    pub fn draw(&self, canvas: &mut Canvas, frame: Rect, align: Align) {
        let mut baseline = frame.center().y - self.height() / 2.0 + (self.line_height + self.cap_height) / 2.0;
        for (runs, width) in &self.lines {
            let left = match align {
                Align::Left => frame.x0,
                Align::Center => frame.center().x - width / 2.0,
                Align::Right => frame.x1 - width,
            };
            let top = baseline - (self.line_height + self.cap_height) / 2.0;
            let mut right = left + width;
            for part in runs.chunk_by(|a, b| a.origin == b.origin).rev() {
                let area = Rect::new(left + part[0].run.origin.x, top, right, top + self.line_height);
                part[0]
                    .origin
                    .iter()
                    .for_each(|origin| canvas.push(Node::Tag { area, meaning: Arc::clone(origin) as _ }));
                right = area.x0;
            }
            for SetRun { run, slanted, .. } in runs {
                if *slanted {
                    let slant = Affine::skew(-SLANT, 0.0).then_translate((left, baseline).into());
                    canvas.group(slant, |canvas| draw_run(canvas, run.clone()));
                } else {
                    draw_run(canvas, GlyphRun { origin: run.origin + (left, baseline), ..run.clone() });
                }
            }
            baseline += self.line_height;
        }
    }

    /// Draws it flush left, downward from a point, and returns the y below it.
    pub fn draw_from(&self, canvas: &mut Canvas, x: f64, y: f64) -> f64 {
        self.draw(canvas, Rect::new(x, y, x, y + self.height()), Align::Left);
        y + self.height()
    }
}

fn draw_run(canvas: &mut Canvas, run: GlyphRun) {
    for (accents, at) in run.positions().filter_map(|(glyph, at)| Some((glyph.attached.as_deref()?, at))) {
        // Drawn large and placed small, since exporters round a shape's own coordinates.
        let large = Affine::scale(ACCENT_EM) * accents;
        canvas.group(placed(at, run.em / ACCENT_EM), |canvas| canvas.fill(large, run.paint));
    }
    canvas.push(Node::Text(run));
}
