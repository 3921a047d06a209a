//! The questions that a designer asks of a side, and the extra games that answer them.

mod answers;
mod fewest_dice;

use serde::Serialize;

use super::bot::{BotKind, Handicap, Speed, Strategy};
use super::run::{Conditions, Halt, Runner, Series};
use super::stats::Estimate;
use super::tally::Tally;
use super::targets::Yardstick;
use crate::game::{Game, Side};

/// The seven of `Trials`, and about two in the search for the fewest dice.
pub const SERIES_A_PLAYER_COUNT: u64 = 9;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Questions {
    /// The smallest `per_color` at which games hardly ever stall, if any is enough.
    pub fewest_dice: Option<u32>,
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Answer {
    /// A name for scripts.
    pub id: &'static str,
    pub question: &'static str,
    /// One sentence.
    pub answer: String,
    pub by_players: Vec<Evidence>,
}

/// The figure behind an answer at one player count.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Evidence {
    pub players: usize,
    pub estimate: Estimate,
    /// What it would be if the thing asked about made no difference. For the fewest dice, the limit on stalls.
    pub par: f64,
    /// The design's word for the color of the track that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color_name: Option<String>,
}

/// The games at one player count. From the third on, the first seat differs from the rest in one way.
struct Trials {
    default_mix: Tally,
    experts: Tally,
    expert_among_others: Tally,
    quick_expert: Tally,
    undenying_expert: Tally,
    unconverting_expert: Tally,
    /// By the track that the first expert must open with. Merely watching who gets ahead where would measure luck.
    openings: Vec<Tally>,
}

pub fn ask(
    game: &Game,
    side: &Side,
    player_counts: impl Iterator<Item = usize>,
    conditions: &Conditions,
    yardstick: &Yardstick,
    runner: &Runner,
) -> Result<Questions, Halt> {
    let default_mix = Conditions { bots: None, head_starts: Vec::new(), ..conditions.clone() };
    let trials = player_counts.map(|players| Trials::play(game, side, players, &default_mix, runner));
    let trials = trials.collect::<Result<Vec<Trials>, Halt>>()?;
    let names: Vec<&str> = side.tracks().iter().map(|track| yardstick.color_names[track.color()].as_str()).collect();
    let (fewest_dice, last_answer) = fewest_dice::search(game, side, &default_mix, runner)?;
    let mut answers = answers::from(&trials, &names);
    answers.push(last_answer);
    Ok(Questions { fewest_dice, answers })
}

impl Trials {
    fn play(
        game: &Game,
        side: &Side,
        players: usize,
        conditions: &Conditions,
        runner: &Runner,
    ) -> Result<Trials, Halt> {
        let play = |runner: &Runner, bots| {
            runner.play(&Series::new(game.table(side, players), &Conditions { bots, ..conditions.clone() }), None)
        };
        let first_among = |first: BotKind, others: &[BotKind]| {
            Some([first].into_iter().chain(others.iter().copied().cycle()).take(players).collect())
        };
        let average = |strategy| BotKind::new(strategy, Speed::Average);
        let (expert, others) =
            (average(Strategy::Expert), [Strategy::EvenClimber, Strategy::Specialist, Strategy::Scrapper]);
        let handicapped = |handicap| first_among(BotKind { handicap: Some(handicap), ..expert }, &[expert]);
        let tracks = side.tracks().len();
        let for_one_track = Runner { games: runner.games.div_ceil(tracks as u64), ..*runner };
        let openings = (0..tracks).map(|track| play(&for_one_track, handicapped(Handicap::OpensWith(track))));
        Ok(Trials {
            default_mix: play(runner, None)?,
            experts: play(runner, first_among(expert, &[expert]))?,
            expert_among_others: play(runner, first_among(expert, &others.map(average)))?,
            quick_expert: play(runner, first_among(BotKind { speed: Speed::Quick, ..expert }, &[expert]))?,
            undenying_expert: play(runner, handicapped(Handicap::NeverDenies))?,
            unconverting_expert: play(runner, handicapped(Handicap::NeverConverts))?,
            openings: openings.collect::<Result<_, _>>()?,
        })
    }
}
