//! PNG and JPEG files.

use std::io::Cursor;
use std::sync::Arc;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{colorspace::ColorSpace, options::DecoderOptions};

use super::PictureError;
use crate::graphics::geom::{Affine, Size};
use crate::graphics::scene::{Canvas, Image, Node, Picture};

pub const MOST_PIXELS: usize = 64_000_000;
/// Pictures are printed a few centimeters across, where more pixels only make the files larger.
pub const LONGEST_SIDE: usize = 900;

pub fn png(bytes: &[u8]) -> Result<Picture, PictureError> {
    let damaged = |_| PictureError::Damaged("PNG");
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (width, height) = (reader.info().width as usize, reader.info().height as usize);
    check_size(width, height)?;
    let mut samples = vec![0; reader.output_buffer_size().ok_or(PictureError::TooManyPixels(width, height))?];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    let image = shrunk(&samples, frame.width as usize, frame.height as usize, frame.color_type.samples());
    Ok(upright(image, (width, height), 1))
}

pub fn jpeg(bytes: Vec<u8>) -> Result<Picture, PictureError> {
    let damaged = |_| PictureError::Damaged("JPEG");
    let options = DecoderOptions::default().set_strict_mode(true).jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(&bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().ok_or(PictureError::Damaged("JPEG"))?;
    check_size(width, height)?;
    let samples = decoder.decode().map_err(damaged)?;
    let orientation = decoder.exif().and_then(|exif| orientation(exif)).unwrap_or(1);
    let is_rgb = decoder.input_colorspace() == Some(ColorSpace::YCbCr);
    let mut image = shrunk(&samples, width, height, samples.len() / (width * height));
    // A camera's EXIF block may say where the photograph was taken, so it is never embedded.
    let reusable = is_rgb && decoder.exif().is_none() && image.width as usize == width;
    image.jpeg = reusable.then_some(bytes);
    Ok(upright(image, (width, height), orientation))
}

fn check_size(width: usize, height: usize) -> Result<(), PictureError> {
    let fits = (1..=MOST_PIXELS).contains(&width.saturating_mul(height));
    fits.then_some(()).ok_or(PictureError::TooManyPixels(width, height))
}

/// Averages square blocks of pixels, so that the longer side is within `LONGEST_SIDE`.
fn shrunk(samples: &[u8], width: usize, height: usize, channels: usize) -> Image {
    let pixel = |x: usize, y: usize| match samples[(y * width + x) * channels..][..channels] {
        [gray] => [gray, gray, gray, 255],
        [gray, alpha] => [gray, gray, gray, alpha],
        [red, green, blue] => [red, green, blue, 255],
        [red, green, blue, alpha] => [red, green, blue, alpha],
        _ => [0; 4],
    };
    let step = width.max(height).div_ceil(LONGEST_SIDE);
    let average = |left: usize, top: usize| {
        let (mut sum, mut count) = ([0u64; 4], 0);
        for (x, y) in (top..height.min(top + step)).flat_map(|y| (left..width.min(left + step)).map(move |x| (x, y))) {
            let [red, green, blue, alpha] = pixel(x, y).map(u64::from);
            sum = [sum[0] + red * alpha, sum[1] + green * alpha, sum[2] + blue * alpha, sum[3] + alpha];
            count += 1;
        }
        let color = |total: u64| total.checked_div(sum[3]).unwrap_or(255) as u8;
        [color(sum[0]), color(sum[1]), color(sum[2]), (sum[3] / count) as u8]
    };
    let pixels = (0..height).step_by(step).flat_map(|y| (0..width).step_by(step).map(move |x| average(x, y)));
    Image {
        width: width.div_ceil(step) as u32,
        height: height.div_ceil(step) as u32,
        pixels: pixels.collect(),
        jpeg: None,
    }
}

/// The EXIF orientation: phones store a photograph as the sensor saw it, with a note to turn it.
fn orientation(tiff: &[u8]) -> Option<usize> {
    let number = |at: usize, length: usize| {
        let bytes = tiff.get(at..at.checked_add(length)?)?.iter().map(|&byte| usize::from(byte));
        let join = |value: usize, byte| value << 8 | byte;
        Some(if tiff.starts_with(b"II") { bytes.rev().fold(0, join) } else { bytes.fold(0, join) })
    };
    let directory = number(4, 4)?;
    let mut entries = (0..number(directory, 2)?).map(|entry| directory + 2 + 12 * entry);
    number(entries.find(|&entry| number(entry, 2) == Some(0x0112))? + 8, 2)
}

pub fn upright(image: Image, (width, height): (usize, usize), orientation: usize) -> Picture {
    let turn = Affine::new(match orientation {
        2 => [-1.0, 0.0, 0.0, 1.0, 1.0, 0.0],
        3 => [-1.0, 0.0, 0.0, -1.0, 1.0, 1.0],
        4 => [1.0, 0.0, 0.0, -1.0, 0.0, 1.0],
        5 => [0.0, 1.0, 1.0, 0.0, 0.0, 0.0],
        6 => [0.0, 1.0, -1.0, 0.0, 1.0, 0.0],
        7 => [0.0, -1.0, -1.0, 0.0, 1.0, 1.0],
        8 => [0.0, -1.0, 1.0, 0.0, 0.0, 1.0],
        _ => [1.0, 0.0, 0.0, 1.0, 0.0, 0.0],
    });
    let (width, height) = if (5..=8).contains(&orientation) { (height, width) } else { (width, height) };
    let size = Size::new(width as f64, height as f64) * (Picture::EXTENT / width.max(height) as f64);
    let transform = turn.then_scale_non_uniform(size.width, size.height);
    let art = Canvas::draw(|canvas| canvas.group(transform, |canvas| canvas.push(Node::Image(Arc::new(image)))));
    Picture::new(art, size, Some(width as u32))
}
