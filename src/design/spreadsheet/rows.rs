//! Reads the cells of one row, each by its column.

use super::cell::{Address, Cell, Refusal, letters};
use super::column::Column;
use super::grid::{Row, Table};
use super::guard::unguarded;
use crate::design::load::conform::tidy;
use crate::design::rules::{Contribution, NotationError, parse_dice};
use crate::game::{ByColor, Color, Recipe};
use crate::wording::{excerpt, list};

/// Each is `None` where its cell is empty or bad, or the sheet has no such column.
pub struct Entry {
    /// That of its Dice.
    pub at: Address,
    pub side: Option<Cell<String>>,
    pub color: Option<Cell<Color>>,
    pub label: Option<Cell<String>>,
    pub level: Option<Cell<usize>>,
    pub name: Option<Cell<String>>,
    pub dice: Option<Cell<Recipe>>,
    pub adds: Option<Cell<Contribution>>,
    pub bonus: Option<Cell<ByColor<u32>>>,
    pub rate: Option<Cell<i64>>,
    pub to_win: Option<Cell<i64>>,
}

impl Entry {
    /// Whether it has nothing of a row of the board, and so only heads the rows below it.
    pub fn is_heading(&self) -> bool {
        let Entry { level, name, dice, adds, bonus, rate, .. } = self;
        level.is_none() && name.is_none() && dice.is_none() && adds.is_none() && bonus.is_none() && rate.is_none()
    }
}

pub struct Header<'a> {
    table: &'a Table,
    columns: Vec<Option<Column>>,
}

/// The cause and the fix.
type Reading<T> = Result<T, (String, String)>;

impl<'a> Header<'a> {
    pub fn new(table: &'a Table, remarks: &mut Vec<String>, refusals: &mut Vec<Refusal>) -> Header<'a> {
        let header = Header { table, columns: table.header.columns().collect() };
        let mut unknown = Vec::new();
        let is_filled = |row: &Row, index: usize| row.cells.get(index).is_some_and(|cell| *cell != Ok(String::new()));
        for (index, (column, heading)) in header.columns.iter().zip(&table.header.cells).enumerate() {
            let heading = excerpt(heading.as_deref().unwrap_or_default().trim());
            match *column {
                Some(column) if header.index(column) != Some(index) => {
                    let at = Address { column: Some((index, column)), ..header.address(&table.header, column) };
                    let cause = format!("\"{heading}\" is a second column for {}", column.heading());
                    refusals.push(at.refuse(cause, "remove one of them, or give it another heading"));
                }
                None if !heading.is_empty() => unknown.push(format!("\"{heading}\"")),
                None if table.rows.iter().any(|row| is_filled(row, index)) => unknown.push(letters(index)),
                _ => {}
            }
        }
        match unknown.len() {
            0 => {}
            1 => remarks.push(format!("The column {} is not one of ours, and was ignored.", unknown[0])),
            _ => remarks.push(format!("The columns {} are not ours, and were ignored.", list(unknown, "and"))),
        }
        header
    }

    fn index(&self, column: Column) -> Option<usize> {
        self.columns.iter().position(|other| *other == Some(column))
    }

    pub fn has(&self, column: Column) -> bool {
        self.index(column).is_some()
    }

    pub fn address(&self, row: &Row, column: Column) -> Address {
        Address {
            tab: self.table.tab.clone(),
            row: row.number,
            column: self.index(column).map(|index| (index, column)),
        }
    }

    pub fn entry(&self, row: &Row, refusals: &mut Vec<Refusal>) -> Entry {
        let at = self.address(row, Column::Dice);
        let beyond = row.cells.iter().skip(self.columns.len()).flatten().any(|cell| !cell.trim().is_empty());
        if beyond && self.table.is_text {
            let help = "put quotes round a cell that holds the separator, or give every column a heading";
            refusals.push(Address { column: None, ..at.clone() }.refuse("it has more cells than the header", help));
        }
        let mut cells = Cells { header: self, row, refusals };
        Entry {
            at,
            side: cells.read(Column::Side, name),
            color: cells.read(Column::Color, color),
            label: cells.read(Column::Track, name),
            level: cells.read(Column::Box, level),
            name: cells.read(Column::Name, name),
            dice: cells
                .read(Column::Dice, |text| text.parse().map_err(|mut errors: Vec<_>| notation(errors.swap_remove(0)))),
            adds: cells.read(Column::Adds, adds),
            bonus: cells.read(Column::Bonus, |text| parse_dice(text).map_err(notation)),
            rate: cells.read(Column::ScrapRate, |text| number(text.strip_suffix(":1").unwrap_or(text))),
            to_win: cells.read(Column::ToWin, number),
        }
    }
}

struct Cells<'a> {
    header: &'a Header<'a>,
    row: &'a Row,
    refusals: &'a mut Vec<Refusal>,
}

impl Cells<'_> {
    fn read<T>(&mut self, column: Column, parse: impl Fn(&str) -> Reading<T>) -> Option<Cell<T>> {
        let reading = match self.row.cells.get(self.header.index(column)?)?.as_deref().map(tidy) {
            // People put a dash where there is nothing.
            Ok(text) if ["", "-", "–", "—"].contains(&text.as_str()) => return None,
            Ok(text) => parse(&text),
            Err(&(what, help)) => Err((format!("this cell holds {what}"), help.into())),
        };
        let at = self.header.address(self.row, column);
        let value = reading.map_err(|(cause, help)| self.refusals.push(at.refuse(cause, help))).ok()?;
        Some(Cell { value, at })
    }
}

fn notation(error: NotationError) -> (String, String) {
    (error.message, error.help)
}

fn name(text: &str) -> Reading<String> {
    Ok(unguarded(text))
}

fn color(text: &str) -> Reading<Color> {
    let color = Color::from_name(text).or_else(|| Color::from_letter(text.parse().ok()?));
    color.ok_or_else(|| {
        (
            format!("\"{}\" is not a color of the dice", excerpt(text)),
            "write red, green, blue or yellow, or its first letter".into(),
        )
    })
}

/// A sheet may show 2 as `2.0`, `2,00` or `2.00E+00`.
fn number(text: &str) -> Reading<i64> {
    // Three digits after the mark might be thousands.
    let is_clear = text.rsplit_once(['.', ',']).is_none_or(|(_, fraction)| fraction.len() != 3);
    let number = text.trim().replace(',', ".").parse::<f64>().ok().filter(|number| is_clear && number.fract() == 0.0);
    let number = number.map(|whole| whole as i64);
    number.ok_or_else(|| (format!("\"{}\" is not a whole number", excerpt(text)), "write one, such as 2".into()))
}

fn level(text: &str) -> Reading<usize> {
    let text = text.to_lowercase();
    let digits = if text == "start" { "0" } else { text.trim_start_matches("box").trim_start_matches("level") };
    let level = number(digits).ok().and_then(|level| level.try_into().ok());
    level.ok_or_else(|| {
        (format!("\"{}\" is not a box's number", excerpt(&text)), "write Start, or a number from 1".into())
    })
}

fn adds(text: &str) -> Reading<Contribution> {
    match text.starts_with(char::is_alphabetic) {
        true => parse_dice(text).map(Contribution::Named).map_err(notation),
        false => number(text).map(Contribution::Own),
    }
}
