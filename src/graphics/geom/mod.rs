//! Geometry. Every length is in millimeters and y points down; only type sizes are in points.

mod length;

pub use kurbo::{Affine, BezPath, Circle, PathEl, Point, Rect, Shape, Size, Vec2};
pub use length::{LengthError, millimeters, parse_length};

pub const INCH: f64 = 25.4;
/// One typographic point.
pub const PT: f64 = INCH / 72.0;

pub fn rect(x: f64, y: f64, width: f64, height: f64) -> Rect {
    Rect::new(x, y, x + width, y + height)
}

pub fn square(center: impl Into<Point>, side: f64) -> Rect {
    Rect::from_center_size(center, (side, side))
}

/// Straight lines through the points.
pub fn polyline<P: Into<Point>>(points: impl IntoIterator<Item = P>) -> BezPath {
    let step = |(index, point): (usize, P)| match index {
        0 => PathEl::MoveTo(point.into()),
        _ => PathEl::LineTo(point.into()),
    };
    points.into_iter().enumerate().map(step).collect()
}

pub fn polygon<P: Into<Point>>(points: impl IntoIterator<Item = P>) -> BezPath {
    let mut path = polyline(points);
    path.close_path();
    path
}

/// A path written in the program's own source, in SVG notation.
pub fn outline(svg: &'static str) -> BezPath {
    BezPath::from_svg(svg).expect("the built-in drawings are valid paths")
}

/// Scales about the origin, then moves the origin to `at`.
pub fn placed(at: impl Into<Point>, scale: f64) -> Affine {
    Affine::scale(scale).then_translate(at.into().to_vec2())
}

/// Centers `from` in `frame`, as large as it goes without distortion.
pub fn fitted(from: Rect, frame: Rect) -> Affine {
    let scale = (frame.width() / from.width()).min(frame.height() / from.height());
    placed(frame.center(), scale) * Affine::translate(-from.center().to_vec2())
}

/// `count` equal cells from left to right, `gap` apart.
pub fn columns(frame: Rect, count: usize, gap: f64) -> impl Iterator<Item = Rect> {
    let width = (frame.width() - gap * (count as f64 - 1.0)) / count as f64;
    (0..count).map(move |index| rect(frame.x0 + index as f64 * (width + gap), frame.y0, width, frame.height()))
}
