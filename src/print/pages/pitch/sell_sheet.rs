//! The sell sheet: one page that a publisher can judge in ten seconds.

use minijinja::Value;

use super::does_not_fit;
use super::hero::{Hero, PlayingTime};
use super::round::{Round, STEPS};
use crate::design::problem::{Code, Problem, Site};
use crate::design::{Paper, Text};
use crate::graphics::font::Weight;
use crate::graphics::geom::{Circle, Rect, Size, columns, rect};
use crate::graphics::scene::Canvas;
use crate::print::art::shapes::panel;
use crate::print::art::{Painter, banner};
use crate::print::pages::{FilledTemplate, Page, blank, reading_area};
use crate::print::typeset::{Align, Style, TextBlock};

const SIZES: [f64; 4] = [10.5, 10.0, 9.5, 9.0];
/// The height of the dark panel with the main picture: the least, the least before the type
/// gets smaller, and enough.
const SMALLEST_HERO: f64 = 104.0;
const GOOD_HERO: f64 = 128.0;
const ROOMY_HERO: f64 = 150.0;
const HEADING: f64 = 7.6;
const GAP: f64 = 3.4;
const INDENT: f64 = 3.6;
const BETWEEN_BULLETS: f64 = 1.0;
const PADDING: f64 = 2.6;

pub struct SellSheet<'a> {
    painter: &'a Painter<'a>,
    hero: Hero<'a>,
    pub round: Round,
    points: Vec<Text>,
    components: Vec<Text>,
}

impl<'a> SellSheet<'a> {
    pub fn new(painter: &'a Painter<'a>) -> Self {
        let (own, mut copy) = (
            &painter.design.pitch,
            FilledTemplate::new(painter, painter.design.templates.sell_sheet.iter(), &Value::UNDEFINED),
        );
        let (points, components) = (copy.take_all("point"), copy.take_all("component"));
        let mut take = |role| copy.take(painter, role);
        SellSheet {
            painter,
            hero: Hero {
                painter,
                subtitle: painter.blame_credits(take("subtitle").unwrap_or_else(blank)),
                hook: own.hook.clone().or(take("hook")),
                overview: own.overview.clone().or(take("overview")),
                caption: take("caption").unwrap_or_else(blank),
            },
            round: Round::new(painter, STEPS.map(|step| take(step).unwrap_or_else(blank))),
            points: if own.points.is_empty() { points } else { own.points.clone() },
            components,
        }
    }

    pub fn page(&self, paper: Paper, mid_game: &Page, time: &PlayingTime) -> Option<Page> {
        let (area, zoom) = reading_area(paper);
        if area.width < 180.0 || area.height < 230.0 {
            let message = format!("the sell sheet does not fit on {} paper", paper.title());
            self.painter.report(Problem::new(Code::TextDoesNotFit, message, "use `--paper letter` or `--paper a4`"));
            return None;
        }
        let hero = |size: f64| area.height - self.body(&mut None, size, area.width, 0.0, 0.0);
        let size = SIZES.into_iter().find(|&size| hero(size) >= GOOD_HERO).unwrap_or(SIZES[SIZES.len() - 1]);
        if hero(size) < SMALLEST_HERO {
            self.too_much_copy(size, area.width);
            return None;
        }
        // The board in the picture can grow no wider, so the rest of the page takes what it cannot use.
        let stretch = (hero(size) - ROOMY_HERO).clamp(0.0, 22.0);
        let top = area.height - self.body(&mut None, size, area.width, 0.0, stretch);
        Some(Page::new(&self.painter.word("pitch.sell_sheet"), area, zoom, |canvas| {
            self.hero.draw(canvas, rect(0.0, 0.0, area.width, top), mid_game, time, zoom);
            self.body(&mut Some(canvas), size, area.width, top, stretch);
        }))
    }

    fn style(&self, size: f64) -> Style {
        Style::body(size, self.painter.theme.text, self.painter.theme.bronze)
    }

    /// Everything below the main picture. It measures if there is no canvas, and returns the y below it.
    fn body(&self, canvas: &mut Option<&mut Canvas>, size: f64, width: f64, top: f64, stretch: f64) -> f64 {
        let (gap, round) = (GAP + 0.16 * stretch, self.round.height(size, width) + 0.4 * stretch);
        let (painter, own) = (self.painter, &self.painter.design.pitch);
        let mut y = self.heading(canvas, "pitch.round", rect(0.0, top + gap, width, 0.0));
        if let Some(canvas) = canvas {
            self.round.draw(painter, canvas, size, rect(0.0, y, width, round));
        }
        y += round + gap;
        let thirds: Vec<Rect> = columns(rect(0.0, y, width, 0.0), 3, 5.0).collect();
        let points = self.list(canvas, "pitch.points", &self.points, size, thirds[0].union(thirds[1]));
        y = points.max(self.list(canvas, "pitch.components", &self.components, size, thirds[2]));
        if !own.playtests.is_empty() {
            y = self.list(
                canvas,
                "pitch.playtests",
                &own.playtests,
                size,
                rect(0.0, y + gap - BETWEEN_BULLETS, width, 0.0),
            );
        }
        if !own.contact.is_empty() {
            y = self.contact(canvas, size, rect(0.0, y + gap - BETWEEN_BULLETS, width, 0.0));
        }
        let credit = painter.fit(&painter.credit(), banner::small_print(painter), Size::new(width, 9.0));
        if let Some(canvas) = canvas {
            credit.draw_from(canvas, 0.0, y + gap - 1.6);
        }
        y + gap - 1.6 + credit.height()
    }

    fn heading(&self, canvas: &mut Option<&mut Canvas>, key: &str, frame: Rect) -> f64 {
        if let Some(canvas) = canvas {
            banner::heading(
                self.painter,
                canvas,
                &self.painter.word(key),
                14.0,
                frame.with_size((frame.width(), HEADING - 2.0)),
            );
        }
        frame.y0 + HEADING
    }

    fn list(&self, canvas: &mut Option<&mut Canvas>, heading: &str, items: &[Text], size: f64, frame: Rect) -> f64 {
        if items.is_empty() {
            return frame.y0;
        }
        let mut y = self.heading(canvas, heading, frame) - 0.6;
        for item in items {
            let block = self.set(item, self.style(size), frame.width() - INDENT, canvas.is_some());
            if let Some(canvas) = canvas {
                canvas.fill(
                    Circle::new((frame.x0 + 0.9, y + block.line_height() / 2.0 + 0.25), 0.66),
                    self.painter.theme.brass,
                );
                block.draw_from(canvas, frame.x0 + INDENT, y);
            }
            y += block.height() + BETWEEN_BULLETS;
        }
        y
    }

    /// The details run along one bar, and wrap as whole items.
    fn contact(&self, canvas: &mut Option<&mut Canvas>, size: f64, frame: Rect) -> f64 {
        let (painter, banner) = (self.painter, &self.painter.theme.banner);
        let label = painter.fit(
            &painter.word("pitch.contact"),
            Style::new(Weight::Title, size + 1.5, banner.accent),
            Size::new(45.0, 0.0),
        );
        let (left, right) = (frame.x0 + label.width + 9.0, frame.x1 - 4.0);
        let (mut x, mut y, mut bottom) = (left, frame.y0 + PADDING, frame.y0);
        let mut placed = Vec::new();
        for item in &painter.design.pitch.contact {
            let block =
                self.set(item, Style { paint: banner.text, ..self.style(size) }, right - left, canvas.is_some());
            if x > left && x + block.width > right {
                (x, y) = (left, bottom);
            }
            bottom = bottom.max(y + block.height());
            let next = x + block.width + 7.0;
            placed.push((block, x, y));
            x = next;
        }
        let bar = Rect { y1: bottom + PADDING, ..frame };
        if let Some(canvas) = canvas {
            panel(canvas, bar, banner::RADIUS, banner);
            label.draw(canvas, bar.inset((-4.0, 0.0)), Align::Left);
            for (block, x, y) in placed {
                if x > left {
                    canvas.fill(Circle::new((x - 3.5, y + block.line_height() / 2.0 + 0.2), 0.6), banner.accent);
                }
                block.draw_from(canvas, x, y);
            }
        }
        bar.y1
    }

    /// With `report`, a word that is wider than the column is a problem.
    fn set(&self, text: &Text, style: Style, width: f64, report: bool) -> TextBlock {
        let block = self.painter.paragraph(text, style).set(style.size, width);
        if report && block.width > width + 1e-6 {
            does_not_fit(self.painter, text, "shorten its longest word, or put a space in it");
        }
        block
    }

    /// Points at the longest copy that the designer can change.
    fn too_much_copy(&self, size: f64, width: f64) {
        let own = &self.painter.design.pitch;
        let lists = [&self.points, &self.components, &own.playtests, &own.contact].into_iter().flatten();
        let lengths = lists
            .map(|text| (text, text.to_string().len() as f64))
            .chain(self.round.captions(size, width).map(|(text, height)| (text, 10.0 * height)));
        let is_own = |text: &Text| matches!(&text.site, Site::Span(span) if !span.source.built_in);
        if let Some((text, _)) = lengths.max_by(|a, b| is_own(a.0).cmp(&is_own(b.0)).then(a.1.total_cmp(&b.1))) {
            does_not_fit(
                self.painter,
                text,
                "the page has too much copy: shorten this, or remove some points or notes",
            );
        }
    }
}
