//! The scrap rates, down the left edge of a board.

use super::label;
use super::layout::BoardLayout;
use super::measured::Measured;
use crate::game::Side;
use crate::graphics::geom::{Affine, Rect, Size};
use crate::graphics::scene::{Canvas, Paint};
use crate::print::art::shapes::panel;
use crate::print::art::{Painter, motifs, scrap};
use crate::print::typeset::{Align, SMALLEST, Style};

const RADIUS: f64 = 1.6;
const HALF_GAP: f64 = 0.35;
/// A heading that would have to be condensed more than this to lie across the column runs along it.
const MOST_CONDENSED: f64 = 0.8;
/// What such a heading leaves of the top band, for its rate.
const FIGURE: f64 = 7.0;
const MARGIN: f64 = 1.5;

pub fn draw(painter: &Painter, canvas: &mut Canvas, side: &Side, plan: &BoardLayout) {
    let (theme, bands) = (&painter.theme, side.rate_bands());
    let heading = painter.capitals(painter.word("board.scrap_rate"));
    let style = |paint| Style { tracking: 0.02, ..Style::spaced(SMALLEST, paint) };
    let paragraph = painter.paragraph(&heading, style(theme.text));
    let head = plan.rate_column(&(plan.labels.end - label::LOWEST..plan.labels.end));
    let lies_across = paragraph.fit(Size::new(head.width() / MOST_CONDENSED, head.height()), SMALLEST).is_some();
    if lies_across && motifs::has_background(painter) {
        let plate = plan.rate_column(&(plan.labels.start..plan.labels.end - 2.0 * HALF_GAP));
        canvas.fill(plate.to_rounded_rect(RADIUS), Paint::WHITE);
        painter.write(canvas, &heading, style(theme.text), head.inset((-0.4, 0.0)), Align::Center);
    } else if lies_across {
        painter.write(canvas, &heading, style(theme.text), head, Align::Center);
    }
    for (index, (levels, rate)) in bands.iter().enumerate() {
        let (is_top, surface) = (index + 1 == bands.len(), theme.rate_band(index, bands.len()));
        let gap = |at_an_end: bool| if at_an_end { 0.0 } else { -HALF_GAP };
        let band = plan.rate_band(levels).inset((0.0, gap(is_top), 0.0, gap(index == 0)));
        // Tiles are cut between rows, so there the figure keeps to one row.
        let middle_row = plan.rate_column(&plan.rows[levels.start().midpoint(*levels.end())]);
        let mut figure = if plan.bays.len() > 1 { middle_row } else { band };
        if is_top && !lies_across {
            panel(canvas, Rect { y0: plan.labels.start, ..band }, RADIUS, &surface);
            let (top, most) = (plan.labels.start + MARGIN, figure.y1 - FIGURE - plan.labels.start - MARGIN);
            let length = Measured::new(painter, heading.clone(), style(theme.text)).narrowest(2, 0.0).min(most);
            let along = Rect::from_center_size((0.0, 0.0), (length, band.width() - 0.6));
            let upward =
                Affine::translate((band.center().x, top + length / 2.0)).pre_rotate(-std::f64::consts::FRAC_PI_2);
            canvas.group(upward, |canvas| {
                _ = painter.write(canvas, &heading, style(surface.accent), along, Align::Center)
            });
            figure.y0 = figure.y0.max(top + length);
        } else {
            panel(canvas, band, RADIUS, &surface);
        }
        scrap::rate_figure(painter, canvas, *rate, figure, &surface);
    }
}
