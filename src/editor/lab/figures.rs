//! How one side plays at one player count, ready to be shown.

use serde::Serialize;

use super::charts::{Charts, Interval};
use super::study::Study;
use crate::balance::{self, Change, Conditions, Finding, Judgment, Outcomes, Verdict};
use crate::design::Design;
use crate::editor::boards::BoardPart;
use crate::editor::{Notice, Snapshot};

/// A smaller change to a wait would be shown as none.
const SMALLEST_STEP: f64 = 0.05;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Figures {
    /// That of the state which they are for.
    key: String,
    players: usize,
    games: u64,
    planned_games: u64,
    /// Whether any player count of this side has games still to play.
    is_provisional: bool,
    /// "yellow dominates among experts"
    dominance: Option<String>,
    /// Whether another step would play any games, here or elsewhere in the design.
    has_more: bool,
    targets: Vec<TargetRow>,
    findings: Vec<FindingNote>,
    /// Surest first. `None` if there is nothing to compare with.
    differences: Option<Vec<Difference>>,
    /// By track, then box. `None` where no bot worked.
    waits: Vec<Vec<Option<Wait>>>,
    charts: Charts,
    assumptions: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TargetRow {
    label: String,
    /// For each player count that has been played.
    cells: Vec<TargetCell>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TargetCell {
    players: usize,
    #[cfg_attr(test, ts(type = "\"met\" | \"too_close_to_call\" | \"missed\""))]
    verdict: Verdict,
    measured: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FindingNote {
    text: String,
    advice: Option<String>,
    part: Option<BoardPart>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Difference {
    label: String,
    old: String,
    new: String,
    step: String,
    is_noise: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Wait {
    rounds: Interval,
    /// If it has changed by more than luck would explain.
    change: Option<f64>,
}

impl Figures {
    pub(super) fn after_a_step(
        study: &mut Study,
        snapshot: &Snapshot,
        side: usize,
        players: usize,
    ) -> Result<Figures, Notice> {
        study.follow(snapshot)?;
        let fouled = |foul| Notice::new(format!("a bot broke the rules ({foul}), which is a bug in diceworks"), "");
        study.step(side, players).map_err(fouled)?;
        let side = study.sides.get(side).ok_or_else(|| Notice::missing("side"))?;
        let all: Vec<Outcomes> = side.runs.iter().filter_map(|run| side.outcomes(run)).collect();
        let outcomes = all.iter().find(|outcomes| outcomes.players == players);
        let outcomes = outcomes.ok_or_else(|| Notice::missing("player count"))?;
        let before = side.runs.iter().find(|run| run.players == players).and_then(|run| run.before.as_ref());
        let changes = before.map(|before| balance::changes("", before, outcomes));
        Ok(Figures {
            key: snapshot.key.clone(),
            players,
            games: outcomes.games,
            planned_games: study.planned_games,
            is_provisional: !side.has_played(study.planned_games),
            dominance: balance::dominance(&all),
            has_more: study.has_more(),
            targets: TargetRow::all(&all),
            findings: balance::findings(std::slice::from_ref(outcomes)).into_iter().map(FindingNote::new).collect(),
            waits: waits(outcomes, changes.as_deref().unwrap_or_default()),
            differences: changes.map(differences),
            charts: Charts::new(outcomes),
            assumptions: assumptions(snapshot.sound()?.0),
        })
    }
}

impl TargetRow {
    /// `all` has one side's outcomes, by player count.
    pub fn all(all: &[Outcomes]) -> Vec<TargetRow> {
        let cell = |&(players, judgment): &(usize, &Judgment)| TargetCell {
            players,
            verdict: judgment.verdict,
            measured: judgment.measured_text.clone(),
        };
        let row = |judged: Vec<(usize, &Judgment)>| TargetRow {
            label: judged[0].1.label.clone(),
            cells: judged.iter().map(cell).collect(),
        };
        Outcomes::by_target(all).map(row).collect()
    }
}

impl FindingNote {
    fn new(Finding { text, advice_in_the_page: advice, track, stage, .. }: Finding) -> FindingNote {
        FindingNote { text, advice, part: track.zip(stage).map(|(track, stage)| BoardPart::Box { track, stage }) }
    }
}

fn differences(mut changes: Vec<Change>) -> Vec<Difference> {
    // The size of a change, in widths of its intervals.
    let certainty = |Change { old, new, .. }: &Change| {
        (new.value - old.value).abs() / old.margin().hypot(new.margin()).max(f64::EPSILON)
    };
    changes.retain(|change| change.old.value != change.new.value);
    changes.sort_by(|a, b| certainty(b).total_cmp(&certainty(a)));
    let difference = |Change { label, unit, old, new, within_noise, .. }| {
        let sign = if new.value > old.value { '+' } else { '−' };
        let step = format!("{sign}{}", unit.show((new.value - old.value).abs()).trim_end_matches('%'));
        Difference { label, old: unit.show(old.value), new: unit.show(new.value), step, is_noise: within_noise }
    };
    changes.into_iter().map(difference).collect()
}

fn waits(outcomes: &Outcomes, changes: &[Change]) -> Vec<Vec<Option<Wait>>> {
    let by_track = outcomes.tracks.iter().map(|track| {
        let by_box = track.boxes.iter().zip(1..).map(|(about, number)| {
            let figure = format!("tracks.{}.boxes.{number}.rounds_below", track.color);
            let real = changes.iter().find(|change| change.figure == figure && !change.within_noise);
            let change = real.map(|real| real.new.value - real.old.value).filter(|step| step.abs() >= SMALLEST_STEP);
            Some(Wait { rounds: about.rounds_below?.into(), change })
        });
        by_box.collect()
    });
    by_track.collect()
}

fn assumptions(design: &Design) -> String {
    let Conditions { mistakes, pace, .. } = Conditions::of(design);
    format!(
        "Every figure is simulated: it comes from games between bots that misplace {:.0}% of their dice. People will \
         play differently. A whisker or ± is a 95% interval. Minutes allow {} seconds a die, {} more a round and {} \
         a conversion.",
        100.0 * mistakes,
        pace.seconds_per_die,
        pace.seconds_per_round,
        pace.seconds_per_conversion,
    )
}
