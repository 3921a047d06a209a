//! Dice that a board hands out: a worker's contribution, and a box's bonus. They are cubes, so
//! that nobody takes them for something that a box needs.

use std::sync::Arc;

use super::motifs::{self, Inking};
use super::shapes::{hexagon, panel, pips};
use super::{ArtKey, Painter};
use crate::design::Text;
use crate::game::{ByColor, Color, Face};
use crate::graphics::font::Weight;
use crate::graphics::geom::{Affine, Point, Rect, Vec2, placed, polygon, rect};
use crate::graphics::scene::{Art, Canvas, Paint};
use crate::graphics::theme::Surface;
use crate::print::typeset::{Align, SMALLEST, Style, TextBlock};

pub const CAPSULE_WIDTH: f64 = 5.4;
/// The line of a capsule that has its "+2".
const COUNT: f64 = 3.2;
/// The height that a cube takes in a capsule: at least, and at most.
const CUBE: std::ops::Range<f64> = 3.3..4.5;
const CUBE_IN_PAIR: f64 = 2.8;
const CAPSULE_FOOT: f64 = 0.5;
/// More dice than this are quicker to read as a number than to count.
const MOST_COUNTED: u32 = 4;
const TAG_HEIGHT: f64 = 3.4;

/// A die seen from a corner, so that it shows no one face. A marked one has its color's symbol.
fn cube(painter: &Painter, canvas: &mut Canvas, color: Color, marked: bool, center: Point, radius: f64) {
    // It is drawn large, so that the exporters' rounding does not show.
    const RADIUS: f64 = 10.0;
    let art = painter.shared(ArtKey::Cube { color, marked }, |canvas| {
        let (hue, saves_ink) = (painter.theme.hue(color), painter.theme.saves_ink());
        let (body, ink) = if saves_ink { (hue.main.lighten(0.85), hue.shade) } else { (hue.main, hue.on_main) };
        let edge = |corner: f64| Vec2::from_angle((60.0 * corner - 90.0).to_radians()) * RADIUS;
        let contrast = if marked || saves_ink || hue.pale { 0.5 } else { 1.0 };
        let faces = [(5.0, body.lighten(0.24 * contrast)), (3.0, body), (1.0, body.darken(0.24 * contrast))];
        for (face, (corner, paint)) in Face::ALL.into_iter().zip(faces) {
            let (one, other) = (edge(corner), edge(corner + 2.0));
            canvas.fill(polygon([Vec2::ZERO, one, one + other, other].map(Vec2::to_point)), paint);
            if !marked {
                let middle = (one + other) / 2.0;
                let onto_face = Affine::new([one.x, one.y, other.x, other.y, middle.x, middle.y]);
                canvas.fill(onto_face * pips(face, 0.235, if face.pips() == 1 { 0.17 } else { 0.115 }), ink);
            }
        }
        if marked {
            motifs::symbol(painter, canvas, color, Point::ZERO, 0.62 * RADIUS, Inking::new(ink, body));
        }
        canvas.stroke(hexagon(Point::ZERO, RADIUS), hue.shade, 0.09 * RADIUS);
    });
    canvas.place(&art, placed(center, radius / RADIUS));
}

fn each_die(dice: ByColor<u32>) -> Vec<Color> {
    dice.present().flat_map(|(color, count)| std::iter::repeat_n(color, count as usize)).collect()
}

/// A capsule's lines: counts, each with the rows of cubes below it.
type Counts = Vec<(u32, Vec<Vec<Color>>)>;

/// The ways to show a contribution, best first: every die in single file, every die in pairs, or a die and a count
/// for each color. Cubes in pairs are too small to tell colors apart by their symbols.
fn forms(dice: ByColor<u32>) -> impl Iterator<Item = Counts> {
    let every_die = |abreast| vec![(dice.total(), each_die(dice).rchunks(abreast).rev().map(Vec::from).collect())];
    let in_file = (dice.total() <= MOST_COUNTED).then(|| every_die(1));
    let in_pairs = (dice.present().count() == 1 && dice.total() <= 2 * MOST_COUNTED).then(|| every_die(2));
    let by_color: Counts = dice.present().map(|(color, count)| (count, vec![vec![color]])).collect();
    in_file.into_iter().chain(in_pairs).chain((!by_color.is_empty()).then_some(by_color))
}

fn capsule_height(counts: &Counts, cube: f64) -> f64 {
    counts.iter().map(|(_, rows)| COUNT + cube * rows.len() as f64).sum::<f64>() + CAPSULE_FOOT
}

/// The least height that `contribution` needs.
pub fn contribution_height(dice: ByColor<u32>) -> f64 {
    forms(dice).map(|counts| capsule_height(&counts, CUBE.start)).fold(f64::MAX, f64::min)
}

/// What a worker adds to the roll, in a capsule that is centered in `frame`.
pub fn contribution(painter: &Painter, canvas: &mut Canvas, track: Color, dice: ByColor<u32>, frame: Rect) {
    let room = frame.height().max(contribution_height(dice)).min(30.0);
    let art = painter.shared(ArtKey::Contribution { track, dice, height: room.into() }, |canvas| {
        let Some(counts) = forms(dice).find(|counts| capsule_height(counts, CUBE.start) <= room + 1e-6) else { return };
        let rows = || counts.iter().flat_map(|(_, rows)| rows);
        let largest = if rows().any(|row| row.len() > 1) { CUBE_IN_PAIR } else { CUBE.end };
        let pitch = ((room - capsule_height(&counts, 0.0)) / rows().count().max(1) as f64).min(largest);
        let capsule = Rect::from_center_size(Point::ZERO, (CAPSULE_WIDTH, capsule_height(&counts, pitch)));
        let hue = painter.theme.hue(track);
        let edge = hue.wash.edge.map(|pen| pen.paint.lighten(0.4).pen(0.18));
        panel(canvas, capsule, 1.5, &Surface { fill: Paint::WHITE, edge, ..hue.wash });
        let marked = dice[track] < dice.total();
        let mut y = capsule.y0 + CAPSULE_FOOT / 2.0;
        for (count, rows) in counts {
            let line = rect(capsule.x0 + 0.25, y + COUNT / 2.0, CAPSULE_WIDTH - 0.5, 0.0);
            let style = Style::new(Weight::Black, 9.0, hue.shade);
            painter.write(canvas, &Text::figure(format!("+{count}")), style, line, Align::Center);
            y += COUNT - CAPSULE_FOOT / 4.0;
            for row in rows {
                for (place, &color) in row.iter().enumerate() {
                    let x = 0.88 * pitch * (place as f64 - (row.len() - 1) as f64 / 2.0);
                    cube(painter, canvas, color, marked, Point::new(x, y + pitch / 2.0), 0.47 * pitch);
                }
                y += pitch;
            }
        }
    });
    canvas.place(&art, Affine::translate(frame.center().to_vec2()));
}

/// A label that runs rightward from the origin.
pub struct Tag {
    pub art: Arc<Art>,
    pub width: f64,
}

fn set(painter: &Painter, text: &Text) -> TextBlock {
    painter.paragraph(text, Style::new(Weight::Black, SMALLEST, painter.theme.plate.text)).set(SMALLEST, f64::INFINITY)
}

/// A row of dice, for a pale ground: each one, or a count of each color.
pub fn cubes(painter: &Painter, dice: ByColor<u32>) -> Tag {
    const CUBE_WIDTH: f64 = 3.1;
    let counted = |(color, count)| (Some(set(painter, &Text::figure(format!(" {count}×")))), color);
    let cubes: Vec<_> = match dice.total() {
        ..MOST_COUNTED => each_die(dice).into_iter().map(|color| (None, color)).collect(),
        _ => dice.present().map(counted).collect(),
    };
    let counts: f64 = cubes.iter().filter_map(|(count, _)| Some(count.as_ref()?.width)).sum();
    let art = painter.shared(ArtKey::Cubes(dice), |canvas| {
        let mut x = 0.0;
        for (count, color) in &cubes {
            if let Some(count) = count {
                count.draw(canvas, rect(x, 0.0, 0.0, 0.0), Align::Left);
                x += count.width;
            }
            cube(painter, canvas, *color, true, Point::new(x + CUBE_WIDTH / 2.0, 0.0), 0.46 * TAG_HEIGHT);
            x += CUBE_WIDTH;
        }
    });
    Tag { art, width: counts + CUBE_WIDTH * cubes.len() as f64 }
}

/// The dice that a player gets for climbing a box.
pub fn bonus(painter: &Painter, dice: ByColor<u32>) -> Tag {
    const PADDING: f64 = 0.9;
    let (word, cubes) = (set(painter, &painter.word("board.bonus")), cubes(painter, dice));
    let width = 2.0 * PADDING + word.width + cubes.width;
    let art = painter.shared(ArtKey::Bonus(dice), |canvas| {
        let tag = rect(0.0, -TAG_HEIGHT / 2.0, width, TAG_HEIGHT);
        panel(canvas, tag, 1.0, &Surface { edge: Some(painter.theme.brass.pen(0.18)), ..painter.theme.plate });
        word.draw(canvas, Rect { x0: PADDING, ..tag }, Align::Left);
        canvas.place(&cubes.art, Affine::translate((1.5 * PADDING + word.width, 0.0)));
    });
    Tag { art, width }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_on_a_usual_row_shows_every_die_up_to_six() {
        for count in 1..=6 {
            let fits = |counts: &Counts| capsule_height(counts, CUBE.start) <= 16.0;
            let counts = forms(ByColor::only(Color::Red, count)).find(fits).unwrap();
            assert_eq!((counts[0].0, counts[0].1.concat().len()), (count, count as usize));
        }
    }
}
