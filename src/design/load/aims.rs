//! Reads what a design says about its balance: `[targets]` and `locked`.

use super::conform::Node;
use super::reader::Reader;
use super::settings::range;
use crate::design::problem::Place;
use crate::design::{Limit, Locks, Targets};

pub fn targets(table: &Node, reader: &mut Reader) -> Targets {
    Targets::from_fn(|aim| {
        let node = table.get(aim.key().name);
        match aim.key().kind {
            Limit::Amounts(_) => range(node, Node::number, reader).map(Limit::Amounts),
            Limit::Shares(_) => range(node, Node::number, reader).map(Limit::Shares),
            Limit::Share(_) => node.number().map(Limit::Share),
            Limit::Switch(_) => node.boolean().map(Limit::Switch),
        }
    })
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
