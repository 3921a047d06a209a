//! The one pipeline from a design to named bytes. Every command that prints goes through it.

mod names;

use std::collections::HashMap;
use std::sync::Arc;

pub use names::slug;

use crate::design::load::Loaded;
use crate::design::problem::{Code, Problem, ProblemReport};
use crate::design::{Design, Format, Layout, Named, PrintChoices, PrintOptions};
use crate::graphics::scene::{ColorModel, Document, Sheet};
use crate::graphics::theme::Ink;
use crate::parallel;
use crate::print::art::Painter;
use crate::print::export;
use crate::print::impose::{self, Pages};
use crate::print::pages::{board, extras, rules};

const MOST_PIXELS: u64 = 400_000_000;
const MOST_PICTURE_FILES: usize = 1000;

#[derive(Clone)]
pub struct OutputFile {
    pub name: String,
    pub bytes: Arc<Vec<u8>>,
}

impl OutputFile {
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> OutputFile {
        OutputFile { name: name.into(), bytes: Arc::new(bytes.into()) }
    }
}

/// A print-and-play file that has passed every check, and needs only to be exported.
pub struct PrintJob<'a> {
    pub design: &'a Design,
    pub options: PrintOptions,
    pub document: Document,
    /// Each side as it is on the sheets.
    pub boards: Vec<board::BoardPage>,
}

/// All of `check`: the report, and the job if there is no error in it.
pub fn prepare<'a>(loaded: &'a Loaded, choices: &PrintChoices) -> (Option<PrintJob<'a>>, ProblemReport) {
    let Some(design) = &loaded.design else { return (None, loaded.report(Vec::new())) };
    let options = match choices.resolve(&design.print) {
        Ok(options) => options,
        Err(conflict) => {
            return (None, loaded.report(vec![Problem::new(Code::BadOptions, conflict.reason, conflict.fix)]));
        }
    };
    let (document, boards, mut problems) = lay_out(design, &options);
    problems.extend(too_many_pixels(&document, &options));
    let report = loaded.report(problems);
    ((report.errors() == 0).then_some(PrintJob { design, options, document, boards }), report)
}

pub fn print_and_play(design: &Design, options: &PrintOptions) -> (Document, Vec<Problem>) {
    let (document, _, problems) = lay_out(design, options);
    (document, problems)
}

fn lay_out(design: &Design, options: &PrintOptions) -> (Document, Vec<board::BoardPage>, Vec<Problem>) {
    let painter = Painter::new(design, options.ink);
    let window = options.tile.then(|| impose::tile::window(options.paper));
    let players = (options.copies as usize).max(*design.game.players().end());
    let (rules, boards) = (rules::page(&painter, options), board::boards(&painter, options, window));
    let pages = Pages {
        rules,
        boards: boards.iter().map(|board| board.page.clone()).collect(),
        workers: if options.workers {
            extras::workers(&painter, impose::text_area(options), players)
        } else {
            Vec::new()
        },
    };
    let sheets = impose::impose(&painter, &pages, options);
    (document(design, options, sheets), boards, painter.into_problems())
}

/// How the names of a design's files start.
pub fn stem(design: &Design) -> String {
    slug(&design.credits.title, "game")
}

pub fn document(design: &Design, options: &PrintOptions, sheets: Vec<Sheet>) -> Document {
    Document {
        title: design.credits.title.clone(),
        author: design.credits.designer.clone(),
        language: design.templates.language.map(Named::name),
        color_model: match options.ink {
            _ if options.press => ColorModel::Cmyk,
            Ink::Mono => ColorModel::Gray,
            _ => ColorModel::Rgb,
        },
        two_sided: options.layout == Layout::Duplex,
        sheets,
    }
}

fn too_many_pixels(document: &Document, options: &PrintOptions) -> Option<Problem> {
    let pixels = |sheet| export::png::pixel_size(sheet, options.dpi);
    let (width, height) = document.sheets.iter().map(pixels).max()?;
    let pages = document.sheets.len();
    if options.formats.contains(&Format::Png) && u64::from(width) * u64::from(height) > MOST_PIXELS {
        let message = format!(
            "a PNG of this paper at {} dpi would be {width} by {height} pixels, which few programs can open",
            options.dpi
        );
        Some(Problem::new(Code::BadOptions, message, "use a lower `--dpi`"))
    } else if options.formats != [Format::Pdf] && pages > MOST_PICTURE_FILES {
        let message = format!("this would write {pages} pictures, and the limit is {MOST_PICTURE_FILES}");
        Some(Problem::new(Code::BadOptions, message, "use fewer `--copies`, or the pdf format alone"))
    } else {
        None
    }
}

impl PrintJob<'_> {
    pub fn files(&self) -> Result<Vec<OutputFile>, String> {
        let stem = stem(self.design);
        let sheets = &self.document.sheets;
        let digits = sheets.len().to_string().len();
        let mut files = Vec::new();
        for format in &self.options.formats {
            let pictures = match format {
                Format::Pdf => {
                    files.push(OutputFile::new(format!("{stem}.pdf"), export::pdf::pdf(&self.document)?));
                    continue;
                }
                Format::Svg => export_each(sheets, |sheet| Ok(export::svg::svg(sheet)))?,
                Format::Png => {
                    export_each(sheets, |sheet| export::png::png(sheet, self.options.dpi, export::png::Effort::Quick))?
                }
            };
            let name = |index: usize| {
                format!("{stem}-{:0digits$}-{}.{}", index + 1, slug(&sheets[index].title, "page"), format.name())
            };
            files
                .extend(pictures.into_iter().enumerate().map(|(index, bytes)| OutputFile { name: name(index), bytes }));
        }
        Ok(files)
    }
}

/// Exports sheets side by side, and copies of a sheet once.
pub fn export_each(
    sheets: &[Sheet],
    export: impl Fn(&Sheet) -> Result<Vec<u8>, String> + Sync,
) -> Result<Vec<Arc<Vec<u8>>>, String> {
    let (mut numbers, mut distinct) = (HashMap::new(), Vec::new());
    for sheet in sheets {
        numbers.entry(Arc::as_ptr(&sheet.art)).or_insert_with(|| {
            distinct.push(sheet);
            distinct.len() - 1
        });
    }
    let exported = parallel::map(&distinct, |sheet| export(sheet).map(Arc::new));
    sheets.iter().map(|sheet| exported[numbers[&Arc::as_ptr(&sheet.art)]].clone()).collect()
}
