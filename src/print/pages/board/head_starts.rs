//! The key to a side's head starts: each one's flag and name, and the scrap that comes with it.

use minijinja::context;

use crate::design::Text;
use crate::design::problem::Place;
use crate::game::{HeadStart, Side};
use crate::graphics::font::Weight;
use crate::graphics::geom::{Affine, Point, Rect, rect};
use crate::graphics::scene::Canvas;
use crate::print::art::tokens::{self, Tag};
use crate::print::art::{Painter, track};
use crate::print::typeset::{Align, SMALLEST, Style};

const LINE: f64 = 4.0;
const PADDING: f64 = 0.5;
const MARGIN: f64 = 2.0;
const SPACE: f64 = 1.0;
const BETWEEN: f64 = 5.0;

pub struct HeadStartKey {
    /// The heading, and the parts of each head start. A line breaks within one only if it must.
    entries: Vec<Vec<Tag>>,
}

impl HeadStartKey {
    pub fn new(painter: &Painter, side: &Side) -> Option<HeadStartKey> {
        let (note, count) = (&painter.theme.note, Some(side.head_starts().len()).filter(|&count| count > 0)?);
        let set = |text: Text, style: Style| {
            let block = painter.paragraph(&text, style).set(style.size, f64::INFINITY);
            Tag { art: Canvas::draw(|canvas| block.draw(canvas, Rect::ZERO, Align::Left)), width: block.width }
        };
        let entry = |(index, start): (usize, &HeadStart)| {
            let flag = Canvas::draw(|canvas| track::pennant(painter, canvas, index, Point::ZERO));
            let name = painter.design.label(&start.name, Place::HeadStartName(side.index(), index));
            let name = Text::plain(name.to_string(), name.site);
            let has_flags = start.levels.0.iter().any(|&level| level > 0);
            let mut parts = Vec::from_iter(has_flags.then_some(Tag { art: flag, width: track::PENNANT.width }));
            let name = set(name, Style::new(Weight::Black, 8.0, note.text));
            parts.push(Tag { width: name.width + SPACE, ..name });
            let words = |key| set(painter.word(key), Style::new(Weight::Regular, 8.0, note.text));
            parts.extend(has_flags.then(|| words("board.head_start_hint")));
            if start.scrap.total() > 0 {
                parts.push(words(if has_flags { "board.head_start_scrap" } else { "board.head_start_only_scrap" }));
                parts.push(tokens::cubes(painter, start.scrap));
            }
            parts
        };
        let heading = painter.capitals(painter.word_with("board.head_starts", context! { count }));
        let heading = vec![set(heading, Style::spaced(SMALLEST, note.accent))];
        Some(HeadStartKey {
            entries: [heading].into_iter().chain(side.head_starts().iter().enumerate().map(entry)).collect(),
        })
    }

    /// The least width that holds every part.
    pub fn narrowest(&self) -> f64 {
        self.entries.iter().flatten().map(|part| part.width).fold(0.0, f64::max) + 2.0 * MARGIN
    }

    /// Each part, with the middle of its left end.
    fn flow(&self, width: f64) -> Vec<(&Tag, Point)> {
        let (mut placed, mut at) = (Vec::new(), Point::new(MARGIN, PADDING + LINE / 2.0));
        let make_room = |at: &mut Point, needed: f64| {
            if at.x > MARGIN && at.x + needed > width - MARGIN {
                *at = Point::new(MARGIN, at.y + LINE);
            }
        };
        for entry in &self.entries {
            make_room(&mut at, entry.iter().map(|part| part.width + SPACE).sum::<f64>() - SPACE);
            for part in entry {
                make_room(&mut at, part.width);
                placed.push((part, at));
                at.x += part.width + SPACE;
            }
            at.x += BETWEEN - SPACE;
        }
        placed
    }

    pub fn frame(&self, top: f64, width: f64) -> Rect {
        rect(0.0, top, width, self.flow(width).last().map_or(0.0, |(_, at)| at.y) + LINE / 2.0 + PADDING)
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: Rect) {
        for (part, at) in self.flow(frame.width()) {
            let condensed = Affine::scale_non_uniform(((frame.width() - 2.0 * MARGIN) / part.width).min(1.0), 1.0);
            canvas.place(&part.art, condensed.then_translate(frame.origin().to_vec2() + at.to_vec2()));
        }
    }
}
