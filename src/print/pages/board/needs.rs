//! What is on a side, measured once for every size at which it is tried.

use super::header;
use super::label::Label;
use super::layout::CAPTION_GAP;
use super::strip::StripNeeds;
use crate::design::Text;
use crate::design::problem::Place;
use crate::game::{ByColor, Side};
use crate::graphics::font::Weight;
use crate::graphics::geom::PT;
use crate::print::art::slots::chips::Chips;
use crate::print::art::tokens::{self, Tag};
use crate::print::art::{Painter, banner};
use crate::print::typeset::{Paragraph, SMALLEST, Style};

/// The most lines for a box's name.
pub const NAME_LINES: usize = 2;

pub struct Needs<'a> {
    pub painter: &'a Painter<'a>,
    pub side: &'a Side,
    pub credit: Measured,
    /// The narrowest header that holds the title and the side's name.
    pub header_width: f64,
    pub strip: StripNeeds,
    pub labels: Vec<Label>,
    /// By track, then box.
    pub boxes: Vec<Vec<BoxNeeds>>,
}

pub struct BoxNeeds {
    pub slots: usize,
    pub name: Option<Measured>,
    pub chips: Chips,
    pub bonus: Option<Tag>,
}

impl BoxNeeds {
    /// The width of the bonus and the chips.
    pub fn reminders(&self) -> f64 {
        self.chips.width() + self.bonus.as_ref().map_or(0.0, |bonus| bonus.width + CAPTION_GAP)
    }
}

/// A text, and how it wraps in the smallest type.
pub struct Measured {
    pub text: Text,
    pub paragraph: Paragraph,
    line_height: f64,
    /// With spaces for its typed line breaks, if it has any.
    unbroken: Option<Box<Measured>>,
}

impl Measured {
    pub fn new(painter: &Painter, text: Text, style: Style) -> Measured {
        let line_height = SMALLEST * PT * style.leading;
        let paragraph = painter.paragraph(&text, style);
        let unbroken = || Box::new(Measured::new(painter, Text::plain(text.to_string(), text.site.clone()), style));
        Measured { unbroken: paragraph.has_line_break().then(unbroken), paragraph, text, line_height }
    }

    pub fn unbroken(&self) -> &Measured {
        self.unbroken.as_deref().unwrap_or(self)
    }

    /// `None` if a word is too wide.
    pub fn height(&self, width: f64) -> Option<f64> {
        self.paragraph.height(SMALLEST, width)
    }

    pub fn lines(&self, width: f64) -> Option<usize> {
        self.height(width).map(|height| (height / self.line_height).round() as usize)
    }

    /// The least width, from `floor` up, at which it takes no more than `lines` lines.
    pub fn narrowest(&self, lines: usize, floor: f64) -> f64 {
        const PRECISION: f64 = 0.001;
        let fits = |width: f64| self.lines(width).is_some_and(|taken| taken <= lines);
        if fits(floor) {
            return floor;
        }
        let (mut too_narrow, mut enough) = (floor, self.paragraph.width_at(SMALLEST));
        while enough - too_narrow > PRECISION {
            let middle = (too_narrow + enough) / 2.0;
            if fits(middle) { enough = middle } else { too_narrow = middle }
        }
        enough
    }
}

impl<'a> Needs<'a> {
    pub fn new(painter: &'a Painter<'a>, side: &'a Side, flip_note: bool) -> Self {
        let mut credit = painter.credit();
        if flip_note {
            credit.append(painter.word("page.flip"));
        }
        let boxes = side.tracks().iter().enumerate().map(|(track, spec)| {
            let style = Style::new(Weight::Black, 8.0, painter.theme.hue(spec.color()).shade);
            let stages = spec.stages().iter().enumerate().map(|(index, stage)| {
                let name = stage
                    .name
                    .as_ref()
                    .map(|name| painter.design.label(name, Place::BoxName(side.index(), track, index)));
                BoxNeeds {
                    slots: stage.recipe.slots().len(),
                    name: name.map(|name| Measured::new(painter, name, style)),
                    chips: Chips::new(painter, &stage.recipe, spec.color()),
                    bonus: (stage.bonus.total() > 0).then(|| tokens::bonus(painter, stage.bonus)),
                }
            });
            stages.collect()
        });
        Needs {
            painter,
            side,
            credit: Measured::new(painter, credit, banner::small_print(painter)),
            header_width: header::least_width(painter, side),
            strip: StripNeeds::new(painter, side),
            labels: (0..side.tracks().len()).map(|track| Label::new(painter, side, track)).collect(),
            boxes: boxes.collect(),
        }
    }

    pub fn longest_box(&self, track: usize) -> usize {
        self.boxes[track].iter().map(|needs| needs.slots).max().unwrap_or(1)
    }

    /// `None` at the top of a track if reaching it ends the game.
    pub fn contribution(&self, track: usize, level: usize) -> Option<ByColor<u32>> {
        let is_used = level < self.side.height() || self.side.tracks_to_win() > 1;
        is_used.then(|| self.side.tracks()[track].contribution(level))
    }

    /// The dearest conversion, and the lowest level at which it is the price.
    pub fn payment(&self) -> (usize, u32) {
        let rates = (0..self.side.height()).rev().map(|level| (level, self.side.scrap_rate(level)));
        rates.max_by_key(|&(_, rate)| rate).unwrap_or((0, 1))
    }
}
