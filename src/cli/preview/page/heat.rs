//! The bottlenecks, drawn over the boxes of the board.

use super::balance::Figures;
use super::html::{Fixed, Html, html};
use crate::balance::{Change, Estimate};
use crate::cli::preview::preview::{BoardPicture, BoxPlace};
use crate::graphics::geom::Rect;

/// The style sheet has a shade for each. The last is open-ended.
const BANDS: usize = 6;

/// The rounds in a band: a round number, and the same at every player count.
fn band_width(figures: &Figures) -> f64 {
    let boxes = figures.side.by_players.iter().flat_map(|outcomes| &outcomes.tracks).flat_map(|track| &track.boxes);
    let longest = boxes.filter_map(|about| about.rounds_below).map(|rounds| rounds.value).fold(0.0, f64::max);
    [0.5, 1.0, 2.0, 5.0].into_iter().find(|width| longest < 1.5 * BANDS as f64 * width).unwrap_or(10.0)
}

/// To a tenth, as the boxes show it, so that a number and its shade agree with the legend.
fn shown(rounds: Estimate) -> f64 {
    (10.0 * rounds.value).round() / 10.0
}

pub fn overlay(board: &BoardPicture, figures: &Figures) -> Html {
    let width = band_width(figures);
    let is_real = |change: &&Change| change.players == figures.outcomes.players && !change.within_noise;
    let changes: Vec<_> = figures.changes().filter(is_real).collect();
    let mut cells = Vec::new();
    for (track, places) in figures.outcomes.tracks.iter().zip(&board.boxes) {
        for ((about, place), number) in track.boxes.iter().zip(places).zip(1..) {
            let figure = format!("tracks.{}.boxes.{number}.rounds_below", track.color);
            let before = changes.iter().find(|change| change.figure == figure).map(|change| change.old);
            cells.push(cell(place, &format!("{} box {number}", track.color), about.rounds_below, before, width));
        }
    }
    html!(
        r#"<svg class="heat" viewBox="0 0 {} {}"><g transform="matrix({})">{}</g></svg>"#,
        Fixed(board.picture.size.width, 3),
        Fixed(board.picture.size.height, 3),
        board.placement.as_coeffs().map(|number| format!("{number:.4}")).join(" "),
        cells.into_iter().collect::<Html>(),
    )
}

fn cell(place: &BoxPlace, name: &str, rounds: Option<Estimate>, before: Option<Estimate>, band_width: f64) -> Html {
    let (class, number, story) = match rounds {
        Some(rounds) => (
            format!("band-{}", ((shown(rounds) / band_width) as usize).min(BANDS - 1)),
            format!("{:.1}", shown(rounds)),
            format!("{:.2} ±{:.2} rounds", rounds.value, rounds.margin()),
        ),
        None => ("unreached".into(), "–".into(), "no bot worked on it".into()),
    };
    let step = before.zip(rounds).map(|(before, now)| shown(now) - shown(before)).filter(|step| step.abs() > 0.05);
    let step = step.map(|step| {
        html!(
            r#"<rect class="step" x="-4.3" y="-7.7" width="8.6" height="4" rx="1.2"/><text class="step" y="-4.6">{}{}</text>"#,
            if step > 0.0 { '+' } else { '−' },
            Fixed(step.abs(), 1),
        )
    });
    // The slots are holes in the wash, so that they keep their colors. The badge covers only the worker's spot.
    let outlines = [place.frame.inset(-0.3)].into_iter().chain(place.slots.iter().copied()).map(rounded);
    html!(
        r#"<g class="{}"><title>{}: {}</title><path class="wash" d="{}"/><g transform="translate({} {})">
<rect class="badge" x="-4.5" y="-3.7" width="9" height="7" rx="1.6"/><text y="1.6">{}</text>{}</g></g>"#,
        class,
        name,
        story,
        outlines.collect::<String>(),
        Fixed(place.spot.x, 2),
        Fixed(place.spot.y, 2),
        number,
        step.unwrap_or_default(),
    )
}

/// The path of a rectangle with round corners.
fn rounded(frame: Rect) -> String {
    const R: f64 = 2.0;
    let (x, y, across, down) = (frame.x0 + R, frame.y0, frame.width() - 2.0 * R, frame.height() - 2.0 * R);
    let arc = format!("a{R} {R} 0 0 1");
    format!(
        "M{x:.2} {y:.2}h{across:.2}{arc} {R} {R}v{down:.2}{arc} -{R} {R}H{x:.2}{arc} -{R} -{R}v{:.2}{arc} {R} -{R}z",
        -down
    )
}

pub fn legend(figures: &Figures) -> Html {
    let width = band_width(figures);
    let band = |band: usize| {
        let from = band as f64 * width;
        let range = if band + 1 == BANDS { format!("{from}+") } else { format!("{from}–{}", from + width) };
        html!(r#"<li class="band-{}">{}</li>"#, band, range)
    };
    html!(
        r#"<div class="legend"><p><b>Bottlenecks:</b> simulated rounds that a worker waits below each box.{}</p>
<ol>{}</ol></div>"#,
        if figures.changes().any(|change| !change.within_noise) { " A dark tag is the change." } else { "" },
        (0..BANDS).map(band).collect::<Html>()
    )
}
