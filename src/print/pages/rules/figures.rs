//! The figures in the rules' columns: a track with its parts named, the kinds of slot, the rates.

use std::ops::RangeInclusive;

use minijinja::context;

use crate::design::Text;
use crate::design::problem::Place;
use crate::game::{Game, Recipe, Side};
use crate::graphics::font::Weight;
use crate::graphics::geom::{Circle, Point, Rect, Size, columns, placed, polyline, rect};
use crate::graphics::scene::{Canvas, Paint};
use crate::graphics::theme::Surface;
use crate::print::art::shapes::panel;
use crate::print::art::slots::{self, Arrangement};
use crate::print::art::{Painter, ladder, scrap};
use crate::print::pages::excerpt::{self, Excerpt};
use crate::print::typeset::{Align, SMALLEST, Style};

/// The least that each figure needs.
pub const TRACK: Size = Size::new(58.0, 23.0);
pub const LEGEND: Size = Size::new(20.5, 8.4);

pub fn track(painter: &Painter, canvas: &mut Canvas, frame: Rect) {
    let (side, track) = excerpt::showcase(&painter.design.game);
    let (theme, spec) = (&painter.theme, &side.tracks()[track]);
    let width = (frame.width() - 24.5).min(42.0);
    let left = frame.x0 + (frame.width() - width) / 2.0 + 1.2;
    let excerpt = Excerpt::new(side, track, 1, rect(left, frame.y0, width, frame.height()));
    excerpt.draw(painter, canvas, 11.6);
    let badge = excerpt.spot(0) + (7.0, 0.0);
    ladder::contribution(painter, canvas, spec.color(), spec.contribution(0).total(), badge);
    excerpt.draw_worker(painter, canvas, 0);

    let (row, start, right) = (excerpt.row(1), excerpt.spot(0), excerpt.frame.x1);
    let slot = excerpt.slots(0).last().copied().unwrap_or(row);
    let in_slot = Point::new(slot.x1, slot.y1) - (0.2 * slot.width(), 0.2 * slot.width());
    let (add_y, box_y) = (row.y1 - 2.4, row.center().y);
    let leaders = [
        vec![(left - 1.6, start.y), (start.x - 2.9, start.y)],
        vec![(left - 1.6, add_y), (badge.x - 4.0, add_y), (badge.x - 1.5, badge.y - ladder::BADGE.height / 2.0)],
        vec![
            (right + 0.5, row.y0 + 0.4),
            (right + 1.4, row.y0 + 0.4),
            (right + 1.4, row.y1 - 0.4),
            (right + 0.5, row.y1 - 0.4),
        ],
        vec![(right + 1.4, box_y), (right + 2.3, box_y)],
        vec![in_slot.into(), ((in_slot.x + start.y - in_slot.y).min(right), start.y), (right + 2.3, start.y)],
    ];
    for leader in leaders {
        canvas.stroke(polyline(leader), theme.bronze, 0.3);
    }
    canvas.outlined(Circle::new(in_slot, 0.6), theme.bronze, Paint::WHITE, 0.25);
    let style = Style::new(Weight::Bold, 8.5, theme.text);
    let on_left = |y: f64, lines: f64| Rect::new(frame.x0, y - 1.75 * lines, left - 2.2, y + 1.75 * lines);
    let on_right = |y: f64| Rect::new(right + 2.9, y - 3.5, frame.x1, y + 3.5);
    painter.write(canvas, &painter.word("figure.worker"), style, on_left(start.y, 1.0), Align::Right);
    painter.write(canvas, &painter.word("figure.contribution"), style, on_left(add_y - 1.0, 2.1), Align::Right);
    painter.write(canvas, &painter.word("figure.box"), style, on_right(box_y), Align::Left);
    painter.write(canvas, &painter.word("figure.slot"), style, on_right(start.y), Align::Left);
}

/// A sample of the kind of slot that `role` names, at the left of `frame`.
pub fn legend(painter: &Painter, canvas: &mut Canvas, role: &str, frame: Rect) {
    const SLOT: f64 = 12.0;
    let sample = match role {
        "slot-any" => "R",
        "slot-face" => "G3",
        _ => "B=B",
    };
    let Ok(recipe) = sample.parse::<Recipe>() else { return };
    let center = (frame.x0 + (LEGEND.width - 2.6) / 2.0, frame.center().y);
    canvas.group(placed(center, 0.68), |canvas| {
        slots::recipe(painter, canvas, &recipe, &Arrangement::new(&recipe, 2, SLOT).squares(Point::ZERO));
    });
}

struct RateRow {
    /// Named only when the sides differ.
    side: Option<Text>,
    bands: Vec<(RangeInclusive<usize>, u32)>,
}

/// The scrap rates, for as long as they make a small table. After that the boards must speak.
#[derive(Default)]
pub struct Rates {
    rows: Vec<RateRow>,
}

impl Rates {
    const CELL: Size = Size::new(17.5, 9.2);
    const GAP: f64 = 1.1;
    const NAME: f64 = 22.0;

    pub fn new(game: &Game) -> Rates {
        let steps = |side: &Side| {
            side.rate_bands().into_iter().map(|(levels, rate)| (*levels.start(), rate)).collect::<Vec<_>>()
        };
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
        Rates { rows: if sides.len() <= 2 && rows.iter().all(is_small) { rows } else { Vec::new() } }
    }

    pub fn size(&self) -> Size {
        let cells = self.rows.iter().map(|row| row.bands.len()).max().unwrap_or(0) as f64;
        let name = if self.rows.len() > 1 { Self::NAME } else { 0.0 };
        let size = Size::new(
            name + cells * (Self::CELL.width + Self::GAP),
            self.rows.len() as f64 * (Self::CELL.height + Self::GAP),
        );
        (size - Size::new(Self::GAP, Self::GAP)).max(Size::ZERO)
    }

    pub fn draw(&self, painter: &Painter, canvas: &mut Canvas, frame: Rect) {
        for (index, row) in self.rows.iter().enumerate() {
            let mut line = rect(
                frame.x0,
                frame.y0 + index as f64 * (Self::CELL.height + Self::GAP),
                frame.width(),
                Self::CELL.height,
            );
            if let Some(name) = &row.side {
                line.x0 += Self::NAME;
                let style = Style::new(Weight::Bold, 8.5, painter.theme.text);
                painter.write(
                    canvas,
                    name,
                    style,
                    Rect { x0: frame.x0 - 2.0, x1: line.x0 - 1.5, ..line },
                    Align::Right,
                );
            }
            for (band, cell) in columns(line, row.bands.len(), Self::GAP).enumerate() {
                let (levels, rate) = &row.bands[band];
                let surface = painter.theme.rate_band(band, row.bands.len());
                let on_note =
                    if band == 0 && row.bands.len() > 1 { Surface { fill: Paint::WHITE, ..surface } } else { surface };
                panel(canvas, cell, 1.3, &on_note);
                let levels =
                    context! { first => *levels.start(), last => *levels.end(), and_up => band + 1 == row.bands.len() };
                let at = |y: f64| rect(cell.x0 + 0.5, cell.y0 + y, cell.width() - 1.0, 0.0);
                painter.write(
                    canvas,
                    &scrap::rate_text(painter, *rate),
                    Style::new(Weight::Title, 12.0, surface.text),
                    at(3.1),
                    Align::Center,
                );
                let style = Style::new(Weight::Regular, SMALLEST + 0.5, surface.text);
                painter.write(canvas, &painter.word_with("figure.levels", levels), style, at(6.8), Align::Center);
            }
        }
    }
}
