//! Reads whom a design credits.

use super::conform::Node;
use super::reader::Reader;
use crate::design::Credits;
use crate::design::problem::Place;

pub fn credits(table: &Node, reader: &mut Reader) -> Credits {
    let mut read = |key, place| {
        let node = reader.mark(place, table.get(key));
        reader.printed(node)
    };
    Credits {
        title: read("title", Place::Title).unwrap_or_default(),
        version: read("version", Place::Version).unwrap_or_default(),
        designer: read("designer", Place::Designer).unwrap_or_default(),
        boards_by: read("boards_by", Place::BoardsBy),
        art_by: read("art_by", Place::ArtBy),
        rulings_by: read("rulings_by", Place::RulingsBy),
    }
}
