//! Pictures of boards and sheets, and where each part of a board is.

use base64::Engine;
use serde::{Deserialize, Serialize};

use super::outline::SideOutline;
use super::{Editor, Notice, Snapshot};
use crate::design::edit::Edit;
use crate::graphics::geom::{Affine, INCH};
use crate::graphics::scene::{Canvas, Sheet};
use crate::print::art::Painter;
use crate::print::export::png::{Effort, png};
use crate::print::export::svg::svg;
use crate::print::pages::{Page, Part, Region, board};

/// Beyond this, an SVG is the quicker.
const MOST_PIXELS: f64 = 6e6;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PictureRequest {
    pub page: PageId,
    /// Edits to draw a board with, and not to save.
    pub trying: Vec<Edit>,
    /// The width of a PNG, which a browser shows several times sooner than the SVG that it gets otherwise.
    pub pixels: Option<u16>,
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
    image: DrawnImage,
    board: Option<Board>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum DrawnImage {
    Svg(String),
    /// In base64.
    Png(String),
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

impl Editor {
    pub(super) fn picture(&self, PictureRequest { page, trying, pixels }: PictureRequest) -> Result<Drawing, Notice> {
        let of_board = |board: &DrawnBoard| Drawing::new(&board.page.alone(), Some(board.board()), pixels);
        let drawing = match page {
            PageId::Sheet(page) => self.sheet(page).map(|sheet| Drawing::new(sheet, None, pixels)),
            PageId::Board(side) if trying.is_empty() => self.boards.0.get(side).and_then(Option::as_ref).map(of_board),
            PageId::Board(side) => {
                let tried = self.current.with_bytes(&self.current.bytes_with(&trying)?);
                DrawnBoard::new(&tried, side).as_ref().map(of_board)
            }
        };
        drawing.ok_or_else(|| Notice::new("this page cannot be drawn", "mend the design's errors"))
    }

    fn sheet(&self, page: usize) -> Option<&Sheet> {
        self.last_sound.as_ref()?.job.as_ref()?.document.sheets.get(page.checked_sub(1)?)
    }
}

impl Drawing {
    fn new(sheet: &Sheet, board: Option<Board>, pixels: Option<u16>) -> Drawing {
        let image = match pixels.and_then(|pixels| png_across(sheet, pixels)) {
            Some(bytes) => DrawnImage::Png(base64::engine::general_purpose::STANDARD.encode(bytes)),
            None => DrawnImage::Svg(String::from_utf8_lossy(&svg(sheet)).into()),
        };
        Drawing { image, board }
    }
}

/// Exactly this wide, since a browser blurs what it must resize.
fn png_across(sheet: &Sheet, pixels: u16) -> Option<Vec<u8>> {
    const DPI: u32 = 100;
    let per_millimeter = f64::from(pixels) / sheet.size.width;
    if !(1.0..=MOST_PIXELS).contains(&(sheet.size * per_millimeter).area()) {
        return None;
    }
    let zoom = per_millimeter * INCH / f64::from(DPI);
    let art = Canvas::draw(|canvas| canvas.place(&sheet.art, Affine::scale(zoom)));
    png(&Sheet { size: sheet.size * zoom, art, cut: None, ..sheet.clone() }, DPI, Effort::Quick).ok()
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
