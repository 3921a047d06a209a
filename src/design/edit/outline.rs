//! Where each value of a file stands, and in which of TOML's ways it is written.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::lines::Lines;
use super::path::keys_of;
use super::{KeyPath, Value};
use crate::design::load::format::Kind;
use crate::design::load::{conform, syntax};
use crate::design::problem::{Problem, Source};

pub struct Outline {
    /// Empty for an item of a list.
    pub key: String,
    /// Of a section, only its heading.
    pub span: Range<usize>,
    pub form: Form,
    pub children: Vec<Outline>,
}

#[derive(PartialEq)]
pub enum Form {
    Scalar(Value),
    /// `[1, 2]`
    Brackets,
    /// `{ dice = "R" }`
    Braces,
    /// Statements under a heading, or at the top of the file.
    Section,
    /// Sections with the same `[[heading]]`.
    SectionList,
    /// A table that is only named in longer keys, as `game` is in `game.title = "Dice Works"`.
    Dotted,
}

impl Outline {
    pub fn parse(lines: &Lines) -> Result<Outline, Box<Problem>> {
        let mut problems = Vec::new();
        let source = Source::file("", lines.plain.clone());
        // After a problem, the spans may not be the text's.
        let children = syntax::parse(&source, &mut problems, |table, _, problems| {
            problems.is_empty().then(|| entries(table, &lines.plain))
        });
        let children = children.flatten().unwrap_or_default();
        let root = Outline { key: String::new(), span: 0..0, form: Form::Section, children };
        problems.into_iter().next().map_or(Ok(root), |problem| Err(problem.into()))
    }

    fn new(key: String, value: &Spanned<DeValue>, text: &str) -> Outline {
        let written = &text[value.span()];
        let scalar = |value: Option<Value>| (Form::Scalar(value.unwrap_or_else(|| written.into())), Vec::new());
        let (form, children) = match value.get_ref() {
            DeValue::Table(table) if written.starts_with('{') => (Form::Braces, entries(table, text)),
            DeValue::Table(table) if written.starts_with('[') => (Form::Section, entries(table, text)),
            DeValue::Table(table) => (Form::Dotted, entries(table, text)),
            DeValue::Array(items) => {
                let items: Vec<Outline> = items.iter().map(|item| Outline::new(String::new(), item, text)).collect();
                let headed = items.iter().any(|item| item.form == Form::Section);
                (if headed { Form::SectionList } else { Form::Brackets }, items)
            }
            DeValue::String(text) => scalar(Some(text[..].into())),
            DeValue::Integer(number) => {
                scalar(i64::from_str_radix(number.as_str(), number.radix()).ok().map(Into::into))
            }
            DeValue::Float(number) => scalar(number.as_str().parse::<f64>().ok().map(Into::into)),
            DeValue::Boolean(boolean) => scalar(Some((*boolean).into())),
            DeValue::Datetime(_) => scalar(None),
        };
        Outline { key, span: value.span(), form, children }
    }

    pub fn is_table(&self) -> bool {
        matches!(self.form, Form::Braces | Form::Section | Form::Dotted)
    }

    /// Whether its span is all of it.
    pub fn is_inline(&self) -> bool {
        matches!(self.form, Form::Scalar(_) | Form::Brackets | Form::Braces)
    }

    /// A lone item needs no brackets.
    pub fn items(&self) -> &[Outline] {
        if matches!(self.form, Form::Brackets | Form::SectionList) {
            &self.children
        } else {
            std::slice::from_ref(self)
        }
    }

    /// The values that stand directly in this list or table, dotted keys included, in the file's order.
    pub fn members(&self) -> Vec<&Outline> {
        let mut members = Vec::new();
        for child in &self.children {
            if child.is_inline() {
                members.push(child);
            } else if child.form == Form::Dotted {
                members.extend(child.members());
            }
        }
        members.sort_by_key(|member| member.span.start);
        members
    }

    /// This section and those within it, in the file's order.
    pub fn sections(&self) -> Vec<&Outline> {
        let mut sections: Vec<&Outline> = self.children.iter().flat_map(Outline::sections).collect();
        sections.extend((self.form == Form::Section).then_some(self));
        sections.sort_by_key(|section| (section.span.start, section.span.end));
        sections
    }

    /// The innermost value at `offset`, within this one, which is at `path`.
    pub fn path_to(&self, offset: usize, path: KeyPath) -> Option<KeyPath> {
        let inner = match path.kind().ok()? {
            Kind::List(_) => {
                self.items().iter().zip(0..).find_map(|(item, index)| item.path_to(offset, path.index(index)))
            }
            Kind::Shorthand(keys) if !self.is_table() => self.path_to(offset, path.key(keys[0].name)),
            _ => self.children.iter().find_map(|child| child.path_to(offset, path.key(&child.key))),
        };
        inner.or(self.span.contains(&offset).then_some(path))
    }

    /// As the loader reads it. What has the wrong shape for `kind`, or an unknown key, is left out.
    pub fn value(&self, kind: &Kind, lines: &Lines) -> Option<Value> {
        Some(match (kind, &self.form) {
            (Kind::List(item), _) => {
                Value::List(self.items().iter().map(|node| node.value(item, lines)).collect::<Option<_>>()?)
            }
            (Kind::Table(_) | Kind::Shorthand(_), _) if self.is_table() => {
                Value::table(keys_of(kind).iter().filter_map(|key| {
                    let child = self.children.iter().find(|child| child.key == key.name)?;
                    Some((key.name, child.value(&key.kind, lines)?))
                }))
            }
            (Kind::Shorthand(keys), _) => Value::table([(keys[0].name, self.value(&keys[0].kind, lines)?)]),
            (Kind::Table(_), _) => return None,
            (Kind::Label, Form::Scalar(Value::Integer(_) | Value::Float(_))) => lines.plain[self.span.clone()].into(),
            (Kind::Text(_) | Kind::Label, Form::Scalar(Value::Text(text))) => conform::tidy(text).into(),
            (Kind::Choice(_), Form::Scalar(Value::Text(text))) => american(&text.trim().to_lowercase()).into(),
            // The loader forgives quotes around a number, or around true and false.
            (
                Kind::Count(_) | Kind::Dice(_) | Kind::Integer(_) | Kind::Number(_) | Kind::Bool,
                Form::Scalar(Value::Text(text)),
            ) => serde_json::from_str(&text.to_lowercase()).unwrap_or_else(|_| text[..].into()),
            (_, Form::Scalar(value)) => value.clone(),
            _ => return None,
        })
    }
}

fn entries(table: &DeTable, text: &str) -> Vec<Outline> {
    table.iter().map(|(key, value)| Outline::new(american(key.get_ref()), value, text)).collect()
}

fn american(word: &str) -> String {
    word.replace("colour", "color")
}
