//! Finds out what is where on finished art.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Art, GlyphRun, Node};
use crate::graphics::font::Typeface;
use crate::graphics::geom::{Affine, Rect, Shape};

/// A node that is not a group, and how it is placed.
#[derive(Clone, Copy)]
pub struct Leaf<'a> {
    pub node: &'a Node,
    pub transform: Affine,
    /// Holds all that its clips let through.
    pub clip: Option<Rect>,
}

impl Leaf<'_> {
    /// The part of an area, in the node's own space, that may show on the whole art.
    pub fn visible(&self, area: Rect) -> Option<Rect> {
        let area = self.transform.transform_rect_bbox(area);
        self.clip.map_or(Some(area), |clip| clip.overlaps(area).then(|| clip.intersect(area)))
    }
}

impl Art {
    /// In the order that they are painted.
    pub fn leaves(&self) -> Vec<Leaf<'_>> {
        let mut leaves = Vec::new();
        self.add_leaves(Affine::IDENTITY, None, &mut leaves);
        leaves
    }

    /// Each area that shows and is tagged with a `T`, in the order of painting.
    pub fn tagged<T: 'static>(&self) -> Vec<(Rect, &T)> {
        let leaves = self.leaves().into_iter();
        leaves
            .filter_map(|leaf| match leaf.node {
                Node::Tag { area, meaning } => {
                    let meaning = meaning.downcast_ref()?;
                    Some((leaf.visible(*area)?, meaning))
                }
                _ => None,
            })
            .collect()
    }

    fn add_leaves<'a>(&'a self, outer: Affine, outer_clip: Option<Rect>, leaves: &mut Vec<Leaf<'a>>) {
        for node in &self.nodes {
            match node {
                Node::Group { art, transform, clip } => {
                    let inner = outer * *transform;
                    let clip = clip.as_ref().map(|clip| inner.transform_rect_bbox(clip.control_box()));
                    art.add_leaves(inner, clip.into_iter().chain(outer_clip).reduce(|a, b| a.intersect(b)), leaves);
                }
                node => leaves.push(Leaf { node, transform: outer, clip: outer_clip }),
            }
        }
    }
}

/// Measures the ink of text from its outlines, each glyph once.
#[derive(Default)]
pub struct InkMeter(HashMap<(*const Typeface, u16), Option<Rect>>);

impl InkMeter {
    /// `None` for nothing but spaces.
    pub fn bounds(&mut self, run: &GlyphRun) -> Option<Rect> {
        let inked = run.positions().filter_map(|(glyph, at)| {
            let face = &run.shaped.faces[glyph.face];
            let measure = || face.outline(glyph.id).filter(|path| !path.is_empty()).map(|path| path.bounding_box());
            let in_ems = (*self.0.entry((Arc::as_ptr(face), glyph.id)).or_insert_with(measure))?;
            Some(in_ems.scale_from_origin(run.em) + at.to_vec2())
        });
        inked.reduce(|all, one| all.union(one))
    }
}

impl GlyphRun {
    /// The run in pieces, each a word with the spaces after it.
    pub fn words(&self) -> Vec<GlyphRun> {
        let mut words: Vec<GlyphRun> = Vec::new();
        let (mut origin, mut after_space) = (self.origin, false);
        for index in self.glyphs.clone() {
            let glyph = &self.shaped.glyphs[index];
            let is_space = self.shaped.faces[glyph.face].is_space(glyph.id);
            match words.last_mut() {
                Some(word) if is_space || !after_space => word.glyphs.end = index + 1,
                _ => words.push(GlyphRun { glyphs: index..index + 1, origin, ..self.clone() }),
            }
            origin.x += (glyph.advance + self.tracking) * self.em;
            after_space = is_space;
        }
        words
    }
}
