//! The sheet on which a table records its games, with a column for each key of a `[[playtest]]`.

use minijinja::context;

use super::{Page, extras};
use crate::design::Text;
use crate::graphics::font::Weight;
use crate::graphics::geom::{Rect, Size, columns, polyline, rect};
use crate::graphics::scene::{Canvas, Paint};
use crate::print::art::Painter;
use crate::print::art::motifs::{self, Inking};
use crate::print::art::shapes::panel;
use crate::print::typeset::{Align, SMALLEST, Style};

/// Each with its share of the width.
const COLUMNS: [(&str, f64); 7] = [
    ("date", 0.1),
    ("side", 0.14),
    ("players", 0.08),
    ("rounds", 0.08),
    ("minutes", 0.08),
    ("winner", 0.18),
    ("notes", 0.34),
];
const QUESTIONS: usize = 4;
const HEADER: f64 = 8.0;
const ROW: f64 = 12.5;
/// A question, and two lines to answer it on.
const QUESTION: f64 = 25.0;

pub fn page(painter: &Painter, area: Size) -> Page {
    let title = painter.word("feedback.title");
    Page::new(&title, area, 1.0, |canvas| {
        let how = painter.blame_credits(
            painter.word_with("feedback.how", context! { version => painter.design.credits.version.as_str() }),
        );
        extras::instructions(painter, canvas, area, &title, &how);
        let free = extras::below_instructions(area);
        let top = free.y1 - QUESTION * (QUESTIONS / 2) as f64 - 2.0;
        games(painter, canvas, Rect { y1: top - 4.0, ..free });
        for index in 0..QUESTIONS {
            let row = rect(0.0, top + QUESTION * (index / 2) as f64, area.width, QUESTION);
            columns(row, 2, 8.0)
                .nth(index % 2)
                .into_iter()
                .for_each(|frame| question(painter, canvas, index + 1, frame));
        }
    })
}

fn games(painter: &Painter, canvas: &mut Canvas, frame: Rect) {
    let (theme, body) = (&painter.theme, Rect { y0: frame.y0 + HEADER, ..frame });
    let count = (body.height() / ROW).floor().max(1.0);
    let rows = || {
        (0..count as usize)
            .map(|row| rect(0.0, body.y0 + body.height() * row as f64 / count, body.width(), body.height() / count))
    };
    panel(canvas, frame.with_size((frame.width(), HEADER)), (2.0, 2.0, 0.0, 0.0), &theme.banner);
    rows().skip(1).for_each(|row| canvas.stroke(polyline([(row.x0, row.y0), (row.x1, row.y0)]), theme.brass, 0.25));
    let mut x0 = 0.0;
    for (key, share) in COLUMNS {
        let x1 = x0 + share * frame.width();
        let heading = painter.word(&format!("feedback.{key}"));
        let style = Style::new(Weight::Bold, 9.5, theme.banner.text);
        painter.write(canvas, &heading, style, Rect::new(x0 + 1.0, frame.y0, x1 - 1.0, body.y0), Align::Center);
        if x0 > 0.0 {
            canvas.stroke(polyline([(x0, body.y0), (x0, body.y1)]), theme.brass, 0.25);
        }
        for cell in rows().map(|row| Rect { x0, x1, ..row }.inset((-2.0, -1.0))) {
            match key {
                "side" => sides(painter, canvas, cell),
                "winner" => colors(painter, canvas, cell),
                _ => {}
            }
        }
        x0 = x1;
    }
    canvas.stroke(frame.inset(-0.15).to_rounded_rect(2.0), theme.iron, 0.3);
}

/// To tick, if all their names fit. Otherwise the cell is for writing in.
fn sides(painter: &Painter, canvas: &mut Canvas, cell: Rect) {
    const TICK: f64 = 2.6;
    let (sides, style) = (painter.design.game.sides(), Style::new(Weight::Regular, 9.0, painter.theme.text));
    let size = Size::new(cell.width() - TICK - 1.5, cell.height() / sides.len() as f64);
    let names = sides.iter().map(|side| painter.paragraph(&Text::figure(side.name()), style).fit(size, SMALLEST));
    for (index, name) in names.collect::<Option<Vec<_>>>().iter().flatten().enumerate() {
        let line = Rect::from_origin_size((cell.x1 - size.width, cell.y0 + size.height * index as f64), size);
        canvas.stroke(rect(cell.x0, line.center().y - TICK / 2.0, TICK, TICK).to_rounded_rect(0.4), style.paint, 0.2);
        name.draw(canvas, line, Align::Left);
    }
}

fn colors(painter: &Painter, canvas: &mut Canvas, cell: Rect) {
    let colors = painter.design.game.colors();
    for (place, color) in columns(cell, colors.len(), 0.0).zip(colors) {
        let inking = Inking::new(painter.theme.hue(color).line, Paint::WHITE);
        motifs::symbol(painter, canvas, color, place.center(), 2.6, inking);
    }
}

fn question(painter: &Painter, canvas: &mut Canvas, number: usize, frame: Rect) {
    let (text, style) =
        (painter.word(&format!("feedback.question_{number}")), Style::new(Weight::Bold, 10.0, painter.theme.text));
    painter.write(canvas, &text, style, frame.with_size((frame.width(), 7.0)), Align::Left);
    for y in [frame.y0 + 14.0, frame.y0 + 22.0] {
        canvas.stroke(polyline([(frame.x0, y), (frame.x1, y)]), painter.theme.brass, 0.2);
    }
}
