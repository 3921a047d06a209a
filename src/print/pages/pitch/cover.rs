//! The picture that stands for the game on a web page or a slide.

use super::table;
use crate::graphics::font::Weight;
use crate::graphics::geom::{Rect, Size, rect};
use crate::print::art::{Painter, banner, motifs};
use crate::print::pages::Page;
use crate::print::typeset::{Align, Style};

/// Four by three: 1600 by 1200 pixels at 200 dpi.
const SIZE: Size = Size::new(203.2, 152.4);
/// Between the title and the credits.
const PICTURE: Rect = Rect::new(0.0, 31.5, SIZE.width, 142.5);

pub fn page(painter: &Painter, scene: &Page) -> Page {
    Page::new(&banner::title(painter, 1.0).0, SIZE, 1.0, |canvas| {
        let ground = &painter.theme.banner;
        canvas.fill(SIZE.to_rect(), ground.fill);
        if !motifs::cover(painter, canvas, PICTURE, 0.0) {
            canvas.clip(SIZE.to_rect(), |canvas| {
                for (x, y, radius) in [(190.0, 14.0, 38.0), (141.0, -8.0, 20.0), (8.0, 140.0, 44.0)] {
                    motifs::ornament(painter, canvas, (x, y), radius, ground.fill.mix(ground.text, 0.07), ground.fill);
                }
            });
            table::lay(canvas, scene, PICTURE.inset((-5.0, 0.5)));
        }
        let left = banner::logo(painter, canvas, rect(9.0, 7.0, 50.0, 21.0), 1.0) + 4.5;
        let (title, style) = banner::title(painter, 46.0);
        painter.write(canvas, &title, style, Rect::new(left, 5.0, SIZE.width - 8.0, 23.0), Align::Left);
        let byline = painter.blame_credits(painter.word("page.byline"));
        painter.write(
            canvas,
            &byline,
            Style::new(Weight::Regular, 13.0, ground.accent),
            Rect::new(left, 23.0, SIZE.width - 8.0, 29.5),
            Align::Left,
        );
        let foot = Rect::new(9.0, 143.5, SIZE.width - 8.0, 151.0);
        let line = painter.blame_credits(painter.word("pitch.cover"));
        painter.write(canvas, &line, Style::new(Weight::Bold, 8.5, ground.text), foot, Align::Left);
    })
}
