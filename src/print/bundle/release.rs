//! What a designer uploads.

use super::texts::{self, Contents, Listing};
use super::{
    Bundle, as_warning, checked, forecast, home_printing, own_paper, refusal, rules_sheets, table_scene, vouches,
};
use crate::design::load::Loaded;
use crate::design::problem::{Problem, ProblemReport};
use crate::design::{Design, Paper, PrintOptions};
use crate::graphics::scene::Sheet;
use crate::graphics::theme::Ink;
use crate::print::art::Painter;
use crate::print::build::{self, Host, PrintJob, slug};
use crate::print::impose::{self, Role};
use crate::print::pages::pitch::{cover, table};
use crate::print::pages::{board, workers};

const USUAL_PAPERS: [Paper; 2] = [Paper::LETTER, Paper::A4];
const INKS: [Ink; 3] = [Ink::Color, Ink::Low, Ink::Mono];
const WORKERS_INKS: [Ink; 2] = [Ink::Color, Ink::Low];

/// The report, and the release if there is no error in it.
pub fn release(loaded: &Loaded, host: Host) -> (Option<Bundle>, ProblemReport) {
    checked(loaded, |design, problems| {
        let mut release = Release { design, names: Names::new(design), problems, bundle: Bundle::default() };
        let editions = release.editions()?;
        let mut contents = Contents { zip: release.names.zip(), ..Contents::default() };
        editions.iter().for_each(|edition| release.add_documents(edition, &mut contents));
        release.add_pictures();
        release.add_texts(&contents);
        let own = editions.iter().map(|[color, ..]| color).find(|job| job.options.paper == own_paper(design))?;
        let report = forecast::simulate(design, own, host, release.problems);
        release.bundle.notes.extend(forecast::concerns(report.as_ref()));
        let designer = &design.credits.designer;
        let note =
            format!("Nothing was uploaded. Unless you are {designer}, ask for permission before you post these.");
        release.bundle.notes.push(note);
        Some(Bundle { stem: release.names.stem, has_zip: true, ..release.bundle })
    })
}

/// The contents of a release that has every paper, and no page in tiles.
pub(super) fn expected_contents(design: &Design) -> Contents {
    let (names, pages) = (Names::new(design), 1 + design.game.sides().len());
    let listing =
        |paper, ink| Listing { name: names.game(paper, ink), paper, ink, pages, rules_pages: 1, tiled: false };
    let large_enough = || papers(design).filter(|paper| !paper.is_small());
    Contents {
        print_and_play: papers(design).flat_map(|paper| INKS.map(|ink| listing(paper, ink))).collect(),
        rules: large_enough().map(|paper| names.part("rules", paper, Ink::Color)).collect(),
        workers: large_enough().flat_map(|paper| WORKERS_INKS.map(|ink| names.part("workers", paper, ink))).collect(),
        zip: names.zip(),
    }
}

fn papers(design: &Design) -> impl Iterator<Item = Paper> {
    USUAL_PAPERS.into_iter().chain(Some(own_paper(design)).filter(|own| !USUAL_PAPERS.contains(own)))
}

fn has_tiled_board(job: &PrintJob) -> bool {
    job.pages.iter().any(|page| page.role.is_board() && page.is_tiled())
}

struct Names {
    stem: String,
}

impl Names {
    fn new(design: &Design) -> Names {
        let version = design.credits.version.trim_start_matches(['v', 'V']);
        Names { stem: format!("{}-{}", build::stem(design), slug(&format!("v{version}"), "v")) }
    }

    fn game(&self, paper: Paper, ink: Ink) -> String {
        let ink = match ink {
            Ink::Color => "color",
            Ink::Low => "low-ink",
            Ink::Mono => "black-and-white",
        };
        format!("{}-{paper}-{ink}.pdf", self.stem)
    }

    fn part(&self, part: &str, paper: Paper, ink: Ink) -> String {
        format!("{}-{part}-{paper}{}.pdf", self.stem, if ink == Ink::Color { "" } else { "-low-ink" })
    }

    fn zip(&self) -> String {
        format!("{}.zip", self.stem)
    }
}

/// The game on one paper, in each of `INKS`.
type Edition = [PrintJob; INKS.len()];

struct Release<'a> {
    design: &'a Design,
    names: Names,
    problems: &'a mut Vec<Problem>,
    bundle: Bundle,
}

impl Release<'_> {
    /// One for each paper that the design prints on. `None` if its own is not among them.
    fn editions(&mut self) -> Option<Vec<Edition>> {
        let (design, mut editions) = (self.design, Vec::new());
        for paper in papers(design) {
            let mut problems = Vec::new();
            let edition = INKS.map(|ink| {
                let (job, found) = build::lay_out(design, home_printing(paper, ink));
                problems.extend(found);
                job
            });
            let is_sound = edition.iter().all(|job| job.sound);
            if paper == own_paper(design) {
                let refused = if vouches(design, &edition[0]) { None } else { refusal(design) };
                if refused.is_some() || !is_sound {
                    *self.problems = refused.unwrap_or(problems);
                    return None;
                }
            }
            if is_sound {
                self.problems.extend(problems);
                editions.push(edition);
            } else {
                let title = paper.title();
                let note = format!("There are no {title} files. `diceworks check --tile --paper {paper}` says why.");
                self.bundle.notes.push(note);
            }
        }
        Some(editions)
    }

    fn add_documents(&mut self, edition: &Edition, contents: &mut Contents) {
        let [color, ..] = edition;
        let (options, paper) = (&color.options, color.options.paper);
        // On small paper these would come in tiles, which are no use alone.
        if !paper.is_small() {
            contents.rules.push(self.add_part("rules", options, rules_sheets(color)));
            for options in WORKERS_INKS.map(|ink| home_printing(paper, ink)) {
                let workers = self.workers(&options);
                contents.workers.extend(workers.map(|sheets| self.add_part("workers", &options, sheets)));
            }
        }
        for job in edition {
            let (ink, pages, tiled) = (job.options.ink, job.document.sheets.len(), has_tiled_board(job));
            let name = self.names.game(paper, ink);
            self.bundle.documents.push((name.clone(), job.document.clone()));
            contents.print_and_play.push(Listing {
                name,
                paper,
                ink,
                pages,
                rules_pages: rules_sheets(job).len(),
                tiled,
            });
        }
        let too_large = match (rules_sheets(color).len() > 1, has_tiled_board(color)) {
            (false, false) => return,
            (false, true) => "a board",
            (true, false) => "the rules",
            (true, true) => "the rules and a board",
        };
        let title = paper.title();
        self.bundle.notes.push(format!("The {title} files have {too_large} in pieces to glue together."));
    }

    /// Gives the file's name.
    fn add_part(&mut self, part: &str, options: &PrintOptions, sheets: Vec<Sheet>) -> String {
        let name = self.names.part(part, options.paper, options.ink);
        self.bundle.documents.push((name.clone(), build::document(self.design, options, sheets)));
        name
    }

    fn workers(&mut self, options: &PrintOptions) -> Option<Vec<Sheet>> {
        let painter = Painter::new(self.design, options.ink);
        let pages = workers::pages(&painter, impose::text_area(options), *self.design.game.players().end());
        let imposed = impose::impose(&painter, pages.into_iter().map(|page| (Role::Workers, page)).collect(), options);
        self.problems.extend(painter.into_problems().into_iter().map(as_warning));
        Some(imposed.sheets).filter(|sheets| !sheets.is_empty())
    }

    fn add_pictures(&mut self) {
        let (painter, stem) = (Painter::new(self.design, Ink::Color), &self.names.stem);
        let cover = cover::page(&painter, &table_scene(self.design));
        self.bundle.pictures.push((format!("{stem}-cover.png"), cover.alone()));
        let series = self.bundle.series.insert(format!("{stem}-board-"));
        // The problems of these are those of the boards to print.
        let portraitist = Painter::new(self.design, Ink::Color);
        for (number, side) in (1..).zip(self.design.game.sides()) {
            let Some(board) = board::portrait(&portraitist, side) else { continue };
            let name = format!("{series}{number}-{}.png", slug(&board.page.title, "side"));
            self.bundle.pictures.push((name, table::on_paper(&board.page).alone()));
        }
        self.problems.extend(painter.into_problems().into_iter().map(as_warning));
    }

    fn add_texts(&mut self, contents: &Contents) {
        let ([printing, upload], problems) = contents.texts(self.design, &self.names.stem);
        let passes_check =
            problems.iter().any(Problem::is_error) && texts::problems_in_own_texts(self.design).is_empty();
        self.problems.extend(problems.into_iter().map(|found| if passes_check { as_warning(found) } else { found }));
        self.bundle.texts.extend(printing);
        self.bundle.beside.extend(upload);
    }
}
