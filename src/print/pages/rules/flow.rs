//! A column of the rules: headings, text and figures, one under another.

use super::{Density, figures};
use crate::design::Text;
use crate::design::problem::{Code, Problem, Site};
use crate::graphics::font::Weight;
use crate::graphics::geom::{Circle, PT, Point, Rect, rect};
use crate::graphics::scene::Canvas;
use crate::print::art::shapes::panel;
use crate::print::art::{Painter, banner};
use crate::print::typeset::{Align, Paragraph, Style};

const INDENT: f64 = 3.4;
const PADDING: f64 = 1.9;
const BETWEEN_LINES: f64 = 0.75;

enum Item {
    Heading(Text),
    Step(usize, Text),
    Paragraph(Paragraph),
    Bullet(Paragraph),
    Notes(Vec<Paragraph>),
    Track,
    /// A kind of slot, by its role, and what it means.
    Legend(&'static str, Paragraph),
    Rates(Paragraph),
}

pub struct Column<'a> {
    painter: &'a Painter<'a>,
    rates: figures::Rates,
    items: Vec<(Item, Site)>,
}

impl<'a> Column<'a> {
    /// One column, or two if the template has `@column`.
    pub fn split(painter: &'a Painter<'a>, blocks: Vec<(&'static str, Text)>, density: Density) -> Vec<Self> {
        let empty = || Column {
            painter,
            rates: if density.rates_table {
                figures::Rates::new(&painter.design.game)
            } else {
                figures::Rates::default()
            },
            items: Vec::new(),
        };
        let (mut done, mut column, mut steps) = (Vec::new(), empty(), 0);
        for (role, text) in blocks {
            let paragraph = || painter.paragraph(&text, density.body(painter));
            let item = match (role, column.items.last_mut()) {
                ("column" | "track", _) if !text.is_empty() => {
                    let problem = Problem::new(
                        Code::Template,
                        format!("`@{role}` takes no text"),
                        "move the text to a line of its own",
                    );
                    painter.report(problem.at(text.site));
                    continue;
                }
                ("column", _) if done.is_empty() => {
                    done.push(std::mem::replace(&mut column, empty()));
                    continue;
                }
                ("column", _) => {
                    painter.report(
                        Problem::new(Code::Template, "the rules have only two columns", "remove this `@column`")
                            .at(text.site),
                    );
                    continue;
                }
                ("note", Some((Item::Notes(notes), _))) => {
                    notes.push(paragraph());
                    continue;
                }
                ("note", _) => Item::Notes(vec![paragraph()]),
                ("heading", _) => Item::Heading(text.clone()),
                ("step", _) => {
                    steps += 1;
                    Item::Step(steps, text.clone())
                }
                ("bullet", _) => Item::Bullet(paragraph()),
                ("track", _) => Item::Track,
                ("rates", _) => Item::Rates(paragraph()),
                ("slot-any" | "slot-face" | "slot-linked", _) => Item::Legend(role, paragraph()),
                _ => Item::Paragraph(paragraph()),
            };
            column.items.push((item, text.site));
        }
        done.push(column);
        done
    }

    /// `None` if a word is too wide.
    fn item_height(&self, item: &Item, size: f64, width: f64) -> Option<f64> {
        Some(match item {
            Item::Heading(_) => heading_height(size),
            Item::Step(..) => 4.8,
            Item::Paragraph(text) => text.height(size, width)?,
            Item::Bullet(text) => text.height(size, width - INDENT)?,
            Item::Notes(notes) => {
                let heights =
                    notes.iter().map(|note| Some(note.height(size, width - INDENT - 2.0 * PADDING)? + BETWEEN_LINES));
                heights.sum::<Option<f64>>()? - BETWEEN_LINES + 2.0 * PADDING
            }
            Item::Track => Some(figures::TRACK.height).filter(|_| width >= figures::TRACK.width)?,
            Item::Legend(_, text) => text.height(size, width - figures::LEGEND.width)?.max(figures::LEGEND.height),
            Item::Rates(text) => {
                let table = self.rates.size();
                let beside = self.rates_text_width(width).and_then(|width| text.height(size, width));
                let stacked = || {
                    Some(text.height(size, width - 2.0 * PADDING - 1.0)? + table.height + 1.0)
                        .filter(|_| table.width + 2.0 * PADDING <= width)
                };
                beside.map(|height| height.max(table.height)).or_else(stacked)? + 2.0 * PADDING
            }
        })
    }

    /// The width of the text beside the table of rates, if there is room for it there.
    fn rates_text_width(&self, width: f64) -> Option<f64> {
        Some(width - self.rates.size().width - 2.0 * PADDING - 3.0).filter(|&width| width > 38.0)
    }

    /// The least space above an item.
    fn gap(&self, index: usize) -> f64 {
        let Some(above) = index.checked_sub(1) else { return 0.0 };
        match (&self.items[above].0, &self.items[index].0) {
            (Item::Heading(_), Item::Step(..) | Item::Track | Item::Notes(_)) => 1.3,
            (Item::Heading(_), _) => 0.8,
            (_, Item::Heading(_)) => 2.2,
            (_, Item::Step(..)) => 1.6,
            (Item::Track | Item::Notes(_) | Item::Rates(_), _) | (_, Item::Track | Item::Notes(_) | Item::Rates(_)) => {
                1.5
            }
            (_, Item::Legend(..)) => 1.2,
            _ => BETWEEN_LINES,
        }
    }

    pub fn height(&self, size: f64, width: f64) -> Option<f64> {
        self.items
            .iter()
            .enumerate()
            .map(|(index, (item, _))| Some(self.gap(index) + self.item_height(item, size, width)?))
            .sum()
    }

    /// The first item that is too wide, or that reaches below `limit`.
    pub fn first_below(&self, limit: f64, size: f64, width: f64) -> Option<Site> {
        let mut y = 0.0;
        let reaches_below = |(index, (item, _)): &(usize, &(Item, Site))| {
            y += self.gap(*index) + self.item_height(item, size, width).unwrap_or(f64::INFINITY);
            y > limit
        };
        self.items.iter().enumerate().find(reaches_below).map(|(_, (_, site))| site.clone())
    }

    /// Spare height goes to the figure and the gaps, most of it between sections.
    pub fn draw(&self, canvas: &mut Canvas, size: f64, frame: Rect) {
        let spare = frame.height() - self.height(size, frame.width()).unwrap_or(0.0);
        let figures = self.items.iter().filter(|(item, _)| matches!(item, Item::Track)).count();
        let taller_figure = if figures > 0 { (0.3 * spare / figures as f64).min(4.0) } else { 0.0 };
        let weights: f64 = (0..self.items.len()).map(|index| self.gap(index).powi(2)).sum();
        let stretch = ((spare - taller_figure * figures as f64) / weights).min(1.6);
        let mut y = frame.y0;
        for (index, (item, _)) in self.items.iter().enumerate() {
            y += self.gap(index) + stretch * self.gap(index).powi(2);
            let height = self.item_height(item, size, frame.width()).unwrap_or(0.0)
                + if matches!(item, Item::Track) { taller_figure } else { 0.0 };
            self.draw_item(canvas, item, size, rect(frame.x0, y, frame.width(), height));
            y += height;
        }
    }

    fn draw_item(&self, canvas: &mut Canvas, item: &Item, size: f64, frame: Rect) {
        let (painter, theme) = (self.painter, &self.painter.theme);
        let write = |canvas: &mut Canvas, text: &Paragraph, frame: Rect| {
            text.set(size, frame.width()).draw(canvas, frame, Align::Left)
        };
        let bullet = |canvas: &mut Canvas, text: &Paragraph, frame: Rect| {
            let block = text.set(size, frame.width() - INDENT);
            canvas.fill(Circle::new((frame.x0 + 0.9, frame.y0 + block.line_height() / 2.0 + 0.25), 0.62), theme.brass);
            block.draw_from(canvas, frame.x0 + INDENT, frame.y0)
        };
        match item {
            Item::Heading(text) => banner::heading(painter, canvas, text, size + 3.0, frame),
            Item::Step(number, text) => {
                banner::step_number(
                    painter,
                    canvas,
                    *number,
                    Point::new(frame.x0 + 2.4, frame.center().y),
                    2.4,
                    &theme.banner,
                );
                painter.write(
                    canvas,
                    text,
                    Style::new(Weight::Title, size + 1.5, theme.text),
                    Rect { x0: frame.x0 + 6.4, ..frame },
                    Align::Left,
                );
            }
            Item::Paragraph(text) => write(canvas, text, frame),
            Item::Bullet(text) => drop(bullet(canvas, text, frame)),
            Item::Notes(notes) => {
                panel(canvas, frame, 1.8, &theme.note);
                let inner = frame.inset(-PADDING);
                notes.iter().fold(inner.y0, |y, note| bullet(canvas, note, Rect { y0: y, ..inner }) + BETWEEN_LINES);
            }
            Item::Track => figures::track(painter, canvas, frame),
            Item::Legend(role, text) => {
                figures::legend(painter, canvas, role, frame);
                write(canvas, text, Rect { x0: frame.x0 + figures::LEGEND.width, ..frame });
            }
            Item::Rates(text) => {
                panel(canvas, frame, 1.8, &theme.note);
                let (inner, table) = (frame.inset(-PADDING), self.rates.size());
                let (words, corner) =
                    match self.rates_text_width(frame.width()).filter(|&width| text.height(size, width).is_some()) {
                        Some(width) => (
                            rect(inner.x0 + 1.0, inner.y0, width, inner.height()),
                            (inner.x1 - table.width, inner.center().y - table.height / 2.0),
                        ),
                        None => (
                            Rect::new(inner.x0 + 1.0, inner.y0, inner.x1, inner.y1 - table.height - 1.0),
                            (inner.center().x - table.width / 2.0, inner.y1 - table.height),
                        ),
                    };
                write(canvas, text, words);
                self.rates.draw(painter, canvas, Rect::from_origin_size(corner, table));
            }
        }
    }
}

pub fn heading_height(size: f64) -> f64 {
    (size + 3.0) * PT * 1.15
}
