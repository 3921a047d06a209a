//! One block of the rules, ready to be measured and drawn at any size.

use super::density::{Density, Pictures};
use super::legend::{self, Legend};
use super::rates::Rates;
use super::{table, track};
use crate::design::{Role, Text};
use crate::graphics::font::Weight;
use crate::graphics::geom::{Circle, PT, Point, Rect, Size, polyline};
use crate::graphics::scene::Canvas;
use crate::print::art::shapes::panel;
use crate::print::art::{Painter, banner};
use crate::print::typeset::{Align, Paragraph, Style};

const INDENT: f64 = 3.4;
const NUMBER_INDENT: f64 = 6.0;
pub const PADDING: f64 = 1.9;
const BETWEEN_LINES: f64 = 0.75;
const STEP_HEIGHT: f64 = 4.8;

pub enum Item {
    Heading(Text),
    Step(usize, Text),
    Subheading(Paragraph),
    Paragraph(Paragraph),
    Listed(ListItem),
    Notes(Vec<ListItem>),
    Divider,
    // The pictures have their least size.
    Table(Size),
    Track(Size),
    /// The designer's kinds of slot, of which two may share a line.
    Slots(Vec<Legend>),
    Variant(Legend),
    Rates(Rates),
}

pub struct ListItem {
    /// A bullet stands in for it.
    number: Option<Paragraph>,
    /// Where the number or bullet starts.
    left: f64,
    text: Paragraph,
}

impl Item {
    /// `step` is the number that a step here would have.
    pub fn new(painter: &Painter, role: Role, text: &Text, density: Density, step: usize) -> Item {
        let (body, bronze) = (density.body(painter), painter.theme.bronze);
        let paragraph = painter.paragraph(text, body);
        let listed = |number: Option<u32>, left: f64, text: Paragraph| {
            let style = Style { weight: Weight::Bold, paint: bronze, ..body };
            ListItem {
                number: number.map(|number| painter.paragraph(&Text::figure(format!("{number}.")), style)),
                left,
                text,
            }
        };
        match (role, legend::Sample::of(painter, role)) {
            (Role::Variant(_), Some(sample)) => Item::Variant(Legend::new(sample, paragraph)),
            (_, Some(sample)) => Item::Slots(vec![Legend::new(sample, paragraph)]),
            (Role::Heading, _) => Item::Heading(text.clone()),
            (Role::Step, _) => Item::Step(step, text.clone()),
            (Role::Subheading, _) => Item::Subheading(painter.paragraph(text, Style { weight: Weight::Title, ..body })),
            (Role::Bullet, _) => Item::Listed(listed(None, 0.0, paragraph)),
            (Role::Numbered(number), _) => Item::Listed(listed(Some(number), 0.0, paragraph)),
            (Role::Nested(number), _) => Item::Listed(listed(number, NUMBER_INDENT, paragraph)),
            (Role::Note, _) => Item::Notes(vec![listed(None, 0.0, paragraph)]),
            (Role::Divider, _) => Item::Divider,
            (Role::Table, _) => Item::Table(Size::new(table::NARROWEST, density.picture(table::HEIGHT))),
            (Role::Track, _) => Item::Track(track::least_size(painter, density.picture(track::HEIGHT))),
            (Role::Rates, _) if density.pictures < Pictures::WithoutRates => {
                Item::Rates(Rates::new(painter, paragraph))
            }
            _ => Item::Paragraph(paragraph),
        }
    }

    /// `None` if a word or picture is too wide.
    pub fn height(&self, size: f64, width: f64) -> Option<f64> {
        match self {
            Item::Heading(_) => Some(heading_height(size)),
            Item::Step(..) => Some(STEP_HEIGHT),
            Item::Subheading(text) | Item::Paragraph(text) => text.height(size, width),
            Item::Listed(item) => item.height(size, width),
            Item::Notes(notes) => {
                let heights = notes.iter().map(|note| Some(note.height(size, width - 2.0 * PADDING)? + BETWEEN_LINES));
                Some(heights.sum::<Option<f64>>()? - BETWEEN_LINES + 2.0 * PADDING)
            }
            Item::Divider => Some(BETWEEN_LINES),
            Item::Table(least) | Item::Track(least) => (width >= least.width).then_some(least.height),
            Item::Slots(slots) => legend::height_of_all(slots, size, width),
            Item::Variant(legend) => legend.height(size, width),
            Item::Rates(rates) => rates.height(size, width),
        }
    }

    pub fn can_grow(&self) -> bool {
        matches!(self, Item::Table(_) | Item::Track(_))
    }

    /// The least space between it and the item above.
    pub fn gap_below(&self, above: &Item) -> f64 {
        let is_panel = |item: &Item| item.can_grow() || matches!(item, Item::Notes(_) | Item::Rates(_));
        match (above, self) {
            (Item::Heading(_), Item::Step(..)) => 1.3,
            (Item::Heading(_), _) => {
                if is_panel(self) {
                    1.3
                } else {
                    0.8
                }
            }
            (_, Item::Heading(_)) => 2.2,
            (_, Item::Step(..) | Item::Subheading(_)) => 1.6,
            _ if is_panel(above) || is_panel(self) => 1.5,
            (_, Item::Slots(_) | Item::Variant(_)) | (Item::Variant(_), _) => legend::GAP,
            _ => BETWEEN_LINES,
        }
    }

    pub fn draw(&self, painter: &Painter, canvas: &mut Canvas, size: f64, frame: Rect) {
        let (theme, middle) = (&painter.theme, frame.center().y);
        match self {
            Item::Heading(text) => banner::heading(painter, canvas, text, size + 3.0, frame),
            Item::Step(number, text) => {
                let radius = STEP_HEIGHT / 2.0;
                banner::step_number(
                    painter,
                    canvas,
                    *number,
                    Point::new(frame.x0 + radius, middle),
                    radius,
                    &theme.banner,
                );
                let words = Rect { x0: frame.x0 + STEP_HEIGHT + 1.6, ..frame };
                painter.write(canvas, text, Style::new(Weight::Title, size + 1.5, theme.text), words, Align::Left);
            }
            Item::Subheading(text) | Item::Paragraph(text) => {
                text.set(size, frame.width()).draw(canvas, frame, Align::Left)
            }
            Item::Listed(item) => drop(item.draw(painter, canvas, size, frame)),
            Item::Notes(notes) => {
                panel(canvas, frame, 1.8, &theme.note);
                let inner = frame.inset(-PADDING);
                notes.iter().fold(inner.y0, |y, note| {
                    note.draw(painter, canvas, size, Rect { y0: y, ..inner }) + BETWEEN_LINES
                });
            }
            Item::Divider => {
                canvas.stroke(polyline([(frame.x0 + 0.15, middle), (frame.x1 - 0.15, middle)]), theme.brass, 0.3)
            }
            Item::Table(_) => table::draw(painter, canvas, frame),
            Item::Track(_) => track::draw(painter, canvas, frame),
            Item::Slots(slots) => legend::draw_all(slots, canvas, size, frame),
            Item::Variant(legend) => legend.draw(canvas, size, frame),
            Item::Rates(rates) => rates.draw(painter, canvas, size, frame),
        }
    }
}

impl ListItem {
    fn indent(&self) -> f64 {
        self.left + if self.number.is_some() { NUMBER_INDENT } else { INDENT }
    }

    fn height(&self, size: f64, width: f64) -> Option<f64> {
        self.text.height(size, width - self.indent())
    }

    /// From the top of `frame`. Returns the y below it.
    fn draw(&self, painter: &Painter, canvas: &mut Canvas, size: f64, frame: Rect) -> f64 {
        let (block, left) = (self.text.set(size, frame.width() - self.indent()), frame.x0 + self.left);
        match &self.number {
            Some(number) => drop(number.set(size, frame.width()).draw_from(canvas, left, frame.y0)),
            None => canvas.fill(
                Circle::new((left + 0.9, frame.y0 + block.line_height() / 2.0 + 0.25), 0.62),
                painter.theme.brass,
            ),
        }
        block.draw_from(canvas, frame.x0 + self.indent(), frame.y0)
    }
}

pub fn heading_height(size: f64) -> f64 {
    (size + 3.0) * PT * 1.15
}
