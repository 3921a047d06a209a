//! The rules sheet: one page, in the largest type that fits.

mod example;
mod figures;
mod flow;

use std::cell::OnceCell;

use minijinja::{Value, context};

use super::{FilledTemplate, Page, blank, reading_area};
use crate::design::problem::{Code, Place, Problem, Site};
use crate::design::{Paper, PrintOptions, Text};
use crate::game::Side;
use crate::graphics::geom::{Rect, Size, rect};
use crate::graphics::scene::Canvas;
use crate::print::art::{Painter, banner};
use crate::print::example::Example;
use crate::print::typeset::{Align, Paragraph, SMALLEST, Style};
use example::Strip;
use flow::Column;

/// Body text, in points, from the size that we would like to the smallest that we allow.
const SIZES: [f64; 7] = [11.0, 10.75, 10.5, 10.25, 10.0, 9.75, 9.5];
/// The left column's share of the width.
const SPLITS: [f64; 9] = [0.30, 0.32, 0.34, 0.36, 0.38, 0.40, 0.43, 0.46, 0.50];
const MASTHEAD: f64 = 21.0;
const GUTTER: f64 = 5.5;
const GAP: f64 = 2.2;
/// Type is made larger only while this much height is left to breathe.
const AIR: f64 = 14.0;

/// What gives way, in turn, when the smallest type is not enough.
const DENSITIES: [Density; 3] = [
    Density { leading: 1.27, rates_table: true },
    Density { leading: 1.18, rates_table: true },
    Density { leading: 1.16, rates_table: false },
];

#[derive(Clone, Copy)]
struct Density {
    leading: f64,
    /// The boards have the rates too.
    rates_table: bool,
}

impl Density {
    fn body(self, painter: &Painter) -> Style {
        Style { leading: self.leading, ..Style::body(SIZES[0], painter.theme.text, painter.theme.bronze) }
    }
}

struct RulesSheet<'a> {
    subtitle: Text,
    intro: Option<Paragraph>,
    columns: Vec<Column<'a>>,
    strip: Option<Strip<'a>>,
    footnote: Text,
}

/// A way to set the sheet.
struct Setting {
    size: f64,
    widths: Vec<f64>,
    /// The height of the longer column.
    body: f64,
    /// Negative if the text does not fit.
    spare: f64,
}

/// For tiles on small paper, the sheet is laid out for Letter.
pub fn page(painter: &Painter, options: &PrintOptions) -> Option<Page> {
    let paper = options.paper;
    let example = Example::find(&painter.design.game);
    let sheets = DENSITIES.map(|_| OnceCell::new());
    // The first density at which the text fits, or else the tightest.
    let attempt = |paper: Paper| {
        let (area, zoom) = reading_area(paper);
        let set = |index: usize| {
            let sheet = sheets[index].get_or_init(|| RulesSheet::new(painter, example.as_ref(), DENSITIES[index]));
            Attempt { setting: sheet.best_setting(painter, area), sheet, area, zoom }
        };
        (0..sheets.len()).map(set).find(Attempt::fits).unwrap_or_else(|| set(sheets.len() - 1))
    };
    let in_tiles = |own: &Attempt| options.tile && paper.is_small() && !own.fits();
    let Attempt { sheet, setting, area, zoom } =
        Some(attempt(paper)).filter(|own| !in_tiles(own)).unwrap_or_else(|| attempt(Paper::LETTER));
    if let Some(setting) = setting.as_ref().filter(|setting| setting.spare >= 0.0) {
        return Some(Page::new(&painter.word("page.rules"), area, zoom, |canvas| {
            sheet.draw(painter, canvas, setting, area, zoom)
        }));
    }
    let larger = Paper::NAMED.into_iter().find(|&named| attempt(named).fits());
    painter.report(sheet.overflow(painter, setting, options, larger));
    None
}

struct Attempt<'s, 'a> {
    sheet: &'s RulesSheet<'a>,
    setting: Option<Setting>,
    area: Size,
    zoom: f64,
}

impl Attempt<'_, '_> {
    fn fits(&self) -> bool {
        self.setting.as_ref().is_some_and(|setting| setting.spare >= 0.0)
    }
}

impl<'a> RulesSheet<'a> {
    fn new(painter: &'a Painter<'a>, example: Option<&'a Example<'a>>, density: Density) -> Self {
        let shown = |role: &str| match role {
            "example" | "draft" => example.is_some(),
            "climb" => example.is_some_and(Example::climbs),
            "convert" => example.is_some_and(|example| example.conversion.is_some()),
            _ => true,
        };
        let facts = example.map_or(Value::UNDEFINED, |example| example.facts(|color| painter.prose.color_name(color)));
        let template = painter.design.templates.rules.iter().filter(|block| shown(block.role));
        let mut copy = FilledTemplate::new(painter, template, &context! { example => facts });
        let mut take = |role| copy.take(painter, role);
        let (subtitle, intro, footnote, heading) = (take("subtitle"), take("intro"), take("footnote"), take("example"));
        let captions = [take("draft"), take("climb"), take("convert")];

        RulesSheet {
            subtitle: subtitle.unwrap_or_else(blank),
            intro: intro.map(|intro| painter.paragraph(&intro, density.body(painter))),
            strip: example.and_then(|example| Strip::new(painter, example, heading, captions, density.body(painter))),
            columns: Column::split(painter, copy.blocks, density),
            // The credit and the version are on the page whatever the template says.
            footnote: painter.blame_credits(footnote.map_or_else(
                || painter.word("page.credit"),
                |mut footnote| {
                    footnote.append(painter.word("page.credit"));
                    footnote
                },
            )),
        }
    }

    /// A little larger than the body, if it then takes no more lines.
    fn intro_size(intro: &Paragraph, size: f64, width: f64) -> f64 {
        (size + 1.5).min(0.99 * width / intro.width_at(1.0)).max(size)
    }

    fn intro_height(&self, size: f64, width: f64) -> Option<f64> {
        self.intro
            .as_ref()
            .map_or(Some(0.0), |intro| Some(intro.height(Self::intro_size(intro, size, width), width)? + GAP))
    }

    fn footer_height(&self, painter: &Painter, width: f64) -> f64 {
        painter.paragraph(&self.footnote, banner::small_print(painter)).height(SMALLEST, width).unwrap_or(0.0).min(12.0)
    }

    /// The largest type that fits, or else the smallest. `None` if a word is wider than its column.
    fn best_setting(&self, painter: &Painter, area: Size) -> Option<Setting> {
        let room = area.height - MASTHEAD - 2.0 * GAP - self.footer_height(painter, area.width);
        let at_size = |size: f64| {
            let strip = self.strip.as_ref().map_or(Some(0.0), |strip| Some(strip.height(size, area.width)? + GAP))?;
            let room = room - self.intro_height(size, area.width)? - strip;
            let with_split = |split: &f64| {
                let left = split * (area.width - GUTTER);
                let widths =
                    if self.columns.len() == 1 { vec![area.width] } else { vec![left, area.width - GUTTER - left] };
                let heights = self.columns.iter().zip(&widths).map(|(column, &width)| column.height(size, width));
                let body = heights.collect::<Option<Vec<f64>>>()?.into_iter().fold(0.0, f64::max);
                Some(Setting { size, widths, body, spare: room - body })
            };
            SPLITS.iter().filter_map(with_split).min_by(|a, b| a.body.total_cmp(&b.body))
        };
        // Larger type never takes less room, so the search can stop at the first size that fails.
        let mut best = at_size(SIZES[SIZES.len() - 1]).filter(|_| area.width >= 170.0)?;
        for size in SIZES.into_iter().rev().skip(1) {
            match at_size(size).filter(|setting| setting.spare >= AIR) {
                Some(setting) => best = setting,
                None => break,
            }
        }
        Some(best)
    }

    fn draw(&self, painter: &Painter, canvas: &mut Canvas, setting: &Setting, area: Size, zoom: f64) {
        let Setting { size, spare, .. } = *setting;
        let (taller_masthead, taller_pictures) =
            ((0.15 * spare).min(4.0), if self.strip.is_some() { (0.25 * spare).min(5.0) } else { 0.0 });
        let air = (0.06 * spare).min(2.0);
        let gap = GAP + air;
        let masthead = rect(0.0, 0.0, area.width, MASTHEAD + taller_masthead);
        banner::masthead(painter, canvas, masthead, &self.subtitle, zoom);
        let mut y = masthead.y1 + gap;
        if let Some(intro) = &self.intro {
            y = intro.set(Self::intro_size(intro, size, area.width), area.width).draw_from(canvas, 0.0, y) + gap;
        }
        let footer = Rect::new(0.0, area.height - self.footer_height(painter, area.width), area.width, area.height);
        let mut bottom = footer.y0 - gap;
        if let Some(strip) = &self.strip {
            bottom -= strip.height(size, area.width).unwrap_or(0.0) + taller_pictures + gap;
        }
        let mut x = 0.0;
        for (column, &width) in self.columns.iter().zip(&setting.widths) {
            column.draw(canvas, size, Rect::new(x, y, x + width, bottom));
            x += width + GUTTER;
        }
        if let Some(strip) = &self.strip {
            strip.draw(painter, canvas, size, Rect::new(0.0, bottom + gap, area.width, footer.y0 - gap));
        }
        painter.write(canvas, &self.footnote, banner::small_print(painter), footer, Align::Left);
    }

    fn overflow(
        &self,
        painter: &Painter,
        setting: Option<Setting>,
        options: &PrintOptions,
        larger: Option<Paper>,
    ) -> Problem {
        let paper = options.paper;
        let smallest = SIZES[SIZES.len() - 1];
        let (message, site) = match &setting {
            Some(setting) => {
                let columns = self.columns.iter().zip(&setting.widths);
                let site = columns
                    .filter_map(|(column, &width)| column.first_below(setting.body + setting.spare, smallest, width))
                    .next();
                (
                    format!(
                        "the rules are {:.0} mm too long for one {} page, even in {smallest} pt type",
                        (-setting.spare).ceil(),
                        paper.title()
                    ),
                    site,
                )
            }
            None => {
                let site = self
                    .columns
                    .iter()
                    .find_map(|column| column.first_below(f64::MAX, smallest, 0.5 * paper.portrait().width));
                (format!("the rules do not fit on {} paper, even in {smallest} pt type", paper.title()), site)
            }
        };
        let other_paper = larger.map(|paper| format!("print with `--paper {paper}`"));
        let (site, fix) = match site {
            _ if paper.is_small() && options.could_tile() && !options.tile => {
                (Site::Design, "print in pieces with `--tile`")
            }
            _ if paper.is_small() && !options.tile => (Site::Design, "use larger paper"),
            Some(Site::Span(span)) if !span.source.built_in => (Site::Span(span), "shorten the text here or above"),
            _ if painter.design.fonts.has_own => (Place::Font.into(), "use a narrower font or a shorter template"),
            _ => {
                let longest =
                    painter.design.game.sides().iter().max_by_key(|side| side.name().len()).map_or(0, Side::index);
                (Place::SideName(longest).into(), "shorten the names and credits that the rules repeat")
            }
        };
        Problem::new(
            Code::TextDoesNotFit,
            message,
            other_paper.map_or(fix.into(), |other| format!("{fix}, or {other}")),
        )
        .at(site)
    }
}
