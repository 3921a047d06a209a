//! What the simulation took for granted.

use serde::{Serialize, Serializer};

use crate::balance::bot::{BotKind, Speed, Strategy};
use crate::balance::run::Conditions;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Assumptions {
    pub mistakes: f64,
    #[serde(serialize_with = "whole_if_it_can_be")]
    pub seconds_per_round: f64,
    #[serde(serialize_with = "whole_if_it_can_be")]
    pub seconds_per_conversion: f64,
    pub strategy_mix: Vec<StrategyShare>,
    pub speed_mix: Vec<SpeedShare>,
    pub seconds_per_die: f64,
    /// By seat, unless each game drew its own.
    pub bots: Option<Vec<SeatedBot>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub shaken: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StrategyShare {
    pub strategy: Strategy,
    pub share: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SpeedShare {
    pub speed: Speed,
    pub share: f64,
    pub seconds_per_die: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SeatedBot {
    pub strategy: Strategy,
    pub seconds_per_die: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub head_start: Option<String>,
}

/// Scripts have always read these as whole numbers.
fn whole_if_it_can_be<S: Serializer>(seconds: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    if seconds.fract() == 0.0 { serializer.serialize_u64(*seconds as u64) } else { serializer.serialize_f64(*seconds) }
}

impl Assumptions {
    pub fn new(conditions: &Conditions) -> Assumptions {
        let (pace, bots) = (conditions.pace, conditions.bots.as_deref());
        let share_of_seats = |belongs: &dyn Fn(&BotKind) -> bool| {
            bots.map(|bots| bots.iter().filter(|bot| belongs(bot)).count() as f64 / bots.len() as f64)
        };
        let strategies = Strategy::ALL.map(|strategy| StrategyShare {
            strategy,
            share: share_of_seats(&|bot| bot.strategy == strategy).unwrap_or(strategy.share()),
        });
        let speeds = Speed::ALL.map(|speed| SpeedShare {
            speed,
            share: share_of_seats(&|bot| bot.speed == speed).unwrap_or(1.0 / Speed::ALL.len() as f64),
            seconds_per_die: speed.seconds_a_die(pace),
        });
        let seated = |(seat, bot): (usize, &BotKind)| SeatedBot {
            strategy: bot.strategy,
            seconds_per_die: bot.speed.seconds_a_die(pace),
            head_start: conditions.head_starts.get(seat).cloned().flatten(),
        };
        Assumptions {
            mistakes: conditions.mistakes,
            shaken: conditions.is_shaken,
            seconds_per_round: pace.seconds_per_round,
            seconds_per_conversion: pace.seconds_per_conversion,
            strategy_mix: strategies.into_iter().filter(|bots| bots.share + bots.strategy.share() > 0.0).collect(),
            speed_mix: speeds.into(),
            seconds_per_die: pace.seconds_per_die,
            bots: bots.map(|bots| bots.iter().enumerate().map(seated).collect()),
        }
    }
}
