//! The pages round the game: the back of a sheet, cut-out workers, and the calibration sheet.

use minijinja::context;

use super::Page;
use crate::design::Text;
use crate::game::Color;
use crate::graphics::font::Weight;
use crate::graphics::geom::{Affine, Circle, Point, Rect, Size, columns, placed, polyline, rect};
use crate::graphics::scene::{Canvas, Paint};
use crate::print::art::motifs::{self, Inking};
use crate::print::art::shapes::{dashes, panel};
use crate::print::art::{ArtKey, Painter, banner};
use crate::print::typeset::{Align, Style};

const HEAD: f64 = 21.0;
const FOOT: f64 = 9.0;

/// The credit and the version, along the foot of a page.
fn credit(painter: &Painter, canvas: &mut Canvas, area: Size, align: Align) {
    let frame = Rect::new(0.0, area.height - FOOT, area.width, area.height);
    let block = painter.fit(&painter.credit(), banner::small_print(painter), frame.size());
    block.draw(canvas, Rect { y0: frame.y1 - block.height(), ..frame }, align);
}

/// A title page, for the back of a sheet that has nothing else there.
pub fn back(painter: &Painter, area: Size, flip_note: bool) -> Page {
    Page::new(&painter.word("page.back"), area, 1.0, |canvas| {
        if motifs::cover(painter, canvas, area.to_rect(), 2.0) {
            return;
        }
        let (theme, center) = (&painter.theme, area.to_rect().center());
        let plaque = Rect::from_center_size(center - (0.0, 6.0), ((area.width - 10.0).min(180.0), 112.0));
        canvas.stroke(plaque.inset(2.4).to_rounded_rect(6.0), theme.brass, 0.5);
        panel(canvas, plaque, 4.0, &theme.banner);
        let width = banner::logo_width(painter, 22.0);
        banner::logo(painter, canvas, rect(center.x - width / 2.0, plaque.y0 + 10.0, width, 22.0), 1.0);
        let line = |top: f64, height: f64| rect(plaque.x0 + 8.0, plaque.y0 + top, plaque.width() - 16.0, height);
        let (title, style) = banner::title(painter, 50.0);
        painter.write(canvas, &title, style, line(35.0, 22.0), Align::Center);
        let byline = painter.blame_credits(painter.word("page.byline"));
        painter.write(
            canvas,
            &byline,
            Style::new(Weight::Regular, 14.0, theme.banner.accent),
            line(57.0, 10.0),
            Align::Center,
        );
        let side = banner::showcase_side(painter);
        let tiles = Rect::from_center_size((center.x, plaque.y1 - 23.0), (side.tracks().len() as f64 * 27.0, 20.0));
        banner::inventions(painter, canvas, side, tiles, 1.0);
        if flip_note {
            painter.write(
                canvas,
                &painter.word("page.flip"),
                Style::new(Weight::Bold, 10.0, theme.text),
                line(118.0, 9.0),
                Align::Center,
            );
        }
        credit(painter, canvas, area, Align::Center);
    })
}

/// A masthead and a paragraph of instructions. Returns the area that is left.
fn instructions(painter: &Painter, canvas: &mut Canvas, area: Size, title: &Text, text: &Text) -> Rect {
    banner::masthead(painter, canvas, rect(0.0, 0.0, area.width, HEAD), title, 1.0);
    let style = Style::body(10.5, painter.theme.text, painter.theme.bronze);
    let frame = rect(0.0, HEAD + 2.0, area.width, 15.0);
    painter.write(canvas, text, style, frame, Align::Left);
    credit(painter, canvas, area, Align::Left);
    Rect::new(0.0, frame.y1 + 2.0, area.width, area.height - FOOT)
}

/// Enough sheets for `players` sets of workers, filled up with spares.
pub fn workers(painter: &Painter, area: Size, players: usize) -> Vec<Page> {
    const SET: Size = Size::new(58.0, 66.0);
    let across = ((area.width + 4.0) / (SET.width + 4.0)).max(1.0) as usize;
    let down = ((area.height - HEAD - 19.0 - FOOT + 4.0) / (SET.height + 4.0)).max(1.0) as usize;
    let title = painter.word("workers.title");
    let sheet = |first: usize| {
        let mut sets = Vec::new();
        let page = Page::new(&title, area, 1.0, |canvas| {
            let free = instructions(painter, canvas, area, &title, &painter.word("workers.how"));
            for index in 0..across * down {
                let row = rect(0.0, free.y0 + (index / across) as f64 * (SET.height + 4.0), area.width, SET.height);
                sets.extend(columns(row, across, 4.0).nth(index % across));
                let number = first + index + 1;
                let name = if number <= players {
                    painter.word_with("workers.player", context! { number })
                } else {
                    painter.word("workers.spare")
                };
                worker_set(painter, canvas, &name, sets[index]);
            }
        });
        Page { whole: sets, ..page }
    };
    (0..players).step_by(across * down).map(sheet).collect()
}

fn worker_set(painter: &Painter, canvas: &mut Canvas, name: &Text, frame: Rect) {
    let theme = &painter.theme;
    canvas.stroke(frame.inset(-0.15).to_rounded_rect(2.0), theme.brass, 0.3);
    painter.write(
        canvas,
        name,
        Style::new(Weight::Title, 10.0, theme.text),
        rect(frame.x0 + 2.0, frame.y0 + 4.4, frame.width() - 4.0, 0.0),
        Align::Center,
    );
    let colors = painter.design.game.colors();
    for (cell, color) in columns(frame.inset((-2.0, 0.0)), colors.len(), 0.0).zip(colors) {
        let art = painter.shared(ArtKey::CutOut(color), |canvas| cut_out(painter, canvas, color));
        canvas.place(&art, placed((cell.center().x, frame.y0 + 29.0), 1.0));
    }
}

/// A tent to fold, with its ridge on the origin, and a flat counter below it.
fn cut_out(painter: &Painter, canvas: &mut Canvas, color: Color) {
    /// Half a tent's width, and a counter's radius.
    const HALF: f64 = 6.0;
    const WALL: f64 = 15.0;
    const FLAP: f64 = 6.0;
    let (hue, quiet) = (painter.theme.hue(color), painter.theme.quiet_text);
    for turn in [0.0, std::f64::consts::PI] {
        canvas.group(Affine::rotate(turn), |canvas| {
            canvas.fill(rect(-HALF, 0.0, 2.0 * HALF, WALL), hue.solid.fill);
            canvas.fill(rect(-HALF, WALL, 2.0 * HALF, FLAP), hue.wash.fill);
            motifs::symbol(painter, canvas, color, (0.0, 2.9), 1.7, Inking::new(hue.solid.accent, hue.solid.fill));
            motifs::worker_on(painter, canvas, Point::new(0.0, 12.7), 7.6, hue.solid.fill);
            canvas.stroke(dashes((-HALF, WALL), (HALF, WALL), 0.9), quiet, 0.15);
        });
    }
    canvas.stroke(dashes((-HALF, 0.0), (HALF, 0.0), 0.9), hue.solid.accent, 0.15);
    canvas.stroke(Rect::new(-HALF, -WALL - FLAP, HALF, WALL + FLAP), quiet, 0.2);
    // A counter lies on a slot, so it shows a pawn: a symbol would make it look like the slot.
    let center = Point::new(0.0, WALL + FLAP + 1.5 + HALF);
    canvas.outlined(Circle::new(center, HALF), hue.solid.fill, quiet, 0.2);
    motifs::worker_on(painter, canvas, center + (0.0, 3.0), 8.4, hue.solid.fill);
}

/// A cross on the front, and on the back a grid on which the cross shows the offset to use.
pub fn calibration(painter: &Painter, area: Size) -> [Page; 2] {
    const REACH: i32 = 6;
    let (title, center, dark) = (painter.word("calibration.title"), area.to_rect().center(), painter.theme.text);
    let front = Page::new(&title, area, 1.0, |canvas| {
        let free = instructions(painter, canvas, area, &title, &painter.word("calibration.front"));
        for arm in [((center.x - 2.0).min(82.0), 0.0), (0.0, (center.y - free.y0).min(52.0))] {
            canvas.stroke(polyline([center - arm, center + arm]), Paint::BLACK, 0.35);
        }
    });
    let back = Page::new(&title, area, 1.0, |canvas| {
        instructions(painter, canvas, area, &title, &painter.word("calibration.back"));
        let style = Style::new(Weight::Bold, 8.0, dark);
        // A millimeter is too narrow for a number, so each line is longer than the last and has one at its end.
        for step in -REACH..=REACH {
            let (at, longer, width) = (f64::from(step), f64::from(step + REACH), if step == 0 { 0.3 } else { 0.12 });
            let (upper_end, right_end) = (center + (at, -12.0 - 3.0 * longer), center + (14.0 + 5.0 * longer, at));
            canvas.stroke(polyline([center + (at, -8.0), upper_end]), dark, width);
            canvas.stroke(polyline([center + (8.0, at), right_end]), dark, width);
            painter.write(
                canvas,
                &Text::figure(step),
                style,
                rect(upper_end.x - 6.4, upper_end.y + 1.0, 6.0, 0.0),
                Align::Right,
            );
            painter.write(
                canvas,
                &Text::figure(step),
                style,
                rect(right_end.x - 6.0, right_end.y - 1.5, 6.0, 0.0),
                Align::Right,
            );
        }
        let style = Style::new(Weight::Title, 11.0, dark);
        painter.write(
            canvas,
            &painter.word("calibration.right"),
            style,
            rect(center.x + 9.0, center.y - 42.0, 70.0, 10.0),
            Align::Left,
        );
        painter.write(
            canvas,
            &painter.word("calibration.down"),
            style,
            rect(center.x + 8.0, center.y + 7.0, 70.0, 10.0),
            Align::Left,
        );
        canvas.stroke(Circle::new(center, 1.0), dark, 0.12);
    });
    [front, back]
}
