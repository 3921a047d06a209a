//! Splits a page's template into blocks before any filling, so that each keeps its line and no
//! text from a design can start one.

use std::sync::Arc;

use super::copies;
use super::marks::{self, Mark};
use crate::design::problem::{Code, Problem, Source, Span};
use crate::design::prose::{self, tags};
use crate::design::{Phrase, Role, TemplateBlock};
use crate::wording::{excerpt, suggest};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PageKind {
    Rules,
    /// It has named parts only, and no running text.
    SellSheet,
}

struct Splitter<'a> {
    kind: PageKind,
    found: Vec<(Role, Span)>,
    /// Whether a plain line would join the last block.
    continues: bool,
    /// The indent and role of the last list item that is not under another.
    list: Option<(usize, Role)>,
    problems: &'a mut Vec<Problem>,
}

pub fn split(source: &Arc<Source>, kind: PageKind, problems: &mut Vec<Problem>) -> Vec<TemplateBlock> {
    let mut splitter = Splitter { kind, found: Vec::new(), continues: false, list: None, problems };
    let (mut comment, mut offset) = (None, 0);
    for raw in source.text.split_inclusive('\n') {
        let (line, indent) = (raw.trim(), raw.len() - raw.trim_start().len());
        let span = Span::new(source, offset + indent..offset + indent + line.len());
        offset += raw.len();
        if comment.is_some() || line.starts_with("{#") && !line.trim_end_matches("#}").contains("#}") {
            comment = comment.or(Some(span)).filter(|_| !line.contains("#}"));
        } else {
            splitter.read(span, raw[..indent].replace('\t', "    ").len());
        }
    }
    let Splitter { found, .. } = splitter;
    if let Some(span) = comment {
        problems.push(Problem::new(Code::Template, "this comment is never closed", "end it with `#}`").at(span));
    }
    if found.is_empty() {
        let help = "write the page, or remove the template from `[text]` to use the built-in one";
        problems.push(Problem::new(Code::Template, "this template is empty", help).at(Span::new(source, 0..0)));
    }
    let is_padded = copies::is_padded(&source.text);
    let template = if kind == PageKind::Rules { "rules" } else { "sell_sheet" };
    let block = |(index, (role, span)): (usize, (Role, Span))| {
        let text = tags::replace(span.text(), "\\\n", "<br>\n");
        let text = if is_padded { text } else { tags::replace(&text, "  \n", "<br>\n") };
        TemplateBlock { role, phrase: Phrase::new(&format!("{template}:{index}"), text, span) }
    };
    found.into_iter().enumerate().map(block).collect()
}

impl Splitter<'_> {
    fn read(&mut self, span: Span, indent: usize) {
        let line = span.text();
        if line.is_empty() {
            self.continues = false;
        } else if let Some(named) = line.strip_prefix('@') {
            self.named(named.split(char::is_whitespace).next().unwrap_or_default(), &span);
        } else {
            match marks::read(line).filter(|mark| self.may_start_block(mark, &span)) {
                Some(mark) => self.marked(mark, &span, indent),
                None => self.plain(span),
            }
        }
    }

    fn start(&mut self, role: Role, text: Span) {
        self.continues = role.takes_text() && !matches!(role, Role::Heading | Role::Step | Role::Subheading);
        self.found.push((role, text));
    }

    fn open_block(&mut self) -> Option<&mut (Role, Span)> {
        self.found.last_mut().filter(|_| self.continues)
    }

    fn named(&mut self, name: &str, line: &Span) {
        let roles = self.roles();
        match roles.iter().find(|(known, _)| *known == name) {
            Some(&(_, role)) => self.start(role, after(line, 1 + name.len())),
            None => {
                let names: Vec<&str> = roles.iter().map(|(name, _)| *name).collect();
                let message = format!("this page has no part called `@{}`", excerpt(name));
                self.problems.push(Problem::new(Code::Template, message, suggest(name, &names)).at(line.clone()));
                self.continues = true;
            }
        }
        self.list = None;
    }

    fn roles(&self) -> &'static [(&'static str, Role)] {
        if self.kind == PageKind::Rules { Role::IN_RULES } else { Role::IN_SELL_SHEET }
    }

    /// Warns of a mark that has to stay in the block above it.
    fn may_start_block(&mut self, mark: &Mark, line: &Span) -> bool {
        let (kind, in_list) = (self.kind, self.list.is_some());
        let Some((_, open)) = self.open_block() else { return kind == PageKind::Rules };
        // As in Markdown: a sentence that happens to wrap before "3." starts no list.
        if matches!(mark.role, Role::Numbered(number) if number != 1) && !in_list {
            return false;
        }
        let help = match kind {
            PageKind::SellSheet => "remove the mark, or make the line a `@point` of its own",
            PageKind::Rules if mark.always_splits || prose::is_whole(open.text()) => return true,
            PageKind::Rules => "close the `{% if %}`, `{% for %}` or `**` above it, and open another after the mark",
        };
        let message = "this line runs on from the one above, and its mark prints as typed";
        self.problems.push(Problem::new(Code::Markdown, message, help).at(line.clone()));
        false
    }

    fn marked(&mut self, mark: Mark, line: &Span, indent: usize) {
        if let (Some(heading), Some((role @ Role::Paragraph, _))) = (mark.underlines, self.open_block()) {
            (*role, self.continues) = (heading, false);
            return;
        }
        let role = self.in_list(mark.role, indent);
        self.start(role, line.part(mark.text));
    }

    /// Counts items on from the first, as Markdown does, and nests those that are indented.
    fn in_list(&mut self, role: Role, indent: usize) -> Role {
        let number = if let Role::Numbered(number) = role { Some(number) } else { None };
        let role = match (self.list, self.found.last()) {
            _ if number.is_none() && role != Role::Bullet => {
                self.list = None;
                return role;
            }
            (Some((outer, _)), Some((above, _))) if indent >= outer + 2 => {
                let next = if let Role::Nested(Some(above)) = above { Some(above + 1) } else { None };
                return Role::Nested(number.map(|typed| next.unwrap_or(typed)));
            }
            (Some((_, Role::Numbered(above))), _) if number.is_some() => Role::Numbered(above + 1),
            _ => role,
        };
        self.list = Some((indent, role));
        role
    }

    fn plain(&mut self, line: Span) {
        if !line.source.built_in {
            self.problems.extend(marks::unsupported(&line));
        }
        if let Some((_, block)) = self.open_block() {
            block.range.end = line.range.end;
        } else if self.kind == PageKind::Rules {
            let is_meant_as_heading = line.text().starts_with('#');
            self.start(Role::Paragraph, line);
            (self.list, self.continues) = (None, !is_meant_as_heading);
        } else {
            let names: Vec<&str> = self.roles().iter().map(|(name, _)| *name).collect();
            let help = format!("start it with one of: @{}", names.join(", @"));
            self.problems.push(Problem::new(Code::Template, "this text belongs to no part of the page", help).at(line));
            self.continues = true;
        }
    }
}

/// The rest of a line, without the space that follows its first `skip` bytes.
fn after(line: &Span, skip: usize) -> Span {
    let length = line.text().len();
    line.part(length - line.text()[skip..].trim_start().len()..length)
}
