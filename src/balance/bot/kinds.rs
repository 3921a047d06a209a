//! The kinds of player: how each thinks, and how fast its hand is.

use serde::{Serialize, Serializer};

use crate::balance::random::Random;
use crate::design::Pace;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Strategy {
    /// Picks as many tracks as it takes to win, and would rather scrap for those than build others.
    Specialist,
    /// Feeds its lowest worker until all are half way up, then its highest.
    EvenClimber,
    /// Feeds its highest workers, and otherwise piles up one color at a time to convert.
    Scrapper,
    /// Takes any die, and makes any legal move with it.
    Random,
    /// Values each die by what it does for its own chance to win, and for the others'.
    Expert,
}

impl Strategy {
    /// Those of the default mix.
    pub const MIXED: [Strategy; 4] =
        [Strategy::Specialist, Strategy::EvenClimber, Strategy::Scrapper, Strategy::Random];
    pub const ALL: [Strategy; 5] =
        [Strategy::Specialist, Strategy::EvenClimber, Strategy::Scrapper, Strategy::Random, Strategy::Expert];

    pub fn name(self) -> &'static str {
        ["specialist", "even climber", "scrapper", "random", "expert"][self as usize]
    }

    /// The share of all seats that it takes in the default mix.
    pub fn share(self) -> f64 {
        MIX.iter().filter(|&&other| other == self).count() as f64 / MIX.len() as f64
    }
}

/// Each seat draws its strategy from these.
const MIX: [Strategy; 10] = {
    use Strategy::{EvenClimber, Random, Scrapper, Specialist};
    [Specialist, Specialist, Specialist, EvenClimber, EvenClimber, EvenClimber, Scrapper, Scrapper, Scrapper, Random]
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Slow,
    Average,
    Quick,
    /// This many milliseconds a die, whatever the table's pace.
    Exactly(u32),
}

impl Speed {
    /// Those with names, which the default mix draws from.
    pub const ALL: [Speed; 3] = [Speed::Slow, Speed::Average, Speed::Quick];

    /// Its place in `ALL`.
    pub fn index(self) -> Option<usize> {
        Speed::ALL.iter().position(|&other| other == self)
    }

    pub fn name(self) -> &'static str {
        self.index().map_or("custom", |index| ["slow", "average", "quick"][index])
    }

    /// The mean time to spot a die, take it and place it.
    pub fn milliseconds_a_die(self, pace: Pace) -> u32 {
        let for_each_second = match self {
            Speed::Slow => 1_100.0,
            Speed::Average => 1_000.0,
            Speed::Quick => 900.0,
            Speed::Exactly(milliseconds) => return milliseconds,
        };
        (for_each_second * pace.seconds_per_die + 0.5) as u32
    }

    pub fn seconds_a_die(self, pace: Pace) -> f64 {
        f64::from(self.milliseconds_a_die(pace)) / 1_000.0
    }
}

/// A name, or seconds a die.
impl Serialize for Speed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Speed::Exactly(_) => serializer.serialize_f64(self.seconds_a_die(Pace::default())),
            named => serializer.serialize_str(named.name()),
        }
    }
}

/// Something that a bot must or must not do, to measure what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handicap {
    /// Only the expert takes dice to keep them from others.
    NeverDenies,
    NeverConverts,
    /// For its first two rounds, the expert puts this track before all others.
    OpensWith(usize),
    /// The expert judges by weights that this seed has shaken.
    Shaken(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BotKind {
    pub strategy: Strategy,
    pub speed: Speed,
    pub handicap: Option<Handicap>,
}

impl BotKind {
    pub fn new(strategy: Strategy, speed: Speed) -> BotKind {
        BotKind { strategy, speed, handicap: None }
    }

    pub fn from_the_mix(random: &mut Random) -> BotKind {
        let strategy = MIX[random.below(MIX.len() as u32) as usize];
        BotKind::new(strategy, Speed::ALL[random.below(Speed::ALL.len() as u32) as usize])
    }
}
