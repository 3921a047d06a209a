//! Adds, removes and reorders what stands between brackets or braces.

use std::ops::Range;

use super::lines::{Lines, Splice};
use super::outline::{Form, Outline};

pub struct Commas<'a> {
    lines: &'a Lines,
    list: &'a Outline,
    members: Vec<Member>,
}

struct Member {
    /// In braces, with its key.
    body: Range<usize>,
    comma: Option<usize>,
    /// The comment lines right above it, if it begins its line.
    above: Option<Range<usize>>,
    /// The comment after it, with the spaces before that, if it ends its line.
    beside: Option<Range<usize>>,
}

impl<'a> Commas<'a> {
    pub fn new(lines: &'a Lines, list: &'a Outline) -> Commas<'a> {
        let mut from = list.span.start + 1;
        let member = |value: &Outline| {
            let body = lines.skip_trivia(from)..value.span.end;
            let comma = Some(lines.skip_trivia(body.end)).filter(|&at| lines.plain[at..].starts_with(','));
            let line = lines.start(body.start);
            let above = lines.is_gap(line..body.start).then(|| lines.rise(line, from, Some('#'))..line);
            from = comma.map_or(body.end, |comma| comma + 1);
            let ends_line = from <= lines.end(body.end) && matches!(lines.first_mark(from), None | Some('#'));
            Member { body, comma, above, beside: ends_line.then(|| from..lines.end(from)) }
        };
        Commas { lines, list, members: list.members().into_iter().map(member).collect() }
    }

    /// The member's lines with its comments, if it shares them with nothing else.
    fn own_lines(&self, member: &Member) -> Option<Range<usize>> {
        Some(member.above.as_ref()?.start..self.lines.next(member.beside.as_ref()?.end))
    }

    pub fn push(&self, text: &str) -> Vec<Splice> {
        self.insert(self.members.len(), text)
    }

    /// On a line of its own, if its neighbor is.
    pub fn insert(&self, index: usize, text: &str) -> Vec<Splice> {
        let put = |at, text: String| self.lines.insertion(at, &text);
        let Some(neighbor) = self.members.get(index).or(self.members.last()) else {
            let padding = if self.list.form == Form::Braces { " " } else { "" };
            return vec![put(self.list.span.start + 1, format!("{padding}{text}{padding}"))];
        };
        let indent = self.lines.indent(neighbor.body.start);
        match (self.own_lines(neighbor), index < self.members.len()) {
            (Some(own), true) => vec![put(own.start, format!("{indent}{text},\n"))],
            (Some(own), false) if neighbor.comma.is_some() => vec![put(own.end, format!("{indent}{text},\n"))],
            (Some(own), false) => vec![put(neighbor.body.end, ",".into()), put(own.end, format!("{indent}{text}\n"))],
            (None, true) => vec![put(neighbor.body.start, format!("{text}, "))],
            (None, false) => vec![put(neighbor.body.end, format!(", {text}"))],
        }
    }

    pub fn duplicate(&self, index: usize) -> Vec<Splice> {
        let member = &self.members[index];
        let (whole, separator) = match self.own_lines(member) {
            Some(own) => (own, if member.comma.is_some() { "" } else { "," }),
            None => (member.body.clone(), ", "),
        };
        let (head, tail) = self.lines.saved[whole.clone()].split_at(member.body.end - whole.start);
        vec![(whole.start..whole.start, [head, separator, tail].concat())]
    }

    pub fn remove(&self, value: &Outline) -> Vec<Splice> {
        let index = self.members.partition_point(|member| member.body.end < value.span.end);
        let member = &self.members[index];
        let comma_before = self.members[..index].last().and_then(|previous| previous.comma);
        let just = |comma: usize| comma..comma + 1;
        let gap_after = |comma: usize, next: &Member| self.lines.is_gap(comma + 1..next.body.start);
        let cuts = match (self.own_lines(member), member.comma, self.members.get(index + 1), comma_before) {
            (Some(own), comma, _, before) => [Some(own), before.filter(|_| comma.is_none()).map(just)],
            (_, Some(comma), Some(next), _) if gap_after(comma, next) => {
                [Some(member.body.clone()), Some(comma..next.body.start)]
            }
            (.., Some(before)) if gap_after(before, member) => [Some(before..member.body.end), None],
            (_, comma, _, before) => [Some(member.body.clone()), comma.or(before).map(just)],
        };
        cuts.into_iter().flatten().map(|cut| (cut, String::new())).collect()
    }

    /// Each pair is a place, and the member that goes there. Commas stay where they are, and so do
    /// comments when some of the places could not take one.
    pub fn reorder(&self, moves: &[(usize, usize)]) -> Vec<Splice> {
        let carry = |part: fn(&Member) -> Option<Range<usize>>| {
            let splice = |&(to, from): &(usize, usize)| {
                Some((part(&self.members[to])?, self.lines.saved[part(&self.members[from])?].into()))
            };
            moves.iter().map(splice).collect::<Option<Vec<Splice>>>().unwrap_or_default()
        };
        [carry(|it| it.above.clone()), carry(|it| Some(it.body.clone())), carry(|it| it.beside.clone())].concat()
    }
}
