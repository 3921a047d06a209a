//! Reads what a design says about its balance: `[targets]` and `locked`.

use super::conform::Node;
use super::reader::Reader;
use super::settings::range;
use crate::design::problem::Place;
use crate::design::{Locks, Targets};

pub fn targets(table: &Node, reader: &mut Reader) -> Targets {
    Targets {
        rounds: range(table.get("rounds"), Node::number, reader),
        minutes: range(table.get("minutes"), Node::number, reader),
        max_stalls: table.get("max_stalls").number(),
        evenness: table.get("evenness").number(),
        max_tie_breaks: table.get("max_tie_breaks").number(),
        max_overflows: table.get("max_overflows").number(),
        rising: table.get("rising").boolean(),
    }
}

pub fn locks(sides: &Node) -> Locks {
    let mut locks = Locks::default();
    let mut note = |table: &Node, place| locks.0.extend((table.get("locked").boolean() == Some(true)).then_some(place));
    for (side, table) in sides.items().iter().enumerate() {
        note(table, Place::Side(side));
        for (track, table) in table.get("track").items().iter().enumerate() {
            note(table, Place::Boxes(side, track));
            for (stage, table) in table.get("boxes").items().iter().enumerate() {
                note(table, Place::Box(side, track, stage));
            }
        }
    }
    locks
}
