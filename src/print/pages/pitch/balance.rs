//! A page of simulated balance, with charts.

use minijinja::context;

use crate::balance::{Outcomes, Report, SideReport};
use crate::design::problem::Place;
use crate::design::{Paper, Text};
use crate::game::Side;
use crate::graphics::font::Weight;
use crate::graphics::geom::{Rect, columns, polyline, rect};
use crate::graphics::scene::Canvas;
use crate::print::art::motifs::{self, Inking};
use crate::print::art::shapes::{dashes, panel};
use crate::print::art::{Painter, banner};
use crate::print::pages::{Page, reading_area};
use crate::print::typeset::{Align, SMALLEST, Style};

const MOST_SIDES: usize = 2;

pub fn page(painter: &Painter, paper: Paper, report: &Report) -> Page {
    let (area, zoom) = reading_area(paper);
    let title = painter.word("balance.title");
    Page::new(&title, area, zoom, |canvas| {
        banner::masthead(painter, canvas, rect(0.0, 0.0, area.width, 22.0), &title, zoom);
        let shown = report.sides.len().min(MOST_SIDES);
        let mut intro = painter.word_with("balance.intro", context! { games => report.games });
        intro.append(painter.word("balance.tracks_note"));
        if shown < report.sides.len() {
            intro.append(painter.word_with("balance.more_sides", context! { shown, count => report.sides.len() }));
        }
        painter.write(
            canvas,
            &intro,
            Style::body(10.0, painter.theme.text, painter.theme.bronze),
            rect(0.0, 24.0, area.width, 17.0),
            Align::Left,
        );
        let foot = rect(0.0, area.height - 6.0, area.width, 6.0);
        let height = ((foot.y0 - 43.0) / shown as f64).min(170.0);
        for (index, (side, figures)) in painter.design.game.sides().iter().zip(&report.sides).take(shown).enumerate() {
            side_block(
                painter,
                canvas,
                side,
                figures,
                rect(0.0, 43.0 + index as f64 * height, area.width, height - 3.0),
            );
        }
        let credit = painter.credit();
        painter.write(canvas, &credit, banner::small_print(painter), foot.inset((0.0, 1.5)), Align::Left);
    })
}

/// A card for the fewest players, one for the most, and one between.
fn side_block(painter: &Painter, canvas: &mut Canvas, side: &Side, figures: &SideReport, frame: Rect) {
    banner::heading(
        painter,
        canvas,
        &Text::plain(side.name(), Place::SideName(side.index())),
        14.0,
        frame.with_size((frame.width(), 6.0)),
    );
    let last = figures.by_players.len().saturating_sub(1);
    let mut picks = vec![0, last / 2, last];
    picks.dedup();
    let shown: Vec<&Outcomes> = picks.into_iter().filter_map(|index| figures.by_players.get(index)).collect();
    // The cards share their scales, so that they can be compared by eye.
    let most_rounds = shown
        .iter()
        .map(|outcomes| (1.5 * outcomes.rounds.p90).min(outcomes.rounds.max) as usize)
        .max()
        .unwrap_or(1)
        .max(5);
    let shares = shown.iter().flat_map(|outcomes| &outcomes.tracks).filter_map(|track| track.win_share);
    let largest_share = shares.map(|share| share.high).fold(0.4, f64::max);
    let theme = &painter.theme;
    for (outcomes, card) in shown.iter().zip(columns(Rect { y0: frame.y0 + 8.0, ..frame }, shown.len(), 3.0)) {
        panel(canvas, card, banner::RADIUS, &theme.note);
        let head = card.with_size((card.width(), 7.0));
        panel(canvas, head, (banner::RADIUS, banner::RADIUS, 0.0, 0.0), &theme.banner);
        let players = painter.word_with("balance.players", context! { count => outcomes.players });
        painter.write(
            canvas,
            &players,
            Style::new(Weight::Title, 11.0, theme.banner.accent),
            head.inset((-3.0, 0.0)),
            Align::Left,
        );
        let inner = Rect { y0: head.y1, ..card }.inset((-3.0, -1.5));
        let line = |canvas: &mut Canvas, text: Text, weight, y: f64, height: f64| {
            painter.write(
                canvas,
                &text,
                Style::new(weight, if weight == Weight::Black { 9.0 } else { 8.0 }, theme.text),
                rect(inner.x0, y, inner.width(), height),
                Align::Left,
            );
        };
        let bars_top = inner.y1 - 8.0 - (0.075 * inner.height()).max(6.6) * side.tracks().len() as f64;
        let rounds = context! { median => outcomes.rounds.median.value as u64, low => outcomes.rounds.p10 as u64, high => outcomes.rounds.p90 as u64 };
        line(canvas, painter.word("balance.length"), Weight::Black, inner.y0, 5.0);
        line(canvas, painter.word_with("balance.length_note", rounds), Weight::Regular, inner.y0 + 3.6, 6.0);
        histogram(painter, canvas, outcomes, most_rounds, Rect { y0: inner.y0 + 10.5, y1: bars_top - 7.0, ..inner });
        line(canvas, painter.word("balance.tracks"), Weight::Black, bars_top - 5.5, 5.0);
        win_shares(painter, canvas, side, outcomes, largest_share, Rect { y0: bars_top, y1: inner.y1 - 8.0, ..inner });
        let percent = |share: f64| format!("{:.1}", 100.0 * share).trim_end_matches(".0").to_string();
        let endings = match &outcomes.solo {
            Some(solo) => painter.word_with("balance.solo_endings", context! { won => percent(solo.win_rate.value) }),
            None => {
                let (won, tied) = (percent(1.0 - outcomes.stalls.value), percent(outcomes.tie_breaks.value));
                painter.word_with("balance.endings", context! { won, tied })
            }
        };
        line(canvas, endings, Weight::Regular, inner.y1 - 7.0, 7.0);
    }
}

fn histogram(painter: &Painter, canvas: &mut Canvas, outcomes: &Outcomes, most_rounds: usize, frame: Rect) {
    let theme = &painter.theme;
    let (floor, step) = (frame.y1 - 3.6, frame.width() / most_rounds as f64);
    let tallest = outcomes.games_by_rounds.iter().copied().max().unwrap_or(1).max(1) as f64;
    let label_every =
        [1, 2, 5, 10, 20, 50, 100, 200, 500].into_iter().find(|&every| every as f64 * step > 6.0).unwrap_or(usize::MAX);
    for rounds in 1..=most_rounds {
        let games = outcomes.games_by_rounds.get(rounds - 1).copied().unwrap_or(0) as f64;
        let x = frame.x0 + (rounds as f64 - 0.5) * step;
        let paint = if rounds as f64 == outcomes.rounds.median.value { theme.iron } else { theme.brass };
        if games > 0.0 {
            canvas.fill(
                Rect::new(x - 0.42 * step, floor - (floor - frame.y0) * games / tallest, x + 0.42 * step, floor),
                paint,
            );
        }
        if rounds.is_multiple_of(label_every) {
            painter.write(
                canvas,
                &Text::figure(rounds),
                banner::small_print(painter),
                rect(x - 5.0, floor + 2.1, 10.0, 0.0),
                Align::Center,
            );
        }
    }
    canvas.stroke(polyline([(frame.x0, floor), (frame.x1, floor)]), theme.quiet_text, 0.2);
}

fn win_shares(painter: &Painter, canvas: &mut Canvas, side: &Side, outcomes: &Outcomes, largest: f64, frame: Rect) {
    let (theme, height) = (&painter.theme, frame.height() / outcomes.tracks.len() as f64);
    let bars = Rect { x0: frame.x0 + 4.4, x1: frame.x1 - 8.0, ..frame };
    let x = |share: f64| bars.x0 + bars.width() * share / largest;
    for (index, track) in outcomes.tracks.iter().enumerate() {
        let (hue, top) = (theme.hue(track.color), frame.y0 + index as f64 * height);
        let bar = Rect { y0: top + 3.1, y1: top + height - 0.7, ..bars };
        let mark = (frame.x0 + 1.6, bar.center().y);
        motifs::symbol(painter, canvas, track.color, mark, 1.5, Inking::new(hue.main, theme.note.fill));
        // A label that filled its track's head would not fit here, and the color says as much.
        let style = Style::new(Weight::Bold, SMALLEST + 0.5, hue.shade);
        let label = Text::plain(&track.label, Place::TrackLabel(side.index(), index));
        let label = if painter.width(&label, style) <= bars.width() { label } else { painter.color_name(track.color) };
        painter.write(canvas, &label, style, rect(bars.x0, top + 1.5, bars.width(), 0.0), Align::Left);
        let Some(share) = track.win_share else { continue };
        canvas.fill(Rect { x1: x(share.value), ..bar }.to_rounded_rect(0.5), hue.main);
        canvas.stroke(polyline([(x(share.low), bar.center().y), (x(share.high), bar.center().y)]), theme.text, 0.4);
        let even = x(1.0 / outcomes.tracks.len() as f64);
        canvas.stroke(dashes((even, bar.y0 - 0.4), (even, bar.y1 + 0.4), 0.55), theme.text, 0.2);
        let figure = Text::figure(format!("{:.0}%", 100.0 * share.value));
        painter.write(
            canvas,
            &figure,
            Style::new(Weight::Black, 8.5, theme.text),
            Rect { x0: bars.x1, x1: frame.x1, ..bar },
            Align::Right,
        );
    }
}
