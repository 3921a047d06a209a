//! Each rule, in a game played by hand.

use crate::game::fixture::{TrackText, die, game, side};
use crate::game::{Color, Ending, Face, Foul, Game, Move, Position, Spot, Target};

pub const RED: usize = 0;
pub const GREEN: usize = 1;
pub const BLUE: usize = 2;

/// Each worker contributes four dice, so two players roll eight of each color.
pub fn design(tracks_to_win: i64, boxes: [&str; 3]) -> Game {
    let tracks: [TrackText; 3] = boxes.map(|boxes| (&[4][..], boxes));
    game(2..=2, 60, side(tracks_to_win, &[4, 3, 3, 2], &tracks))
}

pub fn start(game: &Game) -> Position {
    Position::new(&game.table(&game.sides()[0], *game.players().end()))
}

pub fn spot(track: usize, stage: usize, slot: usize) -> Spot {
    Spot { track, stage, slot }
}

/// Rolls the named dice, and ones for the rest.
pub fn roll(play: &mut Position, names: &str) {
    let mut dice: Vec<_> = names.split_whitespace().map(die).collect();
    let face = |color| dice.iter().position(|die| die.color == color).map_or(Face::ALL[0], |at| dice.remove(at).face);
    play.roll_all(face).unwrap();
}

/// Says whether the first player placed the die legally.
pub fn put(play: &mut Position, name: &str, spot: Spot) -> bool {
    place(play, 0, name, Target::Slot(spot)).unwrap();
    !play.players()[0].is_misplaced(spot)
}

fn place(play: &mut Position, player: usize, name: &str, target: Target) -> Result<(), Foul> {
    play.apply(Move::Place { player, die: die(name), target })
}

pub fn scrap(play: &mut Position, player: usize, name: &str) {
    place(play, player, name, Target::Scrap).unwrap();
}

pub fn convert(play: &mut Position, player: usize, name: &str, spot: Spot) -> Result<(), Foul> {
    play.apply(Move::Convert { player, die: die(name), spot })
}

pub fn end_round(play: &mut Position) -> Option<Ending> {
    play.apply(Move::EndRound).unwrap();
    play.ending().cloned()
}

/// Scraps the rest of the pool on one board, and resolves.
pub fn finish_draft(play: &mut Position, scrapper: usize) {
    while let Some(die) = play.pool().kinds().first() {
        scrap(play, scrapper, &die.to_string());
    }
    play.apply(Move::Resolve).unwrap();
}

/// Plays a round on tracks of one-slot boxes, in which each player climbs to the given levels.
fn climb_to(play: &mut Position, levels: [[usize; 3]; 2]) -> Option<Ending> {
    roll(play, "");
    for (player, levels) in levels.into_iter().enumerate() {
        for (track, name) in ["R1", "G1", "B1"].into_iter().enumerate() {
            for stage in play.players()[player].level(track)..levels[track] {
                place(play, player, name, Target::Slot(spot(track, stage, 0))).unwrap();
            }
        }
    }
    finish_draft(play, 1);
    end_round(play)
}

pub fn pool(play: &Position) -> [usize; 4] {
    Color::ALL.map(|color| play.pool().of_color(color) as usize)
}

fn won(winners: &[usize], qualified: usize) -> Option<Ending> {
    Some(Ending::Won { winners: winners.into(), qualified })
}

#[test]
fn each_worker_contributes_its_own_color_by_its_level() {
    let game = game(3..=3, 20, side(1, &[4], &[(&[1, 3], "R|R"), (&[2], "G|G"), (&[0], "R|R")]));
    let mut play = start(&game);
    roll(&mut play, "");
    assert_eq!(pool(&play), [3, 6, 0, 0]);
    assert_eq!(Color::ALL.map(|color| play.supply(color)), [17, 14, 20, 0]);
    put(&mut play, "R1", spot(RED, 0, 0));
    finish_draft(&mut play, 1);
    end_round(&mut play);
    roll(&mut play, "");
    assert_eq!(pool(&play), [5, 6, 0, 0]);
}

#[test]
fn a_short_supply_gives_what_is_left() {
    let game = game(2..=2, 5, side(1, &[4], &[(&[3], "R"), (&[1], "G"), (&[1], "B")]));
    let mut play = start(&game);
    roll(&mut play, "");
    assert_eq!((pool(&play), play.supply(Color::Red)), ([5, 2, 2, 0], 0));
}

#[test]
fn a_slot_asks_for_its_color_and_any_face_that_it_names() {
    let game = design(1, ["R R3 R3 G G", "G", "B"]);
    let mut play = start(&game);
    roll(&mut play, "R5 R3 R4 G2 B2");
    let legal: Vec<bool> = (["R5", "R3", "R4", "G2", "B2"].into_iter().enumerate())
        .map(|(slot, name)| put(&mut play, name, spot(RED, 0, slot)))
        .collect();
    assert_eq!(legal, [true, true, false, true, false]);
}

#[test]
fn the_first_die_of_a_linked_group_sets_its_face_and_no_other_groups() {
    let game = design(1, ["R=G=R R=R", "G", "B"]);
    let mut play = start(&game);
    roll(&mut play, "R5 G5 R2 R2");
    assert!(put(&mut play, "R5", spot(RED, 0, 2)));
    assert!(!put(&mut play, "R2", spot(RED, 0, 0)));
    assert!(put(&mut play, "G5", spot(RED, 0, 1)));
    assert!(put(&mut play, "R2", spot(RED, 0, 3)));
}

#[test]
fn a_misplaced_die_does_not_set_a_linked_face() {
    let game = design(1, ["R=R=R", "G", "B"]);
    let mut play = start(&game);
    roll(&mut play, "G4 R2 R4");
    assert!(!put(&mut play, "G4", spot(RED, 0, 0)));
    assert!(put(&mut play, "R2", spot(RED, 0, 1)));
    assert!(!put(&mut play, "R4", spot(RED, 0, 2)));
}

#[test]
fn legality_is_judged_when_the_die_is_placed() {
    let game = design(1, ["R|R|R", "G|G|G", "B|B|B"]);
    let mut play = start(&game);
    roll(&mut play, "");
    assert!(!put(&mut play, "R1", spot(RED, 1, 0)));
    assert!(put(&mut play, "R1", spot(RED, 0, 0)));
    assert_eq!(play.players()[0].open_box(RED), Some(2));
    finish_draft(&mut play, 1);
    assert_eq!((play.players()[0].level(RED), play.players()[0].scrap(Color::Red)), (1, 1));
    end_round(&mut play);
    roll(&mut play, "");
    assert!(!put(&mut play, "R1", spot(RED, 0, 0)), "a box that has been climbed is not open");
}

#[test]
fn dice_above_a_mistake_wait_for_the_gap_to_be_filled() {
    let game = design(1, ["R|R R|R", "G|G|G", "B|B|B"]);
    let mut play = start(&game);
    roll(&mut play, "");
    assert!(!put(&mut play, "B1", spot(RED, 0, 0)));
    assert!(put(&mut play, "R1", spot(RED, 1, 0)) && put(&mut play, "R1", spot(RED, 1, 1)));
    assert_eq!(play.players()[0].scrap(Color::Blue), 0, "it stays until the draft ends");
    finish_draft(&mut play, 1);
    let player = &play.players()[0];
    assert_eq!((player.level(RED), player.scrap(Color::Blue), player.scrap(Color::Red)), (0, 1, 0));
    assert_eq!((player.die_at(spot(RED, 0, 0)), player.die_at(spot(RED, 1, 0))), (None, Some(die("R1"))));
    end_round(&mut play);
    roll(&mut play, "");
    assert!(put(&mut play, "R1", spot(RED, 0, 0)));
    finish_draft(&mut play, 1);
    assert_eq!(play.players()[0].level(RED), 2);
}

#[test]
fn a_worker_climbs_every_full_box_and_only_their_dice_return() {
    let game = design(1, ["R|R G|R R", "G|G|G", "B|B|B"]);
    let mut play = start(&game);
    roll(&mut play, "");
    for (name, stage, slot) in [("R1", 0, 0), ("R1", 1, 0), ("G1", 1, 1), ("R1", 2, 0)] {
        assert!(put(&mut play, name, spot(RED, stage, slot)));
    }
    assert_eq!(play.players()[0].level(RED), 0, "nobody climbs during the draft");
    finish_draft(&mut play, 1);
    assert_eq!((play.players()[0].level(RED), play.supply(Color::Red), play.supply(Color::Green)), (2, 54, 53));
    assert_eq!(play.players()[0].die_at(spot(RED, 2, 0)), Some(die("R1")));
}

#[test]
fn four_blue_scrap_make_a_blue_3() {
    let game = design(1, ["R", "G", "B3 B3"]);
    let mut play = start(&game);
    roll(&mut play, "");
    (0..4).for_each(|_| scrap(&mut play, 0, "B1"));
    finish_draft(&mut play, 1);
    assert_eq!(convert(&mut play, 0, "B4", spot(BLUE, 0, 0)), Err(Foul::IllegalConversion));
    assert_eq!(convert(&mut play, 0, "B3", spot(BLUE, 0, 0)), Ok(()));
    assert_eq!(play.players()[0].die_at(spot(BLUE, 0, 0)), Some(die("B3")));
    assert_eq!((play.players()[0].scrap(Color::Blue), play.supply(Color::Blue)), (0, 52 + 3));
    assert_eq!(convert(&mut play, 0, "B3", spot(BLUE, 0, 1)), Err(Foul::TooLittleScrap), "each one is paid for");
}

#[test]
fn scrapyards_are_private_and_colors_never_mix() {
    let game = design(1, ["R", "G", "B"]);
    let mut play = start(&game);
    roll(&mut play, "");
    for name in ["B1", "B1", "B1", "R1", "G1"] {
        place(&mut play, 0, name, Target::Scrap).unwrap();
    }
    finish_draft(&mut play, 1);
    assert_eq!(convert(&mut play, 0, "B1", spot(BLUE, 0, 0)), Err(Foul::TooLittleScrap));
    assert_eq!(convert(&mut play, 1, "B1", spot(BLUE, 0, 0)), Ok(()));
}

#[test]
fn the_least_advanced_worker_sets_the_rate_at_4_3_3_2() {
    let game = design(3, ["R|R|R|R|R", "G|G|G|G|G", "B|B|B|B|B"]);
    let mut play = start(&game);
    let rates = [0, 1, 2, 3, 4].map(|lowest| {
        climb_to(&mut play, [[4, lowest, 4], [0; 3]]);
        play.players()[0].scrap_rate()
    });
    assert_eq!(rates, [4, 3, 3, 2, 2]);
}

#[test]
fn a_conversion_climbs_at_once_and_can_improve_the_rate() {
    let game = design(1, ["R|R|R", "G|G|G", "B|B|B"]);
    let mut play = start(&game);
    roll(&mut play, "");
    put(&mut play, "R1", spot(RED, 0, 0));
    put(&mut play, "B1", spot(BLUE, 0, 0));
    finish_draft(&mut play, 0);
    assert_eq!(convert(&mut play, 0, "G6", spot(GREEN, 1, 0)), Err(Foul::IllegalConversion));
    convert(&mut play, 0, "G6", spot(GREEN, 0, 0)).unwrap();
    convert(&mut play, 0, "G6", spot(GREEN, 1, 0)).unwrap();
    assert_eq!((play.players()[0].level(GREEN), play.players()[0].scrap(Color::Green)), (2, 8 - 4 - 3));
    end_round(&mut play);
    assert_eq!(play.players()[0].scrap(Color::Red), 7, "scrap stays for the next round");
}

#[test]
fn a_win_takes_as_many_tracks_as_the_side_says() {
    let game = design(2, ["R|R", "G|G", "B|B"]);
    let mut play = start(&game);
    assert_eq!(climb_to(&mut play, [[2, 1, 1], [0, 2, 0]]), None);
    assert_eq!(climb_to(&mut play, [[2, 1, 1], [0, 2, 2]]), won(&[1], 1));
    assert_eq!(play.roll_all(|_| Face::ALL[0]), Err(Foul::OutOfOrder));
}

#[test]
fn a_tie_goes_to_the_next_highest_worker_or_is_shared() {
    let game = design(1, ["R|R|R", "G|G|G", "B|B|B"]);
    let ending = |levels| climb_to(&mut start(&game), levels);
    assert_eq!(ending([[3, 1, 1], [0, 2, 3]]), won(&[1], 2));
    assert_eq!(ending([[3, 2, 1], [0, 2, 3]]), won(&[0], 2));
    assert_eq!(ending([[3, 2, 1], [2, 1, 3]]), won(&[0, 1], 2));
}

#[test]
fn an_empty_pool_stalls_the_game_unless_someone_converts() {
    let game = game(2..=2, 4, side(1, &[4], &[(&[2], "R R"), (&[0], "G"), (&[0], "B")]));
    let mut play = start(&game);
    roll(&mut play, "");
    finish_draft(&mut play, 0);
    assert_eq!(end_round(&mut play), None);
    roll(&mut play, "");
    finish_draft(&mut play, 0);
    assert_eq!(end_round(&mut play.clone()), Some(Ending::Stalled));
    convert(&mut play, 0, "R1", spot(RED, 0, 0)).unwrap();
    assert_eq!(end_round(&mut play), None);
}

#[test]
fn impossible_moves_are_refused_and_change_nothing() {
    let game = design(1, ["R R", "G", "B"]);
    let mut play = start(&game);
    assert_eq!(place(&mut play, 0, "R1", Target::Scrap), Err(Foul::OutOfOrder));
    roll(&mut play, "");
    put(&mut play, "R1", spot(RED, 0, 0));
    let before = play.clone();
    assert_eq!(place(&mut play, 0, "R2", Target::Scrap), Err(Foul::NotInPool));
    assert_eq!(place(&mut play, 0, "R1", Target::Slot(spot(RED, 0, 0))), Err(Foul::SlotTaken));
    for nowhere in [spot(RED, 0, 2), spot(RED, 1, 0), spot(3, 0, 0), spot(9, 0, 0), spot(0, 99, 0), spot(0, 0, 99)] {
        assert_eq!(place(&mut play, 0, "R1", Target::Slot(nowhere)), Err(Foul::NoSuchSlot));
    }
    assert_eq!(play.apply(Move::Resolve), Err(Foul::OutOfOrder));
    assert_eq!(convert(&mut play, 0, "R1", spot(RED, 0, 1)), Err(Foul::OutOfOrder));
    assert_eq!(play.apply(Move::EndRound), Err(Foul::OutOfOrder));
    assert_eq!(place(&mut play, 2, "R1", Target::Scrap), Err(Foul::NoSuchPlayer));
    assert_eq!(play, before);
}

#[test]
fn a_touched_die_is_taken_and_must_be_placed_before_the_next() {
    let game = game(2..=2, 1, side(1, &[4], &[(&[1], "R"), (&[1], "G"), (&[0], "B")]));
    let mut play = start(&game);
    roll(&mut play, "");
    play.apply(Move::Take { player: 0, die: die("R1") }).unwrap();
    assert_eq!(place(&mut play, 1, "R1", Target::Scrap), Err(Foul::NotInPool));
    assert_eq!(place(&mut play, 0, "G1", Target::Scrap), Err(Foul::HandFull));
    assert_eq!(play.apply(Move::Take { player: 0, die: die("G1") }), Err(Foul::HandFull));
    scrap(&mut play, 1, "G1");
    assert_eq!(play.apply(Move::Resolve), Err(Foul::OutOfOrder));
    let into = |target| Move::Place { player: 0, die: die("R1"), target };
    assert_eq!(play.legal_moves(), [into(Target::Slot(spot(RED, 0, 0))), into(Target::Scrap)]);
    assert!(put(&mut play, "R1", spot(RED, 0, 0)));
    assert_eq!(play.legal_moves(), [Move::Resolve]);
}
