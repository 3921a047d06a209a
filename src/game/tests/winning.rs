//! Whether a side can be won.

use proptest::prelude::*;

use crate::design::problem::{Code, Place, Site};
use crate::design::rules::winnability;
use crate::game::fixture::{Limits, any_game, any_game_with_variants, game, game_with, seeded, side};
use crate::game::win::{Fuel, Reach, Winnability, decide};
use crate::game::{ByColor, Color, Game, Rules, Table, Unfinished};

pub fn verdict(table: &Table) -> Winnability {
    decide(table, &Reach::of(&table.side, table.dice_per_color), &mut Fuel(1_000_000))
}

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
    let game = game(5..=5, 2, side(4, &[5, 4], &tracks));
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

#[test]
fn a_fix_for_too_large_a_contribution_stays_within_the_limits() {
    let tracks = [(&[60][..], "R"), (&[1], "G"), (&[1], "B")];
    assert_eq!(winnability(&game(2..=4, 20, side(1, &[4], &tracks)))[0].help, "contribute at most 5");
}

#[test]
fn a_bonus_brings_a_color_into_play() {
    let tracks = [(&[1][..], "R:B|B"), (&[1], "G|B"), (&[0], "B|B")];
    assert_eq!(problems(&game(2..=3, 20, side(1, &[1], &tracks))), []);
}

#[test]
fn a_box_that_is_always_cleared_before_it_is_full_is_an_error() {
    let rules = Rules { unfinished: Unfinished::Return, scrap_limit: Some(0) };
    let tracks = [(&[1][..], "R R R"), (&[1], "G G G"), (&[1], "B B B")];
    assert_eq!(
        problems(&game_with(rules, 2..=2, 20, side(1, &[4], &tracks))),
        [(Code::Unwinnable, Place::Unfinished.into())]
    );
    assert_eq!(problems(&game_with(rules, 3..=4, 20, side(1, &[4], &tracks))), []);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_side_with_dice_to_spare_is_always_decided(
        game in any_game(Limits { tracks: 4, boxes: 8, groups: 3, players: 8, dice: 1 }),
        dice_per_color in 12..=40_u32,
    ) {
        let table = Table { dice_per_color, ..game.table(&game.sides()[0], *game.players().start()) };
        prop_assert_ne!(verdict(&table), Winnability::Undecided);
    }

    #[test]
    fn so_is_one_with_other_slots_bonuses_and_contributions(
        game in any_game_with_variants(Limits { tracks: 4, boxes: 6, groups: 3, players: 1, dice: 1 }),
        players in 2..=8_usize,
    ) {
        let mut side = game.sides()[0].clone();
        for (track, color) in Color::ALL.into_iter().enumerate().take(side.tracks().len()) {
            side = side.with_contribution(track, 0, ByColor::only(color, 1));
        }
        let table = Table { dice_per_color: 20, rules: Rules::default(), ..game.table(&side, players) };
        prop_assert_ne!(verdict(&table), Winnability::Undecided);
    }
}
