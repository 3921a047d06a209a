//! The print options that `build`, `check` and `watch` share.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;

use crate::design::{Format, Layout, Named, Paper, PrintChoices};
use crate::graphics::geom::Vec2;
use crate::graphics::theme::Ink;

// A design's `[print]` table sets other defaults. A switch that it turns on is turned off
// with `--tile=false`.
#[derive(clap::Args)]
#[command(next_help_heading = "Print options")]
pub struct PrintFlags {
    /// letter, a4, legal, tabloid, a3, or a size such as 300x220mm [default: letter]
    #[arg(long)]
    paper: Option<Paper>,
    /// Full color, color in outlines only, or no color [default: color]
    #[arg(long, value_parser = named::<Ink>(), ignore_case = true)]
    ink: Option<Ink>,
    /// One side of the board to a sheet, or one on each face [default: single]
    #[arg(long, value_parser = named::<Layout>(), ignore_case = true)]
    layout: Option<Layout>,
    /// Boards for this many players, with one rules sheet [default: 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(PrintChoices::COPIES))]
    copies: Option<u32>,
    /// The kinds of file to write, with commas between them [default: pdf]
    #[arg(long, value_parser = named::<Format>(), ignore_case = true, value_delimiter = ',')]
    format: Option<Vec<Format>>,
    /// The resolution of PNG files, from 36 to 1200 [default: 300]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(PrintChoices::DPI))]
    dpi: Option<u32>,
    /// Split a board that is too large for the paper over several sheets
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    tile: Option<bool>,
    /// For a print shop: PDF/X-1a, with bleed and crop marks
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    press: Option<bool>,
    /// Crop marks for the press; without them, the page is the trim plus the bleed [default: true]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    marks: Option<bool>,
    /// Turn every sheet upright, for a shop whose templates are so
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    upright: Option<bool>,
    /// Add a sheet of workers to cut out
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    workers: Option<bool>,
    /// Add a sheet on which a table records its games and remarks
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    feedback: Option<bool>,
    /// Move the backs of duplex pages by this many millimeters
    #[arg(long, value_name = "RIGHT,DOWN", value_parser = PrintChoices::parse_offset, allow_hyphen_values = true)]
    back_offset: Option<Vec2>,
    /// Add a duplex sheet that measures the back offset
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    calibration: Option<bool>,
}

pub fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let with_alias =
        |name: &&'static str| clap::builder::PossibleValue::new(name).aliases((*name == "color").then_some("colour"));
    PossibleValuesParser::new(T::NAMES.iter().map(with_alias)).try_map(|name| T::from_name(&name))
}

impl PrintFlags {
    pub fn choices(&self) -> PrintChoices {
        PrintChoices {
            paper: self.paper,
            ink: self.ink,
            layout: self.layout,
            copies: self.copies,
            tile: self.tile,
            formats: self.format.clone(),
            dpi: self.dpi,
            press: self.press,
            marks: self.marks,
            upright: self.upright,
            back_offset: self.back_offset,
            calibration: self.calibration,
            workers: self.workers,
            feedback: self.feedback,
            sides: Vec::new(),
        }
    }
}
