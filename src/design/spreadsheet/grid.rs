//! From a file's bytes to the rows under each header in it.

use std::path::Path;
use std::rc::Rc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::cell::Refusal;
use super::column::Column;
use super::workbook;

pub const LARGEST_SHEET: usize = 5 << 20;
/// Over twice what the largest design needs.
const MOST_ROWS: usize = 20_000;
const SEPARATORS: [u8; 4] = *b",;\t|";

pub struct Table {
    /// For a side that has no name.
    pub name: String,
    /// In a workbook of several.
    pub tab: Option<Rc<str>>,
    /// Whether an unquoted separator can have split a cell.
    pub is_text: bool,
    pub header: Row,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub number: usize,
    pub cells: Vec<Content>,
}

/// An error is what the cell holds in place of text, and the fix.
pub type Content = Result<String, (&'static str, &'static str)>;

impl Row {
    pub fn columns(&self) -> impl Iterator<Item = Option<Column>> {
        self.cells.iter().map(|cell| Column::headed(cell.as_ref().ok()?))
    }

    pub fn is_header(&self) -> bool {
        [Column::Color, Column::Dice].iter().all(|&needed| self.columns().any(|column| column == Some(needed)))
    }

    fn is_empty(&self) -> bool {
        self.cells.iter().all(|cell| cell.as_ref().is_ok_and(|text| text.trim().is_empty()))
    }
}

impl Table {
    /// Whatever stands above the header is a title.
    pub fn of(name: &str, is_text: bool, rows: impl Iterator<Item = Row>) -> Result<Option<Table>, Refusal> {
        let mut rows: Vec<Row> = rows.filter(|row| !row.is_empty()).take(MOST_ROWS + 1).collect();
        let Some(header) = rows.iter().position(Row::is_header) else { return Ok(None) };
        if rows.len() > MOST_ROWS {
            return Err(too_large(&format!("{MOST_ROWS} rows")));
        }
        let below = rows.split_off(header + 1);
        Ok(rows.pop().map(|header| Table { name: name.into(), tab: None, is_text, header, rows: below }))
    }
}

pub fn too_large(limit: &str) -> Refusal {
    Refusal::new(format!("this spreadsheet is over the limit of {limit}"), "copy the boards alone into a new one")
}

/// Never none.
pub fn tables(name: &str, bytes: &[u8], remarks: &mut Vec<String>) -> Result<Vec<Table>, Refusal> {
    if bytes.len() > LARGEST_SHEET {
        return Err(too_large(&format!("{} MiB", LARGEST_SHEET >> 20)));
    }
    let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
    let is_workbook = [&b"PK\x03\x04"[..], b"\xd0\xcf\x11\xe0"].iter().any(|magic| bytes.starts_with(magic));
    let tables = if is_workbook { workbook::tables(&stem, bytes, remarks)? } else { text(&stem, bytes, remarks)? };
    if tables.is_empty() {
        let help = "put a row of headings above the boxes, such as: Side, Color, Track, Box, Name, Dice, Adds";
        return Err(Refusal::new("no row of this spreadsheet has the headings Color and Dice", help));
    }
    Ok(tables)
}

fn text(name: &str, bytes: &[u8], remarks: &mut Vec<String>) -> Result<Vec<Table>, Refusal> {
    // Excel saves in the code page of its locale, and does not say which.
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if !encoding.name().starts_with("UTF") {
        remarks.push(format!(
            "The text was read as {}. If a letter is wrong, save the sheet as CSV UTF-8.",
            encoding.name()
        ));
    }
    let text = text.trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n");
    let mut readings = SEPARATORS.iter().map(|&separator| Table::of(name, true, records(&text, separator)));
    readings.find_map(Result::transpose).into_iter().collect()
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    reader.into_records().map_while(Result::ok).scan(0, |number, record| {
        // The reader passes over empty lines, which are rows all the same.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        *number += 1 + text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
        Some(Row { number: *number, cells: record.iter().map(|cell| Ok(cell.into())).collect() })
    })
}
