//! What a designer sends to a publisher.

use std::sync::atomic::AtomicBool;

use super::{Bundle, home_printing};
use crate::balance::{Report, Settings};
use crate::design::problem::Problem;
use crate::design::{Design, Paper};
use crate::print::art::Painter;
use crate::print::build;
use crate::print::impose;
use crate::print::pages::pitch::hero::PlayingTime;
use crate::print::pages::pitch::sell_sheet::SellSheet;
use crate::print::pages::pitch::{balance, cover, table};

/// Games in all, shared among the sides and player counts, so that a large design is no long wait.
const GAMES: u64 = 30_000;

pub fn bundle(design: &Design, paper: Paper, with_balance: bool) -> Result<Bundle, String> {
    let options = home_printing(paper);
    let (print_and_play, problems) = build::print_and_play(design, &options);
    let mut bundle = Bundle { problems, ..Bundle::default() };
    let report = (with_balance || design.pitch.minutes.is_none()).then(|| simulate(design)).transpose()?;
    let time = match design.pitch.minutes {
        Some((shortest, longest)) => PlayingTime { shortest, longest, simulated: false },
        None => simulated_time(report.iter()),
    };

    let painter = Painter::new(design, options.ink);
    let mid_game = table::mid_game(&painter).ok_or("the board cannot be pictured")?;
    let copy = SellSheet::new(&painter);
    if let Some(page) = copy.page(paper, &mid_game, &time) {
        let (stem, sell_sheet) = (build::stem(design), impose::one_sided(&painter, &page, &options));
        let balance = report.filter(|_| with_balance).map(|report| balance::page(&painter, paper, &report));
        let balance = balance.iter().flat_map(|page| impose::one_sided(&painter, page, &options));
        let packet = sell_sheet.iter().cloned().chain(print_and_play.sheets).chain(balance).collect();
        bundle.pictures.extend(sell_sheet.first().map(|sheet| (format!("{stem}-sell-sheet.png"), sheet.clone())));
        bundle.documents.push((format!("{stem}-sell-sheet.pdf"), build::document(design, &options, sell_sheet)));
        bundle.documents.push((format!("{stem}-pitch-packet.pdf"), build::document(design, &options, packet)));
        bundle.picture(format!("{stem}-mid-game.png"), &mid_game);
        bundle.picture(format!("{stem}-round.png"), &copy.round.page(&painter));
        bundle.picture(format!("{stem}-cover.png"), &cover::page(&painter, &mid_game));
    }
    bundle.problems.extend(painter.into_problems());
    Ok(bundle)
}

/// The design's own paper, unless that is too small for a sell sheet.
pub fn default_paper(design: &Design) -> Paper {
    design.print.paper.filter(|paper| !paper.is_small()).unwrap_or(Paper::LETTER)
}

/// The sell sheet's problems, found without playing games for its playing time.
pub(super) fn problems(design: &Design) -> Vec<Problem> {
    let painter = Painter::new(design, Default::default());
    let (shortest, longest) = design.pitch.minutes.unwrap_or((10, 20));
    let time = PlayingTime { shortest, longest, simulated: design.pitch.minutes.is_none() };
    if let Some(mid_game) = table::mid_game(&painter) {
        SellSheet::new(&painter).page(default_paper(design), &mid_game, &time);
    }
    painter.into_problems()
}

fn simulate(design: &Design) -> Result<Report, String> {
    let tables = (design.game.sides().len() * design.game.players().count()) as u64;
    let settings = Settings { games: (GAMES / tables / 50 * 50).clamp(50, 5_000), ..Settings::default() };
    crate::balance::simulate(&design.game, &settings, &AtomicBool::new(false)).map_err(|halt| halt.to_string())
}

/// From the quickest side and player count's median to the slowest's.
fn simulated_time<'a>(reports: impl Iterator<Item = &'a Report>) -> PlayingTime {
    let tables = reports.flat_map(|report| &report.sides).flat_map(|side| &side.by_players);
    let medians: Vec<i64> = tables.map(|outcomes| (outcomes.minutes.median.value.round() as i64).max(1)).collect();
    let (shortest, longest) = (medians.iter().min(), medians.iter().max());
    PlayingTime { shortest: *shortest.unwrap_or(&1), longest: *longest.unwrap_or(&1), simulated: true }
}
