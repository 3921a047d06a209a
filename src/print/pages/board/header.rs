//! The banner of a board: title, side, a reminder of the round, and how to win.

use minijinja::context;

use crate::design::Text;
use crate::design::problem::Place;
use crate::game::Side;
use crate::graphics::font::Weight;
use crate::graphics::geom::{Affine, Rect, Vec2, polyline, rect};
use crate::graphics::scene::Canvas;
use crate::graphics::theme::Surface;
use crate::print::art::shapes::panel;
use crate::print::art::{ArtKey, Painter, banner};
use crate::print::typeset::{Align, SMALLEST, Style};

const DISC: f64 = 2.3;

/// Where the banner's texts came to lie.
#[derive(Clone, Copy, Default)]
pub struct HeaderParts {
    pub title: Rect,
    pub side_name: Rect,
    pub goal: Rect,
}

pub fn draw(painter: &Painter, canvas: &mut Canvas, side: &Side, frame: Rect, zoom: f64) -> HeaderParts {
    panel(canvas, frame, banner::RADIUS, &painter.theme.banner);
    let left = banner::logo(painter, canvas, frame.inset((-2.2, -1.2)), zoom) + 2.4;
    let middle = frame.center().y;
    let goal = painter
        .shared(ArtKey::ToWin { tracks: side.tracks_to_win() }, |canvas| to_win(painter, canvas, side.tracks_to_win()));
    let round = painter.shared(ArtKey::Steps, |canvas| round(painter, canvas));
    let goal_x = frame.x1 - (frame.height() / 2.0 - 4.4).min(2.2);
    let round_x = goal_x + goal.bounds.x0 - round.bounds.x1 - 2.5;
    canvas.place(&goal, Affine::translate((goal_x, middle)));
    canvas.place(&round, Affine::translate((round_x, middle)));
    let free = Rect { x0: left, x1: round_x - 3.0, ..frame };
    let [title, side_name] = names(painter, canvas, side, free);
    let end = title.x1.max(side_name.x1);
    if free.x1 - end > 2.2 * frame.height() {
        banner::gears(canvas, (end + free.x1) / 2.0 + 1.0, frame, &painter.theme.banner);
    }
    HeaderParts { title, side_name, goal: goal.bounds + Vec2::new(goal_x, middle) }
}

/// The title and the side's name, in a row or else one above the other. Returns where they lie.
fn names(painter: &Painter, canvas: &mut Canvas, side: &Side, frame: Rect) -> [Rect; 2] {
    let (title, title_style) = banner::title(painter, 25.0);
    let name = Text::plain(side.name(), Place::SideName(side.index()));
    let name_style = Style { tracking: 0.03, ..Style::new(Weight::Title, 14.0, painter.theme.banner.accent) };
    let scale =
        ((frame.width() - 7.0) / (painter.width(&title, title_style) + painter.width(&name, name_style))).min(1.0);
    let middle = frame.center().y;
    if scale < 0.62 {
        let split = middle + 0.7;
        let title_width = painter.write(
            canvas,
            &title,
            Style { size: 15.0, ..title_style },
            Rect { y0: split - 5.7, y1: split, ..frame },
            Align::Left,
        );
        let name_width = painter.write(
            canvas,
            &name,
            Style { size: 9.5, ..name_style },
            Rect { y0: split, y1: split + 3.8, ..frame },
            Align::Left,
        );
        return [rect(frame.x0, split - 5.7, title_width, 5.7), rect(frame.x0, split, name_width, 3.8)];
    }
    let rule = frame.x0
        + 3.4
        + painter.write(canvas, &title, Style { size: title_style.size * scale, ..title_style }, frame, Align::Left);
    canvas.stroke(polyline([(rule, middle - 3.2), (rule, middle + 3.2)]), painter.theme.brass, 0.3);
    let name_width = painter.write(
        canvas,
        &name,
        Style { size: name_style.size * scale, ..name_style },
        Rect { x0: rule + 3.4, ..frame },
        Align::Left,
    );
    [Rect { x1: rule - 3.4, ..frame }, rect(rule + 3.4, frame.y0, name_width, frame.height())]
}

/// The three steps, rightward from the origin.
fn round(painter: &Painter, canvas: &mut Canvas) {
    let banner = &painter.theme.banner;
    let ring = Surface { edge: Some(banner.accent.pen(0.3)), ..*banner };
    let mut x = 0.0;
    for (index, step) in ["roll", "draft", "resolve"].into_iter().enumerate() {
        banner::step_number(painter, canvas, index + 1, (x + DISC, 0.0).into(), DISC, &ring);
        x += 2.0 * DISC + 1.4;
        let (name, hint) =
            (painter.capitals(painter.word(&format!("round.{step}"))), painter.word(&format!("round.{step}_hint")));
        let name = painter.write(canvas, &name, Style::spaced(7.5, banner.text), rect(x, -1.6, 34.0, 0.0), Align::Left);
        let hint_style = Style::new(Weight::Regular, SMALLEST, banner.text);
        x += name.max(painter.write(canvas, &hint, hint_style, rect(x, 1.6, 34.0, 0.0), Align::Left)) + 3.6;
    }
}

/// The win condition, leftward from the origin.
fn to_win(painter: &Painter, canvas: &mut Canvas, count: usize) {
    let plate = &painter.theme.plate;
    let (goal, style) =
        (painter.word_with("board.goal", context! { count }), Style::new(Weight::Title, 9.5, plate.text));
    let width = (painter.width(&goal, style) + 6.0).clamp(30.0, 48.0);
    panel(canvas, rect(-width, -4.4, width, 8.8), 1.4, plate);
    let line = |y: f64| rect(1.5 - width, y, width - 3.0, 0.0);
    painter.write(
        canvas,
        &painter.capitals(painter.word("board.to_win")),
        Style::spaced(SMALLEST, plate.text),
        line(-2.0),
        Align::Center,
    );
    painter.write(canvas, &goal, style, line(1.5), Align::Center);
}
