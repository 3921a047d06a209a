//! The pages round the game: the back of a sheet, and the calibration sheet.

use super::{Backdrop, Page};
use crate::design::{PrintOptions, Text};
use crate::graphics::font::Weight;
use crate::graphics::geom::{Circle, Rect, Size, polyline, rect};
use crate::graphics::scene::{Canvas, Paint};
use crate::print::art::shapes::panel;
use crate::print::art::{Painter, banner, motifs};
use crate::print::typeset::{Align, Style};

const HEAD: f64 = 21.0;
const INSTRUCTIONS: f64 = 19.0;
const FOOT: f64 = 9.0;

/// The credit and the version, along the foot of a page.
fn credit(painter: &Painter, canvas: &mut Canvas, area: Size, align: Align) {
    let frame = Rect::new(0.0, area.height - FOOT, area.width, area.height);
    let block = painter.fit(&painter.credit(), banner::small_print(painter), frame.size());
    block.draw(canvas, Rect { y0: frame.y1 - block.height(), ..frame }, align);
}

/// The same, over a picture.
fn credit_on_plate(painter: &Painter, canvas: &mut Canvas, area: Size, flip_note: bool) {
    const PADDING: Size = Size::new(2.5, 1.0);
    let mut credit = painter.credit();
    if flip_note {
        credit.append(painter.word("page.flip"));
    }
    let block = painter.fit(&credit, banner::small_print(painter), Size::new(area.width - 4.0 * PADDING.width, FOOT));
    let size = Size::new(block.width, block.height()) + 2.0 * PADDING;
    let plate = Rect::from_center_size((area.width / 2.0, area.height - size.height / 2.0 - PADDING.height), size);
    canvas.fill(plate.to_rounded_rect(1.5), Paint::WHITE);
    block.draw(canvas, plate, Align::Center);
}

/// The cover or else a title page, for the back of a sheet that has nothing else there.
pub fn back(painter: &Painter, area: Size, options: &PrintOptions) -> Page {
    let (backdrop, flip_note) = (Backdrop::of(options), !options.press);
    Page::new(&painter.word("page.back"), area, 1.0, |canvas| {
        if motifs::cover(painter, canvas, backdrop.behind(area), backdrop.radius()) {
            return credit_on_plate(painter, canvas, area, flip_note);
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

/// What `instructions` leaves of a page.
pub fn below_instructions(area: Size) -> Rect {
    Rect::new(0.0, HEAD + INSTRUCTIONS, area.width, area.height - FOOT)
}

/// A masthead, a paragraph and the credit.
pub fn instructions(painter: &Painter, canvas: &mut Canvas, area: Size, title: &Text, text: &Text) {
    banner::masthead(painter, canvas, rect(0.0, 0.0, area.width, HEAD), title, 1.0);
    let style = Style::body(10.5, painter.theme.text, painter.theme.bronze);
    painter.write(canvas, text, style, rect(0.0, HEAD, area.width, INSTRUCTIONS).inset((0.0, -2.0)), Align::Left);
    credit(painter, canvas, area, Align::Left);
}

/// A cross on the front, and on the back a grid on which the cross shows the offset to use.
pub fn calibration(painter: &Painter, area: Size) -> [Page; 2] {
    const REACH: i32 = 6;
    let (title, center, dark) = (painter.word("calibration.title"), area.to_rect().center(), painter.theme.text);
    let front = Page::new(&title, area, 1.0, |canvas| {
        instructions(painter, canvas, area, &title, &painter.word("calibration.front"));
        for arm in [((center.x - 2.0).min(82.0), 0.0), (0.0, (center.y - below_instructions(area).y0).min(52.0))] {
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
