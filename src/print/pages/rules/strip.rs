//! The worked example as a strip of pictures with captions: roll, draft, climb, convert.

use super::density::{Density, Pictures};
use super::item::heading_height;
use super::scene::{self, Moment};
use crate::design::{Role, Text};
use crate::graphics::geom::{Rect, columns, rect};
use crate::graphics::scene::Canvas;
use crate::print::art::{Painter, banner};
use crate::print::example::Example;
use crate::print::pages::FilledTemplate;
use crate::print::typeset::Paragraph;

/// The height of a picture while pictures are large, and after that.
const PICTURE: [f64; 2] = [32.0, 28.0];
const WIDEST_PICTURE: f64 = 70.0;
const GUTTER: f64 = 4.0;
const GAP: f64 = 1.3;

pub struct ExampleStrip<'a> {
    example: &'a Example<'a>,
    heading: Option<Text>,
    panels: Vec<(Moment, Paragraph)>,
    picture_height: f64,
}

impl<'a> ExampleStrip<'a> {
    /// Takes its blocks out of `copy`. A moment is pictured if it has a caption.
    pub fn new(
        painter: &Painter,
        example: &'a Example<'a>,
        copy: &mut FilledTemplate,
        density: Density,
    ) -> Option<Self> {
        let moments = [
            (Role::Roll, Moment::Roll),
            (Role::Draft, Moment::Draft),
            (Role::Climb, Moment::Climb),
            (Role::Convert, Moment::Convert),
        ];
        let panel =
            |(role, moment)| Some((moment, painter.paragraph(&copy.take(painter, role)?, density.body(painter))));
        let panels: Vec<_> = moments.into_iter().filter_map(panel).collect();
        let heading = copy.take(painter, Role::Example);
        let gives_way = density.pictures == Pictures::WithoutExample
            && heading.as_ref().is_some_and(|text| text.site.is_built_in());
        (!panels.is_empty() && !gives_way).then_some(ExampleStrip {
            example,
            heading,
            panels,
            picture_height: density.picture(PICTURE),
        })
    }

    fn top(&self, size: f64) -> f64 {
        self.heading.as_ref().map_or(0.0, |_| heading_height(size) + GAP)
    }

    fn captions_height(&self, size: f64, width: f64) -> Option<f64> {
        let width = columns(rect(0.0, 0.0, width, 0.0), self.panels.len(), GUTTER).next()?.width();
        self.panels.iter().try_fold(0.0, |tallest: f64, (_, caption)| Some(tallest.max(caption.height(size, width)?)))
    }

    pub fn height(&self, size: f64, width: f64) -> Option<f64> {
        Some(self.top(size) + self.picture_height + GAP + self.captions_height(size, width)?)
    }

    pub fn draw(&self, painter: &Painter, canvas: &mut Canvas, size: f64, frame: Rect) {
        if let Some(heading) = &self.heading {
            banner::heading(
                painter,
                canvas,
                heading,
                size + 3.0,
                frame.with_size((frame.width(), heading_height(size))),
            );
        }
        let bottom = frame.y1 - self.captions_height(size, frame.width()).unwrap_or(0.0);
        let pictures = Rect { y0: frame.y0 + self.top(size), y1: bottom - GAP, ..frame };
        for ((moment, caption), cell) in self.panels.iter().zip(columns(pictures, self.panels.len(), GUTTER)) {
            let picture = cell.with_size((cell.width().min(WIDEST_PICTURE), cell.height()));
            scene::draw(painter, canvas, self.example, *moment, picture);
            caption.set(size, cell.width()).draw_from(canvas, cell.x0, bottom);
        }
    }
}
