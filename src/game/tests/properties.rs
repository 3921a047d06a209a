//! What holds in every game, however badly it is played.

use proptest::prelude::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;

use crate::game::fixture::{Limits, any_game, any_game_with_variants, seeded};
use crate::game::{Color, DiceSet, Die, Face, Move, Position, Spot, Target};

fn assert_all_dice_are_there(play: &Position) {
    let mut dice = play.unrolled();
    for player in play.players() {
        let lying = play.side().spots().filter_map(|spot| player.die_at(spot));
        lying.chain(player.hand()).for_each(|die| dice[die.color] += 1);
        dice += player.scrap;
    }
    play.pool().dice().for_each(|die| dice[die.color] += 1);
    for color in play.side().tracks().iter().map(|track| track.color()) {
        assert_eq!(dice[color] + play.supply(color), play.table().dice_per_color, "{color}");
    }
}

/// Mostly impossible, and otherwise often a misplacement.
fn any_move(play: &Position, random: &mut SplitMix64) -> Move {
    let any_die = Die { color: Color::ALL[random.random_range(0..4)], face: Face::ALL[random.random_range(0..6)] };
    let die = (play.pool().kinds() & DiceSet::of_color(any_die.color)).first().unwrap_or(any_die);
    let player = random.random_range(0..=play.players().len());
    let spot =
        Spot { track: random.random_range(0..5), stage: random.random_range(0..4), slot: random.random_range(0..3) };
    let place = Move::Place { player, die, target: Target::Slot(spot) };
    let moves =
        [Move::Roll(die), Move::Take { player, die }, place, place, Move::Resolve, Move::Convert { player, die, spot }];
    moves[random.random_range(0..moves.len())]
}

const MOST: Limits = Limits { tracks: 4, boxes: 4, groups: 3, players: 4, dice: 12 };

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn dice_are_conserved_workers_only_climb_fouls_change_nothing_and_the_game_ends(
        game in prop_oneof![any_game(MOST), any_game_with_variants(MOST)],
        seed: u64,
    ) {
        let (side, players) = (&game.sides()[0], *game.players().start());
        let mut random = SplitMix64::seed_from_u64(seed);
        let levels = |play: &Position| play.players().iter().flat_map(|player| player.levels()).collect::<Vec<_>>();
        // Every round but the last takes a die from the supply or fills a slot, and filling a slot
        // returns at most five dice.
        let most_rounds = 4 * game.dice_per_color() + 6 * (players * side.spots().count()) as u32 + 1;
        let mut play = Position::new(&game.table(side, players));
        while play.ending().is_none() {
            let (before, legal, step) = (play.clone(), play.legal_moves(), any_move(&play, &mut random));
            match (play.apply(step), step) {
                (Err(_), _) => {
                    prop_assert!(play == before && !legal.contains(&step));
                    prop_assert_eq!(play.apply(*legal.choose(&mut random).unwrap()), Ok(()));
                }
                (Ok(()), Move::Place { player, target: Target::Slot(spot), .. }) => {
                    prop_assert_ne!(play.players()[player].is_misplaced(spot), legal.contains(&step));
                }
                (Ok(()), _) => prop_assert!(legal.contains(&step)),
            }
            assert_all_dice_are_there(&play);
            prop_assert!(levels(&play).iter().zip(levels(&before)).all(|(&now, then)| now >= then));
            prop_assert!(play.round() <= game.rules().last_round().unwrap_or(most_rounds));
        }
    }
}
