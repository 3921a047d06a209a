//! PNG, JPEG and WebP files, to sRGB pixels with none of the file's metadata.

mod jpeg;
mod orientation;
mod png;
mod profile;
mod reduce;

use std::io::Cursor;

use image_webp::WebPDecoder;

use super::codec::Codec;
use super::{Differences, MOST_PIXELS, PictureError, extent};
use crate::graphics::geom::Affine;
use crate::graphics::scene::{Picture, Raster, Redraw};
use profile::Profile;
use reduce::{Channels, Reducer, Samples};

/// What a codec finds in a file.
struct Decoded {
    samples: Samples,
    /// Before any reduction.
    size: (u32, u32),
    profile: Profile,
    exif: Option<Vec<u8>>,
    /// A file with no metadata, which a PDF can hold in place of all the samples.
    jpeg: Option<Vec<u8>>,
}

pub struct Upright {
    pub raster: Raster,
    /// Sets the unit square upright.
    pub turn: Affine,
    /// The file's pixels across and down, once it is upright.
    pub size: (u32, u32),
}

pub fn picture(codec: Codec, bytes: Vec<u8>, differences: &Differences) -> Result<Picture, PictureError> {
    let Upright { raster, turn, size: (width, height) } = read(codec, &bytes, Picture::USUAL_PIXELS, differences)?;
    let is_reduced = raster.width.max(raster.height) < width.max(height);
    let redraw: Redraw =
        Box::new(move |wanted| Some(read(codec, &bytes, wanted, &Differences::default()).ok()?.raster));
    let size = extent(width.into(), height.into());
    Ok(Picture::of_pixels(raster, is_reduced.then_some(redraw), turn, size).with_pixels_across(width))
}

/// Keeps at least `wanted` pixels on the longer side, if the file has them.
pub fn read(codec: Codec, bytes: &[u8], wanted: u32, differences: &Differences) -> Result<Upright, PictureError> {
    let Decoded { samples, size: (width, height), profile, exif, jpeg } = match codec {
        Codec::Png => png::decode(bytes, wanted),
        Codec::Jpeg => jpeg::decode(bytes, wanted),
        Codec::WebP => webp(bytes, wanted),
    }?;
    let is_whole = (samples.width, samples.height) == (width, height);
    let (mut raster, recolored) = profile.to_srgb(samples, differences);
    raster.jpeg = jpeg.filter(|_| is_whole && !recolored);
    let turn = orientation::turn(exif.as_deref().unwrap_or_default());
    let is_sideways = turn.as_coeffs()[0] == 0.0;
    Ok(Upright { raster, turn, size: if is_sideways { (height, width) } else { (width, height) } })
}

fn check_size(codec: Codec, (width, height): (u32, u32)) -> Result<(), PictureError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(PictureError::Damaged(codec)),
        1..=MOST_PIXELS => Ok(()),
        _ => Err(PictureError::TooManyPixels(width, height)),
    }
}

/// An animation gives its first frame.
fn webp(bytes: &[u8], wanted: u32) -> Result<Decoded, PictureError> {
    let damaged = |_| PictureError::Damaged(Codec::WebP);
    let mut decoder = WebPDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    // No chunk is longer than its file, whatever it claims.
    decoder.set_memory_limit(bytes.len());
    let size = decoder.dimensions();
    check_size(Codec::WebP, size)?;
    let mut all = vec![0; decoder.output_buffer_size().ok_or(PictureError::TooManyPixels(size.0, size.1))?];
    decoder.read_image(&mut all).map_err(damaged)?;
    let channels = if decoder.has_alpha() { Channels::Rgba } else { Channels::Rgb };
    let profile = decoder.icc_profile().map_or(Profile::Unusable, |icc| Profile::from_icc(icc.as_deref()));
    let (samples, exif) = (Reducer::new(size, channels, wanted).all(&all), decoder.exif_metadata().ok().flatten());
    Ok(Decoded { samples, size, profile, exif, jpeg: None })
}
