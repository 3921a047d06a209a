//! A round in three pictures.

use super::table;
use crate::design::{Role, Text};
use crate::game::Face;
use crate::graphics::font::Weight;
use crate::graphics::geom::{Point, Rect, Size, columns, rect};
use crate::graphics::scene::Canvas;
use crate::print::art::shapes::{arrow, panel};
use crate::print::art::{Painter, banner, pieces};
use crate::print::pages::Page;
use crate::print::pages::excerpt::{self, Excerpt};
use crate::print::typeset::{Align, Paragraph, Style};

pub const STEPS: [Role; 3] = [Role::Roll, Role::Draft, Role::Resolve];
const PICTURE: f64 = 27.0;
const TITLE: f64 = 7.4;
const GUTTER: f64 = 5.0;
const POOL: [(f64, f64); 9] = [
    (0.02, 0.2),
    (0.1, 0.98),
    (0.25, 0.1),
    (0.35, 0.88),
    (0.5, 0.02),
    (0.6, 0.95),
    (0.75, 0.16),
    (0.86, 1.0),
    (0.99, 0.22),
];

pub struct Round {
    captions: [(Text, Paragraph); 3],
}

impl Round {
    pub fn new(painter: &Painter, captions: [Text; 3]) -> Round {
        let style = Style::body(10.0, painter.theme.text, painter.theme.bronze);
        Round { captions: captions.map(|text| (text.clone(), painter.paragraph(&text, style))) }
    }

    /// Each caption with its height. One with a word too wide is endlessly tall.
    pub fn captions(&self, size: f64, width: f64) -> impl Iterator<Item = (&Text, f64)> {
        let width = (width - 2.0 * GUTTER) / 3.0;
        self.captions.iter().map(move |(text, caption)| (text, caption.height(size, width).unwrap_or(f64::INFINITY)))
    }

    pub fn height(&self, size: f64, width: f64) -> f64 {
        PICTURE + TITLE + self.captions(size, width).map(|caption| caption.1).fold(0.0, f64::max)
    }

    /// The pictures take whatever height the captions leave.
    pub fn draw(&self, painter: &Painter, canvas: &mut Canvas, size: f64, frame: Rect) {
        let (side, track) = excerpt::showcase(&painter.design.game);
        for (step, cell) in columns(frame, 3, GUTTER).enumerate() {
            let picture =
                cell.with_size((cell.width(), PICTURE + (frame.height() - self.height(size, frame.width())).max(0.0)));
            panel(canvas, picture, 1.8, &painter.theme.note);
            let excerpt = Excerpt::new(side, track, 1, Rect { x1: picture.x1 - 16.0, ..picture });
            let recipe = &side.tracks()[track].stages()[0].recipe;
            let dice = recipe.example_with(side.tracks()[track].color(), |slot, _| {
                Some(Face::ALL[4 - recipe.group_of(slot).slots.start % 4])
            });
            let die = |slot: usize| dice[slot];
            let (slots, dark) = (excerpt.slots(0), painter.theme.iron);
            let (last, loose) = (slots.len() - 1, Point::new(picture.x1 - 8.0, picture.y1 - 8.0));
            if step == 0 {
                table::scatter(painter, canvas, picture.inset(-0.06 * picture.height()), 7.2, &POOL);
            } else {
                excerpt.draw(painter, canvas);
                excerpt.draw_start_label(painter, canvas);
                excerpt.draw_worker(painter, canvas, step - 1);
            }
            if step == 1 {
                (0..last).for_each(|slot| excerpt.draw_die(painter, canvas, die(slot), slots[slot], -5.0));
                pieces::die(painter, canvas, die(last), loose, 8.0, 16.0);
                let to = slots[last].center() + (0.28 * slots[last].width(), -0.2 * slots[last].height());
                arrow(canvas, loose - (0.5, 6.2), Point::new(loose.x - 2.0, picture.y0 + 1.0), to, dark, 0.7);
            } else if step == 2 {
                let (from, to) =
                    (excerpt.spot(0) + (0.0, 1.0), excerpt.spot(1) + (0.0, excerpt.worker_height() / 2.0 + 0.2));
                arrow(canvas, from, from.midpoint(to), to, dark, 0.7);
                for (slot, offset) in [(0, (-1.6, -3.2)), (last, (2.0, 3.4))].into_iter().take(slots.len()) {
                    pieces::die(painter, canvas, die(slot), loose + offset, 5.2, 12.0 - 20.0 * slot as f64);
                }
                let from = Point::new(slots[last].x1, slots[last].y0 + 0.3 * slots[last].height());
                arrow(canvas, from, Point::new(loose.x - 3.0, picture.y0 + 0.5), loose - (1.2, 7.4), dark, 0.7);
            }
            let title = rect(cell.x0 + 6.6, picture.y1 + 1.6, cell.width() - 6.6, 5.0);
            banner::step_number(
                painter,
                canvas,
                step + 1,
                Point::new(cell.x0 + 2.5, title.center().y),
                2.5,
                &painter.theme.banner,
            );
            let name = painter.word(&format!("round.{}", STEPS[step].name()));
            painter.write(canvas, &name, Style::new(Weight::Title, 12.0, painter.theme.text), title, Align::Left);
            self.captions[step].1.set(size, cell.width()).draw_from(canvas, cell.x0, picture.y1 + TITLE);
        }
    }

    /// The three steps alone, as a picture for a slide.
    pub fn page(&self, painter: &Painter) -> Page {
        let frame = rect(4.0, 4.0, 200.0, self.height(10.0, 200.0).min(200.0));
        Page::new(&painter.word("pitch.round"), frame.size() + Size::new(8.0, 8.0), 1.0, |canvas| {
            self.draw(painter, canvas, 10.0, frame)
        })
    }
}
