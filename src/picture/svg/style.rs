//! The cascade: what an element's attributes, the style sheets and its own style come to.

use std::collections::HashMap;
use std::rc::Rc;

use resvg::usvg::roxmltree::Node;

use super::css::{self, Declaration, StyleSheet};
use super::{Difference, color};
use crate::wording::excerpt;

/// The properties that usvg reads, besides colors, and those of fonts and markers.
const PROPERTIES: &str = "alignment-baseline baseline-shift clip-path clip-rule color-interpolation-filters direction \
    display dominant-baseline fill-opacity fill-rule filter flood-opacity image-rendering isolation letter-spacing mask \
    mask-type mix-blend-mode opacity overflow paint-order shape-rendering stop-opacity stroke-dasharray \
    stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit stroke-opacity stroke-width text-anchor \
    text-decoration text-rendering transform transform-origin unicode-bidi visibility word-spacing writing-mode";
/// Attributes of a shape that CSS may set too.
const GEOMETRY: [&str; 10] = ["x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "d"];
const SHAPES: [&str; 4] = ["rect", "circle", "ellipse", "path"];
/// Variables that name each other can double in length at each step.
const LONGEST_VALUE: usize = 4096;
const DEEPEST_VARIABLE: u32 = 8;

/// Custom properties, with any `var()` in them filled in.
pub type Variables = Rc<HashMap<String, String>>;

pub struct Style {
    /// Attributes and properties, each once, the last set last.
    pub values: Vec<(String, String)>,
    pub variables: Variables,
    /// What would differ if the element were seen.
    pub lost: Vec<Difference>,
}

impl Style {
    pub fn of(element: Node, sheet: &StyleSheet, inherited: &Variables) -> Style {
        let own = element.attribute("style").map(css::prepared).unwrap_or_default();
        let mut declared: Vec<Declaration> = sheet.matching(element).chain(css::declarations(&own)).collect();
        declared.sort_by_key(|declaration| declaration.important);
        let mut style = Style { values: Vec::new(), variables: variables(&declared, inherited), lost: Vec::new() };
        for attribute in element.attributes().filter(|attribute| attribute.namespace().is_none()) {
            if !matches!(attribute.name(), "style" | "class" | "href" | "requiredFeatures") {
                style.set(attribute.name(), attribute.value());
            }
        }
        let is_shape = SHAPES.contains(&element.tag_name().name());
        for Declaration { name, value, .. } in declared {
            style.declare(&name.to_ascii_lowercase(), value, is_shape);
        }
        if style.get("vector-effect") == Some("non-scaling-stroke")
            && style.get("stroke").is_some_and(|it| it != "none")
        {
            style.lost.push(Difference::Style("vector-effect: non-scaling-stroke".into()));
        }
        style
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.values.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    fn declare(&mut self, name: &str, value: &str, is_shape: bool) {
        let is_known = color::PROPERTIES.contains(&name) || PROPERTIES.split(' ').any(|known| known == name);
        let is_idle = matches!(value, "none" | "view-box" | "initial" | "unset");
        let understood = match name {
            "animation" | "animation-name" if !is_idle => return self.lost.push(Difference::Animation),
            "transform-box" | "rotate" | "scale" | "translate" | "text-transform" | "text-shadow" if !is_idle => None,
            "clip-path" if !is_idle && !value.starts_with("url(") => None,
            "transform" => fill_in(value, &self.variables, 0).and_then(|value| plain_transform(&value)),
            "background" => return self.declare("background-color", value, is_shape),
            "d" if is_shape => css::function(value).map(|(_, path, _)| path.trim_matches(['"', '\'']).into()),
            _ if is_shape && GEOMETRY.contains(&name) => Some(value.into()),
            _ if is_known || name == "vector-effect" || is_style_only(name) => Some(value.into()),
            _ => return,
        };
        match understood {
            Some(value) => self.set(name, &value),
            None => self.lost.push(Difference::Style(excerpt(&format!("{name}: {value}")))),
        }
    }

    /// A value that is not understood leaves the one before it, which is how CSS gives a fallback.
    fn set(&mut self, name: &str, written: &str) {
        let is_color = color::PROPERTIES.contains(&name);
        let mut value = fill_in(written, &self.variables, 0);
        if is_color {
            value = value.and_then(|value| color::resolve(name, value.trim(), self.get(name)));
            self.lost
                .retain(|lost| !matches!(lost, Difference::Color(color) if color.starts_with(&format!("{name}:"))));
        }
        match value {
            Some(value) => {
                self.values.retain(|(own, _)| own != name);
                self.values.push((name.into(), value));
            }
            None if self.get(name).is_some() => {}
            None => {
                let kind = if is_color { Difference::Color } else { Difference::Style };
                self.lost.push(kind(excerpt(&format!("{name}: {written}"))));
            }
        }
    }
}

/// Whether usvg must have it in a style: it is no attribute, or it is part of a shorthand.
pub fn is_style_only(name: &str) -> bool {
    const NAMES: &str = "font font-family font-kerning font-size font-stretch font-style font-variant font-weight \
        image-rendering isolation marker marker-end marker-mid marker-start mix-blend-mode";
    NAMES.split(' ').any(|known| known == name)
}

fn variables(declared: &[Declaration], inherited: &Variables) -> Variables {
    let own: HashMap<&str, &str> =
        declared.iter().filter(|it| it.name.starts_with("--")).map(|it| (it.name, it.value)).collect();
    let mut variables = Rc::clone(inherited);
    // A variable may name one that comes after it, so each pass settles one more step.
    for _ in 0..if own.is_empty() { 0 } else { DEEPEST_VARIABLE } {
        let filled = own.iter().filter_map(|(&name, value)| Some((name.to_string(), fill_in(value, &variables, 0)?)));
        let changed: Vec<_> = filled.filter(|(name, value)| variables.get(name) != Some(value)).collect();
        if changed.is_empty() {
            break;
        }
        Rc::make_mut(&mut variables).extend(changed);
    }
    variables
}

/// `None` if it names a variable that has no value and no fallback.
fn fill_in(mut value: &str, variables: &Variables, depth: u32) -> Option<String> {
    let mut filled = String::new();
    while let Some(at) = value.find("var(") {
        let (_, arguments, after) = css::function(&value[at..]).filter(|_| depth < DEEPEST_VARIABLE)?;
        let (name, fallback) = css::split_once(arguments, ',').unzip();
        let known = variables.get(name.unwrap_or(arguments).trim()).cloned();
        filled += &value[..at];
        filled += &known.or_else(|| fill_in(fallback?.trim(), variables, depth + 1))?;
        value = Some(after).filter(|_| filled.len() <= LONGEST_VALUE)?;
    }
    Some(filled + value)
}

/// A CSS transform in the attribute's syntax, which has no units.
fn plain_transform(mut value: &str) -> Option<String> {
    let number = |argument: &str| {
        let units = [("px", 1.0), ("deg", 1.0), ("turn", 360.0), ("rad", 1f64.to_degrees()), ("", 1.0)];
        units
            .iter()
            .find_map(|(unit, scale)| Some((argument.strip_suffix(unit)?.parse::<f64>().ok()? * scale).to_string()))
    };
    let mut plain = String::new();
    while let Some((name, arguments, after)) = css::function(value) {
        let numbers =
            arguments.split([',', ' ']).filter(|it| !it.is_empty()).map(number).collect::<Option<Vec<_>>>()?.join(" ");
        plain += &match name {
            "translateX" => format!("translate({numbers} 0) "),
            "translateY" => format!("translate(0 {numbers}) "),
            "scaleX" => format!("scale({numbers} 1) "),
            "scaleY" => format!("scale(1 {numbers}) "),
            "matrix" | "translate" | "scale" | "rotate" | "skewX" | "skewY" => format!("{name}({numbers}) "),
            _ => return None,
        };
        value = after;
    }
    matches!(value.trim(), "" | "none").then_some(plain)
}
