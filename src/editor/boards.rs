//! Pictures of boards and sheets.

use base64::Engine;
use serde::{Deserialize, Serialize};

use super::actions::edited;
use super::outline::SideOutline;
use super::phrases::{self, Retyping, TextRegion};
use super::{Editor, Notice, Snapshot};
use crate::design::edit::Edit;
use crate::graphics::geom::{Affine, INCH};
use crate::graphics::scene::{Canvas, Sheet};
use crate::print::art::Painter;
use crate::print::build::PrintJob;
use crate::print::bundle::{self, Forecast};
use crate::print::export::png::{Effort, png};
use crate::print::export::svg::svg;
pub use crate::print::pages::wire::{Board, BoardPart};
use crate::print::pages::{Page, board};

/// Beyond this, an SVG is the quicker.
const MOST_PIXELS: f64 = 6e6;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PictureRequest {
    pub page: PageId,
    /// Edits to draw the page with, and not to save.
    pub trying: Vec<Edit>,
    /// Likewise.
    pub retyping: Option<Retyping>,
    /// The width of a PNG, which a browser shows several times sooner than the SVG that it gets otherwise.
    pub pixels: Option<u16>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum PageId {
    /// A side's, whole and without the paper's margins.
    Board(usize),
    /// By its page number, from 1.
    Sheet(usize),
    /// With no forecast, it claims nothing of play.
    SellSheet(Option<Forecast>),
    Cover,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Drawing {
    image: DrawnImage,
    width: f64,
    height: f64,
    texts: Vec<TextRegion>,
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

impl Editor {
    pub(super) fn picture(&self, request: PictureRequest) -> Result<Drawing, Notice> {
        let PictureRequest { page, trying, retyping, pixels } = request;
        let tried = match retyping {
            None if trying.is_empty() => None,
            None => Some(edited(&self.current.project, &trying)?),
            Some(retyping) => Some(retyping.take(&edited(&self.current.project, &trying)?)?),
        };
        let tried = tried.map(|project| self.current.read_again(&project));
        let sound = tried.as_ref().or(self.last_sound.as_deref());
        let of_pitch = |forecast: &Forecast, is_cover: bool| {
            let mut pages = bundle::preview(sound?.loaded.design.as_ref()?, forecast).0;
            let cover = pages.pop();
            Some(Drawing::new(&if is_cover { cover } else { pages.pop() }?.alone(), sound?, pixels))
        };
        let drawing = match page {
            PageId::Board(side) => {
                let board =
                    tried.as_ref().map_or_else(|| self.boards.0.get(side)?.clone(), |it| DrawnBoard::new(it, side));
                let snapshot = tried.as_ref().unwrap_or(&self.current);
                board.map(|board| Drawing {
                    board: Some(board.board()),
                    ..Drawing::new(&board.page.alone(), snapshot, pixels)
                })
            }
            PageId::Sheet(page) => sound.and_then(|snapshot| {
                let job = snapshot.job.as_ref().filter(|job| job.sound)?;
                Some(Drawing::new(&upright(job, page.checked_sub(1)?)?, snapshot, pixels))
            }),
            PageId::SellSheet(forecast) => of_pitch(&forecast.unwrap_or_default(), false),
            PageId::Cover => of_pitch(&Forecast::default(), true),
        };
        drawing.ok_or_else(|| Notice::new("this page cannot be drawn", "mend the design's errors"))
    }
}

/// A sheet as a reader would hold it, where its page was turned to suit the printer.
pub fn upright(job: &PrintJob, index: usize) -> Option<Sheet> {
    let sheet = job.document.sheets.get(index)?;
    let placement = job.pages.iter().flat_map(|page| &page.placements).find(|placement| placement.sheet == index);
    let [cosine, sine, ..] = placement.map_or(Affine::IDENTITY, |placement| placement.transform).as_coeffs();
    if sine == 0.0 {
        return Some(sheet.clone());
    }
    let turn = Affine::new([cosine, -sine, sine, cosine, 0.0, 0.0]);
    let turned = turn.transform_rect_bbox(sheet.size.to_rect());
    let art = Canvas::draw(|canvas| canvas.place(&sheet.art, turn.then_translate(-turned.origin().to_vec2())));
    Some(Sheet { title: sheet.title.clone(), size: turned.size(), art, cut: None })
}

impl Drawing {
    fn new(sheet: &Sheet, snapshot: &Snapshot, pixels: Option<u16>) -> Drawing {
        let image = match pixels.and_then(|pixels| png_across(sheet, pixels)) {
            Some(bytes) => DrawnImage::Png(base64::engine::general_purpose::STANDARD.encode(bytes)),
            None => DrawnImage::Svg(String::from_utf8_lossy(&svg(sheet)).into()),
        };
        let (width, height) = sheet.size.into();
        Drawing { image, width, height, texts: phrases::regions(&sheet.art, snapshot), board: None }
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
        let sides = SideOutline::all(snapshot.document.as_ref());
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
        let mut board = Board::of(&self.page);
        board.is_outdated = self.is_outdated;
        board
    }
}
