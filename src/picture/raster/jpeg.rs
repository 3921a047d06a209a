//! JPEG files. Only the segments that make the pixels are decoded or embedded, so padding
//! between them does no harm, and no metadata, thumbnail or appended video reaches a page.

use std::io::Cursor;

use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::{DecoderOptions, JpegScale};

use super::orientation::EXIF_PREFIX;
use super::{Channels, Codec, Decoded, PictureError, Profile, Reducer, check_size};

const BASELINE: u8 = 0xc0;
const START: u8 = 0xd8;
const END: u8 = 0xd9;
const SCAN: u8 = 0xda;
const JFIF: u8 = 0xe0;
const EXIF: u8 = 0xe1;
const ICC: u8 = 0xe2;
const ADOBE: u8 = 0xee;
const COMMENT: u8 = 0xfe;
const ICC_PREFIX: &[u8] = b"ICC_PROFILE\0";
/// It says that the samples are YCbCr, and has no thumbnail.
const PLAIN_JFIF: &[u8] = b"JFIF\0\x01\x01\0\0\x01\0\x01\0\0";
/// It says that the standard Huffman tables are left out, as webcams do.
const VIDEO_FRAME: &[u8] = b"AVI1\0";
/// Its name, version, flags and color transform.
const ADOBE_LENGTH: usize = 12;
const DAMAGED: PictureError = PictureError::Damaged(Codec::Jpeg);

struct Segment<'a> {
    marker: u8,
    body: &'a [u8],
    /// The coded pixels that follow a scan's header.
    coded: &'a [u8],
}

pub fn decode(bytes: &[u8], wanted: u32) -> Result<Decoded, PictureError> {
    let segments = segments(bytes).ok_or(DAMAGED)?;
    let bare = bare(&segments);
    let failed = |error| match error {
        DecodeErrors::Unsupported(_) => PictureError::RareJpeg,
        _ if segments.iter().any(Segment::is_12_bit) => PictureError::RareJpeg,
        _ => DAMAGED,
    };
    let longest = usize::from(u16::MAX);
    let options = DecoderOptions::default().set_strict_mode(true).set_max_width(longest).set_max_height(longest);
    let mut headers = JpegDecoder::new_with_options(Cursor::new(&bare), options);
    headers.decode_headers().map_err(failed)?;
    let as_size = |(width, height): (usize, usize)| (width as u32, height as u32);
    let (size, space) = (headers.dimensions().map(as_size).ok_or(DAMAGED)?, headers.input_colorspace());
    check_size(Codec::Jpeg, size)?;

    let (output, channels) = match space {
        Some(ColorSpace::CMYK | ColorSpace::YCCK) => (ColorSpace::CMYK, Channels::InvertedCmyk),
        _ => (ColorSpace::RGB, Channels::Rgb),
    };
    // A photograph is far quicker to decode at a fraction of its size.
    let scales = [(8, JpegScale::Eighth), (4, JpegScale::Quarter), (2, JpegScale::Half)];
    let scale = scales.into_iter().find(|&(divisor, _)| size.0.max(size.1) / divisor >= wanted).map(|(_, scale)| scale);
    let options = options.jpeg_set_out_colorspace(output).jpeg_set_scale(scale);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(&bare), options);
    let all = decoder.decode().map_err(failed)?;
    let samples = Reducer::new(decoder.output_dimensions().map(as_size).ok_or(DAMAGED)?, channels, wanted).all(&all);

    let within = |marker: u8, prefix: &'static [u8]| {
        segments
            .iter()
            .filter(move |segment| segment.marker == marker)
            .filter_map(|segment| segment.body.strip_prefix(prefix))
    };
    // Each piece of a profile starts with its number and the count of pieces.
    let mut pieces: Vec<_> = within(ICC, ICC_PREFIX).filter_map(|piece| piece.split_at_checked(2)).collect();
    pieces.sort_by_key(|&(number, _)| number);
    let icc: Vec<u8> = pieces.iter().flat_map(|&(_, piece)| piece).copied().collect();
    let is_embeddable =
        space == Some(ColorSpace::YCbCr) && bare.ends_with(&[0xff, END]) && within(JFIF, VIDEO_FRAME).next().is_none();
    Ok(Decoded {
        samples,
        size,
        profile: Profile::from_icc(Some(&icc[..]).filter(|icc| !icc.is_empty())),
        exif: within(EXIF, EXIF_PREFIX).next().map(Vec::from),
        jpeg: is_embeddable.then_some(bare),
    })
}

impl Segment<'_> {
    fn is_12_bit(&self) -> bool {
        matches!(self.marker, 0xc1 | 0xc2) && self.body.first() == Some(&12)
    }
}

/// The segments up to the end of the first picture. `None` if one is cut short.
fn segments(mut rest: &[u8]) -> Option<Vec<Segment<'_>>> {
    // Stuffed zeros, fill bytes and restart markers start no segment.
    let next = |bytes: &[u8]| bytes.windows(2).position(|pair| matches!(pair, [0xff, 0xc0..=0xcf | START..=COMMENT]));
    let mut segments = Vec::new();
    while let Some(at) = next(rest) {
        let marker = rest[at + 1];
        rest = &rest[at + 2..];
        let mut segment = Segment { marker, body: &[], coded: &[] };
        if !matches!(marker, START | END) {
            let length = usize::from(u16::from_be_bytes(*rest.first_chunk()?));
            (segment.body, rest) = (rest.get(2..length)?, &rest[length..]);
        }
        if marker == SCAN {
            (segment.coded, rest) = rest.split_at(next(rest).unwrap_or(rest.len()));
        }
        segments.push(segment);
        if marker == END {
            break;
        }
    }
    Some(segments)
}

fn bare(segments: &[Segment]) -> Vec<u8> {
    let mut file = Vec::new();
    for &Segment { marker, body, coded } in segments {
        let body = match marker {
            JFIF if body.starts_with(b"JFIF\0") => PLAIN_JFIF,
            JFIF if body.starts_with(VIDEO_FRAME) => VIDEO_FRAME,
            ADOBE if body.starts_with(b"Adobe") => &body[..body.len().min(ADOBE_LENGTH)],
            JFIF..=COMMENT => continue,
            _ => body,
        };
        file.extend([0xff, marker]);
        if !matches!(marker, START | END) {
            file.extend((body.len() as u16 + 2).to_be_bytes());
        }
        file.extend_from_slice(body);
        file.extend_from_slice(coded);
    }
    // Some cameras leave out the end. A baseline file that is cut short still runs out of pixels,
    // but a progressive one would only be blurred.
    if !file.ends_with(&[0xff, END]) && segments.iter().any(|segment| segment.marker == BASELINE) {
        file.extend([0xff, END]);
    }
    file
}
