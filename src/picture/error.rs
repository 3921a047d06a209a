//! Why a picture cannot be used at all.

use super::codec::Codec;
use super::{DEEPEST, Difference, MOST_NODES, MOST_PIXELS};

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("it is not a PNG, JPEG, WebP or SVG file")]
    UnknownFormat,
    #[error("it is {0}, not a PNG, JPEG, WebP or SVG file")]
    OtherFormat(&'static str),
    #[error("the {0} is damaged or cut short")]
    Damaged(Codec),
    #[error("it is a rare kind of JPEG (arithmetic or 12-bit) that browsers do not show either")]
    RareJpeg,
    #[error("it is {0} by {1} pixels, and the limit is {most} million", most = MOST_PIXELS / 1_000_000)]
    TooManyPixels(u32, u32),
    #[error("the SVG is damaged ({0})")]
    BadSvg(Box<dyn std::error::Error>),
    #[error("the SVG is past the limit of {MOST_NODES} parts")]
    TooManyParts,
    #[error("the SVG's parts are nested more than the limit of {DEEPEST} deep")]
    TooDeep,
    #[error("it unpacks to more than the limit of {} MiB", crate::picture::LARGEST_FILE >> 20)]
    UnpacksTooLarge,
    #[error("it draws nothing")]
    Blank,
    #[error("it draws nothing: {0}")]
    AllLeftOut(Difference),
}

impl PictureError {
    /// Names the formats that people bring by mistake.
    pub fn for_other_format(bytes: &[u8]) -> PictureError {
        const STARTS: [(usize, &[u8], &str); 11] = [
            (0, b"GIF8", "a GIF"),
            (0, b"BM", "a BMP"),
            (0, b"II*\0", "a TIFF"),
            (0, b"MM\0*", "a TIFF"),
            (0, b"%PDF", "a PDF or Illustrator file"),
            (0, b"%!PS", "an EPS file"),
            (0, b"8BPS", "a Photoshop file"),
            (0, b"\xff\x0a", "a JPEG XL"),
            (4, b"ftypavi", "an AVIF"),
            (4, b"ftyphei", "a HEIC"),
            (4, b"ftypmif1", "a HEIC"),
        ];
        let known = STARTS.iter().find(|(at, start, _)| bytes.get(*at..).is_some_and(|rest| rest.starts_with(start)));
        known.map_or(PictureError::UnknownFormat, |&(_, _, name)| PictureError::OtherFormat(name))
    }

    pub fn help(&self) -> &'static str {
        match self {
            PictureError::TooManyPixels(..) => "save a smaller copy: 2,000 pixels across is plenty",
            PictureError::TooManyParts | PictureError::UnpacksTooLarge => "export it as a PNG",
            PictureError::TooDeep => "ungroup them, or export it as a PNG",
            PictureError::AllLeftOut(cause) => cause.help(),
            _ => "export it again as a PNG, a JPEG or a plain SVG",
        }
    }
}
