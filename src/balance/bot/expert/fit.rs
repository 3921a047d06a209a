//! Fits the expert's weights on generated sides, and tests them on others. To fit them again, run
//! `cargo test --release --lib fit_weights -- --ignored --nocapture` and copy what it prints.

use std::cell::Cell;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::weights::Weights;
use crate::balance::bot::{BotKind, Speed, Strategy};
use crate::balance::race::{Lineup, Race, Seat};
use crate::balance::random::Streams;
use crate::game::fixture::{TrackText, game_with, side};
use crate::game::{Ending, Rules, Table, Unfinished};

thread_local! {
    /// The weights of the first seat, and those of any other experts.
    pub static ON_TRIAL: Cell<Option<(Weights, Weights)>> = const { Cell::new(None) };
}

/// One step of the fit plays each of these, as rivals and players. The hardest come up most, and games
/// between experts keep it from habits that only simple bots let pass.
const MATCHES: [(Strategy, usize); 8] = [
    (Strategy::EvenClimber, 2),
    (Strategy::EvenClimber, 2),
    (Strategy::Specialist, 2),
    (Strategy::Scrapper, 2),
    (Strategy::Specialist, 4),
    (Strategy::Scrapper, 4),
    (Strategy::Expert, 2),
    (Strategy::Expert, 4),
];
/// Those below this number are for fitting.
const FIRST_UNSEEN_SIDE: u64 = 1 << 40;

/// A side such as a designer might make. `c` is the track's color and `o` another.
fn generated(number: u64, players: usize, clears: bool) -> Table {
    const PLAIN: [&[&str]; 3] = [
        &["c", "c c", "c1", "c c", "c o", "c3 c"],
        &["c c c", "c=c", "c2 c", "c4 c5", "c=c o", "c o c", "c c6 c"],
        &["c=c=c", "c c c c", "c2 c3 c4", "c6 c6 c", "c=c=o", "c=c c", "c1 c6 o"],
    ];
    const VARIED: [&[&str]; 3] = [
        &["c4-6", "c *", "c1/3/5 c", "c c:o", "c!=c"],
        &["c<c", "c+c>=8", "c~c", "c *4:c", "c!=c!=o"],
        &["c<c<c", "c+c+c<=8", "c~c~*", "c+c=7 c", "c5-6 c5-6 *"],
    ];
    let random = &mut SplitMix64::seed_from_u64(number);
    let (tracks, height, has_variants) =
        (random.random_range(3..=4), random.random_range(4..=6), random.random_ratio(if clears { 3 } else { 1 }, 4));
    let mut track = |track: usize| {
        let stage = |stage: usize| {
            let tier = (3 * stage + random.random_range(0..2)) / (height + 1);
            let text = if has_variants && random.random() { VARIED[tier] } else { PLAIN[tier] }.choose(random).unwrap();
            let other = (track + random.random_range(1..tracks)) % tracks;
            let has_bonus = has_variants && !text.contains(':') && random.random_ratio(1, 5);
            let text = format!("{text}{}", if has_bonus { ":o" } else { "" });
            text.replace('c', &"RGBY"[track..=track]).replace('o', &"RGBY"[other..=other])
        };
        let boxes = (0..height).map(stage).collect::<Vec<_>>().join("|");
        ((0..=height).map(|_| *[1, 1, 1, 2, 2, 2, 3].choose(random).unwrap()).collect::<Vec<i64>>(), boxes)
    };
    let texts: Vec<_> = (0..tracks).map(&mut track).collect();
    let texts: Vec<TrackText> = texts.iter().map(|(contribute, boxes)| (&contribute[..], &boxes[..])).collect();
    let rates: &[i64] =
        [&[4, 3, 3, 2][..], &[4, 3, 3, 2], &[4, 3, 3, 2], &[3, 2], &[5, 4, 3], &[3]].choose(random).unwrap();
    let rules = Rules {
        unfinished: if clears {
            *[Unfinished::Scrap, Unfinished::Scrap, Unfinished::Return].choose(random).unwrap()
        } else {
            Unfinished::Stay
        },
        scrap_limit: (has_variants && random.random_ratio(1, 3)).then_some(5),
    };
    let game = game_with(rules, 2..=4, 20, side(tracks as i64 - 2, rates, &texts));
    game.table(&game.sides()[0], players)
}

/// The share of the wins that one expert takes from rivals of one strategy, at equal speed.
fn share(table: Table, rival: Strategy, seed: u64, games: u64) -> f64 {
    let players = table.players;
    let strategy = |seat| if seat == 0 { Strategy::Expert } else { rival };
    let seats = (0..players).map(|other| Seat::Bot(BotKind::new(strategy(other), Speed::Average))).collect();
    let lineup = Lineup { seats, ..Lineup::mixed(table, 0.02, Default::default()) };
    let won = |game| match Race::new(&lineup, Streams::new(seed, "", players).game(game)).run(&mut ()).unwrap() {
        Ending::Won { winners, .. } if winners.contains(&0) => 1.0 / winners.len() as f64,
        _ => 0.0,
    };
    (0..games).map(won).sum::<f64>() / games as f64
}

#[test]
fn the_expert_beats_every_strategy_on_sides_that_it_was_not_fitted_on() {
    for rival in Strategy::MIXED {
        for (players, least) in [(2, 0.6), (4, 0.35)] {
            let shares =
                (0..12).map(|side| share(generated(FIRST_UNSEEN_SIDE + side, players, side % 4 == 0), rival, side, 40));
            let mean = shares.sum::<f64>() / 12.0;
            assert!(mean >= least, "{mean:.3} against {rival:?} with {players} players");
        }
    }
}

#[test]
fn experts_at_one_table_seldom_all_open_with_the_same_track() {
    let tracks: [TrackText; 3] = [(&[2], "R|R R"), (&[2], "G|G G"), (&[2], "B|B B")];
    let game = game_with(Rules::default(), 4..=4, 20, side(1, &[3], &tracks));
    let seats = vec![Seat::Bot(BotKind::new(Strategy::Expert, Speed::Average)); 4];
    let lineup = Lineup { seats, ..Lineup::mixed(game.table(&game.sides()[0], 4), 0.0, Default::default()) };
    let is_a_herd = |&number: &u64| {
        let mut race = Race::new(&lineup, Streams::new(1, "", 4).game(number));
        race.roll(&mut ()).unwrap();
        let favorites: Vec<_> = race.bots().iter().flatten().map(|bot| bot.priorities().next()).collect();
        favorites.iter().all(|favorite| *favorite == favorites[0])
    };
    assert!((0..100).filter(is_a_herd).count() < 15);
}

/// Simultaneous perturbation: nudge every weight at once, both ways on the same games, and follow the better.
#[test]
#[ignore = "takes minutes"]
fn fit_weights() {
    const STEPS: u64 = 8_000;
    const NUDGE: f32 = 0.25;
    for clears in [false, true] {
        let (mut weights, mut random) = (Weights::fitted(generated(0, 2, clears).rules), SplitMix64::seed_from_u64(0));
        for step in 0..STEPS {
            let signs: Vec<f32> = weights.each_mut().iter().map(|_| if random.random() { 1.0 } else { -1.0 }).collect();
            let moved = |mut weights: Weights, by: f32| {
                weights.each_mut().into_iter().zip(&signs).for_each(|(weight, sign)| *weight *= (sign * by).exp());
                weights
            };
            // Squaring makes the sides on which it does worst count most.
            let shortfall = |on_trial| {
                ON_TRIAL.set(Some((on_trial, weights)));
                let each = (8 * step..).zip(MATCHES).map(|(side, (rival, players))| {
                    let aim = if players == 2 { 1.0 } else { 0.8 };
                    (aim - share(generated(side, players, clears), rival, side, 30)).max(0.0).powi(2)
                });
                each.sum::<f64>() as f32
            };
            let advantage = shortfall(moved(weights, -NUDGE)) - shortfall(moved(weights, NUDGE));
            weights = moved(weights, advantage * 0.08 * (1.05 - step as f32 / STEPS as f32));
        }
        println!("Unfinished boxes are cleared: {clears}. {weights:#.2?}");
    }
}

#[test]
#[ignore = "prints a table"]
fn measure_on_unseen_sides() {
    for (clears, players) in [(false, 2), (false, 4), (true, 2), (true, 4)] {
        println!("{players} players; unfinished boxes are cleared: {clears}");
        for rival in Strategy::MIXED {
            let on_side = |side| share(generated(FIRST_UNSEEN_SIDE + side, players, clears), rival, side, 1_000);
            let mut shares: Vec<f64> = (0..40).map(on_side).collect();
            shares.sort_by(f64::total_cmp);
            println!("  {}: mean {:.3}, lowest {:.3?}", rival.name(), shares.iter().sum::<f64>() / 40.0, &shares[..5]);
        }
    }
}
