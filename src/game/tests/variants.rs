//! Each variant, in a game played by hand.

use super::rules::{BLUE, GREEN, RED, convert, design, end_round, finish_draft, pool, put, roll, scrap, spot, start};
use crate::design::rules::SideSetup;
use crate::game::fixture::{die, game, game_with, named, side};
use crate::game::{Color, Ending, Foul, Move, Rules, Target, Unfinished, Variant};

fn plain(contribute: i64, boxes: [&str; 3]) -> SideSetup {
    side(1, &[4], &boxes.map(|boxes| (std::slice::from_ref(&contribute), boxes)))
}

#[test]
fn a_wild_slot_takes_any_color_which_returns_to_its_own_supply() {
    let game = design(1, ["* *4 R5-6", "G", "B"]);
    let mut play = start(&game);
    roll(&mut play, "B2 G3 R6");
    assert!(put(&mut play, "B2", spot(RED, 0, 0)) && put(&mut play, "R6", spot(RED, 0, 2)));
    assert!(!put(&mut play, "G3", spot(RED, 0, 1)));
    (0..3).for_each(|_| scrap(&mut play, 0, "G1"));
    finish_draft(&mut play, 1);
    assert_eq!(convert(&mut play, 0, "G3", spot(RED, 0, 1)), Err(Foul::IllegalConversion));
    assert_eq!(convert(&mut play, 0, "G4", spot(RED, 0, 1)), Ok(()));
    assert_eq!(Color::ALL.map(|color| play.supply(color)), [52 + 1, 52 + 4, 52 + 1, 0]);
}

#[test]
fn linked_dice_come_in_any_order_and_a_misplaced_one_counts_as_a_gap() {
    let game = design(1, ["R<R<R", "G+G+G=5", "B~B~B"]);
    let mut play = start(&game);
    roll(&mut play, "R2 R3 R5 G4 G3 G1 B5 B2");
    assert!(!put(&mut play, "R2", spot(RED, 0, 2)), "two lower faces could not follow");
    assert!(put(&mut play, "R5", spot(RED, 0, 1)) && put(&mut play, "R3", spot(RED, 0, 0)));
    assert!(!put(&mut play, "G4", spot(GREEN, 0, 0)));
    assert!(put(&mut play, "G3", spot(GREEN, 0, 1)) && put(&mut play, "G1", spot(GREEN, 0, 2)));
    assert!(put(&mut play, "B5", spot(BLUE, 0, 2)) && !put(&mut play, "B2", spot(BLUE, 0, 0)));
    finish_draft(&mut play, 1);
    let wanted = |spot| play.players()[0].accepts(spot).iter().map(|die| die.to_string()).collect::<String>();
    assert_eq!([spot(RED, 0, 2), spot(GREEN, 0, 0), spot(BLUE, 0, 0)].map(wanted), ["R6", "G1", "B3"]);
}

#[test]
fn a_worker_may_contribute_other_colors() {
    let mut setup = plain(1, ["R", "G", "B"]);
    setup.tracks.as_mut().unwrap()[RED].contribute = Some(named(&["G B B"]));
    let game = game(2..=2, 20, setup);
    let mut play = start(&game);
    roll(&mut play, "");
    assert_eq!((pool(&play), game.variants()), ([0, 4, 6, 0], vec![Variant::MixedContribution]));
}

#[test]
fn a_bonus_goes_by_seat_as_far_as_the_supply_lasts_after_the_box_has_returned() {
    let game = game(2..=2, 3, plain(1, ["R:R R R G|R", "G|G", "B|B"]));
    let mut play = start(&game);
    roll(&mut play, "");
    for player in [1, 0] {
        let target = Target::Slot(spot(RED, 0, 0));
        play.apply(Move::Place { player, die: die("R1"), target }).unwrap();
    }
    (0..2).for_each(|_| scrap(&mut play, 1, "G1"));
    finish_draft(&mut play, 1);
    let scrap = |player: usize| [Color::Red, Color::Green].map(|color| play.players()[player].scrap(color));
    assert_eq!([scrap(0), scrap(1)], [[2, 1], [1, 2]]);
}

#[test]
fn unfinished_boxes_are_cleared_and_then_scrap_is_limited() {
    let after = |unfinished, scrap_limit| {
        let game = game_with(Rules { unfinished, scrap_limit }, 2..=2, 20, plain(2, ["R R R", "G", "B"]));
        let mut play = start(&game);
        roll(&mut play, "");
        assert!(put(&mut play, "R1", spot(RED, 0, 0)) && put(&mut play, "R1", spot(RED, 0, 1)));
        finish_draft(&mut play, 0);
        end_round(&mut play);
        (play.players()[0].openings(RED).count(), play.players()[0].scrap(Color::Red), play.supply(Color::Red))
    };
    assert_eq!(after(Unfinished::Stay, None), (1, 2, 16));
    assert_eq!(after(Unfinished::Scrap, None), (3, 4, 16));
    assert_eq!(after(Unfinished::Return, None), (3, 2, 18));
    assert_eq!(after(Unfinished::Scrap, Some(3)), (3, 3, 17));
    assert_eq!(after(Unfinished::Stay, Some(0)), (1, 0, 18));
}

#[test]
fn a_game_that_could_go_on_for_ever_stalls_after_round_200() {
    let game = game_with(Rules { scrap_limit: Some(0), ..Rules::default() }, 2..=2, 20, plain(1, ["R", "G", "B"]));
    let mut play = start(&game);
    while play.ending().is_none() {
        roll(&mut play, "");
        finish_draft(&mut play, 0);
        end_round(&mut play);
    }
    assert_eq!((play.round(), play.ending()), (200, Some(&Ending::Stalled)));
}

#[test]
fn a_lone_player_wins_by_the_last_round_or_loses_unless_it_stalls() {
    let ending = |players, dice, wins: bool| {
        let game = game(1..=players, dice, SideSetup { solo_rounds: Some(Some(2)), ..plain(1, ["R", "G", "B"]) });
        let mut play = start(&game);
        [false, wins].map(|wins| {
            roll(&mut play, "");
            assert!(!wins || put(&mut play, "R1", spot(RED, 0, 0)));
            finish_draft(&mut play, 0);
            end_round(&mut play)
        })
    };
    assert_eq!(ending(1, 20, true), [None, Some(Ending::Won { winners: vec![0], qualified: 1 })]);
    assert_eq!(ending(1, 20, false), [None, Some(Ending::Lost)]);
    assert_eq!(ending(1, 1, false), [None, Some(Ending::Stalled)]);
    assert_eq!(ending(2, 20, false), [None, None], "two players have no limit");
}
