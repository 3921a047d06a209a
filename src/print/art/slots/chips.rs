//! The small row of chips in front of a box, which repeats what it needs when dice hide the slots.

use std::sync::Arc;

use super::{links, single};
use crate::game::{Color, FaceSet, Link, Recipe, Slot};
use crate::graphics::font::Weight;
use crate::graphics::geom::{Affine, Rect, placed, rect};
use crate::graphics::scene::{Art, Canvas, Paint};
use crate::graphics::theme::Surface;
use crate::print::art::motifs::{self, Inking};
use crate::print::art::shapes::panel;
use crate::print::art::{ArtKey, Painter};
use crate::print::typeset::{Align, SMALLEST, Style, TextBlock};

const HEIGHT: f64 = 3.0;
const RADIUS: f64 = 0.6;
const GAP: f64 = 0.6;
/// Beside a linked group, where there is room.
const WIDEST_BORDER: f64 = 3.2;
/// What the signs between equal chips give up to the borders, where there is none.
const SQUEEZE: f64 = 0.5;
/// The part of a chip that gives the color, when there are faces beside it.
const COLOR_PART: f64 = 2.5;

/// What a row is made of.
enum Piece {
    Gap,
    /// A gap beside a linked group.
    Border,
    Chip(Arc<Art>),
    Sign(Link),
    Total(TextBlock),
}

/// A box's chips, measured.
pub struct Chips {
    /// Each with its width.
    pieces: Vec<(Piece, f64)>,
    borders: usize,
    /// By the signs, to the borders.
    given_up: f64,
}

impl Chips {
    pub fn new(painter: &Painter, recipe: &Recipe, track: Color) -> Chips {
        let mut pieces = Vec::new();
        let has_wide_signs = recipe.groups().iter().any(|group| group.link.is_some_and(|link| link != Link::Equal));
        let borders = recipe.groups().windows(2).filter(|pair| pair.iter().any(|group| group.link.is_some())).count();
        let (mut follows_link, mut given_up) = (false, 0.0);
        for group in recipe.groups() {
            for index in group.slots.clone() {
                match group.link.filter(|_| index > group.slots.start) {
                    Some(Link::Equal) => {
                        let squeeze = if borders > 0 { SQUEEZE } else { 0.0 };
                        given_up += squeeze;
                        pieces.push((Piece::Sign(Link::Equal), 2.2 - squeeze));
                    }
                    Some(link) => pieces.push((Piece::Sign(link), 2.9)),
                    None if index > 0 => {
                        let piece = if follows_link || group.link.is_some() { Piece::Border } else { Piece::Gap };
                        pieces.push((piece, if has_wide_signs { 2.0 * GAP } else { GAP }));
                    }
                    None => {}
                }
                pieces.push(chip(painter, recipe.slots()[index], track));
            }
            follows_link = group.link.is_some();
            if let Some(total) = group.link.and_then(links::total_in_brief) {
                let style = Style::new(Weight::Black, 8.0, painter.theme.text);
                let block = painter.paragraph(&total, style).set(style.size, f64::INFINITY);
                let width = block.width + GAP / 2.0;
                pieces.push((Piece::Total(block), width));
            }
        }
        Chips { pieces, borders, given_up }
    }

    /// The least that it takes.
    pub fn width(&self) -> f64 {
        self.pieces.iter().map(|piece| piece.1).sum::<f64>() + self.given_up
    }

    /// What it takes if it may have `spare` more.
    pub fn eased_width(&self, spare: f64) -> f64 {
        self.width() + (self.borders as f64 * (WIDEST_BORDER - GAP) - self.given_up).min(spare).max(0.0)
    }

    /// `frame` is at least `width` wide.
    pub fn draw(&self, painter: &Painter, canvas: &mut Canvas, frame: Rect) {
        let (mut x, y) = (frame.x0, frame.center().y);
        let parting = (frame.width() - self.width() + self.given_up) / self.borders.max(1) as f64;
        for (piece, width) in &self.pieces {
            match piece {
                Piece::Gap => {}
                Piece::Border => x += parting,
                Piece::Chip(art) => canvas.place(art, Affine::translate((x, y))),
                Piece::Sign(link) => {
                    let sign = placed((x + width / 2.0, y), 0.32 * width) * links::sign(*link);
                    canvas.stroke(sign, painter.theme.text, 0.3);
                }
                Piece::Total(block) => block.draw(canvas, rect(x, y, *width, 0.0), Align::Right),
            }
            x += width;
        }
    }
}

fn chip(painter: &Painter, slot: Slot, track: Color) -> (Piece, f64) {
    let hue = painter.theme.hue_or_wild(slot.color);
    let style = Style::new(Weight::Black, SMALLEST, hue.shade);
    let faces = (slot.faces != FaceSet::ALL).then(|| single::faces_in_brief(painter, slot.faces));
    // Faces alone say which color they are only on their own track.
    let names_color = faces.is_none() || slot.color != Some(track);
    let color_width = match (&faces, names_color) {
        (None, _) => HEIGHT,
        (Some(_), true) => COLOR_PART,
        (Some(_), false) => 0.0,
    };
    let faces_width = match &faces {
        None => 0.0,
        Some(_) if slot.face().is_some() => HEIGHT - 0.1 * color_width,
        Some(faces) => painter.width(faces, style) + 2.0 * GAP,
    };
    let frame = rect(0.0, -HEIGHT / 2.0, color_width + faces_width, HEIGHT);
    let art = painter.shared(ArtKey::Chip { slot, names_color }, |canvas| {
        if let Some(faces) = &faces {
            panel(canvas, frame, RADIUS, &Surface { fill: Paint::WHITE, edge: Some(hue.line.pen(0.25)), ..hue.solid });
            painter.write(canvas, faces, style, Rect { x0: color_width, ..frame }, Align::Center);
        }
        if names_color {
            let part = Rect { x1: color_width, ..frame };
            let solid = Surface { edge: hue.solid.edge.map(|pen| pen.paint.pen(0.18)), ..hue.solid };
            panel(canvas, part, RADIUS, &solid);
            motifs::symbol(painter, canvas, slot.color, part.center(), 0.98, Inking::new(solid.accent, solid.fill));
        }
    });
    (Piece::Chip(art), frame.width())
}
