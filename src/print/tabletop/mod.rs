//! A save for Tabletop Simulator, and its pictures.

mod address;
mod format;
mod layout;

pub use address::PictureFolder;

use crate::design::load::Loaded;
use crate::design::problem::ProblemReport;
use crate::design::{Design, Format, Layout, PrintChoices};
use crate::graphics::geom::{Affine, INCH, Size};
use crate::graphics::scene::{Canvas, Sheet};
use crate::graphics::theme::Ink;
use crate::print::build::{self, Host, OutputFile, PrintJob, slug};
use crate::print::export::ExportError;
use crate::print::export::png::{Effort, png};
use crate::print::impose::Role;
use crate::print::pages::{Page, Region};

const DPI: f64 = 250.0;
/// The game's makers advise against more than 4096.
const MOST_PIXELS_ACROSS: f64 = 4000.0;
/// Around each page, in millimeters.
const BORDER: f64 = 4.0;

/// A page as the face of a tile.
struct TileFace {
    title: String,
    size: Size,
    regions: Vec<Region>,
    url: String,
}

/// The report, and the pages to photograph if there is no error in it.
pub fn prepare(loaded: &Loaded) -> (Option<PrintJob>, ProblemReport) {
    let for_a_screen = PrintChoices {
        ink: Some(Ink::Color),
        layout: Some(Layout::Single),
        copies: Some(1),
        formats: Some(vec![Format::Pdf]),
        press: Some(false),
        workers: Some(false),
        feedback: Some(false),
        ..PrintChoices::default()
    };
    build::prepare(loaded, &for_a_screen)
}

/// The save, then the pictures, which it looks for in `folder`.
pub fn files(
    design: &Design,
    job: &PrintJob,
    folder: &PictureFolder,
    host: Host,
) -> Result<Vec<OutputFile>, ExportError> {
    let pages = |wanted: fn(&Role) -> bool| {
        job.pages.iter().filter(move |placed| wanted(&placed.role)).map(|placed| &placed.page)
    };
    let (rules, boards) = (pages(|role| *role == Role::Rules), pages(|role| matches!(role, Role::Board(_))));
    // The sides of a board are states of one tile, so they share its outline.
    let outline = boards.clone().fold(Size::ZERO, |outline, page| outline.max(page.size));
    let framed = rules.clone().map(|page| frame(page, page.size)).chain(boards.map(|page| frame(page, outline)));
    let (sheets, regions): (Vec<Sheet>, Vec<Vec<Region>>) = framed.unzip();
    let dpi = |sheet: &Sheet| DPI.min(MOST_PIXELS_ACROSS * INCH / sheet.size.width) as u32;
    let pictures = build::export_each(host.threads, &sheets, |sheet| png(sheet, dpi(sheet), Effort::Small))?;

    let stem = format!("{}-tabletop", build::stem(design));
    let (mut files, mut faces) = (Vec::new(), Vec::new());
    for (number, ((sheet, regions), bytes)) in (1..).zip(sheets.into_iter().zip(regions).zip(pictures)) {
        // The game keeps a picture for good under its address, so a changed picture needs a new one.
        let mut checksum = flate2::Crc::new();
        checksum.update(&bytes);
        let name = format!("{stem}-{number}-{}-{:08x}.png", slug(&sheet.title, "page"), checksum.sum());
        faces.push(TileFace { title: sheet.title, size: sheet.size, regions, url: folder.address_of(&name) });
        files.push(OutputFile { name, bytes, series: Some(format!("{stem}-")) });
    }
    let (rules, sides) = faces.split_at(rules.count());
    let save = serde_json::to_vec_pretty(&layout::save(design, rules, sides)).map_err(std::io::Error::from)?;
    files.insert(0, OutputFile::new(format!("{stem}.json"), save));
    Ok(files)
}

/// Centers a page in a picture that is at least as wide as it is high, since only for those do real
/// saves show how large the tile comes out.
fn frame(page: &Page, outline: Size) -> (Sheet, Vec<Region>) {
    let size = Size::new(outline.max_side() + 2.0 * BORDER, outline.height + 2.0 * BORDER);
    let centered = Affine::translate((size - page.size).to_vec2() / 2.0);
    let art = Canvas::draw(|canvas| canvas.place(&page.art, centered));
    (Sheet { size, art, ..page.alone() }, page.regions.iter().map(|region| region.moved(centered)).collect())
}
