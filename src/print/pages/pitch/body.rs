//! The sell sheet below its main picture: laid out first, so that its height is known, then drawn.

use super::does_not_fit;
use super::link::{self, PrintedLink};
use super::sell_sheet::SellSheet;
use crate::design::Text;
use crate::graphics::font::Weight;
use crate::graphics::geom::{Circle, Point, Rect, Size, columns, rect};
use crate::graphics::scene::{Canvas, Paint};
use crate::print::art::shapes::panel;
use crate::print::art::{Painter, banner};
use crate::print::typeset::{Align, Style, TextBlock};

const HEADING: f64 = 7.6;
const GAP: f64 = 3.4;
const INDENT: f64 = 3.6;
const BETWEEN_BULLETS: f64 = 1.0;
const PADDING: f64 = 2.6;

enum Placed {
    /// By the key of its phrase.
    Heading(&'static str, Rect),
    Round(Rect),
    Dot(Circle, Paint),
    Lines(TextBlock, Point),
    Link(Point),
    ContactBar(TextBlock, Rect),
}

pub struct Body<'a> {
    painter: &'a Painter<'a>,
    copy: &'a SellSheet<'a>,
    size: f64,
    placed: Vec<Placed>,
    /// Texts with a word that is wider than their column.
    too_wide: Vec<&'a Text>,
    pub bottom: f64,
}

impl<'a> Body<'a> {
    /// Runs down from the top of `frame`. `stretch` is spare height for the gaps and pictures.
    pub fn lay_out(painter: &'a Painter<'a>, copy: &'a SellSheet<'a>, size: f64, frame: Rect, stretch: f64) -> Self {
        let mut body = Body { painter, copy, size, placed: Vec::new(), too_wide: Vec::new(), bottom: 0.0 };
        let (own, width) = (&painter.design.pitch, frame.width());
        let (gap, round) = (GAP + 0.16 * stretch, copy.round.height(size, width) + 0.4 * stretch);
        let across = |y: f64| rect(frame.x0, y, width, 0.0);

        let mut y = body.heading("pitch.round", across(frame.y0 + gap));
        body.placed.push(Placed::Round(rect(frame.x0, y, width, round)));
        let mut lists = across(y + round + gap);
        if let Some(link) = &copy.link {
            let column = Rect { x0: lists.x1 - link::WIDTH, ..lists };
            y = body.link(link, column);
            lists.x1 = column.x0 - 5.0;
        }
        let thirds: Vec<Rect> = columns(lists, 3, 5.0).collect();
        y = y.max(body.list("pitch.points", &copy.points, thirds[0].union(thirds[1])));
        y = y.max(body.list("pitch.components", &copy.components, thirds[2]));
        if !own.playtests.is_empty() {
            y = body.list("pitch.playtests", &own.playtests, across(y + gap - BETWEEN_BULLETS));
        }
        if !own.contact.is_empty() {
            y = body.contact(across(y + gap - BETWEEN_BULLETS));
        }
        let credit = painter.fit(&painter.credit(), banner::small_print(painter), Size::new(width, 9.0));
        body.bottom = body.lines(credit, Point::new(frame.x0, y + gap - 1.6));
        body
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let painter = self.painter;
        for text in &self.too_wide {
            does_not_fit(painter, text, "shorten its longest word, or put a space in it");
        }
        for placed in &self.placed {
            match placed {
                Placed::Heading(key, frame) => banner::heading(painter, canvas, &painter.word(key), 14.0, *frame),
                Placed::Round(frame) => self.copy.round.draw(painter, canvas, self.size, *frame),
                Placed::Dot(dot, paint) => canvas.fill(*dot, *paint),
                Placed::Lines(block, corner) => drop(block.draw_from(canvas, corner.x, corner.y)),
                Placed::Link(corner) => self.copy.link.iter().for_each(|link| link.draw(canvas, *corner)),
                Placed::ContactBar(label, bar) => {
                    panel(canvas, *bar, banner::RADIUS, &painter.theme.banner);
                    label.draw(canvas, bar.inset((-4.0, 0.0)), Align::Left);
                }
            }
        }
    }

    // Each of these places something at the top of its frame, and returns the y below it.

    fn heading(&mut self, key: &'static str, frame: Rect) -> f64 {
        self.placed.push(Placed::Heading(key, frame.with_size((frame.width(), HEADING - 2.0))));
        frame.y0 + HEADING
    }

    fn link(&mut self, link: &PrintedLink, frame: Rect) -> f64 {
        let top = self.heading("pitch.link", frame) - 2.0;
        self.placed.push(Placed::Link(Point::new(frame.x0, top)));
        top + link.height() + BETWEEN_BULLETS
    }

    fn lines(&mut self, block: TextBlock, corner: Point) -> f64 {
        let below = corner.y + block.height();
        self.placed.push(Placed::Lines(block, corner));
        below
    }

    fn list(&mut self, heading: &'static str, items: &'a [Text], frame: Rect) -> f64 {
        if items.is_empty() {
            return frame.y0;
        }
        let theme = &self.painter.theme;
        let mut y = self.heading(heading, frame) - 0.6;
        for item in items {
            let block = self.set(item, theme.text, frame.width() - INDENT);
            let dot = Circle::new((frame.x0 + 0.9, y + block.line_height() / 2.0 + 0.25), 0.66);
            self.placed.push(Placed::Dot(dot, theme.brass));
            y = self.lines(block, Point::new(frame.x0 + INDENT, y)) + BETWEEN_BULLETS;
        }
        y
    }

    /// The details run along one bar, and wrap as whole items.
    fn contact(&mut self, frame: Rect) -> f64 {
        let (painter, ground) = (self.painter, &self.painter.theme.banner);
        let style = Style::new(Weight::Title, self.size + 1.5, ground.accent);
        let label = painter.fit(&painter.word("pitch.contact"), style, Size::new(45.0, 0.0));
        let (left, right) = (frame.x0 + label.width + 9.0, frame.x1 - 4.0);
        let (mut at, mut bottom, first) = (Point::new(left, frame.y0 + PADDING), frame.y0, self.placed.len());
        for item in &painter.design.pitch.contact {
            let block = self.set(item, ground.text, right - left);
            if at.x > left && at.x + block.width > right {
                at = Point::new(left, bottom);
            }
            if at.x > left {
                let dot = Circle::new(at + (-3.5, block.line_height() / 2.0 + 0.2), 0.6);
                self.placed.push(Placed::Dot(dot, ground.accent));
            }
            let next = at + (block.width + 7.0, 0.0);
            bottom = bottom.max(self.lines(block, at));
            at = next;
        }
        self.placed.insert(first, Placed::ContactBar(label, Rect { y1: bottom + PADDING, ..frame }));
        bottom + PADDING
    }

    fn set(&mut self, text: &'a Text, paint: Paint, width: f64) -> TextBlock {
        let style = Style::body(self.size, paint, self.painter.theme.bronze);
        let block = self.painter.paragraph(text, style).set(self.size, width);
        if block.width > width + 1e-6 {
            self.too_wide.push(text);
        }
        block
    }
}
