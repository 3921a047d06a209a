//! Random edits of randomly typed files, against the same edits of a plain JSON value.

use std::path::Path;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use serde_json::{Value as Json, json};

use super::typist::Typist;
use crate::design::edit::{Edit, Value, apply, read};
use crate::design::load::decode::decode_exactly;
use crate::design::load::{Loaded, MemoryFiles};

const FILES: u64 = 40;
const EDITS_A_FILE: usize = 10;
/// In bytes, with its quotes.
const LONGEST_VALUE: usize = 25;

fn new_side(name: &str, random: &mut Random) -> Json {
    let height = random.random_range(1..=3);
    let mut track = |color: &str| {
        let boxes: Vec<Json> = (0..height).map(|_| new_box(random)).collect();
        let levels = random.random_range(1..=height + 1);
        json!({ "color": color, "label": color, "boxes": boxes, "contribute": Vec::from_iter(1..=levels) })
    };
    // With two tracks to win, even a top box's contribution counts.
    json!({ "name": name, "tracks_to_win": 2, "scrap_rate": [4, 3], "track": [track("red"), track("green"), track("blue")] })
}

fn new_box(random: &mut Random) -> Json {
    let dice = ["R", "G G", "B=B", "R1 G"].choose(random);
    if random.random() { json!({ "dice": dice }) } else { json!({ "dice": dice, "name": "Cog" }) }
}

fn new_design(random: &mut Random) -> Json {
    let sides: Vec<Json> = ["A", "B"][..random.random_range(1..=2)].iter().map(|name| new_side(name, random)).collect();
    let game = json!({ "title": "T", "version": "1", "designer": "D", "min_players": 2, "max_players": 2 });
    json!({ "format": 1, "game": game, "side": sides, "targets": { "rounds": [6, 12], "evenness": 0.5 } })
}

fn at<'a>(design: &'a mut Json, path: &[Json]) -> &'a mut Json {
    path.iter().fold(design, |value, step| match step.as_str() {
        Some(key) => &mut value[key],
        None => &mut value[step.as_u64().unwrap() as usize],
    })
}

fn list(value: &mut Json) -> &mut Vec<Json> {
    value.as_array_mut().unwrap()
}

/// The design with every level written out, and without empty tables, which say nothing.
fn in_full(mut design: Json) -> Json {
    for side in list(&mut design["side"]) {
        let levels = list(&mut side["track"][0]["boxes"]).len() + 1;
        let fill = |values: &mut Vec<Json>| values.resize(levels.max(values.len()), values.last().unwrap().clone());
        fill(list(&mut side["scrap_rate"]));
        list(&mut side["track"]).iter_mut().for_each(|track| fill(list(&mut track["contribute"])));
    }
    design.as_object_mut().unwrap().retain(|_, value| *value != json!({}));
    design
}

/// Makes an edit of the design, written in full, and returns it as the page would send it.
fn edit_at_random(design: &mut Json, fresh_name: &str, random: &mut Random) -> Vec<Json> {
    let sides = list(&mut design["side"]).len();
    let (side, track) = (random.random_range(0..sides), random.random_range(0..3));
    let height = list(&mut design["side"][side]["track"][0]["boxes"]).len();
    let (stage, level) = (random.random_range(0..height), random.random_range(0..=height));
    let text = *["Zoë", "a \"b\" \\ c", "it's # not, a ] comment"].choose(random).unwrap();
    let keys = [
        (json!(["game", "title"]), json!(text)),
        (json!(["side", side, "track", track, "label"]), json!(text)),
        (json!(["side", side, "track", track, "boxes", stage, "dice"]), json!("G2 B")),
        (json!(["side", side, "track", track, "boxes", stage]), new_box(random)),
        (json!(["side", side, "track", track, "contribute", level]), json!(random.random_range(1..4))),
        (json!(["side", side, "scrap_rate", level]), json!(random.random_range(2..5))),
        (json!(["side", side]), new_side(fresh_name, random)),
    ];
    let optional_keys = [
        (json!(["game", "boards_by"]), json!(text)),
        (json!(["dice", "per_color"]), json!(30)),
        (json!(["targets"]), json!({ "max_stalls": 0.01, "rounds": [5, 12] })),
        (json!(["rules", "scrap_limit"]), json!(9)),
        (json!(["side", side, "targets"]), json!({ "rising": true })),
        (json!(["side", side, "track", track, "boxes", stage, "bonus"]), json!("G G")),
        (json!(["targets", "rounds"]), json!([4, 9.5])),
        (json!(["print", "format"]), json!(["pdf", "svg"][..random.random_range(1..=2)])),
        (json!(["side", side, "track", track, "emblem"]), json!("clock")),
        (json!(["side", side, "track", track, "boxes", stage, "name"]), json!(text)),
    ];
    let lists = [json!(["side"]), json!(["side", side, "track"]), json!(["side", side, "track", track, "boxes"])];
    let mut whole = lists.choose(random).unwrap().clone();
    let item = |list: &Json, index: usize| json!([&list.as_array().unwrap()[..], &[json!(index)]].concat());
    match random.random_range(0..10) {
        0..=2 => {
            let (mut path, value) = [&keys[..], &optional_keys].concat().choose(random).unwrap().clone();
            *at(design, list(&mut path)) = value.clone();
            vec![json!({ "kind": "set", "path": path, "value": value })]
        }
        3 => {
            let mut path = optional_keys.choose(random).unwrap().0.clone();
            let (key, table) = list(&mut path).split_last().unwrap();
            let table = at(design, table);
            *table = if table.is_null() { json!({}) } else { table.take() };
            table.as_object_mut().unwrap().remove(key.as_str().unwrap());
            vec![json!({ "kind": "remove", "path": path })]
        }
        4 | 5 => {
            let items = list(at(design, list(&mut whole)));
            let (from, to) = (random.random_range(0..items.len()), random.random_range(0..items.len()));
            let moved = items.remove(from);
            items.insert(to, moved);
            vec![json!({ "kind": "move", "path": item(&whole, from), "to": to })]
        }
        6 => {
            // One item gives way to a copy of itself, so that the design stays sound.
            let index = random.random_range(0..list(at(design, list(&mut whole))).len());
            let gone = item(&whole, index + random.random_range(0..2));
            vec![json!({ "kind": "duplicate", "path": item(&whole, index) }), json!({ "kind": "remove", "path": gone })]
        }
        7 if sides > 1 => {
            list(&mut design["side"]).remove(side);
            vec![json!({ "kind": "remove", "path": ["side", side] })]
        }
        7 => {
            let (index, value) = (random.random_range(0..=sides), new_side(fresh_name, random));
            list(&mut design["side"]).insert(index, value.clone());
            vec![json!({ "kind": "insert", "path": ["side", index], "value": value })]
        }
        8 if height > 1 => {
            list(&mut design["side"][side]["scrap_rate"]).remove(stage + 1);
            for track in list(&mut design["side"][side]["track"]) {
                list(&mut track["boxes"]).remove(stage);
                list(&mut track["contribute"]).remove(stage + 1);
            }
            vec![json!({ "kind": "remove_row", "side": side, "at": stage })]
        }
        _ => {
            let repeat = |values: &mut Vec<Json>| values.insert(level, values[level].clone());
            repeat(list(&mut design["side"][side]["scrap_rate"]));
            for track in list(&mut design["side"][side]["track"]) {
                let dice = track["boxes"][level.saturating_sub(1)]["dice"].clone();
                list(&mut track["boxes"]).insert(level, json!({ "dice": dice }));
                repeat(list(&mut track["contribute"]));
            }
            vec![json!({ "kind": "add_row", "side": side, "at": level })]
        }
    }
}

/// Calls `check` with the file before each edit, the edit, the file after it, and the design that is meant.
fn for_each_edit(mut check: impl FnMut(&[u8], &[Edit], &[u8], &Json)) {
    for seed in 0..FILES {
        let random = &mut Random::seed_from_u64(seed);
        let mut design = new_design(random);
        let mut file = Typist { random, comments: 0 }.file(&design);
        assert_eq!(apply(&file, &[]).as_ref(), Ok(&file), "{}", text(&file));
        design = in_full(design);
        for turn in 0..EDITS_A_FILE {
            let edits = edit_at_random(&mut design, &format!("Side {turn}"), random);
            let edits: Vec<Edit> = serde_json::from_value(edits.into()).unwrap();
            design = in_full(design);
            let after = apply(&file, &edits).unwrap_or_else(|error| panic!("{error}\n{edits:?}\n{}", text(&file)));
            check(&file, &edits, &after, &design);
            file = after;
        }
    }
}

fn text(file: &[u8]) -> String {
    decode_exactly("", file.into()).unwrap().0
}

/// How many bytes lie between the first and the last that changed.
fn lost(before: &str, after: &str) -> usize {
    let start = before.bytes().zip(after.bytes()).take_while(|(a, b)| a == b).count();
    let end = before.bytes().rev().zip(after.bytes().rev()).take_while(|(a, b)| a == b).count();
    before.len().saturating_sub(start + end)
}

#[test]
fn an_edit_and_then_a_load_gives_the_edited_design() {
    let load = |file: Vec<u8>| {
        let loaded = Loaded::from_bytes("my.toml", file, Path::new(""), &MemoryFiles::default());
        let design = loaded.sound().unwrap_or_else(|| panic!("{}", loaded.report(Vec::new()).render()));
        (design.game.clone(), design.credits.title.clone(), design.targets.clone(), design.illustrations.len())
    };
    for_each_edit(|before, edits, after, design| {
        assert_eq!(in_full(json!(read(after).unwrap())), *design, "{edits:?}\n{}\n{}", text(before), text(after));
        let typed_afresh = Typist { random: &mut Random::seed_from_u64(0), comments: 0 }.file(design);
        assert_eq!(load(after.into()), load(typed_afresh), "{edits:?}");
    });
}

#[test]
fn an_edit_keeps_the_bytes_that_it_is_not_about() {
    let is_within = |part: &[u8], whole: &[u8]| {
        let mut rest = whole.iter();
        part.iter().all(|byte| rest.any(|other| other == byte))
    };
    let marks = |file: &[u8]| {
        let mut marks: Vec<char> = text(file).chars().filter(|c| !c.is_whitespace()).collect();
        marks.sort();
        marks
    };
    let mut checked = [0; 4];
    for_each_edit(|before, edits, after, _| {
        let (kind, kept) = match edits {
            [Edit::Insert { .. } | Edit::AddRow { .. }] => (0, is_within(before, after)),
            [Edit::Remove { .. } | Edit::RemoveRow { .. }] => (1, is_within(after, before)),
            [Edit::Move { .. }] => (2, marks(before) == marks(after)),
            [Edit::Set { value: Value::Text(_) | Value::Integer(_), .. }] => {
                (3, is_within(before, after) || lost(&text(before), &text(after)) <= LONGEST_VALUE)
            }
            _ => return,
        };
        assert!(kept, "{edits:?}\n{:?}\n{:?}", text(before), text(after));
        checked[kind] += 1;
    });
    assert!(checked.iter().all(|&count| count >= 30), "{checked:?}");
}
