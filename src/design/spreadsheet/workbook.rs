//! The tabs of an .xlsx, .xls or .ods file, as the person who saved it saw them.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Range, Reader, SheetVisible, Sheets};

use super::cell::Refusal;
use super::grid::{Content, Row, Table, too_large};
use crate::wording::excerpt;

const LARGEST_UNPACKED: u128 = 50 << 20;
const RETYPE: &str = "format the column as text, and type it again";
const RESAVE: &str = "open the file in a spreadsheet program, and save it";

pub fn tables(name: &str, bytes: &[u8], remarks: &mut Vec<String>) -> Result<Vec<Table>, Refusal> {
    let unpacked = zip::ZipArchive::new(Cursor::new(bytes)).ok().and_then(|zip| zip.decompressed_size());
    if unpacked.is_some_and(|size| size > LARGEST_UNPACKED) {
        return Err(too_large(&format!("{} MiB once it is unpacked", LARGEST_UNPACKED >> 20)));
    }
    let unreadable = |error: calamine::Error| {
        let help = "save or export it again as .xlsx, .ods or CSV, with no password";
        Refusal::new(format!("this is not a spreadsheet that diceworks can read ({error})"), help)
    };
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(unreadable)?;
    let mut tables = Vec::new();
    for tab in book.sheets_metadata().to_vec() {
        let rows = rows(&mut book, &tab.name).map_err(unreadable)?;
        let is_empty = rows.is_empty();
        let rows = rows.into_iter().map(|(index, cells)| Row { number: index + 1, cells });
        let mut ignore = |why| remarks.push(format!("The tab \"{}\" {why}, and was ignored.", excerpt(&tab.name)));
        match Table::of(&tab.name, false, rows)? {
            Some(_) if tab.visible != SheetVisible::Visible => ignore("is hidden"),
            Some(table) => tables.push(Table { tab: Some(excerpt(&tab.name).into()), ..table }),
            None if is_empty => {}
            None => ignore("has no headings Color and Dice"),
        }
    }
    if let [only] = &mut tables[..] {
        (only.name, only.tab) = (name.into(), None);
    }
    Ok(tables)
}

/// By index, those that have anything of their own.
fn rows(book: &mut Sheets<Cursor<&[u8]>>, tab: &str) -> Result<BTreeMap<usize, Vec<Content>>, calamine::Error> {
    let values = book.worksheet_range(tab)?;
    // The reader does not tell the merged cells of an .ods, and only scripts that write .xlsx leave results out.
    let (formulas, merged) = match book {
        Sheets::Xlsx(book) => (book.worksheet_formula(tab)?, book.merge_cells_by_sheet_name(tab)?),
        Sheets::Xls(book) => (Range::empty(), book.merge_cells_by_sheet_name(tab)?),
        _ => Default::default(),
    };
    let width = [values.end(), formulas.end()].into_iter().flatten().map(|(_, last)| last as usize + 1).max();
    let mut rows = BTreeMap::new();
    let mut put = |corner: Option<(u32, u32)>, row: usize, column: usize, content| {
        let (top, left) = corner.unwrap_or_default();
        let cells = rows.entry(top as usize + row).or_insert_with(|| vec![Ok(String::new()); width.unwrap_or(0)]);
        cells[left as usize + column] = content;
    };
    for (row, column, _) in formulas.used_cells() {
        put(formulas.start(), row, column, Err(("a formula with no saved result", RESAVE)));
    }
    values.used_cells().for_each(|(row, column, value)| put(values.start(), row, column, shown(value)));
    for area in merged {
        let (top, column) = (area.start.0 as usize, area.start.1 as usize);
        let Some(content) = rows.get(&top).and_then(|cells| cells.get(column)).cloned() else { continue };
        let covered = rows.range_mut(top..).take_while(|(index, _)| **index <= area.end.0 as usize);
        covered.for_each(|(_, cells)| cells[column] = content.clone());
    }
    Ok(rows)
}

fn shown(cell: &Data) -> Content {
    match cell {
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => Err(("a date or a time", RETYPE)),
        Data::Error(_) => Err(("a formula's error", RETYPE)),
        _ => Ok(cell.to_string()),
    }
}
