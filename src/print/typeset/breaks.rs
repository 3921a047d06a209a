//! Where the lines of a paragraph end.

use std::ops::Range;

use super::{Paragraph, SLACK};
use crate::design::Text;
use crate::graphics::font::SOFT_HYPHEN;

/// Glyphs up to a place where a line may end.
pub struct Word {
    /// The end, without the spaces that a break would drop.
    ink_end: usize,
    end: usize,
    before_soft_hyphen: bool,
    before_line_break: bool,
}

pub struct Line {
    pub glyphs: Range<usize>,
    pub hyphenated: bool,
}

/// What to do with the line breaks that were typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineBreaks {
    Keep,
    AsSpaces,
}

impl Paragraph {
    /// Fills each line in turn. `measure` is in ems.
    pub(super) fn break_lines(&self, measure: f64, breaks: LineBreaks) -> Vec<Line> {
        let all = Line { glyphs: 0..self.edges.len() - 1, hyphenated: false };
        if self.measure(&all) <= measure + SLACK && !self.keeps_a_break(breaks) {
            return vec![all];
        }
        let mut words = &self.words.get_or_init(|| self.find_words())[..];
        let (mut lines, mut start) = (Vec::new(), 0);
        while !words.is_empty() {
            let line_to =
                |word: &Word| Line { glyphs: start..word.ink_end.max(start), hyphenated: word.before_soft_hyphen };
            let mut last = 0;
            for (index, word) in words.iter().enumerate() {
                if self.measure(&line_to(word)) <= measure {
                    last = index;
                } else if !word.before_soft_hyphen {
                    // The rest of a word may be narrower than a hyphen, so only a whole word settles it.
                    break;
                }
                if word.before_line_break && breaks == LineBreaks::Keep {
                    break;
                }
            }
            lines.push(line_to(&words[last]));
            (start, words) = (words[last].end, &words[last + 1..]);
        }
        lines
    }

    pub(super) fn keeps_a_break(&self, breaks: LineBreaks) -> bool {
        breaks == LineBreaks::Keep && self.has_line_break()
    }

    fn find_words(&self) -> Vec<Word> {
        let text: String = self.runs.iter().map(|run| run.typed()).collect();
        // Where each glyph's text starts in `text`. Soft hyphens have no glyphs.
        let mut starts = Vec::with_capacity(self.edges.len());
        let mut offset = 0;
        for run in &self.runs {
            let (mut hidden, mut skipped) = (run.typed().match_indices(SOFT_HYPHEN).peekable(), 0);
            for glyph in &run.shaped.glyphs {
                while hidden.next_if(|&(at, _)| at <= glyph.text.start + skipped).is_some() {
                    skipped += SOFT_HYPHEN.len_utf8();
                }
                starts.push(offset + glyph.text.start + skipped);
            }
            offset += run.typed().len();
        }
        let glyph_at = |byte: usize| starts.partition_point(|&start| start < byte);
        let word = |byte: usize| Word {
            ink_end: glyph_at(text[..byte].trim_end_matches([' ', '\n']).len()),
            end: glyph_at(byte),
            before_soft_hyphen: text[..byte].ends_with(SOFT_HYPHEN) && byte < text.len(),
            before_line_break: text[..byte].ends_with('\n'),
        };
        // A footnote mark stays with the sentence that it follows.
        let parts_a_mark = |byte: usize| text[byte..].starts_with(Text::MARK) && !text[..byte].ends_with('\n');
        unicode_linebreak::linebreaks(&text)
            .map(|(byte, _)| byte)
            .filter(|&byte| !parts_a_mark(byte))
            .map(word)
            .collect()
    }
}
