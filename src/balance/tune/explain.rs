//! Says what each edit does, what a proposal makes worse, and what is still in the way.

use serde::Serialize;

use super::TuneError;
use super::arena::{Arena, Trial};
use super::dials::{self, Dial};
use super::tweak::{Knob, Tweak};
use crate::balance::outcomes::Outcomes;
use crate::balance::stats::{FEWEST_TO_JUDGE, Z};
use crate::balance::targets::{Figure, Measure, Verdict, gauge};
use crate::balance::tidy::{Flaw, flaws};
use crate::design::{Aim, Limit};
use crate::game::Side;
use crate::wording::count;

/// Enough to show what one edit does, to about three points.
const GAMES: u64 = 800;
/// The standard errors, and the points, by which a figure must be worse to be told.
const SURELY: f64 = 3.0;
const NOTABLY: f64 = 0.02;

/// A target that is still not met.
#[derive(Clone, Debug, Serialize)]
pub struct Obstacle {
    pub target: Aim,
    /// Where it is furthest off.
    pub players: usize,
    pub text: String,
    #[serde(skip)]
    pub text_in_the_page: String,
}

/// What one edit does to the designer's own board, which is `before`.
pub fn effect(arena: &mut Arena, before: &Trial, tweak: &Tweak) -> Result<String, TuneError> {
    let edited = tweak.applied_to(before.side.clone());
    let mut sentences =
        Vec::from_iter(tidying(&before.side, &edited, tweak).filter(|_| before.unmet().contains(&Aim::Tidy)));
    let mut alone = arena.fresh(edited, before.yardstick.clone());
    arena.play_in_time(&mut alone, GAMES)?;
    let ((dials, from), (_, to)) = (dials::read(before), dials::read(&alone));
    let noise = 0.5 * (1.0 / alone.games() as f64 + 1.0 / before.games() as f64).sqrt();
    let moves = dials.iter().zip(from.into_iter().zip(to)).filter(|(_, (from, to))| (from - to).abs() > SURELY * noise);
    // What it does for a missed target comes first, and otherwise whatever it moves most.
    let interest = |&(dial, (from, to)): &(&Dial, (f64, f64))| {
        (dial.gap(from).max(0.0) - dial.gap(to).max(0.0)).max(0.0) + 0.01 * (from - to).abs()
    };
    match moves.max_by(|a, b| interest(a).total_cmp(&interest(b))) {
        Some((dial, (from, to))) => {
            let verb = if to < from { "lowers" } else { "raises" };
            let change = change(dial.aim, dial.track, dial.figure(from), dial.figure(to), dial.players, &before.side);
            sentences.push(format!("On its own, it {verb} {change}."));
        }
        None if sentences.is_empty() => sentences.push("On its own, it does too little to see.".into()),
        None => {}
    }
    Ok(sentences.join(" "))
}

/// If the edit mends a flaw, or is among several that do.
fn tidying(before: &Side, after: &Side, tweak: &Tweak) -> Option<String> {
    let (Knob::Box { track, .. } | Knob::Contribution { track, .. }) = tweak.knob() else { return None };
    let is_about = |flaw: &Flaw| (*flaw == Flaw::Wavers) == matches!(tweak, Tweak::Contribution { .. });
    let mut each = flaws(before, track).into_iter().zip(flaws(after, track));
    let flaw =
        each.find_map(|(old, new)| old.filter(|old| is_about(old) && (new != Some(*old) || *old == Flaw::Wavers)))?;
    Some(format!("It helps to tidy {}, which {}.", before.tracks()[track].label(), flaw.text()))
}

/// "the share of games that stall from 3.1% to 0.2%, with 4 players"
fn change(aim: Aim, track: Option<usize>, from: f64, to: f64, players: usize, side: &Side) -> String {
    let gauge = gauge(aim);
    let subject = gauge.subject.replace("{track}", track.map_or("", |track| side.tracks()[track].label()));
    format!(
        "{subject} from {} to {}, with {}",
        gauge.notation.cell(from),
        gauge.notation.cell(to),
        count(players, "player")
    )
}

/// A sentence on each kind of figure that has moved away from what is best, whether or not it has a target.
pub fn worse(before: &Trial, after: &Trial) -> Vec<String> {
    let sentence = |&aim: &Aim| {
        let own =
            before.yardstick.targets.limit(aim).filter(|limit| matches!(limit, Limit::Amounts(_) | Limit::Shares(_)));
        let best = own.or(gauge(aim).ideal)?;
        let measures = |trial: &Trial| {
            let tables = trial.tallies.iter().filter(|tallies| tallies.experts.games() >= FEWEST_TO_JUDGE);
            tables
                .map(|tallies| (tallies.mix.players(), trial.yardstick.measure(aim, best, &trial.side, tallies)))
                .collect::<Vec<_>>()
        };
        let harms = measures(before).into_iter().zip(measures(after)).filter_map(|((players, old), (_, new))| {
            // Of several tracks, the one that is now furthest off, unless one was as far off before.
            let worst = new
                .iter()
                .zip(&old)
                .filter(|(new, _)| new.estimate.is_some())
                .max_by(|a, b| a.0.excess().total_cmp(&b.0.excess()))?;
            let harm = worst.0.excess() - old.iter().map(Measure::excess).fold(0.0, f64::max);
            let (to, from) = (worst.0.estimate?, worst.1.estimate?);
            let is_clear = harm > NOTABLY && harm > SURELY * from.margin().hypot(to.margin()) / Z;
            is_clear.then(|| {
                (harm, from.value < to.value, change(aim, worst.0.track, from.value, to.value, players, &before.side))
            })
        });
        let (_, rises, change) = harms.max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(format!("It {} {change}.", if rises { "raises" } else { "lowers" }))
    };
    Aim::ALL.iter().filter_map(sentence).collect()
}

/// Each unmet target at the player count where it is furthest off, the worst first.
pub fn obstacles(trial: &Trial, outcomes: &[Outcomes]) -> Vec<Obstacle> {
    let (dials, readings) = dials::read(trial);
    let gap = |aim: Aim, players: usize| {
        let own = dials.iter().zip(&readings).filter(|(dial, _)| (dial.aim, dial.players) == (aim, players));
        own.map(|(dial, &reading)| dial.gap(reading)).fold(0.0, f64::max)
    };
    let obstacle = |target: Aim| {
        let unmet = outcomes
            .iter()
            .filter_map(|at| Some((at.players, at.judgment(target)?)))
            .filter(|(_, aim)| aim.verdict != Verdict::Met);
        let (players, judgment) = unmet.max_by(|a, b| gap(target, a.0).total_cmp(&gap(target, b.0)))?;
        let when = if matches!(gauge(target).figure, Figure::Flaws) {
            String::new()
        } else {
            format!(" with {}", count(players, "player"))
        };
        let (label, rest) =
            (&judgment.label, format!("is {}{when}: {}.", judgment.verdict.name(), judgment.measured_text));
        let (text, text_in_the_page) =
            (format!("`{}` ({label}) {rest}", target.key().name), format!("The target of {label} {rest}"));
        Some((gap(target, players), Obstacle { target, players, text, text_in_the_page }))
    };
    let mut found: Vec<(f64, Obstacle)> = trial.unmet().into_iter().filter_map(obstacle).collect();
    found.sort_by(|a, b| b.0.total_cmp(&a.0));
    found.into_iter().map(|(_, obstacle)| obstacle).collect()
}

/// A target's figure, in a few characters.
pub fn figure(aim: Aim, value: f64) -> String {
    gauge(aim).notation.cell(value)
}
