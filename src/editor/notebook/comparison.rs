//! Two versions side by side: what differs, in words and on their boards.

use serde::{Deserialize, Serialize};

use crate::design::Design;
use crate::design::difference::{Change, Meaning};
use crate::design::edit::{CONTRIBUTE, KeyPath};
use crate::design::load::Files;
use crate::design::project::Project;
use crate::design::versions::{self, Kept, Versions};
use crate::editor::{Notice, Snapshot};
use crate::graphics::theme::Ink;
use crate::print::art::Painter;
use crate::print::build::OutputFile;
use crate::print::changes::Revision;
use crate::print::export::svg::svg;
use crate::print::pages::{Part, board};

/// Kept versions by number. `None` is the design as it is now.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct VersionPair {
    old: Option<String>,
    new: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct VersionComparison {
    /// Those that are on no side, such as to the rules.
    changes: Vec<String>,
    sides: Vec<ComparedSide>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ComparedSide {
    /// Its newer one.
    name: String,
    changes: Vec<String>,
    /// `None` for a version that lacks it.
    old: Option<MarkedBoard>,
    new: Option<MarkedBoard>,
}

/// Lengths are in millimeters.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MarkedBoard {
    svg: String,
    width: f64,
    height: f64,
    marks: Vec<ChangeMark>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChangeMark {
    /// Among its side's changes.
    change: usize,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

pub enum Version<'a> {
    Now(&'a Project, &'a Design),
    Kept(Box<Kept>),
}

impl Version<'_> {
    fn project(&self) -> &Project {
        match self {
            Version::Now(project, _) => project,
            Version::Kept(kept) => &kept.project,
        }
    }

    pub fn design(&self) -> &Design {
        match self {
            Version::Now(_, design) => design,
            Version::Kept(kept) => kept.design(),
        }
    }
}

impl VersionPair {
    /// The older, and the newer.
    pub(super) fn open<'a>(&self, snapshot: &'a Snapshot, files: &dyn Files) -> Result<[Version<'a>; 2], Notice> {
        let open = |number: &Option<String>| match number {
            Some(number) => Ok(Version::Kept(Box::new(Versions::new(snapshot.project.path(), files).open(number)?))),
            None => snapshot.sound().map(|(design, _)| Version::Now(&snapshot.project, design)),
        };
        Ok([open(&self.old)?, open(&self.new)?])
    }
}

pub fn compare([old, new]: &[Version; 2]) -> Result<VersionComparison, Notice> {
    let changes = versions::changes(old.project(), new.project())?;
    let (before, after) = (Meaning::of(old.project().design())?, Meaning::of(new.project().design())?);
    let (old, new) = (old.design(), new.design());
    let now_at = |index| before.counterpart(&KeyPath::side(index), &after)?.index_in("side");
    let earlier = Vec::from_iter((0..old.game.sides().len()).map(|index| (index, now_at(index))));
    let origin = |index| earlier.iter().find(|(_, now)| *now == Some(index)).map(|&(origin, _)| origin);
    let present = (0..new.game.sides().len()).map(|index| (origin(index), Some(index)));
    let gone = earlier.iter().filter(|(_, now)| now.is_none()).map(|&(index, _)| (Some(index), None));

    let side = |(was, is): (Option<usize>, Option<usize>)| {
        let is_at = |path: &Option<KeyPath>, side: Option<usize>| {
            side.is_some() && path.as_ref().and_then(|path| path.index_in("side")) == side
        };
        let own =
            Vec::from_iter(changes.iter().filter(|change| is_at(&change.after, is) || is_at(&change.before, was)));
        let named = is.map(|index| &new.game.sides()[index]).or(was.map(|index| &old.game.sides()[index]));
        ComparedSide {
            name: named.map(|side| side.name().into()).unwrap_or_default(),
            changes: own.iter().map(|&change| within_side(change)).collect(),
            old: was.and_then(|index| marked(old, index, own.iter().map(|change| change.before.as_ref()))),
            new: is.and_then(|index| marked(new, index, own.iter().map(|change| change.after.as_ref()))),
        }
    };
    let general = changes.iter().filter(|change| change.path().index_in("side").is_none());
    Ok(VersionComparison {
        changes: general.map(Change::to_string).collect(),
        sides: present.chain(gone).map(side).collect(),
    })
}

/// It is listed under its side's name, and need not repeat that.
fn within_side(change: &Change) -> String {
    Change { side: None, ..change.clone() }.to_string()
}

fn marked<'a>(design: &Design, side: usize, paths: impl Iterator<Item = Option<&'a KeyPath>>) -> Option<MarkedBoard> {
    let page = board::portrait(&Painter::new(design, Ink::Color), &design.game.sides()[side])?.page;
    let marks = paths.enumerate().filter_map(|(change, path)| {
        let parts = parts_at(path?);
        let rect = parts.iter().find_map(|&part| page.regions.iter().find(|region| region.part == part))?.rect;
        Some(ChangeMark { change, x: rect.x0, y: rect.y0, width: rect.width(), height: rect.height() })
    });
    let svg = String::from_utf8_lossy(&svg(&page.alone())).into();
    Some(MarkedBoard { marks: marks.collect(), svg, width: page.size.width, height: page.size.height })
}

/// Where a key of a side is drawn, best first. Equal scrap rates share one place, that of the lowest level.
fn parts_at(path: &KeyPath) -> Vec<Part> {
    let [track, stage, level, rate] = ["track", "boxes", CONTRIBUTE, "scrap_rate"].map(|key| path.index_in(key));
    match (track, stage, level, rate, &path.keys()[..]) {
        (.., ["side", "targets", ..] | [.., "locked"]) => Vec::new(),
        (Some(track), Some(stage), ..) => vec![Part::Box { track, stage }],
        (Some(track), _, Some(level), ..) => vec![Part::Contribution { track, level }],
        (Some(track), ..) => vec![Part::Label { track }],
        (.., Some(rate), _) => (0..=rate).rev().map(|level| Part::ScrapRate { level }).collect(),
        (.., ["side", "name"]) => vec![Part::SideName],
        (.., ["side", "tracks_to_win"]) => vec![Part::Goal],
        _ => Vec::new(),
    }
}

pub fn change_sheet(snapshot: &Snapshot, files: &dyn Files, pair: &VersionPair) -> Result<OutputFile, Notice> {
    let [old, new] = pair.open(snapshot, files)?;
    let changes = versions::changes(old.project(), new.project())?;
    let note = Versions::new(snapshot.project.path(), files).note(&new.design().credits.version);
    let (sheet, problems) =
        Revision { old: old.design(), new: new.design(), changes: &changes, note }.lay_out(&snapshot.choices);
    let error =
        problems.iter().find(|problem| problem.is_error()).map(|problem| Notice::new(&problem.message, &problem.help));
    Ok(sheet.ok_or_else(|| error.unwrap_or_else(|| Notice::new("the change sheet cannot be made", "")))?.pdf()?)
}
