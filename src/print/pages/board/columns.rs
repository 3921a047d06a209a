//! How the tracks share a board's width.

use std::ops::Range;

use super::metrics::{GUTTER, RATE_WIDTH};

#[derive(Clone, Copy)]
pub struct Column {
    /// The most slots on a line.
    pub per_line: usize,
    pub width: f64,
}

/// Moves `edge` past a gap and a length, and returns the length's span.
pub fn next(edge: &mut f64, gap: f64, length: f64) -> Range<f64> {
    *edge += gap + length;
    *edge - length..*edge
}

pub fn column_spans(columns: &[Column]) -> Vec<Range<f64>> {
    let mut x = RATE_WIDTH;
    columns.iter().map(|column| next(&mut x, GUTTER, column.width)).collect()
}

/// Widens columns until they add up to `total`, and are as equal as their least widths allow.
pub fn level_up(mut columns: Vec<Column>, total: f64) -> Vec<Column> {
    let mut widths: Vec<f64> = columns.iter().map(|column| column.width).collect();
    widths.sort_by(f64::total_cmp);
    let share = |narrow: usize| (total - widths[narrow..].iter().sum::<f64>()) / narrow as f64;
    let level = (1..=widths.len()).map(share).fold(f64::MAX, f64::min);
    columns.iter_mut().for_each(|column| column.width = column.width.max(level));
    columns
}

/// The fewest pieces of whole columns that each fit a tile, as even as they can be.
pub fn bays(columns: &[Column], width: f64, tile: Option<f64>) -> Vec<Range<f64>> {
    let seams: Vec<f64> = column_spans(columns)[1..].iter().map(|span| span.start - GUTTER / 2.0).collect();
    let cut_at = |chosen: u32| -> Vec<Range<f64>> {
        let cuts = seams.iter().enumerate().filter(|(index, _)| chosen >> index & 1 == 1).map(|(_, &seam)| seam);
        let edges: Vec<f64> = [0.0].into_iter().chain(cuts).chain([width]).collect();
        edges.windows(2).map(|pair| pair[0]..pair[1]).collect()
    };
    let widest = |bays: &[Range<f64>]| bays.iter().map(|bay| bay.end - bay.start).fold(0.0, f64::max);
    let best = tile.and_then(|tile| {
        let ways = (0..1 << seams.len()).map(cut_at).filter(|bays| widest(bays) <= tile);
        ways.min_by(|a, b| a.len().cmp(&b.len()).then(widest(a).total_cmp(&widest(b))))
    });
    best.unwrap_or_else(|| cut_at(0))
}
