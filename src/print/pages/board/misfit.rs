//! Says why a board does not fit its paper, or its scrap a scrapyard, and what would.

use super::fit::Fitter;
use super::least::LeastLayout;
use super::needs::Needs;
use crate::design::problem::{Code, Place, Problem};
use crate::design::{Paper, PrintOptions};
use crate::game::MAX_SLOTS;
use crate::graphics::geom::millimeters;
use crate::wording::count;

pub fn too_large(needs: &Needs, options: &PrintOptions, larger_paper: Option<Paper>) -> Problem {
    let (side, area, fitter) = (needs.side, options.paper.printable(), Fitter::new(needs, 1.0).ignoring_words());
    let too = |much: f64, dimension: &str| {
        let (name, much, die) = (side.name(), (much * 10.0).ceil() / 10.0, millimeters(fitter.die()));
        format!("the {name} side is {much} mm too {dimension} for {} paper with {die} mm dice", options.paper.title())
    };
    let (message, (place, fix)) = match fitter.least_layout(area.width, MAX_SLOTS) {
        None => (too(fitter.width(1) - area.width, "wide"), widest(fitter, area.width)),
        Some(least) => (too(least.heights.total() - area.height, "tall"), culprit(fitter, &least, area.height)),
    };
    let or = if matches!(place, Place::Side(_)) { ", so" } else { "; or" };
    let help = match (larger_paper, options.could_tile()) {
        (Some(paper), true) => format!("{fix}{or} print with `--paper {paper}`, or in pieces with `--tile`"),
        (Some(paper), false) => format!("{fix}{or} print with `--paper {paper}`"),
        (None, _) => fix,
    };
    Problem::new(Code::BoardDoesNotFit, message, help).at(place)
}

/// What makes the board too wide, and what to do about it.
fn widest(fitter: Fitter, width: f64) -> (Place, String) {
    let needs = fitter.needs;
    let boxes =
        needs.boxes.iter().enumerate().flat_map(|(track, boxes)| (0..boxes.len()).map(move |stage| (track, stage)));
    let reminders = |&(track, stage): &(usize, usize)| needs.boxes[track][stage].reminders();
    match boxes.max_by(|a, b| reminders(a).total_cmp(&reminders(b))) {
        _ if fitter.width_for_furniture() > width => {
            (Place::Side(needs.side.index()), "no board fits on paper this small".into())
        }
        Some(at @ (track, stage)) if reminders(&at) > fitter.die() => (
            Place::Box(needs.side.index(), track, stage),
            "this box takes the most width, so ask for less in it".into(),
        ),
        _ => (Place::DieSize, "use smaller dice".into()),
    }
}

/// The box that tips the board over, and what to do about it.
fn culprit(fitter: Fitter, least: &LeastLayout, height: f64) -> (Place, String) {
    let (side, rows) = (fitter.needs.side.index(), &least.heights.boxes);
    let (furniture, plain_row) = (least.heights.above_boxes() + least.heights.below_boxes(), fitter.plain_row(1));
    // If plain rows would fit, only the boxes that take extra lines can be at fault.
    let rows_fit = furniture + plain_row * rows.len() as f64 <= height;
    let counted = if rows_fit { plain_row } else { 0.0 };
    let mut total = furniture + counted * rows.len() as f64;
    let tips_over = |row: &f64| {
        total += row - counted;
        total > height
    };
    let stage = rows.iter().position(tips_over).unwrap_or(rows.len() - 1);
    let box_height = |track: &usize| fitter.box_height(*track, stage, least.columns[*track]);
    let track = (0..least.columns.len()).rev().max_by(|a, b| box_height(a).total_cmp(&box_height(b))).unwrap_or(0);
    let (column, the_box) = (least.columns[track], Place::Box(side, track, stage));
    if fitter.needs.boxes[track][stage].slots > column.per_line {
        (the_box, format!("this box wraps onto another line, so keep it to {}", count(column.per_line, "slot")))
    } else if rows_fit && fitter.caption(track, stage, column.width).extra_lines > 0 {
        (Place::BoxName(side, track, stage), "this name takes another line, so shorten it".into())
    } else if rows_fit {
        (the_box, "the contribution from this box makes its row taller, so give it fewer colors".into())
    } else if stage == 0 {
        (the_box, "use smaller dice".into())
    } else {
        (the_box, format!("this is the first box that does not fit, so keep the tracks to {}", count(stage, "box")))
    }
}

/// `roomier_paper` is one on which every side's scrapyards hold a payment.
pub fn scrapyard_too_small(needs: &Needs, capacity: u32, paper: Paper, roomier_paper: Option<Paper>) -> Problem {
    let (level, rate) = needs.payment();
    let message = format!(
        "on {} paper a scrapyard of the {} side holds {capacity} of the {rate} dice that this rate costs, so players must stack them",
        paper.title(),
        needs.side.name(),
    );
    let other_paper = roomier_paper.map(|paper| format!("print with `--paper {paper}`, or ")).unwrap_or_default();
    let help =
        format!("{other_paper}keep every rate to {capacity} or less; fewer boxes or smaller dice also make room");
    Problem::new(Code::ScrapyardTooSmall, message, help).at(Place::ScrapRate(needs.side.index(), level))
}
