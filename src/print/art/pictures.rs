//! A design's own pictures, set so that they show on what is under them.

use super::Painter;
use crate::design::OwnPicture;
use crate::graphics::geom::{Affine, Rect, fitted, placed};
use crate::graphics::scene::{Canvas, Paint, Picture, Printing, Wash};
use crate::graphics::theme::{Ink, vision};

/// With less contrast than this, a color is lost on its ground.
const SHOWS: f64 = 1.8;
/// A picture of light and dark shows if this much of it does, whatever their average.
const MOSTLY: f64 = 0.75;
/// A small drawing shows if this much of it does, as an outline would.
const OUTLINE: f64 = 0.1;
/// Colors that are closer than this (CIE 1976) are one ink.
const ONE_INK: f64 = 12.0;

/// A picture on a ground.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub painter: &'a Painter<'a>,
    pub own: &'a OwnPicture,
    pub ground: Paint,
}

impl Setting<'_> {
    /// Whole, in `frame`. A dark drawing on a dark banner, or a white one on white, gets a plate to
    /// stand on. `zoom` is how much the page will enlarge it.
    pub fn whole(self, canvas: &mut Canvas, frame: Rect, zoom: f64) {
        let (picture, shows) = (&self.own.picture, |paint| self.shows(paint, self.ground));
        let is_lost = !shows(picture.tone) && picture.share(shows) < MOSTLY;
        let (setting, frame) = if is_lost { self.plate(canvas, frame) } else { (self, frame) };
        let transform = fitted(self.area(), frame);
        setting.place(canvas, transform, self.width(transform) * zoom, None);
    }

    /// Over all of `frame`, less whatever is then outside it.
    pub fn filling(self, canvas: &mut Canvas, frame: Rect, radius: f64, zoom: f64) {
        self.washed_filling(canvas, frame, radius, zoom, None);
    }

    pub fn washed_filling(self, canvas: &mut Canvas, frame: Rect, radius: f64, zoom: f64, wash: Option<Wash>) {
        let size = self.own.picture.size;
        let scale = (frame.width() / size.width).max(frame.height() / size.height);
        let transform = placed(frame.center(), scale) * Affine::translate(-size.to_vec2() / 2.0);
        canvas.clip(frame.to_rounded_rect(radius), |canvas| {
            self.place(canvas, transform, self.width(transform) * zoom, wash);
        });
    }

    /// A small drawing in its own colors, which nowhere prints larger than `largest`.
    pub fn icon(self, canvas: &mut Canvas, frame: Rect, largest: f64) {
        let picture = &self.own.picture;
        let is_lost = picture.share(|paint| self.shows(paint, self.ground)) < OUTLINE;
        let (setting, frame) = if is_lost { self.plate(canvas, frame) } else { (self, frame) };
        setting.washed(canvas, frame, largest, None);
    }

    /// A drawing in one ink takes `paint`, as ours do. Any other keeps its colors.
    pub fn mark(self, canvas: &mut Canvas, frame: Rect, largest: f64, paint: Paint) {
        match self.is_stencil() {
            true => self.washed(canvas, frame, largest, Some(Wash { paint, percent: 100 })),
            false => self.icon(canvas, frame, largest),
        }
    }

    /// Nearly sunk into the ground: in `paint` if it has one ink, and else about as faint as that is.
    pub fn faint(self, canvas: &mut Canvas, frame: Rect, largest: f64, paint: Paint) {
        let strength = (1.4 * vision::distance(paint, self.ground)).clamp(14.0, 50.0);
        let wash = match self.is_stencil() {
            true => Wash { paint, percent: 100 },
            false => Wash { paint: self.ground, percent: 100 - strength as u8 },
        };
        self.washed(canvas, frame, largest, Some(wash));
    }

    fn is_stencil(self) -> bool {
        let picture = &self.own.picture;
        picture.share(|paint| vision::distance(paint, picture.tone) > ONE_INK) < 0.005
    }

    fn shows(self, paint: Paint, ground: Paint) -> bool {
        vision::contrast(if self.painter.theme.ink == Ink::Mono { paint.to_gray() } else { paint }, ground) >= SHOWS
    }

    /// Draws a plate in `frame`, and returns the room on it.
    fn plate(self, canvas: &mut Canvas, frame: Rect) -> (Self, Rect) {
        let margin = (0.1 * frame.size().min_side()).min(0.7);
        let room = fitted(self.area(), frame.inset(-margin)).transform_rect_bbox(self.area());
        let is_dark = self.shows(self.own.picture.tone, Paint::WHITE);
        let ground = if is_dark { Paint::WHITE } else { self.painter.theme.iron };
        canvas.fill(room.inset(margin).to_rounded_rect(1.7 * margin), ground);
        (Setting { ground, ..self }, room)
    }

    fn area(self) -> Rect {
        self.own.picture.size.to_rect()
    }

    fn width(self, transform: Affine) -> f64 {
        transform.as_coeffs()[0] * self.own.picture.size.width
    }

    fn washed(self, canvas: &mut Canvas, frame: Rect, largest: f64, wash: Option<Wash>) {
        self.place(canvas, fitted(self.area(), frame), largest * self.area().width() / Picture::EXTENT, wash);
    }

    /// `width` is on paper.
    fn place(self, canvas: &mut Canvas, transform: Affine, width: f64, wash: Option<Wash>) {
        let Setting { painter, own, ground } = self;
        let gray = painter.theme.ink == Ink::Mono;
        canvas.place(&own.picture.art(Printing { width, gray, wash, ground }), transform);
        own.blur(width).into_iter().for_each(|problem| painter.report(problem));
    }
}

impl<'a> Painter<'a> {
    pub fn picture(&'a self, own: &'a OwnPicture, ground: Paint) -> Setting<'a> {
        Setting { painter: self, own, ground }
    }
}
