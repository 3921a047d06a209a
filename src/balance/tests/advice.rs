//! What a finding says to try moves its figure the right way.

use super::{GREEN, games, report};
use crate::balance::{Outcomes, Topic, findings};
use crate::game::Game;
use crate::game::fixture::{game, side};

fn played(game: &Game) -> Outcomes {
    report(game, &games(2_000)).sides.remove(0).by_players.remove(0)
}

/// Three tracks like `boxes`, each in its own color.
fn alike(boxes: &str, players: i64, dice: i64, rate: i64) -> Outcomes {
    let boxes = ["R", "G", "B"].map(|letter| boxes.replace('G', letter));
    played(&game(
        players..=players,
        dice,
        side(1, &[rate], &boxes.each_ref().map(|boxes| (&[1, 2][..], boxes.as_str()))),
    ))
}

fn advice(outcomes: &Outcomes, topic: Topic) -> String {
    let found = findings(std::slice::from_ref(outcomes)).into_iter().find(|finding| finding.topic == topic);
    found.unwrap_or_else(|| panic!("nothing on {topic:?}")).advice.unwrap()
}

#[test]
fn harder_top_boxes_mean_fewer_tie_breaks() {
    let before = alike(GREEN, 4, 20, 3);
    assert!(advice(&before, Topic::TieBreaks).contains("top box harder"));
    assert!(alike("G G|G=G|G1 G|G6 G6 G6", 4, 20, 3).tie_breaks.high < before.tie_breaks.low);
}

#[test]
fn harder_upper_boxes_let_others_catch_up() {
    let before = alike("G1 G2 G3|G4 G5 G6|G|G", 2, 20, 4);
    assert!(advice(&before, Topic::Leader).contains("upper boxes harder"));
    let after = alike("G1 G2 G3|G4 G5 G6|G1 G1|G6 G6", 2, 20, 4);
    assert!(after.leader_wins.unwrap().high < before.leader_wins.unwrap().low);
}

#[test]
fn more_dice_mean_fewer_stalls() {
    let before = alike(GREEN, 4, 5, 4);
    assert!(advice(&before, Topic::Stalls).contains("Raise `per_color`"));
    assert!(alike(GREEN, 4, 8, 4).stalls.high < before.stalls.low);
}

#[test]
fn a_track_that_rarely_wins_is_helped_by_easing_the_box_that_is_named() {
    let green = |boxes: &str| played(&super::design(boxes));
    let before = green("G G|G6 G6 G6 G6|G1 G|G G G");
    assert!(advice(&before, Topic::Evenness).contains("freer faces in green box 2"));
    let after = green("G G|G6 G6|G1 G|G G G");
    assert!(after.tracks[1].win_share.unwrap().low > before.tracks[1].win_share.unwrap().high);
}
