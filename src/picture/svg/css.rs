//! Splits CSS into rules and declarations. simplecss matches the selectors, but its own parser
//! knows no custom properties or at-rules, and drops all that follows something new to it.

use resvg::usvg::roxmltree::Node;
use simplecss::{AttributeOperator, PseudoClass, Selector};

use super::{Difference, Differences};
use crate::wording::excerpt;

/// simplecss has no `:root`, so that is written as an attribute that only the root has.
const ROOT: &str = "is-the-root";
const DEEPEST_AT_RULE: u32 = 8;

#[derive(Clone, Copy)]
pub struct Declaration<'a> {
    pub name: &'a str,
    pub value: &'a str,
    pub important: bool,
}

/// Rules in rising order of precedence.
pub struct StyleSheet<'a>(Vec<(Selector<'a>, Vec<Declaration<'a>>)>);

/// CSS as the other functions here take it, with no comments.
pub fn prepared(css: &str) -> String {
    let mut pieces = css.split("/*");
    let start = pieces.next().unwrap_or_default();
    let kept: String = [start].into_iter().chain(pieces.filter_map(|piece| Some(piece.split_once("*/")?.1))).collect();
    kept.replace(":root", &format!("[{ROOT}]")).replace("<!--", "").replace("-->", "")
}

/// Each character outside quotes, with the number of brackets round it.
fn nesting(text: &str) -> impl Iterator<Item = (usize, char, usize)> {
    let (mut depth, mut quote, mut escaped) = (0usize, None, false);
    text.char_indices().filter_map(move |(at, c)| {
        match (quote, c) {
            _ if std::mem::take(&mut escaped) => {}
            (_, '\\') => escaped = true,
            (Some(end), _) => quote = Some(end).filter(|&end| c != end),
            (None, '"' | '\'') => quote = Some(c),
            (None, '(' | '[' | '{') => {
                depth += 1;
                return Some((at, c, depth - 1));
            }
            (None, _) => {
                depth = depth.saturating_sub(usize::from(matches!(c, ')' | ']' | '}')));
                return Some((at, c, depth));
            }
        }
        None
    })
}

/// Splits at the first `separator` that is outside quotes and brackets.
pub fn split_once(text: &str, separator: char) -> Option<(&str, &str)> {
    let (at, ..) = nesting(text).find(|&(_, c, depth)| c == separator && depth == 0)?;
    Some((&text[..at], &text[at + 1..]))
}

pub fn split(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let piece = split_once(text, separator).inspect(|(_, after)| rest = Some(after));
        Some(piece.map_or(text, |(piece, _)| piece).trim())
    })
}

/// The name and arguments of the function that `text` starts with, and what follows it.
pub fn function(text: &str) -> Option<(&str, &str, &str)> {
    let (call, after) = split_once(text, ')')?;
    let (name, arguments) = call.split_once('(')?;
    Some((name.trim(), arguments.trim(), after))
}

pub fn declarations(block: &str) -> impl Iterator<Item = Declaration<'_>> {
    split(block, ';').filter_map(|declaration| {
        let (name, value) = declaration.split_once(':')?;
        let marked = value.rsplit_once('!').filter(|(_, mark)| mark.trim().eq_ignore_ascii_case("important"));
        let value = marked.map_or(value, |(value, _)| value).trim();
        Some(Declaration { name: name.trim(), value, important: marked.is_some() })
    })
}

impl<'a> StyleSheet<'a> {
    pub fn new(css: &'a str, differences: &Differences) -> StyleSheet<'a> {
        let mut sheet = StyleSheet(Vec::new());
        sheet.add(css, 0, differences);
        sheet.0.sort_by_cached_key(|(selector, _)| selector.specificity());
        sheet
    }

    fn add(&mut self, css: &'a str, depth: u32, differences: &Differences) {
        for (head, block) in split(css, '}').filter_map(|rule| rule.split_once('{')) {
            // Statements such as `@import …;` have no block of their own.
            let head = split(head, ';').last().unwrap_or_default();
            let left_out = |what: &str| differences.note(Difference::Style(excerpt(what)));
            if head.starts_with('@') {
                match applies(head) {
                    Some(true) if depth < DEEPEST_AT_RULE => self.add(block, depth + 1, differences),
                    Some(false) => {}
                    _ => left_out(head),
                }
                continue;
            }
            if block.contains('{') {
                left_out(block.trim());
            }
            for written in split(head, ',') {
                match Selector::parse(written) {
                    Some(selector) => self.0.push((selector, declarations(block).collect())),
                    None => left_out(written),
                }
            }
        }
    }

    pub fn matching(&self, element: Node) -> impl Iterator<Item = Declaration<'a>> {
        let rules = self.0.iter().filter(move |(selector, _)| selector.matches(&Element(element)));
        rules.flat_map(|(_, declarations)| declarations).copied()
    }
}

/// Whether the rules within an at-rule hold on a light screen. `None` if that depends on more.
fn applies(head: &str) -> Option<bool> {
    let head = head.to_ascii_lowercase();
    let (name, condition) = head.split_at(head.find([' ', '(', '\n', '\t']).unwrap_or(head.len()));
    let condition = condition.replace(char::is_whitespace, "");
    match name {
        "@supports" => Some(!condition.starts_with("not")),
        "@layer" => Some(true),
        "@media" => match condition.trim_start_matches("only").trim_start_matches("screenand") {
            "" | "all" | "screen" | "(prefers-color-scheme:light)" | "(color-gamut:srgb)" => Some(true),
            "print" | "(prefers-color-scheme:dark)" | "(color-gamut:p3)" | "(color-gamut:rec2020)" => Some(false),
            _ => None,
        },
        _ => Some(false),
    }
}

struct Element<'a, 'input>(Node<'a, 'input>);

impl simplecss::Element for Element<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.0.parent_element().map(Element)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.0.prev_sibling_element().map(Element)
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        self.0.attribute(name).is_some_and(|value| operator.matches(value))
            || name == ROOT && self.0.parent_element().is_none()
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        class == PseudoClass::FirstChild && self.0.prev_sibling_element().is_none()
    }
}
