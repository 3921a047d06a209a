//! Pictures that are embedded in an SVG, which get the same care as any other.

use std::sync::Arc;

use resvg::usvg::{self, ImageHrefResolver, ImageKind, Tree};

use super::{Context, Difference, PictureError};
use crate::picture::codec::Codec;
use crate::picture::raster::{self, Upright};

const DEEPEST: u32 = 4;
/// An embedded picture is often cropped, so it keeps more pixels than the whole drawing has.
const SPARE_PIXELS: u32 = 2;

pub fn picture(bytes: Arc<Vec<u8>>, context: Context) -> Option<ImageKind> {
    let tree = match Codec::of(&bytes) {
        Some(codec) => raster::read(codec, &bytes, context.pixels * SPARE_PIXELS, context.differences).and_then(framed),
        None if context.depth < DEEPEST => super::tree(&bytes, Context { depth: context.depth + 1, ..context }),
        None => Err(PictureError::TooDeep),
    };
    tree.map(ImageKind::SVG).map_err(|error| context.differences.note(Difference::InnerPicture(error.to_string()))).ok()
}

/// A drawing of the file's own size, with its pixels set upright.
fn framed(Upright { raster, turn, size: (width, height) }: Upright) -> Result<Tree, PictureError> {
    let matrix = turn.then_scale_non_uniform(width.into(), height.into()).as_coeffs().map(|number| number.to_string());
    let image = svg::node::element::Image::new()
        .set("href", "pixels")
        .set("width", 1)
        .set("height", 1)
        .set("preserveAspectRatio", "none")
        .set("transform", format!("matrix({})", matrix.join(" ")));
    let frame = svg::Document::new().set("width", width).set("height", height).add(image);
    let png = Arc::new(raster.to_png());
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(move |_, _, _| Some(ImageKind::PNG(Arc::clone(&png)))),
    };
    Tree::from_str(&frame.to_string(), &usvg::Options::default(), &usvg::Resolvers { image_href, ..Default::default() })
        .map_err(|error| PictureError::BadSvg(error.into()))
}
