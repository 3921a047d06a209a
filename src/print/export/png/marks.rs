//! Flattens art into a list of outlines and pictures in pixels, in the order to paint them.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use tiny_skia::{ColorU8, FilterQuality, LineCap, LineJoin, PathBuilder, Pixmap, PixmapPaint, Stroke, Transform};

use super::coverage::Edge;
use crate::graphics::geom::{Affine, BezPath, PathEl, Point, Rect, Vec2};
use crate::graphics::scene::{Art, Image, Node, Paint, from_skia};

/// How far a straight edge may stray from its curve, in pixels.
const TOLERANCE: f64 = 0.06;

pub struct Mark {
    pub rows: Range<f32>,
    pub ink: Coating,
    pub clip: Option<Rc<Clip>>,
}

pub enum Coating {
    Fill { outline: Placed, rgb: [u8; 3], even_odd: bool },
    Picture { pixmap: Pixmap, left: i64, top: i64 },
}

pub struct Clip {
    pub outline: Placed,
    pub outer: Option<Rc<Clip>>,
}

/// Shapes and glyphs recur all over a page, so they share their edges and differ in `offset`.
pub struct Placed {
    pub edges: Rc<[Edge]>,
    pub offset: (f32, f32),
}

pub fn flatten(art: &Art, to_pixels: Affine) -> Vec<Mark> {
    let mut flattener = Flattener::default();
    flattener.art(art, to_pixels, &None);
    flattener.marks
}

/// What is outlined (an address, and a number to tell its parts apart), and how it is turned and scaled.
type Key = (usize, u32, [u64; 4]);

#[derive(Default)]
struct Flattener {
    marks: Vec<Mark>,
    outlines: HashMap<Key, (Rc<[Edge]>, Range<f32>)>,
}

impl Flattener {
    fn art(&mut self, art: &Art, transform: Affine, clip: &Option<Rc<Clip>>) {
        for node in &art.nodes {
            let address = std::ptr::from_ref(node).addr();
            match node {
                Node::Shape { path, fill, pen, even_odd } => {
                    if let Some(fill) = fill {
                        let outline = self.outline((address, 0), transform, || path.clone());
                        self.fill(outline, *fill, *even_odd, clip);
                    }
                    if let Some(pen) = pen {
                        let scale = transform.determinant().abs().sqrt();
                        let outline = self
                            .outline((address, 1), transform, || stroked(path, pen.width, scale).unwrap_or_default());
                        self.fill(outline, pen.paint, false, clip);
                    }
                }
                Node::Text(run) => {
                    let scaled = transform.pre_scale(run.em);
                    for (glyph, at) in run.positions() {
                        let (face, transform) =
                            (&run.shaped.faces[glyph.face], scaled.with_translation((transform * at).to_vec2()));
                        let outline = self.outline((Arc::as_ptr(face).addr(), glyph.id.into()), transform, || {
                            face.outline(glyph.id).unwrap_or_default()
                        });
                        self.fill(outline, run.paint, false, clip);
                    }
                }
                Node::Image(image) => {
                    let area = transform.transform_rect_bbox(Rect::new(0.0, 0.0, 1.0, 1.0)).expand();
                    if let Some(pixmap) = resampled(image, transform.then_translate(-area.origin().to_vec2()), area) {
                        let ink = Coating::Picture { pixmap, left: area.x0 as i64, top: area.y0 as i64 };
                        self.marks.push(Mark { rows: area.y0 as f32..area.y1 as f32, ink, clip: clip.clone() });
                    }
                }
                Node::Tag { .. } => {}
                Node::Group { art, transform: inner, clip: own } => {
                    let transform = transform * *inner;
                    let own = own.as_ref().map(|path| {
                        Rc::new(Clip {
                            outline: self.outline((address, 0), transform, || path.clone()).0,
                            outer: clip.clone(),
                        })
                    });
                    self.art(art, transform, &own.or(clip.clone()));
                }
            }
        }
    }

    fn fill(&mut self, (outline, rows): (Placed, Range<f32>), paint: Paint, even_odd: bool, clip: &Option<Rc<Clip>>) {
        if !outline.edges.is_empty() {
            self.marks.push(Mark {
                rows,
                ink: Coating::Fill { outline, rgb: paint.rgb, even_odd },
                clip: clip.clone(),
            });
        }
    }

    fn outline(
        &mut self,
        (address, part): (usize, u32),
        transform: Affine,
        path: impl FnOnce() -> BezPath,
    ) -> (Placed, Range<f32>) {
        let [a, b, c, d, x, y] = transform.as_coeffs();
        let key = (address, part, [a, b, c, d].map(f64::to_bits));
        let (edges, rows) =
            self.outlines.entry(key).or_insert_with(|| edges(&(transform.with_translation(Vec2::ZERO) * path())));
        (Placed { edges: Rc::clone(edges), offset: (x as f32, y as f32) }, rows.start + y as f32..rows.end + y as f32)
    }
}

fn edges(path: &BezPath) -> (Rc<[Edge]>, Range<f32>) {
    let (mut edges, mut start, mut last) = (Vec::new(), Point::ZERO, Point::ZERO);
    let mut line_to =
        |from: Point, to: Point| edges.extend(Edge::new((from.x as f32, from.y as f32), (to.x as f32, to.y as f32)));
    // Every contour is closed, whether or not it says so.
    kurbo::flatten(path.iter().chain([PathEl::ClosePath]), TOLERANCE, |element| {
        let to = if let PathEl::LineTo(to) = element { to } else { start };
        line_to(last, to);
        last = to;
        if let PathEl::MoveTo(to) = element {
            (start, last) = (to, to);
        }
    });
    let bounds = path.control_box();
    (edges.into(), bounds.y0 as f32..bounds.y1 as f32)
}

/// The outline of a line, exact enough for `scale` pixels to the unit.
fn stroked(path: &BezPath, width: f64, scale: f64) -> Option<BezPath> {
    let mut builder = PathBuilder::new();
    for element in path.elements() {
        match *element {
            PathEl::MoveTo(to) => builder.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => builder.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(a, to) => builder.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32),
            PathEl::CurveTo(a, b, to) => {
                builder.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32)
            }
            PathEl::ClosePath => builder.close(),
        }
    }
    let stroke =
        Stroke { width: width as f32, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    Some(from_skia(&builder.finish()?.stroke(&stroke, 2.0 * scale as f32)?))
}

fn resampled(image: &Image, transform: Affine, area: Rect) -> Option<Pixmap> {
    let onto = |source: &Pixmap, width: u32, height: u32, transform: Affine| {
        let unit = transform.pre_scale_non_uniform(1.0 / f64::from(source.width()), 1.0 / f64::from(source.height()));
        let [a, b, c, d, x, y] = unit.as_coeffs().map(|number| number as f32);
        let (mut target, paint) =
            (Pixmap::new(width, height)?, PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() });
        target.draw_pixmap(0, 0, source.as_ref(), &paint, Transform::from_row(a, b, c, d, x, y), None);
        Some(target)
    };
    let mut source = Pixmap::new(image.width, image.height)?;
    for (pixel, &[red, green, blue, alpha]) in source.pixels_mut().iter_mut().zip(&image.pixels) {
        *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    // Sampling skips pixels when it shrinks by more than half, so the picture is halved first.
    while source.width().min(source.height()) > 1
        && f64::from(source.width() * source.height()) > 4.0 * transform.determinant().abs()
    {
        let (width, height) = (source.width() / 2, source.height() / 2);
        source = onto(&source, width, height, Affine::scale_non_uniform(width.into(), height.into()))?;
    }
    onto(&source, area.width() as u32, area.height() as u32, transform)
}
