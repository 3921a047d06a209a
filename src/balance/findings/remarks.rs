//! What stands out at one player count.

use super::advice::{self, Advice, Wait};
use super::{FindingKind, Remark, Topic};
use crate::balance::report::wording::{Notation, Statement, percent};
use crate::balance::stats::FEWEST_TO_JUDGE;
use crate::balance::{Aim, Estimate, Judgment, Outcomes, Verdict};
use crate::wording::{count, excerpt};

/// The shares above which a designer should hear of these.
pub const MANY_STALLS: f64 = 0.005;
const MANY_TIE_BREAKS: f64 = 0.2;
const MANY_OVERFLOWS: f64 = 0.05;
const MANY_SHORTAGES: f64 = 0.5;
/// How far from even, as a fraction of even, a track's share of wins is worth a remark.
pub const UNEVEN: f64 = 0.25;
/// How many times as long as the next a box must hold players to be a bottleneck.
const BOTTLENECK: f64 = 1.25;
/// The halfway leader runs away if they win this much of the way from a fair share to every game.
const RUNAWAY: f64 = 0.6;
/// Where each of two strategies wins this often, both are worth playing.
pub const REAL_CHOICE: (f64, f64) = (0.4, 0.6);
/// A solo game that is won outside these shares is hopeless, or no challenge.
const FAIR_SOLO: (f64, f64) = (0.2, 0.85);

pub fn runaway_share(players: usize) -> f64 {
    let fair = 1.0 / players as f64;
    fair + RUNAWAY * (1.0 - fair)
}

pub(super) fn on(outcomes: &Outcomes) -> Vec<Remark> {
    if outcomes.games < FEWEST_TO_JUDGE {
        let statement =
            Statement::new("figures from only ", outcomes.games as f64, Notation::Of("game"), " are mostly luck");
        return vec![concern(Topic::FewGames, statement, Advice::general("Play more, with --games."))];
    }
    let mut remarks: Vec<Remark> = outcomes.targets.iter().filter_map(|aim| missed(outcomes, aim)).collect();
    let others =
        [stalls, length, solo, evenness, bottleneck, tie_breaks, overflows, leader, strategy, shortages, speed];
    for mut remark in others.into_iter().filter_map(|remark_on| remark_on(outcomes)) {
        // The designer's own target outranks our idea of too many.
        match outcomes.targets.iter().find(|aim| topic_of(aim.target) == remark.topic).map(|aim| aim.verdict) {
            Some(Verdict::Missed) => continue,
            Some(Verdict::Met) => (remark.kind, remark.advice) = (FindingKind::Note, None),
            _ => {}
        }
        remarks.push(remark);
    }
    remarks
}

fn topic_of(aim: Aim) -> Topic {
    match aim {
        Aim::Rounds => Topic::Rounds,
        Aim::Minutes => Topic::Minutes,
        Aim::MaxStalls => Topic::Stalls,
        Aim::Evenness => Topic::Evenness,
        Aim::MaxTieBreaks => Topic::TieBreaks,
        Aim::MaxOverflows => Topic::Overflows,
        Aim::Rising => Topic::Rising,
    }
}

fn concern(topic: Topic, statement: Statement, advice: impl Into<Option<Advice>>) -> Remark {
    Remark { kind: FindingKind::Concern, topic, statement, advice: advice.into() }
}

fn note(topic: Topic, statement: Statement) -> Remark {
    Remark { kind: FindingKind::Note, topic, statement, advice: None }
}

/// "31% of games …", if the share is surely above `limit`.
fn many(share: Estimate, limit: f64, after: &str) -> Option<Statement> {
    (share.low > limit).then(|| Statement::new("", share.value, Notation::Percent, after))
}

fn missed(outcomes: &Outcomes, aim: &Judgment) -> Option<Remark> {
    let statement = aim.statement.clone().filter(|_| aim.verdict == Verdict::Missed)?;
    let statement = statement.followed_by(&format!("; the target is {}", aim.label));
    Some(Remark {
        kind: FindingKind::Missed,
        topic: topic_of(aim.target),
        statement,
        advice: advice::to_meet(outcomes, aim),
    })
}

fn stalls(outcomes: &Outcomes) -> Option<Remark> {
    let statement = many(outcomes.stalls, MANY_STALLS, " of games stall, and nobody wins")?;
    Some(concern(Topic::Stalls, statement, advice::fewer_stalls(outcomes)))
}

fn length(outcomes: &Outcomes) -> Option<Remark> {
    let rounds = outcomes.finished_rounds?.median.value;
    Some(note(Topic::Rounds, Statement::new("a typical game takes ", rounds, Notation::Of("round"), "")))
}

fn solo(outcomes: &Outcomes) -> Option<Remark> {
    let solo = outcomes.solo.as_ref()?;
    let after = format!(" of games within {}, and loses {}", count(solo.rounds, "round"), percent(solo.losses.value));
    let statement = Statement::new("a bot wins ", solo.win_rate.value, Notation::Percent, after);
    Some(if solo.losses.low > 1.0 - FAIR_SOLO.0 {
        concern(Topic::Solo, statement, Advice::general("Raise `solo_rounds`."))
    } else if solo.win_rate.low > FAIR_SOLO.1 {
        concern(Topic::Solo, statement, Advice::general("Lower `solo_rounds`."))
    } else {
        note(Topic::Solo, statement)
    })
}

fn evenness(outcomes: &Outcomes) -> Option<Remark> {
    let even = 1.0 / outcomes.tracks.len() as f64;
    let surely_off = |share: Estimate| (share.low - even).max(even - share.high) / even;
    let shares = outcomes.tracks.iter().enumerate().filter_map(|(index, track)| Some((index, track, track.win_share?)));
    let (index, track, share) = shares.max_by(|a, b| surely_off(a.2).total_cmp(&surely_off(b.2)))?;
    let too_often = share.value > even;
    let verdict = if too_often { "wins too often" } else { "rarely wins" };
    let before = format!("the {} track ({}) {verdict}: ", track.color_name, excerpt(&track.label));
    let statement =
        Statement::new(before, share.value, Notation::Percent, format!(" of wins, where {} is even", percent(even)));
    (surely_off(share) > UNEVEN)
        .then(|| concern(Topic::Evenness, statement, advice::even_out(outcomes, index, too_often)))
}

fn bottleneck(outcomes: &Outcomes) -> Option<Remark> {
    let [.., next, longest] = &Wait::quickest_first(outcomes, |_, _| true)[..] else { return None };
    let times = longest.rounds / next.rounds;
    if !times.is_finite() || times < BOTTLENECK {
        let before = format!("the slowest box is {}: it holds a worker ", longest.name());
        return Some(note(Topic::Bottleneck, Statement::new(before, longest.rounds, Notation::Of("round"), "")));
    }
    let before = format!("the bottleneck is {}: it holds a worker ", longest.name());
    let statement = Statement::new(before, times, Notation::Decimals(1), " times as long as any other");
    Some(concern(Topic::Bottleneck, statement, longest.ease()))
}

fn tie_breaks(outcomes: &Outcomes) -> Option<Remark> {
    let statement = many(outcomes.tie_breaks, MANY_TIE_BREAKS, " of games need the tie-break")?;
    Some(concern(Topic::TieBreaks, statement, advice::fewer_tie_breaks()))
}

fn overflows(outcomes: &Outcomes) -> Option<Remark> {
    let after = format!(" of players overflow a scrapyard, which holds {}", count(outcomes.scrapyard_capacity?, "die"));
    let statement = many(outcomes.fullest_scrapyard.overflows?, MANY_OVERFLOWS, &after)?;
    Some(concern(Topic::Overflows, statement, advice::fewer_overflows()))
}

fn leader(outcomes: &Outcomes) -> Option<Remark> {
    let wins = outcomes.leader_wins.filter(|wins| wins.low > runaway_share(outcomes.players))?;
    let statement = Statement::new("whoever leads at halfway wins ", wins.value, Notation::Percent, " of games");
    Some(concern(Topic::Leader, statement, advice::closer_races()))
}

fn strategy(outcomes: &Outcomes) -> Option<Remark> {
    let even = outcomes.even_climber_against_specialist?;
    let (before, share) = match even {
        _ if even.low > REAL_CHOICE.1 => ("climbing evenly beats specializing ", even.value),
        _ if even.high < REAL_CHOICE.0 => ("specializing beats climbing evenly ", 1.0 - even.value),
        _ => return None,
    };
    let statement = Statement::new(before, share, Notation::Percent, " of the time");
    Some(note(Topic::Strategy, statement))
}

fn shortages(outcomes: &Outcomes) -> Option<Remark> {
    let scarcest = outcomes.tracks.iter().max_by(|a, b| a.shortages.value.total_cmp(&b.shortages.value))?;
    let after = format!(" of games run short of dice, most often of {}", scarcest.color_name);
    Some(note(Topic::Shortages, many(outcomes.shortages, MANY_SHORTAGES, &after)?))
}

fn speed(outcomes: &Outcomes) -> Option<Remark> {
    let (slow, quick) = (outcomes.speeds.first()?.win_rate?, outcomes.speeds.last()?.win_rate?);
    let times = quick.value / slow.value;
    let statement = Statement::new("a quick hand wins ", times, Notation::Decimals(1), " times as often as a slow one");
    (quick.low > slow.high && times.is_finite()).then(|| note(Topic::Speed, statement))
}
