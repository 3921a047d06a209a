//! Who won, and why.

use std::cmp::Reverse;

use super::YOU;
use super::wire::{Deeds, GameResult, ResultRow};
use super::words::{boxes_to_go, counted, does, listed, name};
use crate::game::{Ending, Player, Position};

pub fn result(position: &Position, ending: &Ending, deeds: &[Deeds]) -> GameResult {
    let (players, round) = (position.players(), position.round());
    let winners = if let Ending::Won { winners, .. } = ending { winners.as_slice() } else { &[] };
    let mut seats: Vec<usize> = (0..players.len()).collect();
    seats.sort_by_key(|&seat| (boxes_to_go(&players[seat]), Reverse(players[seat].standing())));

    let (headline, reason) = match (ending, winners) {
        (Ending::Won { .. }, &[winner]) => (format!("{}!", does(winner, "win")), why_won(position, &seats)),
        (Ending::Won { .. }, _) => (
            format!("{} share the win", listed(winners.iter().copied().map(name), "and")),
            format!("Each finished in round {round}, with workers equally high."),
        ),
        (Ending::Lost, _) => ("Out of time".into(), format!("Round {round} was the last.")),
        (Ending::Stalled, _) if position.table().rules.last_round() == Some(round) => {
            ("The game has stalled".into(), format!("Nobody has won after {round} rounds."))
        }
        (Ending::Stalled, _) => {
            ("The game has stalled".into(), "There were no dice to roll and nobody converted, so nobody wins.".into())
        }
    };
    let short = match boxes_to_go(&players[YOU]) {
        0 => String::new(),
        boxes => format!(" You were {} short.", counted(boxes, "box", "boxes")),
    };
    let row = |seat: usize| ResultRow {
        name: name(seat).into(),
        won: winners.contains(&seat),
        levels: players[seat].levels().collect(),
        deeds: deeds[seat],
    };
    GameResult {
        you_won: winners.contains(&YOU),
        headline,
        reason: reason + &short,
        rows: seats.into_iter().map(row).collect(),
    }
}

/// `seats` are in order, from the one winner down.
fn why_won(position: &Position, seats: &[usize]) -> String {
    let (side, players, winner) = (position.side(), position.players(), seats[0]);
    let finished = side.tracks().iter().zip(players[winner].levels()).filter(|&(_, level)| level == side.height());
    let inventions = listed(finished.map(|(track, _)| track.label()), "and");
    let feat = format!("{} finished {inventions} in round {}.", name(winner), position.round());
    let levels = |player: &Player| {
        player.standing()[..side.tracks().len()].iter().map(usize::to_string).collect::<Vec<_>>().join("-")
    };
    match seats.get(1).filter(|&&second| players[second].has_reached_goal()) {
        None => feat,
        Some(&second) => format!(
            "{feat} {} reached the goal too, so the next highest worker decided: {} beats {}.",
            name(second),
            levels(&players[winner]),
            levels(&players[second])
        ),
    }
}
