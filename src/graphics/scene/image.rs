//! A user's pictures.

use std::collections::HashMap;
use std::ops::Deref;
use std::sync::{Arc, Mutex, PoisonError};

use super::{Art, Canvas, Node, Paint, Pen};
use crate::graphics::geom::{Affine, INCH, Shape, Size};

/// The resolution that a picture keeps at its printed size.
const PRINT_DPI: f64 = 300.0;

#[derive(Debug)]
pub struct Raster {
    pub width: u32,
    pub height: u32,
    /// sRGB and alpha, row by row, not premultiplied.
    pub pixels: Vec<[u8; 4]>,
    /// A CMYK file's own inks, from 0 to 255.
    pub inks: Option<Vec<[u8; 4]>>,
    /// The same pixels as a JPEG with no metadata, which is the smaller thing to embed.
    pub jpeg: Option<Vec<u8>>,
}

/// Pixels in their place on a page.
#[derive(Debug)]
pub struct Image {
    pub raster: Arc<Raster>,
    /// What is under them. A press takes no transparency, so soft edges are mixed with this.
    pub ground: Paint,
}

/// A logo or illustration, which fills the rectangle from the origin to `size`.
#[derive(Clone)]
pub struct Picture {
    pub size: Size,
    /// How many pixels wide the file is. `None` for a drawing, which is sharp at any size.
    pub pixels_across: Option<u32>,
    /// Its average color, which says what it would be lost against.
    pub tone: Paint,
    content: Arc<Content>,
}

/// How a picture is printed in one place.
#[derive(Clone, Copy)]
pub struct Printing {
    /// On paper, in millimeters.
    pub width: f64,
    pub gray: bool,
    pub ground: Paint,
}

/// Gives a picture's pixels with at least this many on the longer side, or all that it has.
pub type Redraw = Box<dyn Fn(u32) -> Option<Raster> + Send + Sync>;

/// Each variant of a picture is made once, so that exporters store it once.
enum Content {
    Shapes { art: Arc<Art>, gray: Variants<(), Art> },
    Pixels { usual: Arc<Raster>, redraw: Option<Redraw>, turn: Affine, made: Box<MadePixels> },
}

#[derive(Default)]
struct MadePixels {
    /// By the pixels on the longer side, and whether it is gray.
    rasters: Variants<(u32, bool), Raster>,
    arts: Variants<(u32, bool, Paint), Art>,
}

type Variants<K, T> = Mutex<HashMap<K, Arc<T>>>;

fn variant<K: Eq + std::hash::Hash, T>(known: &Variants<K, T>, key: K, make: impl FnOnce() -> Arc<T>) -> Arc<T> {
    Arc::clone(known.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_insert_with(make))
}

impl Picture {
    /// The longer side of every picture, which suits the exporters' rounding.
    pub const EXTENT: f64 = 100.0;
    /// Enough on the longer side for any page with ordinary dice. More only makes files larger.
    pub const USUAL_PIXELS: u32 = 900;

    pub fn of_shapes(art: Arc<Art>, size: Size) -> Picture {
        let tone = average(art.fills().into_iter());
        let content = Arc::new(Content::Shapes { art, gray: Variants::default() });
        Picture { size, pixels_across: None, tone, content }
    }

    /// `turn` sets the unit square upright. `redraw` is `None` if `usual` has every pixel.
    pub fn of_pixels(usual: Raster, redraw: Option<Redraw>, turn: Affine, size: Size) -> Picture {
        let tone = average(usual.pixels.iter().map(|&[red, green, blue, alpha]| ([red, green, blue], alpha.into())));
        let turn = turn.then_scale_non_uniform(size.width, size.height);
        let content = Arc::new(Content::Pixels { usual: Arc::new(usual), redraw, turn, made: Box::default() });
        Picture { size, pixels_across: None, tone, content }
    }

    pub fn with_pixels_across(self, pixels: u32) -> Picture {
        Picture { pixels_across: Some(pixels), ..self }
    }

    pub fn art(&self, Printing { width, gray, ground }: Printing) -> Arc<Art> {
        let (usual, redraw, turn, made) = match &*self.content {
            Content::Shapes { art, gray: known } if gray => return variant(known, (), || art.to_gray()),
            Content::Shapes { art, .. } => return Arc::clone(art),
            Content::Pixels { usual, redraw, turn, made } => (usual, redraw, turn, made),
        };
        // Sizes double, so that places of nearly one size share their pixels.
        let needed = width * (Self::EXTENT / self.size.width) / INCH * PRINT_DPI;
        let doublings = if redraw.is_some() { (needed / f64::from(Self::USUAL_PIXELS)).log2().ceil() } else { 0.0 };
        let pixels = (f64::from(Self::USUAL_PIXELS) * doublings.max(0.0).exp2()) as u32;
        let raster = variant(&made.rasters, (pixels, gray), || {
            let larger = redraw.as_ref().filter(|_| pixels > Self::USUAL_PIXELS).and_then(|redraw| redraw(pixels));
            let raster = larger.map_or_else(|| Arc::clone(usual), Arc::new);
            if gray { Arc::new(raster.to_gray()) } else { raster }
        });
        variant(&made.arts, (pixels, gray, ground), || {
            let image = Node::Image(Arc::new(Image { raster, ground }));
            Canvas::draw(|canvas| canvas.group(*turn, |canvas| canvas.push(image)))
        })
    }
}

/// The mean of colors, each with its weight.
fn average(colors: impl Iterator<Item = ([u8; 3], f64)>) -> Paint {
    let (sums, total) = colors.fold(([0.0; 3], 0.0), |(sums, total), (rgb, weight)| {
        (std::array::from_fn(|channel| sums[channel] + f64::from(rgb[channel]) * weight), total + weight)
    });
    Paint::from_rgb(sums.map(|sum: f64| (sum / total) as u8))
}

impl Raster {
    pub fn new(width: u32, height: u32, pixels: Vec<[u8; 4]>) -> Raster {
        Raster { width, height, pixels, inks: None, jpeg: None }
    }

    pub fn is_opaque(&self) -> bool {
        self.pixels.iter().all(|pixel| pixel[3] == u8::MAX)
    }

    /// A PNG file of the pixels alone.
    pub fn to_png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(self.pixels.as_flattened()));
        written.expect("a raster has as many pixels as its size says");
        bytes
    }

    fn to_gray(&self) -> Raster {
        let pixels = self.pixels.iter().map(|&[red, green, blue, alpha]| {
            let level = Paint { rgb: [red, green, blue], ..Paint::BLACK }.to_gray().rgb[0];
            [level, level, level, alpha]
        });
        Raster::new(self.width, self.height, pixels.collect())
    }
}

impl Deref for Image {
    type Target = Raster;

    fn deref(&self) -> &Raster {
        &self.raster
    }
}

/// These are for pictures made of shapes.
impl Art {
    /// Each filled color, with its area.
    fn fills(&self) -> Vec<([u8; 3], f64)> {
        let fills = |node: &Node| match node {
            Node::Shape { path, fill: Some(fill), .. } => vec![(fill.rgb, path.area().abs())],
            Node::Group { art, .. } => art.fills(),
            _ => Vec::new(),
        };
        self.nodes.iter().flat_map(fills).collect()
    }

    fn to_gray(&self) -> Arc<Art> {
        let gray = |node: &Node| match node.clone() {
            Node::Shape { path, fill, pen, even_odd } => {
                let pen = pen.map(|pen| Pen { paint: pen.paint.to_gray(), ..pen });
                Node::Shape { path, fill: fill.map(Paint::to_gray), pen, even_odd }
            }
            Node::Group { art, transform, clip } => Node::Group { art: art.to_gray(), transform, clip },
            other => other,
        };
        Canvas::draw(|canvas| self.nodes.iter().for_each(|node| canvas.push(gray(node))))
    }
}
