//! Draws a board to its layout.

use minijinja::context;

use super::fit::Fitter;
use super::header::{self, HeaderParts};
use super::layout::BoardLayout;
use super::metrics::{CAPTION_GAP, GUTTER, PAWN};
use super::needs::{FLAG_PITCH, Needs, Purpose};
use super::rates;
use crate::game::Side;
use crate::graphics::font::Weight;
use crate::graphics::geom::{Affine, Point, Rect, square};
use crate::graphics::scene::{Canvas, Paint};
use crate::graphics::theme::Hue;
use crate::print::art::banner::{self, RADIUS};
use crate::print::art::shapes::panel;
use crate::print::art::{Painter, motifs, scrap, slots, tokens, track};
use crate::print::typeset::{Align, Style};

/// How far a plate reaches past what stands on it.
const HALO: f64 = 1.0;

pub fn board(needs: &Needs, plan: &BoardLayout, canvas: &mut Canvas) -> HeaderParts {
    let (painter, side) = (needs.painter, needs.side);
    let header = header::draw(painter, side, canvas, plan);
    rates::draw(painter, canvas, side, plan);
    for (index, track) in side.tracks().iter().enumerate() {
        let (hue, column) = (painter.theme.hue(track.color()), plan.label(index).union(plan.level(index, 0)));
        match motifs::has_background(painter) {
            true => plates(needs, canvas, index, plan, hue, column),
            false => panel(canvas, column, RADIUS, &hue.wash),
        }
        needs.labels[index].draw(painter, canvas, side, plan.label(index), plan.zoom);
        boxes(needs, canvas, index, plan);
        start(painter, canvas, side, index, plan);
        for level in 0..=track.height() {
            let frame = plan.contribution(index, level);
            match needs.contribution(index, level) {
                Some(dice) => tokens::contribution(painter, canvas, track.color(), dice, frame),
                None => motifs::medal(painter, canvas, frame.center(), medal_radius(frame), hue.wash.fill),
            }
        }
        scrap::yard(painter, canvas, track.color(), plan.yards[index]);
    }
    if let Some((strip, corner)) = &plan.strip {
        canvas.group(Affine::translate(corner.to_vec2()), |canvas| needs.strip.draw(painter, canvas, strip));
    }
    footer(needs, canvas, plan);
    header
}

fn medal_radius(contribution: Rect) -> f64 {
    0.57 * contribution.width()
}

/// A track lets a background show, except under whatever must be read.
fn plates(needs: &Needs, canvas: &mut Canvas, track: usize, plan: &BoardLayout, hue: &Hue, column: Rect) {
    const WALL: f64 = 0.5;
    let paint = hue.wash.fill;
    canvas.fill(plan.level(track, 0).to_rounded_rect((0.0, 0.0, RADIUS, RADIUS)), paint);
    for (level, placed) in (1..).zip(&plan.boxes[track]) {
        canvas.fill(placed.caption, paint);
        // Each group's plate grows out of the caption, which shows whose caption that is.
        for group in needs.side.tracks()[track].stages()[level - 1].recipe.groups() {
            for line in placed.slots[group.slots.clone()].chunk_by(|a, b| a.y0 == b.y0) {
                let (plate, radius) = (line[0].union(line[line.len() - 1]).inset(HALO), 0.14 * line[0].width() + HALO);
                let plate =
                    Rect { y0: plate.y0.max(plan.level(track, level).y0), y1: placed.caption.center().y, ..plate };
                canvas.fill(plate.to_rounded_rect((radius, radius, 0.0, 0.0)), paint);
            }
        }
        if needs.contribution(track, level).is_none() {
            let frame = plan.contribution(track, level);
            let width = 2.0 * medal_radius(frame) + HALO;
            // Our medal is round, and the design's may fill its square.
            let corner = if needs.painter.design.art.medal.is_some() { RADIUS } else { width / 2.0 };
            canvas.fill(square(frame.center(), width).to_rounded_rect(corner), paint);
        }
    }
    canvas.stroke(column.inset(-WALL / 2.0).to_rounded_rect(RADIUS), hue.line, WALL);
}

fn footer(needs: &Needs, canvas: &mut Canvas, plan: &BoardLayout) {
    let (painter, width) = (needs.painter, Fitter::new(needs, plan.zoom).credit_width(&plan.bays));
    let mut frame = plan.across(&(plan.footer.start + GUTTER / 2.0..plan.footer.end));
    if motifs::has_background(painter) {
        canvas.fill(frame.inset((GUTTER / 2.0, 0.0, GUTTER / 2.0, 0.2)).to_rounded_rect(1.0), Paint::WHITE);
        frame = frame.inset((-GUTTER / 2.0, 0.0));
    }
    let credit = Rect { x1: frame.x0 + width, ..frame };
    painter.write(canvas, &needs.credit.text, banner::small_print(painter), credit, Align::Left);
    // Every tile has a ruler of its own.
    if plan.bays.len() == 1 && needs.purpose != Purpose::Show {
        banner::ruler(painter, canvas, Point::new(frame.x1, frame.center().y), plan.zoom);
    }
}

fn boxes(board: &Needs, canvas: &mut Canvas, index: usize, plan: &BoardLayout) {
    let (painter, track) = (board.painter, &board.side.tracks()[index]);
    for (stage, (placed, needs)) in plan.boxes[index].iter().zip(&board.boxes[index]).enumerate() {
        let row = plan.level(index, stage + 1);
        track::divider(painter, canvas, track.color(), row);
        track::tab(painter, canvas, track.color(), stage + 1, stage + 1 == track.height(), row);
        for (place, &head_start) in needs.flags.iter().enumerate() {
            track::pennant(painter, canvas, head_start, placed.flags + (place as f64 * FLAG_PITCH, 0.0));
        }
        if let Some(name) = &needs.name {
            match painter.try_fit(&name.text, &name.paragraph, placed.name.size()) {
                Some(block) => block.draw(canvas, placed.name, Align::Left),
                None => painter.too_long(&name.text, row.x1 - CAPTION_GAP - placed.name.x0),
            }
        }
        if let Some((tag, frame)) = needs.bonus.as_ref().zip(placed.bonus) {
            canvas.place(&tag.art, Affine::translate((frame.x0, frame.center().y)));
        }
        needs.chips.draw(painter, canvas, placed.chips);
        slots::recipe(painter, canvas, &track.stages()[stage].recipe, &placed.slots);
    }
}

/// The words keep clear of the pawn: what the capsule means on its left, and the name on its right.
fn start(painter: &Painter, canvas: &mut Canvas, side: &Side, index: usize, plan: &BoardLayout) {
    const MARGIN: f64 = 0.8;
    let (track, row, spot) = (&side.tracks()[index], plan.level(index, 0), plan.worker(index, 0));
    let (color, dice) = (track.color(), track.contribution(0));
    track::start_spot(painter, canvas, color, spot.inset(-MARGIN));
    let pawn = Rect::from_center_size(spot.center(), (PAWN / plan.zoom, row.height() - MARGIN / 2.0));
    let shade = painter.theme.hue(color).shade;
    let left = Rect { x0: plan.contribution(index, 0).x1 + 1.5 * MARGIN, x1: pawn.x0 - MARGIN / 2.0, ..pawn };
    let right = Rect { x0: pawn.x1 + MARGIN / 2.0, x1: row.x1 - MARGIN, ..pawn };
    painter.write(
        canvas,
        &painter.capitals(painter.word("board.start")),
        Style::spaced(9.5, shade),
        right,
        Align::Center,
    );
    let hint = match dice[color] {
        count if count < dice.total() => painter.word("board.start_hint_mixed"),
        count => {
            painter.word_with("board.start_hint", context! { count, color => painter.color_name(color).to_string() })
        }
    };
    painter.write(canvas, &hint, Style::new(Weight::Regular, 7.5, shade), left, Align::Center);
}
