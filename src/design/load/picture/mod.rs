//! Reads a logo or a track's picture.

mod raster;
mod svg;

use super::conform::Node;
use super::reader::Reader;
use crate::design::OwnPicture;

pub fn load(node: &Node, reader: &mut Reader) -> Option<OwnPicture> {
    // The contents decide, because files are often saved under the wrong extension.
    let picture = reader.decoded(node, "export it again as a PNG, a JPEG or a plain SVG", |bytes| match bytes[..] {
        [0x89, b'P', b'N', b'G', ..] => raster::png(&bytes),
        [0xff, 0xd8, ..] => raster::jpeg(bytes),
        _ => svg::svg(bytes),
    })?;
    Some(OwnPicture { picture, span: node.span.clone()? })
}
