//! What a designer sends to a publisher.

use super::forecast::Forecast;
use super::{
    Bundle, Gap, as_warning, checked, forecast, home_printing, own_paper, refusal, rules_sheets, table_scene, vouches,
};
use crate::design::load::Loaded;
use crate::design::problem::{Problem, ProblemReport};
use crate::design::{Design, Paper, Phrase, prose};
use crate::graphics::scene::Sheet;
use crate::graphics::theme::Ink;
use crate::print::art::Painter;
use crate::print::build::{self, Host, PrintJob};
use crate::print::impose::{self, Role};
use crate::print::pages::pitch::hero::PlayingTime;
use crate::print::pages::pitch::sell_sheet::SellSheet;
use crate::print::pages::pitch::{balance, cover, table};
use crate::print::pages::{Page, rules};

#[derive(Clone, Copy, Default)]
pub struct PitchChoices {
    pub paper: Option<Paper>,
    /// Adds a page of simulated balance to the packet.
    pub balance: bool,
}

/// The report, and the pitch if there is no error in it.
pub fn pitch(loaded: &Loaded, choices: PitchChoices, host: Host) -> (Option<Bundle>, ProblemReport) {
    checked(loaded, |design, problems| {
        let paper = choices.paper.unwrap_or_else(|| default_paper(design));
        let mut bundle = Bundle { stem: build::stem(design), ..Bundle::default() };
        let job = print_and_play(design, paper, problems, &mut bundle.notes)?;
        let report = forecast::simulate(design, &job, host, problems);
        bundle.notes.extend(forecast::concerns(report.as_ref()));
        let forecast = Forecast::of(design, report.as_ref());
        let time = forecast.time(design);

        let (copywriter, painter) = (Painter::new(design, Ink::Color), Painter::new(design, Ink::Color));
        let (copy, scene) = (SellSheet::new(&copywriter, forecast.claims), table_scene(design));
        let (sell_sheet, round) = (copy.page(paper, &scene, time.as_ref()), copy.round.page(&painter));
        // `check` reads the design's own copy, and so has given these errors too.
        let is_strict = sell_sheet.is_none() || has_own_copy(design);
        let in_copy = copywriter.into_problems().into_iter();
        problems.extend(in_copy.map(|found| if is_strict { found } else { as_warning(found) }));

        let (stem, options) = (bundle.stem.clone(), home_printing(paper, Ink::Color));
        let on_paper = |page: Page| impose::impose(&painter, vec![(Role::Pitch, page)], &options).sheets;
        let sell_sheet = on_paper(sell_sheet?);
        let balance = report.filter(|_| choices.balance).map(|report| balance::page(&painter, paper, &report));
        let packet =
            [sell_sheet.clone(), game_sheets(design, &job, time.as_ref()), balance.map(on_paper).unwrap_or_default()]
                .concat();
        bundle.pictures.extend(sell_sheet.first().map(|sheet| (format!("{stem}-sell-sheet.png"), sheet.clone())));
        for (name, sheets) in [("sell-sheet", sell_sheet), ("pitch-packet", packet)] {
            bundle.documents.push((format!("{stem}-{name}.pdf"), build::document(design, &options, sheets)));
        }
        let pictures = [
            ("mid-game", table::picture(&painter, &scene)),
            ("round", round),
            ("cover", cover::page(&painter, &scene)),
        ];
        for (name, page) in pictures {
            bundle.pictures.push((format!("{stem}-{name}.png"), page.alone()));
        }
        problems.extend(painter.into_problems().into_iter().map(as_warning));
        bundle.gaps.extend(gaps(design, time.is_some()));
        Some(bundle)
    })
}

/// The sell sheet, if its copy fits, and the cover, with their problems.
pub fn preview(design: &Design, forecast: &Forecast) -> (Vec<Page>, Vec<Problem>) {
    let (painter, scene, time) = (Painter::new(design, Ink::Color), table_scene(design), forecast.time(design));
    let sell_sheet = SellSheet::new(&painter, forecast.claims).page(default_paper(design), &scene, time.as_ref());
    let pages = sell_sheet.into_iter().chain([cover::page(&painter, &scene)]).collect();
    (pages, painter.into_problems())
}

/// The job's sheets, with rules that give the sell sheet's playing time and not the design's aim.
fn game_sheets(design: &Design, job: &PrintJob, time: Option<&PlayingTime>) -> Vec<Sheet> {
    let mut painter = Painter::new(design, Ink::Color);
    painter
        .prose
        .set_simulated_minutes(&time.map(|time| prose::range((time.shortest, time.longest))).unwrap_or_default());
    let mut sheets = job.document.sheets.clone();
    if let Some(page) = rules::page(&painter, &job.options) {
        sheets.splice(
            ..rules_sheets(job).len(),
            impose::impose(&painter, vec![(Role::Rules, page)], &job.options).sheets,
        );
    }
    sheets
}

/// The design's own paper, unless that is too small for a sell sheet.
fn default_paper(design: &Design) -> Paper {
    Some(own_paper(design)).filter(|paper| !paper.is_small()).unwrap_or(Paper::LETTER)
}

/// The packet's rules and boards. A design that prints on its own paper can be pitched on any:
/// its boards then come in tiles or, failing that, on its own paper.
fn print_and_play(
    design: &Design,
    paper: Paper,
    problems: &mut Vec<Problem>,
    notes: &mut Vec<String>,
) -> Option<PrintJob> {
    let mut job;
    (job, *problems) = build::lay_out(design, home_printing(paper, Ink::Color));
    if !vouches(design, &job)
        && let Some(refused) = refusal(design)
    {
        *problems = refused;
        return None;
    }
    let own = own_paper(design);
    if !job.sound && paper != own {
        (job, *problems) = build::lay_out(design, home_printing(own, Ink::Color));
        notes.push(format!(
            "The packet has the game on {} paper. `diceworks check --tile --paper {paper}` says why.",
            own.title()
        ));
    }
    job.sound.then_some(job)
}

fn gaps(design: &Design, has_time: bool) -> impl Iterator<Item = Gap> {
    let own = &design.pitch;
    let time = if has_time { "playing time from real games" } else { "playing time, since most games stall" };
    let gaps = [
        (own.age.is_none(), "age", "age = 8"),
        (own.contact.is_empty(), "contact details", "contact = [\"your name\", \"your e-mail\"]"),
        (own.link.is_none(), "way to try the game", "link = \"https://…\""),
        (own.photo.is_none(), "photograph of a real game", "photo = \"table.jpg\""),
        (own.minutes.is_none() || !has_time, time, "minutes = [10, 20]"),
    ];
    gaps.into_iter().filter_map(|(is_missing, what, example)| is_missing.then_some(Gap { what, example }))
}

fn has_own_copy(design: &Design) -> bool {
    let (pitch, templates) = (&design.pitch, &design.templates);
    let is_own = |phrase: &Phrase| !phrase.span.source.built_in;
    pitch.hook.is_some()
        || pitch.overview.is_some()
        || pitch.category.is_some()
        || pitch.link.is_some()
        || [&pitch.points, &pitch.contact, &pitch.playtests].iter().any(|list| !list.is_empty())
        || templates.sell_sheet.iter().map(|block| &block.phrase).chain(templates.words.values()).any(is_own)
}

/// The sell sheet's problems, found with no board laid out and no game played.
pub(super) fn problems_in_own_copy(design: &Design) -> Vec<Problem> {
    if !has_own_copy(design) {
        return Vec::new();
    }
    let painter = Painter::new(design, Ink::Color);
    let (time, claims) = (Forecast::LONGEST.time(design), Forecast::LONGEST.claims);
    SellSheet::new(&painter, claims).page(default_paper(design), &Page::blank(Paper::SHARED_AREA), time.as_ref());
    painter.into_problems()
}
