//! A drawing of opaque, flat paint, as the page's own shapes.

use std::sync::Arc;

use resvg::tiny_skia::{FillRule, Mask, Path, PathBuilder, PathStroker, Transform};
use resvg::usvg::{self, Group, Opacity};

use crate::graphics::geom::{Affine, BezPath, Size};
use crate::graphics::scene::{Art, Canvas, Node, Paint, Picture, from_skia};

/// Coordinates further out than this are more than a PDF reader need accept.
const FARTHEST: f32 = 5000.0;
/// How much finer than the picture's own units a stroke's outline is made.
const STROKE_SHARPNESS: f32 = 10.0;
/// The side of the grid on which two clips are compared.
const GRID: u32 = 400;

/// `None` if the drawing needs pixels.
pub fn flat_art(tree: &usvg::Tree, size: Size) -> Option<Arc<Art>> {
    let scale = size.width as f32 / tree.size().width();
    let nodes = flatten(tree.root(), Transform::from_scale(scale, scale))?;
    Some(Canvas::draw(|canvas| {
        canvas.clip(size.to_rect(), |canvas| nodes.into_iter().for_each(|node| canvas.push(node)))
    }))
}

fn flatten(group: &Group, outer: Transform) -> Option<Vec<Node>> {
    if group.opacity() == Opacity::ZERO {
        return Some(Vec::new());
    }
    if group.opacity() != Opacity::ONE || !group.filters().is_empty() || group.blend_mode() != usvg::BlendMode::Normal {
        return None;
    }
    let transform = outer.pre_concat(group.transform());
    let mut nodes = Vec::new();
    for node in group.children() {
        match node {
            usvg::Node::Group(group) => nodes.extend(flatten(group, transform)?),
            usvg::Node::Text(text) => nodes.extend(flatten(text.flattened(), transform)?),
            usvg::Node::Path(path) if path.is_visible() && !is_off_the_page(path, transform) => {
                nodes.extend(painted(path, transform)?)
            }
            usvg::Node::Image(image) if image.is_visible() => return None,
            _ => {}
        }
    }
    for clip in clips(group, transform)? {
        let art = Canvas::draw(|canvas| nodes.drain(..).for_each(|node| canvas.push(node)));
        nodes.push(Node::Group { art, transform: Affine::IDENTITY, clip: Some(clip) });
    }
    Some(nodes)
}

fn is_off_the_page(path: &usvg::Path, transform: Transform) -> bool {
    let area = path.stroke_bounding_box().and_then(|area| area.transform(transform));
    area.is_some_and(|area| {
        area.right().min(area.bottom()) < 0.0 || area.left().max(area.top()) > Picture::EXTENT as f32
    })
}

fn painted(path: &usvg::Path, transform: Transform) -> Option<Vec<Node>> {
    let shape = |outline: Path, paint: &usvg::Paint, opacity: Opacity, even_odd| {
        let usvg::Paint::Color(color) = paint else { return None };
        let fill = Some(Paint::from_rgb([color.red, color.green, color.blue]));
        let path = within_reach(&outline.transform(transform)?)?;
        (opacity == Opacity::ONE).then_some(Node::Shape { path, fill, pen: None, even_odd })
    };
    let mut shapes = Vec::new();
    if let Some(fill) = path.fill().filter(|fill| fill.opacity() != Opacity::ZERO) {
        shapes.push(shape(path.data().clone(), fill.paint(), fill.opacity(), fill.rule() == usvg::FillRule::EvenOdd)?);
    }
    // A stroke becomes its outline, which keeps its dashes, ends and corners.
    if let Some(stroke) = path.stroke().filter(|stroke| stroke.opacity() != Opacity::ZERO) {
        let (style, sharpness) =
            (stroke.to_tiny_skia(), PathStroker::compute_resolution_scale(&transform) * STROKE_SHARPNESS);
        let dashed = style.dash.as_ref().and_then(|dash| path.data().dash(dash, sharpness));
        let outline = dashed.as_ref().unwrap_or(path.data()).stroke(&style, sharpness)?;
        shapes.push(shape(outline, stroke.paint(), stroke.opacity(), false)?);
    }
    if path.paint_order() == usvg::PaintOrder::StrokeAndFill {
        shapes.reverse();
    }
    Some(shapes)
}

fn within_reach(outline: &Path) -> Option<BezPath> {
    let bounds = outline.bounds();
    let edges = [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()];
    edges.iter().all(|edge| edge.abs() <= FARTHEST).then(|| from_skia(outline))
}

/// The outlines that cut a group: its clips, and a mask that is only a solid shape.
fn clips(group: &Group, transform: Transform) -> Option<Vec<BezPath>> {
    let mut clips = Vec::new();
    for clip in std::iter::successors(group.clip_path(), |clip| clip.clip_path()) {
        clips.push(silhouette(clip.root(), transform.pre_concat(clip.transform()), &|_| true)?);
    }
    for mask in std::iter::successors(group.mask(), |mask| mask.mask()) {
        let is_solid = |path: &usvg::Path| {
            let lets_all_through = |fill: &usvg::Fill| match fill.paint() {
                usvg::Paint::Color(color) => mask.kind() == usvg::MaskType::Alpha || *color == usvg::Color::white(),
                _ => false,
            };
            path.stroke().is_none()
                && path.fill().is_some_and(|fill| fill.opacity() == Opacity::ONE && lets_all_through(fill))
        };
        clips.push(silhouette(mask.root(), transform, &is_solid)?);
        clips.push(within_reach(&PathBuilder::from_rect(mask.rect().to_rect()).transform(transform)?)?);
    }
    Some(clips)
}

/// All of a group's shapes as one outline. A page's clips have one winding rule, so this is
/// `None` if that would cover another area than the shapes do, each by its own rule.
fn silhouette(group: &Group, transform: Transform, is_solid: &dyn Fn(&usvg::Path) -> bool) -> Option<BezPath> {
    let mut parts = Vec::new();
    gather(group, transform, is_solid, &mut parts)?;
    let mut whole = PathBuilder::new();
    parts.iter().for_each(|(part, _)| whole.push_path(part));
    let whole = [(whole.finish()?, FillRule::Winding)];
    let coverage = |parts: &[(Path, FillRule)]| {
        let (mut mask, scale) = (Mask::new(GRID, GRID)?, GRID as f32 / Picture::EXTENT as f32);
        parts.iter().for_each(|(part, rule)| mask.fill_path(part, *rule, false, Transform::from_scale(scale, scale)));
        Some(mask)
    };
    let is_same = matches!(parts[..], [(_, FillRule::Winding)]) || coverage(&parts)? == coverage(&whole)?;
    within_reach(&whole[0].0).filter(|_| is_same)
}

fn gather(
    group: &Group,
    outer: Transform,
    is_solid: &dyn Fn(&usvg::Path) -> bool,
    parts: &mut Vec<(Path, FillRule)>,
) -> Option<()> {
    let transform = outer.pre_concat(group.transform());
    for node in group.children() {
        match node {
            usvg::Node::Group(group) if !group.should_isolate() => gather(group, transform, is_solid, parts)?,
            usvg::Node::Path(path) if !path.is_visible() => {}
            usvg::Node::Path(path) if is_solid(path) => {
                let even_odd = path.fill()?.rule() == usvg::FillRule::EvenOdd;
                let rule = if even_odd { FillRule::EvenOdd } else { FillRule::Winding };
                parts.push((path.data().clone().transform(transform)?, rule));
            }
            _ => return None,
        }
    }
    Some(())
}
