//! Pages as plain data, which every exporter draws alike. Nothing here is translucent but
//! the pixels of a user's picture, so the pages need no flattening at a print shop.

mod canvas;
mod image;
mod paint;
mod picture;
mod survey;

use std::any::Any;
use std::ops::Range;
use std::sync::Arc;

pub use canvas::Canvas;
pub use image::{Image, Raster};
pub use paint::Paint;
pub use picture::{Picture, Printing, Redraw, Wash};
pub use survey::{InkMeter, Leaf};

use crate::graphics::font::{Glyph, Shaped};
use crate::graphics::geom::{Affine, BezPath, Point, Rect, Size};

pub fn from_skia(path: &tiny_skia::Path) -> BezPath {
    use crate::graphics::geom::PathEl;
    use tiny_skia::PathSegment;
    let point = |point: tiny_skia::Point| Point::new(point.x.into(), point.y.into());
    let element = |segment| match segment {
        PathSegment::MoveTo(to) => PathEl::MoveTo(point(to)),
        PathSegment::LineTo(to) => PathEl::LineTo(point(to)),
        PathSegment::QuadTo(control, to) => PathEl::QuadTo(point(control), point(to)),
        PathSegment::CubicTo(first, second, to) => PathEl::CurveTo(point(first), point(second), point(to)),
        PathSegment::Close => PathEl::ClosePath,
    };
    path.segments().map(element).collect()
}

/// A line with round ends and corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub paint: Paint,
    pub width: f64,
}

#[derive(Clone, Debug)]
pub enum Node {
    Shape {
        path: BezPath,
        fill: Option<Paint>,
        pen: Option<Pen>,
        even_odd: bool,
    },
    Text(GlyphRun),
    /// Fills the square from (0, 0) to (1, 1).
    Image(Arc<Image>),
    /// `clip` is in the same space as `art`. Art that is placed twice is stored once.
    Group {
        art: Arc<Art>,
        transform: Affine,
        clip: Option<BezPath>,
    },
    /// Says what an area stands for, and draws nothing. `Art::tagged` finds it, wherever it is moved.
    Tag {
        area: Rect,
        meaning: Arc<dyn Any + Send + Sync>,
    },
}

/// The tag of an area that opens this address when it is clicked.
pub struct WebLink(pub String);

#[derive(Debug)]
pub struct Art {
    pub nodes: Vec<Node>,
    /// Contains all of its ink.
    pub bounds: Rect,
}

#[derive(Clone, Debug)]
pub struct GlyphRun {
    pub shaped: Arc<Shaped>,
    pub glyphs: Range<usize>,
    /// The left end of the baseline.
    pub origin: Point,
    /// The length of an em.
    pub em: f64,
    /// Extra space after each glyph, in ems.
    pub tracking: f64,
    pub paint: Paint,
}

impl GlyphRun {
    /// Each glyph with its origin.
    pub fn positions(&self) -> impl Iterator<Item = (&Glyph, Point)> {
        let mut pen = 0.0;
        self.shaped.glyphs[self.glyphs.clone()].iter().map(move |glyph| {
            let at = self.origin + ((pen + glyph.offset.0) * self.em, glyph.offset.1 * self.em);
            pen += glyph.advance + self.tracking;
            (glyph, at)
        })
    }

    pub fn text(&self) -> String {
        self.shaped.glyphs[self.glyphs.clone()].iter().map(|glyph| &self.shaped.text[glyph.text.clone()]).collect()
    }
}

/// One face of a sheet of paper.
#[derive(Clone, Debug)]
pub struct Sheet {
    /// What is on it, for bookmarks and file names.
    pub title: String,
    pub size: Size,
    pub art: Arc<Art>,
    pub cut: Option<Cut>,
}

/// Where a print shop trims a sheet.
#[derive(Clone, Copy, Debug)]
pub struct Cut {
    pub trim: Rect,
    pub bleed: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColorModel {
    Rgb,
    Gray,
    Cmyk,
}

#[derive(Clone, Debug)]
pub struct Document {
    pub title: String,
    pub author: String,
    /// Unknown when the design has its own words.
    pub language: Option<String>,
    pub color_model: ColorModel,
    pub two_sided: bool,
    pub sheets: Vec<Sheet>,
}
