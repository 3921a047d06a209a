//! The edits that give a design a spreadsheet's sides, and touch nothing that already means the same.

use std::collections::BTreeMap;

use super::cell::{Address, Cell};
use super::matching::{box_origins, is_called, renamed_sides, track_origins};
use super::sides::{SheetBox, SheetSide, SheetTrack, named_after};
use crate::design::Design;
use crate::design::edit::{Edit, KeyPath, Value, rearranging, without_repeats};
use crate::design::problem::Place;
use crate::design::rules::Contribution;
use crate::game::{ByColor, Color, Side};
use crate::wording::count;

const DESIGNERS_RATES: [i64; 4] = [4, 3, 3, 2];
const ADDS: i64 = 1;

pub struct Merge<'a> {
    design: &'a Design,
    pub edits: Vec<Edit>,
    pub remarks: Vec<String>,
    /// The cell that each value comes from, by its path once all the edits are made. The outermost are first.
    origins: Vec<(String, Address)>,
}

impl<'a> Merge<'a> {
    pub fn new(design: &'a Design, remarks: Vec<String>) -> Merge<'a> {
        Merge { design, edits: Vec::new(), remarks, origins: Vec::new() }
    }

    pub fn origin_of(&self, path: &KeyPath) -> Option<&Address> {
        let path = path.to_string();
        self.origins.iter().rfind(|(outer, _)| path.starts_with(outer)).map(|(_, at)| at)
    }

    pub fn take(&mut self, sides: &[SheetSide], only: bool) {
        let own = self.design.game.sides();
        let renamed = if only { renamed_sides(own, sides) } else { Vec::new() };
        let matching = |old: &Side| {
            let new_name = renamed.iter().find(|(index, _)| *index == old.index()).map(|&(_, side)| side);
            sides.iter().find(|side| is_called(old.name(), &side.name)).or(new_name)
        };
        let (staying, leaving): (Vec<&Side>, Vec<&Side>) = own.iter().partition(|old| !only || matching(old).is_some());
        let new = sides.iter().filter(|side| !own.iter().filter_map(matching).any(|old| std::ptr::eq(old, *side)));
        // A list must never be empty, so the new sides come before the old ones go.
        for (index, side) in (own.len()..).zip(new.clone()) {
            let value = self.new_side(side);
            self.edits.push(Edit::Insert { path: KeyPath::side(index), value });
        }
        self.edits.extend(leaving.iter().rev().map(|old| Edit::Remove { path: KeyPath::side(old.index()) }));
        for (index, old) in staying.iter().enumerate() {
            matching(old).into_iter().for_each(|side| self.change_side(index, old, side));
        }
        let in_order = staying.iter().map(|old| matching(old)).chain(new.map(Some));
        in_order.enumerate().for_each(|(index, side)| side.into_iter().for_each(|side| self.trace(index, side)));
        if let Some(author) = self.design.credits.boards_by.as_ref().filter(|_| !self.edits.is_empty()) {
            self.remarks.push(format!("The pages still say that the boards are by {author}. `boards_by` sets that."));
        }
    }

    fn trace(&mut self, index: usize, side: &SheetSide) {
        let mut note =
            |path: KeyPath, at: Option<&Address>| self.origins.extend(at.map(|at| (path.to_string(), at.clone())));
        let path = KeyPath::side(index);
        note(path.clone(), Some(&side.name.at));
        note(path.key("tracks_to_win"), side.to_win.as_ref().map(|cell| &cell.at));
        side.rates.iter().for_each(|(&level, rate)| note(path.key("scrap_rate").index(level), Some(&rate.at)));
        for (number, track) in side.tracks.iter().enumerate() {
            let path = KeyPath::track(index, number);
            note(path.clone(), Some(&track.color.at));
            note(path.key("label"), track.label.as_ref().map(|cell| &cell.at));
            note(path.key("contribute"), track.adds.values().next().map(|cell| &cell.at));
            track.adds.iter().for_each(|(&level, adds)| note(path.key("contribute").index(level), Some(&adds.at)));
            for (stage, given) in track.boxes.values().enumerate() {
                let path = KeyPath::stage(index, number, stage);
                note(path.clone(), Some(&given.dice.at));
                note(path.key("name"), given.name.as_ref().map(|cell| &cell.at));
                note(path.key("bonus"), given.bonus.as_ref().map(|cell| &cell.at));
            }
        }
    }

    fn new_side(&mut self, side: &SheetSide) -> Value {
        let name = &side.name.value;
        let to_win = side.to_win.as_ref().map(|cell| cell.value).unwrap_or_else(|| {
            let usual = if side.tracks.len() == Color::ALL.len() { 2 } else { 1 };
            self.remarks.push(format!("On {name}, a player must finish {} to win.", count(usual, "track")));
            usual
        });
        if side.rates.is_empty() {
            self.remarks.push(format!(
                "{name} has the designer's own scrap rates: 4 on Start, 3 on boxes 1 and 2, and then 2."
            ));
        } else if !side.rates.contains_key(&0) {
            self.remarks.push(format!("On {name}, Start has the scrap rate of the lowest box that gives one."));
        }
        let solo_rounds = self.design.game.sides().iter().filter_map(Side::solo_rounds).max();
        self.remarks
            .extend(solo_rounds.map(|rounds| format!("On {name}, a lone player has {}.", count(rounds, "round"))));
        // The lowest worker sets the rate, so none of the designer's is given above the shortest track.
        let shortest = side.tracks.iter().map(|track| track.boxes.len()).min().unwrap_or(0);
        let rates = by_level(
            &side.rates,
            if side.rates.is_empty() { shortest } else { tallest(side) },
            |&rate| rate.into(),
            |level| side.rates.is_empty().then(|| DESIGNERS_RATES[level.min(DESIGNERS_RATES.len() - 1)].into()),
        );
        let keys = [
            ("name", name.as_str().into()),
            ("tracks_to_win", to_win.into()),
            ("scrap_rate", without_repeats(rates)),
            ("track", Value::List(side.tracks.iter().map(|track| self.new_track(name, track)).collect())),
        ];
        Value::table(keys.into_iter().chain(solo_rounds.map(|rounds| ("solo_rounds", i64::from(rounds).into()))))
    }

    fn new_track(&mut self, side: &str, track: &SheetTrack) -> Value {
        let color = track.color.value;
        let label = track.label.as_ref().map(|cell| cell.value.clone()).unwrap_or_else(|| {
            self.remarks.push(format!("On {side}, the {color} track is named after its color."));
            named_after(color.name())
        });
        let adds = by_level(
            &track.adds,
            track.boxes.len(),
            |&adds| contribution(adds, color),
            |_| track.adds.is_empty().then(|| ADDS.into()),
        );
        if !track.adds.contains_key(&0) {
            let dice = match &adds[0] {
                Value::Integer(dice) => count(dice, "die"),
                Value::Text(dice) => dice.clone(),
                _ => unreachable!("a contribution is a number or letters"),
            };
            let rows = if track.adds.is_empty() { "every row" } else { "Start, as on the row above it" };
            self.remarks.push(format!("On {side}, the {color} worker adds {dice} on {rows}."));
        }
        let boxes = Value::List(track.boxes.values().map(new_box).collect());
        Value::table([
            ("color", color.name().into()),
            ("label", label.into()),
            ("contribute", without_repeats(adds)),
            ("boxes", boxes),
        ])
    }

    fn set(&mut self, path: KeyPath, value: impl Into<Value>) {
        self.edits.push(Edit::Set { path, value: value.into() });
    }

    /// `old` is as it prints, and `place` says how it was typed.
    fn rename(&mut self, path: KeyPath, place: Place, old: Option<&str>, new: Option<&Cell<String>>) {
        match new.map(|cell| cell.value.as_str()) {
            new if new == old || new.is_some() && new == self.design.typed.get(&place).map(String::as_str) => {}
            Some(new) => self.set(path, new),
            None => self.edits.push(Edit::Remove { path }),
        }
    }

    /// `old` has a value for each of its own levels.
    fn change_levels(&mut self, path: KeyPath, old: Vec<Value>, new: Vec<Value>) {
        let is_same = new.len() >= old.len() && without_repeats(old) == without_repeats(new.clone());
        if !is_same {
            self.set(path, without_repeats(new));
        }
    }

    fn change_side(&mut self, index: usize, old: &Side, side: &SheetSide) {
        let path = KeyPath::side(index);
        if !is_called(old.name(), &side.name) {
            self.set(path.key("name"), side.name.value.as_str());
        }
        if let Some(to_win) = side.to_win.as_ref().filter(|cell| cell.value != old.tracks_to_win() as i64) {
            self.set(path.key("tracks_to_win"), to_win.value);
        }
        let old_rate = |level: usize| Value::from(i64::from(old.scrap_rate(level.min(old.height()))));
        let rates = by_level(&side.rates, tallest(side), |&rate| rate.into(), |level| Some(old_rate(level)));
        self.change_levels(path.key("scrap_rate"), (0..=old.height()).map(old_rate).collect(), rates);

        let origins = track_origins(old, side);
        let new_track = |index| self.new_track(old.name(), &side.tracks[index]);
        let moves = rearranging(&path.key("track"), old.tracks().len(), &origins, new_track);
        self.edits.extend(moves);
        for (to, (track, was)) in side.tracks.iter().zip(origins).enumerate() {
            was.into_iter().for_each(|was| self.change_track(KeyPath::track(index, to), (old, was), side, track));
        }
    }

    fn change_track(&mut self, path: KeyPath, (old_side, was): (&Side, usize), side: &SheetSide, track: &SheetTrack) {
        let (old, color) = (&old_side.tracks()[was], track.color.value);
        if let Some(label) = &track.label {
            self.rename(path.key("label"), Place::TrackLabel(old_side.index(), was), Some(old.label()), Some(label));
        }
        if track.adds.is_empty() && side.tracks.iter().any(|other| !other.adds.is_empty()) {
            self.remarks.push(format!("On {}, the {color} track has no Adds, and keeps its own.", old_side.name()));
        }
        let old_adds = |level| contribution(Contribution::Named(old.contribution(level)), old.color());
        let adds =
            by_level(&track.adds, track.boxes.len(), |&adds| contribution(adds, color), |level| Some(old_adds(level)));
        if color == old.color() {
            self.change_levels(path.key("contribute"), (0..=old.height()).map(old_adds).collect(), adds);
        } else {
            self.set(path.key("color"), color.name());
            self.set(path.key("contribute"), without_repeats(adds));
        }

        let (stages, boxes): (_, Vec<&SheetBox>) = (old.stages(), track.boxes.values().collect());
        let origins = box_origins(old, side, track);
        self.edits.extend(rearranging(&path.key("boxes"), stages.len(), &origins, |index| new_box(boxes[index])));
        let at = |index| path.key("boxes").index(index);
        for (index, given) in boxes.iter().enumerate() {
            let Some(earlier) = origins[index] else { continue };
            let (stage, bonus) = (&stages[earlier], given.bonus.as_ref().map(|cell| cell.value).unwrap_or_default());
            if stage.recipe != given.dice.value {
                self.set(at(index).key("dice"), given.dice.value.to_string());
            }
            if side.has_names {
                let place = Place::BoxName(old_side.index(), was, earlier);
                self.rename(at(index).key("name"), place, stage.name.as_deref(), given.name.as_ref());
            }
            match bonus.total() {
                _ if !side.has_bonuses || bonus == stage.bonus => {}
                0 => self.edits.push(Edit::Remove { path: at(index).key("bonus") }),
                _ => self.set(at(index).key("bonus"), bonus.to_string()),
            }
        }
    }
}

fn tallest(side: &SheetSide) -> usize {
    side.tracks.iter().map(|track| track.boxes.len()).max().unwrap_or(0)
}

fn new_box(given: &SheetBox) -> Value {
    let name = given.name.as_ref().map(|cell| ("name", cell.value.as_str().into()));
    let bonus = given.bonus.as_ref().map(|cell| ("bonus", cell.value.to_string().into()));
    Value::table([("dice", given.dice.value.to_string().into())].into_iter().chain(name).chain(bonus))
}

/// A number where that says the same.
fn contribution(adds: Contribution, own: Color) -> Value {
    match adds {
        Contribution::Own(dice) => dice.into(),
        Contribution::Named(dice) if dice == ByColor::only(own, dice[own]) => i64::from(dice[own]).into(),
        Contribution::Named(dice) => dice.to_string().into(),
    }
}

/// A value for each level up to `top`: the sheet's, or else `otherwise`, or else the nearest that the sheet gives.
fn by_level<T>(
    given: &BTreeMap<usize, Cell<T>>,
    top: usize,
    value: impl Fn(&T) -> Value,
    otherwise: impl Fn(usize) -> Option<Value>,
) -> Vec<Value> {
    let nearest = |level| given.range(..level).next_back().or(given.first_key_value()).map(|(_, cell)| cell);
    let at = |level| {
        let of = |cell: &Cell<T>| value(&cell.value);
        given.get(&level).map(of).or_else(|| otherwise(level)).or_else(|| nearest(level).map(of))
    };
    (0..=top).filter_map(at).collect()
}
