//! Lays out the change sheet: the note, what to print again, the boxes, and the rest in words.

use minijinja::context;

use super::Revision;
use super::cards::{self, Card};
use crate::design::Text;
use crate::design::difference::Change;
use crate::design::prose::unprintable;
use crate::graphics::geom::{Rect, Size, columns, rect};
use crate::graphics::scene::Canvas;
use crate::print::art::shapes::panel;
use crate::print::art::{Painter, banner};
use crate::print::pages::{Page, extras};
use crate::print::typeset::{Align, Style, TextBlock};

const GAP: f64 = 5.0;
const HEADING: f64 = 7.0;
/// For the line that says how many changes had no room.
const LAST_LINE: f64 = 5.0;
const MOST_ACROSS: usize = 4;

pub fn page(painter: &Painter, revision: &Revision, area: Size) -> Page {
    let (old, new) = (&revision.old.credits.version, &revision.new.credits.version);
    let (title, mut subtitle) =
        (painter.word("changes.title"), Text::figure(format!("{} ·", painter.word("changes.title"))));
    subtitle
        .append(painter.word_with(if old == new { "changes.since" } else { "changes.between" }, context! { old, new }));
    Page::new(&title, area, 1.0, |canvas| {
        extras::instructions(painter, canvas, area, &subtitle, &what_to_print(painter, revision));
        let mut free = extras::below_instructions(area);
        if let Some(note) = &revision.note {
            free.y0 = self::note(painter, canvas, note, free) + GAP;
        }
        let cards = cards::all(painter, revision);
        let others = revision.changes.iter().filter(|change| matters_to_players(change) && !cards::is_of_a_box(change));
        let style = Style::body(10.0, painter.theme.text, painter.theme.bronze);
        let set = |change| {
            painter.paragraph(&line(painter, revision, change), style).set(style.size, (free.width() - GAP) / 2.0)
        };
        let lines: Vec<TextBlock> = others.map(set).collect();

        free.y1 -= LAST_LINE;
        let wanted = if lines.is_empty() { 0.0 } else { HEADING + row_heights(&lines).sum::<f64>() };
        let for_cards = Rect { y1: free.y1 - wanted.min(0.4 * free.height()), ..free };
        let (cards_drawn, below) = draw_cards(painter, canvas, &cards, for_cards);
        let lines_drawn = draw_lines(painter, canvas, &lines, Rect { y0: below, ..free });
        let count = cards.len() + lines.len() - cards_drawn - lines_drawn;
        if count > 0 {
            let more = painter.word_with("changes.more", context! { count });
            painter.write(canvas, &more, style, rect(0.0, free.y1, free.width(), LAST_LINE), Align::Left);
        }
    })
}

fn matters_to_players(change: &Change) -> bool {
    change.is_in_game() || change.is_in_theme()
}

fn what_to_print(painter: &Painter, revision: &Revision) -> Text {
    let mut sides: Vec<&str> = revision.sides_to_reprint().iter().map(|side| side.name()).collect();
    // The boards themselves follow.
    if sides.concat().chars().count() > 200 {
        sides.splice(1.., ["…"]);
    }
    let key = if sides.is_empty() { "changes.reprint_none" } else { "changes.reprint" };
    let mut text = painter.word_with(key, context! { sides => sides.join(", ") });
    let (old, new) = (&revision.old.game, &revision.new.game);
    let is_in_rules = |change: &Change| {
        let is_only_on_boards = matches!(change.path().keys()[..], ["side", "track", _, ..] | ["dice", "size"]);
        change.rewords_rules() || matters_to_players(change) && !is_only_on_boards
    };
    if revision.changes.iter().any(is_in_rules) || old.variants() != new.variants() {
        text.append(painter.word("changes.reprint_rules"));
    }
    text
}

/// A note's file may have been edited since it was checked, and an older version may have had other fonts.
fn printable(painter: &Painter, text: &str) -> Text {
    let shown =
        |c: char| if unprintable(&painter.design.fonts, c.encode_utf8(&mut [0; 4])).is_some() { '?' } else { c };
    Text::figure(
        text.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(1000).map(shown).collect::<String>(),
    )
}

/// Returns its lower edge.
fn note(painter: &Painter, canvas: &mut Canvas, note: &str, free: Rect) -> f64 {
    const PADDING: f64 = 3.0;
    let (surface, width) = (&painter.theme.note, free.width() - 2.0 * PADDING);
    let block =
        painter.paragraph(&printable(painter, note), Style::body(10.5, surface.text, surface.accent)).set(10.5, width);
    let frame = free.with_size((free.width(), block.height() + 4.5 + 2.0 * PADDING));
    panel(canvas, frame, 2.0, surface);
    let heading = painter.capitals(painter.word("changes.note"));
    painter.write(
        canvas,
        &heading,
        Style::spaced(8.0, surface.accent),
        rect(PADDING, frame.y0 + PADDING, width, 4.0),
        Align::Left,
    );
    block.draw_from(canvas, PADDING, frame.y0 + PADDING + 4.5);
    frame.y1
}

fn line(painter: &Painter, revision: &Revision, change: &Change) -> Text {
    let path = change.path();
    let by_level = || {
        let (side, old, new) =
            (revision.new.game.sides().get(path.index_in("side")?)?, change.old.as_ref()?, change.new.as_ref()?);
        let (key, level) = path
            .index_in("contribute")
            .map(|level| ("changes.adds", level))
            .or(path.index_in("scrap_rate").map(|level| ("changes.rate", level)))?;
        let row = if level == 0 {
            painter.word("board.start")
        } else {
            let number = change.earlier_level().map_or(level.to_string(), |earlier| format!("{earlier} → {level}"));
            painter.word_with("changes.row", context! { number })
        };
        let track = path.index_in("track").and_then(|track| side.tracks().get(track)).map_or("", |track| track.label());
        Some(painter.word_with(key, context! { side => side.name(), track, row => row.to_string(), old, new }))
    };
    by_level().unwrap_or_else(|| printable(painter, &change.to_string()))
}

/// As large as lets them all fit. Returns how many do, and the y below them.
fn draw_cards(painter: &Painter, canvas: &mut Canvas, cards: &[Card], room: Rect) -> (usize, f64) {
    let width =
        |card: &Card, across: usize| card.full_width().min((room.width() + 2.0 * GAP) / across as f64 - 2.0 * GAP);
    let row_height = |row: &[Card], across| row.iter().map(|card| card.height(width(card, across))).fold(0.0, f64::max);
    let fits = |&across: &usize| {
        cards.chunks(across).map(|row| row_height(row, across) + GAP).sum::<f64>() <= room.height() + GAP
    };
    let across = (1..MOST_ACROSS).find(fits).unwrap_or(MOST_ACROSS);
    let (mut drawn, mut y) = (0, room.y0);
    for row in cards.chunks(across) {
        let height = row_height(row, across);
        if y + height > room.y1 {
            break;
        }
        let frames = columns(rect(room.x0, y, room.width(), height), across, 2.0 * GAP);
        for (card, frame) in row.iter().zip(frames) {
            card.draw(painter, canvas, frame.with_size((width(card, across), card.height(width(card, across)))));
        }
        (drawn, y) = (drawn + row.len(), y + height + GAP);
    }
    (drawn, y)
}

fn row_heights(lines: &[TextBlock]) -> impl Iterator<Item = f64> {
    lines.chunks(2).map(|row| row.iter().map(TextBlock::height).fold(0.0, f64::max) + 1.0)
}

/// In two columns. Returns how many fit.
fn draw_lines(painter: &Painter, canvas: &mut Canvas, lines: &[TextBlock], room: Rect) -> usize {
    let (mut drawn, mut y) = (0, room.y0 + HEADING);
    for (row, height) in lines.chunks(2).zip(row_heights(lines)) {
        if y + height > room.y1 + 1.0 {
            break;
        }
        for (line, column) in row.iter().zip(columns(room, 2, GAP)) {
            line.draw_from(canvas, column.x0, y);
        }
        (drawn, y) = (drawn + row.len(), y + height);
    }
    if drawn > 0 {
        banner::heading(
            painter,
            canvas,
            &painter.word("changes.other"),
            12.0,
            room.with_size((room.width(), HEADING - 1.0)),
        );
    }
    drawn
}
