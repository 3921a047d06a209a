//! The tables that a design allows, and the setting of one.

use super::wire::{DieLook, SeatName, Seating, SideChoice, SpeedChoice, TableChoices};
use super::{PlayError, words};
use crate::balance::bot::{BotKind, Speed, Strategy};
use crate::balance::race::{Lineup, Race, Seat};
use crate::balance::random::{Chance, Streams};
use crate::design::{Design, Pace};
use crate::game::Side;
use crate::graphics::theme::{Ink, Theme};
use crate::print::art::shapes;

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

pub fn choices(design: &Design) -> TableChoices {
    let side = |side: &Side| SideChoice { name: side.name().into(), bots: bot_counts(design, side) };
    let speed =
        |(name, speed): (&str, Speed)| SpeedChoice { name: name.into(), seconds: speed.seconds_a_die(design.pace) };
    TableChoices {
        sides: design.game.sides().iter().map(side).collect(),
        strategies: Strategy::ALL.map(|strategy| strategy.name().into()).into(),
        speeds: speeds(design.pace).into_iter().map(speed).collect(),
    }
}

pub fn race(design: &Design, seating: &Seating) -> Result<Race, PlayError> {
    let side = design.game.sides().get(seating.side).filter(|side| bot_counts(design, side).contains(&seating.bots));
    let side = side.ok_or(PlayError::NoSuchTable)?;
    let speed =
        speeds(design.pace).into_iter().find(|(name, _)| *name == seating.speed).ok_or(PlayError::NoSuchTable)?.1;
    let named =
        |name: &str| Strategy::ALL.into_iter().find(|strategy| strategy.name() == name).ok_or(PlayError::NoSuchTable);
    let chosen = seating.strategy.as_deref().map(named).transpose()?;
    let strategies = Strategy::MIXED.into_iter().cycle().map(|mixed| chosen.unwrap_or(mixed));
    let bots = strategies.take(seating.bots).map(|strategy| Seat::Bot(BotKind::new(strategy, speed)));
    let lineup = Lineup {
        table: design.game.table(side, seating.bots + 1),
        seats: [Seat::Person].into_iter().chain(bots).collect(),
        mistakes: Chance::new(crate::balance::Conditions::MISTAKES),
        pace: design.pace,
    };
    Ok(Race::new(&lineup, Streams::new(seating.seed.into(), side.name(), lineup.table.players).game(0)))
}

pub fn seats(race: &Race) -> Vec<SeatName> {
    let strategies = race.bots().iter().map(|bot| bot.as_ref().map_or("", |bot| bot.kind.strategy.name()));
    let seat =
        |(seat, strategy): (usize, &str)| SeatName { name: words::name(seat).into(), description: strategy.into() };
    strategies.enumerate().map(seat).collect()
}

pub fn looks(design: &Design, side: &Side) -> Vec<DieLook> {
    let theme = Theme::new(&design.palette, Ink::Color);
    let look = |color| DieLook {
        pips: theme.hue(color).on_main.hex(),
        symbol: shapes::symbol(color, (0.0, 0.0), 1.0).to_svg(),
        color: color.name().into(),
    };
    side.tracks().iter().map(|track| track.color()).map(look).collect()
}
