//! Writes an SVG again with every style worked out, and notes what is seen but cannot be drawn.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;
use std::rc::Rc;

use resvg::usvg::roxmltree::{Document, Node, ParsingOptions};

use super::css::{self, StyleSheet};
use super::style::{Style, Variables, is_style_only};
use super::{Difference, Differences, MOST_NODES, PictureError};
use crate::wording::excerpt;

const SVG: &str = "http://www.w3.org/2000/svg";
const XLINK: &str = "http://www.w3.org/1999/xlink";
const XML: &str = "http://www.w3.org/XML/1998/namespace";
const XHTML: &str = "http://www.w3.org/1999/xhtml";
/// What is inside these is drawn only where something names it.
const LIBRARIES: [&str; 9] =
    ["defs", "symbol", "marker", "pattern", "mask", "clipPath", "filter", "linearGradient", "radialGradient"];
const UNDRAWN: [&str; 5] = ["style", "script", "title", "desc", "metadata"];

pub fn simplify(text: &str, deepest: u32, differences: &Differences) -> Result<String, PictureError> {
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MOST_NODES, ..Default::default() };
    let is_web_page = || text.to_ascii_lowercase().contains("<html") && !text.ends_with("svg>");
    let document = Document::parse_with_options(text, options)
        .map_err(|error| if is_web_page() { PictureError::OtherFormat("a web page") } else { error.into() })?;
    if document.root_element().tag_name().name() != "svg" {
        return Err(PictureError::UnknownFormat);
    }
    let is_css = |node: &Node| {
        node.has_tag_name("style") && node.attribute("type").is_none_or(|kind| matches!(kind, "" | "text/css"))
    };
    let sheets = document.descendants().filter(is_css).flat_map(|style| style.children()).filter(Node::is_text);
    let css = css::prepared(&sheets.filter_map(|text| text.text()).collect::<String>());
    let with_ids = document.descendants().filter_map(|node| Some((node.attribute("id")?, node)));
    let mut writer = Writer {
        sheet: StyleSheet::new(&css, differences),
        by_id: with_ids.rev().collect(),
        named: text
            .split('#')
            .skip(1)
            .filter_map(|rest| rest.split(['"', '\'', ')', '&']).next())
            .map(str::trim)
            .collect(),
        differences,
        out: String::with_capacity(text.len()),
        deepest,
        written: 0,
        copies: 0,
        open: Vec::new(),
    };
    let top = Scope { variables: Variables::default(), displayed: true, visible: true, used: true, copy: None };
    writer.element(document.root_element(), &top)?;
    Ok(writer.out)
}

struct Writer<'a, 'input> {
    sheet: StyleSheet<'a>,
    by_id: HashMap<&'a str, Node<'a, 'input>>,
    /// Every id that anything refers to, among other words.
    named: HashSet<&'a str>,
    differences: &'a Differences,
    out: String,
    deepest: u32,
    written: u32,
    copies: u32,
    /// The elements being written, from the root. A copy's are not its ancestors in the file.
    open: Vec<Node<'a, 'input>>,
}

/// What an element inherits.
#[derive(Clone)]
struct Scope {
    variables: Variables,
    displayed: bool,
    visible: bool,
    /// False in a library, until something that is referred to.
    used: bool,
    /// The id to give the element, if it is a copy. Empty within a copy.
    copy: Option<String>,
}

impl<'a, 'input> Writer<'a, 'input> {
    fn element(&mut self, element: Node<'a, 'input>, outer: &Scope) -> Result<(), PictureError> {
        self.written += 1;
        if self.written > MOST_NODES {
            return Err(PictureError::TooManyParts);
        } else if self.open.len() >= self.deepest as usize {
            return Err(PictureError::TooDeep);
        }
        let (name, mut style) = (element.tag_name().name(), Style::of(element, &self.sheet, &outer.variables));
        let scope = self.scope(element, &style, outer);
        if scope.displayed && scope.visible && scope.used {
            style.lost.extend(self.undrawable(element, &style));
            style.lost.drain(..).for_each(|lost| self.differences.note(lost));
        }
        if matches!(name, "flowRoot" | "foreignObject") || name == "image" && !(scope.displayed && scope.visible) {
            return Ok(());
        }
        self.open.push(element);
        let link = self.link(element, &scope)?;
        if let Some(id) = &outer.copy {
            style.values.retain(|(name, _)| name != "id");
            style.values.extend((!id.is_empty()).then(|| ("id".into(), id.clone())));
        }
        style.values.extend(link.map(|link| ("href".into(), link)));
        style.values.extend(element.attribute((XML, "space")).map(|space| ("xml:space".into(), space.into())));
        self.start_tag(name, &style);
        let chosen = (name == "switch").then(|| switched_to(element));
        for child in element.children() {
            match child.text().filter(|_| child.is_text()) {
                Some(text) => escape(&mut self.out, text),
                None if is_svg(&child) && chosen.is_none_or(|chosen| chosen == Some(child)) => {
                    self.element(child, &scope)?
                }
                None => {}
            }
        }
        let _ = write!(self.out, "</{name}>");
        self.open.pop();
        Ok(())
    }

    /// Variables reach what a `use` shows, so where there are any, it gets its own copy of that.
    fn link(&mut self, element: Node<'a, 'input>, scope: &Scope) -> Result<Option<String>, PictureError> {
        let link = href(element);
        let shown = link.and_then(|link| self.by_id.get(link.strip_prefix('#')?).copied());
        let Some(shown) = shown.filter(|_| element.has_tag_name("use") && !scope.variables.is_empty()) else {
            return Ok(link.map(String::from));
        };
        if self.open.contains(&shown) {
            return Ok(None);
        }
        self.copies += 1;
        let id = format!("diceworks-copy-{}", self.copies);
        self.out += "<defs>";
        self.element(shown, &Scope { copy: Some(id.clone()), ..scope.clone() })?;
        self.out += "</defs>";
        Ok(Some(format!("#{id}")))
    }

    fn scope(&self, element: Node, style: &Style, outer: &Scope) -> Scope {
        let is_clear = style.get("opacity").is_some_and(|opacity| opacity.trim().parse() == Ok(0.0));
        let is_library = LIBRARIES.contains(&element.tag_name().name());
        // What is referred to may be seen from elsewhere, wherever it stands.
        let is_named = element.attribute("id").is_some_and(|id| self.named.contains(id));
        Scope {
            variables: Rc::clone(&style.variables),
            displayed: (outer.displayed || is_library || is_named) && style.get("display") != Some("none") && !is_clear,
            visible: style
                .get("visibility")
                .filter(|&it| it != "inherit")
                .map_or(outer.visible || is_named, |it| it == "visible"),
            used: is_named || outer.used && !is_library,
            copy: outer.copy.as_ref().map(|_| String::new()),
        }
    }

    fn undrawable(&self, element: Node, style: &Style) -> Option<Difference> {
        let has_words =
            || element.descendants().any(|node| node.is_text() && node.text().is_some_and(|it| !it.trim().is_empty()));
        let has_html = || {
            element.descendants().any(|node| {
                node.tag_name().namespace() == Some(XHTML) && node.has_attribute("style") || node.has_tag_name("img")
            })
        };
        let server = |property| {
            let (_, address, _) = css::function(style.get(property)?)?;
            let kind = self.by_id.get(address.trim_matches(['"', '\'']).strip_prefix('#')?)?.tag_name().name();
            (!matches!(kind, "linearGradient" | "radialGradient" | "pattern")).then(|| Difference::Fill(excerpt(kind)))
        };
        match element.tag_name().name() {
            "flowRoot" => has_words().then_some(Difference::FlowedText),
            "foreignObject" => (passes_tests(&element) && (has_words() || has_html())).then_some(Difference::Html),
            "animate" | "animateMotion" | "animateTransform" | "set" => Some(Difference::Animation),
            "image" | "feImage" | "use" => {
                let is_elsewhere =
                    |link: &&str| !link.is_empty() && !link.starts_with('#') && !link.starts_with("data:");
                let file = href(element).filter(is_elsewhere)?.rsplit(['/', '\\']).next()?;
                Some(Difference::LinkedFile(excerpt(file)))
            }
            _ => server("fill").or_else(|| server("stroke")),
        }
    }

    fn start_tag(&mut self, name: &str, style: &Style) {
        let mut as_style = String::new();
        let _ = write!(self.out, "<{name}");
        for (name, value) in &style.values {
            if is_style_only(name) {
                let _ = write!(as_style, "{name}:{value};");
            } else {
                attribute(&mut self.out, name, value);
            }
        }
        attribute(&mut self.out, "style", &as_style);
        self.out.push('>');
    }
}

fn href<'a>(element: Node<'a, '_>) -> Option<&'a str> {
    let plain = element.attributes().find(|attribute| attribute.name() == "href" && attribute.namespace().is_none());
    plain.map(|attribute| attribute.value()).or(element.attribute((XLINK, "href"))).map(str::trim)
}

fn is_svg(node: &Node) -> bool {
    let tag = node.tag_name();
    node.is_element() && matches!(tag.namespace(), None | Some(SVG)) && !UNDRAWN.contains(&tag.name())
}

/// Browsers no longer test `requiredFeatures`.
fn passes_tests(element: &Node) -> bool {
    let is_english = |languages: &str| languages.split(',').any(|tag| tag.trim().split('-').next() == Some("en"));
    element.attribute("requiredExtensions").is_none_or(|extension| extension == XHTML)
        && element.attribute("systemLanguage").is_none_or(is_english)
}

/// The child that a `switch` shows. HTML gives way to the fallback that follows it.
fn switched_to<'a, 'input>(switch: Node<'a, 'input>) -> Option<Node<'a, 'input>> {
    let mut choices = switch.children().filter(is_svg).filter(passes_tests);
    choices.clone().find(|choice| !choice.has_tag_name("foreignObject")).or(choices.next())
}

fn attribute(out: &mut String, name: &str, value: &str) {
    let _ = write!(out, " {name}=\"");
    escape(out, value);
    out.push('"');
}

fn escape(out: &mut String, text: &str) {
    for piece in text.split_inclusive(['&', '<', '>', '"']) {
        match piece.char_indices().next_back() {
            Some((at, c @ ('&' | '<' | '>' | '"'))) => _ = write!(out, "{}&#{};", &piece[..at], c as u32),
            _ => out.push_str(piece),
        }
    }
}
