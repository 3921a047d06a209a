//! All that the page shows of a design, apart from its pictures and figures.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use serde::Serialize;

use super::boards::{Board, upright};
use super::fields::{InEffect, in_the_pages_words};
use super::history::LostEdit;
use super::outline::SideOutline;
use super::{Editor, Notice, Snapshot};
use crate::design::edit::{self, KeyPath, Value};
use crate::design::problem::{Code, LocatedProblem, Severity};
use crate::design::spreadsheet::LARGEST_SHEET;
use crate::game::Color;
use crate::graphics::scene::Sheet;
use crate::graphics::theme::Palette;
use crate::print::build::PrintJob;

const MISSING_FILE: &str = "choose the file again, or put it back where the design looks for it";

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct State {
    /// Changes with the design's own file. A change must quote it.
    revision: String,
    /// Changes with that, or with any file that the design names.
    key: String,
    /// `None` for the built-in design.
    file: Option<String>,
    title: String,
    version: String,
    /// The fewest and the most.
    players: (usize, usize),
    palette: BTreeMap<&'static str, String>,
    /// The file's keys, unless it does not parse.
    document: Option<Value>,
    in_effect: InEffect,
    /// Those that do not follow the language.
    edited_templates: Vec<OwnTemplate>,
    /// Of a spreadsheet, in bytes.
    largest_sheet: usize,
    sides: Vec<SideOutline>,
    /// By side.
    boards: Vec<Option<Board>>,
    /// The last that had no error.
    printing: Option<Printing>,
    is_sound: bool,
    errors: usize,
    warnings: usize,
    /// The first of those.
    problems: Vec<ShownProblem>,
    /// What an undo would take back.
    undo: Option<String>,
    redo: Option<String>,
    /// The edits that another program has saved over.
    lost: Vec<LostEdit>,
    /// Why this version is not in the history.
    unkept: Option<Notice>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Printing {
    paper: String,
    page_count: usize,
    /// Copies are listed once.
    sheets: Vec<PrintedSheet>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PrintedSheet {
    title: String,
    /// From 1.
    page: usize,
    width: f64,
    height: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OwnTemplate {
    /// In `[text]`.
    key: &'static str,
    label: &'static str,
    file: String,
}

/// A problem, with the key that causes it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShownProblem {
    notice: Notice,
    is_error: bool,
    /// Whether larger paper might mend it.
    is_about_room: bool,
    /// `None` if it is in another file, or the design does not parse.
    path: Option<KeyPath>,
    file: String,
    line: usize,
    source: String,
}

impl Editor {
    pub(super) fn state(&self) -> Box<State> {
        let (current, last_sound) = (&self.current, self.last_sound.as_deref());
        let design = self.newest_design().loaded.design.as_ref();
        let players = design.map_or(1..=1, |design| design.game.players());
        Box::new(State {
            revision: current.revision(),
            key: current.key.clone(),
            file: (!self.is_built_in).then(|| current.project.path().display().to_string()),
            title: design.map_or("diceworks".into(), |design| design.credits.title.clone()),
            version: design.map(|design| design.credits.version.clone()).unwrap_or_default(),
            players: players.into_inner(),
            palette: named_colors(design.map(|design| design.palette).unwrap_or_default()),
            document: current.document.clone(),
            in_effect: InEffect::new(&current.choices),
            edited_templates: design.iter().flat_map(|design| &design.templates.edited).map(OwnTemplate::new).collect(),
            largest_sheet: LARGEST_SHEET,
            sides: SideOutline::all(current.document.as_ref()),
            boards: self.boards.boards(),
            printing: last_sound.and_then(|sound| sound.job.as_ref()).map(Printing::new),
            is_sound: current.sound().is_ok(),
            errors: current.report.errors(),
            warnings: current.report.warnings(),
            problems: current.report.entries().into_iter().map(|entry| ShownProblem::new(entry, current)).collect(),
            undo: self.history.undo_label(),
            redo: self.history.redo_label(),
            lost: self.lost.clone(),
            unkept: self.unkept.clone(),
        })
    }
}

fn named_colors(Palette { iron, brass, gold, cream, dice }: Palette) -> BTreeMap<&'static str, String> {
    let metals = [("iron", iron), ("brass", brass), ("gold", gold), ("cream", cream)];
    let dice = Color::ALL.map(|color| (color.name(), dice[color]));
    metals.into_iter().chain(dice).map(|(name, paint)| (name, paint.hex())).collect()
}

impl OwnTemplate {
    fn new((key, file): &(&'static str, String)) -> OwnTemplate {
        let label = KeyPath::root().key("text").key(key).declaration().map_or(*key, |key| key.label);
        OwnTemplate { key, label, file: file.clone() }
    }
}

impl Printing {
    fn new(job: &PrintJob) -> Printing {
        let mut seen = HashSet::new();
        let distinct = job.document.sheets.iter().zip(1..).filter(|(sheet, _)| seen.insert(Arc::as_ptr(&sheet.art)));
        let sheets = distinct.filter_map(|(_, page)| {
            let Sheet { title, size, .. } = upright(job, page - 1)?;
            Some(PrintedSheet { title, page, width: size.width, height: size.height })
        });
        let (paper, page_count) = (job.options.paper.title().to_string(), job.document.sheets.len());
        Printing { paper, page_count, sheets: sheets.collect() }
    }
}

impl ShownProblem {
    fn new(entry: LocatedProblem, snapshot: &Snapshot) -> ShownProblem {
        let LocatedProblem { severity, code, message, help, file, line, column, source } = entry;
        let design = Some(snapshot.project.design()).filter(|_| file == snapshot.project.path().display().to_string());
        let help = if code == Code::MissingAsset.name() { MISSING_FILE } else { help };
        // What no control can mend is mended in the file, in the file's own words.
        let has_control = snapshot.document.is_some() && design.is_some() && code != Code::UnknownKey.name();
        let worded = |text: &str| if has_control { in_the_pages_words(text) } else { text.into() };
        ShownProblem {
            notice: Notice::new(worded(message), worded(help)),
            is_error: severity == Severity::Error.name(),
            is_about_room: [Code::BoardDoesNotFit, Code::TextDoesNotFit].map(Code::name).contains(&code),
            path: design.and_then(|bytes| edit::path_at(bytes, line, column)),
            file: file.into(),
            line,
            source,
        }
    }
}
