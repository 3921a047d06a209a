//! The small row of chips above a box, which repeats what it needs when dice hide the slots.

use super::shapes::{panel, symbol};
use super::{ArtKey, Painter};
use crate::design::Text;
use crate::game::{Color, Recipe, Slot};
use crate::graphics::font::Weight;
use crate::graphics::geom::{Affine, Point, polyline, rect};
use crate::graphics::scene::{Canvas, Paint};
use crate::graphics::theme::Surface;
use crate::print::typeset::{Align, SMALLEST, Style};

const HEIGHT: f64 = 3.0;
const GAP: f64 = 0.6;
const LINK: f64 = 2.2;

/// A face alone says which color it is only on its own track.
fn chip_width(slot: &Slot, track: Color) -> f64 {
    if slot.face().is_some() && slot.color != Some(track) { 1.75 * HEIGHT } else { HEIGHT }
}

fn gap_before(recipe: &Recipe, slot: usize) -> f64 {
    if recipe.group_of(slot).slots.start < slot { LINK } else { GAP }
}

pub fn width(recipe: &Recipe, track: Color) -> f64 {
    recipe
        .slots()
        .iter()
        .enumerate()
        .map(|(index, slot)| gap_before(recipe, index) + chip_width(slot, track))
        .sum::<f64>()
        - GAP
}

/// `end` is the middle of the row's right end.
pub fn draw(painter: &Painter, canvas: &mut Canvas, recipe: &Recipe, track: Color, end: Point) {
    let mut x = end.x - width(recipe, track) - GAP;
    for (index, slot) in recipe.slots().iter().enumerate() {
        x += gap_before(recipe, index);
        let linked = recipe.group_of(index).slots.start < index;
        let width = chip_width(slot, track);
        let key = ArtKey::Chip { slot: *slot, linked, width: width.into() };
        canvas.place(
            &painter.shared(key, |canvas| chip(painter, canvas, slot, linked, width)),
            Affine::translate((x, end.y)),
        );
        x += width;
    }
}

fn chip(painter: &Painter, canvas: &mut Canvas, slot: &Slot, linked: bool, width: f64) {
    let hue = painter.theme.hue(slot.color.unwrap_or(Color::Red));
    let frame = rect(0.0, -HEIGHT / 2.0, width, HEIGHT);
    let solid = Surface { edge: hue.solid.edge.map(|pen| pen.paint.pen(0.18)), ..hue.solid };
    if let Some(face) = slot.face() {
        panel(canvas, frame, 0.6, &Surface { fill: Paint::WHITE, edge: Some(hue.line.pen(0.25)), ..solid });
        let style = Style::new(Weight::Black, SMALLEST, hue.shade);
        painter.write(
            canvas,
            &Text::figure(face.pips()),
            style,
            rect(width - HEIGHT, frame.y0, HEIGHT, HEIGHT),
            Align::Center,
        );
    }
    if slot.face().is_none() || width > HEIGHT {
        let symbol_frame = frame.with_size((if slot.face().is_none() { HEIGHT } else { 0.85 * HEIGHT }, HEIGHT));
        panel(canvas, symbol_frame, 0.6, &solid);
        canvas.fill(symbol(slot.color.unwrap_or(Color::Red), symbol_frame.center(), 0.98), solid.accent);
    }
    for y in [-0.36, 0.36].into_iter().filter(|_| linked) {
        canvas.stroke(polyline([(0.55 - LINK, y), (-0.55, y)]), painter.theme.iron, 0.3);
    }
}
