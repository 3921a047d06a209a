//! The worked example as a strip of pictures: draft, climb, convert.

use super::flow::heading_height;
use crate::design::Text;
use crate::game::{Die, Player, Target};
use crate::graphics::font::Weight;
use crate::graphics::geom::{BezPath, Point, Rect, Shape, columns, placed, rect, square};
use crate::graphics::scene::{Canvas, Paint};
use crate::print::art::shapes::{arrow, panel};
use crate::print::art::{Painter, banner, ladder, pieces, scrap};
use crate::print::example::Example;
use crate::print::pages::excerpt::Excerpt;
use crate::print::typeset::{Align, Paragraph, SMALLEST, Style};

const PICTURE: f64 = 35.0;
const GUTTER: f64 = 4.0;
const GAP: f64 = 1.3;
const RATE_WIDTH: f64 = 6.2;
const YARD_WIDTH: f64 = 18.6;
const ARROW: f64 = 0.55;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Moment {
    Draft,
    Climb,
    Convert,
}

pub struct Strip<'a> {
    example: &'a Example<'a>,
    heading: Option<Text>,
    panels: Vec<(Moment, Paragraph)>,
}

impl<'a> Strip<'a> {
    /// A moment is pictured if the template has a caption for it.
    pub fn new(
        painter: &Painter,
        example: &'a Example<'a>,
        heading: Option<Text>,
        captions: [Option<Text>; 3],
        style: Style,
    ) -> Option<Self> {
        let moments = [Moment::Draft, Moment::Climb, Moment::Convert].into_iter().zip(captions);
        let panels: Vec<_> =
            moments.filter_map(|(moment, caption)| Some((moment, painter.paragraph(&caption?, style)))).collect();
        (!panels.is_empty()).then_some(Strip { example, heading, panels })
    }

    fn top(&self, size: f64) -> f64 {
        self.heading.as_ref().map_or(0.0, |_| heading_height(size) + GAP)
    }

    fn captions(&self, size: f64, width: f64) -> Option<f64> {
        let cells = columns(rect(0.0, 0.0, width, 0.0), self.panels.len(), GUTTER);
        self.panels
            .iter()
            .zip(cells)
            .try_fold(0.0, |tallest: f64, ((_, caption), cell)| Some(tallest.max(caption.height(size, cell.width())?)))
    }

    pub fn height(&self, size: f64, width: f64) -> Option<f64> {
        Some(self.top(size) + PICTURE + GAP + self.captions(size, width)?)
    }

    pub fn draw(&self, painter: &Painter, canvas: &mut Canvas, size: f64, frame: Rect) {
        if let Some(heading) = &self.heading {
            banner::heading(
                painter,
                canvas,
                heading,
                size + 3.0,
                frame.with_size((frame.width(), heading_height(size))),
            );
        }
        let bottom = frame.y1 - self.captions(size, frame.width()).unwrap_or(0.0);
        let pictures = Rect { y0: frame.y0 + self.top(size), y1: bottom - GAP, ..frame };
        for ((moment, caption), cell) in self.panels.iter().zip(columns(pictures, self.panels.len(), GUTTER)) {
            Scene::new(painter, self.example, cell.with_size((cell.width().min(80.0), cell.height())))
                .draw(canvas, *moment);
            caption.set(size, cell.width()).draw_from(canvas, cell.x0, bottom);
        }
    }
}

/// One picture: the rate, the foot of the track, a scrapyard, and the player's other workers.
struct Scene<'a> {
    painter: &'a Painter<'a>,
    example: &'a Example<'a>,
    frame: Rect,
    excerpt: Excerpt<'a>,
    /// Where dice come from, or go.
    table: Rect,
    yard: Rect,
}

impl<'a> Scene<'a> {
    fn new(painter: &'a Painter<'a>, example: &'a Example<'a>, frame: Rect) -> Self {
        let style = Style::new(Weight::Title, SMALLEST, painter.theme.text);
        let rates =
            (0..=2.min(example.side.height())).map(|level| scrap::rate_text(painter, example.side.scrap_rate(level)));
        let rate_width =
            rates.map(|rate| painter.width(&rate, style) + 1.0).fold(RATE_WIDTH, f64::max).min(2.0 * RATE_WIDTH);
        let track = Rect { x0: frame.x0 + rate_width + 0.8, x1: frame.x1 - YARD_WIDTH - 1.6, ..frame };
        let excerpt = Excerpt::new(example.side, example.track, if example.climbs() { 2 } else { 1 }, track);
        let table = rect(frame.x1 - YARD_WIDTH + 2.0, frame.y0, YARD_WIDTH - 2.0, 4.4);
        let yard = Rect::new(frame.x1 - YARD_WIDTH, table.y1 + 3.8, frame.x1, excerpt.row(0).y0 - 0.4);
        Scene { painter, example, frame, excerpt, table, yard }
    }

    fn draw(&self, canvas: &mut Canvas, moment: Moment) {
        let (painter, example, excerpt) = (self.painter, self.example, &self.excerpt);
        let before = if moment == Moment::Draft { &example.after_draft } else { &example.after_climb };
        let conversion = example.conversion.as_ref().filter(|_| moment == Moment::Convert);
        self.rates(canvas);
        excerpt.draw(painter, canvas, 4.4);
        self.other_workers(canvas);
        self.scrapyard(canvas, before, conversion.is_some());
        excerpt.draw_dice(painter, canvas, before);
        let label = if moment == Moment::Draft { "figure.pool" } else { "figure.supply" };
        canvas.outlined(self.table.inset(-0.15).to_rounded_rect(2.1), Paint::WHITE, painter.theme.iron, 0.3);
        painter.write(
            canvas,
            &painter.word(label),
            Style::new(Weight::Bold, 8.0, painter.theme.text),
            self.table.inset((-1.0, 0.0)),
            Align::Center,
        );

        let dark = painter.theme.iron;
        let table_end = Point::new(self.table.x0 - 0.3, self.table.center().y);
        let table_foot = Point::new(self.table.center().x + 3.0, self.table.y1 + 0.2);
        let yard_top = Point::new(table_foot.x, self.yard.y0 - 0.3);
        let box_end = |stage: usize| {
            excerpt.slots(stage).last().map_or(table_end, |slot| Point::new(slot.x1, slot.y0 + 0.3 * slot.height()))
        };
        let level = conversion.map_or(before, |conversion| &conversion.after).level(example.track);
        match moment {
            Moment::Draft => {
                for stage in 0..excerpt.boxes() {
                    let placed = example.moves.iter().rev().find_map(|&(_, target)| match target {
                        Target::Slot(spot) if spot.stage == stage => Some(excerpt.slots(stage)[spot.slot]),
                        _ => None,
                    });
                    match placed {
                        Some(slot) if stage + 1 == excerpt.boxes() && box_end(stage).x > slot.x1 + 1.0 => {
                            let to = Point::new(slot.x1 - 0.15 * slot.width(), slot.y0 + 0.1 * slot.height());
                            arrow(canvas, table_end, Point::new(to.x + 3.0, self.frame.y0 - 1.6), to, dark, ARROW);
                        }
                        Some(_) => arrow(
                            canvas,
                            table_end,
                            Point::new(excerpt.frame.x1 + 1.6, box_end(stage).y - 3.0),
                            box_end(stage) - (0.6, 0.0),
                            dark,
                            ARROW,
                        ),
                        None => {}
                    }
                }
                if example.moves.iter().any(|&(_, target)| target == Target::Scrap) {
                    arrow(canvas, table_foot, table_foot.midpoint(yard_top), yard_top, dark, ARROW);
                }
            }
            Moment::Climb => arrow(
                canvas,
                box_end(0),
                Point::new(excerpt.frame.x1 + 0.6, box_end(0).y - 4.0),
                table_end + (0.6, 1.6),
                dark,
                ARROW,
            ),
            Moment::Convert => {
                if let Some(conversion) = conversion {
                    let slot = excerpt.slots(conversion.spot.stage)[conversion.spot.slot];
                    excerpt.draw_die(painter, canvas, conversion.die, slot, 8.0);
                    let from = Point::new(self.yard.x0 + 1.0, self.yard.center().y + 2.2);
                    let to = Point::new(slot.center().x + 0.2 * slot.width(), slot.y1 - 0.4);
                    arrow(canvas, from, Point::new(to.x + 1.5, from.y.max(to.y + 3.0)), to, dark, ARROW);
                    if conversion.rate > 1 {
                        arrow(canvas, yard_top, table_foot.midpoint(yard_top), table_foot, dark, ARROW);
                        let count = rect(
                            self.table.x0,
                            table_foot.midpoint(yard_top).y,
                            table_foot.x - self.table.x0 - 2.0,
                            0.0,
                        );
                        painter.write(
                            canvas,
                            &Text::figure(conversion.rate - 1),
                            Style::new(Weight::Black, 7.5, painter.theme.text),
                            count,
                            Align::Right,
                        );
                    }
                }
            }
        }
        // After a conversion the box is pictured full, so the worker has yet to follow its arrow.
        let standing = before.level(example.track);
        if let Some(below) = level.checked_sub(1) {
            let from = excerpt.spot(below) - (0.0, if standing == below { 4.8 } else { 0.0 });
            let to = excerpt.spot(level) + (0.0, if standing == level { 2.9 } else { 0.0 });
            arrow(canvas, from, from.midpoint(to), to, dark, ARROW);
        }
        excerpt.draw_worker(painter, canvas, standing);
    }

    fn rates(&self, canvas: &mut Canvas) {
        let bands = self.example.side.rate_bands();
        let top = self.excerpt.boxes();
        for (index, (levels, rate)) in bands.iter().enumerate().filter(|(_, (levels, _))| *levels.start() <= top) {
            let rows = self.excerpt.row(*levels.start()).union(self.excerpt.row(top.min(*levels.end())));
            let frame = Rect::new(
                self.frame.x0,
                rows.y0,
                self.excerpt.frame.x0 - 0.8,
                rows.y1 - if index > 0 { 0.6 } else { 0.0 },
            );
            scrap::rate_band(self.painter, canvas, *rate, frame, &self.painter.theme.rate_band(index, bands.len()));
        }
    }

    /// They are all on Start, which is what sets the rate.
    fn other_workers(&self, canvas: &mut Canvas) {
        let tracks = self.example.side.tracks();
        let others = (0..tracks.len()).filter(|&track| track != self.example.track);
        let row = Rect { x0: self.yard.x0, x1: self.yard.x1, y0: self.yard.y1 + 0.8, y1: self.frame.y1 };
        for (track, cell) in others.zip(columns(row, tracks.len() - 1, 0.5)) {
            panel(canvas, cell, 1.2, &self.painter.theme.hue(tracks[track].color()).wash);
            ladder::spot(self.painter, canvas, tracks[track].color(), cell.center() + (0.0, 0.4), 2.3);
            pieces::worker(self.painter, canvas, cell.center() + (0.0, 1.5), 5.4);
        }
    }

    fn scrapyard(&self, canvas: &mut Canvas, player: &Player, spent: bool) {
        let (painter, color) = (self.painter, self.example.scrap_color());
        scrap::empty_yard(painter, canvas, color, self.yard, &painter.capitals(painter.word("figure.scrap")), |_| ());
        let floor = Rect { y0: self.yard.y0 + scrap::TITLE_HEIGHT, ..self.yard }.inset(-0.8);
        let count = player.scrap(color) as usize;
        let (size, shown) = match count {
            ..=4 => (4.5, count),
            5..=9 => (3.2, count),
            _ => (4.5, 1),
        };
        let floor_for_dice = if shown < count { floor.with_size((floor.width() / 2.0, floor.height())) } else { floor };
        for (index, (center, turn)) in scrap::resting_places(floor_for_dice, 1.12 * size, shown).into_iter().enumerate()
        {
            if spent {
                let outline = placed(center, 1.0).pre_rotate(turn.to_radians())
                    * square(Point::ZERO, 1.1 * size).to_rounded_rect(0.8).into_path(0.02);
                canvas.stroke(
                    kurbo::dash(outline.iter(), 0.0, &[0.6, 0.7]).collect::<BezPath>(),
                    painter.theme.hue(color).shade,
                    0.22,
                );
            } else {
                pieces::die(painter, canvas, Die { color, face: self.example.scrap_face(index) }, center, size, turn);
            }
        }
        if shown < count {
            let style = Style::new(Weight::Black, SMALLEST + 2.0, painter.theme.text);
            painter.write(
                canvas,
                &Text::figure(format!("×{count}")),
                style,
                Rect { x0: floor.center().x, ..floor },
                Align::Left,
            );
        }
    }
}
