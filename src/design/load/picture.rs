//! Reads a picture that a design names, and reports what is wrong with it.

use super::conform::Node;
use super::reader::Reader;
use crate::design::OwnPicture;
use crate::design::problem::Code;
use crate::picture::{Differences, read};
use crate::wording::excerpt;

pub fn load(node: &Node, reader: &mut Reader) -> Option<OwnPicture> {
    let (bytes, differences) = (reader.whole_asset(node)?, Differences::default());
    let picture = read(bytes, &reader.fonts, &differences)
        .map_err(|error| reader.refuse_asset(node, &error, error.help()))
        .ok()?;
    for difference in differences.list() {
        let message = format!("\"{}\" may not print as it was drawn: {difference}", excerpt(node.text()?));
        reader.report(Code::PictureDiffers, node, message, difference.help());
    }
    Some(OwnPicture { picture, span: node.span.clone()? })
}
