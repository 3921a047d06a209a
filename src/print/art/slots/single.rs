//! One slot: a well with a rim in the die's color, and a floor that the die shows against.

use minijinja::context;

use super::CORNER;
use crate::design::Text;
use crate::game::{Color, FaceSet, Slot};
use crate::graphics::font::Weight;
use crate::graphics::geom::{Point, Rect, placed, polygon, polyline, square};
use crate::graphics::scene::{Canvas, Paint, Pen};
use crate::graphics::theme::{Hue, Ink};
use crate::print::art::motifs::{self, Inking};
use crate::print::art::shapes::{panel, pips};
use crate::print::art::{ArtKey, Painter};
use crate::print::typeset::{Align, SMALLEST, Style};

/// A smaller slot is this one reduced. Its chip still says what it needs in readable type.
const SMALLEST_DRAWN: f64 = 7.0;
/// A smaller slot has no room to name its color.
const SMALLEST_NAMED: f64 = 13.0;
/// As shares of the slot's side.
const RIM: f64 = 0.058;
const BAND: f64 = 0.225;
const THIN_RIM: f64 = 0.3;
/// The colors that every side has.
const WILD_STRIPES: [Color; 3] = [Color::Red, Color::Green, Color::Blue];

pub fn draw(painter: &Painter, canvas: &mut Canvas, slot: Slot, frame: Rect) {
    let size = frame.width().max(SMALLEST_DRAWN);
    let art = painter.shared(ArtKey::Slot { slot, size: size.into() }, |canvas| {
        let well = Well { painter, slot, hue: painter.theme.hue_or_wild(slot.color), size };
        well.rim(canvas);
        if slot.faces == FaceSet::ALL { well.any_face(canvas) } else { well.some_faces(canvas) }
    });
    canvas.place(&art, placed(frame.center(), frame.width() / size));
}

/// "4", "4–6" or "1/4/6".
fn numerals(faces: FaceSet) -> Text {
    Text::figure(match faces.as_range() {
        Some((lowest, highest)) if lowest != highest => format!("{}–{}", lowest.pips(), highest.pips()),
        _ => faces.iter().map(|face| face.pips().to_string()).collect::<Vec<_>>().join("/"),
    })
}

/// A set's name, if it has one that is quicker to read than its numerals.
fn name(painter: &Painter, faces: FaceSet) -> Option<Text> {
    match faces {
        FaceSet::ODD => Some(painter.word("board.odd")),
        FaceSet::EVEN => Some(painter.word("board.even")),
        _ if faces.len() == 2 && faces.as_range().is_none() => {
            let (one, other) = (faces.iter().next()?.pips(), faces.iter().next_back()?.pips());
            Some(painter.word_with("board.either_face", context! { one, other }))
        }
        _ if faces.len() == 5 && faces.as_range().is_none() => {
            let missing = FaceSet::ALL.iter().find(|&face| !faces.contains(face))?;
            Some(painter.word_with("board.not_face", context! { face => missing.pips() }))
        }
        _ => None,
    }
}

pub(super) fn faces_in_brief(painter: &Painter, faces: FaceSet) -> Text {
    name(painter, faces).unwrap_or_else(|| numerals(faces))
}

/// Fills a rounded square with slanting stripes of every color.
fn stripes(painter: &Painter, canvas: &mut Canvas, frame: Rect, radius: f64) {
    const COUNT: usize = 12;
    let (rise, width) = (frame.height(), (frame.width() + frame.height()) / COUNT as f64);
    canvas.clip(frame.to_rounded_rect(radius), |canvas| {
        for (index, color) in WILD_STRIPES.into_iter().cycle().take(COUNT).enumerate() {
            // Each runs on under the next, so that no seam shows between them.
            let (left, right) = (frame.x0 + index as f64 * width, frame.x0 + (index as f64 + 1.5) * width);
            let corners = [(left, frame.y0), (right, frame.y0), (right - rise, frame.y1), (left - rise, frame.y1)];
            canvas.fill(polygon(corners), painter.theme.hue(color).main);
        }
    });
}

struct Well<'a> {
    painter: &'a Painter<'a>,
    slot: Slot,
    hue: &'a Hue,
    size: f64,
}

impl Well<'_> {
    fn frame(&self) -> Rect {
        square(Point::ZERO, self.size)
    }

    fn rim_width(&self) -> f64 {
        match self.slot.color {
            None => RIM * self.size * if self.painter.theme.saves_ink() { 1.0 } else { 1.35 },
            Some(_) if self.painter.theme.saves_ink() => THIN_RIM,
            Some(_) => RIM * self.size,
        }
    }

    fn rim(&self, canvas: &mut Canvas) {
        let (frame, radius) = (self.frame(), CORNER * self.size);
        if self.painter.theme.saves_ink() {
            canvas.fill(frame.to_rounded_rect(radius), self.hue.line);
        } else {
            panel(canvas, frame, radius, &self.hue.solid);
        }
        if self.slot.color.is_none() {
            stripes(self.painter, canvas, frame, radius);
        }
        // A dark rim would run into a linked group's frame.
        if self.hue.dark {
            canvas.stroke(frame.inset(-0.1).to_rounded_rect(radius - 0.1), Paint::WHITE, 0.2);
        }
    }

    /// Lays the floor from `top` down, and returns it.
    fn floor(&self, canvas: &mut Canvas, top: f64) -> Rect {
        let inside = self.frame().inset(-self.rim_width());
        let (floor, radius) = (Rect { y0: top.max(inside.y0), ..inside }, CORNER * self.size - self.rim_width());
        let keyline = self.hue.solid.edge.filter(|_| self.painter.theme.ink == Ink::Mono && self.hue.pale);
        canvas.shape(floor.to_rounded_rect(radius), Some(self.hue.floor), keyline.map(|pen| pen.paint.pen(0.12)));
        floor
    }

    /// Real dice have colors, so a page without any names them. A wild slot always says so.
    fn color_name(&self, paint: Paint, room: f64) -> Option<(Text, Style)> {
        let name = match self.slot.color {
            None => self.painter.word("board.any_color"),
            Some(color) if self.painter.theme.ink == Ink::Mono => self.painter.color_name(color),
            Some(_) => return None,
        };
        let style = Style::new(Weight::Bold, (0.4 * self.size).max(SMALLEST), paint);
        (self.size > SMALLEST_NAMED && self.painter.width(&name, style) < room).then_some((name, style))
    }

    /// The paint of pips and symbols on the floor, and their outline.
    fn marks(&self) -> (Paint, Option<Pen>) {
        match self.painter.theme.ink {
            Ink::Mono => (self.hue.on_floor, None),
            _ => (self.hue.main, self.hue.pale.then(|| self.hue.on_floor.pen(0.016 * self.size))),
        }
    }

    fn any_face(&self, canvas: &mut Canvas) {
        let floor = self.floor(canvas, f64::MIN);
        let name = self.color_name(self.hue.on_floor, floor.width() - 0.6);
        let share = match (self.painter.theme.saves_ink(), &name) {
            (true, _) => 0.16,
            (false, Some(_)) => 0.19,
            (false, None) => 0.235,
        };
        let center = Point::new(0.0, if name.is_some() { 0.02 * self.size } else { 0.0 });
        let (paint, pen) = self.marks();
        let inking = Inking::new(paint, self.hue.floor).outlined(pen);
        motifs::symbol(self.painter, canvas, self.slot.color, center, share * self.size, inking);
        if let Some((name, style)) = name {
            self.painter.write(canvas, &name, style, Rect { y1: center.y - share * self.size, ..floor }, Align::Center);
        }
    }

    /// The color goes on a band right across the slot, which nobody can take for a pip.
    fn band(&self, canvas: &mut Canvas) -> Rect {
        let (frame, saves_ink) = (self.frame(), self.painter.theme.saves_ink());
        let band = Rect { y1: frame.y0 + BAND * self.size, ..frame };
        let (paint, ground) =
            if saves_ink { (self.hue.shade, self.hue.main.lighten(0.9)) } else { (self.hue.on_main, self.hue.main) };
        if saves_ink {
            let inside = self.floor(canvas, f64::MIN);
            let radius = CORNER * self.size - self.rim_width();
            let tinted = Rect { y1: band.y1, ..inside }.to_rounded_rect((radius, radius, 0.0, 0.0));
            canvas.fill(tinted, ground);
            canvas.stroke(polyline([(inside.x0, band.y1), (inside.x1, band.y1)]), self.hue.line, 0.2);
        } else {
            if self.slot.color.is_none() {
                let radius = CORNER * self.size;
                let over_stripes = Rect { y1: band.y1 + 0.05, ..band };
                canvas.fill(over_stripes.to_rounded_rect((radius, radius, 0.0, 0.0)), self.hue.main);
            }
            self.floor(canvas, band.y1);
        }
        let band = Rect { y0: band.y0 + if saves_ink { self.rim_width() } else { 0.1 }, ..band };
        let (radius, mut x) = (0.36 * band.height(), 0.0);
        if let Some((name, style)) = self.color_name(paint, band.width() - 2.0 * radius - 2.0) {
            x -= (self.painter.width(&name, style) + 0.6) / 2.0;
            self.painter.write(canvas, &name, style, Rect { x0: x + radius + 0.6, ..band }, Align::Left);
        }
        motifs::symbol(self.painter, canvas, self.slot.color, (x, band.center().y), radius, Inking::new(paint, ground));
        Rect { y0: band.y1, ..frame.inset(-self.rim_width()) }
    }

    fn some_faces(&self, canvas: &mut Canvas) {
        let (floor, faces) = (self.band(canvas), self.slot.faces);
        if let Some(face) = self.slot.face() {
            let radius = if self.painter.theme.saves_ink() { 0.062 } else { 0.078 };
            let (paint, pen) = self.marks();
            return canvas.shape(placed(floor.center(), self.size) * pips(face, 0.212, radius), Some(paint), pen);
        }
        let room = floor.inset((-0.06 * self.size, 0.0));
        let line = |y: f64| Rect::from_center_size((0.0, floor.center().y + y * self.size), (room.width(), 0.0));
        let style = |points: f64| Style::new(Weight::Title, points.max(SMALLEST), self.hue.on_floor);
        let fits = |name: &Text| self.painter.width(name, style(SMALLEST)) <= room.width();
        let (large, small) = (style(1.15 * self.size), style(0.45 * self.size));
        match name(self.painter, faces).filter(fits) {
            Some(name) if self.size > SMALLEST_NAMED && matches!(faces, FaceSet::ODD | FaceSet::EVEN) => {
                self.painter.write(canvas, &name, style(0.95 * self.size), line(-0.1), Align::Center);
                self.painter.write(canvas, &numerals(faces), small, line(0.21), Align::Center)
            }
            name => self.painter.write(canvas, &name.unwrap_or(numerals(faces)), large, line(0.0), Align::Center),
        };
    }
}
