//! The theme's drawings for a web page, each as the address of a square SVG picture on a clear ground.

use super::art::Painter;
use super::art::motifs::{self, Inking};
use super::export::svg::data_address;
use crate::game::Color;
use crate::graphics::geom::{Point, square};
use crate::graphics::scene::{Canvas, Paint};

const RADIUS: f64 = 10.0;

fn icon(draw: impl FnOnce(&mut Canvas)) -> String {
    data_address(&Canvas::draw(draw), square(Point::ZERO, 2.2 * RADIUS))
}

/// As it shows on a die of that color.
pub fn symbol(painter: &Painter, color: Color) -> String {
    let hue = painter.theme.hue(color);
    icon(|canvas| motifs::symbol(painter, canvas, color, Point::ZERO, RADIUS, Inking::new(hue.on_main, hue.main)))
}

pub fn worker(painter: &Painter) -> String {
    icon(|canvas| motifs::worker(painter, canvas, Point::new(0.0, 0.75 * RADIUS), 2.0 * RADIUS))
}

pub fn medal(painter: &Painter) -> String {
    icon(|canvas| motifs::medal(painter, canvas, Point::ZERO, RADIUS, Paint::WHITE))
}
