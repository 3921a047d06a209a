//! A side of the player board: measured (`needs`), fitted (`fit`, `least`), given what room is left
//! (`share`, `place`), and then drawn.

mod columns;
mod draw;
mod fit;
mod head_starts;
mod header;
mod label;
mod layout;
mod least;
mod measured;
mod metrics;
mod misfit;
mod needs;
mod paper;
mod place;
mod rates;
mod regions;
mod share;
mod strip;
#[cfg(test)]
mod tests;
mod tiles;

use std::cell::LazyCell;

use super::{Backdrop, Page, Part, Region};
use crate::design::{Design, Layout, Paper, PrintOptions, Text};
use crate::game::Side;
use crate::graphics::geom::Size;
use crate::print::art::{Painter, motifs, slots};
use fit::Fitter;
use layout::BoardLayout;
use needs::{Needs, Purpose};

pub struct BoardPage {
    pub page: Page,
    die_size: f64,
}

impl BoardPage {
    fn new(needs: &Needs, plan: BoardLayout, backdrop: Backdrop) -> BoardPage {
        let (title, mut header) = (Text::figure(needs.side.name()), Default::default());
        let page = Page::new(&title, plan.size, plan.zoom, |canvas| {
            let frame = backdrop.behind(plan.size * plan.zoom).scale_from_origin(1.0 / plan.zoom);
            motifs::background(needs.painter, canvas, frame, backdrop.radius(), plan.zoom);
            header = draw::board(needs, &plan, canvas);
        });
        let regions = regions::regions(needs, &plan, header);
        let kept_whole = |region: &Region| match region.part {
            Part::Slot(_) => Some(region.rect.inset(slots::FRAME * plan.zoom)),
            _ => None,
        };
        let whole = regions.iter().filter_map(kept_whole).collect();
        let seams = plan.seams().map(|seams| seams.into_iter().map(|seam| seam * plan.zoom).collect());
        let signs = regions::signs(needs, &plan);
        BoardPage { page: Page { regions, whole, signs, seams, ..page }, die_size: needs.painter.design.die_size }
    }

    /// By `Side::index`.
    pub fn side(&self) -> usize {
        self.page.regions[0].side
    }

    /// How many dice lie flat in the smallest `Part::Scrapyard`.
    pub fn scrapyard_capacity(&self) -> u32 {
        let yards = self.page.regions.iter().filter(|region| matches!(region.part, Part::Scrapyard { .. }));
        yards.map(|yard| layout::dice_on(yard.rect, self.die_size)).min().unwrap_or(0)
    }
}

fn measure<'a>(painter: &'a Painter<'a>, is_flipped: bool) -> Vec<Needs<'a>> {
    let purpose = if is_flipped { Purpose::TwoSidedPrint } else { Purpose::Print };
    painter.design.game.sides().iter().map(|side| Needs::new(painter, side, purpose)).collect()
}

/// Every side that fits the paper or, with `window`, can be cut into tiles of that size.
/// The others are reported.
pub fn boards(painter: &Painter, options: &PrintOptions, window: Option<Size>) -> Vec<BoardPage> {
    let sides = measure(painter, options.layout == Layout::Duplex && !options.press);
    let paper_for = |will_do: fn(&Needs, &BoardLayout) -> bool| {
        let suits = |(needs, plan): (&Needs, Option<BoardLayout>)| plan.is_some_and(|plan| will_do(needs, &plan));
        paper::another(&sides, options.paper, |paper| sides.iter().zip(paper::plans(&sides, paper)).all(suits))
    };
    let larger_paper = LazyCell::new(|| paper_for(|_, _| true));
    let roomier_paper = LazyCell::new(|| paper_for(|needs, plan| plan.scrapyard_capacity() >= needs.payment().1));
    let board = |(needs, plan): (&Needs, Option<BoardLayout>)| {
        let fitter = Fitter::new(needs, 1.0);
        // If only its words are too wide, drawing the side says which.
        let plan = plan.or_else(|| fitter.plan_for_tiles(window?));
        let Some(plan) = plan.or_else(|| fitter.ignoring_words().plan(options.paper.printable())) else {
            painter.report(misfit::too_large(needs, options, *larger_paper));
            return None;
        };
        if plan.scrapyard_capacity() < needs.payment().1 {
            painter.report(misfit::scrapyard_too_small(
                needs,
                plan.scrapyard_capacity(),
                options.paper,
                *roomier_paper,
            ));
        }
        Some(BoardPage::new(needs, plan, Backdrop::of(options)))
    };
    sides.iter().zip(paper::plans(&sides, options.paper)).filter_map(board).collect()
}

/// For each side, how many dice lie flat in its smallest scrapyard as the design's own `[print]`
/// table has it, without drawing anything. A side that is too large counts as cut into tiles of size `window`.
pub fn scrapyard_capacities(design: &Design, window: impl Fn(Paper) -> Size) -> Vec<u32> {
    let painter = Painter::new(design, Default::default());
    let flip_note = design.print.layout == Some(Layout::Duplex) && design.print.press != Some(true);
    let (sides, paper) = (measure(&painter, flip_note), design.print.paper.unwrap_or(Paper::LETTER));
    let capacity = |(needs, plan): (&Needs, Option<BoardLayout>)| {
        let plan = plan.or_else(|| Fitter::new(needs, 1.0).plan_for_tiles(window(paper)));
        plan.map_or(0, |plan| plan.scrapyard_capacity())
    };
    sides.iter().zip(paper::plans(&sides, paper)).map(capacity).collect()
}

/// One side, for a screen or a picture, with no printer's marks: at the usual size if it fits there, and else as large as it needs.
pub fn portrait(painter: &Painter, side: &Side) -> Option<BoardPage> {
    let needs = Needs::new(painter, side, Purpose::Show);
    let fitter = Fitter::new(&needs, 1.0);
    let plan = fitter.plan(Paper::SHARED_AREA).or_else(|| fitter.plan(fitter.natural_size()))?;
    Some(BoardPage::new(&needs, plan, Backdrop::Border))
}
