//! The picture of a track with its parts named.

use std::ops::Range;

use crate::graphics::font::Weight;
use crate::graphics::geom::{Circle, Point, Rect, Size, Vec2, polyline, rect};
use crate::graphics::scene::{Canvas, Paint};
use crate::print::art::Painter;
use crate::print::pages::excerpt::{self, Excerpt};
use crate::print::typeset::{Align, SMALLEST, Style};

/// While pictures are large, and after that.
pub const HEIGHT: [f64; 2] = [25.0, 23.0];
const NARROWEST: f64 = 58.0;
const LEADER: f64 = 2.3;
/// Between a leader and its label.
const SPACE: f64 = 0.6;
/// The room for a label at its usual size, and the most that a long one gets.
const LABEL: Size = Size::new(11.2, 7.4);
const WIDEST_LABEL: f64 = 29.0;
const TRACK_WIDTH: Range<f64> = 28.0..44.0;

/// The room that the labels take, on the left and on the right.
fn margins(painter: &Painter) -> [f64; 2] {
    let width = |key: &str| {
        let label = painter.paragraph(&painter.word(key), label_style(painter));
        label.fit(LABEL, SMALLEST).map_or(label.width_at(SMALLEST).min(WIDEST_LABEL), |block| block.width)
    };
    [["figure.slot", "figure.contribution"], ["figure.box", "figure.worker"]]
        .map(|[upper, lower]| width(upper).max(width(lower)) + SPACE + LEADER)
}

pub fn least_size(painter: &Painter, height: f64) -> Size {
    Size::new((margins(painter).iter().sum::<f64>() + TRACK_WIDTH.start).max(NARROWEST), height)
}

pub fn draw(painter: &Painter, canvas: &mut Canvas, frame: Rect) {
    let (side, track) = excerpt::showcase(&painter.design.game);
    let [on_left, on_right] = margins(painter);
    let width = (frame.width() - on_left - on_right).min(TRACK_WIDTH.end);
    let left = frame.center().x - (width + on_right - on_left) / 2.0;
    let excerpt = Excerpt::new(side, track, 1, rect(left, frame.y0, width, frame.height())).with_contributions();
    excerpt.draw(painter, canvas);
    excerpt.draw_start_label(painter, canvas);
    excerpt.draw_worker(painter, canvas, 0);

    let (row, start, right) = (excerpt.row(1), excerpt.row(0), excerpt.frame.x1);
    let beyond = |y: f64| Rect::new(right + LEADER + SPACE, y - LABEL.height / 2.0, frame.x1, y + LABEL.height / 2.0);
    let spine = bracket(painter, canvas, row);
    line(painter, canvas, [(spine, row.center().y), (right + LEADER, row.center().y)]);
    label(painter, canvas, "figure.box", beyond(row.center().y), Align::Left);

    let (foot, below) = (excerpt.spot(0) + Vec2::new(0.2, 0.33) * excerpt.worker_height(), start.y1 - 1.6);
    pointer(painter, canvas, [foot, Point::new(foot.x + below - foot.y, below), Point::new(right + LEADER, below)]);
    label(painter, canvas, "figure.worker", beyond(below), Align::Left);

    let before = |y: f64| Rect { x0: frame.x0, x1: left - LEADER - SPACE, ..beyond(y) };
    let slot = excerpt.slots(0)[0];
    let in_slot = Point::new(slot.x0, slot.y1) + (0.2 * slot.width(), -0.2 * slot.width());
    pointer(painter, canvas, [in_slot, Point::new(left - LEADER, in_slot.y)]);
    label(painter, canvas, "figure.slot", before(in_slot.y), Align::Right);

    if let Some(capsule) = excerpt.draw_contribution(painter, canvas) {
        let y = capsule.center().y;
        line(painter, canvas, [(capsule.x0, y), (left - LEADER, y)]);
        label(painter, canvas, "figure.contribution", before(y), Align::Right);
    }
}

/// Down the right side of `part`. Returns the x of its spine.
fn bracket(painter: &Painter, canvas: &mut Canvas, part: Rect) -> f64 {
    let (tips, spine, top, bottom) = (part.x1 + 0.5, part.x1 + 1.4, part.y0 + 0.4, part.y1 - 0.4);
    line(painter, canvas, [(tips, top), (spine, top), (spine, bottom), (tips, bottom)]);
    spine
}

fn line<P: Into<Point>>(painter: &Painter, canvas: &mut Canvas, points: impl IntoIterator<Item = P>) {
    canvas.stroke(polyline(points), painter.theme.bronze, 0.3);
}

/// A leader with a dot on its first point.
pub fn pointer<const N: usize>(painter: &Painter, canvas: &mut Canvas, points: [Point; N]) {
    line(painter, canvas, points);
    canvas.outlined(Circle::new(points[0], 0.6), painter.theme.bronze, Paint::WHITE, 0.25);
}

pub fn label(painter: &Painter, canvas: &mut Canvas, key: &str, frame: Rect, align: Align) {
    painter.write(canvas, &painter.word(key), label_style(painter), frame, align);
}

pub fn label_style(painter: &Painter) -> Style {
    Style::new(Weight::Bold, 8.5, painter.theme.text)
}
