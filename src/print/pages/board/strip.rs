//! What variants add below the scrapyards: a solo side's round track, what ends each round, and head starts.

use minijinja::context;

use super::head_starts::HeadStartKey;
use super::measured::Measured;
use super::metrics::GUTTER;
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
    /// What the words before the rounds would like.
    heading_width: f64,
    note: Option<Measured>,
    head_starts: Option<HeadStartKey>,
}

/// From the strip's own corner.
#[derive(Default)]
pub struct Strip {
    pub size: Size,
    heading: Option<Rect>,
    pub rounds: Vec<Rect>,
    note: Option<Rect>,
    head_starts: Option<Rect>,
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
        let width = |rounds| solo_heading(painter, rounds).map(|(text, style)| painter.width(&text, style) + 2.0);
        let heading_width = side.solo_rounds().into_iter().flat_map(width).fold(HEADING_WIDTH, f64::max);
        StripNeeds { rounds: side.solo_rounds(), heading_width, note, head_starts: HeadStartKey::new(painter, side) }
    }

    pub fn narrowest(&self) -> f64 {
        self.head_starts.as_ref().map_or(0.0, HeadStartKey::narrowest)
    }

    /// `None` if the side has nothing to put there.
    pub fn arrange(&self, width: f64) -> Option<Strip> {
        let above = self.rounds_and_note(width);
        let Some(key) = &self.head_starts else { return above };
        let frame = key.frame(above.as_ref().map_or(0.0, |above| above.size.height + GUTTER), width);
        Some(Strip { size: Size::new(width, frame.y1), head_starts: Some(frame), ..above.unwrap_or_default() })
    }

    fn rounds_and_note(&self, width: f64) -> Option<Strip> {
        let note_height = |width: f64| {
            let text = self.note.as_ref()?.height(width - 2.0 * NOTE_PADDING.width).unwrap_or(SPACE_HEIGHT);
            Some(text + 2.0 * NOTE_PADDING.height)
        };
        let Some(rounds) = self.rounds else {
            let note = rect(0.0, 0.0, width, note_height(width)?);
            return Some(Strip { size: note.size(), note: Some(note), ..Strip::default() });
        };
        let beside_note = width - NOTE_WIDTH - GUTTER;
        let is_beside = note_height(NOTE_WIDTH).is_some_and(|height| height <= SPACE_HEIGHT + NOTE_PADDING.height)
            && beside_note - HEADING_WIDTH >= f64::from(rounds) * EASY_SPACE;
        let room = if is_beside { beside_note } else { width };
        // A long heading takes what the spaces can spare without another row.
        let spare = room - f64::from(per_row(rounds, room - HEADING_WIDTH)) * SPACE_WIDTH.start;
        let heading = self.heading_width.min(spare - 1e-6).max(HEADING_WIDTH);
        let spaces = spaces(rounds, heading, room);
        let track = spaces.iter().fold(Rect::ZERO, |all, space| all.union(*space));
        let note = match is_beside {
            true => Some(Rect::new(track.x1 + GUTTER, 0.0, width, track.y1)),
            false => note_height(width).map(|height| rect(0.0, track.y1 + GUTTER, width, height)),
        };
        let size = Size::new(width, note.unwrap_or(track).y1);
        Some(Strip { size, heading: Some(Rect { x1: heading, ..track }), rounds: spaces, note, head_starts: None })
    }

    pub fn draw(&self, painter: &Painter, canvas: &mut Canvas, strip: &Strip) {
        let theme = &painter.theme;
        let edged = |surface: Surface| Surface { edge: surface.edge.or(Some(theme.brass.pen(0.3))), ..surface };
        if let Some(frame) = strip.heading {
            panel(canvas, frame, RADIUS, &theme.banner);
            let line = |y: f64| Rect::from_center_size(frame.center() + (0.0, y), (frame.width() - 2.0, 0.0));
            for ((text, style), y) in solo_heading(painter, strip.rounds.len() as u32).into_iter().zip([-1.7, 2.0]) {
                painter.write(canvas, &text, style, line(y), Align::Center);
            }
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
        if let Some((frame, key)) = strip.head_starts.zip(self.head_starts.as_ref()) {
            panel(canvas, frame, RADIUS, &edged(theme.note));
            key.draw(canvas, frame);
        }
    }
}

fn solo_heading(painter: &Painter, rounds: u32) -> [(Text, Style); 2] {
    let banner = &painter.theme.banner;
    [
        (painter.capitals(painter.word("board.solo")), Style::spaced(9.0, banner.accent)),
        (painter.word_with("board.solo_hint", context! { rounds }), Style::new(Weight::Regular, SMALLEST, banner.text)),
    ]
}

/// In as few rows as they fit.
fn per_row(rounds: u32, room: f64) -> u32 {
    rounds.div_ceil(rounds.div_ceil(((room / SPACE_WIDTH.start) as u32).max(1)))
}

/// The rounds' spaces, after the heading.
fn spaces(rounds: u32, heading: f64, width: f64) -> Vec<Rect> {
    let room = width - heading;
    let per_row = per_row(rounds, room);
    let pitch = (room / f64::from(per_row)).min(SPACE_WIDTH.end);
    let space = |round: u32| {
        let (across, down) = (f64::from(round % per_row), f64::from(round / per_row));
        rect(heading + across * pitch + SPACE_GAP, down * (SPACE_HEIGHT + SPACE_GAP), pitch - SPACE_GAP, SPACE_HEIGHT)
    };
    (0..rounds).map(space).collect()
}
