//! Draws a board to its layout.

use minijinja::context;

use super::fit::Fitter;
use super::header::{self, HeaderParts};
use super::label;
use super::layout::{BoardLayout, CAPTION_GAP, GUTTER, PAWN};
use super::needs::Needs;
use crate::game::Side;
use crate::graphics::font::Weight;
use crate::graphics::geom::{Affine, Point, Rect};
use crate::graphics::scene::{Canvas, Paint};
use crate::print::art::banner::{self, RADIUS};
use crate::print::art::shapes::panel;
use crate::print::art::{Painter, motifs, scrap, slots, tokens, track};
use crate::print::typeset::{Align, SMALLEST, Style};

pub fn board(needs: &Needs, plan: &BoardLayout, canvas: &mut Canvas) -> HeaderParts {
    let (painter, side) = (needs.painter, needs.side);
    let header = header::draw(needs, canvas, plan);
    rates(painter, canvas, side, plan);
    for (index, track) in side.tracks().iter().enumerate() {
        let column = plan.label(index).union(plan.level(index, 0));
        panel(canvas, column, RADIUS, &painter.theme.hue(track.color()).wash);
        needs.labels[index].draw(painter, canvas, side, plan.label(index), plan.zoom);
        boxes(needs, canvas, index, plan);
        start(painter, canvas, side, index, plan);
        for level in 0..=side.height() {
            let frame = plan.contribution(index, level);
            match needs.contribution(index, level) {
                Some(dice) => tokens::contribution(painter, canvas, track.color(), dice, frame),
                None => motifs::medal(painter, canvas, frame.center(), 0.57 * frame.width(), Paint::WHITE),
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

fn footer(needs: &Needs, canvas: &mut Canvas, plan: &BoardLayout) {
    let (painter, width) = (needs.painter, Fitter::new(needs, plan.zoom).credit_width(&plan.bays));
    let frame = plan.across(&(plan.footer.start + GUTTER / 2.0..plan.footer.end));
    painter.write(canvas, &needs.credit.text, banner::small_print(painter), Rect { x1: width, ..frame }, Align::Left);
    // Every tile has a ruler of its own.
    if plan.bays.len() == 1 {
        banner::ruler(painter, canvas, Point::new(frame.x1, frame.center().y), plan.zoom);
    }
}

fn rates(painter: &Painter, canvas: &mut Canvas, side: &Side, plan: &BoardLayout) {
    const BAND_RADIUS: f64 = 1.6;
    const HALF_GAP: f64 = 0.35;
    let theme = &painter.theme;
    let heading = plan.rate_column(&(plan.labels.end - label::LOWEST..plan.labels.end));
    let style = Style { tracking: 0.02, ..Style::spaced(SMALLEST, theme.text) };
    painter.write(canvas, &painter.capitals(painter.word("board.scrap_rate")), style, heading, Align::Center);
    let bands = side.rate_bands();
    for (index, (levels, rate)) in bands.iter().enumerate() {
        let gap = |at_an_end: bool| if at_an_end { 0.0 } else { -HALF_GAP };
        let band = plan.rate_band(levels).inset((0.0, gap(index + 1 == bands.len()), 0.0, gap(index == 0)));
        let surface = theme.rate_band(index, bands.len());
        panel(canvas, band, BAND_RADIUS, &surface);
        // Tiles are cut between rows, so there the figure keeps to one row.
        let middle_row = plan.rate_column(&plan.rows[levels.start().midpoint(*levels.end())]);
        scrap::rate_figure(painter, canvas, *rate, if plan.bays.len() > 1 { middle_row } else { band }, &surface);
    }
}

fn boxes(board: &Needs, canvas: &mut Canvas, index: usize, plan: &BoardLayout) {
    let (painter, track) = (board.painter, &board.side.tracks()[index]);
    for (stage, (placed, needs)) in plan.boxes[index].iter().zip(&board.boxes[index]).enumerate() {
        let row = plan.level(index, stage + 1);
        track::divider(painter, canvas, track.color(), row);
        track::number(painter, canvas, track.color(), stage + 1, stage + 1 == board.side.height(), row.origin());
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
