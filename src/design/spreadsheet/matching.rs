//! Which of a design's sides, tracks and boxes a spreadsheet means.

use super::cell::Cell;
use super::sides::{SheetSide, SheetTrack};
use crate::design::difference::Pairing;
use crate::design::edit::Value;
use crate::game::{Color, Recipe, Side, Track};

pub fn is_called(name: &str, cell: &Cell<String>) -> bool {
    name.to_uppercase() == cell.value.to_uppercase()
}

/// By `Side::index`, those that the sheet has under a new name, with all the same tracks.
pub fn renamed_sides<'a>(own: &[Side], sides: &'a [SheetSide]) -> Vec<(usize, &'a SheetSide)> {
    let mut new = Vec::from_iter(sides.iter().filter(|side| !own.iter().any(|old| is_called(old.name(), &side.name))));
    let missing = own.iter().filter(|old| !sides.iter().any(|side| is_called(old.name(), &side.name)));
    let renamed = missing.filter_map(|old| {
        let has_track =
            |side: &SheetSide, old: &Track| side.tracks.iter().any(|track| text(&track.label) == Some(old.label()));
        let found = new.iter().position(|side| old.tracks().iter().all(|track| has_track(side, track)))?;
        Some((old.index(), new.remove(found)))
    });
    renamed.collect()
}

/// For each of the sheet's tracks, the old one.
pub fn track_origins(old: &Side, side: &SheetSide) -> Vec<Option<usize>> {
    let outline = |color: Color, label: Option<&str>, boxes| {
        let keys = [("color", color.name().into()), ("boxes", Value::List(boxes))];
        // As a name too, a label outweighs a color and its dice: what the sheet has no column for belongs with it.
        let names = label.into_iter().flat_map(|label| ["label", "name"].map(|key| (key, label.into())));
        Value::table(keys.into_iter().chain(names))
    };
    let before = old.tracks().iter().map(|track| outline(track.color(), Some(track.label()), old_boxes(track, side)));
    let after = side.tracks.iter().map(|track| outline(track.color.value, text(&track.label), new_boxes(track)));
    Pairing::by_likeness(&Vec::from_iter(before), &Vec::from_iter(after)).origins(side.tracks.len())
}

pub fn box_origins(old: &Track, side: &SheetSide, track: &SheetTrack) -> Vec<Option<usize>> {
    Pairing::of_boxes(&old_boxes(old, side), &new_boxes(track)).origins(track.boxes.len())
}

/// With only what the sheet has a column for.
fn old_boxes(old: &Track, side: &SheetSide) -> Vec<Value> {
    let stages = old.stages().iter();
    stages.map(|stage| box_outline(&stage.recipe, stage.name.as_deref().filter(|_| side.has_names))).collect()
}

fn new_boxes(track: &SheetTrack) -> Vec<Value> {
    track.boxes.values().map(|given| box_outline(&given.dice.value, text(&given.name))).collect()
}

fn box_outline(dice: &Recipe, name: Option<&str>) -> Value {
    Value::table([("dice", dice.to_string().into())].into_iter().chain(name.map(|name| ("name", name.into()))))
}

fn text(cell: &Option<Cell<String>>) -> Option<&str> {
    cell.as_ref().map(|cell| cell.value.as_str())
}
