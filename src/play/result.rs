//! Who won, and why.

use minijinja::context;

use super::YOU;
use super::sitting::Sitting;
use super::voice::{Voice, sentences};
use super::wire::{GameResult, ResultRow};
use super::words::boxes_to_go;
use crate::game::{Ending, Position};
use crate::print::build::slug;

pub fn result(sitting: &Sitting, ending: &Ending, voice: &Voice) -> GameResult {
    let position = sitting.position();
    let (players, round) = (position.players(), position.round());
    let winners = if let Ending::Won { winners, .. } = ending { winners.as_slice() } else { &[] };
    let mut seats: Vec<usize> = (0..players.len()).collect();
    seats.sort_by_key(|&seat| (boxes_to_go(&players[seat]), players[seat].boxes_to_climb()));

    let in_round = |key| voice.fill(key, context! { round });
    let (headline, reason) = match (ending, winners) {
        (Ending::Won { .. }, &[winner]) => (voice.about("result.wins", winner, 1), feat(position, winner, voice)),
        (Ending::Won { .. }, _) => {
            let names = voice.list(winners.iter().map(|&seat| voice.name(seat)), "and");
            (voice.fill("result.shared", context! { names }), in_round("result.level"))
        }
        (Ending::Lost, _) => (voice.word("result.out_of_time"), in_round("result.was_last")),
        (Ending::Stalled, _) if position.table().rules.last_round() == Some(round) => {
            (voice.word("result.stalled"), in_round("result.too_long"))
        }
        (Ending::Stalled, _) => (voice.word("result.stalled"), voice.word("result.no_dice")),
    };
    // Of those who reached the goal and lost, the person is the one to hear why, or else the best.
    let is_beaten = |&seat: &usize| players[seat].has_reached_goal() && !winners.contains(&seat);
    let beaten = [YOU].into_iter().chain(seats.iter().copied()).find(is_beaten);
    let tie_break = winners.first().zip(beaten).map(|(&winner, beaten)| tie_break(position, winner, beaten, voice));
    let short = Some(boxes_to_go(&players[YOU])).filter(|&boxes| boxes > 0);
    let short = short.map(|count| voice.fill("result.short", context! { count }));

    let row = |seat: usize| ResultRow {
        name: voice.name(seat),
        won: winners.contains(&seat),
        levels: players[seat].levels().collect(),
        short: boxes_to_go(&players[seat]),
        deeds: sitting.story.deeds[seat],
    };
    GameResult {
        you_won: winners.contains(&YOU),
        headline,
        reason: sentences([reason].into_iter().chain(tie_break).chain(short)),
        rows: seats.into_iter().map(row).collect(),
        log: sitting.log(),
        log_name: format!("{}-game.jsonl", slug(position.side().name(), "side")),
    }
}

fn feat(position: &Position, winner: usize, voice: &Voice) -> String {
    let tracks = position.side().tracks().iter().enumerate();
    let finished = tracks.filter(|&(track, _)| position.players()[winner].has_finished(track));
    let tracks = voice.list(finished.map(|(_, track)| track.label()), "and");
    let locals = context! { you => winner == YOU, name => voice.name(winner), tracks, round => position.round() };
    voice.fill("result.finished", locals)
}

fn tie_break(position: &Position, winner: usize, beaten: usize, voice: &Voice) -> String {
    let left = |seat: usize| {
        let boxes = position.players()[seat].boxes_to_climb().split_off(position.side().tracks_to_win());
        let locals = context! { you => seat == YOU, name => voice.name(seat), boxes => voice.list(boxes, "and") };
        voice.fill("result.left", locals)
    };
    let decided = voice.fill("result.tie_break", context! { winner => left(winner), beaten => left(beaten) });
    sentences([voice.about("result.reached_too", beaten, 1), decided])
}
