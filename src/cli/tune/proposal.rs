//! The tuner's answer, for the terminal.

use anstyle::{AnsiColor, Style};

use super::Args;
use crate::balance::tune::{MOST_CHANGES_A_SIDE, SideTuning, TunedValue, Tuning, figure};
use crate::balance::{Judgment, Settings, Verdict};
use crate::cli::console::GOOD;
use crate::cli::simulate::table::{BOLD, Cell, DIM, TextTable, paragraph};
use crate::design::Design;
use crate::design::edit::{self, EditError};
use crate::wording::count;
use crate::wording::printable;

const RED: Style = AnsiColor::Red.on_default();
const GREEN: Style = AnsiColor::Green.on_default();

pub fn render(tuning: &Tuning, design: &Design, file: &[u8], args: &Args) -> Result<String, EditError> {
    let mut text = String::new();
    for side in &tuning.sides {
        let changes: Vec<&TunedValue> = tuning.changes.iter().filter(|change| change.side == side.name).collect();
        text += &headline(side, changes.len());
        if side.met && changes.is_empty() {
            continue;
        }
        text += &diff(file, &changes)?;
        for (index, change) in changes.iter().enumerate() {
            let lead = format!("  {}. ", index + 1);
            text += &paragraph(&lead, &format!("{}: {} becomes {}.", change.place, change.old, change.new));
            text += &paragraph(&" ".repeat(lead.len()), &change.effect);
        }
        text += &figures(side, !changes.is_empty());
        if !side.met {
            text.push('\n');
            text.extend(side.obstacles.iter().map(|obstacle| paragraph("  In the way: ", &obstacle.text)));
            let used_all = args
                .max_changes
                .map_or(changes.len() >= MOST_CHANGES_A_SIDE, |most| tuning.changes.len() >= most.into());
            text += &paragraph("  ", advice(design, side.index, used_all));
        }
        text.push('\n');
    }
    if !tuning.changes.is_empty() || !tuning.met {
        let (games, seed) = (indicatif::HumanCount(Settings::GAMES), args.seed);
        text +=
            &format!("{DIM}The figures are from {games} simulated games a player count, with seed {seed}.{DIM:#}\n");
    }
    if !tuning.changes.is_empty() && args.output.is_none() && !args.write {
        text += "Nothing was written. To keep these edits, add `--write` or `-o NEW_FILE`.\n";
    }
    Ok(text)
}

fn headline(side: &SideTuning, changes: usize) -> String {
    let edits = count(changes, "edit");
    let verdict = match (side.met, changes) {
        (true, 0) => format!("{GOOD}meets its targets{GOOD:#} as it is."),
        (true, _) => format!("{GOOD}meets its targets{GOOD:#} after {edits}."),
        (false, 0) => format!("{RED}does not meet its targets{RED:#}, and no edit was found that helps."),
        (false, _) => format!("comes nearest with {edits}, but {RED}does not meet its targets{RED:#}."),
    };
    format!("{BOLD}{}{BOLD:#} {verdict}\n", side.name)
}

fn diff(file: &[u8], changes: &[&TunedValue]) -> Result<String, EditError> {
    let edits: Vec<_> = changes.iter().map(|change| change.edit.clone()).collect();
    let line = |(sign, number, text): (char, usize, String)| {
        let style = if sign == '-' { RED } else { GREEN };
        format!("{DIM}{number:>5}{DIM:#} {style}{sign} {}{style:#}\n", printable(&text.replace('\t', " ")))
    };
    let lines: String = edit::diff(file, &edit::apply(file, &edits)?)?.into_iter().map(line).collect();
    Ok(if lines.is_empty() { lines } else { format!("\n{lines}\n") })
}

/// A row for each target, or two if the side has changed.
fn figures(side: &SideTuning, has_changed: bool) -> String {
    let mut table = TextTable::new(side.after.iter().map(|outcomes| count(outcomes.players, "player")));
    let mut targets: Vec<&Judgment> = side.after.iter().flat_map(|outcomes| &outcomes.targets).collect();
    targets.sort_by_key(|judgment| judgment.target);
    targets.dedup_by_key(|judgment| judgment.target);
    let rows =
        if has_changed { vec![("before", &side.before), ("after", &side.after)] } else { vec![("now", &side.after)] };
    for target in targets {
        table.heading(format!("  {}", target.label));
        for (label, by_players) in &rows {
            let judgments =
                by_players.iter().map(|outcomes| outcomes.targets.iter().find(|it| it.target == target.target));
            table.row(format!("  {label}"), judgments.map(|judgment| judgment.map_or_else(Cell::default, cell)));
        }
    }
    table.render()
}

fn cell(judgment: &Judgment) -> Cell {
    let (mark, style) = match judgment.verdict {
        Verdict::Met => ("✓", Style::new()),
        Verdict::TooCloseToCall => ("?", Style::new()),
        Verdict::Missed => ("✗", RED),
    };
    let figure = judgment.measured.map_or("none".into(), |measured| figure(judgment.target, measured.value));
    Cell::new([judgment.track.unwrap_or_default(), &figure, mark].join(" ")).styled(style)
}

fn advice(design: &Design, side: usize, used_all_changes: bool) -> &'static str {
    let locks = &design.locks;
    let height = design.game.sides()[side].height();
    let mut tracks = 0..design.game.sides()[side].tracks().len();
    if locks.side(side) {
        "This side is locked. Remove its `locked = true` to have it tuned."
    } else if used_all_changes {
        "Allow more edits with `--max-changes`, or loosen the target."
    } else if tracks.any(|track| (0..height).any(|stage| locks.stage(side, track, stage))) {
        "Unlock more of the side, or loosen the target."
    } else {
        "Loosen the target, or change what `tune` does not: the number of boxes, dice or players, or the paper."
    }
}
