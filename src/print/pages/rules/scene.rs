//! One picture of the worked example. Each shows the table just after its step, with arrows for what has moved.

use crate::design::Text;
use crate::game::{Die, Player, Target};
use crate::graphics::font::Weight;
use crate::graphics::geom::{BezPath, Point, Rect, Shape, columns, placed, rect, square};
use crate::graphics::scene::Canvas;
use crate::print::art::shapes::{arrow, panel};
use crate::print::art::{Painter, motifs, pieces, scrap, tokens};
use crate::print::example::Example;
use crate::print::pages::blank;
use crate::print::pages::excerpt::{DIE_IN_SLOT, Excerpt};
use crate::print::typeset::{Align, SMALLEST, Style};

/// Of the tray and the scrapyard: as a rule, and for long names.
const YARD_WIDTH: [f64; 2] = [14.0, 18.0];
const NEIGHBOR_WIDTH: f64 = 5.0;
const TRAY_HEIGHT: f64 = 9.6;
const TRAY_LABEL: f64 = 4.0;
/// Between the parts of a picture that an arrow joins.
const ARROW_GAP: f64 = 3.4;
const LARGEST_DIE: f64 = 4.4;
const SMALLEST_DIE: f64 = 2.6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    Roll,
    Draft,
    Climb,
    Convert,
}

pub fn draw(painter: &Painter, canvas: &mut Canvas, example: &Example, moment: Moment, frame: Rect) {
    let is_long = |key: &str| {
        painter.width(&painter.word(key), Style::new(Weight::Bold, SMALLEST, painter.theme.text)) > YARD_WIDTH[0]
    };
    let has_long_name = is_long("figure.pool") || is_long("figure.supply") || yard_name(painter).1 > YARD_WIDTH[0];
    let yard_width = YARD_WIDTH[usize::from(has_long_name)];
    let track = if moment == Moment::Convert { example.converting_track() } else { example.track };
    // The track of the scrapyard's color is next to it.
    let both = Rect { x1: frame.x1 - yard_width - 1.4, ..frame };
    let (column, neighbor) = match track == example.converting_track() {
        true => (Rect { x0: both.x0 + NEIGHBOR_WIDTH + 0.6, ..both }, both.x0),
        false => (Rect { x1: both.x1 - NEIGHBOR_WIDTH - 0.6, ..both }, both.x1 - NEIGHBOR_WIDTH),
    };
    let excerpt = Excerpt::new(example.side, track, if example.climbs() { 2 } else { 1 }, column);
    let tray = rect(frame.x1 - yard_width, frame.y0, yard_width, TRAY_HEIGHT);
    let yard = Rect { y0: tray.y1 + ARROW_GAP, y1: frame.y1, ..tray };
    let scene = Scene { painter, example, moment, track, excerpt, neighbor, tray, yard };
    match moment {
        Moment::Roll => scene.roll(canvas, frame),
        Moment::Draft => scene.draft(canvas),
        Moment::Climb => scene.climb(canvas),
        Moment::Convert => scene.convert(canvas),
    }
}

/// The foot of the example's track, and a scrapyard.
struct Scene<'a> {
    painter: &'a Painter<'a>,
    example: &'a Example<'a>,
    moment: Moment,
    track: usize,
    excerpt: Excerpt<'a>,
    /// Where a sliver of another track starts.
    neighbor: f64,
    /// The pool or the supply.
    tray: Rect,
    yard: Rect,
}

impl Scene<'_> {
    /// Every worker on its Start, and the pool that they add to.
    fn roll(&self, canvas: &mut Canvas, frame: Rect) {
        let (painter, tracks) = (self.painter, self.example.side.tracks());
        let capsules = tracks.iter().map(|track| tokens::contribution_height(track.contribution(0)));
        let height = (capsules.fold(9.8, f64::max) + 1.2).min(frame.height() - TRAY_HEIGHT - ARROW_GAP);
        let starts = Rect { y0: frame.y1 - height, ..frame };
        let mut pool = Rect { y1: starts.y0 - ARROW_GAP, ..frame };
        if self.example.saved > 0 {
            self.scrapyard(canvas, Rect { x0: self.yard.x0, ..pool }, self.example.saved as usize, 0);
            pool.x1 = self.yard.x0 - 1.4;
        }
        let room = resting_places(tray_floor(pool), self.example.pool.len()).1.len();
        self.tray(canvas, pool, "figure.pool", &self.example.pool_of(room));
        for (track, cell) in tracks.iter().zip(columns(starts, tracks.len(), 0.5)) {
            let (dice, inside) = (track.contribution(0), cell.inset(-0.5));
            let capsule = inside.with_size((tokens::CAPSULE_WIDTH, inside.height()));
            panel(canvas, cell, 1.2, &painter.theme.hue(track.color()).wash);
            motifs::worker(painter, canvas, Point::new((capsule.x1 + cell.x1) / 2.0, cell.center().y + 2.4), 6.6);
            if tokens::contribution_height(dice) <= capsule.height() + 1e-6 {
                tokens::contribution(painter, canvas, track.color(), dice, capsule);
            } else {
                let style = Style::new(Weight::Black, SMALLEST, painter.theme.text);
                let count = painter.paragraph(&Text::figure(format!("+{}", dice.total())), style);
                count.set(SMALLEST, f64::INFINITY).draw(canvas, capsule, Align::Center);
            }
            if dice.total() > 0 {
                let x = capsule.center().x;
                self.straight(canvas, Point::new(x, cell.y0), Point::new(x.min(pool.x1 - 1.0), pool.y1));
            }
        }
    }

    fn draft(&self, canvas: &mut Canvas) {
        let example = self.example;
        self.board(canvas, &example.after_draft, 0);
        self.tray(canvas, self.tray, "figure.pool", &[]);
        for stage in 0..self.excerpt.boxes() {
            let slots = example.moves.iter().filter_map(|&(_, target)| match target {
                Target::Slot(spot) if spot.stage == stage => Some(self.excerpt.slots(stage)[spot.slot]),
                _ => None,
            });
            let Some(slot) = slots.max_by(|a, b| a.x1.total_cmp(&b.x1)) else { continue };
            let (from, to) =
                (self.tray_side(stage), Point::new(slot.x1 - 0.1 * slot.width(), slot.y0 + 0.15 * slot.height()));
            // It arches over any slot that lies between.
            let is_last = self.excerpt.slots(stage).iter().all(|other| other.x1 <= slot.x1);
            let via =
                if is_last { Point::new(from.x - 1.5, to.y - 1.0) } else { Point::new(to.x + 4.0, slot.y0 - 3.5) };
            self.curved(canvas, from, via, to);
        }
        if example.scrapped > 0 {
            self.straight(
                canvas,
                Point::new(self.tray.center().x, self.tray.y1),
                Point::new(self.yard.center().x, self.yard.y0),
            );
        }
    }

    fn climb(&self, canvas: &mut Canvas) {
        let (example, excerpt) = (self.example, &self.excerpt);
        self.board(canvas, &example.after_climb, 0);
        self.tray(canvas, self.tray, "figure.supply", &[]);
        // The dice are on their way, so that the arrow cannot be taken for the worker's.
        let row = excerpt.row(1);
        let leaving = Point::new(row.x1 - 0.7 * LARGEST_DIE, row.center().y + 1.2);
        let size = (DIE_IN_SLOT * excerpt.slots(0)[0].width()).clamp(SMALLEST_DIE, 0.9 * LARGEST_DIE);
        for (die, (offset, turn)) in example.dice_in(0).zip([((0.0, 0.0), 14.0), ((-1.5, 2.5), -12.0)]) {
            pieces::die(self.painter, canvas, die, leaving + offset, size, turn);
        }
        let (from, to) = (leaving - (0.0, 0.65 * LARGEST_DIE), Point::new(self.tray.x0 + 2.0, self.tray.y1 - 2.5));
        self.curved(canvas, from, Point::new(from.x + 0.5, to.y + 1.0), to);
        let below = excerpt.spot(1) + (0.0, excerpt.worker_height() / 2.0 + 0.2);
        self.straight(canvas, excerpt.spot(0) + (0.0, 1.0), below);
    }

    fn convert(&self, canvas: &mut Canvas) {
        let (painter, example) = (self.painter, self.example);
        let Some(conversion) = &example.conversion else { return };
        self.board(canvas, &example.after_climb, conversion.rate as usize);
        let returned: Vec<Die> = (1..conversion.rate as usize).map(|index| example.scrap_die(index)).collect();
        self.tray(canvas, self.tray, "figure.supply", &returned);
        let slot = self.excerpt.slots(conversion.spot.stage)[conversion.spot.slot];
        self.excerpt.draw_die(painter, canvas, conversion.die, slot, 8.0);
        // The arrow keeps above the worker, and below any other die in the box.
        let to = Point::new(slot.x1 - 0.3 * slot.width(), slot.y1 - 0.8);
        let from = Point::new(self.yard.x0 + 0.8, (to.y + 2.5).max(self.yard.y0 + scrap::TITLE_HEIGHT / 2.0));
        self.curved(canvas, from, Point::new(to.x + 2.0, to.y + 3.0), to);
        if conversion.fills {
            let beside = |level: usize| self.excerpt.spot(level) - (0.5 * self.excerpt.worker_height() + 0.6, 0.0);
            let (from, to) = (beside(conversion.spot.stage), beside(conversion.spot.stage + 1) + (0.0, 2.0));
            self.curved(canvas, from, from.midpoint(to) - (3.0, 0.0), to);
        }
        if !returned.is_empty() {
            self.straight(
                canvas,
                Point::new(self.yard.center().x, self.yard.y0),
                Point::new(self.tray.center().x, self.tray.y1),
            );
        }
    }

    /// Where the arrow for a box meets the tray.
    fn tray_side(&self, stage: usize) -> Point {
        let is_top = stage + 1 == self.excerpt.boxes();
        Point::new(self.tray.x0, if is_top { self.tray.y0 + 2.2 } else { self.tray.y1 - 1.5 })
    }

    fn board(&self, canvas: &mut Canvas, player: &Player, spent: usize) {
        let (painter, example, excerpt) = (self.painter, self.example, &self.excerpt);
        let tracks = [example.track, example.converting_track(), usize::from(self.track == 0)];
        if let Some(other) = tracks.into_iter().find(|&other| other != self.track) {
            let (left, color) = (self.neighbor, example.side.tracks()[other].color());
            excerpt.draw_neighbor(painter, canvas, (left, left + NEIGHBOR_WIDTH), color, player.level(other));
        }
        excerpt.draw(painter, canvas);
        excerpt.draw_dice(painter, canvas, player);
        excerpt.draw_worker(painter, canvas, player.level(self.track));
        self.scrapyard(canvas, self.yard, player.scrap(example.scrap_color()) as usize, spent);
    }

    /// The first `spent` of the dice are shown only by their outlines. It is named once, if its name fits.
    fn scrapyard(&self, canvas: &mut Canvas, frame: Rect, count: usize, spent: usize) {
        let (painter, color) = (self.painter, self.example.scrap_color());
        let (name, width) = yard_name(painter);
        scrap::empty_yard(
            painter,
            canvas,
            color,
            frame,
            &if self.moment == Moment::Draft && width <= frame.width() { name } else { blank() },
            |_| (),
        );
        let mut floor = Rect { y0: frame.y0 + scrap::TITLE_HEIGHT, ..frame }.inset(-0.6);
        let (mut size, mut places) = resting_places(floor, count);
        if places.len() < count {
            let style = Style::new(Weight::Black, SMALLEST + 2.0, painter.theme.text);
            let number = Text::figure(format!("×{count}"));
            painter.write(canvas, &number, style, Rect { x0: floor.center().x - 1.0, ..floor }, Align::Left);
            floor.x1 = floor.center().x - 1.0;
            (size, places) = resting_places(floor, 1);
        }
        for (index, (center, turn)) in places.into_iter().enumerate() {
            if index < spent {
                let outline = square(Point::ZERO, 1.1 * size).to_rounded_rect(0.8).into_path(0.02);
                let outline = placed(center, 1.0).pre_rotate(turn.to_radians()) * outline;
                let dashes: BezPath = kurbo::dash(outline.iter(), 0.0, &[0.6, 0.7]).collect();
                canvas.stroke(dashes, painter.theme.hue(color).shade, 0.22);
            } else {
                pieces::die(painter, canvas, self.example.scrap_die(index), center, size, turn);
            }
        }
    }

    /// Shows as many of the dice as fit.
    fn tray(&self, canvas: &mut Canvas, frame: Rect, label: &str, dice: &[Die]) {
        let painter = self.painter;
        panel(canvas, frame, 1.8, &painter.theme.note);
        let floor = tray_floor(frame);
        let words = Rect { y1: if dice.is_empty() { frame.y1 } else { floor.y0 }, ..frame };
        let style = Style::new(Weight::Bold, 8.0, painter.theme.text);
        painter.write(canvas, &painter.word(label), style, words.inset((-0.6, 0.0)), Align::Center);
        let (size, places) = resting_places(floor, dice.len());
        for (&die, (center, turn)) in dice.iter().zip(places) {
            pieces::die(painter, canvas, die, center, size, turn);
        }
    }

    fn straight(&self, canvas: &mut Canvas, from: Point, to: Point) {
        self.curved(canvas, from, from.lerp(to, 0.2), to);
    }

    fn curved(&self, canvas: &mut Canvas, from: Point, via: Point, to: Point) {
        arrow(canvas, from, via, to, self.painter.theme.iron, 0.5);
    }
}

/// With the width of a scrapyard that it fits.
fn yard_name(painter: &Painter) -> (Text, f64) {
    let name = painter.capitals(painter.word("figure.scrap"));
    let width = painter.width(&name, Style::spaced(SMALLEST, painter.theme.text)) + 2.0;
    (name, width)
}

fn tray_floor(tray: Rect) -> Rect {
    Rect { y0: tray.y0 + TRAY_LABEL, ..tray }.inset(-0.4)
}

/// The largest dice of which `count` lie flat on the floor, or else the smallest, and where they lie.
fn resting_places(floor: Rect, count: usize) -> (f64, Vec<(Point, f64)>) {
    /// A die with its sides and some room round it, as a multiple of its top.
    const SPACING: f64 = 1.16;
    let mut size = LARGEST_DIE.min(floor.height() / 1.4).max(SMALLEST_DIE);
    loop {
        let places = scrap::resting_places(floor, SPACING * size, count);
        if places.len() == count || size <= SMALLEST_DIE {
            return (size, places);
        }
        size -= 0.2;
    }
}
