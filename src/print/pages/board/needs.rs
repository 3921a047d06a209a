//! What is on a side, measured once for every size at which it is tried.

use super::header;
use super::label::Label;
use super::measured::Measured;
use super::metrics::CAPTION_GAP;
use super::strip::StripNeeds;
use crate::design::problem::Place;
use crate::game::{ByColor, Side};
use crate::graphics::font::Weight;
use crate::print::art::slots::chips::Chips;
use crate::print::art::tokens::{self, Tag};
use crate::print::art::{Painter, banner, track};
use crate::print::typeset::Style;

/// The most lines for a box's name.
pub const NAME_LINES: usize = 2;
pub const FLAG_PITCH: f64 = track::PENNANT.width + 0.6;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Print,
    /// At home, where the sheet must be flipped the right way.
    TwoSidedPrint,
    /// With no printer's marks.
    Show,
}

pub struct Needs<'a> {
    pub painter: &'a Painter<'a>,
    pub side: &'a Side,
    pub purpose: Purpose,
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
    /// The head starts that begin here.
    pub flags: Vec<usize>,
}

impl BoxNeeds {
    /// Where the name begins, from the column's edge.
    pub fn indent(&self) -> f64 {
        track::TAB.width + CAPTION_GAP + self.flags.len() as f64 * FLAG_PITCH
    }

    /// The width of the bonus and the chips.
    pub fn reminders(&self) -> f64 {
        self.chips.width() + self.bonus.as_ref().map_or(0.0, |bonus| bonus.width + CAPTION_GAP)
    }
}

impl<'a> Needs<'a> {
    pub fn new(painter: &'a Painter<'a>, side: &'a Side, purpose: Purpose) -> Self {
        let mut credit = painter.credit();
        if purpose == Purpose::TwoSidedPrint {
            credit.append(painter.word("page.flip"));
        }
        let boxes = side.tracks().iter().enumerate().map(|(track, spec)| {
            let style = Style::new(Weight::Black, 8.0, painter.theme.hue(spec.color()).shade);
            let stages = spec.stages().iter().enumerate().map(|(index, stage)| {
                let name = stage
                    .name
                    .as_ref()
                    .map(|name| painter.design.label(name, Place::BoxName(side.index(), track, index)));
                let begins_here = |&start: &usize| side.head_starts()[start].levels[spec.color()] == index + 1;
                BoxNeeds {
                    flags: (0..side.head_starts().len()).filter(begins_here).collect(),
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
            purpose,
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
        let is_used = level < self.boxes[track].len() || self.side.tracks_to_win() > 1;
        is_used.then(|| self.side.tracks()[track].contribution(level))
    }

    /// The dearest conversion, and the lowest level at which it is the price.
    pub fn payment(&self) -> (usize, u32) {
        let rates = (0..self.side.height()).rev().map(|level| (level, self.side.scrap_rate(level)));
        rates.max_by_key(|&(_, rate)| rate).unwrap_or((0, 1))
    }
}
