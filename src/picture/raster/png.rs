//! PNG files, which have four ways to state their colors.

use std::io::Cursor;

use moxcms::{Chromaticity, CicpProfile, ColorPrimaries, ColorProfile, MatrixCoefficients, TransferCharacteristics};
use png::{CodingIndependentCodePoints, ColorType, Info, ScaledFloat};

use super::{Channels, Codec, Decoded, PictureError, Profile, Reducer, check_size};

/// What programs write for sRGB when they write no more than a gamma and white, red, green and blue.
const SRGB_GAMMA: f32 = 1.0 / 2.2;
const SRGB_POINTS: [(f32, f32); 4] = [(0.3127, 0.329), (0.64, 0.33), (0.3, 0.6), (0.15, 0.06)];
const ROUNDING: f32 = 0.005;

pub fn decode(bytes: &[u8], wanted: u32) -> Result<Decoded, PictureError> {
    let damaged = |_| PictureError::Damaged(Codec::Png);
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    let size = decoder.read_header_info().map_err(damaged)?.size();
    check_size(Codec::Png, size)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    // The first picture of an animation may claim another size, which no browser allows.
    if reader.info().frame_control.is_some_and(|frame| (frame.width, frame.height) != size) {
        return Err(PictureError::Damaged(Codec::Png));
    }
    let channels = match reader.output_color_type().0 {
        ColorType::Grayscale => Channels::Gray,
        ColorType::GrayscaleAlpha => Channels::GrayAlpha,
        ColorType::Rgb | ColorType::Indexed => Channels::Rgb,
        ColorType::Rgba => Channels::Rgba,
    };
    let mut reducer = Reducer::new(size, channels, wanted);
    let samples = if reader.info().interlaced {
        let mut all = vec![0; reader.output_buffer_size().ok_or(PictureError::TooManyPixels(size.0, size.1))?];
        reader.next_frame(&mut all).map_err(damaged)?;
        reducer.all(&all)
    } else {
        for _ in 0..size.1 {
            reducer.push_row(reader.next_row().map_err(damaged)?.ok_or(PictureError::Damaged(Codec::Png))?.data());
        }
        reducer.finish()
    };
    // The EXIF block may follow the pixels, but damage there costs nothing that is printed.
    let _ = reader.finish();
    let info = reader.info();
    Ok(Decoded {
        samples,
        size,
        profile: profile(info),
        exif: info.exif_metadata.as_deref().map(Vec::from),
        jpeg: None,
    })
}

/// In the order of precedence that the PNG standard gives.
fn profile(info: &Info) -> Profile {
    if let Some(profile) = info.coding_independent_code_points.and_then(from_code_points) {
        return Profile::Stated(Box::new(profile));
    }
    if info.icc_profile.is_some() {
        return Profile::from_icc(info.icc_profile.as_deref());
    }
    if info.coding_independent_code_points.is_some() {
        return Profile::Unusable;
    }
    let gamma = info.gama_chunk.map(ScaledFloat::into_value).filter(|&gamma| gamma > 0.0 && info.srgb.is_none());
    let Some(gamma) = gamma else { return Profile::Unstated };
    let points = info.chrm_chunk.map_or(SRGB_POINTS, |stated| {
        [stated.white, stated.red, stated.green, stated.blue].map(|(x, y)| (x.into_value(), y.into_value()))
    });
    let near = |one: f32, other: f32| (one - other).abs() < ROUNDING;
    if near(gamma, SRGB_GAMMA)
        && points.iter().zip(SRGB_POINTS).all(|(one, srgb)| near(one.0, srgb.0) && near(one.1, srgb.1))
    {
        return Profile::Unstated;
    }
    if points.iter().any(|&(_, y)| y <= 0.0) {
        return Profile::Unusable;
    }
    let [white, red, green, blue] = points.map(|(x, y)| Chromaticity { x, y });
    let mut profile = ColorProfile::new_srgb();
    profile.update_rgb_colorimetry(white.to_xyyb(), ColorPrimaries { red, green, blue });
    let curve = Some(moxcms::curve_from_gamma(1.0 / gamma));
    (profile.red_trc, profile.green_trc, profile.blue_trc) = (curve.clone(), curve.clone(), curve);
    Profile::Stated(Box::new(profile))
}

/// `None` for high dynamic range too, which has no one look on paper.
fn from_code_points(points: CodingIndependentCodePoints) -> Option<ColorProfile> {
    let transfer = TransferCharacteristics::try_from(points.transfer_function).ok()?;
    let profile = ColorProfile::new_from_cicp(CicpProfile {
        color_primaries: points.color_primaries.try_into().ok()?,
        transfer_characteristics: transfer,
        matrix_coefficients: MatrixCoefficients::Identity,
        full_range: points.is_video_full_range_image,
    });
    let is_hdr = matches!(transfer, TransferCharacteristics::Smpte2084 | TransferCharacteristics::Hlg);
    (!is_hdr && profile.red_trc.is_some()).then_some(profile)
}
