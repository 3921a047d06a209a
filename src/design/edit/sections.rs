//! Adds, removes and reorders tables that have headings.

use std::ops::Range;

use super::lines::{Lines, Splice, line_end_near};
use super::outline::Outline;

pub struct Sections<'a> {
    lines: &'a Lines,
    /// Every section of the file, in order. The first has no heading.
    all: Vec<&'a Outline>,
}

/// The end of the last line that has the heading or a statement.
pub fn after_statements(section: &Outline, lines: &Lines) -> usize {
    let last = section.members().last().map_or(section.span.end, |member| member.span.end);
    if last == 0 { 0 } else { lines.next(last) }
}

impl<'a> Sections<'a> {
    pub fn new(lines: &'a Lines, root: &'a Outline) -> Sections<'a> {
        Sections { lines, all: root.sections() }
    }

    fn position(&self, section: &Outline) -> usize {
        self.all.partition_point(|other| other.span.end < section.span.end)
    }

    /// Comments right above a heading are part of its section.
    fn start(&self, position: usize) -> usize {
        let floor = after_statements(self.all[position - 1], self.lines);
        self.lines.rise(self.lines.start(self.all[position].span.start), floor, Some('#'))
    }

    /// So are those right below its last line, unless they touch the next heading.
    fn end(&self, position: usize) -> usize {
        let limit = if position + 1 < self.all.len() { self.start(position + 1) } else { self.lines.plain.len() };
        let mut end = after_statements(self.all[position], self.lines);
        while end < limit && self.lines.first_mark(end) == Some('#') {
            end = self.lines.next(end);
        }
        end
    }

    /// The lines of a table and of those within it. Other tables may stand between them.
    fn stretches(&self, table: &Outline) -> Vec<Range<usize>> {
        let positions: Vec<usize> = table.sections().into_iter().map(|section| self.position(section)).collect();
        positions.chunk_by(|a, b| a + 1 == *b).map(|run| self.start(run[0])..self.end(run[run.len() - 1])).collect()
    }

    fn extent(&self, table: &Outline) -> Range<usize> {
        self.stretches(table).into_iter().reduce(|first, next| first.start..next.end).unwrap_or_default()
    }

    fn text(&self, table: &Outline) -> String {
        let parts: Vec<&str> = self.stretches(table).into_iter().map(|lines| &self.lines.saved[lines]).collect();
        parts.join(line_end_near(&self.lines.saved, table.span.start))
    }

    /// With the blank lines above it.
    fn cut(&self, stretch: Range<usize>) -> Splice {
        (self.lines.rise(stretch.start, 0, None)..stretch.end, String::new())
    }

    /// Puts a new table right below its parent's own keys, or one of the top level at the end.
    pub fn add_to(&self, parent: &Outline, text: &str) -> Vec<Splice> {
        let position = self.position(parent);
        let at = if position == 0 { self.lines.plain.len() } else { self.end(position) };
        vec![self.lines.insertion(at, &format!("\n{text}"))]
    }

    pub fn insert(&self, list: &Outline, index: usize, text: &str) -> Vec<Splice> {
        vec![match list.children.get(index) {
            Some(next) => self.lines.insertion(self.extent(next).start, &format!("{text}\n")),
            None => self.lines.insertion(self.extent(list).end, &format!("\n{text}")),
        }]
    }

    pub fn duplicate(&self, table: &Outline) -> Vec<Splice> {
        let (at, blank) = self.lines.insertion(self.extent(table).end, "\n");
        vec![(at, blank + &self.text(table))]
    }

    pub fn remove(&self, table: &Outline) -> Vec<Splice> {
        self.stretches(table).into_iter().map(|stretch| self.cut(stretch)).collect()
    }

    /// Each pair is a place in the list, and the table that goes there.
    pub fn reorder(&self, list: &Outline, moves: &[(usize, usize)]) -> Vec<Splice> {
        let mut splices = Vec::new();
        for &(to, from) in moves {
            let mut stretches = self.stretches(&list.children[to]).into_iter();
            splices.extend(stretches.next().map(|first| (first, self.text(&list.children[from]))));
            splices.extend(stretches.map(|stretch| self.cut(stretch)));
        }
        splices
    }
}
