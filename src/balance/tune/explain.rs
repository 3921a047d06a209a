//! Says what each edit does, and what is still in the way.

use super::arena::{Arena, Trial};
use super::gaps::Bound;
use super::tweak::{Knob, Tweak};
use super::{Obstacle, TuneError};
use crate::balance::{Aim, Judgment, Outcomes, Verdict};
use crate::game::Side;
use crate::wording::count;

/// Enough to show what one edit does, to about a point.
const GAMES: u64 = 2_500;
/// Twice the noise in a gap after that many games.
const CLEAR_HARM: f64 = 0.02;

/// As in "Clock, box 2 (Pendulum)".
pub fn place(knob: Knob, side: &Side) -> String {
    let at = |level| if level == 0 { "Start".into() } else { format!("level {level}") };
    match knob {
        Knob::Box { track, stage } => {
            let track = &side.tracks()[track];
            let name = track.stages()[stage].name.as_ref().map_or(String::new(), |name| format!(" ({name})"));
            format!("{}, box {}{name}", track.label(), stage + 1)
        }
        Knob::Contribution { track, level } => format!("{}, dice added at {}", side.tracks()[track].label(), at(level)),
        Knob::Rate { level } => format!("Scrap rate at {}", at(level)),
    }
}

/// For each edit, a sentence on the figure that would suffer most without it, and one on each other
/// target that was unmet `before` and that it clearly helps.
pub fn effects(arena: &mut Arena, before: &Trial, tuned: &Trial, tweaks: &[Tweak]) -> Result<Vec<String>, TuneError> {
    let undone = |tweak: &Tweak| tweak.knob().setting(&before.side).applied_to(tuned.side.clone());
    let capacity = tuned.yardstick.scrapyard_capacity;
    let mut trials: Vec<Trial> = tweaks.iter().map(|tweak| arena.trial(undone(tweak), capacity, 0)).collect();
    arena.play(&mut trials, GAMES)?;
    let sentences = |undone: &Trial| {
        let mut helped = Vec::new();
        for (players, (with, without)) in
            arena.design.game.players().zip(tuned.bounds().into_iter().zip(undone.bounds()))
        {
            let bounds = with.into_iter().zip(without).filter(|(with, without)| with.gap <= without.gap);
            helped.extend(bounds.map(|(with, without)| (without.gap - with.gap.max(0.0), players, with, without)));
        }
        helped.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (mut untold, mut told) = (before.unmet(), Vec::new());
        for (harm, players, with, without) in helped {
            if untold.remove(&with.aim) && harm > CLEAR_HARM || told.is_empty() {
                told.push(effect(&with, &without, players, &before.side));
            }
        }
        told.join(" ")
    };
    Ok(trials.iter().map(sentences).collect())
}

fn effect(with: &Bound, without: &Bound, players: usize, side: &Side) -> String {
    let label = with.track.map_or("", |track| side.tracks()[track].label());
    let subject = match with.aim {
        Aim::Rounds => "the rounds in a typical game".into(),
        Aim::Minutes => "the minutes in a typical game".into(),
        Aim::MaxStalls => "the share of games that stall".into(),
        Aim::Evenness => format!("the share of wins that go to {label}"),
        Aim::MaxTieBreaks => "the share of games that need a tie-break".into(),
        Aim::MaxOverflows => "the share of players who overflow a scrapyard".into(),
        Aim::Rising => format!("the wait at the upper boxes of {label}, against its lower ones,"),
    };
    let shown = |value| figure(with.aim, value);
    let verb = if with.value < without.value { "Lowers" } else { "Raises" };
    format!(
        "{verb} {subject} from {} to {}, with {}.",
        shown(without.value),
        shown(with.value),
        count(players, "player")
    )
}

/// A target's figure, in a few characters.
pub fn figure(aim: Aim, value: f64) -> String {
    match aim {
        Aim::Rounds | Aim::Minutes => format!("{}", (10.0 * value).round() / 10.0),
        Aim::Rising if value < 1.0 => format!("{:.2}×", value / (1.0 - value)),
        _ => format!("{:.1}%", 100.0 * value),
    }
}

/// Each unmet target at the player count where it is furthest off, the worst first.
pub fn obstacles(trial: &Trial, outcomes: &[Outcomes]) -> Vec<Obstacle> {
    let (unmet, bounds) = (trial.unmet(), trial.bounds());
    let mut found: Vec<(f64, &Outcomes, &Judgment)> = Vec::new();
    for (outcomes, bounds) in outcomes.iter().zip(&bounds) {
        for judgment in outcomes.targets.iter().filter(|judgment| judgment.verdict != Verdict::Met) {
            let gaps = bounds.iter().filter(|bound| bound.aim == judgment.target).map(|bound| bound.gap);
            found.push((gaps.fold(f64::MIN, f64::max), outcomes, judgment));
        }
    }
    found.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut untold = unmet;
    found.retain(|(.., judgment)| untold.remove(&judgment.target));
    let obstacle = |(_, outcomes, judgment): (f64, &Outcomes, &Judgment)| {
        let (target, players) = (judgment.target, outcomes.players);
        let text = format!(
            "`{}` ({}) is {} with {}: {}.",
            target.name(),
            judgment.label,
            judgment.verdict.name(),
            count(players, "player"),
            judgment.measured_text
        );
        Obstacle { target, players, text }
    };
    found.into_iter().map(obstacle).collect()
}
