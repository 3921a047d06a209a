//! The games' answers, each in a sentence.

use super::{Answer, Evidence, Trials};
use crate::balance::findings::{REAL_CHOICE, UNEVEN, runaway_share};
use crate::balance::stats::{Estimate, rounded};
use crate::balance::tally::Tally;
use crate::balance::wording::{percent, percent_with_interval, player_counts};
use crate::wording::{count, list};

/// A change in a player's chance to win, as a fraction of par, that is much, and one that is little.
const MUCH: f64 = 0.25;
const LITTLE: f64 = 0.08;

/// A question has no answer where no game bears on it, as on a leader in solo play.
pub fn from(trials: &[Trials], color_names: &[&str]) -> Vec<Answer> {
    let with_rivals = || trials.iter().filter(|trials| trials.experts.players() > 1);
    // Par is the mean of the tracks.
    let best_track = |trials: &Trials, by_track: Vec<Option<Estimate>>| {
        let by_track: Vec<Estimate> = by_track.into_iter().collect::<Option<_>>()?;
        let par = by_track.iter().map(|estimate| estimate.value).sum::<f64>() / by_track.len() as f64;
        let (&best, &name) = by_track.iter().zip(color_names).max_by(|a, b| a.0.value.total_cmp(&b.0.value))?;
        Some(Evidence { color_name: Some(name.into()), ..evidence(trials, Some(best), par)? })
    };
    let dominance = |at: &Evidence| is_above(at.estimate, (1.0 + UNEVEN) * at.par);
    let first_seat = |trials: &Trials, games: fn(&Trials) -> &Tally, baseline: &Tally| {
        evidence(trials, first_seat_wins(games(trials)), par(baseline))
    };
    let against_experts = |games| move |trials: &Trials| first_seat(trials, games, &trials.experts);
    let answers = [
        answer(
            ("runaway_leader", "Does the leader run away?"),
            with_rivals()
                .filter_map(|at| evidence(at, at.default_mix.leader_wins.share(), 1.0 / at.experts.players() as f64)),
            |at| is_above(at.estimate, runaway_share(at.players)),
            "whoever leads at halfway wins",
        ),
        answer(
            ("dominant_track", "Is one track dominant under expert play?"),
            trials
                .iter()
                .filter_map(|at| best_track(at, at.experts.tracks.iter().map(|track| track.wins.share()).collect())),
            dominance,
            "the best track's share of wins is",
        ),
        answer(
            ("dominant_opening", "Is one opening dominant under expert play?"),
            trials.iter().filter_map(|at| best_track(at, at.openings.iter().map(first_seat_wins).collect())),
            dominance,
            "an expert who opens with the best track wins",
        ),
        answer(
            ("real_choice", "Is specializing against climbing evenly a real choice?"),
            with_rivals().filter_map(|at| evidence(at, at.default_mix.duels.share(), 0.5)),
            |at| is_between(at.estimate, REAL_CHOICE),
            "at equal speed the even climber wins",
        ),
        answer(
            ("thinking", "How much does thinking matter?"),
            trials.iter().filter_map(|at| first_seat(at, |at| &at.expert_among_others, &at.default_mix)),
            how_much,
            "compared with simpler bots as quick, an expert wins",
        ),
        answer(
            ("speed", "How much does speed matter?"),
            with_rivals().filter_map(against_experts(|at| &at.quick_expert)),
            how_much,
            "among experts, one whose hand is a tenth quicker wins",
        ),
        answer(
            ("denial", "How much does denial matter?"),
            with_rivals().filter_map(against_experts(|at| &at.undenying_expert)),
            how_much,
            "among experts, one who never takes a die to deny it wins",
        ),
        answer(
            ("scrap", "How much does scrap matter?"),
            trials.iter().filter_map(against_experts(|at| &at.unconverting_expert)),
            how_much,
            "compared with other experts, one who never converts wins",
        ),
    ];
    answers.into_iter().flatten().collect()
}

fn evidence(trials: &Trials, estimate: Option<Estimate>, par: f64) -> Option<Evidence> {
    Some(Evidence { players: trials.experts.players(), estimate: estimate?, par: rounded(par), color_name: None })
}

fn first_seat_wins(tally: &Tally) -> Option<Estimate> {
    tally.wins_by_seat.first()?.share()
}

/// How often a player wins these games.
fn par(tally: &Tally) -> f64 {
    tally.wins() as f64 / (tally.games() * tally.players() as u64) as f64
}

fn is_above(figure: Estimate, limit: f64) -> &'static str {
    is_between(figure, (limit, f64::INFINITY))
}

fn is_between(figure: Estimate, (min, max): (f64, f64)) -> &'static str {
    match figure {
        _ if figure.low > min && figure.high < max => "yes",
        _ if figure.high <= min || figure.low >= max => "no",
        _ => "borderline",
    }
}

fn how_much(at: &Evidence) -> &'static str {
    let change = (at.estimate.value - at.par).abs();
    match change {
        _ if (at.estimate.low..=at.estimate.high).contains(&at.par) => "too little to see",
        _ if change >= MUCH * at.par => "a lot",
        _ if change >= LITTLE * at.par => "somewhat",
        _ => "a little",
    }
}

/// "Yes with 2 players but no with 3 or 4 players: the leader wins 81.2% ±0.9 with 2 (par 50%), …"
fn answer(
    (id, question): (&'static str, &'static str),
    by_players: impl Iterator<Item = Evidence>,
    verdict: impl Fn(&Evidence) -> &'static str,
    what: &str,
) -> Option<Answer> {
    let by_players: Vec<Evidence> = by_players.collect();
    let mut given: Vec<(&str, Vec<usize>)> = Vec::new();
    for at in &by_players {
        match given.iter_mut().find(|(word, _)| *word == verdict(at)) {
            Some((_, counts)) => counts.push(at.players),
            None => given.push((verdict(at), vec![at.players])),
        }
    }
    let verdicts = match &given[..] {
        [(word, _)] => word.to_string(),
        _ => list(given.iter().map(|(word, counts)| format!("{word} with {}", player_counts(counts))), "but"),
    };
    let figures = by_players.iter().enumerate().map(|(index, at)| {
        let players = if index == 0 { count(at.players, "player") } else { at.players.to_string() };
        let track = at.color_name.as_ref().map_or(String::new(), |name| format!("{name}; "));
        format!("{} with {players} ({track}par {})", percent_with_interval(at.estimate), percent(at.par))
    });
    let (initial, rest) = verdicts.split_at_checked(1)?;
    let answer = format!("{}{rest}: {what} {}.", initial.to_uppercase(), list(figures, "and"));
    Some(Answer { id, question, answer, by_players })
}
