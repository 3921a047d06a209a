//! Reads a logo or a track's picture.

mod raster;
mod svg;

use super::conform::Node;
use super::reader::Reader;
use crate::design::OwnPicture;

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("it is not a PNG, JPEG or SVG file")]
    UnknownFormat,
    #[error("the {0} is damaged or cut short")]
    Damaged(&'static str),
    #[error("it is {0} by {1} pixels, and the limit is {most} million", most = raster::MOST_PIXELS / 1_000_000)]
    TooManyPixels(usize, usize),
    #[error("the SVG is damaged ({0})")]
    BadSvg(Box<dyn std::error::Error>),
    #[error("it has live text, which must first be converted to paths")]
    LiveText,
    #[error("it has another picture inside it")]
    InnerPicture,
    #[error("it draws nothing")]
    Blank,
}

pub fn load(node: &Node, reader: &mut Reader) -> Option<OwnPicture> {
    // The contents decide, because files are often saved under the wrong extension.
    let picture = reader.decoded(node, "export it again as a PNG, a JPEG or a plain SVG", |bytes| match bytes[..] {
        [0x89, b'P', b'N', b'G', ..] => raster::png(&bytes),
        [0xff, 0xd8, ..] => raster::jpeg(bytes),
        _ => svg::svg(bytes),
    })?;
    Some(OwnPicture { picture, span: node.span.clone()? })
}
