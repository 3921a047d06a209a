//! Finds a forgotten header, such as `[[side]]`, which would otherwise make every key below it an error.

use std::ops::Range;
use std::sync::Arc;

use super::conform::Node;
use super::format::{self, Kind, Section};
use super::line::header_path;
use crate::design::problem::{Code, Problem, Site, Source, Span};

/// A design with the headers that it lacks put in.
pub struct Mended<'a> {
    original: &'a Arc<Source>,
    /// Each header's line, with the key that it goes above.
    missing: Vec<(String, Range<usize>)>,
}

/// The keys under one header, each with where its name is.
struct Run<'a> {
    path: &'a str,
    keys: Vec<(&'a str, Range<usize>)>,
}

fn runs(text: &str) -> Vec<Run<'_>> {
    let mut runs = vec![Run { path: "", keys: Vec::new() }];
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let key = line.split_once('=').map(|(key, _)| key.trim());
        let key = key.filter(|key| !key.is_empty() && key.chars().all(|c| c.is_ascii_lowercase() || c == '_'));
        if let Some(path) = header_path(line) {
            runs.push(Run { path, keys: Vec::new() });
        } else if let Some((key, run)) = key.zip(runs.last_mut()) {
            let at = start + line.len() - line.trim_start().len();
            run.keys.push((key, at..at + key.len()));
        }
        start += line.len();
    }
    runs
}

/// How many keys at the start are those of one such table, each once.
fn fitting(keys: &[(&str, Range<usize>)], section: &Section) -> usize {
    let fits = |&index: &usize| {
        section.key(keys[index].0).is_some() && keys[..index].iter().all(|(earlier, _)| *earlier != keys[index].0)
    };
    (0..keys.len()).take_while(fits).count()
}

/// Whether the keys at the start are enough to be sure that they are such a table.
fn is_whole(keys: &[(&str, Range<usize>)], section: &Section) -> bool {
    let keys = &keys[..fitting(keys, section)];
    let is_given = |name| keys.iter().any(|(given, _)| section.key(given).is_some_and(|key| key.name == name));
    let needed = section.keys.iter().filter(|key| key.required && !matches!(key.kind, Kind::List(Kind::Table(_))));
    keys.len() > 1 && needed.into_iter().all(|key| is_given(key.name))
}

impl<'a> Mended<'a> {
    pub fn new(original: &'a Arc<Source>) -> Option<Mended<'a>> {
        let (sections, runs) = (format::sections(), runs(&original.text));
        let mut given: Vec<&str> = runs.iter().map(|run| run.path).collect();
        let mut missing = Vec::new();
        for run in &runs {
            let (mut section, mut keys) = (sections.iter().find(|section| section.path == run.path), &run.keys[..]);
            while let Some(above) = section {
                let own;
                (own, keys) = keys.split_at(fitting(keys, above));
                // Keys in the midst of a table have strayed there, and a header would cut that table short.
                let is_own =
                    |(name, _): &(&str, _)| above.key(name).is_some() && own.iter().all(|(own, _)| own != name);
                let starts_here = |next: &&Section| {
                    is_whole(keys, next)
                        && (next.is_repeated || !given.contains(&next.path.as_str()) && !next.path.contains('.'))
                        && !keys.get(fitting(keys, next)).is_some_and(is_own)
                };
                section = sections.iter().find(starts_here);
                given.extend(section.filter(|section| !section.is_repeated).map(|section| section.path.as_str()));
                missing.extend(section.map(|section| (section.header() + "\n", keys[0].1.clone())));
            }
        }
        (!missing.is_empty()).then_some(Mended { original, missing })
    }

    /// Reads the mended text, and gives every span its place in the original.
    pub fn read(
        &self,
        problems: &mut Vec<Problem>,
        read: impl FnOnce(&Arc<Source>, &mut Vec<Problem>) -> Option<Node>,
    ) -> Option<Node> {
        let (mut text, mut copied) = (String::new(), 0);
        // Where each header ends in the mended text, and where it would be in the original.
        let mut joins = vec![(0, 0)];
        for (header, key) in &self.missing {
            text += &self.original.text[std::mem::replace(&mut copied, key.start)..key.start];
            text += header;
            joins.push((text.len(), key.start));
            let help = format!("add `{}` on a line of its own above this one", header.trim());
            let problem =
                Problem::new(Code::Syntax, format!("these keys have no `{}` above them", header.trim()), help);
            problems.push(problem.at(Span::new(self.original, key.clone())));
        }
        text += &self.original.text[copied..];
        let back = |offset: usize| {
            let next = joins.partition_point(|&(mended, _)| mended <= offset);
            let (mended, original) = joins[next - 1];
            (original + offset - mended).min(joins.get(next).map_or(usize::MAX, |&(_, header)| header))
        };
        let moved = |span: &Span| Span::new(self.original, back(span.range.start)..back(span.range.end));
        let mut found = Vec::new();
        let mut tree = read(&Source::file(&self.original.name, text), &mut found);
        tree.iter_mut().for_each(|tree| tree.move_spans(&moved));
        problems.extend(found.into_iter().map(|problem| match &problem.site {
            Site::Span(span) => Problem { site: moved(span).into(), ..problem },
            _ => problem,
        }));
        tree
    }
}
