//! Collects nodes into a piece of art.

use std::any::Any;
use std::sync::Arc;

use kurbo::RoundedRect;

use super::{Art, Node, Paint, Pen};
use crate::graphics::geom::{Affine, BezPath, Point, Rect, Shape, Vec2};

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
            self.push(Node::Shape { path: path_of(shape), fill, pen, even_odd: false });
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
        let clip = Some(path_of(shape));
        self.push(Node::Group { art: Canvas::draw(draw), transform: Affine::IDENTITY, clip });
    }
}

fn path_of(shape: impl Shape) -> BezPath {
    if let Some(rounded) = shape.as_rounded_rect() {
        return rounded_rectangle(rounded);
    }
    // A path's elements are large, so the room that it grew into is worth giving back.
    let mut elements = shape.into_path(TOLERANCE).into_elements();
    elements.shrink_to_fit();
    BezPath::from_vec(elements)
}

/// Most shapes on a page are these, and kurbo works out each corner by trigonometry.
fn rounded_rectangle(shape: RoundedRect) -> BezPath {
    /// Where a quarter circle's handles end, from the corner that it rounds.
    const HANDLE: f64 = 1.0 - 0.552_284_75;
    let (Rect { x0, y0, x1, y1 }, radii) = (shape.rect(), shape.radii());
    let corners = [
        (Point::new(x0, y0), Vec2::new(0.0, radii.top_left)),
        (Point::new(x1, y0), Vec2::new(-radii.top_right, 0.0)),
        (Point::new(x1, y1), Vec2::new(0.0, -radii.bottom_right)),
        (Point::new(x0, y1), Vec2::new(radii.bottom_left, 0.0)),
    ];
    let mut path = BezPath::with_capacity(2 * corners.len() + 1);
    for (corner, before) in corners {
        let after = Vec2::new(before.y, -before.x);
        if path.elements().is_empty() {
            path.move_to(corner + before)
        } else {
            path.line_to(corner + before)
        }
        if before != Vec2::ZERO {
            path.curve_to(corner + before * HANDLE, corner + after * HANDLE, corner + after);
        }
    }
    path.close_path();
    path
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
