//! The file's text, and the lines and comments around a place in it.

use std::ops::Range;

/// A stretch of the text, and what takes its place.
pub type Splice = (Range<usize>, String);

/// Text whose last line is ended.
pub struct Lines {
    pub saved: String,
    /// The same with only Unix line ends, and padded so that an offset means the same in both.
    pub plain: String,
}

/// The loader takes no-break and zero-width spaces for plain ones.
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}

/// The line end with which `text` finishes, if any.
pub fn final_line_end(text: &str) -> &'static str {
    ["\r\n", "\n", "\r"].into_iter().find(|end| text.ends_with(end)).unwrap_or_default()
}

/// The line end that is in use at `at`.
pub fn line_end_near(text: &str, at: usize) -> &'static str {
    let found = text[..at].rfind(['\r', '\n']).or_else(|| text.find(['\r', '\n']));
    found.map_or("\n", |end| if text[end..].starts_with("\r\n") { "\r\n" } else { final_line_end(&text[..=end]) })
}

impl Lines {
    pub fn new(saved: String) -> Lines {
        Lines { plain: saved.replace("\r\n", " \n").replace('\r', "\n"), saved }
    }

    /// The splices must not overlap.
    pub fn spliced(&self, mut splices: Vec<Splice>) -> Lines {
        splices.sort_by_key(|(range, _)| (range.start, range.end));
        let mut saved = self.saved.clone();
        splices.into_iter().rev().for_each(|(range, text)| saved.replace_range(range, &text));
        Lines::new(saved)
    }

    /// Puts new text at `at`, with the line ends that the file has there.
    pub fn insertion(&self, at: usize, text: &str) -> Splice {
        (at..at, text.replace('\n', line_end_near(&self.saved, at)))
    }

    pub fn number(&self, at: usize) -> usize {
        self.plain[..at].matches('\n').count() + 1
    }

    pub fn offset(&self, line: usize, column: usize) -> Option<usize> {
        let start: usize = self.plain.split_inclusive('\n').take(line.checked_sub(1)?).map(str::len).sum();
        Some(start + self.saved[start..].char_indices().nth(column.checked_sub(1)?)?.0)
    }

    pub fn start(&self, at: usize) -> usize {
        self.plain[..at].rfind('\n').map_or(0, |newline| newline + 1)
    }

    /// Where the next line starts.
    pub fn next(&self, at: usize) -> usize {
        self.plain[at..].find('\n').map_or(self.plain.len(), |length| at + length + 1)
    }

    /// Where the line's text ends.
    pub fn end(&self, at: usize) -> usize {
        let next = self.next(at);
        next - final_line_end(&self.saved[at..next]).len()
    }

    pub fn indent(&self, at: usize) -> &str {
        let line = &self.saved[self.start(at)..at];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// Whether there are only spaces, on one line.
    pub fn is_gap(&self, range: Range<usize>) -> bool {
        self.plain[range].chars().all(|c| c != '\n' && is_space(c))
    }

    /// The first character from `at` to the end of its line that is not a space.
    pub fn first_mark(&self, at: usize) -> Option<char> {
        self.plain[at..self.next(at)].chars().find(|&c| !is_space(c))
    }

    /// Past spaces, line ends and comments.
    pub fn skip_trivia(&self, mut at: usize) -> usize {
        loop {
            at = self.plain.len() - self.plain[at..].trim_start_matches(is_space).len();
            if !self.plain[at..].starts_with('#') {
                return at;
            }
            at = self.next(at);
        }
    }

    /// Goes up from the line at `start` over the lines that begin with `mark`, but not past `floor`.
    pub fn rise(&self, mut start: usize, floor: usize, mark: Option<char>) -> usize {
        while start > 0 && self.start(start - 1) >= floor && self.first_mark(self.start(start - 1)) == mark {
            start = self.start(start - 1);
        }
        start
    }
}
