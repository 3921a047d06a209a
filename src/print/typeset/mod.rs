//! Breaks text into lines that fit a width, or says that it does not fit.

mod block;
mod breaks;
mod printed;
mod style;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::ops::Range;
use std::sync::Arc;

pub use block::{Align, TextBlock};
pub use printed::{PrintedText, printed_texts};
pub use style::Style;

use crate::design::{Emphasis, Origin, Text};
use crate::graphics::font::{Fonts, SOFT_HYPHEN, Shaped, Weight, without_breaks};
use crate::graphics::geom::{PT, Size};
use crate::graphics::scene::{GlyphRun, Paint};
use block::SetRun;
use breaks::{Line, LineBreaks, Word};

/// Nothing that a player needs is printed smaller, in points.
pub const SMALLEST: f64 = 7.0;
/// The size of a ruling's mark in running text, which leaves it 7 pt in the smallest rules.
const SUPERSCRIPT: f64 = 0.75;
/// How much smaller each try at fitting is, in points.
const SIZE_STEP: f64 = 0.25;
/// Text fits a frame that was measured from it, whatever the rounding.
const SLACK: f64 = 1e-6;
/// A last line that fills less of the width than this looks stranded.
const SHORTEST_LAST_LINE: f64 = 0.2;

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
    /// Without soft hyphens, and with spaces for line breaks.
    shaped: Arc<Shaped>,
    /// The text with them, if it has any, and the hyphen to end a line with.
    breakable: Option<(String, Arc<Shaped>)>,
    paint: Paint,
    /// Under 1 for a superscript.
    scale: f64,
    slanted: bool,
    origin: Option<Arc<Origin>>,
}

impl Run {
    fn new(fonts: &Fonts, text: &str, emphasis: Emphasis, style: &Style, origin: Option<&Arc<Origin>>) -> Run {
        let is_mark = emphasis == Emphasis::Mark;
        let is_bold = matches!(emphasis, Emphasis::Bold | Emphasis::BoldItalic) && style.weight == Weight::Regular;
        let weight = if is_mark || is_bold { Weight::Bold } else { style.weight };
        Run {
            shaped: fonts.shape(&without_breaks(text), weight),
            breakable: text.contains([SOFT_HYPHEN, '\n']).then(|| (text.into(), fonts.shape("-", weight))),
            paint: style.mark.filter(|_| is_mark).unwrap_or(style.paint),
            scale: if is_mark && style.size * SUPERSCRIPT >= SMALLEST { SUPERSCRIPT } else { 1.0 },
            slanted: matches!(emphasis, Emphasis::Italic | Emphasis::BoldItalic),
            origin: origin.cloned(),
        }
    }

    fn typed(&self) -> &str {
        self.breakable.as_ref().map_or(&self.shaped.text, |(typed, _)| typed)
    }
}

impl Paragraph {
    pub fn new(fonts: &Fonts, text: &Text, style: Style) -> Paragraph {
        let runs = text.runs.iter().enumerate();
        let runs: Vec<Run> = runs
            .map(|(index, (run, emphasis))| Run::new(fonts, run, *emphasis, &style, text.origin_of(index)))
            .collect();
        let mut edges = Vec::with_capacity(1 + runs.iter().map(|run| run.shaped.glyphs.len()).sum::<usize>());
        edges.push(0.0);
        for run in &runs {
            for glyph in &run.shaped.glyphs {
                edges.push(edges[edges.len() - 1] + (glyph.advance + style.tracking) * run.scale);
            }
        }
        Paragraph { runs, style, cap_height: fonts.cap_height(style.weight), edges, words: OnceCell::new() }
    }

    /// Its width on one line, in the size of its style. A typed line break counts as a space.
    pub fn width(&self) -> f64 {
        self.width_at(self.style.size)
    }

    pub fn width_at(&self, size: f64) -> f64 {
        self.span(0..self.edges.len() - 1) * size * PT
    }

    pub fn has_line_break(&self) -> bool {
        self.runs.iter().any(|run| run.breakable.as_ref().is_some_and(|(typed, _)| typed.contains('\n')))
    }

    /// The height of `set(size, width)`, or `None` if a word is too wide.
    pub fn height(&self, size: f64, width: f64) -> Option<f64> {
        self.height_with(size, width, LineBreaks::Keep)
    }

    /// Sets it as large as fits the frame, from its style's size down to `smallest`. One line
    /// always fits the height, since the frame's owner chose the size. Typed line breaks are
    /// given up last of all.
    pub fn fit(&self, frame: Size, smallest: f64) -> Option<TextBlock> {
        let fit_with = |breaks| {
            let smaller = |&size: &f64| (size > smallest).then(|| (size - SIZE_STEP).max(smallest));
            let fits = |&size: &f64| {
                self.width_at(size) <= frame.width + SLACK && !self.keeps_a_break(breaks)
                    || self.height_with(size, frame.width, breaks).is_some_and(|height| height <= frame.height + SLACK)
            };
            let size = std::iter::successors(Some(self.style.size), smaller).find(fits)?;
            Some(self.set_with(size, frame.width, breaks))
        };
        fit_with(LineBreaks::Keep).or_else(|| self.has_line_break().then(|| fit_with(LineBreaks::AsSpaces))?)
    }

    pub fn set(&self, size: f64, width: f64) -> TextBlock {
        self.set_with(size, width, LineBreaks::Keep)
    }

    fn height_with(&self, size: f64, width: f64, breaks: LineBreaks) -> Option<f64> {
        let measure = width / (size * PT);
        let lines = self.break_lines(measure, breaks);
        let fits = lines.iter().all(|line| self.measure(line) <= measure + SLACK);
        fits.then_some(lines.len() as f64 * size * PT * self.style.leading)
    }

    fn set_with(&self, size: f64, width: f64, breaks: LineBreaks) -> TextBlock {
        let em = size * PT;
        let mut lines = self.break_lines(width / em, breaks);
        // A narrower measure brings company down to a word that is alone on the last line.
        for narrower in [0.96, 0.92, 0.88] {
            if lines.len() > 1 && lines.last().is_some_and(|last| self.measure(last) * em < SHORTEST_LAST_LINE * width)
            {
                lines = Some(self.break_lines(narrower * width / em, breaks))
                    .filter(|new| new.len() == lines.len())
                    .unwrap_or(lines);
            }
        }
        let lines: Vec<_> = lines.iter().map(|line| (self.runs_of(line, em), self.measure(line) * em)).collect();
        TextBlock {
            width: lines.iter().map(|line| line.1).fold(0.0, f64::max),
            lines,
            line_height: em * self.style.leading,
            cap_height: em * self.cap_height,
            lost_line_breaks: breaks == LineBreaks::AsSpaces,
        }
    }

    fn span(&self, glyphs: Range<usize>) -> f64 {
        (self.edges[glyphs.end] - self.edges[glyphs.start] - self.style.tracking).max(0.0)
    }

    /// A line's width in ems.
    fn measure(&self, line: &Line) -> f64 {
        let hyphen = self.hyphen(line).into_iter().flat_map(|(_, hyphen)| &hyphen.glyphs);
        self.span(line.glyphs.clone()) + hyphen.map(|glyph| glyph.advance + self.style.tracking).sum::<f64>()
    }

    /// The hyphen that ends a line, and the run that it comes from.
    fn hyphen(&self, line: &Line) -> Option<(&Run, &Arc<Shaped>)> {
        if !line.hyphenated {
            return None;
        }
        let mut from_the_end = self.numbered_runs().skip_while(|(_, glyphs)| glyphs.end < line.glyphs.end);
        from_the_end.find_map(|(run, _)| Some((run, &run.breakable.as_ref()?.1)))
    }

    fn numbered_runs(&self) -> impl Iterator<Item = (&Run, Range<usize>)> {
        self.runs.iter().scan(0, |end, run| {
            let start = std::mem::replace(end, *end + run.shaped.glyphs.len());
            Some((run, start..*end))
        })
    }

    fn runs_of(&self, line: &Line, em: f64) -> Vec<SetRun> {
        let set = |run: &Run, shaped: &Arc<Shaped>, glyphs: Range<usize>, at: usize| SetRun {
            run: GlyphRun {
                shaped: Arc::clone(shaped),
                glyphs,
                origin: ((self.edges[at] - self.edges[line.glyphs.start]) * em, (run.scale - 1.0) * em).into(),
                em: em * run.scale,
                tracking: self.style.tracking,
                paint: run.paint,
            },
            slanted: run.slanted,
            origin: run.origin.clone(),
        };
        let shown = self.numbered_runs().filter_map(|(run, all)| {
            let (start, end) = (line.glyphs.start.max(all.start), line.glyphs.end.min(all.end));
            (start < end).then(|| set(run, &run.shaped, start - all.start..end - all.start, start))
        });
        let hyphen = self.hyphen(line).map(|(run, hyphen)| set(run, hyphen, 0..hyphen.glyphs.len(), line.glyphs.end));
        shown.chain(hyphen).collect()
    }
}
