//! A table for the terminal: labeled rows under headings, with a column for each player count.

use anstyle::{AnsiColor, Style};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
const BAR_WIDTH: usize = 5;
/// More columns than this go in a further table, so that lines fit a terminal.
const MOST_COLUMNS: usize = 4;

#[derive(Clone, Default)]
pub struct Cell {
    /// The bar's length from 0 to 1.
    bar: Option<(f64, Style)>,
    text: String,
    style: Style,
}

impl Cell {
    pub fn new(text: impl Into<String>) -> Cell {
        Cell { text: text.into(), ..Cell::default() }
    }

    pub fn styled(self, style: Style) -> Cell {
        Cell { style, ..self }
    }

    pub fn with_bar(self, length: f64, color: AnsiColor) -> Cell {
        Cell { bar: Some((length, color.on_default())), ..self }
    }

    fn width(&self) -> usize {
        self.text.chars().count() + self.bar.map_or(0, |_| BAR_WIDTH + 1)
    }

    /// Aligned right, with any bar at the left.
    fn render(&self, width: usize) -> String {
        let bar =
            self.bar.map_or(String::new(), |(length, style)| format!("{style}{:BAR_WIDTH$}{style:#} ", bar(length)));
        format!("{bar}{}{}{}{:#}", " ".repeat(width - self.width()), self.style, self.text, self.style)
    }
}

fn bar(length: f64) -> String {
    let eighths = (length.clamp(0.0, 1.0) * (8 * BAR_WIDTH) as f64).round() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

enum Row {
    Heading(String),
    Cells(String, Vec<Cell>),
}

pub struct TextTable {
    columns: usize,
    rows: Vec<Row>,
}

impl TextTable {
    pub fn new(titles: impl Iterator<Item = String>) -> TextTable {
        let titles: Vec<Cell> = titles.map(|title| Cell::new(title).styled(BOLD)).collect();
        TextTable { columns: titles.len(), rows: vec![Row::Cells(String::new(), titles)] }
    }

    pub fn heading(&mut self, text: impl Into<String>) {
        self.rows.push(Row::Heading(text.into()));
    }

    pub fn row(&mut self, label: impl Into<String>, cells: impl Iterator<Item = Cell>) {
        self.rows.push(Row::Cells(label.into(), cells.collect()));
    }

    pub fn render(&self) -> String {
        let labeled = || {
            self.rows.iter().filter_map(|row| match row {
                Row::Cells(label, cells) => Some((label, cells)),
                Row::Heading(_) => None,
            })
        };
        let label_width = labeled().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
        let width = labeled().flat_map(|(_, cells)| cells).map(Cell::width).max().unwrap_or(0);
        let at_once = self.columns.div_ceil(self.columns.div_ceil(MOST_COLUMNS).max(1)).max(1);
        let mut text = String::new();
        for first in (0..self.columns).step_by(at_once) {
            text.push('\n');
            for row in &self.rows {
                text += &match row {
                    Row::Heading(heading) => format!("{BOLD}{heading}{BOLD:#}\n"),
                    Row::Cells(label, cells) => {
                        let cells: Vec<_> =
                            cells.iter().skip(first).take(at_once).map(|cell| cell.render(width)).collect();
                        format!("  {label:label_width$}  {}\n", cells.join("  "))
                    }
                };
            }
        }
        text
    }
}

/// Breaks a paragraph into lines. Those after the first are indented as far as `lead` reaches.
pub fn paragraph(lead: &str, text: &str) -> String {
    const LINE: usize = 80;
    let indent = lead.chars().count();
    let (mut wrapped, mut column) = (lead.to_owned(), indent);
    for (index, word) in text.split(' ').enumerate() {
        let length = word.chars().count();
        if index > 0 && column + 1 + length > LINE {
            wrapped += &format!("\n{:indent$}", "");
            column = indent;
        } else if index > 0 {
            wrapped.push(' ');
            column += 1;
        }
        wrapped += word;
        column += length;
    }
    wrapped + "\n"
}
