//! The proposals, for the terminal.

use anstyle::{AnsiColor, Style};

use crate::balance::tune::{Hindrance, Proposal, SideTuning, TunedValue, figure};
use crate::balance::{Judgment, Outcomes, Verdict};
use crate::cli::console::GOOD;
use crate::cli::simulate::table::{BOLD, Cell, DIM, TextTable, paragraph};
use crate::design::edit::{self, Edit, EditError};
use crate::wording::{count, printable};

const RED: Style = AnsiColor::Red.on_default();
const GREEN: Style = AnsiColor::Green.on_default();

/// What was done to a side.
#[derive(Clone, Copy, PartialEq)]
enum Work {
    Edits(usize),
    NewSide,
    HeadStart { is_needed: bool },
}

impl Work {
    fn on(side: &SideTuning, changes: usize) -> Work {
        match side.before.first() {
            None => Work::NewSide,
            Some(_) if side.is_for_a_head_start => Work::HeadStart { is_needed: changes > 0 },
            Some(_) => Work::Edits(changes),
        }
    }
}

/// To follow "with".
pub fn what(proposal: &Proposal) -> String {
    match Work::on(&proposal.sides[0], proposal.changes.len()) {
        Work::Edits(edits) => count(edits, "edit"),
        Work::NewSide => "the new side".into(),
        Work::HeadStart { is_needed } => if is_needed { "the head start" } else { "no change" }.into(),
    }
}

pub fn render(proposals: &[Proposal], asked_for: usize, file: &[u8], seed: u64) -> Result<String, EditError> {
    let mut text = String::new();
    for (index, proposal) in proposals.iter().enumerate() {
        if proposals.len() > 1 {
            text += &format!("{BOLD}Proposal {}{BOLD:#}\n\n", index + 1);
        }
        for side in &proposal.sides {
            let changes = |proposal: &'_ Proposal| {
                proposal.changes.iter().filter(|change| change.side == side.name).cloned().collect::<Vec<_>>()
            };
            let own = changes(proposal);
            let work = Work::on(side, own.len());
            let edits = |changes: &[TunedValue]| changes.iter().map(|change| change.edit.clone()).collect::<Vec<_>>();
            if index > 0 && work != Work::NewSide && edits(&own) == edits(&changes(&proposals[0])) {
                text += &format!("{BOLD}{}{BOLD:#} is as in proposal 1.\n\n", side.name);
                continue;
            }
            text += &headline(side, work);
            if !(side.met && own.is_empty()) {
                text +=
                    &diff(file, &if matches!(work, Work::Edits(_)) { edits(&own) } else { proposal.edits.clone() })?;
                text += &details(side, if work == Work::NewSide { &[] } else { &own }, work);
            }
        }
    }
    let first = &proposals[0];
    if proposals.len() < asked_for && first.met && !first.changes.is_empty() {
        text += "No other way was found that really differs.\n";
    }
    if !first.changes.is_empty() || !first.met {
        let all = proposals
            .iter()
            .flat_map(|proposal| &proposal.sides)
            .flat_map(|side| side.before.iter().chain(&side.after));
        let (fewest, most) = all.fold((u64::MAX, 0), |(fewest, most), at| (at.games.min(fewest), at.games.max(most)));
        let [least, most] = [fewest, most].map(|games| indicatif::HumanCount(games).to_string());
        let games = if least == most { most } else { format!("{least} to {most}") };
        text +=
            &format!("{DIM}The figures are from {games} simulated games a player count, with seed {seed}.{DIM:#}\n");
    }
    Ok(text)
}

fn headline(side: &SideTuning, work: Work) -> String {
    let (meets, misses) =
        (format!("{GOOD}meets its targets{GOOD:#}"), format!("{RED}does not meet its targets{RED:#}"));
    let verdict = match (side.met, work) {
        (true, Work::Edits(0)) => format!("{meets} as it is"),
        (true, Work::Edits(edits)) => format!("{meets} after {}", count(edits, "edit")),
        (false, Work::Edits(0)) => format!("{misses}, and no edit was found that helps"),
        (false, Work::Edits(edits)) => format!("comes nearest with {}, but {misses}", count(edits, "edit")),
        (true, Work::NewSide) => format!("is a new side that {meets}"),
        (false, Work::NewSide) => format!("is the nearest new side that was found, but {misses}"),
        (_, Work::HeadStart { is_needed: false }) => {
            "needs no head start: the last of `--bots`, whom it would help, wins its share or more".into()
        }
        (true, Work::HeadStart { .. }) => format!("{GOOD}is fair{GOOD:#} to the last seat with this head start"),
        (false, Work::HeadStart { .. }) => format!("comes nearest with this head start, but {RED}is not fair{RED:#}"),
    };
    let caveat = side.dominance.as_ref().filter(|_| !side.is_for_a_head_start).map(|clause| {
        paragraph("  But: ", &format!("{clause}. The target `expert_evenness` is the one that guards against that."))
    });
    format!("{BOLD}{}{BOLD:#} {verdict}.\n{}", side.name, caveat.unwrap_or_default())
}

fn diff(file: &[u8], edits: &[Edit]) -> Result<String, EditError> {
    let line = |(sign, number, text): (char, usize, String)| {
        let style = if sign == '-' { RED } else { GREEN };
        format!("{DIM}{number:>5}{DIM:#} {style}{sign} {}{style:#}\n", printable(&text.replace('\t', " ")))
    };
    let lines: String = edit::diff(file, &edit::apply(file, edits)?)?.into_iter().map(line).collect();
    Ok(if lines.is_empty() { lines } else { format!("\n{lines}\n") })
}

fn details(side: &SideTuning, changes: &[TunedValue], work: Work) -> String {
    let mut text = String::new();
    for (number, TunedValue { place, old, new, effect, .. }) in (1..).zip(changes) {
        let (lead, was) =
            (format!("  {number}. "), if old.is_empty() { String::new() } else { format!("{old} becomes ") });
        text += &paragraph(&lead, &format!("{place}: {was}{new}."));
        text += &paragraph(&" ".repeat(lead.len()), effect);
    }
    if !side.is_for_a_head_start {
        text += &figures(side, !changes.is_empty());
    }
    let mut remarks: String = side.worse.iter().map(|sentence| paragraph("  Worse: ", sentence)).collect();
    remarks.extend(side.obstacles.iter().map(|obstacle| paragraph("  In the way: ", &obstacle.text)));
    remarks.extend(side.hindrance.as_ref().map(|hindrance| paragraph("  ", &advice(hindrance, work))));
    text + if remarks.is_empty() { "" } else { "\n" } + &remarks + "\n"
}

/// A row for each target, or two if the side has changed.
fn figures(side: &SideTuning, has_changed: bool) -> String {
    let mut table = TextTable::new(side.after.iter().map(|outcomes| count(outcomes.players, "player")));
    let rows =
        if has_changed { vec![("before", &side.before), ("after", &side.after)] } else { vec![("now", &side.after)] };
    for (_, target) in Outcomes::by_target(&side.after).map(|judged| judged[0]) {
        table.heading(format!("  {}", target.label));
        for (label, by_players) in &rows {
            table.row(
                format!("  {label}"),
                by_players.iter().map(|at| at.judgment(target.target).map_or_else(Cell::default, cell)),
            );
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
    let words: Vec<&str> =
        [judgment.track.unwrap_or_default(), &figure, mark].into_iter().filter(|word| !word.is_empty()).collect();
    Cell::new(words.join(" ")).styled(style)
}

fn advice(hindrance: &Hindrance, work: Work) -> String {
    match (hindrance, work) {
        (Hindrance::Taste(offense), _) => return format!("Good taste stands in the way. The targets could be met, but {offense}. Make such an edit yourself, or loosen the target."),
        (Hindrance::SideLocked, _) => "This side is locked. Remove its `locked = true` to have it tuned.",
        (Hindrance::Time, _) => "The time ran out. Allow more `--seconds`.",
        (Hindrance::EditsUsed, _) => "Allow more edits with `--max-changes`, or loosen the target.",
        (Hindrance::PartsLocked, _) => "Unlock more of the side, or loosen the target.",
        (_, Work::NewSide) => "Loosen the target, or try other `--styles`, `--boxes` or `--seed`.",
        (_, Work::HeadStart { .. }) => "No head start on this side evens out these players.",
        _ => "Loosen the target, or change what `tune` does not: the number of boxes, dice or players, or the paper.",
    }
    .into()
}
