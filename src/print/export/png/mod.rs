//! PNG. A sheet is drawn and compressed in bands, so that memory does not grow with its size.

mod band;
mod coverage;
mod marks;

use std::io::{self, Write};

use super::ExportError;
use crate::graphics::geom::{Affine, INCH, Rect};
use crate::graphics::scene::Sheet;
use band::Band;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Quick,
    /// About half the size, for files that are sent to other people.
    Small,
}

/// What a picture of the sheet shows: a print shop takes the bleed without the marks.
fn visible(sheet: &Sheet) -> Rect {
    sheet.cut.map_or(sheet.size.to_rect(), |cut| cut.bleed)
}

pub fn pixel_size(sheet: &Sheet, dpi: u32) -> (u32, u32) {
    let pixels = |length: f64| (length / INCH * f64::from(dpi)).round().max(1.0) as u32;
    (pixels(visible(sheet).width()), pixels(visible(sheet).height()))
}

pub fn png(sheet: &Sheet, dpi: u32, effort: Effort) -> Result<Vec<u8>, ExportError> {
    let data = match effort {
        Effort::Quick => fdeflate::Compressor::new(Vec::new()).and_then(|mut compressor| {
            draw(sheet, dpi, |rows| compressor.write_data(rows))?;
            compressor.finish()
        }),
        Effort::Small => {
            let mut compressor = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::new(5));
            draw(sheet, dpi, |rows| compressor.write_all(rows)).and_then(|()| compressor.finish())
        }
    }?;
    let (width, height) = pixel_size(sheet, dpi);
    let mut bytes = Vec::with_capacity(data.len() + 100);
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    let per_meter = (f64::from(dpi) * 1000.0 / INCH).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_meter, yppu: per_meter, unit: png::Unit::Meter }));
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_chunk(png::chunk::IDAT, &data)?;
    writer.finish()?;
    Ok(bytes)
}

/// Gives `compress` each row as its difference from the one above, which on a page is mostly zeros.
fn draw(sheet: &Sheet, dpi: u32, mut compress: impl FnMut(&[u8]) -> io::Result<()>) -> io::Result<()> {
    const FILTER_UP: u8 = 2;
    let ((width, height), area) = (pixel_size(sheet, dpi), visible(sheet));
    let (across, down) = (f64::from(width) / area.width(), f64::from(height) / area.height());
    let marks =
        marks::flatten(&sheet.art, Affine::translate(-area.origin().to_vec2()).then_scale_non_uniform(across, down));
    let (width, height) = (width as usize, height as usize);
    let mut band = Band::new(width);
    let (mut last_row, mut filtered) = (vec![0; 3 * width], vec![FILTER_UP; 1 + 3 * width]);
    for top in (0..height).step_by(coverage::ROWS) {
        let mut above = &last_row[..];
        let rows = band.paint(&marks, top).chunks_exact(3 * width).take(height - top);
        for row in rows {
            for ((difference, sample), above) in filtered[1..].iter_mut().zip(row).zip(above) {
                *difference = sample.wrapping_sub(*above);
            }
            compress(&filtered)?;
            above = row;
        }
        last_row = above.to_vec();
    }
    Ok(())
}
