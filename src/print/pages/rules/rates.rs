//! A note on the scrap rate, with a table of the rates.

use std::ops::RangeInclusive;

use minijinja::context;

use super::item::PADDING;
use crate::design::Text;
use crate::design::problem::Place;
use crate::game::{Game, Side};
use crate::graphics::font::Weight;
use crate::graphics::geom::{Rect, Size, columns, rect};
use crate::graphics::scene::{Canvas, Paint};
use crate::graphics::theme::Surface;
use crate::print::art::shapes::panel;
use crate::print::art::{Painter, scrap};
use crate::print::typeset::{Align, Paragraph, SMALLEST, Style};

const CELL: Size = Size::new(17.5, 9.2);
/// A cell widens to this for long words.
const WIDEST_CELL: f64 = 26.0;
const GAP: f64 = 1.1;
const NAME_WIDTH: f64 = 22.0;
/// Words that have less room than this beside the table go above it.
const NARROWEST_TEXT: f64 = 38.0;

pub struct Rates {
    text: Paragraph,
    rows: Vec<RateRow>,
    cell_width: f64,
}

struct RateRow {
    /// Named only when the sides differ.
    side: Option<Text>,
    bands: Vec<(RangeInclusive<usize>, u32)>,
}

/// None unless they make a small table. After that the boards must speak.
fn rows(game: &Game) -> Vec<RateRow> {
    let steps =
        |side: &Side| side.rate_bands().into_iter().map(|(levels, rate)| (*levels.start(), rate)).collect::<Vec<_>>();
    let sides = game.sides();
    let alike = sides.iter().all(|side| steps(side) == steps(&sides[0]));
    let row = |side: &Side| RateRow {
        side: (!alike).then(|| Text::plain(side.name(), Place::SideName(side.index()))),
        bands: side.rate_bands(),
    };
    let rows: Vec<RateRow> = sides.iter().take(if alike { 1 } else { 2 }).map(row).collect();
    let is_small = |row: &RateRow| {
        row.bands.len() <= 4 && row.side.as_ref().is_none_or(|name| name.to_string().chars().count() <= 14)
    };
    if sides.len() <= 2 && rows.iter().all(is_small) { rows } else { Vec::new() }
}

impl Rates {
    pub fn new(painter: &Painter, text: Paragraph) -> Rates {
        let (rows, style) = (rows(&painter.design.game), Style::new(Weight::Regular, SMALLEST, painter.theme.text));
        let labels = rows.iter().flat_map(|row| (0..row.bands.len()).map(|band| row.levels(painter, band)));
        let widest = labels.map(|label| painter.width(&label, style) + 1.0).fold(CELL.width, f64::max);
        let most_cells = rows.iter().map(|row| row.bands.len()).max().unwrap_or(1) as f64;
        Rates { text, rows, cell_width: widest.min(WIDEST_CELL).min(4.0 * CELL.width / most_cells) }
    }

    fn table_size(&self) -> Size {
        let cells = self.rows.iter().map(|row| row.bands.len()).max().unwrap_or(0) as f64;
        let name = if self.rows.len() > 1 { NAME_WIDTH } else { 0.0 };
        let size = Size::new(name + cells * (self.cell_width + GAP), self.rows.len() as f64 * (CELL.height + GAP));
        (size - Size::new(GAP, GAP)).max(Size::ZERO)
    }

    /// The size of the words beside the table, if they fit there.
    fn beside(&self, size: f64, width: f64) -> Option<Size> {
        let width =
            Some(width - self.table_size().width - 2.0 * PADDING - 3.0).filter(|&width| width > NARROWEST_TEXT)?;
        Some(Size::new(width, self.text.height(size, width)?))
    }

    pub fn height(&self, size: f64, width: f64) -> Option<f64> {
        let (table, inside) = (self.table_size(), width - 2.0 * PADDING);
        let stacked =
            || Some(self.text.height(size, inside - 1.0)? + table.height + 1.0).filter(|_| table.width <= inside);
        Some(self.beside(size, width).map(|words| words.height.max(table.height)).or_else(stacked)? + 2.0 * PADDING)
    }

    pub fn draw(&self, painter: &Painter, canvas: &mut Canvas, size: f64, frame: Rect) {
        panel(canvas, frame, 1.8, &painter.theme.note);
        let (inner, table) = (frame.inset(-PADDING), self.table_size());
        let (words, corner) = match self.beside(size, frame.width()) {
            Some(words) => (
                rect(inner.x0 + 1.0, inner.y0, words.width, inner.height()),
                (inner.x1 - table.width, inner.center().y - table.height / 2.0),
            ),
            None => (
                Rect::new(inner.x0 + 1.0, inner.y0, inner.x1, inner.y1 - table.height - 1.0),
                (inner.center().x - table.width / 2.0, inner.y1 - table.height),
            ),
        };
        self.text.set(size, words.width()).draw(canvas, words, Align::Left);
        for (index, row) in self.rows.iter().enumerate() {
            row.draw(
                painter,
                canvas,
                rect(corner.0, corner.1 + index as f64 * (CELL.height + GAP), table.width, CELL.height),
            );
        }
    }
}

impl RateRow {
    fn levels(&self, painter: &Painter, band: usize) -> Text {
        let (levels, and_up) = (&self.bands[band].0, band + 1 == self.bands.len());
        painter.word_with("figure.levels", context! { first => *levels.start(), last => *levels.end(), and_up })
    }

    fn draw(&self, painter: &Painter, canvas: &mut Canvas, mut line: Rect) {
        if let Some(name) = &self.side {
            let words = Rect { x0: line.x0 - 2.0, x1: line.x0 + NAME_WIDTH - 1.5, ..line };
            painter.write(canvas, name, Style::new(Weight::Bold, 8.5, painter.theme.text), words, Align::Right);
            line.x0 += NAME_WIDTH;
        }
        let count = self.bands.len();
        for (band, ((_, rate), cell)) in self.bands.iter().zip(columns(line, count, GAP)).enumerate() {
            let surface = painter.theme.rate_band(band, count);
            let on_note = if band == 0 && count > 1 { Surface { fill: Paint::WHITE, ..surface } } else { surface };
            panel(canvas, cell, 1.3, &on_note);
            let at = |y: f64| rect(cell.x0 + 0.5, cell.y0 + y, cell.width() - 1.0, 0.0);
            let style = Style::new(Weight::Title, 12.0, surface.text);
            painter.write(canvas, &scrap::rate_text(painter, *rate), style, at(3.1), Align::Center);
            let style = Style::new(Weight::Regular, SMALLEST + 0.5, surface.text);
            painter.write(canvas, &self.levels(painter, band), style, at(6.8), Align::Center);
        }
    }
}
