//! What a designer sends to a publisher.

use std::sync::atomic::AtomicBool;

use super::{Bundle, as_warning, checked, home_printing, mid_game, own_paper, refusal, vouches};
use crate::balance::{Report, Settings};
use crate::design::load::Loaded;
use crate::design::problem::{Problem, ProblemReport};
use crate::design::{Design, Paper, Phrase};
use crate::graphics::theme::Ink;
use crate::print::art::Painter;
use crate::print::build::{self, Host, PrintJob};
use crate::print::impose::{self, Role};
use crate::print::pages::Page;
use crate::print::pages::pitch::hero::PlayingTime;
use crate::print::pages::pitch::sell_sheet::SellSheet;
use crate::print::pages::pitch::{balance, cover};

/// Games in all, shared among the sides and player counts, so that a large design is no long wait.
const GAMES: u64 = 30_000;
/// Stands in for simulated minutes when only the copy is checked.
const USUAL_MINUTES: (i64, i64) = (10, 20);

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
        let mut bundle = Bundle::default();
        let job = print_and_play(design, paper, problems, &mut bundle.notes)?;
        let report = (choices.balance || design.pitch.minutes.is_none()).then(|| simulate(design, host)).flatten();
        let time = match design.pitch.minutes {
            Some((shortest, longest)) => PlayingTime { shortest, longest, simulated: false },
            None => simulated_time(report.iter()),
        };

        let (copywriter, painter) = (Painter::new(design, Ink::Color), Painter::new(design, Ink::Color));
        let (copy, mid_game) = (SellSheet::new(&copywriter), mid_game(&painter, &job));
        let (sell_sheet, round) = (copy.page(paper, &mid_game, Some(&time)), copy.round.page(&painter));
        // `check` reads the design's own copy, and so has given these errors too.
        let is_strict = sell_sheet.is_none() || has_own_copy(design);
        let in_copy = copywriter.into_problems().into_iter();
        problems.extend(in_copy.map(|found| if is_strict { found } else { as_warning(found) }));

        let (stem, options) = (build::stem(design), home_printing(paper, Ink::Color));
        let on_paper = |page: Page| impose::impose(&painter, vec![(Role::Pitch, page)], &options).sheets;
        let sell_sheet = on_paper(sell_sheet?);
        let balance = report.filter(|_| choices.balance).map(|report| balance::page(&painter, paper, &report));
        let packet = [sell_sheet.clone(), job.document.sheets, balance.map(on_paper).unwrap_or_default()].concat();
        bundle.pictures.extend(sell_sheet.first().map(|sheet| (format!("{stem}-sell-sheet.png"), sheet.clone())));
        for (name, sheets) in [("sell-sheet", sell_sheet), ("pitch-packet", packet)] {
            bundle.documents.push((format!("{stem}-{name}.pdf"), build::document(design, &options, sheets)));
        }
        for (name, page) in [("mid-game", &mid_game), ("round", &round), ("cover", &cover::page(&painter, &mid_game))] {
            bundle.pictures.push((format!("{stem}-{name}.png"), page.alone()));
        }
        problems.extend(painter.into_problems().into_iter().map(as_warning));
        bundle.notes.extend(advice(design));
        Some(bundle)
    })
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

/// What would make the sell sheet better.
fn advice(design: &Design) -> impl Iterator<Item = String> {
    let own = &design.pitch;
    let advice = [
        (own.age.is_none(), "The sheet gives no age. Add `age = 8`, or your own figure,"),
        (own.contact.is_empty(), "The sheet has no contact details. Add `contact = [\"your name\", \"your e-mail\"]`"),
        (
            own.minutes.is_none(),
            "The playing time is simulated, and marked so. Once you have timed real games, add `minutes = [10, 20]`",
        ),
    ];
    let wanted = advice.into_iter().filter(|(is_missing, _)| *is_missing);
    wanted.map(|(_, advice)| format!("{advice} under `[pitch]` in the design."))
}

fn has_own_copy(design: &Design) -> bool {
    let (pitch, templates) = (&design.pitch, &design.templates);
    let is_own = |phrase: &Phrase| !phrase.span.source.built_in;
    pitch.hook.is_some()
        || pitch.overview.is_some()
        || [&pitch.points, &pitch.contact, &pitch.playtests].iter().any(|list| !list.is_empty())
        || templates.sell_sheet.iter().map(|block| &block.phrase).chain(templates.words.values()).any(is_own)
}

/// The sell sheet's problems, found with no board laid out and no game played.
pub(super) fn problems_in_own_copy(design: &Design) -> Vec<Problem> {
    if !has_own_copy(design) {
        return Vec::new();
    }
    let painter = Painter::new(design, Ink::Color);
    let (shortest, longest) = design.pitch.minutes.unwrap_or(USUAL_MINUTES);
    let time = PlayingTime { shortest, longest, simulated: design.pitch.minutes.is_none() };
    SellSheet::new(&painter).page(default_paper(design), &Page::blank(Paper::SHARED_AREA), Some(&time));
    painter.into_problems()
}

fn simulate(design: &Design, host: Host) -> Option<Report> {
    let tables = (design.game.sides().len() * design.game.players().count()) as u64;
    let games = (GAMES / tables / 50 * 50).clamp(50, 5_000);
    let settings = Settings { games, threads: host.threads, ..Settings::default() };
    crate::balance::simulate(&design.game, &settings, &AtomicBool::new(false)).ok()
}

/// From the quickest side and player count's median to the slowest's.
fn simulated_time<'a>(reports: impl Iterator<Item = &'a Report>) -> PlayingTime {
    let tables = reports.flat_map(|report| &report.sides).flat_map(|side| &side.by_players);
    let medians: Vec<i64> = tables.map(|outcomes| (outcomes.minutes.median.value.round() as i64).max(1)).collect();
    let (shortest, longest) = (medians.iter().min(), medians.iter().max());
    PlayingTime { shortest: *shortest.unwrap_or(&1), longest: *longest.unwrap_or(&1), simulated: true }
}
