//! Gathers a spreadsheet's rows into sides and tracks.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::cell::{Cell, Refusal};
use super::column::Column;
use super::grid::Table;
use super::rows::{Entry, Header};
use crate::design::load::conform::tidy;
use crate::design::rules::{Contribution, MAX_SIDES};
use crate::game::{ByColor, Color, MAX_BOXES, Recipe};
use crate::wording::excerpt;

const MOST_REFUSALS: usize = 25;

pub struct SheetSide {
    pub name: Cell<String>,
    pub to_win: Option<Cell<i64>>,
    /// By level, where they are given.
    pub rates: BTreeMap<usize, Cell<i64>>,
    pub tracks: Vec<SheetTrack>,
    /// Whether an empty cell takes a box's name away, and likewise its bonus.
    pub has_names: bool,
    pub has_bonuses: bool,
}

pub struct SheetTrack {
    pub color: Cell<Color>,
    pub label: Option<Cell<String>>,
    pub adds: BTreeMap<usize, Cell<Contribution>>,
    /// By number, from 1 with no gap.
    pub boxes: BTreeMap<usize, SheetBox>,
    /// Those of its rows, in the sheet's order.
    levels: Vec<usize>,
    gives_rates: bool,
}

pub struct SheetBox {
    pub dice: Cell<Recipe>,
    pub name: Option<Cell<String>>,
    pub bonus: Option<Cell<ByColor<u32>>>,
}

pub fn read(tables: &[Table], remarks: &mut Vec<String>) -> Result<Vec<SheetSide>, Vec<Refusal>> {
    let (mut sides, mut refusals) = (Vec::new(), Vec::new());
    for table in tables {
        let header = Header::new(table, remarks, &mut refusals);
        let rows = table.rows.iter().filter(|row| !row.is_header());
        let entries: Vec<_> = rows.map(|row| (row, header.entry(row, &mut refusals))).collect();
        // Rows with a cell missing would only be refused again, for the wrong cause.
        if !refusals.is_empty() {
            continue;
        }
        let (mut side, mut color, mut label) = (None, None, None);
        for (row, mut entry) in entries {
            (side, color) = (entry.side.take().or(side), entry.color.clone().or(color));
            label = entry.label.take().or(label.filter(|_| entry.color.is_none()));
            let is_heading = entry.is_heading();
            if is_heading && entry.to_win.is_none() {
                continue;
            } else if !is_heading && color.is_none() {
                let at = header.address(row, Column::Color);
                refusals
                    .push(at.refuse("this row has no color, and none above it", "write red, green, blue or yellow"));
                break;
            }
            let name = side.get_or_insert_with(|| {
                let (name, source) = (named_after(&table.name), if table.tab.is_some() { "tab" } else { "file" });
                remarks.push(format!("The side \"{name}\" is named after its {source}."));
                Cell { value: name, at: header.address(row, Column::Side) }
            });
            let added = side_named(&mut sides, name, &header).and_then(|side| {
                side.to_win = agreed(side.to_win.clone(), entry.to_win.take(), "a side")?;
                let Some(color) = color.as_ref().filter(|_| !is_heading) else { return Ok(()) };
                side.add(color, Entry { label: label.take(), ..entry }, &header, remarks)
            });
            refusals.extend(added.err());
        }
    }
    if refusals.is_empty() {
        refusals.extend(sides.iter_mut().filter_map(|side| side.finish().err()));
    }
    if refusals.is_empty() && sides.is_empty() {
        refusals.push(Refusal::new("this spreadsheet has no boxes under its header", "give each box a row"));
    }
    refusals.truncate(MOST_REFUSALS);
    if refusals.is_empty() { Ok(sides) } else { Err(refusals) }
}

pub fn named_after(name: &str) -> String {
    let name = tidy(&name.replace('_', " "));
    name.chars().take(1).flat_map(char::to_uppercase).chain(name.chars().skip(1)).collect()
}

fn side_named<'a>(
    sides: &'a mut Vec<SheetSide>,
    name: &Cell<String>,
    header: &Header,
) -> Result<&'a mut SheetSide, Refusal> {
    let wanted = name.value.to_uppercase();
    let index = sides.iter().position(|side| side.name.value.to_uppercase() == wanted).unwrap_or(sides.len());
    if index == MAX_SIDES {
        return Err(name.at.refuse(format!("a design has at most {MAX_SIDES} sides"), "split the sheet in two"));
    } else if index == sides.len() {
        let (has_names, has_bonuses) = (header.has(Column::Name), header.has(Column::Bonus));
        sides.push(SheetSide {
            name: name.clone(),
            to_win: None,
            rates: BTreeMap::new(),
            tracks: Vec::new(),
            has_names,
            has_bonuses,
        });
    }
    Ok(&mut sides[index])
}

/// A value that several rows may give must be the same in each.
fn agreed<T: PartialEq + Display>(
    known: Option<Cell<T>>,
    given: Option<Cell<T>>,
    whose: &str,
) -> Result<Option<Cell<T>>, Refusal> {
    match (known, given) {
        (Some(known), Some(given)) if known.value != given.value => {
            let [this, that] = [&given, &known].map(|cell| excerpt(&cell.value.to_string()));
            let cause =
                format!("this is \"{this}\", but row {} has \"{that}\", and {whose} has only one", known.at.row);
            Err(given.at.refuse(cause, "make them the same, or leave one empty"))
        }
        (known, given) => Ok(known.or(given)),
    }
}

impl SheetSide {
    fn add(
        &mut self,
        color: &Cell<Color>,
        entry: Entry,
        header: &Header,
        remarks: &mut Vec<String>,
    ) -> Result<(), Refusal> {
        let index = self.tracks.iter().position(|track| track.color.value == color.value).unwrap_or_else(|| {
            let (adds, boxes, levels, gives_rates) = Default::default();
            self.tracks.push(SheetTrack { color: color.clone(), label: None, adds, boxes, levels, gives_rates });
            self.tracks.len() - 1
        });
        let track = &mut self.tracks[index];
        let level = match (&entry.level, &entry.dice) {
            (Some(level), _) => level.value,
            (None, None) if track.levels.is_empty() => 0,
            (None, Some(_)) if header.has(Column::Box) => {
                return Err(entry.at.refuse("this box has no number", "give its number, from 1, in the column Box"));
            }
            (None, _) => track.boxes.len() + 1,
        };
        let above = track.levels.last().copied();
        track.levels.push(level);
        track.gives_rates |= entry.rate.is_some();
        track.label = agreed(track.label.clone(), entry.label, "a track")?;
        let rate = agreed(self.rates.get(&level).cloned(), entry.rate, "a row of the board")?;
        self.rates.extend(rate.map(|rate| (level, rate)));
        track.adds.extend(entry.adds.or_else(|| track.adds.get(&above?).cloned()).map(|adds| (level, adds)));

        let at = entry.level.map_or(entry.at.clone(), |level| level.at);
        match (entry.dice, track.boxes.get(&level)) {
            (None, _) if level == 0 => {
                let name = entry.name.filter(|name| !name.value.eq_ignore_ascii_case("start"));
                remarks.extend(name.map(|name| format!("Start has no name, so {} was ignored.", name.at)));
                let bonus = entry.bonus.filter(|bonus| bonus.value.total() > 0);
                bonus.map_or(Ok(()), |bonus| Err(bonus.at.refuse("Start has no bonus", "move it to the row of a box")))
            }
            (Some(_), _) if level == 0 => Err(entry.at.refuse("Start has no slots", "number the boxes from 1")),
            (None, _) => {
                Err(entry.at.refuse("this box has no slots", "give it at least one, such as R for any red die"))
            }
            _ if level > MAX_BOXES => {
                Err(at
                    .refuse(format!("a track has at most {MAX_BOXES} boxes"), "remove some, or give them another Side"))
            }
            (_, Some(first)) => {
                let cause = format!("row {} is box {level} of the {} track too", first.dice.at.row, color.value);
                Err(at.refuse(cause, "give one of them another number, Color or Side"))
            }
            (Some(dice), None) => {
                track.boxes.insert(level, SheetBox { dice, name: entry.name, bonus: entry.bonus });
                Ok(())
            }
        }
    }

    fn finish(&mut self) -> Result<(), Refusal> {
        if let Some(to_win) = self.to_win.as_ref().filter(|_| self.tracks.is_empty()) {
            return Err(to_win.at.refuse("this is for a side that has no boxes", "move it to a row of its side"));
        }
        for track in &self.tracks {
            let gap = track.boxes.iter().zip(1..).find(|((number, _), expected)| *number != expected);
            let (at, missing) = match gap {
                Some(((_, above), missing)) => (&above.dice.at, missing),
                None if track.boxes.is_empty() => (&track.color.at, 1),
                None => continue,
            };
            let cause = format!("the {} track has no box {missing}", track.color.value);
            return Err(at.refuse(cause, "add a row for it, or number the boxes from 1 with no gap"));
        }
        self.repeat_rates();
        Ok(())
    }

    /// An empty rate is that of the level which the sheet has before it, whichever track gave that.
    fn repeat_rates(&mut self) {
        let giving = || self.tracks.iter().filter(|track| track.gives_rates).map(|track| &track.levels);
        let mut levels = Vec::from_iter(giving().flatten().copied());
        levels.sort_unstable();
        if giving().any(|levels| levels.first() > levels.last()) {
            levels.reverse();
        }
        let mut before = None;
        for level in levels {
            before = self.rates.get(&level).cloned().or(before);
            self.rates.extend(before.clone().map(|rate| (level, rate)));
        }
    }
}
