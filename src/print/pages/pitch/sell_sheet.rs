//! The sell sheet: one page that a publisher can judge in ten seconds.

use minijinja::context;
use serde::{Deserialize, Serialize};

use super::body::Body;
use super::does_not_fit;
use super::hero::{Hero, PlayingTime};
use super::link::PrintedLink;
use super::round::{Round, STEPS};
use crate::design::problem::{Code, Problem, Site};
use crate::design::{Paper, Role, TemplateBlock, Text};
use crate::graphics::geom::rect;
use crate::print::art::Painter;
use crate::print::pages::{FilledTemplate, Page, blank, reading_area};

const SIZES: [f64; 4] = [10.5, 10.0, 9.5, 9.0];
/// The height of the dark panel with the main picture: the least, the least before the type
/// gets smaller, and enough.
const SMALLEST_HERO: f64 = 104.0;
const GOOD_HERO: f64 = 128.0;
const ROOMY_HERO: f64 = 150.0;

/// What simulated games bear out, and the copy may therefore claim.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Claims {
    /// Both climbing evenly and specializing win a fair share.
    pub real_choice: bool,
    /// Players do convert their scrap.
    pub converts: bool,
}

pub struct SellSheet<'a> {
    painter: &'a Painter<'a>,
    hero: Hero<'a>,
    pub round: Round,
    pub(super) points: Vec<Text>,
    pub(super) components: Vec<Text>,
    pub(super) link: Option<PrintedLink>,
}

impl<'a> SellSheet<'a> {
    pub fn new(painter: &'a Painter<'a>, Claims { real_choice, converts }: Claims) -> Self {
        let locals = context! { simulated => context! { real_choice, converts } };
        let own = &painter.design.pitch;
        let is_shown = |block: &&TemplateBlock| match block.role {
            Role::Category => own.category.is_none(),
            Role::Hook => own.hook.is_none(),
            Role::Overview => own.overview.is_none(),
            Role::Caption => own.photo.is_none(),
            Role::Point => own.points.is_empty(),
            _ => true,
        };
        let mut copy =
            FilledTemplate::new(painter, painter.design.templates.sell_sheet.iter().filter(is_shown), &locals);
        let (points, components) = (copy.take_all(Role::Point), copy.take_all(Role::Component));
        let mut take = |role| copy.take(painter, role);
        SellSheet {
            painter,
            hero: Hero {
                painter,
                subtitle: painter.blame_credits(take(Role::Subtitle).unwrap_or_else(blank)),
                category: own.category.clone().or(take(Role::Category)),
                hook: own.hook.clone().or(take(Role::Hook)),
                overview: own.overview.clone().or(take(Role::Overview)),
                caption: take(Role::Caption).unwrap_or_else(blank),
            },
            round: Round::new(painter, STEPS.map(|step| take(step).unwrap_or_else(blank))),
            points: if own.points.is_empty() { points } else { own.points.clone() },
            components,
            link: own.link.as_ref().map(|link| PrintedLink::new(painter, link)),
        }
    }

    /// Without a `time`, the sheet claims none.
    pub fn page(&self, paper: Paper, scene: &Page, time: Option<&PlayingTime>) -> Option<Page> {
        let (area, zoom) = reading_area(paper);
        if area.width < 180.0 || area.height < 230.0 {
            let message = format!("the sell sheet does not fit on {} paper", paper.title());
            self.painter.report(Problem::new(Code::TextDoesNotFit, message, "use `--paper letter` or `--paper a4`"));
            return None;
        }
        let body = |size: f64, top: f64, stretch: f64| {
            Body::lay_out(self.painter, self, size, rect(0.0, top, area.width, 0.0), stretch)
        };
        let hero = |size: f64| area.height - body(size, 0.0, 0.0).bottom;
        let size = SIZES.into_iter().find(|&size| hero(size) >= GOOD_HERO).unwrap_or(SIZES[SIZES.len() - 1]);
        if hero(size) < SMALLEST_HERO {
            self.too_much_copy(size, area.width);
            return None;
        }
        // The table in the picture can grow no wider, so the rest of the page takes what it cannot use.
        let stretch = (hero(size) - ROOMY_HERO).clamp(0.0, 22.0);
        let top = area.height - body(size, 0.0, stretch).bottom;
        Some(Page::new(&self.painter.word("pitch.sell_sheet"), area, zoom, |canvas| {
            self.hero.draw(canvas, rect(0.0, 0.0, area.width, top), scene, time, zoom);
            body(size, top, stretch).draw(canvas);
        }))
    }

    /// Points at the longest copy that the designer can change.
    fn too_much_copy(&self, size: f64, width: f64) {
        let own = &self.painter.design.pitch;
        let lists = [&self.points, &self.components, &own.playtests, &own.contact].into_iter().flatten();
        let lists = lists.chain(own.link.iter().map(|link| &link.shown));
        let lengths = lists
            .map(|text| (text, text.to_string().len() as f64))
            .chain(self.round.captions(size, width).map(|(text, height)| (text, 10.0 * height)));
        let is_own = |text: &Text| matches!(&text.site, Site::Span(span) if !span.source.built_in);
        if let Some((text, _)) = lengths.max_by(|a, b| is_own(a.0).cmp(&is_own(b.0)).then(a.1.total_cmp(&b.1))) {
            does_not_fit(
                self.painter,
                text,
                "the page has too much copy: shorten this, or remove some points or notes",
            );
        }
    }
}
