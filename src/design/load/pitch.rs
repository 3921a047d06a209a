//! Reads the `[pitch]` table.

use super::conform::Node;
use super::reader::Reader;
use super::settings::range;
use crate::design::{Emphasis, Pitch};

pub fn pitch(table: &Node, reader: &mut Reader) -> Pitch {
    let minutes = range(table.get("minutes"), Node::integer, reader);
    let mut text = |node: &Node| reader.prose(node);
    let point = |point: &Node| {
        let (lead, mut whole) = (text(point.get("lead")), text(point.get("text"))?);
        whole.runs.splice(..0, lead.map(|lead| (format!("{lead} "), Emphasis::Bold)));
        Some(whole)
    };
    Pitch {
        points: table.get("points").items().iter().filter_map(point).collect(),
        hook: text(table.get("hook")),
        overview: text(table.get("overview")),
        contact: table.get("contact").items().iter().filter_map(&mut text).collect(),
        playtests: table.get("playtests").items().iter().filter_map(&mut text).collect(),
        age: table.get("age").integer(),
        minutes,
    }
}
