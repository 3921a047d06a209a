//! Clicks, undos, older copies and restarts in any order: no change is lost without a notice, and none lands elsewhere.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use serde_json::{Value, json};

use super::{DESIGN, PATH, Tab, setting};
use crate::design::edit::{self, Edit, KeyPath};

const SEEDS: u64 = 20;
const TURNS: usize = 30;
const BOXES: usize = 9;

/// Each box has a comment that goes wherever it goes, and that the editor never reads.
fn design() -> String {
    let boxes = |track: usize, letter: char| {
        let line = |id| format!("  {{ dice = \"{letter}\", name = \"Box {id}\" }}, # id {id}\n");
        format!("[\n{}]", (3 * track..3 * track + 3).map(line).collect::<String>())
    };
    let red = &DESIGN[DESIGN.find("[\n").unwrap()..DESIGN.find("\n]").unwrap() + 2];
    DESIGN
        .replace(red, &boxes(0, 'R'))
        .replace("[\"G\", \"G G\"]", &boxes(1, 'G'))
        .replace("[\"B\", \"B B\"]", &boxes(2, 'B'))
}

fn line_of(file: &str, id: usize) -> Option<usize> {
    file.lines().position(|line| line.ends_with(&format!("# id {id}")))
}

fn path_of(file: &str, id: usize) -> KeyPath {
    edit::path_at(file.as_bytes(), line_of(file, id).unwrap() + 1, 3).unwrap()
}

/// By box and key.
fn values(file: &str) -> BTreeMap<(usize, &'static str), String> {
    let design = edit::read(file.as_bytes()).unwrap();
    let of_box = |id| ["dice", "name"].map(|key| ((id, key), design.at(&path_of(file, id)).unwrap().text(key).into()));
    (0..BOXES).filter(|&id| line_of(file, id).is_some()).flat_map(of_box).collect()
}

/// A track's boxes as they print, bottom to top.
fn boxes(file: &str, track: usize) -> Value {
    let design = json!(edit::read(file.as_bytes()).unwrap());
    let shed = design["side"].as_array().unwrap().iter().find(|side| side["name"] == "Shed").unwrap();
    let color = ["red", "green", "blue"][track];
    shed["track"].as_array().unwrap().iter().find(|track| track["color"] == color).unwrap()["boxes"].clone()
}

struct World {
    tab: Tab,
    random: Random,
    /// The file as a page last drew it, which may be some time ago, and its revision.
    drawn: (String, Value),
    /// The file as a text editor has it.
    copy: String,
    seen: Vec<String>,
    turn: usize,
}

impl World {
    /// A box, one of its keys, and a value that nothing has had yet.
    fn any_value(&mut self) -> ((usize, &'static str), String) {
        let (id, turn) = (self.random.random_range(0..BOXES), self.turn);
        match self.random.random_bool(0.5) {
            true => ((id, "dice"), format!("R{} G{}", turn % 6 + 1, turn / 6 + 1)),
            false => ((id, "name"), format!("Name {turn}")),
        }
    }

    fn any_rearrangement(&mut self, file: &str) -> Edit {
        let stage = path_of(file, self.random.random_range(0..BOXES));
        let to = self.random.random_range(0..3);
        let track = json!({ "color": "red", "label": format!("Track {}", self.turn), "contribute": 1, "boxes": "R" });
        let side = json!({ "name": format!("Side {}", self.turn), "track": track });
        match self.random.random_range(0..4) {
            0 => Edit::Insert { path: KeyPath::side(0), value: serde_json::from_value(side).unwrap() },
            1 => Edit::Move { path: stage.parent().parent(), to },
            _ => Edit::Move { path: stage, to },
        }
    }

    fn click(&mut self) {
        let ((id, key), value) = self.any_value();
        let mut expected = values(&self.tab.file());
        let action = setting(json!(path_of(&self.drawn.0, id).key(key)), json!(value));
        let is_up_to_date = self.drawn.0 == self.tab.file();
        if self.tab.act_on(&self.drawn.1, action).inspect_err(|error| assert!(!is_up_to_date, "{error}")).is_ok() {
            expected.insert((id, key), value);
        }
        assert_eq!(values(&self.tab.file()), expected);
    }

    fn save_the_copy(&mut self) {
        let ((id, key), value) = self.any_value();
        let (old_file, old_copy) = (self.tab.file(), self.copy.clone());
        let (before, opened) = (values(&old_file), values(&old_copy));
        let mut edits = vec![Edit::Set { path: path_of(&self.copy, id).key(key), value: value[..].into() }];
        if self.random.random_bool(0.4) {
            edits.push(self.any_rearrangement(&self.copy.clone()));
        }
        let was_up_to_date = self.copy == self.tab.file();
        self.copy = String::from_utf8(edit::apply(self.copy.as_bytes(), &edits).unwrap()).unwrap();
        self.tab.folder.files.insert(PATH, self.copy.clone());
        let state = if self.random.random_bool(0.3) { self.tab.restart() } else { self.tab.save_elsewhere(&self.copy) };
        self.seen.push(self.copy.clone());

        println!("The copy is saved with {edits:?}");
        let lost = state["lost"].as_array().unwrap();
        // A rearrangement may bring back an old order or an undone side, which looks just like an older copy.
        assert!(!was_up_to_date || edits.len() > 1 || lost.is_empty(), "{lost:?}");
        let missed = before.iter().filter(|&(place, value)| opened[place] != *value && *place != (id, key));
        for (_, value) in missed.clone() {
            let shows = |edit: &Value| ["mine", "place"].iter().any(|key| edit[key].as_str().unwrap().contains(value));
            assert!(lost.iter().any(shows), "{value} is not in {lost:?}");
        }
        self.tab.step("restore");
        let (file, is_in_doubt) = (self.tab.file(), lost.iter().any(|edit| edit["is_in_doubt"] == true));
        let merged = values(&file);
        assert_eq!(merged[&(id, key)], value);
        for track in 0..3 {
            let follows_its_comments = before.keys().filter(|place| place.0 / 3 == track).all(|place| {
                let is_missed = !is_in_doubt && missed.clone().any(|(missed, _)| missed == place);
                let allowed =
                    if is_missed { vec![&before[place]] } else { vec![&before[place], &opened[place], &value] };
                merged.get(place).is_some_and(|now| allowed.contains(&now))
            });
            // A merge reads no comments, so a box that the page has changed past knowing may come back without its own.
            // The track must then be the page's exactly, and the story ends, since it has lost track of the boxes.
            if !follows_its_comments {
                assert_eq!(boxes(&self.copy, track), boxes(&old_copy, track), "{merged:?}");
                assert_eq!(boxes(&file, track), boxes(&old_file, track));
                self.turn = TURNS;
            }
        }
    }

    fn take_a_turn(&mut self) {
        match self.random.random_range(0..12) {
            0..=3 => self.click(),
            4 => {
                let edit = self.any_rearrangement(&self.tab.file());
                self.tab.act(json!({ "kind": "edit", "edits": [edit] })).unwrap();
            }
            5 | 6 => _ = self.tab.step("undo"),
            7 => _ = self.tab.step("redo"),
            8 => _ = self.tab.restart(),
            9 => self.copy = self.tab.file(),
            _ => self.save_the_copy(),
        }
        self.seen.push(self.tab.file());
        println!("{}", self.tab.ask("history", Value::Null).unwrap()[0]["label"]);
        if self.random.random_bool(0.5) {
            self.drawn = (self.tab.file(), self.tab.state()["revision"].take());
        }
    }
}

fn live_through(seed: u64) {
    println!("seed {seed}");
    // With dice of no size it is never drawn, which would take most of the time.
    let design = design().replace("max_players = 3", "max_players = 3\n[dice]\nsize = 0");
    let mut tab = Tab::on(&design);
    let drawn = (design.clone(), tab.state()["revision"].take());
    let mut world = World { tab, random: Random::seed_from_u64(seed), drawn, copy: design, seen: Vec::new(), turn: 0 };
    while world.turn < TURNS {
        world.take_a_turn();
        world.turn += 1;
    }

    let World { mut tab, mut seen, .. } = world;
    tab.restart();
    for entry in tab.ask("history", Value::Null).unwrap().as_array().unwrap() {
        tab.travel(json!({ "kind": "version", "number": entry["number"] })).unwrap();
        seen.retain(|file| *file != tab.file());
    }
    assert_eq!(seen, [""; 0]);
}

/// `DICEWORKS_SEEDS` asks for a longer run.
#[test]
fn no_change_is_lost_in_silence_and_none_lands_elsewhere() {
    let seeds = 0..std::env::var("DICEWORKS_SEEDS").map_or(SEEDS, |seeds| seeds.parse().unwrap());
    let failed: Vec<u64> = seeds.filter(|&seed| std::panic::catch_unwind(|| live_through(seed)).is_err()).collect();
    assert_eq!(failed, [0; 0]);
}
