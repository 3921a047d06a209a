//! How to print: the choices of a design's `[print]` table and of the command line.

use std::ops::RangeInclusive;

use crate::design::Paper;
use crate::graphics::geom::{Vec2, parse_length};
use crate::graphics::theme::Ink;
use crate::wording::suggest;

/// One of a few values that users choose by name.
pub trait Named: Copy + PartialEq + 'static {
    const NAMES: &[&str];
    /// In the order of `NAMES`.
    const ALL: &[Self];

    fn name(self) -> &'static str {
        Self::ALL.iter().zip(Self::NAMES).find(|(value, _)| **value == self).map_or("", |(_, name)| name)
    }

    fn from_name(typed: &str) -> Result<Self, UnknownName> {
        let name = typed.trim().to_lowercase().replace("colour", "color");
        let index = Self::NAMES.iter().position(|known| *known == name);
        index.map(|index| Self::ALL[index]).ok_or_else(|| UnknownName { typed: typed.into(), names: Self::NAMES })
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", suggest(typed, names))]
pub struct UnknownName {
    typed: String,
    names: &'static [&'static str],
}

/// Each reads as the fix.
#[derive(Debug, thiserror::Error)]
pub enum OffsetError {
    #[error("give two distances in millimeters, right then down, such as 1.5,-2")]
    NotAPair,
    #[error("keep each distance within {} mm, or the backs run off the paper", PrintChoices::LARGEST_OFFSET)]
    TooFar,
}

impl Named for Ink {
    const NAMES: &[&str] = &["color", "low", "mono"];
    const ALL: &[Ink] = &[Ink::Color, Ink::Low, Ink::Mono];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    #[default]
    Single,
    Duplex,
}

impl Named for Layout {
    const NAMES: &[&str] = &["single", "duplex"];
    const ALL: &[Layout] = &[Layout::Single, Layout::Duplex];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Pdf,
    Svg,
    Png,
}

impl Named for Format {
    const NAMES: &[&str] = &["pdf", "svg", "png"];
    const ALL: &[Format] = &[Format::Pdf, Format::Svg, Format::Png];
}

/// The options that someone has set.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PrintChoices {
    pub paper: Option<Paper>,
    pub ink: Option<Ink>,
    pub layout: Option<Layout>,
    pub copies: Option<u32>,
    pub tile: Option<bool>,
    pub formats: Option<Vec<Format>>,
    pub dpi: Option<u32>,
    pub press: Option<bool>,
    pub marks: Option<bool>,
    pub upright: Option<bool>,
    pub back_offset: Option<Vec2>,
    pub calibration: Option<bool>,
    pub workers: Option<bool>,
    pub feedback: Option<bool>,
    /// Names of sides, as typed.
    pub sides: Vec<String>,
}

/// A complete set of options that make sense together.
#[derive(Clone, Debug, PartialEq)]
pub struct PrintOptions {
    pub paper: Paper,
    pub ink: Ink,
    pub layout: Layout,
    pub copies: u32,
    pub tile: bool,
    pub formats: Vec<Format>,
    pub dpi: u32,
    pub press: bool,
    /// Crop marks, for the press.
    pub marks: bool,
    /// Whether the press gets every sheet with its short edge at the top.
    pub upright: bool,
    pub back_offset: Vec2,
    pub calibration: bool,
    pub workers: bool,
    /// A sheet on which a table records its games.
    pub feedback: bool,
    /// The names of the only sides to print, with no rules. Empty for the whole game.
    pub sides: Vec<String>,
}

impl Default for PrintOptions {
    fn default() -> PrintOptions {
        PrintChoices::default().over(&PrintChoices::default())
    }
}

impl PrintOptions {
    /// Whether `--tile` is worth suggesting.
    pub fn could_tile(&self) -> bool {
        self.layout == Layout::Single && !self.press
    }
}

/// Options that make no sense together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// The `[print]` key to change.
    pub key: &'static str,
    pub reason: &'static str,
    pub fix: &'static str,
}

impl PrintChoices {
    pub const COPIES: RangeInclusive<i64> = 1..=100;
    pub const DPI: RangeInclusive<i64> = 36..=1200;
    /// Any further, and a back would run off the sheet.
    const LARGEST_OFFSET: f64 = 6.0;

    /// The offset of the backs, right and down.
    pub fn offset(right: f64, down: f64) -> Result<Vec2, OffsetError> {
        let within = right.abs() <= Self::LARGEST_OFFSET && down.abs() <= Self::LARGEST_OFFSET;
        within.then_some(Vec2::new(right, down)).ok_or(OffsetError::TooFar)
    }

    pub fn parse_offset(text: &str) -> Result<Vec2, OffsetError> {
        match text.split(',').map(parse_length).collect::<Vec<_>>()[..] {
            [Ok(right), Ok(down)] => Self::offset(right, down),
            _ => Err(OffsetError::NotAPair),
        }
    }

    /// These choices, then the design's, then the defaults.
    pub fn resolve(&self, design: &PrintChoices) -> Result<PrintOptions, Conflict> {
        let options = self.over(design);
        let duplex = options.layout == Layout::Duplex;
        let conflicts = [
            (
                options.tile && duplex,
                "tile",
                "tiles are glued together, so they cannot be printed two-sided",
                "use the single layout with tiles, or a larger paper with duplex",
            ),
            (
                options.tile && options.press,
                "tile",
                "a print shop prints a board whole, not in tiles",
                "give the press a paper that is large enough, without tiles",
            ),
            (
                options.press && options.ink == Ink::Low,
                "press",
                "low ink is for home printers, and has no color to bleed off the edge",
                "use color or mono ink for the press",
            ),
            (
                options.press && options.formats.contains(&Format::Svg),
                "press",
                "an SVG can hold neither CMYK nor a trim box",
                "use the pdf format for the press, or png for a shop that asks for pictures with bleed",
            ),
            // A design may keep these for the times that they apply; a command line may not.
            (
                self.dpi.is_some() && !options.formats.contains(&Format::Png),
                "dpi",
                "only a PNG has a resolution",
                "add `--format png`, or leave out `--dpi`",
            ),
            (
                self.marks == Some(true) && !options.press,
                "marks",
                "only a print shop's file has crop marks",
                "add `--press`, or leave out `--marks`",
            ),
            (
                options.upright && !options.press,
                "upright",
                "only a print shop's sheets are turned upright",
                "add `--press`, or leave out `--upright`",
            ),
            (
                self.back_offset.is_some() && !duplex,
                "back_offset",
                "only two-sided pages have a back to offset",
                "add `--layout duplex`",
            ),
            (
                self.calibration == Some(true) && !duplex,
                "calibration",
                "the calibration sheet lines up two-sided pages",
                "add `--layout duplex`",
            ),
            (
                options.press && (self.back_offset.is_some() || self.calibration == Some(true)),
                "press",
                "a print shop lines up fronts and backs itself",
                "leave out `--back-offset` and `--calibration`",
            ),
        ];
        match conflicts.into_iter().find(|conflict| conflict.0) {
            Some((_, key, reason, fix)) => Err(Conflict { key, reason, fix }),
            None => Ok(options),
        }
    }

    fn over(&self, design: &PrintChoices) -> PrintOptions {
        let layout = self.layout.or(design.layout).unwrap_or_default();
        let press = self.press.or(design.press).unwrap_or(false);
        let home_duplex = layout == Layout::Duplex && !press;
        // A design's extra sheets go with the whole game.
        let extra = |chosen: Option<bool>| chosen.filter(|_| self.sides.is_empty());
        let formats = self.formats.as_deref().or(design.formats.as_deref()).unwrap_or(&[Format::Pdf]);
        PrintOptions {
            paper: self.paper.or(design.paper).unwrap_or(Paper::LETTER),
            ink: self.ink.or(design.ink).unwrap_or_default(),
            layout,
            copies: self.copies.or(design.copies).unwrap_or(1),
            tile: self.tile.or(design.tile).unwrap_or(false),
            formats: Format::ALL.iter().copied().filter(|format| formats.contains(format)).collect(),
            dpi: self.dpi.or(design.dpi).unwrap_or(300),
            press,
            marks: self.marks.or(design.marks).unwrap_or(true),
            upright: self.upright.unwrap_or(false),
            back_offset: self.back_offset.or(design.back_offset).filter(|_| home_duplex).unwrap_or_default(),
            calibration: home_duplex && self.calibration.or(extra(design.calibration)).unwrap_or(false),
            workers: self.workers.or(extra(design.workers)).unwrap_or(false),
            feedback: self.feedback.or(extra(design.feedback)).unwrap_or(false),
            sides: self.sides.clone(),
        }
    }
}
