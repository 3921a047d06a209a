//! The foot of one track in miniature, drawn with the board's own parts.

use crate::game::{Die, Game, MAX_SLOTS, Player, Side, Spot, Track};
use crate::graphics::geom::{Point, Rect, placed, polyline};
use crate::graphics::scene::{Canvas, Paint};
use crate::graphics::theme::Ink;
use crate::print::art::shapes::panel;
use crate::print::art::slots::{self, Arrangement};
use crate::print::art::{Painter, ladder, pieces};
use crate::print::typeset::{Align, SMALLEST, Style};

const START: f64 = 8.0;
const LANE: f64 = 8.0;
const SPOT_RADIUS: f64 = 2.5;
/// Slots are drawn at this size and then scaled, frames and all.
const SLOT: f64 = 12.0;

pub struct Excerpt<'a> {
    side: &'a Side,
    track: usize,
    boxes: usize,
    pub frame: Rect,
    per_line: usize,
    scale: f64,
}

impl<'a> Excerpt<'a> {
    /// Start and the first `boxes` boxes, or all of them if there are fewer.
    pub fn new(side: &'a Side, track: usize, boxes: usize, frame: Rect) -> Self {
        let boxes = boxes.min(side.height());
        let room = (frame.width() - LANE - 2.0, (frame.height() - START) / boxes as f64 - 3.0);
        let scale = |per_line: usize| {
            let sizes = side.tracks()[track].stages()[..boxes]
                .iter()
                .map(|stage| Arrangement::new(&stage.recipe, per_line, SLOT).size());
            sizes.map(|size| (room.0 / size.width).min(room.1 / size.height)).fold(1.05, f64::min)
        };
        let per_line = (1..=MAX_SLOTS).max_by(|&a, &b| scale(a).total_cmp(&scale(b))).unwrap_or(MAX_SLOTS);
        Excerpt { side, track, boxes, frame, per_line, scale: scale(per_line) }
    }

    fn spec(&self) -> &'a Track {
        &self.side.tracks()[self.track]
    }

    pub fn row(&self, level: usize) -> Rect {
        let (floor, height) = (self.frame.y1 - START, (self.frame.height() - START) / self.boxes as f64);
        match level {
            0 => Rect { y0: floor, ..self.frame },
            _ => Rect { y0: floor - height * level as f64, y1: floor - height * (level - 1) as f64, ..self.frame },
        }
    }

    pub fn boxes(&self) -> usize {
        self.boxes
    }

    pub fn spot(&self, level: usize) -> Point {
        Point::new(self.frame.x0 + LANE / 2.0 + 0.3, self.row(level).center().y)
    }

    fn box_center(&self, stage: usize) -> Point {
        self.row(stage + 1).center() + (LANE / 2.0 - 0.3, 0.0)
    }

    fn unscaled_slots(&self, stage: usize) -> Vec<Rect> {
        Arrangement::new(&self.spec().stages()[stage].recipe, self.per_line, SLOT).squares(Point::ZERO)
    }

    pub fn slots(&self, stage: usize) -> Vec<Rect> {
        let transform = placed(self.box_center(stage), self.scale);
        self.unscaled_slots(stage).into_iter().map(|slot| transform.transform_rect_bbox(slot)).collect()
    }

    /// The track with nothing on it. "Start" is written `indent` to the right of its spot.
    pub fn draw(&self, painter: &Painter, canvas: &mut Canvas, indent: f64) {
        let (color, top) = (self.spec().color(), self.spot(self.boxes));
        let hue = painter.theme.hue(color);
        panel(canvas, self.frame, 1.8, &hue.wash);
        // The ladder runs off the top when the track goes on.
        let rails_top = if self.boxes < self.side.height() { Point::new(top.x, self.frame.y0 + 0.6) } else { top };
        ladder::rails(painter, canvas, color, rails_top, self.spot(0).y - rails_top.y);
        for level in 0..=self.boxes {
            if level == self.side.height() {
                ladder::goal(painter, canvas, top, SPOT_RADIUS);
            } else {
                ladder::spot(painter, canvas, color, self.spot(level), SPOT_RADIUS);
            }
        }
        for stage in 0..self.boxes {
            let y = self.row(stage + 1).y1;
            let (paint, width) =
                if painter.theme.ink == Ink::Color { (Paint::WHITE, 0.5) } else { (hue.line.lighten(0.4), 0.2) };
            canvas.stroke(polyline([(self.frame.x0 + LANE, y), (self.frame.x1 - 0.25, y)]), paint, width);
            canvas.group(placed(self.box_center(stage), self.scale), |canvas| {
                slots::recipe(painter, canvas, &self.spec().stages()[stage].recipe, &self.unscaled_slots(stage));
            });
        }
        let start = Rect { x0: self.spot(0).x + indent, ..self.row(0) };
        painter.write(
            canvas,
            &painter.capitals(painter.word("board.start")),
            Style::spaced(SMALLEST, hue.shade),
            start,
            Align::Left,
        );
    }

    pub fn draw_worker(&self, painter: &Painter, canvas: &mut Canvas, level: usize) {
        pieces::worker(painter, canvas, self.spot(level) + (0.0, 1.2), 6.6);
    }

    pub fn draw_dice(&self, painter: &Painter, canvas: &mut Canvas, player: &Player) {
        for stage in 0..self.boxes {
            for (slot, square) in self.slots(stage).into_iter().enumerate() {
                if let Some(die) = player.die_at(Spot { track: self.track, stage, slot }) {
                    self.draw_die(painter, canvas, die, square, [-6.0, 5.0, -3.0][(slot + stage) % 3]);
                }
            }
        }
    }

    pub fn draw_die(&self, painter: &Painter, canvas: &mut Canvas, die: Die, slot: Rect, degrees: f64) {
        pieces::die_on_slot(painter, canvas, die, slot, 0.57 * slot.width(), degrees);
    }
}

/// The side and track whose first box best shows what a box is: two or three slots, in one color.
pub fn showcase(game: &Game) -> (&Side, usize) {
    let tracks = game.sides().iter().flat_map(|side| (0..side.tracks().len()).map(move |track| (side, track)));
    let awkwardness = |&(side, track): &(&Side, usize)| {
        let (track, recipe) = (&side.tracks()[track], &side.tracks()[track].stages()[0].recipe);
        (recipe.slots().len().abs_diff(2), recipe.slots().len() - recipe.count(track.color()))
    };
    tracks.min_by_key(awkwardness).unwrap_or((&game.sides()[0], 0))
}
