//! A user's raster pictures, in the document's color model.

use std::collections::HashMap;
use std::sync::Arc;

use lopdf::{Document, ObjectId, Stream, dictionary};

use crate::graphics::scene::{ColorModel, Image, Paint};

const FULL: u32 = u8::MAX as u32;

/// The object for each image. Pixels that are on several grounds are stored once where they can be.
pub fn embed_all(file: &mut Document, images: &[Arc<Image>], model: ColorModel) -> Vec<ObjectId> {
    let mut stored = HashMap::new();
    let object = |image: &Arc<Image>| {
        let ground = (model == ColorModel::Cmyk && !image.is_opaque()).then_some(image.ground);
        *stored.entry((Arc::as_ptr(&image.raster), ground)).or_insert_with(|| embed(file, image, model))
    };
    images.iter().map(object).collect()
}

fn embed(file: &mut Document, image: &Image, model: ColorModel) -> ObjectId {
    let stream = |space: &str, samples: Vec<u8>| {
        let (width, height) = (image.width, image.height);
        let entries = dictionary! { "Type" => "XObject", "Subtype" => "Image", "Width" => width, "Height" => height, "ColorSpace" => space, "BitsPerComponent" => 8 };
        Stream::new(entries, samples)
    };
    let colors = image.pixels.iter().map(|&[red, green, blue, _]| [red, green, blue]);
    let mut picture = match (model, &image.jpeg) {
        (ColorModel::Rgb, Some(jpeg)) => {
            let mut picture = stream("DeviceRGB", jpeg.clone());
            picture.dict.set("Filter", "DCTDecode");
            picture
        }
        (ColorModel::Rgb, None) => stream("DeviceRGB", colors.flatten().collect()),
        (ColorModel::Gray, _) => {
            stream("DeviceGray", colors.map(|rgb| Paint::from_rgb(rgb).to_gray().rgb[0]).collect())
        }
        (ColorModel::Cmyk, _) => stream("DeviceCMYK", inks(image).flatten().collect()),
    };
    if model == ColorModel::Cmyk && !image.is_opaque() {
        picture.dict.set("Mask", file.add_object(stencil(image)));
    } else if !image.is_opaque() {
        let alphas = image.pixels.iter().map(|pixel| pixel[3]).collect();
        picture.dict.set("SMask", file.add_object(stream("DeviceGray", alphas)));
    }
    file.add_object(picture)
}

/// Each pixel's inks, mixed with the ground's as far as it is translucent.
fn inks(image: &Image) -> impl Iterator<Item = [u8; 4]> {
    let of_paint = |paint: Paint| paint.cmyk.map(|percent| ((u32::from(percent) * FULL + 50) / 100) as u8);
    let ground = of_paint(image.ground);
    image.pixels.iter().enumerate().map(move |(index, &[red, green, blue, alpha])| {
        let own = image.inks.as_ref().map_or_else(|| of_paint(Paint::from_rgb([red, green, blue])), |inks| inks[index]);
        let mixed = |ink: usize| u32::from(own[ink]) * u32::from(alpha) + u32::from(ground[ink]) * u32::from(!alpha);
        within_limit(std::array::from_fn(|ink| mixed(ink) / FULL))
    })
}

/// Black carries the detail, so the other three give way.
fn within_limit([cyan, magenta, yellow, black]: [u32; 4]) -> [u8; 4] {
    let (colored, room) = (cyan + magenta + yellow, Paint::MOST_INK * FULL / 100 - black);
    let limited = |ink: u32| if colored > room { ink * room / colored } else { ink };
    [limited(cyan), limited(magenta), limited(yellow), black].map(|ink| ink as u8)
}

/// One bit a pixel, set where it is clear. Unlike a soft mask, PDF/X-1a allows it.
fn stencil(image: &Image) -> Stream {
    let byte = |eight: &[[u8; 4]]| {
        eight.iter().zip((0..8).rev()).map(|(pixel, bit)| u8::from(pixel[3] == 0) << bit).sum::<u8>()
    };
    let bits = image.pixels.chunks(image.width as usize).flat_map(|row| row.chunks(8).map(byte)).collect();
    let (width, height) = (image.width, image.height);
    let entries = dictionary! { "Type" => "XObject", "Subtype" => "Image", "Width" => width, "Height" => height, "ImageMask" => true, "BitsPerComponent" => 1 };
    Stream::new(entries, bits)
}
