//! The report that fits on a screen: the verdict, what stands out, and what to try.

use super::sentences::{self, bullet};
use super::table::{DIM, paragraph};
use crate::balance::wording::percent;
use crate::balance::{FindingKind, Outcomes, Report, SideReport, Spread, Topic, Verdict};
use crate::wording::count;

const MOST_LINES: usize = 25;
const COLUMN: usize = 7;

/// What is kept when a side has more to say than fits, from first to last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Verdict,
    MissedTarget,
    Lengths,
    FirstAdvice,
    FurtherMiss,
    Seats,
    FirstPlaytest,
    Concern,
    Advice,
    Tracks,
    Doubt,
    Playtest,
    Note,
}

/// `pace` is what the playtests say of it.
pub fn render(report: &Report, pace: &str) -> String {
    let footer = footer(report) + pace;
    let side = |(index, side): (usize, &SideReport)| {
        let last = index + 1 == report.sides.len();
        let room = MOST_LINES - 1 - if last { footer.lines().count() } else { 0 };
        fit(passages(report, side), room) + &sentences::answers(side) + "\n"
    };
    report.sides.iter().enumerate().map(side).collect::<String>() + &footer
}

fn fit(mut passages: Vec<(Rank, String)>, room: usize) -> String {
    let lines = |passages: &[(Rank, String)]| passages.iter().map(|(_, text)| text.lines().count()).sum::<usize>();
    if lines(&passages) > room {
        passages.push((Rank::Verdict, format!("  {DIM}There is more in --full.{DIM:#}\n")));
    }
    while let Some(least) =
        (0..passages.len()).max_by_key(|&index| passages[index].0).filter(|_| lines(&passages) > room)
    {
        passages.remove(least);
    }
    passages.into_iter().map(|(_, text)| text).collect()
}

fn passages(report: &Report, side: &SideReport) -> Vec<(Rank, String)> {
    let mut passages = vec![(Rank::Verdict, sentences::verdict(side))];
    passages.extend(figures(report, &side.by_players));
    let mut topics = Vec::new();
    let mut advised = Vec::new();
    for finding in &side.finding_details {
        let (rank, advice_rank) = match finding.kind {
            FindingKind::Missed if topics.contains(&finding.topic) => (Rank::FurtherMiss, Rank::Advice),
            FindingKind::Missed => (Rank::MissedTarget, Rank::FirstAdvice),
            FindingKind::Concern if finding.topic == Topic::ExpertEvenness => (Rank::FurtherMiss, Rank::Advice),
            FindingKind::Concern => (Rank::Concern, Rank::Advice),
            // The figures above have it.
            FindingKind::Note if finding.topic == Topic::Rounds => continue,
            FindingKind::Note => (Rank::Note, Rank::Note),
        };
        topics.push(finding.topic);
        passages.push((rank, sentences::finding(finding)));
        if let Some(advice) = finding.advice.as_ref().filter(|advice| !advised.contains(advice)) {
            advised.push(advice);
            passages.push((advice_rank, sentences::advice(advice)));
        }
    }
    passages.extend(sentences::doubts(&side.by_players).map(|doubt| (Rank::Doubt, doubt)));
    let ranks = std::iter::once(Rank::FirstPlaytest).chain(std::iter::repeat(Rank::Playtest));
    passages.extend(ranks.zip(side.playtests.iter().map(|playtest| bullet(&playtest.sentence()))));
    passages
}

/// A column for each player count.
fn figures(report: &Report, all: &[Outcomes]) -> Vec<(Rank, String)> {
    let Some(first) = all.first() else { return Vec::new() };
    let cells = |cell: &dyn Fn(&Outcomes) -> Option<String>| -> String {
        all.iter().map(|outcomes| format!("{:>COLUMN$}", cell(outcomes).as_deref().unwrap_or("-"))).collect()
    };
    let median = |spread: Option<Spread>, decimals| Some(format!("{:.decimals$}", spread?.median.value));
    let mut rows = vec![
        (Rank::Lengths, "Players".to_owned(), cells(&|at| Some(at.players.to_string()))),
        (Rank::Lengths, "Rounds, median".into(), cells(&|at| median(at.finished_rounds, 0))),
        (Rank::Lengths, "Minutes, median".into(), cells(&|at| median(at.finished_minutes, 1))),
    ];
    for (index, track) in first.tracks.iter().enumerate() {
        let shares = cells(&|at| Some(format!("{:.0}%", 100.0 * at.tracks[index].win_share?.value)));
        rows.push((Rank::Tracks, format!("Wins on {}", track.color_name), shares));
    }
    for (seat, label) in sentences::seats(report).enumerate() {
        rows.push((Rank::Seats, label, cells(&|at| Some(percent(at.seat_win_rates.get(seat)?.value)))));
    }
    let width = rows.iter().map(|(_, label, _)| label.chars().count()).max().unwrap_or(0);
    // Rows of one kind stay or go together.
    let kinds = rows.chunk_by(|a, b| a.0 == b.0);
    kinds
        .map(|rows| (rows[0].0, rows.iter().map(|(_, label, cells)| format!("  {label:width$}{cells}\n")).collect()))
        .collect()
}

fn footer(report: &Report) -> String {
    let judgments = || report.sides.iter().flat_map(|side| &side.by_players).flat_map(|outcomes| &outcomes.targets);
    let next = match judgments().map(|aim| aim.verdict).max() {
        Some(Verdict::Missed) => "`diceworks tune` finds the fewest edits that meet the targets.\n",
        Some(_) => "",
        None => "Add [targets] to the design, and `diceworks tune` can find edits that meet them.\n",
    };
    let games = count(report.games, "game");
    let method = paragraph("", &format!("Simulated: {games} a player count. See also --full and --questions."));
    format!("{next}{DIM}{}{DIM:#}\n", method.trim_end())
}
