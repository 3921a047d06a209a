//! Whatever the command line writes, as files to download.

use std::sync::atomic::AtomicBool;

use base64::Engine;
use serde::{Deserialize, Serialize};

use crate::balance::{self, Settings};
use crate::design::load::Files;
use crate::design::problem::{Code, ProblemReport, Severity};
use crate::design::{Format, PrintChoices, spreadsheet};
use crate::editor::notebook::{self, VersionPair};
use crate::editor::{Notice, Snapshot};
use crate::print::build::{self, OutputFile};
use crate::print::bundle::{self, Bundle, PitchChoices};
use crate::print::export::ExportError;
use crate::print::tabletop::{self, PictureFolder};
use crate::print::{Host, changes};
use crate::wording::list;

/// For each side and player count. A log has every move.
const LOGGED_GAMES: u64 = 100;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ExportKind {
    Pdf,
    /// The PDF, with a feedback sheet.
    Playtest,
    Side {
        name: String,
    },
    /// Every page as an SVG and a PNG.
    Pictures,
    Release,
    Pitch {
        balance: bool,
    },
    /// `folder` is the address or the path at which the pictures will be.
    Tabletop {
        folder: String,
    },
    Spreadsheet,
    /// As `simulate --json` prints it.
    Report,
    /// As `simulate --log` writes it.
    Log,
    ChangeSheet {
        versions: VersionPair,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Download {
    files: Vec<DownloadedFile>,
    /// What the designer should know of them, in sentences.
    notes: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DownloadedFile {
    name: String,
    base64: String,
}

pub fn download(snapshot: &Snapshot, kind: ExportKind, files: &dyn Files, host: Host) -> Result<Download, Notice> {
    let ((design, job), loaded) = (snapshot.sound()?, &snapshot.loaded);
    let (stem, mut notes) = (build::stem(design), Vec::new());
    let job_with = |choices| Notice::unless_made(build::prepare(loaded, &choices));
    let mut bundled = |bundle: Bundle| {
        notes.extend(bundle.notes.iter().cloned());
        if !bundle.gaps.is_empty() {
            let gaps = list(bundle.gaps.iter().map(|gap| gap.what), "or");
            notes.push(format!("The sell sheet gives no {gaps}. Open Sell sheet to add your own."));
        }
        bundle.downloads(&format!("{stem}-pitch.zip"), host)
    };
    let settings = || Settings { threads: host.threads, ..Settings::of(design, &job.scrapyard_capacities()) };
    let (chosen, never) = (snapshot.choices.clone(), AtomicBool::new(false));
    let made = match kind {
        ExportKind::Pdf => vec![job.pdf(host)?],
        ExportKind::Playtest => vec![job_with(PrintChoices { feedback: Some(true), ..chosen })?.pdf(host)?],
        ExportKind::Side { name } => vec![job_with(PrintChoices { sides: vec![name], ..chosen })?.pdf(host)?],
        ExportKind::Pictures => {
            let job =
                job_with(PrintChoices { formats: Some(vec![Format::Svg, Format::Png]), copies: Some(1), ..chosen })?;
            vec![zipped(format!("{stem}-pictures.zip"), &job.files(host)?)?]
        }
        ExportKind::Release => {
            let mut release = Notice::unless_made(bundle::release(loaded, host))?;
            changes::add_to_release(&mut release, &snapshot.project, design, files);
            bundled(release)?
        }
        ExportKind::Pitch { balance } => {
            bundled(Notice::unless_made(bundle::pitch(loaded, PitchChoices { balance, ..Default::default() }, host))?)?
        }
        ExportKind::Tabletop { folder } => {
            let folder: PictureFolder = folder.parse().map_err(|error| Notice::new(error, ""))?;
            let job = Notice::unless_made(tabletop::prepare(loaded))?;
            notes.push(folder.next_step("as their folder"));
            vec![zipped(format!("{stem}-tabletop.zip"), &tabletop::files(design, &job, &folder, host)?)?]
        }
        ExportKind::Spreadsheet => vec![OutputFile::new(format!("{stem}.csv"), spreadsheet::export(design, b','))],
        ExportKind::Report => {
            let report = balance::simulate(&design.game, &Settings { questions: true, ..settings() }, &never)?;
            let json = serde_json::to_string_pretty(&report).expect("a report has only text keys");
            vec![OutputFile::new(format!("{stem}-report.json"), json + "\n")]
        }
        ExportKind::Log => {
            let (mut log, settings) = (Vec::new(), Settings { games: LOGGED_GAMES, ..settings() });
            balance::simulate_with(&design.game, &settings, &never, Some(&mut log), &|_| {})?;
            vec![OutputFile::new(format!("{stem}-games.jsonl"), log)]
        }
        ExportKind::ChangeSheet { versions } => vec![notebook::change_sheet(snapshot, files, &versions)?],
    };
    let warnings = snapshot.report.entries().into_iter().filter(|entry| entry.code == Code::VersionChanged.name());
    notes.extend(warnings.map(|entry| format!("Beware: {}. To mend that, {}.", entry.message, entry.help)));
    let encoded = |file: OutputFile| DownloadedFile {
        base64: base64::engine::general_purpose::STANDARD.encode(&*file.bytes),
        name: file.name,
    };
    Ok(Download { files: made.into_iter().map(encoded).collect(), notes })
}

fn zipped(name: String, files: &[OutputFile]) -> Result<OutputFile, ExportError> {
    Ok(OutputFile::new(name, bundle::zip(files)?))
}

impl Notice {
    /// What was made, or else the first error in the report.
    fn unless_made<Made>((made, report): (Option<Made>, ProblemReport)) -> Result<Made, Notice> {
        made.ok_or_else(|| {
            let first = report.entries().into_iter().find(|entry| entry.severity == Severity::Error.name());
            let notice = first.map(|entry| Notice::new(entry.message, entry.help));
            notice.unwrap_or_else(|| Notice::new("the files cannot be made", "mend the design's errors"))
        })
    }
}

impl From<ExportError> for Notice {
    fn from(error: ExportError) -> Notice {
        Notice::new(format!("cannot make the file: {error}"), "try without the design's own fonts and pictures")
    }
}
