//! How few dice the box can ship with.

use super::{Answer, Evidence};
use crate::balance::findings::MANY_STALLS;
use crate::balance::run::{Conditions, Halt, Runner, Series};
use crate::balance::stats::Estimate;
use crate::balance::tally::Tally;
use crate::balance::wording::{percent, percent_with_interval};
use crate::game::{Game, MAX_DICE, Side, Table};
use crate::wording::count;

/// Tries every number from 1 up, on the very games that `simulate` would play with it. Too few dice
/// show themselves within a batch or two.
pub fn search(
    game: &Game,
    side: &Side,
    conditions: &Conditions,
    runner: &Runner,
) -> Result<(Option<u32>, Answer), Halt> {
    let too_many_stalls = |tally: &Tally| tally.stalls() as f64 > MANY_STALLS * runner.games as f64;
    let mut dice = 1;
    loop {
        let mut tallies: Vec<Tally> = Vec::new();
        // The fullest table runs short first.
        for players in game.players().rev() {
            if !tallies.last().is_some_and(too_many_stalls) {
                let table = Table { dice_per_color: dice, ..game.table(side, players) };
                tallies.push(runner.play_until(&Series::new(table, conditions), &too_many_stalls)?);
            }
        }
        match tallies.last().filter(|tally| too_many_stalls(tally)) {
            None => return Ok((Some(dice), answer(Some(dice), game, &tallies))),
            // Where the supply never ran short, more dice change nothing.
            Some(failed) if failed.shortages == 0 || dice == MAX_DICE => {
                return Ok((None, answer(None, game, std::slice::from_ref(failed))));
            }
            Some(_) => dice += 1,
        }
    }
}

fn answer(fewest: Option<u32>, game: &Game, tallies: &[Tally]) -> Answer {
    let stalls = |tally: &Tally| {
        let estimate = Estimate::share(tally.stalls(), tally.games())?;
        Some(Evidence { players: tally.players(), estimate, par: MANY_STALLS, color_name: None })
    };
    let by_players: Vec<Evidence> = tallies.iter().rev().filter_map(stalls).collect();
    let worst = by_players.iter().max_by(|a, b| a.estimate.value.total_cmp(&b.estimate.value));
    let worst = worst.map_or(String::new(), |worst| {
        format!("{} of games stall with {}", percent_with_interval(worst.estimate), count(worst.players, "player"))
    });
    let answer = match fewest {
        Some(dice) => format!(
            "{} of each color, where the design has {}: at worst {worst}, and with fewer dice over {} do.",
            count(dice, "die"),
            game.dice_per_color(),
            percent(MANY_STALLS),
        ),
        None => format!("No number is enough: however many there are, {worst}."),
    };
    Answer { id: "fewest_dice", question: "How few dice can the box ship with?", answer, by_players }
}
