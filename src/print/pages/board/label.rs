//! The head of a track: the invention's drawing and name, and the symbol of its color.

use minijinja::context;

use super::measured::Measured;
use crate::design::problem::{Code, Place, Problem};
use crate::game::Side;
use crate::graphics::font::Weight;
use crate::graphics::geom::{Point, Rect};
use crate::graphics::scene::Canvas;
use crate::print::art::banner::RADIUS;
use crate::print::art::motifs::{self, Inking};
use crate::print::art::shapes::panel;
use crate::print::art::{Painter, emblems};
use crate::print::typeset::{Align, SMALLEST, Style};

pub const LOWEST: f64 = 9.6;
/// At the sides; and above and below the words.
const MARGIN: f64 = 2.2;
const TEXT_MARGIN: f64 = 0.6;
/// Above and below the drawing, as a share of the height.
const TOP_MARGIN: f64 = 0.08;
const SYMBOL: f64 = 2.3;
const SYMBOL_ROOM: f64 = 2.6 * SYMBOL;
const SMALLEST_DRAWING: f64 = 7.7;
/// The height of the name, when it is under the drawing.
const UNDER_DRAWING: f64 = 8.0;
/// A label this much higher than it is wide has the name under the drawing.
const TALL: f64 = 0.42;
/// The drawing shrinks before the name is set smaller than this, in points.
const EASY_TYPE: f64 = 10.0;

/// The plate over the top box of a short track.
const FINISH: f64 = 9.4;
/// A label that is higher than this has its drawing and name in the middle.
const HIGHEST: f64 = 64.0;

pub struct Label {
    track: usize,
    pub name: Measured,
}

/// One way to share a label.
struct Parts {
    drawing: Rect,
    name: Rect,
    align: Align,
    symbol: Point,
}

fn style(size: f64, painter: &Painter, side: &Side, track: usize) -> Style {
    let paint = painter.theme.hue(side.tracks()[track].color()).solid.text;
    Style { leading: 1.08, ..Style::new(Weight::Title, size, paint) }
}

/// Marks the end of a track that is shorter than others, at the foot of its label. Returns the room above.
fn finish(painter: &Painter, canvas: &mut Canvas, boxes: usize, label: Rect) -> Rect {
    let (theme, plate) = (&painter.theme, Rect { y0: label.y1 - FINISH, ..label });
    panel(canvas, plate, 0.0, &theme.banner);
    let radius = 0.4 * FINISH;
    for x in [plate.x0 + 1.3 * radius, plate.x1 - 1.3 * radius] {
        motifs::medal(painter, canvas, Point::new(x, plate.center().y), radius, theme.banner.fill);
    }
    let line = |y: f64| Rect::from_center_size(plate.center() + (0.0, y), (plate.width() - 5.0 * radius, 0.0));
    let (word, hint) =
        (painter.word("board.finish"), painter.word_with("board.finish_hint", context! { count => boxes }));
    painter.write(canvas, &painter.capitals(word), Style::spaced(11.0, theme.banner.accent), line(-1.6), Align::Center);
    painter.write(canvas, &hint, Style::new(Weight::Regular, SMALLEST, theme.banner.text), line(2.4), Align::Center);
    let above = Rect { y1: plate.y0, ..label };
    above.inset((0.0, -(above.height() - HIGHEST).max(0.0) / 2.0))
}

impl Label {
    pub fn new(painter: &Painter, side: &Side, track: usize) -> Label {
        let text = painter.design.label(side.tracks()[track].label(), Place::TrackLabel(side.index(), track));
        Label { track, name: Measured::new(painter, text, style(SMALLEST, painter, side, track)) }
    }

    /// The least width of a column, from `floor` up, that holds the longest word.
    pub fn narrowest(&self, floor: f64) -> f64 {
        self.name.narrowest(usize::MAX, floor - 2.0 * MARGIN) + 2.0 * MARGIN
    }

    pub fn height(name: &Measured, column: f64) -> f64 {
        name.height(column - 2.0 * MARGIN).map_or(LOWEST, |height| (height + 2.0 * TEXT_MARGIN).max(LOWEST))
    }

    /// The more height the label has, the larger the drawing. It gives way to a long name.
    pub fn draw(&self, painter: &Painter, canvas: &mut Canvas, side: &Side, frame: Rect, zoom: f64) {
        let (color, text) = (side.tracks()[self.track].color(), &self.name.text);
        let surface = &painter.theme.hue(color).solid;
        panel(canvas, frame, (RADIUS, RADIUS, 0.0, 0.0), surface);
        let is_short = side.tracks()[self.track].height() < side.height();
        let frame = if is_short { finish(painter, canvas, side.tracks()[self.track].height(), frame) } else { frame };
        let size = (0.36 * frame.height() + 10.0).min(0.22 * frame.width()).clamp(12.0, 17.0);
        let style = style(size, painter, side, self.track);
        let (paragraph, ways) = (painter.paragraph(text, style), self.ways(frame));
        let fits = |smallest: f64| ways.iter().find(|parts| paragraph.fit(parts.name.size(), smallest).is_some());
        let Some(parts) = fits(EASY_TYPE).or_else(|| fits(SMALLEST)) else {
            let room = frame.inset((-MARGIN, -TEXT_MARGIN));
            if paragraph.fit(room.size(), SMALLEST).is_some() {
                let message = "this label is so long that the invention's drawing is left off the board";
                painter.report(Problem::new(Code::TightFit, message, "shorten it").at(text.site.clone()));
            }
            painter.write(canvas, text, style, room, Align::Center);
            return;
        };
        emblems::illustration(
            painter,
            canvas,
            &painter.design.illustration(side, self.track),
            parts.drawing,
            surface,
            zoom,
        );
        // One line a little smaller looks better than two.
        let shrink = parts.name.width() / paragraph.width();
        let style = if (0.8..1.0).contains(&shrink) { Style { size: size * shrink, ..style } } else { style };
        painter.write(canvas, text, style, parts.name, parts.align);
        motifs::symbol(painter, canvas, color, parts.symbol, SYMBOL, Inking::new(surface.accent, surface.fill));
    }

    /// From the largest drawing to the smallest.
    fn ways(&self, frame: Rect) -> Vec<Parts> {
        let inner = frame.inset((-MARGIN, -(TOP_MARGIN * frame.height()).min(3.0)));
        let beside = |height: f64| {
            let width = (height * emblems::FRAME.aspect_ratio_width()).min(0.33 * frame.width());
            let drawing = Rect { x1: inner.x0 + width, ..inner };
            let name = Rect { x0: drawing.x1 + 0.2 * height, x1: inner.x1 - SYMBOL_ROOM, ..frame.inset(-TEXT_MARGIN) };
            Parts { drawing, name, align: Align::Left, symbol: Point::new(inner.x1 - SYMBOL, frame.center().y) }
        };
        let heights = [1.0, 0.5, 0.0].map(|share| SMALLEST_DRAWING + share * (inner.height() - SMALLEST_DRAWING));
        let mut ways = Vec::from(heights.map(beside));
        let name = Rect { y0: inner.y1 - self.height_under_drawing(frame.width()), ..inner };
        let drawing = Rect { y1: name.y0 - TEXT_MARGIN, ..inner }.inset((-SYMBOL_ROOM, 0.0));
        if name.y0 - inner.y0 >= SMALLEST_DRAWING {
            let symbol = Point::new(inner.x1 - SYMBOL, inner.y0 + SYMBOL);
            let is_best = frame.height() > TALL * frame.width();
            ways.insert(if is_best { 0 } else { ways.len() }, Parts { drawing, name, align: Align::Center, symbol });
        }
        ways
    }

    fn height_under_drawing(&self, column: f64) -> f64 {
        self.name.height(column - 2.0 * MARGIN).map_or(UNDER_DRAWING, |height| height.max(UNDER_DRAWING))
    }

    /// The least height at which the name leaves room for the drawing.
    pub fn height_with_drawing(&self, column: f64) -> f64 {
        let narrowest = &self.ways(Rect::new(0.0, 0.0, column, LOWEST))[2];
        let under = (self.height_under_drawing(column) + SMALLEST_DRAWING + TEXT_MARGIN) / (1.0 - 2.0 * TOP_MARGIN);
        self.name.height(narrowest.name.width()).map_or(under, |beside| under.min(beside + 2.0 * TEXT_MARGIN))
    }
}
