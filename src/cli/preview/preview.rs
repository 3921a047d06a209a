//! The sheets of a good save as pictures, and where each box of a board is on them.

use std::collections::HashSet;
use std::sync::Arc;

use super::saves::fingerprint;
use crate::game::Game;
use crate::graphics::geom::{Affine, Point, Rect, Size};
use crate::graphics::scene::{Art, Node, Sheet};
use crate::graphics::theme::Palette;
use crate::print::build::{PrintJob, export_each};
use crate::print::export::svg::svg;
use crate::print::pages::board::BoardPage;

pub struct Preview {
    pub save: u64,
    pub title: String,
    pub version: String,
    pub game: Game,
    pub palette: Palette,
    pub paper: String,
    /// With every copy.
    pub page_count: usize,
    /// By `Side::index`.
    pub boards: Vec<BoardPicture>,
    /// The sheets that are not whole boards.
    pub others: Vec<Picture>,
}

#[derive(Clone)]
pub struct Picture {
    pub title: String,
    /// The first page that has it, from 1. A board in tiles is whole on no page.
    pub page: Option<usize>,
    pub size: Size,
    /// Made from the contents, so that a browser fetches only the pictures that have changed.
    pub address: String,
    pub svg: Arc<Vec<u8>>,
}

pub struct BoardPicture {
    pub picture: Picture,
    /// From the plan's units to millimeters on the picture.
    pub placement: Affine,
    /// By track, then box.
    pub boxes: Vec<Vec<BoxPlace>>,
}

pub struct BoxPlace {
    pub frame: Rect,
    pub slots: Vec<Rect>,
    /// Where a worker stands that has climbed it.
    pub spot: Point,
}

impl Preview {
    pub fn new(save: u64, design: &crate::design::Design, job: &PrintJob) -> Preview {
        let mut seen = HashSet::new();
        let numbered = job.document.sheets.iter().zip(1..);
        let (mut sheets, pages): (Vec<Sheet>, Vec<usize>) = numbered
            .filter(|(sheet, _)| seen.insert(Arc::as_ptr(&sheet.art)))
            .map(|(sheet, page)| (sheet.clone(), page))
            .unzip();
        let places: Vec<(usize, Affine)> = job.boards.iter().map(|board| find_or_add(board, &mut sheets)).collect();

        let drawn =
            export_each(crate::cli::cores(), &sheets, |sheet| Ok(svg(sheet))).expect("every sheet can be an SVG");
        let picture = |index: usize| Picture {
            title: sheets[index].title.clone(),
            page: pages.get(index).copied(),
            size: sheets[index].size,
            address: format!("/pages/{:016x}.svg", fingerprint(&drawn[index])),
            svg: Arc::clone(&drawn[index]),
        };
        let boards = job.boards.iter().zip(&places).map(|(BoardPage { plan, .. }, &(index, placement))| {
            let place = |track: usize, level: usize| BoxPlace {
                frame: plan.level(track, level),
                slots: plan.boxes[track][level - 1].slots.clone(),
                spot: plan.spot(track, level),
            };
            let boxes = |track| (1..plan.rows.len()).map(|level| place(track, level)).collect();
            BoardPicture {
                picture: picture(index),
                placement: placement.pre_scale(plan.zoom),
                boxes: (0..plan.columns.len()).map(boxes).collect(),
            }
        });
        let others = (0..sheets.len()).filter(|&index| places.iter().all(|place| place.0 != index));
        Preview {
            save,
            title: design.credits.title.clone(),
            version: design.credits.version.clone(),
            game: design.game.clone(),
            palette: design.palette,
            paper: job.options.paper.title().to_string(),
            page_count: job.document.sheets.len(),
            boards: boards.collect(),
            others: others.map(picture).collect(),
        }
    }

    pub fn pictures(&self) -> impl Iterator<Item = &Picture> {
        self.boards.iter().map(|board| &board.picture).chain(&self.others)
    }
}

/// The sheet that has the board, and where. A board in tiles gets a sheet of its own, as if glued together.
fn find_or_add(board: &BoardPage, sheets: &mut Vec<Sheet>) -> (usize, Affine) {
    let page = &board.page;
    let found = sheets.iter().enumerate().find_map(|(index, sheet)| Some((index, placement(&page.art, &sheet.art)?)));
    found.unwrap_or_else(|| {
        sheets.push(Sheet { title: page.title.clone(), size: page.size, art: Arc::clone(&page.art), cut: None });
        (sheets.len() - 1, Affine::IDENTITY)
    })
}

fn placement(part: &Arc<Art>, whole: &Arc<Art>) -> Option<Affine> {
    if Arc::ptr_eq(part, whole) {
        return Some(Affine::IDENTITY);
    }
    whole.nodes.iter().find_map(|node| match node {
        Node::Group { art, transform, clip: None } => Some(*transform * placement(part, art)?),
        _ => None,
    })
}
