//! What holds in every game, however badly it is played.

use proptest::prelude::*;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::game::fixture::{Limits, any_game, seeded};
use crate::game::{Face, Play, Side, Spot, Target};

pub fn spots(side: &Side) -> Vec<Spot> {
    let mut spots = Vec::new();
    for (track, stages) in side.tracks().iter().map(|track| track.stages()).enumerate() {
        for (stage, recipe) in stages.iter().map(|stage| &stage.recipe).enumerate() {
            spots.extend((0..recipe.slots().len()).map(|slot| Spot { track, stage, slot }));
        }
    }
    spots
}

fn assert_all_dice_are_there(play: &Play, spots: &[Spot], dice_per_color: u32) {
    for color in play.side().tracks().iter().map(|track| track.color()) {
        let in_slots = play.players().iter().flat_map(|player| spots.iter().filter_map(|&spot| player.die_at(spot)));
        let on_show = in_slots.chain(play.pool().iter().copied()).filter(|die| die.color == color).count() as u32;
        let scrapped: u32 = play.players().iter().map(|player| player.scrap(color)).sum();
        assert_eq!(play.supply(color) + on_show + scrapped, dice_per_color, "{color}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn dice_are_conserved_workers_only_climb_and_the_game_ends(
        game in any_game(Limits { tracks: 4, boxes: 5, groups: 3, players: 5, dice: 24 }),
        seed: u64,
    ) {
        let (side, players, dice) = (&game.sides()[0], *game.players().start(), game.dice_per_color());
        let mut rng = SplitMix64::seed_from_u64(seed);
        let mut below = |limit: usize| rng.next_u32() as usize % limit;
        let spots = spots(side);
        let levels = |play: &Play| play.players().iter().flat_map(|player| player.levels()).collect::<Vec<_>>();
        // Every round but the last takes a die from the supply or fills a slot, and filling a slot
        // returns at most five dice.
        let mut rounds_left = 4 * dice as usize + 6 * players * spots.len() + 1;
        let mut play = Play::new(side, players, dice);
        loop {
            let before = levels(&play);
            play.roll(|_| Face::ALL[below(6)]).unwrap();
            while let Some(&die) = play.pool().get(below(play.pool().len().max(1))) {
                let (player, careful) = (below(players), below(4) > 0);
                let board = &play.players()[player];
                let allowed = |&&spot: &&Spot| board.die_at(spot).is_none() && (!careful || board.accepts(spot).contains(die));
                let choices: Vec<&Spot> = spots.iter().filter(allowed).collect();
                let target = choices.get(below(choices.len() + 1)).map_or(Target::Scrap, |&&spot| Target::Slot(spot));
                play.place(player, die, target).unwrap();
                assert_all_dice_are_there(&play, &spots, dice);
            }
            play.resolve().unwrap();
            for _ in 0..40 {
                let (player, spot) = (below(players), spots[below(spots.len())]);
                if let Some(die) = play.players()[player].accepts(spot).first() {
                    let affordable = play.players()[player].scrap(die.color) >= play.players()[player].scrap_rate();
                    prop_assert_eq!(play.convert(player, die, spot).is_ok(), affordable);
                }
            }
            assert_all_dice_are_there(&play, &spots, dice);
            prop_assert!(levels(&play).iter().zip(&before).all(|(now, then)| now >= then));
            if play.end_round().unwrap().is_some() {
                break;
            }
            rounds_left -= 1;
            prop_assert!(rounds_left > 0);
        }
    }
}
