//! Collects nodes into a piece of art.

use std::any::Any;
use std::sync::Arc;

use super::{Art, Node, Paint, Pen};
use crate::graphics::geom::{Affine, BezPath, Rect, Shape};

/// How far a curve may stray from a true arc.
const TOLERANCE: f64 = 0.02;

#[derive(Default)]
pub struct Canvas {
    nodes: Vec<Node>,
}

impl Canvas {
    pub fn draw(draw: impl FnOnce(&mut Canvas)) -> Arc<Art> {
        let mut canvas = Canvas::default();
        draw(&mut canvas);
        let bounds = canvas.nodes.iter().map(Node::bounds).reduce(|all, one| all.union(one));
        Arc::new(Art { nodes: canvas.nodes, bounds: bounds.unwrap_or_default() })
    }

    pub fn push(&mut self, node: Node) {
        self.nodes.push(node);
    }

    pub fn shape(&mut self, shape: impl Shape, fill: Option<Paint>, pen: Option<Pen>) {
        if fill.is_some() || pen.is_some() {
            // A path's elements are large, so the room that it grew into is worth giving back.
            let mut elements = shape.into_path(TOLERANCE).into_elements();
            elements.shrink_to_fit();
            self.push(Node::Shape { path: BezPath::from_vec(elements), fill, pen, even_odd: false });
        }
    }

    pub fn fill(&mut self, shape: impl Shape, paint: Paint) {
        self.shape(shape, Some(paint), None);
    }

    pub fn stroke(&mut self, shape: impl Shape, paint: Paint, width: f64) {
        self.shape(shape, None, Some(Pen { paint, width }));
    }

    pub fn outlined(&mut self, shape: impl Shape, fill: Paint, paint: Paint, width: f64) {
        self.shape(shape, Some(fill), Some(Pen { paint, width }));
    }

    pub fn place(&mut self, art: &Arc<Art>, transform: Affine) {
        self.push(Node::Group { art: Arc::clone(art), transform, clip: None });
    }

    pub fn group(&mut self, transform: Affine, draw: impl FnOnce(&mut Canvas)) {
        self.push(Node::Group { art: Canvas::draw(draw), transform, clip: None });
    }

    pub fn tag(&mut self, area: Rect, meaning: impl Any + Send + Sync) {
        self.push(Node::Tag { area, meaning: Arc::new(meaning) });
    }

    pub fn clip(&mut self, shape: impl Shape, draw: impl FnOnce(&mut Canvas)) {
        let clip = Some(shape.into_path(TOLERANCE));
        self.push(Node::Group { art: Canvas::draw(draw), transform: Affine::IDENTITY, clip });
    }
}

impl Node {
    /// A rectangle that contains all of its ink, and is quick to find.
    pub fn bounds(&self) -> Rect {
        match self {
            Node::Shape { path, pen, .. } => {
                let reach = pen.map_or(0.0, |pen| pen.width / 2.0);
                path.control_box().inflate(reach, reach)
            }
            Node::Text(run) => {
                let end = run.positions().last().map_or(run.origin.x, |(glyph, at)| at.x + glyph.advance * run.em);
                Rect::new(run.origin.x, run.origin.y - run.em, end, run.origin.y + run.em / 4.0)
                    .inflate(run.em / 2.0, run.em / 2.0)
            }
            Node::Image(_) => Rect::new(0.0, 0.0, 1.0, 1.0),
            Node::Tag { area, .. } => *area,
            Node::Group { art, transform, clip } => {
                let visible =
                    clip.as_ref().map(BezPath::control_box).map_or(art.bounds, |clip| clip.intersect(art.bounds));
                transform.transform_rect_bbox(visible)
            }
        }
    }
}
