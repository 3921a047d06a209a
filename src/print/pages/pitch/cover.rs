//! The picture that stands for the game on a web page or a slide.

use super::table;
use crate::design::Text;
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
        let foot = Rect::new(9.0, PICTURE.y1 + 1.0, SIZE.width - 8.0, SIZE.height - 1.4);
        let (byline, mut line) = (painter.blame_credits(painter.word("page.byline")), painter.word("pitch.cover"));
        // A design's own cover has its title, but the designer's credit must be there too.
        let is_own = motifs::cover(painter, canvas, Rect { y0: 0.0, ..PICTURE }, 0.0);
        if is_own {
            let rest = std::mem::replace(&mut line, byline.clone());
            [Text::figure("·"), rest].into_iter().for_each(|part| line.append(part));
        }
        let style = Style::new(Weight::Bold, 8.5, ground.text);
        painter.write(canvas, &painter.blame_credits(line), style, foot, Align::Left);
        if is_own {
            return;
        }
        canvas.clip(Rect { y0: 0.0, ..PICTURE }, |canvas| {
            for (x, y, radius) in [(190.0, 14.0, 38.0), (141.0, -8.0, 20.0), (-4.0, 92.0, 40.0)] {
                motifs::ornament(painter, canvas, (x, y), radius, ground.fill.mix(ground.text, 0.07), ground.fill);
            }
        });
        table::lay(canvas, scene, PICTURE.inset((-5.0, 0.5)));
        let left = banner::logo(painter, canvas, rect(9.0, 7.0, 50.0, 21.0), 1.0) + 4.5;
        let (title, style) = banner::title(painter, 46.0);
        painter.write(canvas, &title, style, Rect::new(left, 5.0, SIZE.width - 8.0, 23.0), Align::Left);
        painter.write(
            canvas,
            &byline,
            Style::new(Weight::Regular, 13.0, ground.accent),
            Rect::new(left, 23.0, SIZE.width - 8.0, 29.5),
            Align::Left,
        );
    })
}
