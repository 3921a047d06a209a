//! The keys of `[print]`.

use super::key::{Key, Kind, NAME, Notation, optional};
use crate::design::{Format, Layout, Named, PrintChoices, PrintOptions};
use crate::graphics::theme::Ink;

fn usual() -> PrintOptions {
    PrintOptions::default()
}

#[rustfmt::skip]
pub const PRINT: &[Key] = &[
    optional("paper", "Paper", NAME, "\"a4\"", "letter, a4, legal, tabloid, a3, or a size such as 300x220mm.").in_notation(Notation::Paper)
        .by_default(|| usual().paper.to_string().into()),
    optional("ink", "Ink", Kind::Choice(Ink::NAMES), "\"low\"", "Full color, outlines only, or no color.")
        .by_default(|| usual().ink.name().into()).labeling(&["Full color", "Low ink", "Black and white"]),
    optional("layout", "Layout", Kind::Choice(Layout::NAMES), "\"duplex\"", "One side of the board to a sheet, or one on each face.")
        .by_default(|| usual().layout.name().into()).labeling(&["One-sided", "Two-sided"]),
    optional("copies", "Copies of the boards", Kind::Integer(PrintChoices::COPIES), "4", "How many players' boards.")
        .by_default(|| usual().copies.into()),
    optional("tile", "Split a large board over sheets", Kind::Bool, "true", "Split a board that is too large over several sheets.")
        .by_default(|| usual().tile.into()),
    optional("format", "Kinds of file", Kind::List(&Kind::Choice(Format::NAMES)), "[\"pdf\", \"png\"]", "The kinds of file to write.")
        .by_default(|| usual().formats.iter().map(|format| format.name()).collect()),
    optional("dpi", "Dots an inch", Kind::Integer(PrintChoices::DPI), "300", "The resolution of PNG files.")
        .by_default(|| usual().dpi.into()),
    optional("press", "For a print shop", Kind::Bool, "true", "CMYK, bleed and crop marks, for a print shop.")
        .by_default(|| usual().press.into()),
    optional("marks", "Crop marks", Kind::Bool, "false", "Crop marks, for the press.")
        .by_default(|| usual().marks.into()),
    optional("back_offset", "Back offset", Kind::List(&Kind::Length), "[1.5, -2]", "How far to move the backs of duplex pages: right, then down."),
    optional("calibration", "Add a calibration sheet", Kind::Bool, "true", "Add a sheet that measures the back offset.")
        .by_default(|| usual().calibration.into()),
    optional("workers", "Add workers to cut out", Kind::Bool, "true", "Add a sheet of cut-out workers.")
        .by_default(|| usual().workers.into()),
    optional("feedback", "Add a feedback sheet", Kind::Bool, "true", "Add a sheet on which a table records its games and remarks.")
        .by_default(|| usual().feedback.into()),
];
