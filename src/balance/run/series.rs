//! The numbered games at one table, any range of which can be played at any time.

use std::ops::Range;

use crate::balance::bot::{BotKind, Handicap, Speed, Strategy};
use crate::balance::log::Log;
use crate::balance::race::{Lineup, Race, Seat};
use crate::balance::random::{Random, Streams};
use crate::balance::tally::{Notes, Tally};
use crate::design::{Design, Pace};
use crate::game::{Foul, Table, Track};

/// Who plays, and how.
#[derive(Clone, Debug, PartialEq)]
pub struct Conditions {
    pub seed: u64,
    /// The chance that a die is misplaced.
    pub mistakes: f64,
    pub pace: Pace,
    /// One for each player. Without them, each seat draws from the default mix in each game.
    pub bots: Option<Vec<BotKind>>,
    /// By seat, the name of the head start that it takes on a side that has it.
    pub head_starts: Vec<Option<String>>,
    /// Whether the seed shakes the experts' weights.
    pub is_shaken: bool,
}

impl Default for Conditions {
    fn default() -> Conditions {
        Conditions {
            seed: Conditions::SEED,
            mistakes: Conditions::MISTAKES,
            pace: Pace::default(),
            bots: None,
            head_starts: Vec::new(),
            is_shaken: false,
        }
    }
}

impl Conditions {
    pub const SEED: u64 = 1;
    pub const MISTAKES: f64 = 0.02;

    pub fn of(design: &Design) -> Conditions {
        Conditions { pace: design.pace, ..Conditions::default() }
    }

    /// The same, with an expert in every seat.
    pub fn among_experts(&self, players: usize) -> Conditions {
        let bots = Some(vec![BotKind::new(Strategy::Expert, Speed::Average); players]);
        Conditions { bots, head_starts: Vec::new(), ..self.clone() }
    }
}

#[derive(Clone, Debug)]
pub struct Series {
    table: Table,
    conditions: Conditions,
}

/// Lines of the log, and the number there of the series' game 0.
pub(super) type Logging<'a> = Option<(&'a mut Vec<u8>, u64)>;

impl Series {
    pub fn new(mut table: Table, conditions: &Conditions) -> Series {
        for (taken, name) in table.head_starts.iter_mut().zip(&conditions.head_starts) {
            *taken = name.as_ref().and_then(|name| table.side.head_start_named(name));
        }
        Series { table, conditions: conditions.clone() }
    }

    /// A game's luck depends only on the seed, the side's name, the player count and the game's number.
    pub fn play(&self, games: Range<u64>) -> Result<Tally, Foul> {
        self.play_and_log(games, None)
    }

    /// Games of the default mix in which as many even climbers as specialists play at some speed. They are about
    /// one in ten, and the rest say nothing of which strategy is better. It takes two players.
    pub fn play_duels(&self, games: Range<u64>) -> Result<Tally, Foul> {
        let is_a_duel = |seats: &[Seat]| {
            let count = |strategy, speed| {
                seats.iter().filter(|&&seat| seat == Seat::Bot(BotKind::new(strategy, speed))).count()
            };
            let counts =
                Speed::ALL.map(|speed| (count(Strategy::EvenClimber, speed), count(Strategy::Specialist, speed)));
            counts.into_iter().any(|(even, specialists)| even > 0 && even == specialists)
        };
        self.play_seated(games, None, |seats, random| {
            seats.clear();
            while !is_a_duel(seats) {
                seats.clear();
                seats.extend((0..self.table.players).map(|_| Seat::Bot(BotKind::from_the_mix(random))));
            }
        })
    }

    pub(super) fn play_and_log(&self, games: Range<u64>, logging: Logging) -> Result<Tally, Foul> {
        self.play_seated(games, logging, |_, _| {})
    }

    fn play_seated(
        &self,
        games: Range<u64>,
        mut logging: Logging,
        reseat: impl Fn(&mut Vec<Seat>, &mut Random),
    ) -> Result<Tally, Foul> {
        let (table, conditions) = (&self.table, &self.conditions);
        let streams = Streams::new(conditions.seed, table.side.name(), table.players);
        let (mut tally, mut notes) = (Tally::new(table), Notes::new(table.players));
        let shaken = conditions.is_shaken.then_some(Handicap::Shaken(conditions.seed));
        let seat = |&kind: &BotKind| Seat::Bot(BotKind { handicap: kind.handicap.or(shaken), ..kind });
        let seats = conditions.bots.iter().flatten().map(seat).collect();
        let mut lineup = Lineup { seats, ..Lineup::mixed(table.clone(), conditions.mistakes, conditions.pace) };
        for game in games {
            let mut random = streams.game(game);
            reseat(&mut lineup.seats, &mut random);
            let mut race = Race::new(&lineup, random);
            notes.clear();
            let ending = match &mut logging {
                Some((lines, first)) => {
                    let mut log = Log::new(&table.side, *first + game);
                    race.run(&mut (&mut notes, &mut log)).inspect(|_| lines.append(&mut log.bytes))
                }
                None => race.run(&mut notes),
            }?;
            tally.add(&race, &notes, &ending);
        }
        Ok(tally)
    }

    /// Whether every game is the same in both, whatever their tracks and boxes are called.
    pub fn plays_like(&self, other: &Series) -> bool {
        let (ours, theirs) = (&self.table, &other.table);
        let (side, other_side) = (&ours.side, &theirs.side);
        let same_track = |(track, other): (&Track, &Track)| {
            let mut boxes = track.stages().iter().zip(other.stages());
            (track.color(), track.height()) == (other.color(), other.height())
                && boxes.all(|(a, b)| (&a.recipe, a.bonus) == (&b.recipe, b.bonus))
                && (0..=track.height()).all(|level| track.contribution(level) == other.contribution(level))
        };
        self.conditions == other.conditions
            && (ours.players, ours.dice_per_color, ours.rules) == (theirs.players, theirs.dice_per_color, theirs.rules)
            && ours.solo_rounds() == theirs.solo_rounds()
            && (side.name(), side.tracks_to_win()) == (other_side.name(), other_side.tracks_to_win())
            && side.rate_bands() == other_side.rate_bands()
            && (0..ours.players).all(|seat| ours.head_start(seat) == theirs.head_start(seat))
            && side.tracks().len() == other_side.tracks().len()
            && side.tracks().iter().zip(other_side.tracks()).all(same_track)
    }
}
