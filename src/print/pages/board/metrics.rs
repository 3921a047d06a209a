//! The fixed lengths of a board.

use crate::print::art::{tokens, track};

/// Between columns, and between the board's main parts.
pub const GUTTER: f64 = 1.0;
pub const RATE_WIDTH: f64 = 9.4;
/// From a column's left edge to its contributions.
pub const LANE_MARGIN: f64 = 0.9;
/// The contributions' part of a column.
pub const LANE: f64 = LANE_MARGIN + tokens::CAPSULE_WIDTH + 0.6;
/// From a box's slots to its column's right edge.
pub const EDGE: f64 = 0.7;
/// The line with a box's number, name and chips. It is in front of the slots, since dice hide what
/// is behind them from a seated player.
pub const CAPTION: f64 = track::TAB.height;
/// Each further line of a name.
pub const CAPTION_LINE: f64 = 2.9;
/// Between the parts of that line.
pub const CAPTION_GAP: f64 = 1.2;
/// Between a box's slots and the row above.
pub const ABOVE_SLOTS: f64 = 0.4;
/// The widest pawn or meeple that a board makes room for, on paper.
pub const PAWN: f64 = 16.0;
