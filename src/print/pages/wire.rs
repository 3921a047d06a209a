//! Where each part of a board is, as the page in the browser is told.

use serde::Serialize;

use super::{Page, Part, Region};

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
    pub is_outdated: bool,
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

impl Board {
    pub fn of(Page { title, size, regions, .. }: &Page) -> Board {
        let region = |&Region { part, rect, .. }: &Region| {
            let [x, y, width, height] = [rect.x0, rect.y0, rect.width(), rect.height()].map(|length| length as f32);
            BoardRegion { part: part.into(), x, y, width, height }
        };
        let regions = regions.iter().map(region).collect();
        Board { name: title.clone(), width: size.width, height: size.height, regions, is_outdated: false }
    }
}
