//! The foot of one track in miniature, drawn with the board's own parts.

use std::cell::OnceCell;

use crate::game::{Color, Die, Game, MAX_SLOTS, Player, Side, Spot, Track};
use crate::graphics::geom::{Point, Rect};
use crate::graphics::scene::Canvas;
use crate::print::art::shapes::panel;
use crate::print::art::slots::{self, Arrangement};
use crate::print::art::{Painter, motifs, pieces, tokens, track};
use crate::print::typeset::{Align, SMALLEST, Style};

/// A die's width as a share of its slot's.
pub const DIE_IN_SLOT: f64 = 0.6;
const RADIUS: f64 = 1.8;
/// Start's height as a share of a box's.
const START: f64 = 0.72;
const LARGEST_SLOT: f64 = 12.0;
/// Between the slots and the edges of their row.
const MARGIN: f64 = 1.1;

pub struct Excerpt<'a> {
    side: &'a Side,
    track: usize,
    boxes: usize,
    pub frame: Rect,
    /// The width at the left that slots keep clear of.
    lane: f64,
    start_height: f64,
    /// The slots' size, and how many of them go on a line.
    slots: OnceCell<(f64, usize)>,
}

impl<'a> Excerpt<'a> {
    /// Start and the first `boxes` boxes, or all of them if there are fewer.
    pub fn new(side: &'a Side, track: usize, boxes: usize, frame: Rect) -> Self {
        let boxes = boxes.min(side.tracks()[track].height());
        let start_height = frame.height() * START / (START + boxes as f64);
        Excerpt {
            side,
            track,
            boxes,
            frame,
            lane: track::TAB.width - MARGIN / 2.0,
            start_height,
            slots: OnceCell::new(),
        }
    }

    /// Makes room for `draw_contribution`.
    pub fn with_contributions(self) -> Self {
        let needed = tokens::contribution_height(self.spec().contribution(0)) + MARGIN;
        let start_height = self.start_height.max(needed).min(0.6 * self.frame.height());
        Excerpt { lane: tokens::CAPSULE_WIDTH + MARGIN, start_height, slots: OnceCell::new(), ..self }
    }

    fn spec(&self) -> &'a Track {
        &self.side.tracks()[self.track]
    }

    pub fn boxes(&self) -> usize {
        self.boxes
    }

    pub fn row(&self, level: usize) -> Rect {
        let floor = self.frame.y1 - self.start_height;
        let height = (floor - self.frame.y0) / self.boxes as f64;
        match level {
            0 => Rect { y0: floor, ..self.frame },
            _ => Rect { y0: floor - height * level as f64, y1: floor - height * (level - 1) as f64, ..self.frame },
        }
    }

    /// The middle of a row's slots, where its worker stands.
    pub fn spot(&self, level: usize) -> Point {
        self.row(level).center() + (self.lane / 2.0, 0.0)
    }

    /// The largest that suits every box that is shown.
    fn slot_size(&self) -> (f64, usize) {
        let room = self.row(1).inset(-MARGIN).size();
        let fits = |size: f64, per_line: usize| {
            self.spec().stages()[..self.boxes].iter().all(|stage| {
                let needed = Arrangement::new(&stage.recipe, per_line, size).size();
                needed.width <= room.width - self.lane && needed.height <= room.height
            })
        };
        let mut sizes = (2..=(2.0 * LARGEST_SLOT) as u32).rev().map(|halves| f64::from(halves) / 2.0);
        let largest =
            sizes.find_map(|size| Some((size, (1..=MAX_SLOTS).rev().find(|&per_line| fits(size, per_line))?)));
        largest.unwrap_or((1.0, MAX_SLOTS))
    }

    pub fn slots(&self, stage: usize) -> Vec<Rect> {
        let (size, per_line) = *self.slots.get_or_init(|| self.slot_size());
        Arrangement::new(&self.spec().stages()[stage].recipe, per_line, size).squares(self.spot(stage + 1))
    }

    /// The track with nothing on it.
    pub fn draw(&self, painter: &Painter, canvas: &mut Canvas) {
        let color = self.spec().color();
        panel(canvas, self.frame, (0.0, RADIUS, RADIUS, RADIUS), &painter.theme.hue(color).wash);
        for (level, stage) in (1..).zip(&self.spec().stages()[..self.boxes]) {
            track::divider(painter, canvas, color, self.row(level));
            track::tab(painter, canvas, color, level, level == self.spec().height(), self.row(level));
            slots::recipe(painter, canvas, &stage.recipe, &self.slots(level - 1));
        }
        let side = (self.start_height - MARGIN).min(LARGEST_SLOT);
        track::start_spot(painter, canvas, color, Rect::from_center_size(self.spot(0), (side, side)));
    }

    /// Names Start, if there is room to the right of its spot.
    pub fn draw_start_label(&self, painter: &Painter, canvas: &mut Canvas) {
        let style = Style { tracking: 0.02, ..Style::spaced(SMALLEST, painter.theme.hue(self.spec().color()).shade) };
        let room = Rect { x0: self.spot(0).x + self.start_height.min(LARGEST_SLOT) / 2.0, ..self.row(0) };
        let label = painter.capitals(painter.word("board.start"));
        if painter.width(&label, style) < room.width() {
            painter.write(canvas, &label, style, room, Align::Center);
        }
    }

    /// What a worker on Start adds to the roll. Returns where it is, if it fits.
    pub fn draw_contribution(&self, painter: &Painter, canvas: &mut Canvas) -> Option<Rect> {
        let (dice, row) = (self.spec().contribution(0), self.row(0).inset((-MARGIN, -MARGIN / 2.0)));
        let frame = row.with_size((tokens::CAPSULE_WIDTH, row.height()));
        (dice.total() > 0 && tokens::contribution_height(dice) <= frame.height() + 1e-6).then(|| {
            tokens::contribution(painter, canvas, self.spec().color(), dice, frame);
            frame
        })
    }

    pub fn worker_height(&self) -> f64 {
        self.start_height.min(10.0) - MARGIN
    }

    pub fn draw_worker(&self, painter: &Painter, canvas: &mut Canvas, level: usize) {
        let height = self.worker_height();
        motifs::worker(painter, canvas, self.spot(level) + (0.0, 0.36 * height), height);
    }

    /// A sliver of another track in the same rows, which shows only where its worker stands.
    pub fn draw_neighbor(
        &self,
        painter: &Painter,
        canvas: &mut Canvas,
        (x0, x1): (f64, f64),
        color: Color,
        level: usize,
    ) {
        let row = |level: usize| Rect { x0, x1, ..self.row(level) };
        panel(canvas, Rect { x0, x1, ..self.frame }, RADIUS, &painter.theme.hue(color).wash);
        (1..=self.boxes).for_each(|level| track::divider(painter, canvas, color, row(level)));
        let height = self.worker_height().min(1.25 * (x1 - x0));
        motifs::worker(painter, canvas, row(level.min(self.boxes)).center() + (0.0, 0.36 * height), height);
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
        pieces::die_on_slot(painter, canvas, die, slot, DIE_IN_SLOT * slot.width(), degrees);
    }
}

/// The side and track that best show what a track is: two or three slots in its first box, all
/// in its own color, and a contribution of that color.
pub fn showcase(game: &Game) -> (&Side, usize) {
    let tracks = game.sides().iter().flat_map(|side| (0..side.tracks().len()).map(move |track| (side, track)));
    let awkwardness = |&(side, track): &(&Side, usize)| {
        let track = &side.tracks()[track];
        let (recipe, added) = (&track.stages()[0].recipe, track.contribution(0));
        let is_unusual = recipe.has_variants() || added.total() == 0 || added[track.color()] < added.total();
        (is_unusual, recipe.slots().len().abs_diff(2), recipe.slots().len() - recipe.count(track.color()))
    };
    tracks.min_by_key(awkwardness).unwrap_or((&game.sides()[0], 0))
}
