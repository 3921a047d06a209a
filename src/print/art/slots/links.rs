//! What shows that slots are linked: a frame, a sign between them, and a plate that names the link.

use minijinja::context;

use super::{CORNER, FRAME};
use crate::design::Text;
use crate::game::{Comparison, Link};
use crate::graphics::font::Weight;
use crate::graphics::geom::{BezPath, Point, Rect, Vec2, outline, placed, polyline};
use crate::graphics::scene::{Canvas, Paint};
use crate::graphics::theme::Surface;
use crate::print::art::shapes::panel;
use crate::print::art::{ArtKey, Painter, motifs};
use crate::print::typeset::{Align, SMALLEST, Style};

/// Smaller slots have no room for a plate, unless it holds a total.
const SMALLEST_WITH_PLATE: f64 = 12.0;

/// The strokes of the sign between two linked slots, from -1 to 1.
pub(super) fn sign(link: Link) -> BezPath {
    outline(match link {
        Link::Equal => "M-.85,-.45 H.85 M-.85,.45 H.85",
        Link::Different => "M-.9,-.4 H.9 M-.9,.4 H.9 M.45,-1.05 L-.45,1.05",
        Link::Rising => "M.6,-.85 L-.85,0 L.6,.85",
        Link::Run => "M-1,.8 H-.4 V0 H.35 V-.8 H1",
        Link::Sum(..) => "M-.9,0 H.9 M0,-.9 V.9",
    })
}

/// "=7", "≥14" or "≤5".
pub(super) fn total_in_brief(link: Link) -> Option<Text> {
    let Link::Sum(comparison, total) = link else { return None };
    let sign = match comparison {
        Comparison::Exactly => '=',
        Comparison::AtLeast => '≥',
        Comparison::AtMost => '≤',
    };
    Some(Text::figure(format!("{sign}{total}")))
}

fn name(painter: &Painter, link: Link) -> Option<Text> {
    let total = |key, total| painter.word_with(key, context! { total });
    Some(match link {
        Link::Equal => return None,
        Link::Different => painter.word("board.different"),
        Link::Rising => painter.word("board.rising"),
        Link::Run => painter.word("board.run"),
        Link::Sum(Comparison::Exactly, sum) => total("board.total", sum),
        Link::Sum(Comparison::AtLeast, sum) => total("board.total_at_least", sum),
        Link::Sum(Comparison::AtMost, sum) => total("board.total_at_most", sum),
    })
}

fn lines(squares: &[Rect]) -> impl Iterator<Item = &[Rect]> {
    squares.chunk_by(|a, b| a.y0 == b.y0)
}

fn frames(squares: &[Rect]) -> Vec<Rect> {
    lines(squares).map(|line| line[0].union(line[line.len() - 1]).inset(FRAME)).collect()
}

/// Where a pipe leaves the upper line of a group, and where it meets the lower. If the order
/// matters, it leads from the end of one to the start of the other.
fn pipe_ends(link: Link, upper: Rect, lower: Rect, size: f64) -> (Point, Point) {
    let (left, right) = (upper.x0.max(lower.x0), upper.x1.min(lower.x1));
    let (from, to) = if right - left > 0.7 * size && !matches!(link, Link::Rising | Link::Run) {
        ((left + right) / 2.0, (left + right) / 2.0)
    } else {
        (upper.x1 - FRAME - size / 2.0, lower.x0 + FRAME + size / 2.0)
    };
    (Point::new(from, upper.y1), Point::new(to, lower.y0))
}

/// What goes under a group's slots.
pub fn frame(painter: &Painter, canvas: &mut Canvas, link: Link, squares: &[Rect]) {
    let (frames, size) = (frames(squares), squares[0].width());
    let iron = painter.theme.iron.lighten(if painter.theme.saves_ink() { 0.8 } else { 0.0 });
    for pair in frames.windows(2) {
        let (from, to) = pipe_ends(link, pair[0], pair[1], size);
        let middle = from.midpoint(to).y;
        let width = if (from.x - to.x).abs() < 1e-6 { 0.42 * size } else { 1.0 };
        canvas.stroke(polyline([from, Point::new(from.x, middle), Point::new(to.x, middle), to]), iron, width);
    }
    for frame in frames {
        canvas.fill(frame.to_rounded_rect(CORNER * size + FRAME), iron);
    }
}

/// What goes over a group's slots.
pub fn signs(painter: &Painter, canvas: &mut Canvas, link: Link, squares: &[Rect]) {
    // The stud is drawn large, so that the exporters' rounding does not show.
    const RADIUS: f64 = 10.0;
    let (frames, size, iron) = (frames(squares), squares[0].width(), painter.theme.iron);
    let stud = painter.shared(ArtKey::Stud(link), |canvas| {
        let rim = if painter.theme.saves_ink() { 0.09 } else { 0.15 };
        canvas.outlined(motifs::stud(painter, RADIUS), Paint::WHITE, iron, rim * RADIUS);
        canvas.stroke(placed(Point::ZERO, 0.48 * RADIUS) * sign(link), iron, 0.17 * RADIUS);
    });
    let radius = (0.19 * size).clamp((0.27 * size).clamp(1.4, 2.3), 4.5);
    let beside = lines(squares).flat_map(|line| line.windows(2)).map(|pair| (pair[0].center(), pair[1].center()));
    let below = frames.windows(2).map(|pair| pipe_ends(link, pair[0], pair[1], size));
    for (one, other) in beside.chain(below) {
        canvas.place(&stud, placed(one.midpoint(other), radius / RADIUS));
    }
    plate(painter, canvas, link, frames[frames.len() - 1], size);
}

/// The link in words, on the foot of its frame. A total is in brass, since no sign gives it.
fn plate(painter: &Painter, canvas: &mut Canvas, link: Link, frame: Rect, size: f64) {
    const PADDING: f64 = 1.3;
    let total = total_in_brief(link);
    if size < SMALLEST_WITH_PLATE && total.is_none() {
        return;
    }
    let surface = if total.is_some() { &painter.theme.plate } else { &painter.theme.banner };
    let points = (size * if total.is_some() { 0.56 } else { 0.48 }).clamp(SMALLEST, 14.0);
    let (style, room) = (Style::new(Weight::Black, points, surface.text), frame.width() - 4.0 * PADDING);
    let fits = |name: &Text| painter.paragraph(name, style).width_at(SMALLEST) <= room;
    let Some(text) = name(painter, link).filter(fits).or(total) else { return };
    let block = painter.fit(&text, style, (room.max(painter.paragraph(&text, style).width_at(SMALLEST)), 0.0).into());
    let height = block.height() + 0.3;
    // It hangs lower on small slots, to keep clear of their symbols, and below those that it would hide.
    let drop = if size < 2.0 * height { height - FRAME } else { 0.3 };
    let bottom = frame.y1 + if size < SMALLEST_WITH_PLATE { drop } else { 0.0 };
    let plate =
        Rect::from_center_size((frame.center().x, bottom - height / 2.0), (block.width + 2.0 * PADDING, height));
    let edge = surface.edge.or(Some(painter.theme.iron.pen(0.3)));
    panel(canvas, plate, 1.0, &Surface { edge, ..*surface });
    block.draw(canvas, plate - Vec2::new(0.0, 0.1), Align::Center);
}
