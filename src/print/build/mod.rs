//! The one pipeline from a design to named bytes. Every command that prints goes through it.

mod names;
mod output;

use unicode_normalization::UnicodeNormalization;

pub use names::slug;
pub use output::{Host, OutputFile, export_each};

use crate::design::load::Loaded;
use crate::design::problem::{Code, Problem, ProblemReport};
use crate::design::{Design, Format, Layout, PrintChoices, PrintOptions};
use crate::game::Side;
use crate::graphics::scene::{ColorModel, Document, Sheet};
use crate::graphics::theme::Ink;
use crate::parallel;
use crate::print::art::Painter;
use crate::print::export;
use crate::print::impose::{self, Imposed, PlacedPage, Role};
use crate::print::pages::board::{self, BoardPage};
use crate::print::pages::{feedback, rules, workers};
use crate::wording::{excerpt, suggest};

const MOST_PIXELS: u64 = 400_000_000;
const MOST_PICTURE_FILES: usize = 1000;

/// A print-and-play file that has been laid out, and needs only to be exported.
pub struct PrintJob {
    pub options: PrintOptions,
    pub document: Document,
    /// Each side that could be drawn, whole.
    pub boards: Vec<BoardPage>,
    /// Every page, and where it is on the document's sheets.
    pub pages: Vec<PlacedPage>,
    /// Whether it has no error, and so may be exported.
    pub sound: bool,
    /// How the names of its files start.
    stem: String,
}

/// The report, and the job if there is no error in it.
pub fn prepare(loaded: &Loaded, choices: &PrintChoices) -> (Option<PrintJob>, ProblemReport) {
    let (job, problems) = draft(loaded, choices);
    (job.filter(|job| job.sound), loaded.report(problems))
}

/// The job, sound or not, and the problems beyond the loader's.
pub(super) fn draft(loaded: &Loaded, choices: &PrintChoices) -> (Option<PrintJob>, Vec<Problem>) {
    let Some(design) = &loaded.design else { return (None, Vec::new()) };
    match choices.resolve(&design.print) {
        Ok(options) => {
            let (job, problems) = lay_out(design, options);
            (Some(PrintJob { sound: job.sound && loaded.sound().is_some(), ..job }), problems)
        }
        Err(conflict) => (None, vec![Problem::new(Code::BadOptions, conflict.reason, conflict.fix)]),
    }
}

/// A page that does not fit is left out, and is among the problems.
pub fn lay_out(design: &Design, options: PrintOptions) -> (PrintJob, Vec<Problem>) {
    let rules = || {
        let painter = Painter::new(design, options.ink);
        (options.sides.is_empty().then(|| rules::page(&painter, &options)).flatten(), painter.into_problems())
    };
    // The other sides are laid out too, so that a reprint has the same outline as before.
    let boards = || {
        let painter = Painter::new(design, options.ink);
        (board::boards(&painter, &options, options.tile.then(|| impose::tile::window(options.paper))), painter)
    };
    let ((rules, mut problems), (mut boards, painter)) = parallel::both(rules, boards);
    let chosen = chosen_sides(&painter, &options.sides);
    let mut pages = Vec::from_iter(rules.map(|page| (Role::Rules, page)));
    boards.retain(|board| options.sides.is_empty() || chosen.iter().any(|side| side.index() == board.side()));
    pages.extend(boards.iter().map(|board| (Role::Board(board.side()), board.page.clone())));
    if options.workers {
        let players = (options.copies as usize).max(*design.game.players().end());
        let workers = workers::pages(&painter, impose::text_area(&options), players);
        pages.extend(workers.into_iter().map(|page| (Role::Workers, page)));
    }
    if options.feedback {
        pages.push((Role::Feedback, feedback::page(&painter, impose::text_area(&options))));
    }
    let Imposed { sheets, pages } = impose::impose(&painter, pages, &options);
    let document = document(design, &options, sheets);
    problems.extend(painter.into_problems());
    problems.extend(too_many_pixels(&document, &options));
    let stem = if chosen.is_empty() { stem(design) } else { stem_for_sides(design, &chosen) };
    let sound = !problems.iter().any(Problem::is_error);
    (PrintJob { options, document, boards, pages, sound, stem }, problems)
}

/// The sides that have these names, in the design's order. A name that none has is reported.
fn chosen_sides<'a>(painter: &Painter<'a>, names: &[String]) -> Vec<&'a Side> {
    let sides = painter.design.game.sides();
    let plain = |name: &str| name.trim().nfc().collect::<String>().to_uppercase();
    let is_called = |side: &Side, name: &str| plain(side.name()) == plain(name);
    for unknown in names.iter().filter(|name| !sides.iter().any(|side| is_called(side, name))) {
        let message = format!("this design has no side called \"{}\"", excerpt(unknown));
        let known: Vec<&str> = sides.iter().map(Side::name).collect();
        painter.report(Problem::new(Code::BadOptions, message, suggest(unknown, &known)));
    }
    sides.iter().filter(|side| names.iter().any(|name| is_called(side, name))).collect()
}

/// The numbers keep apart sides whose names differ only in what a file name leaves out.
fn stem_for_sides(design: &Design, sides: &[&Side]) -> String {
    let names: Vec<String> = sides.iter().map(|side| format!("{} {}", side.index() + 1, side.name())).collect();
    format!("{}-side-{}", stem(design), slug(&names.join(" "), ""))
}

impl PrintJob {
    /// How many dice each side's smallest scrapyard holds on this paper, by `Side::index`.
    pub fn scrapyard_capacities(&self) -> Vec<u32> {
        self.boards.iter().map(BoardPage::scrapyard_capacity).collect()
    }
}

/// How the names of a design's files start.
pub fn stem(design: &Design) -> String {
    slug(&design.credits.title, "game")
}

pub fn document(design: &Design, options: &PrintOptions, sheets: Vec<Sheet>) -> Document {
    Document {
        title: design.credits.title.clone(),
        author: design.credits.designer.clone(),
        language: design.templates.is_tag_sure.then(|| design.templates.tag.clone()),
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
