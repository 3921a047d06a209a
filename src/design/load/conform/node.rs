//! A design's values, each with where it was written.

use crate::design::problem::Span;

pub struct Node {
    pub span: Option<Span>,
    pub(super) value: Value,
}

pub(super) enum Value {
    Absent,
    /// Wrong, and reported already.
    Invalid,
    Text(String),
    /// Text on one line, and as it was typed, with soft hyphens or line breaks.
    Breakable(String, String),
    Integer(i64),
    Number(f64),
    Bool(bool),
    List(Vec<Node>),
    Table(Vec<(&'static str, Node)>),
}

static ABSENT: Node = Node { span: None, value: Value::Absent };

impl Node {
    pub fn get(&self, key: &str) -> &Node {
        let Value::Table(entries) = &self.value else { return &ABSENT };
        entries.iter().find(|(name, _)| *name == key).map_or(&ABSENT, |(_, node)| node)
    }

    pub fn is_absent(&self) -> bool {
        matches!(self.value, Value::Absent)
    }

    pub fn text(&self) -> Option<&str> {
        if let Value::Text(text) | Value::Breakable(text, _) = &self.value { Some(text) } else { None }
    }

    /// The text with its soft hyphens and line breaks, if it has any.
    pub fn typed(&self) -> Option<&str> {
        if let Value::Breakable(_, typed) = &self.value { Some(typed) } else { None }
    }

    pub fn integer(&self) -> Option<i64> {
        if let Value::Integer(integer) = self.value { Some(integer) } else { None }
    }

    pub fn number(&self) -> Option<f64> {
        if let Value::Number(number) = self.value { Some(number) } else { None }
    }

    pub fn boolean(&self) -> Option<bool> {
        if let Value::Bool(boolean) = self.value { Some(boolean) } else { None }
    }

    pub fn list(&self) -> Option<&[Node]> {
        if let Value::List(items) = &self.value { Some(items) } else { None }
    }

    pub fn items(&self) -> &[Node] {
        self.list().unwrap_or_default()
    }

    pub fn move_spans(&mut self, moved: &impl Fn(&Span) -> Span) {
        self.span = self.span.as_ref().map(moved);
        match &mut self.value {
            Value::List(items) => items.iter_mut().for_each(|item| item.move_spans(moved)),
            Value::Table(entries) => entries.iter_mut().for_each(|(_, entry)| entry.move_spans(moved)),
            _ => {}
        }
    }
}
