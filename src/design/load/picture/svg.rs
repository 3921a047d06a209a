//! SVG files. Flat shapes stay vectors; a drawing with gradients or effects becomes pixels.

use resvg::tiny_skia::{self, Pixmap, Transform};
use resvg::usvg::{self, roxmltree};

use super::{PictureError, raster};
use crate::graphics::geom::Size;
use crate::graphics::scene::{Canvas, Image, Node, Paint, Picture, from_skia};

pub fn svg(bytes: Vec<u8>) -> Result<Picture, PictureError> {
    let text = String::from_utf8_lossy(&bytes);
    if !text.contains("<svg") {
        return Err(PictureError::UnknownFormat);
    }
    let options = roxmltree::ParsingOptions { allow_dtd: true, nodes_limit: 200_000, ..Default::default() };
    let document =
        roxmltree::Document::parse_with_options(&text, options).map_err(|error| PictureError::BadSvg(error.into()))?;
    // These would be left out without a word.
    for element in document.descendants() {
        match element.tag_name().name() {
            "text" => return Err(PictureError::LiveText),
            "image" => return Err(PictureError::InnerPicture),
            _ => {}
        }
    }
    let tree = usvg::Tree::from_xmltree(&document, &usvg::Options::default(), &usvg::Resolvers::default())
        .map_err(|error| PictureError::BadSvg(error.into()))?;
    if !tree.root().has_children() {
        return Err(PictureError::Blank);
    }
    let scale = Picture::EXTENT as f32 / tree.size().width().max(tree.size().height());
    let size = Size::new(tree.size().width().into(), tree.size().height().into()) * f64::from(scale);
    let mut shapes = Vec::new();
    if flatten(tree.root(), Transform::from_scale(scale, scale), &mut shapes).is_none() {
        return rasterize(&tree).ok_or(PictureError::Blank);
    }
    let art = Canvas::draw(|canvas| {
        canvas.clip(size.to_rect(), |canvas| shapes.into_iter().for_each(|shape| canvas.push(shape)))
    });
    Ok(Picture::new(art, size, None))
}

/// `None` if the group needs more than opaque, flat paint.
fn flatten(group: &usvg::Group, outer: Transform, shapes: &mut Vec<Node>) -> Option<()> {
    if group.should_isolate() {
        return None;
    }
    let transform = outer.pre_concat(group.transform());
    for node in group.children() {
        match node {
            usvg::Node::Group(group) => flatten(group, transform, shapes)?,
            usvg::Node::Path(path) if path.is_visible() => {
                let first = shapes.len();
                if let Some(fill) = path.fill() {
                    let even_odd = fill.rule() == usvg::FillRule::EvenOdd;
                    shapes.push(shape(path.data().clone(), transform, flat(fill.paint(), fill.opacity())?, even_odd)?);
                }
                // A stroke becomes its outline, which keeps its dashes, ends and corners.
                let sharpness = tiny_skia::PathStroker::compute_resolution_scale(&transform) * 10.0;
                if let Some(stroke) = path.stroke() {
                    let style = stroke.to_tiny_skia();
                    let dashed = style.dash.as_ref().and_then(|dash| path.data().dash(dash, sharpness));
                    let outline = dashed.as_ref().unwrap_or(path.data()).stroke(&style, sharpness)?;
                    shapes.push(shape(outline, transform, flat(stroke.paint(), stroke.opacity())?, false)?);
                }
                if path.paint_order() == usvg::PaintOrder::StrokeAndFill {
                    shapes[first..].reverse();
                }
            }
            _ => {}
        }
    }
    Some(())
}

fn flat(paint: &usvg::Paint, opacity: usvg::Opacity) -> Option<Paint> {
    match paint {
        usvg::Paint::Color(color) if opacity == usvg::Opacity::ONE => {
            Some(Paint::from_rgb([color.red, color.green, color.blue]))
        }
        _ => None,
    }
}

fn shape(outline: tiny_skia::Path, transform: Transform, paint: Paint, even_odd: bool) -> Option<Node> {
    let outline = outline.transform(transform)?;
    // Coordinates far outside the picture are more than a PDF reader need accept.
    let bounds = outline.bounds();
    if [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()].iter().any(|edge| edge.abs() > 5000.0) {
        return None;
    }
    let path = from_skia(&outline);
    Some(Node::Shape { path, fill: Some(paint), pen: None, even_odd })
}

fn rasterize(tree: &usvg::Tree) -> Option<Picture> {
    let scale = raster::LONGEST_SIDE as f32 / tree.size().width().max(tree.size().height());
    let size = tree.size().scale_by(scale)?.to_int_size();
    let mut pixmap = Pixmap::new(size.width(), size.height())?;
    resvg::render(tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    let pixels = pixmap
        .pixels()
        .iter()
        .map(|pixel| pixel.demultiply())
        .map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]);
    let image = Image { width: size.width(), height: size.height(), pixels: pixels.collect(), jpeg: None };
    Some(raster::upright(image, (size.width() as usize, size.height() as usize), 1))
}
