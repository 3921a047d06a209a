//! How a press prints text. Its plates never line up exactly, so small type in several inks
//! blurs, and a hole left for it in the ground shows as a white fringe.

use std::collections::HashMap;

use kurbo::{ParamCurve, PathSeg};

use crate::graphics::geom::{BezPath, PT, Point, Rect, Shape};
use crate::graphics::scene::{Art, GlyphRun, InkMeter, Leaf, Node, Paint};
use crate::graphics::theme::vision::contrast;

/// Type of this size or more, in points, keeps its color.
const LARGE: f64 = 14.0;
/// A color with this much contrast on white becomes solid black, and a paler one a tint.
const DARK: f64 = 4.5;

#[derive(Clone, Copy)]
pub struct TextInk {
    pub paint: Paint,
    /// On top of the ground's inks, with no hole left for it.
    pub overprints: bool,
}

/// The ink of each run of text, by its address.
#[derive(Default)]
pub struct TextInks(HashMap<*const GlyphRun, TextInk>);

impl TextInks {
    pub fn get(&self, run: &GlyphRun) -> Option<TextInk> {
        self.0.get(&std::ptr::from_ref(run)).copied()
    }

    pub fn survey(&mut self, sheet: &Art) {
        let (leaves, mut meter) = (sheet.leaves(), InkMeter::default());
        let bounds: Vec<Option<Rect>> = leaves.iter().map(|leaf| leaf.visible(leaf.node.bounds())).collect();
        for (index, leaf) in leaves.iter().enumerate() {
            let Node::Text(run) = leaf.node else { continue };
            let inked = meter.bounds(run).unwrap_or(Rect::from_points(run.origin, run.origin));
            let area = leaf.transform.transform_rect_bbox(inked);
            let is_near = |below: &usize| bounds[*below].is_some_and(|bounds| bounds.overlaps(area));
            let beneath = (0..index).rev().filter(is_near).map(|below| leaves[below]);
            let points = run.em * leaf.transform.determinant().abs().sqrt() / PT;
            let ink = Ground::under(area, beneath).ink_for(run.paint, points);
            // Art that is placed twice is written once, so its ink must suit both places.
            let earlier = self.0.entry(std::ptr::from_ref(run)).or_insert(ink);
            earlier.overprints &= ink.overprints;
            if ink.paint != run.paint {
                earlier.paint = ink.paint;
            }
        }
    }
}

/// What shows under some text.
struct Ground {
    /// The color behind its middle.
    paint: Paint,
    /// The most cyan, magenta and yellow together that may be anywhere under it.
    most_color: u32,
}

impl Ground {
    /// `beneath` goes from the top down.
    fn under<'a>(area: Rect, beneath: impl Iterator<Item = Leaf<'a>>) -> Ground {
        let (mut behind, mut most_color) = (None, 0);
        for leaf in beneath {
            let (path, fill, pen, even_odd) = match leaf.node {
                Node::Shape { path, fill, pen, even_odd } => (path, *fill, *pen, *even_odd),
                Node::Image(_) => return Ground { paint: behind.unwrap_or(Paint::WHITE), most_color: Paint::MOST_INK },
                Node::Text(_) | Node::Group { .. } | Node::Tag { .. } => continue,
            };
            let inverse = leaf.transform.inverse();
            let is_inside = |point: Point| {
                let winding = path.winding(inverse * point);
                if even_odd { winding % 2 != 0 } else { winding != 0 }
            };
            let reach = pen.map_or(0.0, |pen| pen.width / 2.0);
            let near = inverse.transform_rect_bbox(area).inflate(reach, reach);
            let has_edge_here = crosses(path, near);
            let is_behind = is_inside(area.center());
            let showing =
                [fill.filter(|_| is_behind || has_edge_here), pen.filter(|_| has_edge_here).map(|pen| pen.paint)];
            most_color = showing.into_iter().flatten().map(color_ink).fold(most_color, u32::max);
            if let Some(fill) = fill.filter(|_| is_behind) {
                behind.get_or_insert(fill);
                if leaf.clip.is_none() && !has_edge_here {
                    break;
                }
            }
        }
        Ground { paint: behind.unwrap_or(Paint::WHITE), most_color }
    }

    fn ink_for(&self, paint: Paint, points: f64) -> TextInk {
        let lightness = |paint: Paint| paint.to_gray().rgb[0];
        if lightness(paint) >= lightness(self.paint) || color_ink(paint) > 0 && points >= LARGE {
            return TextInk { paint, overprints: false };
        }
        let black = match paint.cmyk {
            [0, 0, 0, black] => black,
            _ if contrast(paint, Paint::WHITE) >= DARK => 100,
            _ => paint.to_gray().cmyk[3],
        };
        TextInk { paint: paint.in_black_ink(black), overprints: self.most_color + u32::from(black) <= Paint::MOST_INK }
    }
}

/// Cyan, magenta and yellow together.
fn color_ink(paint: Paint) -> u32 {
    paint.within_ink_limit().cmyk[..3].iter().copied().map(u32::from).sum()
}

/// Whether any of the path's outline may pass through `area`.
fn crosses(path: &BezPath, area: Rect) -> bool {
    /// A curve is tried in this many pieces, since its own bounds take in far more than it does.
    const PIECES: u32 = 8;
    let piece = |segment: PathSeg, index: u32| {
        segment.subsegment(f64::from(index) / f64::from(PIECES)..f64::from(index + 1) / f64::from(PIECES))
    };
    let mut pieces = path.segments().flat_map(|segment| (0..PIECES).map(move |index| piece(segment, index)));
    pieces.any(|piece| piece.bounding_box().overlaps(area))
}
