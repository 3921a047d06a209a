//! Writes a design's sides as a spreadsheet.

use super::column::{COLUMNS, Column};
use super::guard::guarded;
use crate::design::Design;
use crate::design::problem::Place;
use crate::game::ByColor;

/// As CSV or TSV, by the separator. Without its byte-order mark, Excel would not read it as UTF-8.
pub fn export(design: &Design, separator: u8) -> Vec<u8> {
    let mut sheet = csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let mut write = |row: [String; COLUMNS.len()]| sheet.write_record(row).expect("writing to memory cannot fail");
    write(COLUMNS.map(|(column, _)| column.heading().into()));
    let typed = |place, printed: &str| guarded(design.typed.get(&place).map_or(printed, String::as_str));
    for side in design.game.sides() {
        for (index, track) in side.tracks().iter().enumerate() {
            for level in 0..=track.height() {
                let (stage, adds) =
                    (level.checked_sub(1).map(|below| &track.stages()[below]), track.contribution(level));
                let cell = |column| {
                    Some(match column {
                        Column::Side => guarded(side.name()),
                        Column::Color => track.color().name().into(),
                        Column::Track => typed(Place::TrackLabel(side.index(), index), track.label()),
                        Column::Box => stage.map_or("Start".into(), |_| level.to_string()),
                        Column::Name => {
                            typed(Place::BoxName(side.index(), index, level.checked_sub(1)?), stage?.name.as_ref()?)
                        }
                        Column::Dice => stage?.recipe.to_string(),
                        Column::Adds if adds == ByColor::only(track.color(), adds.total()) => adds.total().to_string(),
                        Column::Adds => adds.to_string(),
                        Column::Bonus => stage?.bonus.to_string(),
                        // Each stands once, so that it is changed in one place.
                        Column::ScrapRate if side.tracks()[..index].iter().any(|left| left.height() >= level) => {
                            return None;
                        }
                        Column::ScrapRate => side.scrap_rate(level).to_string(),
                        Column::ToWin => ((index, level) == (0, 0)).then(|| side.tracks_to_win().to_string())?,
                    })
                };
                write(COLUMNS.map(|(column, _)| cell(column).unwrap_or_default()));
            }
        }
    }
    sheet.into_inner().expect("writing to memory cannot fail")
}
