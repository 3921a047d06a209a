//! Live text in an SVG, which is set in the design's fonts, since no others travel with it.

use std::sync::Arc;

use resvg::usvg::{Font, FontData, FontFamily, FontKey, FontResolver, FontStyle, Group, Node, Rect, Text, Tree};

use super::{Difference, Differences};
use crate::graphics::font::{Fonts, Typeface};
use crate::wording::excerpt;

pub const BROWSER_FONT_SIZE: f32 = 16.0;
const STAND_IN: &str = "Lato";
/// A face that is further than this from the weight asked for looks like another font.
const NEAR_WEIGHT: u16 = 200;

/// A face's key is its index.
pub struct Faces(Vec<Arc<Typeface>>);

impl Faces {
    pub fn new(fonts: &Fonts) -> Faces {
        Faces(fonts.faces().to_vec())
    }

    /// The face that the text asks for, if we have it.
    fn asked_for(&self, font: &Font) -> Option<usize> {
        let face = match font.families().first()? {
            FontFamily::Named(name) => self.nearest(name, font),
            FontFamily::SansSerif => self.nearest(STAND_IN, font),
            _ => None,
        };
        let is_named_itself = |face: &Typeface| font.families()[0] == FontFamily::Named(face.name().into());
        face.filter(|&face| {
            is_named_itself(&self.0[face]) || self.0[face].weight().abs_diff(font.weight()) <= NEAR_WEIGHT
        })
    }

    /// Illustrator names a face, and other programs its family.
    fn nearest(&self, name: &str, font: &Font) -> Option<usize> {
        let is_named = |face: &Typeface| [&face.family(), face.name()].iter().any(|own| own.eq_ignore_ascii_case(name));
        (0..self.0.len())
            .filter(|&face| is_named(&self.0[face]))
            .min_by_key(|&face| self.0[face].weight().abs_diff(font.weight()))
    }

    pub fn note_substitutes(&self, tree: &Tree, differences: &Differences) {
        self.note_in(tree.root(), tree.size().to_rect(0.0, 0.0), differences);
    }

    /// Text that lies outside `page` is not seen.
    fn note_in(&self, group: &Group, page: Option<Rect>, differences: &Differences) {
        for node in group.children() {
            match node {
                Node::Group(group) if group.opacity().get() == 0.0 => continue,
                Node::Group(group) => self.note_in(group, page, differences),
                Node::Text(text) => {
                    if page.is_none_or(|page| page.intersect(&text.abs_stroke_bounding_box()).is_some()) {
                        self.note_text(text, differences);
                    }
                    continue;
                }
                Node::Path(_) => {}
                Node::Image(_) => continue,
            }
            node.subroots(|root| self.note_in(root, None, differences));
        }
    }

    fn note_text(&self, text: &Text, differences: &Differences) {
        for (chunk, span) in text.chunks().iter().flat_map(|chunk| chunk.spans().iter().map(move |span| (chunk, span)))
        {
            let words = chunk.text().get(span.start()..span.end()).unwrap_or_default().trim();
            let is_inked = span.fill().is_some_and(|fill| fill.opacity().get() > 0.0) || span.stroke().is_some();
            if words.is_empty() || !span.is_visible() || !is_inked {
                continue;
            }
            let font = span.font();
            let italic = if font.style() == FontStyle::Normal { "" } else { " Italic" };
            if self.asked_for(font).is_none() || !italic.is_empty() {
                let family = font.families().first().map(ToString::to_string).unwrap_or_default().replace('"', "");
                differences.note(Difference::Font(format!("\"{}{italic}\"", excerpt(&family))));
            }
            if let Some(c) = words.chars().find(|&c| !c.is_whitespace() && self.0.iter().all(|face| !face.has(c))) {
                differences.note(Difference::Character(excerpt(&c.to_string())));
            }
        }
    }
}

impl FontResolver for Faces {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        self.asked_for(font).or_else(|| self.nearest(STAND_IN, font)).map(|face| FontKey(face as u64))
    }

    fn select_fallback(&self, c: char, _: &Font, used: &[FontKey]) -> Option<FontKey> {
        let faces = self.0.iter().zip((0..).map(FontKey));
        faces.filter(|(face, key)| face.has(c) && !used.contains(key)).map(|(_, key)| key).next()
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        Some(FontData { data: self.0.get(key.0 as usize)?.shared_bytes(), index: 0 })
    }
}
