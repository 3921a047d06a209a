//! Reads the `[print]` table, and ranges.

use super::conform::Node;
use super::reader::Reader;
use crate::design::problem::Code;
use crate::design::{Named, PaperError, PrintChoices};
use crate::wording::excerpt;

pub fn print(table: &Node, reader: &mut Reader) -> PrintChoices {
    fn named<T: Named>(node: &Node) -> Option<T> {
        T::from_name(node.text()?).ok()
    }
    let count = |key| table.get(key).integer().and_then(|count| u32::try_from(count).ok());
    let paper = table.get("paper");
    let choices = PrintChoices {
        paper: paper.text().and_then(|name| {
            let message = format!("\"{}\" is not a paper size that diceworks can use", excerpt(name));
            name.parse().map_err(|fix: PaperError| reader.report(Code::BadValue, paper, message, fix.to_string())).ok()
        }),
        ink: named(table.get("ink")),
        layout: named(table.get("layout")),
        copies: count("copies"),
        tile: table.get("tile").boolean(),
        formats: table.get("format").list().and_then(|formats| formats.iter().map(named).collect()),
        dpi: count("dpi"),
        press: table.get("press").boolean(),
        back_offset: back_offset(table.get("back_offset"), reader),
        calibration: table.get("calibration").boolean(),
        workers: table.get("workers").boolean(),
        feedback: table.get("feedback").boolean(),
        marks: table.get("marks").boolean(),
        ..PrintChoices::default()
    };
    let Err(conflict) = PrintChoices::default().resolve(&choices) else { return choices };
    reader.report(Code::BadValue, table.get(conflict.key), conflict.reason, conflict.fix);
    PrintChoices { tile: None, press: None, ..choices }
}

fn back_offset(list: &Node, reader: &mut Reader) -> Option<crate::graphics::geom::Vec2> {
    let offset = match list.list()? {
        [right, down] => PrintChoices::offset(right.number()?, down.number()?).map_err(|fix| fix.to_string()),
        _ => Err("give two distances, right then down, as in `back_offset = [1.5, -2]`".into()),
    };
    offset.map_err(|help| reader.report(Code::BadValue, list, "the backs cannot be moved like this", help)).ok()
}

/// One number, or a lowest and a highest.
pub fn range<T: PartialOrd + Copy>(
    list: &Node,
    value: impl Fn(&Node) -> Option<T>,
    reader: &mut Reader,
) -> Option<(T, T)> {
    match list.list()?.iter().map(value).collect::<Option<Vec<T>>>()?[..] {
        [only] => Some((only, only)),
        [low, high] if low <= high => Some((low, high)),
        _ => {
            reader.report(
                Code::BadValue,
                list,
                "this is not a range",
                "give the lowest and then the highest, as in [10, 20]",
            );
            None
        }
    }
}
