//! The tables that a design allows, and the setting of one.

use minijinja::context;

use super::YOU;
use super::voice::Voice;
use super::wire::{SeatName, Seating, TableChoice, TableChoices};
use crate::balance::bot::{BotKind, Speed, Strategy};
use crate::balance::race::{Lineup, Race, Seat};
use crate::balance::random::{Chance, Streams};
use crate::design::{Design, Pace};
use crate::game::Side;

/// The simulation's speeds lie close together, as those of practiced players do. A newcomer with a
/// mouse needs slower ones.
fn speeds(pace: Pace) -> Vec<(&'static str, Speed)> {
    let times = |factor: f64| Speed::Exactly((factor * f64::from(Speed::Average.milliseconds_a_die(pace))) as u32);
    let simulated = Speed::ALL.map(|speed| (speed.name(), speed));
    [("sleepy", times(2.5)), ("gentle", times(1.5))]
        .into_iter()
        .chain(simulated)
        .chain([("frantic", times(0.6))])
        .collect()
}

fn bot_counts(design: &Design, side: &Side) -> Vec<usize> {
    let with_others = design.game.players().filter(|&players| players > 1).map(|players| players - 1);
    side.solo_rounds().map(|_| 0).into_iter().chain(with_others).collect()
}

/// The table nearest to `wish` that the design allows, and its game. Wishing for that table gives it again.
pub fn seat(design: &Design, wish: &Seating) -> (Seating, Race) {
    let (sides, speeds) = (design.game.sides(), speeds(design.pace));
    let side = &sides[wish.side.min(sides.len() - 1)];
    let bots = bot_counts(design, side).into_iter().min_by_key(|bots| bots.abs_diff(wish.bots)).unwrap_or(0);
    let &(speed_name, speed) = speeds.iter().find(|(name, _)| *name == wish.speed).unwrap_or(&speeds[0]);
    let strategy = Strategy::ALL.into_iter().find(|strategy| Some(strategy.name()) == wish.strategy.as_deref());
    let head_start = wish.head_start.as_deref().and_then(|name| side.head_start_named(name));

    let strategies = Strategy::MIXED.into_iter().cycle().map(|mixed| strategy.unwrap_or(mixed));
    let rivals = strategies.take(bots).map(|strategy| Seat::Bot(BotKind::new(strategy, speed)));
    let table = design.game.table(side, bots + 1);
    let lineup = Lineup {
        table: head_start.into_iter().fold(table, |table, index| table.with_head_start(YOU, index)),
        seats: [Seat::Person].into_iter().chain(rivals).collect(),
        mistakes: Chance::new(crate::balance::Conditions::MISTAKES),
        pace: design.pace,
    };
    let seating = Seating {
        side: side.index(),
        bots,
        strategy: strategy.map(|strategy| strategy.name().into()),
        speed: speed_name.into(),
        head_start: head_start.map(|index| side.head_starts()[index].name.clone()),
        seed: wish.seed,
    };
    (seating, Race::new(&lineup, Streams::new(wish.seed.into(), side.name(), bots + 1).game(0)))
}

pub fn choices(design: &Design, side: &Side, voice: &Voice) -> TableChoices {
    let choice = |value: &dyn ToString, label: String| TableChoice { value: value.to_string(), label };
    let bots = |count: usize| choice(&count, voice.fill("setup.bots", context! { count }));
    let speed = |(name, speed): (&str, Speed)| {
        let seconds = speed.seconds_a_die(design.pace).to_string();
        let locals = context! { speed => voice.word(&format!("setup.{name}")), seconds };
        choice(&name, voice.fill("setup.speed", locals))
    };
    let strategies = Strategy::ALL.map(|strategy| choice(&strategy.name(), strategy_name(strategy, voice)));
    let head_starts = side.head_starts().iter().map(|start| choice(&start.name, start.name.clone()));
    TableChoices {
        sides: design.game.sides().iter().map(|side| choice(&side.index(), side.name().into())).collect(),
        bots: bot_counts(design, side).into_iter().map(bots).collect(),
        strategies: [choice(&"", voice.word("setup.mixed"))].into_iter().chain(strategies).collect(),
        speeds: speeds(design.pace).into_iter().map(speed).collect(),
        head_starts: [choice(&"", voice.word("setup.no_head_start"))].into_iter().chain(head_starts).collect(),
    }
}

fn strategy_name(strategy: Strategy, voice: &Voice) -> String {
    voice.word(&format!("setup.{}", strategy.name().replace(' ', "_")))
}

pub fn seats(race: &Race, voice: &Voice) -> Vec<SeatName> {
    let seat = |seat: usize| SeatName {
        name: voice.name(seat),
        strategy: race.bots()[seat].as_ref().map(|bot| strategy_name(bot.kind.strategy, voice)).unwrap_or_default(),
        board: voice.about("name.board", seat, 1),
    };
    (0..race.bots().len()).map(seat).collect()
}
