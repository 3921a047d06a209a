//! What the short report and the full one both say in words.

use anstyle::AnsiColor;

use super::table::{BOLD, paragraph};
use crate::balance::wording::player_counts;
use crate::balance::{Finding, FindingKind, Outcomes, Report, SideReport, Verdict, dominance};
use crate::wording::{count, excerpt};

/// "Workshop misses 1 of its 4 targets."
pub fn verdict(side: &SideReport) -> String {
    let worst: Vec<_> =
        Outcomes::by_target(&side.by_players).map(|all| all.iter().map(|(_, aim)| aim.verdict).max()).collect();
    let (targets, how_many) = (worst.len(), |verdict| worst.iter().filter(|&&worst| worst == Some(verdict)).count());
    let all = count(targets, "target");
    let verdict = match (how_many(Verdict::Missed), how_many(Verdict::TooCloseToCall)) {
        _ if targets == 0 => "has no targets".into(),
        (0, 0) => format!("meets its {all}"),
        (0, close) => format!("meets {} of its {all}, with {close} too close to call", targets - close),
        (missed, _) => format!("misses {missed} of its {all}"),
    };
    let but = if how_many(Verdict::Missed) == 0 { "but" } else { "and" };
    let caveat = dominance(&side.by_players).map_or(String::new(), |clause| format!(", {but} {clause}"));
    paragraph("", &format!("{} {verdict}{caveat}.", side.name)).replacen(
        &side.name,
        &format!("{BOLD}{}{BOLD:#}", side.name),
        1,
    )
}

pub fn bullet(text: &str) -> String {
    paragraph("  • ", text)
}

/// A bullet that starts with a word in color.
fn marked(mark: &str, color: AnsiColor, text: &str) -> String {
    let style = color.on_default();
    bullet(&format!("{mark}{text}")).replacen(mark, &format!("{style}{mark}{style:#}"), 1)
}

pub fn finding(finding: &Finding) -> String {
    match finding.kind {
        FindingKind::Missed => marked("Missed: ", AnsiColor::Red, &finding.text),
        FindingKind::Concern | FindingKind::Note => bullet(&finding.text),
    }
}

pub fn advice(text: &str) -> String {
    paragraph("    Try: ", text)
}

/// The targets that are nowhere missed, and somewhere too close to call.
pub fn doubts(all: &[Outcomes]) -> impl Iterator<Item = String> {
    Outcomes::by_target(all).filter_map(|judged| {
        let at = |verdict| judged.iter().filter(move |(_, aim)| aim.verdict == verdict);
        let (_, aim) = at(Verdict::TooCloseToCall).next().filter(|_| at(Verdict::Missed).count() == 0)?;
        let counts: Vec<usize> = at(Verdict::TooCloseToCall).map(|&(players, _)| players).collect();
        let figure = if counts.len() == 1 { format!("{}; ", aim.measured_text) } else { String::new() };
        let text = format!(" with {}: {figure}the target is {}.", player_counts(&counts), aim.label);
        Some(marked("Too close to call", AnsiColor::Yellow, &text))
    })
}

/// A label for each seat that `--bots` filled.
pub fn seats(report: &Report) -> impl Iterator<Item = String> {
    let bots = report.assumptions.bots.iter().flatten().zip(1..);
    bots.map(|(bot, seat)| {
        let start = bot.head_start.as_ref().map_or(String::new(), |name| format!(", {}", excerpt(name)));
        format!("Seat {seat} wins ({}, {} s{start})", bot.strategy.name(), bot.seconds_per_die)
    })
}

pub fn answers(side: &SideReport) -> String {
    let answers = side.questions.iter().flat_map(|questions| &questions.answers);
    answers.map(|it| format!("\n  {BOLD}{}{BOLD:#}\n{}", it.question, paragraph("  ", &it.answer))).collect()
}
