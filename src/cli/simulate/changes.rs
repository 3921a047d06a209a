//! What changed since an older design, as the terminal shows it.

use super::sentences::bullet;
use super::table::{BOLD, Cell, DIM, TextTable, paragraph};
use crate::balance::wording::player_counts;
use crate::balance::{Change, ReportComparison};
use crate::wording::count;

/// How many of a side's figures are shown even if they have not moved: its length and its stalls.
const HEADLINES: usize = 3;

pub fn render(comparison: &ReportComparison, old_file: &str) -> String {
    let mut text = format!("\n{BOLD}Changes since {old_file}{BOLD:#}\n");
    text.extend(comparison.renamed.iter().map(|names| bullet(&format!("{} is now called {}.", names.old, names.new))));
    for (sides, design) in [(&comparison.only_in_old, "old"), (&comparison.only_in_new, "new")] {
        for only in sides {
            text +=
                &bullet(&format!("Only the {design} design has {} with {}.", only.side, player_counts(&only.players)));
        }
    }
    text.extend(comparison.changes.chunk_by(|a, b| a.side == b.side).map(side));
    if !comparison.changes.is_empty() {
        text += "\n";
        text += &paragraph(
            "",
            "▲ and ▼ mark real changes. Those marked ≈, and all that are not shown, are within the noise.",
        );
    }
    text
}

fn side(changes: &[Change]) -> String {
    let Some(Change { side, .. }) = changes.first() else { return String::new() };
    let columns: Vec<&[Change]> = changes.chunk_by(|a, b| a.players == b.players).collect();
    let mut table = TextTable::new(columns.iter().map(|column| count(column[0].players, "player")));
    let mut shown: Vec<&Change> = changes.iter().take(HEADLINES).collect();
    for change in changes.iter().filter(|change| !change.within_noise) {
        if shown.iter().all(|other| other.figure != change.figure) {
            shown.push(change);
        }
    }
    for row in shown {
        let cells = columns.iter().map(|column| column.iter().find(|change| change.figure == row.figure));
        table.row(&row.label, cells.map(|change| change.map_or(Cell::new("-"), cell)));
    }
    let summary = match changes.iter().filter(|change| !change.within_noise).count() {
        0 => "every change is within the noise".into(),
        real => format!("{real} of {} moved by more than the noise", count(changes.len(), "figure")),
    };
    format!("\n{BOLD}{side}{BOLD:#}: {summary}{}", table.render())
}

fn cell(change: &Change) -> Cell {
    let (mark, style) = match (change.within_noise, change.new.value > change.old.value) {
        (true, _) => ('≈', DIM),
        (false, true) => ('▲', BOLD),
        (false, false) => ('▼', BOLD),
    };
    let show = |value| change.unit.show(value);
    Cell::new(format!("{} → {} {mark}", show(change.old.value), show(change.new.value))).styled(style)
}
