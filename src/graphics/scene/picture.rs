//! A user's pictures.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::{Art, Canvas, Image, Node, Paint, Pen, Raster};
use crate::graphics::geom::{Affine, INCH, Shape, Size};

/// The resolution that a picture keeps at its printed size.
const PRINT_DPI: f64 = 300.0;
/// Enough pixels to say which colors a picture has.
const SAMPLES: usize = 4000;

/// A logo or illustration, which fills the rectangle from the origin to `size`.
#[derive(Clone)]
pub struct Picture {
    pub size: Size,
    /// How many pixels wide the file is. `None` for a drawing, which is sharp at any size.
    pub pixels_across: Option<u32>,
    /// Its average color, which says what it would be lost against.
    pub tone: Paint,
    /// Its colors, each with how much of it there is.
    colors: Arc<[([u8; 3], f64)]>,
    content: Arc<Content>,
}

/// How a picture is printed in one place.
#[derive(Clone, Copy)]
pub struct Printing {
    /// On paper, in millimeters.
    pub width: f64,
    pub gray: bool,
    pub wash: Option<Wash>,
    pub ground: Paint,
}

/// Mixes every color with `paint`: a little to fade a picture, or wholly to make it a stencil.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Wash {
    pub paint: Paint,
    pub percent: u8,
}

/// Gives a picture's pixels with at least this many on the longer side, or all that it has.
pub type Redraw = Box<dyn Fn(u32) -> Option<Raster> + Send + Sync>;

/// Each variant of a picture is made once, so that exporters store it once.
enum Content {
    Shapes { art: Arc<Art>, repainted: Variants<Repaint, Art> },
    Pixels { usual: Arc<Raster>, redraw: Option<Redraw>, turn: Affine, made: Box<MadePixels> },
}

#[derive(Default)]
struct MadePixels {
    /// By the pixels on the longer side.
    rasters: Variants<(u32, Repaint), Raster>,
    /// And by the ground.
    arts: Variants<(u32, Repaint, Paint), Art>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Repaint {
    gray: bool,
    wash: Option<Wash>,
}

impl Repaint {
    fn of(self, paint: Paint) -> Paint {
        let paint = self.wash.map_or(paint, |wash| paint.mix(wash.paint, f64::from(wash.percent) / 100.0));
        if self.gray { paint.to_gray() } else { paint }
    }
}

type Variants<K, T> = Mutex<HashMap<K, Arc<T>>>;

fn variant<K: Eq + std::hash::Hash, T>(known: &Variants<K, T>, key: K, make: impl FnOnce() -> Arc<T>) -> Arc<T> {
    Arc::clone(known.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_insert_with(make))
}

impl Picture {
    /// The longer side of every picture, which suits the exporters' rounding.
    pub const EXTENT: f64 = 100.0;
    /// Enough on the longer side for a logo or a track's picture. More only makes files larger.
    pub const USUAL_PIXELS: u32 = 900;

    pub fn of_shapes(art: Arc<Art>, size: Size) -> Picture {
        Picture::new(size, art.fills(), Content::Shapes { art, repainted: Variants::default() })
    }

    /// `turn` sets the unit square upright. `redraw` is `None` if `usual` has every pixel.
    pub fn of_pixels(usual: Raster, redraw: Option<Redraw>, turn: Affine, size: Size) -> Picture {
        let showing: Vec<&[u8; 4]> = usual.pixels.iter().filter(|pixel| pixel[3] > 0).collect();
        let sampled = showing.iter().step_by((showing.len() / SAMPLES) | 1);
        let colors = sampled.map(|&&[red, green, blue, alpha]| ([red, green, blue], alpha.into())).collect();
        let turn = turn.then_scale_non_uniform(size.width, size.height);
        Picture::new(size, colors, Content::Pixels { usual: Arc::new(usual), redraw, turn, made: Box::default() })
    }

    fn new(size: Size, colors: Vec<([u8; 3], f64)>, content: Content) -> Picture {
        Picture { size, pixels_across: None, tone: average(&colors), colors: colors.into(), content: Arc::new(content) }
    }

    pub fn with_pixels_across(self, pixels: u32) -> Picture {
        Picture { pixels_across: Some(pixels), ..self }
    }

    /// How much of its paint is of the colors that are `wanted`, from 0 to 1.
    pub fn share(&self, wanted: impl Fn(Paint) -> bool) -> f64 {
        let amounts = self.colors.iter().filter(|(rgb, _)| wanted(Paint::from_rgb(*rgb))).map(|color| color.1);
        amounts.sum::<f64>() / self.colors.iter().map(|color| color.1).sum::<f64>().max(f64::MIN_POSITIVE)
    }

    pub fn art(&self, Printing { width, gray, wash, ground }: Printing) -> Arc<Art> {
        let repaint = Repaint { gray, wash };
        let as_it_is = repaint == Repaint::default();
        let (usual, redraw, turn, made) = match &*self.content {
            Content::Shapes { art, .. } if as_it_is => return Arc::clone(art),
            Content::Shapes { art, repainted } => return variant(repainted, repaint, || art.repainted(repaint)),
            Content::Pixels { usual, redraw, turn, made } => (usual, redraw, turn, made),
        };
        // Sizes double, so that places of nearly one size share their pixels.
        let needed = width * (Self::EXTENT / self.size.width) / INCH * PRINT_DPI;
        let doublings = if redraw.is_some() { (needed / f64::from(Self::USUAL_PIXELS)).log2().ceil() } else { 0.0 };
        let pixels = (f64::from(Self::USUAL_PIXELS) * doublings.max(0.0).exp2()) as u32;
        let raster = variant(&made.rasters, (pixels, repaint), || {
            let larger = redraw.as_ref().filter(|_| pixels > Self::USUAL_PIXELS).and_then(|redraw| redraw(pixels));
            let raster = larger.map_or_else(|| Arc::clone(usual), Arc::new);
            if as_it_is { raster } else { Arc::new(raster.repainted(|paint| repaint.of(paint))) }
        });
        variant(&made.arts, (pixels, repaint, ground), || {
            let image = Node::Image(Arc::new(Image { raster, ground }));
            Canvas::draw(|canvas| canvas.group(*turn, |canvas| canvas.push(image)))
        })
    }
}

/// The mean of colors, each with its weight.
fn average(colors: &[([u8; 3], f64)]) -> Paint {
    let (sums, total) = colors.iter().fold(([0.0; 3], 0.0), |(sums, total), (rgb, weight)| {
        (std::array::from_fn(|channel| sums[channel] + f64::from(rgb[channel]) * weight), total + weight)
    });
    Paint::from_rgb(sums.map(|sum: f64| (sum / total).round() as u8))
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

    fn repainted(&self, repaint: Repaint) -> Arc<Art> {
        let repainted = |node: &Node| match node.clone() {
            Node::Shape { path, fill, pen, even_odd } => {
                let pen = pen.map(|pen| Pen { paint: repaint.of(pen.paint), ..pen });
                Node::Shape { path, fill: fill.map(|fill| repaint.of(fill)), pen, even_odd }
            }
            Node::Group { art, transform, clip } => Node::Group { art: art.repainted(repaint), transform, clip },
            other => other,
        };
        Canvas::draw(|canvas| self.nodes.iter().for_each(|node| canvas.push(repainted(node))))
    }
}
