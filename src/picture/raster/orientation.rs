//! Phones store a photograph as the sensor saw it, with a note in its EXIF block to turn it.

use crate::graphics::geom::Affine;

const ORIENTATION_TAG: usize = 0x0112;
/// Starts a JPEG's block, and some programs copy it into other formats.
pub const EXIF_PREFIX: &[u8] = b"Exif\0\0";

/// What sets the unit square upright.
pub fn turn(exif: &[u8]) -> Affine {
    Affine::new(match orientation(exif.strip_prefix(EXIF_PREFIX).unwrap_or(exif)) {
        Some(2) => [-1.0, 0.0, 0.0, 1.0, 1.0, 0.0],
        Some(3) => [-1.0, 0.0, 0.0, -1.0, 1.0, 1.0],
        Some(4) => [1.0, 0.0, 0.0, -1.0, 0.0, 1.0],
        Some(5) => [0.0, 1.0, 1.0, 0.0, 0.0, 0.0],
        Some(6) => [0.0, 1.0, -1.0, 0.0, 1.0, 0.0],
        Some(7) => [0.0, -1.0, -1.0, 0.0, 1.0, 1.0],
        Some(8) => [0.0, -1.0, 1.0, 0.0, 0.0, 1.0],
        _ => [1.0, 0.0, 0.0, 1.0, 0.0, 0.0],
    })
}

fn orientation(tiff: &[u8]) -> Option<usize> {
    let number = |at: usize, length: usize| {
        let bytes = tiff.get(at..at.checked_add(length)?)?.iter().map(|&byte| usize::from(byte));
        let join = |value: usize, byte| value << 8 | byte;
        Some(if tiff.starts_with(b"II") { bytes.rev().fold(0, join) } else { bytes.fold(0, join) })
    };
    let directory = number(4, 4)?;
    let mut entries = (0..number(directory, 2)?).map(|entry| directory + 2 + 12 * entry);
    number(entries.find(|&entry| number(entry, 2) == Some(ORIENTATION_TAG))? + 8, 2)
}
