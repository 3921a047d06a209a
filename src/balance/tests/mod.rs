mod advice;
mod coverage;

use std::sync::atomic::{AtomicBool, Ordering};

use proptest::prelude::*;

use super::stats::Histogram;
use super::*;
use crate::design::{Aim, Targets};
use crate::game::Game;
use crate::game::fixture::{Limits, any_game, game, seeded, side};

const GREEN: &str = "G G|G=G|G1 G|G G G";

/// Three tracks that are alike but for color, unless `green` differs from `GREEN`.
fn design(green: &str) -> Game {
    let (red, blue) = (GREEN.replace('G', "R"), GREEN.replace('G', "B"));
    game(2..=3, 20, side(1, &[4, 3, 3, 2], &[(&[1, 2], &red), (&[1, 2], green), (&[1, 2], &blue)]))
}

fn games(games: u64) -> Settings {
    Settings { games, threads: 2, ..Settings::default() }
}

fn seeded_games(seed: u64, number: u64) -> Settings {
    Settings { conditions: Conditions { seed, ..Conditions::default() }, ..games(number) }
}

fn aiming(targets: Targets, number: u64) -> Settings {
    Settings { yardsticks: vec![Yardstick { targets, ..Yardstick::default() }], ..games(number) }
}

fn report(game: &Game, settings: &Settings) -> Report {
    simulate(game, settings, &AtomicBool::new(false)).unwrap()
}

fn log(game: &Game, settings: &Settings) -> (Report, Vec<u8>) {
    let mut log = Vec::new();
    (simulate_with(game, settings, &AtomicBool::new(false), Some(&mut log), &|_| {}).unwrap(), log)
}

#[test]
fn threads_and_logging_change_nothing_but_the_seed_does() {
    let game = design(GREEN);
    let alone = log(&game, &Settings { threads: 1, ..games(300) });
    assert!(alone == log(&game, &Settings { threads: 5, ..games(300) }));
    assert_eq!(alone.0, report(&game, &games(300)));
    assert_ne!(alone.0.sides, report(&game, &seeded_games(2, 300)).sides);
}

#[test]
fn a_player_count_plays_the_same_when_run_alone() {
    let game = design(GREEN);
    let only = report(&game, &Settings { players: Some(3), ..games(50) });
    assert_eq!(only.sides[0].by_players, report(&game, &games(50)).sides[0].by_players[1..]);
}

#[test]
fn a_run_stops_when_canceled() {
    let cancel = AtomicBool::new(false);
    let result =
        simulate_with(&design(GREEN), &games(u64::MAX), &cancel, None, &|_| cancel.store(true, Ordering::Relaxed));
    assert!(matches!(result, Err(Halt::Canceled)));
}

#[test]
fn a_run_stops_when_its_log_is_full() {
    let mut room = [0; 100];
    let result =
        simulate_with(&design(GREEN), &games(1 << 40), &AtomicBool::new(false), Some(&mut &mut room[..]), &|_| {});
    assert!(matches!(result, Err(Halt::Log(_))));
}

#[test]
fn skill_and_speed_win_and_no_color_is_favored() {
    for outcomes in &report(&design(GREEN), &games(6_000)).sides[0].by_players {
        let rates: Vec<Estimate> = outcomes.strategies.iter().map(|bots| bots.win_rate.unwrap()).collect();
        assert!(rates[..3].iter().all(|skilled| skilled.low > 2.0 * rates[3].high), "{rates:?}");
        assert!(outcomes.speeds.windows(2).all(|pair| pair[0].win_rate.unwrap().high < pair[1].win_rate.unwrap().low));
        assert!(outcomes.tracks.iter().all(|track| (track.win_share.unwrap().value - 1.0 / 3.0).abs() < 0.025));
        assert!(outcomes.lost_grabs.low > 1.0 && outcomes.conversions.low > 1.0);
    }
}

#[test]
fn a_hard_box_is_named_and_its_track_misses_the_target() {
    let targets = Targets {
        rounds: Some((1.0, 50.0)),
        minutes: None,
        max_stalls: Some(0.0),
        evenness: Some(0.25),
        ..Targets::default()
    };
    let report = report(&design("G G|G6 G6 G6 G6 G6 G6|G1 G|G G G"), &aiming(targets, 1_000));
    let findings = report.sides[0].findings.join("\n");
    assert!(findings.contains("bottleneck is green box 2") && findings.contains("the green track takes"), "{findings}");
    let verdicts: Vec<_> = report.sides[0].by_players[0].targets.iter().map(|aim| (aim.target, aim.verdict)).collect();
    let expected =
        [(Aim::Rounds, Verdict::Met), (Aim::MaxStalls, Verdict::TooCloseToCall), (Aim::Evenness, Verdict::Missed)];
    assert_eq!(verdicts, expected);
}

#[test]
fn a_handful_of_games_settles_nothing() {
    let targets = Targets { rounds: Some((1.0, 50.0)), ..Targets::default() };
    let few = report(&design(GREEN), &aiming(targets, 1));
    assert_eq!(few.sides[0].by_players[0].targets[0].verdict, Verdict::TooCloseToCall);
    let other = report(&design("G|G|G|G"), &games(1));
    assert!(compare(few, &other, Vec::new()).changes.iter().all(|change| change.within_noise));
}

#[test]
fn a_comparison_tells_a_change_from_luck() {
    let old = report(&design(GREEN), &games(2_000));
    let reseeded = compare(old.clone(), &report(&design(GREEN), &seeded_games(7, 2_000)), Vec::new());
    assert!(reseeded.changes.len() > 40 && reseeded.changes.iter().all(|change| change.within_noise));
    let eased =
        compare(old, &report(&design("G G|G|G1 G|G G G"), &Settings { players: Some(2), ..games(2_000) }), Vec::new());
    let green = eased.changes.iter().find(|change| change.figure == "tracks.green.win_share").unwrap();
    assert!(!green.within_noise && green.new.value > green.old.value);
    assert_eq!((&eased.only_in_old[0].players[..], eased.only_in_new.len()), (&[3][..], 0));
}

#[test]
fn a_side_that_always_stalls_has_no_shares_of_wins() {
    let game = game(2..=2, 20, side(1, &[4], &[(&[0], "R"), (&[0], "G"), (&[0], "B")]));
    let side = &report(&game, &games(100)).sides[0];
    assert_eq!((side.by_players[0].stalls.value, side.by_players[0].tracks[0].win_share), (1.0, None));
    assert!(side.findings[0].contains("100% of games stall"));
}

#[test]
fn intervals_match_values_worked_out_by_hand() {
    let share = Estimate::share(10, 100).unwrap();
    assert!((share.low - 0.0552).abs() < 1e-4 && (share.high - 0.1744).abs() < 1e-4, "{share:?}");
    let mut histogram = Histogram::default();
    (1..=100).for_each(|value| histogram.add(value));
    let spread = histogram.spread(1.0).unwrap();
    assert_eq!([spread.min, spread.p10, spread.median.value, spread.p90, spread.max], [1.0, 10.0, 50.0, 90.0, 100.0]);
    assert_eq!((spread.median.low, spread.median.high), (40.0, 61.0));
    assert!(spread.mean.value == 50.5 && (spread.mean.margin() - 5.686).abs() < 1e-3);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn bots_finish_any_game_without_a_foul(
        game in any_game(Limits { tracks: 4, boxes: 20, groups: 4, players: 8, dice: 40 }),
        mistakes in prop_oneof![Just(0.0), Just(0.3), Just(1.0)],
    ) {
        let outcomes = &report(&game, &Settings { conditions: Conditions { mistakes, ..Conditions::default() }, ..games(30) }).sides[0].by_players[0];
        prop_assert_eq!(outcomes.games_by_rounds.iter().sum::<u64>(), 30);
        let shares: f64 = outcomes.tracks.iter().filter_map(|track| Some(track.win_share?.value)).sum();
        prop_assert!(outcomes.stalls.value == 1.0 || (shares - 1.0).abs() < 1e-4);
        prop_assert!(mid_draft(&game.table(&game.sides()[0], outcomes.players)).position.ending().is_none());
    }
}

#[test]
fn a_series_can_be_played_in_pieces_and_knows_which_edits_change_its_games() {
    let series = |game: &Game| Series::new(game.table(&game.sides()[0], 3), &Conditions::default());
    let plain = series(&design(GREEN));
    let mut pieces = plain.play(0..7).unwrap();
    pieces.merge(&plain.play(7..40).unwrap());
    assert_eq!(pieces, plain.play(0..40).unwrap());
    assert!(plain.plays_like(&series(&design(GREEN))) && !plain.plays_like(&series(&design("G G|G=G|G2 G|G G G"))));
}
