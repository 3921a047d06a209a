//! Breaks text into lines that fit a width, or says that it does not fit.

mod style;

use std::cell::OnceCell;
use std::ops::Range;
use std::sync::Arc;

pub use style::Style;

use crate::design::{Emphasis, Text};
use crate::graphics::font::{Fonts, Glyph, Shaped, Weight};
use crate::graphics::geom::{PT, Rect, Size};
use crate::graphics::scene::{Canvas, GlyphRun, Node, Paint};

/// Nothing that a player needs is printed smaller, in points.
pub const SMALLEST: f64 = 7.0;
/// The size of a ruling's mark in running text, which leaves it 7 pt in the smallest rules.
const SUPERSCRIPT: f64 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

/// Shaped text that can be set at any size and width. Glyphs are numbered across its runs.
pub struct Paragraph {
    runs: Vec<Run>,
    style: Style,
    cap_height: f64,
    /// Where each glyph starts, and the last one ends, in ems.
    edges: Vec<f64>,
    /// Most labels are one line and never need these.
    words: OnceCell<Vec<Word>>,
}

struct Run {
    shaped: Arc<Shaped>,
    paint: Paint,
    /// Under 1 for a superscript.
    scale: f64,
}

/// Glyphs up to a place where a line may break.
struct Word {
    /// The end, without the spaces that a break would drop.
    ink_end: usize,
    end: usize,
}

/// A paragraph set at one size and width.
#[derive(Clone)]
pub struct TextBlock {
    lines: Vec<(Vec<GlyphRun>, f64)>,
    line_height: f64,
    cap_height: f64,
    /// The longest line. It is wider than was asked for if a word is.
    pub width: f64,
}

impl Paragraph {
    pub fn new(fonts: &Fonts, text: &Text, style: Style) -> Paragraph {
        let shape = |(run, emphasis): &(String, Emphasis)| {
            let plain = |weight| Run { shaped: fonts.shape(run, weight), paint: style.paint, scale: 1.0 };
            match emphasis {
                Emphasis::Mark => {
                    let scale = if style.size * SUPERSCRIPT >= SMALLEST { SUPERSCRIPT } else { 1.0 };
                    Run { paint: style.mark.unwrap_or(style.paint), scale, ..plain(Weight::Bold) }
                }
                Emphasis::Bold if style.weight == Weight::Regular => plain(Weight::Bold),
                _ => plain(style.weight),
            }
        };
        let runs: Vec<Run> = text.runs.iter().map(shape).collect();
        let mut edges = Vec::with_capacity(1 + runs.iter().map(|run| run.shaped.glyphs.len()).sum::<usize>());
        edges.push(0.0);
        for run in &runs {
            for glyph in &run.shaped.glyphs {
                edges.push(edges[edges.len() - 1] + (glyph.advance + style.tracking) * run.scale);
            }
        }
        Paragraph { runs, style, cap_height: fonts.cap_height(style.weight), edges, words: OnceCell::new() }
    }

    /// Its width on one line, in the size of its style.
    pub fn width(&self) -> f64 {
        self.width_at(self.style.size)
    }

    pub fn width_at(&self, size: f64) -> f64 {
        self.span(0..self.edges.len() - 1) * size * PT
    }

    /// The height of `set(size, width)`, or `None` if a word is too wide.
    pub fn height(&self, size: f64, width: f64) -> Option<f64> {
        let measure = width / (size * PT);
        let lines = self.break_lines(measure);
        let fits = lines.iter().all(|line| self.span(line.clone()) <= measure + 1e-6);
        fits.then_some(lines.len() as f64 * size * PT * self.style.leading)
    }

    /// Sets it as large as fits the frame, from its style's size down to `smallest`. One line
    /// always fits the height, since the frame's owner chose the size.
    pub fn fit(&self, frame: Size, smallest: f64) -> Option<TextBlock> {
        let mut size = self.style.size;
        loop {
            let one_line = self.width_at(size) <= frame.width + 1e-6;
            if one_line || self.height(size, frame.width).is_some_and(|height| height <= frame.height + 1e-6) {
                return Some(self.set(size, frame.width));
            }
            if size <= smallest {
                return None;
            }
            size = (size - 0.25).max(smallest);
        }
    }

    pub fn set(&self, size: f64, width: f64) -> TextBlock {
        let em = size * PT;
        let mut lines = self.break_lines(width / em);
        // A narrower measure brings company down to a word that is alone on the last line.
        for narrower in [0.96, 0.92, 0.88] {
            if lines.len() > 1 && lines.last().is_some_and(|last| self.span(last.clone()) * em < 0.2 * width) {
                lines = Some(self.break_lines(narrower * width / em))
                    .filter(|new| new.len() == lines.len())
                    .unwrap_or(lines);
            }
        }
        let lines: Vec<_> = lines.into_iter().map(|line| (self.runs_of(&line, em), self.span(line) * em)).collect();
        TextBlock {
            width: lines.iter().map(|line| line.1).fold(0.0, f64::max),
            lines,
            line_height: em * self.style.leading,
            cap_height: em * self.cap_height,
        }
    }

    fn span(&self, glyphs: Range<usize>) -> f64 {
        (self.edges[glyphs.end] - self.edges[glyphs.start] - self.style.tracking).max(0.0)
    }

    fn break_lines(&self, measure: f64) -> Vec<Range<usize>> {
        let all = 0..self.edges.len() - 1;
        if self.span(all.clone()) <= measure + 1e-6 {
            return vec![all];
        }
        let mut lines: Vec<Range<usize>> = Vec::new();
        let mut start = 0;
        for word in self.words.get_or_init(|| self.find_words()) {
            match lines.last_mut() {
                Some(line) if self.span(line.start..word.ink_end) <= measure => line.end = word.ink_end,
                _ => lines.push(start..word.ink_end),
            }
            start = word.end;
        }
        lines
    }

    fn find_words(&self) -> Vec<Word> {
        let text: String = self.runs.iter().map(|run| run.shaped.text.as_str()).collect();
        let mut starts = Vec::with_capacity(self.edges.len());
        let mut offset = 0;
        for Run { shaped, .. } in &self.runs {
            starts.extend(shaped.glyphs.iter().map(|glyph: &Glyph| offset + glyph.text.start));
            offset += shaped.text.len();
        }
        let glyph_at = |byte: usize| starts.partition_point(|&start| start < byte);
        // A footnote mark stays with the sentence that it follows.
        let breaks = unicode_linebreak::linebreaks(&text).filter(|&(byte, _)| !text[byte..].starts_with(Text::MARK));
        breaks
            .map(|(byte, _)| Word { ink_end: glyph_at(text[..byte].trim_end_matches(' ').len()), end: glyph_at(byte) })
            .collect()
    }

    fn runs_of(&self, line: &Range<usize>, em: f64) -> Vec<GlyphRun> {
        let mut first = 0;
        let mut runs = Vec::new();
        for Run { shaped, paint, scale } in &self.runs {
            let (start, end) = (line.start.max(first), line.end.min(first + shaped.glyphs.len()));
            if start < end {
                runs.push(GlyphRun {
                    shaped: Arc::clone(shaped),
                    glyphs: start - first..end - first,
                    origin: ((self.edges[start] - self.edges[line.start]) * em, (scale - 1.0) * em).into(),
                    em: em * scale,
                    tracking: self.style.tracking,
                    paint: *paint,
                });
            }
            first += shaped.glyphs.len();
        }
        runs
    }
}

impl TextBlock {
    pub fn height(&self) -> f64 {
        self.lines.len() as f64 * self.line_height
    }

    pub fn line_height(&self) -> f64 {
        self.line_height
    }

    /// Draws it with its capitals centered on the frame's height.
    pub fn draw(&self, canvas: &mut Canvas, frame: Rect, align: Align) {
        let mut baseline = frame.center().y - self.height() / 2.0 + (self.line_height + self.cap_height) / 2.0;
        for (runs, width) in &self.lines {
            let left = match align {
                Align::Left => frame.x0,
                Align::Center => frame.center().x - width / 2.0,
                Align::Right => frame.x1 - width,
            };
            for run in runs {
                canvas.push(Node::Text(GlyphRun { origin: run.origin + (left, baseline), ..run.clone() }));
            }
            baseline += self.line_height;
        }
    }

    /// Draws it flush left, downward from a point, and returns the y below it.
    pub fn draw_from(&self, canvas: &mut Canvas, x: f64, y: f64) -> f64 {
        self.draw(canvas, Rect::new(x, y, x, y + self.height()), Align::Left);
        y + self.height()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::problem::Site;
    use crate::graphics::font::OwnFaces;

    fn paragraph(text: &str) -> Paragraph {
        let style = Style::new(Weight::Regular, 10.0, Paint::BLACK);
        Paragraph::new(&Fonts::new(&OwnFaces::default()), &Text::plain(text, Site::Design), style)
    }

    #[test]
    fn wrapping_keeps_every_word_and_stays_within_the_width() {
        let text = "Everyone grabs at once, with one hand, one die at a time, until the pool is empty.";
        for width in [20.0, 33.0, 60.0, 200.0] {
            let block = paragraph(text).set(10.0, width);
            let lines: Vec<String> = block.lines.iter().map(|(runs, _)| runs[0].text()).collect();
            assert_eq!(lines.join(" "), text);
            assert!(block.width <= width);
        }
    }

    #[test]
    fn a_word_wider_than_the_frame_does_not_fit() {
        assert!(paragraph("Electromagnetism").fit(Size::new(12.0, 50.0), SMALLEST).is_none());
        assert!(paragraph("Electromagnetism").fit(Size::new(22.0, 50.0), SMALLEST).is_some());
    }
}
