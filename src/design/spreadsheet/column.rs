//! The columns that a spreadsheet may have.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Side,
    Color,
    Track,
    Box,
    Name,
    Dice,
    Adds,
    Bonus,
    ScrapRate,
    ToWin,
}

/// Each with its heading, and then its other names.
pub const COLUMNS: [(Column, &[&str]); 10] = [
    (Column::Side, &["Side", "Board"]),
    (Column::Color, &["Color", "Colour"]),
    (Column::Track, &["Track", "Invention", "Label"]),
    (Column::Box, &["Box", "Level"]),
    (Column::Name, &["Name", "Box name"]),
    (Column::Dice, &["Dice", "Slots"]),
    (Column::Adds, &["Adds", "Contribute"]),
    (Column::Bonus, &["Bonus"]),
    (Column::ScrapRate, &["Scrap rate"]),
    (Column::ToWin, &["To win", "Tracks to win"]),
];

impl Column {
    pub fn heading(self) -> &'static str {
        COLUMNS[self as usize].1[0]
    }

    /// Only the letters count, in any case.
    pub fn headed(heading: &str) -> Option<Column> {
        let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).collect::<String>().to_lowercase();
        let heading = letters(heading);
        COLUMNS.iter().find(|(_, names)| names.iter().any(|name| letters(name) == heading)).map(|(column, _)| *column)
    }
}
