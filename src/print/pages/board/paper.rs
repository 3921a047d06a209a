//! Chooses the part of the paper that the boards fill, and how much their type and art are enlarged.

use super::fit::{Fitter, ROUNDING};
use super::layout::BoardLayout;
use super::needs::Needs;
use super::share::START_FOR_A_PAWN;
use crate::design::Paper;
use crate::graphics::geom::Size;

/// Type and art are enlarged by tenths, up to twice. The slots never are.
const ZOOM_STEPS: u8 = 10;
/// On long or wide paper a board is at most this many times the usual area, unless it needs more.
const MOST_STRETCH: (f64, f64) = (1.3, 1.15);

/// A layout for each side that fits the paper. They share one outline, so that they are in
/// register back to back.
pub fn plans(sides: &[Needs], paper: Paper) -> Vec<Option<BoardLayout>> {
    let holds_pawn = |plan: &BoardLayout| plan.level(0, 0).height() * plan.zoom >= START_FOR_A_PAWN - ROUNDING;
    let first_choice = |must_hold_payment: bool| {
        areas(paper).find_map(|(area, zoom)| {
            let plan = |needs| {
                let holds_payment = |plan: &BoardLayout| plan.scrapyard_capacity() >= Needs::payment(needs).1;
                let plan = Fitter::new(needs, zoom).plan(area)?;
                (holds_pawn(&plan) && (holds_payment(&plan) || !must_hold_payment)).then_some(Some(plan))
            };
            sides.iter().map(plan).collect()
        })
    };
    let whole_sheet = || sides.iter().map(|needs| Fitter::new(needs, 1.0).plan(paper.printable())).collect();
    first_choice(true).or_else(|| first_choice(false)).unwrap_or_else(whole_sheet)
}

/// Areas and zooms, best first.
fn areas(paper: Paper) -> impl Iterator<Item = (Size, f64)> {
    let (printable, usual) = (paper.printable(), Paper::SHARED_AREA);
    let largest_zoom = (printable.width / usual.width).min(printable.height / usual.height).max(1.0);
    let zooms = (0..=ZOOM_STEPS).rev().map(|step| 1.0 + f64::from(step) / f64::from(ZOOM_STEPS));
    let stretched = Size::new(MOST_STRETCH.0 * usual.width, MOST_STRETCH.1 * usual.height);
    let at_zoom = move |zoom: f64| [(printable.min(stretched * zoom), zoom), (printable, zoom)];
    // A board in the shared area can also be printed at true size on the other paper.
    let shared = [Paper::LETTER, Paper::A4].contains(&paper).then_some((usual, 1.0));
    shared.into_iter().chain(zooms.filter(move |&zoom| zoom <= largest_zoom).flat_map(at_zoom))
}

/// The first paper other than `paper` that `will_do`: a named one if any does, or else one cut to size.
pub fn another(sides: &[Needs], paper: Paper, will_do: impl Fn(Paper) -> bool) -> Option<Paper> {
    const ROUND_TO: f64 = 10.0;
    let cut_to_size = || {
        let size = sides.iter().map(|needs| Fitter::new(needs, 1.0).natural_size()).reduce(|a, b| a.max(b))?;
        let with_margins = |length: f64| ((length + 2.0 * Paper::MARGIN) / ROUND_TO).ceil() * ROUND_TO;
        Paper::custom(with_margins(size.max_side()), with_margins(size.height)).filter(|&paper| will_do(paper))
    };
    Paper::NAMED.into_iter().find(|&named| named != paper && will_do(named)).or_else(cut_to_size)
}
