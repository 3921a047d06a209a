//! PNG. A sheet is drawn and compressed in bands, so that memory does not grow with its size.

use std::collections::HashMap;
use std::io::Write;
use std::sync::Arc;

use tiny_skia::{
    ColorU8, FillRule, FilterQuality, LineCap, LineJoin, Mask, PathBuilder, Pixmap, PixmapPaint, Stroke, Transform,
};

use crate::font::Typeface;
use crate::geom::{Affine, BezPath, INCH, PathEl, Rect, placed};
use crate::scene::{Art, Image, Node, Paint, Sheet};

/// Rows in a band.
const BAND: u32 = 128;

/// What a picture of the sheet shows: a print shop takes the bleed without the marks.
fn visible(sheet: &Sheet) -> Rect {
    sheet.cut.map_or(sheet.size.to_rect(), |cut| cut.bleed)
}

pub fn pixel_size(sheet: &Sheet, dpi: u32) -> (u32, u32) {
    let pixels = |length: f64| (length / INCH * f64::from(dpi)).round().max(1.0) as u32;
    (pixels(visible(sheet).width()), pixels(visible(sheet).height()))
}

pub fn png(sheet: &Sheet, dpi: u32) -> Result<Vec<u8>, String> {
    let (width, height) = pixel_size(sheet, dpi);
    let area = visible(sheet);
    let to_pixels = Affine::translate(-area.origin().to_vec2())
        .then_scale_non_uniform(f64::from(width) / area.width(), f64::from(height) / area.height());
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    let per_meter = (f64::from(dpi) * 1000.0 / INCH).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_meter, yppu: per_meter, unit: png::Unit::Meter }));
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header().map_err(|error| error.to_string())?;
    let mut stream = writer.stream_writer_with_size(1 << 16).map_err(|error| error.to_string())?;
    let band = Pixmap::new(width, BAND).ok_or("the picture is too wide")?;
    let mut painter = Painter { band, glyphs: HashMap::new(), images: HashMap::new() };
    let mut row = vec![0; 3 * width as usize];
    for top in (0..height).step_by(BAND as usize) {
        painter.band.fill(tiny_skia::Color::WHITE);
        painter.art(&sheet.art, to_pixels.then_translate((0.0, -f64::from(top)).into()), None);
        for pixels in painter.band.data().chunks_exact(4 * width as usize).take((height - top) as usize) {
            row.chunks_exact_mut(3).zip(pixels.chunks_exact(4)).for_each(|(rgb, rgba)| rgb.copy_from_slice(&rgba[..3]));
            stream.write_all(&row).map_err(|error| error.to_string())?;
        }
    }
    stream.finish().and_then(|()| writer.finish()).map_err(|error| error.to_string())?;
    Ok(bytes)
}

/// A user's picture as a file, for embedding.
pub(super) fn encode(image: &Image) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width, image.height);
    encoder.set_color(png::ColorType::Rgba);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(image.pixels.as_flattened()));
    written.expect("an image has as many pixels as its size says");
    bytes
}

struct Painter {
    band: Pixmap,
    glyphs: HashMap<(*const Typeface, u16), Option<tiny_skia::Path>>,
    images: HashMap<(*const Image, u32), Option<Pixmap>>,
}

impl Painter {
    fn art(&mut self, art: &Art, transform: Affine, mask: Option<&Mask>) {
        let band = Rect::new(0.0, 0.0, self.band.width().into(), BAND.into());
        for node in art.nodes.iter().filter(|node| transform.transform_rect_bbox(node.bounds()).overlaps(band)) {
            match node {
                Node::Shape { path, fill, pen, even_odd } => {
                    let Some(path) = skia_path(path) else { continue };
                    if let Some(fill) = fill {
                        let rule = if *even_odd { FillRule::EvenOdd } else { FillRule::Winding };
                        self.band.fill_path(&path, &skia_paint(*fill), rule, skia_transform(transform), mask);
                    }
                    if let Some(pen) = pen {
                        let stroke = Stroke {
                            width: pen.width as f32,
                            line_cap: LineCap::Round,
                            line_join: LineJoin::Round,
                            ..Stroke::default()
                        };
                        self.band.stroke_path(&path, &skia_paint(pen.paint), &stroke, skia_transform(transform), mask);
                    }
                }
                Node::Text(run) => {
                    for (glyph, at) in run.positions() {
                        let face = &run.shaped.faces[glyph.face];
                        let outline = self
                            .glyphs
                            .entry((Arc::as_ptr(face), glyph.id))
                            .or_insert_with(|| skia_path(&face.outline(glyph.id)?));
                        if let Some(outline) = outline {
                            let transform = skia_transform(transform * placed(at, run.em));
                            self.band.fill_path(outline, &skia_paint(run.paint), FillRule::Winding, transform, mask);
                        }
                    }
                }
                Node::Image(image) => self.image(image, transform, mask),
                Node::Group { art, transform: inner, clip } => {
                    let transform = transform * *inner;
                    let clipped = clip.as_ref().and_then(|clip| self.clipped(mask, clip, transform));
                    self.art(art, transform, clipped.as_ref().or(mask));
                }
            }
        }
    }

    fn clipped(&self, outer: Option<&Mask>, clip: &BezPath, transform: Affine) -> Option<Mask> {
        let (clip, transform) = (skia_path(clip)?, skia_transform(transform));
        let mut mask = outer.cloned().or_else(|| Mask::new(self.band.width(), BAND))?;
        match outer {
            Some(_) => mask.intersect_path(&clip, FillRule::Winding, true, transform),
            None => mask.fill_path(&clip, FillRule::Winding, true, transform),
        }
        Some(mask)
    }

    fn image(&mut self, image: &Arc<Image>, transform: Affine, mask: Option<&Mask>) {
        // Sampling skips pixels when it shrinks by more than half, so the image is halved first.
        let shrink = (f64::from(image.width) * f64::from(image.height) / transform.determinant().abs()).sqrt();
        let halvings = (shrink.log2().max(0.0) as u32).min(image.width.min(image.height).ilog2());
        let pixmap = self
            .images
            .entry((Arc::as_ptr(image), halvings))
            .or_insert_with(|| (0..halvings).try_fold(pixmap_of(image)?, |pixmap, _| halved(&pixmap)));
        if let Some(pixmap) = pixmap {
            let transform =
                transform.pre_scale_non_uniform(1.0 / f64::from(pixmap.width()), 1.0 / f64::from(pixmap.height()));
            let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
            self.band.draw_pixmap(0, 0, pixmap.as_ref(), &paint, skia_transform(transform), mask);
        }
    }
}

fn pixmap_of(image: &Image) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(image.width, image.height)?;
    for (pixel, &[red, green, blue, alpha]) in pixmap.pixels_mut().iter_mut().zip(&image.pixels) {
        *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    Some(pixmap)
}

fn halved(pixmap: &Pixmap) -> Option<Pixmap> {
    let mut half = Pixmap::new(pixmap.width() / 2, pixmap.height() / 2)?;
    let scale = Transform::from_scale(
        half.width() as f32 / pixmap.width() as f32,
        half.height() as f32 / pixmap.height() as f32,
    );
    half.draw_pixmap(
        0,
        0,
        pixmap.as_ref(),
        &PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() },
        scale,
        None,
    );
    Some(half)
}

fn skia_paint(paint: Paint) -> tiny_skia::Paint<'static> {
    let mut skia = tiny_skia::Paint::default();
    skia.set_color_rgba8(paint.rgb[0], paint.rgb[1], paint.rgb[2], 255);
    skia
}

fn skia_transform(transform: Affine) -> Transform {
    let [a, b, c, d, x, y] = transform.as_coeffs().map(|number| number as f32);
    Transform::from_row(a, b, c, d, x, y)
}

fn skia_path(path: &BezPath) -> Option<tiny_skia::Path> {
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
    builder.finish()
}
