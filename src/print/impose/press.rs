//! Bleed and crop marks.

use crate::design::Paper;
use crate::graphics::geom::{Affine, BezPath, INCH, Rect, Size, polyline};
use crate::graphics::scene::{Canvas, Cut, Paint, Sheet};

const BLEED: f64 = Paper::BLEED;
/// The marks' distance from the trim. They are long, so that each survives the cut beside it.
const MARKS: std::ops::Range<f64> = BLEED + 1.0..BLEED + 8.0;
const MARK_WIDTH: f64 = 0.15;
const ROOM_FOR_MARKS: f64 = INCH / 2.0;

/// The sheet becomes the trimmed size, on a ground that runs past it on every side. Without
/// marks, the new sheet ends where the ground does.
pub fn with_bleed(sheet: &Sheet, ground: Paint, marks: bool) -> Sheet {
    let margin = if marks { ROOM_FOR_MARKS } else { BLEED };
    let trim = Rect::from_origin_size((margin, margin), sheet.size);
    let bleed = trim.inset(BLEED);
    let art = Canvas::draw(|canvas| {
        canvas.fill(bleed, ground);
        canvas.place(&sheet.art, Affine::translate(trim.origin().to_vec2()));
        if marks {
            canvas.stroke(crop_marks(trim), Paint::BLACK, MARK_WIDTH);
        }
    });
    let size = sheet.size + Size::new(2.0 * margin, 2.0 * margin);
    Sheet { title: sheet.title.clone(), size, art, cut: Some(Cut { trim, bleed }) }
}

fn crop_marks(trim: Rect) -> BezPath {
    let mut marks = BezPath::new();
    for (x, right) in [(trim.x0, -1.0), (trim.x1, 1.0)] {
        for (y, down) in [(trim.y0, -1.0), (trim.y1, 1.0)] {
            marks.extend(polyline([(x + right * MARKS.start, y), (x + right * MARKS.end, y)]));
            marks.extend(polyline([(x, y + down * MARKS.start), (x, y + down * MARKS.end)]));
        }
    }
    marks
}
