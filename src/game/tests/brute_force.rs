//! The search for a win, against trying every move of tiny games.

use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::winning::verdict;
use crate::design::rules::{Contribution, SideSetup};
use crate::game::fixture::{game_with, named, seeded, side};
use crate::game::win::{Reach, Winnability};
use crate::game::{Color, DiceSet, Die, Ending, Face, Move, Phase, Position, Rules, Spot, Table, Target, Unfinished};

/// Breadth first, so that each state is met in the earliest round that it can be.
fn can_be_won(table: &Table) -> bool {
    let (mut seen, mut this_round, mut next_round) = (HashSet::new(), vec![Position::new(table)], Vec::new());
    while let Some(mut position) = this_round.pop() {
        if position.phase() == Phase::Contribute {
            position.roll_all(|_| Face::ALL[0]).unwrap();
        }
        for steps in if seen.insert(state(&position)) { choices(&position) } else { Vec::new() } {
            let mut next = position.clone();
            steps.into_iter().for_each(|step| next.apply(step).unwrap());
            match next.ending() {
                Some(Ending::Won { .. }) => return true,
                Some(_) => {}
                None if next.phase() == Phase::Contribute => next_round.push(next),
                None => this_round.push(next),
            }
        }
        if this_round.is_empty() {
            std::mem::swap(&mut this_round, &mut next_round);
        }
    }
    false
}

/// Every die in every scrapyard and open box, misplaced too. In a linked slot, with every face.
/// A lone player also tries the box above.
fn choices(position: &Position) -> Vec<Vec<Move>> {
    if position.phase() != Phase::Draft || position.is_drafted() {
        let matters = |step: &Move| match *step {
            Move::Convert { player, die, spot } => {
                let dice = position.players()[player].accepts(spot) & DiceSet::of_color(die.color);
                position.side().recipe(spot).is_linked(spot.slot) || dice.first() == Some(die)
            }
            _ => true,
        };
        return position.legal_moves().into_iter().filter(matters).map(|step| vec![step]).collect();
    }
    let mut choices = Vec::new();
    for (player, board) in position.players().iter().enumerate() {
        for rolled in position.pool().kinds().iter() {
            let place = |die: Die, target| {
                vec![Move::Reroll { die: rolled, face: die.face }, Move::Place { player, die, target }]
            };
            choices.push(place(rolled, Target::Scrap));
            let is_tried = |&spot: &Spot| match board.open_box(spot.track) {
                Some(open) if position.players().len() == 1 => {
                    (open..=open + 1).contains(&spot.stage) && spot.track < 2
                }
                open => open == Some(spot.stage),
            };
            for spot in position.side().spots().filter(is_tried).filter(|&spot| board.die_at(spot).is_none()) {
                let (dice, accepted) = (DiceSet::of_color(rolled.color), board.accepts(spot));
                let legal = (dice & accepted).iter().take(if position.side().recipe(spot).is_linked(spot.slot) {
                    6
                } else {
                    1
                });
                choices.extend(legal.chain(dice.without(accepted).first()).map(|die| place(die, Target::Slot(spot))));
            }
        }
    }
    choices
}

fn state(position: &Position) -> Vec<u8> {
    let mut state = vec![position.phase() as u8, u8::from(position.idle)];
    state.extend(Color::ALL.map(|color| position.supply(color) as u8));
    for board in position.players() {
        state.extend(board.levels().map(|level| level as u8));
        state.extend(Color::ALL.map(|color| board.scrap(color) as u8));
        let lying =
            |spot| board.die_at(spot).map_or(0, |die| die.index() as u8 + 32 * u8::from(board.is_misplaced(spot)));
        state.extend(position.side().spots().map(lying));
    }
    state
}

/// How many of the designs were won, blocked by a box, and lost in play.
fn compare(tables: impl Strategy<Value = Table>, cases: usize, most_undecided: usize) -> [usize; 3] {
    let (mut runner, mut counts, mut undecided) = (TestRunner::new(seeded(1)), [0; 3], 0);
    for _ in 0..cases {
        let table = tables.new_tree(&mut runner).unwrap().current();
        let winnable = can_be_won(&table);
        let expected = if winnable { Winnability::Winnable } else { Winnability::Unwinnable };
        let found = verdict(&table);
        assert!([expected, Winnability::Undecided].contains(&found), "{found:?}: {table:?}");
        undecided += usize::from(found == Winnability::Undecided);
        let is_blocked = !Reach::of(&table.side, table.dice_per_color).allows_a_win(&table.side);
        counts[if winnable { 0 } else { 2 - usize::from(is_blocked) }] += 1;
    }
    assert!(undecided <= most_undecided, "{undecided} undecided");
    counts
}

/// A third color would make brute force too slow, so blue is never rolled.
fn two_tracks(goal: i64, rate: i64, boxes: [&str; 2]) -> SideSetup {
    side(goal, &[rate], &[(&[1], boxes[0]), (&[1], boxes[1]), (&[0], "B|B|B")])
}

#[test]
fn verdicts_on_tiny_designs_agree_with_brute_force() {
    // Green is wanted late, so that it can be wasted first.
    let track = (vec(prop_oneof![4 => Just(1), 1 => Just(0)], 1..=2), r"(R|R|R R)\|(R|R|R|R|R|G)\|(G|G|G G|R G)");
    let tables = (vec(track, 2), 1..=2_i64, 1..=4_i64, 1..=2_i64).prop_map(|(tracks, goal, rate, dice)| {
        let mut setup = two_tracks(goal, rate, [&tracks[0].1, &tracks[1].1]);
        for (track, (contribute, _)) in setup.tracks.iter_mut().flatten().zip(&tracks) {
            track.contribute = Some(contribute.iter().copied().map(Contribution::Own).collect());
        }
        let game = game_with(Rules::default(), 2..=2, dice, setup);
        game.table(&game.sides()[0], 2)
    });
    let [won, blocked, drained] = compare(tables, 200, 0);
    assert!(won >= 10 && blocked >= 10 && drained >= 4, "{won} won, {blocked} blocked, {drained} drained");
}

#[test]
fn verdicts_on_tiny_designs_with_variants_agree_with_brute_force() {
    let boxes = r"(R|\*|R4-6|R R|R:G)\|(R|G|\* R|R<G|R:R G|\*1)\|(G|G G|R~G|\*\+G=12|R!=R|\* \* G)";
    let track = (vec("(R|R|G|R G|R R|)", 1..=2), boxes);
    let unfinished =
        prop_oneof![2 => Just(Unfinished::Stay), 1 => Just(Unfinished::Scrap), 1 => Just(Unfinished::Return)];
    let rules = (unfinished, proptest::option::weighted(0.3, 0..=1_u32))
        .prop_map(|(unfinished, scrap_limit)| Rules { unfinished, scrap_limit });
    let numbers =
        (1..=2_i64, 1..=3_i64, prop_oneof![Just((1, 1)), Just((1, 2)), Just((1, 2)), Just((2, 1))], 2..=7_u32);
    let tables = (vec(track, 2), rules, numbers).prop_map(|(tracks, rules, (goal, rate, (players, dice), rounds))| {
        let mut setup =
            SideSetup { solo_rounds: Some(Some(rounds)), ..two_tracks(goal, rate, [&tracks[0].1, &tracks[1].1]) };
        for (track, (contribute, _)) in setup.tracks.iter_mut().flatten().zip(&tracks) {
            track.contribute = Some(named(contribute));
        }
        let game = game_with(rules, 1..=2, dice, setup);
        game.table(&game.sides()[0], players)
    });
    let [won, blocked, lost] = compare(tables, 300, 6);
    assert!(won >= 40 && blocked >= 40 && lost >= 40, "{won} won, {blocked} blocked, {lost} lost in play");
}
