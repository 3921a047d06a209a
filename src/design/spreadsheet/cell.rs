//! Where a value stands in a spreadsheet, and what is said of a bad one.

use std::fmt::{self, Display};
use std::rc::Rc;

use super::column::Column;

/// Why a sheet cannot be taken: the place and the cause, and the fix.
#[derive(Debug)]
pub struct Refusal {
    pub message: String,
    pub help: String,
}

impl Refusal {
    pub(super) fn new(message: impl Display, help: impl Display) -> Refusal {
        Refusal { message: message.to_string(), help: help.to_string() }
    }
}

#[derive(Clone, Debug)]
pub struct Address {
    /// In a workbook of several.
    pub tab: Option<Rc<str>>,
    /// From 1, as a spreadsheet counts.
    pub row: usize,
    /// Its index from 0, and its heading.
    pub column: Option<(usize, Column)>,
}

impl Address {
    pub fn refuse(&self, cause: impl Display, help: impl Display) -> Refusal {
        Refusal::new(format!("{self}: {cause}"), help)
    }
}

impl Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(tab) = &self.tab {
            write!(f, "tab \"{tab}\", ")?;
        }
        write!(f, "row {}", self.row)?;
        self.column.map_or(Ok(()), |(index, column)| write!(f, ", column {} ({})", letters(index), column.heading()))
    }
}

/// A, B, and after Z, AA.
pub fn letters(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    (index / 26).checked_sub(1).map(letters).unwrap_or_default() + last.encode_utf8(&mut [0; 4])
}

#[derive(Clone, Debug)]
pub struct Cell<T> {
    pub value: T,
    pub at: Address,
}
