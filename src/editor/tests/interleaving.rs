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

fn path_of(file: &str, id: usize) -> KeyPath {
    let line = file.lines().position(|line| line.ends_with(&format!("# id {id}"))).unwrap();
    edit::path_at(file.as_bytes(), line + 1, 3).unwrap()
}

/// By box and key.
fn values(file: &str) -> BTreeMap<(usize, &'static str), String> {
    let design = edit::read(file.as_bytes()).unwrap();
    let of_box = |id| ["dice", "name"].map(|key| ((id, key), design.at(&path_of(file, id)).unwrap().text(key).into()));
    (0..BOXES).flat_map(of_box).collect()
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
        let (before, opened) = (values(&self.tab.file()), values(&self.copy));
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
        // A move may bring an old order back, which looks just like an older copy.
        let has_moved = matches!(edits.last(), Some(Edit::Move { .. }));
        assert!(!was_up_to_date || has_moved || lost.is_empty(), "{lost:?}");
        let missed = before.iter().filter(|&(place, value)| opened[place] != *value && *place != (id, key));
        for (_, value) in missed.clone() {
            assert!(
                lost.iter().any(|edit| edit["mine"].as_str().unwrap().contains(value)),
                "{value} is not in {lost:?}"
            );
        }
        self.tab.step("restore");
        let is_in_doubt = lost.iter().any(|edit| edit["is_in_doubt"] == true);
        let merged = values(&self.tab.file());
        assert_eq!(merged[&(id, key)], value);
        assert!(is_in_doubt || missed.clone().all(|(place, value)| merged[place] == *value), "{merged:?}");
        assert!(merged.iter().all(|(place, now)| [&before[place], &opened[place], &value].contains(&now)));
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
