//! The top of the sell sheet: the title, the facts, the hook and the main picture.

use minijinja::context;
use serde::{Deserialize, Serialize};

use super::{does_not_fit, table};
use crate::design::Text;
use crate::graphics::font::Weight;
use crate::graphics::geom::{Rect, Size, rect};
use crate::graphics::scene::{Canvas, Paint};
use crate::print::art::shapes::panel;
use crate::print::art::{Painter, banner, motifs};
use crate::print::pages::Page;
use crate::print::typeset::{Align, SMALLEST, Style};

/// A plate widens for a long word.
const PLATE_WIDTHS: [f64; 4] = [19.0, 23.0, 27.0, 31.0];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayingTime {
    #[cfg_attr(test, ts(type = "number"))]
    pub shortest: i64,
    #[cfg_attr(test, ts(type = "number"))]
    pub longest: i64,
    pub simulated: bool,
}

pub struct Hero<'a> {
    pub painter: &'a Painter<'a>,
    pub subtitle: Text,
    pub category: Option<Text>,
    pub hook: Option<Text>,
    pub overview: Option<Text>,
    /// Under the drawn table.
    pub caption: Text,
}

impl Hero<'_> {
    pub fn draw(&self, canvas: &mut Canvas, frame: Rect, scene: &Page, time: Option<&PlayingTime>, zoom: f64) {
        let (painter, ground) = (self.painter, &self.painter.theme.banner);
        panel(canvas, frame, 3.0, ground);
        canvas.clip(frame.to_rounded_rect(3.0), |canvas| {
            let faint = ground.fill.mix(ground.text, 0.06);
            motifs::ornament(painter, canvas, (frame.x0 + 14.0, frame.y1 - 4.0), 40.0, faint, ground.fill);
            motifs::ornament(painter, canvas, (frame.x1 - 6.0, frame.y0 + 42.0), 30.0, faint, ground.fill);
        });
        let facts = self.facts(canvas, frame.x1 - 6.0, frame.y0 + 7.0, time);
        let left = banner::logo(painter, canvas, rect(6.0, 6.0, 40.0, 18.0), zoom) + 3.6;
        let (title, style) = banner::title(painter, 38.0);
        painter.write(canvas, &title, style, Rect::new(left, 4.5, facts - 4.0, 18.6), Align::Left);
        painter.write(
            canvas,
            &self.subtitle,
            Style::new(Weight::Regular, 11.5, ground.accent),
            Rect::new(left, 19.0, facts - 4.0, 27.0),
            Align::Left,
        );

        let mut free = Rect::new(6.5, 28.5, frame.x1 - 6.0, frame.y1 - 5.0);
        let mut write = |canvas: &mut Canvas, text: &Option<Text>, style: Style, smallest: f64, room: Size| {
            let Some(text) = text else { return free.y0 };
            match painter.paragraph(text, style).fit(room.min(free.size()), smallest) {
                Some(block) => free.y0 = block.draw_from(canvas, free.x0, free.y0) + 3.0,
                None => does_not_fit(painter, text, "shorten it"),
            }
            free.y0
        };
        let hook = Style { leading: 1.12, ..Style::new(Weight::Title, 21.0, ground.accent) };
        let top = write(canvas, &self.hook, hook, 13.0, Size::new(frame.width(), 12.5));
        let stage = Rect::new(frame.x0 + 0.28 * frame.width(), top - 1.0, frame.x1 - 4.5, frame.y1 - 4.5);
        self.picture(canvas, scene, stage, zoom);
        let category = self.category.clone().map(|category| painter.capitals(category));
        write(canvas, &category, Style::spaced(8.5, ground.accent), 7.0, Size::new(stage.x0 - 9.0, 11.0));
        let overview = Style::body(11.0, ground.text, ground.accent);
        let below = write(canvas, &self.overview, overview, 8.5, Size::new(stage.x0 - 9.0, frame.height()));

        // Dice fill what the words leave, in as many rows as there is room for.
        let floor = Rect::new(5.0, below, stage.x0 - 3.0, frame.y1 - 4.0);
        let places: &[(f64, f64)] = match floor.height() {
            ..15.0 => &[],
            ..30.0 => &[(0.0, 0.8), (0.48, 0.2), (1.0, 0.9)],
            _ => &[(0.05, 0.1), (0.6, 0.0), (0.36, 0.58), (0.98, 0.5), (0.0, 1.0), (0.72, 1.0)],
        };
        table::scatter(painter, canvas, Rect { y0: floor.y0.max(floor.y1 - 40.0), ..floor }, 8.0, places);
    }

    /// The designer's photograph, cropped only a little, or else the drawn table.
    fn picture(&self, canvas: &mut Canvas, scene: &Page, stage: Rect, zoom: f64) {
        const MOST_CROPPED: f64 = 1.2;
        let (painter, ground) = (self.painter, &self.painter.theme.banner);
        if let Some(photo) = &painter.design.pitch.photo {
            let (room, shape) = (stage.inset(-1.5).size(), photo.picture.size.aspect_ratio_width());
            let most = Size::new(room.height * shape, room.width / shape) * MOST_CROPPED;
            let frame = Rect::from_center_size(stage.center(), room.min(most));
            canvas.fill(frame.inset(1.0).to_rounded_rect(2.2), Paint::WHITE);
            return painter.picture(photo, Paint::WHITE).filling(canvas, frame, 1.4, zoom);
        }
        table::lay(canvas, scene, Rect { y1: stage.y1 - 1.0, ..stage });
        let faded = Style::new(Weight::Regular, 7.5, ground.fill.mix(ground.text, 0.75));
        painter.write(canvas, &self.caption, faded, rect(stage.x0, stage.y1 - 1.2, stage.width(), 5.0), Align::Center);
    }

    /// Players, age and time, in plates that end at `right`. Returns where they start.
    fn facts(&self, canvas: &mut Canvas, right: f64, top: f64, time: Option<&PlayingTime>) -> f64 {
        let (painter, plate) = (self.painter, &self.painter.theme.plate);
        let facts = [
            Some((Text::figure(crate::design::prose::players(&painter.design.game)), painter.word("pitch.players"))),
            painter
                .design
                .pitch
                .age
                .map(|age| (painter.word_with("pitch.age", context! { age }), painter.word("pitch.age_label"))),
            time.map(|&PlayingTime { shortest, longest, simulated }| {
                let minutes = context! { shortest, longest, simulated };
                (painter.word_with("pitch.minutes", minutes.clone()), painter.word_with("pitch.minutes_label", minutes))
            }),
        ];
        facts.into_iter().flatten().rev().fold(right + 1.6, |x, (figure, label)| {
            let style = Style { leading: 1.05, ..Style::new(Weight::Bold, 8.5, plate.text) };
            let room = |width: f64| Size::new(width - 1.6, 6.4);
            let paragraph = painter.paragraph(&label, style);
            let width = PLATE_WIDTHS.into_iter().find(|&width| paragraph.fit(room(width), SMALLEST).is_some());
            let width = width.unwrap_or(PLATE_WIDTHS[0]);
            let frame = rect(x - 1.6 - width, top, width, 16.0);
            panel(canvas, frame, 1.8, plate);
            let label = painter.fit(&label, style, room(width));
            let words =
                Rect { y0: frame.y1 - label.height() / 2.0 - 3.9, ..frame }.with_size((frame.width(), label.height()));
            label.draw(canvas, words, Align::Center);
            painter.write(
                canvas,
                &figure,
                Style::new(Weight::Title, 17.0, plate.text),
                rect(frame.x0 + 0.8, top + 5.2, width - 1.6, 0.0),
                Align::Center,
            );
            frame.x0
        })
    }
}
