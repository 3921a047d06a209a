//! What variants add below the scrapyards: a solo side's round track, and what ends each round.

use minijinja::context;

use super::layout::GUTTER;
use super::needs::Measured;
use crate::design::{Emphasis, Text};
use crate::game::{Side, Unfinished};
use crate::graphics::font::Weight;
use crate::graphics::geom::{Rect, Size, rect};
use crate::graphics::scene::{Canvas, Paint};
use crate::graphics::theme::Surface;
use crate::print::art::shapes::panel;
use crate::print::art::{Painter, motifs};
use crate::print::typeset::{Align, SMALLEST, Style};

/// A round's space, for a coin or a small pawn: at least, and at most.
const SPACE_WIDTH: std::ops::Range<f64> = 10.0..40.0;
const SPACE_HEIGHT: f64 = 10.0;
const SPACE_GAP: f64 = 0.7;
const HEADING_WIDTH: f64 = 27.0;
/// The note goes beside the rounds if that leaves their spaces this wide.
const EASY_SPACE: f64 = 12.0;
const NOTE_WIDTH: f64 = 90.0;
const NOTE_PADDING: Size = Size::new(2.0, 0.9);
const RADIUS: f64 = 1.6;

pub struct StripNeeds {
    rounds: Option<u32>,
    note: Option<Measured>,
}

/// From the strip's own corner.
pub struct Strip {
    pub size: Size,
    heading: Option<Rect>,
    pub rounds: Vec<Rect>,
    note: Option<Rect>,
}

impl StripNeeds {
    pub fn new(painter: &Painter, side: &Side) -> StripNeeds {
        let rules = painter.design.game.rules();
        let unfinished = match rules.unfinished {
            Unfinished::Stay => None,
            Unfinished::Scrap => Some(painter.word("board.unfinished_scrap")),
            Unfinished::Return => Some(painter.word("board.unfinished_return")),
        };
        let limit = rules.scrap_limit.map(|limit| painter.word_with("board.scrap_limit", context! { limit }));
        let sentences: Vec<Text> = unfinished.into_iter().chain(limit).collect();
        let note = (!sentences.is_empty()).then(|| {
            let mut note = painter.word("board.round_end");
            note.runs = vec![(format!("{note}:"), Emphasis::Bold)];
            sentences.into_iter().for_each(|sentence| note.append(sentence));
            Measured::new(painter, note, Style::new(Weight::Regular, 9.0, painter.theme.note.text))
        });
        StripNeeds { rounds: side.solo_rounds(), note }
    }

    /// `None` if the side has nothing to put there.
    pub fn arrange(&self, width: f64) -> Option<Strip> {
        let note_height = |width: f64| {
            let text = self.note.as_ref()?.height(width - 2.0 * NOTE_PADDING.width).unwrap_or(SPACE_HEIGHT);
            Some(text + 2.0 * NOTE_PADDING.height)
        };
        let Some(rounds) = self.rounds else {
            let note = rect(0.0, 0.0, width, note_height(width)?);
            return Some(Strip { size: note.size(), heading: None, rounds: Vec::new(), note: Some(note) });
        };
        let beside_note = width - NOTE_WIDTH - GUTTER;
        let is_beside = note_height(NOTE_WIDTH).is_some_and(|height| height <= SPACE_HEIGHT + NOTE_PADDING.height)
            && beside_note - HEADING_WIDTH >= f64::from(rounds) * EASY_SPACE;
        let spaces = spaces(rounds, if is_beside { beside_note } else { width });
        let track = spaces.iter().fold(Rect::ZERO, |all, space| all.union(*space));
        let note = match is_beside {
            true => Some(Rect::new(track.x1 + GUTTER, 0.0, width, track.y1)),
            false => note_height(width).map(|height| rect(0.0, track.y1 + GUTTER, width, height)),
        };
        let size = Size::new(width, note.unwrap_or(track).y1);
        Some(Strip { size, heading: Some(Rect { x1: HEADING_WIDTH, ..track }), rounds: spaces, note })
    }

    pub fn draw(&self, painter: &Painter, canvas: &mut Canvas, strip: &Strip) {
        let theme = &painter.theme;
        let edged = |surface: Surface| Surface { edge: surface.edge.or(Some(theme.brass.pen(0.3))), ..surface };
        if let Some(frame) = strip.heading {
            panel(canvas, frame, RADIUS, &theme.banner);
            let line = |y: f64| Rect::from_center_size(frame.center() + (0.0, y), (frame.width() - 2.0, 0.0));
            let name = painter.capitals(painter.word("board.solo"));
            painter.write(canvas, &name, Style::spaced(9.0, theme.banner.accent), line(-1.7), Align::Center);
            let hint = painter.word_with("board.solo_hint", context! { rounds => strip.rounds.len() });
            painter.write(
                canvas,
                &hint,
                Style::new(Weight::Regular, SMALLEST, theme.banner.text),
                line(2.0),
                Align::Center,
            );
        }
        for (index, &space) in strip.rounds.iter().enumerate() {
            let is_last = index + 1 == strip.rounds.len();
            let surface = edged(if is_last { theme.plate } else { Surface { fill: Paint::WHITE, ..theme.note } });
            panel(canvas, space, RADIUS, &surface);
            let mut number = space.inset(-0.6);
            if is_last && space.width() > 1.3 * SPACE_HEIGHT {
                let radius = 0.3 * SPACE_HEIGHT;
                motifs::medal(painter, canvas, space.center() + (radius, 0.0), radius, surface.fill);
                number = Rect { x0: number.x0.max(space.center().x - 2.4 * radius), x1: space.center().x, ..number };
            }
            painter.write(
                canvas,
                &Text::figure(index + 1),
                Style::new(Weight::Title, 13.0, surface.text),
                number,
                Align::Center,
            );
        }
        if let Some((frame, note)) = strip.note.zip(self.note.as_ref()) {
            panel(canvas, frame, RADIUS, &edged(theme.note));
            let room = frame.inset((-NOTE_PADDING.width, -NOTE_PADDING.height / 2.0));
            painter.write(canvas, &note.text, Style::new(Weight::Regular, 9.0, theme.note.text), room, Align::Center);
        }
    }
}

/// The rounds' spaces after the heading, in as few rows as they fit.
fn spaces(rounds: u32, width: f64) -> Vec<Rect> {
    let room = width - HEADING_WIDTH;
    let per_row = rounds.div_ceil(rounds.div_ceil(((room / SPACE_WIDTH.start) as u32).max(1)));
    let pitch = (room / f64::from(per_row)).min(SPACE_WIDTH.end);
    let space = |round: u32| {
        let (across, down) = (f64::from(round % per_row), f64::from(round / per_row));
        rect(
            HEADING_WIDTH + across * pitch + SPACE_GAP,
            down * (SPACE_HEIGHT + SPACE_GAP),
            pitch - SPACE_GAP,
            SPACE_HEIGHT,
        )
    };
    (0..rounds).map(space).collect()
}
