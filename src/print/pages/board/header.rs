//! The banner of a board: title, side, a reminder of the round, and how to win.

use minijinja::context;

use super::layout::BoardLayout;
use super::measured::Measured;
use crate::design::Text;
use crate::design::problem::Place;
use crate::game::Side;
use crate::graphics::font::Weight;
use crate::graphics::geom::{Affine, Rect, Size, polyline, rect};
use crate::graphics::scene::Canvas;
use crate::graphics::theme::Surface;
use crate::print::art::shapes::panel;
use crate::print::art::{ArtKey, Painter, banner, motifs};
use crate::print::typeset::{Align, SMALLEST, Style};

pub const LOWEST: f64 = 10.6;
const PADDING: Size = Size::new(2.2, 1.1);
/// Between the logo, the names, the steps and the goal.
const BETWEEN: f64 = 2.4;
const GOAL_HEIGHT: f64 = 8.2;
const DISC: f64 = 2.3;
/// Steps that are too long for the banner are left out of it.
const LONGEST_STEP: f64 = 120.0;

/// Where the banner's texts came to lie.
#[derive(Clone, Copy, Default)]
pub struct HeaderParts {
    pub title: Rect,
    pub side_name: Rect,
    pub goal: Rect,
}

/// The narrowest header that holds the title and the side's name.
pub fn least_width(painter: &Painter, side: &Side) -> f64 {
    names_start(painter, LOWEST)
        + least_for_names(painter, side)
        + BETWEEN
        + goal_width(painter, side, 0.0)
        + PADDING.width
}

fn names_start(painter: &Painter, height: f64) -> f64 {
    PADDING.width + banner::logo_width(painter, height - 2.0 * PADDING.height) + BETWEEN
}

fn side_name(painter: &Painter, side: &Side, size: f64) -> (Text, Style) {
    let style = Style { tracking: 0.03, ..Style::new(Weight::Title, size, painter.theme.banner.accent) };
    (painter.design.label(side.name(), Place::SideName(side.index())), style)
}

/// The width of the title over the side's name, in the smallest type.
fn least_for_names(painter: &Painter, side: &Side) -> f64 {
    let ((title, title_style), (name, name_style)) =
        (banner::title(painter, SMALLEST), side_name(painter, side, SMALLEST));
    Measured::new(painter, title, title_style).narrowest(2, painter.width(&name, name_style))
}

pub fn draw(painter: &Painter, side: &Side, canvas: &mut Canvas, plan: &BoardLayout) -> HeaderParts {
    let frame = plan.across(&plan.header);
    panel(canvas, frame, banner::RADIUS, &painter.theme.banner);
    let (least, middle) = (least_for_names(painter, side), frame.center().y);
    let right = frame.x1 - ((frame.height() - GOAL_HEIGHT) / 2.0).min(PADDING.width);
    let spare = right - names_start(painter, frame.height()) - least - BETWEEN;
    let goal = Rect::new(
        right - goal_width(painter, side, spare),
        middle - GOAL_HEIGHT / 2.0,
        right,
        middle + GOAL_HEIGHT / 2.0,
    );
    to_win(painter, canvas, side, goal);

    // Long names take the room of the steps, and then of a large logo.
    let (steps, mut left) =
        (painter.shared(ArtKey::Steps, |canvas| steps(painter, canvas)), names_start(painter, frame.height()));
    let steps_x = goal.x0 - BETWEEN - steps.bounds.x1;
    let is_cut = |from: f64, to: f64| plan.bays[1..].iter().any(|bay| (from..to).contains(&bay.start));
    let has_steps = left + least <= steps_x - BETWEEN && !is_cut(steps_x, goal.x0);
    let mut end = if has_steps { steps_x } else { goal.x0 } - BETWEEN;
    let mut logo = frame.inset((-PADDING.width, -PADDING.height));
    if has_steps {
        canvas.place(&steps, Affine::translate((steps_x, middle)));
    } else if left + least > end {
        (left, logo) = (names_start(painter, LOWEST), logo.inset((0.0, (LOWEST - frame.height()) / 2.0)));
    }
    banner::logo(painter, canvas, logo, plan.zoom);
    let free = end;
    if left + least <= plan.bays[0].end - BETWEEN {
        end = end.min(plan.bays[0].end - BETWEEN);
    }
    let [title, side_name] = names(painter, canvas, side, Rect { x0: left, x1: end, ..frame });
    let used = title.x1.max(side_name.x1);
    if free - used > 2.2 * frame.height() {
        motifs::banner_ornaments(painter, canvas, used.midpoint(free) + 1.0, frame, banner::RADIUS);
    }
    HeaderParts { title, side_name, goal }
}

/// The title and the side's name, in a row or else one above the other. Returns where they lie.
fn names(painter: &Painter, canvas: &mut Canvas, side: &Side, frame: Rect) -> [Rect; 2] {
    const BESIDE_RULE: f64 = 3.4;
    /// In a row they are at least this share of their full size.
    const LEAST_SCALE: f64 = 0.62;
    let title = banner::title(painter, (2.05 * frame.height()).min(25.0));
    let (name, middle) = (side_name(painter, side, 14.0), frame.center().y);
    let full_width = painter.width(&title.0, title.1) + painter.width(&name.0, name.1);
    let scale = ((frame.width() - 2.1 * BESIDE_RULE) / full_width).min(1.0);
    let write = |canvas: &mut Canvas, (text, style): &(Text, Style), size: f64, frame: Rect| Rect {
        x1: frame.x0 + painter.write(canvas, text, Style { size, ..*style }, frame, Align::Left),
        ..frame
    };
    if scale < LEAST_SCALE {
        let split = middle + 0.9;
        return [
            write(canvas, &title, 15.0, Rect { y0: split - 5.7, y1: split, ..frame }),
            write(canvas, &name, 9.5, Rect { y0: split, y1: split + 3.6, ..frame }),
        ];
    }
    let title = write(canvas, &title, title.1.size * scale, frame);
    let rule = title.x1 + BESIDE_RULE;
    canvas.stroke(polyline([(rule, middle - 3.2), (rule, middle + 3.2)]), painter.theme.brass, 0.3);
    [title, write(canvas, &name, name.1.size * scale, Rect { x0: rule + BESIDE_RULE, ..frame })]
}

/// The three steps, rightward from the origin.
fn steps(painter: &Painter, canvas: &mut Canvas) {
    let banner = &painter.theme.banner;
    let ring = Surface { edge: Some(banner.accent.pen(0.3)), ..*banner };
    let mut x = 0.0;
    for (index, step) in ["roll", "draft", "resolve"].into_iter().enumerate() {
        banner::step_number(painter, canvas, index + 1, (x + DISC, 0.0).into(), DISC, &ring);
        x += 2.0 * DISC + 1.4;
        let (name, hint) =
            (painter.capitals(painter.word(&format!("round.{step}"))), painter.word(&format!("round.{step}_hint")));
        let mut write = |text, style, y| painter.write(canvas, text, style, rect(x, y, LONGEST_STEP, 0.0), Align::Left);
        let name = write(&name, Style::spaced(7.5, banner.text), -1.6);
        x += name.max(write(&hint, Style::new(Weight::Regular, SMALLEST, banner.text), 1.6)) + 3.6;
    }
}

fn goal_text(painter: &Painter, side: &Side) -> (Text, Style) {
    let goal = painter.word_with("board.goal", context! { count => side.tracks_to_win() });
    (goal, Style::new(Weight::Title, 9.5, painter.theme.plate.text))
}

fn goal_heading(painter: &Painter) -> (Text, Style) {
    (painter.capitals(painter.word("board.to_win")), Style::spaced(SMALLEST, painter.theme.plate.text))
}

/// Words that are too long for the usual plate, even in the smallest type, get up to `room`.
fn goal_width(painter: &Painter, side: &Side, room: f64) -> f64 {
    let ((goal, style), (heading, small)) = (goal_text(painter, side), goal_heading(painter));
    let goal = painter.paragraph(&goal, style);
    let least = goal.width_at(SMALLEST).max(painter.width(&heading, small)) + 4.0;
    (goal.width() + 6.0).clamp(30.0, 48.0).max(least.min(room))
}

fn to_win(painter: &Painter, canvas: &mut Canvas, side: &Side, frame: Rect) {
    let (plate, (goal, style)) = (&painter.theme.plate, goal_text(painter, side));
    panel(canvas, frame, 1.4, plate);
    let line = |y: f64| Rect::from_center_size(frame.center() + (0.0, y), (frame.width() - 3.0, 0.0));
    let (heading, heading_style) = goal_heading(painter);
    painter.write(canvas, &heading, heading_style, line(-1.9), Align::Center);
    painter.write(canvas, &goal, style, line(1.45), Align::Center);
}
