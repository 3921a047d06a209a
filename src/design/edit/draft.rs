//! A file in the middle of being edited, and the setting and removing of its keys.

use super::commas::Commas;
use super::lines::{Lines, Splice, final_line_end, line_end_near};
use super::outline::{Form, Outline};
use super::path::{PathStep, ROOT, keys_of};
use super::sections::{Sections, after_statements};
use super::{EditError, KeyPath, Value, write};
use crate::design::load::decode::{Encoding, content, decode_exactly};
use crate::design::load::format::Kind;

pub struct Draft {
    pub lines: Lines,
    pub root: Outline,
    encoding: Encoding,
    /// The marks before and after the text.
    marks: [String; 2],
    /// Whether the last line was given an end that it must lose again.
    unended: bool,
}

#[derive(Clone, Copy)]
pub struct Found<'a> {
    pub node: &'a Outline,
    /// The brackets, braces or section in which it stands.
    host: &'a Outline,
}

impl Draft {
    pub fn open(bytes: &[u8]) -> Result<Draft, EditError> {
        let (text, encoding) =
            decode_exactly("", bytes.into()).map_err(|problem| EditError::Unreadable { cause: problem.message })?;
        let content = content(&text);
        let marks = [text[..content.start].into(), text[content.end..].into()];
        let text = &text[content];
        let unended = final_line_end(text).is_empty();
        let lines = Lines::new([text, if unended { line_end_near(text, text.len()) } else { "" }].concat());
        let root = Outline::parse(&lines).map_err(|problem| EditError::Unreadable { cause: problem.message })?;
        Ok(Draft { lines, root, encoding, marks, unended })
    }

    pub fn save(&self) -> Result<Vec<u8>, EditError> {
        let text = &self.lines.saved;
        let text = &text[..text.len() - if self.unended { final_line_end(text).len() } else { 0 }];
        let bytes = self.encoding.encode(&[&self.marks[0], text, &self.marks[1]].concat());
        decode_exactly("", bytes.clone()).map_err(|problem| EditError::WouldSpoil { cause: problem.message })?;
        Ok(bytes)
    }

    pub fn splice(&mut self, splices: Vec<Splice>) -> Result<(), EditError> {
        self.lines = self.lines.spliced(splices);
        self.root = Outline::parse(&self.lines).map_err(|problem| EditError::WouldSpoil { cause: problem.message })?;
        Ok(())
    }

    /// Puts text on both sides of a value, or of a heading.
    pub fn wrapping(&self, node: &Outline, before: &str, after: &str) -> Vec<Splice> {
        vec![self.lines.insertion(node.span.start, before), self.lines.insertion(node.span.end, after)]
    }

    pub fn sections(&self) -> Sections<'_> {
        Sections::new(&self.lines, &self.root)
    }

    pub fn find(&self, path: &KeyPath) -> Option<Found<'_>> {
        let (mut found, mut kind) = (Found { node: &self.root, host: &self.root }, ROOT);
        for step in &path.0 {
            let parent = found.node;
            let node = match (step, kind) {
                (&PathStep::Index(index), _) => parent.items().get(index)?,
                (PathStep::Key(key), Kind::Shorthand(keys)) if !parent.is_table() && key == keys[0].name => parent,
                (PathStep::Key(key), _) => parent.children.iter().find(|child| child.key == *key)?,
            };
            let same_host = parent.form == Form::Dotted || std::ptr::eq(node, parent);
            (found, kind) = (Found { node, host: if same_host { found.host } else { parent } }, step.within(kind)?);
        }
        Some(found)
    }

    pub fn value(&self, path: &KeyPath) -> Option<Value> {
        self.find(path)?.node.value(path.kind().ok()?, &self.lines)
    }

    /// Lists and tables are changed part by part, so that what stays the same keeps its comments.
    pub fn set(&mut self, path: &KeyPath, value: &Value) -> Result<(), EditError> {
        let kind = path.kind()?;
        let Some(Found { node, .. }) = self.find(path) else { return self.add(path, value) };
        match (self.value(path), value) {
            (Some(old), _) if old == *value => Ok(()),
            (Some(Value::List(old)), Value::List(new)) => {
                for (index, item) in new.iter().enumerate() {
                    let path = path.index(index);
                    if index < old.len() { self.set(&path, item) } else { self.insert(&path, item) }?;
                }
                (new.len()..old.len()).rev().try_for_each(|index| self.remove(&path.index(index)))
            }
            (Some(Value::Table(old)), Value::Table(new)) => {
                let mut entries = keys_of(kind).iter().filter_map(|key| new.get_key_value(key.name));
                entries.try_for_each(|(key, value)| self.set(&path.key(key), value))?;
                old.keys().filter(|key| !new.contains_key(*key)).try_for_each(|key| self.remove(&path.key(key)))
            }
            _ if node.is_inline() => {
                let text = write::in_place_of(&self.lines.plain[node.span.clone()], value, kind);
                self.splice(vec![(node.span.clone(), text)])
            }
            _ => Err(EditError::WrongShape(path.clone())),
        }
    }

    /// Writes a value that the file does not have yet.
    fn add(&mut self, path: &KeyPath, value: &Value) -> Result<(), EditError> {
        let (parent, kind, keys) = (path.parent(), path.kind()?, path.keys());
        let (key, Found { node: table, host }) = match (path.0.last(), self.find(&parent)) {
            (Some(PathStep::Key(key)), Some(found)) if found.node.is_table() => (key, found),
            (Some(PathStep::Key(key)), Some(Found { node, .. })) if matches!(parent.kind()?, Kind::Shorthand(_)) => {
                let first = format!("{{ {} = ", keys_of(parent.kind()?)[0].name);
                return self.splice(self.wrapping(
                    node,
                    &first,
                    &format!(", {key} = {} }}", write::inline(value, kind)),
                ));
            }
            (Some(PathStep::Key(key)), _) => return self.set(&parent, &Value::table([(&key[..], value.clone())])),
            (Some(PathStep::Index(0)), None) => return self.add(&parent, &Value::List(vec![value.clone()])),
            _ => return Err(EditError::Missing(path.clone())),
        };
        if table.form == Form::Section && write::has_heading(kind) {
            return self.splice(self.sections().add_to(table, &write::sections(&keys.join("."), value, kind)));
        }
        let (key, host) = if table.form == Form::Dotted { (self.dotted_key(path), host) } else { (key.clone(), table) };
        if host.form == Form::Braces {
            return self
                .splice(Commas::new(&self.lines, host).push(&format!("{key} = {}", write::inline(value, kind))));
        }
        let (indent, at) = match table.members().last() {
            Some(last) => (self.lines.indent(last.span.start), self.lines.next(last.span.end)),
            None => ("", after_statements(host, &self.lines)),
        };
        let statement = write::statement(&key, value, kind);
        let indented: String = statement.split_inclusive('\n').flat_map(|line| [indent, line]).collect();
        self.splice(vec![self.lines.insertion(at, &indented)])
    }

    /// The key with the names of the dotted tables that it is in.
    fn dotted_key(&self, path: &KeyPath) -> String {
        let mut host = path.parent();
        while self.find(&host).is_some_and(|found| found.node.form == Form::Dotted) {
            host = host.parent();
        }
        path.keys()[host.keys().len()..].join(".")
    }

    pub fn remove(&mut self, path: &KeyPath) -> Result<(), EditError> {
        let parent = path.parent();
        let (found, within) = (self.find(path), self.find(&parent));
        let splices = match (path.0.last(), found, within) {
            (None, ..) => return Err(EditError::NotAnItem(path.clone())),
            (Some(PathStep::Key(_)), None, _) => return Ok(()),
            (_, None, _) => return Err(EditError::Missing(path.clone())),
            (Some(PathStep::Index(_)), _, Some(list)) if list.node.items().len() == 1 => return self.remove(&parent),
            // The only key of a box that is written as its dice alone.
            (_, Some(found), Some(table)) if std::ptr::eq(found.node, table.node) => {
                vec![(found.node.span.clone(), "{}".into())]
            }
            (_, Some(found), _) => self.removal(found),
        };
        self.splice(splices)?;
        // A dotted table goes one key at a time.
        if matches!(path.0.last(), Some(PathStep::Key(_))) { self.remove(path) } else { Ok(()) }
    }

    fn removal(&self, Found { node, host }: Found) -> Vec<Splice> {
        match (&node.form, node.children.first()) {
            (Form::Dotted, Some(node)) => self.removal(Found { node, host }),
            _ if !node.is_inline() => self.sections().remove(node),
            _ if host.is_inline() => Commas::new(&self.lines, host).remove(node),
            _ => vec![(self.lines.start(node.span.start)..self.lines.next(node.span.end), String::new())],
        }
    }
}
