//! The figures that the page draws as bars and tables.

use serde::Serialize;

use crate::balance::{Estimate, Outcomes, wording};
use crate::wording::count;

/// So that each has room for a label such as "10–12".
const MOST_COLUMNS: usize = 9;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Charts {
    tracks: Vec<ShareBar>,
    tracks_among_experts: Vec<ShareBar>,
    lengths: Vec<LengthColumn>,
    length_note: String,
    bots: Vec<ShareBar>,
    facts: Vec<Fact>,
}

/// A figure and its 95% interval.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Interval {
    value: f64,
    low: f64,
    high: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShareBar {
    label: String,
    color: Option<&'static str>,
    share: Option<Interval>,
}

/// The games that took from `first` to `last` rounds.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LengthColumn {
    first: usize,
    last: usize,
    share: Interval,
    has_median: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fact {
    label: String,
    figure: Interval,
    is_share: bool,
}

impl From<Estimate> for Interval {
    fn from(Estimate { value, low, high }: Estimate) -> Interval {
        Interval { value, low, high }
    }
}

impl Charts {
    pub fn new(outcomes: &Outcomes) -> Charts {
        let bar = |label, color, share: Option<Estimate>| ShareBar { label, color, share: share.map(Interval::from) };
        let tracks =
            outcomes.tracks.iter().map(|track| bar(track.label.clone(), Some(track.color.name()), track.win_share));
        let among_experts = outcomes
            .tracks
            .iter()
            .map(|track| bar(track.label.clone(), Some(track.color.name()), track.expert_win_share));
        let strategies = outcomes.strategies.iter().map(|bots| bar(bots.strategy.name().into(), None, bots.win_rate));
        let speeds = outcomes.speeds.iter().map(|bots| bar(format!("{} hand", bots.speed.name()), None, bots.win_rate));
        let (rounds, minutes) = (outcomes.rounds, wording::short(outcomes.minutes.median.value, 1));
        Charts {
            tracks: tracks.collect(),
            tracks_among_experts: among_experts.collect(),
            lengths: lengths(outcomes),
            length_note: format!(
                "The median is {}, or {}. Eight games in ten take {} to {} rounds.",
                count(rounds.median.value, "round"),
                count(minutes, "minute"),
                rounds.p10,
                rounds.p90
            ),
            bots: strategies.chain(speeds).collect(),
            facts: facts(outcomes),
        }
    }
}

/// Where lengths vary widely, a column holds several.
fn lengths(outcomes: &Outcomes) -> Vec<LengthColumn> {
    let counts = &outcomes.games_by_rounds;
    let unseen = counts.iter().take_while(|&&games| games == 0).count();
    let span = (counts.len() - unseen).div_ceil(MOST_COLUMNS).max(1);
    let column = |(index, games): (usize, &[u64])| {
        let first = unseen + 1 + index * span;
        let last = first + games.len() - 1;
        let share = Estimate::share(games.iter().sum(), outcomes.games)?.into();
        Some(LengthColumn {
            first,
            last,
            share,
            has_median: (first..=last).contains(&(outcomes.rounds.median.value as usize)),
        })
    };
    counts[unseen..].chunks(span).enumerate().filter_map(column).collect()
}

fn facts(outcomes: &Outcomes) -> Vec<Fact> {
    let scrapyard = &outcomes.fullest_scrapyard;
    let with_rivals = |figure| (outcomes.players > 1).then_some(figure);
    let overflows = format!("Players who overfill a scrapyard of {}", outcomes.scrapyard_capacity.unwrap_or(0));
    let shares = [
        ("Solo games won", outcomes.solo.as_ref().map(|solo| solo.win_rate)),
        ("Games that stall", Some(outcomes.stalls)),
        ("Games that need the tie-break", with_rivals(outcomes.tie_breaks)),
        ("Shared wins", with_rivals(outcomes.shared_wins)),
        ("Games that the halfway leader wins", outcomes.leader_wins.and_then(with_rivals)),
        ("An even climber beats a specialist", outcomes.even_climber_against_specialist),
        ("Games in which the supply runs short", Some(outcomes.shortages)),
        (&overflows, scrapyard.overflows),
    ];
    let numbers =
        [("Conversions a game", outcomes.conversions), ("Dice in a player’s fullest scrapyard", scrapyard.dice.mean)];
    let fact = |label: &str, figure: Estimate, is_share| Fact { label: label.into(), figure: figure.into(), is_share };
    let shares = shares.into_iter().filter_map(|(label, figure)| Some(fact(label, figure?, true)));
    shares.chain(numbers.map(|(label, figure)| fact(label, figure, false))).collect()
}
