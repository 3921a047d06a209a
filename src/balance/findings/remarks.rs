//! What stands out at one player count.

use super::advice::{self, Advice, Wait};
use super::{FindingKind, Remark};
use crate::balance::outcomes::{Outcomes, TrackOutcomes};
use crate::balance::stats::{Estimate, FEWEST_TO_JUDGE};
use crate::balance::targets::{Judgment, Topic, Verdict, gauge};
use crate::balance::tip;
use crate::balance::wording::{Notation, Statement, percent};
use crate::design::Aim;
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
    (gauge(Aim::MaxRunaway).range)(RUNAWAY, players as f64, 0.0).1
}

pub(super) fn on(outcomes: &Outcomes) -> Vec<Remark> {
    if outcomes.games < FEWEST_TO_JUDGE {
        let statement =
            Statement::new("figures from only ", outcomes.games as f64, Notation::Of("game"), " are mostly luck");
        return vec![concern(Topic::FewGames, statement, Advice::from(tip::MORE_GAMES))];
    }
    let mut remarks: Vec<Remark> = outcomes.targets.iter().filter_map(|aim| missed(outcomes, aim)).collect();
    let others = [
        stalls, length, solo, evenness, dominance, bottleneck, tie_breaks, overflows, leader, strategy, shortages,
        speed,
    ];
    for mut remark in others.into_iter().filter_map(|remark_on| remark_on(outcomes)) {
        // The designer's own target outranks our idea of too many.
        match outcomes.targets.iter().find(|aim| gauge(aim.target).topic == remark.topic).map(|aim| aim.verdict) {
            Some(Verdict::Missed) => continue,
            Some(Verdict::Met) => (remark.kind, remark.advice) = (FindingKind::Note, None),
            _ => {}
        }
        remarks.push(remark);
    }
    remarks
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
        topic: gauge(aim.target).topic,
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
        concern(Topic::Solo, statement, Advice::from(tip::MORE_SOLO_ROUNDS))
    } else if solo.win_rate.low > FAIR_SOLO.1 {
        concern(Topic::Solo, statement, Advice::from(tip::FEWER_SOLO_ROUNDS))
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

/// The track that experts win on most, if that is surely far more than its share.
pub(super) fn dominant_track(outcomes: &Outcomes) -> Option<(usize, &TrackOutcomes, Estimate)> {
    let shares =
        outcomes.tracks.iter().enumerate().filter_map(|(index, track)| Some((index, track, track.expert_win_share?)));
    let is_sure = outcomes.expert_games >= FEWEST_TO_JUDGE;
    let most = (1.0 + UNEVEN) / outcomes.tracks.len() as f64;
    shares.max_by(|a, b| a.2.value.total_cmp(&b.2.value)).filter(|(.., share)| is_sure && share.low > most)
}

fn dominance(outcomes: &Outcomes) -> Option<Remark> {
    let (index, track, share) = dominant_track(outcomes)?;
    let before = format!("the {} track ({}) dominates among experts: ", track.color_name, excerpt(&track.label));
    let after = format!(" of their wins, where {} is even", percent(1.0 / outcomes.tracks.len() as f64));
    let statement = Statement::new(before, share.value, Notation::Percent, after);
    Some(concern(Topic::ExpertEvenness, statement, advice::even_out(outcomes, index, true)))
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
    Some(concern(Topic::Bottleneck, statement, longest.ease().unwrap_or_else(|| longest.feed())))
}

fn tie_breaks(outcomes: &Outcomes) -> Option<Remark> {
    let statement = many(outcomes.tie_breaks, MANY_TIE_BREAKS, " of games need the tie-break")?;
    Some(concern(Topic::TieBreaks, statement, Advice::from(tip::FEWER_TIE_BREAKS)))
}

fn overflows(outcomes: &Outcomes) -> Option<Remark> {
    let after = format!(" of players overflow a scrapyard, which holds {}", count(outcomes.scrapyard_capacity?, "die"));
    let statement = many(outcomes.fullest_scrapyard.overflows?, MANY_OVERFLOWS, &after)?;
    Some(concern(Topic::Overflows, statement, Advice::from(tip::FEWER_OVERFLOWS)))
}

fn leader(outcomes: &Outcomes) -> Option<Remark> {
    let wins = outcomes.leader_wins.filter(|wins| wins.low > runaway_share(outcomes.players))?;
    let statement = Statement::new("whoever leads at halfway wins ", wins.value, Notation::Percent, " of games");
    Some(concern(Topic::Leader, statement, Advice::from(tip::CLOSER_RACES)))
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
