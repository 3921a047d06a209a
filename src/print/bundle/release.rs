//! What a designer uploads.

use super::texts::{self, Contents, Listing};
use super::{Bundle, as_warning, checked, forecast, home_printing, mid_game, own_paper, refusal, vouches};
use crate::design::load::Loaded;
use crate::design::problem::{Problem, ProblemReport};
use crate::design::{Design, Paper, PrintOptions};
use crate::graphics::scene::Sheet;
use crate::graphics::theme::Ink;
use crate::print::art::Painter;
use crate::print::build::{self, Host, PrintJob, slug};
use crate::print::impose::{self, Role};
use crate::print::pages::extras;
use crate::print::pages::pitch::{cover, table};

const USUAL_PAPERS: [Paper; 2] = [Paper::LETTER, Paper::A4];
const INKS: [Ink; 2] = [Ink::Color, Ink::Low];

/// The report, and the release if there is no error in it.
pub fn release(loaded: &Loaded, host: Host) -> (Option<Bundle>, ProblemReport) {
    checked(loaded, |design, problems| {
        let mut release = Release { design, names: Names::new(design), problems, bundle: Bundle::default() };
        let editions = release.editions()?;
        let mut contents = Contents { zip: release.names.zip(), ..Contents::default() };
        editions.iter().for_each(|edition| release.add_documents(edition, &mut contents));
        // A board in tiles has been laid out to be cut, so a whole one makes the better picture.
        let in_color = || editions.iter().map(|[color, _]| color);
        release.add_pictures(in_color().find(|job| !has_tiled_board(job)).or(in_color().next())?);
        release.add_texts(&contents);
        let own = in_color().find(|job| job.options.paper == own_paper(design))?;
        forecast::simulate(design, own, host, release.problems);
        let designer = &design.credits.designer;
        let note =
            format!("Nothing was uploaded. Unless you are {designer}, ask for permission before you post these.");
        release.bundle.notes.push(note);
        Some(Bundle { zip_name: Some(contents.zip), ..release.bundle })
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
        rules: large_enough().map(|paper| names.part("rules", paper)).collect(),
        workers: large_enough().map(|paper| names.part("workers", paper)).collect(),
        zip: names.zip(),
    }
}

fn papers(design: &Design) -> impl Iterator<Item = Paper> {
    USUAL_PAPERS.into_iter().chain(Some(own_paper(design)).filter(|own| !USUAL_PAPERS.contains(own)))
}

fn has_tiled_board(job: &PrintJob) -> bool {
    job.pages.iter().any(|page| page.role.is_board() && page.is_tiled())
}

fn rules_sheets(job: &PrintJob) -> Vec<Sheet> {
    let placements = job.pages.iter().filter(|page| page.role == Role::Rules).flat_map(|page| &page.placements);
    placements.map(|placement| job.document.sheets[placement.sheet].clone()).collect()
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
        format!("{}-{paper}-{}.pdf", self.stem, if ink == Ink::Low { "low-ink" } else { "color" })
    }

    fn part(&self, part: &str, paper: Paper) -> String {
        format!("{}-{part}-{paper}.pdf", self.stem)
    }

    fn zip(&self) -> String {
        format!("{}.zip", self.stem)
    }
}

/// The game on one paper, in each of `INKS`.
type Edition = [PrintJob; 2];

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
            let [(color, mut problems), (low, in_low_ink)] =
                INKS.map(|ink| build::lay_out(design, home_printing(paper, ink)));
            problems.extend(in_low_ink);
            let is_sound = color.sound && low.sound;
            if paper == own_paper(design) {
                let refused = if vouches(design, &color) { None } else { refusal(design) };
                if refused.is_some() || !is_sound {
                    *self.problems = refused.unwrap_or(problems);
                    return None;
                }
            }
            if is_sound {
                self.problems.extend(problems);
                editions.push([color, low]);
            } else {
                let title = paper.title();
                let note = format!("There are no {title} files. `diceworks check --tile --paper {paper}` says why.");
                self.bundle.notes.push(note);
            }
        }
        Some(editions)
    }

    fn add_documents(&mut self, edition: &Edition, contents: &mut Contents) {
        let [color, _] = edition;
        let (options, paper) = (&color.options, color.options.paper);
        // On small paper these would come in tiles, which are no use alone.
        if !paper.is_small() {
            contents.rules.push(self.add_part("rules", options, rules_sheets(color)));
            let workers = self.workers(options);
            contents.workers.extend(workers.map(|sheets| self.add_part("workers", options, sheets)));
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
        let name = self.names.part(part, options.paper);
        self.bundle.documents.push((name.clone(), build::document(self.design, options, sheets)));
        name
    }

    fn workers(&mut self, options: &PrintOptions) -> Option<Vec<Sheet>> {
        let painter = Painter::new(self.design, options.ink);
        let pages = extras::workers(&painter, impose::text_area(options), *self.design.game.players().end());
        let imposed = impose::impose(&painter, pages.into_iter().map(|page| (Role::Workers, page)).collect(), options);
        self.problems.extend(painter.into_problems().into_iter().map(as_warning));
        Some(imposed.sheets).filter(|sheets| !sheets.is_empty())
    }

    fn add_pictures(&mut self, job: &PrintJob) {
        let (painter, stem) = (Painter::new(self.design, Ink::Color), &self.names.stem);
        let cover = cover::page(&painter, &mid_game(&painter, job));
        self.bundle.pictures.push((format!("{stem}-cover.png"), cover.alone()));
        let series = self.bundle.series.insert(format!("{stem}-board-"));
        for (number, board) in (1..).zip(&job.boards) {
            let name = format!("{series}{number}-{}.png", slug(&board.page.title, "side"));
            self.bundle.pictures.push((name, table::on_paper(&board.page, |_| ()).alone()));
        }
        self.problems.extend(painter.into_problems().into_iter().map(as_warning));
    }

    fn add_texts(&mut self, contents: &Contents) {
        let (texts, problems) = contents.texts(self.design, &self.names.stem);
        let passes_check = !problems.is_empty() && texts::problems_in_own_texts(self.design).is_empty();
        self.problems.extend(problems.into_iter().map(|found| if passes_check { as_warning(found) } else { found }));
        self.bundle.texts = texts;
    }
}
