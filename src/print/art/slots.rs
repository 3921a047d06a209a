//! Slots, and the boxes that they make up.

use std::ops::Range;
use std::sync::Arc;

use super::shapes::{panel, pips, symbol};
use super::{ArtKey, Painter};
use crate::game::{Color, Face, Recipe};
use crate::graphics::font::Weight;
use crate::graphics::geom::{Affine, Circle, Point, Rect, Size, polyline, rect, square};
use crate::graphics::scene::{Art, Canvas, Paint};
use crate::graphics::theme::{Hue, Ink};
use crate::print::typeset::{Align, SMALLEST, Style};

/// Between the slots of a line.
const GAP: f64 = 0.9;
/// How far a linked group's frame reaches past its slots.
pub const FRAME: f64 = 0.45;
/// Between lines, with room for a linked group's connector.
const LINE_GAP: f64 = 2.9;

/// Where the slots of a box lie.
#[derive(Clone, Debug)]
pub struct Arrangement {
    lines: Vec<Range<usize>>,
    slot: f64,
}

impl Arrangement {
    pub fn new(recipe: &Recipe, per_line: usize, slot: f64) -> Arrangement {
        let count = recipe.slots().len();
        let lines = count.div_ceil(per_line);
        // Lines as even as they can be, with linked groups kept whole if that takes no more of them.
        let whole_groups = |longest: usize| {
            let mut packed: Vec<Range<usize>> = Vec::new();
            for group in recipe.groups().iter().map(|group| group.slots.clone()) {
                match packed.last_mut() {
                    Some(line) if group.end - line.start <= longest => line.end = group.end,
                    _ => packed.push(group),
                }
            }
            (packed.len() == lines && packed.iter().all(|line| line.len() <= longest)).then_some(packed)
        };
        let even =
            || (0..lines).map(|line| (line * count).div_ceil(lines)..((line + 1) * count).div_ceil(lines)).collect();
        Arrangement { lines: (count.div_ceil(lines)..=per_line).find_map(whole_groups).unwrap_or_else(even), slot }
    }

    pub fn width_of(slots: usize, slot: f64) -> f64 {
        slots as f64 * (slot + GAP) - GAP + 2.0 * FRAME
    }

    pub fn height_of(lines: usize, slot: f64) -> f64 {
        lines as f64 * (slot + LINE_GAP) - LINE_GAP + 2.0 * FRAME
    }

    pub fn size(&self) -> Size {
        let longest = self.lines.iter().map(Range::len).max().unwrap_or(1);
        Size::new(Self::width_of(longest, self.slot), Self::height_of(self.lines.len(), self.slot))
    }

    /// Every slot's square, when the box is centered on `center`.
    pub fn squares(&self, center: Point) -> Vec<Rect> {
        let from_middle = |index: usize, count: usize| index as f64 - (count as f64 - 1.0) / 2.0;
        let mut squares = Vec::new();
        for (row, line) in self.lines.iter().enumerate() {
            let y = from_middle(row, self.lines.len()) * (self.slot + LINE_GAP);
            let x = |column| from_middle(column, line.len()) * (self.slot + GAP);
            squares.extend((0..line.len()).map(|column| square(center + (x(column), y), self.slot)));
        }
        squares
    }
}

/// Draws a box's slots on `squares`, with a frame round each linked group.
pub fn recipe(painter: &Painter, canvas: &mut Canvas, recipe: &Recipe, squares: &[Rect]) {
    let size = squares[0].width();
    // The squares' widths differ in their last bits, which must not make each its own part.
    let size = (size * 1000.0).round() / 1000.0;
    let mut rivets = Vec::new();
    for group in recipe.groups().iter().map(|group| group.slots.clone()).filter(|group| group.len() > 1) {
        let lines = squares[group].chunk_by(|a, b| a.y0 == b.y0);
        let frames: Vec<Rect> = lines.clone().map(|line| line[0].union(line[line.len() - 1]).inset(FRAME)).collect();
        rivets.extend(frames.windows(2).map(|pair| connector(painter, canvas, pair[0], pair[1], size)));
        rivets.extend(lines.flat_map(|line| line.windows(2)).map(|pair| pair[0].center().midpoint(pair[1].center())));
        for frame in frames {
            let frame_art =
                painter.shared(ArtKey::GroupFrame { width: frame.width().into(), slot: size.into() }, |canvas| {
                    let frame = Rect::from_center_size(Point::ZERO, frame.size());
                    canvas.fill(
                        frame.to_rounded_rect(0.14 * size + FRAME),
                        painter.theme.iron.lighten(if painter.theme.saves_ink() { 0.62 } else { 0.0 }),
                    );
                });
            canvas.place(&frame_art, Affine::translate(frame.center().to_vec2()));
        }
    }
    for (spec, square) in recipe.slots().iter().zip(squares) {
        canvas.place(
            &slot(painter, spec.color.unwrap_or(Color::Red), spec.face(), size),
            Affine::translate(square.center().to_vec2()),
        );
    }
    for center in rivets {
        canvas.place(&rivet(painter, (0.145 * size).clamp(1.1, 3.2)), Affine::translate(center.to_vec2()));
    }
}

/// Joins the parts of a group on two lines with a pipe, and returns where its rivet goes.
fn connector(painter: &Painter, canvas: &mut Canvas, upper: Rect, lower: Rect, size: f64) -> Point {
    let middle = (upper.y1 + lower.y0) / 2.0;
    let (left, right) = (upper.x0.max(lower.x0), upper.x1.min(lower.x1));
    let (from, to) = if right - left > 0.7 * size {
        ((left + right) / 2.0, (left + right) / 2.0)
    } else {
        (upper.x0 + size / 2.0, lower.x1 - size / 2.0)
    };
    let pipe = polyline([(from, upper.y1), (from, middle), (to, middle), (to, lower.y0)]);
    canvas.stroke(pipe, painter.theme.iron, if from == to { 0.42 * size } else { 1.2 });
    Point::new((from + to) / 2.0, middle)
}

fn rivet(painter: &Painter, radius: f64) -> Arc<Art> {
    painter.shared(ArtKey::Rivet { radius: radius.into() }, |canvas| {
        let rim = if painter.theme.saves_ink() { 0.1 } else { 0.2 };
        canvas.outlined(Circle::new(Point::ZERO, radius), Paint::WHITE, painter.theme.iron, rim * radius);
        for y in [-0.26 * radius, 0.26 * radius] {
            canvas.stroke(polyline([(-0.42 * radius, y), (0.42 * radius, y)]), painter.theme.iron, 0.24 * radius);
        }
    })
}

pub fn slot(painter: &Painter, color: Color, face: Option<Face>, size: f64) -> Arc<Art> {
    let key = ArtKey::Slot { color, face, size: size.into() };
    painter.shared(key, |canvas| match face {
        Some(face) => one_face(painter, canvas, color, face, size),
        None => any_face(painter, canvas, color, size),
    })
}

fn any_face(painter: &Painter, canvas: &mut Canvas, color: Color, size: f64) {
    let (hue, ink) = (painter.theme.hue(color), painter.theme.ink);
    let frame = square(Point::ZERO, size);
    panel(canvas, frame, 0.14 * size, &hue.solid);
    // Without color, a black slot in a black frame needs a clear line round it.
    let keyline = if ink == Ink::Mono { hue.on_main } else { hue.main.mix(hue.on_main, 0.4) };
    if ink != Ink::Low {
        canvas.stroke(frame.inset(-0.07 * size).to_rounded_rect(0.085 * size), keyline, 0.013 * size);
    }
    // Real dice have colors, so a page without any names them where there is room.
    let name = (ink == Ink::Mono)
        .then(|| painter.paragraph(&painter.color_name(color), Style::new(Weight::Bold, SMALLEST, hue.on_main)));
    let name = name.filter(|name| size > 13.0 && name.width() < 0.8 * size);
    let lift = if name.is_some() { 0.07 * size } else { 0.0 };
    canvas.fill(symbol(color, (0.0, -lift), if ink == Ink::Low { 0.155 } else { 0.23 } * size), hue.solid.accent);
    if let Some(name) = name {
        name.set(SMALLEST, size).draw(
            canvas,
            frame + crate::graphics::geom::Vec2::new(0.0, 0.29 * size),
            Align::Center,
        );
    }
}

fn one_face(painter: &Painter, canvas: &mut Canvas, color: Color, face: Face, size: f64) {
    let (hue, theme) = (painter.theme.hue(color), &painter.theme);
    let frame = square(Point::ZERO, size);
    let border = if theme.saves_ink() { 0.4 } else { 0.055 * size };
    let keyline = hue.solid.edge.filter(|_| theme.ink == Ink::Mono && hue.pale);
    let inner = frame.inset(-border).to_rounded_rect(0.14 * size - border);
    panel(canvas, frame, 0.14 * size, &hue.solid);
    if !theme.saves_ink() {
        canvas.shape(inner, Some(Paint::WHITE), keyline.map(|pen| pen.paint.pen(0.12)));
    }
    // The symbol hangs from the border on a tab, where no face has a pip and it cannot pass for one.
    let tab = rect(-0.118 * size, frame.y0 + 0.15, 0.236 * size, 0.255 * size - 0.15);
    let edge = hue.solid.edge.map(|pen| pen.paint.pen(0.18));
    canvas.shape(tab.to_rounded_rect((0.0, 0.0, 0.07 * size, 0.07 * size)), Some(hue.solid.fill), edge);
    canvas.fill(symbol(color, (0.0, frame.y0 + 0.135 * size), 0.085 * size), hue.solid.accent);
    let radius = if theme.saves_ink() { 0.064 } else { 0.088 };
    canvas.shape(Affine::scale(size) * pips(face, 0.262, radius), Some(hue.main), pip_outline(hue, theme.text, size));
}

/// A pale pip keeps its own color, and gets its contrast from a ring.
fn pip_outline(hue: &Hue, dark: Paint, size: f64) -> Option<crate::graphics::scene::Pen> {
    hue.pale.then(|| dark.pen(0.02 * size))
}
