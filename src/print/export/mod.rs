//! Sheets as the bytes of a file. Nothing here measures or decides anything.

pub mod pdf;
pub mod png;
pub mod svg;

use std::sync::Arc;

use foldhash::HashMap;

use crate::graphics::scene::{Art, Node};

/// An exporter's refusal, which no checked design should meet.
#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error(transparent)]
    Font(#[from] pdf::EmbedError),
    #[error("{}", .0.msg)]
    Skeleton(printpdf::PdfWarnMsg),
    #[error(transparent)]
    Pdf(#[from] lopdf::Error),
    #[error(transparent)]
    Png(#[from] ::png::EncodingError),
    #[error(transparent)]
    Zip(#[from] zip::result::ZipError),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

/// How many times each piece of art is placed, so that what recurs is stored once.
#[derive(Default)]
struct Uses(HashMap<*const Art, usize>);

impl Uses {
    fn count(&mut self, art: &Arc<Art>) {
        let uses = self.0.entry(Arc::as_ptr(art)).or_default();
        *uses += 1;
        if *uses == 1 {
            for node in &art.nodes {
                if let Node::Group { art, .. } = node {
                    self.count(art);
                }
            }
        }
    }

    fn recurs(&self, art: &Arc<Art>) -> bool {
        self.0.get(&Arc::as_ptr(art)).is_some_and(|&uses| uses > 1)
    }
}

/// Appends a number, rounded to `decimals` places and as short as it can be, and a space.
#[inline(always)]
fn push_number(text: &mut String, number: f64, decimals: u32) {
    let unit = 10u64.pow(decimals);
    let scaled = (number.abs() * unit as f64 + 0.5) as i64 as u64;
    let (whole, mut fraction) = (scaled / unit, scaled % unit);
    // The mask tells the compiler that this is one byte of UTF-8.
    let digit = |value: u64| char::from(b'0' | (value % 10) as u8 & 15);
    text.reserve(16);
    if number < 0.0 && scaled > 0 {
        text.push('-');
    }
    if whole >= 1000 {
        text.push_str(&(whole / 1000).to_string());
    }
    for place in [100, 10, 1] {
        if whole >= place || place == 1 && scaled == 0 {
            text.push(digit(whole / place));
        }
    }
    if fraction > 0 {
        text.push('.');
    }
    while fraction > 0 {
        text.push(digit(fraction * 10 / unit));
        fraction = fraction * 10 % unit;
    }
    text.push(' ');
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_are_rounded_and_short() {
        let mut text = String::new();
        for number in [0.0, -0.001, 12.0, 100.0, 0.05, -0.5, 7.126, 9.999, 4021.0] {
            super::push_number(&mut text, number, 2);
        }
        assert_eq!(text, "0 0 12 100 .05 -.5 7.13 10 4021 ");
    }
}
