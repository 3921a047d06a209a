//! A user's raster pictures, in the document's color model.

use lopdf::{Document, ObjectId, Stream, dictionary};

use crate::graphics::scene::{ColorModel, Image, Paint};

pub fn embed(file: &mut Document, image: &Image, model: ColorModel) -> ObjectId {
    let stream = |space: &str, samples: Vec<u8>| {
        let (width, height) = (image.width, image.height);
        let entries = dictionary! { "Type" => "XObject", "Subtype" => "Image", "Width" => width, "Height" => height, "ColorSpace" => space, "BitsPerComponent" => 8 };
        Stream::new(entries, samples)
    };
    let paints = image.pixels.iter().map(|&[red, green, blue, _]| [red, green, blue]);
    let mut picture = match (model, &image.jpeg) {
        (ColorModel::Rgb, Some(jpeg)) => {
            let mut picture = stream("DeviceRGB", jpeg.clone());
            picture.dict.set("Filter", "DCTDecode");
            picture
        }
        (ColorModel::Rgb, None) => stream("DeviceRGB", paints.flatten().collect()),
        (ColorModel::Gray, _) => {
            stream("DeviceGray", paints.map(|rgb| Paint::from_rgb(rgb).to_gray().rgb[0]).collect())
        }
        (ColorModel::Cmyk, _) => {
            let inks = paints.flat_map(|rgb| Paint::from_rgb(rgb).cmyk);
            stream("DeviceCMYK", inks.map(|percent| (u32::from(percent) * 255 / 100) as u8).collect())
        }
    };
    if image.pixels.iter().any(|pixel| pixel[3] < 255) {
        picture
            .dict
            .set("SMask", file.add_object(stream("DeviceGray", image.pixels.iter().map(|pixel| pixel[3]).collect())));
    }
    file.add_object(picture)
}
