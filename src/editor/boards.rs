//! Pictures of boards and sheets, and where each part of a board is.

use serde::{Deserialize, Serialize};

use super::Snapshot;
use super::outline::SideOutline;
use crate::design::edit::Edit;
use crate::graphics::scene::Sheet;
use crate::print::art::Painter;
use crate::print::export::svg::svg;
use crate::print::pages::{Page, Part, Region, board};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PictureRequest {
    pub page: PageId,
    /// Edits to draw a board with, and not to save.
    pub trying: Vec<Edit>,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum PageId {
    /// A side's, whole and without the paper's margins.
    Board(usize),
    /// By its page number, from 1.
    Sheet(usize),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Drawing {
    svg: String,
    board: Option<Board>,
}

/// Lengths are in millimeters.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Board {
    name: String,
    width: f64,
    height: f64,
    /// A part comes before those that lie on it.
    regions: Vec<BoardRegion>,
    /// Whether it is from before an error that keeps the side from being drawn.
    is_outdated: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardRegion {
    part: BoardPart,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum BoardPart {
    Title,
    SideName,
    Goal,
    Label { track: usize },
    Box { track: usize, stage: usize },
    BoxName { track: usize, stage: usize },
    Slot { track: usize, stage: usize, slot: usize },
    Worker { track: usize, level: usize },
    Contribution { track: usize, level: usize },
    Scrapyard { track: usize },
    ScrapRate { level: usize },
    Bonus { track: usize, stage: usize },
    Round { round: u32 },
}

impl From<Part> for BoardPart {
    fn from(part: Part) -> BoardPart {
        match part {
            Part::Title => BoardPart::Title,
            Part::SideName => BoardPart::SideName,
            Part::Goal => BoardPart::Goal,
            Part::Label { track } => BoardPart::Label { track },
            Part::Box { track, stage } => BoardPart::Box { track, stage },
            Part::BoxName { track, stage } => BoardPart::BoxName { track, stage },
            Part::Slot(spot) => BoardPart::Slot { track: spot.track, stage: spot.stage, slot: spot.slot },
            Part::Worker { track, level } => BoardPart::Worker { track, level },
            Part::Contribution { track, level } => BoardPart::Contribution { track, level },
            Part::Scrapyard { track } => BoardPart::Scrapyard { track },
            Part::ScrapRate { level } => BoardPart::ScrapRate { level },
            Part::Bonus { track, stage } => BoardPart::Bonus { track, stage },
            Part::Round(round) => BoardPart::Round { round },
        }
    }
}

impl Drawing {
    pub fn of_sheet(snapshot: &Snapshot, page: usize) -> Option<Drawing> {
        Some(Drawing::new(snapshot.job.as_ref()?.document.sheets.get(page.checked_sub(1)?)?, None))
    }

    pub fn of_board(snapshot: &Snapshot, side: usize) -> Option<Drawing> {
        DrawnBoard::new(snapshot, side).as_ref().map(DrawnBoard::drawing)
    }

    fn new(sheet: &Sheet, board: Option<Board>) -> Drawing {
        Drawing { svg: String::from_utf8_lossy(&svg(sheet)).into(), board }
    }
}

/// The newest board that could be drawn of each side.
#[derive(Default)]
pub struct DrawnBoards(Vec<Option<DrawnBoard>>);

#[derive(Clone)]
struct DrawnBoard {
    page: Page,
    is_outdated: bool,
}

impl DrawnBoards {
    pub fn redraw(&mut self, snapshot: &Snapshot) {
        let earlier = std::mem::take(&mut self.0);
        let outdated = |board: &DrawnBoard| DrawnBoard { is_outdated: true, ..board.clone() };
        let sides = SideOutline::all(snapshot);
        if sides.is_empty() {
            self.0.extend(earlier.iter().map(|board| board.as_ref().map(outdated)));
        }
        for (index, side) in sides.iter().enumerate() {
            let by_name = earlier.iter().flatten().find(|board| board.page.title == side.name);
            let before = by_name.or_else(|| earlier.get(index)?.as_ref());
            self.0.push(DrawnBoard::new(snapshot, index).or_else(|| before.map(outdated)));
        }
    }

    pub fn drawing(&self, side: usize) -> Option<Drawing> {
        self.0.get(side)?.as_ref().map(DrawnBoard::drawing)
    }

    pub fn boards(&self) -> Vec<Option<Board>> {
        self.0.iter().map(|board| board.as_ref().map(DrawnBoard::board)).collect()
    }
}

impl DrawnBoard {
    /// A side that is too large for its paper is drawn all the same, so that it can be mended.
    fn new(snapshot: &Snapshot, index: usize) -> Option<DrawnBoard> {
        let (design, job) = snapshot.loaded.design.as_ref().zip(snapshot.job.as_ref())?;
        let printed = job.boards.iter().find(|board| board.side() == index).map(|board| board.page.clone());
        let page = printed.or_else(|| {
            let side = design.game.sides().iter().find(|side| side.index() == index)?;
            Some(board::portrait(&Painter::new(design, job.options.ink), side)?.page)
        });
        Some(DrawnBoard { page: page?, is_outdated: false })
    }

    fn drawing(&self) -> Drawing {
        Drawing::new(&self.page.alone(), Some(self.board()))
    }

    fn board(&self) -> Board {
        let region = |&Region { part, rect, .. }: &Region| {
            let [x, y, width, height] = [rect.x0, rect.y0, rect.width(), rect.height()].map(|length| length as f32);
            BoardRegion { part: part.into(), x, y, width, height }
        };
        let Page { title, size, regions, .. } = &self.page;
        let regions = regions.iter().map(region).collect();
        Board { name: title.clone(), width: size.width, height: size.height, regions, is_outdated: self.is_outdated }
    }
}
