//! Where a page's words are, so that each is printed whole, on one tile.

use crate::graphics::geom::{Affine, Rect};
use crate::graphics::scene::{Art, Canvas, GlyphRun, InkMeter, Node};
use crate::print::pages::Page;

/// Round a word's ink, in ems: less than half of a space.
const PADDING: f64 = 0.1;
/// The furthest apart that two words of one line are, in ems.
const WIDEST_SPACE: f64 = 0.8;

#[derive(Default)]
pub struct Lettering {
    pub words: Vec<Rect>,
    pub lines: Vec<Rect>,
}

impl Lettering {
    pub fn of(page: &Page) -> Lettering {
        let (mut found, mut meter) = (Lettering::default(), InkMeter::default());
        let mut ends_in_space = true;
        for leaf in page.art.leaves() {
            let Node::Text(run) = leaf.node else { continue };
            let Some(line) = meter.bounds(run) else {
                ends_in_space = true;
                continue;
            };
            let em = run.em * leaf.transform.determinant().abs().sqrt();
            for word in run.words() {
                // Words take their line's height, so that a cut along the line has one step.
                let ink = meter.bounds(&word).and_then(|ink| leaf.visible(Rect { y0: line.y0, y1: line.y1, ..ink }));
                if let Some(ink) = ink {
                    let area = ink.inflate(PADDING * em, PADDING * em).intersect(page.size.to_rect());
                    // A change of style within a word starts a new run.
                    add(&mut found.words, area, (!ends_in_space).then_some(WIDEST_SPACE * em));
                    add(&mut found.lines, area, Some(WIDEST_SPACE * em));
                }
                ends_in_space = word.text().ends_with(char::is_whitespace);
            }
        }
        found
    }
}

/// Adds `area`, or joins it to the last one if it follows that within `reach`.
fn add(areas: &mut Vec<Rect>, area: Rect, reach: Option<f64>) {
    let follows = |last: &Rect| {
        let is_level = last.y1.min(area.y1) - last.y0.max(area.y0) > last.height().min(area.height()) / 2.0;
        is_level && reach.is_some_and(|reach| (area.x0 - last.x1).abs() < reach)
    };
    match areas.last_mut().filter(|last| follows(last)) {
        Some(last) => *last = last.union(area),
        None => areas.push(area),
    }
}

/// Copies the part of a page that one tile has. The rest is left out, not merely hidden, so that
/// no text is in the file twice.
pub struct Sifter<'a> {
    pub area: Rect,
    /// The only words to keep, or `None` to keep any that shows.
    pub words: Option<&'a [Rect]>,
    pub meter: &'a mut InkMeter,
}

impl Sifter<'_> {
    pub fn copy(&mut self, canvas: &mut Canvas, art: &Art, outer: Affine) {
        let area = self.area;
        for node in art.nodes.iter().filter(|node| outer.transform_rect_bbox(node.bounds()).overlaps(area)) {
            match node {
                Node::Text(run) => self.copy_words(canvas, run, outer),
                Node::Group { art, transform, clip } if has_text(art) => {
                    let art = Canvas::draw(|canvas| self.copy(canvas, art, outer * *transform));
                    canvas.push(Node::Group { art, transform: *transform, clip: clip.clone() });
                }
                _ => canvas.push(node.clone()),
            }
        }
    }

    fn copy_words(&mut self, canvas: &mut Canvas, run: &GlyphRun, transform: Affine) {
        let mut is_kept = |word: &GlyphRun| {
            let ink = self.meter.bounds(word).map(|ink| transform.transform_rect_bbox(ink));
            ink.is_none_or(|ink| match self.words {
                Some(words) => words.iter().any(|word| word.contains(ink.center())),
                None => ink.overlaps(self.area),
            })
        };
        let kept: Vec<GlyphRun> = run.words().into_iter().filter(|word| is_kept(word)).collect();
        for stretch in kept.chunk_by(|a, b| a.glyphs.end == b.glyphs.start) {
            let glyphs = stretch[0].glyphs.start..stretch[stretch.len() - 1].glyphs.end;
            canvas.push(Node::Text(GlyphRun { glyphs, ..stretch[0].clone() }));
        }
    }
}

fn has_text(art: &Art) -> bool {
    art.nodes.iter().any(|node| match node {
        Node::Group { art, .. } => has_text(art),
        node => matches!(node, Node::Text(_)),
    })
}
