//! The sets of files that `release` and `pitch` write.
//!
//! Whatever passes `check` must give both. So a fault on a page that `check` does not lay out
//! is only a warning here.

mod forecast;
mod pitch;
mod release;
mod texts;

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

pub use forecast::{Forecast, forecast};
pub use pitch::{PitchChoices, pitch, preview};
pub use release::release;

use crate::balance;
use crate::design::load::Loaded;
use crate::design::problem::{Code, Problem, ProblemReport};
use crate::design::{Design, Paper, PrintChoices, PrintOptions};
use crate::graphics::geom::INCH;
use crate::graphics::scene::{Document, Sheet};
use crate::graphics::theme::Ink;
use crate::print::art::{Painter, banner};
use crate::print::build::{self, Host, OutputFile, PrintJob};
use crate::print::export::png::Effort;
use crate::print::export::{self, ExportError};
use crate::print::impose::{PlacedPage, Role};
use crate::print::pages::pitch::table;
use crate::print::pages::{Page, board};

/// Sharp on a screen, and light enough for e-mail.
const PICTURE_DPI: u32 = 200;
/// A picture of a very large board is still for a screen.
const MOST_PIXELS_ACROSS: f64 = 4000.0;

/// Named documents and pictures, checked but not yet exported.
#[derive(Default)]
pub struct Bundle {
    documents: Vec<(String, Document)>,
    pictures: Vec<(String, Sheet)>,
    /// How the names of the numbered pictures start.
    series: Option<String>,
    texts: Vec<OutputFile>,
    /// How the names of its files start.
    stem: String,
    has_zip: bool,
    /// Files that are not for the public, or not part of the game, and so stay out of the zip.
    pub beside: Vec<OutputFile>,
    /// What the designer should know of the files, in sentences.
    pub notes: Vec<String>,
    pub gaps: Vec<Gap>,
}

/// Something that a sell sheet lacks, and a line of `[pitch]` that would give it.
pub struct Gap {
    /// It follows "no".
    pub what: &'static str,
    pub example: &'static str,
}

impl Bundle {
    /// The zip is made from the files before it and not from a folder, so nothing stale gets into it.
    pub fn files(&self, host: Host) -> Result<Vec<OutputFile>, ExportError> {
        let mut files = Vec::new();
        for (name, document) in &self.documents {
            files.push(OutputFile::new(name, export::pdf::pdf(document)?));
        }
        let (names, sheets): (Vec<String>, Vec<Sheet>) = self.pictures.iter().cloned().unzip();
        let dpi = |sheet: &Sheet| PICTURE_DPI.min((MOST_PIXELS_ACROSS * INCH / sheet.size.max_side()).ceil() as u32);
        let pictures =
            build::export_each(host.threads, &sheets, |sheet| export::png::png(sheet, dpi(sheet), Effort::Small))?;
        let picture = |(name, bytes)| OutputFile { name, bytes, series: self.series.clone() };
        files.extend(names.into_iter().zip(pictures).map(picture));
        files.extend(self.texts.iter().cloned());
        if self.has_zip {
            files.push(OutputFile::new(format!("{}.zip", self.stem), zip(&files)?));
        }
        files.extend(self.beside.iter().cloned());
        Ok(files)
    }

    /// As few files as a browser must save: a zip, which a pitch has under this name, and what lies beside it.
    pub fn downloads(&self, fallback_name: &str, host: Host) -> Result<Vec<OutputFile>, ExportError> {
        let mut files = self.files(host)?;
        Ok(match self.has_zip {
            true => files.split_off(files.len() - self.beside.len() - 1),
            false => vec![OutputFile::new(fallback_name, zip(&files)?)],
        })
    }
}

pub fn zip(files: &[OutputFile]) -> zip::result::ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    // A fixed date and mode keep the bytes the same on every run.
    let options = SimpleFileOptions::default().last_modified_time(zip::DateTime::default()).unix_permissions(0o644);
    for file in files {
        archive.start_file(&file.name, options.compression_method(zip::CompressionMethod::Deflated))?;
        archive.write_all(&file.bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// The errors in a design's own copy and templates for a pitch and a release.
pub(super) fn problems_in_own_words(design: &Design) -> Vec<Problem> {
    let problems = pitch::problems_in_own_copy(design).into_iter().chain(texts::problems_in_own_texts(design));
    problems.filter(Problem::is_error).collect()
}

/// Runs `make` on a design that has loaded. It gives no bundle only if it has found an error.
fn checked(
    loaded: &Loaded,
    make: impl FnOnce(&Design, &mut Vec<Problem>) -> Option<Bundle>,
) -> (Option<Bundle>, ProblemReport) {
    let Some(design) = loaded.sound() else { return (None, build::prepare(loaded, &PrintChoices::default()).1) };
    let mut problems = Vec::new();
    let bundle = make(design, &mut problems);
    let report = loaded.report(problems);
    (bundle.filter(|_| report.errors() == 0), report)
}

fn own_paper(design: &Design) -> Paper {
    design.print.paper.unwrap_or(Paper::LETTER)
}

/// Plain pages on `paper`. A board that was designed for larger paper comes in tiles.
fn home_printing(paper: Paper, ink: Ink) -> PrintOptions {
    PrintOptions { paper, ink, tile: true, ..PrintOptions::default() }
}

/// What `check` finds on the pages of the design's own paper, if any of it is an error.
fn refusal(design: &Design) -> Option<Vec<Problem>> {
    let (job, problems) = build::lay_out(design, PrintChoices::default().resolve(&design.print).ok()?);
    (!job.sound).then_some(problems)
}

/// Whether a job for home printing shows that `check` passes on its paper, which saves asking.
fn vouches(design: &Design, job: &PrintJob) -> bool {
    job.sound && (design.print.tile == Some(true) || !job.pages.iter().any(PlacedPage::is_tiled))
}

fn as_warning(problem: Problem) -> Problem {
    let code = match problem.code {
        _ if !problem.is_error() => problem.code,
        Code::LabelTooLong | Code::TextDoesNotFit => Code::TightFit,
        _ => Code::LeftOut,
    };
    Problem { code, ..problem }
}

fn rules_sheets(job: &PrintJob) -> Vec<Sheet> {
    let placements = job.pages.iter().filter(|page| page.role == Role::Rules).flat_map(|page| &page.placements);
    placements.map(|placement| job.document.sheets[placement.sheet].clone()).collect()
}

/// A table that bots reached in mid-draft. Its board's problems are those of the board to print, so they are dropped.
fn table_scene(design: &Design) -> Page {
    const MOST_SEATS: usize = 4;
    let painter = Painter::new(design, Ink::Color);
    let (game, side) = (&design.game, banner::showcase_side(&painter));
    let players = MOST_SEATS.clamp(*game.players().start(), *game.players().end());
    let scene =
        |board: board::BoardPage| table::scene(&painter, &board.page, &balance::mid_draft(&game.table(side, players)));
    board::portrait(&painter, side).map_or_else(|| Page::blank(Paper::SHARED_AREA), scene)
}
