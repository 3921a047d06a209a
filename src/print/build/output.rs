//! A job's sheets as named bytes.

use std::collections::HashMap;
use std::sync::Arc;

use super::{PrintJob, slug};
use crate::design::{Format, Named};
use crate::graphics::scene::Sheet;
use crate::parallel;
use crate::print::export::png::Effort;
use crate::print::export::{self, ExportError};

/// What the core cannot find out for itself.
#[derive(Clone, Copy, Debug)]
pub struct Host {
    pub threads: usize,
    /// Seconds since 1970, for the dates that PDF/X requires.
    pub unix_time: i64,
}

impl Default for Host {
    fn default() -> Host {
        Host { threads: 1, unix_time: 0 }
    }
}

#[derive(Clone)]
pub struct OutputFile {
    /// It may have folders, with `/` between them.
    pub name: String,
    pub bytes: Arc<Vec<u8>>,
    /// For one of a numbered series of pictures, the part of its name before the number.
    pub series: Option<String>,
}

impl OutputFile {
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> OutputFile {
        OutputFile { name: name.into(), bytes: Arc::new(bytes.into()), series: None }
    }
}

impl PrintJob {
    /// The files in each of the job's formats.
    pub fn files(&self, host: Host) -> Result<Vec<OutputFile>, ExportError> {
        let sheets = &self.document.sheets;
        let (series, digits) = (format!("{}-", self.stem), sheets.len().to_string().len());
        let mut files = Vec::new();
        for format in &self.options.formats {
            let pictures = match format {
                Format::Pdf => {
                    files.push(self.pdf(host)?);
                    continue;
                }
                Format::Svg => export_each(host.threads, sheets, |sheet| Ok(export::svg::svg(sheet)))?,
                Format::Png => {
                    export_each(host.threads, sheets, |sheet| export::png::png(sheet, self.options.dpi, Effort::Quick))?
                }
            };
            files.extend((1..).zip(sheets).zip(pictures).map(|((number, sheet), bytes)| {
                let name = format!("{series}{number:0digits$}-{}.{}", slug(&sheet.title, "page"), format.name());
                OutputFile { name, bytes, series: Some(series.clone()) }
            }));
        }
        Ok(files)
    }

    pub fn pdf(&self, host: Host) -> Result<OutputFile, ExportError> {
        let bytes = match self.options.press {
            true => export::pdf::for_press(&self.document, host.unix_time),
            false => export::pdf::pdf(&self.document),
        };
        Ok(OutputFile::new(format!("{}.pdf", self.stem), bytes?))
    }
}

/// Exports sheets side by side, and copies of a sheet once.
pub fn export_each(
    threads: usize,
    sheets: &[Sheet],
    export: impl Fn(&Sheet) -> Result<Vec<u8>, ExportError> + Sync,
) -> Result<Vec<Arc<Vec<u8>>>, ExportError> {
    let (mut numbers, mut distinct) = (HashMap::new(), Vec::new());
    for sheet in sheets {
        numbers.entry(Arc::as_ptr(&sheet.art)).or_insert_with(|| {
            distinct.push(sheet);
            distinct.len() - 1
        });
    }
    // With twice as many threads as cores, three pages on two cores finish together.
    let threads = if threads > 1 { 2 * threads } else { 1 };
    let exported = parallel::map(threads, &distinct, |sheet| export(sheet).map(Arc::new));
    let exported = exported.into_iter().collect::<Result<Vec<_>, _>>()?;
    Ok(sheets.iter().map(|sheet| Arc::clone(&exported[numbers[&Arc::as_ptr(&sheet.art)]])).collect())
}
