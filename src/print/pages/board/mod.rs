//! A side of the player board.

mod draw;
mod fit;
mod header;
mod layout;
mod misfit;
mod regions;
mod share;

use std::cell::OnceCell;

use super::{Page, Part};
use crate::design::{Design, Layout, Paper, PrintOptions};
use crate::game::Side;
use crate::graphics::geom::{Affine, Size};
use crate::print::art::Painter;
use fit::Needs;
pub use layout::BoardLayout;

pub struct BoardPage {
    pub page: Page,
    pub plan: BoardLayout,
}

impl BoardPage {
    fn new(needs: &Needs, plan: BoardLayout) -> BoardPage {
        BoardPage { page: page(needs, &plan), plan }
    }

    /// By `Side::index`.
    pub fn side(&self) -> usize {
        self.page.regions[0].side
    }

    /// How many dice lie flat in the smallest scrapyard.
    pub fn scrapyard_capacity(&self) -> u32 {
        let dice = |length: f64| (length / self.plan.die_size) as u32;
        let yards = self.page.regions.iter().filter(|region| matches!(region.part, Part::Scrapyard { .. }));
        yards.map(|yard| dice(yard.rect.width()) * dice(yard.rect.height())).min().unwrap_or(0)
    }
}

/// Every side that fits the paper or, with `window`, can be cut into tiles of that size.
/// The others are reported.
pub fn boards(painter: &Painter, options: &PrintOptions, window: Option<Size>) -> Vec<BoardPage> {
    let flip_note = options.layout == Layout::Duplex && !options.press;
    let needs: Vec<Needs> =
        painter.design.game.sides().iter().map(|side| Needs::new(painter, side, flip_note)).collect();
    let (area, zoom) = common_area(&needs, options.paper);
    let larger_paper = OnceCell::new();
    let board = |side: &Needs| {
        let plan = side.plan(area, zoom).or_else(|| side.plan_for_tiles(window?));
        if plan.is_none() {
            let larger_paper = larger_paper.get_or_init(|| misfit::larger_paper(&needs, options.paper));
            painter.report(misfit::explain(side, options, *larger_paper));
        }
        plan.map(|plan| BoardPage::new(side, plan))
    };
    needs.iter().filter_map(board).collect()
}

/// One side, for a picture: at the usual size if it fits there, and else as large as it needs.
pub fn portrait(painter: &Painter, side: &Side) -> Option<BoardPage> {
    let needs = Needs::new(painter, side, false);
    let plan = needs.plan(Paper::SHARED_AREA, 1.0).or_else(|| needs.plan(needs.natural_size(), 1.0))?;
    Some(BoardPage::new(&needs, plan))
}

/// For each side, how many dice lie flat in its smallest scrapyard on the design's own paper.
pub fn scrapyard_capacity(design: &Design) -> Vec<u32> {
    let painter = Painter::new(design, Default::default());
    let needs: Vec<Needs> = design.game.sides().iter().map(|side| Needs::new(&painter, side, false)).collect();
    let (area, zoom) = common_area(&needs, design.print.paper.unwrap_or(Paper::LETTER));
    let capacity = |side: &Needs| {
        let plan = side.plan(area, zoom).or_else(|| side.plan(side.natural_size(), 1.0))?;
        Some(BoardPage::new(side, plan).scrapyard_capacity())
    };
    needs.iter().map(|side| capacity(side).unwrap_or(0)).collect()
}

/// The sides share one outline, so that they are in register back to back. On large paper the
/// type and art are enlarged; the slots never are.
fn common_area(sides: &[Needs], paper: Paper) -> (Size, f64) {
    let (printable, usual) = (paper.printable(), Paper::SHARED_AREA);
    let largest_zoom = (printable.width / usual.width).min(printable.height / usual.height).min(2.0);
    let zooms = (0..=10).rev().map(|step| 1.0 + 0.1 * f64::from(step)).filter(|&zoom| zoom <= largest_zoom.max(1.0));
    let comfortable = |zoom: f64| (printable.min(Size::new(1.3 * usual.width, 1.15 * usual.height) * zoom), zoom);
    // A board in the shared area can also be printed at true size on the other paper.
    let shared = [Paper::LETTER, Paper::A4].contains(&paper).then_some((usual, 1.0));
    let mut choices = shared.into_iter().chain(zooms.flat_map(|zoom| [comfortable(zoom), (printable, zoom)]));
    choices.find(|&(area, zoom)| sides.iter().all(|side| side.fits(area, zoom))).unwrap_or((printable, 1.0))
}

fn page(needs: &Needs, plan: &BoardLayout) -> Page {
    let title = crate::design::Text::figure(needs.side.name());
    let enlarge = Affine::scale(plan.zoom);
    let slots = plan.boxes.iter().flatten().flat_map(|placed| &placed.slots);
    let mut header = Default::default();
    let page = Page::new(&title, plan.size, plan.zoom, |canvas| header = draw::board(needs, plan, canvas));
    Page {
        regions: regions::regions(needs.side, plan, header),
        whole: slots.map(|slot| enlarge.transform_rect_bbox(slot.inset(crate::print::art::slots::FRAME))).collect(),
        seams: plan.seams().map(|seams| seams.into_iter().map(|seam| seam * plan.zoom).collect()),
        ..page
    }
}
