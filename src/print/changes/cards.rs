//! A changed box, before and after, cut from the two versions' own boards.

use std::collections::BTreeMap;
use std::sync::Arc;

use minijinja::context;

use super::Revision;
use crate::design::Text;
use crate::design::difference::Change;
use crate::design::edit::KeyPath;
use crate::game::Color;
use crate::graphics::font::Weight;
use crate::graphics::geom::{Affine, Rect, Size, fitted, polygon, rect};
use crate::graphics::scene::{Art, Canvas, Node};
use crate::print::art::Painter;
use crate::print::pages::Part;
use crate::print::pages::board::{self, BoardPage};
use crate::print::typeset::{Align, SMALLEST, Style};

const CAPTION: f64 = 5.5;
const LABEL: f64 = 4.0;
const ARROW: f64 = 7.0;

/// Side, track and box.
type BoxAt = [usize; 3];

pub struct Card {
    side: String,
    caption: Text,
    color: Color,
    /// Before and after.
    cuttings: [Option<Cutting>; 2],
}

struct Cutting {
    board: Arc<Art>,
    area: Rect,
}

fn box_at(path: &KeyPath) -> Option<BoxAt> {
    Some([path.index_in("side")?, path.index_in("track")?, path.index_in("boxes")?])
}

/// Whether a card shows it.
pub fn is_of_a_box(change: &Change) -> bool {
    change.is_in_game() && box_at(change.path()).is_some()
}

/// One for each box, however much of it changed.
pub fn all(painter: &Painter, revision: &Revision) -> Vec<Card> {
    let earlier = Painter::new(revision.old, painter.theme.ink);
    let mut boards: [(&Painter, BTreeMap<usize, Option<BoardPage>>); 2] =
        [&earlier, painter].map(|painter| (painter, BTreeMap::new()));
    let changes = revision.changes.iter().filter(|change| is_of_a_box(change));
    let mut boxes: Vec<_> =
        changes.map(|change| [&change.before, &change.after].map(|path| box_at(path.as_ref()?))).collect();
    boxes.dedup();
    let card = |places: [Option<BoxAt>; 2]| {
        let cuttings = [0, 1].map(|version| {
            let ([side, track, stage], (painter, drawn)) = (places[version]?, &mut boards[version]);
            let board =
                drawn.entry(side).or_insert_with(|| board::portrait(painter, &painter.design.game.sides()[side]));
            let page = &board.as_ref()?.page;
            let area = page.regions.iter().find(|region| region.part == Part::Box { track, stage })?.rect;
            Some(Cutting { board: Arc::clone(&page.art), area })
        });
        let (design, [side, track, stage]) =
            places[1].map(|at| (revision.new, at)).or(places[0].map(|at| (revision.old, at)))?;
        let side = &design.game.sides()[side];
        let track = &side.tracks()[track];
        let caption = painter.word_with("changes.box", context! { track => track.label(), number => stage + 1 });
        Some(Card { side: side.name().into(), caption, color: track.color(), cuttings })
    };
    boxes.into_iter().filter_map(card).collect()
}

impl Card {
    /// The width at which its boxes have their printed size.
    pub fn full_width(&self) -> f64 {
        2.0 * self.cuttings.iter().flatten().map(|cutting| cutting.area.width()).fold(30.0, f64::max) + ARROW
    }

    /// The height that it needs at this width.
    pub fn height(&self, width: f64) -> f64 {
        let heights = self.cuttings.iter().flatten().map(|cutting| cutting.area.height() / cutting.area.width());
        CAPTION + LABEL + heights.fold(0.2, f64::max) * (width - ARROW) / 2.0
    }

    pub fn draw(&self, painter: &Painter, canvas: &mut Canvas, frame: Rect) {
        let (theme, half) = (&painter.theme, (frame.width() - ARROW) / 2.0);
        let mut caption = Text::figure(format!("{} ·", self.side));
        caption.append(self.caption.clone());
        let style = Style::new(Weight::Bold, 10.0, theme.hue(self.color).shade);
        // A long name is cut short here, rather than cost the table its sheet.
        let line = frame.with_size((frame.width(), CAPTION));
        let paragraph = painter.paragraph(&caption, style);
        let block = paragraph.fit(line.size(), SMALLEST).unwrap_or_else(|| paragraph.set(SMALLEST, f64::MAX));
        canvas.clip(line, |canvas| block.draw(canvas, line, Align::Left));

        let size = Size::new(half, frame.height() - CAPTION - LABEL);
        let words = [("changes.before", "changes.added"), ("changes.after", "changes.removed")];
        for ((cutting, (label, absent)), x) in self.cuttings.iter().zip(words).zip([frame.x0, frame.x1 - half]) {
            let (label, style) = (painter.capitals(painter.word(label)), Style::spaced(SMALLEST, theme.quiet_text));
            painter.write(canvas, &label, style, rect(x, frame.y0 + CAPTION, half, LABEL - 0.4), Align::Left);
            let room = Rect::from_origin_size((x, frame.y1 - size.height), size);
            let edge = match cutting {
                Some(Cutting { board, area }) => {
                    let place = fitted(*area, room);
                    let edge = place.transform_rect_bbox(*area);
                    canvas.clip(edge.to_rounded_rect(1.2), |canvas| canvas.place(&within(board, *area), place));
                    edge
                }
                None => {
                    let style = Style::new(Weight::Regular, 9.0, theme.quiet_text);
                    painter.write(canvas, &painter.word(absent), style, room.inset(-0.5), Align::Center);
                    room
                }
            };
            canvas.stroke(edge.to_rounded_rect(1.2), theme.hue(self.color).line, 0.25);
        }
        let (x, y) = (frame.center().x, frame.y1 - size.height / 2.0);
        canvas.fill(polygon([(x - 1.4, y - 2.0), (x + 1.8, y), (x - 1.4, y + 2.0)]), theme.bronze);
    }
}

/// Only what reaches into `area`, so that the rest of the board is not hidden in the file, for a search to find.
fn within(art: &Art, area: Rect) -> Arc<Art> {
    Canvas::draw(|canvas| {
        for node in art.nodes.iter().filter(|node| node.bounds().overlaps(area)) {
            match node {
                Node::Group { art, transform, clip } if !area.contains_rect(node.bounds()) => {
                    let inner = within(art, Affine::inverse(*transform).transform_rect_bbox(area));
                    canvas.push(Node::Group { art: inner, transform: *transform, clip: clip.clone() });
                }
                Node::Text(run) if !area.contains(run.origin) => {}
                Node::Tag { .. } => {}
                _ => canvas.push(node.clone()),
            }
        }
    })
}
