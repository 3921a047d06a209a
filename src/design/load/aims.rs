//! Reads what a design says about its balance: `[targets]`, `[pace]`, `[[playtest]]` and `locked`.

use super::conform::Node;
use super::reader::Reader;
use super::settings::range;
use crate::design::problem::{Code, Place, excerpt, suggest};
use crate::design::{Locks, Pace, Playtest, Targets};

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
