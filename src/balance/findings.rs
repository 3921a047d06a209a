//! A side's figures in a few plain sentences.

use super::bot::Speed;
use super::stats::FEWEST_TO_JUDGE;
use super::{Estimate, Outcomes};
use crate::design::problem::{count, excerpt};

/// The shares of games above which a designer should hear of stalls, and of a short supply.
const MANY_STALLS: f64 = 0.005;
const MANY_SHORTAGES: f64 = 0.5;
/// How far from even, as a fraction of even, a track's share of wins is worth a remark.
const UNEVEN: f64 = 0.25;
/// How many times as long as the next a box must hold players to be a bottleneck.
const BOTTLENECK: f64 = 1.25;

/// `all` has the side's outcomes at each player count.
pub fn findings(all: &[Outcomes], scrapyard_capacity: Option<u32>) -> Vec<String> {
    if let Some(few) = all.iter().find(|outcomes| outcomes.games < FEWEST_TO_JUDGE) {
        return vec![format!("With only {}, these figures are mostly luck.", count(few.games, "game"))];
    }
    let found = [
        stalls(all),
        length(all),
        evenness(all),
        bottleneck(all),
        scrapyard_capacity.and_then(|capacity| overflow(all, capacity)),
        shortages(all),
        speed(all),
    ];
    found.into_iter().flatten().collect()
}

fn stalls(all: &[Outcomes]) -> Option<String> {
    let worst = highest(all, |outcomes| outcomes.stalls.value).filter(|worst| worst.stalls.low > MANY_STALLS)?;
    let share = percent(worst.stalls.value);
    Some(format!("With {} players, {share} of games stall: the dice run out and nobody wins.", worst.players))
}

fn length(all: &[Outcomes]) -> Option<String> {
    let range = |figure: fn(&Outcomes) -> f64, noun: &str| {
        let whole = || all.iter().map(|outcomes| figure(outcomes).round().max(1.0) as u64);
        let (least, most) = (whole().min()?, whole().max()?);
        Some(if least == most { count(most, noun) } else { format!("{least} to {most} {noun}s") })
    };
    let rounds = range(|outcomes| outcomes.rounds.median.value, "round")?;
    let minutes = range(|outcomes| outcomes.minutes.median.value, "minute")?;
    Some(format!("A typical game takes {rounds}, or about {minutes}."))
}

fn evenness(all: &[Outcomes]) -> Option<String> {
    let even = 1.0 / all.first()?.tracks.len() as f64;
    let shares = || {
        all.iter().flat_map(|outcomes| {
            outcomes.tracks.iter().filter_map(move |track| Some((outcomes.players, track, track.win_share?)))
        })
    };
    let surely_off = |share: Estimate| (share.low - even).max(even - share.high) / even;
    let (players, track, share) = highest(shares(), |&(_, _, share)| surely_off(share))?;
    if surely_off(share) > UNEVEN {
        let verdict = if share.value > even { "wins too often" } else { "rarely wins" };
        let (label, share, even) = (excerpt(&track.label), percent(share.value), percent(even));
        return Some(format!(
            "The {} track ({label}) {verdict}: {share} of wins with {players} players, where {even} is even.",
            track.color
        ));
    }
    let values = || shares().map(|(_, _, share)| share.value);
    let (least, most) = (values().fold(1.0, f64::min), values().fold(0.0, f64::max));
    // Where a win takes every track, their shares are equal by rule and say nothing.
    (least < most).then_some(())?;
    let lead = match (even - least).max(most - even) <= UNEVEN * even {
        true => "The tracks are evenly matched",
        false => "The tracks may be uneven",
    };
    Some(format!("{lead}: each takes {} to {} of the wins.", percent(least), percent(most)))
}

fn bottleneck(all: &[Outcomes]) -> Option<String> {
    let mut waits = Vec::new();
    for (index, track) in all.first()?.tracks.iter().enumerate() {
        for (stage, about) in track.boxes.iter().enumerate() {
            let at_each_count = all.iter().filter_map(|outcomes| outcomes.tracks[index].boxes[stage].rounds_below);
            let name = about.name.as_deref().map_or(String::new(), |name| format!(" ({})", excerpt(name)));
            let name = format!("{} box {}{name}", track.color, stage + 1);
            waits.extend(mean(at_each_count.map(|rounds| rounds.value)).map(|rounds| (rounds, name)));
        }
    }
    waits.sort_by(|a, b| b.0.total_cmp(&a.0));
    let [(longest, name), (next, _), ..] = waits.as_slice() else { return None };
    let usual = waits[waits.len() / 2].0;
    Some(if *next > 0.0 && longest / next >= BOTTLENECK {
        let times = longest / next;
        format!(
            "The bottleneck is {name}: it holds players {longest:.1} rounds, {times:.1} times as long as any other."
        )
    } else if *longest <= BOTTLENECK * usual {
        "No box holds players much longer than the others.".into()
    } else {
        format!(
            "The slowest box is {name}: it holds players {longest:.1} rounds, against {usual:.1} for a typical box."
        )
    })
}

fn overflow(all: &[Outcomes], capacity: u32) -> Option<String> {
    let shares = all.iter().filter_map(|outcomes| Some((outcomes.players, outcomes.fullest_scrapyard.overflows?)));
    let (players, share) = highest(shares, |(_, share)| share.value).filter(|(_, share)| share.low > 0.1)?;
    Some(format!(
        "With {players} players, {} of them pile up more in a scrapyard than the {} that it has room for.",
        percent(share.value),
        count(capacity, "die"),
    ))
}

fn shortages(all: &[Outcomes]) -> Option<String> {
    let worst =
        highest(all, |outcomes| outcomes.shortages.value).filter(|worst| worst.shortages.low > MANY_SHORTAGES)?;
    let color = highest(&worst.tracks, |track| track.shortages.value)?.color;
    let (players, share) = (worst.players, percent(worst.shortages.value));
    Some(format!("With {players} players, the supply runs short in {share} of games, most often of {color}."))
}

fn speed(all: &[Outcomes]) -> Option<String> {
    let rates = || {
        all.iter().filter_map(|outcomes| Some((outcomes.speeds.first()?.win_rate?, outcomes.speeds.last()?.win_rate?)))
    };
    rates().any(|(slow, quick)| quick.low > slow.high).then_some(())?;
    let slow = mean(rates().map(|(slow, _)| slow.value)).filter(|&slow| slow > 0.0)?;
    let quick = mean(rates().map(|(_, quick)| quick.value))?;
    let [slow_pace, quick_pace] = [Speed::Slow, Speed::Quick].map(|speed| speed.seconds_a_die(Default::default()));
    let times = quick / slow;
    Some(format!("A quick hand ({quick_pace} s a die) wins {times:.1} times as often as a slow one ({slow_pace} s)."))
}

fn highest<T>(items: impl IntoIterator<Item = T>, figure: impl Fn(&T) -> f64) -> Option<T> {
    items.into_iter().max_by(|a, b| figure(a).total_cmp(&figure(b)))
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, number) = values.fold((0.0, 0.0), |(sum, number), value| (sum + value, number + 1.0));
    (number > 0.0).then(|| sum / number)
}

fn percent(share: f64) -> String {
    let decimals = usize::from(share > 0.0 && share < 0.1 || share > 0.99 && share < 1.0);
    format!("{:.decimals$}%", 100.0 * share)
}
