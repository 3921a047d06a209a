//! Says why a board does not fit its paper, and what would.

use super::fit::{LeastLayout, Needs};
use crate::design::problem::{Code, Place, Problem};
use crate::design::{Paper, PrintOptions};
use crate::game::MAX_SLOTS;
use crate::graphics::geom::millimeters;

pub fn explain(needs: &Needs, options: &PrintOptions, larger_paper: Option<Paper>) -> Problem {
    let (side, area) = (needs.side, options.paper.printable());
    let too = |much: f64, dimension: &str| {
        let (name, much, die) = (side.name(), (much * 10.0).ceil() / 10.0, millimeters(needs.painter.design.die_size));
        format!("the {name} side is {much} mm too {dimension} for {} paper with {die} mm dice", options.paper.title())
    };
    let (message, place, fix) = match needs.least_layout(area.width, 1.0, MAX_SLOTS) {
        None => {
            let message = too(needs.width(1, needs.smallest_slot(1.0)) - area.width, "wide");
            match needs.width(1, 0.0) > area.width {
                true => (message, Place::Side(side.index()), "no board fits on paper this small".into()),
                false => (message, Place::DieSize, "use smaller dice".into()),
            }
        }
        Some(tight) => {
            let (place, fix) = culprit(needs, &tight, area.height);
            (too(tight.height() - area.height, "tall"), place, fix)
        }
    };
    let or = if matches!(place, Place::Side(_)) { ", so" } else { "; or" };
    let help = match (larger_paper, options.could_tile()) {
        (Some(paper), true) => format!("{fix}{or} print with `--paper {paper}`, or in pieces with `--tile`"),
        (Some(paper), false) => format!("{fix}{or} print with `--paper {paper}`"),
        (None, _) => fix,
    };
    Problem::new(Code::BoardDoesNotFit, message, help).at(place)
}

/// The box that tips the board over, and what to do about it.
fn culprit(needs: &Needs, tight: &LeastLayout, height: f64) -> (Place, String) {
    let (side, slot) = (needs.side.index(), needs.smallest_slot(1.0));
    let plain_row = needs.box_height(0, 0, (MAX_SLOTS, f64::INFINITY), slot);
    // If plain rows would fit, only the boxes that take extra lines can be at fault.
    let rows_fit = tight.furniture + plain_row * tight.rows.len() as f64 <= height;
    let counted = if rows_fit { plain_row } else { 0.0 };
    let mut total = tight.furniture + counted * tight.rows.len() as f64;
    let tips_over = |row: &f64| {
        total += row - counted;
        total > height
    };
    let stage = tight.rows.iter().position(tips_over).unwrap_or(tight.rows.len() - 1);
    let box_height = |track: &usize| needs.box_height(*track, stage, tight.columns[*track], slot);
    let track = (0..tight.columns.len()).rev().max_by(|a, b| box_height(a).total_cmp(&box_height(b))).unwrap_or(0);
    let (per_line, column) = tight.columns[track];
    if needs.side.tracks()[track].stages()[stage].recipe.slots().len() > per_line {
        (
            Place::Box(side, track, stage),
            format!(
                "this box wraps onto another line, so keep it to {}",
                crate::design::problem::count(per_line, "slot")
            ),
        )
    } else if rows_fit && needs.caption(track, stage, column).extra_lines > 0 {
        (Place::BoxName(side, track, stage), "this name takes another line, so shorten it".into())
    } else if stage == 0 {
        (Place::Box(side, track, stage), "use smaller dice".into())
    } else {
        (
            Place::Box(side, track, stage),
            format!(
                "this is the first box that does not fit, so keep the tracks to {}",
                crate::design::problem::count(stage, "box")
            ),
        )
    }
}

/// A paper that holds every side, and so also the rules: a named one if any does.
pub fn larger_paper(sides: &[Needs], paper: Paper) -> Option<Paper> {
    let holds_all = |paper: &Paper| sides.iter().all(|side| side.fits(paper.printable(), 1.0));
    Paper::NAMED.into_iter().filter(|&named| named != paper).find(holds_all).or_else(|| {
        let size = sides.iter().map(Needs::natural_size).reduce(|a, b| a.max(b))?;
        let with_margins = |length: f64| ((length + 2.0 * Paper::MARGIN) / 10.0).ceil() * 10.0;
        Paper::custom(with_margins(size.max_side()), with_margins(size.height)).filter(holds_all)
    })
}
