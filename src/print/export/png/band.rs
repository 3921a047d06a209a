//! Paints marks onto a few rows of pixels.

use std::rc::Rc;

use super::coverage::{Coverage, ROWS};
use super::marks::{Clip, Coating, Mark, Placed};

const OPAQUE: u16 = 256;

pub struct Band {
    width: usize,
    pixels: Vec<[u8; 3]>,
    coverage: Coverage,
    /// How much of each pixel the current clip lets through.
    mask: Vec<u16>,
}

impl Band {
    pub fn new(width: usize) -> Band {
        Band { width, pixels: vec![[0; 3]; width * ROWS], coverage: Coverage::new(width), mask: Vec::new() }
    }

    /// The RGB samples of the rows from `top` down.
    pub fn paint(&mut self, marks: &[Mark], top: usize) -> &[u8] {
        self.pixels.as_flattened_mut().fill(255);
        let mut masked_for = std::ptr::null();
        for mark in marks.iter().filter(|mark| mark.rows.start < (top + ROWS) as f32 && mark.rows.end > top as f32) {
            if let Some(clip) = mark.clip.as_ref().filter(|clip| Rc::as_ptr(clip) != masked_for) {
                (self.mask, masked_for) = (self.mask_of(clip, top), Rc::as_ptr(clip));
            }
            let (width, pixels, mask) = (self.width, &mut self.pixels, mark.clip.as_ref().map(|_| &self.mask));
            match &mark.ink {
                Coating::Fill { outline, rgb, even_odd } => {
                    let pattern = [*rgb; 16];
                    self.coverage.scan(&outline.edges, offset(outline, top), *even_odd, |row, run, alpha| {
                        let run = row * width + run.start..row * width + run.end;
                        match mask {
                            Some(mask) => run.for_each(|at| blend(&mut pixels[at], *rgb, scale(alpha, mask[at]))),
                            None if alpha == OPAQUE => fill(&mut pixels[run], &pattern),
                            None => pixels[run].iter_mut().for_each(|pixel| blend(pixel, *rgb, alpha)),
                        }
                    });
                }
                Coating::Picture { pixmap, left, top: picture_top } => {
                    let columns = (*left).max(0)..(left + i64::from(pixmap.width())).min(width as i64);
                    for (row, x) in (0..ROWS).flat_map(|row| columns.clone().map(move |x| (row, x))) {
                        let y = u32::try_from((top + row) as i64 - picture_top).ok().filter(|&y| y < pixmap.height());
                        let Some(color) =
                            y.and_then(|y| pixmap.pixel((x - left) as u32, y)).map(|color| color.demultiply())
                        else {
                            continue;
                        };
                        let (at, alpha) =
                            (row * width + x as usize, u16::from(color.alpha()) + u16::from(color.alpha() >> 7));
                        blend(
                            &mut pixels[at],
                            [color.red(), color.green(), color.blue()],
                            mask.map_or(alpha, |mask| scale(alpha, mask[at])),
                        );
                    }
                }
            }
        }
        self.pixels.as_flattened()
    }

    fn mask_of(&mut self, clip: &Clip, top: usize) -> Vec<u16> {
        let (width, outer) = (self.width, clip.outer.as_ref().map(|outer| self.mask_of(outer, top)));
        let mut mask = vec![0; width * ROWS];
        self.coverage.scan(&clip.outline.edges, offset(&clip.outline, top), false, |row, run, alpha| {
            mask[row * width..][run].fill(alpha)
        });
        mask.iter_mut().zip(outer.unwrap_or_default()).for_each(|(own, outer)| *own = scale(*own, outer));
        mask
    }
}

fn offset(outline: &Placed, top: usize) -> (f32, f32) {
    (outline.offset.0, outline.offset.1 - top as f32)
}

fn scale(alpha: u16, by: u16) -> u16 {
    (u32::from(alpha) * u32::from(by) / u32::from(OPAQUE)) as u16
}

fn blend(pixel: &mut [u8; 3], rgb: [u8; 3], alpha: u16) {
    for (sample, ink) in pixel.iter_mut().zip(rgb) {
        *sample = ((u16::from(*sample) * (OPAQUE - alpha) + u16::from(ink) * alpha + OPAQUE / 2) / OPAQUE) as u8;
    }
}

/// Sixteen pixels are a whole number of vector registers.
fn fill(pixels: &mut [[u8; 3]], pattern: &[[u8; 3]; 16]) {
    let (blocks, rest) = pixels.as_chunks_mut::<16>();
    blocks.fill(*pattern);
    rest.fill(pattern[0]);
}
