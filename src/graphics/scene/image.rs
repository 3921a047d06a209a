//! A user's pictures.

use std::sync::Arc;

use super::{Art, Canvas, Node, Paint, Pen};
use crate::graphics::geom::{Shape, Size};

#[derive(Debug)]
pub struct Image {
    pub width: u32,
    pub height: u32,
    /// Red, green, blue and alpha, row by row, not premultiplied.
    pub pixels: Vec<[u8; 4]>,
    /// The RGB JPEG file that the pixels came from, which may be the smaller thing to embed.
    pub jpeg: Option<Vec<u8>>,
}

/// Art that fills the rectangle from the origin to `size`.
#[derive(Clone, Debug)]
pub struct Picture {
    pub art: Arc<Art>,
    pub size: Size,
    /// How many pixels wide the file is. `None` for a drawing, which is sharp at any size.
    pub pixels_across: Option<u32>,
    /// Its average color, which says what it would be lost against.
    pub tone: Paint,
}

impl Picture {
    /// The longer side of every picture, which suits the exporters' rounding.
    pub const EXTENT: f64 = 100.0;

    pub fn new(art: Arc<Art>, size: Size, pixels_across: Option<u32>) -> Picture {
        let mut sums = [0.0; 4];
        art.add_up_colors(&mut sums);
        let tone = Paint::from_rgb(std::array::from_fn(|channel| (sums[channel] / sums[3]) as u8));
        Picture { art, size, pixels_across, tone }
    }
}

impl Art {
    /// Adds red, green and blue, each weighted by its area, and then the area.
    fn add_up_colors(&self, sums: &mut [f64; 4]) {
        fn add(sums: &mut [f64; 4], [red, green, blue]: [u8; 3], area: f64) {
            for (sum, channel) in sums.iter_mut().zip([red, green, blue, 1]) {
                *sum += f64::from(channel) * area;
            }
        }
        for node in &self.nodes {
            match node {
                Node::Shape { path, fill: Some(fill), .. } => add(sums, fill.rgb, path.area().abs()),
                Node::Image(image) => image
                    .pixels
                    .iter()
                    .for_each(|&[red, green, blue, alpha]| add(sums, [red, green, blue], alpha.into())),
                Node::Group { art, .. } => art.add_up_colors(sums),
                _ => {}
            }
        }
    }

    /// A copy without color. It is for pictures, which have no text.
    pub fn to_gray(&self) -> Arc<Art> {
        let gray = |node: &Node| match node.clone() {
            Node::Shape { path, fill, pen, even_odd } => {
                let pen = pen.map(|pen| Pen { paint: pen.paint.to_gray(), ..pen });
                Node::Shape { path, fill: fill.map(Paint::to_gray), pen, even_odd }
            }
            Node::Image(image) => {
                let pixels = image.pixels.iter().map(|&[red, green, blue, alpha]| {
                    let level = Paint { rgb: [red, green, blue], ..Paint::BLACK }.to_gray().rgb[0];
                    [level, level, level, alpha]
                });
                Node::Image(Arc::new(Image { pixels: pixels.collect(), jpeg: None, ..*image }))
            }
            Node::Group { art, transform, clip } => Node::Group { art: art.to_gray(), transform, clip },
            text @ Node::Text(_) => text,
        };
        Canvas::draw(|canvas| self.nodes.iter().for_each(|node| canvas.push(gray(node))))
    }
}
