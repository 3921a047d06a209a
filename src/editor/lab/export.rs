//! The PDF, the release and the pitch, each as one file to download.

use base64::Engine;
use serde::{Deserialize, Serialize};

use crate::design::load::Files;
use crate::editor::{Notice, Snapshot};
use crate::print::export::ExportError;
use crate::print::{Host, build, bundle};

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ExportKind {
    Pdf,
    Release,
    Pitch,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Download {
    name: String,
    media_type: &'static str,
    base64: String,
    /// What the designer should know of it, in sentences.
    notes: Vec<String>,
}

pub fn download(snapshot: &Snapshot, kind: ExportKind, _: &dyn Files, host: Host) -> Result<Download, Notice> {
    let (design, job) = snapshot.sound()?;
    let download = |file: build::OutputFile, media_type, notes| {
        let base64 = base64::engine::general_purpose::STANDARD.encode(&*file.bytes);
        Download { name: file.name, media_type, base64, notes }
    };
    let (bundle, report) = match kind {
        ExportKind::Pdf => return Ok(download(job.pdf(host)?, "application/pdf", Vec::new())),
        ExportKind::Release => bundle::release(&snapshot.loaded, host),
        ExportKind::Pitch => bundle::pitch(&snapshot.loaded, Default::default(), host),
    };
    let Some(bundle) = bundle else {
        let first = report.entries().first().map(|entry| Notice::new(entry.message, entry.help));
        return Err(first.unwrap_or_else(|| Notice::new("the files cannot be made", "mend the design's errors")));
    };
    let zip = bundle.zipped(&format!("{}-pitch.zip", build::stem(design)), host)?;
    Ok(download(zip, "application/zip", bundle.notes))
}

impl From<ExportError> for Notice {
    fn from(error: ExportError) -> Notice {
        Notice::new(format!("cannot make the file: {error}"), "try without the design's own fonts and pictures")
    }
}
