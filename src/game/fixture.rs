//! Small games for tests.

use proptest::collection::vec;
use proptest::prelude::*;

use super::{Color, Die, Game, Recipe, Rules, Stage, Unfinished};
use crate::design::Named;
use crate::design::rules::{Contribution, GameSetup, SideSetup, TrackSetup, parse_dice};

/// A track's contributions, and its boxes with `|` between them. A box's bonus follows a `:`.
pub type TrackText<'a> = (&'a [i64], &'a str);

/// The tracks are red, green, blue and yellow, in that order.
pub fn side(tracks_to_win: i64, scrap_rate: &[i64], tracks: &[TrackText]) -> SideSetup {
    let track = |(&(contribute, boxes), color): (&TrackText, Color)| TrackSetup {
        color: Some(color),
        label: Some(color.name().into()),
        contribute: Some(contribute.iter().copied().map(Contribution::Own).collect()),
        stages: Some(boxes.split('|').map(stage).collect()),
    };
    SideSetup {
        name: Some("Test".into()),
        tracks_to_win: Some(tracks_to_win),
        scrap_rate: Some(scrap_rate.into()),
        solo_rounds: Some(None),
        tracks: Some(tracks.iter().zip(Color::ALL).map(track).collect()),
        head_starts: Vec::new(),
    }
}

fn stage(text: &str) -> Option<Stage> {
    let (dice, bonus) = text.split_once(':').unwrap_or((text, ""));
    Some(Stage { name: None, recipe: dice.parse().unwrap(), bonus: parse_dice(bonus).unwrap() })
}

pub fn game(players: std::ops::RangeInclusive<i64>, dice_per_color: i64, side: SideSetup) -> Game {
    game_with(Rules::default(), players, dice_per_color, side)
}

pub fn game_with(rules: Rules, players: std::ops::RangeInclusive<i64>, dice_per_color: i64, side: SideSetup) -> Game {
    let (min_players, max_players) = (Some(*players.start()), Some(*players.end()));
    let setup = GameSetup { min_players, max_players, dice_per_color: Some(dice_per_color), rules, sides: vec![side] };
    let mut problems = Vec::new();
    setup.check(&mut problems).unwrap_or_else(|| panic!("{problems:?}"))
}

/// A die from its name, such as `B3`.
pub fn die(name: &str) -> Die {
    name.parse::<Recipe>().unwrap().example(Color::Red)[0]
}

/// The largest numbers in a random game.
#[derive(Clone, Copy)]
pub struct Limits {
    pub tracks: usize,
    pub boxes: usize,
    pub groups: usize,
    pub players: i64,
    pub dice: i64,
}

/// A valid game with one side and one player count. It need not be winnable.
pub fn any_game(most: Limits) -> impl Strategy<Value = Game> {
    (3..=most.tracks, 1..=most.boxes).prop_flat_map(move |(tracks, height)| {
        let color = || (0..tracks).prop_map(|color| Color::ALL[color].letter());
        let group = prop_oneof![
            3 => color().prop_map(String::from),
            1 => (color(), 1..=6).prop_map(|(color, face)| format!("{color}{face}")),
            1 => (color(), color()).prop_map(|(left, right)| format!("{left}={right}")),
        ];
        let boxes = vec(vec(group, 1..=most.groups).prop_map(|groups| groups.join(" ")), height..=most.boxes);
        let track = (vec(0..=3_i64, 1..=height + 1), boxes.prop_map(|boxes| boxes.join("|")));
        let numbers = (1..=tracks as i64, vec(1..=5_i64, 1..=3), 2..=most.players, 1..=most.dice);
        (vec(track, tracks), numbers).prop_map(|(tracks, (goal, rates, players, dice))| {
            let tracks: Vec<TrackText> = tracks.iter().map(|(dice, boxes)| (&dice[..], &boxes[..])).collect();
            game(players..=players, dice, side(goal, &rates, &tracks))
        })
    })
}

/// The same with every variant likely, solo play among them.
pub fn any_game_with_variants(most: Limits) -> impl Strategy<Value = Game> {
    (3..=most.tracks, 1..=most.boxes).prop_flat_map(move |(tracks, height)| {
        let colors = &"RGBY"[..tracks];
        let text = |pattern: String| {
            proptest::string::string_regex(
                &pattern.replace('c', &format!("[{colors}]")).replace('s', &format!("[{colors}*]")),
            )
            .unwrap()
        };
        let group = r"(s(|4|2-5|1/3/5)|s(=|!=|<|~)s|s\+s(=|>=|<=)[4-9])";
        let stage = text(format!("({group} ){{1,{}}}(:c( c)?)?", most.groups));
        let track = (
            vec(text("(c ){0,3}".into()), 1..=height + 1),
            vec(stage, height..=most.boxes).prop_map(|boxes| boxes.join("|")),
        );
        let rules = (proptest::sample::select(Unfinished::ALL), proptest::option::of(0..=6_u32));
        let numbers = (1..=tracks as i64, vec(1..=5_i64, 1..=3), 1..=most.players, 1..=most.dice, 1..=30_u32);
        (vec(track, tracks), rules, numbers).prop_map(
            |(tracks, (unfinished, scrap_limit), (goal, rates, players, dice, rounds))| {
                let boxes: Vec<TrackText> = tracks.iter().map(|(_, boxes)| (&[0][..], &boxes[..])).collect();
                let mut setup = SideSetup { solo_rounds: Some(Some(rounds)), ..side(goal, &rates, &boxes) };
                for (track, (contribute, _)) in setup.tracks.iter_mut().flatten().zip(&tracks) {
                    track.contribute = Some(named(contribute));
                }
                game_with(Rules { unfinished, scrap_limit }, players..=players, dice, setup)
            },
        )
    })
}

/// Contributions by level, each such as `R G`.
pub fn named(levels: &[impl AsRef<str>]) -> Vec<Contribution> {
    levels.iter().map(|dice| Contribution::Named(parse_dice(dice.as_ref()).unwrap())).collect()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(2012);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}
