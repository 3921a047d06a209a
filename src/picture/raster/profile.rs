//! A file's color profile, and the way from its samples to sRGB.

use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};

use super::reduce::Samples;
use crate::graphics::scene::Raster;
use crate::picture::{Difference, Differences};

/// A profile that moves no sample further than this is sRGB, apart from rounding.
const ROUNDING: u8 = 2;

pub enum Profile {
    /// Browsers take such a file to be sRGB.
    Unstated,
    Stated(Box<ColorProfile>),
    Unusable,
}

impl Profile {
    pub fn from_icc(icc: Option<&[u8]>) -> Profile {
        match icc.map(ColorProfile::new_from_slice) {
            None => Profile::Unstated,
            Some(Ok(profile)) => Profile::Stated(Box::new(profile)),
            Some(Err(_)) => Profile::Unusable,
        }
    }

    /// Also says whether the colors are no longer the file's samples.
    pub fn to_srgb(&self, samples: Samples, differences: &Differences) -> (Raster, bool) {
        let converted = if let Profile::Stated(profile) = self { convert(profile, &samples) } else { None };
        if converted.is_none() && !matches!(self, Profile::Unstated) {
            differences.note(Difference::Profile);
        }
        let Samples { width, height, pixels, is_cmyk } = samples;
        if is_cmyk {
            let shown = converted.unwrap_or_else(|| pixels.iter().copied().map(plain_rgb).collect());
            return (Raster { inks: Some(pixels), ..Raster::new(width, height, shown) }, true);
        }
        let differs = |new: &Vec<[u8; 4]>| {
            new.as_flattened().iter().zip(pixels.as_flattened()).any(|(new, old)| new.abs_diff(*old) > ROUNDING)
        };
        let converted = converted.filter(differs);
        let recolored = converted.is_some();
        (Raster::new(width, height, converted.unwrap_or(pixels)), recolored)
    }
}

fn convert(profile: &ColorProfile, samples: &Samples) -> Option<Vec<[u8; 4]>> {
    let pixels = &samples.pixels;
    let is_gray = || pixels.iter().all(|[red, green, blue, _]| red == green && green == blue);
    let (layout, source): (_, Vec<u8>) = match (profile.color_space, samples.is_cmyk) {
        // moxcms takes four inks in the layout that it calls RGBA.
        (DataColorSpace::Cmyk, true) => (Layout::Rgba, pixels.as_flattened().into()),
        (DataColorSpace::Rgb, false) => (Layout::Rgb, pixels.iter().flat_map(|pixel| &pixel[..3]).copied().collect()),
        (DataColorSpace::Gray, false) if is_gray() => (Layout::Gray, pixels.iter().map(|pixel| pixel[0]).collect()),
        _ => return None,
    };
    let options = TransformOptions { prefer_fixed_point: false, ..TransformOptions::default() };
    let transform = profile.create_transform_8bit(layout, &ColorProfile::new_srgb(), Layout::Rgb, options).ok()?;
    let mut colors = vec![[0; 3]; pixels.len()];
    transform.transform(&source, colors.as_flattened_mut()).ok()?;
    let with_alpha = |([red, green, blue], old): ([u8; 3], &[u8; 4])| {
        [red, green, blue, if samples.is_cmyk { u8::MAX } else { old[3] }]
    };
    Some(colors.into_iter().zip(pixels).map(with_alpha).collect())
}

/// How a browser shows inks that have no profile.
fn plain_rgb([cyan, magenta, yellow, black]: [u8; 4]) -> [u8; 4] {
    let left = |ink: u8| (u16::from(!ink) * u16::from(!black) / 255) as u8;
    [left(cyan), left(magenta), left(yellow), u8::MAX]
}
