//! Draws a board to its plan.

use minijinja::context;

use super::fit::Needs;
use super::header::{self, HeaderParts};
use super::layout::{BoardLayout, EDGE, GUTTER, LANE};
use crate::design::Text;
use crate::design::problem::Place;
use crate::game::{Side, Track};
use crate::graphics::font::Weight;
use crate::graphics::geom::{Affine, Point, Rect, placed, polyline, rect};
use crate::graphics::scene::{Canvas, Paint};
use crate::graphics::theme::Ink;
use crate::print::art::banner::{self, RADIUS};
use crate::print::art::shapes::{panel, symbol};
use crate::print::art::{ArtKey, Painter, emblems, ladder, needs, scrap, slots};
use crate::print::typeset::{Align, SMALLEST, Style};

pub fn board(needs: &Needs, plan: &BoardLayout, canvas: &mut Canvas) -> HeaderParts {
    let (painter, side) = (needs.painter, needs.side);
    let header = header::draw(painter, canvas, side, plan.across(&plan.header), plan.zoom);
    rates(painter, canvas, side, plan);
    for (index, track) in side.tracks().iter().enumerate() {
        let column = plan.label(index).union(plan.level(index, 0));
        panel(canvas, column, RADIUS, &painter.theme.hue(track.color()).wash);
        label(painter, canvas, side, index, plan);
        boxes(needs, canvas, index, plan);
        climb(painter, canvas, track, index, plan);
        scrap::yard(painter, canvas, track.color(), plan.yard(index));
    }
    let footer = plan.across(&(plan.footer.start + 0.7..plan.footer.end));
    let credit = Rect { x1: needs.credit_width(plan.size.width, plan.zoom), ..footer };
    painter.write(canvas, &needs.credit, banner::small_print(painter), credit, Align::Left);
    banner::ruler(painter, canvas, Point::new(footer.x1, footer.center().y), plan.zoom);
    header
}

fn rates(painter: &Painter, canvas: &mut Canvas, side: &Side, plan: &BoardLayout) {
    let theme = &painter.theme;
    let heading = plan.rate_column(&(plan.labels.end - 9.6..plan.labels.end));
    let style = Style { tracking: 0.02, ..Style::spaced(SMALLEST, theme.text) };
    painter.write(canvas, &painter.capitals(painter.word("board.scrap_rate")), style, heading, Align::Center);
    let bands = side.rate_bands();
    for (index, (levels, rate)) in bands.iter().enumerate() {
        let gap = |at_an_end: bool| if at_an_end { 0.0 } else { 0.35 };
        let down = plan.rows[*levels.end()].start + gap(index + 1 == bands.len())
            ..plan.rows[*levels.start()].end - gap(index == 0);
        scrap::rate_band(painter, canvas, *rate, plan.rate_column(&down), &theme.rate_band(index, bands.len()));
    }
    let note = plan.rate_column(&plan.yards);
    let (x, top) = (note.center().x, note.y0 + 0.4);
    let length = (note.height() - 4.4).min(26.0);
    canvas.stroke(polyline([(x - 1.3, top + 1.3), (x, top), (x + 1.3, top + 1.3)]), theme.quiet_text, 0.35);
    canvas.stroke(polyline([(x, top), (x, top + 3.0)]), theme.quiet_text, 0.35);
    canvas.group(placed((note.x0, top + 4.0 + length), 1.0).pre_rotate(-90f64.to_radians()), |canvas| {
        let style = Style::new(Weight::Bold, SMALLEST, theme.quiet_text);
        painter.write(
            canvas,
            &painter.word("board.rate_hint"),
            style,
            rect(0.0, 0.0, length, note.width()),
            Align::Center,
        );
    });
}

/// The head of a track. The more height it has, the larger the drawing.
fn label(painter: &Painter, canvas: &mut Canvas, side: &Side, index: usize, plan: &BoardLayout) {
    let (track, frame) = (&side.tracks()[index], plan.label(index));
    let surface = &painter.theme.hue(track.color()).solid;
    panel(canvas, frame, (RADIUS, RADIUS, 0.0, 0.0), surface);
    let text = Text::plain(track.label(), Place::TrackLabel(side.index(), index));
    let style = Style {
        leading: 1.08,
        ..Style::new(
            Weight::Title,
            (0.36 * frame.height() + 9.0).min(0.22 * frame.width()).clamp(12.0, 17.0),
            surface.text,
        )
    };
    let illustration = painter.design.illustration(side, index);
    let inner = frame.inset((-2.2, -(0.1 * frame.height()).min(3.0)));
    let (drawing, words, align, symbol_y) = if frame.height() > 0.42 * frame.width() {
        let words = Rect { y0: inner.y1 - 8.0, ..inner };
        (Rect { y1: words.y0 - 0.6, ..inner }.inset((-6.0, 0.0)), words, Align::Center, inner.y0 + 2.6)
    } else {
        let drawing = inner.with_size((
            (inner.height() * emblems::FRAME.aspect_ratio_width()).min(0.33 * frame.width()),
            inner.height(),
        ));
        let words = Rect { x0: drawing.x1 + 0.2 * inner.height(), x1: inner.x1 - 6.4, ..frame.inset(-0.6) };
        (drawing, words, Align::Left, frame.center().y)
    };
    emblems::illustration(painter, canvas, &illustration, drawing, surface, plan.zoom);
    // One line a little smaller looks better than two.
    let shrink = words.width() / painter.width(&text, style);
    let style = if (0.8..1.0).contains(&shrink) { Style { size: style.size * shrink, ..style } } else { style };
    painter.write(canvas, &text, style, words, align);
    canvas.fill(symbol(track.color(), (inner.x1 - 2.3, symbol_y), 2.3), surface.accent);
}

fn boxes(board: &Needs, canvas: &mut Canvas, index: usize, plan: &BoardLayout) {
    let (painter, track) = (board.painter, &board.side.tracks()[index]);
    let hue = painter.theme.hue(track.color());
    for (stage, placed) in plan.boxes[index].iter().enumerate() {
        let (cell, recipe) = (plan.level(index, stage + 1), &track.stages()[stage].recipe);
        match painter.theme.ink {
            Ink::Color => canvas.fill(Rect::new(cell.x0 + LANE, cell.y1 - 0.3, cell.x1, cell.y1 + 0.3), Paint::WHITE),
            _ => canvas.stroke(
                polyline([(cell.x0 + LANE, cell.y1), (cell.x1 - 0.2, cell.y1)]),
                hue.line.lighten(0.4),
                0.2,
            ),
        }
        if let Some((text, name)) = &board.names[index][stage] {
            match name.fit(placed.name.size(), SMALLEST) {
                Some(block) => block.draw(canvas, placed.name, Align::Left),
                None => painter.too_long(text, cell.width() - LANE - EDGE - GUTTER),
            }
        }
        needs::draw(painter, canvas, recipe, track.color(), placed.needs);
        slots::recipe(painter, canvas, recipe, &placed.slots);
    }
}

/// The ladder, and the Start row at its foot.
fn climb(painter: &Painter, canvas: &mut Canvas, track: &Track, index: usize, plan: &BoardLayout) {
    let (color, top) = (track.color(), track.stages().len());
    let (goal, start) = (plan.spot(index, top), plan.spot(index, 0));
    ladder::rails(painter, canvas, color, goal, start.y - goal.y);
    ladder::goal(painter, canvas, goal, ladder::SPOT_RADIUS);
    for level in 0..top {
        ladder::spot(painter, canvas, color, plan.spot(index, level), ladder::SPOT_RADIUS);
    }
    for level in 1..=top {
        ladder::contribution(
            painter,
            canvas,
            color,
            track.contribution(level).total(),
            plan.spot(index, level) + (0.0, 6.1),
        );
    }
    let dice = track.contribution(0).total();
    ladder::contribution(painter, canvas, color, dice, start + (7.4, 0.0));
    let width = plan.level(index, 0).x1 - EDGE - 0.8 - start.x;
    let words = painter.shared(ArtKey::Start { color, dice, width: width.into() }, |canvas| {
        let shade = painter.theme.hue(color).shade;
        let frame = Rect::new(12.2, -3.3, width, 3.3);
        let name = painter.write(
            canvas,
            &painter.capitals(painter.word("board.start")),
            Style::spaced(8.0, shade),
            frame.with_size((0.5 * frame.width(), frame.height())),
            Align::Left,
        );
        let hint = painter
            .word_with("board.start_hint", context! { count => dice, color => painter.color_name(color).to_string() });
        let style = Style::new(Weight::Regular, SMALLEST, shade);
        painter.write(canvas, &hint, style, Rect { x0: frame.x0 + name + 1.5, ..frame }, Align::Right);
    });
    canvas.place(&words, Affine::translate(start.to_vec2()));
}
