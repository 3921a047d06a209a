//! Slots, and the boxes that they make up.

mod arrangement;
pub mod chips;
mod links;
mod single;

use std::sync::Arc;

pub use arrangement::{Arrangement, FRAME};

use super::Painter;
use crate::game::{MAX_SLOTS, Recipe};
use crate::graphics::geom::{Point, Rect};
use crate::graphics::scene::{Art, Canvas};

/// The radius of a slot's corners, as a share of its side.
const CORNER: f64 = 0.14;

/// Draws a box's slots on `squares`, with a frame round each linked group.
pub fn recipe(painter: &Painter, canvas: &mut Canvas, recipe: &Recipe, squares: &[Rect]) {
    let linked = || recipe.groups().iter().filter_map(|group| Some((group.link?, &squares[group.slots.clone()])));
    for (link, squares) in linked() {
        links::frame(painter, canvas, link, squares);
    }
    for (&slot, &square) in recipe.slots().iter().zip(squares) {
        single::draw(painter, canvas, slot, square);
    }
    for (link, squares) in linked() {
        links::signs(painter, canvas, link, squares);
    }
}

/// Any box on one line, centered on the origin, for a legend or a picker.
pub fn sample(painter: &Painter, shown: &Recipe, slot: f64) -> Arc<Art> {
    let squares = Arrangement::new(shown, MAX_SLOTS, slot).squares(Point::ZERO);
    Canvas::draw(|canvas| recipe(painter, canvas, shown, &squares))
}
