//! The parts of the rules sheet, from the masthead down to the credit.

use super::density::Density;
use super::flow::Flow;
use super::item::heading_height;
use super::strip::ExampleStrip;
use crate::design::{Role, Text};
use crate::game::Variant;
use crate::graphics::geom::{Rect, Size, polyline, rect};
use crate::graphics::scene::Canvas;
use crate::print::art::{Painter, banner};
use crate::print::example::Example;
use crate::print::pages::{FilledTemplate, blank};
use crate::print::typeset::{Align, Paragraph, SMALLEST};

/// The left column's share of the width.
const SPLITS: [f64; 9] = [0.30, 0.32, 0.34, 0.36, 0.38, 0.40, 0.43, 0.46, 0.50];
/// While pictures are large, and after that.
const MASTHEAD: [f64; 2] = [21.0, 18.0];
/// A subtitle that is wider than this in the smallest type may need two lines, and so the taller masthead.
const SHORT_SUBTITLE: f64 = 110.0;
const NARROWEST: f64 = 170.0;
const GUTTER: f64 = 5.5;
const GAP: f64 = 2.2;
/// Between a heading or a line and what it introduces.
const LEAD_IN: f64 = 1.3;
/// Type is made larger only while this much height is left to breathe.
const AIR: f64 = 6.0;
const TALLEST_FOOTER: f64 = 12.0;
/// The variants that take more than a picture and a few words.
const WORDY: [Variant; 5] =
    [Variant::Bonus, Variant::Unfinished, Variant::ScrapLimit, Variant::Solo, Variant::HeadStart];

pub struct RulesSheet<'a> {
    pub painter: &'a Painter<'a>,
    pub density: Density,
    pub columns: Vec<Flow<'a>>,
    /// Its least height.
    masthead: f64,
    subtitle: Text,
    intro: Option<Paragraph>,
    /// Below the columns, each across the page.
    bands: Vec<Band<'a>>,
    footnote: Text,
}

enum Band<'a> {
    Example(ExampleStrip<'a>),
    /// The brief ones, and under them the wordy ones.
    Variants([Flow<'a>; 2]),
    /// With its share of the type's size.
    SmallPrint(Flow<'a>, f64),
}

/// A way to set the sheet.
pub struct Setting {
    pub size: f64,
    pub widths: Vec<f64>,
    /// The height that is left for the columns.
    pub room: f64,
    /// What the longer column leaves of it, which is negative if the text does not fit.
    pub spare: f64,
}

impl Setting {
    pub fn fits(&self) -> bool {
        self.spare >= 0.0
    }
}

impl<'a> RulesSheet<'a> {
    pub fn new(
        painter: &'a Painter<'a>,
        mut copy: FilledTemplate,
        example: Option<&'a Example<'a>>,
        density: Density,
    ) -> Self {
        let strip = example.and_then(|example| ExampleStrip::new(painter, example, &mut copy, density));
        let mut flow = |test: fn(Role) -> bool| Flow::new(painter, copy.take_if(test), density);
        let variants = [
            flow(|role| matches!(role, Role::Variant(variant) if !WORDY.contains(&variant))),
            flow(|role| matches!(role, Role::Variant(_) | Role::VariantNote)),
        ];
        let small_print = Flow::small_print(painter, copy.take_if(|role| role == Role::SmallPrint), density);
        let bands = [
            strip.map(Band::Example),
            (!variants.iter().all(Flow::is_empty)).then_some(Band::Variants(variants)),
            (!small_print.is_empty()).then_some(Band::SmallPrint(small_print, density.small_print)),
        ];
        let [subtitle, intro, footnote] =
            [Role::Subtitle, Role::Intro, Role::Footnote].map(|role| copy.take(painter, role));
        let subtitle = subtitle.unwrap_or_else(blank);
        let may_wrap = painter.width(&subtitle, banner::small_print(painter)) > SHORT_SUBTITLE;
        RulesSheet {
            painter,
            density,
            masthead: if may_wrap { MASTHEAD[0] } else { density.picture(MASTHEAD) },
            subtitle,
            intro: intro.map(|intro| painter.paragraph(&intro, density.body(painter))),
            columns: Flow::columns(painter, copy.blocks, density),
            bands: bands.into_iter().flatten().collect(),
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

    /// A little larger than the running text, if it then takes no more lines.
    fn intro_size(intro: &Paragraph, size: f64, width: f64) -> f64 {
        (size + 2.0).min(0.99 * width / intro.width_at(1.0)).max(size)
    }

    fn footer_height(&self, width: f64) -> f64 {
        let footer = self.painter.paragraph(&self.footnote, banner::small_print(self.painter));
        footer.height(SMALLEST, width).unwrap_or(0.0).min(TALLEST_FOOTER)
    }

    /// The largest type that fits, or else the smallest. `None` if a word is wider than its column.
    pub fn best_setting(&self, area: Size) -> Option<Setting> {
        // Larger type never takes less room, so the search can stop at the first size that fails.
        let smallest = self.setting(self.density.sizes[0], area).filter(|_| area.width >= NARROWEST)?;
        let larger = self.density.sizes[1..].iter().map(|&size| self.setting(size, area));
        Some(larger.map_while(|setting| setting.filter(|setting| setting.spare >= AIR)).last().unwrap_or(smallest))
    }

    fn setting(&self, size: f64, area: Size) -> Option<Setting> {
        let intro = self.intro.iter().map(|intro| intro.height(Self::intro_size(intro, size, area.width), area.width));
        let bands = self.bands.iter().map(|band| band.height(size, area.width));
        let taken = intro.chain(bands).map(|height| Some(height? + GAP)).sum::<Option<f64>>()?;
        let room = area.height - self.masthead - 2.0 * GAP - self.footer_height(area.width) - taken;
        let with_split = |split: &f64| {
            let left = split * (area.width - GUTTER);
            let widths =
                if self.columns.len() == 1 { vec![area.width] } else { vec![left, area.width - GUTTER - left] };
            let heights = self.columns.iter().zip(&widths).map(|(column, &width)| column.height(size, width));
            let longer = heights.collect::<Option<Vec<f64>>>()?.into_iter().fold(0.0, f64::max);
            Some(Setting { size, widths, room, spare: room - longer })
        };
        SPLITS.iter().filter_map(with_split).min_by(|a, b| b.spare.total_cmp(&a.spare))
    }

    /// Spare height goes a little to the masthead, the gaps and the example, and the rest to the columns.
    pub fn draw(&self, canvas: &mut Canvas, setting: &Setting, area: Size, zoom: f64) {
        let (painter, Setting { size, spare, .. }) = (self.painter, setting);
        let gap = GAP + (0.06 * spare).min(2.0);
        let masthead = rect(0.0, 0.0, area.width, self.masthead + (0.1 * spare).min(4.0));
        banner::masthead(painter, canvas, masthead, &self.subtitle, zoom);
        let mut y = masthead.y1 + gap;
        if let Some(intro) = &self.intro {
            y = intro.set(Self::intro_size(intro, *size, area.width), area.width).draw_from(canvas, 0.0, y) + gap;
        }
        let band_height = |band: &Band| {
            let taller = if matches!(band, Band::Example(_)) { (0.25 * spare).min(5.0) } else { 0.0 };
            band.height(*size, area.width).unwrap_or(0.0) + taller
        };
        let footer = Rect::new(0.0, area.height - self.footer_height(area.width), area.width, area.height);
        let bottom = footer.y0 - gap - self.bands.iter().map(|band| band_height(band) + gap).sum::<f64>();
        let mut x = 0.0;
        for (column, &width) in self.columns.iter().zip(&setting.widths) {
            column.draw(canvas, *size, Rect::new(x, y, x + width, bottom));
            x += width + GUTTER;
        }
        y = bottom + gap;
        for band in &self.bands {
            band.draw(painter, canvas, *size, rect(0.0, y, area.width, band_height(band)));
            y += band_height(band) + gap;
        }
        painter.write(canvas, &self.footnote, banner::small_print(painter), footer, Align::Left);
    }
}

impl Band<'_> {
    fn height(&self, size: f64, width: f64) -> Option<f64> {
        match self {
            Band::Example(strip) => strip.height(size, width),
            Band::Variants(flows) => {
                let heights = flows
                    .iter()
                    .filter(|flow| !flow.is_empty())
                    .map(|flow| Some(LEAD_IN + flow.height_across(size, width)?));
                Some(heading_height(size) + heights.sum::<Option<f64>>()?)
            }
            Band::SmallPrint(flow, share) => Some(LEAD_IN + flow.height_across((share * size).max(SMALLEST), width)?),
        }
    }

    fn draw(&self, painter: &Painter, canvas: &mut Canvas, size: f64, frame: Rect) {
        match self {
            Band::Example(strip) => strip.draw(painter, canvas, size, frame),
            Band::Variants(flows) => {
                let heading = frame.with_size((frame.width(), heading_height(size)));
                banner::heading(painter, canvas, &painter.word("page.variants"), size + 3.0, heading);
                let mut y = heading.y1;
                for flow in flows.iter().filter(|flow| !flow.is_empty()) {
                    flow.draw_across(canvas, size, Rect { y0: y + LEAD_IN, ..frame });
                    y += LEAD_IN + flow.height_across(size, frame.width()).unwrap_or(0.0);
                }
            }
            Band::SmallPrint(flow, share) => {
                canvas.stroke(
                    polyline([(frame.x0 + 0.15, frame.y0), (frame.x1 - 0.15, frame.y0)]),
                    painter.theme.brass,
                    0.3,
                );
                flow.draw_across(canvas, (share * size).max(SMALLEST), Rect { y0: frame.y0 + LEAD_IN, ..frame });
            }
        }
    }
}
