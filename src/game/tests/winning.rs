//! Whether a side can be won.

use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::properties::spots;
use crate::design::problem::{Code, Place, Site};
use crate::game::fixture::{Limits, any_game, game, seeded, side};
use crate::game::win::{Verdict, verdict};
use crate::game::{Color, Ending, Face, Game, Play, Spot, Target, winnability};

fn problems(game: &Game) -> Vec<(Code, Site)> {
    winnability(game).into_iter().map(|problem| (problem.code, problem.site)).collect()
}

fn without_supply_warnings(game: &Game) -> Vec<(Code, Site)> {
    problems(game).into_iter().filter(|(code, _)| *code != Code::SupplyOutrun).collect()
}

#[test]
fn an_ordinary_side_has_no_problems() {
    let tracks = [(&[1, 2][..], "R R|R=R G"), (&[1], "G1|G2 G3"), (&[2, 1], "B=R|B6 B6")];
    assert_eq!(problems(&game(2..=8, 20, side(3, &[4, 3], &tracks))), []);
}

#[test]
fn a_box_that_needs_too_many_dice_is_an_error_only_if_its_track_is_needed() {
    let tracks = [(&[1][..], "R|R"), (&[1], "G|G G G G G"), (&[1], "B|B")];
    let place = Site::from(Place::Box(0, 1, 1));
    assert_eq!(problems(&game(2..=4, 4, side(3, &[4], &tracks))), [(Code::Unwinnable, place.clone())]);
    assert_eq!(problems(&game(2..=4, 4, side(2, &[4], &tracks))), [(Code::TrackUnfinishable, place)]);
}

#[test]
fn a_color_that_is_never_rolled_is_one_problem_however_much_it_blocks() {
    let tracks = [(&[1][..], "R|B"), (&[1], "G|B"), (&[0, 1], "B|B")];
    let game = game(2..=4, 20, side(1, &[4], &tracks));
    assert_eq!(problems(&game), [(Code::Unwinnable, Place::Contribution(0, 2, 0).into())]);
    assert!(winnability(&game)[0].message.contains("the red, green and blue tracks"));
}

#[test]
fn a_partner_can_stay_where_a_color_is_contributed() {
    let tracks = [(&[1, 0][..], "R|R R|B"), (&[1, 0], "G|G G|G"), (&[0, 1, 0], "R|B B|B B B")];
    assert_eq!(problems(&game(2..=4, 20, side(3, &[4], &tracks))), []);
}

#[test]
fn boxes_are_filled_one_at_a_time_when_dice_are_scarce() {
    let tracks = [(&[1][..], "R G|R R G G"), (&[1], "G G B|R R"), (&[1], "B R R|B B G")];
    assert_eq!(without_supply_warnings(&game(2..=8, 2, side(3, &[2], &tracks))), []);
}

#[test]
fn dice_that_are_scrapped_for_good_before_they_are_needed_are_an_error() {
    // The only green die is rolled at once, and no box within reach has room for it.
    let tracks = [(&[1][..], "R|R|R|G"), (&[1], "R|R|R|G"), (&[0], "R|R|R|G")];
    let tight = game(2..=3, 1, side(1, &[4], &tracks));
    assert_eq!(without_supply_warnings(&tight), [(Code::Unwinnable, Place::DicePerColor.into())]);
    assert!(winnability(&tight)[0].message.contains("2 or 3 players"));
    assert_eq!(without_supply_warnings(&game(2..=3, 4, side(1, &[4], &tracks))), []);
}

#[test]
fn a_search_that_runs_too_long_claims_nothing() {
    let tracks = [
        (&[2, 2, 1][..], "R|B B|R|Y G|B"),
        (&[3], "R B|R|B B|B|Y B"),
        (&[1, 2, 2, 0], "B R|B R|G G|B G|G B"),
        (&[0, 3], "G G|R G|B R Y|R B|R B"),
    ];
    let game = game(3..=3, 2, side(4, &[5, 4], &tracks));
    assert_eq!(without_supply_warnings(&game), [(Code::WinUndecided, Place::SideName(0).into())]);
}

#[test]
fn contributions_that_outrun_the_supply_are_pointed_at() {
    // Green's 9 is at the top, where the game is over.
    let tracks = [(&[1, 6, 6][..], "R|R|R"), (&[5, 5, 5, 9], "G|G|G"), (&[1], "B|B|B")];
    let outrun = |track, level| (Code::SupplyOutrun, Site::from(Place::Contribution(0, track, level)));
    assert_eq!(problems(&game(2..=4, 20, side(1, &[4], &tracks))), [outrun(0, 1)]);
    assert_eq!(problems(&game(2..=4, 20, side(2, &[4], &tracks))), [outrun(0, 1), outrun(1, 3)]);
}

/// Tries every die in every scrapyard and open box through `Play`, misplacing included. Every die
/// shows a 1.
struct BruteForce {
    spots: Vec<Spot>,
    seen: HashSet<Vec<u8>>,
}

impl BruteForce {
    fn is_new(&mut self, play: &Play, drafting: bool, misplaced: u64) -> bool {
        let mut key = vec![u8::from(drafting)];
        key.extend(misplaced.to_le_bytes());
        key.extend(Color::ALL.map(|color| play.supply(color) as u8));
        for player in play.players() {
            key.extend(player.levels().map(|level| level as u8));
            key.extend(Color::ALL.map(|color| player.scrap(color) as u8));
            key.extend(self.spots.iter().map(|&spot| player.die_at(spot).map_or(4, |die| die.color as u8)));
        }
        self.seen.insert(key)
    }

    fn wins_round(&mut self, mut play: Play) -> bool {
        play.roll(|_| Face::ALL[0]).unwrap();
        self.wins_draft(play, 0)
    }

    fn wins_draft(&mut self, mut play: Play, misplaced: u64) -> bool {
        if play.pool().is_empty() {
            play.resolve().unwrap();
            return self.wins_conversions(play);
        }
        if !self.is_new(&play, true, misplaced) {
            return false;
        }
        let targets: Vec<Target> = self.spots.iter().map(|&spot| Target::Slot(spot)).chain([Target::Scrap]).collect();
        let moves = (0..2).flat_map(|player| targets.iter().map(move |&target| (player, target)));
        moves.enumerate().any(|(bit, (player, target))| {
            if matches!(target, Target::Slot(spot) if play.players()[player].open_box(spot.track) != Some(spot.stage)) {
                return false;
            }
            play.pool().iter().any(|&die| {
                let mut next = play.clone();
                let placed = next.place(player, die, target);
                placed.is_ok_and(|legal| self.wins_draft(next, misplaced | u64::from(!legal) << bit))
            })
        })
    }

    fn wins_conversions(&mut self, mut play: Play) -> bool {
        if !self.is_new(&play, false, 0) {
            return false;
        }
        for (player, spot) in self.spots.clone().into_iter().flat_map(|spot| [(0, spot), (1, spot)]) {
            let Some(die) = play.players()[player].accepts(spot).first() else { continue };
            let mut next = play.clone();
            if next.convert(player, die, spot).is_ok() && self.wins_conversions(next) {
                return true;
            }
        }
        match play.end_round().unwrap() {
            Some(ending) => ending != Ending::Stalled,
            None => self.wins_round(play),
        }
    }
}

#[test]
fn verdicts_on_tiny_designs_agree_with_brute_force() {
    // Green is wanted late, so that it can be wasted first. A third color would make brute force too slow.
    let track = (vec(prop_oneof![4 => Just(1), 1 => Just(0)], 1..=2), r"(R|R|R R)\|(R|R|R|R|R|G)\|(G|G|G G|R G)");
    let designs = (vec(track, 2), 1..=2_i64, 1..=4_i64, 1..=2_i64);
    let mut runner = TestRunner::new(seeded(1));
    let (mut won, mut blocked, mut drained) = (0, 0, 0);
    for _ in 0..300 {
        let (tracks, goal, rate, dice) = designs.new_tree(&mut runner).unwrap().current();
        let mut tracks: Vec<_> = tracks.iter().map(|(contribute, boxes)| (&contribute[..], &boxes[..])).collect();
        tracks.push((&[0], "B|B|B"));
        let game = game(2..=2, dice, side(goal, &[rate], &tracks));
        let side = &game.sides()[0];
        let mut brute_force = BruteForce { spots: spots(side), seen: HashSet::new() };
        let winnable = brute_force.wins_round(Play::new(side, 2, dice as u32));
        let expected = if winnable { Verdict::Winnable } else { Verdict::Unwinnable };
        assert_eq!(verdict(side, 2, dice as u32), expected, "{tracks:?}, {goal} to win, rate {rate}, {dice} dice");
        let ran_out = problems(&game).contains(&(Code::Unwinnable, Place::DicePerColor.into()));
        *(if winnable {
            &mut won
        } else if ran_out {
            &mut drained
        } else {
            &mut blocked
        }) += 1;
    }
    assert!(won >= 10 && blocked >= 10 && drained >= 5, "{won} won, {blocked} blocked, {drained} drained");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_side_with_dice_to_spare_is_always_decided(
        game in any_game(Limits { tracks: 4, boxes: 8, groups: 3, players: 8, dice: 1 }),
        dice in 12..=40_u32,
    ) {
        prop_assert_ne!(verdict(&game.sides()[0], *game.players().start(), dice), Verdict::Undecided);
    }
}
