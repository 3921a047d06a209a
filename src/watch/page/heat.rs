//! The bottlenecks, drawn over the boxes of the board.

use super::balance::Figures;
use super::html::{Fixed, Html, html};
use crate::geom::Rect;
use crate::sim::Estimate;
use crate::watch::preview::BoardPicture;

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
    let is_real = |change: &&crate::sim::Change| change.players == figures.outcomes.players && !change.within_noise;
    let changes: Vec<_> = figures.changes().filter(is_real).collect();
    let mut cells = Vec::new();
    for (track, frames) in figures.outcomes.tracks.iter().zip(&board.boxes) {
        for ((about, &frame), number) in track.boxes.iter().zip(frames).zip(1..) {
            let figure = format!("tracks.{}.boxes.{number}.rounds_below", track.color);
            let before = changes.iter().find(|change| change.figure == figure).map(|change| change.old);
            cells.push(cell(frame, &format!("{} box {number}", track.color), about.rounds_below, before, width));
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

fn cell(frame: Rect, name: &str, rounds: Option<Estimate>, before: Option<Estimate>, band_width: f64) -> Html {
    let (class, number, story) = match rounds {
        Some(rounds) => (
            format!("band-{}", ((shown(rounds) / band_width) as usize).min(BANDS - 1)),
            format!("{:.1}", shown(rounds)),
            format!("{:.2} ±{:.2} rounds", rounds.value, rounds.margin()),
        ),
        None => ("unreached".into(), "–".into(), "no bot worked on it".into()),
    };
    let before = before.map(shown).filter(|&before| Some(before) != rounds.map(shown));
    let was = before.map(|before| {
        html!(r#"<rect class="was" y="8.2" width="12.4" height="4.6" rx="1.2"/><text class="was" x="6.2" y="11.6">was {}</text>"#, Fixed(before, 1))
    });
    let frame = frame.inset(-0.4);
    // The badge lies on the ladder, where it hides the least.
    html!(
        r#"<g class="{}"><title>{}: {}</title><rect class="wash" x="{}" y="{}" width="{}" height="{}" rx="1.4"/>
<g transform="translate({} {})"><rect class="badge" width="12.4" height="8" rx="1.6"/>
<text x="6.2" y="6.1">{}</text>{}</g></g>"#,
        class,
        name,
        story,
        Fixed(frame.x0, 2),
        Fixed(frame.y0, 2),
        Fixed(frame.width(), 2),
        Fixed(frame.height(), 2),
        Fixed(frame.x0 + 0.3, 2),
        Fixed(frame.center().y - if before.is_some() { 6.4 } else { 4.0 }, 2),
        number,
        was.unwrap_or_default(),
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
        r#"<div class="legend"><p><b>Bottlenecks:</b> simulated rounds that a worker waits below each box</p>
<ol>{}</ol></div>"#,
        (0..BANDS).map(band).collect::<Html>()
    )
}
