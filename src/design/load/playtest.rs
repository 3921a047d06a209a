//! Reads `[pace]` and `[[playtest]]`.

use super::conform::Node;
use super::reader::Reader;
use crate::design::problem::Code;
use crate::design::{Pace, Playtest};
use crate::wording::{excerpt, suggest};

pub fn pace(table: &Node) -> Pace {
    let (usual, given) = (Pace::default(), |key| table.get(key).number());
    Pace {
        seconds_per_die: given("seconds_per_die").unwrap_or(usual.seconds_per_die),
        seconds_per_round: given("seconds_per_round").unwrap_or(usual.seconds_per_round),
        seconds_per_conversion: given("seconds_per_conversion").unwrap_or(usual.seconds_per_conversion),
    }
}

pub fn playtests(root: &Node, reader: &mut Reader) -> Vec<Playtest> {
    let sides: Vec<&str> =
        root.get("side").items().iter().map(|side| side.get("name").text().unwrap_or_default()).collect();
    let playtest = |table: &Node| {
        let name = table.get("side").text()?;
        let side = sides.iter().position(|side| side.to_uppercase() == name.to_uppercase());
        if side.is_none() && !sides.is_empty() {
            let message = format!("this design has no side called \"{}\"", excerpt(name));
            reader.report(Code::BadValue, table.get("side"), message, suggest(name, &sides));
        }
        Some(Playtest {
            side: side?,
            players: table.get("players").integer()?.try_into().ok()?,
            rounds: table.get("rounds").integer()?.try_into().ok()?,
            minutes: table.get("minutes").number(),
        })
    };
    root.get("playtest").items().iter().filter_map(playtest).collect()
}
